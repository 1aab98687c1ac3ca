/* A text maze that is read comes back the same from its own text. */

#include "core/bounce/maze-private.h"
#include "core/formats/maze-text.h"
#include "tests/fuzz/target.h"

static gboolean
check (const char *text)
{
  GError *error = NULL;
  g_autoptr (CaromMaze) maze = carom_maze_parse (text, &error);
  if (!carom_fuzz_check_outcome (maze != NULL, &error))
    return FALSE;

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
}

const CaromFuzzTarget carom_fuzz_maze = { "maze", sow, .check_text = check };
