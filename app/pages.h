/* Fills a stack with a page for each of a document's simulations, and one for its figures. Each is
 * made when it is first shown. The page in front is kept in step with the document's workspace. */

#pragma once

#include "app/files/document.h"

#define CAROM_TYPE_PAGES (carom_pages_get_type ())
G_DECLARE_FINAL_TYPE (CaromPages, carom_pages, CAROM, PAGES, GObject)

/* @stack is in the window that owns the pages and @document. */
CaromPages *carom_pages_new (GtkStack *stack, CaromDocument *document);
void carom_pages_show_bounce (CaromPages *self);

/* Gives the focus to the canvas of the page in front. */
void carom_pages_refocus (CaromPages *self);

/* The "page" actions of the page in front. */
GActionGroup *carom_pages_get_actions (CaromPages *self);

/* For that page, and for each that comes to the front later. */
void carom_pages_set_predicting (CaromPages *self, gboolean is_predicting);
