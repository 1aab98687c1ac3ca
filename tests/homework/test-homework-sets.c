/* Homework's codes, its questions and its marks for method. */

#include "core/homework/homework-code.h"
#include "tests/support/harness.h"
#include "tests/support/scripts.h"

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

static CaromHomework
pick_homework (GRand *random)
{
  const CaromTopicSet topics = g_rand_int_range (random, 1, CAROM_ALL_TOPICS + 1);
  const CaromLengths lengths = carom_homework_find_lengths (topics);
  const guint32 seed = g_rand_int (random) >> 1;
  const guint shift = g_rand_int_range (random, 0, 31);

  return (CaromHomework){ seed >> shift, topics,
                          g_rand_int_range (random, (int) lengths.least, (int) lengths.most + 1) };
}

static void
assert_refused (const char *code)
{
  CaromHomework read;

  if (carom_homework_parse_code (code, &read, NULL))
    g_test_fail_printf ("%s was accepted", code);
}

static void
try_slips (const char *code)
{
  for (gsize place = 0; code[place] != '\0'; place++)
    {
      if (code[place] == '-')
        continue;

      g_autofree char *dropped = g_strdup_printf ("%.*s%s", (int) place, code, code + place + 1);
      g_autofree char *doubled = g_strdup_printf ("%.*s%s", (int) place + 1, code, code + place);

      assert_refused (dropped);
      assert_refused (doubled);
      for (const char *letter = LETTERS; *letter != '\0'; letter++)
        {
          g_autofree char *wrong = g_strdup (code);
          char *other = strchr (wrong, *letter);

          wrong[place] = *letter;
          if (*letter != code[place])
            assert_refused (wrong);
          if (*letter != code[place] && other != NULL)
            {
              *other = code[place];
              assert_refused (wrong);
            }
        }
    }
}

static void
test_codes_catch_slips (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < 100; i++)
    {
      const CaromHomework homework = pick_homework (random);
      g_autofree char *code = carom_homework_format_code (homework);
      CaromHomework read;

      g_assert_true (carom_homework_parse_code (code, &read, NULL));
      g_assert_true (carom_homework_equal (read, homework));
      try_slips (code);
    }
}

static void
test_short_codes (void)
{
  const CaromHomework largest = { CAROM_N_SHORT_SEEDS - 1, CAROM_ALL_TOPICS, CAROM_MAX_QUESTIONS };
  g_autofree char *code = carom_homework_format_code (largest);

  g_assert_cmpuint (strlen (code), ==, strlen ("BBB-BBB-BBB"));
}

static void
test_seed_is_a_code (void)
{
  CaromHomework read;

  g_assert_true (carom_homework_parse_code (" 2026 ", &read, NULL));
  g_assert_true (carom_homework_equal (read, carom_homework_standard (2026)));
  g_assert_cmpuint (carom_homework_list_parts (read).len, ==, 17);
}

static void
test_sets (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint i = 0; i < 30; i++)
    {
      const CaromHomework homework = pick_homework (random);
      const CaromParts parts = carom_homework_list_parts (homework);
      g_autoptr (GPtrArray) set = carom_homework_make_set (homework);
      g_autoptr (CaromAnswers) answers = carom_sample_answers ("Pupil 1", homework);
      g_autofree char *text = carom_answers_format (answers);
      g_autoptr (CaromAnswers) read = carom_answers_parse (text, NULL);
      CaromTopicSet asked = 0;

      g_assert_cmpuint (set->len, ==, homework.n_questions);
      for (guint question = 0; question < set->len; question++)
        {
          const CaromTopic topic = ((const CaromExercise *) set->pdata[question])->topic;

          g_assert_cmpint (carom_homework_get_topic (homework, question), ==, topic);
          asked |= 1U << topic;
        }
      g_assert_cmphex (asked, ==, homework.topics);
      for (guint part = 0; part < parts.len; part++)
        g_assert_cmpint (carom_answers_judge (read, parts.items[part], set), ==,
                         CAROM_MISTAKE_NONE);
    }
}

/* Each value must be in the key's working too, which is written apart from the method's. */
static void
test_method_agrees_with_key (void)
{
  const CaromTopicSet topics = 1U << CAROM_TOPIC_LOR | 1U << CAROM_TOPIC_CONE |
                               1U << CAROM_TOPIC_TRIANGLE | 1U << CAROM_TOPIC_CROSS;
  g_autoptr (GPtrArray) set = carom_homework_make_set ((CaromHomework){ 3, topics, 30 });

  for (guint question = 0; question < set->len; question++)
    {
      g_autofree char *explained = carom_exercise_explain (set->pdata[question]);
      g_auto (GStrv) lines = carom_method_solve (set->pdata[question]);
      const char *rest = explained;

      g_assert_nonnull (lines[0]);
      for (char **line = lines; *line != NULL; line++)
        {
          g_autofree char *result = g_strdup_printf ("=\u00a0%s\n", *line);

          rest = strstr (rest, result);
          g_assert_nonnull (rest++);
        }
    }
}

typedef struct
{
  const char *name;
  const char *lines[3];
  CaromMistake mistake;
} Working;

/* For O (4, 5), A (10, 2), B (10, 8) and P (9, 6). The values are −15 − 6 and 15 − 6. */
static const Working workings[] = {
  { "right", { "-21", "9" }, CAROM_MISTAKE_NONE },
  { "with-sums", { "−3×5 − 1×6 = −21", "15 - 6" }, CAROM_MISTAKE_NONE },
  { "blank", { "", "" }, CAROM_MISTAKE_BLANK },
  { "half", { "-21", "" }, CAROM_MISTAKE_TEST_LEFT_OUT },
  { "signs", { "-1", "+1" }, CAROM_MISTAKE_SIGN_ALONE },
  { "swapped", { "21", "-9" }, CAROM_MISTAKE_PRODUCTS_SWAPPED },
  { "added", { "-21", "21" }, CAROM_MISTAKE_PRODUCTS_ADDED },
  { "slip", { "", "8" }, CAROM_MISTAKE_VALUE_WRONG },
  { "words", { "left", "9" }, CAROM_MISTAKE_UNREADABLE },
};

static void
test_working (gconstpointer data)
{
  const Working *working = data;
  g_autoptr (CaromFigure) figure =
      carom_figure_parse (CAROM_FIGURE_CONE, "4 5 10 2 10 8 9 6", NULL);
  const CaromExercise exercise = { CAROM_TOPIC_CONE, figure };

  g_assert_cmpint (carom_method_judge (&exercise, (char *const *) working->lines), ==,
                   working->mistake);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/code/catches-slips", test_codes_catch_slips);
  g_test_add_func ("/code/short", test_short_codes);
  g_test_add_func ("/code/seed", test_seed_is_a_code);
  g_test_add_func ("/set/fits-its-homework", test_sets);
  g_test_add_func ("/method/agrees-with-key", test_method_agrees_with_key);
  carom_test_add_cases ("/method/working", workings, test_working);
  return g_test_run ();
}
