/* A simulation with the user's breakpoints, bookmarks and place in it. Signals:
 *
 *   changed (CaromChange)
 *   recorded                the tape of a scene that was already modified has grown
 */

#pragma once

#include "core/sim/moment.h"
#include "core/sim/simulation.h"

/* The argument of a scene's or a debugger's "changed" signal. */
typedef enum
{
  CAROM_CHANGE_SIMULATION = 1 << 0,
  CAROM_CHANGE_BREAKPOINTS = 1 << 1,
  CAROM_CHANGE_BOOKMARKS = 1 << 2,
  CAROM_CHANGE_MODIFIED = 1 << 3,
  /* Only a debugger sends these. */
  CAROM_CHANGE_SCENE = 1 << 4,
  CAROM_CHANGE_MOMENT = 1 << 5,
  CAROM_CHANGE_SELECTION = 1 << 6,
  CAROM_CHANGE_ACTIVITY = 1 << 7,
  CAROM_CHANGE_HISTORY = 1 << 8,
  CAROM_CHANGE_ALL = (1 << 9) - 1,
} CaromChange;

typedef struct
{
  char *condition;
  gboolean enabled;
} CaromBreakpoint;

typedef struct
{
  guint frame;
  char *note; /* May be empty. */
} CaromBookmark;

/* Where the user was. It is saved, but moving it is not an edit. */
typedef struct
{
  CaromMoment moment;
  guint actor; /* The selected one. */
  guint rate;  /* Frames a second. */
} CaromPlace;

#define CAROM_DEFAULT_RATE 60

#define CAROM_TYPE_SCENE (carom_scene_get_type ())
G_DECLARE_FINAL_TYPE (CaromScene, carom_scene, CAROM, SCENE, GObject)

/* At frame 0, without breakpoints or bookmarks. */
CaromScene *carom_scene_new (CaromSimulation *simulation);

CaromSimulation *carom_scene_get_simulation (CaromScene *self);
/* @simulation must be of the same type as the one that it replaces. */
void carom_scene_set_simulation (CaromScene *self, CaromSimulation *simulation);

/* Adds @frame to the simulation's tape, which must end before it. That is not a step to undo, and
 * modifies the scene only if a button is held. It is for the scene's debugger to call, which knows
 * what was worked out from the old future. */
void carom_scene_record (CaromScene *self, guint frame, CaromButtons buttons);

/* These cover changes of simulation, and so every edit but those of breakpoints and bookmarks. */
gboolean carom_scene_can_undo (CaromScene *self);
gboolean carom_scene_can_redo (CaromScene *self);
void carom_scene_undo (CaromScene *self);
void carom_scene_redo (CaromScene *self);
/* Makes the last two edits one step to undo, as the steps of a drag should be. */
void carom_scene_join_last_edits (CaromScene *self);

guint carom_scene_get_n_breakpoints (CaromScene *self);
const CaromBreakpoint *carom_scene_get_breakpoint (CaromScene *self, guint index);
gboolean carom_scene_find_breakpoint (CaromScene *self, const char *condition, guint *index);
/* Fails if @condition does not parse. A condition that is there already is only switched. */
gboolean carom_scene_add_breakpoint (CaromScene *self, const char *condition, gboolean enabled,
                                     GError **error);
/* A breakpoint sleeps while it names a line or a variable that the simulation lacks, as after an
 * edit of its program. It is then never hit, and is not saved. */
gboolean carom_scene_breakpoint_sleeps (CaromScene *self, guint index);
void carom_scene_enable_breakpoint (CaromScene *self, guint index, gboolean enabled);
void carom_scene_remove_breakpoint (CaromScene *self, guint index);

/* Bookmarks are in order of frame, at most one to a frame. */
guint carom_scene_get_n_bookmarks (CaromScene *self);
const CaromBookmark *carom_scene_get_bookmark (CaromScene *self, guint index);
const CaromBookmark *carom_scene_find_bookmark (CaromScene *self, guint frame);
/* It moves all the later ones, so add many in order. */
void carom_scene_set_bookmark (CaromScene *self, guint frame, const char *note);
void carom_scene_remove_bookmark (CaromScene *self, guint frame);

CaromPlace carom_scene_get_place (CaromScene *self);
void carom_scene_set_place (CaromScene *self, CaromPlace place);

/* Whether there have been edits since carom_scene_mark_saved() that are not undone. */
gboolean carom_scene_is_modified (CaromScene *self);
void carom_scene_mark_saved (CaromScene *self);
/* For a scene that no file of the user's holds. It stays modified until it is saved. */
void carom_scene_mark_unsaved (CaromScene *self);
