#include "ui/bounce/rules-bar.h"

#include "core/bounce/edit/edits.h"

struct _CaromRulesBar
{
  CaromPanel parent_instance;

  GtkSpinButton *speed;
  GtkSwitch *sweep;
};

G_DEFINE_FINAL_TYPE (CaromRulesBar, carom_rules_bar, CAROM_TYPE_PANEL)

static const CaromBounceSetup *
get_setup (CaromRulesBar *self)
{
  return carom_scene_get_setup (carom_panel_get_scene (self));
}

static void
show_setup (CaromRulesBar *self)
{
  const CaromBounceSetup *setup = get_setup (self);

  gtk_spin_button_set_value (self->speed, setup->speed);
  gtk_switch_set_active (self->sweep, setup->sweep);
}

static void
on_edited (CaromRulesBar *self)
{
  if (carom_panel_is_updating (self))
    return;

  CaromBounceSetup setup = *get_setup (self);
  setup.speed = gtk_spin_button_get_value_as_int (self->speed);
  setup.sweep = gtk_switch_get_active (self->sweep);

  g_autoptr (GError) error = NULL;

  if (carom_edit_setup (carom_panel_get_scene (self), &setup, &error))
    return;

  carom_debugger_notify (carom_panel_get_debugger (self), error->message);
  show_setup (self);
}

static void
carom_rules_bar_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  if (change & CAROM_CHANGE_SIMULATION)
    show_setup (CAROM_RULES_BAR (panel));
}

static void
carom_rules_bar_class_init (CaromRulesBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CAROM_PANEL_CLASS (klass)->update = carom_rules_bar_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/rules-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromRulesBar, speed);
  gtk_widget_class_bind_template_child (widget_class, CaromRulesBar, sweep);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
}

static void
carom_rules_bar_init (CaromRulesBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
