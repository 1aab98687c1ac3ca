/* Marking a step's question, and practice. */

#include "core/lessons/lesson-file.h"
#include "core/lessons/practice.h"
#include "core/lessons/question.h"
#include "tests/support/harness.h"

#define MASK "Answer=6; 0110\nWrongAnswers=9: That is the floor: 8 + 1.; 2: Add the weights."
#define CHOICE "Choices=Left; Up\\\\; down; Right\nAnswer=2\nWrongAnswers=1: It is a mirror."

static CaromLesson *
parse_step (const char *keys, GError **error)
{
  g_autofree char *text = g_strconcat (
      "[Carom Lesson]\nVersion=2\nTitle=T\n[Step 1]\nText=T\nExample=one-floor\n", keys, NULL);

  return carom_lesson_parse (text, error);
}

static CaromLesson *
parse_question (const char *keys, GError **error)
{
  g_autofree char *all = g_strconcat ("Question=Q\n", keys, NULL);

  return parse_step (all, error);
}

static void
test_tries (void)
{
  static const struct
  {
    const char *keys, *typed;
    const char *told; /* NULL if it is right. */
  } tries[] = {
    { MASK, "6", NULL },
    { MASK, "0110", NULL },
    { MASK, "9.0", "That is the floor: 8 + 1." },
    { MASK, "2", "Add the weights." },
    { MASK, "7", "7 is too high." },
    { MASK, "-1", "−1 is too low." },
    { MASK, "−6", "−6 has the wrong sign." },
    { MASK, "4 + 2 = 6", NULL },
    { MASK, "0b0110", NULL },
    { MASK, "8+1", "That is the floor: 8 + 1." },
    { "Answer=0.6", "3/5", NULL },
    { "Answer=270", "270°", NULL },
    { "Answer=10", "10 pixels", NULL },
    { "Answer=3/5", "6/10", "Try again." },
    { "Answer=0.5; half\nWrongAnswers=1/2: Give a decimal.", "1 / 2", "Give a decimal." },
    { "Answer=2, 6", "(2|6)", NULL },
    { "Answer=left-down; 8", "↙", NULL },
    { "Answer=left-down; 8", "not 8", "Try again." },
    { "Answer=left-down; 8", "-8", "Try again." },
    { "Answer=left-down; 8", "left or down", "Try again." },
    { "Answer=left-down", "direction 8", "Try again." },
    { CHOICE, "2", NULL },
    { CHOICE, "1", "It is a mirror." },
    { CHOICE, "3", "Try again." },
    { "Answer=Right-up", "up and right", NULL },
    { "Answer=Right-up", "right", "Try again." },
    { "Answer=Right-up", "4", "Try again." },
    { "Answer=Right-up; 4", "4", NULL },
    { "Answer=Größer als", " GRÖSSER  als.", NULL },
    { "Answer=0 1 1 0", "0110", NULL },
    { "Answer=2, 6", "2,6", NULL },
    { "Answer=tunnel", "not tunnel", "Try again." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (tries); i++)
    {
      g_autoptr (CaromLesson) lesson = parse_question (tries[i].keys, NULL);
      const CaromLessonStep *step = carom_lesson_get_step (lesson, 0);
      gboolean is_right = FALSE;

      g_test_message ("%s", tries[i].typed);
      g_assert_true (carom_lesson_step_mark (step, tries[i].typed, &is_right, NULL));

      g_autofree char *told = is_right ? NULL : carom_lesson_step_diagnose (step, tries[i].typed);

      g_assert_cmpstr (told, ==, tries[i].told);
    }
}

static void
test_shown_answers (void)
{
  static const char *const cases[][2] = {
    { MASK, "6" },
    { CHOICE, "Up; down" },
    { "Answer=-18", "−18" },
    { "Answer=Up/Right", "right-up" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CaromLesson) lesson = parse_question (cases[i][0], NULL);
      g_autofree char *shown = carom_lesson_step_show_answer (carom_lesson_get_step (lesson, 0));

      g_assert_cmpstr (shown, ==, cases[i][1]);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "Question=Q\nAnswer=;", "Answer: Give the right answer" },
    { "Question=Q\nAnswer=6\nWrongAnswers=9", "“9” needs a colon" },
    { "Question=Q\nAnswer=6\nWrongAnswers=6.0: No.", "“6.0” is a right answer" },
    { "Question=Q\nAnswer=6\nWrongAnswers=nine: No.", "“nine” is not a number" },
    { "Question=Q\nChoices=A;B\nAnswer=1\nWrongAnswers=3: No.", "WrongAnswers: " },
    { "Question=Q\nAnswer=6\nContinues=true", "cannot go on from the pupil’s work" },
    { "Question=Q\nAnswer=1,5", "Answer: “1,5” is not a number; use no commas" },
    { "Question=Q\nAnswer=1000; 1,000", "Answer: “1,000” is not a number; use no commas" },
    { "Question=Q\nAnswer=up\nWrongAnswers=2,5: No.", "WrongAnswers: “2,5” is not a number; use" },
    { "WrongAnswers=9: No.", "needs the step’s Question" },
    { "Practice=repair", "“repair” is not one of: mask" },
    { "Practice=mask\nGoal=all-loop", "only one of" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (parse_step (cases[i][0], &error));
      carom_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_versions (void)
{
  static const char *const cases[][2] = {
    { "Question=Q\nAnswer=-1.5", "Version=1\nTitle" },
    { "Question=Q\nAnswer=1, 5", "Version=2\nTitle" },
    { "Question=Q\nAnswer=up", "Version=2\nTitle" },
    { "Question=Q\nAnswer=1\nWrongAnswers=2: No.", "Version=2\nTitle" },
    { "Question=Q\nAnswer=1\nChoices=A\\\\;B;C", "Version=2\nTitle" },
    { "Practice=mask", "Version=2\nTitle" },
    { "Continues=true", "Version=2\nTitle" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CaromLesson) lesson = parse_step (cases[i][0], NULL);
      g_autofree char *saved = carom_lesson_format (lesson);

      carom_assert_contains (saved, cases[i][1]);
    }

  g_autoptr (CaromLesson) old = carom_lesson_parse (
      "[Carom Lesson]\nVersion=1\nTitle=T\n[Step 1]\nText=T\nQuestion=Q\nAnswer=2\nChoices=\\\\;/",
      NULL);
  g_auto (GStrv) choices =
      carom_lesson_step_split (carom_lesson_get_step (old, 0), CAROM_LESSON_CHOICES);

  g_assert_cmpstrv (choices, ((const char *[]){ "\\", "/", NULL }));
}

static void
test_sample (void)
{
  g_autofree char *text = carom_test_read_data ("formats/version-2-tasks.lesson");
  g_autoptr (CaromLesson) lesson = carom_lesson_parse (text, NULL);
  const CaromLessonStep *words = carom_lesson_get_step (lesson, 0);
  g_autofree char *to_words = carom_lesson_step_diagnose (words, "Bounce");
  g_autofree char *to_choice = carom_lesson_step_diagnose (carom_lesson_get_step (lesson, 1), "1");
  g_autofree char *choice = carom_lesson_step_show_answer (carom_lesson_get_step (lesson, 1));
  g_autofree char *to_number = carom_lesson_step_diagnose (carom_lesson_get_step (lesson, 2), "3");
  g_autofree char *way = carom_lesson_step_show_answer (carom_lesson_get_step (lesson, 3));
  gboolean is_right = FALSE;

  g_assert_true (carom_lesson_step_mark (words, "Goes through", &is_right, NULL) && is_right);
  g_assert_cmpstr (to_words, ==, "Look again: it never lands on the wall.");
  g_assert_cmpstr (to_choice, ==, "A mirror keeps one part; it turns the other.");
  g_assert_cmpstr (choice, ==, "Only dy; dx stays");
  g_assert_cmpstr (to_number, ==, "That is the whole way.");
  g_assert_cmpstr (way, ==, "right-up");
  g_assert_cmpstr (carom_lesson_get_step (lesson, 4)->values[CAROM_LESSON_PRACTICE], ==, "mirror");
  g_assert_true (carom_lesson_get_step (lesson, 5)->continues);
}

static void
test_any_text_survives_a_list (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (CaromLesson) lesson = parse_question (MASK, NULL);
  CaromLessonStep *step = carom_lesson_get_step (lesson, 0);

  for (int round = 0; round < 500; round++)
    {
      char texts[4][4] = { "" };
      const char *items[] = { texts[0], texts[1], texts[2], texts[3], NULL };

      for (int i = 0; i < 12; i++)
        texts[i / 3][i % 3] = "a;:\\,"[g_rand_int_range (random, 0, 5)];
      carom_lesson_step_set_list (step, CAROM_LESSON_CHOICES, items);
      carom_lesson_step_set_wrong_answers (step, items);

      g_auto (GStrv) choices = carom_lesson_step_split (step, CAROM_LESSON_CHOICES);
      g_auto (GStrv) pairs = carom_lesson_step_list_wrong_answers (step);

      g_assert_cmpstrv (choices, items);
      g_assert_cmpstrv (pairs, items);
    }
}

static void
answer_rightly (CaromPractice *practice)
{
  g_autofree char *right = carom_exercise_solve (carom_practice_get_exercise (practice));

  g_assert_cmpint (carom_practice_try (practice, right), ==, CAROM_MISTAKE_NONE);
}

static void
test_practice_needs_a_streak (void)
{
  g_autoptr (CaromPractice) practice = carom_practice_new (CAROM_TOPIC_MAP, 1);

  g_assert_cmpint (carom_practice_try (practice, "what?"), ==, CAROM_MISTAKE_UNREADABLE);
  answer_rightly (practice);
  answer_rightly (practice);
  carom_practice_show_key (practice, FALSE);
  answer_rightly (practice);
  g_assert_cmpuint (practice->streak, ==, 1);

  carom_practice_go_on (practice);
  carom_practice_try (practice, "98765");
  answer_rightly (practice);
  g_assert_cmpuint (practice->streak, ==, 0);

  carom_practice_go_on (practice);
  carom_practice_show_key (practice, TRUE);
  carom_practice_show_key (practice, FALSE);
  answer_rightly (practice);
  for (int i = 0; i < CAROM_PRACTICE_STREAK; i++)
    {
      g_assert_false (carom_practice_is_mastered (practice));
      carom_practice_go_on (practice);
      answer_rightly (practice);
    }
  g_assert_true (carom_practice_is_mastered (practice));
}

static void
test_practice_never_runs_out (void)
{
  for (CaromTopic topic = 0; topic < CAROM_N_TOPICS; topic++)
    {
      g_autoptr (CaromPractice) practice =
          topic != CAROM_TOPIC_REPAIR ? carom_practice_new (topic, 7) : NULL;

      for (guint i = 1; practice != NULL && i <= 3 * CAROM_MAX_PER_TOPIC; i++)
        {
          answer_rightly (practice);
          g_assert_cmpuint (practice->streak, ==, i);
          carom_practice_go_on (practice);
        }
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/question/tries", test_tries);
  g_test_add_func ("/question/shown-answers", test_shown_answers);
  g_test_add_func ("/question/refusals", test_refusals);
  g_test_add_func ("/question/versions", test_versions);
  g_test_add_func ("/question/sample", test_sample);
  g_test_add_func ("/question/any-text-survives-a-list", test_any_text_survives_a_list);
  g_test_add_func ("/practice/needs-a-streak", test_practice_needs_a_streak);
  g_test_add_func ("/practice/never-runs-out", test_practice_never_runs_out);
  return g_test_run ();
}
