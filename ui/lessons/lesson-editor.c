#include "ui/lessons/lesson-editor.h"

#include "ui/common/controls.h"
#include "ui/common/panel.h"

#include <glib/gi18n-lib.h>

static const struct
{
  CaromLessonKey key;
  const char *label;
  const char *example;
} fields[] = {
  { CAROM_LESSON_QUESTION, N_ ("Question"), N_ ("Which way will it go?") },
  { CAROM_LESSON_CHOICES, N_ ("Choices"), N_ ("Left; Up; Right") },
  { CAROM_LESSON_ANSWER, N_ ("Answer"), N_ ("A number, or the right choice’s number") },
  { CAROM_LESSON_GOAL, N_ ("Goal"), N_ ("never event=fault") },
  { CAROM_LESSON_FRAMES, N_ ("Frames"), N_ ("1000") },
  { CAROM_LESSON_MAY_CHANGE, N_ ("May change"), N_ ("Anything, or such as: table, balls") },
  { CAROM_LESSON_HINT, N_ ("Hint"), N_ ("Shown on request") },
  { CAROM_LESSON_EXPLANATION, N_ ("Explanation"), N_ ("Shown after the answer") },
  { CAROM_LESSON_MOVES, N_ ("Clicker’s moves"), "play, sub-step, frame, event, breakpoint" },
};

struct _CaromLessonEditor
{
  AdwBin parent_instance;

  GtkEditable *title;
  GtkLabel *place;
  GtkTextView *text;
  GtkGrid *form;
  GtkCheckButton *predicts;
  GtkCheckButton *shows_controls;
  GtkLabel *problem;
  GtkEditable *entries[G_N_ELEMENTS (fields)];

  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (CaromLessonEditor, carom_lesson_editor, ADW_TYPE_BIN)

static guint edited_signal;

/* Checking opens the step's scene, which is slow if that is large, and needless without a task. */
void
carom_lesson_editor_show_problem (CaromLessonEditor *self, const CaromLessonStep *step)
{
  g_autoptr (GError) error = NULL;
  gboolean has_task = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    has_task |= carom_lesson_step_has (step, fields[i].key);
  if (has_task)
    carom_lesson_step_validate (step, &error);

  gtk_label_set_text (self->problem, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL);
}

static void
on_changed (CaromLessonEditor *self, gpointer source)
{
  const gpointer others[] = { self->title, gtk_text_view_get_buffer (self->text), self->predicts,
                              self->shows_controls };
  guint field = 0;

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    if (source == self->entries[i])
      field = i;
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    if (source == others[i])
      field = G_N_ELEMENTS (fields) + i;

  if (!self->is_filling)
    g_signal_emit (self, edited_signal, 0, field);
}

void
carom_lesson_editor_read (CaromLessonEditor *self, CaromLesson *lesson, CaromLessonStep *step)
{
  g_autofree char *text = NULL;

  g_free (lesson->title);
  lesson->title = g_strstrip (g_strdup (gtk_editable_get_text (self->title)));
  g_object_get (gtk_text_view_get_buffer (self->text), "text", &text, NULL);
  carom_lesson_step_set (step, CAROM_LESSON_TEXT, text);
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    carom_lesson_step_set (step, fields[i].key, gtk_editable_get_text (self->entries[i]));
  step->predicts = gtk_check_button_get_active (self->predicts);
  step->shows_controls = gtk_check_button_get_active (self->shows_controls);
}

static void
fill (GtkEditable *entry, const char *text)
{
  gtk_editable_set_text (entry, text);
  gtk_editable_set_position (entry, -1);
}

void
carom_lesson_editor_show (CaromLessonEditor *self, const CaromLesson *lesson, guint index)
{
  const CaromLessonStep *step = carom_lesson_get_step (lesson, index);
  g_autofree char *place = g_strdup_printf (_ ("%u of %u"), index + 1, lesson->steps->len);

  self->is_filling = TRUE;
  fill (self->title, lesson->title);
  gtk_label_set_text (self->place, place);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text), step->values[CAROM_LESSON_TEXT],
                            -1);
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    fill (self->entries[i], step->values[fields[i].key]);
  gtk_check_button_set_active (self->predicts, step->predicts);
  gtk_check_button_set_active (self->shows_controls, step->shows_controls);
  self->is_filling = FALSE;
  carom_lesson_editor_show_problem (self, step);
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
  gtk_widget_class_set_css_name (widget_class, "lessoneditor");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("lessons/lesson-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromLessonEditor, title);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonEditor, place);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonEditor, text);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonEditor, form);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonEditor, predicts);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonEditor, shows_controls);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonEditor, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
carom_lesson_editor_init (CaromLessonEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* The lesson has one history, so no field keeps its own. */
  gtk_editable_set_enable_undo (self->title, FALSE);
  gtk_text_buffer_set_enable_undo (gtk_text_view_get_buffer (self->text), FALSE);
  g_signal_connect_object (gtk_text_view_get_buffer (self->text), "changed",
                           G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);

  for (int i = 0; i < (int) G_N_ELEMENTS (fields); i++)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", _ (fields[i].label), "xalign", 0.0F, NULL);

      self->entries[i] = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ (fields[i].example),
                                       "width-chars", 44, "enable-undo", FALSE, NULL);
      carom_set_accessible_name (self->entries[i], _ (fields[i].label));
      g_signal_connect_swapped (self->entries[i], "changed", G_CALLBACK (on_changed), self);
      gtk_grid_attach (self->form, label, 0, i, 1, 1);
      gtk_grid_attach (self->form, GTK_WIDGET (self->entries[i]), 1, i, 1, 1);
    }
}
