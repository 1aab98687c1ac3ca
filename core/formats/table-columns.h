/* Where in a sheet of CSV a table's columns are. */

#pragma once

#include "core/bounce/direction-private.h"
#include "core/formats/csv-rows.h"

typedef struct
{
  const CaromCsvRow *header; /* May be NULL. */
  CaromWays ways;
  guint mask_column;
  guint columns[CAROM_N_DIRECTIONS]; /* For each direction's number, less one. */
} CaromTableColumns;

/* By the header, or else by the width of the rows. @ways decides only if those do not. */
gboolean carom_table_columns_find (const GPtrArray *rows, CaromWays ways, CaromTableColumns *layout,
                                   GError **error);

/* Whether @row heads the columns as @layout has them, as names under numbers do. */
gboolean carom_table_columns_is_header (const CaromTableColumns *layout, const CaromCsvRow *row);

/* Whether a cell is meant as a number, be it a good one or not. */
gboolean carom_cell_is_numeric (const char *cell);
