#include "ui/bounce/image-dialog.h"

#include "core/base/text.h"
#include "core/formats/maze-scale.h"
#include "ui/bounce/symbol-chooser.h"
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
  GtkLabel *instruction;
  GtkLabel *walls_label;
  CaromSymbolChooser *symbols;
  GtkDropDown *choice;
  GtkStringList *labels;
  GtkWidget *slider;
  GtkAdjustment *threshold;
  GtkSpinButton *factor;
  GtkLabel *status;
  GtkLabel *advice;
  GtkLabel *notice;
  GtkWidget *accept_button;

  CaromImage *image;
  cairo_surface_t *surface;
  GArray *walls;   /* Of CaromWall, one for each label. */
  CaromMaze *maze; /* Before it is enlarged. NULL if the choice makes none. */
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
  carom_paint_symbols (pen, &viewport, self->image);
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
describe_maze (const CaromMaze *maze, int factor)
{
  const guint n_pixels = maze->width * maze->height;

  return g_strdup_printf (_ ("%d × %d pixels, %.0f%% wall"), maze->width * factor,
                          maze->height * factor,
                          100.0 * (n_pixels - carom_maze_count_free (maze)) / n_pixels);
}

static const char *
advise_without_walls (const CaromImageDialog *self)
{
  if (carom_image_get_grid (self->image) != NULL)
    return _ ("There is no wall. Tick the symbols that are walls.");
  if (gtk_widget_get_visible (self->slider))
    return _ ("No wall was found. Lower the threshold, or click a wall in the picture.");
  return _ ("No wall was found. Choose “Pencil or ink”, or click a wall in the picture.");
}

/* Returns whether it is a warning. */
static gboolean
advise (const CaromImageDialog *self, int factor, GString *advice)
{
  const CaromMaze *maze = self->maze;

  if (carom_maze_count_free (maze) == (guint) (maze->width * maze->height))
    g_string_assign (advice, advise_without_walls (self));
  else if (!carom_maze_has_thin_walls (maze))
    return FALSE;
  else if (factor > 1)
    {
      g_string_assign (advice,
                       _ ("The maze is enlarged because balls freeze at walls one pixel thick."));
      return FALSE;
    }
  else if (carom_maze_suggest_scale (maze) > 1)
    g_string_printf (advice, _ ("Balls freeze at walls one pixel thick. Enlarge the maze by %d."),
                     carom_maze_suggest_scale (maze));
  else
    g_string_assign (
        advice, _ ("Balls freeze at walls one pixel thick, but the maze is too large to enlarge."));
  return TRUE;
}

static void
show_result (CaromImageDialog *self)
{
  const int factor = gtk_spin_button_get_value_as_int (self->factor);

  if (self->maze == NULL)
    return;

  g_autofree char *status = describe_maze (self->maze, factor);
  g_autoptr (GString) advice = g_string_new (NULL);

  carom_widget_set_css_class (self->advice, "warning", advise (self, factor, advice));
  gtk_label_set_text (self->advice, advice->str);
  gtk_label_set_text (self->status, status);
}

/* FALSE while the list is being filled. */
static gboolean
get_chosen_wall (const CaromImageDialog *self, CaromWall *wall)
{
  const guint index = gtk_drop_down_get_selected (self->choice);

  if (gtk_widget_get_visible (GTK_WIDGET (self->symbols)))
    *wall = (CaromWall){ CAROM_WALL_SYMBOLS,
                         .symbols = carom_symbol_chooser_get_ticked (self->symbols) };
  else if (index != GTK_INVALID_LIST_POSITION)
    *wall = g_array_index (self->walls, CaromWall, index);
  else
    return FALSE;

  if (wall->kind == CAROM_WALL_INK)
    wall->value = (guint32) round (gtk_adjustment_get_value (self->threshold));
  return TRUE;
}

static void
choose_walls (CaromImageDialog *self)
{
  g_autoptr (GError) error = NULL;
  CaromWall wall;

  if (!get_chosen_wall (self, &wall))
    return;

  g_clear_pointer (&self->maze, carom_maze_unref);
  self->maze = carom_image_to_maze (self->image, wall, &error);

  gtk_widget_set_visible (self->slider, wall.kind == CAROM_WALL_INK);
  gtk_widget_set_sensitive (self->accept_button, self->maze != NULL);
  gtk_label_set_text (self->status, error != NULL ? error->message : "");
  gtk_label_set_text (self->advice, "");
  show_result (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->result));
}

static char *
name_wall (CaromWall wall)
{
  if (wall.kind == CAROM_WALL_INDEX)
    return g_strdup_printf (_ ("Colour %u"), wall.value);
  if (wall.kind == CAROM_WALL_COLOR)
    return g_strdup_printf (_ ("Near #%06X"), wall.value);
  if (wall.kind == CAROM_WALL_INK)
    return g_strdup (_ ("Pencil or ink"));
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
  const CaromGrid *grid = carom_image_get_grid (self->image);
  CaromWall wall;

  if ((guint) pixel.x >= (guint) carom_image_get_width (self->image) ||
      (guint) pixel.y >= (guint) carom_image_get_height (self->image))
    return;

  if (grid != NULL)
    carom_symbol_chooser_toggle (self->symbols, carom_grid_get_cell (grid, pixel.x, pixel.y));
  else if (carom_image_pick_wall (self->image, pixel.x, pixel.y, &wall))
    gtk_drop_down_set_selected (self->choice, offer (self, wall));
}

static void
on_accept (CaromImageDialog *self)
{
  /* A mnemonic leaves a typed number unread. */
  gtk_spin_button_update (self->factor);

  g_autoptr (CaromMaze) maze =
      carom_maze_scale (self->maze, gtk_spin_button_get_value_as_int (self->factor), NULL);

  g_signal_emit (self, accepted_signal, 0, maze);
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
  g_type_ensure (CAROM_TYPE_SYMBOL_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/image-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, original);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, result);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, instruction);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, walls_label);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, symbols);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, choice);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, labels);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, slider);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, threshold);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, factor);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, status);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, advice);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, notice);
  gtk_widget_class_bind_template_child (widget_class, CaromImageDialog, accept_button);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, choose_walls);
  gtk_widget_class_bind_template_callback (widget_class, show_result);
}

static void
carom_image_dialog_init (CaromImageDialog *self)
{
  self->walls = g_array_new (FALSE, FALSE, sizeof (CaromWall));
  gtk_widget_init_template (GTK_WIDGET (self));
  carom_drawing_set_paint_func (self->original, paint_original, self);
  carom_drawing_set_paint_func (self->result, paint_result, self);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->original), "crosshair");
  gtk_adjustment_configure (self->threshold, CAROM_DEFAULT_THRESHOLD, CAROM_MIN_THRESHOLD,
                            CAROM_MAX_THRESHOLD, 1, 5, 0);
}

static void
offer_colors (CaromImageDialog *self)
{
  g_autoptr (GArray) walls = carom_image_list_walls (self->image);

  for (guint i = 0; i < walls->len; i++)
    offer (self, g_array_index (walls, CaromWall, i));
  gtk_drop_down_set_selected (self->choice, offer (self, carom_image_suggest_wall (self->image)));
}

static void
offer_symbols (CaromImageDialog *self, const CaromGrid *grid)
{
  const CaromSymbolSet walls = carom_grid_guess_walls (grid);

  carom_symbol_chooser_fill (self->symbols, grid, &walls);
  gtk_widget_set_visible (GTK_WIDGET (self->symbols), TRUE);
  gtk_label_set_mnemonic_widget (self->walls_label, GTK_WIDGET (self->symbols));
  gtk_label_set_text (self->instruction, _ ("Click the symbols that are walls"));
  choose_walls (self);
}

static void
offer_to_enlarge (CaromImageDialog *self)
{
  const int largest = carom_maze_get_largest_scale (carom_image_get_width (self->image),
                                                    carom_image_get_height (self->image));

  gtk_spin_button_set_range (self->factor, 1, largest);
  gtk_widget_set_sensitive (GTK_WIDGET (self->factor), largest > 1);
  if (self->maze != NULL && carom_maze_has_thin_walls (self->maze))
    gtk_spin_button_set_value (self->factor, carom_maze_suggest_scale (self->maze));
}

CaromImageDialog *
carom_image_dialog_new (GtkWindow *parent, CaromImage *image, const char *name)
{
  CaromImageDialog *self =
      g_object_new (CAROM_TYPE_IMAGE_DIALOG, "transient-for", parent, "title", name, NULL);
  const CaromGrid *grid = carom_image_get_grid (image);
  const char *notice = carom_image_get_notice (image);

  self->image = image;
  self->surface = carom_image_create_surface (image);
  if (grid != NULL)
    offer_symbols (self, grid);
  else
    offer_colors (self);
  offer_to_enlarge (self);

  gtk_label_set_text (self->notice, notice != NULL ? notice : "");
  gtk_widget_set_visible (GTK_WIDGET (self->notice), notice != NULL);
  gtk_widget_grab_focus (self->maze != NULL ? self->accept_button : GTK_WIDGET (self->choice));
  return self;
}
