#include "core/arena/handles.h"
#include "tests/support/arenas.h"
#include "tests/support/harness.h"

#define REACH (3 * CAROM_FIXED_ONE)
#define FRAME 90

static CaromArenaSetup
make_setup (void)
{
  g_autoptr (CaromSimulation) arena =
      carom_sample_arena ("10,10,60,10;60,10,60,60;100,10,120,10", "30,30,0",
                          "150,100,0,60,40,turn 1;20,150,0,60,30,patrol 100", 1);

  return *carom_arena_get_setup (arena);
}

static void
assert_point (CaromLatticePoint point, int x, int y)
{
  g_assert_cmpfloat (carom_fixed_to_double (point.x), ==, x);
  g_assert_cmpfloat (carom_fixed_to_double (point.y), ==, y);
}

/* Takes whatever is at one pixel to another. */
static void
drag (CaromArenaSetup *setup, CaromLatticePoint from, CaromArenaGrip grip, CaromLatticePoint to)
{
  const CaromArenaHandle handle = carom_arena_handle_pick (setup, FRAME, from, REACH);

  g_assert_cmpint (handle.grip, ==, grip);
  carom_arena_handle_drag (setup, FRAME, handle, to, REACH);
}

static void
test_a_corner_moves_as_one_and_snaps (void)
{
  CaromArenaSetup setup = make_setup ();

  drag (&setup, CAROM_PIXEL (58, 10), CAROM_ARENA_GRIP_WALL_END, CAROM_PIXEL (61, 11));
  assert_point (setup.walls[0].b, 61, 11);
  drag (&setup, CAROM_PIXEL (61, 11), CAROM_ARENA_GRIP_WALL_END, CAROM_PIXEL (98, 11));
  assert_point (setup.walls[0].b, 100, 10);
  assert_point (setup.walls[1].a, 100, 10);
}

static void
test_nothing_leaves_the_screen (void)
{
  CaromArenaSetup setup = make_setup ();

  drag (&setup, CAROM_PIXEL (105, 11), CAROM_ARENA_GRIP_WALL, CAROM_PIXEL (300, -50));
  assert_point (setup.walls[2].a, 236, 0);
  assert_point (setup.walls[2].b, 256, 0);
  drag (&setup, CAROM_PIXEL (30, 30), CAROM_ARENA_GRIP_BALL, CAROM_PIXEL (-9, 400));
  assert_point (setup.balls[0].position, 0, 192);
}

static void
test_a_ball_is_aimed (void)
{
  CaromArenaSetup setup = make_setup ();

  drag (&setup, CAROM_PIXEL (46, 30), CAROM_ARENA_GRIP_BALL_AIM, CAROM_PIXEL (10, 10));
  g_assert_cmpint (setup.balls[0].heading, ==, 225);
}

/* By this frame the first guard faces down, and the second has walked 45 pixels. */
static void
test_a_guard_is_dragged_where_it_is_now (void)
{
  CaromArenaSetup setup = make_setup ();

  drag (&setup, CAROM_PIXEL (130, 135), CAROM_ARENA_GRIP_GUARD_WIDTH, CAROM_PIXEL (190, 140));
  g_assert_cmpint (setup.guards[0].width, ==, 90);
  drag (&setup, CAROM_PIXEL (150, 140), CAROM_ARENA_GRIP_GUARD_AIM, CAROM_PIXEL (100, 100));
  g_assert_cmpint (carom_guard_get_pose (&setup, setup.guards, FRAME).heading, ==, 180);
  g_assert_cmpint (setup.guards[0].range, ==, 50);

  drag (&setup, CAROM_PIXEL (65, 150), CAROM_ARENA_GRIP_GUARD, CAROM_PIXEL (70, 170));
  assert_point (setup.guards[1].position, 25, 170);
  drag (&setup, CAROM_PIXEL (125, 170), CAROM_ARENA_GRIP_GUARD_ROUTE, CAROM_PIXEL (25, 110));
  g_assert_cmpint (setup.guards[1].heading, ==, 270);
  g_assert_cmpint (setup.guards[1].patrol, ==, 60);
}

static void
test_every_handle_is_visited (void)
{
  CaromArenaSetup setup = make_setup ();
  CaromArenaHandle handle = { CAROM_ARENA_GRIP_NONE };

  for (guint i = 0; i < 2 + 3 + 4 + 3 * 3; i++)
    {
      const CaromArenaHandle next = carom_arena_handle_get_next (&setup, handle, 1);

      g_assert_true (carom_arena_handle_exists (&setup, next));
      g_assert_true (
          carom_arena_handle_equal (carom_arena_handle_get_next (&setup, next, -1), handle));
      handle = next;
    }
  g_assert_cmpint (carom_arena_handle_get_next (&setup, handle, 1).grip, ==, CAROM_ARENA_GRIP_NONE);
}

static void
test_removing_keeps_the_order (void)
{
  CaromArenaSetup setup = make_setup ();

  carom_arena_handle_remove (&setup, (CaromArenaHandle){ CAROM_ARENA_GRIP_WALL_END, 0 });
  g_assert_cmpuint (setup.n_walls, ==, 2);
  assert_point (setup.walls[0].b, 60, 60);
  assert_point (setup.walls[1].b, 120, 10);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/arena-handles/a-corner-moves-as-one-and-snaps",
                   test_a_corner_moves_as_one_and_snaps);
  g_test_add_func ("/arena-handles/nothing-leaves-the-screen", test_nothing_leaves_the_screen);
  g_test_add_func ("/arena-handles/a-ball-is-aimed", test_a_ball_is_aimed);
  g_test_add_func ("/arena-handles/a-guard-is-dragged-where-it-is-now",
                   test_a_guard_is_dragged_where_it_is_now);
  g_test_add_func ("/arena-handles/every-handle-is-visited", test_every_handle_is_visited);
  g_test_add_func ("/arena-handles/removing-keeps-the-order", test_removing_keeps_the_order);
  return g_test_run ();
}
