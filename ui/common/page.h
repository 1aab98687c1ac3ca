/* One of the window's pages. The page that is showing lends the window its actions, so that the
 * same keys and header buttons serve them all. */

#pragma once

#include "ui/common/canvas.h"

typedef struct
{
  CaromCanvas *canvas; /* Gives the "view" actions. */
  GActionGroup *debug; /* Stepping. */
  GActionGroup *edit;  /* Undo and redo. */
  GActionGroup *page;  /* Its own, with reveal, conceal, advance and go-back for a clicker. */
} CaromPageParts;

#define CAROM_TYPE_PAGE (carom_page_get_type ())
G_DECLARE_INTERFACE (CaromPage, carom_page, CAROM, PAGE, GtkWidget)

struct _CaromPageInterface
{
  GTypeInterface parent_iface;

  CaromPageParts (*get_parts) (CaromPage *self);
  void (*set_predicting) (CaromPage *self, gboolean is_predicting);
};

/* Gives @window the page's actions, and the page's canvas the focus. */
void carom_page_activate (CaromPage *self, GtkWidget *window);
