#include "app/blank-screen.h"

#define CSS_CLASS "blank"

static void
remove_controller (gpointer data)
{
  g_autoptr (GtkEventController) controller = data;
  GtkWidget *window = gtk_event_controller_get_widget (controller);

  if (window != NULL)
    gtk_widget_remove_controller (window, controller);
}

static gboolean
ends_blank (GdkEvent *event)
{
  /* A clicker may send Shift before its key. */
  if (gdk_event_get_event_type (event) == GDK_KEY_PRESS)
    return !gdk_key_event_is_modifier (event);
  return gdk_event_get_event_type (event) == GDK_BUTTON_PRESS ||
         gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN;
}

static gboolean
on_event (GtkEventController *controller, GdkEvent *event, GtkWidget *window)
{
  if (!gtk_widget_has_css_class (window, CSS_CLASS) || !ends_blank (event))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_remove_css_class (window, CSS_CLASS);
  /* GTK is still going through the window's controllers. */
  g_idle_add_once (remove_controller, g_object_ref (controller));
  return GDK_EVENT_STOP;
}

void
carom_blank_screen (GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  /* The last to be added is the first to hear. */
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", G_CALLBACK (on_event), window);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  gtk_widget_add_css_class (GTK_WIDGET (window), CSS_CLASS);
}
