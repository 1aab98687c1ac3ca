#include "ui/bounce/tool-palette.h"

#include "ui/common/panel.h"

struct _CaromToolPalette
{
  AdwBin parent_instance;

  GtkToggleButton *walls;
  GtkWidget *shapes;
};

G_DEFINE_FINAL_TYPE (CaromToolPalette, carom_tool_palette, ADW_TYPE_BIN)

void
carom_tool_palette_show (CaromToolPalette *self, CaromTool tool)
{
  gtk_toggle_button_set_active (self->walls, tool >= CAROM_TOOL_PENCIL);
  gtk_widget_set_visible (self->shapes, tool >= CAROM_TOOL_PENCIL);
}

/* The button stands for all of the shapes, and like any tool it stays down when clicked again. */
static void
on_walls_clicked (CaromToolPalette *self)
{
  if (!gtk_widget_get_visible (self->shapes))
    gtk_widget_activate_action (GTK_WIDGET (self), "page.tool", "s", "pencil");
  gtk_toggle_button_set_active (self->walls, TRUE);
}

static void
carom_tool_palette_class_init (CaromToolPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "toolpalette");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/tool-palette.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromToolPalette, walls);
  gtk_widget_class_bind_template_child (widget_class, CaromToolPalette, shapes);
  gtk_widget_class_bind_template_callback (widget_class, on_walls_clicked);
}

static void
carom_tool_palette_init (CaromToolPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
