#include "core/base/limits.h"
#include "core/debug/chart.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

static void
test_round_up_nicely (void)
{
  static const guint pairs[][2] = {
    { 0, 1 },   { 1, 1 },     { 2, 2 },     { 3, 5 },      { 6, 10 },
    { 11, 20 }, { 200, 200 }, { 201, 500 }, { 501, 1000 }, { 9999999, 10000000 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    g_assert_cmpuint (carom_round_up_nicely (pairs[i][0]), ==, pairs[i][1]);
}

static void
test_grows_and_shrinks (void)
{
  g_autoptr (CaromSimulation) simulation =
      carom_sample_bounce (CAROM_SAMPLE_FLOOR, "1,1,right-down", CAROM_ARTICLE_RULES);
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (simulation);
  g_autoptr (CaromChart) chart = carom_chart_new (simulation, timeline);

  g_assert_false (carom_chart_include (chart, 200));
  g_assert_true (carom_chart_include (chart, 201));
  g_assert_false (carom_chart_include (chart, 7));
  g_assert_cmpuint (carom_chart_get_length (chart), ==, 500);
  g_assert_false (carom_chart_is_explored (chart));

  carom_chart_explore (chart, CAROM_NO_DEADLINE);
  g_assert_true (carom_chart_is_explored (chart));
  g_assert_cmpuint (carom_chart_get_explored_length (chart), ==, 500);
  g_assert_cmpuint (carom_chart_get_n_events (chart), ==, 2);

  carom_chart_shrink (chart);
  g_assert_cmpuint (carom_chart_get_length (chart), ==, 200);
  g_assert_cmpuint (carom_chart_get_explored_length (chart), ==, 0);
}

static void
test_crowd_is_explored_only_a_little_ahead (void)
{
  g_autoptr (GString) balls = g_string_new ("0,0,up");

  for (int i = 1; i < CAROM_MAX_BALLS; i++)
    g_string_append (balls, " 0,0,up");

  g_autoptr (CaromSimulation) crowd = carom_sample_bounce (".", balls->str, CAROM_ARTICLE_RULES);
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (crowd);
  g_autoptr (CaromChart) chart = carom_chart_new (crowd, timeline);

  carom_chart_include (chart, 2001);
  carom_chart_explore (chart, CAROM_NO_DEADLINE);
  g_assert_true (carom_chart_is_explored (chart));
  g_assert_cmpuint (carom_chart_get_explored_length (chart), >, 2001);
  g_assert_cmpuint (carom_chart_get_explored_length (chart), <, carom_chart_get_length (chart));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/chart/round-up-nicely", test_round_up_nicely);
  g_test_add_func ("/chart/grows-and-shrinks", test_grows_and_shrinks);
  g_test_add_func ("/chart/crowd-is-explored-only-a-little-ahead",
                   test_crowd_is_explored_only_a_little_ahead);
  return g_test_run ();
}
