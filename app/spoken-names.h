/* GTK 4.8 has a screen reader say "_Open Open" for a button with a mnemonic, and "GtkToggleButton"
 * for a drop-down list. */

#pragma once

/* From now on, mends the name of each such control as it is shown. */
void carom_mend_spoken_names (void);
