#include "ui/paint/fate-painter.h"

#include "ui/paint/symbols.h"

#define MIN_SIGN_SCALE 12
#define SIGN_COLOR 0x1d2230

void
carom_fate_map_color_row (CaromFateMap map, const CaromPalette *palette, int y, CaromColor *row)
{
  const int width = carom_fates_get_maze (map.fates)->width;
  const guint n_ways = map.direction == CAROM_ALL_DIRECTIONS ? carom_fates_get_ways (map.fates) : 1;
  CaromColor shades[CAROM_N_FATES][CAROM_N_DIRECTIONS + 1] = {
    { palette->fates[CAROM_FATE_LOOPS] }
  };

  for (CaromFate fate = CAROM_FATE_NO_RULE; fate < CAROM_N_FATES; fate++)
    for (guint n = 1; n <= n_ways; n++)
      shades[fate][n] =
          carom_color_mix (palette->floor, palette->fates[fate], 0.6 + 0.4 * n / n_ways);

  for (int x = 0; x < width; x += CAROM_FATE_STRIP_LENGTH)
    {
      const CaromFateStrip strip = carom_fates_get_strip (map.fates, x, y, map.direction);

      for (int i = 0; i < MIN (width - x, CAROM_FATE_STRIP_LENGTH); i++)
        row[x + i] = shades[strip.worst[i]][strip.n_failing[i]];
    }
}

/* A square freezes, a cross is buried, a ring escapes and a triangle makes the program fail. */
static void
trace_sign (const CaromPen *pen, CaromPoint centre, double radius, CaromFate fate)
{
  if (fate == CAROM_FATE_NO_RULE)
    carom_pen_trace_rect (pen, carom_rect_around (centre, 1.2 * radius, 1.2 * radius), 0);
  else if (fate == CAROM_FATE_ESCAPED)
    carom_pen_trace_circle (pen, centre, radius);
  else if (fate == CAROM_FATE_ERROR)
    {
      cairo_move_to (pen->cr, centre.x, centre.y - radius);
      cairo_line_to (pen->cr, centre.x + radius, centre.y + 0.8 * radius);
      cairo_line_to (pen->cr, centre.x - radius, centre.y + 0.8 * radius);
      cairo_close_path (pen->cr);
    }
  else if (fate == CAROM_FATE_BURIED)
    for (int slope = -1; slope <= 1; slope += 2)
      {
        cairo_move_to (pen->cr, centre.x - radius, centre.y - slope * radius);
        cairo_line_to (pen->cr, centre.x + radius, centre.y + slope * radius);
      }
}

static void
trace_pixel (const CaromPen *pen, const CaromViewport *viewport, CaromFateMap map, int x, int y)
{
  guint n_failing = 0;
  const CaromFate fate = carom_fate_map_get (map, x, y, &n_failing);
  const CaromPoint centre = carom_viewport_locate_pixel (viewport, (CaromPixel){ x, y });

  trace_sign (pen, centre, 0.13 * viewport->scale, fate);
  for (CaromDirection way = 1; way <= CAROM_N_DIRECTIONS && n_failing > 0; way++)
    if ((map.direction == CAROM_ALL_DIRECTIONS || map.direction == way) &&
        carom_fates_get (map.fates, x, y, way) != CAROM_FATE_LOOPS)
      {
        const CaromPoint from =
            carom_point_along (centre, carom_direction_get_unit (way), 0.2 * viewport->scale);
        const CaromPoint to =
            carom_point_along (centre, carom_direction_get_unit (way), 0.42 * viewport->scale);

        cairo_move_to (pen->cr, from.x, from.y);
        cairo_line_to (pen->cr, to.x, to.y);
      }
}

void
carom_paint_fate_signs (const CaromPen *pen, const CaromViewport *viewport, CaromFateMap map)
{
  if (viewport->scale < MIN_SIGN_SCALE)
    return;

  const CaromMaze *maze = carom_fates_get_maze (map.fates);
  const CaromPoint first = carom_viewport_to_world (viewport, (CaromPoint){ 0, 0 });
  const CaromPoint last =
      carom_viewport_to_world (viewport, (CaromPoint){ viewport->width, viewport->height });

  /* A row at a time, since cairo's cost grows faster than a path's length. */
  for (int y = MAX ((int) first.y, 0); y <= MIN ((int) last.y, maze->height - 1); y++)
    {
      for (int x = MAX ((int) first.x, 0); x <= MIN ((int) last.x, maze->width - 1); x++)
        trace_pixel (pen, viewport, map, x, y);
      carom_pen_stroke (pen, SIGN_COLOR, MAX (viewport->scale / 24, 1));
    }
}

void
carom_paint_fate_swatch (const CaromPen *pen, CaromRect box, CaromFate fate)
{
  carom_pen_trace_rect (pen, box, 3);
  carom_pen_fill_and_outline (pen, pen->palette->fates[fate], pen->palette->grid, 1, FALSE);
  trace_sign (pen, carom_rect_get_centre (box), box.width / 5, fate);
  carom_pen_stroke (pen, SIGN_COLOR, 1.2);
}
