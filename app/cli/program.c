#include "app/cli/command.h"
#include "core/programs/built-in.h"

#include <glib/gi18n.h>
#include <stdio.h>

gboolean
carom_command_program (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (GStrv) names = carom_built_in_programs_list ();
  g_autofree char *known = g_strjoinv (", ", names);
  g_autofree char *description = g_strdup_printf (_ ("The programs are %s."), known);
  const char *name = NULL;

  g_option_context_set_description (context, description);
  if (!carom_parse_arguments (context, arguments, &name, error))
    return FALSE;
  if (name == NULL)
    return carom_misused (error, _ ("Name a program: %s"), known);

  g_autoptr (CaromProgram) program = carom_built_in_program_load (name, error);

  if (program == NULL)
    return carom_blame_option (error, "program");
  fputs (program->source, stdout);
  return TRUE;
}
