#include "ui/paint/table-layout.h"

#include <math.h>

#define MIN_WIDTH 380.0
#define MAX_WIDTH 540.0
#define HEADER_WIDTH 96.0
#define MIN_ROW_HEIGHT 23
#define MAX_ROW_HEIGHT 52

/* A table that is a little too tall shrinks rather than scrolls. */
#define MIN_SCALE 0.86

CaromMaskSet
carom_table_get_rows_in_use (const CaromTable *table)
{
  CaromMaskSet rows = 0;

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    if (!carom_table_row_is_empty (table, mask))
      rows |= 1U << mask;
  return rows;
}

static guint
list_rows (CaromMaskSet rows, guint masks[CAROM_N_MASKS])
{
  guint n_rows = 0;

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    if (rows >> mask & 1)
      masks[n_rows++] = mask;
  if (n_rows < CAROM_N_MASKS)
    masks[n_rows++] = CAROM_OTHER_MASKS;
  return n_rows;
}

int
carom_table_get_min_height (CaromMaskSet rows, double least_text)
{
  guint masks[CAROM_N_MASKS];

  return (int) ((list_rows (rows, masks) + 1) * MAX (MIN_ROW_HEIGHT * MIN_SCALE, least_text + 2));
}

CaromTableLayout
carom_table_layout_new (CaromWays ways, CaromMaskSet rows, CaromRect surface)
{
  CaromTableLayout layout = { ways };

  layout.n_rows = list_rows (rows, layout.masks);

  const double row_room = fmax (surface.height, 1) / (layout.n_rows + 1);

  layout.scale = fmin (fmax (surface.width, 1) / MIN_WIDTH, row_room / MIN_ROW_HEIGHT);
  layout.width = fmin (fmax (surface.width, 1) / layout.scale, MAX_WIDTH);
  layout.left = round ((surface.width - layout.scale * layout.width) / 2);
  layout.row_height = fmin (row_room / layout.scale, MAX_ROW_HEIGHT);
  layout.header_top = surface.y / layout.scale;
  return layout;
}

static double
get_column_width (const CaromTableLayout *layout)
{
  return (layout->width - HEADER_WIDTH) / layout->ways;
}

CaromRect
carom_table_layout_get_box (const CaromTableLayout *layout, guint row, int column)
{
  const double top = row == 0 ? layout->header_top : row * layout->row_height;
  const double width = get_column_width (layout);

  if (column == 0)
    return (CaromRect){ 0, top, HEADER_WIDTH, layout->row_height };
  return (CaromRect){ HEADER_WIDTH + (column - 1) * width, top, width, layout->row_height };
}

guint
carom_table_layout_get_row (const CaromTableLayout *layout, guint mask)
{
  guint row = 1;

  while (row < layout->n_rows && layout->masks[row - 1] != mask)
    row++;
  return row;
}

CaromRect
carom_table_layout_locate (const CaromTableLayout *layout, CaromCell cell)
{
  const CaromRect box =
      carom_table_layout_get_box (layout, carom_table_layout_get_row (layout, cell.mask),
                                  carom_direction_to_number (cell.from, layout->ways));
  const double scale = layout->scale;

  return (CaromRect){ layout->left + box.x * scale, box.y * scale, box.width * scale,
                      box.height * scale };
}

gboolean
carom_table_layout_pick (const CaromTableLayout *layout, CaromPoint point, CaromCell *cell)
{
  const double x = (point.x - layout->left) / layout->scale;
  const double y = point.y / layout->scale;
  const int row = (int) (y / layout->row_height);
  const int column = (int) floor ((x - HEADER_WIDTH) / get_column_width (layout)) + 1;

  if (x < 0 || x >= layout->width || y < layout->header_top + layout->row_height ||
      row > (int) layout->n_rows)
    return FALSE;

  *cell = (CaromCell){ layout->masks[row - 1], carom_direction_from_number (column, layout->ways) };
  return TRUE;
}
