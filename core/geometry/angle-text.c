#include "core/geometry/angle-text.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/geometry/digits.h"
#include "core/geometry/scratch.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define HALF_TURN 180

/* A multiple of π is shown as a fraction if neither of its numbers is larger. */
#define LARGEST_TERM 999

/* Degrees that no decimal gives exactly are kept to more digits than their radians are shown in, so
 * a typed number of radians reads back as it was typed. */
#define KEPT_DIGITS 12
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

/* Of degrees to radians, as nearly as a double has it. */
static void
set_ratio (mpq_ptr ratio)
{
  mpq_set_d (ratio, HALF_TURN / G_PI);
}

static gboolean
read_part (const GMatchInfo *match, const char *name, mpq_ptr value)
{
  g_autofree char *text = g_match_info_fetch_named (match, name);

  mpq_set_ui (value, 1, 1);
  return text == NULL || *text == '\0' ||
         carom_number_parse (text, CAROM_NOTATION_LOCAL, value, NULL);
}

static gboolean
read_multiple_of_pi (const char *text, mpq_ptr degrees)
{
  g_autoptr (GRegex) form = g_regex_new (
      "^(?<sign>[-−+]?) *(?<above>[0-9.,]*) *[*×·]? *(?:pi|π) *(?:[/:÷] *(?<below>[0-9.,]+))?$",
      G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_auto (CaromRational) exact;
  g_auto (CaromRational) below;

  mpq_inits (exact, below, NULL);
  if (!g_regex_match (form, text, 0, &match) || !read_part (match, "above", exact) ||
      !read_part (match, "below", below) || mpq_sgn (below) == 0)
    return FALSE;

  const gboolean is_negative = *text == '-' || g_str_has_prefix (text, "−");

  mpq_div (exact, exact, below);
  mpz_mul_si (mpq_numref (exact), mpq_numref (exact), is_negative ? -HALF_TURN : HALF_TURN);
  mpq_canonicalize (exact);
  if (carom_number_is_typable (exact))
    mpq_set (degrees, exact);
  else
    carom_number_round_to_digits (degrees, exact, KEPT_DIGITS);
  return TRUE;
}

static gboolean
cut_suffix (char *text, const char *suffix)
{
  if (!g_str_has_suffix (text, suffix))
    return FALSE;

  text[strlen (text) - strlen (suffix)] = '\0';
  g_strchomp (text);
  return TRUE;
}

static gboolean
read_decimal (const char *text, CaromAngleUnit unit, mpq_ptr degrees)
{
  g_auto (CaromRational) ratio;

  mpq_init (ratio);
  if (!carom_number_parse (text, CAROM_NOTATION_LOCAL, degrees, NULL))
    return FALSE;
  if (unit == CAROM_DEGREES || mpq_sgn (degrees) == 0)
    return TRUE;

  set_ratio (ratio);
  mpq_mul (ratio, ratio, degrees);
  carom_number_round_to_digits (degrees, ratio, KEPT_DIGITS);
  return TRUE;
}

gboolean
carom_angle_parse (const char *text, CaromAngleUnit unit, mpq_ptr degrees, GError **error)
{
  g_autofree char *number = g_strstrip (g_utf8_make_valid (text, -1));
  const gboolean says_degrees = cut_suffix (number, "°");
  const gboolean says_radians = !says_degrees && cut_suffix (number, "rad");
  g_auto (CaromRational) value;

  mpq_init (value);
  if (says_degrees || says_radians)
    unit = says_degrees ? CAROM_DEGREES : CAROM_RADIANS;
  if ((read_decimal (number, unit, value) ||
       (!says_degrees && read_multiple_of_pi (number, value))) &&
      carom_number_is_typable (value))
    {
      mpq_set (degrees, value);
      return TRUE;
    }

  g_autofree char *excerpt = carom_text_excerpt (text);

  return carom_reject (error, _ ("“%s” is not an angle, such as 90°, 2 rad or pi/2"), excerpt);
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

  set_ratio (ratio);
  mpq_div (ratio, degrees, ratio);
  carom_number_round_to_digits (radians, ratio, FIELD_DIGITS);
  return carom_number_to_decimal (radians, CAROM_NOTATION_LOCAL);
}
