#include "ui/paint/ghost-painter.h"

#include "core/bounce/edit/ghosts.h"
#include "core/bounce/state.h"

#include <math.h>

/* More would be a fog, and slow to dash. */
#define MAX_GHOSTS 32

static void
paint_ghost (const CaromPen *pen, const CaromViewport *viewport, const CaromBall *ghost,
             const CaromBall *ball, guint index)
{
  const double emphasis = carom_viewport_get_emphasis (viewport);
  const double radius = fmax (9 * emphasis, 0.46 * viewport->scale);
  const double width = fmax (1.6 * emphasis, radius / 8);
  const CaromPoint centre =
      carom_viewport_locate_pixel (viewport, (CaromPixel){ ghost->x, ghost->y });
  const CaromColor color = pen->palette->ghost;

  cairo_move_to (pen->cr, centre.x, centre.y);
  for (guint i = 0; i < ghost->n_corners; i++)
    {
      const CaromPoint corner = carom_viewport_locate_pixel (
          viewport, (CaromPixel){ ghost->corners[i].x, ghost->corners[i].y });

      cairo_line_to (pen->cr, corner.x, corner.y);
    }
  carom_pen_stroke_dashed (pen, color, width);

  const CaromRect body = carom_rect_around (centre, 2 * radius, 2 * radius);

  carom_pen_trace_rect (pen, body, ghost->direction == CAROM_DIRECTION_NONE ? radius / 3 : radius);
  carom_pen_fill_and_outline (pen, pen->palette->paper, color, width, TRUE);
  /* Its own ball may cover it. */
  if (hypot (ball->x - ghost->x, ball->y - ghost->y) * viewport->scale > radius)
    carom_pen_printf (pen, carom_rect_grow (body, -radius / 5), round (1.3 * radius), color,
                      "<i>%u</i>", index + 1);
}

void
carom_paint_ghosts (const CaromPen *pen, const CaromViewport *viewport, const CaromCursor *ghosts,
                    const CaromCursor *present)
{
  const CaromBounceState *state = ghosts->state;
  const CaromBounceState *now = present->state;
  const guint n_balls = carom_simulation_get_n_actors (ghosts->simulation);

  for (guint ball = 0, n_shown = 0; ball < n_balls && n_shown < MAX_GHOSTS; ball++)
    if (carom_ghost_is_apart (ghosts, present, ball))
      {
        paint_ghost (pen, viewport, &state->balls[ball], &now->balls[ball], ball);
        n_shown++;
      }
}
