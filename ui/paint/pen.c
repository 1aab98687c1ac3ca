#include "ui/paint/pen.h"

#include <math.h>

#define CAPTION_SIZE 13
#define OVERFLOW_ALLOWED 1.15
#define GLOW_CORE 0.7
#define GLOW_RIM 0.2

static double
get_channel (CaromColor color, guint shift)
{
  return (color >> shift & 0xff) / 255.0;
}

#define CHANNELS(color) get_channel (color, 16), get_channel (color, 8), get_channel (color, 0)

void
carom_pen_set_color (const CaromPen *pen, CaromColor color, double alpha)
{
  cairo_set_source_rgba (pen->cr, CHANNELS (color), alpha);
}

void
carom_pen_set_fade (const CaromPen *pen, CaromColor color, double alpha, CaromPoint from,
                    CaromPoint to)
{
  cairo_pattern_t *fade = cairo_pattern_create_linear (from.x, from.y, to.x, to.y);

  cairo_pattern_add_color_stop_rgba (fade, 0, CHANNELS (color), alpha);
  cairo_pattern_add_color_stop_rgba (fade, 1, CHANNELS (color), 0);
  cairo_set_source (pen->cr, fade);
  cairo_pattern_destroy (fade);
}

void
carom_pen_set_glow (const CaromPen *pen, CaromColor color, CaromPoint centre, double radius)
{
  cairo_pattern_t *glow =
      cairo_pattern_create_radial (centre.x, centre.y, 0, centre.x, centre.y, radius);

  cairo_pattern_add_color_stop_rgba (glow, 0, CHANNELS (color), GLOW_CORE);
  cairo_pattern_add_color_stop_rgba (glow, 1, CHANNELS (color), GLOW_RIM);
  cairo_set_source (pen->cr, glow);
  cairo_pattern_destroy (glow);
}

void
carom_pen_trace_circle (const CaromPen *pen, CaromPoint centre, double radius)
{
  cairo_new_sub_path (pen->cr);
  cairo_arc (pen->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void
carom_pen_trace_rect (const CaromPen *pen, CaromRect rect, double corner_radius)
{
  const CaromRect inner = carom_rect_grow (rect, -corner_radius);
  cairo_t *cr = pen->cr;

  if (corner_radius == 0)
    {
      cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
      return;
    }

  cairo_new_sub_path (cr);
  cairo_arc (cr, inner.x + inner.width, inner.y, corner_radius, -G_PI_2, 0);
  cairo_arc (cr, inner.x + inner.width, inner.y + inner.height, corner_radius, 0, G_PI_2);
  cairo_arc (cr, inner.x, inner.y + inner.height, corner_radius, G_PI_2, G_PI);
  cairo_arc (cr, inner.x, inner.y, corner_radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
carom_pen_fill (const CaromPen *pen, CaromColor color, double alpha)
{
  carom_pen_set_color (pen, color, alpha);
  cairo_fill (pen->cr);
}

void
carom_pen_stroke (const CaromPen *pen, CaromColor color, double width)
{
  carom_pen_set_color (pen, color, 1);
  cairo_set_line_width (pen->cr, width);
  cairo_stroke (pen->cr);
}

void
carom_pen_stroke_dashed (const CaromPen *pen, CaromColor color, double width)
{
  const double dashes[] = { 2.2 * width, 1.5 * width };

  cairo_set_dash (pen->cr, dashes, G_N_ELEMENTS (dashes), 0);
  carom_pen_stroke (pen, color, width);
  cairo_set_dash (pen->cr, NULL, 0, 0);
}

void
carom_pen_fill_and_outline (const CaromPen *pen, CaromColor fill, CaromColor outline, double width,
                            gboolean dashed)
{
  carom_pen_set_color (pen, fill, 1);
  cairo_fill_preserve (pen->cr);
  if (dashed)
    carom_pen_stroke_dashed (pen, outline, width);
  else
    carom_pen_stroke (pen, outline, width);
}

void
carom_pen_trace_arrow (const CaromPen *pen, CaromPoint tail, CaromPoint tip, double shaft_width)
{
  const double length = hypot (tip.x - tail.x, tip.y - tail.y);
  const double neck = length - fmin (3.2 * shaft_width, 0.6 * length);
  const double shaft = shaft_width / 2;
  const double barb = 1.9 * shaft_width;
  cairo_t *cr = pen->cr;

  cairo_save (cr);
  cairo_translate (cr, tail.x, tail.y);
  cairo_rotate (cr, atan2 (tip.y - tail.y, tip.x - tail.x));
  cairo_move_to (cr, 0, -shaft);
  cairo_line_to (cr, neck, -shaft);
  cairo_line_to (cr, neck, -barb);
  cairo_line_to (cr, length, 0);
  cairo_line_to (cr, neck, barb);
  cairo_line_to (cr, neck, shaft);
  cairo_line_to (cr, 0, shaft);
  cairo_close_path (cr);
  cairo_restore (cr);
}

static CaromRect
get_extents (PangoLayout *layout)
{
  PangoRectangle logical;

  pango_layout_get_extents (layout, NULL, &logical);
  return (CaromRect){ 0, 0, pango_units_to_double (logical.width),
                      pango_units_to_double (logical.height) };
}

/* The surface's pixels to a unit of the pen. */
static double
get_zoom (const CaromPen *pen)
{
  CaromPoint unit = { 1, 0 };

  cairo_user_to_device_distance (pen->cr, &unit.x, &unit.y);
  return hypot (unit.x, unit.y);
}

static double
enlarge (const CaromPen *pen, double size)
{
  return pen->least_text > 0 ? fmax (size, ceil (2 * pen->least_text / get_zoom (pen)) / 2) : size;
}

static double
get_growth (const CaromPen *pen)
{
  return pen->text_scale > 1 ? CLAMP (pen->text_scale / get_zoom (pen), 1, pen->text_scale) : 1;
}

CaromRect
carom_pen_measure (const CaromPen *pen, const char *markup, double size)
{
  const CaromRect extents =
      get_extents (carom_typesetter_lay_out (pen->typesetter, markup, enlarge (pen, size)));

  return (CaromRect){ 0, 0, extents.width * get_growth (pen), extents.height * get_growth (pen) };
}

void
carom_pen_write (const CaromPen *pen, CaromRect box, double size, CaromColor color,
                 const char *markup)
{
  const double large = enlarge (pen, size);
  PangoLayout *layout = carom_typesetter_lay_out (pen->typesetter, markup, large);
  const CaromRect extents = get_extents (layout);
  const CaromPoint centre = carom_rect_get_centre (box);
  const double across = box.width / fmax (extents.width, 1);
  const double down = box.height / (large * pango_layout_get_line_count (layout));
  const double wanted = large > size ? fmin (1, OVERFLOW_ALLOWED * box.height / large)
                                     : CLAMP (down, 1, get_growth (pen));
  const double scale = fmin (wanted, across);

  if (scale <= 0 ||
      (large > size && size <= CAPTION_SIZE && fmin (wanted, OVERFLOW_ALLOWED * across) < 1))
    return;

  cairo_save (pen->cr);
  cairo_translate (pen->cr, centre.x, centre.y);
  cairo_scale (pen->cr, scale, scale);
  cairo_translate (pen->cr, -extents.width / 2, -extents.height / 2);
  carom_pen_set_color (pen, color, 1);
  carom_typesetter_show (pen->typesetter, pen->cr, layout);
  cairo_restore (pen->cr);
  cairo_new_path (pen->cr);
}

void
carom_pen_printf (const CaromPen *pen, CaromRect box, double size, CaromColor color,
                  const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *markup = g_markup_vprintf_escaped (format, args);
  va_end (args);
  carom_pen_write (pen, box, size, color, markup);
}
