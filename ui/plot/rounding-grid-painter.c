#include "ui/plot/rounding-grid-painter.h"

#include "ui/plot/inks.h"

#include <glib/gi18n-lib.h>

#define GAP 12
#define LEAST_LINE 17
#define MIDDLE (CAROM_ROUNDING_GRID_SIDE / 2.0 + 0.5)

typedef const gint8 Signs[CAROM_ROUNDING_GRID_SIDE][CAROM_ROUNDING_GRID_SIDE];

/* The three differ in lightness as well as in hue. */
static CaromColor
get_color (const CaromPalette *palette, int sign)
{
  return sign == 0 ? palette->ink
                   : carom_color_mix (palette->floor,
                                      carom_ink_get_color (palette, carom_sign_get_ink (sign)),
                                      sign > 0 ? 0.6 : 0.22);
}

static void
paint_signs (const CaromPen *pen, CaromRect box, Signs signs, gboolean has_y_up)
{
  const CaromColor colors[] = { get_color (pen->palette, -1), get_color (pen->palette, 0),
                                get_color (pen->palette, 1) };
  const double cell = box.width / CAROM_ROUNDING_GRID_SIDE;
  guint32 pixels[CAROM_ROUNDING_GRID_SIDE][CAROM_ROUNDING_GRID_SIDE];

  for (int y = 0; y < CAROM_ROUNDING_GRID_SIDE; y++)
    for (int x = 0; x < CAROM_ROUNDING_GRID_SIDE; x++)
      pixels[has_y_up ? CAROM_ROUNDING_GRID_SIDE - 1 - y : y][x] =
          0xff000000 | colors[signs[y][x] + 1];

  cairo_surface_t *image = cairo_image_surface_create_for_data (
      (guint8 *) pixels, CAIRO_FORMAT_RGB24, CAROM_ROUNDING_GRID_SIDE, CAROM_ROUNDING_GRID_SIDE,
      sizeof pixels[0]);

  cairo_save (pen->cr);
  cairo_translate (pen->cr, box.x, box.y);
  cairo_scale (pen->cr, cell, cell);
  cairo_set_source_surface (pen->cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (pen->cr), CAIRO_FILTER_NEAREST);
  /* Padded, it is opaque, and so is copied without blending. */
  cairo_pattern_set_extend (cairo_get_source (pen->cr), CAIRO_EXTEND_PAD);
  cairo_rectangle (pen->cr, 0, 0, CAROM_ROUNDING_GRID_SIDE, CAROM_ROUNDING_GRID_SIDE);
  cairo_fill (pen->cr);
  cairo_restore (pen->cr);
  /* Finishing it makes a recording surface take its own copy of the pixels. */
  cairo_surface_finish (image);
  cairo_surface_destroy (image);

  carom_pen_trace_rect (pen, box, 0);
  carom_pen_stroke (pen, pen->palette->grid, 1);
  carom_pen_trace_circle (
      pen,
      (CaromPoint){ box.x + MIDDLE * cell,
                    box.y + (has_y_up ? CAROM_ROUNDING_GRID_SIDE - MIDDLE : MIDDLE) * cell },
      2 * cell);
  carom_pen_stroke (pen, carom_ink_get_color (pen->palette, CAROM_INK_SECOND), 2);
}

static void
paint_legend (const CaromPen *pen, CaromRect box)
{
  g_autoptr (GString) markup = g_string_new (NULL);

  for (int sign = 1; sign >= -1; sign--)
    g_string_append_printf (markup, "<span background='#%06x'>    </span> %s     ",
                            get_color (pen->palette, sign), carom_sign_get_glyph (sign));
  g_string_append_printf (markup, "<span color='#%06x'><b>○</b></span> P",
                          carom_ink_get_color (pen->palette, CAROM_INK_SECOND));
  carom_pen_write (pen, box, round (0.72 * box.height), pen->palette->ink, markup->str);
}

void
carom_paint_rounding_grid (const CaromPen *pen, double width, double height,
                           const CaromRoundingGrid *grid, gboolean has_y_up)
{
  const double line = round (fmax (fmax (height / 10, LEAST_LINE), 1.2 * pen->least_text));
  const double side = floor (fmin ((width - GAP) / 2 - 1, height - 2 * line - 4));
  const char *const titles[] = { _ ("In doubles"), _ ("Exact") };
  const double half = width / 2;

  if (side < 1)
    return;

  for (int i = 0; i < 2; i++)
    {
      const CaromRect box = { round (i * half + (half - side) / 2), line, side, side };

      carom_pen_printf (pen, (CaromRect){ i * half, 0, half, line }, round (0.72 * line),
                        pen->palette->ink, "<b>%s</b>", titles[i]);
      paint_signs (pen, box, i == 0 ? grid->computed : grid->exact, has_y_up);
    }
  paint_legend (pen, (CaromRect){ 0, line + side + 4, width, line });
}
