#include "tests/support/scene-files.h"

static CaromScene *
take_scene (CaromWorkspace *taken)
{
  g_autoptr (CaromWorkspace) workspace = taken;

  return workspace != NULL ? g_object_ref (carom_workspace_get_scene (workspace)) : NULL;
}

CaromScene *
carom_scene_parse (const char *text, GError **error)
{
  return take_scene (carom_workspace_parse (text, error));
}

char *
carom_scene_format (CaromScene *scene)
{
  g_autoptr (CaromWorkspace) workspace = carom_workspace_new (scene);

  return carom_workspace_format (workspace);
}

CaromScene *
carom_scene_load (GFile *file, GError **error)
{
  return take_scene (carom_workspace_load (file, error));
}

gboolean
carom_scene_save (CaromScene *scene, GFile *file, GError **error)
{
  g_autoptr (CaromWorkspace) workspace = carom_workspace_new (scene);

  return carom_workspace_save (workspace, file, error);
}

char *
carom_scene_format_with_marks (CaromSimulation *simulation, guint n_breakpoints, guint n_bookmarks)
{
  g_autoptr (CaromScene) scene = carom_scene_new (simulation);
  g_autofree char *unmarked = carom_scene_format (scene);
  GString *text = g_string_new (unmarked);

  g_string_append (text, "[Breakpoints]\n");
  for (guint i = 0; i < n_breakpoints; i++)
    g_string_append_printf (text, "%u=on: x=%u\n", i + 1, i);
  g_string_append (text, "[Bookmarks]\n");
  for (guint frame = n_bookmarks; frame-- > 0;)
    g_string_append_printf (text, "%u=%u\n", frame, frame);
  return g_string_free (text, FALSE);
}
