#include "core/bounce/rule-private.h"
#include "tests/support/harness.h"

static void
assert_rows (CaromWays ways, const char *const expected[CAROM_N_MASKS])
{
  g_autoptr (CaromTable) table = carom_table_new_printed (ways);

  g_assert_cmpint (carom_table_get_ways (table), ==, ways);
  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    {
      g_assert_cmpint (carom_table_row_is_empty (table, mask), ==, expected[mask] == NULL);
      for (int column = 0; expected[mask] != NULL && column < (int) ways; column++)
        {
          const CaromDirection from = carom_direction_from_number (column + 1, ways);

          g_assert_cmpint (carom_direction_to_number (carom_table_get (table, mask, from), ways),
                           ==, g_ascii_digit_value (expected[mask][column]));
        }
    }
}

static void
test_table_iii (void)
{
  static const char *const rows[CAROM_N_MASKS] = {
    [3] = "54000006",  [6] = "08760000",  [7] = "76500000",  [9] = "00000432",
    [11] = "30000054", [12] = "00021800", [13] = "00003210", [14] = "00187000",
  };

  assert_rows (CAROM_EIGHT_WAYS, rows);
}

static void
test_table_i (void)
{
  static const char *const rows[CAROM_N_MASKS] = {
    [1] = "2003", [2] = "4300", [4] = "0140", [8] = "0021"
  };

  assert_rows (CAROM_FOUR_WAYS, rows);
}

static CaromPixel
get_normal (guint mask)
{
  CaromPixel normal = { 0, 0 };

  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    if (carom_mask_has_probe (mask, probe))
      {
        normal.x -= carom_probe_offsets[probe].x;
        normal.y -= carom_probe_offsets[probe].y;
      }
  return normal;
}

/* Physics is a second witness to the printed cells, and to the probes' order. */
static void
test_cells_are_reflections (gconstpointer data)
{
  const CaromWays ways = GPOINTER_TO_INT (data);
  g_autoptr (CaromTable) table = carom_table_new_printed (ways);
  int n_cells = 0;

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    for (CaromDirection from = CAROM_DIRECTION_LEFT; from <= CAROM_N_DIRECTIONS; from++)
      {
        const CaromDirection to = carom_table_get (table, mask, from);
        if (to == CAROM_DIRECTION_NONE)
          continue;

        const CaromPixel n = get_normal (mask);
        const CaromPixel v = carom_direction_steps[from];
        const int dot = v.x * n.x + v.y * n.y;
        const int scale = -2 * dot / (n.x * n.x + n.y * n.y);
        const CaromPixel mirrored = { v.x + scale * n.x, v.y + scale * n.y };

        g_assert_cmpint (dot, <, 0);
        g_assert_cmpint (carom_direction_get_dx (to), ==, mirrored.x);
        g_assert_cmpint (carom_direction_get_dy (to), ==, mirrored.y);
        n_cells++;
      }
  g_assert_cmpint (n_cells, ==, ways == CAROM_EIGHT_WAYS ? 24 : 8);
}

static void
test_set_changes_one_cell (void)
{
  g_autoptr (CaromTable) table = carom_table_new_empty (CAROM_EIGHT_WAYS);

  carom_table_set (table, 15, CAROM_DIRECTION_LEFT_DOWN, CAROM_DIRECTION_UP);
  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    for (CaromDirection from = CAROM_DIRECTION_LEFT; from <= CAROM_N_DIRECTIONS; from++)
      g_assert_cmpint (carom_table_get (table, mask, from), ==,
                       mask == 15 && from == CAROM_DIRECTION_LEFT_DOWN ? CAROM_DIRECTION_UP
                                                                       : CAROM_DIRECTION_NONE);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/table/table-iii", test_table_iii);
  g_test_add_func ("/table/table-i", test_table_i);
  g_test_add_data_func ("/table/reflections/eight-way", GINT_TO_POINTER (CAROM_EIGHT_WAYS),
                        test_cells_are_reflections);
  g_test_add_data_func ("/table/reflections/four-way", GINT_TO_POINTER (CAROM_FOUR_WAYS),
                        test_cells_are_reflections);
  g_test_add_func ("/table/set-changes-one-cell", test_set_changes_one_cell);
  return g_test_run ();
}
