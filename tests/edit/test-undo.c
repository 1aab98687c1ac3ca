#include "core/bounce/edit/sketch.h"
#include "core/bounce/maze-private.h"
#include "core/scene/undo.h"
#include "tests/edit/plain-run.h"
#include "tests/edit/setups.h"
#include "tests/support/driver.h"
#include "tests/support/harness.h"
#include "tests/support/scene-files.h"
#include "tests/support/subjects.h"

#define N_SCENES 40
#define N_EDITS 30
#define FRAME 150

typedef void Edit (CaromScene *scene, GRand *rand);

static CaromPixel
pick_pixel (CaromScene *scene, GRand *rand)
{
  const CaromMaze *maze = carom_scene_get_setup (scene)->maze;
  const int x = g_rand_int_range (rand, 0, maze->width);

  return (CaromPixel){ x, g_rand_int_range (rand, 0, maze->height) };
}

static guint
pick_ball_or_next (CaromScene *scene, GRand *rand)
{
  return g_rand_int_range (rand, 0, (int) carom_scene_get_setup (scene)->starts->len + 1);
}

static void
edit_table (CaromScene *scene, GRand *rand)
{
  const CaromWays ways = carom_scene_get_setup (scene)->ways;
  const CaromCell cell = carom_random_cell (rand, ways);

  carom_edit_cell (scene, cell, carom_random_direction (rand, ways));
}

static void
draw (CaromScene *scene, GRand *rand)
{
  const CaromShape shape = g_rand_int_range (rand, 0, CAROM_SHAPE_FLOOD + 1);
  const CaromBrush brush = { 2, .erases = g_rand_boolean (rand) };
  g_autoptr (CaromSketch) sketch = carom_sketch_new (carom_scene_get_setup (scene)->maze, shape,
                                                     brush, pick_pixel (scene, rand));

  carom_sketch_move (sketch, pick_pixel (scene, rand));
  carom_edit_maze (scene, carom_sketch_get_maze (sketch));
}

static void
replace_maze (CaromScene *scene, GRand *rand)
{
  g_autoptr (CaromMaze) maze = carom_sample_random_maze (rand);

  carom_edit_maze (scene, maze);
}

static void
place_ball (CaromScene *scene, GRand *rand)
{
  const CaromPixel pixel = pick_pixel (scene, rand);
  const CaromStart start = { pixel.x, pixel.y, carom_random_direction (rand, CAROM_EIGHT_WAYS) };

  g_assert_true (carom_edit_ball (scene, pick_ball_or_next (scene, rand), start, NULL));
}

static void
remove_balls (CaromScene *scene, GRand *rand)
{
  const guint first = pick_ball_or_next (scene, rand);

  carom_edit_remove_balls (scene, first, carom_scene_get_setup (scene)->starts->len - first);
}

static void
scatter (CaromScene *scene, GRand *rand)
{
  carom_edit_scatter (scene, 3, rand, NULL);
}

static void
change_settings (CaromScene *scene, GRand *rand)
{
  CaromBounceSetup setup = *carom_scene_get_setup (scene);

  setup.speed = g_rand_int_range (rand, 1, 4);
  setup.sweep = g_rand_boolean (rand);
  setup.ways = g_rand_boolean (rand) ? CAROM_FOUR_WAYS : CAROM_EIGHT_WAYS;
  g_assert_true (carom_edit_setup (scene, &setup, NULL));
}

static void
edit_at_random (CaromScene *scene, GRand *rand)
{
  static Edit *const edits[] = { edit_table,   draw,    replace_maze,   place_ball,
                                 remove_balls, scatter, change_settings };
  const CaromSimulation *before = carom_scene_get_simulation (scene);

  while (carom_scene_get_simulation (scene) == before)
    edits[g_rand_int_range (rand, 0, G_N_ELEMENTS (edits))](scene, rand);
}

static void
assert_replayed (CaromDriver *driver)
{
  g_autoptr (CaromCursor) expected =
      carom_plain_run_to (carom_scene_get_simulation (driver->scene), FRAME);

  carom_driver_arrive (driver);
  carom_assert_same_cursor (carom_debugger_get_cursor (driver->debugger), expected);
}

static void
assert_restored (CaromDriver *driver, const GPtrArray *texts, guint version)
{
  assert_replayed (driver);

  g_autofree char *text = carom_scene_format (driver->scene);
  g_assert_cmpstr (text, ==, g_ptr_array_index (texts, version));
  g_assert_cmpint (carom_scene_can_undo (driver->scene), ==, version > 0);
  g_assert_cmpint (carom_scene_can_redo (driver->scene), ==, version < N_EDITS);
}

static void
select_last_ball (CaromDriver *driver)
{
  const guint n_balls = carom_scene_get_setup (driver->scene)->starts->len;

  if (n_balls > 0)
    carom_debugger_select (driver->debugger, n_balls - 1);
}

/* Returns the scene's text before each edit and after the last. */
static GPtrArray *
make_edits (CaromDriver *driver, GRand *rand)
{
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i <= N_EDITS; i++)
    {
      if (i > 0)
        edit_at_random (driver->scene, rand);
      assert_replayed (driver);
      select_last_ball (driver);
      g_ptr_array_add (texts, carom_scene_format (driver->scene));
    }
  return texts;
}

static void
test_every_edit_is_replayed_undone_and_redone (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (guint i = 0; i < N_SCENES; i++)
    {
      g_autoptr (CaromDriver) driver =
          carom_driver_new (CAROM_SIMULATION (carom_random_bounce (rand)));

      carom_driver_add_breakpoint (driver, "from=7 or to=right-up");
      carom_driver_go_to (driver, carom_moment_after_frame (FRAME));

      g_autoptr (GPtrArray) texts = make_edits (driver, rand);
      for (guint version = N_EDITS; version-- > 0;)
        {
          carom_scene_undo (driver->scene);
          assert_restored (driver, texts, version);
        }
      for (guint version = 1; version <= N_EDITS; version++)
        {
          carom_scene_redo (driver->scene);
          assert_restored (driver, texts, version);
        }
    }
}

static void
test_edit_after_undo_ends_redo (void)
{
  g_autoptr (CaromScene) scene = carom_scene_of (carom_floor_bounce (""));

  carom_edit_cell (scene, CAROM_FLOOR_CELL, CAROM_DIRECTION_UP);
  carom_scene_undo (scene);
  carom_edit_cell (scene, CAROM_FLOOR_CELL, CAROM_DIRECTION_LEFT);
  g_assert_false (carom_scene_can_redo (scene));
  carom_scene_undo (scene);
  g_assert_false (carom_scene_can_undo (scene));
}

static void
test_modified_means_not_as_saved (void)
{
  g_autoptr (CaromScene) scene = carom_scene_of (carom_floor_bounce (""));

  carom_edit_cell (scene, CAROM_FLOOR_CELL, CAROM_DIRECTION_UP);
  g_assert_true (carom_scene_is_modified (scene));
  carom_scene_undo (scene);
  g_assert_false (carom_scene_is_modified (scene));

  carom_scene_redo (scene);
  carom_scene_mark_saved (scene);
  carom_scene_undo (scene);
  g_assert_true (carom_scene_is_modified (scene));
  carom_scene_redo (scene);
  g_assert_false (carom_scene_is_modified (scene));

  carom_edit_cell (scene, CAROM_FLOOR_CELL, CAROM_DIRECTION_LEFT);
  carom_scene_set_bookmark (scene, 1, "");
  carom_scene_undo (scene);
  g_assert_true (carom_scene_is_modified (scene));
}

#define MAZE_SIDE 200
#define N_MAZES_IN_BUDGET 5

static void
flood (CaromScene *scene, GRand *rand)
{
  g_autoptr (CaromMaze) maze = carom_maze_copy (carom_scene_get_setup (scene)->maze);

  carom_raster_flood (maze, (CaromPixel){ 0, 0 });
  carom_edit_maze (scene, maze);
}

/* Records @n_edits, of which the last is a flood, and returns how many of them can be undone. The
 * newest must be those kept. */
static guint
count_kept (Edit *edit, guint n_edits)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (CaromScene) scene = carom_scene_of (carom_floor_bounce (""));
  g_autoptr (CaromMaze) maze = carom_maze_new (MAZE_SIDE, MAZE_SIDE);
  const gsize budget =
      N_MAZES_IN_BUDGET * carom_maze_get_size (maze) + carom_maze_get_size (maze) / 2;
  CaromUndo undo;

  carom_undo_init (&undo);
  carom_edit_maze (scene, maze);
  for (guint i = 0; i < n_edits; i++)
    {
      const CaromVersion old = { carom_scene_get_simulation (scene), i };

      (i + 1 < n_edits ? edit : flood) (scene, rand);
      carom_undo_record (&undo, old, carom_scene_get_simulation (scene), budget);
    }

  const guint n_kept = undo.past->len;
  for (guint i = 0; i < n_kept; i++)
    g_assert_cmpuint (g_array_index (undo.past, CaromVersion, i).actor, ==, n_edits - n_kept + i);
  carom_undo_clear (&undo);
  return n_kept;
}

static void
test_budget_counts_a_shared_maze_once (void)
{
  g_assert_cmpuint (count_kept (flood, 20), ==, N_MAZES_IN_BUDGET);
  g_assert_cmpuint (count_kept (edit_table, 100), ==, 100);
}

static void
test_scene_forgets_the_oldest_of_the_largest_mazes (void)
{
  g_autoptr (CaromScene) scene = carom_scene_of (carom_floor_bounce (""));
  guint n_undone = 0;

  for (int i = 0; i < 70; i++)
    {
      g_autoptr (CaromMaze) maze = carom_maze_new (2048, 2048);

      carom_maze_set_wall (maze, i, 0, TRUE);
      carom_edit_maze (scene, maze);
    }
  for (; carom_scene_can_undo (scene); n_undone++)
    carom_scene_undo (scene);

  /* As many as fit in 256 MiB, at a little over 4 MiB each. */
  g_assert_cmpuint (n_undone, ==, 63);
  g_assert_true (carom_maze_is_wall (carom_scene_get_setup (scene)->maze, 69 - 63, 0));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/undo/every-edit-is-replayed-undone-and-redone",
                   test_every_edit_is_replayed_undone_and_redone);
  g_test_add_func ("/undo/edit-after-undo-ends-redo", test_edit_after_undo_ends_redo);
  g_test_add_func ("/undo/modified-means-not-as-saved", test_modified_means_not_as_saved);
  g_test_add_func ("/undo/budget-counts-a-shared-maze-once", test_budget_counts_a_shared_maze_once);
  g_test_add_func ("/undo/scene-forgets-the-oldest-of-the-largest-mazes",
                   test_scene_forgets_the_oldest_of_the_largest_mazes);
  return g_test_run ();
}
