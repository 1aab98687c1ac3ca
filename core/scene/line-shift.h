/* How an edit has moved a program's lines, so that breakpoints can move with them. Lines count
 * from 1. */

#pragma once

#include <glib.h>

/* The lines after the edit, from @first to @last in the old text, have moved down by @distance. */
typedef struct
{
  int first, last;
  int distance;
} CaromLineShift;

/* Nothing moves if either text is NULL. */
CaromLineShift carom_line_shift_find (const char *before, const char *after);

/* @condition with the new number of each line. A deleted line gives way to the one after it. */
char *carom_line_shift_apply (CaromLineShift shift, const char *condition);
