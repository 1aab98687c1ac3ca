#include "core/homework/marking.h"

#include <csv.h>

/* A spreadsheet takes a cell that starts with one of these for a formula, even in quotes. */
#define FORMULA_STARTS "=+-@\t\r"

static void
append_text (GString *csv, const char *text)
{
  g_autofree char *safe = g_strconcat (strspn (text, FORMULA_STARTS) > 0 ? "'" : "", text, NULL);
  const gsize size = csv_write (NULL, 0, safe, strlen (safe));

  g_string_set_size (csv, csv->len + size);
  csv_write (csv->str + csv->len - size, size, safe, strlen (safe));
}

char *
carom_marking_format_marks (const CaromMarking *marking)
{
  GString *csv = g_string_new ("name,seed,total");

  for (guint question = 0; question < CAROM_N_STANDARD_QUESTIONS; question++)
    g_string_append_printf (
        csv, ",q%u-%s", question + 1,
        carom_topic_get_name (carom_homework_get_topic (carom_homework_standard (0), question)));
  g_string_append (csv, ",file\n");

  for (guint i = 0; i < marking->scripts->len; i++)
    {
      const CaromScript *script = marking->scripts->pdata[i];

      append_text (csv, script->answers->name);
      g_string_append_printf (csv, ",%u,%u,", script->answers->homework.seed, script->total);
      for (guint question = 0; question < CAROM_N_STANDARD_QUESTIONS; question++)
        g_string_append (csv, script->mistakes[question] == CAROM_MISTAKE_NONE ? "1," : "0,");
      append_text (csv, script->file);
      g_string_append_c (csv, '\n');
    }
  return g_string_free (csv, FALSE);
}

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
