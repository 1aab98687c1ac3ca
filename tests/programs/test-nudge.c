/* Changing a number in a line by steps. */

#include "core/programs/nudge.h"

static void
test_numbers (void)
{
  static const struct
  {
    const char *line;
    int index, steps;
    const char *nudged;
  } cases[] = {
    { "a = 9", 4, 1, "a = 10" },
    { "a = 9", 5, -10, "a = -1" },
    { "a = -1", 5, 1, "a = 0" },
    { "wall(x-1, y)", 7, 2, "wall(x+1, y)" },
    { "a = b[1] + 1", 11, -3, "a = b[1] - 2" },
    { "a = b - -1", 9, 2, "a = b - 1" },
    { "return-1", 7, 1, "return 0" },
    { "a = 0.10", 5, -11, "a = -0.01" },
    { "p1 = x", 1, 1, NULL },
    { "a = 0x1f", 6, 1, NULL },
    { "a = b -- 4", 9, 1, NULL },
    { "print('4')", 7, 1, NULL },
    { "a = 99999999999999999999", 6, 1, NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *nudged =
          carom_nudge_number (cases[i].line, cases[i].index, cases[i].steps, NULL);

      g_assert_cmpstr (nudged, ==, cases[i].nudged);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/nudge/numbers", test_numbers);
  return g_test_run ();
}
