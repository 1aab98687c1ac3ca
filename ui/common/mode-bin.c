#include "ui/common/mode-bin.h"

#include "ui/common/fit-bin.h"

#define PROP_MODE 1

typedef struct
{
  CaromMode *mode;
} CaromModeBinPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (CaromModeBin, carom_mode_bin, ADW_TYPE_BIN)

static CaromModeBinPrivate *
get_private (gpointer self)
{
  return carom_mode_bin_get_instance_private (self);
}

CaromMode *
carom_widget_get_mode (GtkWidget *widget)
{
  GtkWidget *bin = gtk_widget_get_ancestor (widget, CAROM_TYPE_MODE_BIN);

  return bin != NULL ? get_private (bin)->mode : NULL;
}

double
carom_widget_get_least_text (GtkWidget *widget)
{
  CaromMode *mode = carom_widget_get_mode (widget);

  if (mode == NULL || !carom_mode_is_presenting (mode))
    return 0;
  return pango_units_to_double (pango_font_description_get_size (
      pango_context_get_font_description (gtk_widget_get_pango_context (widget))));
}

static void
carom_mode_bin_root (GtkWidget *widget)
{
  if (get_private (widget)->mode == NULL)
    g_object_set (widget, "mode", carom_widget_get_mode (gtk_widget_get_parent (widget)), NULL);

  GTK_WIDGET_CLASS (carom_mode_bin_parent_class)->root (widget);
}

static void
carom_mode_bin_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_object (value, get_private (object)->mode);
}

static void
carom_mode_bin_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  g_set_object (&get_private (object)->mode, g_value_get_object (value));
}

static void
carom_mode_bin_finalize (GObject *object)
{
  g_clear_object (&get_private (object)->mode);

  G_OBJECT_CLASS (carom_mode_bin_parent_class)->finalize (object);
}

static void
carom_mode_bin_class_init (CaromModeBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  /* Every template that follows the mode may use it. */
  g_type_ensure (CAROM_TYPE_FIT_BIN);

  object_class->get_property = carom_mode_bin_get_property;
  object_class->set_property = carom_mode_bin_set_property;
  object_class->finalize = carom_mode_bin_finalize;
  GTK_WIDGET_CLASS (klass)->root = carom_mode_bin_root;
  g_object_class_install_property (
      object_class, PROP_MODE,
      g_param_spec_object ("mode", NULL, NULL, CAROM_TYPE_MODE,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
carom_mode_bin_init (CaromModeBin *self)
{
}
