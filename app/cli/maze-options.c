#include "app/cli/maze-options.h"

#include "app/cli/command.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/bounce/maze-private.h"
#include "core/formats/image.h"
#include "core/formats/maze-scale.h"

#include <glib/gi18n.h>

void
carom_maze_options_init (CaromMazeOptions *options, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    /* As a file's name, or GOption would refuse a symbol such as █ in the C locale. */
    { "wall", 0, 0, G_OPTION_ARG_FILENAME, &options->wall,
      N_ ("The walls: dark, light, ink, #RRGGBB, an Atari picture’s index, or a text’s symbols"),
      "W" },
    { "threshold", 0, 0, G_OPTION_ARG_STRING, &options->threshold,
      N_ ("By what percentage ink is darker than the paper, 1 to 90"), "N" },
    { "scale", 0, 0, G_OPTION_ARG_STRING, &options->scale,
      N_ ("Make each cell of the maze N by N pixels"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  *options = (CaromMazeOptions){ NULL };
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

void
carom_maze_options_clear (CaromMazeOptions *options)
{
  g_free (options->wall);
  g_free (options->threshold);
  g_free (options->scale);
}

const char *
carom_maze_options_name_given (const CaromMazeOptions *options)
{
  if (options->wall != NULL)
    return "--wall";
  if (options->threshold != NULL)
    return "--threshold";
  return options->scale != NULL ? "--scale" : NULL;
}

static gboolean
choose_wall (const CaromImage *image, const CaromMazeOptions *options, CaromWall *wall,
             GError **error)
{
  int threshold = 0;

  *wall = carom_image_get_default_wall (image);
  if (options->wall != NULL && !carom_image_parse_wall (image, options->wall, wall, error))
    return carom_blame_option (error, "--wall");
  if (options->threshold == NULL)
    return TRUE;

  if (wall->kind != CAROM_WALL_INK)
    return carom_misused (error, _ ("--threshold is for a picture with --wall ink"));
  if (!carom_text_to_int (options->threshold, CAROM_MIN_THRESHOLD, CAROM_MAX_THRESHOLD, &threshold,
                          error))
    return carom_blame_option (error, "--threshold");
  wall->value = threshold;
  return TRUE;
}

static char *
advise_on_walls (const CaromImage *image, const CaromMazeOptions *options, const CaromWall *wall,
                 const CaromMaze *maze)
{
  const CaromGrid *grid = carom_image_get_grid (image);
  const gboolean is_empty = carom_maze_count_free (maze) == (guint) (maze->width * maze->height);

  if (grid != NULL && (grid->is_plain || options->wall != NULL))
    return NULL;
  if (grid != NULL)
    {
      g_autofree char *names = carom_grid_name_symbols (grid, is_empty ? NULL : &wall->symbols);

      return g_strdup_printf (is_empty ? _ ("No wall was found; give --wall some of %s.")
                                       : _ ("The walls are %s; --wall chooses other symbols."),
                              names);
    }

  if (is_empty)
    return g_strdup (wall->kind == CAROM_WALL_INK
                         ? _ ("No wall was found; try a lower --threshold, or --wall dark.")
                         : _ ("No wall was found; for pencil or pale lines, try --wall ink."));
  if (options->wall == NULL && carom_image_suggest_wall (image).kind == CAROM_WALL_INK)
    return g_strdup (_ ("This looks like a photo; to find the lines in it, try --wall ink."));
  return NULL;
}

static char *
advise_on_scale (const CaromMaze *maze)
{
  if (!carom_maze_has_thin_walls (maze))
    return NULL;

  const int factor = carom_maze_suggest_scale (maze);
  if (factor == 1)
    return g_strdup (_ (
        "Most walls are one pixel thick, so balls will freeze, but the maze is too large for --scale."));
  return g_strdup_printf (
      _ ("Most walls are one pixel thick, so balls will freeze; try --scale %d."), factor);
}

/* Takes @notice, which may be NULL. */
static void
tell_about (const char *path, char *notice)
{
  if (notice != NULL)
    carom_tell ("%s: %s", path, notice);
  g_free (notice);
}

CaromMaze *
carom_input_maze (const char *path, const CaromMazeOptions *options, GError **error)
{
  int factor = 1;
  CaromWall wall;

  if (options->scale != NULL &&
      !carom_text_to_int (options->scale, 1, CAROM_MAX_MAZE_SIDE, &factor, error))
    {
      carom_blame_option (error, "--scale");
      return NULL;
    }

  g_autoptr (GFile) file = carom_file_new_for_argument (path);
  g_autoptr (CaromImage) image = carom_image_load (file, error);
  if (image == NULL || !choose_wall (image, options, &wall, error))
    return NULL;

  g_autoptr (CaromMaze) cells = carom_image_to_maze (image, wall, error);
  CaromMaze *maze = cells != NULL ? carom_maze_scale (cells, factor, error) : NULL;
  if (maze == NULL)
    {
      carom_error_name_file (error, file);
      return NULL;
    }

  tell_about (path, g_strdup (carom_image_get_notice (image)));
  tell_about (path, advise_on_walls (image, options, &wall, cells));
  if (options->scale == NULL)
    tell_about (path, advise_on_scale (cells));
  return maze;
}
