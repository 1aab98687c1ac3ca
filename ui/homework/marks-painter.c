#include "ui/homework/marks-painter.h"

#define UNITS_ALONE 3
#define UNITS_WITH_METHOD 4

/* In pixels. */
#define LEAST_UNIT 5.5
#define MOST_UNIT 28
#define MOST_SIGN 12
#define TEXT_SIZE 13
#define BAR_HEIGHT 4

/* --- The columns --- */

CaromMarkColumns
carom_mark_columns_new (const GPtrArray *scripts)
{
  CaromMarkColumns columns = { 0 };

  for (guint i = 0; i < scripts->len; i++)
    {
      const CaromScript *script = scripts->pdata[i];

      columns.n_questions = MAX (columns.n_questions, script->answers->homework.n_questions);
      for (guint part = 0; part < script->parts.len; part++)
        columns.has_method[script->parts.items[part].question] |=
            script->parts.items[part].is_method;
    }
  for (guint question = 0; question < columns.n_questions; question++)
    columns.edges[question + 1] =
        columns.edges[question] + (columns.has_method[question] ? UNITS_WITH_METHOD : UNITS_ALONE);
  return columns;
}

int
carom_mark_columns_get_least_width (const CaromMarkColumns *columns)
{
  return (int) ceil (LEAST_UNIT * columns->edges[columns->n_questions]);
}

static CaromRect
get_column (CaromMarkLine line, guint question)
{
  const guint *edges = line.columns->edges;
  const double unit = MIN (MOST_UNIT, line.width / edges[line.columns->n_questions]);
  const double left = round (unit * edges[question]);

  return (CaromRect){ left, 0, round (unit * edges[question + 1]) - left, line.height };
}

static CaromRect
get_cell (CaromMarkLine line, CaromPart part)
{
  CaromRect cell = get_column (line, part.question);

  if (line.columns->has_method[part.question])
    {
      cell.width /= 2;
      cell.x += part.is_method ? cell.width : 0;
    }
  return cell;
}

int
carom_mark_line_pick (CaromMarkLine line, const CaromScript *script, double x)
{
  for (guint part = 0; part < script->parts.len; part++)
    {
      const CaromRect cell = get_cell (line, script->parts.items[part]);

      if (x >= cell.x && x < cell.x + cell.width)
        return (int) part;
    }
  return -1;
}

/* They lead the eye down from a question's number. */
static void
paint_stripes (const CaromPen *pen, CaromMarkLine line)
{
  for (guint question = 0; question < line.columns->n_questions; question += 2)
    carom_pen_trace_rect (pen, get_column (line, question), 0);
  carom_pen_fill (pen, pen->palette->ink, 0.05);
}

void
carom_paint_question_numbers (const CaromPen *pen, CaromMarkLine line, guint lit_question)
{
  paint_stripes (pen, line);
  for (guint question = 0; question < line.columns->n_questions; question++)
    carom_pen_printf (pen, get_column (line, question), TEXT_SIZE,
                      question == lit_question ? pen->palette->accent : pen->palette->ink,
                      question == lit_question ? "<b>%u</b>" : "%u", question + 1);
}

/* --- A pupil's marks --- */

typedef enum
{
  TICK,
  CROSS,
  DASH,
  N_SIGNS,
} Sign;

static Sign
get_sign (const CaromScript *script, guint part)
{
  if (script->has_mark[part])
    return TICK;
  return script->mistakes[part] == CAROM_MISTAKE_BLANK ? DASH : CROSS;
}

static void
trace_sign (cairo_t *cr, Sign sign, CaromRect cell)
{
  /* Two strokes, each from one point to another, in a square from -1 to 1. */
  static const CaromPoint strokes[N_SIGNS][2][2] = {
    [TICK] = { { { -1, 0.1 }, { -0.3, 0.8 } }, { { -0.3, 0.8 }, { 1, -0.9 } } },
    [CROSS] = { { { -0.8, -0.8 }, { 0.8, 0.8 } }, { { -0.8, 0.8 }, { 0.8, -0.8 } } },
    [DASH] = { { { -0.6, 0 }, { 0, 0 } }, { { 0, 0 }, { 0.6, 0 } } },
  };
  const double reach = MIN (MOST_SIGN, 0.6 * cell.width) / 2;
  const CaromPoint middle = { cell.x + cell.width / 2, cell.height / 2 };

  for (guint i = 0; i < 2; i++)
    {
      const CaromPoint *ends = strokes[sign][i];

      cairo_move_to (cr, middle.x + reach * ends[0].x, middle.y + reach * ends[0].y);
      cairo_line_to (cr, middle.x + reach * ends[1].x, middle.y + reach * ends[1].y);
    }
}

/* The teacher's own mark is light on a dark badge. */
static void
paint_override (const CaromPen *pen, CaromRect cell, Sign sign, CaromColor color)
{
  const double height = MOST_SIGN + 8;
  const double width = MIN (height, cell.width);

  carom_pen_trace_rect (
      pen,
      (CaromRect){ cell.x + (cell.width - width) / 2, (cell.height - height) / 2, width, height },
      4);
  carom_pen_fill (pen, color, 1);
  trace_sign (pen->cr, sign, cell);
  carom_pen_stroke (pen, pen->palette->paper, 2);
}

void
carom_paint_script (const CaromPen *pen, CaromMarkLine line, const CaromScript *script, int cursor,
                    CaromColor right)
{
  const CaromColor colors[N_SIGNS] = { right, pen->palette->fault, pen->palette->faint_ink };

  paint_stripes (pen, line);
  cairo_set_line_cap (pen->cr, CAIRO_LINE_CAP_ROUND);
  for (Sign sign = 0; sign < N_SIGNS; sign++)
    {
      for (guint part = 0; part < script->parts.len; part++)
        if (get_sign (script, part) == sign && !script->is_overridden[part])
          trace_sign (pen->cr, sign, get_cell (line, script->parts.items[part]));
      carom_pen_stroke (pen, colors[sign], 1.7);
    }

  for (guint part = 0; part < script->parts.len; part++)
    if (script->is_overridden[part])
      paint_override (pen, get_cell (line, script->parts.items[part]), get_sign (script, part),
                      colors[get_sign (script, part)]);

  if (cursor >= 0)
    {
      const CaromRect cell = get_cell (line, script->parts.items[cursor]);
      const double left = MAX (1, cell.x - 1);

      carom_pen_trace_rect (pen,
                            (CaromRect){ left, 1,
                                         MIN (line.width - 1, cell.x + cell.width + 1) - left,
                                         cell.height - 2 },
                            4);
      carom_pen_stroke (pen, pen->palette->accent, 2);
    }
}

/* --- The class's --- */

static gboolean
has_room_for_counts (const CaromPen *pen, CaromMarkLine line, const CaromMarking *marking,
                     const CaromScript *script)
{
  g_autofree char *most = g_strdup_printf ("%u", marking->scripts->len);
  const double needed = carom_pen_measure (pen, most, TEXT_SIZE).width + 2;

  for (guint part = 0; part < script->parts.len; part++)
    if (get_cell (line, script->parts.items[part]).width < needed)
      return FALSE;
  return TRUE;
}

/* Each is a number over a level bar or, where numbers do not fit, an upright bar alone. */
void
carom_paint_shares (const CaromPen *pen, CaromMarkLine line, const CaromMarking *marking,
                    const CaromScript *script, CaromColor right)
{
  const gboolean shows_counts = has_room_for_counts (pen, line, marking, script);

  paint_stripes (pen, line);
  for (guint part = 0; part < script->parts.len; part++)
    {
      const CaromShare share = carom_marking_count_right (marking, script, part);
      const double fraction = (double) share.n_right / share.n_asked;
      CaromRect cell = get_cell (line, script->parts.items[part]);
      const double height = shows_counts ? BAR_HEIGHT : cell.height - 6;
      CaromRect bar = { cell.x + 2, cell.height - 3 - height, cell.width - 4, height };

      carom_pen_trace_rect (pen, bar, 1);
      carom_pen_fill (pen, pen->palette->ink, 0.12);
      if (shows_counts)
        {
          bar.width *= fraction;
          cell.height = bar.y;
          carom_pen_printf (pen, cell, TEXT_SIZE, pen->palette->ink, "%u", share.n_right);
        }
      else
        {
          bar.y += bar.height * (1 - fraction);
          bar.height *= fraction;
        }
      carom_pen_trace_rect (pen, bar, 0);
      carom_pen_fill (pen, right, 1);
    }
}
