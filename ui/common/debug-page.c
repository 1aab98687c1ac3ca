#include "ui/common/debug-page.h"

#include "ui/common/debugger-actions.h"
#include "ui/common/undo-actions.h"

typedef struct
{
  CaromPageParts parts;
  guint tick_callback;
} CaromDebugPagePrivate;

static void carom_debug_page_iface_init (CaromPageInterface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (CaromDebugPage, carom_debug_page, CAROM_TYPE_PANEL,
                                  G_ADD_PRIVATE (CaromDebugPage)
                                      G_IMPLEMENT_INTERFACE (CAROM_TYPE_PAGE,
                                                             carom_debug_page_iface_init))

static CaromPageParts *
get_parts (gpointer self)
{
  CaromDebugPagePrivate *priv = carom_debug_page_get_instance_private (self);

  return &priv->parts;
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
  CaromDebugPagePrivate *priv = carom_debug_page_get_instance_private (self);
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

GActionGroup *
carom_debug_page_set_parts (CaromDebugPage *self, CaromCanvas *canvas, CaromTransport *transport)
{
  static const GActionEntry moves[] = { { "advance", on_advance }, { "go-back", on_go_back } };
  CaromPageParts *parts = get_parts (self);

  parts->canvas = canvas;
  parts->page = G_ACTION_GROUP (g_simple_action_group_new ());
  g_action_map_add_action_entries (G_ACTION_MAP (parts->page),
                                   &(GActionEntry){ "go-to-frame", on_go_to_frame }, 1, transport);
  g_action_map_add_action_entries (G_ACTION_MAP (parts->page), moves, G_N_ELEMENTS (moves), self);
  return parts->page;
}

void
carom_debug_page_attach (CaromDebugPage *self, CaromDebugger *debugger)
{
  CaromPageParts *parts = get_parts (self);

  parts->debug = G_ACTION_GROUP (carom_debugger_actions_new (debugger));
  parts->edit = G_ACTION_GROUP (carom_undo_actions_new (debugger, parts->canvas));
  carom_panel_attach_all (GTK_WIDGET (self), debugger);
  g_signal_connect_swapped (debugger, "changed", G_CALLBACK (update_clock), self);
}

static CaromPageParts
carom_debug_page_get_parts (CaromPage *page)
{
  return *get_parts (page);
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
  CaromPageParts *parts = get_parts (object);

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
