/* All that a scene file holds: a scene for each kind of simulation, one of them in front, and the
 * figures. carom_workspace_get_scene_of(), in core/catalog/examples.h, makes a missing scene.
 * Signal:
 *
 *   edited (gboolean is_recording)   any of them may have changed; TRUE if only a tape has grown
 */

#pragma once

#include "core/figures/figure-store.h"
#include "core/scene/scene.h"

#define CAROM_TYPE_WORKSPACE (carom_workspace_get_type ())
G_DECLARE_FINAL_TYPE (CaromWorkspace, carom_workspace, CAROM, WORKSPACE, GObject)

/* With @scene in front, and the figures as they start. */
CaromWorkspace *carom_workspace_new (CaromScene *scene);

/* The one in front. */
CaromScene *carom_workspace_get_scene (CaromWorkspace *self);
/* @scene is one of the workspace's. Which is in front is saved, but changing it is not an edit. */
void carom_workspace_bring_to_front (CaromWorkspace *self, CaromScene *scene);

/* The scene whose simulation is of @type, or NULL. */
CaromScene *carom_workspace_find_scene (CaromWorkspace *self, GType type);
/* The workspace must have none of its kind. A default scene is left out of the file until it is
 * edited or in front. */
void carom_workspace_add_scene (CaromWorkspace *self, CaromScene *scene);
void carom_workspace_add_default_scene (CaromWorkspace *self, CaromScene *scene);
/* Whether the file needs @scene, which is one of the workspace's. */
gboolean carom_workspace_keeps_scene (CaromWorkspace *self, CaromScene *scene);

CaromFigureStore *carom_workspace_get_figures (CaromWorkspace *self);

/* Whether the user was looking at the figures. It is saved, but changing it is not an edit. */
gboolean carom_workspace_get_shows_figures (CaromWorkspace *self);
void carom_workspace_set_shows_figures (CaromWorkspace *self, gboolean shows_figures);

/* These cover every scene, and the figures. */
gboolean carom_workspace_is_modified (CaromWorkspace *self);
void carom_workspace_mark_saved (CaromWorkspace *self);
