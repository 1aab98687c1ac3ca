/* Paints one ball's move as a chain of stages: the magnified pixels, the bits, their sum, the
 * look-up, the turn. */

#pragma once

#include "core/bounce/custom/custom-reading.h"
#include "ui/paint/pen.h"

/* The size that suits it. On a much flatter surface the stages go side by side. */
#define CAROM_CHAIN_WIDTH 380
#define CAROM_CHAIN_HEIGHT 184

/* The most pixels that the magnifier shows on each side of the ball. */
#define CAROM_CHAIN_REACH 4

/* The most calls of wall() that it shows for a program. It counts the rest. */
#define CAROM_CHAIN_CALLS 64

/* All that the picture depends on. It is the same from frame to frame on open floor. */
typedef struct
{
  CaromReading reading; /* Without its place and frame. */
  guint8 ground[2 * CAROM_CHAIN_REACH + 1][2 * CAROM_CHAIN_REACH + 1];

  /* A program's probes, with places that count from the ball. */
  CaromProbe calls[CAROM_CHAIN_CALLS];
  guint n_calls, n_calls_on_walls;

  gboolean hides_masks; /* Leaves only the magnifier and the turn. */
} CaromChainPicture;

CaromChainPicture carom_chain_picture_new (const CaromMaze *maze, const CaromReading *reading);
gboolean carom_chain_picture_equal (const CaromChainPicture *a, const CaromChainPicture *b);

void carom_paint_chain (const CaromPen *pen, double width, double height,
                        const CaromChainPicture *picture);
