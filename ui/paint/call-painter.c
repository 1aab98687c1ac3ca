#include "ui/paint/call-painter.h"

#include "core/bounce/maze-private.h"
#include "ui/paint/stamps.h"

#include <math.h>

#define MIN_NUMBERED_RADIUS 8.5
#define MAX_NUMBER 99
#define MAX_LENS_REACH 3

static gboolean
is_numbered (double radius, guint index)
{
  return radius >= MIN_NUMBERED_RADIUS && index < MAX_NUMBER;
}

void
carom_paint_call (const CaromPen *pen, CaromPoint centre, double radius, guint index,
                  gboolean is_wall)
{
  const CaromPalette *palette = pen->palette;
  const CaromColor color = palette->probes[index % CAROM_N_PROBES];
  const double width = fmax (radius / 6, 1.6);

  /* A rim of paper keeps the colour legible on a wall. */
  carom_pen_trace_circle (pen, centre, radius + width / 2);
  carom_pen_fill (pen, palette->paper, 1);
  carom_pen_trace_circle (pen, centre, radius - width / 2);
  carom_pen_fill_and_outline (pen, is_wall ? color : palette->paper, color, width, FALSE);
  if (is_numbered (radius, index))
    carom_pen_printf (pen, carom_rect_around (centre, 1.8 * radius, 2.4 * radius),
                      (int) (1.25 * radius), is_wall ? palette->paper : color, "<b>%u</b>",
                      index + 1);
}

/* In doubles, since a program may ask about any pixel at all. */
static CaromPoint
get_offset (const CaromCalls *calls, guint index)
{
  const CaromProbe *probe = &g_array_index (calls->probes, CaromProbe, index);

  return (CaromPoint){ (double) probe->x - calls->middle.x, (double) probe->y - calls->middle.y };
}

/* In the maze's pixels on each side of the ball, or 0 if they are too far apart to keep clear. */
static int
count_reach (const CaromCalls *calls)
{
  double reach = 0;

  for (guint i = 0; i < calls->probes->len; i++)
    reach = fmax (reach, fmax (fabs (get_offset (calls, i).x), fabs (get_offset (calls, i).y)));
  return reach <= MAX_LENS_REACH ? (int) reach : 0;
}

/* It is 0 if there is no lens. */
static int
get_lens_reach (const CaromCalls *calls)
{
  return calls->lens_pitch > calls->pitch ? count_reach (calls) : 0;
}

double
carom_calls_get_reach (const CaromCalls *calls)
{
  return (MAX (count_reach (calls), 1) + 0.5) * fmax (calls->lens_pitch, calls->pitch);
}

void
carom_paint_calls_lens (const CaromPen *pen, const CaromCalls *calls)
{
  const int reach = get_lens_reach (calls);
  const double pitch = calls->lens_pitch;
  const double side = (2 * reach + 1) * pitch;
  const CaromRect glass = carom_rect_around (calls->centre, side, side);

  if (reach == 0)
    return;

  cairo_save (pen->cr);
  carom_pen_trace_rect (pen, glass, pitch / 2);
  cairo_clip_preserve (pen->cr);
  carom_pen_fill (pen, pen->palette->floor, 1);
  for (int dy = -reach; dy <= reach; dy++)
    for (int dx = -reach; dx <= reach; dx++)
      if (carom_maze_contains (calls->maze, calls->middle.x + dx, calls->middle.y + dy) &&
          carom_maze_is_wall (calls->maze, calls->middle.x + dx, calls->middle.y + dy))
        cairo_rectangle (pen->cr, glass.x + (dx + reach) * pitch, glass.y + (dy + reach) * pitch,
                         pitch, pitch);
  carom_pen_fill (pen, pen->palette->wall, 1);
  cairo_restore (pen->cr);

  carom_pen_trace_rect (pen, glass, pitch / 2);
  carom_pen_stroke (pen, carom_color_mix (pen->palette->floor, pen->palette->grid, 0.55),
                    pitch / 12);
}

/* The ball would hide a call about its own pixel, which is therefore a ring around it. */
static void
paint_ring (const CaromPen *pen, const CaromCalls *calls, guint index, gboolean is_wall)
{
  const CaromColor color = pen->palette->probes[index % CAROM_N_PROBES];

  carom_pen_trace_circle (pen, calls->centre, 1.25 * calls->ball_radius + 3);
  carom_pen_fill_and_outline (pen, is_wall ? color : pen->palette->paper, color, 1.2, FALSE);
}

static void
paint_mark (const CaromPen *pen, const CaromMark *mark)
{
  carom_paint_call (pen, (CaromPoint){ 0, 0 }, mark->size, mark->variant / 2,
                    mark->variant % 2 != 0);
}

/* Those without a number differ only in colour, and so share their stamps. */
static void
stamp_call (const CaromPen *pen, CaromPoint centre, double radius, guint index, gboolean is_wall)
{
  const guint alike =
      is_numbered (radius, index) ? index : MAX_NUMBER * CAROM_N_PROBES + index % CAROM_N_PROBES;
  const CaromMark mark = { paint_mark, radius, .variant = 2 * alike + is_wall };

  carom_pen_stamp (pen, &mark, centre);
}

void
carom_paint_calls (const CaromPen *pen, const CaromViewport *viewport, const CaromCalls *calls)
{
  const double pitch = get_lens_reach (calls) > 0 ? calls->lens_pitch : calls->pitch;
  const double radius = 0.38 * calls->lens_pitch;
  const CaromRect sight = carom_rect_grow (carom_viewport_get_bounds (viewport), radius);

  for (int is_ring = 1; is_ring >= 0; is_ring--)
    for (guint i = 0; i < calls->probes->len; i++)
      {
        const CaromPoint offset = get_offset (calls, i);
        const CaromPoint centre = carom_point_along (calls->centre, offset, pitch);
        const gboolean is_wall = g_array_index (calls->probes, CaromProbe, i).is_wall;

        if (is_ring != (offset.x == 0 && offset.y == 0) ||
            !carom_rect_overlaps (carom_rect_around (centre, 1, 1), sight))
          continue;
        if (is_ring)
          paint_ring (pen, calls, i, is_wall);
        else
          stamp_call (pen, centre, radius, i, is_wall);
      }
}
