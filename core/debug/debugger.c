#include "core/base/limits.h"
#include "core/debug/debugger-private.h"

/* Half a frame of a 60 Hz display. */
#define SLICE_TIME (8 * G_TIME_SPAN_MILLISECOND)

G_DEFINE_FINAL_TYPE (CaromDebugger, carom_debugger, G_TYPE_OBJECT)

static guint changed_signal;
static guint notice_signal;

gint64
carom_debugger_get_deadline (CaromDebugger *self)
{
  return g_get_monotonic_time () + self->slice_time;
}

void
carom_debugger_emit (CaromDebugger *self, CaromChange change)
{
  g_signal_emit (self, changed_signal, 0, change);
}

void
carom_debugger_notify (CaromDebugger *self, const char *notice)
{
  g_signal_emit (self, notice_signal, 0, notice);
}

static gboolean
explore (gpointer data)
{
  CaromDebugger *self = data;

  carom_chart_explore (self->run.chart, carom_debugger_get_deadline (self));

  const gboolean is_done = carom_chart_is_explored (self->run.chart);
  if (is_done)
    self->explore_source = 0;
  carom_debugger_emit (self, CAROM_CHANGE_HISTORY);
  return is_done ? G_SOURCE_REMOVE : G_SOURCE_CONTINUE;
}

CaromChange
carom_debugger_chart (CaromDebugger *self, guint frame)
{
  const guint n_bookmarks = carom_scene_get_n_bookmarks (self->scene);

  if (n_bookmarks > 0)
    frame = MAX (frame, carom_scene_get_bookmark (self->scene, n_bookmarks - 1)->frame);
  frame = MAX (frame, carom_debugger_get_recording_length (self));

  const gboolean has_grown = carom_chart_include (self->run.chart, frame);
  if (self->explore_source == 0 && !carom_chart_is_explored (self->run.chart))
    self->explore_source = g_idle_add (explore, self);
  return has_grown ? CAROM_CHANGE_HISTORY : 0;
}

static void
end_run (CaromDebugger *self)
{
  g_clear_handle_id (&self->explore_source, g_source_remove);
  g_clear_pointer (&self->hit, g_free);
  g_clear_pointer (&self->run.cursor, carom_cursor_free);
  g_clear_pointer (&self->run.scratch, carom_cursor_free);
  g_clear_pointer (&self->run.event_log, carom_event_log_free);
  g_clear_pointer (&self->run.chart, carom_chart_free);
  g_clear_pointer (&self->run.timeline, carom_timeline_free);
}

static void
watch_breakpoints (CaromDebugger *self)
{
  g_clear_pointer (&self->breakpoints, carom_watch_unref);
  self->breakpoints = carom_watch_new (carom_scene_get_simulation (self->scene));
  if (carom_debugger_get_prediction_condition (self) != NULL)
    carom_watch_add (self->breakpoints, carom_debugger_get_prediction_condition (self));

  for (guint i = 0; i < carom_scene_get_n_breakpoints (self->scene); i++)
    {
      const CaromBreakpoint *breakpoint = carom_scene_get_breakpoint (self->scene, i);

      if (breakpoint->enabled)
        carom_watch_add (self->breakpoints, breakpoint->condition);
    }
}

/* Keeps the history that the new simulation shares with the old, so that taking over an hour into a
 * flight need not replay the hour. */
static CaromTimeline *
take_timeline_for (CaromRun *run, CaromSimulation *simulation)
{
  const guint n_shared =
      run->cursor != NULL
          ? carom_simulation_count_shared_frames (simulation, run->cursor->simulation)
          : 0;

  if (n_shared == 0)
    return carom_timeline_new (simulation);
  carom_timeline_forget_after (run->timeline, n_shared);
  return g_steal_pointer (&run->timeline);
}

static void
begin_run (CaromDebugger *self, CaromChange change)
{
  CaromSimulation *simulation = carom_scene_get_simulation (self->scene);
  CaromTimeline *timeline = take_timeline_for (&self->run, simulation);

  end_run (self);
  self->tapped_buttons = 0;
  self->run.timeline = timeline;
  self->run.chart = carom_chart_new (simulation, self->run.timeline);
  self->run.event_log = carom_event_log_new (simulation, self->run.timeline);
  self->run.cursor = carom_cursor_new (simulation);
  self->run.scratch = carom_cursor_new (simulation);
  watch_breakpoints (self);
  carom_debugger_take_place (self, change | CAROM_CHANGE_MOMENT | CAROM_CHANGE_SELECTION |
                                       CAROM_CHANGE_HISTORY);
}

static void
on_scene_changed (CaromDebugger *self, CaromChange change)
{
  if (change & CAROM_CHANGE_SIMULATION)
    {
      begin_run (self, change);
      return;
    }

  if (change & CAROM_CHANGE_BREAKPOINTS)
    {
      watch_breakpoints (self);
      if (self->trip.is_for_breakpoints)
        carom_debugger_pause (self);
    }
  if (change & CAROM_CHANGE_BOOKMARKS)
    change |= carom_debugger_chart (self, 0);
  carom_debugger_emit (self, change);
}

static void
carom_debugger_finalize (GObject *object)
{
  CaromDebugger *self = CAROM_DEBUGGER (object);

  carom_debugger_call_off_trip (self);
  end_run (self);
  carom_watch_unref (self->breakpoints);
  g_object_unref (self->scene);

  G_OBJECT_CLASS (carom_debugger_parent_class)->finalize (object);
}

static void
carom_debugger_class_init (CaromDebuggerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_debugger_finalize;

  changed_signal = g_signal_new ("changed", CAROM_TYPE_DEBUGGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  notice_signal = g_signal_new ("notice", CAROM_TYPE_DEBUGGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
carom_debugger_init (CaromDebugger *self)
{
  self->slice_time = SLICE_TIME;
}

CaromDebugger *
carom_debugger_new (CaromScene *scene)
{
  CaromDebugger *self = g_object_new (CAROM_TYPE_DEBUGGER, NULL);

  carom_debugger_set_scene (self, scene);
  return self;
}

CaromScene *
carom_debugger_get_scene (CaromDebugger *self)
{
  return self->scene;
}

void
carom_debugger_set_scene (CaromDebugger *self, CaromScene *scene)
{
  if (self->scene != NULL)
    g_signal_handlers_disconnect_by_data (self->scene, self);
  g_set_object (&self->scene, scene);
  g_signal_connect_object (scene, "changed", G_CALLBACK (on_scene_changed), self,
                           G_CONNECT_SWAPPED);

  carom_debugger_call_off_trip (self);
  self->activity = CAROM_PAUSED;
  self->held_buttons = 0;
  begin_run (self, CAROM_CHANGE_ALL);
}

const CaromCursor *
carom_debugger_get_cursor (CaromDebugger *self)
{
  return self->run.cursor;
}

const CaromVocabulary *
carom_debugger_get_vocabulary (CaromDebugger *self)
{
  return carom_simulation_get_vocabulary (self->run.cursor->simulation);
}

const CaromTimeline *
carom_debugger_get_timeline (CaromDebugger *self)
{
  return self->run.timeline;
}

const CaromChart *
carom_debugger_get_chart (CaromDebugger *self)
{
  return self->run.chart;
}

CaromEventLog *
carom_debugger_get_event_log (CaromDebugger *self)
{
  return self->run.event_log;
}

CaromActivity
carom_debugger_get_activity (CaromDebugger *self)
{
  return self->activity;
}

guint
carom_debugger_get_busy_frame (CaromDebugger *self)
{
  return self->trip.search != NULL ? carom_search_get_frame (self->trip.search)
                                   : self->run.scratch->moment.frame;
}

const char *
carom_debugger_get_hit (CaromDebugger *self)
{
  return self->hit;
}

guint
carom_debugger_get_rate (CaromDebugger *self)
{
  return carom_scene_get_place (self->scene).rate;
}

void
carom_debugger_set_rate (CaromDebugger *self, guint rate)
{
  CaromPlace place = carom_scene_get_place (self->scene);

  g_return_if_fail (rate >= 1 && rate <= CAROM_MAX_RATE);

  if (place.rate == rate)
    return;
  place.rate = rate;
  carom_scene_set_place (self->scene, place);
  carom_debugger_emit (self, CAROM_CHANGE_ACTIVITY);
}

guint
carom_debugger_get_selected (CaromDebugger *self)
{
  const guint actor = carom_scene_get_place (self->scene).actor;

  return actor < carom_simulation_get_n_actors (self->run.cursor->simulation) ? actor
                                                                              : CAROM_NO_ACTOR;
}

void
carom_debugger_select (CaromDebugger *self, guint actor)
{
  CaromPlace place = carom_scene_get_place (self->scene);

  g_return_if_fail (actor < carom_simulation_get_n_actors (self->run.cursor->simulation));

  if (place.actor == actor)
    return;
  place.actor = actor;
  carom_scene_set_place (self->scene, place);
  carom_debugger_emit (self, CAROM_CHANGE_SELECTION);
}

void
carom_debugger_set_solo (CaromDebugger *self, gboolean solo)
{
  self->solo = solo;
}

void
carom_debugger_set_predicting (CaromDebugger *self, gboolean is_predicting)
{
  if (self->is_predicting == is_predicting)
    return;

  carom_debugger_pause (self);
  self->is_predicting = is_predicting;
  watch_breakpoints (self);
  carom_debugger_emit (self, CAROM_CHANGE_MOMENT | CAROM_CHANGE_ACTIVITY | CAROM_CHANGE_HISTORY);
}

gboolean
carom_debugger_is_predicting (CaromDebugger *self)
{
  return self->is_predicting;
}

const char *
carom_debugger_get_prediction_condition (CaromDebugger *self)
{
  return self->is_predicting ? carom_debugger_get_vocabulary (self)->prediction_condition : NULL;
}
