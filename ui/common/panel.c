#include "ui/common/panel.h"

typedef struct
{
  /* Only the outermost panel holds a reference, since GTK 4.8 may leak one that is inside: it does
   * so if the focus is in two widgets that are hidden at once. */
  CaromDebugger *own_debugger;
  CaromDebugger *debugger; /* Weak. */
  gboolean is_updating;
} CaromPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (CaromPanel, carom_panel, CAROM_TYPE_MODE_BIN)

/* It passes the debugger's changes on to the panels inside. */
static guint updated_signal;

static void
on_changed (CaromPanel *self, CaromChange change)
{
  CaromPanelPrivate *priv = carom_panel_get_instance_private (self);
  const gboolean was_updating = priv->is_updating;

  priv->is_updating = TRUE;
  if (CAROM_PANEL_GET_CLASS (self)->update != NULL)
    CAROM_PANEL_GET_CLASS (self)->update (self, priv->debugger, change);
  priv->is_updating = was_updating;
  g_signal_emit (self, updated_signal, 0, change);
}

static void
carom_panel_root (GtkWidget *widget)
{
  CaromPanelPrivate *priv = carom_panel_get_instance_private (CAROM_PANEL (widget));
  GtkWidget *outer = gtk_widget_get_ancestor (gtk_widget_get_parent (widget), CAROM_TYPE_PANEL);

  if (outer != NULL)
    {
      g_set_weak_pointer (&priv->debugger, carom_panel_get_debugger (outer));
      g_signal_connect_object (outer, "updated", G_CALLBACK (on_changed), widget,
                               G_CONNECT_SWAPPED);
    }

  GTK_WIDGET_CLASS (carom_panel_parent_class)->root (widget);

  /* Only now do all of the panels inside have the debugger. */
  if (outer == NULL)
    on_changed (CAROM_PANEL (widget), CAROM_CHANGE_ALL);
}

static void
carom_panel_dispose (GObject *object)
{
  CaromPanelPrivate *priv = carom_panel_get_instance_private (CAROM_PANEL (object));

  if (priv->debugger != NULL)
    g_signal_handlers_disconnect_by_data (priv->debugger, object);

  G_OBJECT_CLASS (carom_panel_parent_class)->dispose (object);
  g_clear_weak_pointer (&priv->debugger);
  g_clear_object (&priv->own_debugger);
}

static void
carom_panel_class_init (CaromPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = carom_panel_dispose;
  GTK_WIDGET_CLASS (klass)->root = carom_panel_root;
  updated_signal = g_signal_new ("updated", CAROM_TYPE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
carom_panel_init (CaromPanel *self)
{
}

void
carom_panel_set_debugger (CaromPanel *self, CaromDebugger *debugger)
{
  CaromPanelPrivate *priv = carom_panel_get_instance_private (self);

  priv->own_debugger = g_object_ref (debugger);
  g_set_weak_pointer (&priv->debugger, debugger);
  g_signal_connect_swapped (debugger, "changed", G_CALLBACK (on_changed), self);
}

CaromDebugger *
carom_panel_get_debugger (gpointer self)
{
  const CaromPanelPrivate *priv = carom_panel_get_instance_private (CAROM_PANEL (self));

  return priv->debugger;
}

CaromScene *
carom_panel_get_scene (gpointer self)
{
  return carom_debugger_get_scene (carom_panel_get_debugger (self));
}

gboolean
carom_panel_is_updating (gpointer self)
{
  const CaromPanelPrivate *priv = carom_panel_get_instance_private (CAROM_PANEL (self));

  return priv->is_updating || priv->debugger == NULL;
}
