#include "ui/homework/method-fields.h"

#include "core/homework/answers.h"
#include "ui/common/controls.h"

#include <glib/gi18n-lib.h>

struct _CaromMethodFields
{
  GtkBox parent_instance;

  GtkStack *heading;
  GtkLabel *task, *complaint;
  GtkLabel *labels[CAROM_MAX_METHOD_LINES];
  GtkWidget *entries[CAROM_MAX_METHOD_LINES];

  const CaromExercise *exercise;
};

G_DEFINE_FINAL_TYPE (CaromMethodFields, carom_method_fields, GTK_TYPE_BOX)

static guint edited_signal;
static guint finished_signal;

static guint
find_line (const CaromMethodFields *self, const GtkWidget *entry)
{
  guint line = 0;

  while (self->entries[line] != entry)
    line++;
  return line;
}

static gboolean
is_readable (GtkWidget *entry)
{
  g_autofree char *typed = g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry)));

  return carom_method_line_is_readable (g_strstrip (typed));
}

/* Of @entry, or of none if that is NULL. The complaint takes the task's place, so nothing moves. */
static void
complain (CaromMethodFields *self, const GtkWidget *entry)
{
  GtkLabel *heading = entry != NULL ? self->complaint : self->task;

  gtk_stack_set_visible_child (self->heading, GTK_WIDGET (heading));
  for (guint line = 0; line < CAROM_MAX_METHOD_LINES; line++)
    {
      carom_widget_set_css_class (self->entries[line], "error", self->entries[line] == entry);
      carom_set_accessible_description (self->entries[line], gtk_label_get_text (heading));
    }
}

static void
on_typed (CaromMethodFields *self, GtkWidget *entry)
{
  complain (self, NULL);
  g_signal_emit (self, edited_signal, 0, find_line (self, entry),
                 gtk_editable_get_text (GTK_EDITABLE (entry)));
}

static void
on_entered (CaromMethodFields *self, GtkWidget *entry)
{
  const guint next = find_line (self, entry) + 1;

  if (!is_readable (entry))
    complain (self, entry);
  else if (next < carom_method_count_lines (self->exercise->topic))
    gtk_widget_grab_focus (self->entries[next]);
  else
    g_signal_emit (self, finished_signal, 0);
}

static void
show_line (CaromMethodFields *self, guint line, const char *label, const char *typed)
{
  GtkWidget *entry = self->entries[line];

  gtk_label_set_text (self->labels[line], label);
  carom_set_accessible_name (entry, label);
  g_signal_handlers_block_by_func (entry, on_typed, self);
  gtk_editable_set_text (GTK_EDITABLE (entry), typed);
  g_signal_handlers_unblock_by_func (entry, on_typed, self);
  if (!is_readable (entry))
    complain (self, entry);
}

void
carom_method_fields_show (CaromMethodFields *self, const CaromExercise *exercise,
                          char *const *lines)
{
  g_auto (GStrv) labels = carom_method_list_labels (exercise);
  const guint n_lines = g_strv_length ((GStrv) lines);

  self->exercise = exercise;
  gtk_label_set_text (self->task, carom_method_get_task (exercise->topic));
  complain (self, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), n_lines > 0);
  for (guint line = 0; line < CAROM_MAX_METHOD_LINES; line++)
    {
      gtk_widget_set_visible (gtk_widget_get_parent (self->entries[line]), line < n_lines);
      if (line < n_lines)
        show_line (self, line, labels[line], lines[line]);
    }
}

static gboolean
carom_method_fields_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CAROM_METHOD_FIELDS (widget)->entries[0]);
}

static void
carom_method_fields_class_init (CaromMethodFieldsClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = carom_method_fields_grab_focus;
  edited_signal = g_signal_new ("edited", CAROM_TYPE_METHOD_FIELDS, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_STRING);
  finished_signal = g_signal_new ("finished", CAROM_TYPE_METHOD_FIELDS, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static GtkLabel *
add_heading (CaromMethodFields *self, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE, NULL);

  gtk_widget_add_css_class (label, "heading");
  gtk_stack_add_child (self->heading, label);
  return GTK_LABEL (label);
}

static GtkWidget *
field_new (CaromMethodFields *self, guint line)
{
  GtkWidget *field = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "max-length", CAROM_MAX_ANSWER_LENGTH,
                                   "width-chars", 8, "max-width-chars", 18, NULL);

  self->labels[line] = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, NULL);
  self->entries[line] = entry;
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_entered), self);
  gtk_box_append (GTK_BOX (field), GTK_WIDGET (self->labels[line]));
  gtk_box_append (GTK_BOX (field), entry);
  return field;
}

static void
carom_method_fields_init (CaromMethodFields *self)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  g_autofree char *complaint = g_strdup_printf (_ ("Not understood. %s"), carom_method_get_form ());

  self->heading = GTK_STACK (gtk_stack_new ());
  self->task = add_heading (self, NULL);
  self->complaint = add_heading (self, complaint);
  gtk_widget_add_css_class (GTK_WIDGET (self->complaint), "error");
  for (guint line = 0; line < CAROM_MAX_METHOD_LINES; line++)
    gtk_box_append (GTK_BOX (row), field_new (self, line));

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->heading));
  gtk_box_append (GTK_BOX (self), row);
}
