/* Checks a run against breakpoints' conditions. One hits at the sub-step where it becomes true for
 * an actor, so "x>100" stops once as a ball crosses that line. Lines and events last one sub-step,
 * so they hit every time. A hit depends only on its own frame, which lets a search start
 * anywhere. */

#pragma once

#include "core/sim/cursor.h"

typedef struct _CaromWatch CaromWatch;

CaromWatch *carom_watch_new (CaromSimulation *simulation);
CaromWatch *carom_watch_ref (CaromWatch *watch);
void carom_watch_unref (CaromWatch *watch);

/* One that does not parse is never hit. Add all before the first frame is watched. */
void carom_watch_add (CaromWatch *watch, const char *condition);
gboolean carom_watch_is_empty (const CaromWatch *watch);

/* The events at which there might be a hit, counting CAROM_NO_EVENT as one. */
CaromEventSet carom_watch_get_events (const CaromWatch *watch);

/* Call with the cursor between frames, then carom_watch_check() after each sub-step of the next. */
void carom_watch_begin_frame (CaromWatch *watch, const CaromCursor *cursor);

/* The first condition that the last sub-step hit, or NULL. */
const char *carom_watch_check (CaromWatch *watch, const CaromCursor *cursor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromWatch, carom_watch_unref)
