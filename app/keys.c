#include "app/keys.h"

#define LISTENER "carom-plain-keys"

typedef struct
{
  guint keyval;
  const char *action;
  const char *shifted_action; /* Unless NULL, in place of the other with Shift. */
  GdkModifierType modifiers;
} Key;

/* Some keyboards need Shift to type a full stop or a comma, so there it changes nothing. */
static const Key keys[] = {
  { GDK_KEY_space, "debug.play" },
  { GDK_KEY_period, "debug.next-frame" },
  { GDK_KEY_comma, "debug.previous-frame" },
  { GDK_KEY_s, "debug.next-sub-step", "debug.previous-sub-step" },
  { GDK_KEY_c, "debug.next-event", "debug.previous-event" },
  { GDK_KEY_b, "debug.next-hit", "debug.previous-hit" },
  { GDK_KEY_n, "debug.next-actor", "debug.previous-actor" },
  { GDK_KEY_f, "view.follow" },
  { GDK_KEY_Escape, "debug.stop" },
  { GDK_KEY_m, "page.fate-map" },
  { GDK_KEY_v, "page.tool::select" },
  { GDK_KEY_a, "page.tool::ball" },
  { GDK_KEY_p, "page.tool::pencil" },
  { GDK_KEY_e, "page.tool::eraser" },
  { GDK_KEY_l, "page.tool::line" },
  { GDK_KEY_r, "page.tool::rectangle" },
  { GDK_KEY_g, "page.tool::polygon" },
  { GDK_KEY_u, "page.tool::fill" },
  { GDK_KEY_z, "edit.undo", "edit.redo", GDK_CONTROL_MASK },
  { GDK_KEY_y, "edit.redo", NULL, GDK_CONTROL_MASK },
};

/* FALSE if the page has no such action. */
static gboolean
activate (GtkWindow *window, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (detailed_action, &name, &target, NULL);
  return gtk_widget_activate_action_variant (GTK_WIDGET (window), name, target);
}

static gboolean
focus_needs_key (GtkWidget *focus, guint keyval, GdkModifierType held)
{
  const gboolean is_in_popover = gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL;

  /* A popover that has closed may leave the focus behind. */
  if (!gtk_widget_get_mapped (focus))
    return FALSE;

  if (GTK_IS_TEXT_VIEW (focus))
    return TRUE;

  if (GTK_IS_TEXT (focus) && held & GDK_CONTROL_MASK &&
      !gtk_editable_get_enable_undo (GTK_EDITABLE (focus)))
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
  const GdkModifierType held = modifiers & gtk_accelerator_get_default_mod_mask ();

  if (focus != NULL && focus_needs_key (focus, keyval, held))
    return GDK_EVENT_PROPAGATE;

  for (const Key *key = keys; key < keys + G_N_ELEMENTS (keys); key++)
    if (key->keyval == gdk_keyval_to_lower (keyval) && key->modifiers == (held & ~GDK_SHIFT_MASK))
      /* Escape also calls off whatever the focused widget is in the middle of. */
      return activate (window, held & GDK_SHIFT_MASK && key->shifted_action != NULL
                                   ? key->shifted_action
                                   : key->action) &&
             keyval != GDK_KEY_Escape;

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

/* If an item of a submenu opens a dialog, GTK 4.22 leaves the focus in the closed menu, where no
 * shortcut is heard. */
static void
rescue_hidden_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (popover != NULL && !gtk_widget_get_visible (popover) && gtk_window_is_active (window) &&
      !gtk_widget_grab_focus (gtk_widget_get_parent (popover)))
    gtk_window_set_focus (window, NULL);
}

void
carom_add_plain_keys (GtkWindow *window)
{
  add_listener (window, GTK_WIDGET (window));
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (rescue_hidden_focus), NULL);
}
