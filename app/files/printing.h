/* Sends an artwork to a printer. */

#pragma once

#include "ui/print/paper.h"

#include <gtk/gtk.h>

/* The one last chosen for worksheets, or else the locale's. */
CaromPaper carom_get_preferred_paper (void);

/* Offers the paper that @artwork is laid out for, or else the locale's, and fits each page to the
 * one chosen. @artwork must outlive the operation. */
GtkPrintOperation *carom_print_operation_new (CaromArtwork *artwork);

/* Returns once the user has printed or cancelled, and shows any failure. */
void carom_print (GtkWindow *parent, CaromArtwork *artwork);
