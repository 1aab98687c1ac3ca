#include "ui/lessons/lesson-editor.h"

#include "ui/common/controls.h"
#include "ui/common/fit-bin.h"
#include "ui/common/panel.h"
#include "ui/lessons/step-options.h"
#include "ui/lessons/task-form.h"

#include <glib/gi18n-lib.h>

struct _CaromLessonEditor
{
  AdwBin parent_instance;

  GtkEditable *title;
  GtkLabel *place;
  GtkTextView *text;
  GtkMenuButton *task_button;
  GtkMenuButton *options_button;
  CaromTaskForm *task;
  CaromStepOptions *options;
  GtkLabel *review;

  gboolean is_filling;
  gconstpointer source;   /* Of the edit that is being reported. */
  gconstpointer typed_in; /* The field of the last edit, or NULL if that was not typed. */
  guint run;
};

G_DEFINE_FINAL_TYPE (CaromLessonEditor, carom_lesson_editor, ADW_TYPE_BIN)

static guint edited_signal;
static guint opening_signal;

void
carom_lesson_editor_show_review (CaromLessonEditor *self, CaromStepState state,
                                 const char *sentence)
{
  static const char *const marks[] = { "✓", "▲", "✖" };
  static const char *const classes[] = { "note", "doubtful", "unfinished" };
  g_autofree char *text = g_strjoin (" ", marks[state], sentence, NULL);

  gtk_label_set_text (self->review, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->review), (const char *[]){ classes[state], NULL });
  carom_set_accessible_description (self->task_button, sentence);
}

void
carom_lesson_editor_show_checking (CaromLessonEditor *self)
{
  gtk_label_set_text (self->review, _ ("Checking…"));
  gtk_widget_set_css_classes (GTK_WIDGET (self->review), (const char *[]){ "note", NULL });
}

static void
show_task_kind (CaromLessonEditor *self)
{
  gtk_menu_button_set_label (self->task_button, carom_task_form_get_title (self->task));
  carom_set_accessible_name (self->task_button, _ ("Task"));
}

static void
on_changed (CaromLessonEditor *self, gpointer source)
{
  if (self->is_filling)
    return;

  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  const gconstpointer typed_in = GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus) ? focus : NULL;

  if (typed_in == NULL || typed_in != self->typed_in || source != self->source)
    self->run++;
  self->typed_in = typed_in;
  self->source = source;
  g_signal_emit (self, edited_signal, 0, self->run);
  if (source == self->task)
    show_task_kind (self);
}

static void
on_form_opening (GtkMenuButton *button, gpointer self)
{
  g_signal_emit (self, opening_signal, 0);
}

static void
on_task_shown (CaromLessonEditor *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->task));
}

/* Once a list in it has dropped down, GTK 4.8 no longer closes a popover on a click outside. */
static gboolean
on_task_event (GtkPopover *popover, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) != GDK_BUTTON_PRESS ||
      !GDK_IS_TOPLEVEL (gdk_event_get_surface (event)))
    return GDK_EVENT_PROPAGATE;

  gtk_popover_popdown (popover);
  return GDK_EVENT_STOP;
}

void
carom_lesson_editor_read (CaromLessonEditor *self, CaromLesson *lesson, CaromLessonStep *step)
{
  g_autofree char *text = NULL;

  g_free (lesson->title);
  lesson->title = g_strstrip (g_strdup (gtk_editable_get_text (self->title)));
  g_object_get (gtk_text_view_get_buffer (self->text), "text", &text, NULL);
  carom_lesson_step_set (step, CAROM_LESSON_TEXT, text);
  if (self->source == self->task)
    carom_task_form_read (self->task, step);
  if (self->source == self->options)
    carom_step_options_read (self->options, step);
}

void
carom_lesson_editor_show (CaromLessonEditor *self, const CaromLesson *lesson, guint index)
{
  const CaromLessonStep *step = carom_lesson_get_step (lesson, index);
  g_autofree char *place = g_strdup_printf (_ ("%u of %u"), index + 1, lesson->steps->len);

  self->is_filling = TRUE;
  gtk_editable_set_text (self->title, lesson->title);
  gtk_editable_set_position (self->title, -1);
  gtk_label_set_text (self->place, place);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text), step->values[CAROM_LESSON_TEXT],
                            -1);
  self->is_filling = FALSE;
  carom_task_form_show (self->task, step);
  show_task_kind (self);
}

void
carom_lesson_editor_prepare (CaromLessonEditor *self, const CaromLesson *lesson, guint index,
                             CaromWorkspace *workspace)
{
  carom_task_form_offer (self->task, workspace);
  carom_step_options_show (self->options, lesson, index, workspace);
}

void
carom_lesson_editor_write (CaromLessonEditor *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->text));
}

static void
carom_lesson_editor_class_init (CaromLessonEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  edited_signal = g_signal_new ("edited", CAROM_TYPE_LESSON_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  opening_signal = g_signal_new ("opening", CAROM_TYPE_LESSON_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure (CAROM_TYPE_FIT_BIN);
  g_type_ensure (CAROM_TYPE_STEP_OPTIONS);
  g_type_ensure (CAROM_TYPE_TASK_FORM);
  gtk_widget_class_set_css_name (widget_class, "lessoneditor");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("lessons/lesson-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromLessonEditor, title);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonEditor, place);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonEditor, text);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonEditor, task_button);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonEditor, options_button);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonEditor, task);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonEditor, options);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonEditor, review);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_task_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_task_event);
}

static void
carom_lesson_editor_init (CaromLessonEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->task_button, on_form_opening, self, NULL);
  gtk_menu_button_set_create_popup_func (self->options_button, on_form_opening, self, NULL);

  /* The lesson has one history, so no field keeps its own. */
  gtk_editable_set_enable_undo (self->title, FALSE);
  gtk_text_buffer_set_enable_undo (gtk_text_view_get_buffer (self->text), FALSE);
  g_signal_connect_object (gtk_text_view_get_buffer (self->text), "changed",
                           G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}
