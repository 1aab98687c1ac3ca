#include "ui/paint/symbols.h"

#define MIN_NAMED_RADIUS 8.5

CaromProbeState
carom_reading_get_probe (const CaromReading *reading, guint probe)
{
  if (probe >= reading->n_probes)
    return CAROM_PROBE_UNREAD;
  return carom_mask_has_probe (reading->mask, probe) ? CAROM_PROBE_SET : CAROM_PROBE_CLEAR;
}

void
carom_paint_probe (const CaromPen *pen, CaromPoint centre, double radius, guint probe,
                   CaromProbeState state, gboolean is_preview)
{
  const CaromPalette *palette = pen->palette;
  const CaromColor color =
      state == CAROM_PROBE_UNREAD ? palette->faint_ink : palette->probes[probe];
  const double width = MAX (radius / 6, 1.6);
  const gboolean is_solid = state == CAROM_PROBE_SET && !is_preview;
  const gboolean is_faint = state == CAROM_PROBE_UNREAD || is_preview;
  const gboolean is_named = radius >= MIN_NAMED_RADIUS;
  const gboolean has_dot = state == CAROM_PROBE_SET && is_preview;

  /* A rim of paper keeps the colour legible on a wall. */
  carom_pen_trace_circle (pen, centre, radius + width / 2);
  carom_pen_fill (pen, palette->paper, 1);
  carom_pen_trace_circle (pen, centre, radius - width / 2);
  carom_pen_fill_and_outline (pen, is_solid ? color : palette->paper, color,
                              is_faint ? width / 2 : width, FALSE);

  if (has_dot)
    {
      carom_pen_trace_circle (pen, centre, is_named ? radius - width : 0.5 * radius);
      carom_pen_fill (pen, color, is_named ? 0.2 : 1);
    }
  if (is_named)
    carom_pen_printf (pen, carom_rect_around (centre, 1.45 * radius, radius), (int) (1.15 * radius),
                      is_solid ? palette->paper : color, "<b>p%u</b>", probe + 1);
}

void
carom_append_bits (GString *markup, const CaromPalette *palette, guint mask, guint n_probes)
{
  for (guint probe = CAROM_N_PROBES; probe-- > 0;)
    if (probe < n_probes)
      g_string_append_printf (markup, "<span color='#%06x'>%d</span>", palette->probes[probe],
                              carom_mask_has_probe (mask, probe));
    else
      g_string_append_printf (markup, "<span color='#%06x'>?</span>", palette->faint_ink);
}

CaromPoint
carom_direction_get_unit (CaromDirection direction)
{
  const CaromPixel step = carom_direction_steps[direction];
  const double length = step.x != 0 && step.y != 0 ? G_SQRT2 : 1;

  return (CaromPoint){ step.x / length, step.y / length };
}

void
carom_paint_direction (const CaromPen *pen, CaromPoint centre, double length,
                       CaromDirection direction, CaromColor color)
{
  const CaromPoint unit = carom_direction_get_unit (direction);

  carom_pen_trace_arrow (pen, carom_point_along (centre, unit, -length / 2),
                         carom_point_along (centre, unit, length / 2), length / 7);
  carom_pen_fill (pen, color, 1);
}

/* From @tail to @tip along @direction, and @shift to its right, all in maze pixels. */
static void
trace_path_arrow (const CaromPen *pen, CaromPoint centre, double pitch, CaromDirection direction,
                  double tail, double tip, double shift)
{
  const CaromPixel step = carom_direction_steps[direction];
  const CaromPoint along = { step.x * pitch, step.y * pitch };
  const CaromPoint lane = carom_point_along (centre, (CaromPoint){ -along.y, along.x }, shift);

  carom_pen_trace_arrow (pen, carom_point_along (lane, along, tail),
                         carom_point_along (lane, along, tip), MAX (0.225 * pitch, 3.2));
}

void
carom_paint_turn (const CaromPen *pen, CaromPoint centre, double pitch, CaromSpan span,
                  CaromDirection from, CaromDirection to)
{
  /* A ball that goes back the way it came needs two lanes. */
  const gboolean reverses =
      to != CAROM_DIRECTION_NONE && abs ((int) to - (int) from) == CAROM_N_DIRECTIONS / 2;
  const double shift = reverses ? 0.4 : 0;

  trace_path_arrow (pen, centre, pitch, from, -span.outer, -span.inner, shift);
  carom_pen_fill_and_outline (pen, pen->palette->ball, pen->palette->paper, 0.8, FALSE);
  if (to == CAROM_DIRECTION_NONE)
    return;

  trace_path_arrow (pen, centre, pitch, to, span.inner, span.outer, shift);
  carom_pen_fill_and_outline (pen, pen->palette->accent, pen->palette->paper, 0.8, FALSE);
}
