#include "ui/bounce/new-maze-dialog.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/bounce/edit/raster.h"
#include "ui/common/controls.h"
#include "ui/common/panel.h"

#include <glib/gi18n-lib.h>

/* Probes outside the maze are clear, so they would miss a thinner one. */
#define BORDER_SIZE 2

struct _CaromNewMazeDialog
{
  AdwMessageDialog parent_instance;

  GtkEntry *width_entry;
  GtkEntry *height_entry;
  GtkLabel *problem;
  GtkCheckButton *has_border;

  int width, height;
};

G_DEFINE_FINAL_TYPE (CaromNewMazeDialog, carom_new_maze_dialog, ADW_TYPE_MESSAGE_DIALOG)

static gboolean
read_side (CaromNewMazeDialog *self, GtkEntry *entry, int *side)
{
  g_autoptr (GError) error = NULL;

  carom_text_to_int (gtk_editable_get_text (GTK_EDITABLE (entry)), 1, CAROM_MAX_MAZE_SIDE, side,
                     &error);
  carom_show_error (entry, self->problem, error);
  return error == NULL;
}

static void
on_changed (CaromNewMazeDialog *self)
{
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "create",
                                           read_side (self, self->width_entry, &self->width) &&
                                               read_side (self, self->height_entry, &self->height));
}

CaromMaze *
carom_new_maze_dialog_create_maze (CaromNewMazeDialog *self)
{
  CaromMaze *maze = carom_maze_new (self->width, self->height);

  if (gtk_check_button_get_active (self->has_border))
    carom_raster_frame (maze, (CaromPixel){ 0, 0 },
                        (CaromPixel){ self->width - 1, self->height - 1 }, BORDER_SIZE, TRUE);
  return maze;
}

static void
carom_new_maze_dialog_class_init (CaromNewMazeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/new-maze-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromNewMazeDialog, width_entry);
  gtk_widget_class_bind_template_child (widget_class, CaromNewMazeDialog, height_entry);
  gtk_widget_class_bind_template_child (widget_class, CaromNewMazeDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, CaromNewMazeDialog, has_border);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
carom_new_maze_dialog_init (CaromNewMazeDialog *self)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "create", _ ("C_reate"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "create", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "create");
}

CaromNewMazeDialog *
carom_new_maze_dialog_new (GtkWindow *parent, const CaromMaze *present)
{
  CaromNewMazeDialog *self =
      g_object_new (CAROM_TYPE_NEW_MAZE_DIALOG, "transient-for", parent, NULL);

  carom_entry_set_number (self->width_entry, carom_maze_get_width (present));
  carom_entry_set_number (self->height_entry, carom_maze_get_height (present));
  gtk_widget_grab_focus (GTK_WIDGET (self->width_entry));
  return self;
}
