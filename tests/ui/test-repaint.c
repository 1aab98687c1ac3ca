/* No stale pixels: after each move, the screen is as it would be if all of the window were painted
 * afresh. With CAROM_STALE_PICTURES set to a folder, it leaves both there when they differ. */

#include "core/lessons/lesson-course.h"
#include "tests/support/harness.h"
#include "tests/ui/fixture.h"
#include "ui/common/canvas.h"
#include "ui/common/settings.h"
#include "ui/common/tiles.h"

#include <X11/Xutil.h>
#include <gdk/x11/gdkx.h>

/* Cairo smooths an edge a little differently when a clip crosses it. */
#define TOLERANCE 24
#define PLAY_MS 250

static Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static Window
get_xid (void)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (get_front_window ())));
}

static cairo_surface_t *
capture_screen (void)
{
  const Screen *screen = DefaultScreenOfDisplay (get_display ());

  settle ();

  XImage *shot = XGetImage (get_display (), screen->root, 0, 0, screen->width, screen->height,
                            AllPlanes, ZPixmap);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, shot->width, shot->height);

  g_assert_cmpint (shot->bytes_per_line, ==, cairo_image_surface_get_stride (image));
  memcpy (cairo_image_surface_get_data (image), shot->data,
          (gsize) shot->bytes_per_line * shot->height);
  cairo_surface_mark_dirty (image);
  XDestroyImage (shot);
  return image;
}

static guint
count_differences (cairo_surface_t *first, cairo_surface_t *second, int tolerance)
{
  const guint32 *a = (const guint32 *) cairo_image_surface_get_data (first);
  const guint32 *b = (const guint32 *) cairo_image_surface_get_data (second);
  const int n_pixels =
      cairo_image_surface_get_width (first) * cairo_image_surface_get_height (first);
  guint count = 0;

  for (int i = 0; i < n_pixels; i++)
    for (int shift = 0; shift < 24 && a[i] != b[i]; shift += 8)
      if (abs ((guint8) (a[i] >> shift) - (guint8) (b[i] >> shift)) > tolerance)
        {
          count++;
          break;
        }
  return count;
}

static void
queue_all_draws (GtkWidget *widget)
{
  gtk_widget_queue_draw (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    queue_all_draws (child);
}

static void
keep_picture (cairo_surface_t *image, const char *name)
{
  if (g_getenv ("CAROM_STALE_PICTURES") == NULL)
    return;

  g_autofree char *path = g_build_filename (g_getenv ("CAROM_STALE_PICTURES"), name, NULL);

  cairo_surface_write_to_png (image, path);
}

/* The draws find a widget that failed to ask for one. The exposure finds a change that GTK failed
 * to put on the screen. */
static guint
count_stale_pixels (void)
{
  cairo_surface_t *shown = capture_screen ();

  queue_all_draws (GTK_WIDGET (get_front_window ()));
  XClearArea (get_display (), get_xid (), 0, 0, 0, 0, True);

  cairo_surface_t *fresh = capture_screen ();
  const guint count = count_differences (shown, fresh, TOLERANCE);

  if (count > 0)
    {
      keep_picture (shown, "shown.png");
      keep_picture (fresh, "fresh.png");
    }
  cairo_surface_destroy (shown);
  cairo_surface_destroy (fresh);
  return count;
}

/* Work on a thread may yet change the picture, and a pointer over it would bring up a tooltip. */
static void
await_stillness (void)
{
  const Screen *screen = DefaultScreenOfDisplay (get_display ());

  XWarpPointer (get_display (), None, screen->root, 0, 0, 0, 0, screen->width - 1,
                screen->height - 1);

  cairo_surface_t *before = capture_screen ();

  for (guint n_changed = 1; n_changed > 0;)
    {
      idle_for (50);

      cairo_surface_t *after = capture_screen ();

      n_changed = count_differences (before, after, 0);
      cairo_surface_destroy (before);
      before = after;
    }
  cairo_surface_destroy (before);
}

/* The moves of a route so far, and which of them left stale pixels, here or on an earlier go. */
static guint n_moves;
static GHashTable *stale_moves;

static void
check_after (const char *move)
{
  await_stillness ();
  n_moves++;

  const guint count = count_stale_pixels ();

  if (count > 0 && !g_hash_table_add (stale_moves, GUINT_TO_POINTER (n_moves)))
    g_error ("%u stale pixels after move %u, %s", count, n_moves, move);
}

static void
press_each (const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  for (char **name = names; *name != NULL; name++)
    {
      press (*name);
      check_after (*name);
    }
}

static void
play (void)
{
  activate ("debug.play", NULL);
  idle_for (PLAY_MS);
  activate ("debug.stop", NULL);
  check_after ("playing");
}

static void
drag_across (GtkWidget *widget)
{
  const CaromPoint middle = get_middle (widget);

  drag (widget, middle, (CaromPoint){ middle.x / 2, middle.y });
  check_after ("a drag");
}

static void
resize (Fixture *fixture)
{
  gtk_window_set_default_size (GTK_WINDOW (fixture->window), 1301, 803);
  await (gtk_widget_get_width (GTK_WIDGET (fixture->window)) > 1024);
  check_after ("resizing");
}

static void
test_a_stale_pixel_is_found (Fixture *fixture, gconstpointer data)
{
  GC pen = XCreateGC (get_display (), get_xid (), 0, NULL);

  await_stillness ();
  XSetForeground (get_display (), pen, 0xffff00ff);
  XFillRectangle (get_display (), get_xid (), pen, 300, 300, 3, 2);
  XFreeGC (get_display (), pen);
  g_assert_cmpuint (count_stale_pixels (), ==, 6);
}

static void
follow_simulation (Fixture *fixture)
{
  play ();
  press_each ("c s comma");
  drag_across (find ("Timeline"));
  press_each ("ctrl+plus f");
  play ();
  resize (fixture);
  press_each ("ctrl+0 F4 F5 Next");
  press_each ("F4");
  play ();
  press_each ("F5");
}

static void
follow_editing (Fixture *fixture)
{
  press_each ("p");
  drag_across (find ("Maze"));
  press_each ("ctrl+z v m");
  g_settings_set_string (carom_get_settings (), "color-scheme", "dark");
  check_after ("going dark");
}

static void
follow_geometry (Fixture *fixture)
{
  click ("Geometry");
  drag_across (find_by_type (CAROM_TYPE_CANVAS));
  press_each ("Right ctrl+plus");
  resize (fixture);
  press_each ("F4 F5 Next F5");
}

static void
follow_lessons (Fixture *fixture)
{
  g_auto (GStrv) lessons = carom_course_list ();

  for (char **name = lessons; *name != NULL; name++)
    {
      activate ("lessons.start", *name);
      check_after (*name);
      activate ("win.forward", NULL);
      check_after (*name);
    }
}

typedef struct
{
  const char *name;
  const char *example;
  void (*follow) (Fixture *fixture);
} Route;

static const Route routes[] = {
  { "bounce", "six-balls", follow_simulation },  { "ship", "ship", follow_simulation },
  { "asteroid", "asteroid", follow_simulation }, { "editing", "six-balls", follow_editing },
  { "geometry", NULL, follow_geometry },         { "lessons", NULL, follow_lessons },
  { "arena", "gallery", follow_simulation },
};

static void
follow_route (const Route *route)
{
  Fixture fixture;

  n_moves = 0;
  fixture_set_up (&fixture, route->example);
  route->follow (&fixture);
  fixture_tear_down (&fixture, NULL);
}

/* A timer can fall between the two pictures, as when a message or a scrollbar goes. So a move must
 * seem to leave stale pixels twice. */
static void
test_route (gconstpointer route)
{
  stale_moves = g_hash_table_new (NULL, NULL);
  follow_route (route);
  if (g_hash_table_size (stale_moves) > 0)
    follow_route (route);
  g_clear_pointer (&stale_moves, g_hash_table_unref);
}

/* --- Tiles --- */

/* Of a size that leaves part of a tile at each edge. */
#define WIDTH 500
#define HEIGHT 300

static void
paint_dot (cairo_surface_t *image, CaromPoint dot)
{
  cairo_t *cr = cairo_create (image);

  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_rgba (cr, 0, 1, 0, 0.5);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, 1, 0, 0);
  cairo_rectangle (cr, dot.x, dot.y, 0.5, 0.5);
  cairo_fill (cr);
  cairo_destroy (cr);
}

static cairo_surface_t *
create_image (int density)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH * density, HEIGHT * density);

  cairo_surface_set_device_scale (image, density, density);
  return image;
}

static void
assert_shows_dot (GskRenderNode *node, CaromPoint dot, int density)
{
  cairo_surface_t *expected = create_image (density);
  cairo_surface_t *drawn = create_image (density);
  cairo_t *cr = cairo_create (drawn);

  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  paint_dot (expected, dot);
  g_assert_cmpuint (count_differences (drawn, expected, 0), ==, 0);
  cairo_surface_destroy (expected);
  cairo_surface_destroy (drawn);
}

static GskRenderNode *
tile_dot (CaromTiles *tiles, CaromPoint dot, int density)
{
  paint_dot (carom_tiles_begin (tiles, WIDTH, HEIGHT, density), dot);
  return gsk_render_node_ref (carom_tiles_finish (tiles));
}

static guint
count_new_tiles (GskRenderNode *before, GskRenderNode *after)
{
  guint count = 0;

  for (guint i = 0; i < gsk_container_node_get_n_children (after); i++)
    count += gsk_container_node_get_child (before, i) != gsk_container_node_get_child (after, i);
  return count;
}

static void
test_only_changed_tiles_are_new (void)
{
  const CaromPoint first = { 0, 0 };
  const CaromPoint last = { WIDTH - 0.5, HEIGHT - 0.5 };
  g_autoptr (CaromTiles) tiles = carom_tiles_new ();

  for (int density = 1; density <= 3; density++)
    {
      g_autoptr (GskRenderNode) start = tile_dot (tiles, first, density);
      g_autoptr (GskRenderNode) moved = tile_dot (tiles, last, density);
      g_autoptr (GskRenderNode) still = tile_dot (tiles, last, density);
      g_autoptr (GskRenderNode) back = tile_dot (tiles, first, density);

      g_assert_cmpuint (count_new_tiles (start, moved), ==, 2);
      g_assert_cmpuint (count_new_tiles (moved, still), ==, 0);
      /* GTK may draw a node long after the next has been painted. */
      assert_shows_dot (start, first, density);
      assert_shows_dot (still, last, density);
      assert_shows_dot (back, first, density);
    }
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  g_test_add_func ("/repaint/only-changed-tiles-are-new", test_only_changed_tiles_are_new);
  add_window_test ("/repaint/a-stale-pixel-is-found", NULL, test_a_stale_pixel_is_found);
  carom_test_add_cases ("/repaint", routes, test_route);
  return g_test_run ();
}
