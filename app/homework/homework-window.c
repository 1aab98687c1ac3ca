#include "app/homework/homework-window.h"

#include "app/dialogs.h"
#include "app/files/autosave.h"
#include "app/files/chooser.h"
#include "app/files/recent.h"
#include "core/base/error.h"
#include "core/base/saving.h"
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
  GtkEditable *seed;
  GtkLabel *problem;
  CaromHomeworkView *view;

  CaromChooser chooser;
  CaromAutosave *autosave;
  GFile *file;
  gboolean is_modified;
  gboolean closes_when_saved;
};

G_DEFINE_FINAL_TYPE (CaromHomeworkWindow, carom_homework_window, ADW_TYPE_APPLICATION_WINDOW)

static void
set_modified (CaromHomeworkWindow *self, gboolean is_modified)
{
  const CaromAnswers *answers = carom_homework_view_get_answers (self->view);
  g_autofree char *title = g_strconcat (is_modified ? "• " : "", answers->name, NULL);
  g_autofree char *progress = g_strdup_printf (_ ("Seed %u · %u of %d answered"), answers->seed,
                                               carom_answers_count (answers), CAROM_N_QUESTIONS);

  self->is_modified = is_modified;
  if (is_modified)
    carom_autosave_touch (self->autosave);
  else
    carom_autosave_forget (self->autosave);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, progress);
}

static void
on_answered (CaromHomeworkWindow *self)
{
  set_modified (self, TRUE);
}

static void
enable_actions (GtkWidget *widget, gboolean has_begun)
{
  gtk_widget_action_set_enabled (widget, "exchange.open", !has_begun);
  gtk_widget_action_set_enabled (widget, "file.save", has_begun);
  gtk_widget_action_set_enabled (widget, "file.save-as", has_begun);
}

/* Takes the answers. */
static void
begin (CaromHomeworkWindow *self, CaromAnswers *answers)
{
  enable_actions (GTK_WIDGET (self), TRUE);
  gtk_widget_show (self->save_button);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->view));
  carom_homework_view_begin (self->view, answers);
  set_modified (self, FALSE);
}

static void
on_name_entered (CaromHomeworkWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->seed));
}

static void
on_start (CaromHomeworkWindow *self)
{
  g_autoptr (GError) error = NULL;
  CaromAnswers *answers = carom_answers_new (gtk_editable_get_text (self->name),
                                             gtk_editable_get_text (self->seed), &error);

  if (answers != NULL)
    begin (self, answers);
  else
    gtk_label_set_text (self->problem, error->message);
}

/* --- Files --- */

static void
describe (gpointer data, CaromWork *work)
{
  const CaromHomeworkWindow *self = data;
  const CaromAnswers *answers = carom_homework_view_get_answers (self->view);

  *work = (CaromWork){ CAROM_WORK_ANSWERS, g_strdup (answers->name),
                       .text = carom_answers_format (answers) };
  g_set_object (&work->file, self->file);
}

void
carom_homework_window_recover (CaromHomeworkWindow *self, CaromAnswers *answers, GFile *file,
                               CaromRecoveryFile *draft)
{
  g_set_object (&self->file, file);
  begin (self, answers);
  set_modified (self, TRUE);
  carom_autosave_adopt (self->autosave, draft);
}

void
carom_homework_window_open (CaromHomeworkWindow *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  CaromAnswers *answers = carom_answers_load (file, &error);

  if (answers == NULL)
    {
      carom_error_name_file (&error, file);
      carom_show_failure (GTK_WINDOW (self), _ ("Could Not Open the Answers"), error);
      return;
    }

  carom_recent_add (file);
  g_set_object (&self->file, file);
  begin (self, answers);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  carom_chooser_ask_to_open (&CAROM_HOMEWORK_WINDOW (widget)->chooser, GTK_WINDOW (widget),
                             _ ("Open Answers"), CAROM_FILTER_ANSWERS,
                             (CaromChosenFunc) carom_homework_window_open, widget);
}

static void
save_to (gpointer data, GFile *file)
{
  CaromHomeworkWindow *self = data;
  g_autofree char *text = carom_answers_format (carom_homework_view_get_answers (self->view));
  g_autoptr (GError) error = NULL;

  if (!carom_text_save (file, text, &error))
    {
      /* So that the next try asks for another place. */
      g_clear_object (&self->file);
      carom_show_failure (GTK_WINDOW (self), _ ("Could Not Save the Answers"), error);
      return;
    }

  carom_recent_add (file);
  g_set_object (&self->file, file);
  set_modified (self, FALSE);
  if (self->closes_when_saved)
    gtk_window_destroy (GTK_WINDOW (self));
}

static void
save (CaromHomeworkWindow *self, gboolean must_ask, gboolean closes)
{
  const CaromAnswers *answers = carom_homework_view_get_answers (self->view);
  g_autofree char *name =
      g_strdup_printf ("%s-%u." CAROM_ANSWERS_EXTENSION, answers->name, answers->seed);

  self->closes_when_saved = closes;
  if (self->file != NULL && !must_ask)
    save_to (self, self->file);
  else
    carom_chooser_ask_to_save (&self->chooser, GTK_WINDOW (self), _ ("Save Answers"), self->file,
                               g_strdelimit (name, "/\\:*?\"<>|", '_'), save_to, self);
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  save (CAROM_HOMEWORK_WINDOW (widget), g_str_equal (action, "file.save-as"), FALSE);
}

static void
on_close_response (CaromHomeworkWindow *self, const char *response)
{
  if (g_str_equal (response, "save"))
    save (self, FALSE, TRUE);
  else if (g_str_equal (response, "discard"))
    gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
carom_homework_window_close_request (GtkWindow *window)
{
  if (!CAROM_HOMEWORK_WINDOW (window)->is_modified)
    return GTK_WINDOW_CLASS (carom_homework_window_parent_class)->close_request (window);

  g_signal_connect_object (carom_ask_about_changes (window, _ ("Homework")), "response",
                           G_CALLBACK (on_close_response), window, G_CONNECT_SWAPPED);
  return GDK_EVENT_STOP;
}

/* --- The widget --- */

static void
carom_homework_window_dispose (GObject *object)
{
  carom_chooser_clear (&CAROM_HOMEWORK_WINDOW (object)->chooser);
  g_clear_object (&CAROM_HOMEWORK_WINDOW (object)->file);
  g_clear_object (&CAROM_HOMEWORK_WINDOW (object)->autosave);

  G_OBJECT_CLASS (carom_homework_window_parent_class)->dispose (object);
}

static void
carom_homework_window_class_init (CaromHomeworkWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = carom_homework_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = carom_homework_window_close_request;

  /* Named as in the main window, so that the same keys work. */
  gtk_widget_class_install_action (widget_class, "exchange.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "file.save", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "file.save-as", NULL, on_save);

  g_type_ensure (CAROM_TYPE_HOMEWORK_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("homework/homework-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkWindow, title);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkWindow, save_button);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkWindow, name);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkWindow, seed);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkWindow, problem);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkWindow, view);
  gtk_widget_class_bind_template_callback (widget_class, on_name_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
}

static void
carom_homework_window_init (CaromHomeworkWindow *self)
{
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_window_group_add_window (group, GTK_WINDOW (self));
  self->autosave = carom_autosave_new (GTK_WINDOW (self), describe, self);
  gtk_widget_init_template (GTK_WIDGET (self));
  enable_actions (GTK_WIDGET (self), FALSE);
}

CaromHomeworkWindow *
carom_homework_window_new (GtkApplication *application)
{
  return g_object_new (CAROM_TYPE_HOMEWORK_WINDOW, "application", application, NULL);
}
