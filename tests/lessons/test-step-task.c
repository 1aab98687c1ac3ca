/* What the lesson editor's forms stand on: answers in rows, goals to pick, and the step's review.
 */

#include "core/catalog/examples.h"
#include "core/catalog/simulation-kind.h"
#include "core/lessons/goal-offers.h"
#include "core/lessons/lesson-file.h"
#include "core/lessons/question.h"
#include "core/lessons/step-review.h"
#include "core/lessons/step-task.h"
#include "core/sim/clauses.h"
#include "tests/support/harness.h"

#define CORNER "Example=outside-corner\n"
#define REPAIRED "[Step 1 Solution: Eight-way Table]\n8=0,0,0,0,0,3,0,0"

static CaromLesson *
parse (const char *step)
{
  g_autofree char *text =
      g_strconcat ("[Carom Lesson]\nVersion=2\nTitle=T\n[Step 1]\nText=T\n", step, "\n", NULL);
  g_autoptr (GError) error = NULL;
  CaromLesson *lesson = carom_lesson_parse_unfinished (text, &error);

  g_assert_no_error (error);
  return lesson;
}

/* --- Answers --- */

static char *
make_awkward_text (GRand *rand)
{
  static const char *const pieces[] = { ";", ":", "\\", " ", ",", "ä", "=", "\\;", "\\:", "q" };
  GString *text = g_string_new (NULL);

  for (int i = g_rand_int_range (rand, 1, 7); i > 0; i--)
    g_string_append (text, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
  if (strspn (text->str, " ") == text->len)
    g_string_append_c (text, 'q');
  return g_string_free (text, FALSE);
}

static void
assert_rows_survive (CaromLesson *lesson, CaromTaskKind kind, const GArray *rows)
{
  carom_lesson_step_set_answer_rows (carom_lesson_edit_step (lesson, 0), kind, rows);

  g_autofree char *file = carom_lesson_format (lesson);
  g_autoptr (CaromLesson) reopened = carom_lesson_parse_unfinished (file, NULL);
  const CaromLessonStep *step = carom_lesson_get_step (reopened, 0);
  g_autoptr (GArray) found = carom_lesson_step_get_answer_rows (step);

  g_assert_cmpint (carom_lesson_step_get_task_kind (step), ==, kind);
  g_assert_cmpuint (found->len, ==, rows->len);
  for (guint i = 0; i < rows->len; i++)
    {
      const CaromAnswerRow *before = &g_array_index (rows, CaromAnswerRow, i);
      const CaromAnswerRow *after = &g_array_index (found, CaromAnswerRow, i);

      g_assert_cmpstr (after->answer, ==, before->answer);
      g_assert_cmpstr (after->reply, ==, before->reply);
      g_assert_cmpint (after->is_right, ==, before->is_right);
    }
}

static void
test_any_text_survives (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (CaromLesson) lesson = parse ("Example=one-floor");

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (GArray) rows = carom_answer_rows_new ();

      for (int i = 0; i < 3; i++)
        {
          g_autofree char *answer = make_awkward_text (rand);
          g_autofree char *reply = make_awkward_text (rand);

          carom_answer_rows_add (rows, answer, i > 0 ? reply : "", i == 0);
        }
      assert_rows_survive (lesson, round % 2 == 0 ? CAROM_TASK_CHOICE : CAROM_TASK_TYPED, rows);
    }
}

static void
test_half_written_rows_survive (void)
{
  g_autoptr (CaromLesson) lesson = parse ("Example=one-floor");

  for (CaromTaskKind kind = CAROM_TASK_CHOICE; kind <= CAROM_TASK_TYPED; kind++)
    {
      g_autoptr (GArray) rows = carom_answer_rows_new ();

      assert_rows_survive (lesson, kind, rows);
      carom_answer_rows_add (rows, "No reply", "", FALSE);
      carom_answer_rows_add (rows, "", "No answer", FALSE);
      assert_rows_survive (lesson, kind, rows);
    }
}

static void
test_typed_answers (void)
{
  static const struct
  {
    const char *typed, *stored, *description;
  } answers[] = {
    { "Right-up", "right-up", "the direction right-up" },
    { "left down", "left-down", "the direction left-down" },
    { "−3.5", "-3.5", "the number" },
    { "the left wall", "the left wall", "these words" },
  };
  g_autoptr (CaromLesson) lesson = parse ("Question=Q");
  CaromLessonStep *step = carom_lesson_edit_step (lesson, 0);

  for (guint i = 0; i < G_N_ELEMENTS (answers); i++)
    {
      g_autoptr (GArray) rows = carom_answer_rows_new ();
      g_autofree char *description = carom_answer_describe (answers[i].typed);
      gboolean is_right = FALSE;

      carom_answer_rows_add (rows, answers[i].typed, "", TRUE);
      carom_lesson_step_set_answer_rows (step, CAROM_TASK_TYPED, rows);
      g_assert_cmpstr (step->values[CAROM_LESSON_ANSWER], ==, answers[i].stored);
      g_assert_nonnull (strstr (description, answers[i].description));
      g_assert_true (carom_lesson_step_mark (step, answers[i].typed, &is_right, NULL) && is_right);
    }
}

/* --- Goals --- */

static char *
complete (const CaromGoalOffer *offer)
{
  static const char *const own_parts[] = { "", "-2.5", "frame>=3 and frame!=5",
                                           "never frame=1 or frame=2" };

  return g_strconcat (offer->start, own_parts[offer->need], NULL);
}

static void
assert_offers_suit (CaromWorkspace *workspace)
{
  g_autoptr (CaromGoalOffers) offers = carom_goal_offers_new (workspace);
  g_autoptr (CaromLesson) lesson = carom_lesson_new ("T");
  CaromLessonStep *step = carom_lesson_insert_step (lesson, 0);
  g_autoptr (GError) error = NULL;

  step->scene = carom_frozen_scene_new (workspace);
  g_assert_cmpuint (offers->goals->len, >, 3);
  for (guint i = 0; i < offers->goals->len; i++)
    {
      const CaromGoalOffer *offer = carom_goal_offers_get (offers, i);
      g_autofree char *goal = complete (offer);

      /* A fact that has no label in goal-offers.c is shown by its name. */
      g_assert_nonnull (strchr (offer->label, ' '));
      g_assert_cmpuint (carom_goal_offers_find (offers, goal), ==, i);
      if (offer->need == CAROM_GOAL_NEEDS_TEXT)
        continue;
      carom_lesson_step_set (step, CAROM_LESSON_GOAL, goal);
      carom_lesson_step_validate (step, &error);
      g_assert_no_error (error);
    }

  for (guint i = 0; i < offers->parts->len; i++)
    {
      const guint bits = g_array_index (offers->parts, CaromPartOffer, i).bits;
      g_auto (GStrv) names = carom_goal_offers_name_parts (offers, bits);

      g_assert_cmpuint (carom_goal_offers_read_parts (offers, (const char *const *) names), ==,
                        bits);
    }
}

static void
test_offers_suit_every_page (void)
{
  for (const CaromSimulationKind *const *kind = carom_simulation_kinds; *kind != NULL; kind++)
    {
      g_autoptr (CaromScene) scene = (*kind)->new_default_scene ();
      g_autoptr (CaromWorkspace) workspace = carom_workspace_new (scene);

      assert_offers_suit (workspace);
    }

  g_autoptr (CaromScene) scene = carom_example_load (carom_example_find ("no-table"));
  g_autoptr (CaromWorkspace) workspace = carom_workspace_new (scene);

  assert_offers_suit (workspace);
  carom_workspace_set_shows_figures (workspace, TRUE);
  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    {
      carom_figure_store_turn_to (carom_workspace_get_figures (workspace), kind);
      assert_offers_suit (workspace);
    }
}

static void
test_clauses (void)
{
  static const char *const conditions[][2] = {
    { "mask=13 and from=down and x<-2", "mask=13 and from=down and x<-2" },
    { " X >= 4 and y!=", "x>=4 and y!=" },
    { "mask=1 or mask=2", NULL },
    { "not mask=1", NULL },
    { "event=fault", NULL },
    { "from>down", NULL },
    { "mask==1", NULL },
    { "", NULL },
  };
  g_autoptr (CaromScene) scene = carom_example_load (carom_example_find ("one-floor"));
  const CaromVocabulary *vocabulary =
      carom_simulation_get_vocabulary (carom_scene_get_simulation (scene));

  for (guint i = 0; i < G_N_ELEMENTS (conditions); i++)
    {
      g_autoptr (GArray) clauses = carom_clauses_parse (conditions[i][0], vocabulary);
      g_autofree char *text = clauses != NULL ? carom_clauses_format (clauses) : NULL;

      g_assert_cmpstr (text, ==, conditions[i][1]);
    }
}

/* --- The review --- */

static const struct
{
  const char *step;
  CaromStepState state;
  const char *start;
} reviews[] = {
  { "Hint=H", CAROM_STEP_READY, "Pupils read" },
  { "Choices=;", CAROM_STEP_UNFINISHED, "Type the question" },
  { "Question=Q\nChoices=A", CAROM_STEP_UNFINISHED, "Type at least two" },
  { "Question=Q\nChoices=A;B", CAROM_STEP_UNFINISHED, "Tick the right" },
  { "Question=Q\nChoices=A;B\nAnswer=2", CAROM_STEP_READY, "The question is ready" },
  { "Question=Q\nAnswer=;", CAROM_STEP_UNFINISHED, "Type a right answer" },
  { "Question=Q\nAnswer=1\nWrongAnswers=2:", CAROM_STEP_UNFINISHED, "Tick “2”" },
  { "Question=Q\nAnswer=1\nWrongAnswers=: No", CAROM_STEP_UNFINISHED, "Type the wrong answer" },
  { "Question=Q\nAnswer=1\nWrongAnswers=1: No", CAROM_STEP_UNFINISHED, "Check the wrong answers" },
  { "Goal=reach x= and y=1", CAROM_STEP_UNFINISHED, "Type the number" },
  { "Goal=figure zero", CAROM_STEP_UNFINISHED, "Choose the goal again" },
  { "Goal=reach x=1\nFrames=many", CAROM_STEP_UNFINISHED, "Check the goal’s frames" },
  { "Figure=heading 0 0 1 1\nMoves=play", CAROM_STEP_UNFINISHED, "Remove the clicker’s moves" },
  { CORNER "Goal=reach event=fault", CAROM_STEP_DOUBTFUL, "The goal is already met" },
  { CORNER "Goal=never event=fault", CAROM_STEP_DOUBTFUL, "The goal has no solution" },
  { CORNER "Goal=never event=fault\nMayChange=maze\n" REPAIRED, CAROM_STEP_DOUBTFUL,
    "The solution changes" },
  { CORNER "Goal=reach x>999\n" REPAIRED, CAROM_STEP_DOUBTFUL, "The solution does not meet" },
  { CORNER "Goal=never event=fault\nFrames=9\n" REPAIRED, CAROM_STEP_READY, "The goal is not met" },
  { "Practice=mask", CAROM_STEP_READY, "Exercises" },
};

static void
test_review (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (reviews); i++)
    {
      g_autoptr (CaromLesson) lesson = parse (reviews[i].step);
      g_autoptr (CaromLesson) trial = carom_lesson_copy_for_trial (lesson);
      const CaromLessonStep *step = carom_lesson_get_step (lesson, 0);
      CaromStepState state = CAROM_STEP_READY;
      g_autofree char *sentence = carom_lesson_step_review (step, &state, NULL);
      g_autofree char *start = g_strndup (sentence, strlen (reviews[i].start));

      g_assert_cmpstr (start, ==, reviews[i].start);
      g_assert_cmpint (state, ==, reviews[i].state);
      g_assert_cmpint (carom_lesson_check_finished (lesson, NULL), ==,
                       state != CAROM_STEP_UNFINISHED);
      g_assert_true (carom_lesson_validate (trial, NULL));
      g_assert_cmpint (carom_lesson_get_step (trial, 0) == step, ==,
                       state != CAROM_STEP_UNFINISHED);
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/step-task/any-text-survives", test_any_text_survives);
  g_test_add_func ("/step-task/half-written-rows-survive", test_half_written_rows_survive);
  g_test_add_func ("/step-task/typed-answers", test_typed_answers);
  g_test_add_func ("/step-task/offers-suit-every-page", test_offers_suit_every_page);
  g_test_add_func ("/step-task/clauses", test_clauses);
  g_test_add_func ("/step-task/review", test_review);
  return g_test_run ();
}
