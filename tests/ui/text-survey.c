#include "tests/ui/text-survey.h"

#include "ui/common/drawing.h"

/* Farther than any list is long. */
#define FAR 1e9

typedef struct
{
  GtkWidget *window;
  GArray *lines;
  guint n_texts;
} Survey;

/* A widget, and what its ancestors let it show. */
typedef struct
{
  Survey *survey;
  GtkWidget *widget;
  CaromRect clip;
  CaromRect scrolled_band; /* The heights that scrolling has left in view. */
} Site;

CaromRect
intersect_rects (CaromRect a, CaromRect b)
{
  const double x = fmax (a.x, b.x);
  const double y = fmax (a.y, b.y);

  return (CaromRect){ x, y, fmax (0, fmin (a.x + a.width, b.x + b.width) - x),
                      fmax (0, fmin (a.y + a.height, b.y + b.height) - y) };
}

static CaromRect
transform_rect (const cairo_matrix_t *matrix, CaromRect rect)
{
  CaromPoint least = { FAR, FAR };
  CaromPoint most = { -FAR, -FAR };

  for (int i = 0; i < 4; i++)
    {
      CaromPoint corner = { rect.x + (i & 1) * rect.width, rect.y + (i >> 1) * rect.height };

      cairo_matrix_transform_point (matrix, &corner.x, &corner.y);
      least = (CaromPoint){ fmin (least.x, corner.x), fmin (least.y, corner.y) };
      most = (CaromPoint){ fmax (most.x, corner.x), fmax (most.y, corner.y) };
    }
  return (CaromRect){ least.x, least.y, most.x - least.x, most.y - least.y };
}

static cairo_matrix_t
get_matrix (const Site *site)
{
  graphene_matrix_t transform;
  cairo_matrix_t matrix;

  g_assert_true (gtk_widget_compute_transform (site->widget, site->survey->window, &transform));
  g_assert_true (graphene_matrix_to_2d (&transform, &matrix.xx, &matrix.yx, &matrix.xy, &matrix.yy,
                                        &matrix.x0, &matrix.y0));
  return matrix;
}

static CaromRect
get_bounds (const Site *site)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (site->widget, site->survey->window, &bounds));
  return (CaromRect){ bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height };
}

static CaromRect
from_pango (PangoRectangle rect)
{
  return (CaromRect){ pango_units_to_double (rect.x), pango_units_to_double (rect.y),
                      pango_units_to_double (rect.width), pango_units_to_double (rect.height) };
}

static void
add_layout (const Site *site, PangoLayout *layout, const cairo_matrix_t *matrix)
{
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (layout);
  TextLine line = { site->widget, .text_number = site->survey->n_texts++,
                    .scale = hypot (matrix->xx, matrix->yx) };

  do
    {
      PangoRectangle ink;

      pango_layout_iter_get_line_extents (iter, &ink, NULL);
      line.layout = g_object_ref (layout);
      line.ink = transform_rect (matrix, from_pango (ink));
      line.expected = intersect_rects (line.ink, site->scrolled_band);
      line.seen = intersect_rects (line.expected, site->clip);
      g_array_append_val (site->survey->lines, line);
      line.index++;
    }
  while (pango_layout_iter_next_line (iter));
}

static void
add_label (const Site *site)
{
  cairo_matrix_t matrix = get_matrix (site);
  int x = 0;
  int y = 0;

  gtk_label_get_layout_offsets (GTK_LABEL (site->widget), &x, &y);
  cairo_matrix_translate (&matrix, x, y);
  add_layout (site, gtk_label_get_layout (GTK_LABEL (site->widget)), &matrix);
}

/* GTK keeps a field's layout to itself, so this makes one like it. */
static void
add_field (Site site)
{
  GtkEditable *field = GTK_EDITABLE (site.widget);
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (site.widget, gtk_editable_get_text (field));
  cairo_matrix_t matrix = get_matrix (&site);
  int width = 0;
  int height = 0;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_matrix_translate (&matrix,
                          gtk_editable_get_alignment (field) *
                              (double) MAX (0, gtk_widget_get_width (site.widget) - width),
                          (gtk_widget_get_height (site.widget) - height) / 2.0);
  site.clip = intersect_rects (site.clip, get_bounds (&site));
  add_layout (&site, layout, &matrix);
}

static void
add_painted (gpointer data, cairo_t *cr, PangoLayout *layout)
{
  Site site = *(const Site *) data;
  const cairo_matrix_t to_window = get_matrix (&site);
  cairo_matrix_t matrix;
  PangoRectangle ink;
  CaromPoint from;
  CaromPoint to;

  cairo_get_matrix (cr, &matrix);
  cairo_matrix_multiply (&matrix, &matrix, &to_window);
  cairo_clip_extents (cr, &from.x, &from.y, &to.x, &to.y);
  pango_layout_get_extents (layout, &ink, NULL);

  const CaromRect clip = { from.x, from.y, to.x - from.x, to.y - from.y };

  /* What is wholly outside belongs to a part of the world that the picture does not show. */
  if (!carom_rect_overlaps (clip, from_pango (ink)))
    return;

  site.clip = intersect_rects (site.clip, transform_rect (&matrix, clip));
  /* A table that scrolls may clip its rows under a heading that stays. */
  if (site.scrolled_band.height < FAR)
    site.scrolled_band = (CaromRect){ -FAR, site.clip.y, 2 * FAR, site.clip.height };
  add_layout (&site, layout, &matrix);
}

static gboolean
scrolls_vertically (GtkWidget *widget)
{
  GtkAdjustment *adjustment =
      GTK_IS_SCROLLABLE (widget) ? gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (widget)) : NULL;

  return adjustment != NULL &&
         gtk_adjustment_get_upper (adjustment) > gtk_adjustment_get_page_size (adjustment);
}

static void
visit (Site site)
{
  GtkWidget *widget = site.widget;

  if (!gtk_widget_get_mapped (widget) || gtk_widget_get_opacity (widget) == 0 ||
      (GTK_IS_NATIVE (widget) && widget != site.survey->window))
    return;

  const CaromRect bounds = get_bounds (&site);

  if (widget == site.survey->window || gtk_widget_get_overflow (widget) == GTK_OVERFLOW_HIDDEN)
    site.clip = intersect_rects (site.clip, bounds);
  if (scrolls_vertically (widget))
    site.scrolled_band =
        intersect_rects (site.scrolled_band, (CaromRect){ -FAR, bounds.y, 2 * FAR, bounds.height });

  if (GTK_IS_LABEL (widget))
    add_label (&site);
  else if (GTK_IS_TEXT (widget))
    add_field (site);
  else if (CAROM_IS_DRAWING (widget))
    carom_drawing_read (CAROM_DRAWING (widget), add_painted, &site);

  for (site.widget = gtk_widget_get_first_child (widget); site.widget != NULL;
       site.widget = gtk_widget_get_next_sibling (site.widget))
    visit (site);
}

static void
clear_line (gpointer line)
{
  g_object_unref (((TextLine *) line)->layout);
}

GArray *
survey_text (GtkWidget *window)
{
  const CaromRect everywhere = { -FAR, -FAR, 2 * FAR, 2 * FAR };
  Survey survey = { window, g_array_new (FALSE, FALSE, sizeof (TextLine)) };

  g_array_set_clear_func (survey.lines, clear_line);
  visit ((Site){ &survey, window, everywhere, everywhere });
  return survey.lines;
}

char *
text_line_dup_text (const TextLine *line)
{
  const PangoLayoutLine *part = pango_layout_get_line_readonly (line->layout, line->index);

  return g_strchomp (
      g_strndup (pango_layout_get_text (line->layout) + part->start_index, part->length));
}

double
text_line_get_size (const TextLine *line)
{
  int size = 0;

  for (const GSList *link = pango_layout_get_line_readonly (line->layout, line->index)->runs;
       link != NULL; link = link->next)
    {
      const PangoLayoutRun *run = link->data;
      g_autoptr (PangoFontDescription) font =
          pango_font_describe_with_absolute_size (run->item->analysis.font);

      size = MAX (size, pango_font_description_get_size (font));
    }
  return pango_units_to_double (size) * line->scale;
}
