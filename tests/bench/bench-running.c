/* Running with the history on, beside the article's loop in bare C. */

#include "core/bounce/state.h"
#include "core/debug/timeline.h"
#include "tests/bench/bare-loop.h"
#include "tests/bench/crowds.h"
#include "tests/bench/gauges.h"
#include "tests/support/samples.h"

#define N_MOVES 6000000
#define N_RUNS 15
#define RATE_TARGET 0.5

static void
assert_same_ends (const CaromBounceState *state, const CaromStart *balls, guint n_balls)
{
  for (guint i = 0; i < n_balls; i++)
    {
      g_assert_cmpint (state->balls[i].x, ==, balls[i].x);
      g_assert_cmpint (state->balls[i].y, ==, balls[i].y);
      g_assert_cmpint (state->balls[i].direction, ==, balls[i].direction);
      g_assert_cmpint (balls[i].direction, !=, CAROM_DIRECTION_NONE);
    }
}

/* The two take turns, so that both meet the same load. */
static void
race (CaromSimulation *simulation)
{
  const CaromBounceSetup *setup = carom_bounce_get_setup (CAROM_BOUNCE (simulation));
  const guint n_balls = setup->starts->len;
  const guint n_frames = N_MOVES / n_balls;
  g_autoptr (BareLoop) loop = bare_loop_new (setup);
  double carom = G_MAXDOUBLE;
  double bare = G_MAXDOUBLE;

  for (int i = 0; i < N_RUNS; i++)
    {
      g_autofree CaromStart *balls = g_memdup2 (setup->starts->data, n_balls * sizeof *balls);
      const double start = carom_get_processor_time ();
      g_autoptr (CaromTimeline) timeline = carom_timeline_new (simulation);
      g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);

      carom_timeline_seek (timeline, cursor, carom_moment_after_frame (n_frames),
                           CAROM_NO_DEADLINE);
      const double middle = carom_get_processor_time ();
      bare_loop_move (loop, balls, n_balls, n_frames);
      const double end = carom_get_processor_time ();

      assert_same_ends (cursor->state, balls, n_balls);
      carom = MIN (carom, middle - start);
      bare = MIN (bare, end - middle);
    }

  g_print ("%5u balls: %.0f million moves a second, bare loop %.0f; ratio %.2f: %s\n", n_balls,
           N_MOVES / carom / 1000, N_MOVES / bare / 1000, bare / carom,
           carom_judge (bare / carom >= RATE_TARGET));
}

int
main (void)
{
  g_autoptr (CaromSimulation) six = carom_sample_six_balls (CAROM_ARTICLE_RULES);
  g_autoptr (CaromSimulation) crowd = carom_crowd_new (1000, 320, 200);

  race (six);
  race (crowd);
  return 0;
}
