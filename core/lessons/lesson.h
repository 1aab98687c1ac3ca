/* A lesson: steps, each with a few sentences, a scene, and perhaps a question, a goal or practice.
 * Once it is shared, it does not change: an edit is made to a copy. */

#pragma once

#include "core/lessons/frozen-scene.h"

#define CAROM_MAX_LESSON_STEPS 200
#define CAROM_MAX_CHOICES 6

/* A step's keys that hold text. docs/lesson-format.md says what each means. */
typedef enum
{
  CAROM_LESSON_TEXT,
  CAROM_LESSON_QUESTION,
  CAROM_LESSON_CHOICES,
  CAROM_LESSON_ANSWER,
  CAROM_LESSON_GOAL,
  CAROM_LESSON_FRAMES,
  CAROM_LESSON_MAY_CHANGE,
  CAROM_LESSON_HINT,
  CAROM_LESSON_EXPLANATION,
  CAROM_LESSON_OVERLAYS,
  CAROM_LESSON_TAB,
  CAROM_LESSON_MOVES,
  CAROM_LESSON_WRONG_ANSWERS,
  CAROM_LESSON_PRACTICE,
  CAROM_N_LESSON_KEYS,
} CaromLessonKey;

/* Their names in a file. */
extern const char *const carom_lesson_keys[CAROM_N_LESSON_KEYS];

/* What a clicker may do in a step, in place of the keys that its text asks for. */
typedef enum
{
  CAROM_LESSON_MOVE_PLAY,
  CAROM_LESSON_MOVE_SUB_STEP,
  CAROM_LESSON_MOVE_FRAME,
  CAROM_LESSON_MOVE_EVENT,
  CAROM_LESSON_MOVE_BREAKPOINT,
  CAROM_N_LESSON_MOVES,
} CaromLessonMove;

/* Their names in a file, and then NULL. */
extern const char *const carom_lesson_moves[CAROM_N_LESSON_MOVES + 1];

typedef struct
{
  char *values[CAROM_N_LESSON_KEYS]; /* Empty for a key that is absent, and never NULL. */
  gboolean predicts;
  gboolean shows_fates;
  gboolean shows_controls;
  gboolean continues; /* From the pupil's own work in the step before. */
  int id;             /* From 1, or 0 if the file gives none. */
  CaromFrozenScene *scene;
  CaromFrozenScene *solution; /* It meets the goal or shows the answer. May be NULL. */
} CaromLessonStep;

typedef struct
{
  char *title;
  GPtrArray *steps; /* Of CaromLessonStep, which its copies share. */
  char *name;       /* In the course, or else NULL. */
} CaromLesson;

CaromLesson *carom_lesson_new (const char *title);
CaromLesson *carom_lesson_ref (CaromLesson *lesson);
void carom_lesson_unref (CaromLesson *lesson);

/* The copy is not part of the course. */
CaromLesson *carom_lesson_copy (const CaromLesson *lesson);
/* Gives a copy a step of its own at @index, which may then be changed. */
CaromLessonStep *carom_lesson_edit_step (CaromLesson *lesson, guint index);
/* For one of the lesson's steps. It shares its maze with any other that has the same. */
CaromFrozenScene *carom_lesson_freeze (const CaromLesson *lesson, CaromWorkspace *workspace);

/* A new step, without words or a scene, at @index. */
CaromLessonStep *carom_lesson_insert_step (CaromLesson *lesson, guint index);
void carom_lesson_move_step (CaromLesson *lesson, guint from, guint to);

static inline CaromLessonStep *
carom_lesson_get_step (const CaromLesson *lesson, guint index)
{
  return g_ptr_array_index (lesson->steps, index);
}

/* Where a step's progress is stored, from 0. In the course that is given by its Id, so that steps
 * can be added and moved from one release to the next. */
guint carom_lesson_get_slot (const CaromLesson *lesson, guint index);
guint carom_lesson_find_slot (const CaromLesson *lesson, guint slot);

/* A lesson's scenes are numbered from 0: each step's own, and then its solution, which may be NULL.
 */
static inline guint
carom_lesson_count_scenes (const CaromLesson *lesson)
{
  return 2 * lesson->steps->len;
}

static inline const CaromFrozenScene *
carom_lesson_get_scene (const CaromLesson *lesson, guint number)
{
  const CaromLessonStep *step = carom_lesson_get_step (lesson, number / 2);

  return number % 2 == 0 ? step->scene : step->solution;
}

static inline gboolean
carom_lesson_step_has (const CaromLessonStep *step, CaromLessonKey key)
{
  return *step->values[key] != '\0';
}

static inline gboolean
carom_lesson_step_has_task (const CaromLessonStep *step)
{
  return carom_lesson_step_has (step, CAROM_LESSON_QUESTION) ||
         carom_lesson_step_has (step, CAROM_LESSON_GOAL) ||
         carom_lesson_step_has (step, CAROM_LESSON_PRACTICE);
}

static inline gboolean
carom_lesson_step_has_solution (const CaromLessonStep *step)
{
  return carom_lesson_step_has (step, CAROM_LESSON_QUESTION) ||
         (carom_lesson_step_has (step, CAROM_LESSON_GOAL) && step->solution != NULL);
}

void carom_lesson_step_set (CaromLessonStep *step, CaromLessonKey key, const char *value);

/* The items of a key's list, without the spaces around them or any that is empty. */
GStrv carom_lesson_step_split (const CaromLessonStep *step, CaromLessonKey key);
/* For the choices, the answers or the wrong answers, whose items may have any character. */
void carom_lesson_step_set_list (CaromLessonStep *step, CaromLessonKey key,
                                 const char *const *items);

/* FALSE if the step, which must be valid, has no more than @index moves. */
gboolean carom_lesson_step_get_move (const CaromLessonStep *step, guint index,
                                     CaromLessonMove *move);

/* Whether the step's keys suit each other and its scene. Errors start with the key at fault. */
gboolean carom_lesson_step_validate (const CaromLessonStep *step, GError **error);

/* Puts the key's name before the error's message, and returns FALSE. */
gboolean carom_lesson_key_blame (GError **error, CaromLessonKey key);

/* The place of @word in @words, which end with NULL. On failure -1, with an error that lists them.
 */
int carom_lesson_find_word (const char *word, const char *const *words, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromLesson, carom_lesson_unref)
