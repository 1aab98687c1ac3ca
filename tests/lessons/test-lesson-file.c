#include "core/formats/file-kind.h"
#include "core/lessons/lesson-file.h"
#include "core/lessons/lesson-view.h"
#include "core/lessons/progress.h"
#include "tests/support/harness.h"

#define SAMPLE "formats/version-1.lesson"

static CaromLesson *
load_sample (void)
{
  g_autofree char *text = carom_test_read_data (SAMPLE);
  g_autoptr (GError) error = NULL;
  CaromLesson *lesson = carom_lesson_parse (text, &error);

  g_assert_no_error (error);
  return lesson;
}

static void
test_sample (void)
{
  g_autoptr (CaromLesson) lesson = load_sample ();
  const CaromLessonStep *first = carom_lesson_get_step (lesson, 0);
  g_autoptr (CaromWorkspace) workspace = carom_lesson_step_open (first);
  g_auto (GStrv) choices = carom_lesson_step_split (first, CAROM_LESSON_CHOICES);
  CaromLessonView view;

  g_assert_cmpstr (lesson->title, ==, "Floors & <Lines>");
  g_assert_cmpuint (lesson->steps->len, ==, 4);
  g_assert_cmpstr (first->values[CAROM_LESSON_TEXT], ==, "A ball falls.\nWhere next?");
  g_assert_cmpstrv (choices, ((const char *[]){ "Up, and left", "Up, and right", NULL }));
  g_assert_true (first->predicts);
  g_assert_cmpuint (carom_scene_get_place (carom_workspace_get_scene (workspace)).moment.frame, ==,
                    4);
  g_assert_true (carom_lesson_view_read (&view, first, workspace, NULL));
  g_assert_cmphex (view.overlays, ==, 0xA);
  g_assert_cmpstr (view.tab, ==, "steps");

  carom_assert_contains (carom_lesson_get_step (lesson, 1)->solution, "1=3,1,right\n");
  carom_assert_contains (carom_lesson_get_step (lesson, 2)->scene, "0002=##...##\n");
  carom_assert_contains (carom_lesson_get_step (lesson, 2)->scene, "lor=0 0 4 2 1 3\n");
  carom_assert_contains (carom_lesson_get_step (lesson, 3)->scene, "Simulation=ship\n");
}

static void
test_typed_answers (void)
{
  g_autoptr (CaromLesson) lesson = load_sample ();
  const CaromLessonStep *step = carom_lesson_get_step (lesson, 3);
  gboolean is_right = FALSE;

  g_assert_true (carom_lesson_step_mark (step, " 1.50 ", &is_right, NULL));
  g_assert_true (is_right);
  g_assert_true (carom_lesson_step_mark (step, "1.51", &is_right, NULL));
  g_assert_false (is_right);
  g_assert_false (carom_lesson_step_mark (step, "lots", &is_right, NULL));
}

static void
test_saving (void)
{
  g_autoptr (CaromLesson) lesson = load_sample ();
  g_autoptr (GFile) file = carom_test_file_new ("no-suffix");
  g_autoptr (GError) error = NULL;

  carom_lesson_move_step (lesson, 3, 0);
  g_assert_true (carom_lesson_save (lesson, file, NULL));
  g_assert_cmpint (carom_file_guess_kind (file), ==, CAROM_FILE_LESSON);

  g_autofree char *saved = carom_lesson_format (lesson);

  carom_lesson_step_set (carom_lesson_get_step (lesson, 0), CAROM_LESSON_ANSWER, "");
  g_assert_false (carom_lesson_save (lesson, file, &error));
  carom_assert_contains (error->message, "[Step 1] Question: ");

  g_autoptr (CaromLesson) loaded = carom_lesson_load (file, NULL);
  g_autofree char *again = carom_lesson_format (loaded);

  g_assert_cmpstr (again, ==, saved);
  g_assert_cmpstr (carom_lesson_get_step (loaded, 0)->values[CAROM_LESSON_TEXT], ==, "A ship.");
}

typedef struct
{
  const char *name;
  const char *old;
  const char *new;
  const char *message;
} Slip;

static const Slip slips[] = {
  { "newer", "Version=1\nTitle", "Version=2\nTitle", "from a newer Carom" },
  { "scene", "[Carom Lesson]", "[Carom]", "not a Carom lesson" },
  { "no-steps", "[Step 1]", "[Stage 1]", "no [Step 1]" },
  { "gap", "[Step 4]", "[Step 5]", "[Step 5] Text: There is no such key or group" },
  { "stray-backslashes", "Text=A ship.", "Text=C:\\mazes\\", "[Step 4] Text: A backslash" },
  { "no-text", "Text=A ship.", "", "[Step 4] Text: This key is missing" },
  { "misspelt", "Answer=2", "Anwser=2", "[Step 1] Anwser: There is no such key" },
  { "choice", "Answer=2", "Answer=3", "[Step 1] Answer: " },
  { "one-choice", "left;", "left,", "[Step 1] Choices: Give 2 to 6" },
  { "number", "Answer=1.5", "Answer=far", "[Step 4] Answer: “far”" },
  { "both", "Answer=1.5", "Answer=1\nGoal=reach x>1", "[Step 4] Goal: A step may have" },
  { "example", "=one-floor", "=floor", "[Step 1] Example: “floor” is not one of: six-balls" },
  { "overlay", "arrows,", "boxes,", "[Step 1] Overlays: “boxes” is not one of: numbers" },
  { "tab", "Tab=steps", "Tab=machines", "[Step 1] Tab: “machines”" },
  { "move", "Tab=steps", "Moves=frame, jump", "[Step 1] Moves: “jump” is not one of: play" },
  { "figure-move", "4 2 1 3", "4 2 1 3\nMoves=play", "[Step 3] Moves: “play” does not apply" },
  { "ball", "3,0,up", "3,0,sideways", "[Step 2: Balls] 1: " },
  { "solution", "3,1,right", "30,1,right", "[Step 2 Solution] Ball 1 starts at (30, 1)" },
  { "figure", "4 2 1 3", "4 2 1", "[Step 3] Figure: " },
  { "goal", "never event", "avoid event", "[Step 2] Goal: “avoid” is not one of: never" },
  { "condition", "event=fault", "colour=red", "[Step 2] Goal: " },
  { "page", "figure zero result=0", "all-loop", "[Step 3] Goal: “all-loop” does not apply" },
  { "fact", "figure zero", "figure inside", "[Step 3] Goal: “inside” is not one of" },
  { "result", "result=0", "result=none", "[Step 3] Goal: “none”" },
  { "frames", "Frames=50", "Frames=0", "[Step 2] Frames: " },
  { "part", "MayChange=balls", "MayChange=px", "[Step 2] MayChange: “px” is not one of: table" },
};

static void
test_slip (gconstpointer data)
{
  const Slip *slip = data;
  g_autofree char *sample = carom_test_read_data (SAMPLE);
  g_autofree char *text = carom_test_replace (sample, slip->old, slip->new);
  g_autoptr (GFile) file = carom_test_write ("slip.lesson", text);
  g_autoptr (GError) error = NULL;

  g_assert_null (carom_lesson_load (file, &error));
  carom_assert_contains (error->message, "slip.lesson");
  carom_assert_contains (error->message, slip->message);
}

/* GLib reads the variable once, so only one test may use the state folder. */
static void
test_progress (void)
{
  g_setenv ("XDG_STATE_HOME", carom_test_get_folder (), TRUE);
  g_assert_cmpstr (g_get_user_state_dir (), ==, carom_test_get_folder ());

  g_autoptr (CaromLesson) lesson = load_sample ();
  g_autofree char *key = carom_progress_dup_key (lesson);
  CaromProgressRecord record = { .step = 2, .is_done = { TRUE, FALSE, FALSE, TRUE } };

  g_assert_true (carom_progress_save (key, &record, NULL));
  g_assert_true (carom_progress_save ("other", &(CaromProgressRecord){ 1 }, NULL));
  record = carom_progress_load (key, 4);
  g_assert_cmpuint (record.step, ==, 2);
  g_assert_true (record.is_done[3]);
  g_assert_cmpuint (carom_progress_count_done (&record), ==, 2);

  /* A later release may have shortened the lesson. */
  record = carom_progress_load (key, 2);
  g_assert_cmpuint (record.step, ==, 0);
  g_assert_cmpuint (carom_progress_count_done (&record), ==, 1);

  carom_lesson_move_step (lesson, 0, 1);

  g_autofree char *new_key = carom_progress_dup_key (lesson);

  g_assert_cmpstr (new_key, !=, key);
  g_assert_true (carom_progress_forget_all (NULL));
  g_assert_cmpuint (carom_progress_load (key, 4).step, ==, 0);

  carom_test_put ("carom/progress.ini", "damaged");
  g_assert_cmpuint (carom_progress_load (key, 4).step, ==, 0);
  g_assert_true (carom_progress_save (key, &(CaromProgressRecord){ 3 }, NULL));
  g_assert_cmpuint (carom_progress_load (key, 4).step, ==, 3);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/lesson/sample", test_sample);
  g_test_add_func ("/lesson/typed-answers", test_typed_answers);
  g_test_add_func ("/lesson/saving", test_saving);
  carom_test_add_cases ("/lesson/slip", slips, test_slip);
  g_test_add_func ("/lesson/progress", test_progress);
  return g_test_run ();
}
