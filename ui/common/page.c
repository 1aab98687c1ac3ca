#include "ui/common/page.h"

G_DEFINE_INTERFACE (CaromPage, carom_page, GTK_TYPE_WIDGET)

static void
carom_page_default_init (CaromPageInterface *iface)
{
}

void
carom_page_activate (CaromPage *self, GtkWidget *window)
{
  const CaromPageParts parts = CAROM_PAGE_GET_IFACE (self)->get_parts (self);

  gtk_widget_insert_action_group (window, "view", carom_canvas_get_actions (parts.canvas));
  gtk_widget_insert_action_group (window, "debug", parts.debug);
  gtk_widget_insert_action_group (window, "edit", parts.edit);
  gtk_widget_insert_action_group (window, "page", parts.page);
  gtk_widget_grab_focus (GTK_WIDGET (carom_canvas_get_drawing (parts.canvas)));
}
