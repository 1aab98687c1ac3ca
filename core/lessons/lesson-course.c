#include "core/lessons/lesson-course.h"

#include "core/base/language.h"
#include "core/lessons/lesson-file.h"

#include <glib/gi18n-lib.h>

#define FOLDER "/app/carom/Carom/course/"

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
carom_course_list (void)
{
  GStrv names = g_resources_enumerate_children (FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  return names;
}

static GBytes *
look_up (const char *name)
{
  g_autofree char *path = g_strconcat (FOLDER, name, NULL);

  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static void
translate (char **text)
{
  g_autofree char *original = *text;

  /* To gettext, an empty text means the catalogue's header. */
  *text = g_strdup (*original != '\0' ? g_dgettext (CAROM_COURSE_DOMAIN, original) : "");
}

CaromLesson *
carom_course_load (const char *name)
{
  static const CaromLessonKey prose[] = { CAROM_LESSON_TEXT,        CAROM_LESSON_QUESTION,
                                          CAROM_LESSON_CHOICES,     CAROM_LESSON_HINT,
                                          CAROM_LESSON_EXPLANATION, CAROM_LESSON_WRONG_ANSWERS };
  g_autoptr (GBytes) text = look_up (name);
  g_autoptr (GError) error = NULL;

  if (text == NULL)
    return NULL;

  CaromLesson *lesson = carom_lesson_parse (g_bytes_get_data (text, NULL), &error);

  g_assert_no_error (error);
  lesson->name = g_strdup (name);
  translate (&lesson->title);
  for (guint i = 0; i < lesson->steps->len; i++)
    for (guint j = 0; j < G_N_ELEMENTS (prose); j++)
      translate (&carom_lesson_get_step (lesson, i)->values[prose[j]]);
  return lesson;
}

char *
carom_course_dup_title (const char *name, guint *n_steps)
{
  g_autoptr (GBytes) text = look_up (name);
  char *title = carom_lesson_peek (g_bytes_get_data (text, NULL), n_steps);

  translate (&title);
  return title;
}

const char *
carom_course_find_part (const char *name)
{
  static const struct
  {
    const char *first_lesson, *title;
  } parts[] = {
    { "01-four-directions", N_ ("Bouncing") },
    { "06-map", N_ ("Aiming") },
    { "12-ship", N_ ("Games") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (g_str_equal (name, parts[i].first_lesson))
      return _ (parts[i].title);
  return NULL;
}

guint
carom_course_find_practice (CaromTopic topic, guint first)
{
  g_auto (GStrv) names = carom_course_list ();
  g_autofree char *line = g_strdup_printf ("\nPractice=%s\n", carom_topic_get_name (topic));

  for (guint number = first; number <= g_strv_length (names); number++)
    {
      g_autoptr (GBytes) text = look_up (names[number - 1]);

      if (strstr (g_bytes_get_data (text, NULL), line) != NULL)
        return number;
    }
  return 0;
}

char *
carom_course_dup_neighbour (const CaromLesson *lesson, CaromSense sense)
{
  g_auto (GStrv) names = carom_course_list ();

  for (int i = 0; names[i] != NULL; i++)
    if (g_strcmp0 (names[i], lesson->name) == 0 && i + sense >= 0)
      return g_strdup (names[i + sense]);
  return NULL;
}
