/* The run as it was before the last edit, kept in step with the present one for as long as they
 * differ. It emits "changed". */

#pragma once

#include "core/bounce/future.h"
#include "core/debug/debugger.h"

#define CAROM_TYPE_GHOSTS (carom_ghosts_get_type ())
G_DECLARE_FINAL_TYPE (CaromGhosts, carom_ghosts, CAROM, GHOSTS, GObject)

CaromGhosts *carom_ghosts_new (void);

/* Call it on each of a debugger's changes. */
void carom_ghosts_follow (CaromGhosts *self, const CaromCursor *present, CaromChange change);

void carom_ghosts_dismiss (CaromGhosts *self);

/* NULL unless the two runs are known to part. */
const CaromParting *carom_ghosts_get_parting (CaromGhosts *self);

/* The old run at the present frame, or NULL. */
const CaromCursor *carom_ghosts_get_cursor (CaromGhosts *self);

/* Whether a ball's ghost, in the cursor above, is apart from the ball in @present. */
gboolean carom_ghost_is_apart (const CaromCursor *ghosts, const CaromCursor *present, guint ball);
