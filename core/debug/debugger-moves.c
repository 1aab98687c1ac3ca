#include "core/base/limits.h"
#include "core/debug/debugger-private.h"

#include <glib/gi18n-lib.h>

/* After a longer stall, such as a hidden window, play picks up where it was. */
#define MAX_TICK_TIME G_USEC_PER_SEC

static void
aim_at (CaromDebugger *self, CaromMoment moment)
{
  CaromPlace place = carom_scene_get_place (self->scene);

  place.moment = moment;
  carom_scene_set_place (self->scene, place);
}

/* Makes the cursor's moment the user's place. Takes @hit. */
static CaromChange
settle (CaromDebugger *self, char *hit, gboolean keeps_selection)
{
  const CaromCursor *cursor = self->run.cursor;
  CaromPlace place = carom_scene_get_place (self->scene);
  CaromChange change = CAROM_CHANGE_MOMENT;

  if (!keeps_selection && cursor->step.actor != CAROM_NO_ACTOR && cursor->step.actor != place.actor)
    {
      place.actor = cursor->step.actor;
      change |= CAROM_CHANGE_SELECTION;
    }
  place.moment = cursor->moment;
  carom_scene_set_place (self->scene, place);

  g_free (self->hit);
  self->hit = hit;
  return change | carom_debugger_chart (self, cursor->moment.frame);
}

/* --- Trips --- */

void
carom_debugger_call_off_trip (CaromDebugger *self)
{
  g_clear_handle_id (&self->trip.source, g_source_remove);
  g_clear_pointer (&self->trip.search, carom_search_free);
  g_free (self->trip.hit);
  self->trip = (CaromTrip){ 0 };
}

static void
end_trip (CaromDebugger *self)
{
  self->activity = self->trip.resumes_play ? CAROM_PLAYING : CAROM_PAUSED;
  self->last_tick = 0;
  carom_debugger_call_off_trip (self);
}

static void
turn_search_into_seek (CaromDebugger *self, const CaromHit *hit)
{
  if (self->trip.is_for_breakpoints)
    self->trip.hit = g_strdup (hit->condition);
  aim_at (self, hit->moment);
  g_clear_pointer (&self->trip.search, carom_search_free);
  self->activity = CAROM_SEEKING;
}

/* Does one slice of the trip, and reports @change along with its own news. */
static void
travel (CaromDebugger *self, CaromChange change)
{
  const gint64 deadline = carom_debugger_get_deadline (self);
  const CaromRun *run = &self->run;
  CaromTrip *trip = &self->trip;
  const char *notice = NULL;

  if (self->activity == CAROM_SEARCHING &&
      carom_search_run (trip->search, run->timeline, run->scratch, deadline))
    {
      const CaromHit *hit = carom_search_get_hit (trip->search);

      if (hit != NULL)
        turn_search_into_seek (self, hit);
      else if (trip->miss_notice == NULL)
        turn_search_into_seek (self, &(CaromHit){ carom_moment_after_frame (0) });
      else
        {
          notice = trip->miss_notice;
          end_trip (self);
        }
    }

  if (self->activity == CAROM_SEEKING &&
      carom_timeline_seek (run->timeline, run->scratch, carom_scene_get_place (self->scene).moment,
                           deadline))
    {
      carom_cursor_assign (run->cursor, run->scratch);
      change |= settle (self, g_steal_pointer (&trip->hit), trip->keeps_selection);
      end_trip (self);
    }

  carom_debugger_emit (self, change | CAROM_CHANGE_ACTIVITY);
  if (notice != NULL)
    carom_debugger_notify (self, notice);
}

/* The trip's end removes this source. */
static gboolean
travel_on (gpointer data)
{
  travel (data, 0);
  return G_SOURCE_CONTINUE;
}

static void
begin_trip (CaromDebugger *self, CaromTrip trip, CaromChange change)
{
  carom_debugger_call_off_trip (self);
  self->trip = trip;
  self->trip.source = g_idle_add (travel_on, self);
  self->activity = trip.search != NULL ? CAROM_SEARCHING : CAROM_SEEKING;
  carom_cursor_assign (self->run.scratch, self->run.cursor);
  travel (self, change);
}

gboolean
carom_debugger_means_to_play (CaromDebugger *self)
{
  return self->activity == CAROM_PLAYING || self->trip.resumes_play;
}

void
carom_debugger_take_place (CaromDebugger *self, CaromChange change)
{
  const CaromTrip trip = { .keeps_selection = TRUE,
                           .resumes_play = carom_debugger_means_to_play (self) };

  begin_trip (self, trip, change);
}

void
carom_debugger_go_to (CaromDebugger *self, CaromMoment moment)
{
  g_return_if_fail (moment.frame <= CAROM_MAX_FRAME);
  g_return_if_fail (moment.step > 0 && (moment.frame > 0 || carom_moment_is_whole (moment)));

  self->tapped_buttons = 0;
  aim_at (self, moment);
  begin_trip (self, (CaromTrip){ 0 }, 0);
}

void
carom_debugger_restart (CaromDebugger *self)
{
  self->tapped_buttons = 0;
  carom_chart_shrink (self->run.chart);
  aim_at (self, carom_moment_after_frame (0));
  begin_trip (self, (CaromTrip){ 0 }, CAROM_CHANGE_HISTORY);
}

/* --- Steps --- */

static void
begin_search (CaromDebugger *self, CaromWatch *watch, CaromMoment origin, CaromSense sense,
              const char *miss_notice)
{
  const CaromTrip trip = {
    .search = carom_search_new (watch, origin, sense, sense == CAROM_FORWARD ? CAROM_MAX_FRAME : 0),
    .miss_notice = miss_notice,
    .is_for_breakpoints = watch == self->breakpoints,
  };

  aim_at (self, self->run.cursor->moment);
  begin_trip (self, trip, 0);
}

static CaromWatch *
watch_for (CaromDebugger *self, const char *condition)
{
  CaromWatch *watch = carom_watch_new (self->run.cursor->simulation);

  carom_watch_add (watch, condition);
  return watch;
}

static gboolean
is_solo (CaromDebugger *self)
{
  return self->solo && carom_debugger_get_selected (self) != CAROM_NO_ACTOR;
}

static CaromWatch *
watch_selected_for (CaromDebugger *self, const char *condition)
{
  const CaromField *actor =
      carom_vocabulary_get_field (carom_debugger_get_vocabulary (self), CAROM_FIELD_ACTOR);
  g_autofree char *text = g_strdup_printf ("%s=%u and %s", actor->name,
                                           carom_debugger_get_selected (self) + 1, condition);

  return watch_for (self, text);
}

/* Whether the next hit of @watch lies beyond the frame under way. */
static gboolean
leaves_frame (CaromDebugger *self, CaromWatch *watch)
{
  const CaromMoment here = self->run.cursor->moment;
  g_autoptr (CaromSearch) search = carom_search_new (watch, here, CAROM_FORWARD, here.frame);

  carom_search_run (search, self->run.timeline, self->run.scratch, CAROM_NO_DEADLINE);
  return carom_search_get_hit (search) == NULL;
}

static void
step_by_sub_step (CaromDebugger *self, CaromSense sense)
{
  const CaromMoment here = self->run.cursor->moment;

  if (sense == CAROM_BACKWARD && here.step == 1 && !is_solo (self))
    {
      carom_debugger_go_to (self, carom_moment_after_frame (here.frame - 1));
      return;
    }

  g_autoptr (CaromWatch) watch = is_solo (self) ? watch_selected_for (self, "line!=end") : NULL;
  if (sense == CAROM_FORWARD && carom_debugger_takes_buttons (self) && leaves_frame (self, watch))
    carom_debugger_record (self, here.frame + 1);

  if (sense == CAROM_FORWARD)
    begin_search (self, watch, here, sense, _ ("There is no later sub-step"));
  else
    begin_search (self, watch, here, sense,
                  here.frame == 0 ? _ ("There is no earlier sub-step") : NULL);
}

static void
step_by_frame (CaromDebugger *self, CaromSense sense)
{
  /* From the place, which is ahead of the cursor during a seek, so that quick presses add up. */
  const int frame = (int) carom_scene_get_place (self->scene).moment.frame + sense;

  if (sense == CAROM_FORWARD)
    carom_debugger_record (self, frame);
  carom_debugger_go_to (self, carom_moment_after_frame (CLAMP (frame, 0, CAROM_MAX_FRAME)));
}

static void
step_by_event (CaromDebugger *self, CaromSense sense)
{
  const char *prediction = carom_debugger_get_prediction_condition (self);
  const char *condition = prediction != NULL ? prediction : "event=any";
  g_autoptr (CaromWatch) watch =
      is_solo (self) ? watch_selected_for (self, condition) : watch_for (self, condition);

  begin_search (self, watch, self->run.cursor->moment, sense,
                sense == CAROM_FORWARD ? _ ("There is no later event")
                                       : _ ("There is no earlier event"));
}

static void
step_by_breakpoint (CaromDebugger *self, CaromSense sense)
{
  if (carom_watch_is_empty (self->breakpoints))
    {
      carom_debugger_notify (self, _ ("No breakpoint is switched on"));
      return;
    }

  begin_search (self, self->breakpoints, self->run.cursor->moment, sense,
                sense == CAROM_FORWARD ? _ ("No breakpoint is hit later")
                                       : _ ("No breakpoint is hit earlier"));
}

void
carom_debugger_step (CaromDebugger *self, CaromStride stride, CaromSense sense)
{
  static void (*const steppers[]) (CaromDebugger *, CaromSense) = {
    [CAROM_STRIDE_SUB_STEP] = step_by_sub_step,
    [CAROM_STRIDE_FRAME] = step_by_frame,
    [CAROM_STRIDE_EVENT] = step_by_event,
    [CAROM_STRIDE_BREAKPOINT] = step_by_breakpoint,
  };

  g_return_if_fail (stride < G_N_ELEMENTS (steppers));

  steppers[stride](self, sense);
}

void
carom_debugger_go_back_to (CaromDebugger *self, const char *condition, CaromMoment origin)
{
  g_autoptr (CaromWatch) watch = watch_for (self, condition);

  begin_search (self, watch, origin, CAROM_BACKWARD, _ ("There is no earlier sub-step"));
}

void
carom_debugger_find (CaromDebugger *self, const char *condition, CaromSense sense,
                     const char *miss_notice)
{
  g_autoptr (CaromWatch) watch = watch_for (self, condition);

  begin_search (self, watch, self->run.cursor->moment, sense, miss_notice);
}

/* --- Playing --- */

static void
stay_and_become (CaromDebugger *self, CaromActivity activity)
{
  carom_debugger_call_off_trip (self);
  aim_at (self, self->run.cursor->moment);
  self->activity = activity;
  self->last_tick = 0;
  carom_debugger_emit (self, CAROM_CHANGE_ACTIVITY |
                                 carom_debugger_chart (self, self->run.cursor->moment.frame));
}

void
carom_debugger_play (CaromDebugger *self)
{
  /* The first frame is due at once, so that Play answers even at one frame a second. */
  self->owed_frames = G_USEC_PER_SEC;
  stay_and_become (self, CAROM_PLAYING);
}

void
carom_debugger_pause (CaromDebugger *self)
{
  stay_and_become (self, CAROM_PAUSED);
}

static guint
take_due_frames (CaromDebugger *self, gint64 now)
{
  if (self->last_tick != 0)
    self->owed_frames +=
        CLAMP (now - self->last_tick, 0, MAX_TICK_TIME) * carom_debugger_get_rate (self);
  self->last_tick = now;

  const guint due = (guint) (self->owed_frames / G_USEC_PER_SEC);
  self->owed_frames %= G_USEC_PER_SEC;
  return due;
}

/* These give the condition of the breakpoint that stopped them, or NULL. */
static char *
play_frames (CaromDebugger *self, guint n_frames, GTimeSpan time)
{
  const CaromRun *run = &self->run;
  const guint from = carom_moment_get_last_whole_frame (run->cursor->moment);
  g_autoptr (CaromSearch) search =
      carom_search_new (self->breakpoints, run->cursor->moment, CAROM_FORWARD,
                        MIN (from + n_frames, CAROM_MAX_FRAME));
  carom_search_run (search, run->timeline, run->scratch, g_get_monotonic_time () + time);

  const CaromHit *hit = carom_search_get_hit (search);
  const guint clear_until = carom_search_get_frame (search) - 1;
  if (hit != NULL)
    carom_cursor_assign (run->cursor, run->scratch);
  else if (clear_until > from)
    carom_timeline_seek (run->timeline, run->cursor, carom_moment_after_frame (clear_until),
                         g_get_monotonic_time () + time);
  return hit != NULL ? g_strdup (hit->condition) : NULL;
}

/* A frame at a time and each to its end, so that none is recorded that the user does not reach. */
static char *
play_frames_with_buttons (CaromDebugger *self, guint n_frames)
{
  const gint64 deadline = carom_debugger_get_deadline (self);
  char *hit = NULL;

  do
    {
      if (carom_moment_is_whole (self->run.cursor->moment))
        carom_debugger_record (self, self->run.cursor->moment.frame + 1);
      hit = play_frames (self, 1, G_TIME_SPAN_DAY);
    }
  while (hit == NULL && --n_frames > 0 && g_get_monotonic_time () < deadline);
  return hit;
}

/* A scene too heavy for its rate plays as many frames as fit in a slice, and skips none. */
void
carom_debugger_tick (CaromDebugger *self, gint64 now)
{
  const guint due = self->activity == CAROM_PLAYING ? take_due_frames (self, now) : 0;
  if (due == 0)
    return;

  char *hit = carom_debugger_takes_buttons (self) ? play_frames_with_buttons (self, due)
                                                  : play_frames (self, due, self->slice_time);
  CaromChange change = settle (self, hit, hit == NULL);
  if (hit != NULL || self->run.cursor->moment.frame == CAROM_MAX_FRAME)
    {
      self->activity = CAROM_PAUSED;
      change |= CAROM_CHANGE_ACTIVITY;
    }
  carom_debugger_emit (self, change);
}
