#include "ui/bounce/start-bar.h"

#include "core/bounce/edit/edits.h"
#include "ui/bounce/ball-tool.h"
#include "ui/bounce/compass.h"
#include "ui/common/controls.h"

#include <glib/gi18n-lib.h>

struct _CaromStartBar
{
  CaromPanel parent_instance;

  GtkWidget *values;
  GtkAdjustment *x;
  GtkAdjustment *y;
  GtkMenuButton *direction;
  CaromCompass *compass;
  GtkPopover *crowd_popover;
  GtkSpinButton *crowd;
};

G_DEFINE_FINAL_TYPE (CaromStartBar, carom_start_bar, CAROM_TYPE_PANEL)

static const CaromBounceSetup *
get_setup (CaromStartBar *self)
{
  return carom_scene_get_setup (carom_panel_get_scene (self));
}

static guint
get_selected (CaromStartBar *self)
{
  return carom_debugger_get_selected (carom_panel_get_debugger (self));
}

static CaromStart
get_start (CaromStartBar *self)
{
  return g_array_index (get_setup (self)->starts, CaromStart, get_selected (self));
}

static void
on_moved (CaromStartBar *self)
{
  if (carom_panel_is_updating (self) || get_selected (self) == CAROM_NO_ACTOR)
    return;

  const CaromStart start = { (int) gtk_adjustment_get_value (self->x),
                             (int) gtk_adjustment_get_value (self->y), get_start (self).direction };

  carom_place_ball (carom_panel_get_debugger (self), get_selected (self), start);
}

static void
on_aimed (CaromStartBar *self, CaromDirection direction)
{
  CaromStart start = get_start (self);

  start.direction = direction;
  carom_place_ball (carom_panel_get_debugger (self), get_selected (self), start);
}

static void
scatter (CaromStartBar *self, guint n_balls)
{
  CaromDebugger *debugger = carom_panel_get_debugger (self);
  g_autoptr (GRand) rand = g_rand_new ();
  g_autoptr (GError) error = NULL;

  if (carom_edit_scatter (carom_panel_get_scene (self), n_balls, rand, &error))
    carom_debugger_select (debugger, get_setup (self)->starts->len - 1);
  else
    carom_debugger_notify (debugger, error->message);
}

static void
on_add (CaromStartBar *self)
{
  scatter (self, 1);
}

static void
on_scatter (CaromStartBar *self)
{
  gtk_spin_button_update (self->crowd);
  gtk_popover_popdown (self->crowd_popover);
  scatter (self, gtk_spin_button_get_value_as_int (self->crowd));
}

static void
on_remove (CaromStartBar *self)
{
  carom_remove_selected_ball (carom_panel_get_debugger (self));
}

static void
on_remove_all (CaromStartBar *self)
{
  gtk_popover_popdown (self->crowd_popover);
  carom_edit_remove_balls (carom_panel_get_scene (self), 0, get_setup (self)->starts->len);
}

static void
carom_start_bar_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromStartBar *self = CAROM_START_BAR (panel);
  const CaromBounceSetup *setup = get_setup (self);

  gtk_widget_set_visible (self->values, get_selected (self) != CAROM_NO_ACTOR);
  if (!(change & CAROM_CHANGE_SELECTION) || get_selected (self) == CAROM_NO_ACTOR)
    return;

  const CaromStart start = get_start (self);
  const CaromDirection direction = carom_direction_fit (start.direction, setup->ways);

  gtk_adjustment_configure (self->x, start.x, 0, carom_maze_get_width (setup->maze) - 1, 1, 10, 0);
  gtk_adjustment_configure (self->y, start.y, 0, carom_maze_get_height (setup->maze) - 1, 1, 10, 0);
  gtk_menu_button_set_label (self->direction, carom_direction_get_label (direction));
  carom_set_accessible_name (self->direction, _ ("Direction at the start"));
  carom_compass_point (self->compass, setup->ways, direction);
}

static void
carom_start_bar_class_init (CaromStartBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CAROM_PANEL_CLASS (klass)->update = carom_start_bar_update;

  g_type_ensure (CAROM_TYPE_COMPASS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/start-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromStartBar, values);
  gtk_widget_class_bind_template_child (widget_class, CaromStartBar, x);
  gtk_widget_class_bind_template_child (widget_class, CaromStartBar, y);
  gtk_widget_class_bind_template_child (widget_class, CaromStartBar, direction);
  gtk_widget_class_bind_template_child (widget_class, CaromStartBar, compass);
  gtk_widget_class_bind_template_child (widget_class, CaromStartBar, crowd_popover);
  gtk_widget_class_bind_template_child (widget_class, CaromStartBar, crowd);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_aimed);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_scatter);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_all);
}

static void
carom_start_bar_init (CaromStartBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->crowd)), "activate",
                            G_CALLBACK (on_scatter), self);
}
