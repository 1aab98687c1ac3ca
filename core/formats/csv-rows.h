/* CSV as rows of cells, with the line that each row starts on. */

#pragma once

#include <glib.h>

typedef struct
{
  guint line;
  GPtrArray *cells; /* Without the spaces around them, and a whole number in plain digits. */
} CaromCsvRow;

/* The CaromCsvRow values that are not empty. If @error is set, they are those before the fault. */
GPtrArray *carom_csv_read (const char *text, char separator, GError **error);

/* Empty past the end of the row. */
const char *carom_csv_row_get (const CaromCsvRow *row, guint column);
