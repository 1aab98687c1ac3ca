#include "app/cli/command.h"
#include "app/cli/scene-options.h"
#include "core/catalog/scene-file.h"

#include <glib/gi18n.h>

gboolean
carom_command_save (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (CaromSceneOptions) options = { 0 };
  g_autofree char *output = NULL;
  const char *path = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The scene file to write"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  carom_scene_options_init (&options, context);
  if (!carom_parse_arguments (context, arguments, &path, error))
    return FALSE;
  if (output == NULL)
    return carom_misused (error, _ ("Name the file to write, with -o"));

  g_autoptr (CaromWorkspace) workspace = carom_scene_options_load (&options, path, error);
  g_autoptr (GFile) file = carom_file_new_for_argument (output);
  return workspace != NULL && carom_workspace_save (workspace, file, error);
}
