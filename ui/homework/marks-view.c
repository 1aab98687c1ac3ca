#include "ui/homework/marks-view.h"

#include "core/base/text.h"
#include "ui/common/controls.h"
#include "ui/common/panel.h"

#include <glib/gi18n-lib.h>

/* In characters, so that the columns line up at any size of text. */
#define SEED_WIDTH 10
#define TOTAL_WIDTH 6
#define MARK_WIDTH 3

struct _CaromMarksView
{
  AdwBin parent_instance;

  AdwBin *header;
  GtkListBox *pupils;
  AdwBin *footer;
  GtkLabel *pupil;
  GtkListBox *slips;
  GtkListBox *tallies;
  GtkListBox *notices;

  CaromMarking *marking;
};

G_DEFINE_FINAL_TYPE (CaromMarksView, carom_marks_view, ADW_TYPE_BIN)

/* --- The grid of marks --- */

static GtkWidget *
add_cell (GtkWidget *line, const char *text, int width)
{
  GtkWidget *cell = g_object_new (GTK_TYPE_LABEL, "label", text, "width-chars", width, NULL);

  gtk_box_append (GTK_BOX (line), cell);
  return cell;
}

/* Without the questions' cells. */
static GtkWidget *
line_new (const char *name, const char *seed, const char *total)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *label = carom_short_label_new (name, NULL);

  gtk_widget_add_css_class (line, "marks-line");
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (line), label);
  add_cell (line, seed, SEED_WIDTH);
  add_cell (line, total, TOTAL_WIDTH);
  return line;
}

/* The questions' numbers or, with a @marking, how many got each right. */
static GtkWidget *
summary_new (GtkWidget *line, const CaromMarking *marking)
{
  for (guint question = 0; question < CAROM_N_STANDARD_QUESTIONS; question++)
    {
      g_autofree char *text = g_strdup_printf (
          "%u",
          marking != NULL && marking->scripts->len > 0
              ? carom_marking_count_right (marking, marking->scripts->pdata[0], question).n_right
              : question + 1);

      gtk_widget_set_tooltip_text (
          add_cell (line, text, MARK_WIDTH),
          carom_topic_get_title (carom_homework_get_topic (carom_homework_standard (0), question)));
    }
  return line;
}

static void
add_mark (GtkWidget *line, CaromMistake mistake)
{
  if (mistake == CAROM_MISTAKE_NONE)
    gtk_widget_add_css_class (add_cell (line, "✓", MARK_WIDTH), "success");
  else if (mistake == CAROM_MISTAKE_BLANK)
    gtk_widget_add_css_class (add_cell (line, "–", MARK_WIDTH), "dim-label");
  else
    gtk_widget_add_css_class (add_cell (line, "✗", MARK_WIDTH), "error");
}

static void
add_pupil (CaromMarksView *self, const CaromScript *script)
{
  g_autofree char *seed = g_strdup_printf ("%u", script->answers->homework.seed);
  g_autofree char *total = g_strdup_printf ("%u/%d", script->total, CAROM_N_STANDARD_QUESTIONS);
  g_autofree char *name = g_strdup_printf (_ ("%s: %u of %d"), script->answers->name, script->total,
                                           CAROM_N_STANDARD_QUESTIONS);
  GtkWidget *line = line_new (script->answers->name, seed, total);

  for (guint question = 0; question < CAROM_N_STANDARD_QUESTIONS; question++)
    add_mark (line, script->mistakes[question]);
  gtk_list_box_append (self->pupils, line);
  carom_set_accessible_name (gtk_widget_get_parent (line), name);
}

/* --- The lists below it --- */

/* @figure, at the end of the row, may be NULL. */
static void
add_row (GtkListBox *list, const char *title, const char *subtitle, const char *figure)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  adw_action_row_add_suffix (row, gtk_label_new (figure));
  gtk_list_box_append (list, GTK_WIDGET (row));
}

static char *
compare_with_key (const CaromScript *script, guint question)
{
  const CaromExercise *exercise = script->set->pdata[question];

  if (exercise->topic == CAROM_TOPIC_REPAIR)
    return carom_exercise_explain (exercise);

  g_autofree char *right = carom_exercise_solve (exercise);
  g_autofree char *typed = carom_text_excerpt (script->answers->typed[question]);

  return *typed == '\0' ? g_strdup_printf (_ ("The key has %s"), right)
                        : g_strdup_printf (_ ("Gave “%s”; the key has %s"), typed, right);
}

static void
on_pupil_selected (CaromMarksView *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;

  const CaromScript *script = self->marking->scripts->pdata[gtk_list_box_row_get_index (row)];
  g_autofree char *heading = g_strdup_printf (_ ("%s (%s)"), script->answers->name, script->file);

  gtk_label_set_text (self->pupil, heading);
  carom_list_box_clear (self->slips);
  for (guint question = 0; question < CAROM_N_STANDARD_QUESTIONS; question++)
    if (script->mistakes[question] != CAROM_MISTAKE_NONE)
      {
        g_autofree char *title =
            g_strdup_printf (_ ("%u. %s: %s"), question + 1,
                             carom_topic_get_title (
                                 carom_homework_get_topic (carom_homework_standard (0), question)),
                             carom_mistake_get_label (script->mistakes[question]));
        g_autofree char *comparison = compare_with_key (script, question);

        add_row (self->slips, title, comparison, NULL);
      }
}

static void
list_tallies (CaromMarksView *self, const GArray *tallies)
{
  carom_list_box_clear (self->tallies);
  for (guint i = 0; i < tallies->len; i++)
    {
      const CaromMistakeTally tally = g_array_index (tallies, CaromMistakeTally, i);
      g_autofree char *count = g_strdup_printf ("%u×", tally.count);

      add_row (self->tallies, carom_topic_get_title (tally.topic),
               carom_mistake_get_label (tally.mistake), count);
    }
}

static void
list_notices (CaromMarksView *self, const GPtrArray *notices)
{
  carom_list_box_clear (self->notices);
  for (guint i = 0; i < notices->len; i++)
    {
      const CaromFileNotice *notice = notices->pdata[i];

      add_row (self->notices, notice->file, notice->reason, NULL);
    }
}

/* --- The widget --- */

void
carom_marks_view_show (CaromMarksView *self, CaromMarking *marking)
{
  carom_list_box_clear (self->pupils);
  carom_list_box_clear (self->slips);
  gtk_label_set_text (self->pupil, _ ("Wrong Answers"));
  g_clear_pointer (&self->marking, carom_marking_free);
  self->marking = marking;

  for (guint i = 0; i < marking->scripts->len; i++)
    add_pupil (self, marking->scripts->pdata[i]);
  adw_bin_set_child (self->footer, summary_new (line_new (_ ("Right"), NULL, NULL), marking));
  list_tallies (self, marking->tallies);
  list_notices (self, marking->notices);
  gtk_list_box_select_row (self->pupils, gtk_list_box_get_row_at_index (self->pupils, 0));
}

const CaromMarking *
carom_marks_view_get_marking (CaromMarksView *self)
{
  return self->marking;
}

static void
carom_marks_view_finalize (GObject *object)
{
  g_clear_pointer (&CAROM_MARKS_VIEW (object)->marking, carom_marking_free);

  G_OBJECT_CLASS (carom_marks_view_parent_class)->finalize (object);
}

static void
carom_marks_view_class_init (CaromMarksViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_marks_view_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("homework/marks-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromMarksView, header);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksView, pupils);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksView, footer);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksView, pupil);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksView, slips);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksView, tallies);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksView, notices);
  gtk_widget_class_bind_template_callback (widget_class, on_pupil_selected);
}

static void
carom_marks_view_init (CaromMarksView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->header,
                     summary_new (line_new (_ ("Pupil"), _ ("Seed"), _ ("Total")), NULL));
}
