/* The edits of a bounce scene. Each is one step to undo, or none if it changes nothing. */

#pragma once

#include "core/bounce/bounce.h"
#include "core/programs/program.h"
#include "core/scene/scene.h"

CaromBounce *carom_scene_get_bounce (CaromScene *scene);

/* Valid until the next edit. */
const CaromBounceSetup *carom_scene_get_setup (CaromScene *scene);

/* Fails as carom_bounce_new() does. */
gboolean carom_edit_setup (CaromScene *scene, const CaromBounceSetup *setup, GError **error);

/* Makes @program the rule, or with NULL restores the built-in one. @draft is what the user has
 * typed since, or NULL. Fails as carom_bounce_new() does. */
gboolean carom_edit_program (CaromScene *scene, CaromProgram *program, const char *draft,
                             GError **error);

/* The scene takes on the table's ways. */
void carom_edit_table (CaromScene *scene, const CaromTable *table);

/* Removes the balls that start outside @maze, and returns how many. */
guint carom_edit_maze (CaromScene *scene, CaromMaze *maze);

/* The ball after the last is a new one. */
gboolean carom_edit_ball (CaromScene *scene, guint ball, CaromStart start, GError **error);

void carom_edit_remove_balls (CaromScene *scene, guint first, guint n_balls);

/* Adds balls on free pixels, heading anywhere. */
gboolean carom_edit_scatter (CaromScene *scene, guint n_balls, GRand *rand, GError **error);
