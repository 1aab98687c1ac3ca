#include "ui/flight/pad.h"

#include "ui/common/controls.h"
#include "ui/common/keys.h"
#include "ui/flight/sounds.h"

#include <glib/gi18n-lib.h>

static const struct
{
  CaromButtons button;
  const char *key_action; /* As the list of keys has it. */
  const char *icon_name;  /* NULL for the key A. */
  /* A button that has no name in a simulation is not on its screen. */
  const char *name_in_ship, *name_in_game;
} controls[] = {
  { CAROM_BUTTON_LEFT, "left", "pan-start-symbolic", N_ ("Turn Left"), N_ ("Turn Left") },
  { CAROM_BUTTON_UP, "up", "pan-up-symbolic", N_ ("Faster"), N_ ("Thrust") },
  { CAROM_BUTTON_DOWN, "down", "pan-down-symbolic", N_ ("Slower"), NULL },
  { CAROM_BUTTON_RIGHT, "right", "pan-end-symbolic", N_ ("Turn Right"), N_ ("Turn Right") },
  { CAROM_BUTTON_FIRE, "fire", NULL, NULL, N_ ("Fire") },
};

struct _CaromPad
{
  CaromPanel parent_instance;

  GtkWidget *buttons[G_N_ELEMENTS (controls)];
  GtkWidget *screen;
  gboolean can_fire;
  GtkEventController *keys; /* On the window, while the pad is showing. */
  CaromButtons keys_down;
  gboolean is_played_by_hand; /* The run is playing, and no clicker started it. */
};

G_DEFINE_FINAL_TYPE (CaromPad, carom_pad, CAROM_TYPE_PANEL)

static void
light (CaromPad *self, CaromDebugger *debugger)
{
  const CaromCursor *cursor = carom_debugger_get_cursor (debugger);
  const CaromButtons lit =
      carom_debugger_get_held_buttons (debugger) |
      carom_tape_get (carom_simulation_get_tape (cursor->simulation), cursor->moment.frame);

  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    carom_widget_set_css_class (self->buttons[i], "lit", (lit & controls[i].button) != 0);
}

static void
hold (CaromPad *self, CaromButtons extra)
{
  CaromDebugger *debugger = carom_panel_get_debugger (self);
  CaromButtons held = self->keys_down | extra;

  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    if (gtk_widget_get_state_flags (self->buttons[i]) & GTK_STATE_FLAG_ACTIVE)
      held |= controls[i].button;

  if (held == carom_debugger_get_held_buttons (debugger))
    return;

  if (held & ~carom_debugger_get_held_buttons (debugger))
    carom_debugger_take_over (debugger);
  carom_debugger_hold_buttons (debugger, held);
  light (self, debugger);
}

static void
on_button_state_changed (CaromPad *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    hold (self, 0);
}

/* Enter on a button is a tap. */
static void
on_button_activated (CaromPad *self, GtkWidget *button)
{
  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    if (self->buttons[i] == button)
      hold (self, controls[i].button);
  hold (self, 0);
}

static CaromButtons
get_button (const CaromPad *self, guint keyval, guint keycode)
{
  const char *action = carom_key_find_button (keyval, keycode);

  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    if (g_strcmp0 (action, controls[i].key_action) == 0 &&
        (self->can_fire || controls[i].button != CAROM_BUTTON_FIRE))
      return controls[i].button;
  return 0;
}

/* A clicker may send arrows, and must be able to go on from a run that it has started. */
static gboolean
leaves_to_clicker (CaromPad *self, CaromButtons button)
{
  return button != CAROM_BUTTON_FIRE && !self->is_played_by_hand &&
         carom_mode_is_presenting (carom_widget_get_mode (GTK_WIDGET (self)));
}

static gboolean
on_key_pressed (CaromPad *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  const gboolean is_playing =
      carom_debugger_get_activity (carom_panel_get_debugger (self)) == CAROM_PLAYING;
  const gboolean is_idle_button =
      GTK_IS_BUTTON (focus) && !carom_debugger_is_replaying (carom_panel_get_debugger (self));
  const CaromButtons button = get_button (self, keyval, keycode);

  if (button == 0 || leaves_to_clicker (self, button) ||
      modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) ||
      !(is_playing ? !GTK_IS_TEXT (focus) : focus == self->screen || is_idle_button))
    return GDK_EVENT_PROPAGATE;

  self->keys_down |= button;
  hold (self, 0);
  return GDK_EVENT_STOP;
}

static void
on_key_released (CaromPad *self, guint keyval, guint keycode)
{
  self->keys_down &= ~get_button (self, keyval, keycode);
  hold (self, 0);
}

/* A key's release goes to wherever the focus has gone. */
static void
release_keys (CaromPad *self)
{
  self->keys_down = 0;
  hold (self, 0);
}

/* Within the window itself the release still arrives, so a key stays held while Frame is clicked.
 */
static void
on_focus_moved (CaromPad *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = gtk_root_get_focus (window);

  if (focus == NULL || gtk_widget_get_native (focus) != GTK_NATIVE (window))
    release_keys (self);
}

static void
carom_pad_map (GtkWidget *widget)
{
  CaromPad *self = CAROM_PAD (widget);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));

  GTK_WIDGET_CLASS (carom_pad_parent_class)->map (widget);

  self->keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (self->keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (window, self->keys);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (release_keys), self);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), self);
}

static void
carom_pad_unmap (GtkWidget *widget)
{
  CaromPad *self = CAROM_PAD (widget);
  GtkWidget *window = gtk_event_controller_get_widget (self->keys);

  g_signal_handlers_disconnect_by_data (window, self);
  gtk_widget_remove_controller (window, g_steal_pointer (&self->keys));
  self->keys_down = 0;
  carom_debugger_hold_buttons (carom_panel_get_debugger (self), 0);

  GTK_WIDGET_CLASS (carom_pad_parent_class)->unmap (widget);
}

static void
carom_pad_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromPad *self = CAROM_PAD (panel);

  if (change & CAROM_CHANGE_MOMENT)
    light (self, debugger);
  if (change & CAROM_CHANGE_ACTIVITY)
    self->is_played_by_hand = carom_debugger_get_activity (debugger) == CAROM_PLAYING &&
                              !carom_mode_is_clicking (carom_widget_get_mode (GTK_WIDGET (self)));
}

static GtkWidget *
get_cap (GtkWidget *button)
{
  return gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button)));
}

static GtkWidget *
get_caption (GtkWidget *button)
{
  return gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (button)));
}

/* A lesson's step has the buttons only if its goal is to be flown, though the keys work in any.
 * A presentation has room for one line on each. */
static void
follow_mode (CaromPad *self)
{
  CaromMode *mode = carom_widget_get_mode (GTK_WIDGET (self));
  const gboolean is_windowed = !carom_mode_is_presenting (mode);
  gboolean shows_pad = FALSE;

  g_object_get (mode, "shows-pad", &shows_pad, NULL);
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), shows_pad);
  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    gtk_widget_set_visible (
        (controls[i].icon_name != NULL ? get_caption : get_cap) (self->buttons[i]), is_windowed);
}

static void
on_mode_given (CaromPad *self)
{
  g_signal_connect_object (carom_widget_get_mode (GTK_WIDGET (self)), "notify",
                           G_CALLBACK (follow_mode), self, G_CONNECT_SWAPPED);
  follow_mode (self);
}

void
carom_pad_set_up (CaromPad *self, GtkWidget *screen, gboolean can_fire)
{
  self->screen = screen;
  self->can_fire = can_fire;
  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    {
      const char *name = can_fire ? controls[i].name_in_game : controls[i].name_in_ship;

      gtk_widget_set_visible (self->buttons[i], name != NULL);
      if (name == NULL)
        continue;
      gtk_label_set_label (GTK_LABEL (get_caption (self->buttons[i])), _ (name));
      carom_set_accessible_name (self->buttons[i], _ (name));
    }
  if (can_fire)
    gtk_box_append (GTK_BOX (adw_bin_get_child (ADW_BIN (self))),
                    g_object_new (CAROM_TYPE_SOUNDS, "valign", GTK_ALIGN_CENTER, NULL));
}

static void
carom_pad_class_init (CaromPadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CAROM_PANEL_CLASS (klass)->update = carom_pad_update;
  widget_class->map = carom_pad_map;
  widget_class->unmap = carom_pad_unmap;
  gtk_widget_class_set_css_name (widget_class, "pad");
}

/* It looks like its key, with what that does beneath. */
static GtkWidget *
new_button (const char *icon_name)
{
  GtkWidget *face = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, NULL);
  GtkWidget *cap =
      icon_name != NULL ? gtk_image_new_from_icon_name (icon_name) : gtk_label_new ("A");
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", face, "hexpand", TRUE, "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (cap, "cap");
  gtk_widget_add_css_class (button, "key");
  gtk_box_append (GTK_BOX (face), cap);
  gtk_box_append (GTK_BOX (face), gtk_label_new (NULL));
  return button;
}

static void
carom_pad_init (CaromPad *self)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    {
      GtkWidget *button = new_button (controls[i].icon_name);

      g_signal_connect_swapped (button, "state-flags-changed", G_CALLBACK (on_button_state_changed),
                                self);
      g_signal_connect_swapped (button, "activate", G_CALLBACK (on_button_activated), self);
      gtk_box_append (GTK_BOX (row), button);
      self->buttons[i] = button;
    }
  adw_bin_set_child (ADW_BIN (self), row);
  g_signal_connect (self, "notify::mode", G_CALLBACK (on_mode_given), NULL);
}
