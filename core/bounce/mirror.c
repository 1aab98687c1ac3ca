#include "core/bounce/mirror.h"

#include "core/bounce/rule-private.h"

#define N_SYMMETRIES 8

static int
dot (CaromPixel a, CaromPixel b)
{
  return a.x * b.x + a.y * b.y;
}

/* Away from the set probes, as one pixel's step. Zero where they balance. */
static CaromPixel
get_normal (guint mask)
{
  CaromPixel sum = { 0, 0 };

  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    if (carom_mask_has_probe (mask, probe))
      sum = (CaromPixel){ sum.x - carom_probe_offsets[probe].x,
                          sum.y - carom_probe_offsets[probe].y };
  return (CaromPixel){ CLAMP (sum.x, -1, 1), CLAMP (sum.y, -1, 1) };
}

CaromDirection
carom_cell_get_mirror (CaromCell cell)
{
  const CaromPixel step = carom_direction_steps[cell.from];
  const CaromPixel normal = get_normal (cell.mask);
  const int approach = dot (step, normal);

  if (dot (normal, normal) == 0)
    return carom_direction_from_step ((CaromPixel){ -step.x, -step.y });
  if (approach > 0)
    return cell.from;
  if (approach == 0)
    return carom_direction_from_step (normal);

  const int push = -2 * approach / dot (normal, normal);
  return carom_direction_from_step (
      (CaromPixel){ step.x + push * normal.x, step.y + push * normal.y });
}

gboolean
carom_mask_blocks (guint mask, CaromDirection direction)
{
  const CaromPixel step = carom_direction_steps[direction];

  if (direction != CAROM_DIRECTION_NONE && mask == CAROM_MASK_BURIED)
    return TRUE;

  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    if (carom_mask_has_probe (mask, probe) &&
        carom_direction_from_step (carom_probe_offsets[probe]) == direction &&
        dot (get_normal (mask), get_normal (mask)) == 0)
      return TRUE;
  return dot (step, get_normal (mask)) < 0;
}

void
carom_table_complete (CaromTable *table)
{
  for (guint mask = 0; mask < CAROM_MASK_BURIED; mask++)
    for (int column = 1; column <= (int) table->ways; column++)
      {
        const CaromCell cell = { mask, carom_direction_from_number (column, table->ways) };

        if (carom_table_get (table, mask, cell.from) == CAROM_DIRECTION_NONE)
          carom_table_set (table, mask, cell.from, carom_cell_get_mirror (cell));
      }
}

/* Symmetries 0 to 3 are quarter turns, and 4 to 7 the same after a flip. */
static CaromPixel
transform (CaromPixel pixel, guint symmetry)
{
  if (symmetry >= N_SYMMETRIES / 2)
    pixel.x = -pixel.x;
  for (guint i = 0; i < symmetry % 4; i++)
    pixel = (CaromPixel){ -pixel.y, pixel.x };
  return pixel;
}

static CaromDirection
transform_direction (CaromDirection direction, guint symmetry)
{
  return carom_direction_from_step (transform (carom_direction_steps[direction], symmetry));
}

static guint
transform_mask (guint mask, guint symmetry)
{
  guint image = 0;

  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    for (guint target = 0; target < CAROM_N_PROBES && carom_mask_has_probe (mask, probe); target++)
      if (dot (transform (carom_probe_offsets[probe], symmetry), carom_probe_offsets[target]) > 0)
        image |= 1U << target;
  return image;
}

void
carom_table_set_symmetric (CaromTable *table, CaromCell cell, CaromDirection to)
{
  for (guint symmetry = N_SYMMETRIES; symmetry-- > 0;)
    carom_table_set (table, transform_mask (cell.mask, symmetry),
                     transform_direction (cell.from, symmetry), transform_direction (to, symmetry));
}
