/* No step of the course shows its answer as it opens. A path is /SETTING/LESSON, as
 * /presented/02-probes. */

#include "core/lessons/lesson-course.h"
#include "core/lessons/lesson-file.h"
#include "tests/support/harness.h"
#include "tests/ui/fixture.h"
#include "tests/ui/secret.h"
#include "ui/common/actions.h"
#include "ui/common/listing.h"
#include "ui/common/transport.h"
#include "ui/lessons/lesson-panel.h"

/* Texts that only look like an answer. Say why of each. */
static const struct
{
  const char *lesson;
  const char *answer;
  const char *text; /* Part of it. */
} coincidences[] = {
  { NULL },
};

static gboolean
is_coincidence (const CaromLesson *lesson, const Secret *secret, const Clue *clue)
{
  for (guint i = 0; coincidences[i].lesson != NULL; i++)
    if (g_strcmp0 (coincidences[i].lesson, lesson->name) == 0 &&
        g_str_equal (coincidences[i].answer, secret_get_answer (secret)) &&
        strstr (clue->text, coincidences[i].text) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
is_in (const Clue *clue, GType type)
{
  return gtk_widget_get_ancestor (clue->widget, type) != NULL;
}

/* The choices must name the answer, the transport tells only the time, and the pseudo-code is the
 * same in every step. */
static gboolean
is_exempt (const Clue *clue)
{
  return (is_in (clue, CAROM_TYPE_LESSON_PANEL) && is_in (clue, GTK_TYPE_BUTTON)) ||
         is_in (clue, CAROM_TYPE_TRANSPORT) || is_in (clue, CAROM_TYPE_LISTING);
}

/* Adds a line to @report for each clue that gives away the answer of the step that is open. */
static void
search_step (const CaromLesson *lesson, guint index, GString *report)
{
  g_autoptr (Secret) secret = secret_new (carom_lesson_get_step (lesson, index));

  if (secret == NULL)
    return;

  settle ();

  g_autoptr (GArray) clues = gather_clues (GTK_WIDGET (get_front_window ()));

  for (guint i = clues->len; i-- > 0;)
    if (is_exempt (&g_array_index (clues, Clue, i)))
      g_array_remove_index (clues, i);

  for (guint i = 0; i < clues->len; i++)
    {
      const Clue *clue = &g_array_index (clues, Clue, i);
      g_autofree char *text = g_strdelimit (g_strdup (clue->text), "\n", ' ');

      if (g_test_verbose ())
        g_test_message ("Step %u, %s of a %s: %s", index + 1, clue_kind_get_name (clue->kind),
                        G_OBJECT_TYPE_NAME (clue->widget), text);
      if (secret_is_told_by (secret, clue, clues) && !is_coincidence (lesson, secret, clue))
        g_string_append_printf (report, "Step %u gives away “%s” in the %s “%s”\n", index + 1,
                                secret_get_answer (secret), clue_kind_get_name (clue->kind), text);
    }
}

/* @lesson is open at its first step. */
static char *
search_lesson (const CaromLesson *lesson)
{
  GString *report = g_string_new (NULL);

  point_away ();
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      g_assert_true (i == 0 || carom_widget_try_action (get_front_window (), "lesson.next"));
      await_busy_tasks ();
      search_step (lesson, i, report);
    }
  return g_string_free (report, FALSE);
}

/* The path's first part is the setting. */
static void
test_lesson (Fixture *fixture, gconstpointer data)
{
  const char *name = strrchr (g_test_get_path (), '/') + 1;
  g_autoptr (CaromLesson) lesson = carom_course_load (name);

  if (g_str_has_prefix (g_test_get_path (), "/presented"))
    activate ("win.present", NULL);
  activate ("lessons.start", name);

  g_autofree char *report = search_lesson (lesson);

  if (*report != '\0')
    {
      g_test_message ("%s", g_strchomp (report));
      g_test_fail ();
    }
}

static void
test_leaks_are_found (Fixture *fixture, gconstpointer data)
{
  static const char *const leaks[] = {
    "Step 1 gives away “6” in the painted text",
    "Step 1 gives away “6” in the accessible text",
    "Step 1 gives away “6” in the highlight “The lit row",
    "Step 1 gives away “6” in the highlight “The ringed row",
    "Step 2 gives away “Right-down” in the label",
    "Step 2 gives away “Right-down” in the highlight “The marked cell",
    "Step 2 gives away “Right-down” in the highlight “The arrow",
    "Step 3 gives away “Inside” in the label",
    "Step 4 gives away “Redo” in the tooltip",
    "Step 5 gives away “left” in the label",
  };
  g_autofree char *text = carom_test_read_data ("leaky.lesson");
  g_autoptr (GFile) file = make_file (fixture, "leaky.lesson", text);
  g_autoptr (GError) error = NULL;
  g_autoptr (CaromLesson) lesson = carom_lesson_parse (text, &error);

  g_assert_no_error (error);
  open_file (fixture, file);

  g_autofree char *report = search_lesson (lesson);

  for (guint i = 0; i < G_N_ELEMENTS (leaks); i++)
    if (strstr (report, leaks[i]) == NULL)
      g_test_fail_printf ("Not found: %s", leaks[i]);
  g_assert_null (strstr (report, "Step 6"));
  g_assert_null (strstr (report, "Step 7"));
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);

  g_auto (GStrv) names = carom_course_list ();

  add_window_test ("/leaks-are-found", NULL, test_leaks_are_found);
  for (char **name = names; *name != NULL; name++)
    for (int presents = FALSE; presents <= TRUE; presents++)
      {
        g_autofree char *path = g_strconcat (presents ? "/presented/" : "/plain/", *name, NULL);

        add_window_test (path, NULL, test_lesson);
      }
  return g_test_run ();
}
