#include "ui/bounce/table-view.h"

#include "ui/common/controls.h"
#include "ui/common/drawing.h"
#include "ui/paint/table-painter.h"

#include <glib/gi18n-lib.h>

struct _CaromTableView
{
  AdwBin parent_instance;

  CaromDrawing *drawing;
  CaromTable table;
  CaromReading reading; /* Zeroed while it lights nothing. */
};

G_DEFINE_FINAL_TYPE (CaromTableView, carom_table_view, ADW_TYPE_BIN)

static void
paint (gpointer data, const CaromPen *pen, double width, double height)
{
  const CaromTableView *self = data;

  carom_paint_table (pen, width, height, &self->table, &self->reading);
}

static void
describe (CaromTableView *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    for (CaromDirection from = CAROM_DIRECTION_LEFT; from <= CAROM_N_DIRECTIONS; from++)
      if (carom_table_get (&self->table, mask, from) != CAROM_DIRECTION_NONE)
        g_string_append_printf (
            text, _ ("Mask %u turns %s into %s. "), mask, carom_direction_get_label (from),
            carom_direction_get_label (carom_table_get (&self->table, mask, from)));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->drawing),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text->str, -1);
}

void
carom_table_view_show (CaromTableView *self, const CaromTable *table, const CaromReading *reading)
{
  const CaromReading lighting =
      reading != NULL && reading->move.looked_up ? *reading : (CaromReading){ 0 };
  const gboolean is_new_table = memcmp (&self->table, table, sizeof *table) != 0;

  /* Most frames of play leave the table as it is. */
  if (is_new_table || memcmp (&self->reading, &lighting, sizeof lighting) != 0)
    gtk_widget_queue_draw (GTK_WIDGET (self->drawing));
  self->reading = lighting;

  if (is_new_table)
    {
      self->table = *table;
      gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self->drawing),
                                           carom_table_get_min_height (table));
      describe (self);
    }
}

static void
carom_table_view_class_init (CaromTableViewClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tableview");
}

static void
carom_table_view_init (CaromTableView *self)
{
  self->drawing = g_object_new (CAROM_TYPE_DRAWING, NULL);
  carom_drawing_set_paint_func (self->drawing, paint, self);
  carom_set_accessible_name (self->drawing, _ ("Bounce table"));
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->drawing,
                                                   "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
}
