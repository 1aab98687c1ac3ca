/* Paints the probes that a program makes, which are its calls of wall(), numbered in order. */

#pragma once

#include "core/bounce/custom/custom-reading.h"
#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

/* Solid on a wall, and hollow otherwise. One that is large enough shows its number, from 1. */
void carom_paint_call (const CaromPen *pen, CaromPoint centre, double radius, guint index,
                       gboolean is_wall);

/* The calls around a ball on the maze. Sizes are on the surface. */
typedef struct
{
  const CaromMaze *maze;
  GArray *probes; /* Of CaromProbe. */
  CaromPixel middle;
  CaromPoint centre;
  double ball_radius;
  double pitch;      /* Of the maze's pixels. */
  double lens_pitch; /* Of those in a lens, which is drawn if they are larger and it holds them. */
} CaromCalls;

/* How far from the ball they reach. */
double carom_calls_get_reach (const CaromCalls *calls);

void carom_paint_calls_lens (const CaromPen *pen, const CaromCalls *calls);
void carom_paint_calls (const CaromPen *pen, const CaromViewport *viewport,
                        const CaromCalls *calls);
