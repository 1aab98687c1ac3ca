/* GTK 4.8 has a screen reader say "_Open Open" for a button with a mnemonic. */

#pragma once

/* From now on, each such button that is shown is named by its label alone. */
void carom_speak_mnemonics_plainly (void);
