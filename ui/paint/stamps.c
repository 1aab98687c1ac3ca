#include "ui/paint/stamps.h"

#include "ui/paint/bitmap.h"

/* 16 MB. Zooming and labels with frame numbers would otherwise add stamps without end. */
#define MAX_DOTS (2 << 20)

/* Most of a mark's box is empty, so only the pixels with ink are kept. */
typedef struct
{
  gint16 x, y;
  guint32 color;
} Dot;

typedef struct
{
  CaromMark mark;
  char *text;
  cairo_rectangle_int_t box;
  Dot *dots; /* The opaque ones first, which need no blending. NULL if there is no ink. */
  guint n_dots, n_opaque;
} Stamp;

struct _CaromStamps
{
  GHashTable *by_mark;
  gsize n_dots;

  const CaromPalette *palette;
  double least_text;
  int density;
};

static guint
hash_mark (gconstpointer data)
{
  const CaromMark *mark = data;

  return (mark->variant * 31 + mark->color) * 31 + (guint) (64 * (mark->size + mark->span)) +
         (mark->text != NULL ? g_str_hash (mark->text) : 0);
}

static gboolean
are_marks_equal (gconstpointer first, gconstpointer second)
{
  const CaromMark *a = first;
  const CaromMark *b = second;

  return a->paint == b->paint && a->size == b->size && a->span == b->span && a->color == b->color &&
         a->variant == b->variant && g_strcmp0 (a->text, b->text) == 0;
}

static void
free_stamp (gpointer data)
{
  Stamp *stamp = data;

  g_free (stamp->dots);
  g_free (stamp->text);
  g_free (stamp);
}

CaromStamps *
carom_stamps_new (void)
{
  CaromStamps *stamps = g_new0 (CaromStamps, 1);

  stamps->by_mark = g_hash_table_new_full (hash_mark, are_marks_equal, NULL, free_stamp);
  return stamps;
}

void
carom_stamps_free (CaromStamps *stamps)
{
  g_hash_table_unref (stamps->by_mark);
  g_free (stamps);
}

static void
paint_on (cairo_surface_t *surface, const CaromPen *pen, const CaromMark *mark)
{
  const CaromPen plain = { cairo_create (surface), pen->palette, pen->typesetter, pen->least_text };

  mark->paint (&plain, mark);
  cairo_destroy (plain.cr);
}

/* In the bitmap's pixels, with one to spare for smoothing. */
static cairo_rectangle_int_t
measure_mark (const CaromPen *pen, const CaromMark *mark)
{
  cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  const int density = pen->bitmap->density;
  CaromRect ink;

  paint_on (recording, pen, mark);
  cairo_recording_surface_ink_extents (recording, &ink.x, &ink.y, &ink.width, &ink.height);
  cairo_surface_destroy (recording);
  return (cairo_rectangle_int_t){ (int) ink.x * density - 1, (int) ink.y * density - 1,
                                  (int) ink.width * density + 2, (int) ink.height * density + 2 };
}

static void
add_dots (Stamp *stamp, const guint32 *pixel, gboolean opaque)
{
  const cairo_rectangle_int_t box = stamp->box;

  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++, pixel++)
      if (*pixel != 0 && (*pixel >> 24 == 0xff) == opaque)
        stamp->dots[stamp->n_dots++] = (Dot){ (gint16) x, (gint16) y, *pixel };
}

static Stamp *
cut_stamp (const CaromPen *pen, const CaromMark *mark)
{
  const cairo_rectangle_int_t box = measure_mark (pen, mark);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, box.width, box.height);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  Stamp *stamp = g_new (Stamp, 1);

  cairo_surface_set_device_scale (image, pen->bitmap->density, pen->bitmap->density);
  cairo_surface_set_device_offset (image, -box.x, -box.y);
  paint_on (image, pen, mark);
  cairo_surface_flush (image);

  *stamp =
      (Stamp){ *mark, g_strdup (mark->text), box, g_new (Dot, (gsize) box.width * box.height) };
  stamp->mark.text = stamp->text;
  add_dots (stamp, pixels, TRUE);
  stamp->n_opaque = stamp->n_dots;
  add_dots (stamp, pixels, FALSE);
  stamp->dots = g_renew (Dot, stamp->dots, stamp->n_dots);
  cairo_surface_destroy (image);
  return stamp;
}

static const Stamp *
get_stamp (const CaromPen *pen, const CaromMark *mark)
{
  CaromStamps *stamps = pen->bitmap->stamps;

  if (stamps->n_dots > MAX_DOTS || stamps->palette != pen->palette ||
      stamps->least_text != pen->least_text || stamps->density != pen->bitmap->density)
    {
      g_hash_table_remove_all (stamps->by_mark);
      *stamps =
          (CaromStamps){ stamps->by_mark, 0, pen->palette, pen->least_text, pen->bitmap->density };
    }

  Stamp *stamp = g_hash_table_lookup (stamps->by_mark, mark);

  if (stamp == NULL)
    {
      stamp = cut_stamp (pen, mark);
      stamps->n_dots += stamp->n_dots;
      g_hash_table_insert (stamps->by_mark, &stamp->mark, stamp);
    }
  return stamp;
}

static void
press_whole (const Stamp *stamp, guint32 *origin, int width)
{
  const Dot *dot = stamp->dots;

  for (const Dot *end = stamp->dots + stamp->n_opaque; dot < end; dot++)
    origin[dot->y * width + dot->x] = dot->color;
  for (const Dot *end = stamp->dots + stamp->n_dots; dot < end; dot++)
    origin[dot->y * width + dot->x] = carom_blend (dot->color, origin[dot->y * width + dot->x]);
}

static void
press_clipped (const Stamp *stamp, const CaromBitmap *bitmap, int x, int y)
{
  for (const Dot *dot = stamp->dots; dot < stamp->dots + stamp->n_dots; dot++)
    if ((guint) (x + dot->x) < (guint) bitmap->width &&
        (guint) (y + dot->y) < (guint) bitmap->height)
      {
        guint32 *pixel = &bitmap->pixels[(y + dot->y) * bitmap->width + x + dot->x];

        *pixel = carom_blend (dot->color, *pixel);
      }
}

static void
press (const CaromBitmap *bitmap, const Stamp *stamp, int x, int y)
{
  const cairo_rectangle_int_t box = stamp->box;

  if (stamp->dots == NULL)
    return;

  cairo_surface_flush (bitmap->surface);
  if (x + box.x >= 0 && x + box.x + box.width <= bitmap->width && y + box.y >= 0 &&
      y + box.y + box.height <= bitmap->height)
    press_whole (stamp, &bitmap->pixels[y * bitmap->width + x], bitmap->width);
  else
    press_clipped (stamp, bitmap, x, y);
  cairo_surface_mark_dirty (bitmap->surface);
}

void
carom_pen_stamp (const CaromPen *pen, const CaromMark *mark, CaromPoint place)
{
  const CaromBitmap *bitmap = pen->bitmap;

  if (bitmap != NULL)
    {
      press (bitmap, get_stamp (pen, mark), (int) lrint (place.x * bitmap->density),
             (int) lrint (place.y * bitmap->density));
      return;
    }

  cairo_save (pen->cr);
  cairo_translate (pen->cr, place.x, place.y);
  mark->paint (pen, mark);
  cairo_restore (pen->cr);
}
