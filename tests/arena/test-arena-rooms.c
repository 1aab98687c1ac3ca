/* In random closed rooms no ball reaches a wall, and none is stuck. The judge shares no code with
 * the rule: it solves for where a move and a wall meet, in integers that are exact at this size. */

#include "core/base/limits.h"
#include "tests/support/arenas.h"
#include "tests/support/harness.h"

#include <math.h>

#define N_ROOMS 500
#define N_FRAMES 2000
/* In any this many frames, a ball gets this many pixels from where it was. */
#define PATIENCE 100
#define PROGRESS 2

static gint64
cross (gint64 ax, gint64 ay, gint64 bx, gint64 by)
{
  return ax * by - ay * bx;
}

static gboolean
spans_overlap (int a, int b, int c, int d)
{
  return MAX (MIN (a, b), MIN (c, d)) <= MIN (MAX (a, b), MAX (c, d));
}

/* Whether p + s(q − p) = a + t(b − a) for some s and t from 0 to 1, by Cramer's rule. */
static gboolean
reaches (CaromLatticePoint p, CaromLatticePoint q, CaromArenaWall wall)
{
  const CaromLatticePoint a = wall.a;
  const CaromLatticePoint b = wall.b;
  const gint64 whole = cross (q.x - p.x, q.y - p.y, b.x - a.x, b.y - a.y);
  const gint64 s = cross (a.x - p.x, a.y - p.y, b.x - a.x, b.y - a.y);
  const gint64 t = cross (a.x - p.x, a.y - p.y, q.x - p.x, q.y - p.y);

  if (whole == 0)
    return s == 0 && spans_overlap (p.x, q.x, a.x, b.x) && spans_overlap (p.y, q.y, a.y, b.y);
  return s >= MIN (whole, 0) && s <= MAX (whole, 0) && t >= MIN (whole, 0) && t <= MAX (whole, 0);
}

static void
assert_mirrored (const CaromArenaSetup *setup, const CaromArenaBounce *bounce)
{
  const CaromArenaWall wall = setup->walls[bounce->step.wall];
  const double angle = atan2 (wall.b.y - wall.a.y, wall.b.x - wall.a.x) * 180 / G_PI;
  const double error = remainder (2 * angle - bounce->step.heading - bounce->heading, 360);

  g_assert_true (reaches (bounce->step.from, bounce->step.to, wall));
  if (!bounce->was_wedged && carom_lattice_find_sign (wall.a, wall.b, bounce->step.from) != 0)
    g_assert_cmpfloat (fabs (error), <=, 1);
}

/* Returns how often the one ball bounced. */
static guint
run_and_judge (const CaromArenaSetup *setup)
{
  g_autoptr (CaromSimulation) arena = carom_arena_new (setup, NULL);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (arena);
  const CaromArenaBall *ball = ((const CaromArenaState *) cursor->state)->balls;
  CaromLatticePoint milestone = ball->position;
  guint milestone_frame = 0;

  for (guint frame = 1; frame <= N_FRAMES; frame++)
    {
      const CaromLatticePoint from = ball->position;

      carom_cursor_run_frame (cursor);
      for (guint i = 0; i < setup->n_walls; i++)
        g_assert_false (reaches (from, ball->position, setup->walls[i]));
      if (ball->bounce.frame == frame)
        assert_mirrored (setup, &ball->bounce);

      if (hypot (ball->position.x - milestone.x, ball->position.y - milestone.y) >=
          PROGRESS * CAROM_FIXED_ONE)
        {
          milestone = ball->position;
          milestone_frame = frame;
        }
      g_assert_cmpuint (frame - milestone_frame, <, PATIENCE);
    }
  g_assert_false (ball->has_escaped);
  return ball->n_bounces;
}

static void
test_a_million_frames (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  guint n_bounces = 0;

  for (guint room = 0; room < N_ROOMS; room++)
    {
      CaromArenaSetup setup = { (int) room % CAROM_MAX_SPEED + 1, .n_balls = 1 };
      const int grain = g_rand_boolean (rand) ? 45 : 1;

      carom_sample_add_room (&setup, rand, g_rand_int_range (rand, 3, 30));
      setup.balls[0].position = carom_sample_inner_point (rand);
      setup.balls[0].heading = g_rand_int_range (rand, 0, 360 / grain) * grain;
      n_bounces += run_and_judge (&setup);
    }
  g_assert_cmpuint (n_bounces, >, N_ROOMS * N_FRAMES / 4);
}

typedef struct
{
  const char *name, *walls, *ball;
} Room;

static const Room hard_rooms[] = {
  { "into-the-corners", "0,0,64,0;64,0,64,64;64,64,0,64;0,64,0,0", "32,32,45" },
  { "needle", "2,96,250,94;250,94,250,98;250,98,2,96", "240,96,180" },
  { "thinner-than-a-degree", "2,96,250,95.7;250,95.7,250,96.3;250,96.3,2,96", "240,96,180" },
  { "nearly-level-floor", "0,100,256,99.5;256,99.5,256,0;256,0,0,0;0,0,0,100", "1,99.9,0" },
  { "wall-end-on", "0,0,99,0;99,0,99,99;99,99,0,99;0,99,0,0;40,50,60,50", "10,50,0" },
};

static void
test_hard_room (gconstpointer data)
{
  static const int speeds[] = { 1, 2, 7, 32, CAROM_MAX_SPEED };
  const Room *room = data;

  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      g_autoptr (CaromSimulation) arena =
          carom_sample_arena (room->walls, room->ball, "", speeds[i]);

      g_assert_cmpuint (run_and_judge (carom_arena_get_setup (arena)), >, 0);
    }
}

/* A small grid has every way in which points can coincide or line up. */
static void
test_crossing_agrees_with_the_judge (void)
{
  for (guint code = 0; code < 1U << 16; code++)
    {
      CaromLatticePoint at[4];

      for (guint i = 0; i < G_N_ELEMENTS (at); i++)
        at[i] = (CaromLatticePoint){ (int) (code >> 4 * i & 3), (int) (code >> (4 * i + 2) & 3) };
      if (!carom_lattice_point_equal (at[0], at[1]))
        g_assert_cmpint (carom_lattice_test_crossing (at[0], at[1], at[2], at[3]).meeting !=
                             CAROM_MEETING_APART,
                         ==, reaches (at[2], at[3], (CaromArenaWall){ at[0], at[1] }));
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/arena-rooms/a-million-frames", test_a_million_frames);
  carom_test_add_cases ("/arena-rooms/hard", hard_rooms, test_hard_room);
  g_test_add_func ("/arena-rooms/crossing-agrees-with-the-judge",
                   test_crossing_agrees_with_the_judge);
  return g_test_run ();
}
