/* The history of one run. Nothing runs in reverse: going back is a keyframe plus replay.
 *
 * It keeps a keyframe every so many frames, and a byte for each frame that says which events it
 * had. When the keyframes outgrow their budget, every other one is dropped. */

#pragma once

#include "core/sim/cursor.h"

/* A deadline is a monotonic time. Work that misses one stops, and resumes when called again. */
#define CAROM_NO_DEADLINE G_MAXINT64

typedef struct _CaromTimeline CaromTimeline;

CaromTimeline *carom_timeline_new (CaromSimulation *simulation);
CaromTimeline *carom_timeline_new_with_limit (CaromSimulation *simulation, guint max_keyframes);
void carom_timeline_free (CaromTimeline *timeline);

/* The last frame that has been recorded. */
guint carom_timeline_get_horizon (const CaromTimeline *timeline);
gsize carom_timeline_get_size (const CaromTimeline *timeline);

/* Moves @cursor to @target, recording new frames on the way. FALSE if the deadline came first.
 * A step past a frame's last means the whole frame. */
gboolean carom_timeline_seek (CaromTimeline *timeline, CaromCursor *cursor, CaromMoment target,
                              gint64 deadline);

/* Drops the frames after @frame, whose buttons have changed. Every cursor that may have run any
 * part of them must then be recalled. */
void carom_timeline_forget_after (CaromTimeline *timeline, guint frame);
/* Brings @cursor back to the end of @frame, if it is past it. */
void carom_timeline_recall (CaromTimeline *timeline, CaromCursor *cursor, guint frame);

/* Runs one sub-step, and records the frame if that completes a new one. */
void carom_timeline_step (CaromTimeline *timeline, CaromCursor *cursor);

/* The frame that holds a recorded event, counted from 0. Uses @scratch for the replay. It is 0 if
 * the deadline comes first, and the next call goes on from there. */
guint carom_timeline_locate_event (CaromTimeline *timeline, CaromCursor *scratch, guint64 index,
                                   gint64 deadline);

/* The events of the recorded frames from @first to @last, inclusive. */
CaromEventSet carom_timeline_get_events (const CaromTimeline *timeline, guint first, guint last);

/* The first frame from @first to @last that has one of @events or is not yet recorded.
 * @last + 1 if there is none. */
guint carom_timeline_skip_to_events (const CaromTimeline *timeline, guint first, guint last,
                                     CaromEventSet events);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromTimeline, carom_timeline_free)
