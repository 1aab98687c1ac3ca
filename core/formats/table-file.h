/* Bounce tables as text. docs/tables-and-mazes.md describes the formats. */

#pragma once

#include "core/bounce/table-private.h"

#include <gio/gio.h>

typedef enum
{
  CAROM_TABLE_CSV,
  CAROM_TABLE_BASIC,
  CAROM_TABLE_C, /* Only written. */
} CaromTableFormat;

/* Reads CSV or BASIC, with any line ends. The text decides the ways where it shows them, and
 * otherwise they are @ways. On failure @table is left alone. */
gboolean carom_table_parse (const char *text, CaromWays ways, CaromTable *table, GError **error);

/* Errors name the file. */
gboolean carom_table_load (GFile *file, CaromWays ways, CaromTable *table, GError **error);

char *carom_table_format (const CaromTable *table, CaromTableFormat format);

/* A sentence for the user if @format cannot hold all of the table, or NULL. */
const char *carom_table_get_format_warning (const CaromTable *table, CaromTableFormat format);

/* Reads "csv", "basic" or "c", in any letter case. */
gboolean carom_table_format_from_name (const char *name, CaromTableFormat *format);
