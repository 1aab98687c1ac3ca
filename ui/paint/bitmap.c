#include "ui/paint/bitmap.h"

#define OPAQUE 0xff000000
#define MAX_STREAK_WIDTH 256

CaromBitmap
carom_bitmap_wrap (cairo_surface_t *surface, CaromStamps *stamps)
{
  double density = 1;

  cairo_surface_get_device_scale (surface, &density, NULL);
  return (CaromBitmap){
    .surface = surface,
    .pixels = (guint32 *) cairo_image_surface_get_data (surface),
    .width = cairo_image_surface_get_width (surface),
    .height = cairo_image_surface_get_height (surface),
    .density = (int) density,
    .stamps = stamps,
  };
}

/* Which of an image's @n_pixels along one axis shows at @position, or -1 for none. */
static int
find_source (int position, double start, double extent, double scale, int n_pixels)
{
  const double offset = position + 0.5 - start;

  return offset < 0 || offset >= extent ? -1 : MIN ((int) (offset / scale), n_pixels - 1);
}

void
carom_bitmap_enlarge (const CaromBitmap *bitmap, cairo_surface_t *image, CaromRect place,
                      double scale, CaromColor backdrop)
{
  const guint32 *sources = (const guint32 *) cairo_image_surface_get_data (image);
  const int n_columns = cairo_image_surface_get_width (image);
  const int n_rows = cairo_image_surface_get_height (image);
  const int width = bitmap->width;
  const double density = bitmap->density;
  g_autofree int *columns = g_new (int, width);
  int previous = 0;

  for (int x = 0; x < width; x++)
    columns[x] =
        find_source (x, place.x * density, place.width * density, scale * density, n_columns);

  cairo_surface_flush (bitmap->surface);
  for (int y = 0; y < bitmap->height; y++)
    {
      guint32 *target = bitmap->pixels + (gsize) y * width;
      const int row =
          find_source (y, place.y * density, place.height * density, scale * density, n_rows);

      if (y > 0 && row == previous)
        memcpy (target, target - width, width * sizeof *target);
      else
        for (int x = 0; x < width; x++)
          target[x] =
              row < 0 || columns[x] < 0 ? OPAQUE | backdrop : sources[row * n_columns + columns[x]];
      previous = row;
    }
  cairo_surface_mark_dirty (bitmap->surface);
}

/* @share is out of 256. */
static inline guint32
thin (guint32 color, guint32 share)
{
  return ((color & 0xff00ff) * share >> 8 & 0xff00ff) |
         ((color >> 8 & 0xff00ff) * share & 0xff00ff00);
}

/* A streak is painted in slices across it. Since it is straight or at 45°, all cover alike. */
typedef struct
{
  int first, n_pixels;
  guint32 colors[MAX_STREAK_WIDTH];
} Slice;

static void
cut_slice (Slice *slice, double middle, double width, CaromColor color)
{
  const double low = middle - width / 2;
  const double high = middle + width / 2;

  slice->first = (int) floor (low);
  slice->n_pixels = MIN ((int) ceil (high) - slice->first, MAX_STREAK_WIDTH);
  for (int i = 0; i < slice->n_pixels; i++)
    {
      const double cover = MIN (high, slice->first + i + 1) - MAX (low, slice->first + i);

      slice->colors[i] = thin (OPAQUE | color, (guint32) (256 * cover));
    }
}

/* One of the bitmap's two axes, as a streak meets it. */
typedef struct
{
  double start;
  int step, extent, stride;
} Axis;

void
carom_bitmap_streak (const CaromBitmap *bitmap, const CaromStreak *streak)
{
  const Axis x = { streak->from.x * bitmap->density, streak->step.x, bitmap->width, 1 };
  const Axis y = { streak->from.y * bitmap->density, streak->step.y, bitmap->height,
                   bitmap->width };
  const Axis along = y.step != 0 ? y : x;
  const Axis across = y.step != 0 ? x : y;
  const double length = streak->length * bitmap->density;
  const double end = along.start + along.step * length;
  const int first = MAX ((int) lrint (MIN (along.start, end)), 0);
  const int last = MIN ((int) lrint (MAX (along.start, end)), along.extent);
  const double gone = (first + 0.5 - along.start) * along.step;
  const double fading = 256 * (streak->last_alpha - streak->first_alpha) / length;
  Slice slice = { 0 };

  cut_slice (&slice, across.start + gone * across.step,
             streak->width * bitmap->density * (across.step != 0 ? G_SQRT2 : 1), streak->color);

  cairo_surface_flush (bitmap->surface);
  for (int i = 0; i < last - first; i++)
    {
      const int side = slice.first + i * along.step * across.step;
      const int share = (int) (256 * streak->first_alpha + fading * (gone + i * along.step));
      guint32 *line = bitmap->pixels + (gsize) (first + i) * along.stride;

      for (int j = MAX (-side, 0); j < MIN (slice.n_pixels, across.extent - side); j++)
        {
          guint32 *pixel = line + (gsize) (side + j) * across.stride;

          *pixel = carom_blend (thin (slice.colors[j], CLAMP (share, 0, 256)), *pixel);
        }
    }
  cairo_surface_mark_dirty (bitmap->surface);
}
