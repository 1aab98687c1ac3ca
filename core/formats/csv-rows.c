#include "core/formats/csv-rows.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <csv.h>
#include <glib/gi18n-lib.h>

/* A spreadsheet may pad every row with thousands of empty cells. */
#define MAX_COLUMNS 256

#define BUFFER_STEP ((gsize) 64 * 1024)

typedef struct
{
  GPtrArray *rows;
  GPtrArray *cells;
  gboolean has_content;
  guint line;
  guint row_line;
} Reader;

static void
row_free (CaromCsvRow *row)
{
  g_ptr_array_unref (row->cells);
  g_free (row);
}

/* A spreadsheet saves a number as the cell's format shows it: 5.0, 5,00 or 5E+00. */
static char *
make_plain (const char *cell)
{
  if (!g_ascii_isdigit (*cell))
    return g_strdup (cell);

  g_autofree char *pointed = g_strdelimit (g_strdup (cell), ",", '.');
  char *end = NULL;
  const double number = g_ascii_strtod (pointed, &end);

  if (strpbrk (pointed, ".eE") != NULL && *end == '\0' && number <= G_MAXINT &&
      number == (int) number)
    return g_strdup_printf ("%d", (int) number);
  return g_strdup (cell);
}

/* Normalizing turns no-break spaces and full-width digits into plain ones. */
static void
on_cell (void *text, size_t length, void *data)
{
  Reader *reader = data;

  if (reader->cells->len == MAX_COLUMNS)
    return;

  g_autofree char *cell =
      g_strstrip (g_str_is_ascii (text) ? g_strdup (text)
                                        : g_utf8_normalize (text, -1, G_NORMALIZE_ALL_COMPOSE));
  reader->has_content |= *cell != '\0';
  g_ptr_array_add (reader->cells, make_plain (cell));
}

static void
on_row_end (int terminator, void *data)
{
  Reader *reader = data;

  if (reader->has_content)
    {
      const CaromCsvRow row = { reader->row_line, reader->cells };

      g_ptr_array_add (reader->rows, g_memdup2 (&row, sizeof row));
      reader->cells = g_ptr_array_new_with_free_func (g_free);
    }
  g_ptr_array_set_size (reader->cells, 0);
  reader->has_content = FALSE;
  reader->row_line = reader->line + 1;
}

static gboolean
reject_line (struct csv_parser *parser, guint line, GError **error)
{
  if (csv_error (parser) != CSV_EPARSE)
    return carom_reject (error, _ ("Line %u: %s"), line, csv_strerror (csv_error (parser)));
  return carom_reject (
      error,
      _ ("Line %u: a quotation mark is out of place or never closed; put a cell in quotation marks whole, and double any inside it"),
      line);
}

/* A line at a time, since libcsv does not count them. */
static gboolean
parse (struct csv_parser *parser, const char *text, Reader *reader, GError **error)
{
  for (; *text != '\0'; reader->line++)
    {
      gsize length = strcspn (text, "\n");

      length += text[length] == '\n';
      if (csv_parse (parser, text, length, on_cell, on_row_end, reader) != length)
        return reject_line (parser, reader->row_line, error);
      if (reader->rows->len > CAROM_MAX_CSV_ROWS)
        {
          g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT,
                       _ ("The file is over the limit of %d rows of CSV"), CAROM_MAX_CSV_ROWS);
          return FALSE;
        }
      text += length;
    }
  return csv_fini (parser, on_cell, on_row_end, reader) == 0 ||
         reject_line (parser, reader->row_line, error);
}

GPtrArray *
carom_csv_read (const char *text, char separator, GError **error)
{
  struct csv_parser parser;
  Reader reader = {
    .rows = g_ptr_array_new_with_free_func ((GDestroyNotify) row_free),
    .cells = g_ptr_array_new_with_free_func (g_free),
    .line = 1,
    .row_line = 1,
  };

  csv_init (&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL | CSV_APPEND_NULL);
  csv_set_delim (&parser, separator);
  csv_set_blk_size (&parser, BUFFER_STEP);
  parse (&parser, text, &reader, error);
  csv_free (&parser);
  g_ptr_array_unref (reader.cells);
  return reader.rows;
}

const char *
carom_csv_row_get (const CaromCsvRow *row, guint column)
{
  return column < row->cells->len ? g_ptr_array_index (row->cells, column) : "";
}
