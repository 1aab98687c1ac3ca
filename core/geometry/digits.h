/* A number's decimal digits, for the files that write them. */

#pragma once

#include "core/geometry/number.h"

/* What no decimal gives exactly, such as the degrees in one radian, is kept to this many. They are
 * more than radians are shown in, so a typed number of radians reads back as it was typed. */
#define CAROM_KEPT_DIGITS 12

/* The digits that, times 10^@exponent, make the magnitude of @value, without zeros at their end.
 * NULL if there are none such. @value is not 0. */
char *carom_number_find_digits (mpq_srcptr value, int *exponent);

/* The n for which the magnitude of @value is below 10^n but not below 10^(n − 1). It is not 0. */
int carom_number_count_whole_digits (mpq_srcptr value);

/* To @n_digits significant ones. @value is not 0, and may be @rounded. */
void carom_number_round_to_digits (mpq_ptr rounded, mpq_srcptr value, int n_digits);

/* Appends @digits × 10^@exponent, padded with zeros. */
void carom_append_digits (GString *text, const char *digits, int exponent, const char *mark);
