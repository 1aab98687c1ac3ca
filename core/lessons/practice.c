#include "core/lessons/practice.h"

#include "core/lessons/lesson.h"

gboolean
carom_practice_find_topic (const char *name, CaromTopic *topic, GError **error)
{
  const char *names[CAROM_N_TOPICS] = { NULL };
  guint n_names = 0;

  /* A repair's answer is a whole table. */
  for (CaromTopic candidate = 0; candidate < CAROM_N_TOPICS; candidate++)
    if (candidate != CAROM_TOPIC_REPAIR)
      names[n_names++] = carom_topic_get_name (candidate);
  return carom_lesson_find_word (name, names, error) >= 0 && carom_topic_from_name (name, topic);
}

static void
draw_batch (CaromPractice *practice)
{
  g_clear_pointer (&practice->batch, g_ptr_array_unref);
  practice->batch = carom_exercises_new (practice->seed, practice->n_earlier / CAROM_MAX_PER_TOPIC,
                                         1U << practice->topic, CAROM_MAX_PER_TOPIC);
}

CaromPractice *
carom_practice_new (CaromTopic topic, guint32 seed)
{
  CaromPractice *practice = g_new0 (CaromPractice, 1);

  practice->topic = topic;
  practice->seed = seed;
  draw_batch (practice);
  return practice;
}

void
carom_practice_free (CaromPractice *practice)
{
  g_ptr_array_unref (practice->batch);
  g_free (practice);
}

const CaromExercise *
carom_practice_get_exercise (const CaromPractice *practice)
{
  return practice->batch->pdata[practice->n_earlier % CAROM_MAX_PER_TOPIC];
}

static void
spoil (CaromPractice *practice)
{
  practice->is_spoilt = TRUE;
  practice->streak = 0;
}

CaromMistake
carom_practice_try (CaromPractice *practice, const char *typed)
{
  const CaromMistake mistake = carom_exercise_judge (carom_practice_get_exercise (practice), typed);

  if (practice->is_answered || mistake == CAROM_MISTAKE_BLANK ||
      mistake == CAROM_MISTAKE_UNREADABLE)
    return mistake;

  if (mistake != CAROM_MISTAKE_NONE)
    {
      spoil (practice);
      return mistake;
    }

  practice->streak += !practice->is_spoilt;
  practice->is_spoilt = TRUE;
  practice->is_answered = TRUE;
  return mistake;
}

void
carom_practice_show_key (CaromPractice *practice, gboolean shows_key)
{
  if (shows_key && !practice->is_answered)
    spoil (practice);
  practice->is_answered = shows_key;
}

void
carom_practice_go_on (CaromPractice *practice)
{
  practice->is_spoilt = FALSE;
  practice->is_answered = FALSE;
  if (++practice->n_earlier % CAROM_MAX_PER_TOPIC == 0)
    draw_batch (practice);
}
