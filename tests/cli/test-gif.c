/* render --frames, as gdk-pixbuf plays its GIFs. The errors are in test-errors.c. */

#include "tests/cli/cli.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Out of 255. A smooth edge that has moved by half a pixel differs by less. */
#define CLEAR_DIFFERENCE 128

typedef struct
{
  const char *name;
  const char *scene;
  guint first, last;
  guint rate, stride;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "six-balls", "", 100, 111, 60, 3 },
  { "fault", "--example outside-corner", 0, 3, 3, 1 },
  { "lua", "--example two-probes", 5, 8, 8, 1 },
  { "ship", "--sim ship --hold U:1-60,R:20-60", 40, 49, 60, 3 },
  { "asteroid", "--sim asteroid --seed 3 --hold U:1-60,R:20-60,A:1-60", 50, 56, 60, 3 },
  { "arena", "--sim arena", 30, 37, 60, 3 },
  { "one-frame", "", 7, 7, 60, 3 },
};
/* clang-format on */

static char *
render (const char *arguments, const char *name)
{
  g_autofree char *command = g_strdup_printf ("render %s -o %s", arguments, name);

  g_free (carom_cli_get_output (command));
  return g_build_filename (carom_test_get_folder (), name, NULL);
}

static GdkPixbufAnimation *
render_gif (const char *arguments)
{
  g_autofree char *path = render (arguments, "a.GIF");
  GdkPixbufAnimation *gif = gdk_pixbuf_animation_new_from_file (path, NULL);

  g_assert_nonnull (gif);
  return gif;
}

/* At a GIF's size, which is half a PNG's. */
static GdkPixbuf *
render_still (const char *scene, guint frame)
{
  g_autofree char *arguments = g_strdup_printf ("%s --frame %u", scene, frame);
  g_autofree char *path = render (arguments, "a.png");
  g_autoptr (GdkPixbuf) png = gdk_pixbuf_new_from_file (path, NULL);

  return gdk_pixbuf_scale_simple (png, gdk_pixbuf_get_width (png) / 2,
                                  gdk_pixbuf_get_height (png) / 2, GDK_INTERP_TILES);
}

/* gdk-pixbuf takes no other kind of time than GTimeVal. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS
static GdkPixbufAnimationIter *
play_to (GdkPixbufAnimation *gif, int milliseconds)
{
  GTimeVal time = { 0 };
  GdkPixbufAnimationIter *player = gdk_pixbuf_animation_get_iter (gif, &time);

  g_time_val_add (&time, 1000L * milliseconds);
  gdk_pixbuf_animation_iter_advance (player, &time);
  return player;
}
G_GNUC_END_IGNORE_DEPRECATIONS

static GdkPixbuf *
copy_picture_at (GdkPixbufAnimation *gif, int milliseconds)
{
  g_autoptr (GdkPixbufAnimationIter) player = play_to (gif, milliseconds);

  return gdk_pixbuf_copy (gdk_pixbuf_animation_iter_get_pixbuf (player));
}

static int
get_delay_at (GdkPixbufAnimation *gif, int milliseconds)
{
  g_autoptr (GdkPixbufAnimationIter) player = play_to (gif, milliseconds);

  return gdk_pixbuf_animation_iter_get_delay_time (player);
}

/* The pixels in which a channel differs by more than @tolerance. */
static guint
count_differences (const GdkPixbuf *a, const GdkPixbuf *b, int tolerance)
{
  const int width = gdk_pixbuf_get_width (a);
  const int height = gdk_pixbuf_get_height (a);
  const int a_step = gdk_pixbuf_get_n_channels (a);
  const int b_step = gdk_pixbuf_get_n_channels (b);
  guint count = 0;

  g_assert_cmpint (gdk_pixbuf_get_width (b), ==, width);
  g_assert_cmpint (gdk_pixbuf_get_height (b), ==, height);
  for (gsize y = 0; y < (gsize) height; y++)
    {
      const guint8 *p = gdk_pixbuf_read_pixels (a) + y * gdk_pixbuf_get_rowstride (a);
      const guint8 *q = gdk_pixbuf_read_pixels (b) + y * gdk_pixbuf_get_rowstride (b);

      for (int x = 0; x < width; x++, p += a_step, q += b_step)
        count += ABS (p[0] - q[0]) > tolerance || ABS (p[1] - q[1]) > tolerance ||
                 ABS (p[2] - q[2]) > tolerance;
    }
  return count;
}

static void
assert_shows_frame (const GdkPixbuf *picture, const char *scene, guint frame)
{
  g_autoptr (GdkPixbuf) right = render_still (scene, frame);
  g_autoptr (GdkPixbuf) wrong = render_still (scene, frame > 0 ? frame - 1 : 1);
  const guint n_pixels = gdk_pixbuf_get_width (picture) * gdk_pixbuf_get_height (picture);

  g_assert_cmpuint (count_differences (picture, right, CLEAR_DIFFERENCE), <,
                    count_differences (picture, wrong, CLEAR_DIFFERENCE));
  g_assert_cmpuint (count_differences (picture, right, 12), <, n_pixels / 20);
}

static void
test_pictures (gconstpointer data)
{
  const Case *test = data;
  g_autofree char *arguments =
      g_strdup_printf ("%s --frames %u-%u", test->scene, test->first, test->last);
  g_autoptr (GdkPixbufAnimation) gif = render_gif (arguments);
  int time = 0;

  for (guint frame = test->first;; frame = MIN (frame + test->stride, test->last))
    {
      g_autoptr (GdkPixbuf) picture = copy_picture_at (gif, time);

      g_assert_cmpfloat_with_epsilon (time, 1000.0 * (frame - test->first) / test->rate, 10);
      if (frame == test->first + test->stride || frame == test->last)
        assert_shows_frame (picture, test->scene, frame);
      if (frame == test->last)
        break;
      time += get_delay_at (gif, time);
    }
}

/* Each picture holds only what changed, which must leave no trace of the earlier ones. */
static void
test_nothing_is_left_behind (void)
{
  g_autoptr (GdkPixbufAnimation) run = render_gif ("--sim arena --frames 15-30");
  g_autoptr (GdkPixbufAnimation) alone = render_gif ("--sim arena --frames 30-30");
  g_autoptr (GdkPixbuf) after_others = copy_picture_at (run, 250);
  g_autoptr (GdkPixbuf) afresh = copy_picture_at (alone, 0);

  g_assert_cmpuint (count_differences (after_others, afresh, 0), ==, 0);
}

/* A second's frames take a second at any rate. After the last, the GIF starts again. */
static void
test_speed_and_loop (void)
{
  static const guint rates[] = { 1, 7, 60, 1000 };

  for (guint i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      g_autofree char *arguments = g_strdup_printf ("--rate %u --frames 0-%u", rates[i], rates[i]);
      g_autoptr (GdkPixbufAnimation) gif = render_gif (arguments);
      g_autoptr (GdkPixbuf) first = copy_picture_at (gif, 0);
      const int length = 1000 + get_delay_at (gif, 1010);

      for (int time = 0; time < length; time += get_delay_at (gif, time))
        g_assert_cmpint (get_delay_at (gif, time), >=, 20);
      g_assert_cmpfloat_with_epsilon (length, 1000 + 1000.0 / rates[i], 20);

      g_autoptr (GdkPixbuf) last = copy_picture_at (gif, length - 1);
      g_autoptr (GdkPixbuf) again = copy_picture_at (gif, length + 10);

      g_assert_cmpuint (count_differences (last, first, 0), >, 0);
      g_assert_cmpuint (count_differences (again, first, 0), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/gif/pictures", cases, test_pictures);
  g_test_add_func ("/gif/nothing-is-left-behind", test_nothing_is_left_behind);
  g_test_add_func ("/gif/speed-and-loop", test_speed_and_loop);
  return g_test_run ();
}
