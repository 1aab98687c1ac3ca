#include "ui/bounce/ball-panel.h"

#include "core/base/error.h"
#include "core/bounce/story.h"
#include "ui/common/controls.h"
#include "ui/common/drawing.h"
#include "ui/paint/chain-painter.h"
#include "ui/print/strip-artwork.h"

#include <glib/gi18n-lib.h>

struct _CaromBallPanel
{
  CaromPanel parent_instance;

  GtkWidget *contents;
  GtkAdjustment *number;
  GtkEditable *number_field;
  GtkLabel *position;
  GtkWidget *rewind_button;
  CaromDrawing *chain;

  const CaromMaze *maze;
  CaromReading reading;
  CaromChainPicture picture;
};

G_DEFINE_FINAL_TYPE (CaromBallPanel, carom_ball_panel, CAROM_TYPE_PANEL)

static void
paint (gpointer data, const CaromPen *pen, double width, double height)
{
  const CaromBallPanel *self = data;

  carom_paint_chain (pen, width, height, &self->picture);
}

static void
on_number_changed (CaromBallPanel *self)
{
  if (!carom_panel_is_updating (self))
    carom_debugger_select (carom_panel_get_debugger (self),
                           (guint) gtk_adjustment_get_value (self->number) - 1);
}

/* The selected ball's collision under way, or else its latest. In frame 0 if it has had none. */
static CaromReading
get_collision (CaromDebugger *debugger)
{
  const CaromCursor *cursor = carom_debugger_get_cursor (debugger);
  const CaromBounceSetup *setup = carom_bounce_get_setup (CAROM_BOUNCE (cursor->simulation));
  const guint ball = carom_debugger_get_selected (debugger);
  const CaromReading reading = carom_reading_new (cursor->state, setup, ball);

  return reading.move.event != CAROM_BOUNCE_EVENT_NONE ||
                 (setup->rule != NULL && carom_bounce_state_is_moving (cursor->state, ball) &&
                  ((const CaromBounceState *) cursor->state)->progress.move.event !=
                      CAROM_BOUNCE_EVENT_NONE)
             ? reading
             : carom_reading_new_for_incident (cursor->state, setup, ball);
}

static gboolean
check_has_ball (gpointer self, GError **error)
{
  return carom_debugger_get_selected (carom_panel_get_debugger (self)) != CAROM_NO_ACTOR ||
         carom_reject (error, _ ("This scene has no balls. The Balls tool adds them."));
}

CaromArtwork *
carom_ball_panel_export_chain (CaromBallPanel *self, GError **error)
{
  if (!check_has_ball (self, error))
    return NULL;
  return carom_artwork_new_for_drawing (paint, self, CAROM_CHAIN_WIDTH, CAROM_CHAIN_HEIGHT);
}

/* The panel's own reading comes first, because a prediction hides parts of it. */
CaromArtwork *
carom_ball_panel_export_strip (CaromBallPanel *self, GError **error)
{
  if (!check_has_ball (self, error))
    return NULL;

  const CaromReading collision = self->reading.move.looked_up
                                     ? self->reading
                                     : get_collision (carom_panel_get_debugger (self));

  if (collision.frame > 0)
    return carom_strip_artwork_new ((CaromMaze *) self->maze, &collision);
  carom_reject (error, _ ("The selected ball has not had a collision yet."));
  return NULL;
}

/* Goes back to the Move that began the collision. */
static void
on_rewind (CaromBallPanel *self)
{
  CaromDebugger *debugger = carom_panel_get_debugger (self);
  const CaromReading collision = get_collision (debugger);
  const CaromMoment here = carom_debugger_get_cursor (debugger)->moment;
  /* A program's move begins before the ball has moved. */
  const CaromPixel pixel = collision.custom_setup != NULL
                               ? (CaromPixel){ collision.origin.x, collision.origin.y }
                               : (CaromPixel){ collision.move.x, collision.move.y };
  g_autofree char *condition =
      g_strdup_printf ("line=move and ball=%u and x=%d and y=%d and from=%s", collision.ball + 1,
                       pixel.x, pixel.y, carom_direction_get_name (collision.move.from));
  /* The debugger may stand at that Move already. */
  const CaromMoment just_after = { here.frame,
                                   carom_moment_is_whole (here) ? here.step : here.step + 1 };

  carom_debugger_go_back_to (
      debugger, condition,
      collision.frame < here.frame ? carom_moment_after_frame (collision.frame) : just_after);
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
    {
      gtk_adjustment_configure (self->number, selected + 1, 1, n_balls, 1, 10, 0);
      gtk_editable_set_width_chars (self->number_field, (int) log10 (n_balls) + 2);
    }
}

/* These would only flicker during play. */
static void
show_whereabouts (CaromBallPanel *self)
{
  CaromDebugger *debugger = carom_panel_get_debugger (self);
  const gboolean is_playing = carom_debugger_get_activity (debugger) == CAROM_PLAYING;

  gtk_widget_set_visible (GTK_WIDGET (self->position), !is_playing);
  gtk_widget_set_visible (self->rewind_button, !is_playing && get_collision (debugger).frame > 0);
  if (is_playing)
    return;

  const CaromReading *reading = &self->reading;
  const guint frame = carom_debugger_get_cursor (debugger)->moment.frame;
  g_autofree char *position =
      reading->event != CAROM_BOUNCE_EVENT_NONE && reading->frame < frame
          ? g_strdup_printf (_ ("in frame %u"), reading->frame)
          : g_strdup_printf (_ ("at (%d, %d)"), reading->move.x, reading->move.y);

  gtk_label_set_label (self->position, position);
}

static char *
describe (const CaromChainPicture *picture, CaromReading reading)
{
  reading.hides_mask |= picture->hides_masks;
  reading.has_cell &= !picture->hides_masks;
  return carom_reading_describe (&reading);
}

void
carom_ball_panel_show (CaromBallPanel *self, const CaromMaze *maze, const CaromReading *reading,
                       gboolean hides_masks)
{
  /* Without a ball it keeps its room, so that the tabs stay where they are. */
  if (gtk_widget_get_child_visible (self->contents) != (reading != NULL))
    {
      gtk_widget_set_child_visible (self->contents, reading != NULL);
      /* GTK 4.8 does not paint a child that has come back. */
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
  if (reading == NULL)
    return;

  CaromChainPicture picture = carom_chain_picture_new (maze, reading);

  picture.hides_masks = hides_masks;
  self->maze = maze;
  self->reading = *reading;
  show_whereabouts (self);
  if (carom_chain_picture_equal (&picture, &self->picture))
    return;

  g_autofree char *description = describe (&picture, *reading);

  self->picture = picture;
  carom_set_accessible_description (self->chain, description);
  gtk_widget_queue_draw (GTK_WIDGET (self->chain));
}

static void
carom_ball_panel_class_init (CaromBallPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CAROM_PANEL_CLASS (klass)->update = carom_ball_panel_update;
  gtk_widget_class_set_css_name (widget_class, "ballpanel");

  g_type_ensure (CAROM_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/ball-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromBallPanel, number);
  gtk_widget_class_bind_template_child (widget_class, CaromBallPanel, number_field);
  gtk_widget_class_bind_template_child (widget_class, CaromBallPanel, position);
  gtk_widget_class_bind_template_child (widget_class, CaromBallPanel, contents);
  gtk_widget_class_bind_template_child (widget_class, CaromBallPanel, rewind_button);
  gtk_widget_class_bind_template_child (widget_class, CaromBallPanel, chain);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_rewind);
}

static void
carom_ball_panel_init (CaromBallPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  carom_drawing_set_paint_func (self->chain, paint, self);
}
