#include "core/geometry/angle-text.h"

#include "core/geometry/digits.h"
#include "core/geometry/scratch.h"

#include <math.h>

#define HALF_TURN 180

/* A multiple of π is shown as a fraction if neither of its numbers is larger. */
#define LARGEST_TERM 999

/* Of the radians in a field. */
#define FIELD_DIGITS 9

static gboolean
show_multiple_of_pi (mpq_srcptr degrees, CaromShown *shown)
{
  g_auto (CaromRational) multiple;

  mpq_init (multiple);
  mpq_set_ui (multiple, 1, HALF_TURN);
  mpq_mul (multiple, multiple, degrees);
  if (mpq_sgn (multiple) == 0 || mpz_cmpabs_ui (mpq_numref (multiple), LARGEST_TERM) > 0 ||
      mpz_cmp_ui (mpq_denref (multiple), LARGEST_TERM) > 0)
    return FALSE;

  const gulong above = mpz_get_ui (mpq_numref (multiple));
  const gulong below = mpz_get_ui (mpq_denref (multiple));
  g_autoptr (GString) text = g_string_new (mpq_sgn (multiple) < 0 ? "−" : "");

  if (above != 1)
    g_string_append_printf (text, "%lu", above);
  g_string_append (text, "π");
  if (below != 1)
    g_string_append_printf (text, "/%lu", below);
  g_strlcpy (shown->text, text->str, sizeof shown->text);
  shown->is_exact = TRUE;
  return TRUE;
}

static CaromShown
show_radians (double degrees)
{
  CaromShown shown = carom_show_double (degrees / HALF_TURN * G_PI);

  g_strlcat (shown.text, "\u00a0rad", sizeof shown.text);
  shown.is_exact = degrees == 0;
  return shown;
}

CaromShown
carom_show_exact_angle (mpq_srcptr degrees, CaromAngleUnit unit)
{
  CaromShown shown = carom_show_number (degrees);

  if (unit == CAROM_DEGREES)
    g_strlcat (shown.text, "°", sizeof shown.text);
  else if (!show_multiple_of_pi (degrees, &shown))
    shown = show_radians (carom_number_to_double (degrees));
  return shown;
}

CaromShown
carom_show_angle (double degrees, gboolean is_exact, CaromAngleUnit unit)
{
  CaromShown shown = carom_show_degrees (degrees);
  g_auto (CaromRational) exact;

  mpq_init (exact);
  shown.is_exact = is_exact;
  if (unit == CAROM_DEGREES)
    return shown;
  if (!is_exact)
    return show_radians (degrees);

  mpq_set_d (exact, degrees);
  return carom_show_exact_angle (exact, unit);
}

char *
carom_angle_format (mpq_srcptr degrees, CaromAngleUnit unit)
{
  CaromShown multiple;
  g_auto (CaromRational) ratio;
  g_auto (CaromRational) radians;

  mpq_inits (ratio, radians, NULL);
  if (unit == CAROM_DEGREES || mpq_sgn (degrees) == 0)
    return carom_number_to_decimal (degrees, CAROM_NOTATION_LOCAL);
  if (show_multiple_of_pi (degrees, &multiple))
    return g_strdup (multiple.text);

  mpq_set_d (ratio, HALF_TURN / G_PI);
  mpq_div (ratio, degrees, ratio);
  carom_number_round_to_digits (radians, ratio, FIELD_DIGITS);
  return carom_number_to_decimal (radians, CAROM_NOTATION_LOCAL);
}
