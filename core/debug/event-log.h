/* A run's events by number. None is stored: a page of them is replayed when it is asked for. */

#pragma once

#include "core/debug/timeline.h"

typedef struct
{
  CaromMoment moment;
  guint actor;
  guint event;
  char *summary;
} CaromEvent;

typedef struct _CaromEventLog CaromEventLog;

/* @timeline must outlive the log. */
CaromEventLog *carom_event_log_new (CaromSimulation *simulation, CaromTimeline *timeline);
void carom_event_log_free (CaromEventLog *log);

/* Replays the page that holds an event, counted from 0. It returns FALSE if the deadline comes
 * first, and the next call for that page goes on from there. */
gboolean carom_event_log_load (CaromEventLog *log, guint64 index, gint64 deadline);

/* An event that has been loaded, or NULL. It is valid until the next load. */
const CaromEvent *carom_event_log_peek (const CaromEventLog *log, guint64 index);

/* Loads an event, however long that takes. NULL if it has not been recorded. */
const CaromEvent *carom_event_log_get (CaromEventLog *log, guint64 index);

/* Follows carom_timeline_forget_after(). */
void carom_event_log_forget_after (CaromEventLog *log, guint frame);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromEventLog, carom_event_log_free)
