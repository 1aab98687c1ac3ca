#include "tests/support/arenas.h"
#include "tests/support/harness.h"

#include <math.h>

typedef struct
{
  const char *name, *walls, *ball;
  int speed;
  guint frame, wall;
  int run, heading;
} Bounce;

static const Bounce bounces[] = {
  { "square-on", "20,0,20,99", "10,50,0", 4, 3, 0, 1, 180 },
  { "floor", "0,60,99,60", "10,50,30", 8, 3, 0, 3, 330 },
  { "diagonal", "20,0,90,70", "10,50,0", 64, 1, 0, 59, 90 },
  { "drawn-backwards", "90,70,20,0", "10,50,0", 64, 1, 0, 59, 90 },
  { "landing-exactly-on-it", "14,0,14,99", "10,50,0", 4, 1, 0, 3, 180 },
  { "the-nearer-of-two", "20.75,0,20.75,99;10.5,40,30.5,60", "10,50,0", 64, 1, 1, 10, 90 },
  { "its-very-end", "20,50,30,60", "10,50,0", 64, 1, 0, 9, 90 },
  { "end-on", "40,50,30,50", "10,50,0", 64, 1, 0, 19, 180 },
  { "graze", "0,50.1,200,49.6", "1,50,0", 64, 1, 0, 39, 359 },
};

static void
test_bounce (gconstpointer data)
{
  const Bounce *expected = data;
  g_autoptr (CaromSimulation) arena =
      carom_sample_arena (expected->walls, expected->ball, "", expected->speed);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (arena);
  const CaromArenaBounce *bounce = &((const CaromArenaState *) cursor->state)->balls[0].bounce;

  carom_sample_run_to_event (cursor, CAROM_ARENA_EVENT_BOUNCE);
  g_assert_cmpuint (bounce->frame, ==, expected->frame);
  g_assert_cmpuint (bounce->step.wall, ==, expected->wall);
  g_assert_cmpint (bounce->step.run, ==, expected->run);
  g_assert_cmpint (bounce->heading, ==, expected->heading);
}

static void
test_nearest_heading (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (guint i = 0; i < 10000; i++)
    {
      const int dx = g_rand_int_range (rand, -99, 100);
      const int dy = g_rand_int_range (rand, -99, 100);
      const int heading = carom_heading_find_nearest (dx, dy);

      g_assert_cmpint (heading, ==, carom_heading_wrap (heading));
      g_assert_cmpfloat (fabs (remainder (atan2 (dy, dx) * 180 / G_PI - heading, 360)), <, 0.51);
    }
}

static void
test_an_escaped_ball_stops (void)
{
  g_autoptr (CaromSimulation) arena = carom_sample_arena ("", "250,50,0", "", 3);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (arena);

  carom_sample_run_to_event (cursor, CAROM_ARENA_EVENT_ESCAPED);
  g_assert_cmpuint (cursor->moment.frame, ==, 3);
  while (cursor->moment.frame < 9)
    carom_cursor_run_frame (cursor);
  g_assert_cmpfloat (
      carom_fixed_to_double (((const CaromArenaState *) cursor->state)->balls[0].position.x), ==,
      259);
  g_assert_cmpuint (cursor->n_events, ==, 1);
}

/* The guard is at (100, 100), and faces right with a range of 50. */
typedef struct
{
  const char *name, *walls;
  int width, x, y;
  CaromLook look;
} Look;

static const Look looks[] = {
  { "ahead", "", 90, 130, 100, CAROM_LOOK_SEEN },
  { "at-the-range", "", 90, 140, 130, CAROM_LOOK_SEEN },
  { "past-the-range", "", 90, 141, 130, CAROM_LOOK_TOO_FAR },
  { "on-an-edge", "", 90, 120, 120, CAROM_LOOK_SEEN },
  { "past-an-edge", "", 90, 120, 121, CAROM_LOOK_OUTSIDE_CONE },
  { "behind", "", 90, 80, 100, CAROM_LOOK_OUTSIDE_CONE },
  { "wide", "", 300, 90, 120, CAROM_LOOK_SEEN },
  { "behind-a-wide-one", "", 300, 80, 101, CAROM_LOOK_OUTSIDE_CONE },
  { "hidden", "110,90,110,110", 90, 130, 100, CAROM_LOOK_BLOCKED },
  { "hidden-by-an-end", "110,90,110,100", 90, 130, 100, CAROM_LOOK_BLOCKED },
  { "past-an-end", "110,90,110,99.999", 90, 130, 100, CAROM_LOOK_SEEN },
  { "before-a-wall", "131,90,131,110", 90, 130, 100, CAROM_LOOK_SEEN },
};

static void
test_look (gconstpointer data)
{
  const Look *look = data;
  g_autofree char *guard = g_strdup_printf ("100,100,0,%d,50,turn 0", look->width);
  g_autoptr (CaromSimulation) arena = carom_sample_arena (look->walls, "", guard, 1);
  const CaromArenaSetup *setup = carom_arena_get_setup (arena);
  const CaromPose pose = carom_guard_get_pose (setup, setup->guards, 0);

  g_assert_cmpint (carom_guard_look (setup, setup->guards, &pose, CAROM_PIXEL (look->x, look->y)),
                   ==, look->look);
}

static void
test_the_nearest_wall_hides (void)
{
  g_autoptr (CaromSimulation) arena = carom_sample_arena ("30,0,30,20;20,0,20,20", "", "", 1);
  const CaromArenaSetup *setup = carom_arena_get_setup (arena);

  g_assert_cmpuint (carom_walls_find_across (setup, CAROM_PIXEL (10, 9), CAROM_PIXEL (40, 9)), ==,
                    1);
  g_assert_cmpuint (carom_walls_find_across (setup, CAROM_PIXEL (40, 9), CAROM_PIXEL (10, 9)), ==,
                    0);
  g_assert_cmpuint (carom_walls_find_across (setup, CAROM_PIXEL (20, 9), CAROM_PIXEL (20, 9)), ==,
                    1);
}

static void
test_a_sighting_starts_and_ends_once (void)
{
  g_autoptr (CaromSimulation) arena =
      carom_sample_arena ("", "120,70,90", "100,100,0,90,50,turn 0", 1);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (arena);

  carom_sample_run_to_event (cursor, CAROM_ARENA_EVENT_SEEN);
  g_assert_cmpuint (cursor->moment.frame, ==, 10);
  g_assert_cmpint (cursor->step.line, ==, CAROM_ARENA_LINE_SIGHT);
  carom_sample_run_to_event (cursor, CAROM_ARENA_EVENT_LOST);
  g_assert_cmpuint (cursor->moment.frame, ==, 51);
  g_assert_cmpint (cursor->step.line, ==, CAROM_ARENA_LINE_CONE);
  g_assert_cmpuint (cursor->n_events, ==, 2);
}

static void
assert_pose (CaromSimulation *arena, guint guard, guint frame, int x, int heading)
{
  const CaromArenaSetup *setup = carom_arena_get_setup (arena);
  const CaromPose pose = carom_guard_get_pose (setup, &setup->guards[guard], frame);

  g_assert_cmpfloat (carom_fixed_to_double (pose.position.x), ==, x);
  g_assert_cmpint (pose.heading, ==, heading);
}

static void
test_guards_move (void)
{
  g_autoptr (CaromSimulation) arena = carom_sample_arena (
      "31,0,31,20", "",
      "10,50,10,60,50,turn -3;10,50,0,60,50,patrol 30;10,10,0,60,50,patrol 30;31,10,90,60,50,patrol 30",
      1);

  assert_pose (arena, 0, 5, 10, 355);
  assert_pose (arena, 0, 9999725, 10, 355);

  assert_pose (arena, 1, 20, 20, 0);
  assert_pose (arena, 1, 70, 40, 40);
  assert_pose (arena, 1, 115, 35, 180);
  assert_pose (arena, 1, 210, 10, 0);

  /* The wall cuts this one's route short. */
  assert_pose (arena, 2, 60, 30, 80);
  /* This one stands on the wall, and cannot walk along it. */
  assert_pose (arena, 3, 10, 31, 130);
  g_assert_cmpint (carom_guard_measure_route (carom_arena_get_setup (arena),
                                              &carom_arena_get_setup (arena)->guards[3]),
                   ==, 0);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/arena-rule/bounce", bounces, test_bounce);
  g_test_add_func ("/arena-rule/nearest-heading", test_nearest_heading);
  g_test_add_func ("/arena-rule/an-escaped-ball-stops", test_an_escaped_ball_stops);
  carom_test_add_cases ("/arena-rule/look", looks, test_look);
  g_test_add_func ("/arena-rule/a-sighting-starts-and-ends-once",
                   test_a_sighting_starts_and_ends_once);
  g_test_add_func ("/arena-rule/the-nearest-wall-hides", test_the_nearest_wall_hides);
  g_test_add_func ("/arena-rule/guards-move", test_guards_move);
  return g_test_run ();
}
