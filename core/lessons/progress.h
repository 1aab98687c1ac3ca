/* How far the user has got in each lesson. It is kept in the user's state folder, and read afresh
 * each time, since several windows may share it. A missing or damaged file means no progress. */

#pragma once

#include "core/lessons/lesson.h"

typedef struct
{
  guint step; /* The last one seen. */
  gboolean is_done[CAROM_MAX_LESSON_STEPS];
} CaromProgressRecord;

/* The lesson's name in the course, or else a digest of all that it holds, so that a teacher's file
 * may move, and starts afresh when it changes. */
char *carom_progress_dup_key (const CaromLesson *lesson);

CaromProgressRecord carom_progress_load (const char *key, guint n_steps);
gboolean carom_progress_save (const char *key, const CaromProgressRecord *record, GError **error);
gboolean carom_progress_forget_all (GError **error);

guint carom_progress_count_done (const CaromProgressRecord *record);
