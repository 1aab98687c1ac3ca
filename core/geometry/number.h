/* Exact numbers as people type and read them. A coordinate is the decimal that the user sees. */

#pragma once

#include <glib.h>
#include <gmp.h>

typedef enum
{
  CAROM_NOTATION_C,     /* For files and the command line: a point, in every locale. */
  CAROM_NOTATION_LOCAL, /* For the window: it writes the locale's decimal mark, and reads either. */
} CaromNotation;

/* Reads a decimal with an optional sign and exponent. Errors quote the text. On failure @value is
 * left alone. */
gboolean carom_number_parse (const char *text, CaromNotation notation, mpq_ptr value,
                             GError **error);

/* Whether carom_number_to_decimal() gives a text that carom_number_parse() accepts. */
gboolean carom_number_is_typable (mpq_srcptr value);

/* A whole number or a reduced fraction, such as "-14/3". */
char *carom_number_to_fraction (mpq_srcptr value);

/* Exactly, with an exponent where that is much shorter. A fraction if no decimal is exact. */
char *carom_number_to_decimal (mpq_srcptr value, CaromNotation notation);

/* For a formula, in the local notation with a true minus sign: a short decimal, or else a short
 * fraction, or else six digits after "≈". Only zero reads as 0. */
char *carom_number_to_brief (mpq_srcptr value);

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
