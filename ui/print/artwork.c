#include "ui/print/artwork.h"

#include "core/base/error.h"
#include "core/base/saving.h"
#include "ui/print/paragraph.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

#define PNG_SCALE 2

const char *
carom_format_get_suffix (CaromFormat format)
{
  static const char *const suffixes[CAROM_N_FORMATS] = { ".png", ".svg", ".pdf" };

  return suffixes[format];
}

gboolean
carom_format_from_file_name (const char *name, CaromFormat *format)
{
  const char *suffix = strrchr (name, '.');

  for (CaromFormat known = 0; known < CAROM_N_FORMATS && suffix != NULL; known++)
    if (g_ascii_strcasecmp (suffix, carom_format_get_suffix (known)) == 0)
      {
        *format = known;
        return TRUE;
      }
  return FALSE;
}

gboolean
carom_file_name_is_pdf (const char *name)
{
  CaromFormat format = CAROM_FORMAT_PNG;

  return carom_format_from_file_name (name, &format) && format == CAROM_FORMAT_PDF;
}

CaromArtwork *
carom_artwork_new (double width, double height, CaromArtworkFunc paint, gpointer data,
                   GDestroyNotify free_data)
{
  const CaromArtwork artwork = { ceil (width), ceil (height), 1, paint, data, free_data, NULL };

  return g_memdup2 (&artwork, sizeof artwork);
}

void
carom_artwork_free (CaromArtwork *artwork)
{
  if (artwork->free_data != NULL)
    artwork->free_data (artwork->data);
  g_free (artwork);
}

static void
paint_page (const CaromArtwork *artwork, guint page, cairo_t *cr, CaromTypesetter *typesetter)
{
  const CaromPen pen = { cr, carom_paper_get_palette (), typesetter };

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, artwork->width, artwork->height);
  cairo_clip (cr);
  carom_pen_set_color (&pen, pen.palette->paper, 1);
  cairo_paint (cr);
  artwork->paint (artwork, &pen, page);
  cairo_restore (cr);
}

void
carom_artwork_paint (const CaromArtwork *artwork, guint page, cairo_t *cr, CaromRect box)
{
  g_autoptr (CaromTypesetter) typesetter = carom_paper_typesetter_new ();
  const double scale = fmin (box.width / artwork->width, box.height / artwork->height);
  const CaromRect place = carom_rect_around (carom_rect_get_centre (box), scale * artwork->width,
                                             scale * artwork->height);

  cairo_save (cr);
  cairo_translate (cr, place.x, place.y);
  cairo_scale (cr, scale, scale);
  paint_page (artwork, page, cr, typesetter);
  cairo_restore (cr);
}

static cairo_status_t
append (void *output, const unsigned char *data, unsigned int length)
{
  g_string_append_len (output, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface (const CaromArtwork *artwork, CaromFormat format, GString *output)
{
  if (format == CAROM_FORMAT_PNG)
    return cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) artwork->width * PNG_SCALE,
                                       (int) artwork->height * PNG_SCALE);
  if (format == CAROM_FORMAT_SVG)
    return cairo_svg_surface_create_for_stream (append, output, artwork->width, artwork->height);
  return cairo_pdf_surface_create_for_stream (append, output, artwork->width, artwork->height);
}

static cairo_status_t
paint_surface (const CaromArtwork *artwork, CaromFormat format, cairo_surface_t *surface)
{
  g_autoptr (CaromTypesetter) typesetter = carom_paper_typesetter_new ();
  cairo_t *cr = cairo_create (surface);

  if (format == CAROM_FORMAT_PNG)
    cairo_scale (cr, PNG_SCALE, PNG_SCALE);
  for (guint page = 0; page < (format == CAROM_FORMAT_PDF ? artwork->n_pages : 1); page++)
    {
      paint_page (artwork, page, cr, typesetter);
      cairo_show_page (cr);
    }

  const cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  return status;
}

GBytes *
carom_artwork_encode (const CaromArtwork *artwork, CaromFormat format, GError **error)
{
  g_autoptr (GString) output = g_string_new (NULL);
  cairo_surface_t *surface = create_surface (artwork, format, output);
  cairo_status_t status = paint_surface (artwork, format, surface);

  if (status == CAIRO_STATUS_SUCCESS && format == CAROM_FORMAT_PNG)
    status = cairo_surface_write_to_png_stream (surface, append, output);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  if (status != CAIRO_STATUS_SUCCESS)
    {
      carom_reject (error, _ ("The picture could not be drawn: %s"),
                    cairo_status_to_string (status));
      return NULL;
    }
  return g_string_free_to_bytes (g_steal_pointer (&output));
}

gboolean
carom_artwork_save (const CaromArtwork *artwork, CaromFormat format, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = carom_artwork_encode (artwork, format, error);

  return bytes != NULL &&
         carom_bytes_save (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}
