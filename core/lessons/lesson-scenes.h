/* The scenes in a lesson file. A scene's [Balls] is the step's [Step 2: Balls], and is laid over an
 * example or over another scene, so that the file need give only what differs. */

#pragma once

#include "core/formats/key-reader.h"
#include "core/lessons/lesson.h"

typedef struct
{
  char name[32];
} CaromSceneGroup;

/* Such as "Step 2" or "Step 2 Solution". */
CaromSceneGroup carom_lesson_name_scene (guint number);

/* Whether the file says anything of a scene. */
gboolean carom_lesson_scene_is_given (CaromKeyReader *reader, guint number);
/* @lesson has the scenes before this one. @base is one of those, or NULL. */
CaromFrozenScene *carom_lesson_scene_read (CaromKeyReader *reader, const CaromLesson *lesson,
                                           guint number, const CaromFrozenScene *base,
                                           GError **error);

/* Whether any two of the lesson's scenes have much the same maze. */
gboolean carom_lesson_repeats_a_maze (const CaromLesson *lesson);
/* Appends the scene, if there is one. With @shares_maze, an earlier scene is named in place of
 * the rows that their mazes share. */
void carom_lesson_scene_write (const CaromLesson *lesson, guint number, gboolean shares_maze,
                               GString *text);
