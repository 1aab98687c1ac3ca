#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/table-formats.h"

#include <glib/gi18n-lib.h>

/* A spreadsheet may save a million empty rows after the table. */
static gsize
measure_without_empty_rows (const char *text)
{
  const char *end = text + strlen (text);

  while (end > text && (g_ascii_isspace (end[-1]) || end[-1] == ',' || end[-1] == ';'))
    end--;
  end += strcspn (end, "\r\n");
  return end + (*end != '\0') - text;
}

/* A title or a remark may be in any encoding, since it is not read. */
gboolean
carom_table_parse (const char *text, CaromWays ways, CaromTable *table, GError **error)
{
  const gsize length = measure_without_empty_rows (text);

  if (length > (gsize) CAROM_MAX_TABLE_MIB << 20)
    {
      g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT,
                   _ ("The table is over the limit of %d MiB"), CAROM_MAX_TABLE_MIB);
      return FALSE;
    }

  g_autofree char *rows = g_strndup (text, length);
  g_autofree char *tidy = carom_text_tidy (rows);
  CaromTable result;
  const gboolean is_read = carom_text_is_basic (tidy)
                               ? carom_table_read_basic (tidy, ways, &result, error)
                               : carom_table_read_csv (tidy, ways, &result, error);

  if (is_read)
    *table = result;
  return is_read;
}

static gboolean
parse_bytes (GBytes *bytes, CaromWays ways, CaromTable *table, GError **error)
{
  if (carom_bytes_are_binary (bytes))
    return carom_reject (
        error,
        _ ("This is not UTF-8 text; save the table as CSV, or the listing as plain text, in UTF-8"));

  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return carom_table_parse (text, ways, table, error);
}

gboolean
carom_table_load (GFile *file, CaromWays ways, CaromTable *table, GError **error)
{
  g_autoptr (GBytes) bytes = carom_bytes_load (file, error);

  if (bytes != NULL && parse_bytes (bytes, ways, table, error))
    return TRUE;

  carom_error_name_file (error, file);
  return FALSE;
}

char *
carom_table_format (const CaromTable *table, CaromTableFormat format)
{
  static void (*const writers[]) (const CaromTable *, GString *) = {
    [CAROM_TABLE_CSV] = carom_table_write_csv,
    [CAROM_TABLE_BASIC] = carom_table_write_basic,
    [CAROM_TABLE_C] = carom_table_write_c,
  };
  GString *text = g_string_new (NULL);

  writers[format](table, text);
  return g_string_free (text, FALSE);
}

const char *
carom_table_get_format_warning (const CaromTable *table, CaromTableFormat format)
{
  if (format == CAROM_TABLE_BASIC && !carom_table_fits_basic (table))
    return _ ("BASIC holds masks 1 to 14 only, so any rules for masks 0 and 15 are left out.");
  return NULL;
}

gboolean
carom_table_format_from_name (const char *name, CaromTableFormat *format)
{
  static const char *const names[] = {
    [CAROM_TABLE_CSV] = "csv",
    [CAROM_TABLE_BASIC] = "basic",
    [CAROM_TABLE_C] = "c",
  };

  for (*format = 0; *format < G_N_ELEMENTS (names); (*format)++)
    if (g_ascii_strcasecmp (name, names[*format]) == 0)
      return TRUE;
  return FALSE;
}
