#include "app/homework/marks-window.h"

#include "app/busy-task.h"
#include "app/dialogs.h"
#include "app/files/chooser.h"
#include "app/files/export.h"
#include "ui/common/panel.h"
#include "ui/homework/marks-view.h"

#include <glib/gi18n.h>

/* Without it, Excel misreads the accents in a name. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

struct _CaromMarksWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  GtkStack *stack;
  CaromMarksView *view;

  GFile *folder;
};

G_DEFINE_FINAL_TYPE (CaromMarksWindow, carom_marks_window, ADW_TYPE_APPLICATION_WINDOW)

typedef struct
{
  GFile *folder;
  CaromMarking *marking;
  GError *error;
} Work;

static void
run_marking (gpointer data, GCancellable *cancellable)
{
  Work *work = data;

  work->marking = carom_marking_new (work->folder, cancellable, &work->error);
}

static void
finish_marking (gpointer owner, gpointer data)
{
  CaromMarksWindow *self = owner;
  Work *work = data;

  if (work->marking == NULL)
    {
      carom_show_failure (GTK_WINDOW (self), _ ("Could Not Open the Folder"), work->error);
      return;
    }

  const guint n_scripts = work->marking->scripts->len;
  g_autofree char *title = carom_file_dup_title (work->folder);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u file marked", "%u files marked", n_scripts), n_scripts);

  g_set_object (&self->folder, work->folder);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, count);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "marks.reload", TRUE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "document.save", n_scripts > 0);
  carom_marks_view_show (self->view, g_steal_pointer (&work->marking));
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->view));
}

static void
free_work (gpointer data)
{
  g_autofree Work *work = data;

  g_object_unref (work->folder);
  g_clear_pointer (&work->marking, carom_marking_free);
  g_clear_error (&work->error);
}

void
carom_marks_window_open (CaromMarksWindow *self, GFile *folder)
{
  static const CaromJobKind kind = { run_marking, finish_marking, free_work };
  const Work work = { g_object_ref (folder) };
  g_autofree char *name = carom_file_dup_title (folder);
  g_autofree char *text = g_strdup_printf (_ ("Marking “%s”…"), name);

  carom_busy_task_cancel (GTK_WINDOW (self), &kind);
  carom_busy_task_start (GTK_WINDOW (self), text, &kind, self, g_memdup2 (&work, sizeof work));
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  carom_ask_for_folder (GTK_WINDOW (widget), _ ("Open a Folder of Answers"),
                        (CaromChosenFunc) carom_marks_window_open, widget);
}

static void
on_reload (GtkWidget *widget, const char *action, GVariant *parameter)
{
  carom_marks_window_open (CAROM_MARKS_WINDOW (widget), CAROM_MARKS_WINDOW (widget)->folder);
}

static void
export_to (gpointer data, GFile *file)
{
  CaromMarksWindow *self = data;
  g_autofree char *csv = carom_marking_format_marks (carom_marks_view_get_marking (self->view));
  g_autofree char *text = g_strconcat (BYTE_ORDER_MARK, csv, NULL);

  carom_export_text (GTK_WINDOW (self), file, _ ("Could Not Export the Marks"), text);
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaromMarksWindow *self = CAROM_MARKS_WINDOW (widget);
  g_autofree char *name = g_strdup_printf ("%s.csv", adw_window_title_get_title (self->title));

  carom_ask_to_save (GTK_WINDOW (self),
                     (CaromSaveRequest){ _ ("Export Marks"), name, self->folder }, export_to, self);
}

static void
carom_marks_window_dispose (GObject *object)
{
  g_clear_object (&CAROM_MARKS_WINDOW (object)->folder);

  G_OBJECT_CLASS (carom_marks_window_parent_class)->dispose (object);
}

static void
carom_marks_window_class_init (CaromMarksWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = carom_marks_window_dispose;

  /* The first two are named as in the main window, so that the same keys work. */
  gtk_widget_class_install_action (widget_class, "files.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "document.save", NULL, on_export);
  gtk_widget_class_install_action (widget_class, "marks.reload", NULL, on_reload);

  g_type_ensure (CAROM_TYPE_MARKS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("homework/marks-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromMarksWindow, title);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksWindow, view);
}

static void
carom_marks_window_init (CaromMarksWindow *self)
{
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_window_group_add_window (group, GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "marks.reload", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "document.save", FALSE);
}

CaromMarksWindow *
carom_marks_window_new (GtkApplication *application)
{
  return g_object_new (CAROM_TYPE_MARKS_WINDOW, "application", application, NULL);
}
