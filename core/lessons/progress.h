/* How far the user has got in each lesson, and what they have made of its steps. It is kept in the
 * user's state folder. A missing or damaged file means no progress. All of this works on the disk,
 * so the window calls it on a thread. */

#pragma once

#include "core/lessons/lesson.h"

/* Here a step is known by its slot, which carom_lesson_get_slot() gives. */
typedef struct
{
  gboolean is_begun;
  guint step; /* The last one seen. */
  gboolean is_done[CAROM_MAX_LESSON_STEPS];
} CaromProgressRecord;

/* What the user has made of a step. Each is the text of a scene file, or NULL. */
typedef struct
{
  char *current;
  char *set_aside; /* By a restart or by the solution. */
} CaromStepWork;

typedef struct
{
  /* The lesson's name in the course, or else a digest of all that it holds, so that a teacher's
   * file may move, and starts afresh when it changes. */
  char *key;
  CaromProgressRecord record;
  CaromStepWork work[CAROM_MAX_LESSON_STEPS];
} CaromLessonProgress;

CaromLessonProgress *carom_progress_load (const CaromLesson *lesson);
void carom_progress_free (CaromLessonProgress *progress);

void carom_step_work_clear (CaromStepWork *work);

/* A lesson of the course, and how much of it has been done. */
typedef struct
{
  char *name;
  char *title;
  guint n_done, n_steps;
} CaromCourseEntry;

/* Of CaromCourseEntry, in the course's order. */
GArray *carom_progress_load_course (void);

CaromProgressRecord carom_progress_load_record (const char *key, guint n_steps);
guint carom_progress_count_done (const CaromProgressRecord *record);

/* Notes that @step was the last one seen. A step that was done stays so. */
gboolean carom_progress_save_step (const char *key, guint step, gboolean is_done, GError **error);
gboolean carom_progress_save_work (const char *key, guint step, const CaromStepWork *work,
                                   GError **error);
gboolean carom_progress_forget_all (GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromLessonProgress, carom_progress_free)
