/* A row of marks for each pupil, with a cursor on one mark. It emits "moved" when the cursor moves,
 * and "toggled" when the user asks for that mark to change. */

#pragma once

#include "core/homework/marking.h"

#include <adwaita.h>

#define CAROM_TYPE_MARKS_GRID (carom_marks_grid_get_type ())
G_DECLARE_FINAL_TYPE (CaromMarksGrid, carom_marks_grid, CAROM, MARKS_GRID, AdwBin)

typedef struct
{
  const CaromScript *script; /* NULL if there are no pupils. */
  guint part;
} CaromMarkPlace;

/* Borrows @marking. The cursor stays with its pupil, so the last marking must still be there. */
void carom_marks_grid_show (CaromMarksGrid *self, const CaromMarking *marking);

/* After marks have changed. */
void carom_marks_grid_refresh (CaromMarksGrid *self);

CaromMarkPlace carom_marks_grid_get_cursor (CaromMarksGrid *self);

/* It also takes the focus there. */
void carom_marks_grid_set_cursor (CaromMarksGrid *self, CaromMarkPlace place);

/* For a screen reader, which cannot see the marks. */
void carom_marks_grid_describe_cursor (CaromMarksGrid *self, const char *description);
