/* Seeded exercises, for worksheets, homework and practice. Papers and answers files outlive a
 * release, so a seed and a variant must give the same exercises for good. */

#pragma once

#include "core/bounce/rule.h"
#include "core/figures/figure.h"
#include "core/predict/mistakes.h"

/* The values go into the seeds, so add new ones at the end. */
typedef enum
{
  CAROM_TOPIC_MASK,
  CAROM_TOPIC_LOOK_UP,
  CAROM_TOPIC_PATH,
  CAROM_TOPIC_MAP,
  CAROM_TOPIC_LOR,
  CAROM_TOPIC_CONE,
  CAROM_TOPIC_TRIANGLE,
  CAROM_TOPIC_CROSS,
  CAROM_TOPIC_REPAIR, /* Its answer is a table, so it is not for paper. */

  /* These are for practice and homework. */
  CAROM_TOPIC_STEP,
  CAROM_TOPIC_MIRROR,
  CAROM_TOPIC_LANDING,
  CAROM_TOPIC_HEADING,
  CAROM_TOPIC_FIXED,
  CAROM_TOPIC_REFLECTION,
  CAROM_TOPIC_FLIGHT,
  CAROM_TOPIC_BOXES,
  CAROM_N_TOPICS,
} CaromTopic;

/* Bit n stands for topic n. */
typedef guint CaromTopicSet;

static inline gboolean
carom_topic_set_has (CaromTopicSet topics, CaromTopic topic)
{
  return (topics >> topic & 1) != 0;
}

#define CAROM_ALL_TOPICS ((1U << CAROM_N_TOPICS) - 1)
#define CAROM_N_PAPER_TOPICS CAROM_TOPIC_REPAIR
#define CAROM_PAPER_TOPICS ((1U << CAROM_N_PAPER_TOPICS) - 1)
#define CAROM_MAX_PER_TOPIC 10
#define CAROM_MAX_EXERCISE_BALLS 3

/* On the command line and in files, such as "look-up". Read in any letter case. */
const char *carom_topic_get_name (CaromTopic topic);
gboolean carom_topic_from_name (const char *name, CaromTopic *topic);

const char *carom_topic_get_title (CaromTopic topic);

/* All that a pupil must know to do the topic's exercises. */
const char *carom_topic_get_rule (CaromTopic topic);

/* What an answer looks like, such as "A number from 0 to 15". */
const char *carom_topic_get_form (CaromTopic topic);

typedef struct
{
  CaromPixel at;
  CaromDirection direction;
} CaromExerciseBall;

/* The x of an upright wall's first and last pixels. */
typedef struct
{
  int first, last;
} CaromWallSpan;

/* On a machine that counts in steps of 1 / @n_steps. */
typedef struct
{
  int dividend, divisor, n_steps;
} CaromDivision;

/* How many whole steps the machine gets. */
int carom_division_count (CaromDivision division);

/* In degrees. The wall's angle is less than 180. */
typedef struct
{
  int heading, wall;
} CaromReflection;

/* The one with which the ball leaves. */
int carom_reflection_find_heading (CaromReflection reflection);

/* The part of a step that is along x (axis 0) or y. */
typedef struct
{
  int heading, axis;
} CaromLeg;

typedef struct
{
  CaromPixel corner; /* The top left one. */
  int size;
} CaromBox;

typedef struct
{
  CaromBox bullet, rock;
} CaromBoxes;

/* Read the members freely. Those that a topic has no use for are zero. */
typedef struct
{
  CaromTopic topic;
  CaromFigure *figure;

  CaromMaze *maze;
  CaromTable table;
  CaromCell cell; /* The one to look up, or only its mask to find. */
  CaromExerciseBall balls[CAROM_MAX_EXERCISE_BALLS];
  guint n_balls;
  guint n_frames;
  int speed; /* Of a ball or the ship. For a ball, 0 is as 1. */

  CaromWallSpan wall;
  CaromDivision division;
  CaromReflection reflection;
  CaromLeg leg;
  CaromBoxes boxes;
} CaromExercise;

/* @n_each different exercises of each topic, in the topics' order. Those of one topic do not depend
 * on which others are chosen, and a larger @n_each only adds to them. */
GPtrArray *carom_exercises_new (guint32 seed, guint variant, CaromTopicSet topics, guint n_each);
GPtrArray *carom_exercises_new_empty (void);

/* All text is plain, not markup. The prompt needs only the picture and the topic's rule. */
char *carom_exercise_ask (const CaromExercise *exercise);

/* The answers to offer as buttons, translated. Empty where the answer is typed. */
GStrv carom_exercise_list_choices (const CaromExercise *exercise);

/* A right answer, as short as it can be typed. */
char *carom_exercise_solve (const CaromExercise *exercise);

/* For the key: the working, a line a step. */
char *carom_exercise_explain (const CaromExercise *exercise);

/* @typed is UTF-8. */
CaromMistake carom_exercise_judge (const CaromExercise *exercise, const char *typed);

/* A ball's CaromMoves under @table, for the exercise's frames or as far as its fault. */
GArray *carom_exercise_run (const CaromExercise *exercise, guint ball, const CaromTable *table);

/* The picture in words, where the prompt leaves something to it. Else NULL. */
char *carom_exercise_describe_picture (const CaromExercise *exercise);
