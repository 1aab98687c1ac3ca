#include "ui/homework/homework-view.h"

#include "core/geometry/notation.h"
#include "ui/common/controls.h"
#include "ui/common/drawing.h"
#include "ui/common/fit-bin.h"
#include "ui/common/panel.h"
#include "ui/homework/homework-repair.h"
#include "ui/homework/method-fields.h"
#include "ui/plot/exercise-painter.h"

#include <glib/gi18n-lib.h>

struct _CaromHomeworkView
{
  AdwBin parent_instance;

  GtkListBox *list;
  GtkLabel *prompt;
  GtkLabel *rule;
  GtkStack *work;
  CaromDrawing *picture;
  CaromHomeworkRepair *repair;
  CaromMethodFields *method;
  GtkWidget *entry;
  GtkLabel *form;
  GtkWidget *next;
  GtkImage *icons[CAROM_MAX_QUESTIONS];

  CaromAnswers *answers;
  GPtrArray *set;
  guint question;
};

G_DEFINE_FINAL_TYPE (CaromHomeworkView, carom_homework_view, ADW_TYPE_BIN)

static guint edited_signal;

static const CaromExercise *
get_exercise (const CaromHomeworkView *self)
{
  return self->set->pdata[self->question];
}

static gboolean
is_repair (const CaromHomeworkView *self)
{
  return get_exercise (self)->topic == CAROM_TOPIC_REPAIR;
}

static gboolean
is_unreadable (const CaromHomeworkView *self, guint question)
{
  return carom_exercise_judge (self->set->pdata[question], self->answers->typed[question]) ==
         CAROM_MISTAKE_UNREADABLE;
}

static gboolean
has_unreadable_working (const CaromHomeworkView *self, guint question)
{
  for (char **line = self->answers->working[question]; *line != NULL; line++)
    if (!carom_method_line_is_readable (*line))
      return TRUE;
  return FALSE;
}

static void
paint (gpointer data, const CaromPen *pen, double width, double height)
{
  const CaromHomeworkView *self = data;

  if (self->set != NULL)
    carom_paint_exercise (pen, (CaromRect){ 0, 0, width, height }, get_exercise (self), FALSE);
}

/* A pencil, since a tick would say that the answer is right. */
static void
update_row (CaromHomeworkView *self, guint question)
{
  const char *icon = "document-edit-symbolic";
  const char *state = _ ("Answered");

  if (is_unreadable (self, question) || has_unreadable_working (self, question))
    {
      icon = "dialog-question-symbolic";
      state = _ ("Not understood");
    }
  else if (!carom_answers_has_finished (self->answers, question))
    {
      icon = NULL;
      state = _ ("Not answered");
    }
  gtk_image_set_from_icon_name (self->icons[question], icon);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->icons[question]), state);
  carom_set_accessible_description (gtk_list_box_get_row_at_index (self->list, (int) question),
                                    state);
}

static void
show_form (CaromHomeworkView *self, gboolean is_complaint)
{
  const char *form = carom_topic_get_form (get_exercise (self)->topic);
  g_autofree char *complaint = g_strdup_printf (_ ("Not understood. %s"), form);

  gtk_label_set_text (self->form, is_complaint ? complaint : form);
  carom_set_accessible_description (self->entry, gtk_label_get_text (self->form));
  carom_widget_set_css_class (self->form, "error", is_complaint);
  carom_widget_set_css_class (self->entry, "error", is_complaint);
}

static void
set_answer (CaromHomeworkView *self, const char *typed)
{
  if (!carom_answers_set (self->answers, self->question, typed))
    return;

  update_row (self, self->question);
  show_form (self, FALSE);
  g_signal_emit (self, edited_signal, 0);
}

static void
set_working (CaromHomeworkView *self, guint line, const char *typed)
{
  if (!carom_answers_set_working (self->answers, self->question, line, typed))
    return;

  update_row (self, self->question);
  g_signal_emit (self, edited_signal, 0);
}

static void
on_typed (CaromHomeworkView *self)
{
  set_answer (self, gtk_editable_get_text (GTK_EDITABLE (self->entry)));
}

static void
show_answer (CaromHomeworkView *self)
{
  const char *typed = self->answers->typed[self->question];

  carom_method_fields_show (self->method, get_exercise (self),
                            self->answers->working[self->question]);
  gtk_widget_set_visible (self->entry, !is_repair (self));
  gtk_stack_set_visible_child (self->work, is_repair (self) ? GTK_WIDGET (self->repair)
                                                            : GTK_WIDGET (self->picture));
  show_form (self, is_unreadable (self, self->question));
  if (is_repair (self))
    {
      carom_homework_repair_show (self->repair, get_exercise (self), typed);
      return;
    }

  g_signal_handlers_block_by_func (self->entry, on_typed, self);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), typed);
  g_signal_handlers_unblock_by_func (self->entry, on_typed, self);
}

static void
on_row_selected (CaromHomeworkView *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;

  self->question = gtk_list_box_row_get_index (row);

  g_autofree char *asked = carom_exercise_ask (get_exercise (self));
  g_autofree char *prompt = carom_join_terms (asked);
  g_autofree char *rule = carom_join_terms (carom_topic_get_rule (get_exercise (self)->topic));
  g_autofree char *description = carom_exercise_describe_picture (get_exercise (self));

  gtk_label_set_text (self->prompt, prompt);
  gtk_label_set_text (self->rule, rule);
  carom_set_accessible_description (self->picture, description != NULL ? description : prompt);
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "homework.previous", self->question > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "homework.next",
                                 self->question + 1 < self->set->len);
  gtk_widget_set_visible (self->next, self->question + 1 < self->set->len);
  show_answer (self);
}

static void
focus_answer (CaromHomeworkView *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->method)))
    gtk_widget_grab_focus (GTK_WIDGET (self->method));
  else
    gtk_widget_grab_focus (is_repair (self) ? GTK_WIDGET (self->repair) : self->entry);
}

static void
go_to (CaromHomeworkView *self, guint question)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) question);

  /* The focus scrolls the list to the row. */
  gtk_widget_grab_focus (GTK_WIDGET (row));
  gtk_list_box_select_row (self->list, row);
  focus_answer (self);
}

static void
on_turn (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaromHomeworkView *self = CAROM_HOMEWORK_VIEW (widget);

  go_to (self, g_str_equal (action, "homework.next") ? self->question + 1 : self->question - 1);
}

static void
on_entered (CaromHomeworkView *self)
{
  if (is_unreadable (self, self->question))
    show_form (self, TRUE);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "homework.next", NULL);
}

static void
add_row (CaromHomeworkView *self, guint question)
{
  g_autofree char *title = carom_homework_name_question (self->answers->homework, question);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0F, NULL);

  self->icons[question] =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->icons[question]));
  gtk_list_box_append (self->list, box);
  carom_set_accessible_name (gtk_widget_get_parent (box), title);
  update_row (self, question);
}

void
carom_homework_view_begin (CaromHomeworkView *self, CaromAnswers *answers)
{
  guint first_blank = 0;

  /* Else the focus would move from row to row as they go, and select each. */
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  carom_list_box_clear (self->list);
  g_clear_pointer (&self->answers, carom_answers_free);
  g_clear_pointer (&self->set, g_ptr_array_unref);

  self->answers = answers;
  self->set = carom_homework_make_set (answers->homework);
  for (guint question = 0; question < self->set->len; question++)
    add_row (self, question);

  while (first_blank < self->set->len && carom_answers_has_finished (answers, first_blank))
    first_blank++;
  go_to (self, first_blank < self->set->len ? first_blank : 0);
}

const CaromAnswers *
carom_homework_view_get_answers (CaromHomeworkView *self)
{
  return self->answers;
}

static void
carom_homework_view_finalize (GObject *object)
{
  g_clear_pointer (&CAROM_HOMEWORK_VIEW (object)->answers, carom_answers_free);
  g_clear_pointer (&CAROM_HOMEWORK_VIEW (object)->set, g_ptr_array_unref);

  G_OBJECT_CLASS (carom_homework_view_parent_class)->finalize (object);
}

static void
carom_homework_view_class_init (CaromHomeworkViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_homework_view_finalize;
  edited_signal = g_signal_new ("edited", CAROM_TYPE_HOMEWORK_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "homework.previous", NULL, on_turn);
  gtk_widget_class_install_action (widget_class, "homework.next", NULL, on_turn);

  g_type_ensure (CAROM_TYPE_DRAWING);
  g_type_ensure (CAROM_TYPE_FIT_BIN);
  g_type_ensure (CAROM_TYPE_HOMEWORK_REPAIR);
  g_type_ensure (CAROM_TYPE_METHOD_FIELDS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("homework/homework-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkView, list);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkView, prompt);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkView, rule);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkView, work);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkView, picture);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkView, repair);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkView, method);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkView, entry);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkView, form);
  gtk_widget_class_bind_template_child (widget_class, CaromHomeworkView, next);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, focus_answer);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, set_answer);
  gtk_widget_class_bind_template_callback (widget_class, set_working);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
}

static void
carom_homework_view_init (CaromHomeworkView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  carom_drawing_set_paint_func (self->picture, paint, self);
}
