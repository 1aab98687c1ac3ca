#include "ui/bounce/image-dialog.h"

#include "core/base/text.h"
#include "ui/common/controls.h"
#include "ui/common/drawing.h"
#include "ui/common/panel.h"
#include "ui/paint/image-painter.h"
#include "ui/paint/maze-painter.h"

#include <glib/gi18n-lib.h>

struct _CaromImageDialog
{
  AdwWindow parent_instance;

  CaromDrawing *original;
  CaromDrawing *result;
  GtkDropDown *choice;
  GtkStringList *labels;
  GtkLabel *status;
  GtkLabel *notice;
  GtkWidget *accept_button;

  CaromImage *image;
  cairo_surface_t *surface;
  GArray *walls;   /* Of CaromWall, one for each label. */
  CaromMaze *maze; /* NULL if the choice makes none. */
  CaromMazePainter maze_painter;
};

G_DEFINE_FINAL_TYPE (CaromImageDialog, carom_image_dialog, ADW_TYPE_WINDOW)

static guint accepted_signal;

static CaromViewport
get_viewport (const CaromImageDialog *self, CaromDrawing *drawing)
{
  CaromViewport viewport = { gtk_widget_get_width (GTK_WIDGET (drawing)),
                             gtk_widget_get_height (GTK_WIDGET (drawing)) };

  carom_viewport_fit (&viewport, (CaromRect){ 0, 0, carom_image_get_width (self->image),
                                              carom_image_get_height (self->image) });
  return viewport;
}

static void
paint_original (gpointer data, const CaromPen *pen, double width, double height)
{
  const CaromImageDialog *self = data;
  const CaromViewport viewport = get_viewport (self, self->original);

  carom_paint_image (pen, &viewport, self->surface);
}

static void
paint_result (gpointer data, const CaromPen *pen, double width, double height)
{
  CaromImageDialog *self = data;
  const CaromViewport viewport = get_viewport (self, self->result);

  if (self->maze != NULL)
    carom_maze_painter_paint (&self->maze_painter, pen, &viewport, self->maze,
                              (CaromFateMap){ NULL });
}

static char *
describe_maze (const CaromMaze *maze)
{
  const guint n_pixels = maze->width * maze->height;

  return g_strdup_printf (_ ("%d × %d pixels, %.0f%% wall"), maze->width, maze->height,
                          100.0 * (n_pixels - carom_maze_count_free (maze)) / n_pixels);
}

static void
on_choice_changed (CaromImageDialog *self)
{
  const guint index = gtk_drop_down_get_selected (self->choice);
  g_autoptr (GError) error = NULL;

  if (index == GTK_INVALID_LIST_POSITION)
    return;

  g_clear_pointer (&self->maze, carom_maze_unref);
  self->maze =
      carom_image_to_maze (self->image, g_array_index (self->walls, CaromWall, index), &error);

  g_autofree char *status =
      self->maze != NULL ? describe_maze (self->maze) : g_strdup (error->message);

  gtk_label_set_text (self->status, status);
  gtk_widget_set_sensitive (self->accept_button, self->maze != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->result));
}

static char *
name_wall (CaromWall wall)
{
  if (wall.kind == CAROM_WALL_INDEX)
    return g_strdup_printf (_ ("Colour %u"), wall.value);
  if (wall.kind == CAROM_WALL_COLOR)
    return g_strdup_printf (_ ("Near #%06X"), wall.value);
  return g_strdup (wall.kind == CAROM_WALL_DARK ? _ ("Dark pixels") : _ ("Light pixels"));
}

/* Its place in the list, to which it is added if need be. */
static guint
offer (CaromImageDialog *self, CaromWall wall)
{
  for (guint i = 0; i < self->walls->len; i++)
    if (memcmp (&g_array_index (self->walls, CaromWall, i), &wall, sizeof wall) == 0)
      return i;

  g_array_append_val (self->walls, wall);
  gtk_string_list_take (self->labels, name_wall (wall));
  return self->walls->len - 1;
}

static void
on_clicked (CaromImageDialog *self, int n_presses, double x, double y)
{
  const CaromViewport viewport = get_viewport (self, self->original);
  const CaromPixel pixel =
      carom_point_to_pixel (carom_viewport_to_world (&viewport, (CaromPoint){ x, y }));
  CaromWall wall;

  if ((guint) pixel.x < (guint) carom_image_get_width (self->image) &&
      (guint) pixel.y < (guint) carom_image_get_height (self->image) &&
      carom_image_pick_wall (self->image, pixel.x, pixel.y, &wall))
    gtk_drop_down_set_selected (self->choice, offer (self, wall));
}

static void
on_accept (CaromImageDialog *self)
{
  g_signal_emit (self, accepted_signal, 0, self->maze);
  gtk_window_close (GTK_WINDOW (self));
}

static void
carom_image_dialog_finalize (GObject *object)
{
  CaromImageDialog *self = CAROM_IMAGE_DIALOG (object);

  carom_image_free (self->image);
  cairo_surface_destroy (self->surface);
  g_array_unref (self->walls);
  g_clear_pointer (&self->maze, carom_maze_unref);
  carom_maze_painter_clear (&self->maze_painter);

  G_OBJECT_CLASS (carom_image_dialog_parent_class)->finalize (object);
}

static void
carom_image_dialog_class_init (CaromImageDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_image_dialog_finalize;
  accepted_signal = g_signal_new ("accepted", CAROM_TYPE_IMAGE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (CAROM_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/image-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, original);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, result);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, choice);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, labels);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, status);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, notice);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, accept_button);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
}

static void
carom_image_dialog_init (CaromImageDialog *self)
{
  self->walls = g_array_new (FALSE, FALSE, sizeof (CaromWall));
  gtk_widget_init_template (GTK_WIDGET (self));
  carom_drawing_set_paint_func (self->original, paint_original, self);
  carom_drawing_set_paint_func (self->result, paint_result, self);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->original), "crosshair");
}

CaromImageDialog *
carom_image_dialog_new (GtkWindow *parent, CaromImage *image, const char *name)
{
  CaromImageDialog *self =
      g_object_new (CAROM_TYPE_IMAGE_DIALOG, "transient-for", parent, "title", name, NULL);
  g_autoptr (GArray) walls = carom_image_list_walls (image);
  const char *notice = carom_image_get_notice (image);

  self->image = image;
  self->surface = carom_image_create_surface (image);
  for (guint i = 0; i < walls->len; i++)
    offer (self, g_array_index (walls, CaromWall, i));
  gtk_drop_down_set_selected (self->choice, offer (self, carom_image_get_default_wall (image)));

  gtk_label_set_text (self->notice, notice != NULL ? notice : "");
  gtk_widget_set_visible (GTK_WIDGET (self->notice), notice != NULL);
  gtk_widget_grab_focus (self->maze != NULL ? self->accept_button : GTK_WIDGET (self->choice));
  return self;
}
