#include "core/sim/pattern.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

typedef struct
{
  const char *name;
  const char *condition;
  const char *title;
  CaromSampleRules rules;
} Title;

static const Title titles[] = {
  { "event", "event=no-rule", "Event: No rule" },
  { "fault", "event=fault", "Any fault" },
  { "ball", "ball=3 and event=any", "Ball: 3" },
  { "mask", "mask=0", "Mask: 0" },
  { "cell", "mask=9 and from=right-down", "Table cell: 9, right-down" },
  { "four-way-cell", "mask=1 and from=down", "Table cell: 1, down", { .four_ways = TRUE } },
  { "line", "line=p2", "Line: Probe p2" },
  { "free-form", "ball=3 and x>100", NULL },
  { "nearly-a-pattern", "mask>=9", NULL },
  { "pattern-and-more", "mask=9 and from=down and x=1", NULL },
};

static void
test_title (gconstpointer data)
{
  const Title *expected = data;
  g_autoptr (CaromSimulation) simulation = carom_sample_bounce (".", "", expected->rules);
  g_autofree char *title =
      carom_pattern_describe (expected->condition, carom_simulation_get_vocabulary (simulation));

  g_assert_cmpstr (title, ==, expected->title);
}

static char *
make_cell_condition (CaromSampleRules rules, int mask, int column)
{
  static const CaromPattern cell = { "Table cell", { "mask", "from" } };
  g_autoptr (CaromSimulation) simulation = carom_sample_bounce (".", "", rules);

  return carom_pattern_to_condition (&cell, carom_simulation_get_vocabulary (simulation),
                                     (int[]){ mask, column });
}

/* A name keeps its meaning when the ways change; a number would not. */
static void
test_directions_are_written_by_name (void)
{
  g_autofree char *eight_way = make_cell_condition (CAROM_ARTICLE_RULES, 1, 4);
  g_autofree char *four_way = make_cell_condition ((CaromSampleRules){ .four_ways = TRUE }, 1, 4);

  g_assert_cmpstr (eight_way, ==, "mask=1 and from=right-up");
  g_assert_cmpstr (four_way, ==, "mask=1 and from=down");
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/pattern/title", titles, test_title);
  g_test_add_func ("/pattern/directions-are-written-by-name", test_directions_are_written_by_name);
  return g_test_run ();
}
