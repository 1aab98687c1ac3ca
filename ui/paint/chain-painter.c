#include "ui/paint/chain-painter.h"

#include "core/bounce/story.h"
#include "core/geometry/notation.h"
#include "ui/paint/call-painter.h"
#include "ui/paint/symbols.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef enum
{
  GROUND_FLOOR,
  GROUND_WALL,
  GROUND_OUTSIDE,
} Ground;

/* Where the stages go, on a surface CAROM_CHAIN_WIDTH wide. */
typedef struct
{
  double height;
  int reach; /* The magnifier shows this many pixels on each side of the ball. */
  CaromRect bits, sum, look_up, turn;
  double caption_height; /* Above and below the bits. */
  double text_size;
  gboolean names_directions;
} Plan;

/* clang-format off */
static const Plan usual = {
  CAROM_CHAIN_HEIGHT, CAROM_CHAIN_REACH,
  { 194, -2, 184, 72 }, { 194, 70, 184, 28 }, { 194, 102, 184, 28 }, { 194, 134, 184, 48 }, 20, 16, TRUE,
};
static const Plan flat = {
  100, 2,
  { 102, 13, 112, 74 }, { 218, 2, 160, 30 }, { 218, 35, 160, 30 }, { 218, 68, 160, 30 }, 21, 14,
};
static const Plan large_print = {
  168, 3,
  { 172, -2, 206, 78 }, { 172, 78, 206, 28 }, { 172, 108, 206, 28 }, { 172, 138, 206, 28 }, 25, 16,
};
/* clang-format on */

static int
count_from_ball (int place, int ball)
{
  return (int) CLAMP ((gint64) place - ball, -CAROM_CHAIN_REACH - 1, CAROM_CHAIN_REACH + 1);
}

static void
add_calls (CaromChainPicture *picture)
{
  const CaromMove *move = &picture->reading.move;
  g_autoptr (GArray) probes = carom_reading_list_probes (&picture->reading);

  picture->n_calls = probes->len;
  for (guint i = 0; i < probes->len; i++)
    {
      const CaromProbe probe = g_array_index (probes, CaromProbe, i);

      picture->n_calls_on_walls += probe.is_wall;
      if (i < CAROM_CHAIN_CALLS)
        picture->calls[i] = (CaromProbe){ count_from_ball (probe.x, move->x),
                                          count_from_ball (probe.y, move->y), probe.is_wall };
    }
  picture->reading.origin = (CaromOrigin){ 0 };
}

CaromChainPicture
carom_chain_picture_new (const CaromMaze *maze, const CaromReading *reading)
{
  CaromChainPicture picture = { *reading };

  for (int row = 0; row <= 2 * CAROM_CHAIN_REACH; row++)
    for (int column = 0; column <= 2 * CAROM_CHAIN_REACH; column++)
      {
        const int x = reading->move.x + column - CAROM_CHAIN_REACH;
        const int y = reading->move.y + row - CAROM_CHAIN_REACH;

        if (!carom_maze_contains (maze, x, y))
          picture.ground[row][column] = GROUND_OUTSIDE;
        else if (carom_maze_is_wall (maze, x, y))
          picture.ground[row][column] = GROUND_WALL;
      }

  if (reading->custom_setup != NULL)
    add_calls (&picture);
  picture.reading.frame = 0;
  picture.reading.move.x = picture.reading.move.y = 0;
  return picture;
}

gboolean
carom_chain_picture_equal (const CaromChainPicture *a, const CaromChainPicture *b)
{
  return memcmp (&a->reading, &b->reading, sizeof a->reading) == 0 &&
         memcmp (a->ground, b->ground, sizeof a->ground) == 0 && a->n_calls == b->n_calls &&
         a->n_calls_on_walls == b->n_calls_on_walls &&
         memcmp (a->calls, b->calls, sizeof a->calls) == 0 && a->hides_masks == b->hides_masks;
}

static CaromRect
get_magnifier (const Plan *plan)
{
  return (CaromRect){ 2, 2, plan->height - 4, plan->height - 4 };
}

static double
get_pitch (const Plan *plan)
{
  return get_magnifier (plan).width / (2 * plan->reach + 1);
}

static CaromPoint
get_cell_centre (const Plan *plan, double dx, double dy)
{
  return carom_point_along (carom_rect_get_centre (get_magnifier (plan)), (CaromPoint){ dx, dy },
                            get_pitch (plan));
}

static void
paint_pixels (const CaromPen *pen, const Plan *plan, const CaromChainPicture *picture)
{
  const CaromColor colors[] = { pen->palette->floor, pen->palette->wall, pen->palette->backdrop };
  const CaromRect magnifier = get_magnifier (plan);
  const double pitch = get_pitch (plan);

  cairo_save (pen->cr);
  carom_pen_trace_rect (pen, magnifier, 8);
  cairo_clip (pen->cr);
  cairo_set_antialias (pen->cr, CAIRO_ANTIALIAS_NONE);

  for (Ground ground = 0; ground < G_N_ELEMENTS (colors); ground++)
    {
      for (int dy = -plan->reach; dy <= plan->reach; dy++)
        for (int dx = -plan->reach; dx <= plan->reach; dx++)
          if (picture->ground[CAROM_CHAIN_REACH + dy][CAROM_CHAIN_REACH + dx] == ground)
            carom_pen_trace_rect (
                pen, carom_rect_around (get_cell_centre (plan, dx, dy), pitch, pitch), 0);
      carom_pen_fill (pen, colors[ground], 1);
    }

  for (int i = 1; i <= 2 * plan->reach; i++)
    {
      cairo_rectangle (pen->cr, magnifier.x + i * pitch - 0.5, magnifier.y, 1, magnifier.height);
      cairo_rectangle (pen->cr, magnifier.x, magnifier.y + i * pitch - 0.5, magnifier.width, 1);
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
paint_probe_name (const CaromPen *pen, const Plan *plan, guint probe)
{
  const CaromPixel offset = carom_probe_offsets[probe];
  const CaromPoint centre = get_cell_centre (plan, 2.4 * offset.x, offset.y);
  const CaromRect box = carom_rect_around (centre, 32, 26);

  carom_pen_trace_rect (pen, box, 6);
  carom_pen_fill (pen, pen->palette->paper, 0.9);
  carom_pen_printf (pen, box, 16, pen->palette->probes[probe], "<b>p%u</b>", probe + 1);
}

/* A pixel that is asked about twice shows the later call. */
static gboolean
is_call_in_sight (const Plan *plan, const CaromChainPicture *picture, guint index)
{
  const CaromProbe *call = &picture->calls[index];

  for (guint later = index + 1; later < MIN (picture->n_calls, CAROM_CHAIN_CALLS); later++)
    if (picture->calls[later].x == call->x && picture->calls[later].y == call->y)
      return FALSE;
  return MAX (abs (call->x), abs (call->y)) <= plan->reach;
}

/* Whether one of them covers the ball. */
static gboolean
paint_calls_in_magnifier (const CaromPen *pen, const Plan *plan, const CaromChainPicture *picture)
{
  gboolean covers_ball = FALSE;

  for (guint i = 0; i < MIN (picture->n_calls, CAROM_CHAIN_CALLS); i++)
    if (is_call_in_sight (plan, picture, i))
      {
        const CaromProbe *call = &picture->calls[i];

        carom_paint_call (pen, get_cell_centre (plan, call->x, call->y), 0.5 * get_pitch (plan), i,
                          call->is_wall);
        covers_ball |= call->x == 0 && call->y == 0;
      }
  return covers_ball;
}

static void
paint_magnifier (const CaromPen *pen, const Plan *plan, const CaromChainPicture *picture)
{
  const CaromReading *reading = &picture->reading;
  const CaromMove *move = &reading->move;
  const CaromPoint middle = get_cell_centre (plan, 0, 0);
  const gboolean has_stopped =
      reading->event != CAROM_BOUNCE_EVENT_NONE && move->to == CAROM_DIRECTION_NONE;
  const guint n_probes =
      reading->event != CAROM_BOUNCE_EVENT_ESCAPED && reading->custom_setup == NULL ? CAROM_N_PROBES
                                                                                    : 0;

  paint_pixels (pen, plan, picture);
  carom_paint_turn (pen, middle, get_pitch (plan),
                    (CaromSpan){ 1.45, fmin (plan->reach + 0.25, 4) }, move->from,
                    has_turned (reading) ? move->to : CAROM_DIRECTION_NONE);

  for (guint probe = 0; probe < n_probes; probe++)
    {
      const CaromPixel offset = carom_probe_offsets[probe];

      if (pen->least_text > 0)
        paint_probe_name (pen, plan, probe);
      carom_paint_probe (pen, get_cell_centre (plan, offset.x, offset.y), 10.5, probe,
                         carom_reading_get_probe (reading, probe), reading->is_preview);
    }

  if (paint_calls_in_magnifier (pen, plan, picture))
    {
      carom_pen_trace_rect (pen,
                            carom_rect_around (middle, get_pitch (plan) + 2, get_pitch (plan) + 2),
                            has_stopped ? 2 : 7);
      carom_pen_stroke (pen, has_stopped ? pen->palette->fault : pen->palette->accent, 2.5);
      return;
    }

  carom_pen_trace_rect (pen, carom_rect_around (middle, 12, 12), has_stopped ? 2 : 6);
  carom_pen_fill_and_outline (pen, has_stopped ? pen->palette->fault : pen->palette->accent,
                              pen->palette->paper, 1.5, FALSE);
}

static void
paint_bit (const CaromPen *pen, const Plan *plan, const CaromReading *reading, guint probe)
{
  const CaromPalette *palette = pen->palette;
  const CaromColor color = palette->probes[probe];
  const CaromProbeState state =
      reading->hides_mask ? CAROM_PROBE_UNREAD : carom_reading_get_probe (reading, probe);
  const gboolean is_solid = state == CAROM_PROBE_SET && !reading->is_preview;
  const CaromRect bits_row = plan->bits;
  const double caption = plan->caption_height;
  const double pitch = bits_row.width / CAROM_N_PROBES;
  const double x = bits_row.x + (CAROM_N_PROBES - 1 - probe) * pitch;
  const CaromRect box = { x + pitch / 9, bits_row.y + caption, pitch * 7 / 9,
                          bits_row.height - 2 * caption };

  carom_pen_printf (pen, (CaromRect){ x, bits_row.y, pitch, caption }, 13, color, "<b>p%u</b>",
                    probe + 1);
  carom_pen_printf (pen, (CaromRect){ x, box.y + box.height, pitch, caption }, 13, color, "%s%u",
                    carom_get_times_sign (), 1U << probe);

  if (reading->line == CAROM_BOUNCE_LINE_P1 + probe && reading->move.looked_up)
    {
      carom_pen_trace_rect (pen, carom_rect_grow (box, 3), 9);
      carom_pen_stroke (pen, palette->accent, 2);
    }

  carom_pen_trace_rect (pen, box, 6);
  if (state == CAROM_PROBE_UNREAD)
    {
      carom_pen_fill_and_outline (pen, palette->paper, palette->faint_ink, 0.6, FALSE);
      carom_pen_write (pen, box, 21, palette->faint_ink, "?");
      return;
    }
  carom_pen_fill_and_outline (pen, is_solid ? color : palette->paper, color,
                              reading->is_preview ? 0.8 : 1.6, FALSE);
  carom_pen_printf (pen, box, 21, is_solid ? palette->paper : color,
                    reading->is_preview ? "%d" : "<b>%d</b>", state == CAROM_PROBE_SET);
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
paint_statement (const CaromPen *pen, const Plan *plan, CaromRect row, const char *text,
                 gboolean is_known)
{
  const CaromRect box = { row.x + 6, row.y, row.width - 12, row.height };

  if (is_known)
    carom_pen_printf (pen, box, plan->text_size, pen->palette->ink, "<b>%s</b>", text);
  else
    carom_pen_printf (pen, box, 14, pen->palette->faint_ink, "%s", text);
}

static void
paint_sum (const CaromPen *pen, const Plan *plan, const CaromReading *reading)
{
  const gboolean is_hidden = reading->hides_mask || (reading->is_preview && reading->n_probes == 0);
  g_autofree char *sum = is_hidden ? g_strdup ("?") : carom_reading_format_sum (reading);
  /* Large print has room for a long sum only by itself. */
  g_autofree char *text = pen->least_text > 0 && strchr (sum, '+') != NULL
                              ? g_strdup (sum)
                              : g_strdup_printf (_ ("mask = %s"), sum);
  const gboolean has_escaped = reading->event == CAROM_BOUNCE_EVENT_ESCAPED;

  paint_link (pen, plan->sum,
              reading->move.looked_up && reading->line >= CAROM_BOUNCE_LINE_P1 &&
                  !reading->has_cell);
  paint_statement (pen, plan, plan->sum, has_escaped ? _ ("no probes") : text,
                   !reading->is_preview && !has_escaped);
}

/* In place of the bits and their sum, which a program need not have. */
static void
paint_list_of_calls (const CaromPen *pen, const Plan *plan, const CaromChainPicture *picture)
{
  const CaromRect area = plan->bits;
  const double pitch = (area.height - plan->caption_height) / 2;
  const guint n_columns = (guint) (area.width / (pitch - 4));
  const double across = area.width / n_columns;
  const guint n_shown = picture->n_calls <= 2 * n_columns ? picture->n_calls : 2 * n_columns - 1;
  const char *more = picture->n_calls == CAROM_MAX_LISTED_PROBES ? "+" : "";
  /* Translators: how many of a program's probes found a wall, as in "3 of 5 on a wall". The %s is a
   * plus or nothing. */
  g_autofree char *count = g_strdup_printf (_ ("%u of %u%s on a wall"), picture->n_calls_on_walls,
                                            picture->n_calls, more);

  carom_pen_printf (pen, (CaromRect){ area.x, area.y, area.width, plan->caption_height }, 13,
                    pen->palette->faint_ink, "%s", _ ("Calls of wall()"));
  for (guint i = 0; i < MIN (picture->n_calls, 2 * n_columns); i++)
    {
      const guint row = i / n_columns;
      const CaromPoint centre = { area.x + (i % n_columns + 0.5) * across,
                                  area.y + plan->caption_height + (row + 0.5) * pitch };

      if (i < n_shown)
        carom_paint_call (pen, centre, 0.46 * across, i, picture->calls[i].is_wall);
      else
        carom_pen_write (pen, carom_rect_around (centre, across, pitch), 14, pen->palette->ink,
                         "…");
    }

  paint_link (pen, plan->sum, FALSE);
  paint_statement (pen, plan, plan->sum, picture->n_calls > 0 ? count : _ ("no probes"),
                   picture->n_calls > 0);
}

static void
paint_look_up (const CaromPen *pen, const Plan *plan, const CaromReading *reading)
{
  g_autofree char *look_up = carom_reading_format_look_up (reading);
  const char *absence = reading->move.looked_up ? _ ("table[?][?]") : _ ("no wall hit");

  if (reading->custom_setup != NULL)
    absence = _ ("no cell read");
  paint_link (pen, plan->look_up, reading->line == CAROM_BOUNCE_LINE_LOOK_UP);
  paint_statement (pen, plan, plan->look_up, reading->has_cell ? look_up : absence,
                   reading->has_cell);
}

static void
paint_heading (const CaromPen *pen, const Plan *plan, CaromRect box, CaromDirection direction,
               CaromWays ways, CaromColor color)
{
  const gboolean is_brief = !plan->names_directions;
  const CaromPoint centre = { box.x + box.width / 2 + (is_brief ? 12 : 0),
                              box.y + (is_brief ? plan->turn.height / 2 : 16) };
  const char *label =
      direction == CAROM_DIRECTION_NONE ? _ ("stopped") : carom_direction_get_label (direction);

  if (direction != CAROM_DIRECTION_NONE)
    carom_paint_direction (pen, centre, is_brief ? 20 : 24, direction, color);
  else
    {
      carom_pen_trace_rect (pen, carom_rect_around (centre, 16, 16), 3);
      carom_pen_fill (pen, color, 1);
    }
  if (is_brief)
    carom_pen_printf (pen, carom_rect_around ((CaromPoint){ centre.x - 23, centre.y }, 24, 28), 17,
                      color, "<b>%d</b>", carom_direction_to_number (direction, ways));
  else
    carom_pen_printf (pen, (CaromRect){ box.x + 4, box.y + 29, box.width - 8, 16 }, 13, color,
                      "<b>%d</b> %s", carom_direction_to_number (direction, ways), label);
}

static void
paint_turn (const CaromPen *pen, const Plan *plan, const CaromReading *reading)
{
  const CaromPalette *palette = pen->palette;
  const CaromMove *move = &reading->move;
  const gboolean has_changed =
      reading->event != CAROM_BOUNCE_EVENT_NONE && reading->event != CAROM_BOUNCE_EVENT_TUNNEL;
  const CaromRect turn_row = plan->turn;
  const double half = turn_row.width / 2;

  paint_link (pen, turn_row,
              reading->line == CAROM_BOUNCE_LINE_TURN &&
                  (has_changed || reading->custom_setup == NULL));
  if (!has_changed)
    {
      paint_heading (pen, plan, turn_row, move->from, reading->ways, palette->ball);
      return;
    }

  paint_heading (pen, plan, (CaromRect){ turn_row.x, turn_row.y, half, 0 }, move->from,
                 reading->ways, palette->ball);
  if (pen->least_text == 0)
    carom_pen_printf (pen, (CaromRect){ turn_row.x + half - 22, turn_row.y + 7, 44, 16 }, 12,
                      palette->faint_ink, "%s", C_ ("old direction, then new", "then"));
  paint_heading (pen, plan, (CaromRect){ turn_row.x + half, turn_row.y, half, 0 }, move->to,
                 reading->ways, has_turned (reading) ? palette->accent : palette->fault);
}

static void
paint_turn_alone (const CaromPen *pen, const Plan *plan, const CaromReading *reading)
{
  const double left = plan->bits.x;
  const double middle = plan->height / 2;
  Plan alone = *plan;

  alone.turn =
      (CaromRect){ left, middle - 14, CAROM_CHAIN_WIDTH - 2 - left, usual.turn.height + 4 };
  alone.names_directions = pen->least_text == 0;
  carom_pen_printf (pen, (CaromRect){ left, middle - 42, alone.turn.width, 26 }, 16,
                    pen->palette->ink, "%s", _ ("Direction"));
  paint_turn (pen, &alone, reading);
}

static void
paint_stages (const CaromPen *pen, const Plan *plan, const CaromChainPicture *picture)
{
  const CaromReading *reading = &picture->reading;

  if (reading->custom_setup != NULL)
    paint_list_of_calls (pen, plan, picture);
  else
    {
      for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
        paint_bit (pen, plan, reading, probe);
      paint_sum (pen, plan, reading);
    }
  paint_look_up (pen, plan, reading);
  paint_turn (pen, plan, reading);
}

static const Plan *
choose_plan (const CaromPen *pen, double width, double height)
{
  if (pen->least_text > 0)
    return &large_print;
  return height < 0.75 * fmin (width / CAROM_CHAIN_WIDTH, 1) * CAROM_CHAIN_HEIGHT ? &flat : &usual;
}

void
carom_paint_chain (const CaromPen *pen, double width, double height,
                   const CaromChainPicture *picture)
{
  const Plan *plan = choose_plan (pen, width, height);
  const double scale = fmin (width / CAROM_CHAIN_WIDTH, height / plan->height);

  cairo_save (pen->cr);
  cairo_translate (pen->cr, round ((width - scale * CAROM_CHAIN_WIDTH) / 2),
                   round ((height - scale * plan->height) / 2));
  cairo_scale (pen->cr, scale, scale);

  paint_magnifier (pen, plan, picture);
  if (picture->hides_masks)
    paint_turn_alone (pen, plan, &picture->reading);
  else
    paint_stages (pen, plan, picture);
  cairo_restore (pen->cr);
}
