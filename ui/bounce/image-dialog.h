/* Shows a picture or a text grid beside the maze that it would make, and asks what is wall and how
 * much to enlarge it. Signal:
 *
 *   accepted (CaromMaze *)
 */

#pragma once

#include "core/formats/image.h"

#include <adwaita.h>

#define CAROM_TYPE_IMAGE_DIALOG (carom_image_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CaromImageDialog, carom_image_dialog, CAROM, IMAGE_DIALOG, AdwWindow)

/* Takes @image. */
CaromImageDialog *carom_image_dialog_new (GtkWindow *parent, CaromImage *image, const char *name);
