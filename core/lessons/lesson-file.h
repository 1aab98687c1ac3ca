/* The .lesson file. docs/lesson-format.md describes it. */

#pragma once

#include "core/lessons/lesson.h"

#include <gio/gio.h>

#define CAROM_LESSON_FORMAT_VERSION 1

CaromLesson *carom_lesson_parse (const char *text, GError **error);
char *carom_lesson_format (const CaromLesson *lesson);

/* Without validating it, so that it is fit only to be edited. */
CaromLesson *carom_lesson_parse_unfinished (const char *text, GError **error);

/* Errors name the step and the key, as the file has them. */
gboolean carom_lesson_validate (const CaromLesson *lesson, GError **error);

/* The title and the number of steps of a text that is known to parse. */
char *carom_lesson_peek (const char *text, guint *n_steps);

/* Errors name the file. */
CaromLesson *carom_lesson_load (GFile *file, GError **error);

/* Refuses a lesson that could not be read back. */
gboolean carom_lesson_save (const CaromLesson *lesson, GFile *file, GError **error);
