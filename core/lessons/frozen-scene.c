#include "core/lessons/frozen-scene.h"

#include "core/catalog/scene-file.h"
#include "core/formats/bounce-keys.h"

CaromFrozenScene *
carom_frozen_scene_new (CaromWorkspace *workspace)
{
  CaromFrozenScene *scene = g_atomic_rc_box_new0 (CaromFrozenScene);
  g_autofree char *text = carom_workspace_format (workspace);
  /* It is the last group, and no value has a line break. */
  const char *maze = strstr (text, "\n[" CAROM_MAZE_GROUP "]\n");

  scene->head = g_strndup (text, maze != NULL ? (gsize) (maze - text) : strlen (text));
  scene->maze = maze != NULL ? g_bytes_new (maze, strlen (maze) + 1) : NULL;
  return scene;
}

CaromFrozenScene *
carom_frozen_scene_ref (CaromFrozenScene *scene)
{
  return scene != NULL ? g_atomic_rc_box_acquire (scene) : NULL;
}

static void
clear_scene (gpointer data)
{
  CaromFrozenScene *scene = data;

  g_free (scene->head);
  g_bytes_unref (scene->maze);
}

void
carom_frozen_scene_unref (CaromFrozenScene *scene)
{
  if (scene != NULL)
    g_atomic_rc_box_release_full (scene, clear_scene);
}

gboolean
carom_frozen_scene_has_maze_of (const CaromFrozenScene *scene, const CaromFrozenScene *other)
{
  return other != NULL && scene->maze != NULL && other->maze != NULL &&
         (scene->maze == other->maze || g_bytes_equal (scene->maze, other->maze));
}

gboolean
carom_frozen_scene_equal (const CaromFrozenScene *a, const CaromFrozenScene *b)
{
  return g_str_equal (a->head, b->head) &&
         (a->maze == b->maze || carom_frozen_scene_has_maze_of (a, b));
}

const char *
carom_frozen_scene_get_maze (const CaromFrozenScene *scene)
{
  return scene->maze != NULL ? g_bytes_get_data (scene->maze, NULL) : "";
}

CaromWorkspace *
carom_frozen_scene_thaw (const CaromFrozenScene *scene)
{
  g_autofree char *text = g_strconcat (scene->head, carom_frozen_scene_get_maze (scene), NULL);

  return carom_workspace_parse (text, NULL);
}
