/* What each system must do alike. */

#include "core/system/system.h"
#include "tests/support/harness.h"
#include "tests/support/system.h"

#include <glib/gstdio.h>

static void
test_lock_has_one_owner (void)
{
  g_autofree char *path = g_build_filename (carom_test_get_folder (), "Schüler 迷路.lock", NULL);
  const int first = carom_system_lock (path);

  g_assert_cmpint (first, >=, 0);
  g_assert_cmpint (carom_system_lock (path), ==, -1);
  g_close (first, NULL);

  const int second = carom_system_lock (path);
  g_assert_cmpint (second, >=, 0);
  g_close (second, NULL);
}

static void
test_lock_says_why_it_failed (void)
{
  g_autofree char *path = g_build_filename (carom_test_get_folder (), "absent", "lock", NULL);

  g_assert_cmpint (carom_system_lock (path), ==, -1);
  g_assert_cmpint (errno, ==, ENOENT);
}

static void
test_reserved_names (void)
{
  g_assert_cmpint (carom_system_reserves_name ("Con.carom"), ==, CAROM_TEST_ON_WINDOWS);
  g_assert_cmpint (carom_system_reserves_name ("lpt1 .a.csv"), ==, CAROM_TEST_ON_WINDOWS);
  g_assert_false (carom_system_reserves_name ("Cone.carom"));
  g_assert_false (carom_system_reserves_name ("My con.carom"));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/system/lock-has-one-owner", test_lock_has_one_owner);
  g_test_add_func ("/system/lock-says-why-it-failed", test_lock_says_why_it_failed);
  g_test_add_func ("/system/reserved-names", test_reserved_names);
  return g_test_run ();
}
