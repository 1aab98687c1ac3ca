/* A simulation's state at one moment. A cursor only runs forward; CaromTimeline sends it back. */

#pragma once

#include "core/sim/moment.h"
#include "core/sim/simulation.h"

/* Read the members freely; change them only through the functions. */
typedef struct
{
  CaromSimulation *simulation;
  const CaromSimulationClass *methods;
  gsize state_size;
  gpointer state;

  CaromMoment moment;
  CaromStep step;             /* The sub-step that led here. */
  guint64 n_events;           /* Since the start. */
  CaromEventSet frame_events; /* In this frame so far. */
} CaromCursor;

/* A cursor at frame 0. */
CaromCursor *carom_cursor_new (CaromSimulation *simulation);
void carom_cursor_free (CaromCursor *cursor);

/* Both cursors must belong to one simulation. */
void carom_cursor_assign (CaromCursor *cursor, const CaromCursor *source);

/* Puts the cursor after @frame, with a state that was saved there. */
void carom_cursor_restore (CaromCursor *cursor, guint frame, gconstpointer state, guint64 n_events,
                           CaromEventSet frame_events);

void carom_cursor_run_step (CaromCursor *cursor);

/* Runs the rest of the frame under way, or else the whole of the next. */
void carom_cursor_run_frame (CaromCursor *cursor);

/* From between two frames, and far quicker than one by one. Stores the events of each. */
void carom_cursor_run_frames (CaromCursor *cursor, guint n_frames, CaromEventSet *frame_events);

/* Reads a field as of @step, which says whose fields are meant. FALSE where it has no value. */
gboolean carom_cursor_read (const CaromCursor *cursor, const CaromStep *step,
                            const CaromField *field, int *value);

/* A field's value for an inspector that shows @actor, or NULL where it has none. */
char *carom_cursor_describe_field (const CaromCursor *cursor, guint actor, const CaromField *field);

/* A few words on the event of the last sub-step, which must have had one. */
char *carom_cursor_summarize (const CaromCursor *cursor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromCursor, carom_cursor_free)
