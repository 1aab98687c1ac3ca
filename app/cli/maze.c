#include "app/cli/command.h"
#include "core/formats/maze-text.h"

#include <glib/gi18n.h>
#include <stdio.h>

gboolean
carom_command_maze (GOptionContext *context, GStrv *arguments, GError **error)
{
  const char *path = NULL;

  if (!carom_parse_arguments (context, arguments, &path, error))
    return FALSE;
  if (path == NULL)
    return carom_misused (error, _ ("Name the maze’s file"));

  g_autoptr (GFile) file = carom_file_new_for_argument (path);
  g_autoptr (CaromMaze) maze = carom_maze_load (file, error);
  if (maze == NULL)
    return FALSE;

  for (int y = 0; y < carom_maze_get_height (maze); y++)
    {
      g_autofree char *row = carom_maze_format_row (maze, y);
      puts (row);
    }
  return TRUE;
}
