/* A table as the DATA lines of a BASIC listing, one for each mask from 1 to 14. */

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/table-formats.h"

#include <glib/gi18n-lib.h>

#define N_ROWS 14

/* Where the article has its table, so that the lines can be typed over it. */
#define FIRST_LINE_NUMBER 700
#define LINE_NUMBER_STEP 5

/* DATA at the start of a line or after a colon. The rest of a line after REM or ' is passed over.
 */
#define STATEMENT \
  "(?:^[ \\t>]*+(?<number>[0-9]*+)|:)\\h*+(?:data\\h*+(?<values>[-+0-9][^:'\\n]*+)|(?:rem|').*+)"

typedef struct
{
  guint line;
  int number; /* The listing's own line number, or 0. */
  GStrv values;
} Data;

static void
data_free (Data *data)
{
  g_strfreev (data->values);
  g_free (data);
}

static Data *
data_new (const GMatchInfo *match, guint line)
{
  g_autofree char *number = g_match_info_fetch_named (match, "number");
  g_autofree char *values = g_match_info_fetch_named (match, "values");
  Data *data = g_new0 (Data, 1);

  data->line = line;
  carom_text_to_int (number, 1, G_MAXINT, &data->number, NULL);
  data->values = g_strsplit (values, ",", CAROM_N_DIRECTIONS + 1);
  for (char **value = data->values; *value != NULL; value++)
    g_strstrip (*value);
  return data;
}

/* The text is matched as bytes, or each match would check all the rest for valid UTF-8. */
static GPtrArray *
find_data (const char *text)
{
  g_autoptr (GRegex) regex =
      g_regex_new (STATEMENT, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *found = g_ptr_array_new_with_free_func ((GDestroyNotify) data_free);
  const char *counted = text;
  guint line = 1;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      int start = -1;

      if (!g_match_info_fetch_named_pos (match, "values", &start, NULL) || start < 0)
        continue;
      line += carom_text_count_lines (counted, text + start) - 1;
      counted = text + start;
      g_ptr_array_add (found, data_new (match, line));
    }
  return found;
}

/* A spreadsheet's title may start with "Data" too, but is not followed by four values. */
gboolean
carom_text_is_basic (const char *text)
{
  g_autoptr (GPtrArray) found = find_data (text);

  for (guint i = 0; i < found->len; i++)
    {
      const Data *data = g_ptr_array_index (found, i);

      if (g_strv_length (data->values) >= CAROM_FOUR_WAYS && *data->values[3] != '\0')
        return TRUE;
    }
  return FALSE;
}

static gboolean
read_row (const Data *data, CaromTable *table, guint mask, GError **error)
{
  const int ways = (int) table->ways;

  if (g_strv_length (data->values) != table->ways)
    return carom_reject (error, _ ("Line %u: a row of the table needs %d values"), data->line,
                         ways);

  for (int column = 0; column < ways; column++)
    {
      int number = 0;

      if (!carom_text_to_int (data->values[column], 0, ways, &number, error))
        {
          g_prefix_error (error, _ ("Line %u, value %d: "), data->line, column + 1);
          return FALSE;
        }
      carom_table_set (table, mask, carom_direction_from_number (column + 1, ways),
                       carom_direction_from_number (number, ways));
    }
  return TRUE;
}

static gboolean
check_row (const Data *data, CaromWays ways, GError **error)
{
  return read_row (data, &(CaromTable){ .ways = ways }, 0, error);
}

/* The other DATA lines hold such things as steps and starting places. */
static GPtrArray *
select_rows (const GPtrArray *found, CaromWays ways)
{
  GPtrArray *rows = g_ptr_array_new ();

  for (guint i = 0; i < found->len; i++)
    if (check_row (g_ptr_array_index (found, i), ways, NULL))
      g_ptr_array_add (rows, g_ptr_array_index (found, i));
  return rows;
}

static CaromWays
choose_ways (const GPtrArray *found, CaromWays preferred)
{
  const CaromWays other = preferred == CAROM_EIGHT_WAYS ? CAROM_FOUR_WAYS : CAROM_EIGHT_WAYS;
  g_autoptr (GPtrArray) rows = select_rows (found, preferred);
  g_autoptr (GPtrArray) other_rows = select_rows (found, other);

  return rows->len != N_ROWS && (other_rows->len == N_ROWS || other_rows->len > rows->len)
             ? other
             : preferred;
}

/* Where rows are lacking, a line that lies among them or is as long as one is a mistyped row. */
static gboolean
explain_count (const GPtrArray *found, const GPtrArray *rows, CaromWays ways, GError **error)
{
  const guint first = rows->len > 0 ? ((Data *) g_ptr_array_index (rows, 0))->line : 0;
  const guint last = rows->len > 0 ? ((Data *) g_ptr_array_index (rows, rows->len - 1))->line : 0;

  for (guint i = 0; i < found->len && rows->len < N_ROWS; i++)
    {
      const Data *data = g_ptr_array_index (found, i);

      if (((data->line > first && data->line < last) || g_strv_length (data->values) == ways) &&
          !check_row (data, ways, error))
        return FALSE;
    }

  if (rows->len == 0)
    return carom_reject (error, _ ("No DATA line has %d values"), (int) ways);
  return carom_reject (error,
                       _ ("Lines %u to %u: masks 1 to 14 need 14 DATA lines of %d values, not %u"),
                       first, last, (int) ways, rows->len);
}

/* BASIC would sort the lines, and so give every later row to the wrong mask if a number is
 * mistyped.
 */
static gboolean
check_order (const GPtrArray *rows, GError **error)
{
  const Data *previous = NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      const Data *data = g_ptr_array_index (rows, i);

      if (data->number == 0)
        continue;
      if (previous != NULL && data->number == previous->number)
        return carom_reject (error, _ ("Line %u: the line number %d is used twice"), data->line,
                             data->number);
      if (previous != NULL && data->number < previous->number)
        return carom_reject (error,
                             _ ("Line %u: the line numbers are out of order, as %d comes after %d"),
                             data->line, data->number, previous->number);
      previous = data;
    }
  return TRUE;
}

gboolean
carom_table_read_basic (const char *text, CaromWays ways, CaromTable *table, GError **error)
{
  g_autoptr (GPtrArray) found = find_data (text);

  *table = (CaromTable){ .ways = choose_ways (found, ways) };

  g_autoptr (GPtrArray) rows = select_rows (found, table->ways);
  if (!check_order (rows, error))
    return FALSE;
  if (rows->len != N_ROWS)
    return explain_count (found, rows, table->ways, error);

  for (guint i = 0; i < N_ROWS; i++)
    read_row (g_ptr_array_index (rows, i), table, i + 1, NULL);
  return TRUE;
}

void
carom_table_write_basic (const CaromTable *table, GString *text)
{
  for (guint i = 0; i < N_ROWS; i++)
    {
      g_string_append_printf (text, "%u DATA ", FIRST_LINE_NUMBER + i * LINE_NUMBER_STEP);
      carom_table_append_row (table, i + 1, ",", text);
      g_string_append_c (text, '\n');
    }
}

gboolean
carom_table_fits_basic (const CaromTable *table)
{
  return carom_table_row_is_empty (table, 0) && carom_table_row_is_empty (table, N_ROWS + 1);
}
