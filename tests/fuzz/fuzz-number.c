/* A number that is read comes back the same from its own decimal, and is the double that the C
 * library reads. */

#include "core/geometry/number.h"
#include "core/geometry/scratch.h"
#include "tests/fuzz/target.h"

static void
check_round_trip (mpq_srcptr value, CaromNotation notation)
{
  g_autofree char *written = carom_number_to_decimal (value, notation);
  g_auto (CaromRational) copy;
  GError *error = NULL;

  mpq_init (copy);
  carom_number_parse (written, notation, copy, &error);
  g_assert_no_error (error);
  g_assert_true (mpq_equal (copy, value));
}

static gboolean
check_in (CaromNotation notation, const char *text)
{
  g_auto (CaromRational) value;
  GError *error = NULL;

  mpq_init (value);
  if (!carom_fuzz_check_outcome (carom_number_parse (text, notation, value, &error), &error))
    return FALSE;

  check_round_trip (value, notation);

  const CaromShown brief = carom_shown_mark (carom_show_number (value));
  g_assert_cmpint (g_str_equal (brief.text, "0"), ==, mpq_sgn (value) == 0);

  char *end = NULL;
  const double nearest = g_ascii_strtod (text, &end);
  if (*end == '\0')
    g_assert_cmpfloat (carom_number_to_double (value), ==, nearest);
  return TRUE;
}

static gboolean
check (const char *text)
{
  return check_in (CAROM_NOTATION_C, text) | check_in (CAROM_NOTATION_LOCAL, text);
}

static void
sow (GPtrArray *seeds)
{
  static const char *const numbers[] = {
    "0",
    "-14",
    "+0.1",
    "−.25",
    "1.5e-7",
    "1E+300",
    "9007199254740993",
    "1e-300",
    " 42. ",
    "0.1000000000000000055511151231257827021181583404541015625",
  };

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    carom_fuzz_sow_text (seeds, numbers[i]);
}

const CaromFuzzTarget carom_fuzz_number = { "number", sow, .check_text = check };
