#include "ui/paint/cell-painter.h"

#include "ui/paint/symbols.h"

#define PREVIEW_REACH 3

/* At this size a solid wall would drown the probes. */
#define WALL_ALPHA 0.5

/* Whether one set probe accounts for a wall at an offset from the ball. */
static gboolean
probe_implies_wall (guint mask, guint probe, CaromWays ways, CaromPixel pixel)
{
  const CaromPixel along = { pixel.x * carom_probe_offsets[probe].x,
                             pixel.y * carom_probe_offsets[probe].y };
  const gboolean has_next = carom_mask_has_probe (mask, (probe + 1) % CAROM_N_PROBES);
  const gboolean has_opposite = carom_mask_has_probe (mask, (probe + 2) % CAROM_N_PROBES);
  const gboolean has_previous = carom_mask_has_probe (mask, (probe + 3) % CAROM_N_PROBES);

  /* In four ways a probe finds a slope before the ball touches it. */
  if (ways == CAROM_FOUR_WAYS)
    return along.x + along.y >= 2;
  if (has_next && has_previous)
    return along.x + along.y >= 0;
  if (has_opposite)
    return along.x == along.y;
  return along.x >= 0 && along.y >= 0;
}

static gboolean
implies_wall (guint mask, CaromWays ways, CaromPixel pixel)
{
  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    if (carom_mask_has_probe (mask, probe) && probe_implies_wall (mask, probe, ways, pixel))
      return TRUE;

  return ways == CAROM_EIGHT_WAYS && pixel.x == 0 && pixel.y == 0;
}

static void
paint_wall (const CaromPen *pen, CaromRect box, guint mask, CaromWays ways, int reach)
{
  const CaromPoint centre = carom_rect_get_centre (box);
  const double pitch = box.width / (2 * reach + 1);

  cairo_save (pen->cr);
  carom_pen_trace_rect (pen, box, box.width / 12);
  cairo_clip_preserve (pen->cr);
  carom_pen_fill (pen, pen->palette->floor, 1);
  for (int y = -reach; y <= reach; y++)
    for (int x = -reach; x <= reach; x++)
      if (implies_wall (mask, ways, (CaromPixel){ x, y }))
        carom_pen_trace_rect (
            pen,
            carom_rect_around (carom_point_along (centre, (CaromPoint){ x, y }, pitch), pitch,
                               pitch),
            0);
  carom_pen_fill (pen, pen->palette->wall, WALL_ALPHA);
  cairo_restore (pen->cr);

  carom_pen_trace_rect (pen, box, box.width / 12);
  carom_pen_stroke (pen, pen->palette->grid, 0.6);
}

static void
paint_probes (const CaromPen *pen, CaromPoint centre, double pitch, guint mask)
{
  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    {
      const CaromPoint offset = { carom_probe_offsets[probe].x, carom_probe_offsets[probe].y };

      carom_paint_probe (pen, carom_point_along (centre, offset, pitch), 0.42 * pitch, probe,
                         carom_mask_has_probe (mask, probe) ? CAROM_PROBE_SET : CAROM_PROBE_CLEAR,
                         FALSE);
    }
}

void
carom_paint_mask (const CaromPen *pen, CaromRect box, guint mask, CaromWays ways)
{
  paint_wall (pen, box, mask, ways, 1);
  paint_probes (pen, carom_rect_get_centre (box), box.width / 3, mask);
}

void
carom_paint_cell_preview (const CaromPen *pen, CaromRect box, CaromCell cell, CaromDirection to,
                          CaromWays ways)
{
  const CaromPoint centre = carom_rect_get_centre (box);
  const double pitch = box.width / (2 * PREVIEW_REACH + 1);

  paint_wall (pen, box, cell.mask, ways, PREVIEW_REACH);
  carom_paint_turn (pen, centre, pitch, (CaromSpan){ 1.35, PREVIEW_REACH + 0.3 }, cell.from, to);
  paint_probes (pen, centre, pitch, cell.mask);
  carom_pen_trace_rect (pen, carom_rect_around (centre, 0.8 * pitch, 0.8 * pitch),
                        (to == CAROM_DIRECTION_NONE ? 0.1 : 0.4) * pitch);
  carom_pen_fill_and_outline (
      pen, to == CAROM_DIRECTION_NONE ? pen->palette->fault : pen->palette->accent,
      pen->palette->paper, 1, FALSE);
}

const char *
carom_mark_get_glyph (CaromMarks mark)
{
  static const char *const glyphs[CAROM_N_MARKS] = { "‼", "✖", "▲", "●", "" };

  return glyphs[g_bit_nth_lsf (mark, -1)];
}
