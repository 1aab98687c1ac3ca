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

/* An event counted from 0, valid until the next call. NULL if it has not been recorded. */
const CaromEvent *carom_event_log_get (CaromEventLog *log, guint64 index);

/* Follows carom_timeline_forget_after(). */
void carom_event_log_forget_after (CaromEventLog *log, guint frame);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromEventLog, carom_event_log_free)
