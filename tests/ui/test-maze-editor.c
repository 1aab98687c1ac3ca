/* Drawing walls and placing balls, in the room of the outside corner: it is free from (2, 2) to
 * (19, 7), and has one ball at (6, 4). */

#include "core/bounce/maze-private.h"
#include "tests/ui/fixture.h"

static guint
count_free (const Fixture *fixture)
{
  return carom_maze_count_free (get_setup (fixture)->maze);
}

static gboolean
is_wall (const Fixture *fixture, int x, int y)
{
  return carom_maze_is_wall (get_setup (fixture)->maze, x, y);
}

static void
drag_pixels (int x1, int y1, int x2, int y2)
{
  drag (find ("Maze"), locate_pixel (x1, y1), locate_pixel (x2, y2));
}

static void
set_brush_size (int size)
{
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (find ("Brush size")), size);
}

static void
test_pencil_and_eraser (Fixture *fixture, gconstpointer data)
{
  const guint n_free = count_free (fixture);

  click ("Draw Walls");
  drag_pixels (12, 4, 16, 4);
  g_assert_cmpuint (count_free (fixture), ==, n_free - 7 * 3);

  click ("Eraser");
  set_brush_size (1);
  click_pixel (14, 4);
  g_assert_cmpuint (count_free (fixture), ==, n_free - 7 * 3 + 1);

  press ("ctrl+z ctrl+z");
  g_assert_cmpuint (count_free (fixture), ==, n_free);
  g_assert_false (carom_scene_can_undo (get_scene (fixture)));
}

static void
test_line_snaps (Fixture *fixture, gconstpointer data)
{
  press ("l");
  set_brush_size (1);
  drag_pixels (10, 3, 17, 4);
  g_assert_true (is_wall (fixture, 17, 3));
  g_assert_false (is_wall (fixture, 17, 4));

  click ("Snap to 45°");
  drag_pixels (10, 5, 17, 6);
  g_assert_true (is_wall (fixture, 17, 6));
}

static void
test_rectangle_and_fill (Fixture *fixture, gconstpointer data)
{
  const guint n_free = count_free (fixture);

  press ("r");
  set_brush_size (1);
  click ("Filled");
  drag_pixels (17, 6, 12, 3);
  g_assert_cmpuint (count_free (fixture), ==, n_free - 16);

  press ("u");
  click_pixel (14, 4);
  g_assert_cmpuint (count_free (fixture), ==, n_free - 6 * 4);
}

static void
test_polygon (Fixture *fixture, gconstpointer data)
{
  const guint n_free = count_free (fixture);

  press ("g");
  click_pixel (12, 2);
  click_pixel (16, 2);
  press ("Escape");
  click_pixel (12, 2);
  click_pixel (16, 6);
  click_pixel (12, 6);
  g_assert_cmpuint (count_free (fixture), ==, n_free);

  click_pixel (12, 2);
  g_assert_cmpuint (count_free (fixture), ==, n_free - (1 + 2 + 3 + 4 + 5));
}

/* The cursor starts in the middle, at (11, 7). */
static void
test_draw_by_keyboard (Fixture *fixture, gconstpointer data)
{
  const guint n_free = count_free (fixture);

  click ("Draw Walls");
  click ("Rectangle");
  press ("Up Up Return Right Right Up Return");
  g_assert_cmpuint (count_free (fixture), ==, n_free - 3 * 2);
  g_assert_true (is_wall (fixture, 13, 4));

  press ("a Right Right Right Return Up Return");
  assert_start (fixture, 1, (CaromStart){ 16, 4, CAROM_DIRECTION_UP });
  press ("Delete");
  g_assert_cmpuint (get_setup (fixture)->starts->len, ==, 1);
}

static void
test_undo_in_mid_stroke (Fixture *fixture, gconstpointer data)
{
  const guint n_free = count_free (fixture);

  press ("p");
  click_pixel (12, 4);
  press ("Right Right Right Right Return Right ctrl+z Right");
  g_assert_cmpuint (count_free (fixture), ==, n_free - 3 * 3);

  press ("ctrl+z");
  g_assert_cmpuint (count_free (fixture), ==, n_free);
}

static void
test_place_balls (Fixture *fixture, gconstpointer data)
{
  click ("Place Balls");
  drag_pixels (15, 4, 11, 4);
  assert_start (fixture, 1, (CaromStart){ 15, 4, CAROM_DIRECTION_LEFT });

  drag_pixels (6, 4, 4, 6);
  assert_start (fixture, 0, (CaromStart){ 4, 6, CAROM_DIRECTION_RIGHT_DOWN });

  /* The knob on its arrow. */
  drag_pixels (13, 4, 15, 7);
  assert_start (fixture, 1, (CaromStart){ 15, 4, CAROM_DIRECTION_DOWN });

  gtk_widget_grab_focus (find ("Start’s x"));
  enter ("17");
  click ("Direction at the start");
  click ("left-up");
  assert_start (fixture, 1, (CaromStart){ 17, 4, CAROM_DIRECTION_LEFT_UP });

  click ("Remove This Ball");
  click ("Remove This Ball");
  g_assert_true (shows ("This scene has no balls."));
  click ("Add a Ball");
  g_assert_true (shows ("Ball 1 starts"));
}

static void
test_scatter (Fixture *fixture, gconstpointer data)
{
  press ("a");
  click ("Many Balls");
  click ("Scatter");
  await (get_setup (fixture)->starts->len == 51);

  click ("Many Balls");
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (find ("Number of balls to scatter")), 10000);
  click ("Scatter");
  await (shows ("over the limit of 10000"));

  click ("Many Balls");
  click ("Remove All Balls");
  await (get_setup (fixture)->starts->len == 0);
}

static void
test_new_maze (Fixture *fixture, gconstpointer data)
{
  press ("ctrl+n");
  find ("Width in pixels");
  type ("5000");
  await (shows ("2048"));
  press ("ctrl+a");
  enter ("6");

  await (shows ("1 ball outside the new maze was removed."));
  g_assert_cmpuint (count_free (fixture), ==, 22);
  press ("ctrl+z");
  assert_start (fixture, 0, (CaromStart){ 6, 4, CAROM_DIRECTION_RIGHT_DOWN });
}

static void
test_picture (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "room.png", NULL);
  const guint n_free = count_free (fixture);

  activate ("files.export-maze", NULL);
  choose_file (file);
  await (g_file_query_exists (file, NULL));

  press ("ctrl+o");
  choose_file (file);
  await (shows ("22 × 15 pixels, 48% wall"));
  settle ();

  /* Above the middle is a free pixel, whose colour now makes the walls. */
  CaromPoint point = get_middle (find ("Picture"));

  point.y -= 40;
  click_at (find ("Picture"), point);
  await (shows ("52% wall"));
  click ("Use as Maze");
  await (shows ("1 ball now starts in a wall."));
  g_assert_cmpuint (count_free (fixture), ==, 22 * 15 - n_free);
}

static void
test_text_grid (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "room.lay", "%%%%%\n%P..%\n%.o.%\n%...%\n%%%%%\n");

  open_file (fixture, file);
  await (shows ("25 × 25 pixels, 64% wall") && shows ("The maze is enlarged"));
  settle ();
  click_at (find ("Picture"), get_middle (find ("Picture")));
  await (shows ("68% wall"));
  click ("P");
  await (shows ("72% wall"));

  press ("alt+e");
  enter ("1");
  await (shows ("5 × 5 pixels") && shows ("Enlarge the maze by 5."));
  press ("alt+e");
  type ("3");
  press ("alt+u");
  await (count_free (fixture) == 7 * 3 * 3);
}

static void
test_photo (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", "inputs", "pencil.png", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  open_file (fixture, file);
  await (shows ("Pencil or ink") && shows ("800 × 600 pixels, 7% wall"));
  settle ();
  press ("alt+t End");
  await (shows ("No wall was found. Lower the threshold"));
  press ("Home");
  await (shows ("7% wall") && !shows ("No wall"));
  click ("Use as Maze");
  await (count_free (fixture) > 800 * 600 * 9 / 10);
}

static void
test_bad_picture (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "cut.png", "\x89PNG\r\n");

  open_file (fixture, file);
  await (shows ("Could Not Open the Maze") && shows ("cut.png"));
  g_assert_false (carom_scene_is_modified (get_scene (fixture)));
}

static void
test_tool_takes_a_typed_speed (Fixture *fixture, gconstpointer data)
{
  gtk_widget_grab_focus (find ("Speed"));
  press ("ctrl+a 5 e");
  g_assert_cmpint (get_setup (fixture)->speed, ==, 5);
  g_assert_true (gtk_widget_has_focus (find ("Maze")));
}

int
main (int argc, char **argv)
{
  const char *room = "outside-corner";

  start_application (&argc, &argv);
  add_window_test ("/maze/pencil-and-eraser", room, test_pencil_and_eraser);
  add_window_test ("/maze/line-snaps", room, test_line_snaps);
  add_window_test ("/maze/rectangle-and-fill", room, test_rectangle_and_fill);
  add_window_test ("/maze/polygon", room, test_polygon);
  add_window_test ("/maze/draw-by-keyboard", room, test_draw_by_keyboard);
  add_window_test ("/maze/undo-in-mid-stroke", room, test_undo_in_mid_stroke);
  add_window_test ("/maze/tool-takes-a-typed-speed", room, test_tool_takes_a_typed_speed);
  add_window_test ("/maze/place-balls", room, test_place_balls);
  add_window_test ("/maze/scatter", room, test_scatter);
  add_window_test ("/maze/new", room, test_new_maze);
  add_window_test ("/maze/picture", room, test_picture);
  add_window_test ("/maze/text-grid", room, test_text_grid);
  add_window_test ("/maze/photo", room, test_photo);
  add_window_test ("/maze/bad-picture", room, test_bad_picture);
  return g_test_run ();
}
