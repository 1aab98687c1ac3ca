#include "app/cli/command.h"
#include "app/cli/inputs.h"
#include "core/bounce/mirror.h"
#include "core/formats/bounce-keys.h"
#include "core/formats/table-file.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void
print_table (const CaromTable *table, CaromTableFormat format)
{
  g_autofree char *text = carom_table_format (table, format);
  const char *warning = carom_table_get_format_warning (table, format);

  fputs (text, stdout);
  if (warning != NULL)
    carom_tell ("%s", warning);
}

gboolean
carom_command_table (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_autofree char *format_name = NULL;
  g_autofree char *ways_text = NULL;
  gboolean complete = FALSE;
  const char *path = NULL;
  CaromTableFormat format = CAROM_TABLE_CSV;
  CaromWays ways = CAROM_EIGHT_WAYS;
  const GOptionEntry entries[] = {
    { "complete", 0, 0, G_OPTION_ARG_NONE, &complete,
      N_ ("Fill the empty cells with mirror bounces"), NULL },
    { "format", 0, 0, G_OPTION_ARG_STRING, &format_name, N_ ("How to print it"), "csv|basic|c" },
    { "ways", 0, 0, G_OPTION_ARG_STRING, &ways_text,
      N_ ("Without a file, print Table III (8) or Table I (4)"), "8|4" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!carom_parse_arguments (context, arguments, &path, error))
    return FALSE;
  if (format_name != NULL && !carom_table_format_from_name (format_name, &format))
    return carom_misused (error, _ ("There is no format “%s”; use csv, basic or c"), format_name);
  if (ways_text != NULL && !carom_ways_parse (ways_text, &ways, error))
    return carom_blame_option (error, "--ways");

  CaromTable table = carom_table_printed (ways);
  if (path != NULL && !carom_input_table (path, ways, ways_text != NULL, &table, error))
    return FALSE;

  if (complete)
    carom_table_complete (&table);
  print_table (&table, format);
  return TRUE;
}
