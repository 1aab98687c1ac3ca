/* A grid that is read gives a maze, which comes back the same from its own text. What the strict
 * reader takes gives that reader's maze. */

#include "core/bounce/maze-private.h"
#include "core/formats/image-private.h"
#include "core/formats/maze-text.h"
#include "tests/fuzz/target.h"

static gboolean
check (const char *text)
{
  GError *error = NULL;
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (CaromImage) image = carom_text_image_read (bytes, &error);
  g_autoptr (CaromMaze) strict = carom_maze_parse (text, NULL);

  g_assert_true (image != NULL || strict == NULL);
  if (!carom_fuzz_check_outcome (image != NULL, &error))
    return FALSE;

  g_autoptr (CaromMaze) maze =
      carom_image_to_maze (image, carom_image_get_default_wall (image), NULL);
  g_assert_true (strict == NULL || carom_maze_equal (maze, strict));

  CaromSymbolSet first;
  g_assert_true (
      carom_grid_parse_symbols (image->grid, carom_grid_get_symbol (image->grid, 0), &first, NULL));
  g_assert_true (first.has[0]);

  g_autofree char *written = carom_maze_format (maze);
  g_autoptr (CaromMaze) copy = carom_maze_parse (written, &error);
  g_assert_no_error (error);
  g_assert_true (carom_maze_equal (copy, maze));
  return TRUE;
}

static void
sow (GPtrArray *seeds)
{
  carom_fuzz_sow_files (seeds, "tests/data/cases", ".txt");
  carom_fuzz_sow_files (seeds, "tests/data/inputs", ".lay");
  carom_fuzz_sow_files (seeds, "tests/data/inputs", ".map");
  carom_fuzz_sow_files (seeds, "tests/data/inputs", "grid-data-lines.asc");
  carom_fuzz_sow_files (seeds, "tests/data/inputs", "grid-tiled.csv");
  carom_fuzz_sow_text (seeds, "m = [[1, 1, 1], [1, 0, 1],\n [1, 1, 1]] // end\n");
  carom_fuzz_sow_text (seeds, "4 3\n\"o--o\",\n\"| S|\",\n\"o--o\"\n");
  carom_fuzz_sow_text (seeds, " _ _\n|_  |\n|_ _|\n");
  carom_fuzz_sow_text (seeds, "┌───┐\n├─╴ │\n└───┘\n");
  carom_fuzz_sow_text (seeds, "x\tx\tx\nx\t\t\nx\tx\tx\n");
}

const CaromFuzzTarget carom_fuzz_maze = { "maze", sow, .check_text = check };
