#include "core/homework/marking.h"

#include <csv.h>

/* A spreadsheet takes a cell that starts with one of these for a formula, even in quotes. */
#define FORMULA_STARTS "=+-@"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct
{
  char separator;
  const char *blank, *not_asked;
  gboolean lists_overrides;
} Style;

static const Style for_programs = { ',', "0", "" };
static const Style for_spreadsheets = { '\t', "", "n/a", .lists_overrides = TRUE };

/* A spreadsheet that splits at other characters than the file does also ignores its quotes. So a
 * cell may start after any semicolon or comma, and each such start gets the apostrophe. */
static void
append_text (GString *csv, const char *text)
{
  g_autoptr (GString) safe = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c++)
    {
      if ((c == text || c[-1] == ';' || c[-1] == ',') &&
          strspn (c + strspn (c, " \""), FORMULA_STARTS) > 0)
        g_string_append_c (safe, '\'');
      g_string_append_c (safe, *c);
    }

  const gsize size = csv_write (NULL, 0, safe->str, safe->len);

  g_string_set_size (csv, csv->len + size);
  csv_write (csv->str + csv->len - size, size, safe->str, safe->len);
}

/* --- The columns --- */

/* Homeworks share a column where their question of that number has the same topic. */
typedef struct
{
  CaromPart part;
  CaromTopicSet topics;
  const char *name;
} Column;

static GArray *
list_columns (const GPtrArray *scripts)
{
  CaromTopicSet asked[CAROM_MAX_QUESTIONS][2] = { 0 };
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (Column));

  for (guint i = 0; i < scripts->len; i++)
    {
      const CaromScript *script = scripts->pdata[i];

      for (guint part = 0; part < script->parts.len; part++)
        asked[script->parts.items[part].question][script->parts.items[part].is_method] |=
            1U << carom_script_get_topic (script, part);
    }

  for (guint question = 0; question < CAROM_MAX_QUESTIONS; question++)
    {
      const Column method = { { question, TRUE }, asked[question][TRUE], "method" };

      for (guint i = 0; i < CAROM_N_TOPICS; i++)
        {
          const CaromTopic topic = carom_homework_topics[i];
          const Column answer = { { question }, 1U << topic, carom_topic_get_name (topic) };

          if ((asked[question][FALSE] & answer.topics) != 0)
            g_array_append_val (columns, answer);
        }
      if (method.topics != 0)
        g_array_append_val (columns, method);
    }
  return columns;
}

static gboolean
are_all_standard (const GPtrArray *scripts)
{
  for (guint i = 0; i < scripts->len; i++)
    if (!((const CaromScript *) scripts->pdata[i])->answers->homework.is_standard)
      return FALSE;
  return TRUE;
}

/* --- The marks --- */

typedef struct
{
  GString *csv;
  const Style *style;
  const GArray *columns;
  gboolean is_standard; /* The columns of version 1 answers are promised as they are. */
} Table;

static void
append_header (const Table *table)
{
  g_string_append (table->csv, table->is_standard ? "name,seed,total" : "name,code,total,out-of");
  for (guint i = 0; i < table->columns->len; i++)
    {
      const Column column = g_array_index (table->columns, Column, i);

      g_string_append_printf (table->csv, ",q%u-%s", column.part.question + 1, column.name);
    }
  g_string_append (table->csv, table->style->lists_overrides ? ",file,overridden\n" : ",file\n");
  g_strdelimit (table->csv->str, ",", table->style->separator);
}

static const char *
get_cell (const Style *style, const CaromScript *script, Column column)
{
  const int part = carom_script_find_part (script, column.part);

  if (part < 0 || !carom_topic_set_has (column.topics, carom_script_get_topic (script, part)))
    return style->not_asked;
  if (script->has_mark[part])
    return "1";
  return script->mistakes[part] == CAROM_MISTAKE_BLANK ? style->blank : "0";
}

static char *
list_overrides (const CaromScript *script)
{
  GString *list = g_string_new (NULL);

  for (guint part = 0; part < script->parts.len; part++)
    if (script->is_overridden[part])
      g_string_append_printf (list, "q%u%s ", script->parts.items[part].question + 1,
                              script->parts.items[part].is_method ? "-method" : "");
  return g_strchomp (g_string_free (list, FALSE));
}

static void
append_row (const Table *table, const CaromScript *script)
{
  const char separator = table->style->separator;
  GString *csv = table->csv;

  append_text (csv, script->answers->name);
  g_string_append_printf (csv, "%c%s%c%u%c", separator, script->code, separator, script->total,
                          separator);
  if (!table->is_standard)
    g_string_append_printf (csv, "%u%c", script->parts.len, separator);
  for (guint i = 0; i < table->columns->len; i++)
    g_string_append_printf (
        csv, "%s%c", get_cell (table->style, script, g_array_index (table->columns, Column, i)),
        separator);
  append_text (csv, script->file);
  if (table->style->lists_overrides)
    {
      g_autofree char *overrides = list_overrides (script);

      g_string_append_printf (csv, "%c%s", separator, overrides);
    }
  g_string_append_c (csv, '\n');
}

static GString *
format_marks (const GPtrArray *scripts, const Style *style)
{
  g_autoptr (GArray) columns = list_columns (scripts);
  const Table table = { g_string_new (NULL), style, columns, are_all_standard (scripts) };

  append_header (&table);
  for (guint i = 0; i < scripts->len; i++)
    append_row (&table, scripts->pdata[i]);
  return table.csv;
}

char *
carom_marking_format_marks (const CaromMarking *marking)
{
  return g_string_free (format_marks (marking->scripts, &for_programs), FALSE);
}

/* Excel splits UTF-8 at the comma or the semicolon, by country, and a "sep=" line makes it misread
 * accents. UTF-16 it splits at tabs everywhere. */
GBytes *
carom_marking_format_spreadsheet (const CaromMarking *marking)
{
  g_autoptr (GString) text = format_marks (marking->scripts, &for_spreadsheets);
  gsize size = 0;

  g_string_replace (text, "\n", "\r\n", 0);
  g_string_prepend (text, BYTE_ORDER_MARK);

  char *data = g_convert (text->str, -1, "UTF-16LE", "UTF-8", NULL, &size, NULL);

  return g_bytes_new_take (data, size);
}

/* --- The mistakes --- */

char *
carom_marking_format_tallies (const CaromMarking *marking)
{
  GString *csv = g_string_new ("topic,mistake,count\n");

  for (guint i = 0; i < marking->tallies->len; i++)
    {
      const CaromMistakeTally tally = g_array_index (marking->tallies, CaromMistakeTally, i);

      g_string_append_printf (csv, "%s,", carom_topic_get_name (tally.topic));
      append_text (csv, carom_mistake_get_name (tally.mistake));
      g_string_append_printf (csv, ",%u\n", tally.count);
    }
  return g_string_free (csv, FALSE);
}
