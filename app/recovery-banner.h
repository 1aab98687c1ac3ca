/* Offers to recover the work that an earlier Carom left unsaved. */

#pragma once

#include <gtk/gtk.h>

/* The banner comes once @window is showing. Work that is neither recovered nor discarded is offered
 * again by the next new window. */
void carom_offer_recovery (GtkWindow *window);
