#include "ui/common/overlay-switches.h"

#include "ui/common/controls.h"

#include <glib/gi18n-lib.h>

struct _CaromOverlaySwitches
{
  AdwBin parent_instance;

  GtkGrid *grid;
  guint chosen;
};

G_DEFINE_FINAL_TYPE (CaromOverlaySwitches, carom_overlay_switches, ADW_TYPE_BIN)

static guint changed_signal;

/* A switch's row is the number of its bit. */
static void
on_switched (CaromOverlaySwitches *self, GParamSpec *property, GtkWidget *toggle)
{
  int row = 0;

  gtk_grid_query_child (self->grid, toggle, NULL, &row, NULL, NULL);
  self->chosen &= ~(1U << row);
  self->chosen |= (guint) gtk_switch_get_active (GTK_SWITCH (toggle)) << row;
  g_signal_emit (self, changed_signal, 0);
}

static void
carom_overlay_switches_class_init (CaromOverlaySwitchesClass *klass)
{
  changed_signal = g_signal_new ("changed", CAROM_TYPE_OVERLAY_SWITCHES, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
carom_overlay_switches_init (CaromOverlaySwitches *self)
{
  self->grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 18, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->grid));
}

static void
add_switch (CaromOverlaySwitches *self, int row, const char *label, gboolean is_on)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "active", is_on, NULL);

  self->chosen |= (guint) is_on << row;
  carom_set_accessible_name (toggle, label);
  g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (on_switched), self);
  gtk_grid_attach (self->grid, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0F, NULL),
                   0, row, 1, 1);
  gtk_grid_attach (self->grid, toggle, 1, row, 1, 1);
}

void
carom_overlay_switches_fill (CaromOverlaySwitches *self, const CaromOverlayName *overlays)
{
  for (int row = 0; overlays[row].name != NULL; row++)
    if (overlays[row].label != NULL)
      add_switch (self, row, _ (overlays[row].label), !overlays[row].starts_off);
}

guint
carom_overlay_switches_get (CaromOverlaySwitches *self)
{
  return self->chosen;
}

void
carom_overlay_switches_set (CaromOverlaySwitches *self, guint overlays)
{
  for (int row = 0; row < CAROM_MAX_OVERLAYS; row++)
    {
      GtkWidget *toggle = gtk_grid_get_child_at (self->grid, 1, row);

      if (toggle != NULL)
        gtk_switch_set_active (GTK_SWITCH (toggle), (overlays & 1U << row) != 0);
    }
}
