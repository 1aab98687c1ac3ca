#include "core/bounce/edit/forecast.h"

#include "core/base/job.h"

#define PROGRESS_MILLISECONDS 150

typedef struct
{
  CaromBounce *bounce;
  int percent_done;
  CaromFates *fates;
} FateWork;

/* The last place is for the selected ball, if it has no other. A future of no frames is unknown. */
typedef struct
{
  guint selected;
  CaromFuture of_ball[CAROM_FORECAST_BALLS + 1];
} Futures;

typedef struct
{
  CaromBounce *bounce;
  Futures futures;
} FutureWork;

struct _CaromForecast
{
  GObject parent_instance;

  CaromBounce *bounce;
  guint selected;

  CaromFates *fates;
  CaromJob fate_job;
  const int *percent_done; /* While that job runs. */
  guint progress_source;

  Futures futures;
  CaromJob future_job;
};

G_DEFINE_FINAL_TYPE (CaromForecast, carom_forecast, G_TYPE_OBJECT)

static guint changed_signal;

static void
run_fates (gpointer data, GCancellable *cancellable)
{
  FateWork *work = data;

  work->fates =
      carom_fates_new (carom_bounce_get_setup (work->bounce), cancellable, &work->percent_done);
}

static void
finish_fates (gpointer owner, gpointer data)
{
  CaromForecast *self = owner;
  FateWork *work = data;

  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_clear_pointer (&self->fates, carom_fates_unref);
  self->fates = g_steal_pointer (&work->fates);
  g_signal_emit (self, changed_signal, 0);
}

static void
free_fate_work (gpointer data)
{
  FateWork *work = data;

  g_clear_pointer (&work->fates, carom_fates_unref);
  g_object_unref (work->bounce);
  g_free (work);
}

static gboolean
report_progress (gpointer data)
{
  CaromForecast *self = data;

  g_clear_pointer (&self->fates, carom_fates_unref);
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
start_fates (CaromForecast *self)
{
  static const CaromJobKind kind = { run_fates, finish_fates, free_fate_work };
  FateWork *work = g_new0 (FateWork, 1);

  work->bounce = g_object_ref (self->bounce);
  self->percent_done = &work->percent_done;
  carom_job_start (&self->fate_job, &kind, self, work);
  if (self->progress_source == 0)
    self->progress_source = g_timeout_add (PROGRESS_MILLISECONDS, report_progress, self);
}

static void
run_futures (gpointer data, GCancellable *cancellable)
{
  FutureWork *work = data;
  const CaromBounceSetup *setup = carom_bounce_get_setup (work->bounce);

  for (guint i = 0; i <= CAROM_FORECAST_BALLS; i++)
    {
      const guint ball = i < CAROM_FORECAST_BALLS ? i : work->futures.selected;

      if (ball >= i && ball < setup->starts->len)
        carom_future_find (setup, g_array_index (setup->starts, CaromStart, ball), cancellable,
                           &work->futures.of_ball[i]);
    }
}

static void
finish_futures (gpointer owner, gpointer data)
{
  CaromForecast *self = owner;

  self->futures = ((FutureWork *) data)->futures;
  g_signal_emit (self, changed_signal, 0);
}

static void
free_future_work (gpointer data)
{
  g_object_unref (((FutureWork *) data)->bounce);
  g_free (data);
}

static void
start_futures (CaromForecast *self)
{
  static const CaromJobKind kind = { run_futures, finish_futures, free_future_work };
  FutureWork *work = g_new0 (FutureWork, 1);

  work->bounce = g_object_ref (self->bounce);
  work->futures.selected = self->selected;
  carom_job_start (&self->future_job, &kind, self, work);
}

static gboolean
can_stand_in (const CaromBounceSetup *a, const CaromBounceSetup *b)
{
  return a->ways == b->ways && carom_maze_get_width (a->maze) == carom_maze_get_width (b->maze) &&
         carom_maze_get_height (a->maze) == carom_maze_get_height (b->maze);
}

void
carom_forecast_follow (CaromForecast *self, CaromBounce *bounce, guint selected)
{
  const CaromBounceSetup *setup = carom_bounce_get_setup (bounce);
  g_autoptr (CaromBounce) old = g_steal_pointer (&self->bounce);
  const gboolean needs_future = selected != self->selected && selected >= CAROM_FORECAST_BALLS;

  self->bounce = g_object_ref (bounce);
  self->selected = selected;
  if (bounce != old || needs_future)
    start_futures (self);
  if (bounce == old)
    return;

  self->futures = (Futures){ 0 };
  if (old != NULL && !can_stand_in (carom_bounce_get_setup (old), setup))
    g_clear_pointer (&self->fates, carom_fates_unref);
  if (old == NULL || !carom_setups_share_fates (carom_bounce_get_setup (old), setup))
    start_fates (self);
  g_signal_emit (self, changed_signal, 0);
}

CaromFates *
carom_forecast_get_fates (CaromForecast *self)
{
  return self->fates;
}

const CaromFuture *
carom_forecast_get_future (CaromForecast *self, guint ball)
{
  const CaromFuture *future = &self->futures.of_ball[MIN (ball, CAROM_FORECAST_BALLS)];
  const gboolean has_place = ball < CAROM_FORECAST_BALLS || ball == self->futures.selected;

  return has_place && future->frames > 0 ? future : NULL;
}

gboolean
carom_forecast_is_working (CaromForecast *self)
{
  return carom_job_is_running (&self->fate_job);
}

int
carom_forecast_get_percent_done (CaromForecast *self)
{
  return carom_forecast_is_working (self) ? g_atomic_int_get (self->percent_done) : 0;
}

static void
stop_fates (CaromForecast *self)
{
  carom_job_cancel (&self->fate_job);
  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_clear_pointer (&self->fates, carom_fates_unref);
}

void
carom_forecast_cancel (CaromForecast *self)
{
  if (!carom_forecast_is_working (self))
    return;
  stop_fates (self);
  g_signal_emit (self, changed_signal, 0);
}

void
carom_forecast_resume (CaromForecast *self)
{
  if (self->bounce == NULL || self->fates != NULL || carom_forecast_is_working (self))
    return;
  start_fates (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
carom_forecast_finalize (GObject *object)
{
  CaromForecast *self = CAROM_FORECAST (object);

  stop_fates (self);
  carom_job_cancel (&self->future_job);
  g_clear_object (&self->bounce);
  G_OBJECT_CLASS (carom_forecast_parent_class)->finalize (object);
}

static void
carom_forecast_class_init (CaromForecastClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_forecast_finalize;
  changed_signal = g_signal_new ("changed", CAROM_TYPE_FORECAST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
carom_forecast_init (CaromForecast *self)
{
}

CaromForecast *
carom_forecast_new (void)
{
  return g_object_new (CAROM_TYPE_FORECAST, NULL);
}
