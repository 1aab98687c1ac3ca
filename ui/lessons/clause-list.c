#include "ui/lessons/clause-list.h"

#include "core/lessons/step-task.h"
#include "core/sim/clauses.h"
#include "ui/common/controls.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  CaromClauseList *list;
  GtkWidget *box;
  GtkDropDown *field;
  GtkDropDown *relation;
  GtkDropDown *term; /* A field has either this or the number. */
  GtkEditable *number;
  GtkWidget *remove;
} Row;

struct _CaromClauseList
{
  CaromFormPart parent_instance;

  const CaromVocabulary *vocabulary;
  GPtrArray *rows;
  GtkBox *box;
  GtkWidget *add;
};

G_DEFINE_FINAL_TYPE (CaromClauseList, carom_clause_list, CAROM_TYPE_FORM_PART)

static Row *
get_row (const CaromClauseList *self, guint index)
{
  return g_ptr_array_index (self->rows, index);
}

static const CaromField *
get_field (const Row *row)
{
  return &row->list->vocabulary->fields[gtk_drop_down_get_selected (row->field)];
}

static void
fill_list (GtkDropDown *list, GtkStringList *labels, guint selected)
{
  gtk_drop_down_set_model (list, G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (list, selected);
}

/* Fills in all that follows the field. */
static void
show_comparison (const Row *row, CaromRelation relation, const char *value)
{
  const CaromField *field = get_field (row);
  const gboolean is_named = carom_field_has_named_values (field);
  const CaromTerm *term = carom_field_find_term (field, value);
  g_autoptr (GtkStringList) relations = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) terms = gtk_string_list_new (NULL);
  g_autofree char *number = carom_numeral_from_file (is_named ? "" : value);

  for (CaromRelation i = 0; i < (is_named ? CAROM_RELATION_AT_LEAST : CAROM_N_RELATIONS); i++)
    gtk_string_list_append (relations, carom_relation_get_label (i));
  for (guint i = 0; i < field->n_terms; i++)
    gtk_string_list_append (terms, _ (field->terms[i].label));

  carom_form_part_begin_filling (row->list);
  fill_list (row->relation, relations, relation);
  fill_list (row->term, terms, term != NULL ? term - field->terms : 0);
  gtk_editable_set_text (row->number, number);
  gtk_editable_set_position (row->number, -1);
  carom_form_part_end_filling (row->list);
  gtk_widget_set_visible (GTK_WIDGET (row->term), is_named);
  gtk_widget_set_visible (GTK_WIDGET (row->number), !is_named);
}

static void
show_clause (const Row *row, const CaromClause *clause)
{
  const CaromVocabulary *vocabulary = row->list->vocabulary;
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (guint i = 0; i < vocabulary->n_fields; i++)
    gtk_string_list_take (titles, carom_field_dup_title (&vocabulary->fields[i], vocabulary));
  carom_form_part_begin_filling (row->list);
  fill_list (row->field, titles, clause->field - vocabulary->fields);
  show_comparison (row, clause->relation, clause->value);
  carom_form_part_end_filling (row->list);
}

static void
on_field_chosen (Row *row)
{
  if (carom_form_part_is_filling (row->list))
    return;

  show_comparison (row, CAROM_RELATION_IS, "");
  carom_form_part_note_edit (row->list);
}

static void
update (CaromClauseList *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    gtk_widget_set_sensitive (get_row (self, i)->remove, self->rows->len > 1);
}

static void
remove_row (Row *row)
{
  CaromClauseList *self = row->list;

  if (gtk_widget_get_focus_child (row->box) != NULL)
    gtk_widget_grab_focus (self->add);
  gtk_box_remove (self->box, row->box);
  g_ptr_array_remove (self->rows, row);
  carom_form_part_note_edit (self);
}

static Row *
append_row (CaromClauseList *self)
{
  Row *row = g_new (Row, 1);

  *row = (Row){
    self,
    gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6),
    carom_form_list_new (_ ("What is compared")),
    carom_form_list_new (_ ("Comparison")),
    carom_form_list_new (_ ("Value")),
    carom_form_entry_new (_ ("Value"), 8),
    carom_icon_button_new ("list-remove-symbolic", _ ("Remove")),
  };

  const gpointer children[] = { row->field, row->relation, row->term, row->number, row->remove };
  const GCallback note_edit = G_CALLBACK (carom_form_part_note_edit);

  for (guint i = 0; i < G_N_ELEMENTS (children); i++)
    {
      gtk_widget_set_hexpand (children[i], children[i] != row->remove);
      gtk_widget_set_valign (children[i], GTK_ALIGN_FILL);
      gtk_box_append (GTK_BOX (row->box), children[i]);
    }
  g_signal_connect_swapped (row->field, "notify::selected", G_CALLBACK (on_field_chosen), row);
  g_signal_connect_swapped (row->relation, "notify::selected", note_edit, self);
  g_signal_connect_swapped (row->term, "notify::selected", note_edit, self);
  g_signal_connect_swapped (row->number, "changed", note_edit, self);
  g_signal_connect_swapped (row->remove, "clicked", G_CALLBACK (remove_row), row);
  gtk_box_append (self->box, row->box);
  g_ptr_array_add (self->rows, row);
  return row;
}

/* The first field that the simulation itself answers for is a likelier start than the frame. */
static CaromClause
make_fresh_clause (const CaromVocabulary *vocabulary)
{
  const CaromField *field = vocabulary->fields;

  while (field + 1 < vocabulary->fields + vocabulary->n_fields &&
         field->role < CAROM_FIELD_OF_ACTOR)
    field++;
  return (CaromClause){ field, CAROM_RELATION_IS, (char *) "" };
}

static void
on_add (CaromClauseList *self)
{
  const CaromClause clause = make_fresh_clause (self->vocabulary);
  const Row *row = append_row (self);

  show_clause (row, &clause);
  gtk_widget_grab_focus (GTK_WIDGET (row->field));
  carom_form_part_note_edit (self);
}

void
carom_clause_list_show (CaromClauseList *self, const char *condition,
                        const CaromVocabulary *vocabulary)
{
  g_autoptr (GArray) clauses = carom_clauses_parse (condition, vocabulary);
  const CaromClause fresh = make_fresh_clause (vocabulary);
  const guint n_rows = clauses != NULL ? clauses->len : 1;

  self->vocabulary = vocabulary;
  carom_form_part_begin_filling (self);
  while (self->rows->len > n_rows)
    remove_row (get_row (self, self->rows->len - 1));
  for (guint i = 0; i < n_rows; i++)
    show_clause (i < self->rows->len ? get_row (self, i) : append_row (self),
                 clauses != NULL ? &g_array_index (clauses, CaromClause, i) : &fresh);
  carom_form_part_end_filling (self);
  update (self);
}

char *
carom_clause_list_dup_condition (CaromClauseList *self)
{
  g_autoptr (GArray) clauses = carom_clauses_new ();

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = get_row (self, i);
      const CaromField *field = get_field (row);
      const CaromClause clause = {
        field,
        gtk_drop_down_get_selected (row->relation),
        carom_field_has_named_values (field)
            ? g_strdup (field->terms[gtk_drop_down_get_selected (row->term)].name)
            : carom_numeral_to_file (gtk_editable_get_text (row->number)),
      };

      g_array_append_val (clauses, clause);
    }
  return carom_clauses_format (clauses);
}

static void
carom_clause_list_finalize (GObject *object)
{
  g_ptr_array_unref (CAROM_CLAUSE_LIST (object)->rows);

  G_OBJECT_CLASS (carom_clause_list_parent_class)->finalize (object);
}

static void
carom_clause_list_class_init (CaromClauseListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_clause_list_finalize;
}

static void
carom_clause_list_init (CaromClauseList *self)
{
  self->rows = g_ptr_array_new_with_free_func (g_free);
  self->box = carom_form_part_append (self, gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  self->add = carom_form_part_append (self, carom_form_add_button_new (_ ("And Also")));
  g_signal_connect_swapped (self->add, "clicked", G_CALLBACK (on_add), self);
  g_signal_connect (self, "edited", G_CALLBACK (update), NULL);
}
