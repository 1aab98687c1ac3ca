#include "ui/bounce/tool-palette.h"

#include "ui/common/panel.h"

struct _CaromToolPalette
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (CaromToolPalette, carom_tool_palette, ADW_TYPE_BIN)

static void
carom_tool_palette_class_init (CaromToolPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "toolpalette");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/tool-palette.ui"));
}

static void
carom_tool_palette_init (CaromToolPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
