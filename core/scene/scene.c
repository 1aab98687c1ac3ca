#include "core/scene/scene.h"

#include "core/base/text.h"
#include "core/scene/line-shift.h"
#include "core/scene/undo.h"
#include "core/sim/condition.h"

#define UNDO_BUDGET ((gsize) 256 << 20)

struct _CaromScene
{
  GObject parent_instance;

  CaromSimulation *simulation;
  GArray *breakpoints;
  GHashTable *breakpoint_indices; /* By condition, whose text the breakpoint owns. */
  GArray *bookmarks;
  CaromPlace place;
  CaromUndo undo;

  CaromSimulation *saved_simulation;
  guint saved_last_press;
  gboolean has_unsaved_marks; /* Breakpoints or bookmarks. */
};

G_DEFINE_FINAL_TYPE (CaromScene, carom_scene, G_TYPE_OBJECT)

static guint changed_signal;
static guint recorded_signal;

static void
edited (CaromScene *self, CaromChange change)
{
  self->has_unsaved_marks |= change != CAROM_CHANGE_SIMULATION;
  g_signal_emit (self, changed_signal, 0, change | CAROM_CHANGE_MODIFIED);
}

/* A tape only grows, so this tells whether buttons have been added to it. */
static guint
get_last_press (CaromScene *self)
{
  const CaromTape *tape = carom_simulation_get_tape (self->simulation);

  return tape != NULL ? carom_tape_get_last_press (tape) : 0;
}

static void
clear_breakpoint (gpointer data)
{
  g_free (((CaromBreakpoint *) data)->condition);
}

static void
clear_bookmark (gpointer data)
{
  g_free (((CaromBookmark *) data)->note);
}

static void
carom_scene_finalize (GObject *object)
{
  CaromScene *self = CAROM_SCENE (object);

  g_object_unref (self->simulation);
  g_object_unref (self->saved_simulation);
  carom_undo_clear (&self->undo);
  g_hash_table_unref (self->breakpoint_indices);
  g_array_unref (self->breakpoints);
  g_array_unref (self->bookmarks);

  G_OBJECT_CLASS (carom_scene_parent_class)->finalize (object);
}

static void
carom_scene_class_init (CaromSceneClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_scene_finalize;

  changed_signal = g_signal_new ("changed", CAROM_TYPE_SCENE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  recorded_signal = g_signal_new ("recorded", CAROM_TYPE_SCENE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
carom_scene_init (CaromScene *self)
{
  self->breakpoints = g_array_new (FALSE, FALSE, sizeof (CaromBreakpoint));
  g_array_set_clear_func (self->breakpoints, clear_breakpoint);
  self->breakpoint_indices = g_hash_table_new (g_str_hash, g_str_equal);
  self->bookmarks = g_array_new (FALSE, FALSE, sizeof (CaromBookmark));
  g_array_set_clear_func (self->bookmarks, clear_bookmark);
  carom_undo_init (&self->undo);
  self->place = (CaromPlace){ carom_moment_after_frame (0), .rate = CAROM_DEFAULT_RATE };
}

CaromScene *
carom_scene_new (CaromSimulation *simulation)
{
  CaromScene *self = g_object_new (CAROM_TYPE_SCENE, NULL);

  self->simulation = g_object_ref (simulation);
  self->saved_simulation = g_object_ref (simulation);
  self->saved_last_press = get_last_press (self);
  return self;
}

CaromSimulation *
carom_scene_get_simulation (CaromScene *self)
{
  return self->simulation;
}

static CaromVersion
get_version (CaromScene *self)
{
  return (CaromVersion){ self->simulation, self->place.actor };
}

static void
index_breakpoints_from (CaromScene *self, guint first)
{
  for (guint i = first; i < self->breakpoints->len; i++)
    g_hash_table_insert (self->breakpoint_indices, carom_scene_get_breakpoint (self, i)->condition,
                         GUINT_TO_POINTER (i));
}

/* Takes @condition. If that is there already, the breakpoint is on if either is. */
static void
append_breakpoint (CaromScene *self, char *condition, gboolean enabled)
{
  const CaromBreakpoint breakpoint = { condition, enabled };
  guint index = 0;

  if (carom_scene_find_breakpoint (self, condition, &index))
    {
      g_array_index (self->breakpoints, CaromBreakpoint, index).enabled |= enabled;
      g_free (condition);
      return;
    }
  g_array_append_val (self->breakpoints, breakpoint);
  index_breakpoints_from (self, self->breakpoints->len - 1);
}

/* Keeps each breakpoint with its line of the program. Whether any may have moved. */
static gboolean
follow_lines (CaromScene *self, CaromSimulation *old)
{
  const CaromLineShift shift = carom_line_shift_find (
      carom_simulation_get_source (old), carom_simulation_get_source (self->simulation));

  if (shift.distance == 0 || self->breakpoints->len == 0)
    return FALSE;

  gsize n_before = 0;
  g_autofree CaromBreakpoint *before = g_array_steal (self->breakpoints, &n_before);

  g_hash_table_remove_all (self->breakpoint_indices);
  for (gsize i = 0; i < n_before; i++)
    {
      append_breakpoint (self, carom_line_shift_apply (shift, before[i].condition),
                         before[i].enabled);
      clear_breakpoint (&before[i]);
    }
  return TRUE;
}

/* Takes the version's simulation. */
static void
install (CaromScene *self, CaromVersion version)
{
  g_autoptr (CaromSimulation) old = g_steal_pointer (&self->simulation);
  const guint n_actors = carom_simulation_get_n_actors (version.simulation);

  self->simulation = version.simulation;
  /* Sub-steps are numbered afresh under new rules, and the selected actor may be gone. */
  self->place.moment.step = CAROM_WHOLE_FRAME;
  self->place.actor = version.actor < n_actors ? version.actor : 0;
  edited (self,
          CAROM_CHANGE_SIMULATION | (follow_lines (self, old) ? CAROM_CHANGE_BREAKPOINTS : 0));
}

void
carom_scene_set_simulation (CaromScene *self, CaromSimulation *simulation)
{
  g_return_if_fail (G_OBJECT_TYPE (simulation) == G_OBJECT_TYPE (self->simulation));

  if (simulation == self->simulation)
    return;
  carom_undo_record (&self->undo, get_version (self), simulation, UNDO_BUDGET);
  install (self, (CaromVersion){ g_object_ref (simulation), self->place.actor });
}

void
carom_scene_record (CaromScene *self, guint frame, CaromButtons buttons)
{
  const gboolean was_modified = carom_scene_is_modified (self);

  carom_tape_record (carom_simulation_get_tape (self->simulation), frame, buttons);
  if (carom_scene_is_modified (self) != was_modified)
    g_signal_emit (self, changed_signal, 0, CAROM_CHANGE_MODIFIED);
  else if (was_modified)
    g_signal_emit (self, recorded_signal, 0);
}

gboolean
carom_scene_can_undo (CaromScene *self)
{
  return self->undo.past->len > 0;
}

gboolean
carom_scene_can_redo (CaromScene *self)
{
  return self->undo.future->len > 0;
}

void
carom_scene_undo (CaromScene *self)
{
  g_return_if_fail (carom_scene_can_undo (self));

  install (self, carom_undo_go_back (&self->undo, get_version (self)));
}

void
carom_scene_redo (CaromScene *self)
{
  g_return_if_fail (carom_scene_can_redo (self));

  install (self, carom_undo_go_forward (&self->undo, get_version (self)));
}

void
carom_scene_join_last_edits (CaromScene *self)
{
  if (self->undo.past->len >= 2)
    g_array_set_size (self->undo.past, self->undo.past->len - 1);
}

guint
carom_scene_get_n_breakpoints (CaromScene *self)
{
  return self->breakpoints->len;
}

const CaromBreakpoint *
carom_scene_get_breakpoint (CaromScene *self, guint index)
{
  g_return_val_if_fail (index < self->breakpoints->len, NULL);

  return &g_array_index (self->breakpoints, CaromBreakpoint, index);
}

gboolean
carom_scene_find_breakpoint (CaromScene *self, const char *condition, guint *index)
{
  gpointer value = NULL;
  const gboolean is_found =
      g_hash_table_lookup_extended (self->breakpoint_indices, condition, NULL, &value);

  *index = GPOINTER_TO_UINT (value);
  return is_found;
}

gboolean
carom_scene_add_breakpoint (CaromScene *self, const char *condition, gboolean enabled,
                            GError **error)
{
  g_autofree char *text = carom_text_plain_spaces (condition);
  g_autoptr (CaromCondition) parsed =
      carom_condition_parse (text, carom_simulation_get_vocabulary (self->simulation), error);
  guint index = 0;

  if (parsed == NULL)
    return FALSE;

  if (carom_scene_find_breakpoint (self, text, &index))
    {
      carom_scene_enable_breakpoint (self, index, enabled);
      return TRUE;
    }

  append_breakpoint (self, g_steal_pointer (&text), enabled);
  edited (self, CAROM_CHANGE_BREAKPOINTS);
  return TRUE;
}

gboolean
carom_scene_breakpoint_sleeps (CaromScene *self, guint index)
{
  g_autoptr (CaromCondition) parsed =
      carom_condition_parse (carom_scene_get_breakpoint (self, index)->condition,
                             carom_simulation_get_vocabulary (self->simulation), NULL);

  return parsed == NULL;
}

void
carom_scene_enable_breakpoint (CaromScene *self, guint index, gboolean enabled)
{
  g_return_if_fail (index < self->breakpoints->len);

  CaromBreakpoint *breakpoint = &g_array_index (self->breakpoints, CaromBreakpoint, index);
  if (breakpoint->enabled == enabled)
    return;

  breakpoint->enabled = enabled;
  edited (self, CAROM_CHANGE_BREAKPOINTS);
}

void
carom_scene_remove_breakpoint (CaromScene *self, guint index)
{
  g_return_if_fail (index < self->breakpoints->len);

  g_hash_table_remove (self->breakpoint_indices,
                       carom_scene_get_breakpoint (self, index)->condition);
  g_array_remove_index (self->breakpoints, index);
  index_breakpoints_from (self, index);
  edited (self, CAROM_CHANGE_BREAKPOINTS);
}

guint
carom_scene_get_n_bookmarks (CaromScene *self)
{
  return self->bookmarks->len;
}

const CaromBookmark *
carom_scene_get_bookmark (CaromScene *self, guint index)
{
  g_return_val_if_fail (index < self->bookmarks->len, NULL);

  return &g_array_index (self->bookmarks, CaromBookmark, index);
}

/* Where a bookmark of @frame is, or would go. */
static guint
locate_bookmark (CaromScene *self, guint frame)
{
  guint low = 0;
  guint high = self->bookmarks->len;

  while (low < high)
    {
      const guint middle = low + (high - low) / 2;

      if (carom_scene_get_bookmark (self, middle)->frame < frame)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

const CaromBookmark *
carom_scene_find_bookmark (CaromScene *self, guint frame)
{
  const guint index = locate_bookmark (self, frame);

  if (index == self->bookmarks->len || carom_scene_get_bookmark (self, index)->frame != frame)
    return NULL;
  return carom_scene_get_bookmark (self, index);
}

void
carom_scene_set_bookmark (CaromScene *self, guint frame, const char *note)
{
  const CaromBookmark bookmark = { frame, g_strstrip (g_strdup (note)) };
  const guint index = locate_bookmark (self, frame);

  if (carom_scene_find_bookmark (self, frame) != NULL)
    g_array_remove_index (self->bookmarks, index);
  g_array_insert_val (self->bookmarks, index, bookmark);
  edited (self, CAROM_CHANGE_BOOKMARKS);
}

void
carom_scene_remove_bookmark (CaromScene *self, guint frame)
{
  if (carom_scene_find_bookmark (self, frame) == NULL)
    return;

  g_array_remove_index (self->bookmarks, locate_bookmark (self, frame));
  edited (self, CAROM_CHANGE_BOOKMARKS);
}

CaromPlace
carom_scene_get_place (CaromScene *self)
{
  return self->place;
}

void
carom_scene_set_place (CaromScene *self, CaromPlace place)
{
  self->place = place;
}

gboolean
carom_scene_is_modified (CaromScene *self)
{
  return self->has_unsaved_marks || self->simulation != self->saved_simulation ||
         get_last_press (self) != self->saved_last_press;
}

void
carom_scene_mark_saved (CaromScene *self)
{
  self->has_unsaved_marks = FALSE;
  g_set_object (&self->saved_simulation, self->simulation);
  self->saved_last_press = get_last_press (self);
  g_signal_emit (self, changed_signal, 0, CAROM_CHANGE_MODIFIED);
}

void
carom_scene_mark_unsaved (CaromScene *self)
{
  edited (self, CAROM_CHANGE_MODIFIED);
}
