#include "core/lessons/lesson-course.h"
#include "core/lessons/question.h"
#include "tests/ui/routes.h"
#include "ui/lessons/lesson-panel.h"
#include "ui/lessons/practice-view.h"

/* No step takes this many presses of a clicker. */
#define MAX_MOVES 30

static gboolean
is_choice (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text) &&
         gtk_widget_get_ancestor (widget, CAROM_TYPE_LESSON_PANEL) != NULL &&
         gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON) != NULL;
}

static void
choose (const char *choice)
{
  GtkWidget *label = search (is_choice, choice);

  g_assert_nonnull (label);
  g_signal_emit_by_name (gtk_widget_get_ancestor (label, GTK_TYPE_BUTTON), "clicked");
}

/* A goal is checked as the scene stands, which is right once the solution is shown. */
static void
give (const CaromLessonStep *step, const char *answer)
{
  g_auto (GStrv) choices = carom_lesson_step_split (step, CAROM_LESSON_CHOICES);

  if (carom_lesson_step_has (step, CAROM_LESSON_GOAL))
    g_assert_true (walk_try ("lesson.check"));
  else if (choices[0] == NULL)
    g_assert_true (walk_type (CAROM_TYPE_LESSON_PANEL, answer));
  else
    choose (choices[g_ascii_strtoull (answer, NULL, 10) - 1]);
}

/* The one that is told the most. */
static void
answer_wrongly (const CaromLessonStep *step)
{
  g_auto (GStrv) pairs = carom_lesson_step_list_wrong_answers (step);
  const char *other_choice = g_str_equal (step->values[CAROM_LESSON_ANSWER], "1") ? "2" : "1";
  const char *wrong =
      carom_lesson_step_has (step, CAROM_LESSON_CHOICES) ? other_choice : WRONG_NUMBER;
  gsize longest = 0;

  for (char **pair = pairs; *pair != NULL; pair += 2)
    if (strlen (pair[1]) > longest)
      {
        wrong = pair[0];
        longest = strlen (pair[1]);
      }
  give (step, wrong);
}

static void
answer_rightly (const CaromLessonStep *step)
{
  g_auto (GStrv) answers = carom_lesson_step_split (step, CAROM_LESSON_ANSWER);

  give (step, answers[0]);
}

static void
walk_step (Walk *walk, const CaromLessonStep *step)
{
  walk_look (walk, "opened");
  g_assert_true (shows (step->values[CAROM_LESSON_TEXT]));
  if (carom_lesson_step_has (step, CAROM_LESSON_PRACTICE))
    {
      walk_type (CAROM_TYPE_PRACTICE_VIEW, WRONG_NUMBER);
      walk_look (walk, "wrong");
    }
  else if (carom_lesson_step_has_task (step))
    {
      answer_wrongly (step);
      walk_look (walk, "wrong");
    }
  if (carom_lesson_step_has (step, CAROM_LESSON_HINT))
    {
      g_assert_true (walk_try ("lesson.hint"));
      walk_look (walk, "hint");
    }

  /* What a clicker does before it goes on to the next step. The last move reveals the answer. */
  for (int move = 1; walk_try ("page.reveal") || walk_try ("lesson.reveal"); move++)
    {
      g_assert_cmpint (move, <, MAX_MOVES);
      walk_look (walk, "move");
    }
  if (carom_lesson_step_has_solution (step))
    {
      g_assert_true (shows (step->values[CAROM_LESSON_EXPLANATION]));
      answer_rightly (step);
      walk_look (walk, "right");
    }
}

void
walk_lesson (Walk *walk, const char *name)
{
  g_autoptr (CaromLesson) lesson = carom_course_load (name);

  /* So that practice has the same exercises in every walk. */
  g_random_set_seed (1);
  activate ("lessons.start", name);
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      g_assert_true (i == 0 || walk_try ("lesson.next"));
      walk_enter (walk, "step-%u", i + 1);
      walk_step (walk, carom_lesson_get_step (lesson, i));
    }

  walk_enter (walk, "with-all-tools");
  g_assert_true (walk_try ("win.all-tools"));
  walk_look (walk, "last-step");
}
