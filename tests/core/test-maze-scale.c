#include "core/base/error.h"
#include "core/bounce/maze-private.h"
#include "core/formats/maze-scale.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

typedef struct
{
  const char *name;
  const char *text;
  gboolean is_thin;
} Case;

static const Case cases[] = {
  { "room", "#####\n#...#\n#####\n", TRUE },
  { "diagonal", "#.......\n.#......\n..#.....\n...#....\n....#...\n.....#..\n......#.\n.......#\n",
    TRUE },
  { "thick", "########\n########\n##....##\n########\n########\n", FALSE },
  { "mostly-thick", "########\n########\n........\n########\n", FALSE },
  { "dots", "#...#\n.....\n", FALSE },
  { "empty", "...\n", FALSE },
};

static void
test_thin_walls (gconstpointer data)
{
  const Case *expected = data;
  g_autoptr (CaromMaze) maze = carom_sample_maze (expected->text);

  g_assert_cmpint (carom_maze_has_thin_walls (maze), ==, expected->is_thin);
}

static void
test_each_pixel_becomes_a_block (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int i = 0; i < 30; i++)
    {
      const int factor = g_rand_int_range (rand, 2, 7);
      g_autoptr (CaromMaze) maze = carom_sample_random_maze (rand);
      g_autoptr (CaromMaze) scaled = carom_maze_scale (maze, factor, NULL);

      g_assert_cmpint (scaled->width, ==, (gint64) factor * maze->width);
      g_assert_cmpint (scaled->height, ==, (gint64) factor * maze->height);
      g_assert_false (carom_maze_has_thin_walls (scaled));
      for (int y = 0; y < scaled->height; y++)
        for (int x = 0; x < scaled->width; x++)
          g_assert_cmpint (carom_maze_is_wall (scaled, x, y), ==,
                           carom_maze_is_wall (maze, x / factor, y / factor));
    }
}

static void
test_limit (void)
{
  static const int sides[][2] = { { 409, 5 }, { 410, 3 }, { 683, 2 }, { 1025, 1 } };
  g_autoptr (CaromMaze) maze = carom_maze_new (2, 512);
  g_autoptr (CaromMaze) largest = carom_maze_scale (maze, 4, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (largest->height, ==, 2048);
  g_assert_null (carom_maze_scale (maze, 5, &error));
  g_assert_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT);
  carom_assert_contains (error->message, "above 4 takes it over the limit of 2048x2048");

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      g_autoptr (CaromMaze) wide = carom_maze_new (sides[i][0], 1);

      g_assert_cmpint (carom_maze_suggest_scale (wide), ==, sides[i][1]);
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/maze-scale/thin-walls", cases, test_thin_walls);
  g_test_add_func ("/maze-scale/each-pixel-becomes-a-block", test_each_pixel_becomes_a_block);
  g_test_add_func ("/maze-scale/limit", test_limit);
  return g_test_run ();
}
