/* The lessons that come with Carom, built in from data/lessons. */

#pragma once

#include "core/exercises/exercise.h"
#include "core/lessons/lesson.h"
#include "core/sim/moment.h"

/* Their names, in order. */
GStrv carom_course_list (void);

/* In the user's language. NULL if there is none. */
CaromLesson *carom_course_load (const char *name);

/* Without the cost of making its scenes. */
char *carom_course_dup_title (const char *name, guint *n_steps);

/* The title of the part of the course that starts with this lesson, or else NULL. */
const char *carom_course_find_part (const char *name);

/* The number of the first lesson, from number @first on, that practises @topic. They count from 1,
 * and 0 is for none. */
guint carom_course_find_practice (CaromTopic topic, guint first);

/* The name of the lesson after or before @lesson, or NULL. */
char *carom_course_dup_neighbour (const CaromLesson *lesson, CaromSense sense);
