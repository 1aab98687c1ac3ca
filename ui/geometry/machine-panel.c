#include "ui/geometry/machine-panel.h"

#include "core/figures/comparison.h"
#include "ui/common/controls.h"
#include "ui/common/drawing.h"
#include "ui/common/panel.h"
#include "ui/plot/rounding-grid-painter.h"

#include <glib/gi18n-lib.h>

#define HIDDEN "?"

struct _CaromMachinePanel
{
  AdwBin parent_instance;

  GtkLabel *exact;
  GtkLabel *in_doubles;
  GtkLabel *in_doubles_remark;
  GtkLabel *in_fixed;
  GtkLabel *in_fixed_remark;
  GtkWidget *close_up;
  CaromDrawing *magnifier;
  GtkLabel *caption;

  CaromRoundingGrid grid;
  gboolean has_y_up;
};

G_DEFINE_FINAL_TYPE (CaromMachinePanel, carom_machine_panel, ADW_TYPE_BIN)

static void
paint (gpointer data, const CaromPen *pen, double width, double height)
{
  const CaromMachinePanel *self = data;

  carom_paint_rounding_grid (pen, width, height, &self->grid, self->has_y_up);
}

static void
show_answer (GtkLabel *value, GtkLabel *remark, const CaromFigure *figure, CaromMachine machine)
{
  g_auto (CaromComparison) comparison = figure != NULL ? carom_figure_compare (figure, machine)
                                                       : (CaromComparison){ g_strdup (HIDDEN) };

  gtk_label_set_text (value, comparison.value);
  gtk_label_set_text (remark, comparison.remark != NULL ? comparison.remark : "");
  carom_widget_set_css_class (value, "error", comparison.is_wrong);
  carom_widget_set_css_class (remark, "error", comparison.is_wrong);
}

static char *
describe_rounding_grid (const CaromRoundingGrid *grid)
{
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE,
                   "The doubles around P are %s apart. Of these %d, %u gets the wrong sign.",
                   "The doubles around P are %s apart. Of these %d, %u get the wrong sign.",
                   grid->n_wrong),
      carom_show_double (MAX (grid->step_x, grid->step_y)).text,
      CAROM_ROUNDING_GRID_SIDE * CAROM_ROUNDING_GRID_SIDE, grid->n_wrong);
}

void
carom_machine_panel_show (CaromMachinePanel *self, const CaromFigure *figure, gboolean has_y_up)
{
  const CaromMachineModel *model = figure != NULL ? figure->type->machines : NULL;
  /* Away from the line, both pictures are of one colour and have nothing to say. */
  const gboolean has_close_up = model != NULL && model->find_rounding_grid != NULL &&
                                model->find_rounding_grid (&self->grid, figure) &&
                                self->grid.n_wrong > 0;
  g_autofree char *exact = figure != NULL ? carom_figure_format_exact (figure) : g_strdup (HIDDEN);
  g_autofree char *caption = has_close_up ? describe_rounding_grid (&self->grid) : g_strdup ("");

  gtk_label_set_text (self->exact, exact);
  show_answer (self->in_doubles, self->in_doubles_remark, figure, CAROM_MACHINE_DOUBLE);
  show_answer (self->in_fixed, self->in_fixed_remark, figure, CAROM_MACHINE_FIXED);

  self->has_y_up = has_y_up;
  gtk_label_set_text (self->caption, caption);
  gtk_widget_set_visible (self->close_up, has_close_up);
  gtk_widget_queue_draw (GTK_WIDGET (self->magnifier));
}

static void
carom_machine_panel_class_init (CaromMachinePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CAROM_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("geometry/machine-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromMachinePanel, exact);
  gtk_widget_class_bind_template_child (widget_class, CaromMachinePanel, in_doubles);
  gtk_widget_class_bind_template_child (widget_class, CaromMachinePanel, in_fixed);
  gtk_widget_class_bind_template_child (widget_class, CaromMachinePanel, in_doubles_remark);
  gtk_widget_class_bind_template_child (widget_class, CaromMachinePanel, in_fixed_remark);
  gtk_widget_class_bind_template_child (widget_class, CaromMachinePanel, close_up);
  gtk_widget_class_bind_template_child (widget_class, CaromMachinePanel, magnifier);
  gtk_widget_class_bind_template_child (widget_class, CaromMachinePanel, caption);
}

static void
carom_machine_panel_init (CaromMachinePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  carom_drawing_set_paint_func (self->magnifier, paint, self);
  carom_drawing_set_natural_ratio (self->magnifier, CAROM_ROUNDING_GRID_RATIO);
}
