/* An arena: its walls, its guards with their light, its balls, and the tests behind one of them. */

#pragma once

#include "core/arena/account.h"
#include "core/arena/handles.h"
#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

#define CAROM_ARENA_WORLD ((CaromRect){ 0, 0, CAROM_ARENA_WIDTH, CAROM_ARENA_HEIGHT })

typedef enum
{
  CAROM_ARENA_NUMBERS = 1 << 0,
  CAROM_ARENA_TRAILS = 1 << 1,
  CAROM_ARENA_PATH = 1 << 2,
  CAROM_ARENA_BOUNCE = 1 << 3,
  CAROM_ARENA_SIGHT = 1 << 4,
  CAROM_ARENA_LIGHT = 1 << 5,
  CAROM_ARENA_ALL_OVERLAYS = (1 << 6) - 1,
} CaromArenaOverlays;

/* What an editor adds to the picture. */
typedef struct
{
  gboolean has_handles;
  CaromArenaHandle chosen, hovered;
  gboolean has_cursor; /* The keyboard's. */
  CaromLatticePoint cursor;
} CaromArenaMarks;

typedef struct
{
  CaromArenaAccount account; /* Of the selected ball. */
  CaromArenaOverlays overlays;
  gboolean is_playing; /* Labels that would only flash by are left out. */
  CaromArenaMarks marks;
} CaromArenaPicture;

void carom_paint_arena (const CaromPen *pen, const CaromViewport *viewport,
                        const CaromArenaPicture *picture);

static inline CaromPoint
carom_lattice_point_to_world (CaromLatticePoint point)
{
  return (CaromPoint){ carom_fixed_to_double (point.x), carom_fixed_to_double (point.y) };
}
