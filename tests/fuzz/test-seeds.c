/* A fuzzer that starts from inputs that its parser refuses tests little. */

#include "tests/fuzz/target.h"
#include "tests/support/harness.h"

static void
test_seeds_are_accepted (gconstpointer data)
{
  const CaromFuzzTarget *target = data;
  g_autoptr (GPtrArray) seeds = carom_fuzz_list_seeds (target);
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);

  g_assert_cmpuint (seeds->len, >, 0);
  for (guint i = 0; i < seeds->len; i++)
    if (!carom_fuzz_run (target, g_ptr_array_index (seeds, i)))
      g_error ("Seed %u is refused", i);
  g_assert_cmpint (carom_fuzz_run (target, nothing), ==, target->accepts_empty);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  for (const CaromFuzzTarget *const *target = carom_fuzz_targets; *target != NULL; target++)
    carom_test_add_table ("/fuzz-seeds", *target, 1, sizeof **target, test_seeds_are_accepted);
  return g_test_run ();
}
