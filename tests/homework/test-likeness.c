/* Simulated classes: honest ones must pass in silence, and copies must not. */

#include "core/homework/homework-code.h"
#include "core/homework/likeness.h"
#include "tests/support/harness.h"
#include "tests/support/scripts.h"

typedef struct
{
  const char *name;
  CaromTopicSet topics; /* 0 for the standard homework. */
  guint n_questions, n_pupils, n_classes;
  guint least_found; /* In per cent. A standard homework has few answers that can be unusual. */
} School;

#define NO_TABLE ((1U << CAROM_N_TOPICS) - 1 - (1U << CAROM_TOPIC_REPAIR))
#define FEW_ANSWERS (1U << CAROM_TOPIC_MASK | 1U << CAROM_TOPIC_LOOK_UP)

static const School schools[] = {
  { "standard-8", 0, 0, 8, 40, 60 },
  { "standard-30", 0, 0, 30, 20, 30 },
  { "long-30", NO_TABLE, 30, 30, 20, 95 },
  { "long-300", NO_TABLE, 30, 300, 2, 90 },
  { "few-answers-30", FEW_ANSWERS, 20, 30, 20, 80 },
  { "few-answers-300", FEW_ANSWERS, 20, 300, 2, 50 },
};

/* Here a copy with ordinary mistakes is lost among those that agree by chance. */
static const School crowd = { "standard-300", 0, 0, 300, 2 };

/* @right with its last number out by @error, or a guess if it has none. */
static char *
miscount (const char *right, int error, GRand *rand)
{
  const char *end = right + strlen (right);

  while (end > right && !g_ascii_isdigit (end[-1]))
    end--;

  const char *start = end;

  while (start > right && g_ascii_isdigit (start[-1]))
    start--;
  if (start == end)
    return g_strdup_printf ("%d", g_rand_int_range (rand, 1, 9));
  return g_strdup_printf ("%.*s%d%s", (int) (start - right), right,
                          ABS ((int) g_ascii_strtoll (start, NULL, 10) + error), end);
}

/* Honest pupils go wrong alike: they are out by one, make the slip that the question invites, guess
 * a small number, or give up. */
static char *
slip (const char *right, guint question, GRand *rand)
{
  const int kind = g_rand_int_range (rand, 0, 10);

  if (kind < 3)
    return miscount (right, g_rand_boolean (rand) ? 1 : -1, rand);
  if (kind < 5)
    return miscount (right, 2 + (int) question % 3, rand);
  if (kind < 7)
    return miscount (right, g_rand_int_range (rand, -12, 13), rand);
  if (kind < 9)
    return g_strdup_printf ("%d", g_rand_int_range (rand, 0, 9));
  return g_strdup (g_rand_boolean (rand) ? "no idea" : "");
}

static CaromAnswers *
answer (const CaromAnswers *key, guint pupil, double weakness, GRand *rand)
{
  g_autofree char *name = g_strdup_printf ("Pupil %u", pupil + 1);
  g_autofree char *code = carom_homework_format_code (key->homework);
  CaromAnswers *answers = carom_answers_new (name, code, NULL);

  for (guint question = 0; question < key->homework.n_questions; question++)
    {
      const gboolean can_slip =
          carom_homework_get_topic (key->homework, question) != CAROM_TOPIC_REPAIR;
      g_autofree char *wrong = slip (key->typed[question], question, rand);

      if (can_slip)
        carom_answers_set (answers, question,
                           g_rand_double (rand) < weakness ? wrong : key->typed[question]);
      for (guint line = 0; key->working[question][line] != NULL; line++)
        {
          const char *right = key->working[question][line];
          g_autofree char *wrong_line = slip (right, question, rand);

          carom_answers_set_working (answers, question, line,
                                     g_rand_double (rand) < weakness / 2 ? wrong_line : right);
        }
    }
  return answers;
}

/* The last @n_copies pupils copy the first, who gets 7 in 10 wrong. Gives the size of the first
 * pupil's group, and counts the other groups. */
static guint
simulate (const School *school, guint32 seed, guint n_copies, guint *n_other_groups)
{
  const CaromHomework homework = school->topics != 0
                                     ? (CaromHomework){ seed, school->topics, school->n_questions }
                                     : carom_homework_standard (seed);
  g_autoptr (CaromAnswers) key = carom_sample_answers ("Key", homework);
  g_autoptr (GPtrArray) set = carom_homework_make_set (homework);
  g_autoptr (GPtrArray) scripts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) carom_script_free);
  guint n_with_first = 0;

  for (guint pupil = 0; pupil < school->n_pupils; pupil++)
    {
      const guint author = pupil < school->n_pupils - n_copies ? pupil : 0;
      g_autoptr (GRand) rand = g_rand_new_with_seed (1000 * seed + author);
      const double weakness = author == 0 ? 0.7 : g_rand_double (rand);

      g_ptr_array_add (scripts, carom_script_new ("", answer (key, pupil, weakness, rand), set));
    }

  g_autoptr (GArray) likenesses = carom_likenesses_find (scripts);

  for (guint i = 0; i < likenesses->len; i++)
    {
      const GPtrArray *group = g_array_index (likenesses, CaromLikeness, i).scripts;

      if (n_copies > 0 && group->pdata[0] == scripts->pdata[0])
        n_with_first = group->len;
      else
        ++*n_other_groups;
    }
  return n_with_first;
}

static void
test_honest (gconstpointer data)
{
  const School *school = data;
  const guint n_classes = school->n_classes * (g_test_thorough () ? 25 : 1);
  guint n_alarms = 0;

  for (guint seed = 0; seed < n_classes; seed++)
    simulate (school, seed, 0, &n_alarms);
  g_test_message ("%u false alarms in %u classes", n_alarms, n_classes);
  g_assert_cmpuint (n_alarms, <=, n_classes / 100);
}

static void
test_copies (gconstpointer data)
{
  const School *school = data;
  const guint n_classes = school->n_classes * (g_test_thorough () ? 25 : 1);
  guint n_found = 0;
  guint n_alarms = 0;

  for (guint seed = 0; seed < n_classes; seed++)
    {
      const guint n_copies = 1 + seed % 3;

      n_found += simulate (school, seed, n_copies, &n_alarms) == n_copies + 1;
    }
  g_test_message ("%u of %u groups found", n_found, n_classes);
  g_assert_cmpfloat (100.0 * n_found, >=, (double) school->least_found * n_classes);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/likeness/honest", schools, test_honest);
  g_test_add_data_func ("/likeness/honest/standard-300", &crowd, test_honest);
  carom_test_add_cases ("/likeness/copies", schools, test_copies);
  return g_test_run ();
}
