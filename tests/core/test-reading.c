#include "core/bounce/readings.h"
#include "core/debug/timeline.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

#define END CAROM_WHOLE_FRAME
#define SOON G_TIME_SPAN_MILLISECOND

/* In frame 3, ball 1 takes sub-steps 1 and 2, and ball 2 bounces in 3 to 10. Ball 2 escapes in
 * frame 8. */
#define BALLS "0,0,right 1,1,right-down"
#define BALL 1

typedef struct
{
  CaromSimulation *simulation;
  const CaromBounceSetup *setup;
  CaromTimeline *timeline;
  CaromCursor *cursor;
  CaromReadings *readings;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->simulation = carom_sample_bounce (CAROM_SAMPLE_FLOOR, BALLS, CAROM_ARTICLE_RULES);
  fixture->setup = carom_bounce_get_setup (CAROM_BOUNCE (fixture->simulation));
  fixture->timeline = carom_timeline_new (fixture->simulation);
  fixture->cursor = carom_cursor_new (fixture->simulation);
  fixture->readings = carom_readings_new ();
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  carom_readings_free (fixture->readings);
  carom_cursor_free (fixture->cursor);
  carom_timeline_free (fixture->timeline);
  g_assert_finalize_object (fixture->simulation);
}

static const CaromReading *
show (Fixture *fixture, CaromMoment moment)
{
  carom_timeline_seek (fixture->timeline, fixture->cursor, moment, CAROM_NO_DEADLINE);
  carom_readings_set (fixture->readings, fixture->cursor->state, fixture->setup);
  return carom_readings_get (fixture->readings, BALL);
}

static const CaromReading *
run_to (Fixture *fixture, guint frame, gint64 now)
{
  carom_timeline_seek (fixture->timeline, fixture->cursor, carom_moment_after_frame (frame),
                       CAROM_NO_DEADLINE);
  carom_readings_advance (fixture->readings, fixture->cursor->state, fixture->setup, now);
  return carom_readings_get (fixture->readings, BALL);
}

typedef struct
{
  const char *name;
  CaromMoment moment;
  CaromBounceLine line;
  gboolean is_preview;
  guint n_probes, mask;
  gboolean has_cell;
  CaromBounceEvent event;
} Stage;

static const Stage stages[] = {
  { "start", { 0, END }, CAROM_BOUNCE_LINE_END, TRUE, 4, 0 },
  { "waiting-at-the-start", { 1, 1 }, CAROM_BOUNCE_LINE_END, TRUE, 4, 0 },
  { "near-the-floor", { 2, END }, CAROM_BOUNCE_LINE_DETECT, TRUE, 4, 9 },
  { "move", { 3, 3 }, CAROM_BOUNCE_LINE_MOVE, TRUE, 4, 9 },
  { "detect", { 3, 4 }, CAROM_BOUNCE_LINE_DETECT, FALSE, 0, 0 },
  { "p1", { 3, 5 }, CAROM_BOUNCE_LINE_P1, FALSE, 1, 1 },
  { "p3", { 3, 7 }, CAROM_BOUNCE_LINE_P3, FALSE, 3, 1 },
  { "p4", { 3, 8 }, CAROM_BOUNCE_LINE_P4, FALSE, 4, 9 },
  { "look-up", { 3, 9 }, CAROM_BOUNCE_LINE_LOOK_UP, FALSE, 4, 9, TRUE },
  { "turn", { 3, 10 }, CAROM_BOUNCE_LINE_TURN, FALSE, 4, 9, TRUE, CAROM_BOUNCE_EVENT_BOUNCE },
  { "end-of-frame",
    { 3, END },
    CAROM_BOUNCE_LINE_TURN,
    FALSE,
    4,
    9,
    TRUE,
    CAROM_BOUNCE_EVENT_BOUNCE },
  { "waiting", { 4, 1 }, CAROM_BOUNCE_LINE_TURN, FALSE, 4, 9, TRUE, CAROM_BOUNCE_EVENT_BOUNCE },
  { "moved-on", { 5, END }, CAROM_BOUNCE_LINE_DETECT, TRUE, 4, 0 },
  { "long-gone", { 99, END }, CAROM_BOUNCE_LINE_MOVE, .event = CAROM_BOUNCE_EVENT_ESCAPED },
};

static void
test_stage (Fixture *fixture, gconstpointer data)
{
  const Stage *stage = data;
  const CaromReading *reading = show (fixture, stage->moment);

  g_assert_cmpint (reading->line, ==, stage->line);
  g_assert_cmpint (reading->is_preview, ==, stage->is_preview);
  g_assert_cmpuint (reading->n_probes, ==, stage->n_probes);
  g_assert_cmpuint (reading->mask, ==, stage->mask);
  g_assert_cmpint (reading->has_cell, ==, stage->has_cell);
  g_assert_cmpint (reading->event, ==, stage->event);
}

static void
test_look_up_is_held (Fixture *fixture, gconstpointer data)
{
  show (fixture, carom_moment_after_frame (0));
  g_assert_false (run_to (fixture, 2, 0)->has_cell);
  /* The bounce falls between two showings. */
  g_assert_true (run_to (fixture, 4, SOON)->has_cell);
  g_assert_true (run_to (fixture, 5, SOON + CAROM_READING_HOLD_TIME - 1)->has_cell);
  g_assert_cmpint (carom_readings_get (fixture->readings, 0)->move.x, ==, 5);
  g_assert_false (run_to (fixture, 6, SOON + CAROM_READING_HOLD_TIME)->has_cell);
}

static void
test_look_up_under_way_is_held (Fixture *fixture, gconstpointer data)
{
  show (fixture, (CaromMoment){ 3, 5 });
  run_to (fixture, 3, 0);
  g_assert_true (run_to (fixture, 4, SOON)->has_cell);
}

static void
test_pause_lets_go (Fixture *fixture, gconstpointer data)
{
  show (fixture, carom_moment_after_frame (0));
  run_to (fixture, 4, 0);
  g_assert_false (show (fixture, carom_moment_after_frame (4))->has_cell);
  g_assert_false (run_to (fixture, 5, SOON)->has_cell);
}

static void
test_fault_shows_after_a_hold (Fixture *fixture, gconstpointer data)
{
  show (fixture, carom_moment_after_frame (0));
  run_to (fixture, 3, 0);
  g_assert_cmpint (run_to (fixture, 9, SOON)->event, ==, CAROM_BOUNCE_EVENT_BOUNCE);
  g_assert_cmpint (run_to (fixture, 10, CAROM_READING_HOLD_TIME)->event, ==,
                   CAROM_BOUNCE_EVENT_ESCAPED);
}

static void
add (const char *name, void (*test) (Fixture *, gconstpointer), gconstpointer data)
{
  g_autofree char *path = g_strconcat ("/reading/", name, NULL);

  g_test_add (path, Fixture, data, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (stages); i++)
    add (stages[i].name, test_stage, &stages[i]);
  add ("look-up-is-held", test_look_up_is_held, NULL);
  add ("look-up-under-way-is-held", test_look_up_under_way_is_held, NULL);
  add ("pause-lets-go", test_pause_lets_go, NULL);
  add ("fault-shows-after-a-hold", test_fault_shows_after_a_hold, NULL);
  return g_test_run ();
}
