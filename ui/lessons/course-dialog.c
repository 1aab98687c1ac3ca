#include "ui/lessons/course-dialog.h"

#include "core/lessons/lesson-course.h"
#include "core/lessons/progress.h"
#include "ui/common/actions.h"
#include "ui/common/controls.h"
#include "ui/common/mode-bin.h"

#include <glib/gi18n-lib.h>

struct _CaromCourseDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  GtkBox *parts;
  GtkButton *go_on;

  GPtrArray *rows; /* One for each lesson, in order. */
};

G_DEFINE_FINAL_TYPE (CaromCourseDialog, carom_course_dialog, ADW_TYPE_WINDOW)

static void
on_choose (GtkWidget *dialog, const char *name, GVariant *detailed_action)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (dialog));
  g_autofree char *action = g_variant_dup_string (detailed_action, NULL);

  gtk_window_close (GTK_WINDOW (dialog));
  carom_widget_try_action (parent, action);
}

/* A clicker has only forward and back, so these go through all the parts in turn. */
static void
on_move (GtkWidget *dialog, const char *name, GVariant *sense)
{
  GPtrArray *rows = CAROM_COURSE_DIALOG (dialog)->rows;
  guint index = 0;

  if (g_ptr_array_find (rows, gtk_window_get_focus (GTK_WINDOW (dialog)), &index))
    index = (index + rows->len + g_variant_get_int32 (sense)) % rows->len;
  gtk_widget_grab_focus (rows->pdata[index]);
  gtk_window_set_focus_visible (GTK_WINDOW (dialog), TRUE);
}

static void
link_to_lesson (gpointer actionable, const CaromCourseEntry *entry)
{
  g_autofree char *action = g_strconcat ("lessons.start::", entry->name, NULL);

  gtk_actionable_set_action_target (actionable, "s", action);
  gtk_actionable_set_action_name (actionable, "course.choose");
}

static gboolean
is_done (const CaromCourseEntry *entry)
{
  return entry->n_done == entry->n_steps;
}

static GtkWidget *
make_progress (const CaromCourseEntry *entry, const char *count)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", count, "width-chars", 8, "xalign", 1.0F, NULL);

  gtk_widget_set_css_classes (label, (const char *[]){ "count", "caption", NULL });
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction",
                                               (double) entry->n_done / entry->n_steps, "hexpand",
                                               TRUE, "valign", GTK_ALIGN_CENTER, NULL));
  gtk_box_append (GTK_BOX (box), label);
  return box;
}

static GtkWidget *
make_row (const CaromCourseEntry *entry, guint number)
{
  g_autofree char *title = g_strdup_printf (_ ("%u. %s"), number, entry->title);
  g_autofree char *count = g_strdup_printf (is_done (entry) ? _ ("%u of %u ✓") : _ ("%u of %u"),
                                            entry->n_done, entry->n_steps);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0F,
                                               "wrap", TRUE, "max-width-chars", 28, NULL));
  gtk_box_append (GTK_BOX (box), make_progress (entry, count));
  carom_widget_set_css_class (row, "done", is_done (entry));
  carom_set_accessible_name (row, title);
  carom_set_accessible_description (row, count);
  link_to_lesson (row, entry);
  return row;
}

static GtkListBox *
add_part (CaromCourseDialog *self, const char *title)
{
  GtkWidget *part = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (part, "part");
  gtk_widget_add_css_class (list, "boxed-list");
  carom_set_accessible_name (list, title);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (part), list);
  gtk_box_append (self->parts, part);
  return GTK_LIST_BOX (list);
}

static void
list_lessons (CaromCourseDialog *self, const GArray *course)
{
  GtkListBox *list = NULL;
  guint n_done = 0;

  for (guint i = 0; i < course->len; i++)
    {
      const CaromCourseEntry *entry = &g_array_index (course, CaromCourseEntry, i);
      const char *part = carom_course_find_part (entry->name);

      if (part != NULL)
        list = add_part (self, part);
      g_ptr_array_add (self->rows, make_row (entry, i + 1));
      gtk_list_box_append (list, self->rows->pdata[i]);
      n_done += is_done (entry);
    }

  g_autofree char *summary = g_strdup_printf (_ ("%u of %u done"), n_done, course->len);

  adw_window_title_set_subtitle (self->heading, summary);
}

/* The first lesson that has steps left to do. */
static void
offer_next (CaromCourseDialog *self, const GArray *course)
{
  for (guint i = 0; i < course->len; i++)
    {
      const CaromCourseEntry *entry = &g_array_index (course, CaromCourseEntry, i);

      if (is_done (entry))
        continue;

      g_autofree char *label = g_strdup_printf (
          entry->n_done > 0 ? _ ("Continue Lesson %u") : _ ("Start Lesson %u"), i + 1);

      gtk_button_set_label (self->go_on, label);
      link_to_lesson (self->go_on, entry);
      gtk_widget_show (GTK_WIDGET (self->go_on));
      gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->go_on));
      return;
    }
}

static void
mark_current (CaromCourseDialog *self, const GArray *course, const char *current)
{
  for (guint i = 0; i < course->len; i++)
    if (g_strcmp0 (g_array_index (course, CaromCourseEntry, i).name, current) == 0)
      {
        gtk_widget_add_css_class (self->rows->pdata[i], "current");
        gtk_window_set_focus (GTK_WINDOW (self), self->rows->pdata[i]);
      }
}

static void
carom_course_dialog_finalize (GObject *object)
{
  g_ptr_array_unref (CAROM_COURSE_DIALOG (object)->rows);

  G_OBJECT_CLASS (carom_course_dialog_parent_class)->finalize (object);
}

static void
carom_course_dialog_class_init (CaromCourseDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_course_dialog_finalize;
  gtk_widget_class_install_action (widget_class, "course.choose", "s", on_choose);
  gtk_widget_class_install_action (widget_class, "course.move", "i", on_move);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("lessons/course-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromCourseDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, CaromCourseDialog, parts);
  gtk_widget_class_bind_template_child (widget_class, CaromCourseDialog, go_on);
}

static void
carom_course_dialog_init (CaromCourseDialog *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

CaromCourseDialog *
carom_course_dialog_new (GtkWindow *parent, const GArray *course, const char *current)
{
  /* A presentation gives its large text to whatever has its window's name. */
  CaromCourseDialog *self = g_object_new (CAROM_TYPE_COURSE_DIALOG, "transient-for", parent, "name",
                                          gtk_widget_get_name (GTK_WIDGET (parent)), NULL);

  list_lessons (self, course);
  offer_next (self, course);
  mark_current (self, course, current);
  return self;
}
