#include "app/menu-focus.h"

#include <gtk/gtk.h>

static void
take_focus_out (gpointer data)
{
  g_autoptr (GtkWidget) menu = data;
  GtkRoot *window = gtk_widget_get_root (menu);
  GtkWidget *focus = window != NULL ? gtk_root_get_focus (window) : NULL;

  if (focus != NULL && !gtk_widget_get_visible (menu) && gtk_widget_is_ancestor (focus, menu) &&
      !gtk_widget_grab_focus (gtk_widget_get_parent (menu)))
    gtk_root_set_focus (window, NULL);
}

static gboolean
on_closed (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  if (GTK_IS_POPOVER_MENU (g_value_get_object (values)))
    g_idle_add_once (take_focus_out, g_value_dup_object (values));
  return TRUE;
}

void
carom_mend_menu_focus (void)
{
  g_autoptr (GTypeClass) popovers = g_type_class_ref (GTK_TYPE_POPOVER);

  g_signal_add_emission_hook (g_signal_lookup ("closed", G_TYPE_FROM_CLASS (popovers)), 0,
                              on_closed, NULL, NULL);
}
