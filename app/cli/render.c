#include "app/cli/command.h"
#include "app/cli/scene-options.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "ui/print/animation.h"
#include "ui/print/scene-artwork.h"

#include <glib/gi18n.h>

#define SAVED_FRAME (-1)

typedef struct
{
  CaromSceneOptions scene;
  const char *path;
  char *frame;
  char *frames;
  char *rate;
  gboolean is_figure_alone;
  char *output;
} Request;

static void
clear_request (Request *request)
{
  carom_scene_options_clear (&request->scene);
  g_free (request->frame);
  g_free (request->frames);
  g_free (request->rate);
  g_free (request->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, clear_request)

static CaromArtwork *
draw (CaromWorkspace *workspace, const Request *request, int frame)
{
  CaromScene *scene = carom_workspace_get_scene (workspace);

  if (request->is_figure_alone || carom_scene_options_mean_figure (&request->scene, workspace))
    return carom_open_figure_artwork_new (carom_workspace_get_figures (workspace),
                                          request->is_figure_alone);
  return carom_scene_artwork_new (scene, frame == SAVED_FRAME ? carom_scene_get_place (scene).moment
                                                              : carom_moment_after_frame (frame));
}

static gboolean
render_picture (const Request *request, CaromFormat format, GFile *file, GError **error)
{
  int frame = SAVED_FRAME;

  if (request->frames != NULL || request->rate != NULL)
    return carom_misused (error, _ ("--frames and --rate are for a file that ends in .gif"));
  if (request->frame != NULL &&
      !carom_text_to_int (request->frame, 0, CAROM_MAX_FRAME, &frame, error))
    return carom_blame_option (error, "--frame");

  g_autoptr (CaromWorkspace) workspace =
      carom_scene_options_load (&request->scene, request->path, error);
  if (workspace == NULL)
    return FALSE;

  g_autoptr (CaromArtwork) artwork = draw (workspace, request, frame);
  return carom_artwork_save (artwork, format, file, error);
}

static gboolean
render_animation (const Request *request, GFile *file, GError **error)
{
  g_auto (GStrv) ends = g_strsplit (request->frames != NULL ? request->frames : "", "-", -1);
  int first = 0;
  int last = 0;
  int rate = 0;

  if (request->frame != NULL || g_strv_length (ends) != 2)
    return carom_misused (error, _ ("Give a GIF its first and last frame, as in --frames 0-600"));
  if (!carom_text_to_int (ends[0], 0, CAROM_MAX_FRAME, &first, error) ||
      !carom_text_to_int (ends[1], 0, CAROM_MAX_FRAME, &last, error))
    return carom_blame_option (error, "--frames");
  if (request->rate != NULL && !carom_text_to_int (request->rate, 1, CAROM_MAX_RATE, &rate, error))
    return carom_blame_option (error, "--rate");

  g_autoptr (CaromWorkspace) workspace =
      carom_scene_options_load (&request->scene, request->path, error);
  if (workspace == NULL)
    return FALSE;
  if (request->is_figure_alone || carom_scene_options_mean_figure (&request->scene, workspace))
    return carom_misused (error, _ ("A figure has no frames; name a simulation with --sim"));

  CaromAnimation animation =
      carom_animation_of_scene (carom_workspace_get_scene (workspace), first, last);
  if (request->rate != NULL)
    animation.rate = rate;
  if (!carom_animation_check (&animation, error))
    return carom_blame_option (error, "--frames");
  return carom_animation_save (&animation, file, NULL, NULL, error);
}

gboolean
carom_command_render (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (Request) request = { 0 };
  CaromFormat format = CAROM_FORMAT_PNG;
  const GOptionEntry entries[] = {
    { "frame", 0, 0, G_OPTION_ARG_STRING, &request.frame,
      N_ ("The frame to draw; by default, where the scene was saved"), "N" },
    { "frames", 0, 0, G_OPTION_ARG_STRING, &request.frames,
      N_ ("The first and last frame of a GIF"), "A-B" },
    { "rate", 0, 0, G_OPTION_ARG_STRING, &request.rate,
      N_ ("A GIF’s frames a second; by default, the scene’s"), "N" },
    { "figure-alone", 0, 0, G_OPTION_ARG_NONE, &request.is_figure_alone,
      N_ ("Draw the scene’s open figure for a slide, without its handles or working"), NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &request.output,
      N_ ("The PNG, SVG, PDF or GIF file to write"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  carom_scene_options_init (&request.scene, context);
  if (!carom_parse_arguments (context, arguments, &request.path, error))
    return FALSE;

  g_autoptr (GFile) file =
      request.output != NULL ? carom_file_new_for_argument (request.output) : NULL;
  if (file != NULL && carom_format_from_file_name (request.output, &format))
    return render_picture (&request, format, file, error);
  if (file != NULL && carom_file_has_extension (file, (const char *const[]){ "gif", NULL }))
    return render_animation (&request, file, error);
  return carom_misused (error, _ ("Name a file that ends in .gif, .png, .svg or .pdf, with -o"));
}
