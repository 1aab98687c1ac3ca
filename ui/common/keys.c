#include "ui/common/keys.h"

#include "ui/common/actions.h"
#include "ui/common/code-view.h"
#include "ui/common/key-list.h"

#define HAS_KEYS "carom-has-keys"

/* One accelerator of the list. */
#define SHARES_KEYS "carom-shares-keys"

typedef struct
{
  guint keyval;
  GdkModifierType modifiers;
  CaromKeyScope scope;
  const char *action;
} Binding;

static void
append_bindings (GArray *bindings, const CaromKey *key, CaromKeyScope scope)
{
  g_auto (GStrv) accelerators = g_strsplit (key->accelerators, " ", -1);

  for (char **accelerator = accelerators; *accelerator != NULL; accelerator++)
    {
      Binding binding = { .scope = scope, .action = key->action };

      if (!gtk_accelerator_parse (*accelerator, &binding.keyval, &binding.modifiers))
        g_error ("%s is not an accelerator", *accelerator);
      g_array_append_val (bindings, binding);
    }
}

/* They end with a NULL action, and last as long as the process. */
static const Binding *
get_bindings (void)
{
  static GArray *bindings;

  if (bindings == NULL)
    {
      bindings = g_array_new (TRUE, FALSE, sizeof (Binding));
      for (const CaromKeyRow *row = carom_key_rows; row < carom_key_rows + carom_n_key_rows; row++)
        for (const CaromKey *key = row->keys; key->action != NULL; key++)
          append_bindings (bindings, key, row->scope);
    }
  return &g_array_index (bindings, Binding, 0);
}

/* --- Where a key works --- */

static gboolean
has_own_undo (GtkWidget *focus)
{
  if (GTK_IS_TEXT_VIEW (focus))
    return gtk_text_buffer_get_enable_undo (gtk_text_view_get_buffer (GTK_TEXT_VIEW (focus)));
  return GTK_IS_TEXT (focus) && gtk_editable_get_enable_undo (GTK_EDITABLE (focus));
}

void
carom_keys_share_while_empty (GtkEditable *entry, gboolean shares)
{
  g_object_set_data (G_OBJECT (gtk_editable_get_delegate (entry)), SHARES_KEYS,
                     shares ? entry : NULL);
}

static gboolean
shares_key (GtkWidget *focus, guint keyval)
{
  return g_object_get_data (G_OBJECT (focus), SHARES_KEYS) != NULL &&
         *gtk_editable_get_text (GTK_EDITABLE (focus)) == '\0' &&
         (keyval == GDK_KEY_space || keyval == GDK_KEY_period || keyval == GDK_KEY_comma);
}

static gboolean
focus_needs_key (GtkWidget *focus, const Binding *binding)
{
  /* A popover that has closed may leave the focus behind. */
  if (focus == NULL || !gtk_widget_get_mapped (focus) || shares_key (focus, binding->keyval))
    return FALSE;

  const gboolean is_in_popover = gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL;
  /* The spin buttons in the bars take only digits, and keep the focus after a click on + or −. */
  const gboolean is_in_text =
      GTK_IS_TEXT_VIEW (focus) ||
      (GTK_IS_TEXT (focus) &&
       (is_in_popover || !GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (focus))));

  switch (binding->scope)
    {
    case CAROM_KEY_CLICKER:
      return is_in_popover;
    case CAROM_KEY_UNDO:
      return is_in_text && has_own_undo (focus);
    case CAROM_KEY_OUTSIDE_TEXT:
      return is_in_text;
    case CAROM_KEY_ON_PAGE:
    case CAROM_KEY_SLIDES:
      return is_in_text || is_in_popover;
    default:
      return FALSE;
    }
}

static gboolean
try_binding (GtkWidget *widget, const Binding *binding)
{
  GtkRoot *window = gtk_widget_get_root (widget);

  if (focus_needs_key (gtk_root_get_focus (window), binding))
    return FALSE;

  /* What was just typed in a program is the edit that Undo undoes. */
  carom_code_views_flush (widget);
  /* Escape goes on, to call off whatever the focused widget is in the middle of. */
  return carom_widget_try_action (window, binding->action) && binding->keyval != GDK_KEY_Escape;
}

static gboolean
activate (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  const Binding *binding = data;

  /* GTK does not say which of two shortcuts with one key comes first. */
  for (const Binding *rival = get_bindings (); rival->action != NULL; rival++)
    if (rival->scope == CAROM_KEY_SLIDES && rival != binding && rival->keyval == binding->keyval &&
        rival->modifiers == binding->modifiers && try_binding (widget, rival))
      return TRUE;
  return try_binding (widget, binding);
}

/* --- Other alphabets --- */

/* For a letter of another alphabet, what the key types in the user's Latin layout. Otherwise 0. */
static guint
find_latin (guint keyval, guint keycode)
{
  const GUnicodeScript script = g_unichar_get_script (gdk_keyval_to_unicode (keyval));
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int n_keys = 0;

  if (script == G_UNICODE_SCRIPT_LATIN || script == G_UNICODE_SCRIPT_COMMON)
    return 0;

  gdk_display_map_keycode (gdk_display_get_default (), keycode, &keys, &keyvals, &n_keys);
  for (int i = 0; i < n_keys; i++)
    if (keys[i].level == 0 && keyvals[i] > GDK_KEY_space && keyvals[i] <= GDK_KEY_asciitilde)
      return keyvals[i];
  return 0;
}

/* GTK's triggers look in the other layouts too, but miss a key with Shift, and one such as the full
 * stop that this layout has elsewhere. */
static gboolean
on_key_pressed (GtkWidget *widget, guint keyval, guint keycode, GdkModifierType modifiers)
{
  const guint latin = find_latin (keyval, keycode);

  for (const Binding *binding = get_bindings (); binding->action != NULL; binding++)
    if (binding->keyval == latin && binding->scope != CAROM_KEY_HELD &&
        binding->modifiers == (modifiers & gtk_accelerator_get_default_mod_mask ()))
      return activate (widget, NULL, (gpointer) binding);
  return GDK_EVENT_PROPAGATE;
}

const char *
carom_key_find_button (guint keyval, guint keycode)
{
  const guint latin = find_latin (keyval, keycode);

  for (const Binding *binding = get_bindings (); binding->action != NULL; binding++)
    if (binding->scope == CAROM_KEY_HELD &&
        (binding->keyval == latin || binding->keyval == gdk_keyval_to_lower (keyval)))
      return binding->action;
  return NULL;
}

/* --- Controllers --- */

static void
add_controllers (GtkWidget *widget)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  GtkEventController *other_alphabets = gtk_event_controller_key_new ();

  /* The window hears the application's accelerators already. */
  for (const Binding *binding = get_bindings (); binding->action != NULL; binding++)
    if (binding->scope != CAROM_KEY_HELD &&
        (binding->scope != CAROM_KEY_ANYWHERE || !GTK_IS_WINDOW (widget)))
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (shortcuts),
          gtk_shortcut_new (gtk_keyval_trigger_new (binding->keyval, binding->modifiers),
                            gtk_callback_action_new (activate, (gpointer) binding, NULL)));
  g_signal_connect_swapped (other_alphabets, "key-pressed", G_CALLBACK (on_key_pressed), widget);

  gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (other_alphabets, GTK_PHASE_CAPTURE);
  /* The last to be added is the first to hear. */
  gtk_widget_add_controller (widget, shortcuts);
  gtk_widget_add_controller (widget, other_alphabets);
}

static GtkWidget *
find_focused_popover (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;
}

/* A popover grabs the keyboard, and the window hears nothing. */
static void
on_focus_moved (GtkWindow *window)
{
  GtkWidget *popover = find_focused_popover (window);

  if (popover == NULL || g_object_get_data (G_OBJECT (popover), HAS_KEYS) != NULL)
    return;

  g_object_set_data (G_OBJECT (popover), HAS_KEYS, popover);
  add_controllers (popover);
}

/* If an item of a submenu opens a dialog, GTK 4.22 leaves the focus in the closed menu, where no
 * shortcut is heard. */
static void
rescue_hidden_focus (GtkWindow *window)
{
  GtkWidget *popover = find_focused_popover (window);

  if (popover != NULL && !gtk_widget_get_visible (popover) && gtk_window_is_active (window) &&
      !gtk_widget_grab_focus (gtk_widget_get_parent (popover)))
    gtk_window_set_focus (window, NULL);
}

void
carom_window_add_keys (GtkWindow *window)
{
  add_controllers (GTK_WIDGET (window));
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (rescue_hidden_focus), NULL);
}

void
carom_application_add_keys (GtkApplication *application)
{
  for (const CaromKeyRow *row = carom_key_rows; row < carom_key_rows + carom_n_key_rows; row++)
    for (const CaromKey *key = row->keys; row->scope == CAROM_KEY_ANYWHERE && key->action != NULL;
         key++)
      {
        g_auto (GStrv) accelerators = g_strsplit (key->accelerators, " ", -1);

        gtk_application_set_accels_for_action (application, key->action,
                                               (const char *const *) accelerators);
      }
}
