#include "ui/paint/chain-painter.h"

#include "core/bounce/story.h"
#include "ui/paint/symbols.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define REACH 4 /* The magnifier shows this many pixels on each side of the ball. */
#define CELL 20.0

static const CaromRect magnifier = { 2, 2, (2 * REACH + 1) * CELL, (2 * REACH + 1) * CELL };

typedef struct
{
  CaromRect bits, sum, look_up, turn;
  double caption_height; /* Above and below the bits. */
} Rows;

/* Large print leaves out the directions' names, to make room for the probes' names and weights. */
static const Rows *
get_rows (const CaromPen *pen)
{
  static const Rows usual = {
    { 194, -2, 184, 72 }, { 194, 70, 184, 28 }, { 194, 102, 184, 28 }, { 194, 134, 184, 48 }, 20,
  };
  static const Rows large = {
    { 194, -4, 184, 88 }, { 194, 86, 184, 30 }, { 194, 119, 184, 30 }, { 194, 152, 184, 30 }, 28,
  };

  return pen->least_text > 0 ? &large : &usual;
}

static CaromPoint
get_cell_centre (int dx, int dy)
{
  return carom_point_along (carom_rect_get_centre (magnifier), (CaromPoint){ dx, dy }, CELL);
}

static void
paint_pixels (const CaromPen *pen, const CaromMaze *maze, int x, int y)
{
  cairo_save (pen->cr);
  carom_pen_trace_rect (pen, magnifier, 8);
  cairo_clip (pen->cr);
  cairo_set_antialias (pen->cr, CAIRO_ANTIALIAS_NONE);

  for (int dy = -REACH; dy <= REACH; dy++)
    for (int dx = -REACH; dx <= REACH; dx++)
      {
        const CaromColor inside =
            carom_maze_is_wall (maze, x + dx, y + dy) ? pen->palette->wall : pen->palette->floor;

        carom_pen_trace_rect (pen, carom_rect_around (get_cell_centre (dx, dy), CELL, CELL), 0);
        carom_pen_fill (
            pen, carom_maze_contains (maze, x + dx, y + dy) ? inside : pen->palette->backdrop, 1);
      }

  for (int i = 1; i <= 2 * REACH; i++)
    {
      cairo_rectangle (pen->cr, magnifier.x + i * CELL - 0.5, magnifier.y, 1, magnifier.height);
      cairo_rectangle (pen->cr, magnifier.x, magnifier.y + i * CELL - 0.5, magnifier.width, 1);
    }
  carom_pen_fill (pen, pen->palette->grid, 0.35);
  cairo_restore (pen->cr);

  carom_pen_trace_rect (pen, magnifier, 8);
  carom_pen_stroke (pen, pen->palette->grid, 1);
}

static gboolean
has_turned (const CaromReading *reading)
{
  return reading->event == CAROM_BOUNCE_EVENT_BOUNCE;
}

/* Large print does not fit in a probe, so its name goes beside it. */
static void
paint_probe_name (const CaromPen *pen, guint probe)
{
  const CaromPoint centre = { get_cell_centre (3 * carom_probe_offsets[probe].x, 0).x,
                              get_cell_centre (0, carom_probe_offsets[probe].y).y };
  const CaromRect box = carom_rect_around (centre, 34, 26);

  carom_pen_trace_rect (pen, box, 6);
  carom_pen_fill (pen, pen->palette->paper, 0.9);
  carom_pen_printf (pen, box, 16, pen->palette->probes[probe], "<b>p%u</b>", probe + 1);
}

static void
paint_magnifier (const CaromPen *pen, const CaromMaze *maze, const CaromReading *reading)
{
  const CaromMove *move = &reading->move;
  const gboolean has_stopped =
      reading->event != CAROM_BOUNCE_EVENT_NONE && move->to == CAROM_DIRECTION_NONE;

  paint_pixels (pen, maze, move->x, move->y);
  for (guint probe = 0; probe < CAROM_N_PROBES && pen->least_text > 0; probe++)
    paint_probe_name (pen, probe);
  carom_paint_turn (pen, get_cell_centre (0, 0), CELL, (CaromSpan){ 1.5, REACH }, move->from,
                    has_turned (reading) ? move->to : CAROM_DIRECTION_NONE);

  for (guint probe = 0; probe < CAROM_N_PROBES && reading->event != CAROM_BOUNCE_EVENT_ESCAPED;
       probe++)
    carom_paint_probe (pen,
                       get_cell_centre (carom_probe_offsets[probe].x, carom_probe_offsets[probe].y),
                       10.5, probe, carom_reading_get_probe (reading, probe), reading->is_preview);

  carom_pen_trace_rect (pen, carom_rect_around (get_cell_centre (0, 0), 12, 12),
                        has_stopped ? 2 : 6);
  carom_pen_fill_and_outline (pen, has_stopped ? pen->palette->fault : pen->palette->accent,
                              pen->palette->paper, 1.5, FALSE);
}

static void
paint_bit (const CaromPen *pen, const CaromReading *reading, guint probe)
{
  const CaromPalette *palette = pen->palette;
  const CaromColor color = palette->probes[probe];
  const CaromProbeState state =
      reading->hides_mask ? CAROM_PROBE_UNREAD : carom_reading_get_probe (reading, probe);
  const gboolean is_solid = state == CAROM_PROBE_SET && !reading->is_preview;
  const CaromRect bits_row = get_rows (pen)->bits;
  const double caption = get_rows (pen)->caption_height;
  const double pitch = bits_row.width / CAROM_N_PROBES;
  const double x = bits_row.x + (CAROM_N_PROBES - 1 - probe) * pitch;
  const CaromRect box = { x + 5, bits_row.y + caption, pitch - 10, 31 };

  carom_pen_printf (pen, (CaromRect){ x, bits_row.y, pitch, caption }, 13, color, "<b>p%u</b>",
                    probe + 1);
  carom_pen_printf (pen, (CaromRect){ x, box.y + 32, pitch, caption }, 13, color, "×%u",
                    1U << probe);

  if (reading->line == CAROM_BOUNCE_LINE_P1 + probe && reading->move.looked_up)
    {
      carom_pen_trace_rect (pen, carom_rect_grow (box, 3.5), 9);
      carom_pen_stroke (pen, palette->accent, 2);
    }

  carom_pen_trace_rect (pen, box, 6);
  if (state == CAROM_PROBE_UNREAD)
    {
      carom_pen_fill_and_outline (pen, palette->paper, palette->faint_ink, 0.6, FALSE);
      carom_pen_write (pen, box, 21, palette->faint_ink, "?");
      return;
    }
  carom_pen_fill_and_outline (pen, is_solid ? color : palette->paper, color, 1.6,
                              reading->is_preview);
  carom_pen_printf (pen, box, 21, is_solid ? palette->paper : color, "<b>%d</b>",
                    state == CAROM_PROBE_SET);
}

/* A link of the chain, ringed if it is the latest to be forged. */
static void
paint_link (const CaromPen *pen, CaromRect row, gboolean is_latest)
{
  carom_pen_trace_rect (pen, row, 7);
  carom_pen_fill (pen, is_latest ? pen->palette->accent : pen->palette->grid, 0.13);
  if (!is_latest)
    return;

  carom_pen_trace_rect (pen, row, 7);
  carom_pen_stroke (pen, pen->palette->accent, 1.6);
}

static void
paint_statement (const CaromPen *pen, CaromRect row, const char *text, gboolean is_known)
{
  const CaromRect box = { row.x + 6, row.y, row.width - 12, row.height };

  if (is_known)
    carom_pen_printf (pen, box, 16, pen->palette->ink, "<b>%s</b>", text);
  else
    carom_pen_printf (pen, box, 14, pen->palette->faint_ink, "<i>%s</i>", text);
}

static void
paint_sum (const CaromPen *pen, const CaromReading *reading)
{
  const gboolean is_hidden = reading->hides_mask || (reading->is_preview && reading->n_probes == 0);
  g_autofree char *sum = is_hidden ? g_strdup ("?") : carom_reading_format_sum (reading);
  /* Large print has room for the sum alone. */
  g_autofree char *text =
      pen->least_text > 0 && !reading->is_preview
          ? g_strdup (sum)
          : g_strdup_printf (reading->is_preview ? _ ("preview: %s") : _ ("mask = %s"), sum);
  const gboolean has_escaped = reading->event == CAROM_BOUNCE_EVENT_ESCAPED;

  paint_link (pen, get_rows (pen)->sum,
              reading->move.looked_up && reading->line >= CAROM_BOUNCE_LINE_P1 &&
                  !reading->has_cell);
  paint_statement (pen, get_rows (pen)->sum, has_escaped ? _ ("no probes") : text,
                   !reading->is_preview && !has_escaped);
}

static void
paint_look_up (const CaromPen *pen, const CaromReading *reading)
{
  g_autofree char *look_up = carom_reading_format_look_up (reading);
  const char *absence =
      reading->move.looked_up && !reading->is_preview ? _ ("table[?][?]") : _ ("no look-up");

  paint_link (pen, get_rows (pen)->look_up, reading->line == CAROM_BOUNCE_LINE_LOOK_UP);
  paint_statement (pen, get_rows (pen)->look_up, reading->has_cell ? look_up : absence,
                   reading->has_cell);
}

static void
paint_heading (const CaromPen *pen, CaromRect box, CaromDirection direction, CaromWays ways,
               CaromColor color)
{
  const gboolean is_large = pen->least_text > 0;
  const CaromPoint centre = { box.x + box.width / 2 + (is_large ? 12 : 0),
                              box.y + (is_large ? 15 : 16) };
  const char *label =
      direction == CAROM_DIRECTION_NONE ? _ ("stopped") : carom_direction_get_label (direction);

  if (direction != CAROM_DIRECTION_NONE)
    carom_paint_direction (pen, centre, 24, direction, color);
  else
    {
      carom_pen_trace_rect (pen, carom_rect_around (centre, 16, 16), 3);
      carom_pen_fill (pen, color, 1);
    }
  if (is_large)
    carom_pen_printf (pen, carom_rect_around ((CaromPoint){ centre.x - 27, centre.y }, 24, 30), 21,
                      color, "<b>%d</b>", carom_direction_to_number (direction, ways));
  else
    carom_pen_printf (pen, (CaromRect){ box.x + 4, box.y + 29, box.width - 8, 16 }, 13, color,
                      "<b>%d</b> %s", carom_direction_to_number (direction, ways), label);
}

static void
paint_turn (const CaromPen *pen, const CaromReading *reading)
{
  const CaromPalette *palette = pen->palette;
  const CaromMove *move = &reading->move;
  const gboolean has_changed =
      reading->event != CAROM_BOUNCE_EVENT_NONE && reading->event != CAROM_BOUNCE_EVENT_TUNNEL;
  const CaromRect turn_row = get_rows (pen)->turn;
  const double half = turn_row.width / 2;

  paint_link (pen, turn_row, reading->line == CAROM_BOUNCE_LINE_TURN);
  if (!has_changed)
    {
      paint_heading (pen, turn_row, move->from, reading->ways, palette->ball);
      return;
    }

  paint_heading (pen, (CaromRect){ turn_row.x, turn_row.y, half, 0 }, move->from, reading->ways,
                 palette->ball);
  carom_pen_printf (pen, (CaromRect){ turn_row.x + half - 22, turn_row.y + 8, 44, 16 }, 12,
                    palette->faint_ink, "%s", C_ ("old direction, then new", "then"));
  paint_heading (pen, (CaromRect){ turn_row.x + half, turn_row.y, half, 0 }, move->to,
                 reading->ways, has_turned (reading) ? palette->accent : palette->fault);
}

void
carom_paint_chain (const CaromPen *pen, double width, double height, const CaromMaze *maze,
                   const CaromReading *reading)
{
  const double scale = fmin (width / CAROM_CHAIN_WIDTH, height / CAROM_CHAIN_HEIGHT);

  cairo_save (pen->cr);
  cairo_translate (pen->cr, round ((width - scale * CAROM_CHAIN_WIDTH) / 2),
                   round ((height - scale * CAROM_CHAIN_HEIGHT) / 2));
  cairo_scale (pen->cr, scale, scale);

  paint_magnifier (pen, maze, reading);
  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    paint_bit (pen, reading, probe);
  paint_sum (pen, reading);
  paint_look_up (pen, reading);
  paint_turn (pen, reading);
  cairo_restore (pen->cr);
}
