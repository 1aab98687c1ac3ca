#include "ui/common/debug-page.h"

#include "ui/common/debugger-actions.h"
#include "ui/common/undo-actions.h"

typedef struct
{
  CaromPageParts parts;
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

GActionGroup *
carom_debug_page_set_parts (CaromDebugPage *self, CaromCanvas *canvas, CaromTransport *transport)
{
  CaromPageParts *parts = get_parts (self);

  parts->canvas = canvas;
  parts->page = G_ACTION_GROUP (g_simple_action_group_new ());
  g_action_map_add_action_entries (G_ACTION_MAP (parts->page),
                                   &(GActionEntry){ "go-to-frame", on_go_to_frame }, 1, transport);
  return parts->page;
}

void
carom_debug_page_attach (CaromDebugPage *self, CaromDebugger *debugger)
{
  CaromPageParts *parts = get_parts (self);

  parts->debug = G_ACTION_GROUP (carom_debugger_actions_new (debugger));
  parts->edit = G_ACTION_GROUP (carom_undo_actions_new (debugger, parts->canvas));
  carom_panel_attach_all (GTK_WIDGET (self), debugger);
}

static CaromPageParts
carom_debug_page_get_parts (CaromPage *page)
{
  return *get_parts (page);
}

static void
carom_debug_page_iface_init (CaromPageInterface *iface)
{
  iface->get_parts = carom_debug_page_get_parts;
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
