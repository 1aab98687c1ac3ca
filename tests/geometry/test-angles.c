#include "core/geometry/angles.h"
#include "tests/geometry/figures.h"

#include <math.h>

typedef struct
{
  const char *name;
  const char *values;
  double x, y;
  double degrees; /* Negative if they are not round. */
} OffsetCase;

static const OffsetCase exact_offsets[] = {
  { "perpendicular", "1 1 4 5 10 90", -7, 7, -1 },
  { "back-to-the-origin", "0.3 0.4 0 0 0.5 0", 0, 0, -1 },
  { "two-eighths", "0 0 1 1 2 45", 0, 2, 90 },
  { "an-eighth-to-a-whole-point", "0 0 7 1 5 45", 3, 4, -1 },
  { "negative", "0 0 1 0 -2 -90", 0, 2, 270 },
  { "many-turns", "0 0 0 1 2 36e299", 0, 2, 90 },
};

static CaromHeading
find_heading (const char *values)
{
  g_autoptr (CaromFigure) figure = carom_sample_figure (CAROM_FIGURE_HEADING, values);

  return carom_heading_find (CAROM_TWO_POINTS (figure));
}

static CaromOffset
find_offset (const char *values)
{
  g_autoptr (CaromFigure) figure = carom_sample_figure (CAROM_FIGURE_OFFSET, values);

  return carom_offset_find (CAROM_TWO_POINTS (figure), figure->values[4], figure->values[5]);
}

static void
assert_heading (CaromHeading heading, double radians)
{
  g_assert_true (heading.is_defined);
  g_assert_true (heading.degrees >= 0 && heading.degrees < 360);
  g_assert_cmpfloat_with_epsilon (remainder (heading.radians - radians, 2 * G_PI), 0, 1e-13);
  g_assert_cmpfloat_with_epsilon (heading.degrees, heading.radians * 180 / G_PI, 1e-12);
  g_assert_cmpfloat_with_epsilon (heading.cos, cos (radians), 1e-13);
  g_assert_cmpfloat_with_epsilon (heading.sin, sin (radians), 1e-13);
}

static void
test_headings_at_every_scale (void)
{
  for (int exponent = -300; exponent <= 300; exponent += 100)
    for (int y = -4; y <= 4; y++)
      for (int x = -4; x <= 4; x++)
        {
          g_autofree char *values = g_strdup_printf ("0 0 %de%d %de%d", x, exponent, y, exponent);
          const CaromHeading heading = find_heading (values);

          g_assert_cmpint (heading.is_defined, ==, x != 0 || y != 0);
          if (!heading.is_defined)
            continue;
          assert_heading (heading, atan2 (y, x));
          g_assert_cmpint (heading.is_exact, ==, x == 0 || y == 0 || ABS (x) == ABS (y));
          g_assert_cmpint (heading.is_exact, ==, fmod (heading.degrees, 45) == 0);
        }
}

static void
test_beyond_doubles (void)
{
  assert_heading (find_heading ("0 0 -30000000000e300 40000000000e300"), atan2 (4, -3));
  assert_heading (find_heading ("1 1 1.000000000000000000003 1.000000000000000000004"),
                  atan2 (4, 3));
  g_assert_true (isinf (find_offset ("0 0 1 0 10000000000e300 0").x));
}

static void
test_just_below_a_whole_turn (void)
{
  const CaromHeading headings[] = {
    find_heading ("0 0 1e300 -1e-300"),
    find_offset ("0 0 1 0 1 -1e-300").heading,
  };

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    {
      g_assert_cmpfloat (headings[i].degrees, ==, nextafter (360, 0));
      g_assert_cmpfloat (headings[i].radians, <, 2 * G_PI);
      g_assert_false (headings[i].is_exact);
    }
}

static void
test_offsets_agree_with_plain_c (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int i = 0; i < 3000; i++)
    {
      const int x = g_rand_int_range (rand, -5, 6);
      const int y = g_rand_int_range (rand, -5, 6);
      const int degrees = 5 * g_rand_int_range (rand, -200, 200);
      const double radians = atan2 (y + 2, x - 1) + degrees * G_PI / 180;
      g_autofree char *values = g_strdup_printf ("1 -2 %d %d 2.5 %d", x, y, degrees);
      const CaromOffset offset = find_offset (values);

      g_assert_cmpint (offset.heading.is_defined, ==, x != 1 || y != -2);
      if (!offset.heading.is_defined)
        continue;
      assert_heading (offset.heading, radians);
      g_assert_cmpfloat_with_epsilon (offset.x, 1 + 2.5 * cos (radians), 1e-12);
      g_assert_cmpfloat_with_epsilon (offset.y, -2 + 2.5 * sin (radians), 1e-12);
    }
}

static void
test_exact_offset (gconstpointer data)
{
  const OffsetCase *test = data;
  const CaromOffset offset = find_offset (test->values);

  g_assert_cmpfloat (offset.x, ==, test->x);
  g_assert_cmpfloat (offset.y, ==, test->y);
  g_assert_cmpfloat (offset.heading.is_exact ? offset.heading.degrees : -1, ==, test->degrees);
}

static void
test_a_sine_of_one_half (void)
{
  const CaromOffset offset = find_offset ("-1 0 0 1 2 15");

  g_assert_cmpfloat (offset.heading.degrees, ==, 60);
  g_assert_cmpfloat (offset.x, ==, 0);
}

static void
test_atan2_is_that_of_libm (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2012);

  for (int round = 0; round < 5000; round++)
    {
      const int reach = round % 2 == 0 ? 4 : 1000000;
      const int dx = g_rand_int_range (rand, -reach, reach + 1);
      const int dy = g_rand_int_range (rand, -reach, reach + 1);
      g_autofree char *values = g_strdup_printf ("7 -3 %d %d", 7 + dx, dy - 3);
      const CaromHeading heading = find_heading (values);

      g_assert_cmpfloat_with_epsilon (heading.atan2_radians, atan2 (dy, dx), 1e-14);
      g_assert_cmpfloat_with_epsilon (heading.atan2_degrees, atan2 (dy, dx) * 180 / G_PI, 1e-12);
      g_assert_cmpfloat_with_epsilon (heading.degrees, heading.atan2_degrees + (dy < 0 ? 360 : 0),
                                      1e-12);
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/angles/headings-at-every-scale", test_headings_at_every_scale);
  g_test_add_func ("/angles/beyond-doubles", test_beyond_doubles);
  g_test_add_func ("/angles/just-below-a-whole-turn", test_just_below_a_whole_turn);
  g_test_add_func ("/angles/offsets-agree-with-plain-c", test_offsets_agree_with_plain_c);
  carom_test_add_cases ("/angles/exact-offset", exact_offsets, test_exact_offset);
  g_test_add_func ("/angles/a-sine-of-one-half", test_a_sine_of_one_half);
  g_test_add_func ("/angles/atan2-is-that-of-libm", test_atan2_is_that_of_libm);
  return g_test_run ();
}
