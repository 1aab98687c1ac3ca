/* The working that earns a mark for method. A picture of points and lines gives its verdict away,
 * so the pupil also gives the number behind each left-or-right test, a line a test. */

#pragma once

#include "core/exercises/exercise.h"

#define CAROM_MAX_METHOD_LINES 4

/* 0 for a topic that has no mark for method. */
guint carom_method_count_lines (CaromTopic topic);

/* What the pupil is asked to do, and what a line looks like. */
const char *carom_method_get_task (CaromTopic topic);
const char *carom_method_get_form (void);

/* A label for each line, such as "P against A→B". */
GStrv carom_method_list_labels (const CaromExercise *exercise);

/* The right lines. */
GStrv carom_method_solve (const CaromExercise *exercise);

/* All the lines must be right. */
CaromMistake carom_method_judge (const CaromExercise *exercise, char *const *lines);

/* A blank line is readable. */
gboolean carom_method_line_is_readable (const char *line);

/* Such as "12; ?; −4", where the second is blank. Empty if all are. */
char *carom_method_join_lines (char *const *lines);
