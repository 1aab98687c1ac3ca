#include "tests/support/samples.h"

#include "core/bounce/custom/custom-rule.h"
#include "core/catalog/examples.h"
#include "core/formats/bounce-keys.h"
#include "core/formats/maze-text.h"
#include "core/programs/built-in.h"

CaromMaze *
carom_sample_maze (const char *text)
{
  g_autoptr (GError) error = NULL;
  CaromMaze *maze = carom_maze_parse (text, &error);

  g_assert_no_error (error);
  return maze;
}

CaromMaze *
carom_sample_random_maze (GRand *rand)
{
  const int width = g_rand_int_range (rand, 1, 25);
  const int height = g_rand_int_range (rand, 1, 25);
  const double density = g_rand_double_range (rand, 0.05, 0.7);
  CaromMaze *maze = carom_maze_new (width, height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      carom_maze_set_wall (maze, x, y, g_rand_double (rand) < density);
  return maze;
}

static CaromSimulation *
build (CaromBounceSetup setup, CaromSampleRules rules)
{
  g_autoptr (GError) error = NULL;

  setup.ways = rules.four_ways ? CAROM_FOUR_WAYS : CAROM_EIGHT_WAYS;
  setup.speed = MAX (rules.speed, 1);
  setup.sweep = rules.sweep;

  CaromBounce *bounce = carom_bounce_new (&setup, &error);
  g_assert_no_error (error);
  return CAROM_SIMULATION (bounce);
}

CaromSimulation *
carom_sample_bounce (const char *maze, const char *balls, CaromSampleRules rules)
{
  g_autoptr (CaromMaze) pixels = carom_sample_maze (maze);
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (CaromStart));
  g_auto (GStrv) words = g_strsplit (balls, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      g_autoptr (GError) error = NULL;
      CaromStart start = { 0 };

      carom_start_parse (*word, CAROM_EIGHT_WAYS, &start, &error);
      g_assert_no_error (error);
      g_array_append_val (starts, start);
    }
  return build (carom_bounce_setup_default (pixels, starts), rules);
}

static void
scramble (CaromTable *table, GRand *rand)
{
  const int ways = (int) table->ways;

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    for (int column = 1; column <= ways; column++)
      {
        const int to = g_rand_double (rand) < 0.05 ? 0 : g_rand_int_range (rand, 1, ways + 1);

        carom_table_set (table, mask, carom_direction_from_number (column, table->ways),
                         carom_direction_from_number (to, table->ways));
      }
}

CaromTable
carom_sample_random_table (GRand *rand)
{
  CaromTable table = { .ways = g_rand_boolean (rand) ? CAROM_FOUR_WAYS : CAROM_EIGHT_WAYS };

  scramble (&table, rand);
  return table;
}

CaromSimulation *
carom_sample_random_bounce (GRand *rand)
{
  g_autoptr (CaromMaze) maze = carom_sample_random_maze (rand);
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (CaromStart));
  CaromBounceSetup setup = carom_bounce_setup_default (maze, starts);
  CaromSampleRules rules;

  g_array_set_size (starts, g_rand_int_range (rand, 0, 13));
  for (guint i = 0; i < starts->len; i++)
    {
      CaromStart *start = &g_array_index (starts, CaromStart, i);

      start->x = g_rand_int_range (rand, 0, carom_maze_get_width (maze));
      start->y = g_rand_int_range (rand, 0, carom_maze_get_height (maze));
      start->direction = g_rand_int_range (rand, 1, CAROM_N_DIRECTIONS + 1);
    }
  scramble (&setup.eight_way_table, rand);
  scramble (&setup.four_way_table, rand);

  rules.four_ways = g_rand_boolean (rand);
  rules.speed = g_rand_int_range (rand, 1, 5);
  rules.sweep = g_rand_boolean (rand);
  return build (setup, rules);
}

CaromScene *
carom_sample_example (const char *name)
{
  const CaromExample *example = carom_example_find (name);

  g_assert_nonnull (example);
  return carom_example_load (example);
}

CaromSimulation *
carom_sample_six_balls (CaromSampleRules rules)
{
  g_autoptr (CaromScene) scene = carom_sample_example ("six-balls");

  return build (*carom_bounce_get_setup (CAROM_BOUNCE (carom_scene_get_simulation (scene))), rules);
}

CaromSimulation *
carom_sample_with_program (CaromSimulation *bounce, const char *text)
{
  g_autoptr (CaromSimulation) taken = bounce;
  g_autoptr (GError) error = NULL;
  g_autoptr (CaromProgram) program = carom_built_in_program_load (text, NULL);

  if (program == NULL)
    program = carom_program_parse (text, &error);
  g_assert_no_error (error);

  g_autoptr (CaromCustomRule) rule = carom_custom_rule_new (program, NULL);
  CaromBounceSetup setup = *carom_bounce_get_setup (CAROM_BOUNCE (taken));

  setup.rule = rule;
  return CAROM_SIMULATION (carom_bounce_new (&setup, NULL));
}
