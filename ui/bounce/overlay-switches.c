#include "ui/bounce/overlay-switches.h"

#include "ui/common/controls.h"

#include <glib/gi18n-lib.h>

static const struct
{
  CaromOverlays overlay;
  const char *label;
} overlays[] = {
  { CAROM_OVERLAY_NUMBER, N_ ("Numbers") },
  { CAROM_OVERLAY_ARROW, N_ ("Direction arrows") },
  { CAROM_OVERLAY_TRAIL, N_ ("Trails") },
  { CAROM_OVERLAY_PROBES, N_ ("Probes") },
  { CAROM_OVERLAY_MASK, N_ ("Masks") },
  { CAROM_OVERLAY_LOOK_UP, N_ ("Table look-ups") },
  { CAROM_OVERLAY_GRID, N_ ("Pixel grid, when zoomed in") },
};

struct _CaromOverlaySwitches
{
  AdwBin parent_instance;

  GtkSwitch *switches[G_N_ELEMENTS (overlays)];
};

G_DEFINE_FINAL_TYPE (CaromOverlaySwitches, carom_overlay_switches, ADW_TYPE_BIN)

static guint changed_signal;

static void
on_switched (CaromOverlaySwitches *self)
{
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
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 18, NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (overlays); i++)
    {
      self->switches[i] = g_object_new (GTK_TYPE_SWITCH, "active", TRUE, NULL);
      carom_set_accessible_name (self->switches[i], _ (overlays[i].label));
      g_signal_connect_swapped (self->switches[i], "notify::active", G_CALLBACK (on_switched),
                                self);
      gtk_grid_attach (
          grid, g_object_new (GTK_TYPE_LABEL, "label", _ (overlays[i].label), "xalign", 0.0F, NULL),
          0, i, 1, 1);
      gtk_grid_attach (grid, GTK_WIDGET (self->switches[i]), 1, i, 1, 1);
    }
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}

CaromOverlays
carom_overlay_switches_get (CaromOverlaySwitches *self)
{
  CaromOverlays chosen = 0;

  for (guint i = 0; i < G_N_ELEMENTS (overlays); i++)
    if (gtk_switch_get_active (self->switches[i]))
      chosen |= overlays[i].overlay;
  return chosen;
}
