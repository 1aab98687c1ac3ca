/* What the debugger needs of a simulation.
 *
 * A simulation never changes: an edit makes a new one. All that changes as it runs is in a flat
 * state of `state_size` bytes, without pointers, so a copy is a snapshot. The next state depends on
 * nothing but the simulation and the last state.
 *
 * One that takes buttons has a tape of them, and that alone may grow: see carom_scene_record(). It
 * reads a frame's buttons in the frame's first sub-step. */

#pragma once

#include "core/sim/tape.h"
#include "core/sim/vocabulary.h"

#include <glib-object.h>

/* What one sub-step did. */
typedef struct
{
  int line;
  guint actor;
  guint event;
  gboolean ends_move; /* The actor's move is over, so a full trace has a row here. */
} CaromStep;

/* The most frames that a simulation is asked to run in one go. */
#define CAROM_MAX_FRAMES_AT_ONCE 1024U

#define CAROM_TYPE_SIMULATION (carom_simulation_get_type ())
G_DECLARE_DERIVABLE_TYPE (CaromSimulation, carom_simulation, CAROM, SIMULATION, GObject)

struct _CaromSimulationClass
{
  GObjectClass parent_class;

  const CaromVocabulary *(*get_vocabulary) (CaromSimulation *self);
  gsize (*get_state_size) (CaromSimulation *self);
  guint (*get_n_actors) (CaromSimulation *self);

  /* The bytes that it does not share with another of its kind, to bound the undo history. */
  gsize (*get_size_beside) (CaromSimulation *self, CaromSimulation *other);

  /* Makes a zeroed state frame 0. */
  void (*start) (CaromSimulation *self, gpointer state);
  /* Runs whole frames, adds each one's events to its element of @frame_events, and returns how
   * many there were. The state is then, byte for byte, what the sub-steps would have left. By
   * default it runs them. */
  guint64 (*run_frames) (CaromSimulation *self, gpointer state, guint n_frames,
                         CaromEventSet *frame_events);
  /* Runs the next sub-step. The last of each frame is CAROM_LINE_END_OF_FRAME. */
  CaromStep (*run_step) (CaromSimulation *self, gpointer state);

  /* FALSE where the field has no value. */
  gboolean (*read_field) (CaromSimulation *self, gconstpointer state, guint actor, int key,
                          int *value);
  /* A few words on the event that the last sub-step raised. */
  char *(*summarize) (CaromSimulation *self, gconstpointer state);

  /* The rest may be NULL. */
  char *(*name_actor) (CaromSimulation *self, guint actor);
  /* The most that a frame may cost, in simple moves. By default it is one for each actor. */
  guint (*get_frame_cost) (CaromSimulation *self);
  /* For how many frames it runs just as @other, which is of its kind, does. */
  guint (*count_shared_frames) (CaromSimulation *self, CaromSimulation *other);
  /* The user's program, whose lines breakpoints name by number. NULL if it runs none. */
  const char *(*get_source) (CaromSimulation *self);
  CaromTape *(*get_tape) (CaromSimulation *self);
  /* The same simulation with other buttons. Takes @tape. */
  CaromSimulation *(*copy_with_tape) (CaromSimulation *self, CaromTape *tape);
};

const CaromVocabulary *carom_simulation_get_vocabulary (CaromSimulation *self);
gsize carom_simulation_get_state_size (CaromSimulation *self);
guint carom_simulation_get_n_actors (CaromSimulation *self);
guint carom_simulation_get_frame_cost (CaromSimulation *self);

/* Such as "Ball 3" or "Rock 3". */
char *carom_simulation_name_actor (CaromSimulation *self, guint actor);
/* NULL if it runs no program of the user's. */
const char *carom_simulation_get_source (CaromSimulation *self);
/* NULL if it takes no buttons. */
CaromTape *carom_simulation_get_tape (CaromSimulation *self);
/* For how many frames the two are known to have the same states. */
guint carom_simulation_count_shared_frames (CaromSimulation *self, CaromSimulation *other);
