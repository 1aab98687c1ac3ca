/* How a bounce's state runs under a custom rule. A move's sub-steps are its beginning, and then the
 * steps of its record. The state holds only where the move began, from which the record follows. */

#pragma once

#include "core/bounce/custom/custom-rule.h"
#include "core/bounce/state.h"

guint64 carom_custom_state_run_frames (CaromBounceState *state, const CaromBounceSetup *setup,
                                       guint n_frames, CaromEventSet *frame_events);
CaromStep carom_custom_state_run_step (CaromBounceState *state, const CaromBounceSetup *setup);

/* That of the move from @origin. One that was refused has a single step, which fails. */
CaromRecord *carom_origin_dup_record (CaromOrigin origin, const CaromBounceSetup *setup);

/* These are about the move under way. */
CaromRecord *carom_custom_state_dup_record (const CaromBounceState *state,
                                            const CaromBounceSetup *setup);
gboolean carom_custom_state_ends_move (const CaromBounceState *state);
/* The last cell that it has read so far. */
gboolean carom_custom_state_find_cell (const CaromBounceState *state, const CaromBounceSetup *setup,
                                       CaromCell *cell);
