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

typedef enum
{
  RANK_SELECTED,
  RANK_EVENTFUL,
  RANK_OTHER,
  N_RANKS,
} Rank;

typedef struct
{
  const CaromReading *reading;
  CaromPoint anchor;
  double clearance;
  gboolean is_left_behind;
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
  CaromLabelLayout layout;
  Callout waiting[N_RANKS][MAX_CALLOUTS];
  guint n_waiting[N_RANKS];
  Label labels[MAX_CALLOUTS];
  guint n_labels;
};

CaromCallouts *
carom_callouts_new (const CaromViewport *viewport, const CaromBalls *balls)
{
  CaromCallouts *callouts = g_new0 (CaromCallouts, 1);

  callouts->balls = balls;
  callouts->emphasis = carom_viewport_get_emphasis (viewport);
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

void
carom_callouts_add (CaromCallouts *callouts, const CaromReading *reading, CaromPoint anchor,
                    double clearance, gboolean is_left_behind)
{
  Rank rank = reading->event != CAROM_BOUNCE_EVENT_NONE ? RANK_EVENTFUL : RANK_OTHER;

  if (reading->ball == callouts->balls->selected)
    rank = RANK_SELECTED;
  if (callouts->n_waiting[rank] < MAX_CALLOUTS)
    callouts->waiting[rank][callouts->n_waiting[rank]++] =
        (Callout){ reading, anchor, clearance, is_left_behind };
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
append_future (GString *markup, const char *attributes, const CaromPalette *palette,
               const CaromFuture *future)
{
  if (future == NULL)
    return;

  g_autofree char *text = carom_future_describe (*future);

  append_line (markup, attributes, future->fate == CAROM_FATE_LOOPS ? palette->ink : palette->fault,
               text);
}

static char *
compose (const Callout *callout, const CaromBalls *balls, const CaromPen *pen)
{
  const CaromPalette *palette = pen->palette;
  const char *small = pen->least_text > 0 ? "" : "size='80%'";
  const CaromReading *reading = callout->reading;
  const CaromOverlays overlays = balls->overlays;
  const CaromSeverity severity = carom_bounce_event_get_severity (reading->event);
  GString *markup = g_string_new (NULL);

  /* A preview gives way to a future, and to large print, to leave the maze in sight. */
  if (overlays & CAROM_OVERLAY_MASK && reading->event != CAROM_BOUNCE_EVENT_ESCAPED &&
      !(reading->is_preview &&
        (balls->forecast != NULL || reading->n_probes == 0 || pen->least_text > 0)))
    {
      g_string_append (markup, reading->is_preview ? "<span>" : "<span weight='bold'>");
      carom_append_bits (markup, palette, reading->mask,
                         reading->hides_mask ? 0 : reading->n_probes);
      if (reading->n_probes == CAROM_N_PROBES && !reading->hides_mask)
        g_string_append_printf (markup, " = %u", reading->mask);
      g_string_append (markup, "</span>");
      if (reading->is_preview)
        append_line (markup, small, palette->faint_ink, _ ("preview"));
    }

  if (overlays & CAROM_OVERLAY_LOOK_UP && reading->has_cell)
    {
      g_autofree char *look_up = carom_reading_format_look_up (reading);
      append_line (markup, "weight='bold'", palette->ink, look_up);
    }

  if (severity != CAROM_SEVERITY_NORMAL)
    append_line (markup, "weight='bold'", carom_palette_get_severity (palette, severity),
                 carom_bounce_event_get_label (reading->event));
  if (balls->forecast != NULL &&
      (reading->ball == balls->selected || balls->setup->starts->len <= CAROM_FORECAST_BALLS))
    append_future (markup, small, palette,
                   carom_forecast_get_future (balls->forecast, reading->ball));

  if (callout->is_left_behind && markup->len > 0)
    {
      g_autofree char *origin =
          g_strdup_printf (_ ("ball %u, frame %u"), reading->ball + 1, reading->frame);
      append_line (markup, small, palette->faint_ink, origin);
    }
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

/* About the origin, with its padding. */
static CaromRect
measure_label (const CaromPen *pen, const char *markup, double emphasis)
{
  const CaromRect text = carom_pen_measure (pen, markup, round (TEXT_SIZE * emphasis));

  return carom_rect_around ((CaromPoint){ 0, 0 }, text.width + 12 * emphasis,
                            text.height + 5 * emphasis);
}

/* The size is the emphasis, the span the edge's width, and the variant whether it is a preview. */
static void
paint_label (const CaromPen *pen, const CaromMark *mark)
{
  const CaromRect box = measure_label (pen, mark->text, mark->size);
  const gboolean is_preview = mark->variant != 0;

  carom_pen_trace_rect (pen, box, 5 * mark->size);
  carom_pen_fill_and_outline (pen, pen->palette->paper, mark->color, mark->span, is_preview);
  carom_pen_write (pen, box, round (TEXT_SIZE * mark->size),
                   is_preview ? pen->palette->faint_ink : pen->palette->ink, mark->text);
}

/* Paints the leader, and keeps the label to go over all the leaders. */
static void
place_callout (CaromCallouts *callouts, const CaromPen *pen, const Callout *callout)
{
  const CaromReading *reading = callout->reading;
  const double emphasis = callouts->emphasis;

  g_autofree char *markup = compose (callout, callouts->balls, pen);

  if (*markup == '\0')
    return;

  const CaromRect label = measure_label (pen, markup, emphasis);
  const CaromLabelRequest request = {
    callout->anchor, callout->clearance + 2 * emphasis, get_favoured_angle (reading), label.width,
    label.height,
  };
  CaromRect box;
  if (!carom_label_layout_place (&callouts->layout, &request, &box))
    return;

  const gboolean is_eventful = reading->event != CAROM_BOUNCE_EVENT_NONE;
  const CaromColor edge =
      is_eventful ? carom_palette_get_severity (pen->palette,
                                                carom_bounce_event_get_severity (reading->event))
                  : pen->palette->faint_ink;
  const double width = (is_eventful ? 2 : 1) * emphasis;
  paint_leader (pen, callout, box, edge, width);

  const CaromMark mark = { paint_label, emphasis, width, edge, reading->is_preview, markup };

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
