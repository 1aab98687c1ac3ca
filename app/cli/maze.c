#include "app/cli/command.h"
#include "app/cli/maze-options.h"
#include "core/base/saving.h"
#include "core/base/text.h"
#include "core/formats/image.h"
#include "core/formats/maze-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

static const char *const png_extension[] = { "png", NULL };
static const char *const output_extensions[] = { "png", "txt", NULL };

/* To standard output if @file is NULL. */
static gboolean
write_maze (const CaromMaze *maze, GFile *file, GError **error)
{
  if (file != NULL && carom_file_has_extension (file, png_extension))
    return carom_maze_save_png (maze, file, error);

  g_autofree char *text = carom_maze_format (maze);
  if (file != NULL)
    return carom_text_save (file, text, error);

  fputs (text, stdout);
  return TRUE;
}

gboolean
carom_command_maze (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (CaromMazeOptions) options = { NULL };
  g_autofree char *output = NULL;
  const char *path = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Write a .png or .txt file instead"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  carom_maze_options_init (&options, context);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!carom_parse_arguments (context, arguments, &path, error))
    return FALSE;
  if (path == NULL)
    return carom_misused (error, _ ("Name the maze’s file"));

  g_autoptr (GFile) file = output != NULL ? carom_file_new_for_argument (output) : NULL;
  if (file != NULL && !carom_file_has_extension (file, output_extensions))
    return carom_misused (error, _ ("The name after -o must end in .png or .txt"));

  g_autoptr (CaromMaze) maze = carom_input_maze (path, &options, error);
  return maze != NULL && write_maze (maze, file, error);
}
