#include "core/bounce/rule.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

#define NO_LOOK_UP (-1)

typedef struct
{
  const char *name;
  const char *maze;
  CaromWays ways;
  struct
  {
    int x, y, direction, distance;
  } start;
  struct
  {
    int x, y, mask, direction;
  } end;
  CaromBounceEvent event;
} Example;

#define FLOOR "....\n....\n####\n####\n"
#define THIN_WALL "..#..\n..#..\n..#..\n"
#define SOLID ".###\n.###\n.###\n"

/* clang-format off */
static const Example examples[] = {
  { "free", FLOOR, 8, { 0, 0, 5, 1 }, { 1, 0, NO_LOOK_UP, 5 }, CAROM_BOUNCE_EVENT_NONE },
  { "probes-alone-detect-nothing", FLOOR, 8, { 0, 0, 6, 1 }, { 1, 1, NO_LOOK_UP, 6 }, CAROM_BOUNCE_EVENT_NONE },
  { "bounce", FLOOR, 8, { 0, 1, 6, 1 }, { 1, 2, 9, 4 }, CAROM_BOUNCE_EVENT_BOUNCE },
  { "jump-along-both-axes", FLOOR, 8, { 0, 0, 6, 2 }, { 2, 2, 9, 4 }, CAROM_BOUNCE_EVENT_BOUNCE },
  { "empty-cell", FLOOR, 8, { 0, 2, 5, 1 }, { 1, 2, 9, 0 }, CAROM_BOUNCE_EVENT_NO_RULE },
  { "outside-corner", "...\n.##\n.##\n", 8, { 0, 0, 6, 1 }, { 1, 1, 8, 0 }, CAROM_BOUNCE_EVENT_NO_RULE },
  { "wall-too-thin", THIN_WALL, 8, { 1, 1, 5, 1 }, { 2, 1, 0, 0 }, CAROM_BOUNCE_EVENT_NO_RULE },
  { "probe-outside-is-clear", FLOOR, 8, { 0, 1, 7, 1 }, { 0, 2, 8, 0 }, CAROM_BOUNCE_EVENT_NO_RULE },
  { "buried", SOLID, 8, { 0, 1, 5, 2 }, { 2, 1, 15, 0 }, CAROM_BOUNCE_EVENT_BURIED },
  { "escape-left", FLOOR, 8, { 0, 0, 1, 1 }, { -1, 0, NO_LOOK_UP, 0 }, CAROM_BOUNCE_EVENT_ESCAPED },
  { "escape-up", FLOOR, 8, { 3, 0, 3, 64 }, { 3, -64, NO_LOOK_UP, 0 }, CAROM_BOUNCE_EVENT_ESCAPED },
  { "escape-right", FLOOR, 8, { 3, 0, 5, 1 }, { 4, 0, NO_LOOK_UP, 0 }, CAROM_BOUNCE_EVENT_ESCAPED },
  { "escape-beats-tunnel", FLOOR, 8, { 1, 1, 7, 3 }, { 1, 4, NO_LOOK_UP, 0 }, CAROM_BOUNCE_EVENT_ESCAPED },
  { "tunnel", THIN_WALL, 8, { 1, 1, 5, 2 }, { 3, 1, NO_LOOK_UP, 5 }, CAROM_BOUNCE_EVENT_TUNNEL },
  { "tunnel-between-corners", ".#\n#.\n", 8, { 0, 0, 6, 1 }, { 1, 1, NO_LOOK_UP, 6 }, CAROM_BOUNCE_EVENT_TUNNEL },
  { "grazing-is-no-tunnel", ".#\n..\n", 8, { 0, 0, 6, 1 }, { 1, 1, NO_LOOK_UP, 6 }, CAROM_BOUNCE_EVENT_NONE },
  { "leaving-a-wall-is-no-tunnel", "##.\n", 8, { 0, 0, 5, 2 }, { 2, 0, NO_LOOK_UP, 5 }, CAROM_BOUNCE_EVENT_NONE },
  { "four-way-free", FLOOR, 4, { 0, 0, 3, 1 }, { 1, 0, NO_LOOK_UP, 3 }, CAROM_BOUNCE_EVENT_NONE },
  { "four-way-slope", "...\n...\n..#\n", 4, { 0, 1, 3, 1 }, { 1, 1, 8, 2 }, CAROM_BOUNCE_EVENT_BOUNCE },
  { "four-way-flat-wall", FLOOR, 4, { 1, 0, 4, 1 }, { 1, 1, 9, 0 }, CAROM_BOUNCE_EVENT_NO_RULE },
  { "four-way-buried", SOLID, 4, { 0, 1, 3, 2 }, { 2, 1, 15, 0 }, CAROM_BOUNCE_EVENT_BURIED },
  { "four-way-tunnel", THIN_WALL, 4, { 0, 1, 3, 4 }, { 4, 1, NO_LOOK_UP, 3 }, CAROM_BOUNCE_EVENT_TUNNEL },
};
/* clang-format on */

static void
test_example (gconstpointer data)
{
  const Example *example = data;
  g_autoptr (CaromMaze) maze = carom_sample_maze (example->maze);
  g_autoptr (CaromTable) table = carom_table_new_printed (example->ways);
  const CaromDirection from = carom_direction_from_number (example->start.direction, example->ways);
  const CaromMove move = carom_move_ball (maze, table, example->start.x, example->start.y, from,
                                          example->start.distance);

  g_assert_cmpint (move.event, ==, example->event);
  g_assert_cmpint (move.x, ==, example->end.x);
  g_assert_cmpint (move.y, ==, example->end.y);
  g_assert_cmpint (move.looked_up ? (int) move.mask : NO_LOOK_UP, ==, example->end.mask);
  g_assert_cmpint (move.from, ==, from);
  g_assert_cmpint (carom_direction_to_number (move.to, example->ways), ==, example->end.direction);
}

static void
test_probe_weights (void)
{
  static const guint weights[3][3] = { { 2, 0, 4 }, { 0, 0, 0 }, { 1, 0, 8 } };

  for (int y = 0; y < 3; y++)
    for (int x = 0; x < 3; x++)
      {
        g_autoptr (CaromMaze) maze = carom_maze_new (3, 3);

        carom_maze_set_wall (maze, x, y, TRUE);
        g_assert_cmpuint (carom_probe_mask (maze, 1, 1), ==, weights[y][x]);
      }
}

static void
test_probes_at_edges (void)
{
  static const guint masks[3][3] = { { 8, 9, 1 }, { 12, 15, 3 }, { 4, 6, 2 } };
  g_autoptr (CaromMaze) maze = carom_sample_maze ("###\n###\n###\n");

  for (int y = 0; y < 3; y++)
    for (int x = 0; x < 3; x++)
      g_assert_cmpuint (carom_probe_mask (maze, x, y), ==, masks[y][x]);
}

static void
test_no_wall_outside (void)
{
  g_autoptr (CaromMaze) maze = carom_maze_new (1, 1);

  carom_maze_set_wall (maze, 1, 1, TRUE);
  g_assert_false (carom_maze_is_wall (maze, 1, 1));
  g_assert_false (carom_maze_is_wall (maze, -100, 100));
  g_assert_cmpuint (carom_probe_mask (maze, 0, 0), ==, 0);
}

static void
test_row_15_can_be_filled (void)
{
  g_autoptr (CaromMaze) maze = carom_sample_maze (SOLID);
  g_autoptr (CaromTable) table = carom_table_new_empty (CAROM_EIGHT_WAYS);

  carom_table_set (table, 15, CAROM_DIRECTION_RIGHT, CAROM_DIRECTION_LEFT);
  g_assert_cmpint (carom_move_ball (maze, table, 0, 1, CAROM_DIRECTION_RIGHT, 2).event, ==,
                   CAROM_BOUNCE_EVENT_BOUNCE);
}

/* --- The rule again, written for plainness alone --- */

static gboolean
passes_through_wall (const CaromMaze *maze, int x, int y, int dx, int dy, int distance)
{
  gboolean passes = FALSE;

  for (int i = 1; i <= distance; i++)
    passes |= carom_maze_is_wall (maze, x + i * dx, y + i * dy);
  for (int i = 1; i <= distance && dx != 0 && dy != 0; i++)
    passes |= carom_maze_is_wall (maze, x + i * dx, y + (i - 1) * dy) &&
              carom_maze_is_wall (maze, x + (i - 1) * dx, y + i * dy);
  return passes && !carom_maze_is_wall (maze, x, y);
}

static CaromMove
move_naively (const CaromMaze *maze, const CaromTable *table, CaromStart start, int distance)
{
  const int dx = carom_direction_get_dx (start.direction);
  const int dy = carom_direction_get_dy (start.direction);
  const int x = start.x + dx * distance;
  const int y = start.y + dy * distance;
  const guint mask =
      carom_maze_is_wall (maze, x - 1, y + 1) + 2 * carom_maze_is_wall (maze, x - 1, y - 1) +
      4 * carom_maze_is_wall (maze, x + 1, y - 1) + 8 * carom_maze_is_wall (maze, x + 1, y + 1);
  const CaromDirection cell = carom_table_get (table, mask, start.direction);

  if (x < 0 || y < 0 || x >= carom_maze_get_width (maze) || y >= carom_maze_get_height (maze))
    return (CaromMove){ x, y, .from = start.direction, .event = CAROM_BOUNCE_EVENT_ESCAPED };

  if (carom_table_get_ways (table) == CAROM_FOUR_WAYS ? mask == 0
                                                      : !carom_maze_is_wall (maze, x, y))
    return (CaromMove){ x, y, .from = start.direction, .to = start.direction,
                        .event = passes_through_wall (maze, start.x, start.y, dx, dy, distance)
                                     ? CAROM_BOUNCE_EVENT_TUNNEL
                                     : CAROM_BOUNCE_EVENT_NONE };

  const CaromBounceEvent fault =
      mask == 15 ? CAROM_BOUNCE_EVENT_BURIED : CAROM_BOUNCE_EVENT_NO_RULE;
  const CaromBounceEvent event = cell != CAROM_DIRECTION_NONE ? CAROM_BOUNCE_EVENT_BOUNCE : fault;
  return (CaromMove){ x, y, TRUE, mask, start.direction, cell, event };
}

static void
test_equals_naive_rule (gconstpointer data)
{
  const CaromWays ways = GPOINTER_TO_INT (data);
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (CaromTable) table = carom_table_new_printed (ways);
  guint events_seen = 0;

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (CaromMaze) maze = carom_sample_random_maze (rand);

      for (int i = 0; i < 500; i++)
        {
          const int x = g_rand_int_range (rand, 0, carom_maze_get_width (maze));
          const int y = g_rand_int_range (rand, 0, carom_maze_get_height (maze));
          const int number = g_rand_int_range (rand, 1, (int) ways + 1);
          const int distance = g_rand_int_range (rand, 1, 7);
          const CaromStart start = { x, y, carom_direction_from_number (number, ways) };
          const CaromMove expected = move_naively (maze, table, start, distance);
          const CaromMove move = carom_move_ball (maze, table, x, y, start.direction, distance);

          g_assert_cmpmem (&move, sizeof move, &expected, sizeof expected);
          events_seen |= 1U << move.event;
        }
    }
  g_assert_cmphex (events_seen, ==, (2U << CAROM_BOUNCE_EVENT_ESCAPED) - 1);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/rule/move", examples, test_example);
  g_test_add_func ("/rule/probe-weights", test_probe_weights);
  g_test_add_func ("/rule/probes-at-edges", test_probes_at_edges);
  g_test_add_func ("/rule/no-wall-outside", test_no_wall_outside);
  g_test_add_func ("/rule/row-15-can-be-filled", test_row_15_can_be_filled);
  g_test_add_data_func ("/rule/equals-naive-rule/eight-way", GINT_TO_POINTER (CAROM_EIGHT_WAYS),
                        test_equals_naive_rule);
  g_test_add_data_func ("/rule/equals-naive-rule/four-way", GINT_TO_POINTER (CAROM_FOUR_WAYS),
                        test_equals_naive_rule);
  return g_test_run ();
}
