#include "core/bounce/rule.h"
#include "core/catalog/examples.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

#define BIT(n) (1U << (n))

static const CaromBounceSetup *
get_setup (CaromScene *scene)
{
  return carom_bounce_get_setup (CAROM_BOUNCE (carom_scene_get_simulation (scene)));
}

typedef struct
{
  guint events;
  guint masks;
} Life;

/* Follows a ball until it stops or repeats a state, after which nothing new can happen. */
static void
follow (const CaromBounceSetup *setup, CaromStart ball, int speed, Life *life)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  while (ball.direction != CAROM_DIRECTION_NONE &&
         g_hash_table_add (seen, GINT_TO_POINTER (ball.x << 16 | ball.y << 4 | ball.direction)))
    {
      const CaromMove move = carom_move_ball (setup->maze, carom_bounce_setup_get_table (setup),
                                              ball.x, ball.y, ball.direction, speed);

      if (move.event != CAROM_BOUNCE_EVENT_NONE)
        life->events |= BIT (move.event);
      if (move.looked_up)
        life->masks |= BIT (move.mask);
      ball = (CaromStart){ move.x, move.y, move.to };
    }
}

static Life
follow_six_balls (int speed)
{
  g_autoptr (CaromScene) scene = carom_sample_example ("six-balls");
  const CaromBounceSetup *setup = get_setup (scene);
  Life life = { 0 };

  for (guint i = 0; i < setup->starts->len; i++)
    follow (setup, g_array_index (setup->starts, CaromStart, i), speed, &life);
  return life;
}

static void
test_six_balls_follow_the_article (void)
{
  static const CaromStart starts[] = {
    { 50, 32, 5 }, { 40, 127, 2 }, { 64, 127, 8 }, { 180, 34, 5 }, { 178, 125, 7 }, { 222, 174, 1 },
  };
  g_autoptr (CaromScene) scene = carom_example_load (&carom_examples[0]);
  const CaromBounceSetup *setup = get_setup (scene);
  const CaromTable table = carom_table_printed (CAROM_EIGHT_WAYS);

  g_assert_cmpint (carom_maze_get_width (setup->maze), ==, 320);
  g_assert_cmpint (carom_maze_get_height (setup->maze), ==, 200);
  g_assert_cmpint (setup->speed, ==, 1);
  g_assert_cmpmem (carom_bounce_setup_get_table (setup), sizeof table, &table, sizeof table);
  g_assert_cmpmem (setup->starts->data, setup->starts->len * sizeof (CaromStart), starts,
                   sizeof starts);
  for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
    g_assert_false (carom_maze_is_wall (setup->maze, starts[i].x, starts[i].y));
}

static void
test_six_balls_bounce_for_ever (gconstpointer speed)
{
  g_assert_cmphex (follow_six_balls (GPOINTER_TO_INT (speed)).events, ==,
                   BIT (CAROM_BOUNCE_EVENT_BOUNCE));
}

static void
test_six_balls_meet_every_obstacle (void)
{
  g_assert_cmphex (follow_six_balls (1).masks, ==,
                   BIT (3) | BIT (6) | BIT (7) | BIT (9) | BIT (11) | BIT (12) | BIT (13) |
                       BIT (14));
}

static void
test_six_balls_fail_at_speed_4 (void)
{
  g_assert_true (follow_six_balls (4).events & BIT (CAROM_BOUNCE_EVENT_BURIED));
}

typedef struct
{
  const char *name;
  CaromWays ways;
  guint events;
  guint masks;
} Lesson;

static const Lesson lessons[] = {
  { "one-floor", 8, BIT (CAROM_BOUNCE_EVENT_BOUNCE) | BIT (CAROM_BOUNCE_EVENT_ESCAPED), BIT (9) },
  { "outside-corner", 8, BIT (CAROM_BOUNCE_EVENT_NO_RULE), BIT (8) },
  { "tunnel", 8, BIT (CAROM_BOUNCE_EVENT_TUNNEL) | BIT (CAROM_BOUNCE_EVENT_BOUNCE),
    BIT (3) | BIT (12) },
  { "buried", 8, BIT (CAROM_BOUNCE_EVENT_BURIED), BIT (15) },
  { "four-way", 4, BIT (CAROM_BOUNCE_EVENT_BOUNCE), BIT (1) | BIT (2) | BIT (4) | BIT (8) },
};

static void
test_small_example (gconstpointer data)
{
  const Lesson *lesson = data;
  g_autoptr (CaromScene) scene = carom_sample_example (lesson->name);
  const CaromBounceSetup *setup = get_setup (scene);
  Life life = { 0 };

  follow (setup, g_array_index (setup->starts, CaromStart, 0), setup->speed, &life);
  g_assert_cmpint (setup->ways, ==, lesson->ways);
  g_assert_cmphex (life.events, ==, lesson->events);
  g_assert_cmphex (life.masks, ==, lesson->masks);
  /* Small enough for the probes to be seen without zooming. */
  g_assert_cmpint (carom_maze_get_width (setup->maze), <=, 32);
  g_assert_cmpint (carom_maze_get_height (setup->maze), <=, 24);
}

static void
test_all_open_at_the_start_and_pause_at_faults (void)
{
  for (const CaromExample *example = carom_examples; example->name != NULL; example++)
    {
      g_autoptr (CaromScene) scene = carom_example_load (example);
      guint index = 0;

      g_assert_false (carom_scene_is_modified (scene));
      g_assert_cmpuint (carom_scene_get_place (scene).moment.frame, ==, 0);
      g_assert_true (G_OBJECT_TYPE (carom_scene_get_simulation (scene)) == example->get_type ());
      if (example->get_type () != CAROM_TYPE_BOUNCE)
        continue;
      g_assert_true (carom_scene_find_breakpoint (scene, "event=fault", &index));
      g_assert_true (carom_scene_get_breakpoint (scene, index)->enabled);
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/examples/six-balls/follow-the-article", test_six_balls_follow_the_article);
  g_test_add_data_func ("/examples/six-balls/bounce-for-ever/speed-1", GINT_TO_POINTER (1),
                        test_six_balls_bounce_for_ever);
  g_test_add_data_func ("/examples/six-balls/bounce-for-ever/speed-2", GINT_TO_POINTER (2),
                        test_six_balls_bounce_for_ever);
  g_test_add_func ("/examples/six-balls/meet-every-obstacle", test_six_balls_meet_every_obstacle);
  g_test_add_func ("/examples/six-balls/fail-at-speed-4", test_six_balls_fail_at_speed_4);
  carom_test_add_cases ("/examples/small", lessons, test_small_example);
  g_test_add_func ("/examples/all-open-at-the-start-and-pause-at-faults",
                   test_all_open_at_the_start_and_pause_at_faults);
  return g_test_run ();
}
