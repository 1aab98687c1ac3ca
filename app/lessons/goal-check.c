#include "app/lessons/goal-check.h"

#include "app/busy-task.h"
#include "core/lessons/goal.h"

#include <glib/gi18n.h>

typedef struct
{
  CaromGoal *goal;
  CaromFrozenScene *scene;
  CaromGoalCheckedFunc checked;
  char *shortfall;
} Check;

static void
run (gpointer work, GCancellable *cancellable)
{
  Check *check = work;
  g_autoptr (CaromWorkspace) workspace = carom_frozen_scene_thaw (check->scene);

  check->shortfall = carom_goal_find_shortfall (check->goal, workspace, cancellable);
}

static void
finish (gpointer owner, gpointer work)
{
  const Check *check = work;

  check->checked (owner, check->shortfall);
}

static void
free_check (gpointer work)
{
  g_autofree Check *check = work;

  carom_goal_free (check->goal);
  carom_frozen_scene_unref (check->scene);
  g_free (check->shortfall);
}

static double
get_fraction (gconstpointer work)
{
  return carom_goal_get_fraction_checked (((const Check *) work)->goal);
}

static const CaromJobKind kind = { run, finish, free_check, get_fraction };

void
carom_goal_check_start (const CaromLessonHost *host, const CaromLessonStep *step,
                        CaromGoalCheckedFunc checked, gpointer owner)
{
  const Check check = { carom_goal_new (step, NULL),
                        carom_frozen_scene_new (carom_pages_get_workspace (host->pages)), checked };

  carom_goal_check_cancel (host);
  carom_busy_task_start (host->window, _ ("Checking…"), &kind, owner,
                         g_memdup2 (&check, sizeof check));
}

void
carom_goal_check_cancel (const CaromLessonHost *host)
{
  carom_busy_task_cancel (host->window, &kind);
}
