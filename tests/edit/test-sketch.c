#include "core/bounce/edit/sketch.h"
#include "tests/edit/setups.h"
#include "tests/support/harness.h"

#define BLANK ".....\n.....\n.....\n.....\n"
#define SOLID "#####\n#####\n#####\n#####\n"

typedef struct
{
  const char *name;
  CaromShape shape;
  CaromBrush brush;
  CaromPixel path[3]; /* A press and two moves. */
  const char *before, *after;
} Drag;

/* clang-format off */
static const Drag drags[] = {
  { "pencil-keeps-its-track", CAROM_SHAPE_FREEHAND, { 1, .snaps = TRUE },
    { { 0, 0 }, { 4, 1 }, { 4, 3 } }, BLANK,
    "##...\n"
    "..###\n"
    "....#\n"
    "....#\n" },
  { "click-leaves-a-dot", CAROM_SHAPE_FREEHAND, { 3 }, { { 1, 1 }, { 1, 1 }, { 1, 1 } }, BLANK,
    "###..\n"
    "###..\n"
    "###..\n"
    ".....\n" },
  { "eraser-leaves-the-maze-and-returns", CAROM_SHAPE_FREEHAND, { 1, .erases = TRUE },
    { { 2, 0 }, { 900, 0 }, { 3, 3 } }, SOLID,
    "##...\n"
    "#####\n"
    "#####\n"
    "###..\n" },
  { "line-forgets-its-last-end", CAROM_SHAPE_LINE, { 1 }, { { 0, 0 }, { 0, 3 }, { 4, 1 } }, BLANK,
    "##...\n"
    "..###\n"
    ".....\n"
    ".....\n" },
  { "line-snaps", CAROM_SHAPE_LINE, { 1, .snaps = TRUE }, { { 0, 0 }, { 4, 1 }, { 4, 2 } }, BLANK,
    "#....\n"
    ".#...\n"
    "..#..\n"
    "...#.\n" },
  { "rectangle-does-not-snap", CAROM_SHAPE_RECTANGLE, { 1, .snaps = TRUE },
    { { 4, 2 }, { 0, 3 }, { 0, 0 } }, BLANK,
    "#####\n"
    "#...#\n"
    "#####\n"
    ".....\n" },
  { "filled-rectangle-erases", CAROM_SHAPE_RECTANGLE, { 1, .erases = TRUE, .fills = TRUE },
    { { 1, 1 }, { 0, 0 }, { 3, 9 } }, SOLID,
    "#####\n"
    "#...#\n"
    "#...#\n"
    "#...#\n" },
  { "flood-stays-where-it-began", CAROM_SHAPE_FLOOD, { 1 }, { { 0, 0 }, { 1, 0 }, { 4, 2 } },
    "..#..\n"
    ".#...\n"
    "#....\n",
    "###..\n"
    "##...\n"
    "#....\n" },
};
/* clang-format on */

static void
test_drag (gconstpointer data)
{
  const Drag *drag = data;
  g_autoptr (CaromMaze) maze = carom_sample_maze (drag->before);
  g_autoptr (CaromSketch) sketch = carom_sketch_new (maze, drag->shape, drag->brush, drag->path[0]);

  carom_sketch_move (sketch, drag->path[1]);
  carom_sketch_move (sketch, drag->path[2]);
  carom_assert_image (carom_sketch_get_maze (sketch), drag->after);
  carom_assert_image (maze, drag->before);
}

static void
test_polygon (void)
{
  g_autoptr (CaromMaze) maze = carom_sample_maze (BLANK);
  g_autoptr (CaromSketch) sketch = carom_sketch_new (
      maze, CAROM_SHAPE_POLYGON, (CaromBrush){ 1, .snaps = TRUE }, (CaromPixel){ 0, 0 });

  carom_sketch_move (sketch, (CaromPixel){ 3, 1 });
  carom_sketch_add_corner (sketch);
  carom_sketch_move (sketch, (CaromPixel){ 4, 3 });
  carom_sketch_add_corner (sketch);
  carom_sketch_move (sketch, (CaromPixel){ 0, 3 });
  g_assert_cmpuint (carom_sketch_get_corners (sketch)->len, ==, 4);
  carom_assert_image (carom_sketch_get_maze (sketch), "####.\n####.\n####.\n####.\n");

  carom_sketch_close (sketch);
  carom_assert_image (carom_sketch_get_maze (sketch), "####.\n.###.\n..##.\n...#.\n");
}

/* Whoever holds an earlier draft must not see it change. */
static void
test_only_a_change_makes_a_new_maze (void)
{
  g_autoptr (CaromMaze) maze = carom_sample_maze ("...");
  g_autoptr (CaromSketch) sketch =
      carom_sketch_new (maze, CAROM_SHAPE_FREEHAND, (CaromBrush){ 1 }, (CaromPixel){ 0, 0 });
  g_autoptr (CaromMaze) first = carom_maze_ref (carom_sketch_get_maze (sketch));

  carom_sketch_move (sketch, (CaromPixel){ 0, 0 });
  g_assert_true (carom_sketch_get_maze (sketch) == first);
  carom_sketch_move (sketch, (CaromPixel){ 1, 0 });
  carom_assert_image (first, "#..\n");
  carom_assert_image (carom_sketch_get_maze (sketch), "##.\n");
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/sketch", drags, test_drag);
  g_test_add_func ("/sketch/polygon", test_polygon);
  g_test_add_func ("/sketch/only-a-change-makes-a-new-maze", test_only_a_change_makes_a_new_maze);
  return g_test_run ();
}
