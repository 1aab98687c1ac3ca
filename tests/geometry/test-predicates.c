#include "core/geometry/scratch.h"
#include "tests/geometry/figures.h"

typedef void Check (CaromVertex a, CaromVertex b, CaromVertex c, CaromVertex d);

/* Few enough places that points often coincide or line up, in tenths, which no double holds. */
static CaromFigure *
make_four_points (GRand *rand)
{
  CaromFigure *figure = carom_figure_new (CAROM_FIGURE_CROSS);

  for (guint i = 0; i < CAROM_MAX_VALUES; i++)
    carom_number_set_scaled (figure->values[i], g_rand_int_range (rand, -2, 3), -1);
  return figure;
}

static void
check_random_points (Check *check)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (CaromFigure) figure = make_four_points (rand);
      check (CAROM_FOUR_POINTS (figure));
    }
}

static void
assert_same_contact (const CaromCrossing *crossing, CaromVertex a, CaromVertex b, CaromVertex c,
                     CaromVertex d)
{
  g_auto (CaromCrossing) other;

  carom_crossing_init (&other, a, b, c, d);
  g_assert_cmpint (other.meeting, ==, crossing->meeting);
  g_assert_cmpint (other.article, ==, crossing->article);
  for (int end = 0; end < 2; end++)
    {
      g_assert_true (mpq_equal (other.x[end], crossing->x[end]));
      g_assert_true (mpq_equal (other.y[end], crossing->y[end]));
    }
}

static void
check_swapping_ends (CaromVertex a, CaromVertex b, CaromVertex c, CaromVertex d)
{
  g_auto (CaromCrossing) crossing;

  carom_crossing_init (&crossing, a, b, c, d);
  assert_same_contact (&crossing, b, a, c, d);
  assert_same_contact (&crossing, a, b, d, c);
  assert_same_contact (&crossing, c, d, a, b);
  g_assert_cmpint (carom_lor_find_sign (b, a, c), ==, -carom_lor_find_sign (a, b, c));
}

static void
check_winding (CaromVertex a, CaromVertex b, CaromVertex c, CaromVertex p)
{
  const CaromTriangle triangle = carom_triangle_test (a, b, c, p);
  const CaromTriangle reversed = carom_triangle_test (c, b, a, p);

  g_assert_cmpint (carom_triangle_test (b, c, a, p).region, ==, triangle.region);
  g_assert_cmpint (reversed.region, ==, triangle.region);
  g_assert_cmpint (reversed.article, ==, triangle.article);
  g_assert_cmpint (reversed.winding, ==, -triangle.winding);
}

static void
check_swapping_arms (CaromVertex o, CaromVertex a, CaromVertex b, CaromVertex p)
{
  const CaromCone cone = carom_cone_test (o, a, b, p);
  const CaromCone rest = carom_cone_test (o, b, a, p);

  g_assert_cmpint (cone.width == CAROM_CONE_NARROW, ==, rest.width == CAROM_CONE_WIDE);
  g_assert_cmpint (cone.width == CAROM_CONE_HALF, ==, rest.width == CAROM_CONE_HALF);
  g_assert_cmpint (cone.region == CAROM_REGION_BOUNDARY, ==, rest.region == CAROM_REGION_BOUNDARY);
  if (cone.width != CAROM_CONE_SHUT)
    g_assert_cmpint (cone.region == CAROM_REGION_INSIDE, ==, rest.region == CAROM_REGION_OUTSIDE);
}

static void
test_order_of_points (void)
{
  check_random_points (check_swapping_ends);
  check_random_points (check_winding);
  check_random_points (check_swapping_arms);
}

static char *
describe (const CaromFigure *figure)
{
  const CaromCone cone = carom_cone_test (CAROM_FOUR_POINTS (figure));
  g_auto (CaromCrossing) crossing;
  g_auto (CaromLor) lor;

  carom_crossing_init (&crossing, CAROM_FOUR_POINTS (figure));
  carom_lor_init (&lor, CAROM_THREE_POINTS (figure));

  g_autofree char *determinant = carom_number_to_fraction (lor.determinant);
  return g_strdup_printf ("%s %d %d %d %d", determinant, cone.region, cone.width, crossing.meeting,
                          carom_triangle_test (CAROM_FOUR_POINTS (figure)).region);
}

static void
test_translation (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_auto (CaromRational) shift;

  mpq_init (shift);
  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (CaromFigure) figure = make_four_points (rand);
      g_autofree char *before = describe (figure);

      for (guint axis = 0; axis < 2; axis++)
        {
          carom_number_set_scaled (shift, axis == 0 ? 7 : -3, g_rand_int_range (rand, -300, 301));
          for (guint value = axis; value < CAROM_MAX_VALUES; value += 2)
            mpq_add (figure->values[value], figure->values[value], shift);
        }

      g_autofree char *after = describe (figure);
      g_assert_cmpstr (after, ==, before);
    }
}

/* A row is an id, the three points, and the sign of the usual cross product. */
static void
check_published_row (const char *line)
{
  g_auto (GStrv) row = g_strsplit (line, " ", -1);
  g_assert_cmpuint (g_strv_length (row), ==, 8);

  g_autofree char *sign = g_steal_pointer (&row[7]);
  g_autofree char *points = g_strjoinv (" ", row + 1);
  g_autoptr (CaromFigure) figure = carom_sample_figure (CAROM_FIGURE_LOR, points);
  g_assert_cmpint (carom_lor_find_sign (CAROM_THREE_POINTS (figure)), ==,
                   -g_ascii_strtoll (sign, NULL, 10));
}

static void
test_published_orientations (void)
{
  g_autofree char *path = carom_test_find_shared ("outside/orient2d-nanevski.txt");
  g_autofree char *text = NULL;
  if (path == NULL)
    return;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, 1000);
  for (char **line = lines; *line != NULL; line++)
    check_published_row (*line);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/predicates/order-of-points", test_order_of_points);
  g_test_add_func ("/predicates/translation", test_translation);
  g_test_add_func ("/predicates/published-orientations", test_published_orientations);
  return g_test_run ();
}
