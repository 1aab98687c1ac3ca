#include "core/figures/kinds/map.h"
#include "core/geometry/machine.h"
#include "tests/geometry/figures.h"

#include <math.h>

#define MIDDLE (CAROM_ROUNDING_GRID_SIDE / 2)
#define RAGGED "19.1 21.1 11.6 13 4.1 4.9"

/* A model of a machine: what it keeps of a typed number, a sum, a product and a quotient. A NaN
 * stands for an overflow. */
typedef struct
{
  const char *name;
  CaromMachine machine;
  double (*keep) (double value);
  double (*keep_product) (double value);
} Model;

static double
keep_double (double value)
{
  const volatile double stored = value;

  return stored;
}

/* Doubles suffice for this model, since a product in range has at most 43 bits. */
static double
keep_fixed (double value)
{
  return fabs (value) < 524288 ? trunc (value * 4096) / 4096 : NAN;
}

static double
keep_fixed_product (double value)
{
  return keep_fixed (floor (value * 4096) / 4096);
}

static const Model models[] = {
  { "double", CAROM_MACHINE_DOUBLE, keep_double, keep_double },
  { "fixed", CAROM_MACHINE_FIXED, keep_fixed, keep_fixed_product },
};

static double
model_lor (const Model *model, const double v[6])
{
  return model->keep (model->keep_product (model->keep (v[3] - v[1]) * model->keep (v[4] - v[0])) -
                      model->keep_product (model->keep (v[5] - v[1]) * model->keep (v[2] - v[0])));
}

static double
model_map (const Model *model, const double v[5])
{
  const double share = model->keep (model->keep (v[1] - v[0]) / model->keep (v[2] - v[0]));

  return model->keep (model->keep_product (share * model->keep (v[4] - v[3])) + v[3]);
}

/* From below one 4096th to past the largest fixed-point number. */
static CaromFigure *
make_figure (GRand *rand, const Model *model, double values[6])
{
  CaromFigure *figure = carom_figure_new (CAROM_FIGURE_LOR);
  const int exponent = g_rand_int_range (rand, -7, 3);

  for (int i = 0; i < 6; i++)
    {
      const int digits = g_rand_int_range (rand, -6000, 6000);
      g_autofree char *text = g_strdup_printf ("%de%d", digits, exponent);

      carom_number_set_scaled (figure->values[i], digits, exponent);
      values[i] = model->keep (g_ascii_strtod (text, NULL));
    }
  return figure;
}

static void
assert_answer (CaromAnswer answer, double expected)
{
  g_assert_cmpint (answer.kind, ==, isnan (expected) ? CAROM_ANSWER_OVERFLOW : CAROM_ANSWER_VALUE);
  if (answer.kind == CAROM_ANSWER_VALUE)
    g_assert_cmpfloat (answer.value, ==, expected);
}

static void
test_against_a_model (gconstpointer data)
{
  const Model *model = data;
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int i = 0; i < 10000; i++)
    {
      double values[6];
      g_autoptr (CaromFigure) figure = make_figure (rand, model, values);
      const CaromAnswer map =
          carom_machine_map (model->machine, carom_figure_get_map_input (figure));

      assert_answer (carom_machine_lor (model->machine, CAROM_THREE_POINTS (figure)),
                     model_lor (model, values));
      if (values[0] == values[2])
        g_assert_cmpint (map.kind, ==, CAROM_ANSWER_UNDEFINED);
      else
        assert_answer (map, model_map (model, values));
    }
}

static gboolean
find_rounding_grid (const char *text, CaromRoundingGrid *grid)
{
  g_autoptr (CaromFigure) figure = carom_sample_figure (CAROM_FIGURE_LOR, text);

  return carom_rounding_grid_find (grid, CAROM_THREE_POINTS (figure));
}

static double
step (double value, int n_steps)
{
  for (int i = 0; i < ABS (n_steps); i++)
    value = nextafter (value, n_steps < 0 ? -INFINITY : INFINITY);
  return value;
}

static void
check_cell (const CaromRoundingGrid *grid, const CaromFigure *figure, int x, int y)
{
  double v[6];

  for (int i = 0; i < 6; i++)
    v[i] = carom_number_to_double (figure->values[i]);
  v[4] = step (v[4], x - MIDDLE);
  v[5] = step (v[5], y - MIDDLE);

  const double determinant = model_lor (&models[0], v);
  g_assert_cmpint (grid->computed[y][x], ==, (determinant > 0) - (determinant < 0));
  g_assert_cmpint (grid->exact[y][x], ==,
                   carom_left_or_right ((CaromPosition){ v[0], v[1] },
                                        (CaromPosition){ v[2], v[3] },
                                        (CaromPosition){ v[4], v[5] }));
}

static void
test_rounding_grid_cell_by_cell (gconstpointer text)
{
  g_autoptr (CaromFigure) figure = carom_sample_figure (CAROM_FIGURE_LOR, text);
  CaromRoundingGrid grid;

  g_assert_true (find_rounding_grid (text, &grid));
  for (int y = 0; y < CAROM_ROUNDING_GRID_SIDE; y++)
    for (int x = 0; x < CAROM_ROUNDING_GRID_SIDE; x++)
      check_cell (&grid, figure, x, y);
}

static guint
count_cells (const CaromRoundingGrid *grid, int computed, int exact)
{
  guint n_cells = 0;

  for (int y = 0; y < CAROM_ROUNDING_GRID_SIDE; y++)
    for (int x = 0; x < CAROM_ROUNDING_GRID_SIDE; x++)
      n_cells += grid->computed[y][x] == computed && grid->exact[y][x] == exact;
  return n_cells;
}

static void
test_a_straight_line_turns_ragged (void)
{
  CaromRoundingGrid grid;

  g_assert_true (find_rounding_grid (RAGGED, &grid));
  g_assert_cmpuint (count_cells (&grid, 1, -1), ==, 18);
  g_assert_cmpuint (count_cells (&grid, -1, 1), ==, 16);
  g_assert_cmpuint (count_cells (&grid, 0, 1) + count_cells (&grid, 0, -1), ==, 63);
  g_assert_cmpuint (grid.n_wrong, ==,
                    18 + 16 + 63 + count_cells (&grid, 1, 0) + count_cells (&grid, -1, 0));
  g_assert_cmpfloat (grid.step_x, ==, 0x1p-50);
  g_assert_cmpfloat (grid.step_y, ==, 0x1p-50);
}

static void
test_doubles_overflow (void)
{
  g_autoptr (CaromFigure) wide =
      carom_sample_figure (CAROM_FIGURE_MAP, "-100000000e300 0 100000000e300 0 1");
  CaromRoundingGrid grid;

  assert_answer (carom_machine_map (CAROM_MACHINE_DOUBLE, carom_figure_get_map_input (wide)), NAN);
  g_assert_false (find_rounding_grid ("0 0 1e200 1e200 1e200 0", &grid));
  g_assert_false (find_rounding_grid ("0 0 1 1 0 179769313.48623157e300", &grid));
  g_assert_false (find_rounding_grid ("1000000000e300 0 1 1 0 0", &grid));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/machine/against-a-model", models, test_against_a_model);
  g_test_add_data_func ("/machine/rounding-grid/ragged", RAGGED, test_rounding_grid_cell_by_cell);
  g_test_add_data_func ("/machine/rounding-grid/at-zero", "-1 -3 2 6 0 0",
                        test_rounding_grid_cell_by_cell);
  g_test_add_data_func ("/machine/rounding-grid/at-a-power-of-two", "9 9 5 5 -2 -2",
                        test_rounding_grid_cell_by_cell);
  g_test_add_func ("/machine/a-straight-line-turns-ragged", test_a_straight_line_turns_ragged);
  g_test_add_func ("/machine/doubles-overflow", test_doubles_overflow);
  return g_test_run ();
}
