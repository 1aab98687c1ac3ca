#include "ui/common/debugger-actions.h"

#include "core/base/limits.h"
#include "ui/common/actions.h"

static const struct
{
  const char *name;
  CaromStride stride;
  CaromSense sense;
} steps[] = {
  { "previous-sub-step", CAROM_STRIDE_SUB_STEP, CAROM_BACKWARD },
  { "next-sub-step", CAROM_STRIDE_SUB_STEP, CAROM_FORWARD },
  { "previous-frame", CAROM_STRIDE_FRAME, CAROM_BACKWARD },
  { "next-frame", CAROM_STRIDE_FRAME, CAROM_FORWARD },
  { "previous-event", CAROM_STRIDE_EVENT, CAROM_BACKWARD },
  { "next-event", CAROM_STRIDE_EVENT, CAROM_FORWARD },
  { "previous-hit", CAROM_STRIDE_BREAKPOINT, CAROM_BACKWARD },
  { "next-hit", CAROM_STRIDE_BREAKPOINT, CAROM_FORWARD },
};

static void
on_step (GSimpleAction *action, GVariant *parameter, gpointer debugger)
{
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    if (g_str_equal (steps[i].name, g_action_get_name (G_ACTION (action))))
      carom_debugger_step (debugger, steps[i].stride, steps[i].sense);
}

static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer debugger)
{
  if (carom_debugger_get_activity (debugger) == CAROM_PAUSED)
    carom_debugger_play (debugger);
  else
    carom_debugger_pause (debugger);
}

static void
on_stop (GSimpleAction *action, GVariant *parameter, gpointer debugger)
{
  carom_debugger_pause (debugger);
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer debugger)
{
  carom_debugger_restart (debugger);
}

static void
on_bookmark (GSimpleAction *action, GVariant *parameter, gpointer debugger)
{
  CaromScene *scene = carom_debugger_get_scene (debugger);
  const guint frame = carom_debugger_get_cursor (debugger)->moment.frame;

  if (carom_scene_find_bookmark (scene, frame) != NULL)
    carom_scene_remove_bookmark (scene, frame);
  else
    carom_scene_set_bookmark (scene, frame, "");
}

static void
on_solo (GSimpleAction *action, GVariant *state, gpointer debugger)
{
  carom_debugger_set_solo (debugger, g_variant_get_boolean (state));
  g_simple_action_set_state (action, state);
}

static void
select_neighbour (CaromDebugger *debugger, CaromSense sense)
{
  const guint n_actors =
      carom_simulation_get_n_actors (carom_debugger_get_cursor (debugger)->simulation);

  if (n_actors > 0)
    carom_debugger_select (debugger,
                           (carom_debugger_get_selected (debugger) + n_actors + sense) % n_actors);
}

static void
on_next_actor (GSimpleAction *action, GVariant *parameter, gpointer debugger)
{
  select_neighbour (debugger, CAROM_FORWARD);
}

static void
on_previous_actor (GSimpleAction *action, GVariant *parameter, gpointer debugger)
{
  select_neighbour (debugger, CAROM_BACKWARD);
}

static void
on_changed (CaromDebugger *debugger, CaromChange change, GActionMap *actions)
{
  const CaromMoment moment = carom_debugger_get_cursor (debugger)->moment;
  const gboolean is_at_end =
      carom_moment_equal (moment, carom_moment_after_frame (CAROM_MAX_FRAME));

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    carom_action_enable (actions, steps[i].name,
                         steps[i].sense == CAROM_FORWARD ? !is_at_end : moment.frame > 0);
  carom_action_enable (actions, "play",
                       !is_at_end || carom_debugger_get_activity (debugger) != CAROM_PAUSED);
}

GSimpleActionGroup *
carom_debugger_actions_new (CaromDebugger *debugger)
{
  static const GActionEntry entries[] = {
    { "play", on_play },
    { "stop", on_stop },
    { "restart", on_restart },
    { "bookmark", on_bookmark },
    { "solo", .state = "false", .change_state = on_solo },
    { "next-actor", on_next_actor },
    { "previous-actor", on_previous_actor },
  };
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), debugger);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    g_action_map_add_action_entries (actions, &(GActionEntry){ steps[i].name, on_step }, 1,
                                     debugger);

  g_signal_connect_object (debugger, "changed", G_CALLBACK (on_changed), actions,
                           G_CONNECT_DEFAULT);
  on_changed (debugger, CAROM_CHANGE_ALL, actions);
  return G_SIMPLE_ACTION_GROUP (actions);
}
