#include "ui/lessons/lesson-panel.h"

#include "core/lessons/question.h"
#include "ui/common/controls.h"
#include "ui/common/keys.h"
#include "ui/lessons/sums.h"

#include <glib/gi18n-lib.h>

struct _CaromLessonPanel
{
  CaromModeBin parent_instance;

  GtkStack *words; /* The instruction, or what takes its place. */
  GtkLabel *text;
  GtkLabel *explanation;
  GtkLabel *large_hint;
  GtkLabel *place;
  GtkWidget *edit;
  GtkWidget *next;
  GtkStack *next_words;
  GtkWidget *next_label;
  GtkWidget *skip_label;
  GtkBox *choices;
  GtkEditable *answer;
  GtkWidget *check;
  GtkWidget *hint;
  GtkWidget *solution;
  GtkWidget *feedback_room;
  GtkLabel *feedback;

  const CaromLessonStep *step;
  guint index;
  guint n_steps;
  char *shortfall; /* While it is showing, and true of the scene. */
};

G_DEFINE_FINAL_TYPE (CaromLessonPanel, carom_lesson_panel, CAROM_TYPE_MODE_BIN)

static guint solved_signal;

static gboolean
has (const CaromLessonPanel *self, CaromLessonKey key)
{
  return carom_lesson_step_has (self->step, key);
}

/* A teacher's text may be too long for the strip, and then the tooltip has all of it. */
static gboolean
on_query_tooltip (GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

static void
say (CaromLessonPanel *self, const char *css_class, const char *opening, const char *rest)
{
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b> %s", opening, rest);

  g_clear_pointer (&self->shortfall, g_free);
  gtk_label_set_markup (self->feedback, markup);
  gtk_widget_set_css_classes (GTK_WIDGET (self->feedback), (const char *[]){ css_class, NULL });
  gtk_widget_show (self->feedback_room);
}

static void
show_explanation (CaromLessonPanel *self)
{
  /* With nothing more to say, the instruction may as well stay. */
  if (has (self, CAROM_LESSON_QUESTION) || has (self, CAROM_LESSON_EXPLANATION))
    gtk_stack_set_visible_child (self->words, GTK_WIDGET (self->explanation));
}

static void
show_place (CaromLessonPanel *self, gboolean is_done)
{
  const gboolean has_task = carom_lesson_step_has_task (self->step);
  g_autofree char *place = g_strdup_printf (has_task && is_done ? _ ("%u of %u ✓") : _ ("%u of %u"),
                                            self->index + 1, self->n_steps);
  const gboolean skips = has_task && !is_done;

  gtk_label_set_text (self->place, place);
  gtk_stack_set_visible_child (self->next_words, skips ? self->skip_label : self->next_label);
  carom_set_accessible_name (self->next, skips ? _ ("Skip") : _ ("Next"));
  carom_widget_set_css_class (self->next, "suggested-action", !skips);
}

static gboolean
is_presented (CaromLessonPanel *self)
{
  return carom_mode_is_presenting (carom_widget_get_mode (GTK_WIDGET (self)));
}

/* In a presentation, going forward gives it. */
static void
offer_solution (CaromLessonPanel *self)
{
  gtk_widget_set_visible (self->solution,
                          carom_lesson_step_has_solution (self->step) && !is_presented (self));
}

void
carom_lesson_panel_judge (CaromLessonPanel *self, const char *shortfall)
{
  if (shortfall != NULL)
    {
      say (self, "wrong", _ ("✗ Not yet."), shortfall);
      self->shortfall = has (self, CAROM_LESSON_GOAL) ? g_strdup (shortfall) : NULL;
      gtk_stack_set_visible_child (self->words, GTK_WIDGET (self->text));
      offer_solution (self);
      return;
    }

  say (self, "right", _ ("✓ Correct."), "");
  show_explanation (self);
  g_signal_emit (self, solved_signal, 0);
}

void
carom_lesson_panel_mark_done (CaromLessonPanel *self)
{
  show_place (self, TRUE);
}

void
carom_lesson_panel_note_changes (CaromLessonPanel *self)
{
  say (self, "aside", _ ("This scene has your earlier changes."),
       _ ("Restart the step to get the lesson’s own."));
}

/* The words stay, since they may name a case to try. */
void
carom_lesson_panel_outdate_verdict (CaromLessonPanel *self)
{
  if (self->shortfall != NULL)
    say (self, "aside", _ ("Earlier:"), self->shortfall);
}

void
carom_lesson_panel_withdraw_verdict (CaromLessonPanel *self)
{
  g_clear_pointer (&self->shortfall, g_free);
  gtk_label_set_text (self->feedback, "");
}

static void
mark (CaromLessonPanel *self, const char *answer)
{
  g_autoptr (GError) error = NULL;
  gboolean is_right = FALSE;

  if (!carom_lesson_step_mark (self->step, answer, &is_right, &error))
    {
      say (self, "wrong", error->message, "");
      return;
    }

  g_autofree char *diagnosis = is_right ? NULL : carom_lesson_step_diagnose (self->step, answer);

  carom_lesson_panel_judge (self, diagnosis);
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

/* A presentation's row of buttons has no room for it, so there it takes turns with the instruction.
 */
void
carom_lesson_panel_give_hint (CaromLessonPanel *self)
{
  const gboolean is_showing =
      gtk_stack_get_visible_child (self->words) == GTK_WIDGET (self->large_hint);

  if (is_presented (self))
    gtk_stack_set_visible_child (self->words,
                                 GTK_WIDGET (is_showing ? self->text : self->large_hint));
  else
    say (self, "aside", _ ("Hint:"), self->step->values[CAROM_LESSON_HINT]);
  offer_solution (self);
}

static void
on_presenting_changed (CaromLessonPanel *self)
{
  if (gtk_stack_get_visible_child (self->words) != GTK_WIDGET (self->large_hint))
    return;

  gtk_stack_set_visible_child (self->words, GTK_WIDGET (self->text));
  /* The step is gone once the strip is hidden. */
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    carom_lesson_panel_give_hint (self);
}

static void
on_mode_given (CaromLessonPanel *self)
{
  g_signal_connect_object (carom_widget_get_mode (GTK_WIDGET (self)), "notify::presenting",
                           G_CALLBACK (on_presenting_changed), self, G_CONNECT_SWAPPED);
}

void
carom_lesson_panel_explain (CaromLessonPanel *self)
{
  carom_lesson_panel_withdraw_verdict (self);
  if (has (self, CAROM_LESSON_GOAL))
    say (self, "aside", _ ("This is one solution."), "");
  show_explanation (self);
}

static void
set_markup_with_sums (GtkLabel *label, const char *markup)
{
  g_autofree char *joined = carom_join_sums (markup);

  gtk_label_set_markup (label, joined);
}

/* All are set from the start, so that the strip has room for any and the page holds still. */
static void
set_words (CaromLessonPanel *self)
{
  const char *const *values = (const char *const *) self->step->values;
  const gboolean asks = has (self, CAROM_LESSON_QUESTION);
  g_autofree char *shown = asks ? carom_lesson_step_show_answer (self->step) : NULL;
  g_autofree char *answer = asks ? g_strdup_printf (_ ("Answer: %s."), shown) : NULL;
  g_autofree char *text = g_markup_printf_escaped ("%s <b>%s</b>", values[CAROM_LESSON_TEXT],
                                                   values[CAROM_LESSON_QUESTION]);
  /* The answer has a line of its own, or "15." and "24 ÷ 16" would read as one number. */
  g_autofree char *explanation =
      asks ? g_markup_printf_escaped ("%s <b>%s</b>\n%s", values[CAROM_LESSON_QUESTION], answer,
                                      values[CAROM_LESSON_EXPLANATION])
           : g_markup_escape_text (values[CAROM_LESSON_EXPLANATION], -1);
  g_autofree char *hint = g_markup_printf_escaped (
      "%s %s <b>%s</b>", _ ("Hint:"), values[CAROM_LESSON_HINT], values[CAROM_LESSON_QUESTION]);

  set_markup_with_sums (self->text, text);
  set_markup_with_sums (self->large_hint, hint);
  set_markup_with_sums (self->explanation, explanation);
  gtk_stack_set_visible_child (self->words, GTK_WIDGET (self->text));
}

static void
offer_choices (CaromLessonPanel *self)
{
  g_auto (GStrv) choices = carom_lesson_step_split (self->step, CAROM_LESSON_CHOICES);

  carom_box_clear (self->choices);
  for (char **choice = choices; *choice != NULL; choice++)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", *choice, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, NULL);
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

  carom_set_accessible_description (self->answer, self->step->values[CAROM_LESSON_QUESTION]);
  gtk_editable_set_text (self->answer, "");
  /* An answer such as 0.6 may be typed as ".6". */
  carom_keys_share_while_empty (self->answer,
                                !g_str_has_prefix (self->step->values[CAROM_LESSON_ANSWER], "0."));
  gtk_editable_set_width_chars (self->answer,
                                carom_lesson_step_has_open_answer (self->step) ? 12 : 6);
  offer_choices (self);
  gtk_widget_set_visible (GTK_WIDGET (self->choices), has (self, CAROM_LESSON_CHOICES));
  gtk_widget_set_visible (GTK_WIDGET (self->answer), is_typed);
  gtk_widget_set_visible (self->check, is_typed || has (self, CAROM_LESSON_GOAL));
  gtk_widget_set_visible (self->hint, has (self, CAROM_LESSON_HINT));
  gtk_widget_set_visible (self->feedback_room, has (self, CAROM_LESSON_QUESTION) ||
                                                   has (self, CAROM_LESSON_GOAL) ||
                                                   has (self, CAROM_LESSON_HINT));
  gtk_widget_hide (self->solution);
  carom_lesson_panel_withdraw_verdict (self);
}

void
carom_lesson_panel_show (CaromLessonPanel *self, const CaromLesson *lesson, guint index,
                         gboolean is_done)
{
  self->step = carom_lesson_get_step (lesson, index);
  self->index = index;
  self->n_steps = lesson->steps->len;

  /* The course's own lessons are edited from the menu, out of a pupil's way. */
  gtk_widget_set_visible (self->edit, lesson->name == NULL);
  set_words (self);
  show_place (self, is_done);
  show_task (self);
}

/* The box would take a presenting clicker's arrows, and the letters that make a step's moves. */
void
carom_lesson_panel_focus_answer (CaromLessonPanel *self)
{
  if (gtk_widget_is_visible (GTK_WIDGET (self->answer)) && !is_presented (self) &&
      !has (self, CAROM_LESSON_MOVES))
    gtk_widget_grab_focus (GTK_WIDGET (self->answer));
}

gboolean
carom_lesson_panel_answer_has_focus (CaromLessonPanel *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  return focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->answer));
}

static void
carom_lesson_panel_finalize (GObject *object)
{
  g_free (CAROM_LESSON_PANEL (object)->shortfall);

  G_OBJECT_CLASS (carom_lesson_panel_parent_class)->finalize (object);
}

static void
carom_lesson_panel_class_init (CaromLessonPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_lesson_panel_finalize;
  solved_signal = g_signal_new ("solved", CAROM_TYPE_LESSON_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "lessonpanel");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("lessons/lesson-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, words);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, text);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, explanation);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, large_hint);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, place);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, edit);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, next);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, next_words);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, next_label);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, skip_label);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, choices);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, answer);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, check);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, solution);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, feedback_room);
  gtk_widget_class_bind_template_child (widget_class, CaromLessonPanel, feedback);
  gtk_widget_class_bind_template_callback (widget_class, on_check);
  gtk_widget_class_bind_template_callback (widget_class, on_query_tooltip);
}

static void
carom_lesson_panel_init (CaromLessonPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "notify::mode", G_CALLBACK (on_mode_given), NULL);
}
