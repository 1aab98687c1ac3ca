/* Shared by the debugger's parts: debugger.c keeps it in step with its scene, debugger-moves.c
 * moves it through time, and debugger-buttons.c records buttons. */

#pragma once

#include "core/debug/debugger.h"

/* All that belongs to one simulation. */
typedef struct
{
  CaromTimeline *timeline;
  CaromChart *chart;
  CaromEventLog *event_log;
  CaromCursor *cursor;  /* What the user sees. */
  CaromCursor *scratch; /* Does the travelling, so that the user sees only arrivals. */
} CaromRun;

/* A seek or a search under way. A search that finds a hit becomes a seek to it. */
typedef struct
{
  CaromSearch *search;
  const char *miss_notice; /* NULL if a search that finds nothing goes to the start. */
  gboolean is_for_breakpoints;
  char *hit;
  gboolean keeps_selection;
  gboolean resumes_play;
  guint source;
} CaromTrip;

struct _CaromDebugger
{
  GObject parent_instance;

  CaromScene *scene;
  CaromRun run;
  CaromWatch *breakpoints;
  guint explore_source;
  GTimeSpan slice_time; /* How long to work before yielding to the main loop. */

  CaromActivity activity;
  CaromTrip trip;
  char *hit;
  gboolean solo;
  gboolean is_predicting;

  CaromButtons held_buttons;
  CaromButtons tapped_buttons; /* Pressed since the last frame. */

  gint64 last_tick;   /* 0 before the first. */
  gint64 owed_frames; /* In millionths of a frame. */
};

gint64 carom_debugger_get_deadline (CaromDebugger *self);

void carom_debugger_emit (CaromDebugger *self, CaromChange change);

/* Makes room on the chart for @frame, and explores it when the main loop is idle. */
CaromChange carom_debugger_chart (CaromDebugger *self, guint frame);

void carom_debugger_call_off_trip (CaromDebugger *self);

/* Goes to the scene's place in a new run, and reports @change with the first news. The old run's
 * trip must not have been called off, since it knows whether to play on afterwards. */
void carom_debugger_take_place (CaromDebugger *self, CaromChange change);

/* Whether it is playing, or will be when it has caught up with an edit. */
gboolean carom_debugger_means_to_play (CaromDebugger *self);

/* Call before the user enters @frame. Past the recording's end, it records the buttons for it. */
void carom_debugger_record (CaromDebugger *self, guint frame);
