#include "core/base/fixed.h"
#include "tests/support/harness.h"

#define ONE CAROM_FIXED_ONE

static void
test_rounding (void)
{
  g_assert_cmpint (carom_fixed_multiply (1, ONE / 2), ==, 0);
  g_assert_cmpint (carom_fixed_multiply (-1, ONE / 2), ==, -1);
  g_assert_cmpint (carom_fixed_divide (2 * ONE, 3 * ONE), ==, 2730);
  g_assert_cmpint (carom_fixed_divide (-2 * ONE, 3 * ONE), ==, -2730);
  g_assert_cmpint (carom_fixed_remainder (257 * ONE + 5, 256 * ONE), ==, ONE + 5);
  g_assert_cmpint (carom_fixed_remainder (-257 * ONE, 256 * ONE), ==, -ONE);
}

static void
test_range (void)
{
  g_assert_cmpint (carom_fixed_add (524287 * ONE, ONE - 1), ==, G_MAXINT32);
  g_assert_cmpint (carom_fixed_add (524287 * ONE, ONE), ==, CAROM_FIXED_OVERFLOW);
  g_assert_cmpint (carom_fixed_subtract (-524287 * ONE, ONE), ==, CAROM_FIXED_OVERFLOW);
  g_assert_cmpint (carom_fixed_multiply (1024 * ONE, 1024 * ONE), ==, CAROM_FIXED_OVERFLOW);
  g_assert_cmpint (carom_fixed_divide (128 * ONE, 1), ==, CAROM_FIXED_OVERFLOW);
}

static void
test_an_overflow_is_passed_on (void)
{
  CaromFixed (*const operations[]) (CaromFixed, CaromFixed) = {
    carom_fixed_add,    carom_fixed_subtract,  carom_fixed_multiply,
    carom_fixed_divide, carom_fixed_remainder,
  };

  for (guint i = 0; i < G_N_ELEMENTS (operations); i++)
    for (CaromFixed other = -1; other <= 1; other++)
      {
        g_assert_cmpint (operations[i](CAROM_FIXED_OVERFLOW, other), ==, CAROM_FIXED_OVERFLOW);
        g_assert_cmpint (operations[i](other, CAROM_FIXED_OVERFLOW), ==, CAROM_FIXED_OVERFLOW);
      }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/fixed/rounding", test_rounding);
  g_test_add_func ("/fixed/range", test_range);
  g_test_add_func ("/fixed/an-overflow-is-passed-on", test_an_overflow_is_passed_on);
  return g_test_run ();
}
