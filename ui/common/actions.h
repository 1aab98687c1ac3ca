/* Short ways to ask and tell a group's actions. */

#pragma once

#include <gtk/gtk.h>

static inline gboolean
carom_action_is_on (GActionGroup *actions, const char *name)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (actions, name);

  return g_variant_get_boolean (state);
}

static inline void
carom_action_enable (GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               enabled);
}

/* Activates an action such as "page.tool::line". FALSE if @widget has none such, or it is disabled.
 */
static inline gboolean
carom_widget_try_action (gpointer widget, const char *detailed_name)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (detailed_name, &name, &target, NULL);

  g_autoptr (GtkShortcutAction) action = gtk_named_action_new (name);

  return gtk_shortcut_action_activate (action, GTK_SHORTCUT_ACTION_EXCLUSIVE, widget, target);
}
