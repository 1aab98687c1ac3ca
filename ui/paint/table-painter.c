#include "ui/paint/table-painter.h"

#include "ui/paint/cell-painter.h"
#include "ui/paint/symbols.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define ROUNDING 5

typedef struct
{
  const CaromPen *pen;
  const CaromTableLayout *layout;
  const CaromTablePicture *picture;
} Painting;

static void
light_up (const CaromPen *pen, CaromRect band)
{
  carom_pen_trace_rect (pen, carom_rect_grow (band, -0.5), ROUNDING);
  carom_pen_set_color (pen, pen->palette->accent, 0.16);
  cairo_fill_preserve (pen->cr);
  carom_pen_stroke (pen, pen->palette->accent, 1);
}

/* The picture has the room that a mask would take, and a lone probe is named beside it. */
static void
paint_probes_header (const Painting *painting, CaromRect box, guint mask)
{
  const CaromPen *pen = painting->pen;
  const double side = fmin (box.height - 3, 44);
  const int probe = g_bit_nth_lsf (mask, -1);

  carom_paint_mask (pen, carom_rect_around ((CaromPoint){ 28, box.y + box.height / 2 }, side, side),
                    mask, painting->layout->ways);
  if (probe >= 0 && mask == 1U << probe)
    carom_pen_printf (pen, (CaromRect){ 54, box.y, 38, box.height }, 16,
                      pen->palette->probes[probe], "<b>p%d</b>", probe + 1);
}

static void
paint_row_header (const Painting *painting, CaromRect box, guint mask)
{
  const CaromPen *pen = painting->pen;
  const double side = fmin (box.height - 3, 27);
  g_autoptr (GString) bits = g_string_new (NULL);

  if (painting->picture->hides_masks)
    {
      paint_probes_header (painting, box, mask);
      return;
    }

  carom_paint_mask (pen, carom_rect_around ((CaromPoint){ 16, box.y + box.height / 2 }, side, side),
                    mask, painting->layout->ways);
  carom_append_bits (bits, pen->palette, mask, CAROM_N_PROBES);
  if (pen->least_text == 0)
    carom_pen_write (pen, (CaromRect){ 32, box.y, 37, box.height }, 14, pen->palette->ink,
                     bits->str);
  carom_pen_printf (pen, (CaromRect){ pen->least_text > 0 ? 42 : 64, box.y, 36, box.height }, 16,
                    pen->palette->ink, "<b>%u</b>", mask);
}

static void
paint_entry (const Painting *painting, CaromRect box, CaromDirection direction, CaromColor color)
{
  const CaromPoint centre = carom_rect_get_centre (box);

  if (direction == CAROM_DIRECTION_NONE)
    {
      carom_pen_write (painting->pen, box, 13, color, "0");
      return;
    }

  carom_pen_printf (painting->pen, (CaromRect){ centre.x - 17.5, box.y, 17, box.height }, 15, color,
                    "<b>%d</b>", carom_direction_to_number (direction, painting->layout->ways));
  carom_paint_direction (painting->pen, (CaromPoint){ centre.x + 5.5, centre.y }, 14, direction,
                         color);
}

/* A cell that has a rule is a tile, and so is one that needs a rule. */
static void
paint_tile (const CaromPen *pen, CaromRect box, gboolean is_needed)
{
  carom_pen_trace_rect (pen, carom_rect_grow (box, -1.2), ROUNDING);
  carom_pen_fill (pen, is_needed ? pen->palette->fault : pen->palette->grid, 0.17);
}

static CaromColor
get_mark_color (const CaromPalette *palette, CaromMarks mark)
{
  if (mark & (CAROM_MARK_NEEDED | CAROM_MARK_INTO_WALL))
    return palette->fault;
  return mark == CAROM_MARK_NOT_MIRROR ? palette->warning : palette->accent;
}

/* The gravest of the marks, as a badge on the corner. */
static void
paint_badge (const CaromPen *pen, CaromRect box, CaromMarks marks)
{
  const CaromPoint centre = { box.x + box.width - 5, box.y + 5 };
  const CaromMarks mark = marks & -marks;

  if (mark == 0 || mark == CAROM_MARK_UNREACHABLE || pen->least_text > 0)
    return;

  carom_pen_trace_circle (pen, centre, 5);
  carom_pen_fill (pen, pen->palette->paper, 1);
  carom_pen_printf (pen, carom_rect_around (centre, 9, 9), 10, get_mark_color (pen->palette, mark),
                    "<b>%s</b>", carom_mark_get_glyph (mark));
}

/* Large print has no room for a badge beside the 0. */
static void
paint_empty (const Painting *painting, CaromRect box, gboolean is_needed)
{
  const CaromPen *pen = painting->pen;

  if (is_needed && pen->least_text > 0)
    carom_pen_write (pen, box, 15, pen->palette->fault, carom_mark_get_glyph (CAROM_MARK_NEEDED));
  else if (!painting->picture->shows_counts)
    paint_entry (painting, box, CAROM_DIRECTION_NONE, pen->palette->faint_ink);
}

static void
paint_cell (const Painting *painting, CaromRect box, CaromCell cell)
{
  const CaromPen *pen = painting->pen;
  const CaromPalette *palette = pen->palette;
  const CaromTablePicture *picture = painting->picture;
  const CaromDirection to = carom_report_get_entry (&picture->report, cell);
  const CaromMarks marks = carom_table_picture_get_marks (picture, cell);
  const guint64 n_uses = picture->report.uses.counts[cell.mask][cell.from - 1];
  const gboolean is_empty = to == CAROM_DIRECTION_NONE;
  const gboolean is_needed = (marks & CAROM_MARK_NEEDED) != 0;
  const gboolean is_lit = carom_table_light_is_on (picture->light, cell);
  const gboolean is_covered = carom_table_picture_covers (picture, cell);
  const CaromColor color = is_lit ? palette->paper : palette->ink;

  if (is_lit)
    {
      carom_pen_trace_rect (pen, box, ROUNDING);
      carom_pen_fill (pen, is_empty && !is_covered ? palette->fault : palette->accent, 1);
    }
  else if (!is_empty || is_needed)
    paint_tile (pen, box, is_needed);

  if (is_covered)
    carom_pen_write (pen, box, 15, color, "<b>?</b>");
  else if (picture->shows_counts && (n_uses > 0 || !is_empty))
    carom_pen_printf (pen, carom_rect_grow (box, -3), 13, color, "<b>%" G_GUINT64_FORMAT "×</b>",
                      n_uses);
  else if (is_lit || !is_empty)
    paint_entry (painting, box, to, color);
  else
    paint_empty (painting, box, is_needed);
  paint_badge (pen, box, marks);

  if (carom_cell_equal (cell, picture->focus) && !picture->hides_focus)
    {
      carom_pen_trace_rect (pen, carom_rect_grow (box, -0.8), ROUNDING);
      carom_pen_stroke (pen, palette->ink, 1.6);
    }
}

/* It stands for the cells of a column that are folded away, and shows if any of them is needed. */
static void
paint_folded_cell (const Painting *painting, CaromRect box, CaromDirection from)
{
  const CaromTableLayout *layout = painting->layout;
  CaromMarks needs = 0;

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    if (layout->masks[carom_table_layout_get_row (layout, mask) - 1] != mask)
      needs |= carom_table_picture_get_marks (painting->picture, (CaromCell){ mask, from }) &
               CAROM_MARK_NEEDED;

  paint_empty (painting, box, needs != 0);
  paint_badge (painting->pen, box, needs);
}

static void
paint_row (const Painting *painting, guint row)
{
  const CaromPen *pen = painting->pen;
  const CaromTableLayout *layout = painting->layout;
  const CaromRect header = carom_table_layout_get_box (layout, row, 0);
  const guint mask = layout->masks[row - 1];

  if (painting->picture->light.row >> mask & 1)
    light_up (pen, (CaromRect){ 0, header.y, layout->width, header.height });

  if (mask == CAROM_OTHER_MASKS && (pen->least_text > 0 || painting->picture->hides_masks))
    carom_pen_write (pen, header, 16, pen->palette->faint_ink, "…");
  else if (mask == CAROM_OTHER_MASKS)
    carom_pen_printf (pen, carom_rect_grow (header, -4), 13, pen->palette->faint_ink, "%s ▾",
                      _ ("other masks"));
  else
    paint_row_header (painting, header, mask);

  for (int column = 1; column <= (int) layout->ways; column++)
    {
      const CaromRect box = carom_table_layout_get_box (layout, row, column);
      const CaromDirection from = carom_direction_from_number (column, layout->ways);

      if (mask == CAROM_OTHER_MASKS)
        paint_folded_cell (painting, box, from);
      else
        paint_cell (painting, box, (CaromCell){ mask, from });
    }
}

static void
paint_columns (const Painting *painting)
{
  const CaromPen *pen = painting->pen;
  const CaromTableLayout *layout = painting->layout;

  if (!painting->picture->hides_masks)
    carom_pen_printf (pen, carom_rect_grow (carom_table_layout_get_box (layout, 0, 0), -4), 12,
                      pen->palette->faint_ink, "%s", _ ("mask ╲ direction"));

  for (int column = 1; column <= (int) layout->ways; column++)
    {
      const CaromRect box = carom_table_layout_get_box (layout, 0, column);
      const CaromDirection from = carom_direction_from_number (column, layout->ways);
      const gboolean is_lit = from == painting->picture->light.column;

      if (is_lit)
        light_up (
            pen, (CaromRect){ box.x, box.y, box.width, (layout->n_rows + 1) * box.height - box.y });
      paint_entry (painting, box, from, is_lit ? pen->palette->accent : pen->palette->faint_ink);
    }
}

void
carom_paint_table (const CaromPen *pen, const CaromTableLayout *layout,
                   const CaromTablePicture *picture)
{
  const Painting painting = { pen, layout, picture };

  cairo_save (pen->cr);
  cairo_translate (pen->cr, layout->left, 0);
  cairo_scale (pen->cr, layout->scale, layout->scale);
  paint_columns (&painting);

  cairo_rectangle (pen->cr, 0, layout->header_top + layout->row_height, layout->width,
                   layout->n_rows * layout->row_height);
  cairo_clip (pen->cr);
  for (guint row = 1; row <= layout->n_rows; row++)
    paint_row (&painting, row);
  cairo_restore (pen->cr);
}
