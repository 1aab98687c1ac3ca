/* The one reader of what people type as an answer. docs/answers.md lists the forms.
 *
 * It never guesses. A text is read only if all of it is understood and it gives exactly one answer,
 * so "not 8" and "7 or 8" fail. Text need not be valid UTF-8. On failure the result is left alone,
 * and the error quotes the text. */

#pragma once

#include "core/bounce/direction-private.h"
#include "core/typed/dialect.h"

#include <gmp.h>

/* --- Numbers --- */

typedef enum
{
  CAROM_QUANTITY_NUMBER,   /* It may have a unit, such as pixels, but not that of an angle. */
  CAROM_QUANTITY_ESTIMATE, /* The same, but the result after "=" may be rounded. */
  CAROM_QUANTITY_MASK,     /* Four ones and zeros are binary. */
  CAROM_QUANTITY_DEGREES,  /* An angle. It may be typed in radians, and is given in degrees. */
  CAROM_QUANTITY_RADIANS,  /* The same, but it is taken to be in radians unless it says "°". */
  CAROM_QUANTITY_UNSTATED, /* A number or degrees, where only the question's words say which. */
} CaromQuantity;

/* Such as "−3.5", "1½", "0b1011", "10 pixels", "3π/4" or "y2 = 10 + 4 = 14". */
gboolean carom_typed_read_exact (const char *typed, CaromDialect dialect, CaromQuantity quantity,
                                 mpq_ptr value, GError **error);

/* The same, as the nearest double. */
gboolean carom_typed_read_double (const char *typed, CaromDialect dialect, CaromQuantity quantity,
                                  double *value, GError **error);

/* A plain number in a homework. */
gboolean carom_typed_read_number (const char *typed, double *number);

/* --- Points and lists --- */

/* Cuts such text as "(1, 1) (1, 4)" or "y = 4; x = 3" into the text of each number, x first.
 * @n_wanted only decides whether "4,7" is one or two: the caller checks how many there are. */
GStrv carom_typed_split (const char *typed, CaromDialect dialect, guint n_wanted, GError **error);

/* Two numbers, as the nearest doubles. */
gboolean carom_typed_read_pair (const char *typed, CaromDialect dialect, double pair[2],
                                GError **error);

/* Two whole numbers in a homework. */
gboolean carom_typed_read_pixel (const char *typed, CaromPixel *pixel);

/* --- Directions --- */

/* Such as "4", "Up and right", "↗", "NE" or "4 (right-up)". It may be a diagonal in four ways. */
gboolean carom_typed_read_direction (const char *typed, CaromDialect dialect, CaromWays ways,
                                     CaromDirection *direction, GError **error);

/* Where the ways are not known, a number alone is no direction. */
gboolean carom_typed_read_direction_name (const char *typed, CaromDialect dialect,
                                          CaromDirection *direction);

/* The language in which the O of a compass is not this point too: German for "SW", Spanish for "E".
 */
CaromLanguage carom_typed_find_compass_language (const char *typed);

/* --- Words --- */

typedef struct
{
  const char *answer; /* Untranslated, and listed in words.c. */
  int value;
} CaromChoice;

/* @choices end with a NULL answer. */
gboolean carom_typed_read_choice (const char *typed, const CaromChoice *choices, int *value);

/* Whether it says this one of the answers in words.c, such as "none". */
gboolean carom_typed_says (const char *typed, const char *answer);

/* In a homework: "+1", "−", "left", "on the line", or a whole determinant, which stands for its
 * sign. */
gboolean carom_typed_read_sign (const char *typed, int *sign);

/* Whether it is nothing, or only a dash of any kind. */
gboolean carom_typed_is_blank (const char *typed);

/* Whether they differ only in case, spacing, the kind of dash and a closing full stop. */
gboolean carom_typed_equal (const char *a, const char *b);
