/* The topics that only lessons set. Each key is checked against a working that starts from the
 * numbers in the question's text, as a pupil's does. */

#include "core/exercises/exercise.h"
#include "tests/support/harness.h"

#include <math.h>

#define N_SEEDS 60
#define MAX_NUMBERS 8

typedef struct
{
  const char *text;
  double numbers[MAX_NUMBERS];
} Question;

static Question
read_question (const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new ("(−?)([0-9]+(?:[.,][0-9]+)?)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  Question question = { text };

  g_regex_match (regex, text, 0, &match);
  for (guint i = 0; g_match_info_matches (match); i++, g_match_info_next (match, NULL))
    {
      g_autofree char *minus = g_match_info_fetch (match, 1);
      g_autofree char *digits = g_strdelimit (g_match_info_fetch (match, 2), ",", '.');

      g_assert_cmpuint (i, <, MAX_NUMBERS);
      question.numbers[i] = (*minus != '\0' ? -1 : 1) * g_ascii_strtod (digits, NULL);
    }
  return question;
}

static gboolean
says (const Question *question, const char *words)
{
  return strstr (question->text, words) != NULL;
}

static char *
work_step (const Question *question)
{
  const double *n = question->numbers;

  return g_strdup_printf ("%.0f, %.0f", n[0] + n[3] * ((n[2] == 3) - (n[2] == 1)),
                          n[1] + n[3] * ((n[2] == 4) - (n[2] == 2)));
}

static char *
work_mirror (const Question *question)
{
  const char *going = strstr (question->text, "going");
  int x = (strstr (going, "right") != NULL) - (strstr (going, "left") != NULL);
  int y = (strstr (going, "down") != NULL) - (strstr (going, "up") != NULL);

  if (!says (question, "a wall on its"))
    y = -y;
  if (!says (question, "floor") && !says (question, "ceiling"))
    x = -x;
  return g_strjoin (" ", (const char *[]){ "left", "", "right" }[x + 1],
                    (const char *[]){ "up", "", "down" }[y + 1], NULL);
}

static char *
work_landing (const Question *question)
{
  const double *n = question->numbers;
  int x = (int) n[0];

  while (x < n[2])
    x += (int) n[1];
  if (x == n[2])
    return g_strdup ("It bounces.");
  return g_strdup (x <= n[3] ? "buried" : "tunnel");
}

static char *
format_heading (double dx, double dy)
{
  return g_strdup_printf ("%ld", (lround (atan2 (dy, dx) * 180 / G_PI) + 360) % 360);
}

static char *
work_heading (const Question *question)
{
  const double *n = question->numbers;

  return format_heading (n[2] - n[0], n[3] - n[1]);
}

/* Counts steps for as long as they fit. */
static char *
work_fixed (const Question *question)
{
  const double *n = question->numbers;
  int count = 0;

  while ((count + 1) * n[3] <= n[2] * n[1])
    count++;
  return g_strdup_printf ("%d", count);
}

/* With vectors: the part along the wall is kept, and the rest is turned round. */
static char *
work_reflection (const Question *question)
{
  const double heading = question->numbers[0] * G_PI / 180;
  const double wall = question->numbers[1] * G_PI / 180;
  const double along = cos (heading) * cos (wall) + sin (heading) * sin (wall);

  return format_heading (2 * along * cos (wall) - cos (heading),
                         2 * along * sin (wall) - sin (heading));
}

static char *
work_flight (const Question *question)
{
  const double *n = question->numbers;

  g_assert_cmpfloat_with_epsilon (n[2], cos (n[1] * G_PI / 180), 0.005);
  g_assert_cmpfloat_with_epsilon (n[3], sin (n[1] * G_PI / 180), 0.005);
  return g_strdup_printf ("%.1f", n[0] / 16 * (says (question, "dx") ? n[2] : n[3]));
}

static char *
work_boxes (const Question *question)
{
  const double *n = question->numbers;
  const gboolean has_gap_in_x = n[4] > n[1] + n[0] || n[1] > n[4] + n[3];
  const gboolean has_gap_in_y = n[5] > n[2] + n[0] || n[2] > n[5] + n[3];

  g_assert_false (has_gap_in_x && has_gap_in_y);
  if (has_gap_in_x || has_gap_in_y)
    return g_strdup (has_gap_in_x ? "x" : "y");
  return g_strdup ("meet");
}

typedef struct
{
  const char *name;
  char *(*work) (const Question *question);
  guint least_answers; /* That differ, over all the seeds. */
} TopicCase;

static const TopicCase topic_cases[] = {
  { "step", work_step, 40 },      { "mirror", work_mirror, 8 },
  { "landing", work_landing, 3 }, { "heading", work_heading, 8 },
  { "fixed", work_fixed, 15 },    { "reflection", work_reflection, 30 },
  { "flight", work_flight, 15 },  { "boxes", work_boxes, 3 },
};

static void
test_keys (gconstpointer data)
{
  const TopicCase *topic_case = data;
  g_autoptr (GHashTable) answers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  CaromTopic topic = CAROM_N_TOPICS;

  g_assert_true (carom_topic_from_name (topic_case->name, &topic));
  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GPtrArray) set = carom_exercises_new (seed, 0, 1U << topic, CAROM_MAX_PER_TOPIC);

      for (guint i = 0; i < set->len; i++)
        {
          g_autofree char *text = carom_exercise_ask (set->pdata[i]);
          const Question question = read_question (text);
          g_autofree char *worked = topic_case->work (&question);
          char *key = carom_exercise_solve (set->pdata[i]);

          if (carom_exercise_judge (set->pdata[i], worked) != CAROM_MISTAKE_NONE)
            g_error ("%s The key is “%s”, but the working gives “%s”.", text, key, worked);
          g_assert_cmpint (carom_exercise_judge (set->pdata[i], key), ==, CAROM_MISTAKE_NONE);
          g_hash_table_add (answers, key);
        }
    }
  g_assert_cmpuint (g_hash_table_size (answers), >=, topic_case->least_answers);
}

/* In every topic that has choices, all can be read, and only the key's is right. */
static void
test_choices (void)
{
  g_autoptr (GPtrArray) set =
      carom_exercises_new (7, 0, (1U << CAROM_N_TOPICS) - 1, CAROM_MAX_PER_TOPIC);
  CaromTopicSet with_choices = 0;

  for (guint i = 0; i < set->len; i++)
    {
      const CaromExercise *exercise = set->pdata[i];
      g_auto (GStrv) choices = carom_exercise_list_choices (exercise);
      g_autofree char *key = carom_exercise_solve (exercise);

      g_assert_true (choices[0] == NULL || g_strv_contains ((const char *const *) choices, key));
      for (char **choice = choices; *choice != NULL; choice++)
        {
          const CaromMistake mistake = carom_exercise_judge (exercise, *choice);

          g_assert_cmpint (mistake, !=, CAROM_MISTAKE_UNREADABLE);
          g_assert_cmpint (mistake == CAROM_MISTAKE_NONE, ==, g_str_equal (*choice, key));
          with_choices |= 1U << exercise->topic;
        }
    }
  g_assert_cmphex (with_choices, ==,
                   1U << CAROM_TOPIC_LOR | 1U << CAROM_TOPIC_CONE | 1U << CAROM_TOPIC_TRIANGLE |
                       1U << CAROM_TOPIC_CROSS | 1U << CAROM_TOPIC_LANDING |
                       1U << CAROM_TOPIC_BOXES);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/practice-topics/keys", topic_cases, test_keys);
  g_test_add_func ("/practice-topics/choices", test_choices);
  return g_test_run ();
}
