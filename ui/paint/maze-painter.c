#include "ui/paint/maze-painter.h"

#include "ui/paint/fate-painter.h"
#include "ui/paint/image-painter.h"

#include <math.h>

#define MIN_GRID_SCALE 8
#define OPAQUE 0xff000000

static void
drop_reduction (CaromMazePainter *painter)
{
  g_clear_pointer (&painter->reduced, cairo_surface_destroy);
  g_clear_pointer (&painter->is_reduced, g_free);
}

static void
drop_images (CaromMazePainter *painter)
{
  drop_reduction (painter);
  g_clear_pointer (&painter->image, cairo_surface_destroy);
}

void
carom_maze_painter_clear (CaromMazePainter *painter)
{
  g_clear_pointer (&painter->maze, carom_maze_unref);
  carom_fate_map_clear (&painter->map);
  drop_images (painter);
}

static void
render_row (const CaromMazePainter *painter, const CaromMaze *maze, int y)
{
  const CaromPalette *palette = painter->palette;
  guint32 *row = (guint32 *) (cairo_image_surface_get_data (painter->image) +
                              (gsize) y * cairo_image_surface_get_stride (painter->image));

  const guint8 *walls = &maze->pixels[carom_maze_index (maze, 0, y)];
  const int width = maze->width;
  const guint32 inks[] = { OPAQUE | palette->floor, OPAQUE | palette->wall };

  if (painter->map.fates == NULL)
    {
      for (int x = 0; x < width; x++)
        row[x] = inks[walls[x] != 0];
      return;
    }

  carom_fate_map_color_row (painter->map, palette, y, row);
  for (int x = 0; x < width; x++)
    row[x] = walls[x] ? inks[1] : OPAQUE | row[x];
}

static gboolean
share_row (const CaromMaze *a, const CaromMaze *b, int y)
{
  const int start = carom_maze_index (a, 0, y);

  return memcmp (&a->pixels[start], &b->pixels[start], a->width) == 0;
}

/* Those that differ from @old's, or all if it is NULL. */
static void
render_rows (CaromMazePainter *painter, const CaromMaze *old)
{
  cairo_surface_flush (painter->image);
  for (int y = 0; y < painter->maze->height; y++)
    if (old == NULL || !share_row (old, painter->maze, y))
      {
        render_row (painter, painter->maze, y);
        if (painter->reduced != NULL)
          painter->is_reduced[y / painter->block] = FALSE;
      }
  cairo_surface_mark_dirty (painter->image);
}

/* Each move of a brush makes a new maze, of which only a few rows differ. */
static void
update_image (CaromMazePainter *painter, const CaromPalette *palette, CaromMaze *maze,
              CaromFateMap map)
{
  g_autoptr (CaromMaze) old = g_steal_pointer (&painter->maze);
  const gboolean is_resized =
      old == NULL || old->width != maze->width || old->height != maze->height;
  const gboolean is_recolored =
      carom_fate_map_assign (&painter->map, map) || painter->palette != palette;

  painter->maze = carom_maze_ref (maze);
  painter->palette = palette;
  if (is_resized)
    {
      drop_images (painter);
      painter->image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, maze->width, maze->height);
    }

  if (is_resized || is_recolored)
    render_rows (painter, NULL);
  else if (old != maze)
    render_rows (painter, old);
}

static void
update_reduction (CaromMazePainter *painter, int block)
{
  const CaromPalette *palette = painter->palette;
  const CaromColor ground =
      painter->map.fates != NULL ? palette->fates[CAROM_FATE_LOOPS] : palette->floor;
  const int n_rows = (painter->maze->height + block - 1) / block;

  if (painter->reduced == NULL || painter->block != block)
    {
      drop_reduction (painter);
      painter->reduced = cairo_image_surface_create (
          CAIRO_FORMAT_RGB24, (painter->maze->width + block - 1) / block, n_rows);
      painter->is_reduced = g_new0 (gboolean, n_rows);
      painter->block = block;
    }

  cairo_surface_flush (painter->reduced);
  for (int row = 0; row < n_rows; row++)
    if (!painter->is_reduced[row])
      {
        carom_image_reduce_row (painter->reduced, row, painter->image, block, ground);
        painter->is_reduced[row] = TRUE;
      }
  cairo_surface_mark_dirty (painter->reduced);
}

void
carom_maze_painter_paint (CaromMazePainter *painter, const CaromPen *pen,
                          const CaromViewport *viewport, CaromMaze *maze, CaromFateMap map)
{
  const int block = (int) ceil (1 / viewport->scale);

  update_image (painter, pen->palette, maze, map);
  if (block == 1)
    {
      carom_paint_image (pen, viewport, painter->image);
      return;
    }

  update_reduction (painter, block);
  carom_paint_reduced_image (pen, viewport, painter->reduced, block,
                             (CaromPoint){ maze->width, maze->height });
}

void
carom_paint_grid (const CaromPen *pen, const CaromViewport *viewport, const CaromMaze *maze)
{
  if (viewport->scale < MIN_GRID_SCALE)
    return;

  const CaromPoint origin = carom_viewport_to_surface (viewport, (CaromPoint){ 0, 0 });
  const CaromPoint first = carom_viewport_to_world (viewport, (CaromPoint){ 0, 0 });
  const CaromPoint last =
      carom_viewport_to_world (viewport, (CaromPoint){ viewport->width, viewport->height });

  for (int x = MAX ((int) first.x, 0); x <= MIN ((int) last.x, maze->width); x++)
    cairo_rectangle (pen->cr, round (origin.x + x * viewport->scale), origin.y, 1,
                     round (maze->height * viewport->scale));
  for (int y = MAX ((int) first.y, 0); y <= MIN ((int) last.y, maze->height); y++)
    cairo_rectangle (pen->cr, origin.x, round (origin.y + y * viewport->scale),
                     round (maze->width * viewport->scale), 1);
  carom_pen_fill (pen, pen->palette->grid, 0.3);
}
