#include "ui/paint/trail-painter.h"

#include "ui/paint/bitmap.h"

#define MIN_LENGTH 4
#define MAX_LENGTH 90
/* The pixels of the maze that there must be for each pixel of trail. */
#define ROOM 6
#define HEAD_ALPHA 0.6
#define N_BEAD_SHADES 32

static double
get_alpha (const CaromTrail *trail, int age)
{
  return HEAD_ALPHA * (trail->length - age) / trail->length;
}

/* Only a program moves a ball along any other line. */
static gboolean
is_one_of_eight_ways (CaromPoint step)
{
  return step.x == (int) step.x && step.y == (int) step.y;
}

static void
paint_streak (const CaromPen *pen, const CaromStreak *streak, CaromPoint step)
{
  if (pen->bitmap != NULL && is_one_of_eight_ways (step))
    {
      carom_bitmap_streak (pen->bitmap, streak);
      return;
    }

  const CaromPoint to = carom_point_along (streak->from, step, streak->length);
  const double lost = (streak->first_alpha - streak->last_alpha) / streak->first_alpha;

  cairo_move_to (pen->cr, streak->from.x, streak->from.y);
  cairo_line_to (pen->cr, to.x, to.y);
  carom_pen_set_fade (pen, streak->color, streak->first_alpha, streak->from,
                      carom_point_along (streak->from, step, streak->length / lost));
  cairo_set_line_width (pen->cr, streak->width);
  cairo_stroke (pen->cr);
}

static void
paint_bead (const CaromPen *pen, const CaromMark *mark)
{
  carom_pen_trace_circle (pen, (CaromPoint){ 0, 0 }, mark->size);
  carom_pen_fill (pen, mark->color, (double) mark->variant / N_BEAD_SHADES);
}

/* One straight piece, which starts @age pixels behind the ball. */
static void
paint_leg (const CaromPen *pen, const CaromViewport *viewport, const CaromTrail *trail,
           CaromPixel start, CaromPoint step, int length, int age)
{
  const CaromStreak streak = {
    .from = carom_viewport_locate_pixel (viewport, start),
    .step = { (int) step.x, (int) step.y },
    .length = length * viewport->scale,
    .width = trail->width,
    .color = trail->color,
    .first_alpha = get_alpha (trail, age),
    .last_alpha = get_alpha (trail, age + length),
  };
  const CaromRect sight = carom_rect_grow (carom_viewport_get_bounds (viewport), 2 * trail->width);

  if (!carom_rect_overlaps (carom_rect_around (streak.from, 2 * streak.length, 2 * streak.length),
                            sight))
    return;
  paint_streak (pen, &streak, step);

  /* Beads show where the ball landed, and so what it jumped over. */
  if (trail->jump * viewport->scale < 4 * trail->width || !is_one_of_eight_ways (step))
    return;
  for (int i = trail->jump; i <= length; i += trail->jump)
    {
      const CaromPoint place = carom_point_along (streak.from, step, i * viewport->scale);
      const CaromMark bead = { paint_bead, 1.1 * trail->width, .color = trail->color,
                               .variant = (guint) (N_BEAD_SHADES * get_alpha (trail, age + i)) };

      if (carom_rect_overlaps (carom_rect_around (place, 1, 1), sight))
        carom_pen_stamp (pen, &bead, place);
    }
}

void
carom_paint_trail (const CaromPen *pen, const CaromViewport *viewport, const CaromTrail *trail)
{
  const CaromBall *ball = trail->ball;
  CaromPixel start = trail->head;
  int age = 0;

  for (guint i = 0; i < ball->n_corners && age < trail->length; i++)
    {
      const CaromPixel corner = { ball->corners[i].x, ball->corners[i].y };
      const CaromPoint leg = { corner.x - start.x, corner.y - start.y };
      const int length = MAX (abs (corner.x - start.x), abs (corner.y - start.y));

      if (length > 0)
        paint_leg (pen, viewport, trail, start, (CaromPoint){ leg.x / length, leg.y / length },
                   MIN (length, trail->length - age), age);
      age += length;
      start = corner;
    }
}

int
carom_trail_get_length (const CaromMaze *maze, guint n_balls)
{
  /* A few balls have full trails even in the smallest maze. */
  const int area = MAX (maze->width * maze->height, 320 * 200);

  return CLAMP (area / ROOM / (int) MAX (n_balls, 1), MIN_LENGTH, MAX_LENGTH);
}
