/* A list model of any length that stores nothing, for rows that are filled in by position. */

#pragma once

#include <gio/gio.h>

#define CAROM_TYPE_ROW_NUMBERS (carom_row_numbers_get_type ())
G_DECLARE_FINAL_TYPE (CaromRowNumbers, carom_row_numbers, CAROM, ROW_NUMBERS, GObject)

/* Rows are added or removed at the end. */
void carom_row_numbers_set_length (CaromRowNumbers *self, guint length);
