/* A scene that is read can be run, and comes back the same from its own file. */

#include "core/catalog/scene-file.h"
#include "core/sim/cursor.h"
#include "tests/fuzz/target.h"

#define N_FRAMES 3

static gboolean
check (const char *text)
{
  GError *error = NULL;
  g_autoptr (CaromWorkspace) workspace = carom_workspace_parse (text, &error);
  if (!carom_fuzz_check_outcome (workspace != NULL, &error))
    return FALSE;

  g_autofree char *written = carom_workspace_format (workspace);
  g_autoptr (CaromWorkspace) copy = carom_workspace_parse (written, &error);
  g_assert_no_error (error);
  g_autofree char *rewritten = carom_workspace_format (copy);
  g_assert_cmpstr (rewritten, ==, written);

  g_autoptr (CaromCursor) cursor =
      carom_cursor_new (carom_scene_get_simulation (carom_workspace_get_scene (workspace)));
  while (cursor->moment.frame < N_FRAMES)
    carom_cursor_run_frame (cursor);
  return TRUE;
}

static void
sow (GPtrArray *seeds)
{
  carom_fuzz_sow_files (seeds, "data/scenes", ".carom");
  carom_fuzz_sow_files (seeds, "tests/data/formats", ".carom");
}

const CaromFuzzTarget carom_fuzz_scene = { "scene", sow, .check_text = check };
