#include "ui/common/undo-actions.h"

#include "ui/common/actions.h"

static CaromScene *
get_scene (gpointer canvas)
{
  return carom_panel_get_scene (gtk_widget_get_ancestor (canvas, CAROM_TYPE_PANEL));
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  if (!carom_canvas_call_off (canvas))
    carom_scene_undo (get_scene (canvas));
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  carom_scene_redo (get_scene (canvas));
}

static void
on_changed (CaromDebugger *debugger, CaromChange change, GActionMap *actions)
{
  carom_action_enable (actions, "undo", carom_scene_can_undo (carom_debugger_get_scene (debugger)));
  carom_action_enable (actions, "redo", carom_scene_can_redo (carom_debugger_get_scene (debugger)));
}

GSimpleActionGroup *
carom_undo_actions_new (CaromDebugger *debugger, CaromCanvas *canvas)
{
  static const GActionEntry entries[] = { { "undo", on_undo }, { "redo", on_redo } };
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), canvas);
  g_signal_connect_object (debugger, "changed", G_CALLBACK (on_changed), actions,
                           G_CONNECT_DEFAULT);
  on_changed (debugger, CAROM_CHANGE_ALL, actions);
  return G_SIMPLE_ACTION_GROUP (actions);
}
