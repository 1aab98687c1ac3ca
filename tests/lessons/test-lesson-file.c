#include "core/base/limits.h"
#include "core/base/saving.h"
#include "core/bounce/bounce.h"
#include "core/formats/file-kind.h"
#include "core/lessons/lesson-file.h"
#include "core/lessons/lesson-view.h"
#include "core/lessons/question.h"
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
  g_autoptr (CaromWorkspace) workspace = carom_frozen_scene_thaw (first->scene);
  g_auto (GStrv) choices = carom_lesson_step_split (first, CAROM_LESSON_CHOICES);
  CaromPageView view;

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

  carom_assert_contains (carom_lesson_get_step (lesson, 1)->solution->head, "1=3,1,right\n");
  carom_assert_contains (carom_frozen_scene_get_maze (carom_lesson_get_step (lesson, 2)->scene),
                         "0002=##...##\n");
  carom_assert_contains (carom_lesson_get_step (lesson, 2)->scene->head, "lor=0 0 4 2 1 3\n");
  carom_assert_contains (carom_lesson_get_step (lesson, 3)->scene->head, "Simulation=ship\n");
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

  carom_lesson_move_step (lesson, 3, 0);

  g_autofree char *saved = carom_lesson_format (lesson);

  g_assert_true (carom_text_save (file, saved, NULL));
  g_assert_cmpint (carom_file_guess_kind (file), ==, CAROM_FILE_LESSON);

  g_autoptr (CaromLesson) loaded = carom_lesson_load (file, NULL);
  g_autofree char *again = carom_lesson_format (loaded);

  g_assert_cmpstr (again, ==, saved);
}

static guint
count (const char *text, const char *words)
{
  g_auto (GStrv) parts = g_strsplit (text, words, -1);

  return g_strv_length (parts) - 1;
}

static void
test_version_2 (void)
{
  g_autofree char *text = carom_test_read_data ("formats/version-2.lesson");
  g_autoptr (CaromLesson) lesson = carom_lesson_parse (text, NULL);
  const CaromLessonStep *third = carom_lesson_get_step (lesson, 2);
  g_autofree char *saved = carom_lesson_format (lesson);

  g_assert_true (third->scene->maze == carom_lesson_get_step (lesson, 0)->scene->maze);
  carom_assert_contains (third->scene->head, "1=2,1,left\n");
  carom_assert_contains (carom_frozen_scene_get_maze (third->solution),
                         "0000=######\n0001=#..#.#\n");

  carom_assert_contains (saved, "[Carom Lesson]\nVersion=2\n");
  carom_assert_contains (saved, "[Step 3: Maze]\nSameAs=Step 1\n");
  g_assert_cmpuint (count (saved, "0001=#..#\n"), ==, 1);
}

/* So that an earlier Carom can open it. */
static void
test_version_1_if_no_maze_repeats (void)
{
  g_autoptr (CaromLesson) lesson = load_sample ();

  g_ptr_array_set_size (lesson->steps, 1);

  g_autofree char *saved = carom_lesson_format (lesson);

  carom_assert_contains (saved, "[Carom Lesson]\nVersion=1\n");
}

static void
test_same_as_must_look_back (void)
{
  static const char *const names[] = { "Step 1", "Step 2", "Step 1 Solution", "one" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *text = g_strconcat (
          "[Carom Lesson]\nVersion=2\nTitle=\n[Step 1]\nText=\n[Step 2]\nText=\n[Step 1: Maze]\nSameAs=",
          names[i], NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (carom_lesson_parse (text, &error));
      carom_assert_contains (error->message, "[Step 1: Maze] SameAs: ");
      carom_assert_contains (error->message, "is not an earlier step");
    }
}

static CaromFrozenScene *
freeze_maze (CaromLesson *lesson, CaromMaze *maze)
{
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (CaromStart));
  const CaromBounceSetup setup = carom_bounce_setup_default (maze, starts);
  g_autoptr (CaromBounce) bounce = carom_bounce_new (&setup, NULL);
  g_autoptr (CaromScene) scene = carom_scene_new (CAROM_SIMULATION (bounce));
  g_autoptr (CaromWorkspace) workspace = carom_workspace_new (scene);

  return carom_lesson_freeze (lesson, workspace);
}

static void
assert_round_trip (const CaromLesson *lesson, gsize most_bytes)
{
  g_autofree char *saved = carom_lesson_format (lesson);
  g_autoptr (CaromLesson) loaded = carom_lesson_parse (saved, NULL);

  g_assert_cmpuint (strlen (saved), <, most_bytes);
  for (guint i = 0; i < lesson->steps->len; i++)
    g_assert_true (carom_frozen_scene_equal (carom_lesson_get_step (loaded, i)->scene,
                                             carom_lesson_get_step (lesson, i)->scene));
}

/* Each step has one more wall than the one before, but for the last, which goes back. */
static void
test_largest_maze_in_many_steps (void)
{
  g_autoptr (CaromLesson) lesson = carom_lesson_new ("Large");

  for (int i = 0; i < 20; i++)
    {
      g_autoptr (CaromMaze) maze = carom_maze_new (CAROM_MAX_MAZE_SIDE, CAROM_MAX_MAZE_SIDE);

      for (int y = 0; y < i % 19; y++)
        carom_maze_set_wall (maze, i, y, TRUE);

      CaromFrozenScene *scene = freeze_maze (lesson, maze);

      carom_lesson_insert_step (lesson, i)->scene = scene;
    }
  assert_round_trip (lesson, 5 << 20);
}

static void
test_similar_mazes_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (CaromLesson) lesson = carom_lesson_new ("Small");

  for (guint i = 0; i < CAROM_MAX_LESSON_STEPS; i++)
    {
      const int width = g_rand_int_range (rand, 3, 5);
      const int height = g_rand_int_range (rand, 9, 11);
      g_autoptr (CaromMaze) maze = carom_maze_new (width, height);

      carom_maze_set_wall (maze, g_rand_int_range (rand, 0, width),
                           g_rand_int_range (rand, 0, height), g_rand_boolean (rand));

      CaromFrozenScene *scene = freeze_maze (lesson, maze);

      carom_lesson_insert_step (lesson, i)->scene = scene;
    }
  assert_round_trip (lesson, G_MAXSIZE);
}

typedef struct
{
  const char *name;
  const char *old;
  const char *new;
  const char *message;
} Slip;

static const Slip slips[] = {
  { "newer", "Version=1\nTitle", "Version=3\nTitle", "from a newer Carom" },
  { "scene", "[Carom Lesson]", "[Carom]", "not a Carom lesson" },
  { "no-steps", "[Step 1]", "[Stage 1]", "no [Step 1]" },
  { "gap", "[Step 4]", "[Step 5]", "[Step 5] Text: There is no such key or group" },
  { "stray-backslashes", "Text=A ship.", "Text=C:\\mazes\\", "[Step 4] Text: A backslash" },
  { "no-text", "Text=A ship.", "", "[Step 4] Text: This key is missing" },
  { "misspelt", "Answer=2", "Anwser=2", "[Step 1] Anwser: There is no such key" },
  { "choice", "Answer=2", "Answer=3", "[Step 1] Answer: " },
  { "one-choice", "left;", "left,", "[Step 1] Choices: Give 2 to 6" },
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

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/lesson/sample", test_sample);
  g_test_add_func ("/lesson/typed-answers", test_typed_answers);
  g_test_add_func ("/lesson/saving", test_saving);
  carom_test_add_cases ("/lesson/slip", slips, test_slip);
  g_test_add_func ("/lesson/version-2", test_version_2);
  g_test_add_func ("/lesson/version-1-if-no-maze-repeats", test_version_1_if_no_maze_repeats);
  g_test_add_func ("/lesson/same-as-must-look-back", test_same_as_must_look_back);
  g_test_add_func ("/lesson/largest-maze-in-many-steps", test_largest_maze_in_many_steps);
  g_test_add_func ("/lesson/similar-mazes-round-trip", test_similar_mazes_round_trip);
  return g_test_run ();
}
