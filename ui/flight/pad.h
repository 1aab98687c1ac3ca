/* The game's buttons, on the screen and on the keyboard. It lights those of the present frame. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_PAD (carom_pad_get_type ())
G_DECLARE_FINAL_TYPE (CaromPad, carom_pad, CAROM, PAD, CaromPanel)

/* Once, before it joins a window. A pad that can fire also has the sounds and their button.
 * During play the keys work anywhere outside a text field; when paused, in @screen, or on a button
 * if there is no recording to lose. */
void carom_pad_set_up (CaromPad *self, GtkWidget *screen, gboolean can_fire);
