#include "app/cli/inputs.h"

#include "app/cli/command.h"
#include "core/base/error.h"
#include "core/formats/table-file.h"

#include <glib/gi18n.h>

gboolean
carom_input_table (const char *path, CaromWays ways, gboolean asked_for_ways, CaromTable *table,
                   GError **error)
{
  g_autoptr (GFile) file = carom_file_new_for_argument (path);

  if (!carom_table_load (file, ways, table, error))
    return FALSE;
  if (table->ways == ways || !asked_for_ways)
    return TRUE;

  carom_reject (error, _ ("The table is for %d ways, but --ways is %d"), (int) table->ways,
                (int) ways);
  carom_error_name_file (error, file);
  return FALSE;
}

CaromProgram *
carom_input_program (const char *path, GError **error)
{
  g_autoptr (GFile) file = carom_file_new_for_argument (path);
  CaromProgram *program = carom_program_load (file, error);

  if (program == NULL)
    carom_name_input (error, path);
  return program;
}
