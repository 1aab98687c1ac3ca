#include "ui/paint/image-painter.h"

#include "ui/paint/bitmap.h"

/* In pixels on the surface, for each character of a symbol. */
#define LEAST_SYMBOL_ROOM 13
#define LARGEST_SYMBOL 28

cairo_surface_t *
carom_image_create_surface (const CaromImage *image)
{
  const int width = carom_image_get_width (image);
  const int height = carom_image_get_height (image);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint8 *row = cairo_image_surface_get_data (surface);

  for (int y = 0; y < height; y++, row += cairo_image_surface_get_stride (surface))
    for (int x = 0; x < width; x++)
      {
        const guint32 color = carom_image_get_color (image, x, y);
        const guint32 alpha = color >> 24;

        /* Cairo's colours are premultiplied. */
        ((guint32 *) row)[x] =
            alpha == 0xff ? color : alpha << 24 | carom_color_mix (0, color, alpha / 255.0);
      }

  cairo_surface_mark_dirty (surface);
  return surface;
}

void
carom_paint_symbols (const CaromPen *pen, const CaromViewport *viewport, const CaromImage *image)
{
  const CaromGrid *grid = carom_image_get_grid (image);
  const double side = viewport->scale;
  double room = side;

  for (guint i = 0; grid != NULL && i < grid->symbols->len; i++)
    room = MIN (room, side / (0.7 * g_utf8_strlen (carom_grid_get_symbol (grid, i), -1)));
  if (grid == NULL || room < LEAST_SYMBOL_ROOM)
    return;

  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      {
        const char *symbol = carom_grid_get_symbol (grid, carom_grid_get_cell (grid, x, y));
        const CaromPoint corner = carom_viewport_to_surface (viewport, (CaromPoint){ x, y });
        const gboolean is_dark = (guint8) (carom_image_get_color (image, x, y) >> 8) < 0x80;

        if (!g_str_equal (symbol, CAROM_BLANK))
          carom_pen_printf (pen, (CaromRect){ corner.x, corner.y, side, side },
                            MIN (0.72 * room, LARGEST_SYMBOL), is_dark ? 0xffffff : 0x000000,
                            "<tt>%s</tt>", symbol);
      }
}

static guint32 *
get_row (cairo_surface_t *image, int y)
{
  return (guint32 *) (cairo_image_surface_get_data (image) +
                      (gsize) y * cairo_image_surface_get_stride (image));
}

static gboolean
is_document (cairo_t *cr)
{
  const cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));

  return type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_SVG ||
         type == CAIRO_SURFACE_TYPE_PS;
}

/* Neighbouring runs of one colour are filled together, which leaves no seams between them. */
static void
paint_as_runs (const CaromPen *pen, cairo_surface_t *image)
{
  const int width = cairo_image_surface_get_width (image);
  CaromColor color = pen->palette->floor;

  cairo_clip_preserve (pen->cr);
  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    for (int x = 0, end = 0; x < width; x = end)
      {
        const guint32 *row = get_row (image, y);
        const CaromColor run = row[x] & 0xffffff;

        while (end < width && row[end] == row[x])
          end++;
        if (run == pen->palette->floor)
          continue;
        if (run != color)
          carom_pen_fill (pen, color, 1);
        color = run;
        cairo_rectangle (pen->cr, x, y, end - x, 1);
      }
  carom_pen_fill (pen, color, 1);
}

static void
paint_as_image (cairo_t *cr, cairo_surface_t *image, double scale)
{
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  /* Shrinking by nearest neighbour would lose thin walls. */
  cairo_pattern_set_filter (cairo_get_source (cr),
                            scale < 1 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
  cairo_fill (cr);
}

void
carom_paint_reduced_image (const CaromPen *pen, const CaromViewport *viewport,
                           cairo_surface_t *image, int block, CaromPoint size)
{
  const CaromPoint origin = carom_viewport_to_surface (viewport, (CaromPoint){ 0, 0 });
  const CaromRect place = { origin.x, origin.y, round (size.x * viewport->scale),
                            round (size.y * viewport->scale) };
  cairo_t *cr = pen->cr;

  if (pen->bitmap != NULL)
    {
      carom_bitmap_enlarge (pen->bitmap, image, place, block * viewport->scale,
                            pen->palette->backdrop);
      return;
    }

  carom_pen_set_color (pen, pen->palette->backdrop, 1);
  cairo_paint (cr);

  cairo_save (cr);
  carom_pen_trace_rect (pen, place, 0);
  cairo_translate (cr, origin.x, origin.y);
  cairo_scale (cr, block * viewport->scale, block * viewport->scale);
  /* A document's viewer would blur an enlarged image. */
  if (is_document (cr))
    paint_as_runs (pen, image);
  else
    paint_as_image (cr, image, block * viewport->scale);
  cairo_restore (cr);
}

void
carom_paint_image (const CaromPen *pen, const CaromViewport *viewport, cairo_surface_t *image)
{
  carom_paint_reduced_image (pen, viewport, image, 1,
                             (CaromPoint){ cairo_image_surface_get_width (image),
                                           cairo_image_surface_get_height (image) });
}

static int
get_unlikeness (guint32 a, guint32 b)
{
  return abs ((guint8) a - (guint8) b) + abs ((guint8) (a >> 8) - (guint8) (b >> 8)) +
         abs ((guint8) (a >> 16) - (guint8) (b >> 16));
}

/* Keeps in @boldest whichever of it and @row is less like @ground, pixel by pixel. */
static void
keep_boldest (guint32 *boldest, const guint32 *row, int width, CaromColor ground)
{
  for (int x = 0; x < width; x++)
    if (row[x] != boldest[x] &&
        get_unlikeness (row[x], ground) > get_unlikeness (boldest[x], ground))
      boldest[x] = row[x];
}

void
carom_image_reduce_row (cairo_surface_t *reduced, int row, cairo_surface_t *image, int block,
                        CaromColor ground)
{
  const int width = cairo_image_surface_get_width (image);
  const int end = MIN ((row + 1) * block, cairo_image_surface_get_height (image));
  g_autofree guint32 *columns = g_memdup2 (get_row (image, row * block), width * sizeof *columns);
  guint32 *target = get_row (reduced, row);

  for (int y = row * block + 1; y < end; y++)
    keep_boldest (columns, get_row (image, y), width, ground);

  for (int left = 0; left < width; left += block)
    {
      for (int x = left + 1; x < MIN (left + block, width); x++)
        keep_boldest (&columns[left], &columns[x], 1, ground);
      *target++ = columns[left];
    }
}
