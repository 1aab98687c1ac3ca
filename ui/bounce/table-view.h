/* The bounce table, lit by a reading. */

#pragma once

#include "core/bounce/reading.h"

#include <adwaita.h>

#define CAROM_TYPE_TABLE_VIEW (carom_table_view_get_type ())
G_DECLARE_FINAL_TYPE (CaromTableView, carom_table_view, CAROM, TABLE_VIEW, AdwBin)

/* @reading may be NULL. */
void carom_table_view_show (CaromTableView *self, const CaromTable *table,
                            const CaromReading *reading);
