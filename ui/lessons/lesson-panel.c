#include "ui/lessons/lesson-panel.h"

#include "ui/common/controls.h"

#include <glib/gi18n-lib.h>

struct _CaromLessonPanel
{
  CaromModeBin parent_instance;

  GtkLabel *title;
  GtkLabel *place;
  GtkLabel *text;
  GtkWidget *task;
  GtkLabel *question;
  GtkBox *choices;
  GtkEditable *answer;
  GtkWidget *check;
  GtkWidget *hint;
  GtkWidget *solution;
  GtkLabel *feedback;
  GtkButton *next;

  const CaromLessonStep *step;
  guint index;
  guint n_steps;
};

G_DEFINE_FINAL_TYPE (CaromLessonPanel, carom_lesson_panel, CAROM_TYPE_MODE_BIN)

static guint solved_signal;

static gboolean
has (const CaromLessonPanel *self, CaromLessonKey key)
{
  return carom_lesson_step_has (self->step, key);
}

/* A teacher's text may be too long for the strip, so the tooltip has all of it. */
static void
set_prose (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (label), text);
}

static void
say (CaromLessonPanel *self, const char *css_class, const char *opening, const char *rest)
{
  /* The opening stands apart, or "15." and "24 ÷ 16" would read as one number. */
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>\u2002%s", opening, rest);

  gtk_label_set_markup (self->feedback, markup);
  gtk_widget_set_tooltip_markup (GTK_WIDGET (self->feedback), markup);
  gtk_widget_set_css_classes (GTK_WIDGET (self->feedback), (const char *[]){ css_class, NULL });
  gtk_widget_show (GTK_WIDGET (self->feedback));
}

static void
show_place (CaromLessonPanel *self, gboolean is_done)
{
  const gboolean has_task = carom_lesson_step_has_task (self->step);
  g_autofree char *place = g_strdup_printf (has_task && is_done ? _ ("%u of %u ✓") : _ ("%u of %u"),
                                            self->index + 1, self->n_steps);
  const gboolean skips = has_task && !is_done;

  gtk_label_set_text (self->place, place);
  gtk_button_set_label (self->next, skips ? _ ("Skip") : _ ("Next"));
  carom_widget_set_css_class (self->next, "suggested-action", !skips);
}

static void
offer_solution (CaromLessonPanel *self)
{
  gtk_widget_set_visible (self->solution, carom_lesson_step_has_solution (self->step));
}

void
carom_lesson_panel_judge (CaromLessonPanel *self, const char *shortfall)
{
  if (shortfall != NULL)
    {
      say (self, "wrong", _ ("✗ Not yet."), shortfall);
      offer_solution (self);
      return;
    }

  say (self, "right", _ ("✓ Correct."), self->step->values[CAROM_LESSON_EXPLANATION]);
  show_place (self, TRUE);
  g_signal_emit (self, solved_signal, 0);
}

void
carom_lesson_panel_note_changes (CaromLessonPanel *self)
{
  say (self, "aside", _ ("This scene has your earlier changes."),
       _ ("Restart the step to get the lesson’s own."));
}

/* It keeps its room, so that the page below holds still. */
void
carom_lesson_panel_withdraw_verdict (CaromLessonPanel *self)
{
  gtk_label_set_text (self->feedback, "");
}

static void
mark (CaromLessonPanel *self, const char *answer)
{
  g_autoptr (GError) error = NULL;
  gboolean is_right = FALSE;

  if (carom_lesson_step_mark (self->step, answer, &is_right, &error))
    carom_lesson_panel_judge (self, is_right ? NULL : _ ("Try again."));
  else
    say (self, "wrong", _ ("Type a number."), "");
}

static void
on_chosen (CaromLessonPanel *self, GtkWidget *button)
{
  guint number = 0;

  for (; button != NULL; button = gtk_widget_get_prev_sibling (button))
    number++;

  g_autofree char *answer = g_strdup_printf ("%u", number);

  mark (self, answer);
}

static void
on_check (CaromLessonPanel *self)
{
  if (has (self, CAROM_LESSON_GOAL))
    gtk_widget_activate_action (GTK_WIDGET (self), "lesson.check", NULL);
  else
    mark (self, gtk_editable_get_text (self->answer));
}

static void
on_hint (CaromLessonPanel *self)
{
  say (self, "aside", _ ("Hint:"), self->step->values[CAROM_LESSON_HINT]);
  offer_solution (self);
}

static char *
describe_answer (const CaromLessonStep *step)
{
  g_auto (GStrv) choices = carom_lesson_step_split (step, CAROM_LESSON_CHOICES);
  const char *answer = step->values[CAROM_LESSON_ANSWER];
  const guint64 choice = g_ascii_strtoull (answer, NULL, 10) - 1;
  g_autoptr (GString) number = g_string_new (answer);

  g_string_replace (number, "-", "−", 1);
  return g_strdup_printf (_ ("Answer: %s."),
                          choice < g_strv_length (choices) ? choices[choice] : number->str);
}

void
carom_lesson_panel_explain (CaromLessonPanel *self)
{
  const gboolean is_goal = has (self, CAROM_LESSON_GOAL);
  g_autofree char *opening =
      is_goal ? g_strdup (_ ("This is one solution.")) : describe_answer (self->step);

  say (self, "aside", opening, self->step->values[CAROM_LESSON_EXPLANATION]);
}

static void
offer_choices (CaromLessonPanel *self)
{
  g_auto (GStrv) choices = carom_lesson_step_split (self->step, CAROM_LESSON_CHOICES);

  for (GtkWidget *old; (old = gtk_widget_get_first_child (GTK_WIDGET (self->choices))) != NULL;)
    gtk_box_remove (self->choices, old);

  for (char **choice = choices; *choice != NULL; choice++)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", *choice, "wrap", TRUE, "wrap-mode",
                                       PANGO_WRAP_WORD_CHAR, NULL);
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, NULL);

      carom_set_accessible_name (button, *choice);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_chosen), self);
      gtk_box_append (self->choices, button);
    }
}

static void
show_task (CaromLessonPanel *self)
{
  const gboolean is_typed = has (self, CAROM_LESSON_QUESTION) && !has (self, CAROM_LESSON_CHOICES);

  set_prose (self->question, self->step->values[CAROM_LESSON_QUESTION]);
  gtk_editable_set_text (self->answer, "");
  offer_choices (self);
  gtk_widget_set_visible (self->task,
                          carom_lesson_step_has_task (self->step) || has (self, CAROM_LESSON_HINT));
  gtk_widget_set_visible (GTK_WIDGET (self->question), has (self, CAROM_LESSON_QUESTION));
  gtk_widget_set_visible (GTK_WIDGET (self->choices), has (self, CAROM_LESSON_CHOICES));
  gtk_widget_set_visible (GTK_WIDGET (self->answer), is_typed);
  gtk_widget_set_visible (self->check, is_typed || has (self, CAROM_LESSON_GOAL));
  gtk_widget_set_visible (self->hint, has (self, CAROM_LESSON_HINT));
  gtk_widget_hide (self->solution);
  gtk_widget_hide (GTK_WIDGET (self->feedback));
}

void
carom_lesson_panel_show (CaromLessonPanel *self, const CaromLesson *lesson, guint index,
                         gboolean is_done)
{
  self->step = carom_lesson_get_step (lesson, index);
  self->index = index;
  self->n_steps = lesson->steps->len;

  set_prose (self->title, lesson->title);
  set_prose (self->text, self->step->values[CAROM_LESSON_TEXT]);
  show_place (self, is_done);
  show_task (self);
}

static void
carom_lesson_panel_class_init (CaromLessonPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  solved_signal = g_signal_new ("solved", CAROM_TYPE_LESSON_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "lessonpanel");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("lessons/lesson-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, title);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, place);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, text);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, task);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, question);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, choices);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, answer);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, check);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, solution);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, feedback);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, next);
  gtk_widget_class_bind_template_callback (widget_class, on_check);
  gtk_widget_class_bind_template_callback (widget_class, on_hint);
}

static void
carom_lesson_panel_init (CaromLessonPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
