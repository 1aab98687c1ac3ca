#include "ui/paint/event-marks.h"

#include <glib/gi18n-lib.h>

#define STEM 5
#define RADIUS 4.0
#define STAR_RADIUS 7.0
#define N_STAR_POINTS 5

/* In the key. */
#define SYMBOL_WIDTH 16
#define ENTRY_GAP 8

static CaromColor
get_color (const CaromPalette *palette, CaromEventMark mark)
{
  const CaromColor colors[CAROM_N_EVENT_MARKS] = {
    [CAROM_EVENT_MARK_TICK] = palette->ball,        [CAROM_EVENT_MARK_RING] = palette->probes[3],
    [CAROM_EVENT_MARK_TRIANGLE] = palette->warning, [CAROM_EVENT_MARK_STAR] = palette->probes[2],
    [CAROM_EVENT_MARK_CROSS] = palette->fault,
  };

  return colors[mark];
}

static void
trace_star (cairo_t *cr, CaromPoint centre)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * N_STAR_POINTS; i++)
    {
      const double radius = i % 2 == 0 ? STAR_RADIUS : 0.48 * STAR_RADIUS;
      const double angle = G_PI * i / N_STAR_POINTS;

      cairo_line_to (cr, centre.x + radius * sin (angle), centre.y - radius * cos (angle));
    }
  cairo_close_path (cr);
}

static void
paint_symbol (const CaromPen *pen, CaromEventMark mark, CaromPoint centre)
{
  const CaromColor color = get_color (pen->palette, mark);
  cairo_t *cr = pen->cr;

  switch (mark)
    {
    case CAROM_EVENT_MARK_RING:
      carom_pen_trace_circle (pen, centre, RADIUS - 0.5);
      carom_pen_fill_and_outline (pen, pen->palette->paper, color, 1.6, FALSE);
      break;
    case CAROM_EVENT_MARK_TRIANGLE:
      cairo_move_to (cr, centre.x - RADIUS, centre.y + RADIUS - 0.5);
      cairo_line_to (cr, centre.x, centre.y - RADIUS + 0.5);
      cairo_line_to (cr, centre.x + RADIUS, centre.y + RADIUS - 0.5);
      cairo_close_path (cr);
      carom_pen_fill_and_outline (pen, pen->palette->paper, color, 1.6, FALSE);
      break;
    case CAROM_EVENT_MARK_STAR:
      trace_star (cr, centre);
      carom_pen_fill (pen, color, 1);
      break;
    case CAROM_EVENT_MARK_CROSS:
      cairo_move_to (cr, centre.x - RADIUS, centre.y + RADIUS);
      cairo_line_to (cr, centre.x + RADIUS, centre.y - RADIUS);
      cairo_move_to (cr, centre.x + RADIUS, centre.y + RADIUS);
      cairo_line_to (cr, centre.x - RADIUS, centre.y - RADIUS);
      carom_pen_stroke (pen, color, 2);
      break;
    default:
      carom_pen_trace_rect (pen, carom_rect_around (centre, 2, 2 * RADIUS), 0);
      carom_pen_fill (pen, color, 1);
    }
}

void
carom_paint_event_mark (const CaromPen *pen, CaromEventMark mark, CaromPoint foot)
{
  carom_pen_trace_rect (pen, (CaromRect){ foot.x - 1, foot.y - STEM - 1, 2, STEM + 1 }, 0);
  carom_pen_fill (pen, get_color (pen->palette, mark), 1);
  if (mark != CAROM_EVENT_MARK_TICK)
    paint_symbol (pen, mark, (CaromPoint){ foot.x, foot.y - STEM - RADIUS });
}

/* The names of those of @events that have this mark, as markup. NULL if there are none. */
static char *
name_events (const CaromVocabulary *vocabulary, CaromEventSet events, CaromEventMark mark)
{
  const CaromField *field = carom_vocabulary_get_field (vocabulary, CAROM_FIELD_EVENT);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint event = CAROM_NO_EVENT + 1; event < vocabulary->n_events; event++)
    if (events & 1U << event && carom_vocabulary_get_mark (vocabulary, event) == mark)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                              _ (carom_field_get_term (field, (int) event)->label));
  return names->len > 0 ? g_markup_escape_text (names->str, -1) : NULL;
}

CaromRect
carom_paint_event_key (const CaromPen *pen, const CaromVocabulary *vocabulary, CaromEventSet events,
                       CaromRect room, double size)
{
  char *names[CAROM_N_EVENT_MARKS] = { NULL };
  double widths[CAROM_N_EVENT_MARKS] = { 0 };
  double width = 0;

  for (int mark = CAROM_N_EVENT_MARKS - 1; mark >= 0; mark--)
    {
      g_autofree char *name = name_events (vocabulary, events, mark);

      if (name == NULL)
        continue;
      widths[mark] = ceil (carom_pen_measure (pen, name, size).width);
      if (width + SYMBOL_WIDTH + widths[mark] + ENTRY_GAP > room.width)
        continue;
      width += SYMBOL_WIDTH + widths[mark] + ENTRY_GAP;
      names[mark] = g_steal_pointer (&name);
    }

  const CaromRect place = { round (room.x + (room.width - width) / 2), room.y, width, room.height };
  double x = place.x + ENTRY_GAP / 4.0;

  if (width == 0)
    return place;

  carom_pen_trace_rect (pen, place, place.height / 2);
  carom_pen_fill (pen, pen->palette->ink, 0.07);
  for (CaromEventMark mark = 0; mark < CAROM_N_EVENT_MARKS; mark++)
    if (names[mark] != NULL)
      {
        paint_symbol (pen, mark,
                      (CaromPoint){ x + SYMBOL_WIDTH / 2.0, carom_rect_get_centre (place).y });
        carom_pen_write (pen, (CaromRect){ x + SYMBOL_WIDTH, place.y, widths[mark], place.height },
                         size, pen->palette->ink, names[mark]);
        x += SYMBOL_WIDTH + widths[mark] + ENTRY_GAP;
        g_free (names[mark]);
      }
  return place;
}
