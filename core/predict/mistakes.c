#include "core/predict/mistakes.h"

#include "core/bounce/rule-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const struct
{
  const char *label;
  const char *explanation;
} words[CAROM_N_MISTAKES] = {
  [CAROM_MISTAKE_NONE] = { N_ ("right"), N_ ("Right.") },
  [CAROM_MISTAKE_UNKNOWN] = { N_ ("wrong"), N_ ("Not quite. Try again.") },
  [CAROM_MISTAKE_BITS_REVERSED] = { N_ ("bits reversed"),
                                    N_ ("The bits are reversed: p1 weighs 1, and p4 weighs 8.") },
  [CAROM_MISTAKE_BITS_INVERTED] = { N_ ("free probes counted"),
                                    N_ ("You took the free probes. Those on a wall count.") },
  [CAROM_MISTAKE_PROBES_COUNTED] = { N_ ("probes counted, not weighed"),
                                     N_ ("You counted the probes. Add their weights: 1, 2, 4 and 8.") },
  [CAROM_MISTAKE_ROW_AND_COLUMN_SWAPPED] = { N_ ("row and column swapped"),
                                             N_ ("Row and column are swapped: the mask picks the row.") },
  [CAROM_MISTAKE_Y_FLIPPED] = { N_ ("y flipped"),
                                N_ ("That has y flipped. Check which way y grows.") },
  [CAROM_MISTAKE_X_FLIPPED] = { N_ ("x flipped"),
                                N_ ("That has left and right the wrong way round.") },
  [CAROM_MISTAKE_DIRECTION_KEPT] = { N_ ("old direction given"),
                                     N_ ("That is the way it came in. The cell holds the way out.") },
  [CAROM_MISTAKE_SIDES_SWAPPED] = { N_ ("sides swapped"),
                                    N_ ("That is the other side. Check which way y grows, and the line runs.") },
  [CAROM_MISTAKE_COS_AND_SIN_SWAPPED] = { N_ ("cos and sin swapped"),
                                          N_ ("The legs are swapped: cos goes with x, and sin with y.") },
  [CAROM_MISTAKE_RADIANS] = { N_ ("radians for degrees"),
                              N_ ("That is in radians. Give it in degrees.") },
  [CAROM_MISTAKE_START_NOT_ADDED] = { N_ ("start not added"),
                                      N_ ("That is only how far it goes. Add where it starts.") },
  [CAROM_MISTAKE_BLANK] = { N_ ("no answer"), N_ ("There is no answer yet.") },
  [CAROM_MISTAKE_UNREADABLE] = { N_ ("not understood"),
                                 N_ ("That is not the kind of answer that is asked for.") },
  [CAROM_MISTAKE_X_AND_Y_SWAPPED] = { N_ ("x and y swapped"), N_ ("Give x first, and then y.") },
  [CAROM_MISTAKE_FRAMES_MISCOUNTED] = { N_ ("one frame out"),
                                        N_ ("That is one frame out. The start is frame 0.") },
  [CAROM_MISTAKE_TURNED_EARLY] = { N_ ("turned before the wall"),
                                   N_ ("The ball turns on the wall’s pixel, not beside it.") },
  [CAROM_MISTAKE_START_NOT_SUBTRACTED] = { N_ ("start not subtracted"),
                                           N_ ("Measure the part from x₁, not from 0.") },
  [CAROM_MISTAKE_RANGE_REVERSED] = { N_ ("range reversed"),
                                     N_ ("That is measured from the wrong end of the range.") },
  [CAROM_MISTAKE_SWEEP_REVERSED] = { N_ ("swept the wrong way"),
                                     N_ ("The cone sweeps clockwise, from A to B.") },
  [CAROM_MISTAKE_ZERO_MISSED] = { N_ ("point on a line missed"),
                                  N_ ("Work out the signs. A 0 means exactly on a line.") },
  [CAROM_MISTAKE_LINE_EXTENDED] = { N_ ("line taken past its end"),
                                    N_ ("The line goes on, but a ray or a segment has an end.") },
  [CAROM_MISTAKE_CELL_EMPTY] = { N_ ("needed cell left empty"),
                                 N_ ("A ball still stops at an empty cell.") },
  [CAROM_MISTAKE_INTO_WALL] = { N_ ("ball sent into a wall"),
                                N_ ("A cell sends a ball further into the wall.") },
  [CAROM_MISTAKE_WRONG_AXIS] = { N_ ("wrong axis"),
                                 N_ ("That is the other axis: x runs across, and y runs down.") },
  [CAROM_MISTAKE_THROUGH_WALL] = { N_ ("sent through the wall"),
                                   N_ ("That way leads on into the wall.") },
  [CAROM_MISTAKE_SENT_BACK] = { N_ ("sent straight back"),
                                N_ ("That is straight back. The motion along the wall is kept.") },
  [CAROM_MISTAKE_CORNER_AS_WALL] = { N_ ("corner taken for one wall"),
                                     N_ ("A corner is two walls. Each turns round one part of the motion.") },
  [CAROM_MISTAKE_UNEQUAL_ANGLES] = { N_ ("angles not equal"),
                                     N_ ("The way out must make the same angle with the wall as the way in.") },
  [CAROM_MISTAKE_EVERY_PIXEL_SEEN] = { N_ ("pixels on the way counted"),
                                       N_ ("The ball sees nothing on the way. Work out where it lands.") },
  [CAROM_MISTAKE_LANDING_MISPLACED] = { N_ ("landing misplaced"),
                                        N_ ("Keep adding the speed to x, until x is at the wall or past it.") },
  [CAROM_MISTAKE_TURN_NOT_WRAPPED] = { N_ ("a whole turn out"),
                                       N_ ("That points the right way. Add or subtract 360°, to get from 0 to 359.") },
  [CAROM_MISTAKE_ENDS_SWAPPED] = { N_ ("start and target swapped"),
                                   N_ ("That is the heading from P to O.") },
  [CAROM_MISTAKE_MEASURED_FROM_Y] = { N_ ("measured from the y axis"),
                                      N_ ("Measure from the x axis: 0° points right.") },
  [CAROM_MISTAKE_ROUNDED_UP] = { N_ ("rounded up"),
                                 N_ ("The machine never rounds up. It drops the remainder.") },
  [CAROM_MISTAKE_NOT_CUT] = { N_ ("remainder kept"),
                              N_ ("The machine can hold only whole steps.") },
  [CAROM_MISTAKE_DIVISION_REVERSED] = { N_ ("division reversed"),
                                        N_ ("Divide the first number’s steps by the second number.") },
  [CAROM_MISTAKE_WALL_NOT_DOUBLED] = { N_ ("wall’s angle not doubled"),
                                       N_ ("Double the wall’s angle before you subtract.") },
  [CAROM_MISTAKE_SUBTRACTION_REVERSED] = { N_ ("subtraction reversed"),
                                           N_ ("Subtract the old heading last, and keep the sign.") },
  [CAROM_MISTAKE_LENGTH_LEFT_OUT] = { N_ ("length left out"),
                                      N_ ("That is for a step of 1 pixel. Multiply by the step’s length.") },
  [CAROM_MISTAKE_SPEED_NOT_DIVIDED] = { N_ ("speed not divided"),
                                        N_ ("The speed is in sixteenths of a pixel. Divide it by 16.") },
  [CAROM_MISTAKE_TOUCH_MISSED] = { N_ ("touch taken for a gap"),
                                   N_ ("Look at the edges. A gap of 0 is no gap.") },
  [CAROM_MISTAKE_SIZE_LEFT_OUT] = { N_ ("size left out"),
                                    N_ ("The bullet is more than its corner. Add its size to x and to y.") },
  [CAROM_MISTAKE_ONE_AXIS_CHECKED] = { N_ ("one axis checked"),
                                       N_ ("Check both axes. A gap in just one keeps the boxes apart.") },
  [CAROM_MISTAKE_PRODUCTS_SWAPPED] = { N_ ("products swapped"),
                                       N_ ("A value has the wrong sign. Subtract the second product from the first.") },
  [CAROM_MISTAKE_PRODUCTS_ADDED] = { N_ ("products added"),
                                     N_ ("You added the two products. Subtract the second, even if it is negative.") },
  [CAROM_MISTAKE_SIGN_ALONE] = { N_ ("sign without its value"),
                                 N_ ("That is only the sign. Give the number that the formula makes.") },
  [CAROM_MISTAKE_VALUE_WRONG] = { N_ ("slip in the working"),
                                  N_ ("A value is wrong. Find the four differences first, and then multiply.") },
  [CAROM_MISTAKE_TEST_LEFT_OUT] = { N_ ("working unfinished"),
                                    N_ ("The values that you gave are right, but each test needs one.") },
};

const char *
carom_mistake_get_name (CaromMistake mistake)
{
  return words[mistake].label;
}

const char *
carom_mistake_get_label (CaromMistake mistake)
{
  return _ (words[mistake].label);
}

const char *
carom_mistake_explain (CaromMistake mistake)
{
  return _ (words[mistake].explanation);
}

/* The mask with probe i read in place of probe i XOR @swap. 1 flips y, and 3 reverses the bits. */
static guint
swap_probes (guint mask, guint swap)
{
  guint swapped = 0;

  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    swapped |= (guint) carom_mask_has_probe (mask, probe) << (probe ^ swap);
  return swapped;
}

CaromMistake
carom_mistake_in_probes (guint right, guint given)
{
  if (given == right)
    return CAROM_MISTAKE_NONE;
  if (given == swap_probes (right, 1))
    return CAROM_MISTAKE_Y_FLIPPED;
  if (given == swap_probes (right, 3))
    return CAROM_MISTAKE_X_FLIPPED;
  return given == (right ^ CAROM_MASK_BURIED) ? CAROM_MISTAKE_BITS_INVERTED : CAROM_MISTAKE_UNKNOWN;
}

CaromMistake
carom_mistake_in_mask (guint right, int given)
{
  int n_set = 0;

  if (given == (int) right)
    return CAROM_MISTAKE_NONE;
  if (given == (int) swap_probes (right, 3))
    return CAROM_MISTAKE_BITS_REVERSED;

  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    n_set += carom_mask_has_probe (right, probe);
  return given == n_set ? CAROM_MISTAKE_PROBES_COUNTED : carom_mistake_in_probes (right, given);
}

CaromMistake
carom_mistake_in_cell (CaromCell right, CaromWays ways, int row, int column)
{
  const int number = carom_direction_to_number (right.from, ways);

  if (row == (int) right.mask && column == number)
    return CAROM_MISTAKE_NONE;
  if (row == number && column == (int) right.mask)
    return CAROM_MISTAKE_ROW_AND_COLUMN_SWAPPED;
  return column == number ? carom_mistake_in_mask (right.mask, row) : CAROM_MISTAKE_UNKNOWN;
}

CaromMistake
carom_mistake_in_turn (const CaromTable *table, CaromCell cell, CaromDirection given)
{
  const CaromDirection right = carom_table_get (table, cell.mask, cell.from);
  const CaromPixel step = carom_direction_steps[right];
  const CaromDirection mask_as_column = carom_direction_from_number ((int) cell.mask, table->ways);

  if (given == right)
    return CAROM_MISTAKE_NONE;
  if (given == cell.from)
    return CAROM_MISTAKE_DIRECTION_KEPT;
  if (given == carom_direction_from_step ((CaromPixel){ step.x, -step.y }))
    return CAROM_MISTAKE_Y_FLIPPED;
  if (mask_as_column != CAROM_DIRECTION_NONE && given != CAROM_DIRECTION_NONE &&
      given == carom_table_get (table, carom_direction_to_number (cell.from, table->ways),
                                mask_as_column))
    return CAROM_MISTAKE_ROW_AND_COLUMN_SWAPPED;
  return given == carom_direction_from_step ((CaromPixel){ -step.x, step.y })
             ? CAROM_MISTAKE_X_FLIPPED
             : CAROM_MISTAKE_UNKNOWN;
}

CaromMistake
carom_mistake_in_sign (int right, int given)
{
  if (given == right)
    return CAROM_MISTAKE_NONE;
  return given == -right ? CAROM_MISTAKE_SIDES_SWAPPED : CAROM_MISTAKE_UNKNOWN;
}

gboolean
carom_headings_agree (double a, double b)
{
  return remainder (a - b, 360) == 0;
}

CaromMistake
carom_mistake_in_heading (double right, double given, double tolerance)
{
  if (fabs (remainder (given - right, 360)) <= tolerance)
    return CAROM_MISTAKE_NONE;
  if (fabs (remainder (given + right, 360)) <= tolerance)
    return CAROM_MISTAKE_Y_FLIPPED;
  if (fabs (remainder (given + right - 90, 360)) <= tolerance)
    return CAROM_MISTAKE_COS_AND_SIN_SWAPPED;
  if (fabs (given) <= 2 * G_PI && fabs (remainder (given * 180 / G_PI - right, 360)) <= tolerance)
    return CAROM_MISTAKE_RADIANS;
  return CAROM_MISTAKE_UNKNOWN;
}
