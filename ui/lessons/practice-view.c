#include "ui/lessons/practice-view.h"

#include "core/base/text.h"
#include "ui/common/controls.h"
#include "ui/common/drawing.h"
#include "ui/common/fit-bin.h"
#include "ui/lessons/form-part.h"
#include "ui/lessons/sums.h"
#include "ui/plot/exercise-painter.h"

#include <glib/gi18n-lib.h>

/* More would not fit beside the picture on a projector. */
#define CHOICES_IN_A_ROW 2

struct _CaromPracticeView
{
  CaromModeBin parent_instance;

  CaromDrawing *picture;
  GtkLabel *prompt;
  GtkStack *controls;
  GtkWidget *answering;
  GtkWidget *answered;
  GtkGrid *choices;
  GtkEditable *entry;
  GtkWidget *check;
  GtkLabel *feedback;
  GtkLabel *notes; /* The rule, and then the working. */
  GtkLabel *streak;

  CaromPractice *practice;
};

G_DEFINE_FINAL_TYPE (CaromPracticeView, carom_practice_view, CAROM_TYPE_MODE_BIN)

static guint changed_signal;
static guint solved_signal;

static const CaromExercise *
get_exercise (const CaromPracticeView *self)
{
  return carom_practice_get_exercise (self->practice);
}

static void
paint (gpointer data, const CaromPen *pen, double width, double height)
{
  const CaromPracticeView *self = data;

  if (self->practice != NULL)
    carom_paint_exercise (pen, (CaromRect){ 0, 0, width, height }, get_exercise (self),
                          self->practice->is_answered);
}

static void
say (CaromPracticeView *self, const char *css_class, const char *opening, const char *rest)
{
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b> %s", opening, rest);

  gtk_label_set_markup (self->feedback, markup);
  gtk_widget_set_css_classes (GTK_WIDGET (self->feedback), (const char *[]){ css_class, NULL });
}

static void
show_streak (CaromPracticeView *self)
{
  const guint streak = self->practice->streak;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < CAROM_PRACTICE_STREAK; i++)
    g_string_append (text, i < streak ? "● " : "○ ");
  if (carom_practice_is_mastered (self->practice))
    g_string_append (text, _ ("You have got it, so go on when you like."));
  else
    g_string_append_printf (text, _ ("%u of %d right in a row"), streak, CAROM_PRACTICE_STREAK);
  gtk_label_set_text (self->streak, text->str);
}

/* In a presentation the field would take the clicker's arrows. */
static void
focus_controls (CaromPracticeView *self)
{
  if (!carom_mode_is_presenting (carom_widget_get_mode (GTK_WIDGET (self))))
    gtk_widget_child_focus (gtk_stack_get_visible_child (self->controls), GTK_DIR_TAB_FORWARD);
}

static void
show_state (CaromPracticeView *self)
{
  const gboolean is_answered = self->practice->is_answered;
  GtkWidget *controls = is_answered ? self->answered : self->answering;
  g_autofree char *working = is_answered ? carom_exercise_explain (get_exercise (self)) : NULL;
  g_autofree char *notes =
      carom_join_sums (is_answered ? working : carom_topic_get_rule (self->practice->topic));

  gtk_label_set_text (self->notes, notes);
  if (gtk_stack_get_visible_child (self->controls) != controls)
    {
      gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
      gtk_stack_set_visible_child (self->controls, controls);
      focus_controls (self);
    }
  show_streak (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
  g_signal_emit (self, changed_signal, 0);
}

static void
try_answer (CaromPracticeView *self, const char *typed)
{
  const CaromMistake mistake = carom_practice_try (self->practice, typed);
  g_autofree char *excerpt = carom_text_excerpt (typed);
  g_autofree char *verdict = g_strdup_printf (
      mistake == CAROM_MISTAKE_NONE ? _ ("✓ “%s” is correct.") : _ ("✗ It is not “%s”."), excerpt);

  if (mistake == CAROM_MISTAKE_BLANK || mistake == CAROM_MISTAKE_UNREADABLE)
    say (self, "wrong", _ ("Not understood."), carom_topic_get_form (self->practice->topic));
  else if (mistake == CAROM_MISTAKE_NONE)
    say (self, "right", verdict, "");
  else
    say (self, "wrong", verdict,
         mistake == CAROM_MISTAKE_UNKNOWN ? _ ("Try again.") : carom_mistake_explain (mistake));

  show_state (self);
  if (carom_practice_is_mastered (self->practice))
    g_signal_emit (self, solved_signal, 0);
}

static void
on_check (CaromPracticeView *self)
{
  try_answer (self, gtk_editable_get_text (self->entry));
  gtk_editable_select_region (self->entry, 0, -1);
}

static void
on_chosen (CaromPracticeView *self, GtkButton *button)
{
  try_answer (self, gtk_button_get_label (button));
}

static void
offer_choices (CaromPracticeView *self)
{
  g_auto (GStrv) choices = carom_exercise_list_choices (get_exercise (self));

  carom_form_grid_clear (self->choices);
  for (int i = 0; choices[i] != NULL; i++)
    {
      GtkWidget *button = gtk_button_new_with_label (choices[i]);

      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_chosen), self);
      gtk_grid_attach (self->choices, button, i % CHOICES_IN_A_ROW, i / CHOICES_IN_A_ROW, 1, 1);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->choices), *choices != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->entry), *choices == NULL);
  gtk_widget_set_visible (self->check, *choices == NULL);
}

/* Where the answer is typed, the pupil is told its form until they have tried. */
static void
await_answer (CaromPracticeView *self)
{
  const gboolean is_typed = gtk_widget_get_visible (GTK_WIDGET (self->entry));

  say (self, "aside", "", is_typed ? carom_topic_get_form (self->practice->topic) : "");
  show_state (self);
}

static void
show_exercise (CaromPracticeView *self)
{
  g_autofree char *prompt = carom_exercise_ask (get_exercise (self));
  g_autofree char *description = carom_exercise_describe_picture (get_exercise (self));
  g_autofree char *joined = carom_join_sums (prompt);

  gtk_label_set_text (self->prompt, joined);
  carom_set_accessible_description (self->picture, description != NULL ? description : prompt);
  carom_set_accessible_description (self->entry, prompt);
  gtk_editable_set_text (self->entry, "");
  offer_choices (self);
  await_answer (self);
}

static void
on_another (CaromPracticeView *self)
{
  carom_practice_go_on (self->practice);
  show_exercise (self);
}

static void
on_show_key (CaromPracticeView *self)
{
  g_autofree char *solution = carom_exercise_solve (get_exercise (self));
  g_autofree char *answer = g_strdup_printf (_ ("Answer: %s."), solution);

  carom_practice_show_key (self->practice, TRUE);
  say (self, "aside", answer, "");
  show_state (self);
}

void
carom_practice_view_start (CaromPracticeView *self, CaromTopic topic)
{
  g_clear_pointer (&self->practice, carom_practice_free);
  self->practice = carom_practice_new (topic, g_random_int ());
  show_exercise (self);
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  focus_controls (self);
}

const CaromPractice *
carom_practice_view_get_practice (CaromPracticeView *self)
{
  return self->practice;
}

gboolean
carom_practice_view_can_reveal (CaromPracticeView *self)
{
  return !self->practice->is_answered || self->practice->n_earlier + 1 < CAROM_PRACTICE_STREAK;
}

void
carom_practice_view_reveal (CaromPracticeView *self)
{
  if (self->practice->is_answered)
    on_another (self);
  else
    on_show_key (self);
}

gboolean
carom_practice_view_can_conceal (CaromPracticeView *self)
{
  return self->practice->is_answered;
}

void
carom_practice_view_conceal (CaromPracticeView *self)
{
  carom_practice_show_key (self->practice, FALSE);
  await_answer (self);
}

static void
carom_practice_view_finalize (GObject *object)
{
  g_clear_pointer (&CAROM_PRACTICE_VIEW (object)->practice, carom_practice_free);

  G_OBJECT_CLASS (carom_practice_view_parent_class)->finalize (object);
}

static void
carom_practice_view_class_init (CaromPracticeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_practice_view_finalize;
  changed_signal = g_signal_new ("changed", CAROM_TYPE_PRACTICE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  solved_signal = g_signal_new ("solved", CAROM_TYPE_PRACTICE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (CAROM_TYPE_DRAWING);
  g_type_ensure (CAROM_TYPE_FIT_BIN);
  gtk_widget_class_set_css_name (widget_class, "practice");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("lessons/practice-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromPracticeView, picture);
  gtk_widget_class_bind_template_child (widget_class, CaromPracticeView, prompt);
  gtk_widget_class_bind_template_child (widget_class, CaromPracticeView, controls);
  gtk_widget_class_bind_template_child (widget_class, CaromPracticeView, answering);
  gtk_widget_class_bind_template_child (widget_class, CaromPracticeView, answered);
  gtk_widget_class_bind_template_child (widget_class, CaromPracticeView, choices);
  gtk_widget_class_bind_template_child (widget_class, CaromPracticeView, entry);
  gtk_widget_class_bind_template_child (widget_class, CaromPracticeView, check);
  gtk_widget_class_bind_template_child (widget_class, CaromPracticeView, feedback);
  gtk_widget_class_bind_template_child (widget_class, CaromPracticeView, notes);
  gtk_widget_class_bind_template_child (widget_class, CaromPracticeView, streak);
  gtk_widget_class_bind_template_callback (widget_class, on_check);
  gtk_widget_class_bind_template_callback (widget_class, on_show_key);
  gtk_widget_class_bind_template_callback (widget_class, on_another);
}

static void
carom_practice_view_init (CaromPracticeView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  carom_drawing_set_paint_func (self->picture, paint, self);
}
