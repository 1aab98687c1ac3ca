#include "ui/paint/picture-painter.h"

cairo_surface_t *
carom_picture_create_image (const CaromPicture *picture)
{
  const int width = carom_picture_get_width (picture);
  const int height = carom_picture_get_height (picture);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint8 *row = cairo_image_surface_get_data (image);

  for (int y = 0; y < height; y++, row += cairo_image_surface_get_stride (image))
    for (int x = 0; x < width; x++)
      {
        const guint32 color = carom_picture_get_color (picture, x, y);
        const guint32 alpha = color >> 24;

        /* Cairo's colours are premultiplied. */
        ((guint32 *) row)[x] =
            alpha == 0xff ? color : alpha << 24 | carom_color_mix (0, color, alpha / 255.0);
      }

  cairo_surface_mark_dirty (image);
  return image;
}

void
carom_paint_image (const CaromPen *pen, const CaromViewport *viewport, cairo_surface_t *image)
{
  const CaromPoint origin = carom_viewport_to_surface (viewport, (CaromPoint){ 0, 0 });
  cairo_t *cr = pen->cr;

  carom_pen_set_color (pen, pen->palette->backdrop, 1);
  cairo_paint (cr);

  cairo_save (cr);
  cairo_rectangle (cr, origin.x, origin.y,
                   round (cairo_image_surface_get_width (image) * viewport->scale),
                   round (cairo_image_surface_get_height (image) * viewport->scale));
  cairo_translate (cr, origin.x, origin.y);
  cairo_scale (cr, viewport->scale, viewport->scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  /* Shrinking by nearest neighbour would lose thin walls. */
  cairo_pattern_set_filter (cairo_get_source (cr),
                            viewport->scale < 1 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
  cairo_fill (cr);
  cairo_restore (cr);
}
