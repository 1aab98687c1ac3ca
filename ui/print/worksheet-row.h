/* One band of a worksheet: a picture on the left, and its words on the right. */

#pragma once

#include "core/exercises/exercise.h"
#include "ui/paint/pen.h"

typedef enum
{
  CAROM_ROW_FIRST_QUESTION, /* Of its topic, so it has the topic's rule. */
  CAROM_ROW_QUESTION,
  CAROM_ROW_ANSWER,
} CaromRowKind;

typedef struct
{
  CaromRowKind kind;
  const CaromExercise *exercise;
  PangoLayout *words;
  CaromRect box;
} CaromWorksheetRow;

/* At the origin. @exercise must outlive it. */
CaromWorksheetRow carom_worksheet_row_new (CaromTypesetter *typesetter, CaromRowKind kind,
                                           const CaromExercise *exercise, guint number,
                                           double width);
void carom_worksheet_row_clear (CaromWorksheetRow *row);

void carom_paint_worksheet_row (const CaromPen *pen, const CaromWorksheetRow *row);
