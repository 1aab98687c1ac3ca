#include "core/debug/chart.h"

#define MIN_LENGTH 200
/* Bounds the work done ahead of the user, so that a paused crowd does not keep the CPU busy. */
#define MAX_MOVES_AHEAD 20000000

struct _CaromChart
{
  CaromTimeline *timeline;
  CaromCursor *scout;
  guint furthest;
  guint max_frames_ahead;
};

guint
carom_round_up_nicely (guint n)
{
  guint unit = 1;

  while (5 * unit < n)
    unit *= 10;
  if (n <= unit)
    return unit;
  return n <= 2 * unit ? 2 * unit : 5 * unit;
}

CaromChart *
carom_chart_new (CaromSimulation *simulation, CaromTimeline *timeline)
{
  CaromChart *chart = g_new0 (CaromChart, 1);

  chart->timeline = timeline;
  chart->scout = carom_cursor_new (simulation);
  if (carom_simulation_get_tape (simulation) == NULL)
    chart->max_frames_ahead = MAX_MOVES_AHEAD / (carom_simulation_get_n_actors (simulation) + 1);
  return chart;
}

void
carom_chart_free (CaromChart *chart)
{
  carom_cursor_free (chart->scout);
  g_free (chart);
}

gboolean
carom_chart_include (CaromChart *chart, guint frame)
{
  const guint length = carom_chart_get_length (chart);

  chart->furthest = MAX (chart->furthest, frame);
  return frame > length;
}

void
carom_chart_shrink (CaromChart *chart)
{
  carom_chart_forget_after (chart, 0);
}

void
carom_chart_forget_after (CaromChart *chart, guint frame)
{
  chart->furthest = MIN (chart->furthest, frame);
  carom_timeline_recall (chart->timeline, chart->scout, frame);
}

static guint
get_goal (const CaromChart *chart)
{
  return MIN (carom_chart_get_length (chart), chart->furthest + chart->max_frames_ahead);
}

gboolean
carom_chart_is_explored (const CaromChart *chart)
{
  return chart->scout->moment.frame == get_goal (chart);
}

void
carom_chart_explore (CaromChart *chart, gint64 deadline)
{
  carom_timeline_seek (chart->timeline, chart->scout, carom_moment_after_frame (get_goal (chart)),
                       deadline);
}

guint
carom_chart_get_length (const CaromChart *chart)
{
  return carom_round_up_nicely (MAX (chart->furthest, MIN_LENGTH));
}

guint
carom_chart_get_explored_length (const CaromChart *chart)
{
  return chart->scout->moment.frame;
}

guint64
carom_chart_get_n_events (const CaromChart *chart)
{
  return chart->scout->n_events;
}
