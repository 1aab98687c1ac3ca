/* LOR is dy1 × dx2 − dy2 × dx1. One product depends only on P's x and the other only on its y, so
 * each is worked out once for a column or a row, and a cell is a comparison. */

#include "core/geometry/doubles.h"
#include "core/geometry/machine.h"
#include "core/geometry/number.h"
#include "core/geometry/scratch.h"

#include <float.h>
#include <math.h>

#define MIDDLE (CAROM_ROUNDING_GRID_SIDE / 2)

/* The doubles on one axis. */
typedef struct
{
  double a, b;
  double p[CAROM_ROUNDING_GRID_SIDE];
} Axis;

/* For each of P's values on an axis: its distance from A, times that of B on the other axis. */
typedef struct
{
  double computed[CAROM_ROUNDING_GRID_SIDE];
  mpz_t exact[CAROM_ROUNDING_GRID_SIDE];
} Products;

static void
axis_init (Axis *axis, mpq_srcptr a, mpq_srcptr b, mpq_srcptr p)
{
  axis->a = carom_number_to_double (a);
  axis->b = carom_number_to_double (b);
  axis->p[MIDDLE] = carom_number_to_double (p);
  for (int i = MIDDLE + 1; i < CAROM_ROUNDING_GRID_SIDE; i++)
    axis->p[i] = nextafter (axis->p[i - 1], INFINITY);
  for (int i = MIDDLE - 1; i >= 0; i--)
    axis->p[i] = nextafter (axis->p[i + 1], -INFINITY);
}

static gboolean
axis_is_finite (const Axis *axis)
{
  return isfinite (axis->a) && isfinite (axis->b) && isfinite (axis->p[0]) &&
         isfinite (axis->p[CAROM_ROUNDING_GRID_SIDE - 1]);
}

/* In units of the least double, of which every double is a whole number. */
static void
subtract_exactly (mpz_ptr difference, double a, double b)
{
  g_auto (CaromRational) minuend;
  g_auto (CaromRational) subtrahend;

  mpq_inits (minuend, subtrahend, NULL);
  mpq_set_d (minuend, a);
  mpq_set_d (subtrahend, b);
  mpq_mul_2exp (minuend, minuend, DBL_MANT_DIG - DBL_MIN_EXP);
  mpq_mul_2exp (subtrahend, subtrahend, DBL_MANT_DIG - DBL_MIN_EXP);
  mpz_sub (difference, mpq_numref (minuend), mpq_numref (subtrahend));
}

static void
products_init (Products *products, const Axis *axis, const Axis *other)
{
  g_auto (CaromInteger) factor;

  mpz_init (factor);
  subtract_exactly (factor, other->b, other->a);
  for (int i = 0; i < CAROM_ROUNDING_GRID_SIDE; i++)
    {
      products->computed[i] = carom_double_multiply (axis->p[i] - axis->a, other->b - other->a);
      mpz_init (products->exact[i]);
      subtract_exactly (products->exact[i], axis->p[i], axis->a);
      mpz_mul (products->exact[i], products->exact[i], factor);
    }
}

static void
products_clear (Products *products)
{
  for (int i = 0; i < CAROM_ROUNDING_GRID_SIDE; i++)
    mpz_clear (products->exact[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Products, products_clear)

static gboolean
fill_cells (CaromRoundingGrid *grid, const Products *columns, const Products *rows)
{
  grid->n_wrong = 0;
  for (int y = 0; y < CAROM_ROUNDING_GRID_SIDE; y++)
    for (int x = 0; x < CAROM_ROUNDING_GRID_SIDE; x++)
      {
        const double determinant = columns->computed[x] - rows->computed[y];
        const int order = mpz_cmp (columns->exact[x], rows->exact[y]);

        if (!isfinite (determinant))
          return FALSE;
        grid->computed[y][x] = (gint8) carom_double_get_sign (determinant);
        grid->exact[y][x] = (gint8) CLAMP (order, -1, 1);
        grid->n_wrong += grid->computed[y][x] != grid->exact[y][x];
      }
  return TRUE;
}

gboolean
carom_rounding_grid_find (CaromRoundingGrid *grid, CaromVertex a, CaromVertex b, CaromVertex p)
{
  Axis x;
  Axis y;

  axis_init (&x, a.x, b.x, p.x);
  axis_init (&y, a.y, b.y, p.y);
  if (!axis_is_finite (&x) || !axis_is_finite (&y))
    return FALSE;

  g_auto (Products) columns;
  g_auto (Products) rows;
  products_init (&columns, &x, &y);
  products_init (&rows, &y, &x);
  grid->step_x = x.p[MIDDLE + 1] - x.p[MIDDLE];
  grid->step_y = y.p[MIDDLE + 1] - y.p[MIDDLE];
  return fill_cells (grid, &columns, &rows);
}
