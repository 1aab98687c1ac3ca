#pragma once

#include "ui/print/artwork.h"

#include <gtk/gtk.h>

/* Fits each page to the paper. @artwork must outlive the operation. */
GtkPrintOperation *carom_print_operation_new (CaromArtwork *artwork);

/* Returns once the user has printed or cancelled, and shows any failure. */
void carom_print (GtkWindow *parent, CaromArtwork *artwork);
