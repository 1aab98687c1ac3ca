#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/bounce/state.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"
#include "tests/support/subjects.h"

typedef struct
{
  const char *name;
  const char *balls;
  CaromSampleRules rules;
  const char *lines; /* Of frame 1, with each sub-step's ball and event. */
} Frame;

static const Frame frames[] = {
  { "free", "1,1,right", { 0 }, "1move 1detect end" },
  { "in-order", "1,1,right 5,1,up", { 0 }, "1move 1detect 2move 2detect end" },
  { "bounce", "1,3,down", { 0 }, "1move 1detect 1p1 1p2 1p3 1p4 1look-up 1turn:bounce end" },
  { "others-outlive-a-fault", "0,0,left 1,1,up", { 0 }, "1move:escaped 2move 2detect end" },
  { "four-ways-do-not-detect", "1,1,right", { .four_ways = TRUE }, "1move 1p1 1p2 1p3 1p4 end" },
  { "sweep", "1,1,right", { .speed = 2, .sweep = TRUE }, "1move 1detect 1move 1detect end" },
  { "fault-ends-a-sweep",
    "1,1,up",
    { .speed = 9, .sweep = TRUE },
    "1move 1detect 1move:escaped end" },
  { "no-balls", "", { 0 }, "end" },
};

static void
append_step (GString *lines, const CaromCursor *cursor)
{
  const CaromVocabulary *vocabulary = carom_simulation_get_vocabulary (cursor->simulation);
  const CaromField *line = carom_vocabulary_get_field (vocabulary, CAROM_FIELD_LINE);
  const CaromField *event = carom_vocabulary_get_field (vocabulary, CAROM_FIELD_EVENT);
  const CaromStep *step = &cursor->step;

  if (step->actor != CAROM_NO_ACTOR)
    g_string_append_printf (lines, "%u", step->actor + 1);
  g_string_append (lines, carom_field_get_term (line, step->line)->name);
  if (step->event != CAROM_NO_EVENT)
    g_string_append_printf (lines, ":%s", carom_field_get_term (event, (int) step->event)->name);
  g_string_append_c (lines, ' ');
}

static void
test_sub_steps (gconstpointer data)
{
  const Frame *frame = data;
  g_autoptr (CaromSimulation) simulation =
      carom_sample_bounce (CAROM_SAMPLE_FLOOR, frame->balls, frame->rules);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);
  g_autoptr (GString) lines = g_string_new (NULL);

  do
    {
      carom_cursor_run_step (cursor);
      append_step (lines, cursor);
    }
  while (!carom_moment_is_whole (cursor->moment));
  g_assert_cmpstr (g_strchomp (lines->str), ==, frame->lines);
}

static const CaromBall *
run_to (CaromCursor *cursor, guint frame)
{
  while (cursor->moment.frame < frame)
    carom_cursor_run_frame (cursor);
  return ((const CaromBounceState *) cursor->state)->balls;
}

static void
test_fault_stops_for_good (void)
{
  g_autoptr (CaromSimulation) simulation =
      carom_sample_bounce (CAROM_SAMPLE_FLOOR, "1,1,right-down", CAROM_ARTICLE_RULES);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);
  const CaromBall *ball = run_to (cursor, 50);

  g_assert_cmpint (ball->x, ==, 9);
  g_assert_cmpint (ball->y, ==, -1);
  g_assert_cmpint (ball->direction, ==, CAROM_DIRECTION_NONE);
  g_assert_cmpint (ball->incident.event, ==, CAROM_BOUNCE_EVENT_ESCAPED);
  g_assert_cmpuint (ball->incident_frame, ==, 8);
  g_assert_cmpuint (cursor->n_events, ==, 2);
}

static void
test_trail_keeps_the_newest_corners (void)
{
  g_autoptr (CaromSimulation) simulation =
      carom_sample_bounce ("##...##\n##...##\n##...##\n", "3,1,right", CAROM_ARTICLE_RULES);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);
  const CaromBall *ball = run_to (cursor, 2);

  g_assert_cmpuint (ball->n_corners, ==, 2);
  g_assert_cmpint (ball->corners[0].x, ==, 5);
  g_assert_cmpint (ball->corners[1].x, ==, 3);

  ball = run_to (cursor, 102);
  g_assert_cmpuint (ball->n_corners, ==, CAROM_TRAIL_CORNERS);
  for (guint i = 0; i < CAROM_TRAIL_CORNERS; i++)
    g_assert_cmpint (ball->corners[i].x, ==, i % 2 == 0 ? 1 : 5);
}

static void
test_diagonal_start_in_four_ways (void)
{
  g_autoptr (CaromSimulation) simulation = carom_sample_bounce (
      CAROM_SAMPLE_FLOOR, "1,1,right-down", (CaromSampleRules){ .four_ways = TRUE });
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);

  g_assert_cmpint (run_to (cursor, 0)->direction, ==, CAROM_DIRECTION_RIGHT);
}

static void
test_sweep_is_speed_one_hurried (void)
{
  g_autoptr (CaromSimulation) slow = carom_sample_six_balls (CAROM_ARTICLE_RULES);
  g_autoptr (CaromSimulation) swept =
      carom_sample_six_balls ((CaromSampleRules){ .speed = CAROM_MAX_SPEED, .sweep = TRUE });
  g_autoptr (CaromCursor) slow_cursor = carom_cursor_new (slow);
  g_autoptr (CaromCursor) swept_cursor = carom_cursor_new (swept);

  for (guint frame = 1; frame <= 50; frame++)
    {
      const CaromBall *expected = run_to (slow_cursor, frame * CAROM_MAX_SPEED);
      const CaromBall *balls = run_to (swept_cursor, frame);

      for (guint i = 0; i < carom_simulation_get_n_actors (slow); i++)
        g_assert_cmpmem (&balls[i], offsetof (CaromBall, incident_frame), &expected[i],
                         offsetof (CaromBall, incident_frame));
      g_assert_cmpuint (swept_cursor->n_events, ==, slow_cursor->n_events);
    }
}

static void
test_frames_equal_sub_steps_in_random_scenes (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int round = 0; round < 300; round++)
    {
      g_autoptr (CaromSimulation) simulation = carom_sample_random_bounce (rand);
      g_autoptr (CaromCursor) by_frames = carom_cursor_new (simulation);
      g_autoptr (CaromCursor) by_steps = carom_cursor_new (simulation);

      for (int frame = 0; frame < 40; frame++)
        {
          carom_cursor_run_frame (by_frames);
          while (carom_moment_is_before (by_steps->moment, by_frames->moment))
            carom_cursor_run_step (by_steps);
          carom_assert_same_cursor (by_frames, by_steps);
        }
    }
}

static void
test_ball_limit (void)
{
  g_autoptr (CaromMaze) maze = carom_maze_new (1, 1);
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (CaromStart));
  const CaromBounceSetup setup = carom_bounce_setup_default (maze, starts);
  const CaromStart start = { 0, 0, CAROM_DIRECTION_LEFT };
  g_autoptr (GError) error = NULL;

  while (starts->len < 10000)
    g_array_append_val (starts, start);
  g_autoptr (CaromBounce) full = carom_bounce_new (&setup, &error);
  g_assert_no_error (error);
  g_clear_object (&full);

  g_array_append_val (starts, start);
  g_assert_null (carom_bounce_new (&setup, &error));
  g_assert_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT);
  carom_assert_contains (error->message, "10000");
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/bounce/sub-steps", frames, test_sub_steps);
  g_test_add_func ("/bounce/fault-stops-for-good", test_fault_stops_for_good);
  g_test_add_func ("/bounce/trail-keeps-the-newest-corners", test_trail_keeps_the_newest_corners);
  g_test_add_func ("/bounce/diagonal-start-in-four-ways", test_diagonal_start_in_four_ways);
  g_test_add_func ("/bounce/sweep-is-speed-one-hurried", test_sweep_is_speed_one_hurried);
  g_test_add_func ("/bounce/frames-equal-sub-steps-in-random-scenes",
                   test_frames_equal_sub_steps_in_random_scenes);
  g_test_add_func ("/bounce/ball-limit", test_ball_limit);
  return g_test_run ();
}
