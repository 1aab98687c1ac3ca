/* The core works with vectors. These tests work with compass points: eighths of a turn, in which
 * direction d is point d - 1 and probe i is point 2i - 1. */

#include "tests/edit/setups.h"
#include "tests/support/harness.h"

/* The way out of each mask's wall, or none where the probes balance. */
static const CaromDirection normals[CAROM_N_MASKS] = {
  [1] = CAROM_DIRECTION_RIGHT_UP,  [2] = CAROM_DIRECTION_RIGHT_DOWN,
  [3] = CAROM_DIRECTION_RIGHT,     [4] = CAROM_DIRECTION_LEFT_DOWN,
  [6] = CAROM_DIRECTION_DOWN,      [7] = CAROM_DIRECTION_RIGHT_DOWN,
  [8] = CAROM_DIRECTION_LEFT_UP,   [9] = CAROM_DIRECTION_UP,
  [11] = CAROM_DIRECTION_RIGHT_UP, [12] = CAROM_DIRECTION_LEFT,
  [13] = CAROM_DIRECTION_LEFT_UP,  [14] = CAROM_DIRECTION_LEFT_DOWN,
};

static CaromDirection
turn (CaromDirection direction, int eighths)
{
  return ((int) direction - 1 + eighths + 16) % 8 + 1;
}

/* From 0 to 4. */
static int
count_eighths_between (CaromDirection a, CaromDirection b)
{
  const int difference = abs ((int) a - (int) b);

  return MIN (difference, 8 - difference);
}

static CaromDirection
bounce_by_angles (CaromCell cell)
{
  const CaromDirection normal = normals[cell.mask];

  if (normal == CAROM_DIRECTION_NONE)
    return turn (cell.from, 4);
  if (count_eighths_between (cell.from, normal) < 2)
    return cell.from;
  if (count_eighths_between (cell.from, normal) == 2)
    return normal;
  /* The angle of reflection equals the angle of incidence. */
  return turn (normal, (int) normal - (int) turn (cell.from, 4));
}

static guint
count_rules (const CaromTable *table)
{
  guint count = 0;

  for (CaromCell cell = { 0 }; carom_cell_next (&cell);)
    count += carom_table_get (table, cell.mask, cell.from) != CAROM_DIRECTION_NONE;
  return count;
}

typedef struct
{
  const char *name;
  CaromWays ways;
  guint n_printed;
} Ways;

static const Ways ways_cases[] = {
  { "eight-ways", CAROM_EIGHT_WAYS, 24 },
  { "four-ways", CAROM_FOUR_WAYS, 8 },
};

static void
test_completing_an_empty_table_yields_the_printed_cells (gconstpointer data)
{
  const Ways *ways = data;
  const CaromTable printed = carom_table_printed (ways->ways);
  CaromTable table = { ways->ways };
  guint n_alike = 0;

  carom_table_complete (&table);
  for (CaromCell cell = { 0 }; carom_cell_next (&cell);)
    {
      const CaromDirection to = carom_table_get (&printed, cell.mask, cell.from);

      n_alike += to != CAROM_DIRECTION_NONE && to == carom_table_get (&table, cell.mask, cell.from);
    }
  g_assert_cmpuint (n_alike, ==, ways->n_printed);
}

static void
test_completion_follows_the_angles (gconstpointer data)
{
  CaromTable table = { ((const Ways *) data)->ways };

  carom_table_complete (&table);
  for (CaromCell cell = { 0 }; carom_cell_next (&cell);)
    {
      const gboolean is_filled =
          cell.mask < 15 && carom_direction_to_number (cell.from, table.ways) != 0;

      g_assert_cmpint (carom_table_get (&table, cell.mask, cell.from), ==,
                       is_filled ? bounce_by_angles (cell) : CAROM_DIRECTION_NONE);
    }
}

static void
test_completion_keeps_what_is_there (void)
{
  CaromTable table = { CAROM_EIGHT_WAYS };

  carom_table_set (&table, 9, CAROM_DIRECTION_DOWN, CAROM_DIRECTION_LEFT);
  carom_table_complete (&table);
  g_assert_cmpint (carom_table_get (&table, 9, CAROM_DIRECTION_DOWN), ==, CAROM_DIRECTION_LEFT);
}

static void
test_blocked_directions (void)
{
  for (CaromCell cell = { 0 }; carom_cell_next (&cell);)
    {
      const CaromDirection normal = normals[cell.mask];
      /* Diagonal d points at probe d / 2 mod 4. */
      const gboolean meets_probe = cell.from % 2 == 0 && (cell.mask >> (cell.from / 2 % 4) & 1);
      const gboolean is_blocked = normal != CAROM_DIRECTION_NONE
                                      ? count_eighths_between (cell.from, normal) > 2
                                      : cell.mask == 15 || meets_probe;

      g_assert_cmpint (carom_mask_blocks (cell.mask, cell.from), ==, is_blocked);
      g_assert_false (carom_mask_blocks (cell.mask, CAROM_DIRECTION_NONE));
    }
}

static void
test_four_symmetric_edits_make_the_printed_table (void)
{
  const CaromTable printed = carom_table_printed (CAROM_EIGHT_WAYS);
  CaromTable table = { CAROM_EIGHT_WAYS };

  carom_table_set_symmetric (&table, CAROM_FLOOR_CELL, CAROM_DIRECTION_RIGHT_UP);
  g_assert_cmpuint (count_rules (&table), ==, 8);
  carom_table_set_symmetric (&table, (CaromCell){ 9, CAROM_DIRECTION_DOWN }, CAROM_DIRECTION_UP);
  carom_table_set_symmetric (&table, (CaromCell){ 7, CAROM_DIRECTION_UP }, CAROM_DIRECTION_RIGHT);
  carom_table_set_symmetric (&table, (CaromCell){ 7, CAROM_DIRECTION_LEFT_UP },
                             CAROM_DIRECTION_RIGHT_DOWN);
  g_assert_true (carom_table_equal (&table, &printed));

  carom_table_set_symmetric (&table, CAROM_FLOOR_CELL, CAROM_DIRECTION_NONE);
  g_assert_cmpuint (count_rules (&table), ==, 16);
}

static CaromCell
turn_cell (CaromCell cell)
{
  return (CaromCell){ (cell.mask << 1 | cell.mask >> 3) & 15, turn (cell.from, 2) };
}

/* Top for bottom. */
static CaromDirection
flip (CaromDirection direction)
{
  return turn (CAROM_DIRECTION_LEFT, 1 - (int) direction);
}

static CaromCell
flip_cell (CaromCell cell)
{
  return (CaromCell){ (cell.mask & 5) << 1 | (cell.mask & 10) >> 1, flip (cell.from) };
}

static void
fill_rotations (CaromTable *table, CaromCell cell, CaromDirection to)
{
  for (guint i = 0; i < 4; i++, cell = turn_cell (cell), to = turn (to, 2))
    if (carom_table_get (table, cell.mask, cell.from) == CAROM_DIRECTION_NONE)
      carom_table_set (table, cell.mask, cell.from, to);
}

static void
test_every_symmetric_edit (gconstpointer data)
{
  const CaromWays ways = ((const Ways *) data)->ways;

  for (CaromCell cell = { 0 }; carom_cell_next (&cell);)
    for (int number = 1; number <= (int) ways && carom_direction_to_number (cell.from, ways) != 0;
         number++)
      {
        const CaromDirection to = carom_direction_from_number (number, ways);
        CaromTable table = { ways };
        CaromTable expected = { ways };

        carom_table_set_symmetric (&table, cell, to);
        fill_rotations (&expected, cell, to);
        fill_rotations (&expected, flip_cell (cell), flip (to));
        g_assert_cmpmem (table.cells, sizeof table.cells, expected.cells, sizeof expected.cells);
      }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/mirror/completing-an-empty-table-yields-the-printed-cells", ways_cases,
                        test_completing_an_empty_table_yields_the_printed_cells);
  carom_test_add_cases ("/mirror/completion-follows-the-angles", ways_cases,
                        test_completion_follows_the_angles);
  g_test_add_func ("/mirror/completion-keeps-what-is-there", test_completion_keeps_what_is_there);
  g_test_add_func ("/mirror/blocked-directions", test_blocked_directions);
  g_test_add_func ("/mirror/four-symmetric-edits-make-the-printed-table",
                   test_four_symmetric_edits_make_the_printed_table);
  carom_test_add_cases ("/mirror/every-symmetric-edit", ways_cases, test_every_symmetric_edit);
  return g_test_run ();
}
