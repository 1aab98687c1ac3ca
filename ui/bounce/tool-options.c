#include "ui/bounce/tool-options.h"

#include "ui/bounce/start-bar.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  SIZE = 1 << 0,
  ERASE = 1 << 1,
  SNAP = 1 << 2,
  FILL = 1 << 3,
} Options;

static const struct
{
  Options options;
  const char *hint;
} tools[] = {
  [CAROM_TOOL_SELECT] = { 0, N_ ("Choose a tool on the left") },
  [CAROM_TOOL_BALL] = { 0, N_ ("Click to add, or drag to move") },
  [CAROM_TOOL_PENCIL] = { SIZE, N_ ("Drag to draw walls") },
  [CAROM_TOOL_ERASER] = { SIZE, N_ ("Drag to erase walls") },
  [CAROM_TOOL_LINE] = { SIZE | ERASE | SNAP, N_ ("Drag from end to end") },
  [CAROM_TOOL_RECTANGLE] = { SIZE | ERASE | FILL, N_ ("Drag from corner to corner") },
  [CAROM_TOOL_POLYGON] = { ERASE | SNAP, N_ ("Click each corner, then the first again") },
  [CAROM_TOOL_FILL] = { 0, N_ ("Click a room to fill it, or a wall to remove it") },
};

struct _CaromToolOptions
{
  AdwBin parent_instance;

  GtkWidget *start_bar;
  GtkWidget *size_box;
  GtkAdjustment *size;
  GtkCheckButton *snaps;
  GtkCheckButton *fills;
  GtkCheckButton *erases;
  GtkLabel *hint;
};

G_DEFINE_FINAL_TYPE (CaromToolOptions, carom_tool_options, ADW_TYPE_BIN)

static guint changed_signal;

void
carom_tool_options_show (CaromToolOptions *self, CaromTool tool)
{
  const Options options = tools[tool].options;

  gtk_widget_set_visible (self->start_bar, tool == CAROM_TOOL_BALL);
  gtk_widget_set_visible (self->size_box, (options & SIZE) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->snaps), (options & SNAP) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->fills), (options & FILL) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->erases), (options & ERASE) != 0);
  gtk_label_set_label (self->hint, _ (tools[tool].hint));
}

CaromBrush
carom_tool_options_get_brush (CaromToolOptions *self)
{
  return (CaromBrush){
    .size = (int) gtk_adjustment_get_value (self->size),
    .erases = gtk_check_button_get_active (self->erases),
    .snaps = gtk_check_button_get_active (self->snaps),
    .fills = gtk_check_button_get_active (self->fills),
  };
}

static void
on_changed (CaromToolOptions *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
carom_tool_options_class_init (CaromToolOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", CAROM_TYPE_TOOL_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (CAROM_TYPE_START_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/tool-options.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromToolOptions, start_bar);
  gtk_widget_class_bind_template_child (widget_class, CaromToolOptions, size_box);
  gtk_widget_class_bind_template_child (widget_class, CaromToolOptions, size);
  gtk_widget_class_bind_template_child (widget_class, CaromToolOptions, snaps);
  gtk_widget_class_bind_template_child (widget_class, CaromToolOptions, fills);
  gtk_widget_class_bind_template_child (widget_class, CaromToolOptions, erases);
  gtk_widget_class_bind_template_child (widget_class, CaromToolOptions, hint);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
carom_tool_options_init (CaromToolOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
