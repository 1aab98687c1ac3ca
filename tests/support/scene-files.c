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
