/* Reading answers as people type them: in any case, with any spacing, and with working or a few
 * words around them. Each function fails unless the text gives exactly one answer. */

#pragma once

#include "core/bounce/direction-private.h"

/* Such as "14", "−3,5", "28/2" or "y2 = 10 + 4 = 14". */
gboolean carom_typed_read_number (const char *typed, double *number);

/* The same with a unit after it, such as "270°" or "1.5 pixels". */
gboolean carom_typed_read_measure (const char *typed, double *number);

/* Such as "(3, 4)", "(3|4)", "3 4" or "y=4, x=3". */
gboolean carom_typed_read_pixel (const char *typed, CaromPixel *pixel);

/* Such as "4", "Up and right" or "4 (right-up)". */
gboolean carom_typed_read_direction (const char *typed, CaromDirection *direction);

typedef struct
{
  const char *answer; /* Untranslated, and known to carom_answer_get_words(). */
  int value;
} CaromChoice;

/* @choices end with a NULL answer. */
gboolean carom_typed_read_choice (const char *typed, const CaromChoice *choices, int *value);
