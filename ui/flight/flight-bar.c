#include "ui/flight/flight-bar.h"

#include "core/flight/edits.h"
#include "core/flight/flight.h"

struct _CaromFlightBar
{
  CaromPanel parent_instance;

  GtkMenuButton *seed_button;
  GtkSpinButton *seed;
  GtkWidget *take_over_button;
};

G_DEFINE_FINAL_TYPE (CaromFlightBar, carom_flight_bar, CAROM_TYPE_PANEL)

static void
on_start_anew (CaromFlightBar *self)
{
  carom_flight_start_anew (carom_panel_get_debugger (self));
}

static void
on_start_with_seed (CaromFlightBar *self)
{
  gtk_spin_button_update (self->seed);
  gtk_menu_button_popdown (self->seed_button);
  carom_flight_start_with_seed (carom_panel_get_debugger (self),
                                gtk_spin_button_get_value_as_int (self->seed));
}

static void
on_take_over (CaromFlightBar *self)
{
  carom_debugger_take_over (carom_panel_get_debugger (self));
  carom_debugger_play (carom_panel_get_debugger (self));
}

static void
carom_flight_bar_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromFlightBar *self = CAROM_FLIGHT_BAR (panel);
  CaromSimulation *simulation = carom_debugger_get_cursor (debugger)->simulation;

  gtk_widget_set_visible (self->take_over_button, carom_debugger_is_replaying (debugger));
  if (!(change & CAROM_CHANGE_SIMULATION))
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->seed_button), CAROM_IS_ASTEROID (simulation));
  gtk_spin_button_set_value (self->seed, carom_flight_get_seed (CAROM_FLIGHT (simulation)));
}

static void
carom_flight_bar_class_init (CaromFlightBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CAROM_PANEL_CLASS (klass)->update = carom_flight_bar_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("flight/flight-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromFlightBar, seed_button);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightBar, seed);
  gtk_widget_class_bind_template_child (widget_class, CaromFlightBar, take_over_button);
  gtk_widget_class_bind_template_callback (widget_class, on_start_anew);
  gtk_widget_class_bind_template_callback (widget_class, on_start_with_seed);
  gtk_widget_class_bind_template_callback (widget_class, on_take_over);
}

static void
carom_flight_bar_init (CaromFlightBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->seed, 0, CAROM_MAX_SEED);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->seed)), "activate",
                            G_CALLBACK (on_start_with_seed), self);
}
