#include "ui/bounce/fate-bar.h"

#include "ui/bounce/compass.h"
#include "ui/common/controls.h"
#include "ui/common/drawing.h"
#include "ui/paint/fate-painter.h"

#include <glib/gi18n-lib.h>

#define SWATCH_SIZE 16

struct _CaromFateBar
{
  CaromModeBin parent_instance;

  GtkStack *stack;
  GtkLabel *headline;
  GtkBox *legend;
  GtkLabel *future;
  GtkMenuButton *direction;
  CaromCompass *compass;
  GtkProgressBar *progress;

  GtkLabel *totals[CAROM_N_FATES];
  CaromFateMap map;
};

G_DEFINE_FINAL_TYPE (CaromFateBar, carom_fate_bar, CAROM_TYPE_MODE_BIN)

static void
show_totals (CaromFateBar *self)
{
  const CaromDirection direction = self->map.direction;
  g_autofree char *headline = carom_fate_map_summarize (self->map);

  gtk_label_set_text (self->headline, headline);
  for (CaromFate fate = 0; fate < CAROM_N_FATES; fate++)
    {
      g_autofree char *total = carom_fate_map_describe_total (self->map, fate);

      gtk_label_set_text (self->totals[fate], total);
      gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->totals[fate])),
                              carom_fates_count (self->map.fates, direction, fate) > 0);
    }

  gtk_menu_button_set_label (self->direction, direction == CAROM_ALL_DIRECTIONS
                                                  ? _ ("all directions")
                                                  : carom_direction_get_label (direction));
  carom_set_accessible_name (self->direction, _ ("Direction of the starts"));
  carom_compass_point (self->compass, carom_fates_get_ways (self->map.fates), direction);
}

static void
show_future (CaromFateBar *self, CaromForecast *forecast, guint ball)
{
  const CaromFuture *future =
      ball != CAROM_NO_ACTOR ? carom_forecast_get_future (forecast, ball) : NULL;
  g_autofree char *fate = future != NULL ? carom_future_describe (*future) : NULL;
  /* Translators: as in "Ball 2 freezes at frame 4". */
  g_autofree char *text = fate != NULL ? g_strdup_printf (_ ("Ball %u %s"), ball + 1, fate) : NULL;

  gtk_label_set_label (self->future, text != NULL ? text : "");
}

void
carom_fate_bar_show (CaromFateBar *self, CaromForecast *forecast, CaromDirection direction,
                     guint selected)
{
  const CaromFateMap map = { carom_forecast_get_fates (forecast), direction };
  const char *unknown = carom_forecast_is_working (forecast) ? "working" : "cancelled";

  if (carom_fate_map_assign (&self->map, map) && map.fates != NULL)
    show_totals (self);
  if (map.fates == NULL)
    gtk_progress_bar_set_fraction (self->progress,
                                   carom_forecast_get_percent_done (forecast) / 100.0);
  show_future (self, forecast, selected);
  gtk_stack_set_visible_child_name (self->stack, map.fates != NULL ? "known" : unknown);
}

static void
on_direction_chosen (CaromFateBar *self, CaromDirection direction)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "page.fate-direction", "i", direction);
}

static void
paint_swatch (gpointer fate, const CaromPen *pen, double width, double height)
{
  carom_paint_fate_swatch (
      pen, carom_rect_around ((CaromPoint){ width / 2, height / 2 }, width - 2, width - 2),
      *(const CaromFate *) fate);
}

static void
carom_fate_bar_finalize (GObject *object)
{
  carom_fate_map_clear (&CAROM_FATE_BAR (object)->map);

  G_OBJECT_CLASS (carom_fate_bar_parent_class)->finalize (object);
}

static void
carom_fate_bar_class_init (CaromFateBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_fate_bar_finalize;

  gtk_widget_class_set_css_name (widget_class, "fatebar");
  g_type_ensure (CAROM_TYPE_COMPASS);
  gtk_widget_class_set_template_from_resource (widget_class, CAROM_RESOURCE ("bounce/fate-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromFateBar, stack);
  gtk_widget_class_bind_template_child (widget_class, CaromFateBar, headline);
  gtk_widget_class_bind_template_child (widget_class, CaromFateBar, legend);
  gtk_widget_class_bind_template_child (widget_class, CaromFateBar, future);
  gtk_widget_class_bind_template_child (widget_class, CaromFateBar, direction);
  gtk_widget_class_bind_template_child (widget_class, CaromFateBar, compass);
  gtk_widget_class_bind_template_child (widget_class, CaromFateBar, progress);
  gtk_widget_class_bind_template_callback (widget_class, on_direction_chosen);
}

static void
carom_fate_bar_init (CaromFateBar *self)
{
  static const CaromFate fates[] = { CAROM_FATE_LOOPS, CAROM_FATE_NO_RULE, CAROM_FATE_BURIED,
                                     CAROM_FATE_ESCAPED, CAROM_FATE_ERROR };

  gtk_widget_init_template (GTK_WIDGET (self));
  carom_compass_set_middle (self->compass, C_ ("directions", "All"));

  for (guint i = 0; i < G_N_ELEMENTS (fates); i++)
    {
      CaromDrawing *swatch = carom_ornament_new (SWATCH_SIZE, paint_swatch, (gpointer) &fates[i]);
      GtkWidget *entry = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

      self->totals[fates[i]] = GTK_LABEL (gtk_label_new (""));
      gtk_box_append (GTK_BOX (entry), GTK_WIDGET (swatch));
      gtk_box_append (GTK_BOX (entry), GTK_WIDGET (self->totals[fates[i]]));
      gtk_box_append (self->legend, entry);
    }
}
