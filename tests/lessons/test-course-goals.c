/* Each goal of the course needs thought: its solution meets it, and idleness does not. */

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/lessons/goal.h"
#include "core/lessons/lesson-course.h"
#include "core/lessons/lesson-file.h"
#include "tests/support/harness.h"

#define DEFAULT_FRAMES 1000
#define ALL_BUTTONS (2 * CAROM_BUTTON_FIRE - 1)

static char *
find_shortfall (const CaromLessonStep *step, CaromWorkspace *workspace)
{
  g_autoptr (CaromGoal) goal = carom_goal_new (step, NULL);

  return carom_goal_find_shortfall (goal, workspace, NULL);
}

static gboolean
is_met_by (const CaromLessonStep *step, const CaromFrozenScene *scene)
{
  g_autoptr (CaromWorkspace) workspace = carom_frozen_scene_thaw (scene);
  g_autofree char *shortfall = find_shortfall (step, workspace);

  return shortfall == NULL;
}

/* The pupil takes over after @last_kept, and then holds @buttons for as long as the goal runs. */
static gboolean
is_met_by_holding (const CaromLessonStep *step, guint last_kept, CaromButtons buttons)
{
  g_autoptr (CaromWorkspace) workspace = carom_frozen_scene_thaw (step->scene);
  CaromScene *scene = carom_workspace_get_scene (workspace);
  CaromSimulation *flight = carom_scene_get_simulation (scene);
  CaromTape *tape = carom_tape_copy_until (carom_simulation_get_tape (flight), last_kept);
  int n_frames = DEFAULT_FRAMES;

  carom_text_to_int (step->values[CAROM_LESSON_FRAMES], 1, CAROM_MAX_FRAME, &n_frames, NULL);
  for (guint frame = last_kept + 1; frame <= (guint) n_frames; frame++)
    carom_tape_record (tape, frame, buttons);

  g_autoptr (CaromSimulation) held =
      CAROM_SIMULATION_GET_CLASS (flight)->copy_with_tape (flight, tape);

  carom_scene_set_simulation (scene, held);

  g_autofree char *shortfall = find_shortfall (step, workspace);

  return shortfall == NULL;
}

static char *
name_buttons (CaromButtons buttons)
{
  static const char *const names[] = { "Up", "Down", "Left", "Right", "Fire" };
  GString *text = g_string_new (buttons == 0 ? "no key" : "");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (buttons >> i & 1)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "+" : "", names[i]);
  return g_string_free (text, FALSE);
}

/* From the start of the flight, and from the frame at which the step opens. */
static char *
find_held_keys (const CaromLessonStep *step)
{
  g_autoptr (CaromWorkspace) start = carom_frozen_scene_thaw (step->scene);
  CaromScene *scene = carom_workspace_get_scene (start);
  const guint opening = carom_scene_get_place (scene).moment.frame;

  if (carom_workspace_get_shows_figures (start) ||
      carom_simulation_get_tape (carom_scene_get_simulation (scene)) == NULL)
    return NULL;

  for (guint last_kept = 0; last_kept <= opening; last_kept += MAX (opening, 1))
    for (CaromButtons buttons = 0; buttons <= ALL_BUTTONS; buttons++)
      if (is_met_by_holding (step, last_kept, buttons))
        {
          g_autofree char *names = name_buttons (buttons);

          return g_strdup_printf ("It is met by holding %s after frame %u.", names, last_kept);
        }
  return NULL;
}

/* What is wrong with the goal of the step at @index, or NULL. */
static char *
find_flaw (const CaromLesson *lesson, guint index)
{
  const CaromLessonStep *step = carom_lesson_get_step (lesson, index);
  const CaromLessonStep *before = index > 0 ? carom_lesson_get_step (lesson, index - 1) : NULL;

  if (is_met_by (step, step->scene))
    return g_strdup ("It is met at the start.");
  if (step->continues && before != NULL && before->solution != NULL &&
      is_met_by (step, before->solution))
    return g_strdup ("It is met by the work that it continues.");
  if (step->solution == NULL)
    return g_strdup ("It has no solution.");

  g_autoptr (CaromWorkspace) solution = carom_frozen_scene_thaw (step->solution);
  g_autofree char *shortfall = find_shortfall (step, solution);

  if (shortfall != NULL)
    return g_strconcat ("Its solution fails: ", shortfall, NULL);
  return find_held_keys (step);
}

static void
test_lesson (gconstpointer name)
{
  g_autoptr (CaromLesson) lesson = carom_course_load (name);

  for (guint i = 0; i < lesson->steps->len; i++)
    if (carom_lesson_step_has (carom_lesson_get_step (lesson, i), CAROM_LESSON_GOAL))
      {
        g_autofree char *flaw = find_flaw (lesson, i);

        if (flaw != NULL)
          {
            g_test_message ("Step %u: %s", i + 1, flaw);
            g_test_fail ();
          }
      }
}

typedef struct
{
  const char *name;
  const char *steps; /* The last is at fault. */
  const char *flaw;  /* How its description starts. */
} FlawedLesson;

#define LOR_STEP(n, goal) \
  "[Step " #n "]\nText=Move P.\nGoal=figure " goal "\nFigure=lor 0 0 4 0 1 2\n"
#define LOR_SOLUTION(n, p) "[Step " #n " Solution]\nFigure=lor 0 0 4 0 " p "\n"

static const FlawedLesson flawed_lessons[] = {
  { "met-at-first", "[Step 1]\nText=Play.\nGoal=never event=fault\nExample=four-way\n",
    "It is met at the start" },
  { "no-solution", LOR_STEP (1, "zero"), "It has no solution" },
  { "wrong-solution", LOR_STEP (1, "zero") LOR_SOLUTION (1, "1 3"), "Its solution fails" },
  { "met-by-earlier-work",
    LOR_STEP (1, "zero") LOR_SOLUTION (1, "1 0") LOR_STEP (2, "zero") "Continues=true\n",
    "It is met by the work that it continues" },
  { "held-keys",
    "[Step 1]\nText=Hit a rock.\nGoal=reach score>=1\nFrames=1800\nExample=asteroid\n"
    "[Step 1: Asteroid]\nLength=0\nHold=\n[Step 1 Solution]\nExample=asteroid\n",
    "It is met by holding" },
};

static void
test_flaw (gconstpointer data)
{
  const FlawedLesson *flawed = data;
  g_autofree char *text =
      g_strconcat ("[Carom Lesson]\nVersion=2\nTitle=Flawed\n", flawed->steps, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (CaromLesson) lesson = carom_lesson_parse (text, &error);

  g_assert_no_error (error);

  g_autofree char *flaw = find_flaw (lesson, lesson->steps->len - 1);

  g_assert_nonnull (flaw);
  if (!g_str_has_prefix (flaw, flawed->flaw))
    g_test_fail_printf ("%s", flaw);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);

  g_auto (GStrv) names = carom_course_list ();

  carom_test_add_cases ("/flawed", flawed_lessons, test_flaw);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat ("/course/", *name, NULL);

      g_test_add_data_func (path, *name, test_lesson);
    }
  return g_test_run ();
}
