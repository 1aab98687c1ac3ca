/* Setting homework, and a pupil's window. */

#include "app/homework/homework-window.h"
#include "core/exercises/exercise-repair.h"
#include "core/homework/answers.h"
#include "core/homework/homework-code.h"
#include "tests/ui/fixture.h"

#define REPAIR (CAROM_N_STANDARD_QUESTIONS - 1)

static void
open_window (void)
{
  click ("Main Menu");
  click ("Homework");
  click ("Do Homework…");
  await (CAROM_IS_HOMEWORK_WINDOW (get_front_window ()));
  settle ();
}

static void
start (void)
{
  open_window ();
  click ("Name");
  enter ("Pupil <1>");
  enter ("7");
  await (shows ("Homework 7 · 0 of 17 answered"));
}

static void
assert_front_is_usable (void)
{
  assert_window_fits_and_has_names (get_front_window ());
}

static void
test_needs_name_and_code (Fixture *fixture, gconstpointer data)
{
  open_window ();
  assert_front_is_usable ();
  click ("Start");
  await (shows ("The name is missing"));
  click ("Name");
  enter ("Pupil 1");
  enter ("BBB-BBB-BBC");
  await (shows ("A letter of the homework code is mistyped"));
}

/* With the keyboard alone, from the top left cell. */
static void
repair (const CaromExercise *exercise)
{
  g_autofree char *key = carom_exercise_solve (exercise);
  g_autoptr (GString) keys = g_string_new (NULL);
  CaromTable mended;

  g_assert_true (carom_repair_parse (key, &mended));
  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    {
      for (CaromDirection from = 1; from <= CAROM_N_DIRECTIONS; from++)
        if (mended.cells[mask][from] != exercise->table.cells[mask][from])
          {
            for (guint column = 1; column < from; column++)
              g_string_append (keys, "Right ");
            g_string_append_printf (keys, "%u Left Left Left Left Left Left Left ",
                                    mended.cells[mask][from]);
          }
      g_string_append (keys, "Down ");
    }
  press (g_strchomp (keys->str));
}

static void
test_whole_set (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "done.carom-answers", NULL);
  g_autoptr (GPtrArray) set = carom_homework_make_set (carom_homework_standard (7));

  start ();
  for (guint question = 0; question < REPAIR; question++)
    {
      g_autofree char *prompt = carom_exercise_ask (set->pdata[question]);
      g_autofree char *key = carom_exercise_solve (set->pdata[question]);
      g_autoptr (GString) typed = g_string_new (key);

      await (shows (prompt));
      assert_front_is_usable ();
      g_string_replace (typed, "−1", "right", 0);
      enter (typed->str);
    }

  await (shows ("no rule for mask"));
  assert_front_is_usable ();
  repair (set->pdata[REPAIR]);
  await (shows ("Ball 1 keeps going.\nBall 2 keeps going.\nBall 3 keeps going."));
  press ("ctrl+s");
  choose_file (file);
  await (!shows ("• Pupil <1>"));

  g_autoptr (CaromAnswers) saved = carom_answers_load (file, NULL);

  g_assert_cmpstr (saved->name, ==, "Pupil <1>");
  for (guint question = 0; question < CAROM_N_STANDARD_QUESTIONS; question++)
    g_assert_cmpint (carom_exercise_judge (set->pdata[question], saved->typed[question]), ==,
                     CAROM_MISTAKE_NONE);
}

static void
test_working (Fixture *fixture, gconstpointer data)
{
  const CaromHomework homework = { 7, 1U << CAROM_TOPIC_CONE, 2 };
  g_autofree char *code = carom_homework_format_code (homework);
  g_autoptr (GFile) file = make_file (fixture, "cones.carom-answers", NULL);

  open_window ();
  click ("Name");
  enter ("Pupil 1");
  enter (code);
  await (shows ("0 of 2 answered"));
  assert_front_is_usable ();
  enter ("12");
  enter ("left");
  await (shows ("Not understood. A whole number"));
  press ("ctrl+a");
  enter ("3 - 4");
  enter ("inside");
  await (shows ("1 of 2 answered"));
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find ("P against O→A"))), ==, "");
  click ("Previous");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find ("P against O→A"))), ==, "12");
  press ("ctrl+s");
  choose_file (file);
  await (!shows ("• Pupil 1"));

  g_autoptr (CaromAnswers) saved = carom_answers_load (file, NULL);

  g_assert_cmpstrv (saved->working[0], ((const char *[]){ "12", "3 - 4", NULL }));
  g_assert_cmpstr (saved->typed[0], ==, "inside");
}

static CaromHomework
get_homework_being_set (void)
{
  CaromHomework homework;

  g_assert_true (carom_homework_parse_code (
      gtk_editable_get_text (GTK_EDITABLE (find ("Homework code"))), &homework, NULL));
  return homework;
}

static void
test_set_after_lesson (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "page.html", NULL);
  g_autofree char *page = NULL;

  activate ("lessons.start", "09-cones-and-triangles");
  activate ("files.set-homework", NULL);
  await (shows ("4 questions · 8 marks"));
  assert_front_is_usable ();
  click ("Masks");
  await (shows ("6 questions · 10 marks"));
  press ("alt+q");
  enter ("3");
  await (shows ("3 questions · 5 marks"));

  const guint32 first_seed = get_homework_being_set ().seed;

  click ("Other Questions");

  const CaromHomework homework = get_homework_being_set ();
  g_autoptr (GPtrArray) set = carom_homework_make_set (homework);
  g_autofree char *prompt = carom_exercise_ask (set->pdata[1]);
  g_autofree char *code = carom_homework_format_code (homework);

  g_assert_cmpuint (homework.seed, !=, first_seed);
  g_assert_cmphex (homework.topics, ==,
                   1U << CAROM_TOPIC_MASK | 1U << CAROM_TOPIC_CONE | 1U << CAROM_TOPIC_TRIANGLE);
  g_assert_true (shows (prompt));
  click ("Save as Web Page…");
  choose_file (file);
  await (g_file_load_contents (file, NULL, &page, NULL, NULL, NULL));
  g_assert_nonnull (strstr (page, code));
}

static void
test_set_again_by_code (Fixture *fixture, gconstpointer data)
{
  g_autofree char *code =
      carom_homework_format_code ((CaromHomework){ 5, 1U << CAROM_TOPIC_MAP, 7 });

  activate ("files.set-homework", NULL);
  press ("alt+c");
  type ("B");
  await (shows ("too few or too many letters"));
  g_assert_false (gtk_widget_is_sensitive (find ("Save as Web Page…")));
  press ("ctrl+a");
  type (code);
  await (shows ("7 questions · 7 marks") && shows ("7. MAP"));
  click ("MAP");
  await (shows ("Choose at least one topic."));
  click ("Masks");
  await (shows ("1. Masks"));
  g_assert_true (gtk_widget_is_sensitive (find ("Save as Web Page…")));
}

static void
test_unreadable_answer (Fixture *fixture, gconstpointer data)
{
  start ();
  enter ("99");
  await (shows ("Not understood. A number from 0 to 15"));
  press ("BackSpace");
  await (!shows ("Not understood"));
}

static void
test_reset_table (Fixture *fixture, gconstpointer data)
{
  start ();
  press ("shift+Tab End Return");
  find ("Bounce table");
  press ("3");
  await (shows ("1 of 17"));
  click ("Reset Table");
  await (shows ("0 of 17"));
}

static void
test_close_save_and_go_on (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "half.carom-answers", NULL);
  GtkWindow *window = NULL;

  start ();
  g_set_weak_pointer (&window, get_front_window ());
  type ("12");
  press ("ctrl+w");
  click ("Cancel");
  await (get_front_window () == window);
  press ("ctrl+w");
  click ("Save");
  choose_file (file);
  await (window == NULL);

  open_window ();
  click ("Open Saved Answers…");
  choose_file (file);
  await (shows ("1 of 17"));
  click ("Previous");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find ("Answer"))), ==, "12");

  /* Nothing has changed, so it does not ask. */
  press ("ctrl+w");
  await (get_front_window () == GTK_WINDOW (fixture->window));
}

static void
test_discard_by_key (Fixture *fixture, gconstpointer data)
{
  GtkWindow *dialog = NULL;

  start ();
  press ("1 ctrl+w");
  gtk_widget_grab_focus (gtk_widget_get_ancestor (find ("Discard"), GTK_TYPE_BUTTON));
  g_set_weak_pointer (&dialog, get_front_window ());
  press ("Return");
  await (dialog == NULL);
  g_assert_true (get_front_window () == GTK_WINDOW (fixture->window));
}

static void
test_damaged_file (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file =
      make_file (fixture, "<bad>.carom-answers", "[Carom Homework]\nVersion=9\n");

  open_file (fixture, file);
  await (shows ("<bad>.carom-answers: The answers are from a newer Carom"));
  press ("Return");
  await (get_front_window () == GTK_WINDOW (fixture->window));
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/homework/needs-name-and-code", NULL, test_needs_name_and_code);
  add_window_test ("/homework/whole-set", NULL, test_whole_set);
  add_window_test ("/homework/working", NULL, test_working);
  add_window_test ("/homework/set-after-lesson", NULL, test_set_after_lesson);
  add_window_test ("/homework/set-again-by-code", NULL, test_set_again_by_code);
  add_window_test ("/homework/unreadable-answer", NULL, test_unreadable_answer);
  add_window_test ("/homework/reset-table", NULL, test_reset_table);
  add_window_test ("/homework/close-save-and-go-on", NULL, test_close_save_and_go_on);
  add_window_test ("/homework/discard-by-key", NULL, test_discard_by_key);
  add_window_test ("/homework/damaged-file", NULL, test_damaged_file);
  return g_test_run ();
}
