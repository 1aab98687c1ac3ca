#include "ui/lessons/answer-list.h"

#include "ui/common/controls.h"
#include "ui/lessons/text-field.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  CaromAnswerList *list;
  GtkWidget *box;
  GtkCheckButton *tick;
  CaromTextField *answer;
  CaromTextField *reply;
  GtkLabel *note; /* In place of a right answer's reply. */
  GtkWidget *remove;
} Row;

struct _CaromAnswerList
{
  CaromFormPart parent_instance;

  CaromTaskKind kind;
  GPtrArray *rows;
  GtkBox *box;
  GtkWidget *add;
};

G_DEFINE_FINAL_TYPE (CaromAnswerList, carom_answer_list, CAROM_TYPE_FORM_PART)

static gboolean
has_choices (const CaromAnswerList *self)
{
  return self->kind == CAROM_TASK_CHOICE;
}

static guint
get_least_rows (const CaromAnswerList *self)
{
  return has_choices (self) ? 2 : 1;
}

static Row *
get_row (const CaromAnswerList *self, guint index)
{
  return g_ptr_array_index (self->rows, index);
}

static void
update_row (const Row *row, guint number)
{
  const gboolean is_right = gtk_check_button_get_active (row->tick);
  g_autofree char *answer = carom_text_field_dup_text (row->answer);
  g_autofree char *note = has_choices (row->list) ? g_strdup (_ ("This is the right choice."))
                                                  : carom_answer_describe (answer);
  g_autofree char *answer_name = g_strdup_printf (_ ("Answer %u"), number);
  g_autofree char *tick_name = g_strdup_printf (_ ("Answer %u is right"), number);
  g_autofree char *reply_name = g_strdup_printf (_ ("What answer %u is told"), number);
  g_autofree char *remove_name = g_strdup_printf (_ ("Remove Answer %u"), number);

  gtk_label_set_text (row->note, note);
  gtk_widget_set_visible (GTK_WIDGET (row->note), is_right);
  gtk_widget_set_visible (GTK_WIDGET (row->reply), !is_right);
  gtk_widget_set_sensitive (row->remove, row->list->rows->len > get_least_rows (row->list));
  carom_text_field_set_name (row->answer, answer_name);
  carom_text_field_set_name (row->reply, reply_name);
  carom_set_accessible_name (row->tick, tick_name);
  carom_set_accessible_name (row->remove, remove_name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (row->tick), tick_name);
}

static void
update (CaromAnswerList *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    update_row (get_row (self, i), i + 1);
  gtk_widget_set_visible (self->add, !has_choices (self) || self->rows->len < CAROM_MAX_CHOICES);
}

/* Only one choice is right. The ticks are no radio group, as Tab would then pass most of them. */
static void
on_ticked (Row *row)
{
  CaromAnswerList *self = row->list;

  if (has_choices (self) && gtk_check_button_get_active (row->tick))
    {
      carom_form_part_begin_filling (self);
      for (guint i = 0; i < self->rows->len; i++)
        gtk_check_button_set_active (get_row (self, i)->tick, get_row (self, i) == row);
      carom_form_part_end_filling (self);
    }
  carom_form_part_note_edit (self);
}

static void
remove_row (Row *row)
{
  CaromAnswerList *self = row->list;

  if (gtk_widget_get_focus_child (row->box) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (get_row (self, get_row (self, 0) == row)->answer));
  gtk_box_remove (self->box, row->box);
  g_ptr_array_remove (self->rows, row);
  carom_form_part_note_edit (self);
}

static Row *
append_row (CaromAnswerList *self)
{
  Row *row = g_new (Row, 1);

  *row = (Row){
    self,
    gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6),
    GTK_CHECK_BUTTON (gtk_check_button_new ()),
    carom_text_field_new (self, has_choices (self) ? _ ("Choice") : _ ("Answer")),
    carom_text_field_new (self, _ ("What this wrong answer is told")),
    carom_form_note_new (NULL),
    carom_icon_button_new ("list-remove-symbolic", _ ("Remove")),
  };

  const gpointer children[] = { row->tick, row->answer, row->reply, row->note, row->remove };

  for (guint i = 0; i < G_N_ELEMENTS (children); i++)
    gtk_box_append (GTK_BOX (row->box), children[i]);
  gtk_widget_add_css_class (GTK_WIDGET (row->answer), "answer");
  gtk_widget_set_hexpand (GTK_WIDGET (row->reply), TRUE);
  gtk_widget_set_hexpand (GTK_WIDGET (row->note), TRUE);
  gtk_widget_set_margin_start (GTK_WIDGET (row->note), 8);
  /* Tab goes by the controls' middles, so all of a row's must be level. */
  gtk_widget_set_valign (row->remove, GTK_ALIGN_FILL);
  g_signal_connect_swapped (row->tick, "toggled", G_CALLBACK (on_ticked), row);
  g_signal_connect_swapped (row->remove, "clicked", G_CALLBACK (remove_row), row);
  gtk_box_append (self->box, row->box);
  g_ptr_array_add (self->rows, row);
  return row;
}

static void
on_add (CaromAnswerList *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (append_row (self)->answer));
  update (self);
}

/* The rows that are there are used again, so that undoing leaves the keyboard where it is. */
void
carom_answer_list_show (CaromAnswerList *self, const CaromLessonStep *step)
{
  g_autoptr (GArray) answers = carom_lesson_step_get_task_kind (step) == self->kind
                                   ? carom_lesson_step_get_answer_rows (step)
                                   : carom_answer_rows_new ();

  while (answers->len < get_least_rows (self))
    carom_answer_rows_add (answers, "", "", !has_choices (self));

  carom_form_part_begin_filling (self);
  while (self->rows->len > answers->len)
    remove_row (get_row (self, self->rows->len - 1));
  for (guint i = 0; i < answers->len; i++)
    {
      const CaromAnswerRow *answer = &g_array_index (answers, CaromAnswerRow, i);
      const Row *row = i < self->rows->len ? get_row (self, i) : append_row (self);

      carom_text_field_set_text (row->answer, answer->answer);
      carom_text_field_set_text (row->reply, answer->reply);
      gtk_check_button_set_active (row->tick, answer->is_right);
    }
  carom_form_part_end_filling (self);
  update (self);
}

void
carom_answer_list_read (CaromAnswerList *self, CaromLessonStep *step)
{
  g_autoptr (GArray) answers = carom_answer_rows_new ();

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = get_row (self, i);
      g_autofree char *answer = carom_text_field_dup_text (row->answer);
      g_autofree char *reply = carom_text_field_dup_text (row->reply);

      carom_answer_rows_add (answers, answer, reply, gtk_check_button_get_active (row->tick));
    }
  carom_lesson_step_set_answer_rows (step, self->kind, answers);
}

static void
carom_answer_list_finalize (GObject *object)
{
  g_ptr_array_unref (CAROM_ANSWER_LIST (object)->rows);

  G_OBJECT_CLASS (carom_answer_list_parent_class)->finalize (object);
}

static void
carom_answer_list_class_init (CaromAnswerListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_answer_list_finalize;
}

static void
carom_answer_list_init (CaromAnswerList *self)
{
  self->rows = g_ptr_array_new_with_free_func (g_free);
  self->box = carom_form_part_append (self, gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  g_signal_connect (self, "edited", G_CALLBACK (update), NULL);
}

CaromAnswerList *
carom_answer_list_new (CaromTaskKind kind)
{
  CaromAnswerList *self = g_object_new (CAROM_TYPE_ANSWER_LIST, NULL);

  self->kind = kind;
  self->add = carom_form_part_append (
      self, carom_form_add_button_new (has_choices (self) ? _ ("Add a Choice")
                                                          : _ ("Add a Right or Wrong Answer")));
  g_signal_connect_swapped (self->add, "clicked", G_CALLBACK (on_add), self);
  return self;
}
