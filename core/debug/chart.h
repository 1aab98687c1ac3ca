/* The stretch of a run that the timeline and the event list show: from frame 0 to a round number at
 * or past the furthest visit. It is explored ahead of the user, so that its events can be marked
 * and listed. Where buttons decide the future, that goes no further than the furthest frame
 * included. */

#pragma once

#include "core/debug/timeline.h"

typedef struct _CaromChart CaromChart;

/* @timeline must outlive the chart. */
CaromChart *carom_chart_new (CaromSimulation *simulation, CaromTimeline *timeline);
void carom_chart_free (CaromChart *chart);

/* Grows the chart to hold @frame. TRUE if that changed its length. */
gboolean carom_chart_include (CaromChart *chart, guint frame);
void carom_chart_shrink (CaromChart *chart);
/* Follows carom_timeline_forget_after(). */
void carom_chart_forget_after (CaromChart *chart, guint frame);

gboolean carom_chart_is_explored (const CaromChart *chart);
void carom_chart_explore (CaromChart *chart, gint64 deadline);

guint carom_chart_get_length (const CaromChart *chart);
guint carom_chart_get_explored_length (const CaromChart *chart);
/* In the explored part. */
guint64 carom_chart_get_n_events (const CaromChart *chart);

/* The least of 1, 2, 5, 10, 20, 50… that is not below @n. */
guint carom_round_up_nicely (guint n);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromChart, carom_chart_free)
