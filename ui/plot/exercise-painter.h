/* An exercise's picture. Nothing in it is told by colour alone. */

#pragma once

#include "core/exercises/exercise.h"
#include "ui/paint/pen.h"

/* The size that a picture is designed for. It is scaled to a box of any other. */
#define CAROM_EXERCISE_WIDTH 400.0
#define CAROM_EXERCISE_HEIGHT 280.0

/* Without @shows_key it holds nothing of the answer. */
void carom_paint_exercise (const CaromPen *pen, CaromRect box, const CaromExercise *exercise,
                           gboolean shows_key);

/* An exercise's maze, with the ways that its balls take under @table. */
void carom_paint_exercise_run (const CaromPen *pen, CaromRect box, const CaromExercise *exercise,
                               const CaromTable *table);

/* For a pupil's @table on paper: that maze, scaled as any other picture is, and the table itself,
 * in which the empty cell that first stops a ball is lit. */
void carom_paint_exercise_attempt (const CaromPen *pen, CaromRect box,
                                   const CaromExercise *exercise, const CaromTable *table);
void carom_paint_exercise_table (const CaromPen *pen, CaromRect box, const CaromExercise *exercise,
                                 const CaromTable *table);
