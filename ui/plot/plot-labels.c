#include "ui/paint/notes.h"
#include "ui/plot/inks.h"
#include "ui/plot/plot.h"

#define TEXT_SIZE 15
#define ARROW_END 16

/* In the order in which they get their places. */
typedef enum
{
  NAME,
  NOTE,
  TAG,
  N_KINDS,
} Kind;

typedef struct
{
  Kind kind;
  char *markup;
  CaromColor color;
  CaromLabelRequest request; /* For a name or a note. */
  CaromPolygon region;       /* For a tag. */
  double size;
  double room; /* The width that a note may cover at its anchor. */
} Label;

static void
clear_label (gpointer data)
{
  g_free (((Label *) data)->markup);
}

/* Takes the label's markup. */
static void
add (CaromPlot *plot, Label label)
{
  if (plot->labels == NULL)
    {
      plot->labels = g_array_new (FALSE, FALSE, sizeof (Label));
      g_array_set_clear_func (plot->labels, clear_label);
    }
  g_array_append_val (plot->labels, label);
}

void
carom_plot_name (CaromPlot *plot, CaromPoint anchor, double angle, const char *text,
                 gboolean is_selected)
{
  add (plot, (Label){ NAME,
                      g_markup_printf_escaped ("<b>%s</b>", text),
                      is_selected ? plot->pen->palette->accent : plot->pen->palette->ink,
                      { anchor, 0.85 * carom_handle_get_radius (plot->viewport), angle } });
}

void
carom_plot_label (CaromPlot *plot, CaromPoint anchor, CaromPoint shun, CaromInk ink,
                  const char *format, ...)
{
  va_list args;

  va_start (args, format);
  add (plot, (Label){ NOTE,
                      g_markup_vprintf_escaped (format, args),
                      carom_ink_get_color (plot->pen->palette, ink),
                      { anchor, 1, atan2 (anchor.y - shun.y, anchor.x - shun.x) } });
  va_end (args);
}

void
carom_plot_label_on (CaromPlot *plot, CaromPoint middle, double length, CaromPoint shun,
                     CaromInk ink, const char *text)
{
  carom_plot_label (plot, middle, shun, ink, "%s", text);
  g_array_index (plot->labels, Label, plot->labels->len - 1).room =
      length - 2 * ARROW_END * plot->emphasis;
}

void
carom_plot_tag (CaromPlot *plot, CaromPolygon region, double size, const char *markup)
{
  add (plot,
       (Label){ TAG, g_strdup (markup), plot->pen->palette->ink, .region = region, .size = size });
}

/* Its own arrow is an obstacle there, so only the other labels count. */
static gboolean
paint_on (CaromPlot *plot, const Label *label, double size)
{
  const CaromRect text = carom_pen_measure (plot->pen, label->markup, size);
  const CaromRect box =
      carom_rect_around (label->request.anchor, text.width + size / 2, text.height);
  const CaromRect bounds = plot->layout.bounds;

  if (box.width > label->room || box.x < bounds.x || box.x + box.width > bounds.x + bounds.width)
    return FALSE;
  for (guint i = 0; i < plot->layout.labels->len; i++)
    if (carom_rect_overlaps (box, g_array_index (plot->layout.labels, CaromRect, i)))
      return FALSE;

  carom_label_layout_reserve (&plot->layout, box);
  carom_pen_trace_rect (plot->pen, box, size / 4);
  carom_pen_fill (plot->pen, plot->pen->palette->paper, 1);
  carom_pen_write (plot->pen, box, size, label->color, label->markup);
  return TRUE;
}

static void
paint_beside (CaromPlot *plot, const Label *label)
{
  const double size = round (TEXT_SIZE * plot->emphasis);

  if (carom_plot_shows (plot, label->request.anchor) &&
      !(label->room > 0 && paint_on (plot, label, size)))
    carom_paint_note (plot->pen, &plot->layout, label->request, size, label->color, label->markup);
}

static gboolean
holds (const CaromPolygon *region, CaromRect box)
{
  CaromPolygon inside = carom_polygon_from_rect (box);
  CaromPoint centre;

  for (guint i = 0; i < region->n_corners; i++)
    if (carom_point_get_distance (region->corners[i],
                                  region->corners[(i + 1) % region->n_corners]) > 1)
      inside = carom_polygon_cut (inside, region->corners[i],
                                  region->corners[(i + 1) % region->n_corners], -1);
  return carom_polygon_find_centre (&inside, &centre) > 0.8 * box.width * box.height;
}

/* It tries the region's middle, and then places further and further towards each corner. */
static gboolean
paint_within (CaromPlot *plot, const Label *label, double shrink)
{
  static const double shares[] = { 0, 0.2, 0.4, 0.6, 0.75 };
  const CaromPolygon *region = &label->region;
  const double size = round (shrink * label->size * TEXT_SIZE * plot->emphasis);
  const CaromRect text = carom_pen_measure (plot->pen, label->markup, size);
  CaromPoint centre;

  if (carom_polygon_find_centre (region, &centre) < 1)
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
    for (guint corner = 0; corner < region->n_corners; corner++)
      {
        const CaromRect box =
            carom_rect_around (carom_point_between (centre, region->corners[corner], shares[i]),
                               text.width + 2, text.height - 0.4 * size);

        if (holds (region, box) && carom_label_layout_take (&plot->layout, box))
          {
            carom_pen_write (plot->pen, box, size, label->color, label->markup);
            return TRUE;
          }
      }
  return FALSE;
}

void
carom_plot_paint_labels (CaromPlot *plot)
{
  for (Kind kind = 0; kind < N_KINDS && plot->labels != NULL; kind++)
    for (guint i = 0; i < plot->labels->len; i++)
      {
        const Label *label = &g_array_index (plot->labels, Label, i);

        if (label->kind == kind && kind != TAG)
          paint_beside (plot, label);
        else if (label->kind == kind && !paint_within (plot, label, 1))
          paint_within (plot, label, 0.7);
      }
}
