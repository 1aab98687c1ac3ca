#include "ui/paint/callouts.h"

#include "core/bounce/fields.h"
#include "core/bounce/story.h"
#include "ui/paint/label-layout.h"
#include "ui/paint/stamps.h"
#include "ui/paint/symbols.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* More labels than this would hide the picture. */
#define MAX_CALLOUTS 16
#define MAX_CALLOUTS_IN_CROWD 6
#define MAX_OBSTACLES 200
#define TEXT_SIZE 14
#define QUIET_TEXT_SIZE 11
/* Of the maze that is in sight. One label is shown whatever its size. */
#define MAX_SHARE_COVERED 0.06

typedef enum
{
  RANK_SELECTED,
  RANK_MISHAP,
  RANK_CONTACT,
  RANK_OTHER,
  N_RANKS,
} Rank;

typedef struct
{
  CaromReading reading;
  CaromPoint anchor;
  double clearance;
} Callout;

typedef struct
{
  char *markup;
  CaromMark mark;
  CaromPoint centre;
} Label;

struct _CaromCallouts
{
  const CaromBalls *balls;
  double emphasis;
  double room; /* The area that labels may still cover. */
  gboolean has_large_label;
  CaromLabelLayout layout;
  Callout waiting[N_RANKS][MAX_CALLOUTS];
  guint n_waiting[N_RANKS];
  Label labels[MAX_CALLOUTS];
  guint n_labels;
};

static double
measure_maze_in_sight (const CaromViewport *viewport, const CaromMaze *maze)
{
  return fmin (maze->width * viewport->scale, viewport->width) *
         fmin (maze->height * viewport->scale, viewport->height);
}

CaromCallouts *
carom_callouts_new (const CaromViewport *viewport, const CaromBalls *balls)
{
  CaromCallouts *callouts = g_new0 (CaromCallouts, 1);

  callouts->balls = balls;
  callouts->emphasis = carom_viewport_get_emphasis (viewport);
  callouts->room = MAX_SHARE_COVERED * measure_maze_in_sight (viewport, balls->setup->maze);
  carom_label_layout_init (&callouts->layout, carom_viewport_get_bounds (viewport));
  return callouts;
}

void
carom_callouts_free (CaromCallouts *callouts)
{
  for (guint i = 0; i < callouts->n_labels; i++)
    g_free (callouts->labels[i].markup);
  carom_label_layout_clear (&callouts->layout);
  g_free (callouts);
}

static gboolean
is_quiet (const CaromReading *reading)
{
  return reading->event == CAROM_BOUNCE_EVENT_NONE &&
         (reading->is_preview || !reading->move.looked_up);
}

static Rank
get_rank (const CaromCallouts *callouts, const CaromReading *reading)
{
  if (reading->ball == callouts->balls->selected)
    return RANK_SELECTED;
  if (carom_bounce_event_get_severity (reading->event) != CAROM_SEVERITY_NORMAL)
    return RANK_MISHAP;
  return is_quiet (reading) ? RANK_OTHER : RANK_CONTACT;
}

void
carom_callouts_add (CaromCallouts *callouts, const CaromReading *reading, CaromPoint anchor,
                    double clearance)
{
  const Rank rank = get_rank (callouts, reading);

  if (callouts->n_waiting[rank] < MAX_CALLOUTS)
    callouts->waiting[rank][callouts->n_waiting[rank]++] = (Callout){ *reading, anchor, clearance };
}

void
carom_callouts_avoid (CaromCallouts *callouts, CaromRect obstacle)
{
  if (callouts->layout.obstacles->len < MAX_OBSTACLES)
    carom_label_layout_avoid (&callouts->layout, obstacle);
}

static void
append_line (GString *markup, const char *attributes, CaromColor color, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append_printf (markup, "%s<span %s color='#%06x'>%s</span>", markup->len > 0 ? "\n" : "",
                          attributes, color, escaped);
}

static void
append_future (GString *markup, const CaromPalette *palette, const CaromFuture *future)
{
  if (future == NULL)
    return;

  g_autofree char *text = carom_future_describe (*future);

  append_line (markup, "", future->fate == CAROM_FATE_LOOPS ? palette->ink : palette->fault, text);
}

static void
append_mask (GString *markup, const CaromPalette *palette, const CaromReading *reading)
{
  if (is_quiet (reading) && reading->mask == 0 && reading->n_probes == CAROM_N_PROBES)
    {
      g_string_append (markup, "0000");
      return;
    }

  g_string_append (markup, "<b>");
  carom_append_bits (markup, palette, reading->mask, reading->hides_mask ? 0 : reading->n_probes);
  if (reading->n_probes == CAROM_N_PROBES && !reading->hides_mask && !is_quiet (reading))
    g_string_append_printf (markup, " = %u", reading->mask);
  g_string_append (markup, "</b>");
}

static char *
compose (const CaromReading *reading, const CaromBalls *balls, const CaromPen *pen)
{
  const CaromPalette *palette = pen->palette;
  const CaromOverlays overlays = balls->overlays;
  const CaromSeverity severity = carom_bounce_event_get_severity (reading->event);
  /* A quiet mask gives way to a future, and to large print, to leave the maze in sight. */
  const gboolean gives_way = is_quiet (reading) && (balls->forecast != NULL ||
                                                    reading->n_probes == 0 || pen->least_text > 0);
  GString *markup = g_string_new (NULL);

  if (overlays & CAROM_OVERLAY_MASK && reading->event != CAROM_BOUNCE_EVENT_ESCAPED && !gives_way &&
      reading->event != CAROM_BOUNCE_EVENT_TUNNEL && reading->custom_setup == NULL)
    append_mask (markup, palette, reading);

  if (overlays & CAROM_OVERLAY_LOOK_UP && reading->has_cell)
    {
      g_autofree char *look_up = carom_reading_format_look_up (reading);
      append_line (markup, "weight='bold'", palette->ink, look_up);
    }

  if (severity != CAROM_SEVERITY_NORMAL)
    append_line (markup, "weight='bold'", carom_palette_get_severity (palette, severity),
                 carom_bounce_event_get_label (reading->event));
  if (balls->forecast != NULL && severity != CAROM_SEVERITY_FAULT &&
      (reading->ball == balls->selected || balls->setup->starts->len <= CAROM_FORECAST_BALLS))
    append_future (markup, palette, carom_forecast_get_future (balls->forecast, reading->ball));
  return g_string_free (markup, FALSE);
}

/* Off the ball's path: behind the wall that it met, or else to one side. */
static double
get_favoured_angle (const CaromReading *reading)
{
  const CaromPoint from = carom_direction_get_unit (reading->move.from);
  const CaromPoint to = carom_direction_get_unit (reading->move.to);

  if (reading->move.looked_up && reading->move.from != reading->move.to)
    return atan2 (from.y - to.y, from.x - to.x);
  return atan2 (-fabs (from.x), from.x < 0 ? -from.y : from.y);
}

static void
paint_leader (const CaromPen *pen, const Callout *callout, CaromRect box, CaromColor color,
              double width)
{
  const CaromPoint anchor = callout->anchor;
  const CaromPoint nearest = carom_rect_clamp (box, anchor);
  const CaromPoint vector = { nearest.x - anchor.x, nearest.y - anchor.y };
  const double square_distance = fmax (fabs (vector.x), fabs (vector.y));
  const CaromPoint start =
      carom_point_along (anchor, vector, 0.9 * callout->clearance / square_distance);

  cairo_move_to (pen->cr, start.x, start.y);
  cairo_line_to (pen->cr, nearest.x, nearest.y);
  carom_pen_stroke (pen, color, width);
}

/* A label's mark has the emphasis as its size, and the edge's width as its span: 0 if it is quiet.
 */
static double
get_text_size (const CaromMark *mark)
{
  return round ((mark->span > 0 ? TEXT_SIZE : QUIET_TEXT_SIZE) * mark->size);
}

/* About the origin, with its padding. */
static CaromRect
measure_label (const CaromPen *pen, const CaromMark *mark)
{
  const CaromRect text = carom_pen_measure (pen, mark->text, get_text_size (mark));
  const double padding = 2 * mark->size + 2 * mark->span;

  return carom_rect_around ((CaromPoint){ 0, 0 }, text.width + 2 * padding,
                            text.height + 2.5 * mark->span);
}

static void
paint_label (const CaromPen *pen, const CaromMark *mark)
{
  const CaromRect box = measure_label (pen, mark);
  const gboolean is_boxed = mark->span > 0;

  carom_pen_trace_rect (pen, box, (is_boxed ? 5 : 3) * mark->size);
  if (is_boxed)
    carom_pen_fill_and_outline (pen, pen->palette->paper, mark->color, mark->span, FALSE);
  else
    carom_pen_fill (pen, pen->palette->floor, 1);
  carom_pen_write (pen, box, get_text_size (mark),
                   is_boxed ? pen->palette->ink : pen->palette->faint_ink, mark->text);
}

/* Paints the leader, and keeps the label to go over all the leaders. */
static void
place_callout (CaromCallouts *callouts, const CaromPen *pen, const Callout *callout)
{
  const CaromReading *reading = &callout->reading;
  const double emphasis = callouts->emphasis;
  g_autofree char *markup = compose (reading, callouts->balls, pen);

  if (*markup == '\0')
    return;

  const CaromColor edge =
      carom_palette_get_severity (pen->palette, carom_bounce_event_get_severity (reading->event));
  const CaromMark mark = { paint_label, emphasis, is_quiet (reading) ? 0 : 2 * emphasis, edge,
                           .text = markup };
  const CaromRect label = measure_label (pen, &mark);
  const gboolean is_bare_mask = is_quiet (reading) && callouts->balls->forecast == NULL;
  const double area = is_bare_mask ? 0 : label.width * label.height;
  const CaromLabelRequest request = {
    .anchor = callout->anchor,
    .clearance = callout->clearance + (is_quiet (reading) ? -2 : 4) * emphasis,
    .angle = get_favoured_angle (reading),
    .width = label.width,
    .height = label.height,
    .stays_close = is_quiet (reading),
  };
  CaromRect box;

  if ((callouts->has_large_label && area > fmax (callouts->room, 0)) ||
      !carom_label_layout_place (&callouts->layout, &request, &box))
    return;

  if (!is_quiet (reading))
    paint_leader (pen, callout, box, edge, mark.span);
  callouts->room -= area;
  callouts->has_large_label |= area > 0;
  callouts->labels[callouts->n_labels++] =
      (Label){ g_steal_pointer (&markup), mark, carom_rect_get_centre (box) };
}

void
carom_callouts_paint (CaromCallouts *callouts, const CaromPen *pen)
{
  const guint limit =
      carom_balls_are_crowd (callouts->balls) ? MAX_CALLOUTS_IN_CROWD : MAX_CALLOUTS;

  for (Rank rank = 0; rank < N_RANKS; rank++)
    for (guint i = 0; i < callouts->n_waiting[rank] && callouts->n_labels < limit; i++)
      place_callout (callouts, pen, &callouts->waiting[rank][i]);
  for (guint i = 0; i < callouts->n_labels; i++)
    carom_pen_stamp (pen, &callouts->labels[i].mark, callouts->labels[i].centre);
}
