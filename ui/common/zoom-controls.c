#include "ui/common/zoom-controls.h"

#include "ui/common/mode-bin.h"

struct _CaromZoomControls
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (CaromZoomControls, carom_zoom_controls, ADW_TYPE_BIN)

static void
carom_zoom_controls_class_init (CaromZoomControlsClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               CAROM_RESOURCE ("common/zoom-controls.ui"));
}

static void
carom_zoom_controls_init (CaromZoomControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
