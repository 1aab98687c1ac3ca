#include "ui/common/inspector.h"

#include "core/base/fixed.h"
#include "core/geometry/number.h"
#include "core/sim/pattern.h"
#include "ui/common/controls.h"

#include <glib/gi18n-lib.h>

/* Room for any value, so that the panel keeps its width. */
#define VALUE_CHARS 12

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

static GtkWidget *
add_label (CaromInspector *self, int column, int row, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (self->grid, label, column, row, 1, 1);
  return label;
}

static void
list_fields (CaromInspector *self, const CaromVocabulary *vocabulary)
{
  while (gtk_grid_get_child_at (self->grid, COLUMN_LABEL, 0) != NULL)
    gtk_grid_remove_row (self->grid, 0);

  self->vocabulary = vocabulary;
  for (int row = 0; row < (int) vocabulary->n_fields; row++)
    {
      const CaromField *field = &vocabulary->fields[row];
      GtkWidget *label = add_label (self, COLUMN_LABEL, row, _ (field->label), "field-label");
      GtkWidget *name = add_label (self, COLUMN_NAME, row, field->name, "field-name");
      GtkWidget *value = add_label (self, COLUMN_VALUE, row, "", "numeric");

      g_object_set (label, "wrap", TRUE, NULL);
      g_object_set (value, "wrap", field->n_terms > 0, "xalign", 1.0F, "justify", GTK_JUSTIFY_RIGHT,
                    "width-chars", VALUE_CHARS, "hexpand", TRUE, NULL);
      /* The name is for writing a breakpoint's condition. */
      g_object_bind_property (carom_widget_get_mode (GTK_WIDGET (self)), "shows-tools", name,
                              "visible", G_BINDING_SYNC_CREATE);
    }
}

static char *
describe (CaromDebugger *debugger, const CaromField *field)
{
  const CaromCursor *cursor = carom_debugger_get_cursor (debugger);
  CaromStep step = cursor->step;
  int value = 0;

  step.actor = carom_debugger_get_selected (debugger);
  if (!carom_cursor_read (cursor, &step, field, &value))
    return g_strdup ("–");
  if (field->is_fixed)
    return g_strdup (carom_show_double (carom_fixed_to_double (value)).text);
  return carom_field_describe_value (field, value);
}

static void
refresh (CaromInspector *self)
{
  CaromDebugger *debugger = carom_panel_get_debugger (self);

  if (carom_debugger_get_vocabulary (debugger) != self->vocabulary)
    list_fields (self, carom_debugger_get_vocabulary (debugger));

  for (int row = 0; row < (int) self->vocabulary->n_fields; row++)
    {
      g_autofree char *value = describe (debugger, &self->vocabulary->fields[row]);

      gtk_label_set_label (GTK_LABEL (gtk_grid_get_child_at (self->grid, COLUMN_VALUE, row)),
                           value);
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
