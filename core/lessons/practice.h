/* A run of generated exercises on one topic, which goes on until the pupil is getting them right.
 * Read the members freely. */

#pragma once

#include "core/exercises/exercise.h"

/* So many in a row, each right at the first try, are enough. */
#define CAROM_PRACTICE_STREAK 3

typedef struct
{
  CaromTopic topic;
  guint32 seed;
  GPtrArray *batch; /* It holds the exercise at hand. */

  guint n_earlier; /* The exercises before this one. */
  guint streak;
  gboolean is_spoilt;   /* This exercise has had a wrong try, or its key has been seen. */
  gboolean is_answered; /* Its key is showing. */
} CaromPractice;

/* The topics that can be practised. The error lists them. */
gboolean carom_practice_find_topic (const char *name, CaromTopic *topic, GError **error);

CaromPractice *carom_practice_new (CaromTopic topic, guint32 seed);
void carom_practice_free (CaromPractice *practice);

const CaromExercise *carom_practice_get_exercise (const CaromPractice *practice);

/* A try that is blank or cannot be read costs nothing. */
CaromMistake carom_practice_try (CaromPractice *practice, const char *typed);
/* Showing the key ends the streak. Hiding it again does not bring that back. */
void carom_practice_show_key (CaromPractice *practice, gboolean shows_key);
void carom_practice_go_on (CaromPractice *practice);

static inline gboolean
carom_practice_is_mastered (const CaromPractice *practice)
{
  return practice->streak >= CAROM_PRACTICE_STREAK;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromPractice, carom_practice_free)
