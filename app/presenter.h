/* Presenting to a class: full screen, light and large, worked by a clicker's two keys. */

#pragma once

#include "app/pages.h"

#define CAROM_TYPE_PRESENTER (carom_presenter_get_type ())
G_DECLARE_FINAL_TYPE (CaromPresenter, carom_presenter, CAROM, PRESENTER, GObject)

/* Gives @window, which owns it and @pages, the actions present, predict, forward, back, larger-text
 * and smaller-text. */
CaromPresenter *carom_presenter_new (GtkApplicationWindow *window, CaromPages *pages);

/* The actions next and previous, which go before a page's own advance and go-back. */
void carom_presenter_set_lesson_actions (CaromPresenter *self, GActionGroup *actions);

/* Call it after each layout of the window. */
void carom_presenter_follow_size (CaromPresenter *self);
