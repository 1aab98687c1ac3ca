#include "app/files/gif-dialog.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "ui/common/controls.h"

#include <glib/gi18n.h>

/* What is offered, in seconds: the end of the run so far, or the start if it has hardly begun. */
#define LONGEST_OFFER 60
#define OFFER_AT_START 10

struct _CaromGifDialog
{
  AdwMessageDialog parent_instance;

  GtkEntry *first_entry;
  GtkEntry *last_entry;
  GtkLabel *note;

  CaromAnimation animation; /* Only its frames and rate. */
};

G_DEFINE_FINAL_TYPE (CaromGifDialog, carom_gif_dialog, ADW_TYPE_MESSAGE_DIALOG)

static gboolean
read_frame (GtkEntry *entry, guint *frame, GError **error)
{
  int number = 0;
  const gboolean is_valid = carom_text_to_int (gtk_editable_get_text (GTK_EDITABLE (entry)), 0,
                                               CAROM_MAX_FRAME, &number, error);

  *frame = number;
  return is_valid;
}

/* The entry that is at fault, or NULL. */
static GtkEntry *
read_frames (CaromGifDialog *self, GError **error)
{
  if (!read_frame (self->first_entry, &self->animation.first_frame, error))
    return self->first_entry;
  if (!read_frame (self->last_entry, &self->animation.last_frame, error) ||
      !carom_animation_check (&self->animation, error))
    return self->last_entry;
  return NULL;
}

static void
show_length (CaromGifDialog *self)
{
  const CaromAnimation *animation = &self->animation;
  const double seconds = (animation->last_frame - animation->first_frame + 1.0) / animation->rate;
  g_autofree char *text =
      g_strdup_printf (_ ("It lasts %.1f seconds at %u fps."), seconds, animation->rate);

  gtk_label_set_text (self->note, text);
}

static void
on_changed (CaromGifDialog *self)
{
  g_autoptr (GError) error = NULL;
  GtkEntry *culprit = read_frames (self, &error);

  carom_show_error (self->first_entry, self->note, NULL);
  carom_show_error (self->last_entry, self->note, NULL);
  if (culprit != NULL)
    carom_show_error (culprit, self->note, error);
  else
    show_length (self);
  gtk_widget_set_visible (GTK_WIDGET (self->note), TRUE);
  carom_widget_set_css_class (self->note, "error", culprit != NULL);
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "export", culprit == NULL);
}

void
carom_gif_dialog_get_frames (CaromGifDialog *self, guint *first, guint *last)
{
  *first = self->animation.first_frame;
  *last = self->animation.last_frame;
}

static void
carom_gif_dialog_class_init (CaromGifDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/carom/Carom/files/gif-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, CaromGifDialog, first_entry);
  gtk_widget_class_bind_template_child (widget_class, CaromGifDialog, last_entry);
  gtk_widget_class_bind_template_child (widget_class, CaromGifDialog, note);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
carom_gif_dialog_init (CaromGifDialog *self)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "export", _ ("_Export…"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "export", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "export");
}

CaromGifDialog *
carom_gif_dialog_new (GtkWindow *parent, guint frame, guint rate)
{
  CaromGifDialog *self = g_object_new (CAROM_TYPE_GIF_DIALOG, "transient-for", parent, NULL);

  self->animation.rate = rate;
  carom_entry_set_number (self->first_entry, frame - MIN (frame, LONGEST_OFFER * rate));
  carom_entry_set_number (self->last_entry, frame >= rate ? frame : OFFER_AT_START * rate);
  gtk_widget_grab_focus (GTK_WIDGET (self->last_entry));
  return self;
}
