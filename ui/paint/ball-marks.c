#include "ui/paint/ball-marks.h"

#include "ui/paint/symbols.h"

/* A ball's variant is its number and these. */
#define STOPPED (1U << 30)
#define SELECTED (1U << 31)

/* The probes' variant is the mask, then the count of those read, and this. */
#define PREVIEW (1U << 31)

static const CaromPoint origin = { 0, 0 };

static void
paint_ball (const CaromPen *pen, const CaromMark *mark)
{
  const double radius = mark->size;
  const CaromRect body = carom_rect_around (origin, 2 * radius, 2 * radius);
  const double rounding = mark->variant & STOPPED ? radius / 3 : radius;
  const guint number = mark->variant & ~(STOPPED | SELECTED);

  if (mark->variant & SELECTED)
    {
      carom_pen_trace_rect (pen, carom_rect_grow (body, radius / 4), rounding + radius / 4);
      carom_pen_fill (pen, mark->color, 1);
    }
  carom_pen_trace_rect (pen, body, rounding);
  carom_pen_fill_and_outline (pen, mark->color, pen->palette->paper, radius / 7, FALSE);

  if (number > 0)
    carom_pen_printf (pen, carom_rect_grow (body, -radius / 5), round (1.35 * radius),
                      pen->palette->paper, "<b>%u</b>", number);
}

CaromMark
carom_mark_ball (guint number, gboolean is_stopped, gboolean is_selected, double radius,
                 CaromColor color)
{
  return (CaromMark){ paint_ball, radius, .color = color,
                      .variant =
                          number | (is_stopped ? STOPPED : 0) | (is_selected ? SELECTED : 0) };
}

static void
paint_heading (const CaromPen *pen, const CaromMark *mark)
{
  const CaromPoint tip =
      carom_point_along (origin, carom_direction_get_unit (mark->variant), mark->span);

  carom_pen_trace_arrow (pen, origin, tip, mark->size / 2.6);
  carom_pen_fill_and_outline (pen, mark->color, pen->palette->paper, mark->size / 12, FALSE);
}

CaromMark
carom_mark_heading (CaromDirection direction, double ball_radius, double length, CaromColor color)
{
  return (CaromMark){ paint_heading, ball_radius, length, color, direction };
}

static void
paint_probes (const CaromPen *pen, const CaromMark *mark)
{
  const CaromReading reading = {
    .mask = mark->variant % CAROM_N_MASKS,
    .n_probes = (mark->variant & ~PREVIEW) / CAROM_N_MASKS,
    .is_preview = (mark->variant & PREVIEW) != 0,
  };

  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    {
      const CaromPixel offset = carom_probe_offsets[probe];

      carom_paint_probe (pen, (CaromPoint){ offset.x * mark->span, offset.y * mark->span },
                         mark->size, probe, carom_reading_get_probe (&reading, probe),
                         reading.is_preview);
    }
}

CaromMark
carom_mark_probes (const CaromReading *reading, double radius, double offset)
{
  return (CaromMark){ paint_probes, radius, offset,
                      .variant = (reading->n_probes * CAROM_N_MASKS + reading->mask) |
                                 (reading->is_preview ? PREVIEW : 0) };
}

/* The variant has a bit for each of the nine pixels, row by row, that is set for a wall. */
static void
paint_lens (const CaromPen *pen, const CaromMark *mark)
{
  const double pitch = mark->size;
  const CaromRect glass = carom_rect_around (origin, 3 * pitch, 3 * pitch);

  cairo_save (pen->cr);
  carom_pen_trace_rect (pen, glass, pitch / 2);
  cairo_clip_preserve (pen->cr);
  carom_pen_fill (pen, pen->palette->floor, 1);
  for (int i = 0; i < 9; i++)
    if (mark->variant >> i & 1)
      {
        const int row = i / 3;

        cairo_rectangle (pen->cr, glass.x + i % 3 * pitch, glass.y + row * pitch, pitch, pitch);
      }
  carom_pen_fill (pen, pen->palette->wall, 1);
  cairo_restore (pen->cr);

  carom_pen_trace_rect (pen, glass, pitch / 2);
  carom_pen_stroke (pen, carom_color_mix (pen->palette->floor, pen->palette->grid, 0.55),
                    pitch / 12);
}

CaromMark
carom_mark_lens (const CaromMaze *maze, CaromPixel middle, double pitch)
{
  CaromMark mark = { paint_lens, pitch };

  for (int i = 0; i < 9; i++)
    if (carom_maze_is_wall (maze, middle.x - 1 + i % 3, middle.y - 1 + i / 3))
      mark.variant |= 1U << i;
  return mark;
}
