#include "ui/paint/table-painter.h"

#include "ui/paint/symbols.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* In units that scale with the surface. */
#define WIDTH 380.0
#define HEADER_WIDTH 100.0
#define MIN_ROW_HEIGHT 26
#define MAX_ROW_HEIGHT 44

/* The empty rows are folded into one spare row, which unfolds when a ball needs one of them. */
#define OTHER_MASKS CAROM_N_MASKS
#define NOT_LIT G_MAXUINT

typedef struct
{
  const CaromPen *pen;
  const CaromTable *table;
  guint masks[CAROM_N_MASKS];
  guint n_rows;
  double row_height;
  double column_width;

  guint lit_mask;
  int lit_column; /* From 1; 0 if none is lit. */
} Grid;

static guint
list_rows (const CaromTable *table, guint lit_mask, guint masks[CAROM_N_MASKS])
{
  guint n_rows = 0;

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    if (!carom_table_row_is_empty (table, mask))
      masks[n_rows++] = mask;
  if (n_rows < CAROM_N_MASKS)
    masks[n_rows++] =
        lit_mask != NOT_LIT && carom_table_row_is_empty (table, lit_mask) ? lit_mask : OTHER_MASKS;
  return n_rows;
}

int
carom_table_get_min_height (const CaromTable *table)
{
  guint masks[CAROM_N_MASKS];

  return (int) (list_rows (table, NOT_LIT, masks) + 1) * MIN_ROW_HEIGHT;
}

/* Row 0 and column 0 are the headers. */
static CaromRect
get_cell (const Grid *grid, guint row, int column)
{
  if (column == 0)
    return (CaromRect){ 0, row * grid->row_height, HEADER_WIDTH, grid->row_height };
  return (CaromRect){ HEADER_WIDTH + (column - 1) * grid->column_width, row * grid->row_height,
                      grid->column_width, grid->row_height };
}

static void
light_up (const CaromPen *pen, CaromRect band)
{
  carom_pen_trace_rect (pen, carom_rect_grow (band, -0.5), 6);
  carom_pen_set_color (pen, pen->palette->accent, 0.16);
  cairo_fill_preserve (pen->cr);
  carom_pen_stroke (pen, pen->palette->accent, 1);
}

static void
paint_bands (const Grid *grid)
{
  const CaromPen *pen = grid->pen;

  for (guint row = 1; row <= grid->n_rows; row++)
    {
      const CaromRect band = { 0, row * grid->row_height, WIDTH, grid->row_height };

      if (grid->masks[row - 1] == grid->lit_mask)
        light_up (pen, band);
      else if (row % 2 == 1)
        {
          carom_pen_trace_rect (pen, band, 6);
          carom_pen_fill (pen, pen->palette->grid, 0.1);
        }
    }

  if (grid->lit_column > 0)
    {
      CaromRect band = get_cell (grid, 0, grid->lit_column);

      band.height *= grid->n_rows + 1;
      light_up (pen, band);
    }
}

static void
paint_row_header (const Grid *grid, CaromRect cell, guint mask)
{
  const CaromPen *pen = grid->pen;
  const CaromPoint centre = { cell.x + 16, cell.y + cell.height / 2 };
  g_autoptr (GString) bits = g_string_new (NULL);

  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    {
      const CaromPoint offset = { carom_probe_offsets[probe].x, carom_probe_offsets[probe].y };

      carom_paint_probe (pen, carom_point_along (centre, offset, 5.2), 4.4, probe,
                         carom_mask_has_probe (mask, probe) ? CAROM_PROBE_SET : CAROM_PROBE_CLEAR,
                         FALSE);
    }

  carom_append_bits (bits, pen->palette, mask, CAROM_N_PROBES);
  carom_pen_write (pen, (CaromRect){ cell.x + 31, cell.y, 38, cell.height }, 14, pen->palette->ink,
                   bits->str);
  carom_pen_printf (pen, (CaromRect){ cell.x + 72, cell.y, 24, cell.height }, 16, pen->palette->ink,
                    "<b>%u</b>", mask);
}

static void
paint_entry (const Grid *grid, CaromRect cell, CaromDirection direction, CaromColor color)
{
  const CaromPoint centre = carom_rect_get_centre (cell);

  if (direction == CAROM_DIRECTION_NONE)
    {
      carom_pen_write (grid->pen, cell, 13, color, "0");
      return;
    }

  carom_pen_printf (grid->pen, (CaromRect){ centre.x - 15, cell.y, 12, cell.height }, 15, color,
                    "<b>%d</b>", carom_direction_to_number (direction, grid->table->ways));
  carom_paint_direction (grid->pen, (CaromPoint){ centre.x + 6, centre.y }, 15, direction, color);
}

static void
paint_row (const Grid *grid, guint row, gboolean has_cell)
{
  const CaromPen *pen = grid->pen;
  const CaromPalette *palette = pen->palette;
  const guint mask = grid->masks[row - 1];

  if (mask == OTHER_MASKS)
    carom_pen_printf (pen, carom_rect_grow (get_cell (grid, row, 0), -4), 13, palette->faint_ink,
                      "%s", _ ("other masks"));
  else
    paint_row_header (grid, get_cell (grid, row, 0), mask);

  for (int column = 1; column <= (int) grid->table->ways; column++)
    {
      const CaromRect cell = get_cell (grid, row, column);
      const CaromDirection to =
          mask == OTHER_MASKS
              ? CAROM_DIRECTION_NONE
              : carom_table_get (grid->table, mask,
                                 carom_direction_from_number (column, grid->table->ways));
      CaromColor color = to == CAROM_DIRECTION_NONE ? palette->faint_ink : palette->ink;

      if (has_cell && mask == grid->lit_mask && column == grid->lit_column)
        {
          carom_pen_trace_rect (pen, cell, 6);
          carom_pen_fill (pen, to == CAROM_DIRECTION_NONE ? palette->fault : palette->accent, 1);
          color = palette->paper;
        }
      paint_entry (grid, cell, to, color);
    }
}

void
carom_paint_table (const CaromPen *pen, double width, double height, const CaromTable *table,
                   const CaromReading *reading)
{
  const gboolean is_consulting = reading != NULL && reading->move.looked_up && !reading->is_preview;
  Grid grid = {
    .pen = pen,
    .table = table,
    .column_width = (WIDTH - HEADER_WIDTH) / table->ways,
    .lit_mask = is_consulting && reading->n_probes == CAROM_N_PROBES ? reading->mask : NOT_LIT,
    .lit_column = is_consulting ? carom_direction_to_number (reading->move.from, table->ways) : 0,
  };
  const double scale = fmin (width / WIDTH, height / carom_table_get_min_height (table));

  grid.n_rows = list_rows (table, grid.lit_mask, grid.masks);
  grid.row_height = fmin (height / scale / (grid.n_rows + 1), MAX_ROW_HEIGHT);

  cairo_save (pen->cr);
  cairo_translate (pen->cr, round ((width - scale * WIDTH) / 2), 0);
  cairo_scale (pen->cr, scale, scale);

  paint_bands (&grid);
  carom_pen_printf (pen, carom_rect_grow (get_cell (&grid, 0, 0), -4), 12, pen->palette->faint_ink,
                    "%s", _ ("mask ╲ direction"));
  for (int column = 1; column <= (int) table->ways; column++)
    paint_entry (&grid, get_cell (&grid, 0, column),
                 carom_direction_from_number (column, table->ways),
                 column == grid.lit_column ? pen->palette->accent : pen->palette->faint_ink);
  for (guint row = 1; row <= grid.n_rows; row++)
    paint_row (&grid, row, is_consulting && reading->has_cell);
  cairo_restore (pen->cr);
}
