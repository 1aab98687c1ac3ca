#include "ui/paint/marks-painter.h"

#include <math.h>

#define MIN_LABEL_SPACING 90
#define LABEL_SIZE 11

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

/* A tick for an ordinary event, a triangle for a warning and a cross for a fault. */
static void
trace_mark (const CaromPen *pen, CaromSeverity severity, CaromPoint foot)
{
  cairo_t *cr = pen->cr;

  cairo_move_to (cr, foot.x, foot.y);
  cairo_rel_line_to (cr, 0, -6);
  if (severity == CAROM_SEVERITY_WARNING)
    {
      cairo_move_to (cr, foot.x - 3.5, foot.y - 6);
      cairo_rel_line_to (cr, 3.5, -6);
      cairo_rel_line_to (cr, 3.5, 6);
      cairo_close_path (cr);
    }
  else if (severity == CAROM_SEVERITY_FAULT)
    {
      cairo_move_to (cr, foot.x - 4, foot.y - 6);
      cairo_rel_line_to (cr, 8, -8);
      cairo_move_to (cr, foot.x + 4, foot.y - 6);
      cairo_rel_line_to (cr, -8, -8);
    }
}

/* Frames are gathered a few pixels at a time, so the cost does not grow with the events. */
static void
paint_events (const Ruler *ruler, CaromDebugger *debugger)
{
  const CaromVocabulary *vocabulary = carom_debugger_get_vocabulary (debugger);
  const CaromEventSet faults = carom_vocabulary_get_events (vocabulary, CAROM_SEVERITY_FAULT);
  const CaromEventSet mishaps = carom_vocabulary_get_events (vocabulary, CAROM_SEVERITY_WARNING);
  const guint stride = (guint) (3 * ruler->length / ruler->track.width) + 1;
  const guint last =
      carom_debugger_is_predicting (debugger)
          ? carom_moment_get_last_whole_frame (carom_debugger_get_cursor (debugger)->moment)
          : ruler->length;

  for (guint first = 1; first <= last; first += stride)
    {
      const CaromEventSet events = carom_timeline_get_events (
          carom_debugger_get_timeline (debugger), first, MIN (first + stride - 1, last));
      CaromSeverity severity = events & mishaps ? CAROM_SEVERITY_WARNING : CAROM_SEVERITY_NORMAL;

      if (events == 0)
        continue;
      if (events & faults)
        severity = CAROM_SEVERITY_FAULT;
      trace_mark (ruler->pen, severity,
                  (CaromPoint){ get_x (ruler, first + stride / 2), ruler->track.y - 1 });
      carom_pen_stroke (ruler->pen,
                        severity == CAROM_SEVERITY_NORMAL
                            ? ruler->pen->palette->ball
                            : carom_palette_get_severity (ruler->pen->palette, severity),
                        2);
    }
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

static void
paint_scale (const Ruler *ruler)
{
  const CaromRect track = ruler->track;
  guint stride = carom_round_up_nicely ((guint) (ruler->length * MIN_LABEL_SPACING / track.width));

  while (stride < ruler->length && ruler->length % stride != 0)
    stride = carom_round_up_nicely (stride + 1);

  for (guint frame = 0; frame <= ruler->length; frame += stride)
    {
      g_autofree char *text = g_strdup_printf ("%u", frame);
      CaromRect box = carom_pen_measure (ruler->pen, text, LABEL_SIZE);

      box.x = CLAMP (get_x (ruler, frame) - box.width / 2, track.x - 4,
                     track.x + track.width + 4 - box.width);
      box.y = track.y + track.height + 5;
      carom_pen_write (ruler->pen, box, LABEL_SIZE, ruler->pen->palette->faint_ink, text);
    }
}

void
carom_paint_marks (const CaromPen *pen, CaromRect track, CaromDebugger *debugger)
{
  const Ruler ruler = { pen, track, carom_chart_get_length (carom_debugger_get_chart (debugger)) };

  if (track.width < MIN_LABEL_SPACING)
    return;

  paint_events (&ruler, debugger);
  paint_bookmarks (&ruler, carom_debugger_get_scene (debugger));
  paint_scale (&ruler);
}
