/* What each of Carom's message dialogs needs. */

#pragma once

#include <adwaita.h>

/* libadwaita 1.7 measures the heading at a width that it cannot fit without wrapping, at which GTK
 * 4.18 warns. */
void carom_message_dialog_let_heading_wrap (AdwMessageDialog *dialog);
