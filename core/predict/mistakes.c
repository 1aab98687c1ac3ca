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
