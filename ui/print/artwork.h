/* Anything that a painter makes, on its way to a file, the clipboard or a printer. It is always in
 * the light palette, on white. */

#pragma once

#include "ui/paint/pen.h"

#include <gio/gio.h>

typedef enum
{
  CAROM_FORMAT_PNG,
  CAROM_FORMAT_SVG,
  CAROM_FORMAT_PDF,
  CAROM_N_FORMATS,
} CaromFormat;

/* Such as ".png". */
const char *carom_format_get_suffix (CaromFormat format);
/* By the name's suffix, in any letter case. Leaves @format alone if that is unknown. */
gboolean carom_format_from_file_name (const char *name, CaromFormat *format);
gboolean carom_file_name_is_pdf (const char *name);

typedef struct _CaromArtwork CaromArtwork;
typedef void (*CaromArtworkFunc) (const CaromArtwork *artwork, const CaromPen *pen, guint page);

struct _CaromArtwork
{
  double width, height; /* In points. A PNG has two pixels to each. */
  guint n_pages;
  CaromArtworkFunc paint;
  gpointer data;
  GDestroyNotify free_data; /* May be NULL. */
  const char *paper; /* The PWG name of the paper that it is laid out for, or NULL for any. */
};

/* Of one page. */
CaromArtwork *carom_artwork_new (double width, double height, CaromArtworkFunc paint, gpointer data,
                                 GDestroyNotify free_data);
void carom_artwork_free (CaromArtwork *artwork);

/* As large as fits, in the middle of @box. */
void carom_artwork_paint (const CaromArtwork *artwork, guint page, cairo_t *cr, CaromRect box);

/* Only a PDF has more than the first page. */
GBytes *carom_artwork_encode (const CaromArtwork *artwork, CaromFormat format, GError **error);
gboolean carom_artwork_save (const CaromArtwork *artwork, CaromFormat format, GFile *file,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromArtwork, carom_artwork_free)
