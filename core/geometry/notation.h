/* The signs and the form of a point that the schools of the user's language write. */

#pragma once

#include <glib.h>

const char *carom_get_times_sign (void);
const char *carom_get_division_sign (void);

/* Replaces each × and ÷ with those. */
void carom_localize_operators (GString *text);

/* Such as "(2, 6)". */
char *carom_format_point (const char *x, const char *y);

/* With no-break spaces within "P (2, 6)", "(Px − Ox)" and "x = 14", for text that will be wrapped.
 */
char *carom_join_terms (const char *text);
