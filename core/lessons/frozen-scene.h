/* A workspace as the text of a scene file, which never changes. Its maze may be megabytes long, so
 * that is kept apart for other frozen scenes to share. */

#pragma once

#include "core/scene/workspace.h"

typedef struct
{
  char *head;   /* All but the maze. */
  GBytes *maze; /* The [Maze] group, with a zero byte after it. NULL if it has none. */
} CaromFrozenScene;

CaromFrozenScene *carom_frozen_scene_new (CaromWorkspace *workspace);
/* These two take NULL. */
CaromFrozenScene *carom_frozen_scene_ref (CaromFrozenScene *scene);
void carom_frozen_scene_unref (CaromFrozenScene *scene);

/* Whether both have a maze, and it is the same. @other may be NULL. */
gboolean carom_frozen_scene_has_maze_of (const CaromFrozenScene *scene,
                                         const CaromFrozenScene *other);
gboolean carom_frozen_scene_equal (const CaromFrozenScene *a, const CaromFrozenScene *b);

/* Empty if it has none. */
const char *carom_frozen_scene_get_maze (const CaromFrozenScene *scene);
/* A new workspace each time. */
CaromWorkspace *carom_frozen_scene_thaw (const CaromFrozenScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromFrozenScene, carom_frozen_scene_unref)
