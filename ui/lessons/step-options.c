#include "ui/lessons/step-options.h"

#include "core/lessons/step-task.h"
#include "ui/common/controls.h"

#include <glib/gi18n-lib.h>

#define MOVE_COLUMNS 3

static const char *const move_labels[CAROM_N_LESSON_MOVES] = {
  [CAROM_LESSON_MOVE_PLAY] = N_ ("Play"),
  [CAROM_LESSON_MOVE_SUB_STEP] = N_ ("Next Line"),
  [CAROM_LESSON_MOVE_FRAME] = N_ ("Next Frame"),
  [CAROM_LESSON_MOVE_EVENT] = N_ ("Next Event"),
  [CAROM_LESSON_MOVE_BREAKPOINT] = N_ ("Next Breakpoint Hit"),
};

struct _CaromStepOptions
{
  CaromFormPart parent_instance;

  GtkCheckButton *continues;
  GtkCheckButton *predicts;
  GtkCheckButton *shows_controls;

  GArray *moves; /* Of CaromLessonMove. */
  GtkLabel *moves_note;
  GtkGrid *chips;  /* A button for each move, which removes it. */
  GtkGrid *adders; /* A button for each kind of move. */
};

G_DEFINE_FINAL_TYPE (CaromStepOptions, carom_step_options, CAROM_TYPE_FORM_PART)

static void
attach (GtkGrid *grid, GtkWidget *button, guint index, GCallback on_clicked, gpointer self)
{
  g_signal_connect_swapped (button, "clicked", on_clicked, self);
  gtk_grid_attach (grid, button, (int) index % MOVE_COLUMNS, (int) index / MOVE_COLUMNS, 1, 1);
}

static guint
get_index (GtkWidget *button)
{
  int column = 0;
  int row = 0;

  gtk_grid_query_child (GTK_GRID (gtk_widget_get_parent (button)), button, &column, &row, NULL,
                        NULL);
  return row * MOVE_COLUMNS + column;
}

static GtkWidget *
make_chip (CaromLessonMove move, guint number)
{
  g_autofree char *label = g_strdup_printf ("%u. %s", number, _ (move_labels[move]));
  g_autofree char *name = g_strdup_printf (_ ("Remove Move %u: %s"), number, _ (move_labels[move]));
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *chip = g_object_new (GTK_TYPE_BUTTON, "child", content, "tooltip-text", name, NULL);

  gtk_box_append (content, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0F, "hexpand",
                                         TRUE, NULL));
  gtk_box_append (content, gtk_image_new_from_icon_name ("window-close-symbolic"));
  carom_set_accessible_name (chip, name);
  return chip;
}

static void
on_remove_move (CaromStepOptions *self, GtkWidget *chip)
{
  g_array_remove_index (self->moves, get_index (chip));
  carom_form_part_note_edit (self);
}

static void
on_add_move (CaromStepOptions *self, GtkWidget *adder)
{
  const CaromLessonMove move = get_index (adder);

  g_array_append_val (self->moves, move);
  carom_form_part_note_edit (self);
}

static void
show_moves (CaromStepOptions *self)
{
  /* The keyboard must not be left in a chip that is gone. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->chips)) != NULL &&
      !gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->adders))))
    gtk_widget_grab_focus (GTK_WIDGET (self->predicts));

  carom_form_grid_clear (self->chips);
  for (guint i = 0; i < self->moves->len; i++)
    attach (self->chips, make_chip (g_array_index (self->moves, CaromLessonMove, i), i + 1), i,
            G_CALLBACK (on_remove_move), self);
  gtk_widget_set_visible (GTK_WIDGET (self->chips), self->moves->len > 0);
}

static void
take_moves (CaromStepOptions *self, const CaromLessonStep *step)
{
  g_auto (GStrv) names = carom_lesson_step_split (step, CAROM_LESSON_MOVES);

  g_array_set_size (self->moves, 0);
  for (char **name = names; *name != NULL; name++)
    {
      const int move = carom_lesson_find_word (*name, carom_lesson_moves, NULL);

      if (move >= 0)
        g_array_append_vals (self->moves, &(CaromLessonMove){ move }, 1);
    }
  show_moves (self);
}

void
carom_step_options_show (CaromStepOptions *self, const CaromLesson *lesson, guint index,
                         CaromWorkspace *workspace)
{
  const CaromLessonStep *step = carom_lesson_get_step (lesson, index);
  const gboolean asks = carom_task_kind_is_question (carom_lesson_step_get_task_kind (step));
  const gboolean can_move = !carom_workspace_get_shows_figures (workspace);

  carom_form_part_begin_filling (self);
  gtk_check_button_set_active (self->continues, step->continues);
  gtk_check_button_set_active (self->predicts, step->predicts);
  gtk_check_button_set_active (self->shows_controls, step->shows_controls);
  carom_form_part_end_filling (self);

  gtk_widget_set_sensitive (GTK_WIDGET (self->continues), step->continues || (index > 0 && !asks));
  gtk_widget_set_sensitive (GTK_WIDGET (self->adders), can_move);
  gtk_label_set_text (self->moves_note,
                      can_move ? _ ("When you present, each Page Down makes the next of these "
                                    "moves, and then shows the answer.")
                               : _ ("A figure does not run, so a clicker has no moves in it."));
  take_moves (self, step);
}

void
carom_step_options_read (CaromStepOptions *self, CaromLessonStep *step)
{
  g_autoptr (GString) moves = g_string_new (NULL);

  for (guint i = 0; i < self->moves->len; i++)
    g_string_append_printf (moves, "%s%s", i > 0 ? "," : "",
                            carom_lesson_moves[g_array_index (self->moves, CaromLessonMove, i)]);
  carom_lesson_step_set (step, CAROM_LESSON_MOVES, moves->str);
  step->continues = gtk_check_button_get_active (self->continues);
  step->predicts = gtk_check_button_get_active (self->predicts);
  step->shows_controls = gtk_check_button_get_active (self->shows_controls);
}

static void
carom_step_options_finalize (GObject *object)
{
  g_array_unref (CAROM_STEP_OPTIONS (object)->moves);

  G_OBJECT_CLASS (carom_step_options_parent_class)->finalize (object);
}

static void
carom_step_options_class_init (CaromStepOptionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_step_options_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "stepoptions");
}

static GtkCheckButton *
append_tick (CaromStepOptions *self, const char *label)
{
  GtkCheckButton *tick = carom_form_part_append (self, gtk_check_button_new_with_label (label));

  g_signal_connect_swapped (tick, "toggled", G_CALLBACK (carom_form_part_note_edit), self);
  return tick;
}

static GtkGrid *
append_grid (CaromStepOptions *self)
{
  return carom_form_part_append (self,
                                 g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4,
                                               "halign", GTK_ALIGN_START, NULL));
}

static void
carom_step_options_init (CaromStepOptions *self)
{
  carom_form_part_fit_height (self);
  self->moves = g_array_new (FALSE, FALSE, sizeof (CaromLessonMove));
  self->continues = append_tick (self, _ ("Go on from the pupil’s work in the step before"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->continues),
                               _ ("Not for the first step, nor for a question"));
  self->predicts = append_tick (self, _ ("Ask for a prediction"));
  self->shows_controls = append_tick (self, _ ("Show the settings and the tabs"));

  carom_form_part_append (self, g_object_new (GTK_TYPE_LABEL, "label", _ ("Clicker’s moves"),
                                              "xalign", 0.0F, "margin-top", 6, "css-classes",
                                              (const char *[]){ "heading", NULL }, NULL));
  self->moves_note = carom_form_part_append (self, carom_form_note_new (NULL));
  self->adders = append_grid (self);
  self->chips = append_grid (self);
  for (CaromLessonMove move = 0; move < CAROM_N_LESSON_MOVES; move++)
    {
      GtkWidget *adder = carom_form_add_button_new (_ (move_labels[move]));
      g_autofree char *name = g_strdup_printf (_ ("Add a Move: %s"), _ (move_labels[move]));

      carom_set_accessible_name (adder, name);
      attach (self->adders, adder, move, G_CALLBACK (on_add_move), self);
    }
  g_signal_connect (self, "edited", G_CALLBACK (show_moves), NULL);
}
