/* A widget offers what it shows for export, painted by the functions that paint the screen. */

#pragma once

#include "ui/common/canvas.h"
#include "ui/print/artwork.h"

typedef enum
{
  CAROM_EXPORT_MAZE,
  CAROM_EXPORT_CHAIN,
  CAROM_EXPORT_STRIP,
  CAROM_EXPORT_TABLE,
  CAROM_EXPORT_FIGURE,
  CAROM_EXPORT_SCREEN,
  CAROM_N_EXPORTS,
} CaromExport;

/* The artwork may borrow from @widget. Fails if there is nothing to show just now. */
typedef CaromArtwork *(*CaromExportFunc) (gpointer widget, GError **error);

void carom_widget_offer_export (gpointer widget, CaromExport kind, CaromExportFunc func);

/* The first widget in @tree that offers @kind, or NULL. */
GtkWidget *carom_widget_find_export (GtkWidget *tree, CaromExport kind);
CaromArtwork *carom_widget_export (GtkWidget *widget, CaromExport kind, GError **error);

/* What a drawing's own function paints at this size. */
CaromArtwork *carom_artwork_new_for_drawing (CaromPaintFunc paint, gpointer data, double width,
                                             double height);
CaromArtwork *carom_artwork_new_for_canvas (CaromPaintFunc paint, gpointer data,
                                            CaromCanvas *canvas);
