/* Paints one ball's move as a chain of stages: the magnified pixels, the bits, their sum, the
 * look-up, the turn. */

#pragma once

#include "core/bounce/reading.h"
#include "ui/paint/pen.h"

/* The picture keeps these proportions, in the middle of its surface. */
#define CAROM_CHAIN_WIDTH 380
#define CAROM_CHAIN_HEIGHT 184

void carom_paint_chain (const CaromPen *pen, double width, double height, const CaromMaze *maze,
                        const CaromReading *reading);
