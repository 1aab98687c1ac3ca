/* Carom's share of the desktop's list of recent files. */

#pragma once

#include <gtk/gtk.h>

void carom_recent_add (GFile *file);

/* Leaves other programs' files in the list. */
void carom_recent_clear (void);

/* Replaces @menu's items with the newest files, for "files.open-uri". It waits for no disk or
 * network, so a file that is gone leaves the menu a moment later. */
void carom_recent_fill_menu (GMenu *menu);
