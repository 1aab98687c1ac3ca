#include "core/bounce/fates.h"

#include "app/cli/command.h"
#include "app/cli/scene-options.h"

#include <glib/gi18n.h>
#include <stdio.h>

gboolean
carom_command_fates (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (CaromSceneOptions) options = { 0 };
  const char *path = NULL;

  carom_scene_options_init (&options, context);
  options.drop_balls = TRUE;
  if (!carom_parse_arguments (context, arguments, &path, error))
    return FALSE;

  g_autoptr (CaromWorkspace) workspace = carom_scene_options_load (&options, path, error);
  if (workspace == NULL)
    return FALSE;

  CaromSimulation *simulation = carom_scene_get_simulation (carom_workspace_get_scene (workspace));
  if (!CAROM_IS_BOUNCE (simulation))
    return carom_misused (error, _ ("Only balls in a maze have fates; use --sim bounce"));

  g_autoptr (CaromFates) fates = carom_fates_new_unless_failing (
      carom_bounce_get_setup (CAROM_BOUNCE (simulation)), NULL, error);
  if (fates == NULL)
    return carom_name_input (error, options.program);

  for (CaromFate fate = 0; fate <= CAROM_FATE_ESCAPED; fate++)
    printf ("%s=%u%c", carom_fate_get_name (fate),
            carom_fates_count (fates, CAROM_ALL_DIRECTIONS, fate),
            fate < CAROM_FATE_ESCAPED ? ' ' : '\n');
  return TRUE;
}
