#include "ui/common/fit-bin.h"

#include <math.h>

/* Each try shrinks the child by this much. Wrapped text has no formula for the scale that fits. */
#define SHRINKING 0.94

struct _CaromFitBin
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (CaromFitBin, carom_fit_bin, ADW_TYPE_BIN)

static int
measure_least (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least = 0;

  gtk_widget_measure (child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static void
carom_fit_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  if (child == NULL || !gtk_widget_should_layout (child))
    return;

  const double room_across = MAX (width, 1);
  const double room_down = MAX (height, 1);
  double scale =
      fmin (1, room_across / MAX (measure_least (child, GTK_ORIENTATION_HORIZONTAL, -1), 1));

  while (measure_least (child, GTK_ORIENTATION_VERTICAL, (int) ceil (room_across / scale)) * scale >
         room_down)
    scale *= SHRINKING;

  gtk_widget_allocate (child, (int) ceil (room_across / scale), (int) ceil (room_down / scale), -1,
                       scale < 1 ? gsk_transform_scale (NULL, (float) scale, (float) scale) : NULL);
}

static void
carom_fit_bin_class_init (CaromFitBinClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->size_allocate = carom_fit_bin_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "fit");
}

static void
carom_fit_bin_init (CaromFitBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
