#include "app/text-specks.h"

/* GTK_FONT_RENDERING_MANUAL, which the oldest supported GTK lacks. */
#define MANUAL_FONT_RENDERING 1

/* Left to choose, GTK 4.22 puts text between pixels. Cairo then inks a row beyond the bounds that
 * GTK later repaints. */
static void
on_realize (GtkWidget *window)
{
  GtkSettings *settings = gtk_widget_get_settings (window);

  if (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (window))) &&
      g_object_class_find_property (G_OBJECT_GET_CLASS (settings), "gtk-font-rendering") != NULL)
    g_object_set (settings, "gtk-font-rendering", MANUAL_FONT_RENDERING, "gtk-hint-font-metrics",
                  TRUE, NULL);
}

void
carom_prevent_text_specks (GtkWindow *window)
{
  g_signal_connect_after (window, "realize", G_CALLBACK (on_realize), NULL);
}
