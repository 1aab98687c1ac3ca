/* A table as CSV. Titles and notes are passed over, but never a row that may hold a rule. */

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/table-columns.h"
#include "core/formats/table-formats.h"

#include <glib/gi18n-lib.h>

#define SEPARATORS ",;\t"

/* A title may have a number or two, as in "Class,7". */
#define MAX_VALUES_IN_TITLE 2

typedef struct
{
  CaromTableColumns layout;
  CaromTable *table;
  gboolean is_past_titles;
  guint lines[CAROM_N_MASKS]; /* Where each mask's row was, or 0. */
} Reader;

static gboolean
is_value (const char *cell)
{
  CaromDirection direction;

  return *cell != '\0' && carom_table_cell_parse (cell, CAROM_EIGHT_WAYS, &direction, NULL);
}

static guint
count_values_with (const char *text, char separator)
{
  g_autoptr (GPtrArray) rows = carom_csv_read (text, separator, NULL);
  guint count = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const CaromCsvRow *row = g_ptr_array_index (rows, i);

      for (guint column = 0; column < row->cells->len && row->cells->len > 1; column++)
        count += is_value (carom_csv_row_get (row, column));
    }
  return count;
}

/* By what it yields rather than by how often it occurs, since a title may be full of commas. */
static char
choose_separator (const char *text)
{
  char best = SEPARATORS[0];
  guint most = 0;

  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    {
      const guint count =
          strchr (text, *separator) != NULL ? count_values_with (text, *separator) : 0;

      if (count > most)
        {
          most = count;
          best = *separator;
        }
    }
  return best;
}

static gboolean
blame_cell (GError **error, const CaromCsvRow *row, guint column)
{
  g_prefix_error (error, _ ("Line %u, column %u: "), row->line, column + 1);
  return FALSE;
}

static gboolean
holds_rules (const Reader *reader, const CaromCsvRow *row)
{
  guint n_values = 0;

  for (guint i = 0; i < reader->layout.ways; i++)
    n_values += is_value (carom_csv_row_get (row, reader->layout.columns[i]));

  if (carom_cell_is_numeric (carom_csv_row_get (row, reader->layout.mask_column)))
    return reader->is_past_titles || n_values > 0;
  return n_values > (reader->is_past_titles ? 0 : MAX_VALUES_IN_TITLE);
}

static gboolean
read_mask (Reader *reader, const CaromCsvRow *row, int *mask, GError **error)
{
  const char *cell = carom_csv_row_get (row, reader->layout.mask_column);

  /* Binary 0011 would pass for eleven. */
  if (strspn (cell, "01") >= 4 || !carom_text_to_int (cell, 0, CAROM_N_MASKS - 1, mask, NULL))
    {
      g_autofree char *excerpt = carom_text_excerpt (cell);
      return carom_reject (error, _ ("“%s” is not a mask; use a decimal number from 0 to 15"),
                           excerpt);
    }
  if (reader->lines[*mask] != 0)
    return carom_reject (error, _ ("Mask %d has a row already, on line %u"), *mask,
                         reader->lines[*mask]);

  reader->lines[*mask] = row->line;
  return TRUE;
}

/* A value past the last heading means that the row has slipped to the right. */
static gboolean
check_overflow (const CaromTableColumns *layout, const CaromCsvRow *row, GError **error)
{
  guint last = layout->mask_column;

  for (guint i = 0; i < layout->ways; i++)
    last = MAX (last, layout->columns[i]);

  for (guint column = last + 1; column < row->cells->len; column++)
    if (is_value (carom_csv_row_get (row, column)) &&
        (layout->header == NULL || *carom_csv_row_get (layout->header, column) == '\0'))
      {
        carom_reject (error, _ ("The row has more than %d directions"), (int) layout->ways);
        return blame_cell (error, row, column);
      }
  return TRUE;
}

static gboolean
read_row (Reader *reader, const CaromCsvRow *row, GError **error)
{
  const CaromTableColumns *layout = &reader->layout;
  int mask = 0;

  if (!read_mask (reader, row, &mask, error))
    return blame_cell (error, row, layout->mask_column);

  for (int i = 0; i < (int) layout->ways; i++)
    {
      CaromDirection to;

      if (!carom_table_cell_parse (carom_csv_row_get (row, layout->columns[i]), layout->ways, &to,
                                   error))
        return blame_cell (error, row, layout->columns[i]);
      carom_table_set (reader->table, mask, carom_direction_from_number (i + 1, layout->ways), to);
    }
  return check_overflow (layout, row, error);
}

/* Rows above the header count too: sorting a sheet can send its header to the bottom. */
static gboolean
read_rows (Reader *reader, const GPtrArray *rows, GError **error)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const CaromCsvRow *row = g_ptr_array_index (rows, i);
      const gboolean is_header = carom_table_columns_is_header (&reader->layout, row);

      if (!is_header && !holds_rules (reader, row))
        continue;
      if (!is_header && !read_row (reader, row, error))
        return FALSE;
      reader->is_past_titles = TRUE;
    }
  return TRUE;
}

gboolean
carom_table_read_csv (const char *text, CaromWays ways, CaromTable *table, GError **error)
{
  GError *cause = NULL;
  g_autoptr (GPtrArray) rows = carom_csv_read (text, choose_separator (text), &cause);
  Reader reader = { .table = table };

  if (cause != NULL)
    {
      g_propagate_error (error, cause);
      return FALSE;
    }
  if (!carom_table_columns_find (rows, ways, &reader.layout, error))
    return FALSE;

  *table = (CaromTable){ .ways = reader.layout.ways };
  if (!read_rows (&reader, rows, error))
    return FALSE;
  if (reader.is_past_titles)
    return TRUE;

  /* If every row passed for a title, one of them is a rule gone wrong. */
  reader.is_past_titles = TRUE;
  return read_rows (&reader, rows, error);
}

void
carom_table_write_csv (const CaromTable *table, GString *text)
{
  g_string_append (text, "mask");
  for (int number = 1; number <= (int) table->ways; number++)
    g_string_append_printf (text, ",%d", number);
  g_string_append_c (text, '\n');

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    {
      g_string_append_printf (text, "%u,", mask);
      carom_table_append_row (table, mask, ",", text);
      g_string_append_c (text, '\n');
    }
}
