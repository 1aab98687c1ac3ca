#pragma once

#include <gtk/gtk.h>

/* Once @window is showing, offers in a banner any work that an earlier Carom left unsaved. Work
 * that is neither recovered nor discarded is offered again by the next new window. */
void carom_offer_recovery (GtkWindow *window);
