/* Exact numbers as people type and read them. A coordinate is the decimal that the user sees. */

#pragma once

#include <glib.h>
#include <gmp.h>

typedef enum
{
  CAROM_NOTATION_C,     /* For files and the command line: a point, in every locale. */
  CAROM_NOTATION_LOCAL, /* For the window: it writes the locale's decimal mark, and reads either. */
} CaromNotation;

/* Reads a decimal with an optional sign and exponent, as files hold it; core/typed reads all else
 * that people type. Errors quote the text. On failure @value is left alone. */
gboolean carom_number_parse (const char *text, CaromNotation notation, mpq_ptr value,
                             GError **error);

/* Its errors: that @text is no number, and that it has too many digits or too large an exponent. */
gboolean carom_number_reject (const char *text, gboolean has_decimal_comma, GError **error);
gboolean carom_number_reject_size (const char *text, gboolean is_too_long, GError **error);

/* Whether carom_number_to_decimal() gives a text that carom_number_parse() accepts. */
gboolean carom_number_is_typable (mpq_srcptr value);

/* A whole number or a reduced fraction, such as "-14/3". */
char *carom_number_to_fraction (mpq_srcptr value);

/* Exactly, with an exponent where that is much shorter. A fraction if no decimal is exact. */
char *carom_number_to_decimal (mpq_srcptr value, CaromNotation notation);

/* The fewest digits, from 15, that read back as the finite @value. Zero has no sign. */
char *carom_double_to_decimal (double value, CaromNotation notation);

/* The nearest whole number to @value × @base^@exponent, and the even one of two. */
void carom_number_round (mpz_ptr whole, mpq_srcptr value, guint base, int exponent);

/* The nearest double, as a C compiler would read it; infinite if it is too large. */
double carom_number_to_double (mpq_srcptr value);

/* Sets @value to @digits × 10^@exponent. @digits is whole. */
void carom_number_set_scaled (mpq_ptr value, double digits, int exponent);

/* Multiplies @value by @base^@exponent. */
void carom_number_scale (mpq_ptr value, guint base, int exponent);

const char *carom_notation_get_mark (CaromNotation notation);

/* --- Numbers to show ---
 *
 * Every number in a sentence, a formula or a picture comes from these. They write the locale's
 * decimal mark, a true minus sign and powers of ten, and nothing at which a line may break. They
 * round to two decimal places, but keep two significant digits, so only zero reads as 0:
 * 233.13, 0.035, −1.4 × 10⁻¹⁷. A number that ends within four places, as 0.0625 does, stays whole.
 */

/* It is returned by value, so carom_show_double (x).text can be an argument of printf. That text
 * lasts only to the end of the statement; to keep it longer, keep the whole struct. */
typedef struct
{
  char text[64];
  gboolean is_exact;
} CaromShown;

CaromShown carom_show_double (double value);

/* Exactly, if a short decimal or a short fraction can do that. */
CaromShown carom_show_number (mpq_srcptr value);

/* Never as a fraction. */
CaromShown carom_show_decimal (mpq_srcptr value);

/* At the usual precision, even if more digits would make it exact. */
CaromShown carom_show_rounded (mpq_srcptr value);

/* With as many more digits as show how far @value is from @other. */
CaromShown carom_show_apart (double value, mpq_srcptr other);

/* With "°". A heading just short of a whole turn never reads as 360°. */
CaromShown carom_show_degrees (double degrees);

/* "=" or "≈", to go before it. */
static inline const char *
carom_shown_get_relation (CaromShown shown)
{
  return shown.is_exact ? "=" : "≈";
}

static inline gboolean
carom_shown_is_fraction (CaromShown shown)
{
  return strchr (shown.text, '/') != NULL;
}

/* An exact decimal of 0 or more, which needs no brackets in a formula. */
gboolean carom_shown_is_plain (CaromShown shown);

/* The same with "≈" before it if it is rounded, for a number that no relation precedes. */
CaromShown carom_shown_mark (CaromShown shown);
