#include "ui/common/debug-page.h"

#include "core/catalog/examples.h"
#include "ui/common/actions.h"
#include "ui/common/debugger-actions.h"
#include "ui/common/undo-actions.h"

#define FATE_MAP "fate-map"

typedef struct
{
  const CaromSimulationKind *kind;
  CaromDebugPageWidgets widgets;
  CaromPageParts parts;
  guint tick_callback;
} CaromDebugPagePrivate;

static void carom_debug_page_iface_init (CaromPageInterface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (CaromDebugPage, carom_debug_page, CAROM_TYPE_PANEL,
                                  G_ADD_PRIVATE (CaromDebugPage)
                                      G_IMPLEMENT_INTERFACE (CAROM_TYPE_PAGE,
                                                             carom_debug_page_iface_init))

static CaromDebugPagePrivate *
get_private (gpointer self)
{
  return carom_debug_page_get_instance_private (self);
}

static void
on_go_to_frame (GSimpleAction *action, GVariant *parameter, gpointer transport)
{
  carom_transport_ask_for_frame (transport);
}

/* In the middle of a move by its sub-steps, and otherwise from event to event. */
static void
move_on (CaromDebugPage *self, CaromSense sense)
{
  CaromDebugger *debugger = carom_panel_get_debugger (self);
  const CaromCursor *cursor = carom_debugger_get_cursor (debugger);
  const gboolean is_mid_move = !carom_moment_is_whole (cursor->moment) && !cursor->step.ends_move &&
                               cursor->step.event == CAROM_NO_EVENT;

  carom_debugger_step (debugger,
                       is_mid_move && !carom_debugger_is_predicting (debugger)
                           ? CAROM_STRIDE_SUB_STEP
                           : CAROM_STRIDE_EVENT,
                       sense);
}

static void
on_advance (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  move_on (self, CAROM_FORWARD);
}

static void
on_go_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  move_on (self, CAROM_BACKWARD);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  carom_debugger_tick (carom_panel_get_debugger (widget), gdk_frame_clock_get_frame_time (clock));
  return G_SOURCE_CONTINUE;
}

/* The clock runs only during play, so that a paused window sleeps. */
static void
update_clock (CaromDebugPage *self)
{
  CaromDebugPagePrivate *priv = get_private (self);
  const gboolean is_playing =
      carom_debugger_get_activity (carom_panel_get_debugger (self)) == CAROM_PLAYING;

  if (is_playing && priv->tick_callback == 0)
    priv->tick_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  else if (!is_playing && priv->tick_callback != 0)
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self), priv->tick_callback);
      priv->tick_callback = 0;
    }
}

CaromPage *
carom_debug_page_new (GType page_type, const CaromSimulationKind *kind)
{
  CaromPage *self = g_object_new (page_type, NULL);

  get_private (self)->kind = kind;
  carom_overlay_switches_fill (get_private (self)->widgets.overlay_switches,
                               kind->choices.overlays);
  return self;
}

GActionGroup *
carom_debug_page_set_widgets (CaromDebugPage *self, CaromDebugPageWidgets widgets)
{
  static const GActionEntry moves[] = { { "advance", on_advance }, { "go-back", on_go_back } };
  const GCallback announce = G_CALLBACK (carom_page_announce_view);
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());

  get_private (self)->widgets = widgets;
  get_private (self)->parts.page = G_ACTION_GROUP (actions);
  g_action_map_add_action_entries (actions, &(GActionEntry){ "go-to-frame", on_go_to_frame }, 1,
                                   widgets.transport);
  g_action_map_add_action_entries (actions, moves, G_N_ELEMENTS (moves), self);
  g_signal_connect_object (actions, "action-state-changed::" FATE_MAP, announce, self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (widgets.overlay_switches, "changed", announce, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (widgets.details, "notify::visible-child", announce, self,
                           G_CONNECT_SWAPPED);
  return G_ACTION_GROUP (actions);
}

static void
on_debugger_changed (CaromDebugPage *self, CaromChange change)
{
  update_clock (self);
  if (change & (CAROM_CHANGE_MOMENT | CAROM_CHANGE_SELECTION | CAROM_CHANGE_ACTIVITY))
    carom_page_announce_view (CAROM_PAGE (self));
}

static void
carom_debug_page_set_workspace (CaromPage *page, CaromWorkspace *workspace)
{
  CaromDebugPagePrivate *priv = get_private (page);
  CaromScene *scene = carom_workspace_get_scene_of (workspace, priv->kind->get_type ());

  if (carom_panel_get_debugger (page) != NULL)
    {
      carom_debugger_set_scene (carom_panel_get_debugger (page), scene);
      return;
    }

  g_autoptr (CaromDebugger) debugger = carom_debugger_new (scene);

  priv->parts.debug = G_ACTION_GROUP (carom_debugger_actions_new (debugger));
  priv->parts.edit = G_ACTION_GROUP (carom_undo_actions_new (debugger, priv->widgets.canvas));
  carom_panel_set_debugger (CAROM_PANEL (page), debugger);
  g_signal_connect_swapped (debugger, "changed", G_CALLBACK (on_debugger_changed), page);
}

static CaromPageView
carom_debug_page_get_view (CaromPage *page)
{
  const CaromDebugPagePrivate *priv = get_private (page);

  return (CaromPageView){
    .overlays = carom_overlay_switches_get (priv->widgets.overlay_switches),
    .tab = gtk_stack_get_visible_child_name (priv->widgets.details),
    .shows_fates = g_action_group_has_action (priv->parts.page, FATE_MAP) &&
                   carom_action_is_on (priv->parts.page, FATE_MAP),
  };
}

static void
carom_debug_page_set_view (CaromPage *page, CaromPageView view)
{
  const CaromDebugPagePrivate *priv = get_private (page);

  carom_overlay_switches_set (priv->widgets.overlay_switches, view.overlays);
  gtk_stack_set_visible_child_name (priv->widgets.details, view.tab);
  if (g_action_group_has_action (priv->parts.page, FATE_MAP))
    g_action_group_change_action_state (priv->parts.page, FATE_MAP,
                                        g_variant_new_boolean (view.shows_fates));
}

static CaromPageParts
carom_debug_page_get_parts (CaromPage *page)
{
  CaromPageParts parts = get_private (page)->parts;

  parts.canvas = get_private (page)->widgets.canvas;
  parts.exports = CAROM_DEBUG_PAGE_GET_CLASS (page)->exports;
  parts.run_export_label = CAROM_DEBUG_PAGE_GET_CLASS (page)->run_export_label;
  return parts;
}

static void
carom_debug_page_set_predicting (CaromPage *page, gboolean is_predicting)
{
  carom_debugger_set_predicting (carom_panel_get_debugger (page), is_predicting);
}

static void
carom_debug_page_iface_init (CaromPageInterface *iface)
{
  iface->get_parts = carom_debug_page_get_parts;
  iface->set_workspace = carom_debug_page_set_workspace;
  iface->get_view = carom_debug_page_get_view;
  iface->set_view = carom_debug_page_set_view;
  iface->set_predicting = carom_debug_page_set_predicting;
}

/* Nothing plays on unseen. */
static void
carom_debug_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (carom_debug_page_parent_class)->unmap (widget);
  carom_debugger_pause (carom_panel_get_debugger (widget));
}

static void
carom_debug_page_finalize (GObject *object)
{
  CaromPageParts *parts = &get_private (object)->parts;

  g_clear_object (&parts->debug);
  g_clear_object (&parts->edit);
  g_clear_object (&parts->page);

  G_OBJECT_CLASS (carom_debug_page_parent_class)->finalize (object);
}

static void
carom_debug_page_class_init (CaromDebugPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_debug_page_finalize;
  GTK_WIDGET_CLASS (klass)->unmap = carom_debug_page_unmap;
}

static void
carom_debug_page_init (CaromDebugPage *self)
{
}
