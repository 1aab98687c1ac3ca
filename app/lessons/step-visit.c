#include "app/lessons/step-visit.h"

#include "app/lessons/progress-store.h"
#include "core/catalog/scene-file.h"
#include "core/catalog/simulation-kind.h"
#include "core/lessons/goal.h"

#include <glib/gi18n.h>

/* So that a flight, which grows in every frame, is not written in every frame. */
#define DELAY_MILLISECONDS 500

struct _CaromStepVisit
{
  GObject parent_instance;

  const CaromLessonHost *host;
  CaromLesson *lesson;
  guint index;
  char *key; /* NULL if nothing is to be stored. */

  CaromWorkspace *workspace;
  CaromWorkspace *set_aside;
  gboolean shows_solution;
  gboolean is_untouched; /* The user has neither edited nor restarted it, now or earlier. */

  guint n_moves;
  CaromScene *moved_scene;
  CaromPlace place_before_moves;

  guint timer;
  gboolean is_stored; /* The stored work is of this workspace. */
  gboolean is_unsaved;
};

G_DEFINE_FINAL_TYPE (CaromStepVisit, carom_step_visit, G_TYPE_OBJECT)

static guint changed_signal;

static const CaromLessonStep *
get_step (const CaromStepVisit *self)
{
  return carom_lesson_get_step (self->lesson, self->index);
}

/* --- Storing --- */

static void
on_stored (gpointer data, const GError *error)
{
  CaromStepVisit *self = data;

  self->is_unsaved = error != NULL && (carom_workspace_is_modified (self->workspace) ||
                                       carom_step_visit_can_resume (self));
  g_signal_emit (self, changed_signal, 0);
  carom_document_release (self->host->document);
}

static char *
format_work (CaromWorkspace *workspace)
{
  return workspace != NULL && carom_workspace_is_modified (workspace)
             ? carom_workspace_format (workspace)
             : NULL;
}

static CaromWorkspace *
parse_work (const char *text)
{
  CaromWorkspace *workspace = text != NULL ? carom_workspace_parse (text, NULL) : NULL;

  /* Being modified is what tells the user's work from the step's own scene. */
  if (workspace != NULL)
    carom_scene_mark_unsaved (carom_workspace_get_scene (workspace));
  return workspace;
}

static void
store (CaromStepVisit *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->key == NULL)
    return;

  /* The user's own work comes back first, however much they have played with the solution. */
  const gboolean swaps = self->shows_solution && carom_step_visit_can_resume (self);
  const CaromStepWork work = { format_work (swaps ? self->set_aside : self->workspace),
                               format_work (swaps ? self->workspace : self->set_aside) };

  self->is_stored = carom_workspace_is_modified (self->workspace);
  carom_document_hold (self->host->document);
  carom_progress_store_keep_work (self->host->window, self->key,
                                  carom_lesson_get_slot (self->lesson, self->index), work,
                                  on_stored, self);
}

static void
on_due (gpointer self)
{
  CAROM_STEP_VISIT (self)->timer = 0;
  store (self);
}

void
carom_step_visit_flush (CaromStepVisit *self)
{
  if (self->timer != 0)
    store (self);
}

/* Merely looking at a solution must leave the user's stored work alone. */
static void
on_edited (CaromStepVisit *self)
{
  self->is_untouched &= !carom_workspace_is_modified (self->workspace);
  if (self->timer == 0 && (self->is_stored || carom_workspace_is_modified (self->workspace)))
    self->timer = g_timeout_add_once (DELAY_MILLISECONDS, on_due, self);
}

gboolean
carom_step_visit_is_unsaved (CaromStepVisit *self)
{
  return self->is_unsaved;
}

char *
carom_step_visit_format (CaromStepVisit *self)
{
  const gboolean is_aside = self->is_unsaved && !carom_workspace_is_modified (self->workspace) &&
                            carom_step_visit_can_resume (self);

  return carom_workspace_format (is_aside ? self->set_aside : self->workspace);
}

char *
carom_step_visit_dup_title (CaromStepVisit *self)
{
  /* Translators: a file's name, from a lesson's title and the number of a step. */
  return g_strdup_printf (_ ("%s, step %u"), self->lesson->title, self->index + 1);
}

void
carom_step_visit_mark_saved (CaromStepVisit *self)
{
  self->is_unsaved = FALSE;
}

/* --- Which scene is showing --- */

CaromWorkspace *
carom_step_visit_get_workspace (CaromStepVisit *self)
{
  return self->workspace;
}

/* Takes @workspace. The one that it replaces is set aside, but only the user's own work may push
 * out earlier work. */
static void
set_workspace (CaromStepVisit *self, CaromWorkspace *workspace)
{
  carom_step_visit_flush (self);

  g_autoptr (CaromWorkspace) old = g_steal_pointer (&self->workspace);

  if (old != NULL)
    {
      const gboolean is_own_work = carom_workspace_is_modified (old) && !self->shows_solution;

      g_signal_handlers_disconnect_by_data (old, self);
      if (is_own_work || !carom_step_visit_can_resume (self))
        g_set_object (&self->set_aside, old);
    }
  self->workspace = workspace;
  self->is_stored = FALSE;
  self->shows_solution = FALSE;
  g_signal_connect_object (workspace, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
}

char *
carom_step_visit_format_own_work (CaromStepVisit *self)
{
  return format_work (self->shows_solution ? self->set_aside : self->workspace);
}

static gboolean
suits_step (const CaromLessonStep *step, CaromWorkspace *workspace)
{
  g_autoptr (CaromGoal) goal =
      carom_lesson_step_has (step, CAROM_LESSON_GOAL) ? carom_goal_new (step, NULL) : NULL;

  return goal == NULL || carom_goal_allows (goal, workspace);
}

/* The step's words are about its own page and frame, wherever the user left off. */
static gboolean
turn_to_place (CaromWorkspace *work, CaromWorkspace *start)
{
  CaromScene *own = carom_workspace_get_scene (start);
  CaromScene *scene = carom_workspace_find_scene (work, carom_scene_get_kind (own)->get_type ());

  if (scene == NULL)
    return FALSE;

  carom_workspace_bring_to_front (work, scene);
  carom_workspace_set_shows_figures (work, carom_workspace_get_shows_figures (start));
  carom_figure_store_turn_to (
      carom_workspace_get_figures (work),
      carom_figure_store_get_open (carom_workspace_get_figures (start))->kind);
  carom_scene_set_place (scene, carom_scene_get_place (own));
  return TRUE;
}

gboolean
carom_step_visit_inherit (CaromStepVisit *self, const char *earlier_work)
{
  g_autoptr (CaromWorkspace) work =
      self->is_untouched && !self->shows_solution ? parse_work (earlier_work) : NULL;
  g_autoptr (CaromWorkspace) start = carom_frozen_scene_thaw (get_step (self)->scene);

  if (work == NULL || !suits_step (get_step (self), work) || !turn_to_place (work, start))
    return FALSE;

  set_workspace (self, g_steal_pointer (&work));
  /* What it replaced was at most an older copy of the same work. */
  g_clear_object (&self->set_aside);
  return TRUE;
}

void
carom_step_visit_restart (CaromStepVisit *self)
{
  self->is_untouched = FALSE;
  set_workspace (self, carom_frozen_scene_thaw (get_step (self)->scene));
  self->n_moves = 0;
  store (self);
}

void
carom_step_visit_show_solution (CaromStepVisit *self)
{
  /* The one that was set aside the first time is the one to go back to. */
  if (self->shows_solution && !carom_workspace_is_modified (self->workspace))
    return;

  set_workspace (self, carom_frozen_scene_thaw (get_step (self)->solution));
  self->shows_solution = TRUE;
}

gboolean
carom_step_visit_can_resume (CaromStepVisit *self)
{
  return self->set_aside != NULL && carom_workspace_is_modified (self->set_aside);
}

void
carom_step_visit_resume (CaromStepVisit *self)
{
  carom_step_visit_flush (self);
  set_workspace (self, g_steal_pointer (&self->set_aside));
  store (self);
}

/* --- The clicker --- */

gboolean
carom_step_visit_find_move (CaromStepVisit *self, CaromLessonMove *move)
{
  return carom_lesson_step_get_move (get_step (self), self->n_moves, move);
}

void
carom_step_visit_count_move (CaromStepVisit *self)
{
  if (self->n_moves++ > 0)
    return;

  g_set_object (&self->moved_scene, carom_workspace_get_scene (self->workspace));
  self->place_before_moves = carom_scene_get_place (self->moved_scene);
}

gboolean
carom_step_visit_can_take_back (CaromStepVisit *self)
{
  return self->n_moves > 0 || self->shows_solution;
}

void
carom_step_visit_take_back (CaromStepVisit *self)
{
  if (self->n_moves > 0)
    carom_scene_set_place (self->moved_scene, self->place_before_moves);
  self->n_moves = 0;
  if (self->shows_solution)
    carom_step_visit_resume (self);
}

/* --- The object --- */

static void
carom_step_visit_finalize (GObject *object)
{
  CaromStepVisit *self = CAROM_STEP_VISIT (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  carom_lesson_unref (self->lesson);
  g_free (self->key);
  g_object_unref (self->workspace);
  g_clear_object (&self->set_aside);
  g_clear_object (&self->moved_scene);

  G_OBJECT_CLASS (carom_step_visit_parent_class)->finalize (object);
}

static void
carom_step_visit_class_init (CaromStepVisitClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_step_visit_finalize;
  changed_signal = g_signal_new ("changed", CAROM_TYPE_STEP_VISIT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
carom_step_visit_init (CaromStepVisit *self)
{
}

CaromStepVisit *
carom_step_visit_new (const CaromLessonHost *host, CaromLesson *lesson, guint index,
                      const CaromLessonProgress *progress)
{
  CaromStepVisit *self = g_object_new (CAROM_TYPE_STEP_VISIT, NULL);
  const CaromStepWork *stored = &progress->work[carom_lesson_get_slot (lesson, index)];
  CaromWorkspace *work = parse_work (stored->current);

  self->host = host;
  self->lesson = carom_lesson_ref (lesson);
  self->index = index;
  self->key = g_strdup (progress->key);
  self->set_aside = parse_work (stored->set_aside);
  self->is_untouched = work == NULL && self->set_aside == NULL;
  set_workspace (self, work != NULL ? work : carom_frozen_scene_thaw (get_step (self)->scene));
  return self;
}
