/* What makes a step valid. The reader and the window's editor both ask here. */

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/lessons/goal.h"
#include "core/lessons/lesson-view.h"

#include <glib/gi18n-lib.h>

static const struct
{
  CaromLessonKey key;
  CaromLessonKey needed;
} needs[] = {
  { CAROM_LESSON_QUESTION, CAROM_LESSON_ANSWER },  { CAROM_LESSON_ANSWER, CAROM_LESSON_QUESTION },
  { CAROM_LESSON_CHOICES, CAROM_LESSON_QUESTION }, { CAROM_LESSON_FRAMES, CAROM_LESSON_GOAL },
  { CAROM_LESSON_MAY_CHANGE, CAROM_LESSON_GOAL },
};

static gboolean
check_companions (const CaromLessonStep *step, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (needs); i++)
    if (carom_lesson_step_has (step, needs[i].key) &&
        !carom_lesson_step_has (step, needs[i].needed))
      {
        carom_reject (error, _ ("This needs the step’s %s too"),
                      carom_lesson_keys[needs[i].needed]);
        return carom_lesson_key_blame (error, needs[i].key);
      }

  if (!carom_lesson_step_has (step, CAROM_LESSON_QUESTION) ||
      !carom_lesson_step_has (step, CAROM_LESSON_GOAL))
    return TRUE;

  carom_reject (error, _ ("A step may have a question or a goal, but not both"));
  return carom_lesson_key_blame (error, CAROM_LESSON_GOAL);
}

static gboolean
check_question (const CaromLessonStep *step, GError **error)
{
  g_auto (GStrv) choices = carom_lesson_step_split (step, CAROM_LESSON_CHOICES);
  const int n_choices = (int) g_strv_length (choices);
  const char *answer = step->values[CAROM_LESSON_ANSWER];
  gboolean is_right = FALSE;
  int choice = 0;

  if (n_choices == 1 || n_choices > CAROM_MAX_CHOICES)
    {
      carom_reject (error, _ ("Give 2 to %d choices, with semicolons between them"),
                    CAROM_MAX_CHOICES);
      return carom_lesson_key_blame (error, CAROM_LESSON_CHOICES);
    }

  if (n_choices > 0 ? carom_text_to_int (answer, 1, n_choices, &choice, error)
                    : carom_lesson_step_mark (step, "0", &is_right, error))
    return TRUE;
  return carom_lesson_key_blame (error, CAROM_LESSON_ANSWER);
}

static gboolean
check_goal (const CaromLessonStep *step, GError **error)
{
  g_autoptr (CaromGoal) goal = carom_goal_new (step, error);

  return goal != NULL;
}

static gboolean
check_moves (const CaromLessonStep *step, CaromWorkspace *workspace, GError **error)
{
  static const char *const none[] = { NULL };
  const char *const *moves =
      carom_workspace_get_shows_figures (workspace) ? none : carom_lesson_moves;
  g_auto (GStrv) names = carom_lesson_step_split (step, CAROM_LESSON_MOVES);

  for (char **name = names; *name != NULL; name++)
    if (carom_lesson_find_word (*name, moves, error) < 0)
      return carom_lesson_key_blame (error, CAROM_LESSON_MOVES);
  return TRUE;
}

gboolean
carom_lesson_step_validate (const CaromLessonStep *step, GError **error)
{
  g_autoptr (CaromWorkspace) workspace = carom_frozen_scene_thaw (step->scene);
  CaromPageView view;

  return check_companions (step, error) && carom_lesson_view_read (&view, step, workspace, error) &&
         check_moves (step, workspace, error) &&
         (!carom_lesson_step_has (step, CAROM_LESSON_QUESTION) || check_question (step, error)) &&
         (!carom_lesson_step_has (step, CAROM_LESSON_GOAL) || check_goal (step, error));
}
