/* Fixed-point fields, as users write and read them. */

#include "core/sim/condition.h"
#include "tests/support/flights.h"
#include "tests/support/harness.h"

/* The ship has just moved to (128.0625, 96). */
static CaromCursor *
move_once (void)
{
  g_autoptr (CaromSimulation) game = carom_sample_flight (CAROM_TYPE_ASTEROID, 1, "U:1");
  CaromCursor *cursor = carom_cursor_new (game);

  while (cursor->step.line != CAROM_FLIGHT_LINE_MOVE)
    carom_cursor_run_step (cursor);
  return cursor;
}

static void
assert_all (const char *const *texts, gboolean holds)
{
  g_autoptr (CaromCursor) cursor = move_once ();

  for (; *texts != NULL; texts++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (CaromCondition) condition = carom_condition_parse (
          *texts, carom_simulation_get_vocabulary (cursor->simulation), &error);

      g_assert_no_error (error);
      if (carom_condition_holds (condition, cursor, &cursor->step) != holds)
        g_test_fail_printf ("Wrong answer for %s", *texts);
    }
}

static void
test_decimals_compare_exactly (void)
{
  assert_all ((const char *[]){ "x>128", "x=128.0625", "y=96", "x<128.06251", "x>128.06249",
                                "x!=128.06251", "x<=128.06251", "vx>-.5", "sprite=ship", NULL },
              TRUE);
  assert_all ((const char *[]){ "x>129", "x=128", "x=128.06251", "x>=128.06251", "x<=128.06249",
                                "rock=1", "not bullet=1", NULL },
              FALSE);
}

static void
test_bad_numbers_are_refused (void)
{
  static const char *const texts[] = { "x>", "x>nan", "x>inf", "x>1,5", "x>600000", "score>1.5" };
  g_autoptr (CaromCursor) cursor = move_once ();

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (carom_condition_parse (
          texts[i], carom_simulation_get_vocabulary (cursor->simulation), &error));
      carom_assert_contains (error->message, "number");
    }
}

static void
assert_reads (const CaromCursor *cursor, guint actor, const char *name, const char *expected)
{
  g_autofree char *text = carom_cursor_describe_field (
      cursor, actor,
      carom_vocabulary_find_field (carom_simulation_get_vocabulary (cursor->simulation), name));

  g_assert_cmpstr (text, ==, carom_test_localize (expected));
}

static void
test_inspector (void)
{
  g_autoptr (CaromCursor) cursor = move_once ();
  g_autofree char *name = carom_simulation_name_actor (cursor->simulation, CAROM_FIRST_ROCK + 2);

  g_assert_cmpstr (name, ==, "Rock 3");
  assert_reads (cursor, CAROM_SHIP_ACTOR, "x", "128.0625");
  assert_reads (cursor, CAROM_SHIP_ACTOR, "rock", NULL);
  assert_reads (cursor, CAROM_FIRST_ROCK + 2, "rock", "3");
  assert_reads (cursor, CAROM_FIRST_BULLET, "y", "-50");
  assert_reads (cursor, CAROM_FIRST_BULLET, "line", "Move");
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/conditions/decimals-compare-exactly", test_decimals_compare_exactly);
  g_test_add_func ("/conditions/bad-numbers-are-refused", test_bad_numbers_are_refused);
  g_test_add_func ("/conditions/inspector", test_inspector);
  return g_test_run ();
}
