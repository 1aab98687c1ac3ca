#include "ui/arena/arena-bar.h"

#include "core/base/limits.h"
#include "ui/arena/arena-editor.h"

#define USUAL_PATROL 64

/* In the order of the list. */
typedef enum
{
  STANDS,
  TURNS_CLOCKWISE,
  TURNS_ANTICLOCKWISE,
  PATROLS,
} Motion;

struct _CaromArenaBar
{
  CaromPanel parent_instance;

  GtkLabel *hint;
  GtkWidget *aiming;
  GtkSpinButton *heading;
  GtkDropDown *motion;
  GtkSpinButton *speed;

  CaromArenaHandle chosen;
  gboolean is_showing; /* A control's signal is an echo. */
};

G_DEFINE_FINAL_TYPE (CaromArenaBar, carom_arena_bar, CAROM_TYPE_PANEL)

static const CaromArenaSetup *
get_setup (CaromArenaBar *self)
{
  return carom_arena_get_setup (carom_scene_get_simulation (carom_panel_get_scene (self)));
}

static Motion
get_motion (const CaromGuard *guard)
{
  if (guard->turn != 0)
    return guard->turn > 0 ? TURNS_CLOCKWISE : TURNS_ANTICLOCKWISE;
  return guard->patrol > 0 ? PATROLS : STANDS;
}

static void
set_motion (CaromGuard *guard, Motion motion)
{
  if (motion == get_motion (guard))
    return;

  guard->turn = (motion == TURNS_CLOCKWISE) - (motion == TURNS_ANTICLOCKWISE);
  guard->patrol = motion == PATROLS ? USUAL_PATROL : 0;
}

static void
on_changed (CaromArenaBar *self)
{
  if (self->is_showing)
    return;

  CaromArenaSetup setup = *get_setup (self);

  setup.speed = gtk_spin_button_get_value_as_int (self->speed);
  if (self->chosen.grip == CAROM_ARENA_GRIP_BALL)
    setup.balls[self->chosen.index].heading = gtk_spin_button_get_value_as_int (self->heading);
  else if (self->chosen.grip == CAROM_ARENA_GRIP_GUARD)
    set_motion (&setup.guards[self->chosen.index], gtk_drop_down_get_selected (self->motion));
  carom_scene_set_arena (carom_panel_get_scene (self), &setup, NULL);
}

/* Setting a value rewrites the text, which would spoil a number that is being typed during play. */
static void
show_number (GtkSpinButton *button, int value)
{
  if (gtk_spin_button_get_value_as_int (button) != value)
    gtk_spin_button_set_value (button, value);
}

void
carom_arena_bar_show (CaromArenaBar *self, CaromArenaHandle chosen, const char *hint)
{
  const CaromArenaSetup *setup = get_setup (self);
  const gboolean is_ball = chosen.grip == CAROM_ARENA_GRIP_BALL;
  const gboolean is_guard = chosen.grip == CAROM_ARENA_GRIP_GUARD;

  self->chosen = chosen;
  self->is_showing = TRUE;
  gtk_label_set_label (self->hint, hint);
  show_number (self->speed, setup->speed);
  if (is_ball)
    show_number (self->heading, setup->balls[chosen.index].heading);
  if (is_guard)
    gtk_drop_down_set_selected (self->motion, get_motion (&setup->guards[chosen.index]));
  gtk_widget_set_visible (GTK_WIDGET (self->hint), !is_ball && !is_guard);
  gtk_widget_set_visible (self->aiming, is_ball);
  gtk_widget_set_visible (GTK_WIDGET (self->motion), is_guard);
  self->is_showing = FALSE;
}

static void
carom_arena_bar_class_init (CaromArenaBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, CAROM_RESOURCE ("arena/arena-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromArenaBar, aiming);
  gtk_widget_class_bind_template_child (widget_class, CaromArenaBar, hint);
  gtk_widget_class_bind_template_child (widget_class, CaromArenaBar, heading);
  gtk_widget_class_bind_template_child (widget_class, CaromArenaBar, motion);
  gtk_widget_class_bind_template_child (widget_class, CaromArenaBar, speed);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
carom_arena_bar_init (CaromArenaBar *self)
{
  self->is_showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->speed, 1, CAROM_MAX_SPEED);
}
