/* Ready-made breakpoints, such as "a table cell", as conditions and back again. */

#pragma once

#include "core/sim/vocabulary.h"

/* The condition for @pattern, with a value for each of its fields. */
char *carom_pattern_to_condition (const CaromPattern *pattern, const CaromVocabulary *vocabulary,
                                  const int *values);

/* A title for a condition in the user's language, such as "Mask: 9". NULL if no pattern makes it.
 */
char *carom_pattern_describe (const char *condition, const CaromVocabulary *vocabulary);

/* One value of a field, as a list of choices or an inspector shows it. */
char *carom_field_describe_value (const CaromField *field, int value);
