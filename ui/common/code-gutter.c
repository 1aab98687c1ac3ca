#include "ui/common/code-gutter.h"

#include "ui/common/drawing.h"

#define PADDING 3

struct _CaromCodeGutter
{
  GtkSourceGutterRenderer parent_instance;

  GArray *breakpoints;
  int faulty_line;
  int n_digits;
};

G_DEFINE_FINAL_TYPE (CaromCodeGutter, carom_code_gutter, GTK_SOURCE_TYPE_GUTTER_RENDERER)

static guint clicked_signal;

gboolean
carom_code_gutter_has_breakpoint (CaromCodeGutter *self, int line)
{
  for (guint i = 0; self->breakpoints != NULL && i < self->breakpoints->len; i++)
    if (g_array_index (self->breakpoints, int, i) == line)
      return TRUE;
  return FALSE;
}

static void
carom_code_gutter_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                           int *natural, int *least_baseline, int *natural_baseline)
{
  const CaromCodeGutter *self = CAROM_CODE_GUTTER (widget);
  g_autoptr (PangoLayout) digit = gtk_widget_create_pango_layout (widget, "0");
  int width = 0;

  pango_layout_get_pixel_size (digit, &width, NULL);
  width = width * self->n_digits + 2 * PADDING + (self->breakpoints != NULL ? width * 3 / 2 : 0);
  *least = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? width : 0;
}

static void
paint_dot (GtkSnapshot *snapshot, float x, float y, float radius, GdkRGBA color)
{
  GskRoundedRect dot;

  gsk_rounded_rect_init_from_rect (
      &dot, &GRAPHENE_RECT_INIT (x - radius, y - radius, 2 * radius, 2 * radius), radius);
  gtk_snapshot_push_rounded_clip (snapshot, &dot);
  gtk_snapshot_append_color (snapshot, &color, &dot.bounds);
  gtk_snapshot_pop (snapshot);
}

static void
carom_code_gutter_snapshot_line (GtkSourceGutterRenderer *renderer, GtkSnapshot *snapshot,
                                 GtkSourceGutterLines *lines, guint index)
{
  CaromCodeGutter *self = CAROM_CODE_GUTTER (renderer);
  const CaromPalette *palette = carom_get_desktop_palette ();
  const int line = (int) index + 1;
  const GdkRGBA ink =
      carom_color_to_rgba (line == self->faulty_line ? palette->fault : palette->faint_ink, 1);
  g_autofree char *number = g_strdup_printf (line == self->faulty_line ? "<b>%d</b>" : "%d", line);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  int top = 0;
  int line_height = 0;
  int width = 0;
  int height = 0;

  /* Its successor is only in GtkSourceView 5.16. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_source_gutter_lines_get_line_yrange (
      lines, index, GTK_SOURCE_GUTTER_RENDERER_ALIGNMENT_MODE_CELL, &top, &line_height);
  G_GNUC_END_IGNORE_DEPRECATIONS
  pango_layout_set_markup (layout, number, -1);
  pango_layout_get_pixel_size (layout, &width, &height);

  const float radius = (float) height * 0.3F;
  const float middle = (float) top + (float) height / 2;

  if (carom_code_gutter_has_breakpoint (self, line))
    paint_dot (snapshot, PADDING + radius, middle, radius, carom_color_to_rgba (palette->fault, 1));
  else if (self->breakpoints != NULL)
    paint_dot (snapshot, PADDING + radius, middle, radius / 2,
               carom_color_to_rgba (palette->ink, 0.18F));

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (gtk_widget_get_width (GTK_WIDGET (self)) - PADDING - width, top));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
}

static gboolean
carom_code_gutter_query_activatable (GtkSourceGutterRenderer *renderer, GtkTextIter *line,
                                     GdkRectangle *area)
{
  return CAROM_CODE_GUTTER (renderer)->breakpoints != NULL;
}

static void
carom_code_gutter_activate (GtkSourceGutterRenderer *renderer, GtkTextIter *line,
                            GdkRectangle *area, guint button, GdkModifierType state, int n_presses)
{
  if (button == GDK_BUTTON_PRIMARY)
    g_signal_emit (renderer, clicked_signal, 0, gtk_text_iter_get_line (line) + 1);
}

static void
count_digits (CaromCodeGutter *self, GtkTextBuffer *buffer)
{
  int n_digits = 2;

  for (int rest = gtk_text_buffer_get_line_count (buffer) / 100; rest > 0; rest /= 10)
    n_digits++;
  if (n_digits != self->n_digits)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->n_digits = n_digits;
}

void
carom_code_gutter_mark (CaromCodeGutter *self, GArray *breakpoints, int faulty_line)
{
  g_autoptr (GArray) old = self->breakpoints;

  if (old != breakpoints)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->breakpoints = breakpoints != NULL ? g_array_ref (breakpoints) : NULL;
  self->faulty_line = faulty_line;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
carom_code_gutter_finalize (GObject *object)
{
  g_clear_pointer (&CAROM_CODE_GUTTER (object)->breakpoints, g_array_unref);

  G_OBJECT_CLASS (carom_code_gutter_parent_class)->finalize (object);
}

static void
carom_code_gutter_class_init (CaromCodeGutterClass *klass)
{
  GtkSourceGutterRendererClass *renderer_class = GTK_SOURCE_GUTTER_RENDERER_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_code_gutter_finalize;
  GTK_WIDGET_CLASS (klass)->measure = carom_code_gutter_measure;
  renderer_class->snapshot_line = carom_code_gutter_snapshot_line;
  renderer_class->query_activatable = carom_code_gutter_query_activatable;
  renderer_class->activate = carom_code_gutter_activate;

  clicked_signal = g_signal_new ("line-clicked", CAROM_TYPE_CODE_GUTTER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
carom_code_gutter_init (CaromCodeGutter *self)
{
}

CaromCodeGutter *
carom_code_gutter_add (GtkSourceView *view)
{
  CaromCodeGutter *self = g_object_new (CAROM_TYPE_CODE_GUTTER, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));

  count_digits (self, buffer);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (count_digits), self, G_CONNECT_SWAPPED);
  gtk_source_gutter_insert (gtk_source_view_get_gutter (view, GTK_TEXT_WINDOW_LEFT),
                            GTK_SOURCE_GUTTER_RENDERER (self), 0);
  return self;
}
