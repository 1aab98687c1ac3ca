#include "core/homework/homework.h"

#include "core/homework/method.h"

#include <glib/gi18n-lib.h>

/* Far from any worksheet's, so that a printed key gives no homework away. */
#define VARIANT 1000000

#define USUAL_PER_TOPIC 2

const CaromTopic carom_homework_topics[CAROM_N_TOPICS] = {
  CAROM_TOPIC_STEP,    CAROM_TOPIC_MASK,    CAROM_TOPIC_LOOK_UP,  CAROM_TOPIC_MIRROR,
  CAROM_TOPIC_PATH,    CAROM_TOPIC_LANDING, CAROM_TOPIC_MAP,      CAROM_TOPIC_LOR,
  CAROM_TOPIC_HEADING, CAROM_TOPIC_CONE,    CAROM_TOPIC_TRIANGLE, CAROM_TOPIC_CROSS,
  CAROM_TOPIC_FIXED,   CAROM_TOPIC_FLIGHT,  CAROM_TOPIC_BOXES,    CAROM_TOPIC_REFLECTION,
  CAROM_TOPIC_REPAIR,
};

/* How many questions a homework of these topics can have on @topic. A repair takes long. */
static guint
get_supply (CaromTopicSet topics, CaromTopic topic)
{
  if (!carom_topic_set_has (topics, topic))
    return 0;
  return topic == CAROM_TOPIC_REPAIR ? 1 : CAROM_MAX_PER_TOPIC;
}

static guint
count_questions (CaromTopicSet topics, guint n_each)
{
  guint count = 0;

  for (CaromTopic topic = 0; topic < CAROM_N_TOPICS; topic++)
    count += MIN (get_supply (topics, topic), n_each);
  return MIN (count, CAROM_MAX_QUESTIONS);
}

CaromLengths
carom_homework_find_lengths (CaromTopicSet topics)
{
  return (CaromLengths){ count_questions (topics, 1), count_questions (topics, USUAL_PER_TOPIC),
                         count_questions (topics, CAROM_MAX_PER_TOPIC) };
}

CaromHomework
carom_homework_standard (guint32 seed)
{
  const CaromTopicSet topics = CAROM_PAPER_TOPICS | 1U << CAROM_TOPIC_REPAIR;

  return (CaromHomework){ seed, topics, CAROM_N_STANDARD_QUESTIONS, .is_standard = TRUE };
}

gboolean
carom_homework_equal (CaromHomework a, CaromHomework b)
{
  return a.seed == b.seed && a.topics == b.topics && a.n_questions == b.n_questions &&
         a.is_standard == b.is_standard;
}

/* The questions go round the topics like cards. */
static void
deal (CaromHomework homework, guint counts[CAROM_N_TOPICS])
{
  guint n_left = homework.n_questions;

  for (guint round = 0; round < CAROM_MAX_PER_TOPIC; round++)
    for (guint i = 0; i < CAROM_N_TOPICS && n_left > 0; i++)
      if (round < get_supply (homework.topics, carom_homework_topics[i]))
        {
          counts[i]++;
          n_left--;
        }
}

GPtrArray *
carom_homework_make_set (CaromHomework homework)
{
  GPtrArray *set = carom_exercises_new_empty ();
  guint counts[CAROM_N_TOPICS] = { 0 };

  deal (homework, counts);
  for (guint i = 0; i < CAROM_N_TOPICS; i++)
    g_ptr_array_extend_and_steal (
        set,
        carom_exercises_new (homework.seed, VARIANT, 1U << carom_homework_topics[i], counts[i]));
  return set;
}

CaromTopic
carom_homework_get_topic (CaromHomework homework, guint question)
{
  guint counts[CAROM_N_TOPICS] = { 0 };
  guint n_passed = 0;

  deal (homework, counts);
  for (guint i = 0; i < CAROM_N_TOPICS; i++)
    {
      n_passed += counts[i];
      if (question < n_passed)
        return carom_homework_topics[i];
    }
  g_return_val_if_reached (CAROM_TOPIC_MASK);
}

guint
carom_homework_count_lines (CaromHomework homework, guint question)
{
  return homework.is_standard
             ? 0
             : carom_method_count_lines (carom_homework_get_topic (homework, question));
}

CaromParts
carom_homework_list_parts (CaromHomework homework)
{
  CaromParts parts = { 0 };

  for (guint question = 0; question < homework.n_questions; question++)
    {
      parts.items[parts.len++] = (CaromPart){ question, FALSE };
      if (carom_homework_count_lines (homework, question) > 0)
        parts.items[parts.len++] = (CaromPart){ question, TRUE };
    }
  return parts;
}

char *
carom_homework_name_question (CaromHomework homework, guint question)
{
  return g_strdup_printf (_ ("%u. %s"), question + 1,
                          carom_topic_get_title (carom_homework_get_topic (homework, question)));
}

char *
carom_homework_summarize (CaromHomework homework)
{
  const guint n_marks = carom_homework_list_parts (homework).len;
  g_autofree char *questions = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u question", "%u questions", homework.n_questions),
      homework.n_questions);
  g_autofree char *marks =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u mark", "%u marks", n_marks), n_marks);

  return g_strconcat (questions, " · ", marks, NULL);
}

char *
carom_part_solve (CaromPart part, const GPtrArray *set)
{
  const CaromExercise *exercise = set->pdata[part.question];

  if (!part.is_method)
    return carom_exercise_solve (exercise);

  g_auto (GStrv) lines = carom_method_solve (exercise);

  return carom_method_join_lines (lines);
}
