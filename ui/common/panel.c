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
  if (CAROM_PANEL_GET_CLASS (self)->update != NULL)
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
list_panels (GtkWidget *tree, GPtrArray *panels)
{
  if (CAROM_IS_PANEL (tree))
    g_ptr_array_add (panels, tree);

  for (GtkWidget *child = gtk_widget_get_first_child (tree); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    list_panels (child, panels);
}

void
carom_panel_attach_all (GtkWidget *tree, CaromDebugger *debugger)
{
  g_autoptr (GPtrArray) panels = g_ptr_array_new ();

  list_panels (tree, panels);
  for (guint i = 0; i < panels->len; i++)
    {
      CaromPanelPrivate *priv = carom_panel_get_instance_private (panels->pdata[i]);

      g_set_object (&priv->debugger, debugger);
      g_signal_connect_swapped (debugger, "changed", G_CALLBACK (on_changed), panels->pdata[i]);
    }

  /* Only now, since a page's update may call on its parts. */
  for (guint i = 0; i < panels->len; i++)
    on_changed (panels->pdata[i], CAROM_CHANGE_ALL);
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
