/* One ball's move as a comic strip, to print or export. */

#pragma once

#include "core/bounce/reading.h"
#include "ui/print/artwork.h"

#define CAROM_MAX_STRIP_STEPS 16

/* A move as a captioned picture for each sub-step. None shows more than @reading does. */
CaromArtwork *carom_strip_artwork_new (CaromMaze *maze, const CaromReading *reading);

/* The sub-steps that have led to @reading, which is the last. Returns how many there are. */
guint carom_strip_list_steps (const CaromReading *reading,
                              CaromReading steps[CAROM_MAX_STRIP_STEPS]);
