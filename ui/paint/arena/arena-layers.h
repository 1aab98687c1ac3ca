/* The layers of an arena's picture, and what they share. */

#pragma once

#include "ui/paint/arena/arena-painter.h"
#include "ui/paint/pinned-notes.h"

typedef struct
{
  const CaromPen *pen;
  const CaromViewport *viewport;
  const CaromArenaPicture *picture;
  const CaromArenaSetup *setup;
  const CaromArenaState *state;
  double emphasis;
  double radius; /* Of a ball, on the surface. */
  GArray *notes;
} CaromArenaPainting;

static inline CaromPoint
carom_arena_locate (const CaromArenaPainting *painting, CaromLatticePoint point)
{
  return carom_viewport_to_surface (painting->viewport, carom_lattice_point_to_world (point));
}

static inline CaromPoint
carom_heading_to_unit (double degrees)
{
  return (CaromPoint){ cos (degrees * G_PI / 180), sin (degrees * G_PI / 180) };
}

void carom_arena_trace_line (const CaromArenaPainting *painting, CaromPoint from, CaromPoint to);

/* Adds a label with @note's place and colour. The arguments are escaped. */
void carom_arena_note (const CaromArenaPainting *painting, CaromPinnedNote note, const char *format,
                       ...) G_GNUC_PRINTF (3, 4);

void carom_arena_paint_light (const CaromArenaPainting *painting, guint guard);

void carom_arena_paint_trails (const CaromArenaPainting *painting);
void carom_arena_paint_path (const CaromArenaPainting *painting);
void carom_arena_paint_bounce (const CaromArenaPainting *painting);
void carom_arena_paint_sight (const CaromArenaPainting *painting);
