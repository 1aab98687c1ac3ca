#include "ui/bounce/picture-dialog.h"

#include "core/base/text.h"
#include "ui/common/controls.h"
#include "ui/common/drawing.h"
#include "ui/common/panel.h"
#include "ui/paint/maze-painter.h"
#include "ui/paint/picture-painter.h"

#include <glib/gi18n-lib.h>

struct _CaromPictureDialog
{
  AdwWindow parent_instance;

  CaromDrawing *original;
  CaromDrawing *result;
  GtkDropDown *choice;
  GtkStringList *labels;
  GtkLabel *status;
  GtkLabel *notice;
  GtkWidget *accept_button;

  CaromPicture *picture;
  cairo_surface_t *image;
  GArray *walls;   /* Of CaromWall, one for each label. */
  CaromMaze *maze; /* NULL if the choice makes none. */
  CaromMazePainter maze_painter;
};

G_DEFINE_FINAL_TYPE (CaromPictureDialog, carom_picture_dialog, ADW_TYPE_WINDOW)

static guint accepted_signal;

static CaromViewport
get_viewport (const CaromPictureDialog *self, CaromDrawing *drawing)
{
  CaromViewport viewport = { gtk_widget_get_width (GTK_WIDGET (drawing)),
                             gtk_widget_get_height (GTK_WIDGET (drawing)) };

  carom_viewport_fit (&viewport, (CaromRect){ 0, 0, carom_picture_get_width (self->picture),
                                              carom_picture_get_height (self->picture) });
  return viewport;
}

static void
paint_original (gpointer data, const CaromPen *pen, double width, double height)
{
  const CaromPictureDialog *self = data;
  const CaromViewport viewport = get_viewport (self, self->original);

  carom_paint_image (pen, &viewport, self->image);
}

static void
paint_result (gpointer data, const CaromPen *pen, double width, double height)
{
  CaromPictureDialog *self = data;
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
on_choice_changed (CaromPictureDialog *self)
{
  const guint index = gtk_drop_down_get_selected (self->choice);
  g_autoptr (GError) error = NULL;

  if (index == GTK_INVALID_LIST_POSITION)
    return;

  g_clear_pointer (&self->maze, carom_maze_unref);
  self->maze =
      carom_picture_to_maze (self->picture, g_array_index (self->walls, CaromWall, index), &error);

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
offer (CaromPictureDialog *self, CaromWall wall)
{
  for (guint i = 0; i < self->walls->len; i++)
    if (memcmp (&g_array_index (self->walls, CaromWall, i), &wall, sizeof wall) == 0)
      return i;

  g_array_append_val (self->walls, wall);
  gtk_string_list_take (self->labels, name_wall (wall));
  return self->walls->len - 1;
}

static void
on_clicked (CaromPictureDialog *self, int n_presses, double x, double y)
{
  const CaromViewport viewport = get_viewport (self, self->original);
  const CaromPixel pixel =
      carom_point_to_pixel (carom_viewport_to_world (&viewport, (CaromPoint){ x, y }));
  CaromWall wall;

  if ((guint) pixel.x < (guint) carom_picture_get_width (self->picture) &&
      (guint) pixel.y < (guint) carom_picture_get_height (self->picture) &&
      carom_picture_pick_wall (self->picture, pixel.x, pixel.y, &wall))
    gtk_drop_down_set_selected (self->choice, offer (self, wall));
}

static void
on_accept (CaromPictureDialog *self)
{
  g_signal_emit (self, accepted_signal, 0, self->maze);
  gtk_window_close (GTK_WINDOW (self));
}

static void
carom_picture_dialog_finalize (GObject *object)
{
  CaromPictureDialog *self = CAROM_PICTURE_DIALOG (object);

  carom_picture_free (self->picture);
  cairo_surface_destroy (self->image);
  g_array_unref (self->walls);
  g_clear_pointer (&self->maze, carom_maze_unref);
  carom_maze_painter_clear (&self->maze_painter);

  G_OBJECT_CLASS (carom_picture_dialog_parent_class)->finalize (object);
}

static void
carom_picture_dialog_class_init (CaromPictureDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_picture_dialog_finalize;
  accepted_signal = g_signal_new ("accepted", CAROM_TYPE_PICTURE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (CAROM_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/picture-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromPictureDialog, original);
  gtk_widget_class_bind_template_child (widget_class, CaromPictureDialog, result);
  gtk_widget_class_bind_template_child (widget_class, CaromPictureDialog, choice);
  gtk_widget_class_bind_template_child (widget_class, CaromPictureDialog, labels);
  gtk_widget_class_bind_template_child (widget_class, CaromPictureDialog, status);
  gtk_widget_class_bind_template_child (widget_class, CaromPictureDialog, notice);
  gtk_widget_class_bind_template_child (widget_class, CaromPictureDialog, accept_button);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
}

static void
carom_picture_dialog_init (CaromPictureDialog *self)
{
  self->walls = g_array_new (FALSE, FALSE, sizeof (CaromWall));
  gtk_widget_init_template (GTK_WIDGET (self));
  carom_drawing_set_paint_func (self->original, paint_original, self);
  carom_drawing_set_paint_func (self->result, paint_result, self);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->original), "crosshair");
}

CaromPictureDialog *
carom_picture_dialog_new (GtkWindow *parent, CaromPicture *picture, const char *name)
{
  CaromPictureDialog *self =
      g_object_new (CAROM_TYPE_PICTURE_DIALOG, "transient-for", parent, "title", name, NULL);
  g_autoptr (GArray) walls = carom_picture_list_walls (picture);
  const char *notice = carom_picture_get_notice (picture);

  self->picture = picture;
  self->image = carom_picture_create_image (picture);
  for (guint i = 0; i < walls->len; i++)
    offer (self, g_array_index (walls, CaromWall, i));
  gtk_drop_down_set_selected (self->choice, offer (self, carom_picture_get_default_wall (picture)));

  gtk_label_set_text (self->notice, notice != NULL ? notice : "");
  gtk_widget_set_visible (GTK_WIDGET (self->notice), notice != NULL);
  gtk_widget_grab_focus (self->maze != NULL ? self->accept_button : GTK_WIDGET (self->choice));
  return self;
}
