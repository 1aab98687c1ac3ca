/* Where decimals have a comma, the local notation follows and the command line does not. */

#include "core/geometry/number.h"
#include "core/geometry/scratch.h"
#include "tests/cli/cli.h"
#include "tests/support/system.h"

#include <libintl.h>
#include <locale.h>

static void
check_local_notation (const char *typed)
{
  g_auto (CaromRational) value;

  mpq_init (value);
  g_assert_true (carom_number_parse (typed, CAROM_NOTATION_LOCAL, value, NULL));

  g_autofree char *local = carom_number_to_decimal (value, CAROM_NOTATION_LOCAL);
  const CaromShown brief = carom_shown_mark (carom_show_number (value));
  g_autofree char *portable = carom_number_to_decimal (value, CAROM_NOTATION_C);
  g_assert_cmpstr (local, ==, "-0,25");
  g_assert_cmpstr (brief.text, ==, "−0,25");
  g_assert_cmpstr (portable, ==, "-0.25");
}

static void
test_decimal_comma (void)
{
  if (setlocale (LC_NUMERIC, carom_test_choose_german ()) == NULL)
    {
      g_test_skip ("localedef cannot make a German locale");
      return;
    }

  check_local_notation ("-,25");
  check_local_notation ("-0.25");

  g_autofree char *output = carom_cli_get_output ("calc map 0 0.5 2 0 1");
  g_auto (CaromOutcome) refused = carom_cli_run ("calc map 0 0,5 2 0 1");
  g_assert_cmpstr (output, ==, "value=1/4 double=0.25 fixed=0.25\n");
  g_assert_cmpint (refused.status, ==, 1);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/locale/decimal-comma", test_decimal_comma);
  return g_test_run ();
}
