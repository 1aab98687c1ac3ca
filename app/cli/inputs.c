#include "app/cli/inputs.h"

#include "app/cli/command.h"
#include "core/base/error.h"
#include "core/formats/image.h"
#include "core/formats/table-file.h"

#include <glib/gi18n.h>

GOptionEntry
carom_wall_option (char **wall)
{
  return (GOptionEntry){
    .long_name = "wall",
    .arg = G_OPTION_ARG_STRING,
    .arg_data = wall,
    .description = N_ ("The walls’ colour: dark, light, #RRGGBB, or an Atari picture’s index"),
    .arg_description = "W",
  };
}

CaromMaze *
carom_input_maze (const char *path, const char *wall, GError **error)
{
  CaromWall choice = { 0 };

  if (wall != NULL && !carom_wall_parse (wall, &choice, error))
    {
      carom_blame_option (error, "--wall");
      return NULL;
    }

  g_autoptr (GFile) file = carom_file_new_for_argument (path);
  g_autoptr (CaromImage) image = carom_image_load (file, error);
  if (image == NULL)
    return NULL;

  CaromMaze *maze = carom_image_to_maze (
      image, wall != NULL ? choice : carom_image_get_default_wall (image), error);
  if (maze == NULL)
    carom_error_name_file (error, file);
  else if (carom_image_get_notice (image) != NULL)
    carom_tell ("%s: %s", path, carom_image_get_notice (image));
  return maze;
}

gboolean
carom_input_table (const char *path, CaromWays ways, gboolean asked_for_ways, CaromTable *table,
                   GError **error)
{
  g_autoptr (GFile) file = carom_file_new_for_argument (path);

  if (!carom_table_load (file, ways, table, error))
    return FALSE;
  if (table->ways == ways || !asked_for_ways)
    return TRUE;

  carom_reject (error, _ ("The table is for %d ways, but --ways is %d"), (int) table->ways,
                (int) ways);
  carom_error_name_file (error, file);
  return FALSE;
}

CaromProgram *
carom_input_program (const char *path, GError **error)
{
  g_autoptr (GFile) file = carom_file_new_for_argument (path);
  CaromProgram *program = carom_program_load (file, error);

  if (program == NULL)
    carom_name_input (error, path);
  return program;
}
