#include "core/lessons/step-review.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/lessons/goal.h"
#include "core/lessons/step-task.h"

#include <glib/gi18n-lib.h>

/* --- What is missing --- */

static char *
find_row_gap (const CaromAnswerRow *row, CaromTaskKind kind)
{
  g_autofree char *answer = carom_text_excerpt (row->answer);
  g_autofree char *reply = carom_text_excerpt (row->reply);

  if (*row->answer == '\0')
    return g_strdup_printf (_ ("Type the wrong answer that is told “%s”."), reply);
  if (kind == CAROM_TASK_TYPED && !row->is_right && *row->reply == '\0')
    return g_strdup_printf (_ ("Tick “%s” if it is right, or else say what it is told."), answer);
  return NULL;
}

static char *
find_question_gap (const CaromLessonStep *step, CaromTaskKind kind)
{
  g_autoptr (GArray) rows = carom_lesson_step_get_answer_rows (step);
  gboolean has_right = FALSE;
  char *gap = NULL;

  if (!carom_lesson_step_has (step, CAROM_LESSON_QUESTION))
    return g_strdup (_ ("Type the question."));
  if (kind == CAROM_TASK_CHOICE && rows->len < 2)
    return g_strdup (_ ("Type at least two choices."));

  for (guint i = 0; i < rows->len && gap == NULL; i++)
    {
      has_right |= g_array_index (rows, CaromAnswerRow, i).is_right;
      gap = find_row_gap (&g_array_index (rows, CaromAnswerRow, i), kind);
    }
  if (gap != NULL || has_right)
    return gap;
  return g_strdup (kind == CAROM_TASK_CHOICE ? _ ("Tick the right choice.")
                                             : _ ("Type a right answer, and tick it."));
}

static char *
find_goal_gap (const CaromLessonStep *step)
{
  if (!carom_lesson_step_has (step, CAROM_LESSON_GOAL))
    return g_strdup (_ ("Choose a goal."));
  if (g_regex_match_simple ("[=<>]($| and )", step->values[CAROM_LESSON_GOAL], 0, 0))
    return g_strdup (_ ("Type the number that the goal needs."));
  return NULL;
}

/* A step's error starts with a key of the file, which the teacher has never seen. */
static char *
reword (const char *message)
{
  static const char *const advice[CAROM_N_LESSON_KEYS] = {
    [CAROM_LESSON_ANSWER] = N_ ("Check the right answers."),
    [CAROM_LESSON_GOAL] = N_ ("Choose the goal again."),
    [CAROM_LESSON_FRAMES] = N_ ("Check the goal’s frames."),
    [CAROM_LESSON_MAY_CHANGE] = N_ ("Tick again what pupils may change."),
    [CAROM_LESSON_MOVES] = N_ ("Remove the clicker’s moves, under Options."),
    [CAROM_LESSON_WRONG_ANSWERS] = N_ ("Check the wrong answers."),
  };

  for (CaromLessonKey key = 0; key < CAROM_N_LESSON_KEYS; key++)
    {
      g_autofree char *blame = g_strconcat (carom_lesson_keys[key], ": ", NULL);

      if (advice[key] != NULL && g_str_has_prefix (message, blame))
        return g_strdup_printf ("%s %s.", _ (advice[key]), message + strlen (blame));
    }
  return g_strdup (message);
}

char *
carom_lesson_step_find_gap (const CaromLessonStep *step)
{
  const CaromTaskKind kind = carom_lesson_step_get_task_kind (step);
  g_autoptr (GError) error = NULL;
  char *gap = NULL;

  if (carom_task_kind_is_question (kind))
    gap = find_question_gap (step, kind);
  else if (kind == CAROM_TASK_GOAL)
    gap = find_goal_gap (step);
  return gap != NULL || carom_lesson_step_validate (step, &error) ? gap : reword (error->message);
}

gboolean
carom_lesson_check_finished (const CaromLesson *lesson, GError **error)
{
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      g_autofree char *gap = carom_lesson_step_find_gap (carom_lesson_get_step (lesson, i));

      if (gap != NULL)
        return carom_reject (error, _ ("Step %u is not finished. %s"), i + 1, gap);
    }
  return TRUE;
}

CaromLesson *
carom_lesson_copy_for_trial (const CaromLesson *lesson)
{
  CaromLesson *trial = carom_lesson_copy (lesson);

  for (guint i = 0; i < lesson->steps->len; i++)
    {
      g_autofree char *gap = carom_lesson_step_find_gap (carom_lesson_get_step (lesson, i));

      if (gap == NULL)
        continue;

      CaromLessonStep *step = carom_lesson_edit_step (trial, i);
      g_autofree char *note = g_strdup_printf (_ ("Step %u is not finished. %s"), i + 1, gap);
      g_autofree char *text = g_strdup_printf ("%s (%s)", step->values[CAROM_LESSON_TEXT], note);

      carom_lesson_step_clear_task (step);
      carom_lesson_step_set (step, CAROM_LESSON_TEXT, text);
      /* A recovered lesson's view has not been checked either. */
      carom_lesson_step_set (step, CAROM_LESSON_MOVES, "");
      carom_lesson_step_set (step, CAROM_LESSON_OVERLAYS, "");
      carom_lesson_step_set (step, CAROM_LESSON_TAB, "");
    }
  return trial;
}

/* --- Whether the goal works --- */

static char *
find_goal_doubt (const CaromLessonStep *step, GCancellable *cancellable)
{
  g_autoptr (CaromGoal) goal = carom_goal_new (step, NULL);
  g_autoptr (CaromWorkspace) start = carom_frozen_scene_thaw (step->scene);
  g_autofree char *at_start = carom_goal_find_shortfall (goal, start, cancellable);

  if (at_start == NULL)
    return g_strdup (_ ("The goal is already met at the start. Change the scene or the goal."));
  if (step->solution == NULL)
    return g_strdup (_ ("The goal has no solution to show. Click Edit Solution, and solve it."));

  g_autoptr (CaromWorkspace) solution = carom_frozen_scene_thaw (step->solution);

  if (!carom_goal_allows (goal, solution))
    return g_strdup (_ ("The solution changes something that pupils may not change."));

  g_autofree char *shortfall = carom_goal_find_shortfall (goal, solution, cancellable);

  if (shortfall == NULL)
    return NULL;
  return g_strdup_printf (_ ("The solution does not meet the goal. %s"), shortfall);
}

char *
carom_lesson_step_review (const CaromLessonStep *step, CaromStepState *state,
                          GCancellable *cancellable)
{
  static const char *const praise[CAROM_N_TASK_KINDS] = {
    [CAROM_TASK_NONE] = N_ ("Pupils read this step and go on. It has no task."),
    [CAROM_TASK_CHOICE] = N_ ("The question is ready."),
    [CAROM_TASK_TYPED] = N_ ("The question is ready."),
    [CAROM_TASK_GOAL] = N_ ("The goal is not met at the start, and the solution meets it."),
    [CAROM_TASK_PRACTICE] = N_ (
        "Exercises will take the place of the scene below. They go on until three in a row are right."),
  };
  const CaromTaskKind kind = carom_lesson_step_get_task_kind (step);
  char *sentence = carom_lesson_step_find_gap (step);

  *state = CAROM_STEP_UNFINISHED;
  if (sentence != NULL)
    return sentence;

  sentence = kind == CAROM_TASK_GOAL ? find_goal_doubt (step, cancellable) : NULL;
  *state = sentence != NULL ? CAROM_STEP_DOUBTFUL : CAROM_STEP_READY;
  return sentence != NULL ? sentence : g_strdup (_ (praise[kind]));
}
