#include "app/keys.h"

#define LISTENER "carom-plain-keys"

typedef struct
{
  guint keyval;
  const char *action;
  const char *shifted_action;
} Key;

/* Some keyboards need Shift to type a full stop or a comma, so there it changes nothing. */
static const Key keys[] = {
  { GDK_KEY_space, "debug.play", "debug.play" },
  { GDK_KEY_period, "debug.next-frame", "debug.next-frame" },
  { GDK_KEY_comma, "debug.previous-frame", "debug.previous-frame" },
  { GDK_KEY_s, "debug.next-sub-step", "debug.previous-sub-step" },
  { GDK_KEY_c, "debug.next-event", "debug.previous-event" },
  { GDK_KEY_b, "debug.next-hit", "debug.previous-hit" },
  { GDK_KEY_n, "debug.next-actor", "debug.previous-actor" },
  { GDK_KEY_f, "view.follow", "view.follow" },
  { GDK_KEY_Escape, "debug.stop", "debug.stop" },
};

static gboolean
focus_needs_key (GtkWidget *focus, guint keyval)
{
  const gboolean is_in_popover = gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL;

  /* A popover that has closed may leave the focus behind. */
  if (!gtk_widget_get_mapped (focus))
    return FALSE;

  /* The spin buttons in the bars take only digits, and keep the focus after a click on + or −. */
  if (GTK_IS_TEXT (focus))
    return is_in_popover || !GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (focus));
  return is_in_popover && keyval != GDK_KEY_period && keyval != GDK_KEY_comma;
}

static gboolean
on_key_pressed (GtkWindow *window, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (modifiers & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK ||
      (focus != NULL && focus_needs_key (focus, keyval)))
    return GDK_EVENT_PROPAGATE;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].keyval == gdk_keyval_to_lower (keyval))
      {
        gtk_widget_activate_action (
            GTK_WIDGET (window),
            modifiers & GDK_SHIFT_MASK ? keys[i].shifted_action : keys[i].action, NULL);
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static void
add_listener (GtkWindow *window, GtkWidget *widget)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (on_key_pressed), window);
  gtk_widget_add_controller (widget, controller);
  g_object_set_data (G_OBJECT (widget), LISTENER, controller);
}

/* A popover grabs the keyboard, and the window hears nothing. */
static void
on_focus_moved (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (popover != NULL && g_object_get_data (G_OBJECT (popover), LISTENER) == NULL)
    add_listener (window, popover);
}

void
carom_add_plain_keys (GtkWindow *window)
{
  add_listener (window, GTK_WIDGET (window));
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
}
