#include "core/lessons/goal-check.h"

#include "core/formats/scene-file.h"
#include "core/lessons/goal.h"

typedef struct
{
  CaromGoal *goal;
  CaromWorkspace *workspace;
  CaromGoalCheckedFunc checked;
  char *shortfall;
} Check;

static void
run_check (gpointer work, GCancellable *cancellable)
{
  Check *check = work;

  check->shortfall = carom_goal_find_shortfall (check->goal, check->workspace, cancellable);
}

static void
finish_check (gpointer owner, gpointer work)
{
  const Check *check = work;

  check->checked (owner, check->shortfall);
}

static void
free_check (gpointer work)
{
  Check *check = work;

  carom_goal_free (check->goal);
  g_object_unref (check->workspace);
  g_free (check->shortfall);
  g_free (check);
}

void
carom_goal_start_check (CaromJob *job, const CaromLessonStep *step, CaromWorkspace *workspace,
                        CaromGoalCheckedFunc checked, gpointer owner)
{
  static const CaromJobKind kind = { run_check, finish_check, free_check };
  g_autofree char *scene = carom_workspace_format (workspace);
  Check *check = g_new (Check, 1);

  *check = (Check){ carom_goal_new (step, NULL), carom_workspace_parse (scene, NULL), checked };
  carom_job_start (job, &kind, owner, check);
}
