#include "ui/bounce/ball-panel.h"

#include "core/bounce/story.h"
#include "ui/common/drawing.h"
#include "ui/paint/chain-painter.h"

#include <glib/gi18n-lib.h>

struct _CaromBallPanel
{
  CaromPanel parent_instance;

  GtkAdjustment *number;
  GtkLabel *position;
  GtkWidget *replay_button;
  CaromDrawing *chain;

  const CaromMaze *maze;
  CaromReading reading;
};

G_DEFINE_FINAL_TYPE (CaromBallPanel, carom_ball_panel, CAROM_TYPE_PANEL)

static void
paint (gpointer data, const CaromPen *pen, double width, double height)
{
  const CaromBallPanel *self = data;

  carom_paint_chain (pen, width, height, self->maze, &self->reading);
}

static void
on_number_changed (CaromBallPanel *self)
{
  if (!carom_panel_is_updating (self))
    carom_debugger_select (carom_panel_get_debugger (self),
                           (guint) gtk_adjustment_get_value (self->number) - 1);
}

static const CaromBall *
get_selected_ball (CaromDebugger *debugger)
{
  const CaromBounceState *state = carom_debugger_get_cursor (debugger)->state;

  return &state->balls[carom_debugger_get_selected (debugger)];
}

/* Goes back to the Move that began the ball's latest collision. */
static void
on_replay (CaromBallPanel *self)
{
  CaromDebugger *debugger = carom_panel_get_debugger (self);
  const CaromBall *ball = get_selected_ball (debugger);
  const CaromMoment here = carom_debugger_get_cursor (debugger)->moment;
  g_autofree char *condition =
      g_strdup_printf ("line=move and ball=%u and x=%d and y=%d and from=%s",
                       carom_debugger_get_selected (debugger) + 1, ball->incident.x,
                       ball->incident.y, carom_direction_get_name (ball->incident.from));
  /* An escape happens in the Move itself, which may be where the debugger stands. */
  const CaromMoment just_after = { here.frame,
                                   carom_moment_is_whole (here) ? here.step : here.step + 1 };

  carom_debugger_go_back_to (debugger, condition,
                             ball->incident_frame < here.frame
                                 ? carom_moment_after_frame (ball->incident_frame)
                                 : just_after);
}

static void
carom_ball_panel_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromBallPanel *self = CAROM_BALL_PANEL (panel);
  const guint selected = carom_debugger_get_selected (debugger);
  const guint n_balls =
      carom_simulation_get_n_actors (carom_debugger_get_cursor (debugger)->simulation);

  if (selected == CAROM_NO_ACTOR)
    return;

  if (change & CAROM_CHANGE_SELECTION)
    gtk_adjustment_configure (self->number, selected + 1, 1, n_balls, 1, 10, 0);
  gtk_widget_set_sensitive (self->replay_button, get_selected_ball (debugger)->incident_frame > 0);
}

static void
describe (CaromBallPanel *self)
{
  g_autofree char *description = carom_reading_describe (&self->reading);
  g_autofree char *position =
      g_strdup_printf (_ ("at (%d, %d)"), self->reading.move.x, self->reading.move.y);

  gtk_label_set_label (self->position, position);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->chain), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

void
carom_ball_panel_show (CaromBallPanel *self, const CaromMaze *maze, const CaromReading *reading)
{
  gtk_widget_set_visible (GTK_WIDGET (self), reading != NULL);
  if (reading == NULL)
    return;

  self->maze = maze;
  self->reading = *reading;
  describe (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->chain));
}

static void
carom_ball_panel_class_init (CaromBallPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CAROM_PANEL_CLASS (klass)->update = carom_ball_panel_update;

  g_type_ensure (CAROM_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/ball-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromBallPanel, number);
  gtk_widget_class_bind_template_child (widget_class, CaromBallPanel, position);
  gtk_widget_class_bind_template_child (widget_class, CaromBallPanel, replay_button);
  gtk_widget_class_bind_template_child (widget_class, CaromBallPanel, chain);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_replay);
}

static void
carom_ball_panel_init (CaromBallPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  carom_drawing_set_paint_func (self->chain, paint, self);
  carom_drawing_set_natural_ratio (self->chain, (double) CAROM_CHAIN_HEIGHT / CAROM_CHAIN_WIDTH);
}
