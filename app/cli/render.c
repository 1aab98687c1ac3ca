#include "app/cli/command.h"
#include "app/cli/scene-options.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "ui/print/scene-artwork.h"

#include <glib/gi18n.h>

#define SAVED_FRAME (-1)

static CaromArtwork *
draw (CaromWorkspace *workspace, const CaromSceneOptions *options, int frame,
      gboolean is_figure_alone)
{
  CaromScene *scene = carom_workspace_get_scene (workspace);

  if (is_figure_alone ||
      (carom_workspace_get_shows_figures (workspace) && options->simulation == NULL))
    return carom_open_figure_artwork_new (carom_workspace_get_figures (workspace), is_figure_alone);
  return carom_scene_artwork_new (scene, frame == SAVED_FRAME ? carom_scene_get_place (scene).moment
                                                              : carom_moment_after_frame (frame));
}

gboolean
carom_command_render (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (CaromSceneOptions) options = { 0 };
  g_autofree char *frame_text = NULL;
  g_autofree char *output = NULL;
  const char *path = NULL;
  int frame = SAVED_FRAME;
  gboolean is_figure_alone = FALSE;
  CaromFormat format = CAROM_FORMAT_PNG;
  const GOptionEntry entries[] = {
    { "frame", 0, 0, G_OPTION_ARG_STRING, &frame_text,
      N_ ("The frame to draw; by default, where the scene was saved"), "N" },
    { "figure-alone", 0, 0, G_OPTION_ARG_NONE, &is_figure_alone,
      N_ ("Draw the scene’s open figure for a slide, without its handles or working"), NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The PNG, SVG or PDF file to write"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  carom_scene_options_init (&options, context);
  if (!carom_parse_arguments (context, arguments, &path, error))
    return FALSE;
  if (frame_text != NULL && !carom_text_to_int (frame_text, 0, CAROM_MAX_FRAME, &frame, error))
    return carom_blame_option (error, "--frame");
  if (output == NULL || !carom_format_from_file_name (output, &format))
    return carom_misused (error, _ ("Name a file that ends in .png, .svg or .pdf, with -o"));

  g_autoptr (CaromWorkspace) workspace = carom_scene_options_load (&options, path, error);
  if (workspace == NULL)
    return FALSE;

  g_autoptr (CaromArtwork) artwork = draw (workspace, &options, frame, is_figure_alone);
  g_autoptr (GFile) file = carom_file_new_for_argument (output);
  return carom_artwork_save (artwork, format, file, error);
}
