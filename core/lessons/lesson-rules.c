/* What makes a step valid. The reader and the window's editor both ask here. */

#include "core/base/error.h"
#include "core/lessons/goal.h"
#include "core/lessons/lesson-view.h"
#include "core/lessons/practice.h"
#include "core/lessons/question.h"

#include <glib/gi18n-lib.h>

static const struct
{
  CaromLessonKey key;
  CaromLessonKey needed;
} needs[] = {
  { CAROM_LESSON_QUESTION, CAROM_LESSON_ANSWER },
  { CAROM_LESSON_ANSWER, CAROM_LESSON_QUESTION },
  { CAROM_LESSON_CHOICES, CAROM_LESSON_QUESTION },
  { CAROM_LESSON_FRAMES, CAROM_LESSON_GOAL },
  { CAROM_LESSON_MAY_CHANGE, CAROM_LESSON_GOAL },
  { CAROM_LESSON_WRONG_ANSWERS, CAROM_LESSON_QUESTION },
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
  return TRUE;
}

static gboolean
check_one_task (const CaromLessonStep *step, GError **error)
{
  const gboolean asks = carom_lesson_step_has (step, CAROM_LESSON_QUESTION);
  const gboolean has_goal = carom_lesson_step_has (step, CAROM_LESSON_GOAL);
  const gboolean practises = carom_lesson_step_has (step, CAROM_LESSON_PRACTICE);

  if (asks && step->continues)
    return carom_reject (error, _ ("A question cannot go on from the pupil’s work, which might "
                                   "change its answer"));
  if (asks + has_goal + practises <= 1)
    return TRUE;

  carom_reject (error, _ ("A step may have only one of a question, a goal and practice"));
  return carom_lesson_key_blame (error, practises ? CAROM_LESSON_PRACTICE : CAROM_LESSON_GOAL);
}

static gboolean
check_practice (const CaromLessonStep *step, GError **error)
{
  CaromTopic topic = CAROM_TOPIC_MASK;

  return carom_practice_find_topic (step->values[CAROM_LESSON_PRACTICE], &topic, error) ||
         carom_lesson_key_blame (error, CAROM_LESSON_PRACTICE);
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

  return check_companions (step, error) && check_one_task (step, error) &&
         carom_lesson_view_read (&view, step, workspace, error) &&
         check_moves (step, workspace, error) &&
         (!carom_lesson_step_has (step, CAROM_LESSON_QUESTION) ||
          carom_lesson_step_check_question (step, error)) &&
         (!carom_lesson_step_has (step, CAROM_LESSON_PRACTICE) || check_practice (step, error)) &&
         (!carom_lesson_step_has (step, CAROM_LESSON_GOAL) || check_goal (step, error));
}
