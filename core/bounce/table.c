#include "core/bounce/table-private.h"

typedef guint8 PrintedTable[CAROM_N_MASKS][CAROM_N_DIRECTIONS];

static const PrintedTable table_iii = {
  [3] = { 5, 4, 0, 0, 0, 0, 0, 6 },  /* a wall on the left */
  [6] = { 0, 8, 7, 6, 0, 0, 0, 0 },  /* a ceiling */
  [7] = { 7, 6, 5, 0, 0, 0, 0, 0 },  /* a slope at the top left */
  [9] = { 0, 0, 0, 0, 0, 4, 3, 2 },  /* a floor */
  [11] = { 3, 0, 0, 0, 0, 0, 5, 4 }, /* a slope at the bottom left */
  [12] = { 0, 0, 0, 2, 1, 8, 0, 0 }, /* a wall on the right */
  [13] = { 0, 0, 0, 0, 3, 2, 1, 0 }, /* a slope at the bottom right */
  [14] = { 0, 0, 1, 8, 7, 0, 0, 0 }, /* a slope at the top right */
};

/* The article numbers these rows by probe; here each sits at that probe's mask. */
static const PrintedTable table_i = {
  [1] = { 2, 0, 0, 3 }, /* p1 alone */
  [2] = { 4, 3, 0, 0 }, /* p2 alone */
  [4] = { 0, 1, 4, 0 }, /* p3 alone */
  [8] = { 0, 0, 2, 1 }, /* p4 alone */
};

CaromTable
carom_table_printed (CaromWays ways)
{
  const PrintedTable *printed = ways == CAROM_EIGHT_WAYS ? &table_iii : &table_i;
  CaromTable table = { .ways = ways };

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    for (int column = 0; column < (int) ways; column++)
      carom_table_set (&table, mask, carom_direction_from_number (column + 1, ways),
                       carom_direction_from_number ((*printed)[mask][column], ways));
  return table;
}

CaromTable *
carom_table_new_empty (CaromWays ways)
{
  g_return_val_if_fail (ways == CAROM_FOUR_WAYS || ways == CAROM_EIGHT_WAYS, NULL);

  const CaromTable table = { .ways = ways };
  return g_memdup2 (&table, sizeof table);
}

CaromTable *
carom_table_new_printed (CaromWays ways)
{
  g_return_val_if_fail (ways == CAROM_FOUR_WAYS || ways == CAROM_EIGHT_WAYS, NULL);

  const CaromTable table = carom_table_printed (ways);
  return g_memdup2 (&table, sizeof table);
}

void
carom_table_free (CaromTable *table)
{
  g_free (table);
}

CaromWays
carom_table_get_ways (const CaromTable *table)
{
  return table->ways;
}

CaromDirection
carom_table_get (const CaromTable *table, guint mask, CaromDirection from)
{
  g_return_val_if_fail (mask < CAROM_N_MASKS && from <= CAROM_N_DIRECTIONS, CAROM_DIRECTION_NONE);

  return table->cells[mask][from];
}

void
carom_table_set (CaromTable *table, guint mask, CaromDirection from, CaromDirection to)
{
  g_return_if_fail (mask < CAROM_N_MASKS);
  g_return_if_fail (from != CAROM_DIRECTION_NONE && from <= CAROM_N_DIRECTIONS);
  g_return_if_fail (to <= CAROM_N_DIRECTIONS);
  g_return_if_fail (carom_direction_fit (from, table->ways) == from);
  g_return_if_fail (carom_direction_fit (to, table->ways) == to);

  table->cells[mask][from] = to;
}

gboolean
carom_table_row_is_empty (const CaromTable *table, guint mask)
{
  for (int from = 1; from <= CAROM_N_DIRECTIONS; from++)
    if (table->cells[mask][from] != CAROM_DIRECTION_NONE)
      return FALSE;
  return TRUE;
}

gboolean
carom_table_equal (const CaromTable *a, const CaromTable *b)
{
  return a->ways == b->ways && memcmp (a->cells, b->cells, sizeof a->cells) == 0;
}
