/* One band of a worksheet, a key or a slip: a picture on the left, and its words on the right. */

#pragma once

#include "core/exercises/exercise.h"
#include "ui/paint/pen.h"

typedef enum
{
  CAROM_ROW_QUESTION, /* It has a line for the answer. */
  CAROM_ROW_ANSWER,
  CAROM_ROW_RUN,   /* The ways that the balls take under the row's table. */
  CAROM_ROW_TABLE, /* That table. */
} CaromRowKind;

/* In points. */
typedef struct
{
  double width;
  double picture_height;
  double text_size;
} CaromRowStyle;

typedef struct
{
  CaromRowKind kind;
  const CaromExercise *exercise;
  CaromTable table; /* At first the exercise's own. */
  PangoLayout *words;
  double picture_height;
  CaromRect box;
} CaromExerciseRow;

/* At the origin. @exercise must outlive it. */
CaromExerciseRow carom_exercise_row_new (CaromTypesetter *typesetter, CaromRowStyle style,
                                         CaromRowKind kind, const CaromExercise *exercise,
                                         const char *markup);

/* An empty array that owns the rows put into it. */
GArray *carom_exercise_rows_new (void);

void carom_paint_exercise_row (const CaromPen *pen, const CaromExerciseRow *row);

/* The paragraphs that rows share. See carom_markup_add(). */
void carom_markup_add_title (GString *markup, const CaromExercise *exercise, guint number);
void carom_markup_add_working (GString *markup, const CaromExercise *exercise);
