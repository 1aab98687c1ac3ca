/* Presenting to a class: full screen, light and large, worked by a clicker's two keys. */

#pragma once

#include "app/pages.h"

#define CAROM_TYPE_PRESENTER (carom_presenter_get_type ())
G_DECLARE_FINAL_TYPE (CaromPresenter, carom_presenter, CAROM, PRESENTER, GObject)

/* Gives @window, which owns it, @mode and @pages, the actions present, stop-presenting, forward,
 * back, larger-text and smaller-text. */
CaromPresenter *carom_presenter_new (GtkApplicationWindow *window, CaromMode *mode,
                                     CaromPages *pages);

/* Call it after each layout of the window. */
void carom_presenter_follow_size (CaromPresenter *self);
