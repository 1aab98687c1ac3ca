/* The fields in which a pupil gives the working for a mark for method. Signals:
 *
 *   edited (guint line, const char *typed)
 *   finished ()   Enter was pressed in the last field
 */

#pragma once

#include "core/homework/method.h"

#include <adwaita.h>

#define CAROM_TYPE_METHOD_FIELDS (carom_method_fields_get_type ())
G_DECLARE_FINAL_TYPE (CaromMethodFields, carom_method_fields, CAROM, METHOD_FIELDS, GtkBox)

/* It hides itself if there are no @lines. */
void carom_method_fields_show (CaromMethodFields *self, const CaromExercise *exercise,
                               char *const *lines);
