#include "ui/paint/marks-painter.h"

#include "ui/paint/event-marks.h"

#include <math.h>

#define MIN_LABEL_SPACING 90
#define LABEL_SIZE 11
/* Of the row under the track, which has the scale and the key. */
#define ROW_GAP 4
#define OVERHANG 4

typedef struct
{
  const CaromPen *pen;
  CaromRect track;
  guint length;
} Ruler;

static double
get_x (const Ruler *ruler, guint frame)
{
  return round (ruler->track.x + ruler->track.width * frame / ruler->length);
}

static CaromEventSet
get_marked_events (const CaromVocabulary *vocabulary, CaromEventMark mark)
{
  CaromEventSet events = 0;

  for (guint event = CAROM_NO_EVENT + 1; event < vocabulary->n_events; event++)
    if (carom_vocabulary_get_mark (vocabulary, event) == mark)
      events |= 1U << event;
  return events;
}

/* Frames are gathered a few pixels at a time, so the cost does not grow with the events. Returns
 * those that it marked. */
static CaromEventSet
paint_events (const Ruler *ruler, CaromDebugger *debugger)
{
  const guint stride = (guint) (3 * ruler->length / ruler->track.width) + 1;
  const guint last =
      carom_debugger_is_predicting (debugger)
          ? carom_moment_get_last_whole_frame (carom_debugger_get_cursor (debugger)->moment)
          : ruler->length;
  const guint n_strides = (last + stride - 1) / stride;
  g_autofree CaromEventSet *events = g_new (CaromEventSet, n_strides);
  CaromEventSet all = 0;

  for (guint i = 0; i < n_strides; i++)
    {
      events[i] = carom_timeline_get_events (carom_debugger_get_timeline (debugger), i * stride + 1,
                                             MIN ((i + 1) * stride, last));
      all |= events[i];
    }

  /* A shape at a time, so that a hit is never buried among the shots after it. */
  for (CaromEventMark mark = 0; mark < CAROM_N_EVENT_MARKS; mark++)
    {
      const CaromEventSet marked =
          get_marked_events (carom_debugger_get_vocabulary (debugger), mark);

      for (guint i = 0; i < n_strides; i++)
        if (events[i] & marked)
          carom_paint_event_mark (
              ruler->pen, mark,
              (CaromPoint){ get_x (ruler, i * stride + 1 + stride / 2), ruler->track.y - 1 });
    }
  return all;
}

/* Bookmarks that fall on one pixel share a flag. */
static void
paint_bookmarks (const Ruler *ruler, CaromScene *scene)
{
  cairo_t *cr = ruler->pen->cr;
  double last_x = -G_MAXDOUBLE;

  for (guint i = 0; i < carom_scene_get_n_bookmarks (scene); i++)
    {
      const double x = get_x (ruler, carom_scene_get_bookmark (scene, i)->frame);

      if (x <= last_x)
        continue;
      last_x = x;
      cairo_move_to (cr, x - 1, ruler->track.y);
      cairo_rel_line_to (cr, 0, -CAROM_MARKS_HEIGHT);
      cairo_rel_line_to (cr, 12, 4.5);
      cairo_rel_line_to (cr, -10, 4);
      cairo_rel_line_to (cr, 0, CAROM_MARKS_HEIGHT - 8.5);
      cairo_close_path (cr);
    }
  carom_pen_fill (ruler->pen, ruler->pen->palette->accent, 1);
}

/* The numbers give way to the key. */
static void
paint_scale (const Ruler *ruler, CaromRect row, CaromRect key)
{
  guint stride = carom_round_up_nicely ((guint) (ruler->length * MIN_LABEL_SPACING / row.width));

  while (stride < ruler->length && ruler->length % stride != 0)
    stride = carom_round_up_nicely (stride + 1);

  for (guint frame = 0; frame <= ruler->length; frame += MIN (stride, ruler->length))
    {
      g_autofree char *text = g_strdup_printf ("%u", frame);
      const double width = carom_pen_measure (ruler->pen, text, LABEL_SIZE).width;
      const CaromRect box = { CLAMP (get_x (ruler, frame) - width / 2, row.x,
                                     row.x + row.width - width),
                              row.y, width, row.height };

      if (key.width == 0 || !carom_rect_overlaps (carom_rect_grow (box, OVERHANG), key))
        carom_pen_write (ruler->pen, box, LABEL_SIZE, ruler->pen->palette->faint_ink, text);
    }
}

void
carom_paint_marks (const CaromPen *pen, CaromRect track, CaromDebugger *debugger)
{
  const Ruler ruler = { pen, track, carom_chart_get_length (carom_debugger_get_chart (debugger)) };
  const CaromRect row = { track.x - OVERHANG, track.y + track.height + ROW_GAP,
                          track.width + 2 * OVERHANG,
                          ceil (carom_pen_measure (pen, "0", LABEL_SIZE).height) };

  if (track.width < MIN_LABEL_SPACING)
    return;

  const CaromEventSet events = paint_events (&ruler, debugger);

  paint_bookmarks (&ruler, carom_debugger_get_scene (debugger));
  paint_scale (&ruler, row,
               carom_paint_event_key (pen, carom_debugger_get_vocabulary (debugger), events, row,
                                      LABEL_SIZE));
}
