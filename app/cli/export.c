#include "app/cli/command.h"
#include "app/cli/scene-options.h"
#include "core/formats/pygame.h"

#include <glib/gi18n.h>

gboolean
carom_command_export (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (CaromSceneOptions) options = { 0 };
  g_autofree char *format = NULL;
  g_autofree char *output = NULL;
  const char *path = NULL;
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_STRING, &format, N_ ("The kind of program to write"), "pygame" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The Python file to write"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  carom_scene_options_init (&options, context);
  if (!carom_parse_arguments (context, arguments, &path, error))
    return FALSE;
  if (format != NULL && g_ascii_strcasecmp (format, "pygame") != 0)
    return carom_misused (error, _ ("There is no format “%s”; use pygame"), format);
  if (output == NULL)
    return carom_misused (error, _ ("Name the file to write, with -o"));

  g_autoptr (CaromWorkspace) workspace = carom_scene_options_load (&options, path, error);
  if (workspace == NULL)
    return FALSE;

  CaromScene *scene = carom_workspace_get_scene (workspace);
  CaromSimulation *simulation = carom_scene_get_simulation (scene);
  if (!CAROM_IS_BOUNCE (simulation) || carom_scene_options_mean_figure (&options, workspace))
    return carom_misused (error, _ ("Only balls in a maze can become a game; use --sim bounce"));

  const CaromBounceSetup *setup = carom_bounce_get_setup (CAROM_BOUNCE (simulation));
  g_autoptr (GFile) file = carom_file_new_for_argument (output);
  if (!carom_pygame_save (setup, carom_scene_get_place (scene).rate, file, error))
    return FALSE;

  if (setup->rule != NULL)
    carom_tell (_ ("The scene’s Lua rule does not carry over; the game bounces by the table"));
  return TRUE;
}
