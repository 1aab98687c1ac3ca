/* A table as CSV. Titles and notes are passed over, but never a row that may hold a rule. */

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/table-formats.h"
#include "core/formats/table-sheet.h"

#include <glib/gi18n-lib.h>

#define SEPARATORS ",;\t"

/* A title may have a number or two, as in "Class,7". */
#define MAX_VALUES_IN_TITLE 2

typedef struct
{
  CaromSheet sheet;
  CaromTableColumns layout;
  CaromTable *table;
  gboolean is_past_titles;
  guint lines[CAROM_N_MASKS]; /* Where each mask's row was, or 0. */
} Reader;

static guint
count_values_with (const char *text, char separator)
{
  g_autoptr (GPtrArray) rows = carom_csv_read (text, separator, NULL);
  const CaromSheet sheet = carom_sheet_make (rows);
  guint count = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const CaromCsvRow *row = g_ptr_array_index (rows, i);

      for (guint column = 0; column < row->cells->len && row->cells->len > 1; column++)
        count += carom_sheet_is_value (&sheet, carom_csv_row_get (row, column));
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
holds_rules (const Reader *reader, const CaromCsvRow *row)
{
  guint n_values = 0;

  for (guint i = 0; i < reader->layout.ways; i++)
    n_values +=
        carom_sheet_is_value (&reader->sheet, carom_csv_row_get (row, reader->layout.columns[i]));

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

/* A value under no heading means that the row has slipped, or that a heading is missing. */
static gboolean
check_strays (const Reader *reader, const CaromCsvRow *row, GError **error)
{
  const CaromTableColumns *layout = &reader->layout;
  guint first = G_MAXUINT;
  guint last = layout->mask_column;

  for (guint i = 0; i < layout->ways; i++)
    {
      first = MIN (first, layout->columns[i]);
      last = MAX (last, layout->columns[i]);
    }

  for (guint column = first; column < row->cells->len; column++)
    if ((layout->header != NULL ? *carom_csv_row_get (layout->header, column) == '\0'
                                : column > last) &&
        carom_sheet_is_value (&reader->sheet, carom_csv_row_get (row, column)))
      {
        if (column > last)
          carom_reject (error, _ ("The row has more than %d directions"), (int) layout->ways);
        else
          carom_reject (error, _ ("This column has no heading"));
        return carom_cell_blame (error, row, column);
      }
  return TRUE;
}

static gboolean
read_row (Reader *reader, const CaromCsvRow *row, GError **error)
{
  const CaromTableColumns *layout = &reader->layout;
  int mask = 0;

  if (!read_mask (reader, row, &mask, error))
    return carom_cell_blame (error, row, layout->mask_column);

  for (int i = 0; i < (int) layout->ways; i++)
    {
      CaromDirection to;

      if (!carom_table_cell_parse (carom_csv_row_get (row, layout->columns[i]),
                                   reader->sheet.dialect, layout->ways, &to, error))
        return carom_cell_blame (error, row, layout->columns[i]);
      carom_table_set (reader->table, mask, carom_direction_from_number (i + 1, layout->ways), to);
    }
  return check_strays (reader, row, error);
}

/* Rows above the header count too: sorting a sheet can send its header to the bottom. */
static gboolean
read_rows (Reader *reader, GError **error)
{
  const GPtrArray *rows = reader->sheet.rows;

  for (guint i = 0; i < rows->len; i++)
    {
      const CaromCsvRow *row = g_ptr_array_index (rows, i);
      CaromTableColumns other;
      const gboolean is_header =
          !carom_cell_is_numeric (carom_csv_row_get (row, reader->layout.mask_column)) &&
          carom_table_columns_read_header (&reader->sheet, row, &other);

      /* Names may stand under numbers, if they agree. */
      if (is_header && memcmp (other.columns, reader->layout.columns, sizeof other.columns) != 0)
        return carom_reject (
            error, _ ("Line %u: this header does not agree with the one before it"), row->line);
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
  Reader reader = { .sheet = carom_sheet_make (rows), .table = table };

  if (cause != NULL)
    {
      g_propagate_error (error, cause);
      return FALSE;
    }
  if (carom_sheet_is_transposed (&reader.sheet))
    return carom_sheet_read_transposed (&reader.sheet, table, error);
  if (!carom_table_columns_find (&reader.sheet, ways, &reader.layout, error))
    return FALSE;

  *table = (CaromTable){ .ways = reader.layout.ways };
  if (!read_rows (&reader, error))
    return FALSE;
  if (reader.is_past_titles)
    return TRUE;

  /* If every row passed for a title, one of them is a rule gone wrong. */
  reader.is_past_titles = TRUE;
  return read_rows (&reader, error);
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
