#include "app/homework/set-homework-dialog.h"

#include "app/files/chooser.h"
#include "app/files/export.h"
#include "core/homework/homework-code.h"
#include "core/lessons/lesson-course.h"
#include "ui/common/controls.h"
#include "ui/common/fit-bin.h"
#include "ui/common/panel.h"
#include "ui/homework/homework-preview.h"
#include "ui/web/homework-page.h"

#include <glib/gi18n.h>

#define FIRST_TOPICS (1U << CAROM_TOPIC_STEP | 1U << CAROM_TOPIC_MASK | 1U << CAROM_TOPIC_LOOK_UP)

struct _CaromSetHomeworkDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkGrid *topic_grid;
  GtkAdjustment *length;
  GtkEditable *code;
  GtkLabel *note;
  CaromHomeworkPreview *preview;
  GtkCheckButton *topics[CAROM_N_TOPICS];

  CaromHomework homework;  /* It has no questions while no topic is chosen. */
  gboolean has_own_length; /* The teacher chose it, so it does not follow the topics. */
  gboolean is_showing;     /* The controls are being set, not worked. */
};

G_DEFINE_FINAL_TYPE (CaromSetHomeworkDialog, carom_set_homework_dialog, ADW_TYPE_WINDOW)

/* With NULL, the homework is ready to be set. */
static void
show_problem (CaromSetHomeworkDialog *self, const char *problem)
{
  gtk_label_set_text (
      self->note,
      problem != NULL
          ? problem
          : _ ("Pupils who have Carom type this code. The others need the web page, which works on any device."));
  carom_widget_set_css_class (self->note, "error", problem != NULL);
  carom_set_accessible_description (self->code, gtk_label_get_text (self->note));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "homework.copy", problem == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "homework.save", problem == NULL);
}

static void
show_homework (CaromSetHomeworkDialog *self)
{
  const CaromHomework homework = self->homework;
  const CaromLengths lengths = carom_homework_find_lengths (homework.topics);
  g_autofree char *summary = carom_homework_summarize (homework);

  self->is_showing = TRUE;
  for (CaromTopic topic = 0; topic < CAROM_N_TOPICS; topic++)
    gtk_check_button_set_active (self->topics[topic], carom_topic_set_has (homework.topics, topic));
  gtk_adjustment_configure (self->length, homework.n_questions, lengths.least, lengths.most, 1, 5,
                            0);
  self->is_showing = FALSE;

  adw_window_title_set_subtitle (self->title, summary);
  carom_homework_preview_show (self->preview, homework);
  show_problem (self, homework.topics == 0 ? _ ("Choose at least one topic.") : NULL);
}

static void
choose (CaromSetHomeworkDialog *self, guint32 seed, CaromTopicSet topics, guint length)
{
  const CaromLengths lengths = carom_homework_find_lengths (topics);

  self->homework = (CaromHomework){
    seed, topics, self->has_own_length ? CLAMP (length, lengths.least, lengths.most) : lengths.usual
  };

  g_autofree char *code = topics != 0 ? carom_homework_format_code (self->homework) : g_strdup ("");

  self->is_showing = TRUE;
  gtk_editable_set_text (self->code, code);
  show_homework (self);
}

static void
on_topic_toggled (CaromSetHomeworkDialog *self)
{
  CaromTopicSet topics = 0;

  if (self->is_showing)
    return;

  for (CaromTopic topic = 0; topic < CAROM_N_TOPICS; topic++)
    if (gtk_check_button_get_active (self->topics[topic]))
      topics |= 1U << topic;
  choose (self, self->homework.seed, topics, self->homework.n_questions);
}

static void
on_length_changed (CaromSetHomeworkDialog *self)
{
  if (self->is_showing)
    return;

  self->has_own_length = TRUE;
  choose (self, self->homework.seed, self->homework.topics,
          (guint) gtk_adjustment_get_value (self->length));
}

static void
on_shuffle (CaromSetHomeworkDialog *self)
{
  const guint32 other = self->homework.seed + g_random_int_range (1, CAROM_N_SHORT_SEEDS);

  choose (self, other % CAROM_N_SHORT_SEEDS, self->homework.topics, self->homework.n_questions);
}

/* An earlier homework's code brings that homework back. */
static void
on_code_typed (CaromSetHomeworkDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (self->is_showing)
    return;

  if (carom_homework_parse_code (gtk_editable_get_text (self->code), &self->homework, &error))
    {
      self->has_own_length = TRUE;
      show_homework (self);
    }
  else
    show_problem (self, error->message);
}

static void
on_copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaromSetHomeworkDialog *self = CAROM_SET_HOMEWORK_DIALOG (widget);
  g_autofree char *code = carom_homework_format_code (self->homework);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), code);
  gtk_label_set_text (self->note, _ ("The code is copied."));
}

static gboolean
write_page (gpointer homework, GFile *file, GCancellable *cancellable, GError **error)
{
  return carom_homework_page_save (*(const CaromHomework *) homework, file, error);
}

static void
save (gpointer data, GFile *file)
{
  static const CaromExportKind kind = { write_page, g_free };
  CaromSetHomeworkDialog *self = data;

  /* The dialog may well be closed before the file is written. */
  carom_export (gtk_window_get_transient_for (GTK_WINDOW (self)), file,
                _ ("Could Not Save the Web Page"), &kind,
                g_memdup2 (&self->homework, sizeof self->homework));
  gtk_label_set_text (self->note, _ ("Send the page to your class as a file. Each pupil sends back "
                                     "their answers, for Mark Homework."));
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *code = carom_homework_format_code (CAROM_SET_HOMEWORK_DIALOG (widget)->homework);
  /* Translators: a file's name, with the homework's code. */
  g_autofree char *name = g_strdup_printf (_ ("homework-%s.html"), code);

  carom_ask_to_save (GTK_WINDOW (widget), (CaromSaveRequest){ _ ("Save Web Page"), name }, save,
                     widget);
}

/* @lesson is the number of the one that teaches it, or 0. */
static void
add_topic (CaromSetHomeworkDialog *self, int row, CaromTopic topic, guint lesson)
{
  g_autofree char *where = lesson > 0 ? g_strdup_printf (_ ("Lesson %u"), lesson) : g_strdup ("");
  GtkWidget *button = gtk_check_button_new_with_label (carom_topic_get_title (topic));

  self->topics[topic] = GTK_CHECK_BUTTON (button);
  carom_set_accessible_description (button, where);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_topic_toggled), self);
  gtk_grid_attach (self->topic_grid, button, 0, row, 1, 1);
  gtk_grid_attach (self->topic_grid,
                   g_object_new (GTK_TYPE_LABEL, "label", where, "xalign", 1.0F, "css-classes",
                                 (const char *[]){ "dim-label", "caption", NULL }, NULL),
                   1, row, 1, 1);
}

static void
carom_set_homework_dialog_class_init (CaromSetHomeworkDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "homework.copy", NULL, on_copy);
  gtk_widget_class_install_action (widget_class, "homework.save", NULL, on_save);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (CAROM_TYPE_FIT_BIN);
  g_type_ensure (CAROM_TYPE_HOMEWORK_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("homework/set-homework-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromSetHomeworkDialog, title);
  gtk_widget_class_bind_template_child (widget_class, CaromSetHomeworkDialog, topic_grid);
  gtk_widget_class_bind_template_child (widget_class, CaromSetHomeworkDialog, length);
  gtk_widget_class_bind_template_child (widget_class, CaromSetHomeworkDialog, code);
  gtk_widget_class_bind_template_child (widget_class, CaromSetHomeworkDialog, note);
  gtk_widget_class_bind_template_child (widget_class, CaromSetHomeworkDialog, preview);
  gtk_widget_class_bind_template_callback (widget_class, on_length_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_shuffle);
  gtk_widget_class_bind_template_callback (widget_class, on_code_typed);
}

static void
carom_set_homework_dialog_init (CaromSetHomeworkDialog *self)
{
  guint latest = 1;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < CAROM_N_TOPICS; i++)
    {
      const guint lesson = carom_course_find_practice (carom_homework_topics[i], latest);

      add_topic (self, i, carom_homework_topics[i], lesson);
      latest = MAX (latest, lesson);
    }
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->topics[carom_homework_topics[0]]));
}

GtkWindow *
carom_set_homework_dialog_new (GtkWindow *parent, CaromTopicSet topics)
{
  CaromSetHomeworkDialog *self =
      g_object_new (CAROM_TYPE_SET_HOMEWORK_DIALOG, "transient-for", parent, NULL);

  choose (self, g_random_int_range (0, CAROM_N_SHORT_SEEDS), topics != 0 ? topics : FIRST_TOPICS,
          0);
  return GTK_WINDOW (self);
}
