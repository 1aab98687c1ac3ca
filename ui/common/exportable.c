#include "ui/common/exportable.h"

#define OFFERS_KEY "carom-exports"

typedef struct
{
  CaromPaintFunc paint;
  gpointer data;
} Painter;

static CaromExportFunc *
get_offers (gpointer widget)
{
  return g_object_get_data (widget, OFFERS_KEY);
}

void
carom_widget_offer_export (gpointer widget, CaromExport kind, CaromExportFunc func)
{
  if (get_offers (widget) == NULL)
    g_object_set_data_full (widget, OFFERS_KEY, g_new0 (CaromExportFunc, CAROM_N_EXPORTS), g_free);
  get_offers (widget)[kind] = func;
}

GtkWidget *
carom_widget_find_export (GtkWidget *tree, CaromExport kind)
{
  GtkWidget *found = get_offers (tree) != NULL && get_offers (tree)[kind] != NULL ? tree : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (tree); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = carom_widget_find_export (child, kind);
  return found;
}

CaromArtwork *
carom_widget_export (GtkWidget *widget, CaromExport kind, GError **error)
{
  return get_offers (widget)[kind](widget, error);
}

static void
paint_drawing (const CaromArtwork *artwork, const CaromPen *pen, guint page)
{
  const Painter *painter = artwork->data;

  painter->paint (painter->data, pen, artwork->width, artwork->height);
}

CaromArtwork *
carom_artwork_new_for_drawing (CaromPaintFunc paint, gpointer data, double width, double height)
{
  const Painter painter = { paint, data };

  return carom_artwork_new (width, height, paint_drawing, g_memdup2 (&painter, sizeof painter),
                            g_free);
}

CaromArtwork *
carom_artwork_new_for_canvas (CaromPaintFunc paint, gpointer data, CaromCanvas *canvas)
{
  const CaromViewport *viewport = carom_canvas_get_viewport (canvas);

  return carom_artwork_new_for_drawing (paint, data, viewport->width, viewport->height);
}
