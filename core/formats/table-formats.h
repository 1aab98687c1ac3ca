/* What the table's formats share. Readers take tidy text, and may spoil @table when they fail. */

#pragma once

#include "core/formats/table-file.h"
#include "core/typed/dialect.h"

/* A direction that a table of @ways has, in any form that may be typed. */
gboolean carom_table_direction_parse (const char *text, CaromDialect dialect, CaromWays ways,
                                      CaromDirection *direction, GError **error);

/* The same, or 0, a dash or nothing for no rule. */
gboolean carom_table_cell_parse (const char *text, CaromDialect dialect, CaromWays ways,
                                 CaromDirection *direction, GError **error);

/* Appends a row's numbers, with @separator between them. */
void carom_table_append_row (const CaromTable *table, guint mask, const char *separator,
                             GString *text);

gboolean carom_table_read_csv (const char *text, CaromWays ways, CaromTable *table, GError **error);
void carom_table_write_csv (const CaromTable *table, GString *text);

gboolean carom_text_is_basic (const char *text);
gboolean carom_table_read_basic (const char *text, CaromWays ways, CaromTable *table,
                                 GError **error);
void carom_table_write_basic (const CaromTable *table, GString *text);
gboolean carom_table_fits_basic (const CaromTable *table);

void carom_table_write_c (const CaromTable *table, GString *text);
