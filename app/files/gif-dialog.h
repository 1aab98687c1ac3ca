/* Asks which frames of a run go into a GIF. Its response is "export" or "cancel". */

#pragma once

#include "ui/print/animation.h"

#include <adwaita.h>

#define CAROM_TYPE_GIF_DIALOG (carom_gif_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CaromGifDialog, carom_gif_dialog, CAROM, GIF_DIALOG, AdwMessageDialog)

/* For a run that has got to @frame, and plays at @rate frames a second. */
CaromGifDialog *carom_gif_dialog_new (GtkWindow *parent, guint frame, guint rate);
void carom_gif_dialog_get_frames (CaromGifDialog *self, guint *first, guint *last);
