#include "ui/geometry/machine-panel.h"

#include "core/figures/comparison.h"
#include "ui/common/controls.h"
#include "ui/common/drawing.h"
#include "ui/common/panel.h"
#include "ui/plot/rounding-grid-painter.h"

#include <glib/gi18n-lib.h>

struct _CaromMachinePanel
{
  AdwBin parent_instance;

  GtkLabel *exact;
  GtkLabel *in_doubles;
  GtkLabel *in_fixed;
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
show_answer (GtkLabel *label, const CaromFigure *figure, CaromMachine machine)
{
  g_auto (CaromComparison) comparison = carom_figure_compare (figure, machine);
  g_autofree char *markup =
      g_markup_printf_escaped ("<b>%s</b>\n%s", comparison.value, comparison.remark);

  gtk_label_set_markup (label, markup);
  carom_widget_set_css_class (label, "error", comparison.is_wrong);
}

static char *
describe_rounding_grid (const CaromRoundingGrid *grid)
{
  return g_strdup_printf (
      g_dngettext (
          GETTEXT_PACKAGE,
          "Both pictures start from the points as doubles store them, and each square moves P by one double, about %.1g. Of these %d, %u gets the wrong sign.",
          "Both pictures start from the points as doubles store them, and each square moves P by one double, about %.1g. Of these %d, %u get the wrong sign.",
          grid->n_wrong),
      MAX (grid->step_x, grid->step_y), CAROM_ROUNDING_GRID_SIDE * CAROM_ROUNDING_GRID_SIDE,
      grid->n_wrong);
}

void
carom_machine_panel_show (CaromMachinePanel *self, const CaromFigure *figure, gboolean has_y_up)
{
  const CaromMachineModel *model = figure->type->machines;
  const gboolean has_rounding_grid =
      model->find_rounding_grid != NULL && model->find_rounding_grid (&self->grid, figure);
  g_autofree char *exact = carom_figure_format_exact (figure);
  g_autofree char *caption = has_rounding_grid ? describe_rounding_grid (&self->grid) : NULL;

  gtk_label_set_text (self->exact, exact);
  show_answer (self->in_doubles, figure, CAROM_MACHINE_DOUBLE);
  show_answer (self->in_fixed, figure, CAROM_MACHINE_FIXED);

  self->has_y_up = has_y_up;
  gtk_label_set_text (
      self->caption,
      has_rounding_grid
          ? caption
          : _ ("A double keeps about 16 digits. Petit Computer’s fixed point counts in steps of 1/4096."));
  gtk_widget_set_visible (GTK_WIDGET (self->magnifier), has_rounding_grid);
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
