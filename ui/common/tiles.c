#include "ui/common/tiles.h"

/* Smaller tiles would be slower: past 30 changed rectangles, GTK repaints all that is around them.
 */
#define TILE_WIDTH 192
#define TILE_HEIGHT 128

struct _CaromTiles
{
  int width, height, density;
  cairo_surface_t *next;  /* The picture that is being painted. */
  cairo_surface_t *shown; /* The one before, */
  GskRenderNode *node;    /* and its tiles, row by row. */
};

CaromTiles *
carom_tiles_new (void)
{
  return g_new0 (CaromTiles, 1);
}

static void
forget (CaromTiles *tiles)
{
  g_clear_pointer (&tiles->next, cairo_surface_destroy);
  g_clear_pointer (&tiles->shown, cairo_surface_destroy);
  g_clear_pointer (&tiles->node, gsk_render_node_unref);
}

void
carom_tiles_free (CaromTiles *tiles)
{
  forget (tiles);
  g_free (tiles);
}

cairo_surface_t *
carom_tiles_begin (CaromTiles *tiles, int width, int height, int density)
{
  if (tiles->width != width || tiles->height != height || tiles->density != density)
    {
      forget (tiles);
      *tiles = (CaromTiles){ width, height, density };
    }

  if (tiles->next == NULL)
    {
      tiles->next =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * density, height * density);
      cairo_surface_set_device_scale (tiles->next, density, density);
    }
  return tiles->next;
}

static guchar *
get_corner (const CaromTiles *tiles, cairo_surface_t *image, cairo_rectangle_int_t box)
{
  const gsize stride = cairo_image_surface_get_stride (image);

  return cairo_image_surface_get_data (image) +
         (box.y * stride + box.x * sizeof (guint32)) * tiles->density;
}

static gboolean
has_changed (const CaromTiles *tiles, cairo_rectangle_int_t box)
{
  if (tiles->shown == NULL)
    return TRUE;

  const guchar *next = get_corner (tiles, tiles->next, box);
  const guchar *shown = get_corner (tiles, tiles->shown, box);
  const gsize stride = cairo_image_surface_get_stride (tiles->next);
  const gsize length = sizeof (guint32) * box.width * tiles->density;

  for (int y = 0; y < box.height * tiles->density; y++)
    if (memcmp (next + y * stride, shown + y * stride, length) != 0)
      return TRUE;
  return FALSE;
}

static GskRenderNode *
cut_tile (const CaromTiles *tiles, cairo_rectangle_int_t box)
{
  cairo_surface_t *part = cairo_image_surface_create_for_data (
      get_corner (tiles, tiles->next, box), CAIRO_FORMAT_ARGB32, box.width * tiles->density,
      box.height * tiles->density, cairo_image_surface_get_stride (tiles->next));
  GskRenderNode *tile = gsk_cairo_node_new (
      &GRAPHENE_RECT_INIT ((float) box.x, (float) box.y, (float) box.width, (float) box.height));
  cairo_t *cr = gsk_cairo_node_get_draw_context (tile);

  cairo_surface_set_device_scale (part, tiles->density, tiles->density);
  cairo_set_source_surface (cr, part, box.x, box.y);
  cairo_paint (cr);
  cairo_destroy (cr);

  /* This is when cairo gives the tile a copy of its own. */
  cairo_surface_finish (part);
  cairo_surface_destroy (part);
  return tile;
}

GskRenderNode *
carom_tiles_finish (CaromTiles *tiles)
{
  g_autoptr (GPtrArray) grid =
      g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
  cairo_surface_t *spare = tiles->shown;

  cairo_surface_flush (tiles->next);
  for (int y = 0; y < tiles->height; y += TILE_HEIGHT)
    for (int x = 0; x < tiles->width; x += TILE_WIDTH)
      {
        const cairo_rectangle_int_t box = { x, y, MIN (TILE_WIDTH, tiles->width - x),
                                            MIN (TILE_HEIGHT, tiles->height - y) };

        g_ptr_array_add (grid, has_changed (tiles, box)
                                   ? cut_tile (tiles, box)
                                   : gsk_render_node_ref (
                                         gsk_container_node_get_child (tiles->node, grid->len)));
      }

  g_clear_pointer (&tiles->node, gsk_render_node_unref);
  tiles->node = gsk_container_node_new ((GskRenderNode **) grid->pdata, grid->len);
  tiles->shown = tiles->next;
  tiles->next = spare;
  return tiles->node;
}
