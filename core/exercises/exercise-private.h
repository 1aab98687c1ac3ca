/* What each topic provides. Draw one random number a statement: C leaves the order of arguments and
 * of initialisers to the compiler. */

#pragma once

#include "core/base/random.h"
#include "core/exercises/exercise.h"
#include "core/typed/typed.h"

typedef struct
{
  const char *name;
  const char *title, *rule, *form; /* Untranslated. */

  /* Fills in a blank exercise. FALSE if it came out unfit to set, and another is to be tried. */
  gboolean (*make) (CaromExercise *exercise, CaromRandom *random);
  char *(*ask) (const CaromExercise *exercise);
  char *(*solve) (const CaromExercise *exercise);
  char *(*explain) (const CaromExercise *exercise);
  CaromMistake (*judge) (const CaromExercise *exercise, const char *typed);

  const CaromChoice *choices; /* NULL unless the answer is one of a few words or signs. */
} CaromTopicType;

extern const CaromTopicType carom_topic_mask, carom_topic_look_up, carom_topic_path,
    carom_topic_map, carom_topic_lor, carom_topic_cone, carom_topic_triangle, carom_topic_cross,
    carom_topic_repair, carom_topic_step, carom_topic_mirror, carom_topic_landing,
    carom_topic_heading, carom_topic_fixed, carom_topic_reflection, carom_topic_flight,
    carom_topic_boxes;

static inline int
carom_random_between (CaromRandom *random, int least, int most)
{
  return least + carom_random_below (random, most - least + 1);
}

/* Two pixels, so that the probes of a ball on a wall stay within it. */
#define CAROM_ROOM_WALL 2

/* A maze with a wall all round. */
CaromMaze *carom_room_new (int width, int height, int thickness);

/* Somewhere inside a room's walls, going diagonally. */
CaromExerciseBall carom_room_place_ball (const CaromMaze *room, CaromRandom *random);

/* Of the first ball, under the exercise's own table. */
CaromMove carom_exercise_find_last_move (const CaromExercise *exercise);

/* The one of the topic's choices that has this value, translated. */
char *carom_exercise_name_choice (const CaromExercise *exercise, int value);

/* Where the first ball ends, as the user's schools write a point. */
char *carom_exercise_name_last_pixel (const CaromExercise *exercise);

/* The working of the exercise's figure. */
char *carom_exercise_explain_figure (const CaromExercise *exercise);
