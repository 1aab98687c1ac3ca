#include "ui/common/quiz.h"

#include "ui/common/controls.h"

struct _CaromQuiz
{
  CaromModeBin parent_instance;

  GtkLabel *question;
  GtkWidget *controls;
  GtkBox *option_box;
  GtkEditable *entry;
  GtkWidget *check_button;

  CaromPromptKind kind;
  char *text;
  GtkToggleButton *options[CAROM_MAX_OPTIONS];
};

G_DEFINE_FINAL_TYPE (CaromQuiz, carom_quiz, CAROM_TYPE_MODE_BIN)

static guint replied_signal;

static void
on_check (CaromQuiz *self)
{
  CaromReply reply = { gtk_editable_get_text (self->entry) };

  for (guint i = 0; i < CAROM_MAX_OPTIONS; i++)
    reply.choice |= (guint) gtk_toggle_button_get_active (self->options[i]) << i;
  g_signal_emit (self, replied_signal, 0, &reply);
}

static void
on_option_clicked (CaromQuiz *self, GtkToggleButton *option)
{
  for (guint i = 0; i < CAROM_MAX_OPTIONS && self->kind == CAROM_PROMPT_ONE_OF; i++)
    if (self->options[i] == option)
      {
        gtk_toggle_button_set_active (option, FALSE);
        g_signal_emit (self, replied_signal, 0, &(CaromReply){ "", i });
        return;
      }
}

static gboolean
has_focus (CaromQuiz *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
}

static void
offer (CaromQuiz *self, const CaromPrompt *prompt)
{
  const gboolean had_focus = has_focus (self);

  /* Before its control is hidden, so that it stays with the pupil's answers. */
  if (had_focus)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);

  for (guint i = 0; i < CAROM_MAX_OPTIONS; i++)
    {
      gtk_toggle_button_set_active (self->options[i], FALSE);
      gtk_button_set_label (GTK_BUTTON (self->options[i]),
                            prompt->options[i] != NULL ? prompt->options[i] : "");
      gtk_widget_set_visible (GTK_WIDGET (self->options[i]), prompt->options[i] != NULL);
    }
  gtk_editable_set_text (self->entry, "");
  gtk_widget_set_visible (GTK_WIDGET (self->entry), prompt->kind == CAROM_PROMPT_TYPED);
  gtk_widget_set_visible (self->check_button, prompt->kind != CAROM_PROMPT_ONE_OF);
  gtk_widget_set_visible (GTK_WIDGET (self), prompt->kind != CAROM_PROMPT_NONE);

  if (had_focus && prompt->kind != CAROM_PROMPT_NONE)
    gtk_widget_child_focus (self->controls, GTK_DIR_TAB_FORWARD);
}

void
carom_quiz_ask (CaromQuiz *self, const CaromPrompt *prompt)
{
  const char *text = prompt->kind != CAROM_PROMPT_NONE ? prompt->text : "";

  if (prompt->kind == self->kind && g_strcmp0 (text, self->text) == 0)
    return;

  self->kind = prompt->kind;
  g_free (self->text);
  self->text = g_strdup (text);
  gtk_label_set_text (self->question, text);
  carom_widget_set_css_class (self, "wrong", FALSE);
  carom_set_accessible_description (self->entry, text);
  offer (self, prompt);
}

void
carom_quiz_judge (CaromQuiz *self, CaromMistake mistake, const GError *error)
{
  const char *feedback = error != NULL ? error->message : carom_mistake_explain (mistake);
  const gboolean is_right = mistake == CAROM_MISTAKE_NONE;
  g_autofree char *markup =
      g_markup_printf_escaped ("<b>%s %s</b>\u2002%s", is_right ? "✓" : "✗", feedback, self->text);

  gtk_label_set_markup (self->question, markup);
  carom_set_accessible_description (self->entry, feedback);
  carom_widget_set_css_class (self, "wrong", !is_right);
}

static void
carom_quiz_finalize (GObject *object)
{
  g_free (CAROM_QUIZ (object)->text);

  G_OBJECT_CLASS (carom_quiz_parent_class)->finalize (object);
}

static void
carom_quiz_class_init (CaromQuizClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_quiz_finalize;
  replied_signal = g_signal_new ("replied", CAROM_TYPE_QUIZ, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_css_name (widget_class, "quiz");
  gtk_widget_class_set_template_from_resource (widget_class, CAROM_RESOURCE ("common/quiz.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromQuiz, question);
  gtk_widget_class_bind_template_child (widget_class, CaromQuiz, controls);
  gtk_widget_class_bind_template_child (widget_class, CaromQuiz, option_box);
  gtk_widget_class_bind_template_child (widget_class, CaromQuiz, entry);
  gtk_widget_class_bind_template_child (widget_class, CaromQuiz, check_button);
  gtk_widget_class_bind_template_callback (widget_class, on_check);
}

static void
carom_quiz_init (CaromQuiz *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < CAROM_MAX_OPTIONS; i++)
    {
      self->options[i] = GTK_TOGGLE_BUTTON (gtk_toggle_button_new ());
      g_signal_connect_swapped (self->options[i], "clicked", G_CALLBACK (on_option_clicked), self);
      gtk_box_append (self->option_box, GTK_WIDGET (self->options[i]));
    }
}
