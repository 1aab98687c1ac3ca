#include "ui/common/panel.h"

typedef struct
{
  CaromDebugger *debugger;
  gboolean is_updating;
} CaromPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (CaromPanel, carom_panel, ADW_TYPE_BIN)

static void
on_changed (CaromPanel *self, CaromChange change)
{
  CaromPanelPrivate *priv = carom_panel_get_instance_private (self);
  const gboolean was_updating = priv->is_updating;

  priv->is_updating = TRUE;
  CAROM_PANEL_GET_CLASS (self)->update (self, priv->debugger, change);
  priv->is_updating = was_updating;
}

static void
carom_panel_dispose (GObject *object)
{
  CaromPanelPrivate *priv = carom_panel_get_instance_private (CAROM_PANEL (object));

  if (priv->debugger != NULL)
    g_signal_handlers_disconnect_by_data (priv->debugger, object);

  G_OBJECT_CLASS (carom_panel_parent_class)->dispose (object);
  g_clear_object (&priv->debugger);
}

static void
carom_panel_class_init (CaromPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = carom_panel_dispose;
}

static void
carom_panel_init (CaromPanel *self)
{
}

static void
attach (CaromPanel *self, CaromDebugger *debugger)
{
  CaromPanelPrivate *priv = carom_panel_get_instance_private (self);

  g_return_if_fail (priv->debugger == NULL);

  priv->debugger = g_object_ref (debugger);
  g_signal_connect_swapped (debugger, "changed", G_CALLBACK (on_changed), self);
  on_changed (self, CAROM_CHANGE_ALL);
}

void
carom_panel_attach_all (GtkWidget *tree, CaromDebugger *debugger)
{
  if (CAROM_IS_PANEL (tree))
    attach (CAROM_PANEL (tree), debugger);

  for (GtkWidget *child = gtk_widget_get_first_child (tree); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    carom_panel_attach_all (child, debugger);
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
