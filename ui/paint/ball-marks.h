/* Paints the parts of a ball's picture, each placed from the ball's centre. */

#pragma once

#include "core/bounce/reading.h"
#include "ui/paint/stamps.h"

/* A stopped ball is square, and the selected one has a second ring. A @number of 0 is not shown. */
CaromMark carom_mark_ball (guint number, gboolean is_stopped, gboolean is_selected, double radius,
                           CaromColor color);

CaromMark carom_mark_heading (CaromDirection direction, double ball_radius, double length,
                              CaromColor color);

/* All four, each @offset from the centre along both axes. */
CaromMark carom_mark_probes (const CaromReading *reading, double radius, double offset);

/* The nine pixels about @middle, enlarged to @pitch each, for probes that are spread out to sit on.
 */
CaromMark carom_mark_lens (const CaromMaze *maze, CaromPixel middle, double pitch);
