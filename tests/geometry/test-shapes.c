/* Every placing of the points on a small grid, against formulations that use no LOR signs. They go
 * through the public functions, and so through the predicates behind them. */

#include "core/geometry/shapes.h"
#include "tests/support/harness.h"

#include <math.h>

#define SIDE 4
#define N_PLACES (SIDE * SIDE)

/* Far below any gap on the grid, and far above the rounding of doubles. */
#define HAIR 1e-9

typedef void Check (CaromPosition a, CaromPosition b, CaromPosition c, CaromPosition d);

static CaromPosition
get_place (int index)
{
  const int column = index % SIDE;
  const int row = index / SIDE % SIDE;

  return (CaromPosition){ column - 1, row - 2 };
}

static void
check_every_placing (Check *check)
{
  for (int i = 0; i < N_PLACES * N_PLACES; i++)
    for (int j = 0; j < N_PLACES * N_PLACES; j++)
      check (get_place (i), get_place (i / N_PLACES), get_place (j), get_place (j / N_PLACES));
}

static double
get_distance (CaromPosition a, CaromPosition b)
{
  return hypot (b.x - a.x, b.y - a.y);
}

static gboolean
is_between (CaromPosition a, CaromPosition b, CaromPosition p)
{
  return get_distance (a, p) + get_distance (p, b) < get_distance (a, b) + HAIR;
}

/* The clockwise angle at O from A to B, in [0, 2π). */
static double
get_sweep (CaromPosition o, CaromPosition a, CaromPosition b)
{
  const double angle = atan2 (b.y - o.y, b.x - o.x) - atan2 (a.y - o.y, a.x - o.x);

  return angle < -HAIR ? angle + 2 * G_PI : angle;
}

static int
expect_side (CaromPosition a, CaromPosition b, CaromPosition p)
{
  if (is_between (a, b, p) || is_between (b, p, a) || is_between (p, a, b))
    return 0;
  return get_sweep (a, b, p) > G_PI ? 1 : -1;
}

static void
test_left_or_right (void)
{
  for (int i = 0; i < N_PLACES * N_PLACES * N_PLACES; i++)
    {
      const CaromPosition a = get_place (i);
      const CaromPosition b = get_place (i / N_PLACES);
      const CaromPosition p = get_place (i / N_PLACES / N_PLACES);

      g_assert_cmpint (carom_left_or_right (a, b, p), ==, expect_side (a, b, p));
    }
}

static CaromRegion
expect_in_cone (CaromPosition o, CaromPosition a, CaromPosition b, CaromPosition p)
{
  const double width = get_sweep (o, a, b);
  const double angle = get_sweep (o, a, p);

  if (get_distance (o, a) == 0 || get_distance (o, b) == 0)
    return CAROM_REGION_UNDEFINED;
  if (get_distance (o, p) == 0 || angle < HAIR || fabs (angle - width) < HAIR)
    return CAROM_REGION_BOUNDARY;
  return angle < width ? CAROM_REGION_INSIDE : CAROM_REGION_OUTSIDE;
}

static void
check_cone (CaromPosition o, CaromPosition a, CaromPosition b, CaromPosition p)
{
  g_assert_cmpint (carom_locate_in_cone (o, a, b, p), ==, expect_in_cone (o, a, b, p));
}

/* By the winding number: seen from inside, the corners go once round. */
static CaromRegion
expect_in_triangle (CaromPosition a, CaromPosition b, CaromPosition c, CaromPosition p)
{
  const double turn = remainder (get_sweep (p, a, b), 2 * G_PI) +
                      remainder (get_sweep (p, b, c), 2 * G_PI) +
                      remainder (get_sweep (p, c, a), 2 * G_PI);

  if (is_between (a, b, p) || is_between (b, c, p) || is_between (c, a, p))
    return CAROM_REGION_BOUNDARY;
  return fabs (turn) > G_PI ? CAROM_REGION_INSIDE : CAROM_REGION_OUTSIDE;
}

static void
check_triangle (CaromPosition a, CaromPosition b, CaromPosition c, CaromPosition p)
{
  g_assert_cmpint (carom_locate_in_triangle (a, b, c, p), ==, expect_in_triangle (a, b, c, p));
}

/* Solves the two lines' equations by Cramer's rule. */
static gboolean
solve_crossing (CaromPosition a, CaromPosition b, CaromPosition c, CaromPosition d,
                CaromPosition *point)
{
  const double t = (c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x);
  const double scale = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);

  if (scale == 0)
    return FALSE;

  *point = (CaromPosition){ a.x + (b.x - a.x) * t / scale, a.y + (b.y - a.y) * t / scale };
  return is_between (a, b, *point) && is_between (c, d, *point);
}

/* Segments that touch or overlap do so from one point of the grid to another. */
static CaromMeeting
expect_meeting (CaromPosition a, CaromPosition b, CaromPosition c, CaromPosition d,
                CaromPosition shared[2])
{
  guint n_shared = 0;

  for (int i = 0; i < N_PLACES; i++)
    {
      const CaromPosition place = get_place (i % SIDE * SIDE + i / SIDE);

      if (!is_between (a, b, place) || !is_between (c, d, place))
        continue;
      if (n_shared++ == 0)
        shared[0] = place;
      shared[1] = place;
    }

  if (n_shared > 1)
    return CAROM_MEETING_OVERLAP;
  if (is_between (a, b, c) || is_between (a, b, d) || is_between (c, d, a) || is_between (c, d, b))
    return CAROM_MEETING_TOUCH;
  if (!solve_crossing (a, b, c, d, &shared[0]))
    return CAROM_MEETING_APART;

  shared[1] = shared[0];
  return CAROM_MEETING_CROSS;
}

static void
check_segments (CaromPosition a, CaromPosition b, CaromPosition c, CaromPosition d)
{
  CaromPosition expected[2] = { 0 };
  CaromPosition found[2] = { 0 };
  const CaromMeeting meeting = expect_meeting (a, b, c, d, expected);

  g_assert_cmpint (carom_meet_segments (a, b, c, d, &found[0], &found[1]), ==, meeting);
  for (int end = 0; end < 2 && meeting != CAROM_MEETING_APART; end++)
    g_assert_cmpfloat (get_distance (found[end], expected[end]), <, HAIR);
}

static void
test_cone (void)
{
  check_every_placing (check_cone);
}

static void
test_triangle (void)
{
  check_every_placing (check_triangle);
}

static void
test_segments (void)
{
  check_every_placing (check_segments);
}

static void
test_doubles_are_taken_exactly (void)
{
  const CaromPosition a = { -1e308, -1e308 };
  const CaromPosition b = { 1e308, 1e308 };
  const CaromPosition p = { nextafter (0, 1), 0 };

  g_assert_cmpint (carom_left_or_right (a, b, p), ==, 1);
  g_assert_cmpint (carom_meet_segments (a, b, p, p, NULL, NULL), ==, CAROM_MEETING_APART);
}

static void
test_a_nan_is_a_warning_not_a_crash (void)
{
  const CaromPosition origin = { 0, 0 };

  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_CRITICAL, "*is_finite*");
  g_assert_cmpint (carom_left_or_right (origin, origin, (CaromPosition){ NAN, 0 }), ==, 0);
  g_test_assert_expected_messages ();
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/shapes/left-or-right", test_left_or_right);
  g_test_add_func ("/shapes/cone", test_cone);
  g_test_add_func ("/shapes/triangle", test_triangle);
  g_test_add_func ("/shapes/segments", test_segments);
  g_test_add_func ("/shapes/doubles-are-taken-exactly", test_doubles_are_taken_exactly);
  g_test_add_func ("/shapes/a-nan-is-a-warning-not-a-crash", test_a_nan_is_a_warning_not_a_crash);
  return g_test_run ();
}
