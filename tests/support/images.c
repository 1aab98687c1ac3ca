#include "tests/support/images.h"

#include "tests/support/harness.h"

#define NEAR_AN_END 40
#define N_DAMAGED_COPIES 30

GdkPixbuf *
carom_sample_pixbuf (const CaromMaze *maze)
{
  const int width = carom_maze_get_width (maze);
  const int height = carom_maze_get_height (maze);
  GdkPixbuf *pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        g_autoptr (GdkPixbuf) pixel = gdk_pixbuf_new_subpixbuf (pixbuf, x, y, 1, 1);
        gdk_pixbuf_fill (pixel, carom_maze_is_wall (maze, x, y) ? 0x000000FF : 0xFFFFFFFF);
      }
  return pixbuf;
}

static guint8
get_red (GdkPixbuf *pixbuf, int pixel)
{
  const int x = pixel % gdk_pixbuf_get_width (pixbuf);
  const int y = pixel / gdk_pixbuf_get_width (pixbuf);

  return gdk_pixbuf_read_pixels (
      pixbuf)[y * gdk_pixbuf_get_rowstride (pixbuf) + x * gdk_pixbuf_get_n_channels (pixbuf)];
}

static GByteArray *
encode_pnm (GdkPixbuf *pixbuf, int width, int height)
{
  GString *file = g_string_new (NULL);

  g_string_printf (file, "P5 %d %d 255\n", width, height);
  for (int i = 0; i < width * height; i++)
    g_string_append_c (file, (char) get_red (pixbuf, i));
  return g_bytes_unref_to_array (g_string_free_to_bytes (file));
}

/* With 8-bit codes and a "clear" before every pixel, LZW compresses nothing and needs no table. */
static GByteArray *
encode_gif (GdkPixbuf *pixbuf, guint8 width, guint8 height)
{
  /* clang-format off */
  const guint8 start[] = {
    'G', 'I', 'F', '8', '7', 'a', width, 0, height, 0, 0x80, 0, 0,
    0, 0, 0, 255, 255, 255,
    ',', 0, 0, 0, 0, width, 0, height, 0, 0, 7,
  };
  /* clang-format on */
  const guint8 end[] = { 1, 0x81, 0, ';' };
  GByteArray *file = g_byte_array_append (g_byte_array_new (), start, sizeof start);

  for (int i = 0; i < width * height; i++)
    g_byte_array_append (file, (guint8[]){ 2, 0x80, get_red (pixbuf, i) != 0 }, 3);
  return g_byte_array_append (file, end, sizeof end);
}

GByteArray *
carom_sample_encode (GdkPixbuf *pixbuf, const char *format)
{
  const int width = gdk_pixbuf_get_width (pixbuf);
  const int height = gdk_pixbuf_get_height (pixbuf);
  g_autoptr (GError) error = NULL;
  char *data = NULL;
  gsize size = 0;

  if (g_str_equal (format, "pnm"))
    return encode_pnm (pixbuf, width, height);
  if (g_str_equal (format, "gif"))
    return encode_gif (pixbuf, width, height);

  gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, format, &error, NULL);
  g_assert_no_error (error);
  return g_byte_array_new_take ((guint8 *) data, size);
}

CaromImage *
carom_test_load_image (const char *name, const guint8 *data, gsize size, GError **error)
{
  g_autoptr (GFile) file = carom_test_file_new (name);

  carom_test_put_bytes (name, data, size);
  return carom_image_load (file, error);
}

static void
assert_same_pixels (const CaromImage *a, const CaromImage *b)
{
  g_assert_cmpint (carom_image_get_width (a), ==, carom_image_get_width (b));
  g_assert_cmpint (carom_image_get_height (a), ==, carom_image_get_height (b));
  for (int y = 0; y < carom_image_get_height (a); y++)
    for (int x = 0; x < carom_image_get_width (a); x++)
      g_assert_cmphex (carom_image_get_color (a, x, y), ==, carom_image_get_color (b, x, y));
}

void
carom_test_check_stumps (const char *name, const GByteArray *file, guint step)
{
  g_autoptr (CaromImage) whole = carom_test_load_image (name, file->data, file->len, NULL);

  g_assert_nonnull (whole);
  for (guint size = 0; size < file->len; size++)
    if (size % step == 0 || size < NEAR_AN_END || size + NEAR_AN_END > file->len)
      {
        g_autoptr (GError) error = NULL;
        g_autoptr (CaromImage) stump = carom_test_load_image (name, file->data, size, &error);

        if (stump != NULL)
          assert_same_pixels (stump, whole);
        else
          carom_assert_contains (error->message, name);
      }
}

void
carom_test_check_damage (const char *name, const GByteArray *file)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int i = 0; i < N_DAMAGED_COPIES; i++)
    {
      g_autofree guint8 *data = g_memdup2 (file->data, file->len);
      g_autoptr (GError) error = NULL;

      for (int n = g_rand_int_range (rand, 1, 9); n > 0; n--)
        data[g_rand_int_range (rand, 0, (int) file->len)] = (guint8) g_rand_int (rand);

      g_autoptr (CaromImage) picture = carom_test_load_image (name, data, file->len, &error);
      if (picture != NULL)
        g_assert_no_error (error);
      else
        carom_assert_contains (error->message, name);
    }
}
