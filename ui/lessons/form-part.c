#include "ui/lessons/form-part.h"

#include "ui/common/controls.h"

#define SPACING 6
#define TITLE_CHARS 12

typedef struct
{
  GtkBox *rows;
  guint filling_depth;
} CaromFormPartPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (CaromFormPart, carom_form_part, ADW_TYPE_BIN)

static guint edited_signal;

static CaromFormPartPrivate *
get_private (gpointer self)
{
  return carom_form_part_get_instance_private (CAROM_FORM_PART (self));
}

void
carom_form_part_begin_filling (gpointer self)
{
  get_private (self)->filling_depth++;
}

void
carom_form_part_end_filling (gpointer self)
{
  get_private (self)->filling_depth--;
}

gboolean
carom_form_part_is_filling (gpointer self)
{
  return get_private (self)->filling_depth > 0;
}

void
carom_form_part_note_edit (gpointer self)
{
  if (!carom_form_part_is_filling (self))
    g_signal_emit (self, edited_signal, 0);
}

gpointer
carom_form_part_append (gpointer self, gpointer widget)
{
  gtk_box_append (get_private (self)->rows, widget);
  return widget;
}

GtkWidget *
carom_form_part_append_row (gpointer self, const char *title, gpointer widget)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2 * SPACING));

  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 1.0F, "yalign", 0.0F,
                                     "justify", GTK_JUSTIFY_RIGHT, "wrap", TRUE, "width-chars",
                                     TITLE_CHARS, "max-width-chars", TITLE_CHARS, "css-classes",
                                     (const char *[]){ "field-title", NULL }, NULL));
  gtk_widget_set_hexpand (widget, TRUE);
  gtk_box_append (row, widget);
  return carom_form_part_append (self, row);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *self)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *self, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    for_size = -1;
  else if (for_size < 0)
    gtk_widget_measure (self, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &for_size, NULL, NULL);
  gtk_widget_measure (GTK_WIDGET (get_private (self)->rows), orientation, for_size, minimum,
                      natural, NULL, NULL);
}

static void
allocate (GtkWidget *self, int width, int height, int baseline)
{
  gtk_widget_allocate (GTK_WIDGET (get_private (self)->rows), width, height, -1, NULL);
}

void
carom_form_part_fit_height (gpointer self)
{
  gtk_widget_set_layout_manager (self, gtk_custom_layout_new (get_request_mode, measure, allocate));
}

static void
carom_form_part_class_init (CaromFormPartClass *klass)
{
  edited_signal = g_signal_new ("edited", CAROM_TYPE_FORM_PART, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
carom_form_part_init (CaromFormPart *self)
{
  get_private (self)->rows = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (get_private (self)->rows));
}

/* --- Controls --- */

GtkEditable *
carom_form_entry_new (const char *name, int n_chars)
{
  GtkEditable *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", n_chars, "max-width-chars",
                                     n_chars, "enable-undo", FALSE, NULL);

  carom_set_accessible_name (entry, name);
  return entry;
}

GtkDropDown *
carom_form_list_new (const char *name)
{
  GtkDropDown *list = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));

  carom_set_accessible_name (list, name);
  return list;
}

GtkWidget *
carom_form_add_button_new (const char *label)
{
  GtkWidget *content = g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", "list-add-symbolic",
                                     "label", label, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", content, "halign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (button, "flat");
  carom_set_accessible_name (button, label);
  return button;
}

GtkLabel *
carom_form_note_new (const char *text)
{
  /* It wraps to the form's width, and does not widen the form. */
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "width-chars", 30, "max-width-chars", 30,
                       "css-classes", (const char *[]){ "note", NULL }, NULL);
}

void
carom_form_grid_clear (GtkGrid *grid)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (grid))) != NULL;)
    gtk_grid_remove (grid, child);
}
