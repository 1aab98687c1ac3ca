/* Finds a drawing in a photo, where the paper in shadow may be darker than the pencil in the light.
 *
 * The paper's own brightness is the picture with its lines wiped out: first the brightest pixel
 * nearby, then the darkest of those (a morphological closing). Unlike a local average, this keeps
 * the edge of a shadow or of the desk where it is, so that neither is taken for a line. */

#include "core/formats/image-private.h"

/* These are fractions of the picture's longer side. */
#define WIDEST_LINE (1.0 / 25)
#define WIDEST_BREAK (1.0 / 130)
#define GRAIN (1.0 / 1000)
#define LARGEST_SPECK (1.0 / 200)

/* A line stays whole where it fades to this share of the threshold. */
#define FADING 0.6

/* Keeps the noise in a nearly black area from counting as a large share of its brightness. */
#define DARKEST_PAPER 48

typedef struct
{
  int width, height;
  guint8 *levels;
} Plane;

static Plane
plane_new (int width, int height)
{
  return (Plane){ width, height, g_malloc0 ((gsize) width * height) };
}

static guint8 *
get_row (const Plane *plane, int y)
{
  return plane->levels + (gsize) y * plane->width;
}

/* Writes to @out a value for the @radius on either side of each of @length levels. The row goes on
 * for that far beyond its ends. */
typedef void Filter (const guint8 *row, int length, int radius, guint8 *out);

static void
average (const guint8 *row, int length, int radius, guint8 *out)
{
  const int span = 2 * radius + 1;

  for (int i = 0; i < length; i++)
    {
      int sum = radius;

      for (int near = i - radius; near <= i + radius; near++)
        sum += row[near];
      out[i] = sum / span;
    }
}

/* Van Herk's way, whose cost does not grow with the radius: a window is the end of one stretch and
 * the start of the next. */
static void
find_greatest (const guint8 *row, int length, int radius, guint8 *out)
{
  const int span = 2 * radius + 1;
  const int size = length + 2 * radius;
  const guint8 *levels = row - radius;
  g_autofree guint8 *since_start = g_memdup2 (levels, size);
  g_autofree guint8 *until_end = g_memdup2 (levels, size);

  for (int start = 0; start < size; start += span)
    {
      const int last = MIN (start + span, size) - 1;

      for (int i = start + 1, j = last - 1; i <= last; i++, j--)
        {
          since_start[i] = MAX (since_start[i], since_start[i - 1]);
          until_end[j] = MAX (until_end[j], until_end[j + 1]);
        }
    }
  for (int i = 0; i < length; i++)
    out[i] = MAX (until_end[i], since_start[i + span - 1]);
}

/* Filters the rows and then the columns, turning the plane over after each. */
static void
apply (Plane *plane, Filter *filter, int radius)
{
  for (int pass = 0; pass < 2; pass++)
    {
      const Plane turned = plane_new (plane->height, plane->width);
      g_autofree guint8 *padded = g_malloc (plane->width + 2 * radius);
      g_autofree guint8 *out = g_malloc0 (plane->width);

      for (int y = 0; y < plane->height; y++)
        {
          const guint8 *row = get_row (plane, y);

          memset (padded, row[0], radius);
          memcpy (padded + radius, row, plane->width);
          memset (padded + radius + plane->width, row[plane->width - 1], radius);
          filter (padded + radius, plane->width, radius, out);
          for (int x = 0; x < plane->width; x++)
            get_row (&turned, x)[y] = out[x];
        }
      g_free (plane->levels);
      *plane = turned;
    }
}

static void
invert (Plane *plane)
{
  for (gsize i = 0; i < (gsize) plane->width * plane->height; i++)
    plane->levels[i] = G_MAXUINT8 - plane->levels[i];
}

static double
scale_to_picture (const CaromImage *image, double fraction)
{
  return MAX (image->width, image->height) * fraction;
}

/* Fills each dip that is no wider than twice @reach. It works inside a margin of zeros, so that a
 * dip which runs off the picture, as a shadow does, counts as a wide one. */
static void
fill_dips (Plane *plane, int reach)
{
  Plane padded = plane_new (plane->width + 2 * reach, plane->height + 2 * reach);

  for (int y = 0; y < plane->height; y++)
    memcpy (get_row (&padded, y + reach) + reach, get_row (plane, y), plane->width);
  for (int pass = 0; pass < 2; pass++)
    {
      apply (&padded, find_greatest, reach);
      invert (&padded);
    }
  for (int y = 0; y < plane->height; y++)
    memcpy (get_row (plane, y), get_row (&padded, y + reach) + reach, plane->width);
  g_free (padded.levels);
}

/* The paper's grain makes all of it a little darker than its brightest spots. */
static void
discount_grain (guint8 *ink, gsize n_pixels)
{
  gsize counts[G_MAXUINT8 + 1] = { 0 };
  guint8 usual = 0;

  for (gsize i = 0; i < n_pixels; i++)
    counts[ink[i]]++;
  for (gsize n_below = counts[0]; 3 * n_below < n_pixels; n_below += counts[usual])
    usual++;
  for (gsize i = 0; i < n_pixels; i++)
    ink[i] -= MIN (ink[i], usual);
}

void
carom_image_measure_ink (CaromImage *image)
{
  const gsize n_pixels = carom_image_count_pixels (image);
  const int reach = MAX ((int) scale_to_picture (image, WIDEST_LINE / 2), 4);
  const int grain = (int) (scale_to_picture (image, GRAIN) + 0.5);
  Plane photo = plane_new (image->width, image->height);

  for (gsize i = 0; i < n_pixels; i++)
    photo.levels[i] = carom_color_is_transparent (image->colors[i])
                          ? G_MAXUINT8
                          : carom_color_get_luma (image->colors[i]);
  apply (&photo, average, grain);

  Plane paper = { photo.width, photo.height, g_memdup2 (photo.levels, n_pixels) };
  fill_dips (&paper, reach);

  Plane ink = plane_new (photo.width, photo.height);
  for (gsize i = 0; i < n_pixels; i++)
    ink.levels[i] =
        100 * (paper.levels[i] - photo.levels[i]) / MAX (paper.levels[i], DARKEST_PAPER);
  g_free (paper.levels);
  g_free (photo.levels);

  /* A ball would freeze at a whisker of noise, and find the smallest break in a line. */
  invert (&ink);
  fill_dips (&ink, grain);
  invert (&ink);
  fill_dips (&ink, (int) scale_to_picture (image, WIDEST_BREAK / 2));

  discount_grain (ink.levels, n_pixels);
  image->ink = ink.levels;
}

/* Lists in @stroke the ink that is joined to @start, and wipes it from @ink. */
static void
lift_stroke (const CaromImage *image, guint8 *ink, guint start, int faintest, GArray *stroke)
{
  g_array_set_size (stroke, 0);
  g_array_append_val (stroke, start);
  ink[start] = 0;

  for (guint i = 0; i < stroke->len; i++)
    {
      const int x = (int) g_array_index (stroke, guint, i) % image->width;
      const int y = (int) g_array_index (stroke, guint, i) / image->width;

      for (int row = MAX (y - 1, 0); row <= MIN (y + 1, image->height - 1); row++)
        for (int column = MAX (x - 1, 0); column <= MIN (x + 1, image->width - 1); column++)
          {
            const guint pixel = carom_image_locate (image, column, row);

            if (ink[pixel] >= faintest)
              {
                ink[pixel] = 0;
                g_array_append_val (stroke, pixel);
              }
          }
    }
}

CaromMaze *
carom_image_trace_ink (const CaromImage *image, int threshold)
{
  const gsize n_pixels = carom_image_count_pixels (image);
  const double speck = scale_to_picture (image, LARGEST_SPECK);
  const int faintest = MAX ((int) (threshold * FADING), 1);
  g_autofree guint8 *ink = g_memdup2 (image->ink, n_pixels);
  g_autoptr (GArray) stroke = g_array_new (FALSE, FALSE, sizeof (guint));
  CaromMaze *maze = carom_maze_new (image->width, image->height);

  for (guint start = 0; start < n_pixels; start++)
    {
      guint n_bold = 0;

      if (ink[start] < threshold)
        continue;

      lift_stroke (image, ink, start, faintest, stroke);
      for (guint i = 0; i < stroke->len; i++)
        n_bold += image->ink[g_array_index (stroke, guint, i)] >= threshold;
      for (guint i = 0; n_bold > speck * speck && i < stroke->len; i++)
        {
          const int pixel = (int) g_array_index (stroke, guint, i);

          carom_maze_set_wall (maze, pixel % image->width, pixel / image->width,
                               !carom_color_is_transparent (image->colors[pixel]));
        }
    }
  return maze;
}
