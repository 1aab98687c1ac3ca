/* Shows a picture beside the maze that it would make, and asks for the walls' colour. Signal:
 *
 *   accepted (CaromMaze *)
 */

#pragma once

#include "core/formats/picture.h"

#include <adwaita.h>

#define CAROM_TYPE_PICTURE_DIALOG (carom_picture_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CaromPictureDialog, carom_picture_dialog, CAROM, PICTURE_DIALOG, AdwWindow)

/* Takes @picture. */
CaromPictureDialog *carom_picture_dialog_new (GtkWindow *parent, CaromPicture *picture,
                                              const char *name);
