#include "ui/lessons/text-field.h"

#include "ui/common/controls.h"

#define SIDE_MARGIN 8
#define TOP_MARGIN 4

struct _CaromTextField
{
  CaromFormPart parent_instance;

  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkLabel *placeholder;
};

G_DEFINE_FINAL_TYPE (CaromTextField, carom_text_field, CAROM_TYPE_FORM_PART)

char *
carom_text_field_dup_text (CaromTextField *self)
{
  char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

void
carom_text_field_set_text (CaromTextField *self, const char *text)
{
  carom_form_part_begin_filling (self);
  gtk_text_buffer_set_text (self->buffer, text, -1);
  carom_form_part_end_filling (self);
}

void
carom_text_field_set_name (CaromTextField *self, const char *name)
{
  carom_set_accessible_name (self->view, name);
}

static void
on_changed (CaromTextField *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->placeholder),
                          gtk_text_buffer_get_char_count (self->buffer) == 0);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  carom_form_part_note_edit (self);
}

/* Return goes on to the next control, as Tab does. */
static void
on_inserting (CaromTextField *self, GtkTextIter *place, const char *text, int length)
{
  if (length != 1 || *text != '\n')
    return;

  g_signal_stop_emission_by_name (self->buffer, "insert-text");
  g_signal_emit_by_name (gtk_widget_get_root (GTK_WIDGET (self)), "move-focus",
                         GTK_DIR_TAB_FORWARD);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A text view learns its height only after it has been given its width, which is too late. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 4 * SIDE_MARGIN;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  g_autofree char *text = carom_text_field_dup_text (CAROM_TEXT_FIELD (widget));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  /* The cursor takes a pixel. */
  const int width = MAX (for_size - 2 * SIDE_MARGIN - 1, 1);

  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, for_size < 0 ? -1 : width * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, NULL, minimum);
  *natural = *minimum += 2 * TOP_MARGIN;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), width, height, -1, NULL);
}

static gboolean
carom_text_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CAROM_TEXT_FIELD (widget)->view));
}

static void
carom_text_field_class_init (CaromTextFieldClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = carom_text_field_grab_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "textfield");
}

static void
carom_text_field_init (CaromTextField *self)
{
  GtkOverlay *overlay = GTK_OVERLAY (gtk_overlay_new ());

  self->view = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                             FALSE, "left-margin", SIDE_MARGIN, "right-margin", SIDE_MARGIN,
                             "top-margin", TOP_MARGIN, "bottom-margin", TOP_MARGIN, NULL);
  self->buffer = gtk_text_view_get_buffer (self->view);
  self->placeholder =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "margin-start", SIDE_MARGIN, "can-target",
                    FALSE, "css-classes", (const char *[]){ "note", NULL }, NULL);
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
  gtk_overlay_set_child (overlay, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                                "hscrollbar-policy", GTK_POLICY_EXTERNAL,
                                                "vscrollbar-policy", GTK_POLICY_EXTERNAL,
                                                "focusable", FALSE, NULL));
  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self->placeholder));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (overlay));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "insert-text", G_CALLBACK (on_inserting), self,
                           G_CONNECT_SWAPPED);
}

CaromTextField *
carom_text_field_new (gpointer owner, const char *placeholder)
{
  CaromTextField *self = g_object_new (CAROM_TYPE_TEXT_FIELD, NULL);

  gtk_label_set_text (self->placeholder, placeholder);
  g_signal_connect_swapped (self, "edited", G_CALLBACK (carom_form_part_note_edit), owner);
  return self;
}
