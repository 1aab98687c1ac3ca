#include "core/lessons/lesson-file.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/lessons/lesson-scenes.h"
#include "core/lessons/question.h"

#include <glib/gi18n-lib.h>

#define HEADER "Carom Lesson"

static CaromSceneGroup
name_step (guint index)
{
  return carom_lesson_name_scene (2 * index);
}

static gboolean
read_version (CaromKeyReader *reader, int *version, GError **error)
{
  if (!carom_key_reader_get_int (reader, HEADER, "Version", 1, G_MAXINT, version, error))
    return FALSE;
  if (*version == 0)
    return carom_reject (
        error, _ ("This is not a Carom lesson: it has no [Carom Lesson] group with a Version"));
  if (*version > CAROM_LESSON_FORMAT_VERSION)
    g_set_error (error, CAROM_ERROR, CAROM_ERROR_NEWER_VERSION,
                 _ ("The lesson is from a newer Carom: its format is version %d, and this Carom "
                    "reads up to %d"),
                 *version, CAROM_LESSON_FORMAT_VERSION);
  return *version <= CAROM_LESSON_FORMAT_VERSION;
}

static gboolean
read_values (CaromKeyReader *reader, const char *group, CaromLessonStep *step, GError **error)
{
  for (CaromLessonKey key = 0; key < CAROM_N_LESSON_KEYS; key++)
    if (key == CAROM_LESSON_TEXT ||
        carom_key_reader_has_key (reader, group, carom_lesson_keys[key]))
      {
        g_autofree char *value =
            carom_key_reader_get_string (reader, group, carom_lesson_keys[key], error);

        if (value == NULL)
          return FALSE;
        carom_lesson_step_set (step, key, value);
      }

  return carom_key_reader_get_boolean (reader, group, "Predict", &step->predicts, error) &&
         carom_key_reader_get_boolean (reader, group, "FateMap", &step->shows_fates, error) &&
         carom_key_reader_get_boolean (reader, group, "Controls", &step->shows_controls, error) &&
         carom_key_reader_get_boolean (reader, group, "Continues", &step->continues, error) &&
         carom_key_reader_get_int (reader, group, "Id", 1, CAROM_MAX_LESSON_STEPS, &step->id,
                                   error);
}

static gboolean
read_step (CaromKeyReader *reader, CaromLesson *lesson, guint index, GError **error)
{
  const CaromFrozenScene *last_scene =
      index > 0 ? carom_lesson_get_step (lesson, index - 1)->scene : NULL;
  CaromLessonStep *step = carom_lesson_insert_step (lesson, index);

  if (!read_values (reader, name_step (index).name, step, error))
    return FALSE;

  step->scene = carom_lesson_scene_read (reader, lesson, 2 * index, last_scene, error);
  if (step->scene == NULL || !carom_lesson_scene_is_given (reader, 2 * index + 1))
    return step->scene != NULL;

  step->solution = carom_lesson_scene_read (reader, lesson, 2 * index + 1, step->scene, error);
  return step->solution != NULL;
}

static gboolean
read_steps (CaromKeyReader *reader, CaromLesson *lesson, GError **error)
{
  for (guint i = 0; carom_key_reader_has_group (reader, name_step (i).name); i++)
    {
      if (i == CAROM_MAX_LESSON_STEPS)
        return carom_reject (error, _ ("A lesson may have at most %d steps"),
                             CAROM_MAX_LESSON_STEPS);
      if (!read_step (reader, lesson, i, error))
        return FALSE;
    }
  return lesson->steps->len > 0 || carom_reject (error, _ ("The lesson has no [Step 1]"));
}

gboolean
carom_lesson_validate (const CaromLesson *lesson, GError **error)
{
  for (guint i = 0; i < lesson->steps->len; i++)
    if (!carom_lesson_step_validate (carom_lesson_get_step (lesson, i), error))
      {
        g_prefix_error (error, "[%s] ", name_step (i).name);
        return FALSE;
      }
  return TRUE;
}

/* In version 1 every semicolon ends a choice, even after a backslash. */
static void
upgrade_choices (gpointer step, gpointer data)
{
  g_autoptr (GString) choices =
      g_string_new (((CaromLessonStep *) step)->values[CAROM_LESSON_CHOICES]);

  g_string_replace (choices, "\\;", "\\ ;", 0);
  carom_lesson_step_set (step, CAROM_LESSON_CHOICES, choices->str);
}

CaromLesson *
carom_lesson_parse_unfinished (const char *text, GError **error)
{
  g_autoptr (CaromKeyReader) reader = carom_key_reader_new (text, error);
  int version = 0;

  if (reader == NULL || !read_version (reader, &version, error))
    return NULL;

  g_autofree char *title = carom_key_reader_get_string (reader, HEADER, "Title", error);
  if (title == NULL)
    return NULL;

  /* A misspelt key is reported as that, before whatever follows from its absence. */
  g_autoptr (CaromLesson) lesson = carom_lesson_new (title);
  if (!read_steps (reader, lesson, error) || !carom_key_reader_finish (reader, error))
    return NULL;
  if (version == 1)
    g_ptr_array_foreach (lesson->steps, upgrade_choices, NULL);
  return g_steal_pointer (&lesson);
}

CaromLesson *
carom_lesson_parse (const char *text, GError **error)
{
  g_autoptr (CaromLesson) lesson = carom_lesson_parse_unfinished (text, error);

  return lesson != NULL && carom_lesson_validate (lesson, error) ? g_steal_pointer (&lesson) : NULL;
}

char *
carom_lesson_peek (const char *text, guint *n_steps)
{
  g_autoptr (CaromKeyReader) reader = carom_key_reader_new (text, NULL);

  *n_steps = 0;
  while (carom_key_reader_has_group (reader, name_step (*n_steps).name))
    ++*n_steps;
  return carom_key_reader_get_string (reader, HEADER, "Title", NULL);
}

static void
write_values (const CaromLessonStep *step, GKeyFile *file, const char *group)
{
  for (CaromLessonKey key = 0; key < CAROM_N_LESSON_KEYS; key++)
    if (key == CAROM_LESSON_TEXT || carom_lesson_step_has (step, key))
      g_key_file_set_string (file, group, carom_lesson_keys[key], step->values[key]);
  if (step->predicts)
    g_key_file_set_boolean (file, group, "Predict", TRUE);
  if (step->shows_fates)
    g_key_file_set_boolean (file, group, "FateMap", TRUE);
  if (step->shows_controls)
    g_key_file_set_boolean (file, group, "Controls", TRUE);
  if (step->continues)
    g_key_file_set_boolean (file, group, "Continues", TRUE);
}

/* All the words come first, where a person can find them. */
static char *
format_words (const CaromLesson *lesson, int version)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, HEADER, "Version", version);
  g_key_file_set_string (file, HEADER, "Title", lesson->title);
  for (guint i = 0; i < lesson->steps->len; i++)
    write_values (carom_lesson_get_step (lesson, i), file, name_step (i).name);
  return g_key_file_to_data (file, NULL, NULL);
}

static gboolean
needs_version_2 (const CaromLesson *lesson)
{
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const CaromLessonStep *step = carom_lesson_get_step (lesson, i);

      if (step->continues || carom_lesson_step_has (step, CAROM_LESSON_WRONG_ANSWERS) ||
          carom_lesson_step_has (step, CAROM_LESSON_PRACTICE) ||
          carom_lesson_step_has_open_answer (step) ||
          strstr (step->values[CAROM_LESSON_CHOICES], "\\;") != NULL)
        return TRUE;
    }
  return carom_lesson_repeats_a_maze (lesson);
}

/* An earlier Carom can open the lesson if it uses nothing new. */
char *
carom_lesson_format (const CaromLesson *lesson)
{
  g_autofree char *words = format_words (lesson, needs_version_2 (lesson) ? 2 : 1);
  GString *text = g_string_new (words);

  for (guint i = 0; i < carom_lesson_count_scenes (lesson); i++)
    carom_lesson_scene_write (lesson, i, TRUE, text);
  return g_string_free (text, FALSE);
}

char *
carom_lesson_dup_digest (const CaromLesson *lesson)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *words = format_words (lesson, 1);

  g_checksum_update (checksum, (const guchar *) words, -1);
  for (guint i = 0; i < carom_lesson_count_scenes (lesson); i++)
    {
      g_autoptr (GString) scene = g_string_new (NULL);

      carom_lesson_scene_write (lesson, i, FALSE, scene);
      g_checksum_update (checksum, (const guchar *) scene->str, (gssize) scene->len);
    }
  return g_strdup (g_checksum_get_string (checksum));
}

CaromLesson *
carom_lesson_load (GFile *file, GError **error)
{
  g_autofree char *text = carom_text_load (file, error);
  CaromLesson *lesson = text != NULL ? carom_lesson_parse (text, error) : NULL;

  if (lesson == NULL)
    carom_error_name_file (error, file);
  return lesson;
}
