/* The pictures of the exercises on lengths: a division in steps, and two boxes. */

#include "ui/plot/exercise-pictures.h"

#include <glib/gi18n-lib.h>

#define TEXT_SIZE 16

#define BOX_UNIT 12
#define N_COLUMNS 28
#define N_ROWS 20

static const CaromRect exact_bar = { 24, 62, 352, 44 };
static const CaromRect machine_bar = { 24, 160, 352, 44 };

/* From one share of its width to another. */
static CaromRect
cut_bar (CaromRect bar, double from, double to)
{
  return (CaromRect){ bar.x + from * bar.width, bar.y, (to - from) * bar.width, bar.height };
}

static void
fill_part (const CaromPen *pen, CaromRect part, CaromColor color, double share)
{
  carom_pen_trace_rect (pen, part, 0);
  carom_pen_fill_and_outline (pen, carom_color_mix (pen->palette->floor, color, share),
                              pen->palette->ink, 1.2, FALSE);
}

/* Of a bar in @n_parts, the first @n_drawn are drawn, and the first @n_filled are filled. */
static void
paint_bar (const CaromPen *pen, CaromRect bar, int n_parts, int n_drawn, int n_filled,
           CaromColor color)
{
  fill_part (pen, bar, color, 0);
  for (int i = 0; i < n_drawn; i++)
    fill_part (pen, cut_bar (bar, (double) i / n_parts, (i + 1.0) / n_parts), color,
               i < n_filled ? 0.55 : 0);
}

/* A box for a caption, at a share of a bar's width and @rise above its middle. */
static CaromRect
place_caption (CaromRect bar, double share, double rise)
{
  return carom_rect_around (
      (CaromPoint){ bar.x + share * bar.width, bar.y + bar.height / 2 - rise }, 70, 24);
}

/* The question shows only the first of the machine's steps, or they could be counted off. */
void
carom_paint_fixed_exercise (const CaromPen *pen, CaromViewport surface,
                            const CaromExercise *exercise, gboolean shows_key)
{
  const CaromPalette *palette = pen->palette;
  const CaromDivision division = exercise->division;
  const int count = shows_key ? carom_division_count (division) : 1;
  const double exact = (double) division.dividend / division.divisor;
  const double kept = (double) count / division.n_steps;

  carom_exercise_centre_picture (pen, surface);
  paint_bar (pen, exact_bar, division.divisor, division.divisor, division.dividend,
             palette->warning);
  paint_bar (pen, machine_bar, division.n_steps, shows_key ? division.n_steps : 1, count,
             palette->accent);
  if (shows_key)
    fill_part (pen, cut_bar (machine_bar, kept, exact), palette->fault, 1);

  cairo_move_to (pen->cr, exact_bar.x + exact * exact_bar.width, exact_bar.y - 6);
  cairo_rel_line_to (pen->cr, 0, machine_bar.y + machine_bar.height - exact_bar.y + 6);
  carom_pen_stroke_dashed (pen, palette->ink, 1.5);

  for (int end = 0; end <= 1; end++)
    carom_pen_printf (pen, place_caption (exact_bar, end, -36), TEXT_SIZE, palette->ink, "%d", end);
  carom_pen_printf (pen, place_caption (exact_bar, exact, 42), TEXT_SIZE, palette->ink,
                    "<b>%d/%d</b>", division.dividend, division.divisor);
  carom_pen_printf (pen, place_caption (machine_bar, kept, -38), TEXT_SIZE, palette->accent,
                    "<b>%d/%d</b>", count, division.n_steps);
}

static CaromPoint
locate (int x, int y)
{
  return (CaromPoint){ 44 + x * BOX_UNIT, 32 + y * BOX_UNIT };
}

static CaromRect
locate_box (CaromBox box)
{
  const CaromPoint corner = locate (box.corner.x, box.corner.y);

  return (CaromRect){ corner.x, corner.y, box.size * BOX_UNIT, box.size * BOX_UNIT };
}

/* Every other line is stronger, and has its number. */
static void
paint_grid_line (const CaromPen *pen, CaromPoint from, CaromPoint to, int number)
{
  const CaromPalette *palette = pen->palette;
  const gboolean is_numbered = number % 2 == 0;

  cairo_move_to (pen->cr, from.x, from.y);
  cairo_line_to (pen->cr, to.x, to.y);
  carom_pen_stroke (pen, carom_color_mix (palette->floor, palette->ink, is_numbered ? 0.25 : 0.1),
                    1);
  if (is_numbered)
    carom_pen_printf (
        pen,
        carom_rect_around (carom_point_along (from, carom_point_get_unit (to, from), 22), 22, 18),
        12, palette->ink, "%d", number);
}

static void
paint_box_grid (const CaromPen *pen)
{
  const CaromPoint origin = locate (0, 0);

  carom_pen_trace_rect (
      pen, (CaromRect){ origin.x, origin.y, N_COLUMNS * BOX_UNIT, N_ROWS * BOX_UNIT }, 0);
  carom_pen_fill (pen, pen->palette->floor, 1);
  for (int x = 0; x <= N_COLUMNS; x++)
    paint_grid_line (pen, locate (x, 0), locate (x, N_ROWS), x);
  for (int y = 0; y <= N_ROWS; y++)
    paint_grid_line (pen, locate (0, y), locate (N_COLUMNS, y), y);
}

static void
paint_box (const CaromPen *pen, CaromRect box, CaromColor color)
{
  carom_pen_trace_rect (pen, box, 0);
  carom_pen_fill (pen, color, 0.3);
  carom_pen_trace_rect (pen, box, 0);
  carom_pen_stroke (pen, color, 2);
}

/* What a box covers of each axis, @lane pixels outside the grid, where a gap is plain to see. */
static void
paint_shadows (const CaromPen *pen, CaromRect box, double lane, CaromColor color)
{
  const CaromPoint origin = locate (0, 0);

  carom_pen_trace_rect (pen, (CaromRect){ box.x, origin.y, box.width, box.y - origin.y }, 0);
  carom_pen_trace_rect (pen, (CaromRect){ origin.x, box.y, box.x - origin.x, box.height }, 0);
  carom_pen_fill (pen, color, 0.1);
  carom_pen_trace_rect (pen, (CaromRect){ box.x, origin.y - lane, box.width, 5 }, 0);
  carom_pen_trace_rect (pen, (CaromRect){ origin.x - lane, box.y, 5, box.height }, 0);
  carom_pen_fill (pen, color, 1);
}

/* The bullet's name may be wider than its box, so the rock's keeps away from it. */
static void
name_boxes (const CaromPen *pen, CaromRect rock, CaromRect bullet)
{
  const CaromPoint on_bullet = carom_rect_get_centre (bullet);
  const CaromPoint middle = carom_rect_get_centre (rock);
  const CaromPoint on_rock =
      carom_point_along (middle, carom_point_get_unit (on_bullet, middle), 2 * BOX_UNIT);

  carom_pen_printf (pen, carom_rect_around (on_rock, 48, 24), 13, pen->palette->ink, "%s",
                    _ ("rock"));
  carom_pen_printf (pen, carom_rect_around (on_bullet, 80, 24), 12, pen->palette->accent,
                    "<b>%s</b>", _ ("bullet"));
}

/* Of the bullet's box the question shows only the corner. */
void
carom_paint_boxes_exercise (const CaromPen *pen, CaromViewport surface,
                            const CaromExercise *exercise, gboolean shows_key)
{
  const CaromPalette *palette = pen->palette;
  const CaromRect rock = locate_box (exercise->boxes.rock);
  const CaromRect bullet = locate_box (exercise->boxes.bullet);

  carom_exercise_centre_picture (pen, surface);
  paint_box_grid (pen);
  paint_box (pen, rock, palette->warning);
  if (shows_key)
    {
      paint_shadows (pen, rock, 6, palette->warning);
      paint_shadows (pen, bullet, 11, palette->accent);
      paint_box (pen, bullet, palette->accent);
    }

  name_boxes (pen, rock, bullet);
  cairo_move_to (pen->cr, bullet.x, bullet.y + BOX_UNIT);
  cairo_line_to (pen->cr, bullet.x, bullet.y);
  cairo_line_to (pen->cr, bullet.x + BOX_UNIT, bullet.y);
  carom_pen_stroke (pen, palette->accent, 2);
  carom_pen_trace_circle (pen, (CaromPoint){ bullet.x, bullet.y }, 4.5);
  carom_pen_fill_and_outline (pen, palette->accent, palette->floor, 1, FALSE);
}
