#include "core/base/limits.h"
#include "core/geometry/digits.h"
#include "core/geometry/scratch.h"

#include <float.h>

#define MOST_PADDING_ZEROS 8

char *
carom_number_to_fraction (mpq_srcptr value)
{
  /* With room for the sign, the slash and the end. */
  char *text = g_malloc (mpz_sizeinbase (mpq_numref (value), 10) +
                         mpz_sizeinbase (mpq_denref (value), 10) + 3);

  return mpq_get_str (text, 10, value);
}

char *
carom_number_find_digits (mpq_srcptr value, int *exponent)
{
  /* No denominator has more twos or fives in it than it has bits. */
  const int n_places = (int) mpz_sizeinbase (mpq_denref (value), 2);
  g_auto (CaromRational) scaled;

  mpq_init (scaled);
  mpq_abs (scaled, value);
  carom_number_scale (scaled, 10, n_places);
  if (mpz_cmp_ui (mpq_denref (scaled), 1) != 0)
    return NULL;

  char *digits = carom_number_to_fraction (scaled);
  *exponent = -n_places;
  for (char *last = digits + strlen (digits) - 1; *last == '0'; last--)
    {
      *last = '\0';
      (*exponent)++;
    }
  return digits;
}

/* The exponent to print, which may be 0. Whatever could be typed must come out within the limits.
 */
static int
choose_exponent (int n_digits, int exponent)
{
  const int n_zeros = MAX (MAX (exponent, -exponent - n_digits), 0);

  if (n_zeros <= MOST_PADDING_ZEROS && n_digits + n_zeros <= CAROM_MAX_DIGITS)
    return 0;
  return CLAMP (exponent + n_digits - 1, -CAROM_MAX_EXPONENT, CAROM_MAX_EXPONENT);
}

void
carom_append_digits (GString *text, const char *digits, int exponent, const char *mark)
{
  const int n_whole = (int) strlen (digits) + exponent;

  for (int i = n_whole; i < 1; i++)
    g_string_append_c (text, '0');
  g_string_append (text, digits);
  for (int i = 0; i < exponent; i++)
    g_string_append_c (text, '0');
  if (exponent < 0)
    g_string_insert (text, (gssize) text->len + exponent, mark);
}

char *
carom_number_to_decimal (mpq_srcptr value, CaromNotation notation)
{
  int exponent = 0;
  g_autofree char *digits =
      mpq_sgn (value) != 0 ? carom_number_find_digits (value, &exponent) : NULL;

  if (digits == NULL)
    return carom_number_to_fraction (value);

  const int printed = choose_exponent ((int) strlen (digits), exponent);
  GString *text = g_string_new (mpq_sgn (value) < 0 ? "-" : "");
  carom_append_digits (text, digits, exponent - printed, carom_notation_get_mark (notation));
  if (printed != 0)
    g_string_append_printf (text, "e%d", printed);
  return g_string_free (text, FALSE);
}

gboolean
carom_number_is_typable (mpq_srcptr value)
{
  g_autofree char *text = carom_number_to_decimal (value, CAROM_NOTATION_C);
  g_auto (CaromRational) read;

  mpq_init (read);
  return carom_number_parse (text, CAROM_NOTATION_C, read, NULL);
}

int
carom_number_count_whole_digits (mpq_srcptr value)
{
  /* GMP may count one digit too many, so this starts safely low. */
  int n = (int) mpz_sizeinbase (mpq_numref (value), 10) -
          (int) mpz_sizeinbase (mpq_denref (value), 10) - 1;
  g_auto (CaromRational) scaled;

  mpq_init (scaled);
  mpq_abs (scaled, value);
  for (carom_number_scale (scaled, 10, -n); mpq_cmp_ui (scaled, 1, 1) >= 0; n++)
    carom_number_scale (scaled, 10, -1);
  return n;
}

void
carom_number_round_to_digits (mpq_ptr rounded, mpq_srcptr value, int n_digits)
{
  const int n_places = n_digits - carom_number_count_whole_digits (value);

  carom_number_round (mpq_numref (rounded), value, 10, n_places);
  mpz_set_ui (mpq_denref (rounded), 1);
  carom_number_scale (rounded, 10, -n_places);
}

char *
carom_double_to_decimal (double value, CaromNotation notation)
{
  g_auto (CaromRational) exact;
  g_auto (CaromRational) rounded;

  mpq_inits (exact, rounded, NULL);
  mpq_set_d (exact, value);
  for (int n_digits = DBL_DIG; carom_number_to_double (rounded) != value; n_digits++)
    carom_number_round_to_digits (rounded, exact, n_digits);
  return carom_number_to_decimal (rounded, notation);
}
