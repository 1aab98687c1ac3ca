#include "core/debug/watch.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

/* The balls shuttle between x=1 and x=5. Ball 1 bounces in frames 2, 6 and 10, at the right first,
 * and ball 2 in the same frames, at the left first. */
#define CORRIDOR "##...##\n##...##\n##...##\n"
#define BALLS "3,1,right 3,1,left"
#define N_FRAMES 10

typedef struct
{
  const char *name;
  const char *condition;
  const char *hits; /* Each as frame.ball, where ball 0 is the end of the frame. */
} Case;

static const Case cases[] = {
  { "each-crossing", "x>3", "1.1 5.2 9.1" },
  { "one-ball", "ball=2 and x>3", "5.2" },
  { "true-from-the-start", "y=1", "1.1 1.2" },
  { "never", "y=2", "" },
  { "never-when-negated", "not y=1", "" },
  { "negated", "not x<=3", "1.1 5.2 9.1" },
  { "frame-once-for-all-balls", "frame>=4", "4.1" },
  { "first-frame", "frame<3", "1.1" },
  { "every-event", "event=bounce", "2.1 2.2 6.1 6.2 10.1 10.2" },
  { "every-line", "line=move and frame<3", "1.1 1.2 2.1 2.2" },
  { "every-end", "line=end and frame<3", "1.0 2.0" },
  { "end-or-ball", "line=end and frame=1 or ball=2 and x=5", "1.0 6.2" },
  { "mask-once-a-look-up", "mask=12", "2.1 6.2 10.1" },
  { "cell", "mask=3 and from=left", "2.2 6.1 10.2" },
};

static char *
list_hits (CaromSimulation *simulation, CaromWatch *watch, guint n_frames)
{
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);
  GString *hits = g_string_new (NULL);

  while (carom_moment_is_before (cursor->moment, carom_moment_after_frame (n_frames)))
    {
      if (carom_moment_is_whole (cursor->moment))
        carom_watch_begin_frame (watch, cursor);
      carom_cursor_run_step (cursor);
      if (carom_watch_check (watch, cursor) != NULL)
        g_string_append_printf (hits, "%u.%u ", cursor->moment.frame, cursor->step.actor + 1);
    }
  return g_strchomp (g_string_free (hits, FALSE));
}

static void
test_hits (gconstpointer data)
{
  const Case *expected = data;
  g_autoptr (CaromSimulation) simulation =
      carom_sample_bounce (CORRIDOR, BALLS, CAROM_ARTICLE_RULES);
  g_autoptr (CaromWatch) watch = carom_watch_new (simulation);

  carom_watch_add (watch, expected->condition);
  g_autofree char *hits = list_hits (simulation, watch, N_FRAMES);
  g_assert_cmpstr (hits, ==, expected->hits);
}

static void
test_two_look_ups_in_a_swept_frame (void)
{
  g_autoptr (CaromSimulation) simulation =
      carom_sample_bounce (CORRIDOR, "3,1,right", (CaromSampleRules){ .speed = 10, .sweep = TRUE });
  g_autoptr (CaromWatch) watch = carom_watch_new (simulation);

  carom_watch_add (watch, "mask=12");
  g_autofree char *hits = list_hits (simulation, watch, 1);
  g_assert_cmpstr (hits, ==, "1.1 1.1");
}

static void
test_conditions_hit_together_stop_once (void)
{
  g_autoptr (CaromSimulation) simulation =
      carom_sample_bounce (CORRIDOR, BALLS, CAROM_ARTICLE_RULES);
  g_autoptr (CaromWatch) watch = carom_watch_new (simulation);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);

  carom_watch_add (watch, "x=0");
  carom_watch_add (watch, "x=4");
  carom_watch_add (watch, "x>3");
  carom_watch_begin_frame (watch, cursor);
  carom_cursor_run_step (cursor);
  g_assert_cmpstr (carom_watch_check (watch, cursor), ==, "x=4");
  carom_cursor_run_step (cursor);
  g_assert_null (carom_watch_check (watch, cursor));
}

static void
test_conditions_are_held_apart (void)
{
  g_autoptr (CaromSimulation) simulation =
      carom_sample_bounce (CORRIDOR, BALLS, CAROM_ARTICLE_RULES);

  /* Each count puts the last condition's bits at another place in their bytes. */
  for (guint n_idle = 0; n_idle < 16; n_idle++)
    {
      g_autoptr (CaromWatch) watch = carom_watch_new (simulation);

      for (guint i = 0; i < n_idle; i++)
        carom_watch_add (watch, "x>100");
      carom_watch_add (watch, "x>3");
      carom_watch_add (watch, "x>100");

      g_autofree char *hits = list_hits (simulation, watch, N_FRAMES);
      g_assert_cmpstr (hits, ==, "1.1 5.2 9.1");
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/watch/hits", cases, test_hits);
  g_test_add_func ("/watch/two-look-ups-in-a-swept-frame", test_two_look_ups_in_a_swept_frame);
  g_test_add_func ("/watch/conditions-hit-together-stop-once",
                   test_conditions_hit_together_stop_once);
  g_test_add_func ("/watch/conditions-are-held-apart", test_conditions_are_held_apart);
  return g_test_run ();
}
