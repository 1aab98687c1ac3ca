#include "core/geometry/digits.h"
#include "core/geometry/notation.h"
#include "core/geometry/scratch.h"

#include <math.h>

#define ROUNDED_PLACES 2
#define FEWEST_DIGITS 2
#define UNROUNDED_PLACES 4

/* The double nearest to a decimal may agree with it in a few more digits than the usual 17. */
#define MOST_DIGITS 22

/* An exact number may be this long: in digits as a decimal, in characters as a fraction. */
#define LONGEST_DECIMAL 11
#define LONGEST_FRACTION 12

/* Outside these powers of ten, the zeros would be hard to count. */
#define LOWEST_PLAIN_POWER (-5)
#define HIGHEST_PLAIN_POWER 8

static gboolean
is_plain (int power)
{
  return power >= LOWEST_PLAIN_POWER && power <= HIGHEST_PLAIN_POWER;
}

static void
append_power (GString *text, int power)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  g_autofree char *digits = g_strdup_printf ("%d", power);

  g_string_append_printf (text, "\u00a0%s\u00a010", carom_get_times_sign ());
  for (const char *c = digits; *c != '\0'; c++)
    g_string_append (text, *c == '-' ? "⁻" : raised[*c - '0']);
}

static CaromShown
join (const char *start, const char *end, gboolean is_exact)
{
  CaromShown shown = { .is_exact = is_exact };

  g_snprintf (shown.text, sizeof shown.text, "%s%s", start, end);
  return shown;
}

static const char *
get_sign (mpq_srcptr value)
{
  return mpq_sgn (value) < 0 ? "−" : "";
}

/* @value is not 0. */
static CaromShown
show_digits (mpq_srcptr value, int n_digits)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (CaromRational) rounded;
  int exponent = 0;

  mpq_init (rounded);
  carom_number_round_to_digits (rounded, value, n_digits);

  g_autofree char *digits = carom_number_find_digits (rounded, &exponent);
  const int power = (int) strlen (digits) + exponent - 1;
  const gboolean has_power = !is_plain (power) && (power < 0 || exponent > 0);

  carom_append_digits (text, digits, has_power ? exponent - power : exponent,
                       carom_notation_get_mark (CAROM_NOTATION_LOCAL));
  if (has_power)
    append_power (text, power);
  return join (get_sign (value), text->str, mpq_equal (rounded, value) != 0);
}

/* How many significant digits the usual precision gives @value, which is not 0. */
static int
count_usual_digits (mpq_srcptr value)
{
  const int n_whole = carom_number_count_whole_digits (value);

  if (!is_plain (n_whole - 1))
    return FEWEST_DIGITS;
  if (n_whole + UNROUNDED_PLACES > 0 && show_digits (value, n_whole + UNROUNDED_PLACES).is_exact)
    return n_whole + UNROUNDED_PLACES;
  return MAX (n_whole + ROUNDED_PLACES, FEWEST_DIGITS);
}

CaromShown
carom_show_rounded (mpq_srcptr value)
{
  return mpq_sgn (value) == 0 ? join ("0", "", TRUE)
                              : show_digits (value, count_usual_digits (value));
}

CaromShown
carom_show_decimal (mpq_srcptr value)
{
  if (mpq_sgn (value) != 0)
    {
      const CaromShown whole = show_digits (value, LONGEST_DECIMAL);

      if (whole.is_exact)
        return whole;
    }
  return carom_show_rounded (value);
}

CaromShown
carom_show_number (mpq_srcptr value)
{
  int exponent = 0;
  g_autofree char *digits =
      mpq_sgn (value) != 0 ? carom_number_find_digits (value, &exponent) : NULL;
  g_autofree char *fraction = carom_number_to_fraction (value);
  const char *size = fraction + (mpq_sgn (value) < 0);

  /* A fraction says more than its rounded decimal only if that decimal never ends. */
  if (digits != NULL || strlen (size) > LONGEST_FRACTION)
    return carom_show_decimal (value);

  return join (get_sign (value), size, TRUE);
}

CaromShown
carom_show_double (double value)
{
  g_auto (CaromRational) exact;

  mpq_init (exact);
  if (!isfinite (value))
    return join (value < 0 ? "−" : "", isnan (value) ? "?" : "∞", FALSE);

  mpq_set_d (exact, value);
  return carom_show_rounded (exact);
}

CaromShown
carom_show_apart (double value, mpq_srcptr other)
{
  g_auto (CaromRational) exact;
  g_auto (CaromRational) gap;

  mpq_inits (exact, gap, NULL);
  if (!isfinite (value) || value == 0)
    return carom_show_double (value);

  mpq_set_d (exact, value);
  mpq_sub (gap, exact, other);
  if (mpq_sgn (gap) == 0)
    return carom_show_decimal (exact);

  const int n_digits = carom_number_count_whole_digits (exact) -
                       carom_number_count_whole_digits (gap) + FEWEST_DIGITS;
  const int n_usual = count_usual_digits (exact);

  return show_digits (exact, CLAMP (n_digits, n_usual, MOST_DIGITS));
}

CaromShown
carom_show_degrees (double degrees)
{
  g_auto (CaromRational) turn;

  mpq_init (turn);
  mpq_set_ui (turn, 360, 1);

  const CaromShown shown =
      degrees > 359.99 ? carom_show_apart (degrees, turn) : carom_show_double (degrees);

  return join (shown.text, "°", shown.is_exact);
}

gboolean
carom_shown_is_plain (CaromShown shown)
{
  return shown.is_exact && g_ascii_isdigit (*shown.text) && !carom_shown_is_fraction (shown) &&
         strstr (shown.text, "\u00a0") == NULL;
}

CaromShown
carom_shown_mark (CaromShown shown)
{
  return join (shown.is_exact ? "" : "≈", shown.text, shown.is_exact);
}
