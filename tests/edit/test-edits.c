#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/bounce/maze-private.h"
#include "tests/edit/setups.h"
#include "tests/support/harness.h"

#define BALLS "1,1,up 9,2,left 2,3,right-down"

static void
assert_balls (CaromScene *scene, const char *balls)
{
  g_autoptr (CaromBounce) bounce = carom_floor_bounce (balls);
  const GArray *expected = carom_bounce_get_setup (bounce)->starts;
  const GArray *starts = carom_scene_get_setup (scene)->starts;

  g_assert_cmpmem (starts->data, starts->len * sizeof (CaromStart), expected->data,
                   expected->len * sizeof (CaromStart));
}

static void
test_balls (void)
{
  g_autoptr (CaromScene) scene = carom_scene_of (carom_floor_bounce (BALLS));

  g_assert_true (carom_edit_ball (scene, 1, (CaromStart){ 5, 0, CAROM_DIRECTION_DOWN }, NULL));
  g_assert_true (carom_edit_ball (scene, 3, (CaromStart){ 11, 5, CAROM_DIRECTION_LEFT }, NULL));
  assert_balls (scene, "1,1,up 5,0,down 2,3,right-down 11,5,left");
  carom_edit_remove_balls (scene, 1, 2);
  assert_balls (scene, "1,1,up 11,5,left");
  carom_edit_remove_balls (scene, 0, 2);
  assert_balls (scene, "");
  g_assert_true (carom_edit_ball (scene, 0, (CaromStart){ 0, 0, CAROM_DIRECTION_UP }, NULL));
  assert_balls (scene, "0,0,up");
}

static void
test_smaller_maze_drops_the_balls_outside (void)
{
  g_autoptr (CaromScene) scene = carom_scene_of (carom_floor_bounce (BALLS));
  g_autoptr (CaromMaze) maze = carom_maze_new (9, 4);

  g_assert_cmpuint (carom_edit_maze (scene, maze), ==, 1);
  g_assert_true (carom_scene_get_setup (scene)->maze == maze);
  assert_balls (scene, "1,1,up 2,3,right-down");
}

static void
test_table_brings_its_ways_and_spares_the_other (void)
{
  g_autoptr (CaromScene) scene = carom_scene_of (carom_floor_bounce (BALLS));
  const CaromTable empty = { CAROM_FOUR_WAYS };
  const CaromTable printed = carom_table_printed (CAROM_EIGHT_WAYS);

  carom_edit_table (scene, &empty);
  g_assert_true (
      carom_table_equal (carom_bounce_setup_get_table (carom_scene_get_setup (scene)), &empty));
  g_assert_true (carom_table_equal (&carom_scene_get_setup (scene)->eight_way_table, &printed));
}

static void
test_scatter_covers_the_free_starts (void)
{
  const CaromSampleRules four_ways = { .four_ways = TRUE };
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (CaromScene) scene =
      carom_scene_of (CAROM_BOUNCE (carom_sample_bounce (".##\n##.", "1,0,up", four_ways)));
  guint directions[2][3] = { 0 };

  g_assert_true (carom_edit_scatter (scene, 200, rand, NULL));

  const GArray *starts = carom_scene_get_setup (scene)->starts;
  for (guint i = 0; i < starts->len; i++)
    {
      const CaromStart start = g_array_index (starts, CaromStart, i);

      directions[start.y][start.x] |= 1U << start.direction;
    }

  const guint up = 1U << CAROM_DIRECTION_UP;
  const guint all =
      1U << CAROM_DIRECTION_LEFT | up | 1U << CAROM_DIRECTION_RIGHT | 1U << CAROM_DIRECTION_DOWN;
  const guint expected[2][3] = { { all, up, 0 }, { 0, 0, all } };
  g_assert_cmpuint (starts->len, ==, 201);
  g_assert_cmpmem (directions, sizeof directions, expected, sizeof expected);
}

static void
assert_refused (CaromScene *scene, GError **error, int code, const char *reason)
{
  g_assert_error (*error, CAROM_ERROR, code);
  carom_assert_contains ((*error)->message, reason);
  g_assert_false (carom_scene_can_undo (scene));
  g_clear_error (error);
}

static void
test_refusals_change_nothing (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (CaromScene) scene = carom_scene_of (carom_floor_bounce (BALLS));
  g_autoptr (CaromScene) solid =
      carom_scene_of (CAROM_BOUNCE (carom_sample_bounce ("##", "", CAROM_ARTICLE_RULES)));
  GError *error = NULL;

  g_assert_false (carom_edit_ball (scene, 0, (CaromStart){ 12, 0, CAROM_DIRECTION_UP }, &error));
  assert_refused (scene, &error, CAROM_ERROR_INVALID, "outside");
  g_assert_false (carom_edit_scatter (solid, 1, rand, &error));
  assert_refused (solid, &error, CAROM_ERROR_INVALID, "no free pixel");
  g_assert_false (carom_edit_scatter (scene, CAROM_MAX_BALLS - 2, rand, &error));
  assert_refused (scene, &error, CAROM_ERROR_LIMIT, "limit of 10000");
  g_assert_false (carom_edit_scatter (scene, G_MAXUINT, rand, &error));
  assert_refused (scene, &error, CAROM_ERROR_LIMIT, "limit of 10000");

  assert_balls (scene, BALLS);
  g_assert_true (carom_edit_scatter (scene, CAROM_MAX_BALLS - 3, rand, NULL));
}

static void
test_no_change_is_no_edit (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (CaromScene) scene = carom_scene_of (carom_floor_bounce (BALLS));
  g_autoptr (CaromMaze) twin = carom_maze_copy (carom_scene_get_setup (scene)->maze);

  carom_edit_maze (scene, twin);
  carom_edit_cell (scene, CAROM_FLOOR_CELL, CAROM_DIRECTION_RIGHT_UP);
  carom_edit_remove_balls (scene, 0, 0);
  g_assert_true (carom_edit_ball (scene, 0, (CaromStart){ 1, 1, CAROM_DIRECTION_UP }, NULL));
  g_assert_true (carom_edit_scatter (scene, 0, rand, NULL));
  g_assert_false (carom_scene_can_undo (scene));
  g_assert_false (carom_scene_is_modified (scene));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/edits/balls", test_balls);
  g_test_add_func ("/edits/smaller-maze-drops-the-balls-outside",
                   test_smaller_maze_drops_the_balls_outside);
  g_test_add_func ("/edits/table-brings-its-ways-and-spares-the-other",
                   test_table_brings_its_ways_and_spares_the_other);
  g_test_add_func ("/edits/scatter-covers-the-free-starts", test_scatter_covers_the_free_starts);
  g_test_add_func ("/edits/refusals-change-nothing", test_refusals_change_nothing);
  g_test_add_func ("/edits/no-change-is-no-edit", test_no_change_is_no_edit);
  return g_test_run ();
}
