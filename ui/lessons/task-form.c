#include "ui/lessons/task-form.h"

#include "core/lessons/practice.h"
#include "ui/lessons/answer-list.h"
#include "ui/lessons/goal-form.h"
#include "ui/lessons/text-field.h"

#include <glib/gi18n-lib.h>

static const char *const titles[CAROM_N_TASK_KINDS] = {
  N_ ("No Task"), N_ ("Choice"), N_ ("Typed Answer"), N_ ("Goal"), N_ ("Practice"),
};

enum
{
  QUESTION,
  HINT,
  EXPLANATION,
  N_FIELDS,
};

static const struct
{
  CaromLessonKey key;
  const char *title, *placeholder;
} fields[N_FIELDS] = {
  { CAROM_LESSON_QUESTION, N_ ("Question"), N_ ("Which way will it go?") },
  { CAROM_LESSON_HINT, N_ ("Hint"), N_ ("Shown on request") },
  { CAROM_LESSON_EXPLANATION, N_ ("Explanation"), N_ ("Shown after the answer") },
};

struct _CaromTaskForm
{
  CaromFormPart parent_instance;

  CaromTaskKind kind;
  GtkToggleButton *buttons[CAROM_N_TASK_KINDS];
  GtkWidget *sections[CAROM_N_TASK_KINDS];
  CaromTextField *fields[N_FIELDS];
  GtkWidget *field_rows[N_FIELDS];

  CaromAnswerList *choices;
  CaromAnswerList *answers;
  CaromGoalForm *goal;
  GtkDropDown *topic;
  GArray *topics; /* Of CaromTopic, as in that list. */
  GtkLabel *rule;
};

G_DEFINE_FINAL_TYPE (CaromTaskForm, carom_task_form, CAROM_TYPE_FORM_PART)

const char *
carom_task_form_get_title (CaromTaskForm *self)
{
  return _ (titles[self->kind]);
}

static CaromTopic
get_topic (const CaromTaskForm *self)
{
  return g_array_index (self->topics, CaromTopic, gtk_drop_down_get_selected (self->topic));
}

static void
show_kind (CaromTaskForm *self, CaromTaskKind kind)
{
  self->kind = kind;
  for (CaromTaskKind other = 0; other < CAROM_N_TASK_KINDS; other++)
    gtk_widget_set_visible (self->sections[other], other == kind);
  for (guint i = 0; i < N_FIELDS; i++)
    gtk_widget_set_visible (self->field_rows[i], carom_task_kind_is_question (kind) ||
                                                     (kind == CAROM_TASK_GOAL && i != QUESTION));
}

static void
on_kind_toggled (CaromTaskForm *self)
{
  for (CaromTaskKind kind = 0; kind < CAROM_N_TASK_KINDS; kind++)
    if (kind != self->kind && gtk_toggle_button_get_active (self->buttons[kind]))
      {
        show_kind (self, kind);
        carom_form_part_note_edit (self);
      }
}

static void
on_topic_chosen (CaromTaskForm *self)
{
  gtk_label_set_text (self->rule, carom_topic_get_rule (get_topic (self)));
  carom_form_part_note_edit (self);
}

static void
show_topic (CaromTaskForm *self, const char *name)
{
  guint index = self->topics->len - 1;
  CaromTopic topic = CAROM_TOPIC_MASK;

  carom_topic_from_name (name, &topic);
  while (index > 0 && g_array_index (self->topics, CaromTopic, index) != topic)
    index--;
  gtk_drop_down_set_selected (self->topic, index);
  on_topic_chosen (self);
}

void
carom_task_form_show (CaromTaskForm *self, const CaromLessonStep *step)
{
  carom_form_part_begin_filling (self);
  show_kind (self, carom_lesson_step_get_task_kind (step));
  gtk_toggle_button_set_active (self->buttons[self->kind], TRUE);
  for (guint i = 0; i < N_FIELDS; i++)
    {
      carom_text_field_set_text (self->fields[i], step->values[fields[i].key]);
      /* A file may give a hint to a step that has no task. */
      if (carom_lesson_step_has (step, fields[i].key))
        gtk_widget_show (self->field_rows[i]);
    }
  carom_answer_list_show (self->choices, step);
  carom_answer_list_show (self->answers, step);
  carom_goal_form_take (self->goal, step);
  show_topic (self, step->values[CAROM_LESSON_PRACTICE]);
  carom_form_part_end_filling (self);
}

void
carom_task_form_offer (CaromTaskForm *self, CaromWorkspace *workspace)
{
  carom_goal_form_offer (self->goal, workspace);
}

void
carom_task_form_read (CaromTaskForm *self, CaromLessonStep *step)
{
  carom_lesson_step_clear_task (step);
  for (guint i = 0; i < N_FIELDS; i++)
    if (gtk_widget_get_visible (self->field_rows[i]))
      {
        g_autofree char *text = carom_text_field_dup_text (self->fields[i]);

        carom_lesson_step_set (step, fields[i].key, text);
      }

  if (carom_task_kind_is_question (self->kind))
    {
      carom_answer_list_read (self->kind == CAROM_TASK_CHOICE ? self->choices : self->answers,
                              step);
      step->continues = FALSE;
    }
  else if (self->kind == CAROM_TASK_GOAL)
    carom_goal_form_read (self->goal, step);
  else if (self->kind == CAROM_TASK_PRACTICE)
    carom_lesson_step_set (step, CAROM_LESSON_PRACTICE, carom_topic_get_name (get_topic (self)));
}

/* --- The widget --- */

static void
append_kinds (CaromTaskForm *self)
{
  GtkBox *box = carom_form_part_append (self, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));

  gtk_widget_add_css_class (GTK_WIDGET (box), "linked");
  gtk_widget_set_margin_bottom (GTK_WIDGET (box), 4);
  for (CaromTaskKind kind = 0; kind < CAROM_N_TASK_KINDS; kind++)
    {
      self->buttons[kind] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (titles[kind]),
                                          "hexpand", TRUE, "group", self->buttons[0], NULL);
      g_signal_connect_swapped (self->buttons[kind], "toggled", G_CALLBACK (on_kind_toggled), self);
      gtk_box_append (box, GTK_WIDGET (self->buttons[kind]));
    }
}

static void
append_field (CaromTaskForm *self, guint index)
{
  self->fields[index] = carom_text_field_new (self, _ (fields[index].placeholder));
  carom_text_field_set_name (self->fields[index], _ (fields[index].title));
  self->field_rows[index] =
      carom_form_part_append_row (self, _ (fields[index].title), self->fields[index]);
}

static GtkWidget *
make_practice (CaromTaskForm *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  self->topics = g_array_new (FALSE, FALSE, sizeof (CaromTopic));
  for (CaromTopic topic = 0, found; topic < CAROM_N_TOPICS; topic++)
    if (carom_practice_find_topic (carom_topic_get_name (topic), &found, NULL))
      {
        g_array_append_val (self->topics, found);
        gtk_string_list_append (labels, carom_topic_get_title (found));
      }

  self->topic = carom_form_list_new (_ ("Topic"));
  self->rule = carom_form_note_new (NULL);
  gtk_drop_down_set_model (self->topic, G_LIST_MODEL (labels));
  g_signal_connect_swapped (self->topic, "notify::selected", G_CALLBACK (on_topic_chosen), self);
  gtk_box_append (box, GTK_WIDGET (self->topic));
  gtk_box_append (box, GTK_WIDGET (self->rule));
  return GTK_WIDGET (box);
}

static gpointer
follow (CaromTaskForm *self, gpointer part)
{
  g_signal_connect_swapped (part, "edited", G_CALLBACK (carom_form_part_note_edit), self);
  return part;
}

static gboolean
carom_task_form_grab_focus (GtkWidget *widget)
{
  const CaromTaskForm *self = CAROM_TASK_FORM (widget);

  return gtk_widget_grab_focus (GTK_WIDGET (self->buttons[self->kind]));
}

static void
carom_task_form_finalize (GObject *object)
{
  g_array_unref (CAROM_TASK_FORM (object)->topics);

  G_OBJECT_CLASS (carom_task_form_parent_class)->finalize (object);
}

static void
carom_task_form_class_init (CaromTaskFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_task_form_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = carom_task_form_grab_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "taskform");
}

static void
carom_task_form_init (CaromTaskForm *self)
{
  GtkWidget **sections = self->sections;

  self->choices = follow (self, carom_answer_list_new (CAROM_TASK_CHOICE));
  self->answers = follow (self, carom_answer_list_new (CAROM_TASK_TYPED));
  self->goal = follow (self, g_object_new (CAROM_TYPE_GOAL_FORM, NULL));

  carom_form_part_fit_height (self);
  append_kinds (self);
  sections[CAROM_TASK_NONE] = carom_form_part_append (
      self, carom_form_note_new (
                _ ("Pupils can pick one of your choices, type an answer, change the scene until it "
                   "meets a goal, or practise on exercises that Carom makes up.")));
  append_field (self, QUESTION);
  sections[CAROM_TASK_CHOICE] = carom_form_part_append_row (self, _ ("Choices"), self->choices);
  sections[CAROM_TASK_TYPED] = carom_form_part_append_row (self, _ ("Answers"), self->answers);
  sections[CAROM_TASK_GOAL] = carom_form_part_append (self, self->goal);
  sections[CAROM_TASK_PRACTICE] =
      carom_form_part_append_row (self, _ ("Topic"), make_practice (self));
  append_field (self, HINT);
  append_field (self, EXPLANATION);
}
