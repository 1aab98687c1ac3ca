#include "ui/bounce/bounce-page.h"

#include "core/bounce/story.h"
#include "ui/bounce/ball-panel.h"
#include "ui/bounce/maze-view.h"
#include "ui/bounce/overlay-switches.h"
#include "ui/bounce/rules-bar.h"
#include "ui/bounce/table-view.h"
#include "ui/common/breakpoint-list.h"
#include "ui/common/event-list.h"
#include "ui/common/listing.h"
#include "ui/common/narrator.h"

#include <glib/gi18n-lib.h>

struct _CaromBouncePage
{
  CaromPanel parent_instance;

  CaromMazeView *maze_view;
  CaromOverlaySwitches *overlay_switches;
  CaromNarrator *narrator;
  CaromBallPanel *ball_panel;
  CaromTableView *table_view;
  CaromListing *listing;

  CaromReadings *readings;
};

G_DEFINE_FINAL_TYPE (CaromBouncePage, carom_bounce_page, CAROM_TYPE_PANEL)

static const CaromBounceSetup *
get_setup (const CaromCursor *cursor)
{
  return carom_bounce_get_setup (CAROM_BOUNCE (cursor->simulation));
}

static CaromNarration
narrate (const CaromReading *reading)
{
  if (reading != NULL)
    return carom_reading_narrate (reading);
  return (CaromNarration){ CAROM_NO_LINE, .sentence = g_strdup (_ ("This scene has no balls.")) };
}

static void
show_readings (CaromBouncePage *self)
{
  CaromDebugger *debugger = carom_panel_get_debugger (self);
  const CaromCursor *cursor = carom_debugger_get_cursor (debugger);
  const CaromBalls balls = {
    .setup = get_setup (cursor),
    .state = cursor->state,
    .readings = self->readings,
    .selected = carom_debugger_get_selected (debugger),
    .overlays = carom_overlay_switches_get (self->overlay_switches),
  };
  const CaromReading *reading =
      balls.selected != CAROM_NO_ACTOR ? carom_readings_get (self->readings, balls.selected) : NULL;
  g_auto (CaromNarration) narration = narrate (reading);

  carom_maze_view_show (self->maze_view, &balls);
  carom_ball_panel_show (self->ball_panel, balls.setup->maze, reading);
  carom_table_view_show (self->table_view, carom_bounce_setup_get_table (balls.setup), reading);
  carom_narrator_tell (self->narrator, debugger, &narration);
  carom_listing_light (self->listing, narration.line);
}

static void
carom_bounce_page_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromBouncePage *self = CAROM_BOUNCE_PAGE (panel);
  const CaromCursor *cursor = carom_debugger_get_cursor (debugger);
  const CaromActivity activity = carom_debugger_get_activity (debugger);
  const gboolean has_paused = change & CAROM_CHANGE_ACTIVITY && activity == CAROM_PAUSED;

  if (activity == CAROM_PLAYING && change & CAROM_CHANGE_MOMENT &&
      !(change & CAROM_CHANGE_ACTIVITY))
    carom_readings_advance (self->readings, cursor->state, get_setup (cursor),
                            g_get_monotonic_time ());
  else if (change & CAROM_CHANGE_MOMENT || has_paused)
    carom_readings_set (self->readings, cursor->state, get_setup (cursor));
  else if (!(change & CAROM_CHANGE_SELECTION))
    return;

  show_readings (self);
}

static void
on_picked (CaromBouncePage *self, guint ball)
{
  carom_debugger_select (carom_panel_get_debugger (self), ball);
}

GActionGroup *
carom_bounce_page_get_view_actions (CaromBouncePage *self)
{
  return carom_canvas_get_actions (carom_maze_view_get_canvas (self->maze_view));
}

static gboolean
carom_bounce_page_grab_focus (GtkWidget *widget)
{
  CaromCanvas *canvas = carom_maze_view_get_canvas (CAROM_BOUNCE_PAGE (widget)->maze_view);

  return gtk_widget_grab_focus (GTK_WIDGET (carom_canvas_get_drawing (canvas)));
}

static void
carom_bounce_page_finalize (GObject *object)
{
  carom_readings_free (CAROM_BOUNCE_PAGE (object)->readings);

  G_OBJECT_CLASS (carom_bounce_page_parent_class)->finalize (object);
}

static void
carom_bounce_page_class_init (CaromBouncePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_bounce_page_finalize;
  widget_class->grab_focus = carom_bounce_page_grab_focus;
  CAROM_PANEL_CLASS (klass)->update = carom_bounce_page_update;

  g_type_ensure (CAROM_TYPE_BALL_PANEL);
  g_type_ensure (CAROM_TYPE_BREAKPOINT_LIST);
  g_type_ensure (CAROM_TYPE_EVENT_LIST);
  g_type_ensure (CAROM_TYPE_LISTING);
  g_type_ensure (CAROM_TYPE_MAZE_VIEW);
  g_type_ensure (CAROM_TYPE_NARRATOR);
  g_type_ensure (CAROM_TYPE_OVERLAY_SWITCHES);
  g_type_ensure (CAROM_TYPE_RULES_BAR);
  g_type_ensure (CAROM_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/bounce-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, maze_view);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, overlay_switches);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, narrator);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, ball_panel);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, table_view);
  gtk_widget_class_bind_template_child (widget_class, CaromBouncePage, listing);
  gtk_widget_class_bind_template_callback (widget_class, show_readings);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
}

static void
carom_bounce_page_init (CaromBouncePage *self)
{
  self->readings = carom_readings_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
