#include "app/homework/marks-window.h"

#include "app/dialogs.h"
#include "app/files/chooser.h"
#include "core/base/saving.h"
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

  CaromChooser chooser;
  GFile *folder;
};

G_DEFINE_FINAL_TYPE (CaromMarksWindow, carom_marks_window, ADW_TYPE_APPLICATION_WINDOW)

void
carom_marks_window_open (CaromMarksWindow *self, GFile *folder)
{
  g_autoptr (GError) error = NULL;
  CaromMarking *marking = carom_marking_new (folder, &error);

  if (marking == NULL)
    {
      carom_show_failure (GTK_WINDOW (self), _ ("Could Not Open the Folder"), error);
      return;
    }

  const guint n_scripts = marking->scripts->len;
  g_autofree char *title = carom_file_dup_title (folder);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u file marked", "%u files marked", n_scripts), n_scripts);

  g_set_object (&self->folder, folder);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, count);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "marks.reload", TRUE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "file.save", n_scripts > 0);
  carom_marks_view_show (self->view, marking);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->view));
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  carom_chooser_ask_for_folder (&CAROM_MARKS_WINDOW (widget)->chooser, GTK_WINDOW (widget),
                                _ ("Open a Folder of Answers"),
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
  g_autoptr (GError) error = NULL;

  if (!carom_text_save (file, text, &error))
    carom_show_failure (GTK_WINDOW (self), _ ("Could Not Export the Marks"), error);
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaromMarksWindow *self = CAROM_MARKS_WINDOW (widget);
  g_autofree char *name = g_strdup_printf ("%s.csv", adw_window_title_get_title (self->title));

  carom_chooser_ask_to_save (&self->chooser, GTK_WINDOW (self), _ ("Export Marks"), self->folder,
                             name, export_to, self);
}

static void
carom_marks_window_dispose (GObject *object)
{
  carom_chooser_clear (&CAROM_MARKS_WINDOW (object)->chooser);
  g_clear_object (&CAROM_MARKS_WINDOW (object)->folder);

  G_OBJECT_CLASS (carom_marks_window_parent_class)->dispose (object);
}

static void
carom_marks_window_class_init (CaromMarksWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = carom_marks_window_dispose;

  /* The first two are named as in the main window, so that the same keys work. */
  gtk_widget_class_install_action (widget_class, "exchange.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "file.save", NULL, on_export);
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
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "file.save", FALSE);
}

CaromMarksWindow *
carom_marks_window_new (GtkApplication *application)
{
  return g_object_new (CAROM_TYPE_MARKS_WINDOW, "application", application, NULL);
}
