/* Points in a simulation's time, down to the sub-steps of a frame. */

#pragma once

#include <glib.h>

typedef enum
{
  CAROM_BACKWARD = -1,
  CAROM_FORWARD = 1,
} CaromSense;

#define CAROM_WHOLE_FRAME G_MAXUINT

/* A point in a run: @step sub-steps into @frame, from 1, or after the whole of it.
 * Frame 0, the start, is always whole. */
typedef struct
{
  guint frame;
  guint step;
} CaromMoment;

static inline CaromMoment
carom_moment_after_frame (guint frame)
{
  return (CaromMoment){ frame, CAROM_WHOLE_FRAME };
}

static inline gboolean
carom_moment_is_whole (CaromMoment moment)
{
  return moment.step == CAROM_WHOLE_FRAME;
}

static inline gboolean
carom_moment_is_before (CaromMoment a, CaromMoment b)
{
  return a.frame != b.frame ? a.frame < b.frame : a.step < b.step;
}

static inline gboolean
carom_moment_equal (CaromMoment a, CaromMoment b)
{
  return a.frame == b.frame && a.step == b.step;
}

/* The last frame that is complete at @moment. */
static inline guint
carom_moment_get_last_whole_frame (CaromMoment moment)
{
  return carom_moment_is_whole (moment) ? moment.frame : moment.frame - 1;
}
