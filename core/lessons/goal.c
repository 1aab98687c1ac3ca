#include "core/lessons/goal.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/bounce/custom/stray.h"
#include "core/bounce/fates.h"
#include "core/bounce/state.h"
#include "core/lessons/goal-parts.h"
#include "core/lessons/near-miss.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  NEVER,
  REACH,
  ALL_LOOP,
  FIGURE,
} Kind;

struct _CaromGoal
{
  Kind kind;
  CaromWorkspace *start;
  char *condition; /* As text, since each program gives its words their own meaning. */
  GStrv facts;
  int n_frames;
  int frame;     /* Atomic: how far a check has run. */
  guint allowed; /* A bit for each part of the scene that may change. */
};

static CaromSimulation *
get_front (CaromWorkspace *workspace)
{
  return carom_scene_get_simulation (carom_workspace_get_scene (workspace));
}

static CaromFigureKind
get_figure_kind (const CaromGoal *goal)
{
  return carom_figure_store_get_open (carom_workspace_get_figures (goal->start))->kind;
}

/* --- Reading --- */

static gboolean
read_facts (CaromGoal *goal, const char *text, GError **error)
{
  g_autofree char *folded = g_strstrip (g_ascii_strdown (text, -1));

  if (*folded == '\0')
    return carom_reject (error, _ ("Say what must be true of the figure, as in “figure inside”"));

  goal->facts = g_regex_split_simple ("\\s+", folded, 0, 0);
  return carom_figure_check_facts (get_figure_kind (goal), (const char *const *) goal->facts,
                                   error);
}

static gboolean
read_aim (CaromGoal *goal, const char *text, GError **error)
{
  static const char *const kinds[] = { "never", "reach", "all-loop", "figure", NULL };
  const char *rest = text + strcspn (text, " \t");
  g_autofree char *word = g_strndup (text, rest - text);
  const int kind = carom_lesson_find_word (word, kinds, error);

  if (kind < 0)
    return FALSE;

  goal->kind = kind;
  if ((kind == FIGURE) != carom_workspace_get_shows_figures (goal->start) ||
      (kind == ALL_LOOP && !CAROM_IS_BOUNCE (get_front (goal->start))))
    return carom_reject (error, _ ("“%s” does not apply to this kind of scene"), kinds[kind]);
  if (kind == FIGURE)
    return read_facts (goal, rest, error);
  if (kind == ALL_LOOP)
    return *rest == '\0' || carom_reject (error, _ ("Nothing may follow “all-loop”"));

  goal->condition = g_strdup (rest + strspn (rest, " \t"));

  g_autoptr (CaromCondition) condition = carom_condition_parse (
      goal->condition, carom_simulation_get_vocabulary (get_front (goal->start)), error);

  return condition != NULL;
}

static gboolean
read_allowed (CaromGoal *goal, const CaromLessonStep *step, GError **error)
{
  g_auto (GStrv) names = carom_lesson_step_split (step, CAROM_LESSON_MAY_CHANGE);
  g_autofree const char **parts = carom_workspace_list_parts (goal->start);

  goal->allowed = *names == NULL ? G_MAXUINT : 0;
  for (char **name = names; *name != NULL; name++)
    {
      const int part = carom_lesson_find_word (*name, parts, error);

      if (part < 0)
        return FALSE;
      goal->allowed |= 1U << part;
    }

  /* The pupil must be free to try the program on any case. */
  if (goal->kind == FIGURE && carom_facts_are_of_program ((const char *const *) goal->facts))
    goal->allowed |= (1U << carom_figure_types[get_figure_kind (goal)]->n_values) - 1;
  return TRUE;
}

CaromGoal *
carom_goal_new (const CaromLessonStep *step, GError **error)
{
  g_autoptr (CaromGoal) goal = g_new0 (CaromGoal, 1);

  goal->start = carom_frozen_scene_thaw (step->scene);
  goal->n_frames = CAROM_GOAL_USUAL_FRAMES;

  if (!read_aim (goal, step->values[CAROM_LESSON_GOAL], error))
    carom_lesson_key_blame (error, CAROM_LESSON_GOAL);
  else if (carom_lesson_step_has (step, CAROM_LESSON_FRAMES) &&
           !carom_text_to_int (step->values[CAROM_LESSON_FRAMES], 1, CAROM_MAX_FRAME,
                               &goal->n_frames, error))
    carom_lesson_key_blame (error, CAROM_LESSON_FRAMES);
  else if (!read_allowed (goal, step, error))
    carom_lesson_key_blame (error, CAROM_LESSON_MAY_CHANGE);
  else
    return g_steal_pointer (&goal);
  return NULL;
}

void
carom_goal_free (CaromGoal *goal)
{
  g_free (goal->condition);
  g_strfreev (goal->facts);
  g_object_unref (goal->start);
  g_free (goal);
}

/* --- Checking --- */

static gboolean
run_to_hit (CaromGoal *goal, const CaromCondition *condition, CaromCursor *cursor,
            CaromNearMiss *miss, GCancellable *cancellable)
{
  const CaromMoment end = carom_moment_after_frame (goal->n_frames);

  while (carom_moment_is_before (cursor->moment, end) && !g_cancellable_is_cancelled (cancellable))
    {
      carom_cursor_run_step (cursor);
      if (cursor->step.line == CAROM_LINE_END_OF_FRAME)
        g_atomic_int_set (&goal->frame, (int) cursor->moment.frame);
      if (carom_condition_holds (condition, cursor, &cursor->step))
        return TRUE;
      if (goal->kind == REACH)
        carom_near_miss_note (miss, condition, cursor);
    }
  return FALSE;
}

/* A bounce is no mishap in itself, so its name would not say what is wrong. */
static char *
describe_wrong_bounce (const CaromCursor *cursor)
{
  const CaromMove *move = &((const CaromBounceState *) cursor->state)->progress.move;

  /* Translators: both %s are directions, such as "right-up". */
  return g_strdup_printf (_ ("In frame %u, ball %u should not turn from “%s” to “%s”."),
                          cursor->moment.frame, cursor->step.actor + 1,
                          carom_direction_get_label (move->from),
                          carom_direction_get_label (move->to));
}

static char *
describe_hit (const CaromCursor *cursor)
{
  if (CAROM_IS_BOUNCE (cursor->simulation) && cursor->step.event == CAROM_BOUNCE_EVENT_BOUNCE)
    return describe_wrong_bounce (cursor);
  if (cursor->step.event == CAROM_NO_EVENT || cursor->step.actor == CAROM_NO_ACTOR)
    return g_strdup_printf (_ ("It goes wrong in frame %u."), cursor->moment.frame);

  g_autofree char *actor = carom_simulation_name_actor (cursor->simulation, cursor->step.actor);
  const CaromField *events = carom_vocabulary_get_field (
      carom_simulation_get_vocabulary (cursor->simulation), CAROM_FIELD_EVENT);
  const CaromTerm *event = carom_field_get_term (events, (int) cursor->step.event);

  /* Translators: the first %s is such as "Ball 3", and the second an event such as "Buried". */
  return g_strdup_printf (_ ("It goes wrong in frame %u (%s: %s)."), cursor->moment.frame, actor,
                          _ (event->label));
}

static char *
check_run (CaromGoal *goal, CaromSimulation *simulation, GCancellable *cancellable)
{
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);
  g_autoptr (CaromCondition) condition =
      carom_condition_parse (goal->condition, carom_simulation_get_vocabulary (simulation), NULL);
  CaromNearMiss miss = { NULL };

  if (condition == NULL)
    return g_strdup_printf (_ ("The goal is “%s”, so the code must keep those names."),
                            goal->condition);
  if (goal->kind == NEVER && carom_simulation_get_n_actors (simulation) <
                                 carom_simulation_get_n_actors (get_front (goal->start)))
    return g_strdup (_ ("Taking balls away does not count."));
  if (run_to_hit (goal, condition, cursor, &miss, cancellable))
    return goal->kind == NEVER ? describe_hit (cursor) : NULL;
  if (goal->kind == NEVER)
    return NULL;
  if (miss.comparison != NULL)
    return carom_near_miss_describe (&miss);
  return g_strdup_printf (_ ("It has not happened by the end of frame %d."), goal->n_frames);
}

static char *
check_fates (CaromBounce *bounce, GCancellable *cancellable)
{
  g_autoptr (CaromFates) fates =
      carom_fates_new (carom_bounce_get_setup (bounce), cancellable, NULL);

  if (fates == NULL)
    return NULL;

  const guint n_starts = carom_fates_count_starts (fates, CAROM_ALL_DIRECTIONS);
  const guint n_failing =
      n_starts - carom_fates_count (fates, CAROM_ALL_DIRECTIONS, CAROM_FATE_LOOPS);

  if (n_starts == 0)
    return g_strdup (_ ("The maze has no free pixel left."));
  if (n_failing == 0)
    return NULL;
  return g_strdup_printf (
      ngettext ("%u start still ends in a fault.", "%u starts still end in a fault.", n_failing),
      n_failing);
}

/* A program that does nothing would keep every ball out of trouble. */
static char *
check_movement (CaromSimulation *simulation, GCancellable *cancellable)
{
  CaromStart start;

  if (!CAROM_IS_BOUNCE (simulation) ||
      !carom_stray_find (carom_bounce_get_setup (CAROM_BOUNCE (simulation)), cancellable, &start))
    return NULL;
  return g_strdup_printf (
      _ ("A ball at (%d, %d), heading %s, must go straight on, since no wall is near."), start.x,
      start.y, carom_direction_get_label (start.direction));
}

static char *
check_figure (CaromGoal *goal, CaromFigureStore *figures, GCancellable *cancellable)
{
  const CaromFigureStyle style =
      carom_figure_store_get_style (carom_workspace_get_figures (goal->start));
  g_autofree char *shortfall = carom_figure_find_shortfall (
      figures, get_figure_kind (goal), (const char *const *) goal->facts, cancellable);

  /* It may look just as the step's words ask. */
  if (shortfall != NULL && !carom_facts_are_of_program ((const char *const *) goal->facts) &&
      style.has_y_up != carom_figure_store_get_style (figures).has_y_up)
    return g_strdup (_ ("This step needs y to grow the other way. Turn it back under Grid."));
  return g_steal_pointer (&shortfall);
}

static CaromScene *
find_scene (const CaromGoal *goal, CaromWorkspace *workspace)
{
  return carom_workspace_find_scene (workspace, G_OBJECT_TYPE (get_front (goal->start)));
}

gboolean
carom_goal_allows (const CaromGoal *goal, CaromWorkspace *workspace)
{
  return (goal->kind == FIGURE || find_scene (goal, workspace) != NULL) &&
         carom_workspace_find_change (goal->start, workspace, goal->allowed) == NULL;
}

char *
carom_goal_find_shortfall (CaromGoal *goal, CaromWorkspace *workspace, GCancellable *cancellable)
{
  CaromScene *scene = find_scene (goal, workspace);

  if (scene == NULL && goal->kind != FIGURE)
    return g_strdup (_ ("This is not the step’s scene. Restart the step."));

  const char *change = carom_workspace_find_change (goal->start, workspace, goal->allowed);

  if (change != NULL)
    /* Translators: %s is such as "the maze", or a figure's value such as "ax". */
    return g_strdup_printf (_ ("Leave %s as at the start. Undo, or restart the step."), change);

  if (goal->kind == FIGURE)
    return check_figure (goal, carom_workspace_get_figures (workspace), cancellable);

  char *stray =
      goal->kind != REACH ? check_movement (carom_scene_get_simulation (scene), cancellable) : NULL;

  if (stray != NULL)
    return stray;
  if (goal->kind == ALL_LOOP)
    return check_fates (CAROM_BOUNCE (carom_scene_get_simulation (scene)), cancellable);
  return check_run (goal, carom_scene_get_simulation (scene), cancellable);
}

double
carom_goal_get_fraction_checked (const CaromGoal *goal)
{
  return (double) g_atomic_int_get (&goal->frame) / goal->n_frames;
}
