/* The columns of the grid of marks, and what is painted in them. A question has one column in every
 * row, which its answer and its method share. */

#pragma once

#include "core/homework/marking.h"
#include "ui/paint/pen.h"

/* In units, which are as wide as there is room for. */
typedef struct
{
  guint n_questions;
  guint edges[CAROM_MAX_QUESTIONS + 1];
  gboolean has_method[CAROM_MAX_QUESTIONS];
} CaromMarkColumns;

/* With room for every script's parts. */
CaromMarkColumns carom_mark_columns_new (const GPtrArray *scripts);
int carom_mark_columns_get_least_width (const CaromMarkColumns *columns);

/* One line of the grid, at its size on the screen. */
typedef struct
{
  const CaromMarkColumns *columns;
  double width, height;
} CaromMarkLine;

/* The index of the script's part at @x, or -1. */
int carom_mark_line_pick (CaromMarkLine line, const CaromScript *script, double x);

void carom_paint_question_numbers (const CaromPen *pen, CaromMarkLine line, guint lit_question);

/* @cursor is the index of a part, or -1. It writes no text. */
void carom_paint_script (const CaromPen *pen, CaromMarkLine line, const CaromScript *script,
                         int cursor, CaromColor right);

/* How many pupils have each of the script's marks. */
void carom_paint_shares (const CaromPen *pen, CaromMarkLine line, const CaromMarking *marking,
                         const CaromScript *script, CaromColor right);
