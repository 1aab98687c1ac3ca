#include "ui/common/inspector.h"

#include "ui/common/controls.h"

#include <glib/gi18n-lib.h>

enum
{
  COLUMN_LABEL,
  COLUMN_NAME,
  COLUMN_VALUE,
};

struct _CaromInspector
{
  CaromPanel parent_instance;

  GtkGrid *grid;
  const CaromVocabulary *vocabulary;
};

G_DEFINE_FINAL_TYPE (CaromInspector, carom_inspector, CAROM_TYPE_PANEL)

static void
list_fields (CaromInspector *self, const CaromVocabulary *vocabulary)
{
  while (gtk_grid_get_child_at (self->grid, COLUMN_LABEL, 0) != NULL)
    gtk_grid_remove_row (self->grid, 0);

  self->vocabulary = vocabulary;
  for (int row = 0; row < (int) vocabulary->n_fields; row++)
    {
      GtkWidget *value = carom_short_label_new ("", "numeric");

      gtk_label_set_xalign (GTK_LABEL (value), 1);
      gtk_widget_set_hexpand (value, TRUE);
      gtk_grid_attach (self->grid, carom_short_label_new (_ (vocabulary->fields[row].label), NULL),
                       COLUMN_LABEL, row, 1, 1);
      gtk_grid_attach (self->grid,
                       carom_short_label_new (vocabulary->fields[row].name, "field-name"),
                       COLUMN_NAME, row, 1, 1);
      gtk_grid_attach (self->grid, value, COLUMN_VALUE, row, 1, 1);
    }
}

static void
refresh (CaromInspector *self)
{
  CaromDebugger *debugger = carom_panel_get_debugger (self);

  if (carom_debugger_get_vocabulary (debugger) != self->vocabulary)
    list_fields (self, carom_debugger_get_vocabulary (debugger));

  for (int row = 0; row < (int) self->vocabulary->n_fields; row++)
    {
      g_autofree char *value = carom_cursor_describe_field (carom_debugger_get_cursor (debugger),
                                                            carom_debugger_get_selected (debugger),
                                                            &self->vocabulary->fields[row]);

      gtk_label_set_label (GTK_LABEL (gtk_grid_get_child_at (self->grid, COLUMN_VALUE, row)),
                           value != NULL ? value : "–");
    }
}

static void
carom_inspector_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  if (change & (CAROM_CHANGE_MOMENT | CAROM_CHANGE_SELECTION) &&
      gtk_widget_get_mapped (GTK_WIDGET (panel)))
    refresh (CAROM_INSPECTOR (panel));
}

static void
carom_inspector_class_init (CaromInspectorClass *klass)
{
  CAROM_PANEL_CLASS (klass)->update = carom_inspector_update;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "inspector");
}

static void
carom_inspector_init (CaromInspector *self)
{
  self->grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 2, NULL);

  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->grid,
                                      "hscrollbar-policy", GTK_POLICY_NEVER, NULL);

  carom_set_accessible_name (scroller, _ ("Values of the fields"));
  adw_bin_set_child (ADW_BIN (self), scroller);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
}
