/* Moves through a scene's run: playing, stepping, seeking and running to breakpoints.
 *
 * Quick work is done before a call returns. Longer work goes on in slices on the main loop, and
 * any other move, or a pause, calls it off. Signals:
 *
 *   changed (CaromChange)   includes the scene's own changes
 *   notice (const char *)   a passing message for the user, as when a move had nowhere to go */

#pragma once

#include "core/debug/chart.h"
#include "core/debug/event-log.h"
#include "core/debug/search.h"
#include "core/scene/scene.h"

typedef enum
{
  CAROM_PAUSED,
  CAROM_PLAYING,
  CAROM_SEEKING,
  CAROM_SEARCHING,
} CaromActivity;

typedef enum
{
  CAROM_STRIDE_SUB_STEP,
  CAROM_STRIDE_FRAME,
  CAROM_STRIDE_EVENT,
  CAROM_STRIDE_BREAKPOINT,
} CaromStride;

#define CAROM_TYPE_DEBUGGER (carom_debugger_get_type ())
G_DECLARE_FINAL_TYPE (CaromDebugger, carom_debugger, CAROM, DEBUGGER, GObject)

CaromDebugger *carom_debugger_new (CaromScene *scene);

CaromScene *carom_debugger_get_scene (CaromDebugger *self);
/* Pauses, and goes to the scene's place. */
void carom_debugger_set_scene (CaromDebugger *self, CaromScene *scene);

/* A change of simulation replaces these five. */
const CaromCursor *carom_debugger_get_cursor (CaromDebugger *self);
const CaromVocabulary *carom_debugger_get_vocabulary (CaromDebugger *self);
const CaromTimeline *carom_debugger_get_timeline (CaromDebugger *self);
const CaromChart *carom_debugger_get_chart (CaromDebugger *self);
CaromEventLog *carom_debugger_get_event_log (CaromDebugger *self);

CaromActivity carom_debugger_get_activity (CaromDebugger *self);
/* The frame that a seek or a search has got to. */
guint carom_debugger_get_busy_frame (CaromDebugger *self);
/* The condition of the breakpoint that stopped the debugger here, or NULL. */
const char *carom_debugger_get_hit (CaromDebugger *self);

void carom_debugger_play (CaromDebugger *self);
void carom_debugger_pause (CaromDebugger *self);
/* Plays the frames that are due at the monotonic time @now. Call it at any rate while playing. */
void carom_debugger_tick (CaromDebugger *self, gint64 now);

void carom_debugger_go_to (CaromDebugger *self, CaromMoment moment);
void carom_debugger_restart (CaromDebugger *self);
void carom_debugger_step (CaromDebugger *self, CaromStride stride, CaromSense sense);
/* Goes to the last sub-step before @origin that hits @condition, which must parse. */
void carom_debugger_go_back_to (CaromDebugger *self, const char *condition, CaromMoment origin);

/* Goes to the next or the last hit of @condition, or else gives @miss_notice, a lasting string. */
void carom_debugger_find (CaromDebugger *self, const char *condition, CaromSense sense,
                          const char *miss_notice);

/* Emits "notice". */
void carom_debugger_notify (CaromDebugger *self, const char *notice);

guint carom_debugger_get_rate (CaromDebugger *self);
void carom_debugger_set_rate (CaromDebugger *self, guint rate);

/* CAROM_NO_ACTOR in a scene that has none. Stopping at a sub-step selects its actor. */
guint carom_debugger_get_selected (CaromDebugger *self);
void carom_debugger_select (CaromDebugger *self, guint actor);
/* Whether steps by sub-step and by event pass over all but the selected actor. */
void carom_debugger_set_solo (CaromDebugger *self, gboolean solo);

/* While the user predicts, play and steps by event stop at the vocabulary's prediction condition,
 * and panels must show nothing of the future. */
void carom_debugger_set_predicting (CaromDebugger *self, gboolean is_predicting);
gboolean carom_debugger_is_predicting (CaromDebugger *self);

/* That condition, or NULL if it does not apply. */
const char *carom_debugger_get_prediction_condition (CaromDebugger *self);

/* --- Buttons ---
 *
 * Up to its end the recording replays. Past it the run is live: each frame that is played, or
 * entered by a step of a frame or a sub-step, records the buttons that are held. Seeks and searches
 * record nothing, and run on with no button held. These do nothing, or give 0, for a simulation
 * that takes no buttons. Whatever changes their answers reports the moment or the simulation. */

gboolean carom_debugger_takes_buttons (CaromDebugger *self);
/* The last frame that was recorded, with or without a button. */
guint carom_debugger_get_recording_length (CaromDebugger *self);
/* Whether the recording goes on after the current frame. If not, the run is live. */
gboolean carom_debugger_is_replaying (CaromDebugger *self);

/* Says which buttons are down now, and emits nothing for that. In a live run, one that is let go
 * before the next frame still counts for that frame. Pressing one while a replay is playing takes
 * over. */
void carom_debugger_hold_buttons (CaromDebugger *self, CaromButtons held);
CaromButtons carom_debugger_get_held_buttons (CaromDebugger *self);

/* Discards the recording after the current frame, as one step to undo, and neither starts nor stops
 * play. Does nothing in a live run. */
void carom_debugger_take_over (CaromDebugger *self);
