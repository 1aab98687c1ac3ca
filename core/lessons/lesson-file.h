/* The .lesson file. docs/lesson-format.md describes it. */

#pragma once

#include "core/lessons/lesson.h"

#include <gio/gio.h>

#define CAROM_LESSON_FORMAT_VERSION 2

CaromLesson *carom_lesson_parse (const char *text, GError **error);
char *carom_lesson_format (const CaromLesson *lesson);
/* The SHA-256 of the lesson as version 1 would store it, under which its progress is kept. */
char *carom_lesson_dup_digest (const CaromLesson *lesson);

/* Without validating it, so that it is fit only to be edited. */
CaromLesson *carom_lesson_parse_unfinished (const char *text, GError **error);

/* Errors name the step and the key, as the file has them. */
gboolean carom_lesson_validate (const CaromLesson *lesson, GError **error);

/* The title and the number of steps of a text that is known to parse. */
char *carom_lesson_peek (const char *text, guint *n_steps);

/* Errors name the file. */
CaromLesson *carom_lesson_load (GFile *file, GError **error);
