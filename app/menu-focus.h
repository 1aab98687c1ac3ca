/* Works round GTK 4.8 on Windows, which leaves the focus inside a menu that was closed while it
 * showed a submenu, so that the window hears no key. */

#pragma once

/* For every menu, from now on. */
void carom_mend_menu_focus (void);
