/* The picture of each topic that is not a figure, for exercise-painter.c to choose from. */

#pragma once

#include "ui/paint/viewport.h"
#include "ui/plot/exercise-painter.h"

/* @surface is at least as large as the size that a picture is designed for. The caller restores the
 * pen's state. */
typedef void CaromExercisePicture (const CaromPen *pen, CaromViewport surface,
                                   const CaromExercise *exercise, gboolean shows_key);

/* Moves the origin to the corner of a picture of just that size, in the middle of @surface. */
static inline void
carom_exercise_centre_picture (const CaromPen *pen, CaromViewport surface)
{
  cairo_translate (pen->cr, (surface.width - CAROM_EXERCISE_WIDTH) / 2,
                   (surface.height - CAROM_EXERCISE_HEIGHT) / 2);
}

/* --- In exercise-mazes.c --- */

CaromExercisePicture carom_paint_mask_exercise, carom_paint_path_exercise,
    carom_paint_repair_exercise, carom_paint_step_exercise, carom_paint_mirror_exercise,
    carom_paint_landing_exercise;

/* The balls are run if there is a @table. */
void carom_paint_exercise_room (const CaromPen *pen, CaromViewport surface,
                                const CaromExercise *exercise, const CaromTable *table);

/* --- In exercise-angles.c --- */

CaromExercisePicture carom_paint_reflection_exercise, carom_paint_flight_exercise;

/* --- In exercise-measures.c --- */

CaromExercisePicture carom_paint_fixed_exercise, carom_paint_boxes_exercise;
