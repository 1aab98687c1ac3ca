#include "app/homework/homework-window.h"

#include "app/files/chooser.h"
#include "app/files/document.h"
#include "app/opening.h"
#include "core/homework/homework-code.h"
#include "ui/common/panel.h"
#include "ui/homework/homework-view.h"

#include <glib/gi18n.h>

struct _CaromHomeworkWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *save_button;
  GtkStack *stack;
  GtkEditable *name;
  GtkEditable *code;
  GtkLabel *problem;
  CaromHomeworkView *view;

  CaromDocument *document;
};

G_DEFINE_FINAL_TYPE (CaromHomeworkWindow, carom_homework_window, ADW_TYPE_APPLICATION_WINDOW)

/* --- The answers as a document --- */

static char *
format (gpointer view)
{
  return carom_answers_format (carom_homework_view_get_answers (view));
}

static gboolean
check (const char *text, GError **error)
{
  g_autoptr (CaromAnswers) answers = carom_answers_parse (text, error);

  return answers != NULL;
}

static char *
dup_title (gpointer view)
{
  return g_strdup (carom_homework_view_get_answers (view)->name);
}

static char *
dup_file_stem (gpointer view)
{
  const CaromAnswers *answers = carom_homework_view_get_answers (view);
  g_autofree char *code = carom_homework_format_code (answers->homework);

  return g_strdup_printf ("%s-%s", answers->name, code);
}

static const CaromDocumentKind answers_document = {
  .work_kind = CAROM_WORK_ANSWERS,
  .suffix = "." CAROM_ANSWERS_EXTENSION,
  .save_title = N_ ("Save Answers"),
  .save_failure = N_ ("Could Not Save the Answers"),
  .format = format,
  .check = check,
  .dup_title = dup_title,
  .dup_file_stem = dup_file_stem,
};

static void
show_title (CaromHomeworkWindow *self)
{
  const CaromAnswers *answers = carom_homework_view_get_answers (self->view);
  g_autofree char *title = carom_document_dup_marked_title (self->document);
  g_autofree char *code = carom_homework_format_code (answers->homework);
  g_autofree char *progress =
      g_strdup_printf (_ ("Homework %s · %u of %u answered"), code,
                       carom_answers_count_finished (answers), answers->homework.n_questions);

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, progress);
}

static void
begin (gpointer data, CaromLoad *load)
{
  CaromHomeworkWindow *self = data;

  gtk_widget_show (self->save_button);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->view));
  carom_homework_view_begin (self->view, g_steal_pointer (&load->answers));
  carom_document_begin (self->document, &answers_document, self->view, &load->source);
}

void
carom_homework_window_take (CaromHomeworkWindow *self, CaromLoad *load)
{
  carom_document_leave (self->document, load, begin, self);
}

/* --- Starting --- */

static void
on_name_entered (CaromHomeworkWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->code));
}

static void
on_start (CaromHomeworkWindow *self)
{
  g_autoptr (CaromLoad) load = carom_load_new (CAROM_LOAD_ANSWERS, NULL);
  g_autoptr (GError) error = NULL;

  load->answers = carom_answers_new (gtk_editable_get_text (self->name),
                                     gtk_editable_get_text (self->code), &error);
  if (load->answers != NULL)
    carom_homework_window_take (self, load);
  else
    gtk_label_set_text (self->problem, error->message);
}

static void
open_chosen (gpointer window, GFile *file)
{
  carom_open_file_as (window, file, CAROM_LOAD_ANSWERS);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  carom_ask_to_open (GTK_WINDOW (widget), _ ("Open Answers"), CAROM_FILTER_ANSWERS, open_chosen,
                     widget);
}

/* --- The widget --- */

static void
carom_homework_window_finalize (GObject *object)
{
  g_object_unref (CAROM_HOMEWORK_WINDOW (object)->document);

  G_OBJECT_CLASS (carom_homework_window_parent_class)->finalize (object);
}

static void
carom_homework_window_class_init (CaromHomeworkWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_homework_window_finalize;

  /* Named as in the main window, so that the same key works. */
  gtk_widget_class_install_action (widget_class, "files.open", NULL, on_open);

  g_type_ensure (CAROM_TYPE_HOMEWORK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("homework/homework-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkWindow, title);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkWindow, save_button);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkWindow, name);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkWindow, code);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkWindow, problem);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkWindow, view);
  gtk_widget_class_bind_template_callback (widget_class, on_name_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
carom_homework_window_init (CaromHomeworkWindow *self)
{
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_window_group_add_window (group, GTK_WINDOW (self));
  gtk_widget_init_template (GTK_WIDGET (self));
  self->document = carom_document_new (GTK_WINDOW (self));
  g_signal_connect_object (self->document, "changed", G_CALLBACK (show_title), self,
                           G_CONNECT_SWAPPED);
}

CaromHomeworkWindow *
carom_homework_window_new (GtkApplication *application)
{
  return g_object_new (CAROM_TYPE_HOMEWORK_WINDOW, "application", application, NULL);
}
