/* Why a pupil's answer may be wrong. Each function tries the usual slips in turn. */

#pragma once

#include "core/bounce/mirror.h"

typedef enum
{
  CAROM_MISTAKE_NONE,
  CAROM_MISTAKE_UNKNOWN,
  CAROM_MISTAKE_BITS_REVERSED,
  CAROM_MISTAKE_BITS_INVERTED,
  CAROM_MISTAKE_PROBES_COUNTED,
  CAROM_MISTAKE_ROW_AND_COLUMN_SWAPPED,
  CAROM_MISTAKE_Y_FLIPPED,
  CAROM_MISTAKE_X_FLIPPED,
  CAROM_MISTAKE_DIRECTION_KEPT,
  CAROM_MISTAKE_SIDES_SWAPPED,
  CAROM_MISTAKE_COS_AND_SIN_SWAPPED,
  CAROM_MISTAKE_RADIANS,
  CAROM_MISTAKE_START_NOT_ADDED,
  CAROM_MISTAKE_BLANK,
  CAROM_MISTAKE_UNREADABLE,
  CAROM_MISTAKE_X_AND_Y_SWAPPED,
  CAROM_MISTAKE_FRAMES_MISCOUNTED,
  CAROM_MISTAKE_TURNED_EARLY,
  CAROM_MISTAKE_START_NOT_SUBTRACTED,
  CAROM_MISTAKE_RANGE_REVERSED,
  CAROM_MISTAKE_SWEEP_REVERSED,
  CAROM_MISTAKE_ZERO_MISSED,
  CAROM_MISTAKE_LINE_EXTENDED,
  CAROM_MISTAKE_CELL_EMPTY,
  CAROM_MISTAKE_INTO_WALL,
  CAROM_MISTAKE_WRONG_AXIS,
  CAROM_MISTAKE_THROUGH_WALL,
  CAROM_MISTAKE_SENT_BACK,
  CAROM_MISTAKE_CORNER_AS_WALL,
  CAROM_MISTAKE_UNEQUAL_ANGLES,
  CAROM_MISTAKE_EVERY_PIXEL_SEEN,
  CAROM_MISTAKE_LANDING_MISPLACED,
  CAROM_MISTAKE_TURN_NOT_WRAPPED,
  CAROM_MISTAKE_ENDS_SWAPPED,
  CAROM_MISTAKE_MEASURED_FROM_Y,
  CAROM_MISTAKE_ROUNDED_UP,
  CAROM_MISTAKE_NOT_CUT,
  CAROM_MISTAKE_DIVISION_REVERSED,
  CAROM_MISTAKE_WALL_NOT_DOUBLED,
  CAROM_MISTAKE_SUBTRACTION_REVERSED,
  CAROM_MISTAKE_LENGTH_LEFT_OUT,
  CAROM_MISTAKE_SPEED_NOT_DIVIDED,
  CAROM_MISTAKE_TOUCH_MISSED,
  CAROM_MISTAKE_SIZE_LEFT_OUT,
  CAROM_MISTAKE_ONE_AXIS_CHECKED,
  CAROM_MISTAKE_PRODUCTS_SWAPPED,
  CAROM_MISTAKE_PRODUCTS_ADDED,
  CAROM_MISTAKE_SIGN_ALONE,
  CAROM_MISTAKE_VALUE_WRONG,
  CAROM_MISTAKE_TEST_LEFT_OUT,
  CAROM_N_MISTAKES,
} CaromMistake;

/* For a set of probes, as a mask. */
CaromMistake carom_mistake_in_probes (guint right, guint given);
CaromMistake carom_mistake_in_mask (guint right, int given);

/* For a row and a column by their numbers. */
CaromMistake carom_mistake_in_cell (CaromCell right, CaromWays ways, int row, int column);

/* For the new direction that a cell gives. */
CaromMistake carom_mistake_in_turn (const CaromTable *table, CaromCell cell, CaromDirection given);
CaromMistake carom_mistake_in_sign (int right, int given);

/* Whether two headings in degrees differ only by whole turns. */
gboolean carom_headings_agree (double a, double b);

/* Within @tolerance degrees is right. */
CaromMistake carom_mistake_in_heading (double right, double given, double tolerance);

/* A few words, such as "bits reversed", and a sentence for the pupil that gives no answer away. */
const char *carom_mistake_get_label (CaromMistake mistake);
const char *carom_mistake_explain (CaromMistake mistake);

/* The label untranslated, for files. */
const char *carom_mistake_get_name (CaromMistake mistake);
