#include "ui/lessons/goal-form.h"

#include "core/lessons/goal-offers.h"
#include "core/lessons/goal.h"
#include "core/lessons/step-task.h"
#include "ui/lessons/clause-list.h"

#include <glib/gi18n-lib.h>

#define PART_COLUMNS 3

struct _CaromGoalForm
{
  CaromFormPart parent_instance;

  CaromGoalOffers *offers;
  char *goal;    /* NULL until one is chosen. */
  GStrv allowed; /* The names in MayChange. */

  GtkDropDown *list;
  GtkEditable *number;
  CaromClauseList *clauses;
  GtkEditable *text;
  GtkWidget *need_rows[CAROM_GOAL_NEEDS_TEXT + 1]; /* Those of the three above. */
  GtkEditable *frames;
  GtkWidget *frames_row;
  GtkGrid *parts;
  GtkWidget *parts_row;
};

G_DEFINE_FINAL_TYPE (CaromGoalForm, carom_goal_form, CAROM_TYPE_FORM_PART)

static const CaromGoalOffer *
get_offer (const CaromGoalForm *self)
{
  return carom_goal_offers_get (self->offers, gtk_drop_down_get_selected (self->list));
}

/* --- What the pupil may change --- */

static guint
get_allowed (const CaromGoalForm *self)
{
  return carom_goal_offers_read_parts (self->offers, (const char *const *) self->allowed);
}

static void
set_allowed (CaromGoalForm *self, guint parts)
{
  g_strfreev (self->allowed);
  self->allowed = carom_goal_offers_name_parts (self->offers, parts);
}

static GtkCheckButton *
get_tick (const CaromGoalForm *self, guint index)
{
  return GTK_CHECK_BUTTON (
      gtk_grid_get_child_at (self->parts, (int) index % PART_COLUMNS, (int) index / PART_COLUMNS));
}

/* A file may allow only one of a point's two numbers. */
static void
show_ticks (CaromGoalForm *self)
{
  const guint allowed = get_allowed (self);

  carom_form_part_begin_filling (self);
  for (guint i = 0; i < self->offers->parts->len; i++)
    {
      const guint bits = g_array_index (self->offers->parts, CaromPartOffer, i).bits;

      gtk_check_button_set_active (get_tick (self, i), (allowed & bits) == bits);
      gtk_check_button_set_inconsistent (get_tick (self, i),
                                         (allowed & bits) != bits && (allowed & bits) != 0);
    }
  carom_form_part_end_filling (self);
}

static void
on_ticked (CaromGoalForm *self, GtkCheckButton *tick)
{
  guint index = 0;

  if (carom_form_part_is_filling (self))
    return;

  while (get_tick (self, index) != tick)
    index++;

  const guint bits = g_array_index (self->offers->parts, CaromPartOffer, index).bits;
  const guint allowed =
      gtk_check_button_get_active (tick) ? get_allowed (self) | bits : get_allowed (self) & ~bits;

  /* The last tick stays, since a pupil who may change nothing could never meet the goal. */
  if (allowed == 0)
    gtk_widget_error_bell (GTK_WIDGET (tick));
  else
    {
      set_allowed (self, allowed);
      carom_form_part_note_edit (self);
    }
  show_ticks (self);
}

static void
offer_parts (CaromGoalForm *self)
{
  const GArray *parts = self->offers->parts;

  carom_form_grid_clear (self->parts);
  for (int i = 0; i < (int) parts->len; i++)
    {
      GtkWidget *tick =
          gtk_check_button_new_with_label (g_array_index (parts, CaromPartOffer, i).label);

      g_signal_connect_swapped (tick, "toggled", G_CALLBACK (on_ticked), self);
      gtk_grid_attach (self->parts, tick, i % PART_COLUMNS, i / PART_COLUMNS, 1, 1);
    }
  gtk_widget_set_visible (self->parts_row, parts->len > 0);
  show_ticks (self);
}

/* --- The goal --- */

static char *
dup_own_part (CaromGoalForm *self)
{
  switch (get_offer (self)->need)
    {
    case CAROM_GOAL_NEEDS_NUMBER:
      return g_strstrip (carom_numeral_to_file (gtk_editable_get_text (self->number)));
    case CAROM_GOAL_NEEDS_CLAUSES:
      return carom_clause_list_dup_condition (self->clauses);
    case CAROM_GOAL_NEEDS_TEXT:
      return g_strdup (gtk_editable_get_text (self->text));
    default:
      return g_strdup ("");
    }
}

static void
compose_goal (CaromGoalForm *self)
{
  g_autofree char *own_part = dup_own_part (self);

  g_free (self->goal);
  self->goal = g_strconcat (get_offer (self)->start, own_part, NULL);
}

static void
on_goal_edited (CaromGoalForm *self)
{
  if (carom_form_part_is_filling (self))
    return;

  compose_goal (self);
  carom_form_part_note_edit (self);
}

static void
fill (GtkEditable *entry, const char *text)
{
  gtk_editable_set_text (entry, text);
  gtk_editable_set_position (entry, -1);
}

/* An offer starts from as much of the goal so far as it can use. */
static void
show_offer (CaromGoalForm *self)
{
  const CaromGoalOffer *offer = get_offer (self);
  const char *goal = self->goal != NULL ? self->goal : "";
  const char *after_verb = goal + strcspn (goal, " ");
  g_autofree char *number = carom_numeral_from_file (
      g_str_has_prefix (goal, offer->start) ? goal + strlen (offer->start) : "");

  carom_form_part_begin_filling (self);
  fill (self->number, number);
  fill (self->text, goal);
  if (offer->need == CAROM_GOAL_NEEDS_CLAUSES)
    carom_clause_list_show (self->clauses, after_verb,
                            carom_simulation_get_vocabulary (self->offers->simulation));
  carom_form_part_end_filling (self);

  for (CaromGoalNeed need = CAROM_GOAL_NEEDS_NUMBER; need <= CAROM_GOAL_NEEDS_TEXT; need++)
    gtk_widget_set_visible (self->need_rows[need], need == offer->need);
  gtk_widget_set_visible (self->frames_row, offer->runs_frames);
}

static void
on_offer_chosen (CaromGoalForm *self)
{
  if (carom_form_part_is_filling (self))
    return;

  /* The names may be those of a page that the step no longer shows. */
  set_allowed (self, get_allowed (self));
  show_offer (self);
  on_goal_edited (self);
}

void
carom_goal_form_offer (CaromGoalForm *self, CaromWorkspace *workspace)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  g_clear_pointer (&self->offers, carom_goal_offers_free);
  self->offers = carom_goal_offers_new (workspace);
  for (guint i = 0; i < self->offers->goals->len; i++)
    gtk_string_list_append (labels, carom_goal_offers_get (self->offers, i)->label);

  carom_form_part_begin_filling (self);
  gtk_drop_down_set_model (self->list, G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (
      self->list, self->goal != NULL ? carom_goal_offers_find (self->offers, self->goal) : 0);
  carom_form_part_end_filling (self);
  show_offer (self);
  offer_parts (self);
}

void
carom_goal_form_take (CaromGoalForm *self, const CaromLessonStep *step)
{
  g_clear_pointer (&self->goal, g_free);
  if (carom_lesson_step_get_task_kind (step) == CAROM_TASK_GOAL)
    self->goal = g_strdup (step->values[CAROM_LESSON_GOAL]);
  g_strfreev (self->allowed);
  self->allowed = carom_lesson_step_split (step, CAROM_LESSON_MAY_CHANGE);

  carom_form_part_begin_filling (self);
  fill (self->frames, step->values[CAROM_LESSON_FRAMES]);
  carom_form_part_end_filling (self);
}

void
carom_goal_form_read (CaromGoalForm *self, CaromLessonStep *step)
{
  g_autofree char *allowed = g_strjoinv (",", self->allowed);

  if (self->goal == NULL)
    compose_goal (self);
  carom_lesson_step_set (step, CAROM_LESSON_GOAL, self->goal);
  carom_lesson_step_set (step, CAROM_LESSON_MAY_CHANGE, allowed);
  carom_lesson_step_set (step, CAROM_LESSON_FRAMES,
                         get_offer (self)->runs_frames ? gtk_editable_get_text (self->frames) : "");
}

/* --- The widget --- */

static void
carom_goal_form_finalize (GObject *object)
{
  CaromGoalForm *self = CAROM_GOAL_FORM (object);

  g_clear_pointer (&self->offers, carom_goal_offers_free);
  g_free (self->goal);
  g_strfreev (self->allowed);

  G_OBJECT_CLASS (carom_goal_form_parent_class)->finalize (object);
}

static void
carom_goal_form_class_init (CaromGoalFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_goal_form_finalize;
}

static void
append_need (CaromGoalForm *self, CaromGoalNeed need, const char *title, gpointer control,
             const char *signal)
{
  self->need_rows[need] = carom_form_part_append_row (self, title, control);
  g_signal_connect_swapped (control, signal, G_CALLBACK (on_goal_edited), self);
}

static void
append_frames (CaromGoalForm *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));

  self->frames = carom_form_entry_new (_ ("Frames"), 8);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->frames), G_STRINGIFY (CAROM_GOAL_USUAL_FRAMES));
  gtk_box_append (box, GTK_WIDGET (self->frames));
  gtk_box_append (box, GTK_WIDGET (carom_form_note_new (_ ("The check runs for this long."))));
  self->frames_row = carom_form_part_append_row (self, _ ("Frames"), box);
  g_signal_connect_swapped (self->frames, "changed", G_CALLBACK (carom_form_part_note_edit), self);
}

static void
carom_goal_form_init (CaromGoalForm *self)
{
  self->list = carom_form_list_new (_ ("Pupil’s goal"));
  self->number = carom_form_entry_new (_ ("Result"), 8);
  self->clauses = g_object_new (CAROM_TYPE_CLAUSE_LIST, NULL);
  self->text = carom_form_entry_new (_ ("Goal’s text"), 30);
  self->parts = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, NULL);

  carom_form_part_append_row (self, _ ("Goal"), self->list);
  append_need (self, CAROM_GOAL_NEEDS_NUMBER, _ ("Result"), self->number, "changed");
  append_need (self, CAROM_GOAL_NEEDS_CLAUSES, _ ("Condition"), self->clauses, "edited");
  append_need (self, CAROM_GOAL_NEEDS_TEXT, NULL, self->text, "changed");
  append_frames (self);
  self->parts_row = carom_form_part_append_row (self, _ ("Pupils may change"), self->parts);

  gtk_widget_set_halign (GTK_WIDGET (self->number), GTK_ALIGN_START);
  gtk_widget_add_css_class (GTK_WIDGET (self->text), "monospace");
  g_signal_connect_swapped (self->list, "notify::selected", G_CALLBACK (on_offer_chosen), self);
}
