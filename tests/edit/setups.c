#include "tests/edit/setups.h"

#include "core/bounce/edit/raster.h"
#include "core/bounce/maze-private.h"
#include "core/formats/maze-text.h"

gboolean
carom_cell_next (CaromCell *cell)
{
  cell->mask += cell->from / CAROM_N_DIRECTIONS;
  cell->from = cell->from % CAROM_N_DIRECTIONS + 1;
  return cell->mask < CAROM_N_MASKS;
}

CaromBounce *
carom_floor_bounce (const char *balls)
{
  return CAROM_BOUNCE (carom_sample_bounce (CAROM_SAMPLE_FLOOR, balls, CAROM_ARTICLE_RULES));
}

CaromBounce *
carom_six_balls (void)
{
  return CAROM_BOUNCE (carom_sample_six_balls (CAROM_ARTICLE_RULES));
}

CaromBounce *
carom_random_bounce (GRand *rand)
{
  g_autoptr (CaromSimulation) sample = carom_sample_random_bounce (rand);
  CaromBounceSetup setup = *carom_bounce_get_setup (CAROM_BOUNCE (sample));
  g_autoptr (CaromMaze) maze = carom_maze_copy (setup.maze);
  const CaromPixel corner = { maze->width - 1, maze->height - 1 };

  if (g_rand_double (rand) < 0.7)
    carom_raster_frame (maze, (CaromPixel){ 0, 0 }, corner, 2, TRUE);
  setup.maze = maze;
  return carom_bounce_new (&setup, NULL);
}

CaromDirection
carom_random_direction (GRand *rand, CaromWays ways)
{
  return carom_direction_from_number (g_rand_int_range (rand, 1, (int) ways + 1), ways);
}

CaromCell
carom_random_cell (GRand *rand, CaromWays ways)
{
  const guint mask = g_rand_int_range (rand, 0, CAROM_N_MASKS);

  return (CaromCell){ mask, carom_random_direction (rand, ways) };
}

CaromScene *
carom_scene_of (CaromBounce *bounce)
{
  CaromScene *scene = carom_scene_new (CAROM_SIMULATION (bounce));

  g_object_unref (bounce);
  return scene;
}

CaromBounce *
carom_bounce_with_cell (CaromBounce *bounce, CaromCell cell, CaromDirection to)
{
  g_autoptr (CaromScene) scene = carom_scene_new (CAROM_SIMULATION (bounce));

  carom_edit_cell (scene, cell, to);
  return g_object_ref (carom_scene_get_bounce (scene));
}

void
carom_edit_cell (CaromScene *scene, CaromCell cell, CaromDirection to)
{
  CaromTable table = *carom_bounce_setup_get_table (carom_scene_get_setup (scene));

  carom_table_set (&table, cell.mask, cell.from, to);
  carom_edit_table (scene, &table);
}

static char *
draw (const CaromMaze *maze)
{
  GString *text = g_string_new (NULL);

  for (int y = 0; y < maze->height; y++)
    {
      g_autofree char *row = carom_maze_format_row (maze, y);

      g_string_append_printf (text, "%s\n", row);
    }
  return g_string_free (text, FALSE);
}

void
carom_assert_image (const CaromMaze *maze, const char *picture)
{
  g_autoptr (CaromMaze) expected = carom_sample_maze (picture);

  carom_assert_same_maze (maze, expected);
}

void
carom_assert_same_maze (const CaromMaze *actual, const CaromMaze *expected)
{
  g_autofree char *actual_text = draw (actual);
  g_autofree char *expected_text = draw (expected);

  g_assert_cmpstr (actual_text, ==, expected_text);
  /* The text does not show the border, which must stay free. */
  g_assert_true (carom_maze_equal (actual, expected));
}
