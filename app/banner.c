#include "app/banner.h"

#include "ui/common/controls.h"

/* The box that starts with the header bar. The main window keeps its own in a CaromFitBin. */
static GtkWidget *
get_content (GtkWindow *window)
{
  GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));

  return ADW_IS_BIN (content) ? adw_bin_get_child (ADW_BIN (content)) : content;
}

static GtkWidget *
make_banner (const char *text)
{
  GtkWidget *banner = g_object_new (GTK_TYPE_BOX, "css-name", "newsstrip", "spacing", 6,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
  GtkWidget *label = carom_short_label_new (text, NULL);

  carom_set_accessible_name (banner, text);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_widget_set_tooltip_text (label, text);
  gtk_box_append (GTK_BOX (banner), label);
  return banner;
}

GtkWidget *
carom_banner_show (GtkWindow *window, const char *text)
{
  GtkWidget *content = get_content (window);
  GtkWidget *banner = make_banner (text);

  gtk_box_insert_child_after (GTK_BOX (content), banner, gtk_widget_get_first_child (content));
  return banner;
}

GtkWidget *
carom_banner_float (GtkWindow *window, const char *text)
{
  GtkWidget *part = gtk_widget_get_first_child (get_content (window));

  while (part != NULL && !GTK_IS_OVERLAY (part))
    part = gtk_widget_get_next_sibling (part);
  if (part == NULL)
    return carom_banner_show (window, text);

  GtkWidget *banner = make_banner (text);

  gtk_widget_set_valign (banner, GTK_ALIGN_START);
  gtk_overlay_add_overlay (GTK_OVERLAY (part), banner);
  return banner;
}

GtkWidget *
carom_banner_add_button (GtkWidget *banner, const char *label, GCallback clicked, gpointer data)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  gtk_widget_set_focus_on_click (button, FALSE);
  g_signal_connect_swapped (button, "clicked", clicked, data);
  gtk_box_append (GTK_BOX (banner), button);
  return button;
}

void
carom_banner_dismiss (GtkWidget *banner)
{
  GtkWidget *content = gtk_widget_get_parent (banner);
  const gboolean had_focus = gtk_widget_get_focus_child (content) == banner;

  if (had_focus)
    gtk_root_set_focus (gtk_widget_get_root (banner), NULL);
  if (GTK_IS_OVERLAY (content))
    gtk_overlay_remove_overlay (GTK_OVERLAY (content), banner);
  else
    gtk_box_remove (GTK_BOX (content), banner);
  if (had_focus)
    gtk_widget_child_focus (content, GTK_DIR_TAB_FORWARD);
}
