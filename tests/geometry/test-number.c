#include "core/base/error.h"
#include "core/geometry/number.h"
#include "core/geometry/scratch.h"
#include "tests/support/harness.h"

#include <math.h>

typedef struct
{
  const char *name;
  const char *text;
  const char *expected;
} Case;

static const Case spellings[] = {
  { "spaces", " \t12\u00a0", "12" },
  { "plus", "+1.50", "3/2" },
  { "true-minus", "−2.5e−1", "-1/4" },
  { "no-whole-part", "-.5", "-1/2" },
  { "no-fraction", "5.", "5" },
  { "capital-exponent", "1E3", "1000" },
  { "padded-exponent", "1e+000000000000000000002", "100" },
  { "not-octal", "010", "10" },
  { "minus-zero", "-0.0", "0" },
};

static const Case refusals[] = {
  { "empty", "", "“” is not a number" },
  { "point", ".", "“.” is not a number" },
  { "two-points", "1.2.3", "“1.2.3” is not a number" },
  { "two-signs", "+-1", "“+-1” is not a number" },
  { "two-numbers", "1 2", "“1 2” is not a number" },
  { "bare-exponent", "1e", "“1e” is not a number" },
  { "hexadecimal", "0x10", "“0x10” is not a number" },
  { "infinity", "inf", "“inf” is not a number" },
  { "broken-text", "1\xe2", "is not a number" },
  { "comma", "1,5", "a point for decimals" },
  { "large-exponent", "1e301", "“1e301” has an exponent past the limit of 300" },
  { "small-exponent", "0e-301", "limit of 300" },
  { "exponent-that-would-wrap", "1e4294967297", "limit of 300" },
};

/* From a fraction. */
static const Case decimals[] = {
  { "zero", "0", "0" },
  { "million", "1000000", "1000000" },
  { "small", "-1/1024", "-0.0009765625" },
  { "huge", "1500000000000000", "1.5e15" },
  { "tiny", "1/1000000000000", "1e-12" },
  { "endless", "-14/3", "-14/3" },
};

static const Case briefs[] = {
  { "decimal", "-9/2", "−4.5" },
  { "fraction", "-14/3", "−14/3" },
  { "shorter-as-a-fraction", "1/4096", "0.000244140625" },
  { "rounded", "-20000000000/30000000001", "≈−0.67" },
  { "rounded-up-to-one", "999999999999998/999999999999999", "≈1" },
  { "not-zero", "1/3000000000000000000000", "≈3.3\u00a0×\u00a010⁻²²" },
  { "long-binary-fraction", "912389/4096", "≈222.75" },
  { "exact-power", "-1500000000000000", "−1.5\u00a0×\u00a010¹⁵" },
};

static const Case shown_doubles[] = {
  { "minus-zero", "-0", "0" },
  { "sixteenth", "-12.0625", "−12.0625" },
  { "two-places", "233.130102", "≈233.13" },
  { "two-digits", "0.034899", "≈0.035" },
  { "carried", "99.999", "≈100" },
  { "large", "470000", "470000" },
  { "tiny", "-1.3877787807814457e-17", "≈−1.4\u00a0×\u00a010⁻¹⁷" },
  { "huge", "1.26e300", "≈1.3\u00a0×\u00a010³⁰⁰" },
  { "infinite", "-inf", "≈−∞" },
};

static void
parse (const char *text, mpq_ptr value)
{
  g_autoptr (GError) error = NULL;

  carom_number_parse (text, CAROM_NOTATION_C, value, &error);
  g_assert_no_error (error);
}

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_spelling (gconstpointer data)
{
  const Case *test = data;
  g_auto (CaromRational) value;

  mpq_init (value);
  parse (test->text, value);
  assert_text (carom_number_to_fraction (value), test->expected);
}

static void
test_refusal (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (GError) error = NULL;
  g_auto (CaromRational) value;

  mpq_init (value);
  mpq_set_ui (value, 7, 1);
  g_assert_false (carom_number_parse (test->text, CAROM_NOTATION_C, value, &error));
  carom_assert_contains (error->message, test->expected);
  assert_text (carom_number_to_fraction (value), "7");
}

static void
test_decimal (gconstpointer data)
{
  const Case *test = data;
  g_auto (CaromRational) value;

  mpq_init (value);
  mpq_set_str (value, test->text, 10);
  assert_text (carom_number_to_decimal (value, CAROM_NOTATION_C), test->expected);
  g_assert_cmpint (carom_number_is_typable (value), ==, strchr (test->expected, '/') == NULL);
}

static void
test_brief (gconstpointer data)
{
  const Case *test = data;
  g_auto (CaromRational) value;

  mpq_init (value);
  mpq_set_str (value, test->text, 10);

  const CaromShown shown = carom_shown_mark (carom_show_number (value));
  g_assert_cmpstr (shown.text, ==, carom_test_localize (test->expected));
}

static void
test_shown_double (gconstpointer data)
{
  const Case *test = data;
  const CaromShown shown = carom_shown_mark (carom_show_double (g_ascii_strtod (test->text, NULL)));

  g_assert_cmpstr (shown.text, ==, carom_test_localize (test->expected));
}

static void
test_shown_apart (void)
{
  g_auto (CaromRational) one;

  mpq_init (one);
  mpq_set_ui (one, 1, 1);

  const CaromShown shown[] = { carom_show_apart (nextafter (1, 0), one),
                               carom_show_apart (4095.0 / 4096, one), carom_show_apart (1, one),
                               carom_show_degrees (359.9996), carom_show_degrees (-126.8699) };
  const char *const expected[] = { "0.99999999999999989", "0.99976", "1", "359.9996°", "−126.87°" };

  for (guint i = 0; i < G_N_ELEMENTS (shown); i++)
    g_assert_cmpstr (shown[i].text, ==, carom_test_localize (expected[i]));
}

static void
test_digit_limit (void)
{
  g_autofree char *nines = g_strnfill (101, '9');
  g_autoptr (GError) error = NULL;
  g_auto (CaromRational) value;

  mpq_init (value);
  g_assert_false (carom_number_parse (nines, CAROM_NOTATION_C, value, &error));
  g_assert_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT);
  carom_assert_contains (error->message, "limit of 100 digits");

  parse (nines + 1, value);
  assert_text (carom_number_to_fraction (value), nines + 1);
  carom_number_set_scaled (value, 1, 399);
  g_assert_true (carom_number_is_typable (value));
  carom_number_set_scaled (value, 1, 400);
  g_assert_false (carom_number_is_typable (value));
}

/* Often at the limits, and often with long runs of zeros. */
static char *
make_number (GRand *rand)
{
  const int n_digits = g_rand_boolean (rand) ? 100 : g_rand_int_range (rand, 1, 25);
  const int exponents[] = { 0, -300, 300, g_rand_int_range (rand, -300, 301) };
  const double density = g_rand_boolean (rand) ? 1 : 0.05;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < n_digits; i++)
    g_string_append_printf (text, "%d",
                            g_rand_double (rand) < density ? g_rand_int_range (rand, 0, 10) : 0);
  g_string_insert_c (text, g_rand_int_range (rand, 0, n_digits + 1), '.');
  g_string_prepend (text, g_rand_boolean (rand) ? "-" : "");
  g_string_append_printf (text, "e%d", exponents[g_rand_int_range (rand, 0, 4)]);
  return g_string_free (text, FALSE);
}

static void
test_random_numbers_round_trip_and_round_as_c_does (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_auto (CaromRational) value;
  g_auto (CaromRational) again;

  mpq_inits (value, again, NULL);
  for (int i = 0; i < 20000; i++)
    {
      g_autofree char *text = make_number (rand);
      parse (text, value);
      g_assert_cmpfloat (carom_number_to_double (value), ==, g_ascii_strtod (text, NULL));

      g_autofree char *written = carom_number_to_decimal (value, CAROM_NOTATION_C);
      parse (written, again);
      g_assert_true (mpq_equal (value, again));
    }
}

static void
test_ties_and_extremes (void)
{
  static const char *const texts[] = {
    "9007199254740993",
    "9007199254740995",
    "9007199254740993.0000000000000000001",
    "179769313.48623158e300",
    "179769313.48623159e300",
    "0.000000022250738585072011e-300",
    "0.0000000000000000000000024703282292062327e-300",
    "0.0000000000000000000000024703282292062328e-300",
  };
  g_auto (CaromRational) value;

  mpq_init (value);
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      parse (texts[i], value);
      g_assert_cmpfloat (carom_number_to_double (value), ==, g_ascii_strtod (texts[i], NULL));
    }
}

static void
test_doubles_read_back (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  assert_text (carom_double_to_decimal (0.1, CAROM_NOTATION_C), "0.1");
  assert_text (carom_double_to_decimal (0.1 + 0.2, CAROM_NOTATION_C), "0.30000000000000004");
  assert_text (carom_double_to_decimal (-0.0, CAROM_NOTATION_C), "0");
  for (int i = 0; i < 2000; i++)
    {
      const double fraction = g_rand_double_range (rand, -1, 1);
      const double value = ldexp (fraction, g_rand_int_range (rand, -1074, 1024));
      g_autofree char *text = carom_double_to_decimal (value, CAROM_NOTATION_C);

      g_assert_cmpfloat (g_ascii_strtod (text, NULL), ==, value);
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/number/spelling", spellings, test_spelling);
  carom_test_add_cases ("/number/refusal", refusals, test_refusal);
  carom_test_add_cases ("/number/decimal", decimals, test_decimal);
  carom_test_add_cases ("/number/brief", briefs, test_brief);
  carom_test_add_cases ("/number/shown-double", shown_doubles, test_shown_double);
  g_test_add_func ("/number/shown-apart", test_shown_apart);
  g_test_add_func ("/number/digit-limit", test_digit_limit);
  g_test_add_func ("/number/random", test_random_numbers_round_trip_and_round_as_c_does);
  g_test_add_func ("/number/ties-and-extremes", test_ties_and_extremes);
  g_test_add_func ("/number/doubles-read-back", test_doubles_read_back);
  return g_test_run ();
}
