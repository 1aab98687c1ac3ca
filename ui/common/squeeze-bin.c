#include "ui/common/squeeze-bin.h"

#include <math.h>

#define LEAST_SCALE 0.82

struct _CaromSqueezeBin
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (CaromSqueezeBin, carom_squeeze_bin, ADW_TYPE_BIN)

static int
measure_least_width (GtkWidget *child)
{
  int width = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

/* The height is not scaled, so that nothing below moves when the child's width changes. */
static void
carom_squeeze_bin_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                           int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  if (child == NULL)
    return;

  gtk_widget_measure (child, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = (int) ceil (*minimum * LEAST_SCALE);
}

static void
carom_squeeze_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  if (child == NULL || !gtk_widget_should_layout (child))
    return;

  const int needed = measure_least_width (child);

  if (needed <= width)
    {
      gtk_widget_allocate (child, width, height, -1, NULL);
      return;
    }

  const float scale = (float) MAX (width, 1) / (float) needed;

  gtk_widget_allocate (child, needed, (int) ((float) height / scale), -1,
                       gsk_transform_scale (NULL, scale, scale));
}

static void
carom_squeeze_bin_class_init (CaromSqueezeBinClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = carom_squeeze_bin_measure;
  widget_class->size_allocate = carom_squeeze_bin_size_allocate;
}

static void
carom_squeeze_bin_init (CaromSqueezeBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
