#include "core/base/error.h"
#include "core/base/saving.h"
#include "core/formats/image.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define N_CHANNELS 3

static GdkPixbuf *
draw_maze (const CaromMaze *maze)
{
  const int width = carom_maze_get_width (maze);
  const int height = carom_maze_get_height (maze);
  const gsize size = (gsize) width * height * N_CHANNELS;
  guint8 *levels = g_malloc (size);
  guint8 *pixel = levels;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++, pixel += N_CHANNELS)
      memset (pixel, carom_maze_is_wall (maze, x, y) ? 0 : G_MAXUINT8, N_CHANNELS);

  g_autoptr (GBytes) bytes = g_bytes_new_take (levels, size);
  return gdk_pixbuf_new_from_bytes (bytes, GDK_COLORSPACE_RGB, FALSE, 8, width, height,
                                    width * N_CHANNELS);
}

gboolean
carom_maze_save_png (const CaromMaze *maze, GFile *file, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = draw_maze (maze);
  g_autofree char *data = NULL;
  gsize size = 0;

  if (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "png", error, NULL))
    return carom_bytes_save (file, data, size, error);

  carom_error_name_file (error, file);
  return FALSE;
}
