/* A sheet of CSV, and where in it a table's columns are. */

#pragma once

#include "core/bounce/table-private.h"
#include "core/formats/csv-rows.h"
#include "core/typed/typed.h"

typedef struct
{
  const GPtrArray *rows; /* Of CaromCsvRow. */
  CaromDialect dialect;  /* The sheet's own, so that it reads the same in every locale. */
} CaromSheet;

typedef struct
{
  const CaromCsvRow *header; /* May be NULL. */
  CaromWays ways;
  guint mask_column;
  guint columns[CAROM_N_DIRECTIONS]; /* For each direction's number, less one. */
} CaromTableColumns;

CaromSheet carom_sheet_make (const GPtrArray *rows);

/* Whether a cell is a direction, or says that there is none. An empty one is not. */
gboolean carom_sheet_is_value (const CaromSheet *sheet, const char *cell);

/* Whether a cell is meant as a number, be it a good one or not. */
gboolean carom_cell_is_numeric (const char *cell);

/* Puts the cell's place before the message, and returns FALSE. */
gboolean carom_cell_blame (GError **error, const CaromCsvRow *row, guint column);

/* By the header, or else by the width of the rows. @ways decides only if those do not. A header
 * that cannot be read is an error. */
gboolean carom_table_columns_find (const CaromSheet *sheet, CaromWays ways,
                                   CaromTableColumns *layout, GError **error);

/* Whether @row is a header, which names each direction once. */
gboolean carom_table_columns_read_header (const CaromSheet *sheet, const CaromCsvRow *row,
                                          CaromTableColumns *layout);

/* Whether the masks run across and the directions down. Such a sheet has its own reader. */
gboolean carom_sheet_is_transposed (const CaromSheet *sheet);
gboolean carom_sheet_read_transposed (const CaromSheet *sheet, CaromTable *table, GError **error);
