#include "core/bounce/edit/fate-map.h"
#include "tests/edit/plain-run.h"
#include "tests/edit/setups.h"
#include "tests/support/harness.h"

static CaromFates *
find_fates (const char *maze)
{
  g_autoptr (CaromSimulation) bounce = carom_sample_bounce (maze, "0,0,right", CAROM_ARTICLE_RULES);

  return carom_fates_new (carom_bounce_get_setup (CAROM_BOUNCE (bounce)), NULL, NULL);
}

typedef struct
{
  const char *name;
  const char *maze;
  CaromDirection direction;
  const char *summary;
} Summary;

static const Summary summaries[] = {
  { "no-room", "#\n", CAROM_ALL_DIRECTIONS, "There is no free pixel to start from" },
  { "escapes", "..\n..\n", CAROM_ALL_DIRECTIONS, "32 of 32 starts escape" },
  { "one-direction", "..\n..\n", CAROM_DIRECTION_UP, "4 of 4 starts escape" },
  { "freezes", "..#\n", CAROM_DIRECTION_RIGHT, "2 of 2 starts freeze" },
  { "buried", "###\n.##\n###\n", CAROM_DIRECTION_RIGHT, "1 of 1 starts is buried" },
  { "mixed", "..#\n", CAROM_ALL_DIRECTIONS, "16 of 16 starts go wrong" },
};

static void
test_summary (gconstpointer data)
{
  const Summary *example = data;
  g_autoptr (CaromFates) fates = find_fates (example->maze);
  g_autofree char *summary = carom_fate_map_summarize ((CaromFateMap){ fates, example->direction });

  g_assert_cmpstr (summary, ==, example->summary);
}

static void
test_describe_pixel (void)
{
  g_autoptr (CaromFates) fates = find_fates ("..#\n");
  g_autofree char *all =
      carom_fate_map_describe_pixel ((CaromFateMap){ fates }, (CaromPixel){ 0, 0 });
  g_autofree char *right = carom_fate_map_describe_pixel (
      (CaromFateMap){ fates, CAROM_DIRECTION_RIGHT }, (CaromPixel){ 0, 0 });

  g_assert_cmpstr (all, ==, "escapes in 7 of 8 directions");
  g_assert_cmpstr (right, ==, "freezes");
  g_assert_null (carom_fate_map_describe_pixel ((CaromFateMap){ fates }, (CaromPixel){ 2, 0 }));
  g_assert_null (carom_fate_map_describe_pixel ((CaromFateMap){ fates }, (CaromPixel){ -9, 0 }));
}

static void
test_a_clicked_ball_meets_the_fate_shown (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  guint n_moved = 0;

  for (int round = 0; round < 400; round++)
    {
      g_autoptr (CaromBounce) bounce = carom_random_bounce (rand);
      const CaromBounceSetup *setup = carom_bounce_get_setup (bounce);
      g_autoptr (CaromFates) fates = carom_fates_new (setup, NULL, NULL);
      const CaromFateMap map = { fates, round % 2 == 0
                                            ? CAROM_ALL_DIRECTIONS
                                            : carom_random_direction (rand, setup->ways) };
      const CaromPixel click = { g_rand_int_range (rand, -2, 12), g_rand_int_range (rand, -2, 12) };
      const int reach = round % 3;
      guint n_failing = 0;
      CaromStart start;

      if (!carom_fate_map_find_start (map, click, reach, &start))
        {
          g_assert_true (!carom_maze_contains (setup->maze, click.x, click.y) ||
                         carom_maze_is_wall (setup->maze, click.x, click.y));
          continue;
        }

      g_assert_cmpint (MAX (abs (start.x - click.x), abs (start.y - click.y)), <=, reach);
      g_assert_false (carom_maze_is_wall (setup->maze, start.x, start.y));
      g_assert_cmpint (carom_plain_run_alone (setup, start).future.fate, ==,
                       carom_fate_map_get (map, start.x, start.y, &n_failing));
      n_moved += start.x != click.x || start.y != click.y;
    }

  g_assert_cmpuint (n_moved, >, 10);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/fate-map/summary", summaries, test_summary);
  g_test_add_func ("/fate-map/describe-pixel", test_describe_pixel);
  g_test_add_func ("/fate-map/a-clicked-ball-meets-the-fate-shown",
                   test_a_clicked_ball_meets_the_fate_shown);
  return g_test_run ();
}
