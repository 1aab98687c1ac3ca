#include "ui/common/text-scale.h"

#include "ui/common/mode-bin.h"

#define USUAL_DPI 96.0
#define USUAL_PIXELS (11 * USUAL_DPI / 72)
#define MAX_SCALE 3

double
carom_widget_get_text_scale (GtkWidget *widget)
{
  g_autofree char *font_name = NULL;
  int xft_dpi = 0; /* In 1024ths, or -1 for the usual. */

  if (carom_widget_get_least_text (widget) > 0)
    return 1;

  g_object_get (gtk_widget_get_settings (widget), "gtk-font-name", &font_name, "gtk-xft-dpi",
                &xft_dpi, NULL);

  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (font_name);
  const double size = pango_units_to_double (pango_font_description_get_size (font));
  const double dpi = xft_dpi > 0 ? xft_dpi / 1024.0 : USUAL_DPI;
  const double pixels = pango_font_description_get_size_is_absolute (font) ? size : size * dpi / 72;

  return CLAMP (pixels / USUAL_PIXELS, 1, MAX_SCALE);
}

void
carom_widget_follow_text_scale (GtkWidget *widget, GCallback changed)
{
  GtkSettings *settings = gtk_widget_get_settings (widget);

  g_signal_connect_object (settings, "notify::gtk-font-name", changed, widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "notify::gtk-xft-dpi", changed, widget, G_CONNECT_SWAPPED);
}
