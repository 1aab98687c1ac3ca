#include "core/figures/wrong-places.h"

#include "core/geometry/scratch.h"

#include <math.h>

/* The plane is tried at the corners of tiles, and cell by cell in a tile whose corners disagree. */
#define CELLS_PER_TILE 8
#define MIN_TILE_PIXELS 8

/* Where in its cell a place is tried: far from any line that has a simple slope. */
#define IN_CELL_X (131.0 / 256)
#define IN_CELL_Y (109.0 / 256)

#define MIN_STEP_PIXELS 2
#define MAX_STEPS 8192

/* Beyond so many pixels from 0, doubles cannot tell the places apart. */
#define FURTHEST_PIXEL 1e12

typedef struct
{
  CaromFigure *figure; /* A copy, whose last point is moved. */
  mpq_ptr x, y;        /* That point's. There is no y on a number line. */
  CaromTester *tester;
  CaromSight sight;
  GCancellable *cancellable;
  CaromWrongPlaces *places;

  CaromSpot origin; /* Of the tiles. */
  double cell;
  int n_columns, n_rows;
  guint8 *corners; /* Whether each is wrong, by rows. */
} Survey;

static guint
get_moving_value (const CaromFigure *figure)
{
  const guint n_points = carom_figure_get_n_points (figure);

  return n_points > 0 ? 2 * (n_points - 1) : figure->type->test->moving_value;
}

gboolean
carom_figures_share_wrong_places (const CaromFigure *a, const CaromFigure *b)
{
  const guint first = get_moving_value (a);
  const guint last = first + (carom_figure_get_n_points (a) > 0);

  if (a->kind != b->kind)
    return FALSE;

  for (guint i = 0; i < a->type->n_values; i++)
    if ((i < first || i > last) && !mpq_equal (a->values[i], b->values[i]))
      return FALSE;
  return TRUE;
}

char *
carom_figure_name_last_point (const CaromFigure *figure)
{
  const guint n_points = carom_figure_get_n_points (figure);

  return g_strdup (n_points > 0 ? figure->type->points + n_points - 1
                                : figure->type->labels[get_moving_value (figure)]);
}

/* Steps are powers of two, so that a program gets its places without rounding. */
static double
round_up_to_power (double length)
{
  return exp2 (ceil (log2 (length)));
}

static gboolean
is_wrong_here (Survey *survey)
{
  return !g_cancellable_is_cancelled (survey->cancellable) &&
         carom_attempt_is_faulty (carom_tester_try (survey->tester, survey->figure, NULL));
}

static CaromSpot
get_here (const Survey *survey)
{
  return (CaromSpot){ carom_number_to_place (survey->x),
                      survey->y != NULL ? carom_number_to_place (survey->y) : 0 };
}

/* --- Areas --- */

static CaromSpot
locate_cell (const Survey *survey, double column, double row)
{
  return (CaromSpot){ survey->origin.x + column * survey->cell,
                      survey->origin.y + row * survey->cell };
}

static gboolean
is_cell_wrong (Survey *survey, int column, int row)
{
  const CaromSpot spot = locate_cell (survey, column + IN_CELL_X, row + IN_CELL_Y);

  mpq_set_d (survey->x, spot.x);
  mpq_set_d (survey->y, spot.y);
  return is_wrong_here (survey);
}

static int
count_wrong_corners (const Survey *survey, int column, int row)
{
  const gsize stride = (gsize) survey->n_columns + 1;
  const guint8 *corner = survey->corners + row * stride + column;

  return corner[0] + corner[1] + corner[stride] + corner[stride + 1];
}

static gboolean
is_in_wrong_tile (const Survey *survey, CaromSpot spot)
{
  if (survey->corners == NULL)
    return FALSE;

  const double column = floor ((spot.x - survey->origin.x) / (CELLS_PER_TILE * survey->cell));
  const double row = floor ((spot.y - survey->origin.y) / (CELLS_PER_TILE * survey->cell));

  return column >= 0 && column < survey->n_columns && row >= 0 && row < survey->n_rows &&
         count_wrong_corners (survey, (int) column, (int) row) == 4;
}

/* A square of cells. It joins the last box if that ends where it starts. */
static void
add_box (Survey *survey, int column, int row, int size)
{
  GArray *boxes = survey->places->boxes;
  const CaromSpotPair box = { locate_cell (survey, column, row),
                              locate_cell (survey, column + size, row + size) };
  CaromSpotPair *last =
      boxes->len > 0 ? &g_array_index (boxes, CaromSpotPair, boxes->len - 1) : NULL;

  if (last != NULL && last->to.x == box.from.x && last->from.y == box.from.y &&
      last->to.y == box.to.y)
    last->to.x = box.to.x;
  else
    g_array_append_val (boxes, box);
}

static void
survey_tile (Survey *survey, int column, int row)
{
  const int n_wrong = count_wrong_corners (survey, column, row);

  if (n_wrong == 4)
    add_box (survey, column * CELLS_PER_TILE, row * CELLS_PER_TILE, CELLS_PER_TILE);
  else if (n_wrong > 0)
    for (int y = row * CELLS_PER_TILE; y < (row + 1) * CELLS_PER_TILE; y++)
      for (int x = column * CELLS_PER_TILE; x < (column + 1) * CELLS_PER_TILE; x++)
        if (is_cell_wrong (survey, x, y))
          add_box (survey, x, y, 1);
}

static void
survey_plane (Survey *survey)
{
  const CaromSight *sight = &survey->sight;
  const double tile = round_up_to_power (MIN_TILE_PIXELS * sight->pixel);

  survey->cell = tile / CELLS_PER_TILE;
  survey->origin =
      (CaromSpot){ floor (sight->min.x / tile) * tile, floor (sight->min.y / tile) * tile };
  survey->n_columns = (int) ceil ((sight->max.x - survey->origin.x) / tile);
  survey->n_rows = (int) ceil ((sight->max.y - survey->origin.y) / tile);
  survey->corners = g_malloc0_n ((gsize) survey->n_columns + 1, (gsize) survey->n_rows + 1);

  guint8 *corner = survey->corners;

  for (int row = 0; row <= survey->n_rows; row++)
    for (int column = 0; column <= survey->n_columns; column++)
      *corner++ = (guint8) is_cell_wrong (survey, column * CELLS_PER_TILE, row * CELLS_PER_TILE);
  for (int row = 0; row < survey->n_rows; row++)
    for (int column = 0; column < survey->n_columns; column++)
      survey_tile (survey, column, row);
}

/* --- Lines --- */

/* Narrows the shares of @step from @start to those that are between @min and @max. */
static void
clip (double start, double step, double min, double max, double *first, double *last)
{
  if (step != 0)
    {
      *first = fmax (*first, fmin ((min - start) / step, (max - start) / step));
      *last = fmin (*last, fmax ((min - start) / step, (max - start) / step));
    }
  else if (start < min || start > max)
    *last = -INFINITY;
}

static void
go_along (mpq_ptr value, mpq_srcptr start, mpq_srcptr step, double share)
{
  mpq_set_d (value, share);
  mpq_mul (value, value, step);
  mpq_add (value, value, start);
}

/* Each place that is tried is exactly on the line. */
static void
survey_line (Survey *survey, CaromVertex start, CaromVertex step)
{
  const CaromSight *sight = &survey->sight;
  const CaromSpot from = carom_vertex_to_spot (start);
  const CaromSpot way = carom_vertex_to_spot (step);
  const double stride = round_up_to_power (MIN_STEP_PIXELS * sight->pixel / hypot (way.x, way.y));
  GArray *stretches = survey->places->stretches;
  double first = -INFINITY;
  double last = INFINITY;
  guint n_in_a_row = 0;

  clip (from.x, way.x, sight->min.x, sight->max.x, &first, &last);
  if (survey->y != NULL)
    clip (from.y, way.y, sight->min.y, sight->max.y, &first, &last);
  if (!isnormal (stride) || !isfinite (first / stride) || !isfinite (last / stride) || last < first)
    return;

  const int n_steps = (int) fmin (ceil ((last - first) / stride) + 1, MAX_STEPS);
  CaromSpotPair stretch = { 0 };

  for (int i = 0; i <= n_steps; i++)
    {
      const double share = (floor (first / stride) + i) * stride;

      go_along (survey->x, start.x, step.x, share);
      if (survey->y != NULL)
        go_along (survey->y, start.y, step.y, share);

      const CaromSpot here = get_here (survey);

      n_in_a_row = !is_in_wrong_tile (survey, here) && is_wrong_here (survey) ? n_in_a_row + 1 : 0;
      stretch = (CaromSpotPair){ n_in_a_row == 1 ? here : stretch.from, here };
      if (n_in_a_row == 1)
        g_array_append_val (stretches, stretch);
      else if (n_in_a_row > 1)
        g_array_index (stretches, CaromSpotPair, stretches->len - 1) = stretch;
    }
}

/* Those through two of the other points, and those level with or straight above one of them. */
static void
survey_lines (Survey *survey)
{
  g_auto (CaromRational) zero;
  g_auto (CaromRational) one;
  g_auto (CaromRational) dx;
  g_auto (CaromRational) dy;

  mpq_inits (zero, one, dx, dy, NULL);
  mpq_set_ui (one, 1, 1);
  if (survey->y == NULL)
    survey_line (survey, (CaromVertex){ zero, zero }, (CaromVertex){ one, zero });

  for (guint i = 0; i + 1 < carom_figure_get_n_points (survey->figure); i++)
    {
      const CaromVertex point = carom_figure_get_point (survey->figure, i);
      gboolean has_own_row = TRUE;
      gboolean has_own_column = TRUE;

      for (guint j = 0; j < i; j++)
        {
          mpq_sub (dx, carom_figure_get_point (survey->figure, j).x, point.x);
          mpq_sub (dy, carom_figure_get_point (survey->figure, j).y, point.y);
          has_own_row &= mpq_sgn (dy) != 0;
          has_own_column &= mpq_sgn (dx) != 0;
          if (mpq_sgn (dx) != 0 && mpq_sgn (dy) != 0)
            survey_line (survey, point, (CaromVertex){ dx, dy });
        }
      if (has_own_row)
        survey_line (survey, point, (CaromVertex){ one, zero });
      if (has_own_column)
        survey_line (survey, point, (CaromVertex){ zero, one });
    }
}

/* --- Points --- */

static void
survey_dot (Survey *survey)
{
  const CaromSpot here = get_here (survey);

  if (!is_in_wrong_tile (survey, here) && is_wrong_here (survey))
    g_array_append_val (survey->places->dots, here);
}

static void
survey_dots (Survey *survey)
{
  const CaromSight *sight = &survey->sight;
  const double step = carom_spacing_to_double (sight->grid);
  const CaromSpot first = { ceil (sight->min.x / step), ceil (sight->min.y / step) };
  const int n_columns = (int) (floor (sight->max.x / step) - first.x) + 1;
  const int n_rows = survey->y != NULL ? (int) (floor (sight->max.y / step) - first.y) + 1 : 1;

  for (int row = 0; row < n_rows; row++)
    for (int column = 0; column < n_columns; column++)
      {
        carom_spacing_round (sight->grid, (first.x + column) * step, survey->x);
        if (survey->y != NULL)
          carom_spacing_round (sight->grid, (first.y + row) * step, survey->y);
        survey_dot (survey);
      }

  for (guint i = 0; i + 1 < carom_figure_get_n_points (survey->figure); i++)
    {
      mpq_set (survey->x, carom_figure_get_point (survey->figure, i).x);
      mpq_set (survey->y, carom_figure_get_point (survey->figure, i).y);
      survey_dot (survey);
    }
}

static gboolean
can_be_surveyed (CaromSight sight)
{
  const double reach = fmax (fmax (-sight.min.x, sight.max.x), fmax (-sight.min.y, sight.max.y));

  return isnormal (sight.pixel) && reach / sight.pixel < FURTHEST_PIXEL;
}

CaromWrongPlaces *
carom_wrong_places_find (const CaromFigure *figure, CaromProgram *program, CaromSight sight,
                         GCancellable *cancellable)
{
  CaromWrongPlaces *places = g_new (CaromWrongPlaces, 1);
  g_autoptr (CaromFigure) moved = carom_figure_copy (figure);
  g_autoptr (CaromTester) tester = carom_tester_new (figure->kind, program);
  const guint value = get_moving_value (figure);
  Survey survey = { moved,
                    moved->values[value],
                    carom_figure_get_n_points (figure) > 0 ? moved->values[value + 1] : NULL,
                    tester,
                    sight,
                    cancellable,
                    places };

  g_assert (moved != NULL);
  *places = (CaromWrongPlaces){ g_array_new (FALSE, FALSE, sizeof (CaromSpotPair)),
                                g_array_new (FALSE, FALSE, sizeof (CaromSpotPair)),
                                g_array_new (FALSE, FALSE, sizeof (CaromSpot)) };
  if (!can_be_surveyed (sight))
    return places;

  if (survey.y != NULL)
    survey_plane (&survey);
  survey_lines (&survey);
  survey_dots (&survey);
  g_free (survey.corners);
  return places;
}

void
carom_wrong_places_free (CaromWrongPlaces *places)
{
  g_array_unref (places->boxes);
  g_array_unref (places->stretches);
  g_array_unref (places->dots);
  g_free (places);
}

gboolean
carom_wrong_places_are_none (const CaromWrongPlaces *places)
{
  return places->boxes->len + places->stretches->len + places->dots->len == 0;
}
