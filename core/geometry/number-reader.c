#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/geometry/number.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

#define DIGITS "0123456789"

/* The parts of a number as it was typed. */
typedef struct
{
  int sign;
  const char *whole, *fraction;
  gsize n_whole, n_fraction; /* Zeros before the whole part do not count. */
  int exponent;              /* Any that is past the limit may read as just past it. */
} Spelling;

const char *
carom_notation_get_mark (CaromNotation notation)
{
  return notation == CAROM_NOTATION_LOCAL ? localeconv ()->decimal_point : ".";
}

static gboolean
take (const char **at, const char *expected)
{
  if (strncmp (*at, expected, strlen (expected)) != 0)
    return FALSE;

  *at += strlen (expected);
  return TRUE;
}

static void
skip_spaces (const char **at)
{
  while (g_unichar_isspace (g_utf8_get_char (*at)))
    *at = g_utf8_next_char (*at);
}

static int
take_sign (const char **at)
{
  if (take (at, "-") || take (at, "−"))
    return -1;

  take (at, "+");
  return 1;
}

static gboolean
take_digits (const char **at, CaromNotation notation, Spelling *spelling)
{
  const gsize n_zeros = strspn (*at, "0");

  spelling->whole = *at + n_zeros;
  spelling->n_whole = strspn (spelling->whole, DIGITS);
  *at = spelling->whole + spelling->n_whole;
  if (!take (at, "."))
    take (at, carom_notation_get_mark (notation));

  spelling->fraction = *at;
  spelling->n_fraction = strspn (spelling->fraction, DIGITS);
  *at += spelling->n_fraction;
  return n_zeros + spelling->n_whole + spelling->n_fraction > 0;
}

static gboolean
take_exponent (const char **at, int *exponent)
{
  if (!take (at, "e") && !take (at, "E"))
    return TRUE;

  const int sign = take_sign (at);
  const char *start = *at;
  int size = 0;
  for (; g_ascii_isdigit (**at); (*at)++)
    size = MIN (10 * size + (**at - '0'), CAROM_MAX_EXPONENT + 1);
  *exponent = sign * size;
  return *at > start;
}

static gboolean
spell_out (const char *text, CaromNotation notation, Spelling *spelling)
{
  const char *at = text;

  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;

  skip_spaces (&at);
  spelling->sign = take_sign (&at);
  if (!take_digits (&at, notation, spelling) || !take_exponent (&at, &spelling->exponent))
    return FALSE;

  skip_spaces (&at);
  return *at == '\0';
}

gboolean
carom_number_reject (const char *text, gboolean has_decimal_comma, GError **error)
{
  g_autofree char *excerpt = carom_text_excerpt (text);

  if (strchr (text, ',') != NULL && !has_decimal_comma)
    return carom_reject (error, _ ("“%s” is not a number; use no commas, and a point for decimals"),
                         excerpt);
  return carom_reject (error, _ ("“%s” is not a number"), excerpt);
}

gboolean
carom_number_reject_size (const char *text, gboolean is_too_long, GError **error)
{
  g_autofree char *excerpt = carom_text_excerpt (text);

  if (is_too_long)
    g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT, _ ("“%s” is over the limit of %d digits"),
                 excerpt, CAROM_MAX_DIGITS);
  else
    g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT,
                 _ ("“%s” has an exponent past the limit of %d"), excerpt, CAROM_MAX_EXPONENT);
  return FALSE;
}

gboolean
carom_number_parse (const char *text, CaromNotation notation, mpq_ptr value, GError **error)
{
  Spelling spelling = { 0 };

  if (!spell_out (text, notation, &spelling))
    return carom_number_reject (text, g_str_equal (carom_notation_get_mark (notation), ","), error);

  const gboolean is_too_long = spelling.n_whole + spelling.n_fraction > CAROM_MAX_DIGITS;
  if (is_too_long || ABS (spelling.exponent) > CAROM_MAX_EXPONENT)
    return carom_number_reject_size (text, is_too_long, error);

  g_autofree char *digits =
      g_strdup_printf ("%s0%.*s%.*s", spelling.sign < 0 ? "-" : "", (int) spelling.n_whole,
                       spelling.whole, (int) spelling.n_fraction, spelling.fraction);
  mpq_set_str (value, digits, 10);
  carom_number_scale (value, 10, spelling.exponent - (int) spelling.n_fraction);
  return TRUE;
}
