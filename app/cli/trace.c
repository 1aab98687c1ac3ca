#include "core/formats/trace.h"

#include "app/cli/command.h"
#include "app/cli/scene-options.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

gboolean
carom_command_trace (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (CaromSceneOptions) options = { 0 };
  g_autofree char *frames = NULL;
  gboolean every_frame = FALSE;
  const char *path = NULL;
  int n_frames = 0;
  const GOptionEntry entries[] = {
    { "frames", 0, 0, G_OPTION_ARG_STRING, &frames, N_ ("How many frames to run"), "N" },
    { "every-frame", 0, 0, G_OPTION_ARG_NONE, &every_frame, N_ ("Add the uneventful moves"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  carom_scene_options_init (&options, context);
  if (!carom_parse_arguments (context, arguments, &path, error))
    return FALSE;
  if (frames == NULL)
    return carom_misused (error, _ ("Say how many frames to run, with --frames"));
  if (!carom_text_to_int (frames, 0, CAROM_MAX_FRAME, &n_frames, error))
    return carom_blame_option (error, "--frames");

  g_autoptr (CaromWorkspace) workspace = carom_scene_options_load (&options, path, error);
  if (workspace == NULL)
    return FALSE;

  carom_trace_write (carom_scene_get_simulation (carom_workspace_get_scene (workspace)), n_frames,
                     every_frame ? CAROM_TRACE_EVERY_MOVE : CAROM_TRACE_EVENTS, stdout);
  return TRUE;
}
