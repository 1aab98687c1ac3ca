#include "ui/homework/marks-view.h"

#include "core/base/text.h"
#include "ui/common/controls.h"
#include "ui/common/panel.h"
#include "ui/homework/marks-grid.h"

#include <glib/gi18n-lib.h>

/* More rows than this would be slow to make, and nobody would read them. */
#define MAX_NOTICES 500

struct _CaromMarksView
{
  AdwBin parent_instance;

  CaromMarksGrid *grid;
  GtkWidget *bar;
  GtkLabel *verdict;
  GtkLabel *comparison;
  GtkLabel *share;
  GtkButton *toggle;
  GtkLabel *pupil;
  GtkListBox *wrong_answers;
  GtkListBox *tallies;
  GtkListBox *notices;

  CaromMarking *marking;
  const CaromScript *listed; /* Whose wrong answers are listed. */
  GArray *changes;           /* The CaromMarkPlaces to undo, the latest last. */
};

G_DEFINE_FINAL_TYPE (CaromMarksView, carom_marks_view, ADW_TYPE_BIN)

static guint failed_signal;

/* --- A mark in words --- */

static const char *
get_verdict (const CaromScript *script, guint part)
{
  if (!script->is_overridden[part])
    return carom_mistake_get_label (script->mistakes[part]);
  return script->has_mark[part] ? _ ("you gave the mark") : _ ("you withheld the mark");
}

static char *
describe (const CaromScript *script, guint part)
{
  const CaromPart item = script->parts.items[part];

  return g_strdup_printf (
      item.is_method ? _ ("%u. %s, method: %s") : _ ("%u. %s: %s"), item.question + 1,
      carom_topic_get_title (carom_script_get_topic (script, part)), get_verdict (script, part));
}

static char *
compare_with_key (const CaromScript *script, guint part)
{
  const CaromPart item = script->parts.items[part];
  const CaromExercise *exercise = script->set->pdata[item.question];

  if (exercise->topic == CAROM_TOPIC_REPAIR)
    return g_strdup (_ ("Any table is right that keeps all the balls going"));

  g_autofree char *right = carom_part_solve (item, script->set);
  g_autofree char *whole = carom_answers_quote (script->answers, item);
  g_autofree char *typed = carom_text_excerpt (whole);

  return *typed == '\0' ? g_strdup_printf (_ ("The key has %s"), right)
                        : g_strdup_printf (_ ("Gave “%s”; the key has %s"), typed, right);
}

static char *
compare_at_length (const CaromScript *script, guint part)
{
  const CaromExercise *exercise = script->set->pdata[script->parts.items[part].question];

  return exercise->topic == CAROM_TOPIC_REPAIR ? carom_exercise_explain (exercise)
                                               : compare_with_key (script, part);
}

static void
fill_bar (CaromMarksView *self, CaromMarkPlace place)
{
  const CaromScript *script = place.script;
  const CaromShare share = carom_marking_count_right (self->marking, script, place.part);
  g_autofree char *verdict = describe (script, place.part);
  g_autofree char *comparison = compare_with_key (script, place.part);
  g_autofree char *spoken = g_strdup_printf ("%s. %s", verdict, comparison);
  /* Translators: how many of the pupils have this mark. */
  g_autofree char *count = g_strdup_printf (_ ("Class: %u of %u"), share.n_right, share.n_asked);

  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->comparison, comparison);
  gtk_label_set_text (self->share, count);
  gtk_button_set_label (self->toggle, script->is_overridden[place.part] ? _ ("_Undo My Change")
                                      : script->has_mark[place.part]    ? _ ("_Withhold the Mark")
                                                                        : _ ("_Give the Mark"));
  carom_marks_grid_describe_cursor (self->grid, spoken);
}

/* --- The lists --- */

/* @figure, at the end of the row, may be NULL. */
static GtkListBoxRow *
add_row (GtkListBox *list, const char *title, const char *subtitle, const char *figure)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  if (figure != NULL)
    adw_action_row_add_suffix (row, gtk_label_new (figure));
  gtk_list_box_append (list, GTK_WIDGET (row));
  return GTK_LIST_BOX_ROW (row);
}

static gboolean
is_listed (const CaromScript *script, guint part)
{
  return !script->has_mark[part] || script->is_overridden[part];
}

static void
list_wrong_answers (CaromMarksView *self, const CaromScript *script)
{
  self->listed = script;
  carom_list_box_clear (self->wrong_answers);
  gtk_label_set_text (self->pupil, script != NULL ? script->answers->name : _ ("Wrong Answers"));
  if (script == NULL)
    return;

  for (guint part = 0; part < script->parts.len; part++)
    if (is_listed (script, part))
      {
        g_autofree char *title = describe (script, part);
        g_autofree char *comparison = compare_at_length (script, part);

        gtk_list_box_row_set_activatable (add_row (self->wrong_answers, title, comparison, NULL),
                                          TRUE);
      }

  g_autofree char *homework = g_strdup_printf (_ ("Homework %s"), script->code);

  add_row (self->wrong_answers, homework, script->file, NULL);
}

static void
on_wrong_answer_activated (CaromMarksView *self, GtkListBoxRow *row)
{
  int n_before = gtk_list_box_row_get_index (row);
  guint part = 0;

  while (!is_listed (self->listed, part) || n_before-- > 0)
    part++;
  carom_marks_grid_set_cursor (self->grid, (CaromMarkPlace){ self->listed, part });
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
  for (guint i = 0; i < MIN (notices->len, MAX_NOTICES); i++)
    {
      const CaromFileNotice *notice = notices->pdata[i];

      add_row (self->notices, notice->reason, notice->file, NULL);
    }
  if (notices->len > MAX_NOTICES)
    {
      g_autofree char *rest =
          g_strdup_printf (_ ("Not listed here: %u more"), notices->len - MAX_NOTICES);

      add_row (self->notices, rest, "", NULL);
    }
}

/* --- Changing a mark --- */

static void
on_moved (CaromMarksView *self)
{
  const CaromMarkPlace place = carom_marks_grid_get_cursor (self->grid);

  gtk_widget_set_visible (self->bar, place.script != NULL);
  if (place.script != NULL)
    fill_bar (self, place);
  if (place.script == NULL || place.script != self->listed)
    list_wrong_answers (self, place.script);
}

static gboolean
toggle_at_cursor (CaromMarksView *self)
{
  const CaromMarkPlace place = carom_marks_grid_get_cursor (self->grid);
  g_autoptr (GError) error = NULL;

  if (!carom_marking_override (self->marking, place.script, place.part,
                               !place.script->has_mark[place.part], &error))
    {
      g_signal_emit (self, failed_signal, 0, error);
      return FALSE;
    }

  carom_marks_grid_refresh (self->grid);
  fill_bar (self, place);
  list_wrong_answers (self, place.script);
  list_tallies (self, self->marking->tallies);
  return TRUE;
}

static void
on_toggled (CaromMarksView *self)
{
  const CaromMarkPlace place = carom_marks_grid_get_cursor (self->grid);

  if (place.script != NULL && toggle_at_cursor (self))
    g_array_append_val (self->changes, place);
}

void
carom_marks_view_undo (CaromMarksView *self)
{
  if (self->changes->len == 0)
    return;

  const guint last = self->changes->len - 1;

  carom_marks_grid_set_cursor (self->grid, g_array_index (self->changes, CaromMarkPlace, last));
  if (toggle_at_cursor (self))
    g_array_remove_index (self->changes, last);
}

/* --- The widget --- */

void
carom_marks_view_show (CaromMarksView *self, CaromMarking *marking)
{
  CaromMarking *old = self->marking;

  self->marking = marking;
  g_array_set_size (self->changes, 0);
  carom_marks_grid_show (self->grid, marking);
  list_tallies (self, marking->tallies);
  list_notices (self, marking->notices);
  g_clear_pointer (&old, carom_marking_free);
}

const CaromMarking *
carom_marks_view_get_marking (CaromMarksView *self)
{
  return self->marking;
}

static gboolean
carom_marks_view_grab_focus (GtkWidget *widget)
{
  CaromMarksGrid *grid = CAROM_MARKS_VIEW (widget)->grid;
  const CaromMarkPlace place = carom_marks_grid_get_cursor (grid);

  if (place.script != NULL)
    carom_marks_grid_set_cursor (grid, place);
  return place.script != NULL;
}

static void
carom_marks_view_finalize (GObject *object)
{
  CaromMarksView *self = CAROM_MARKS_VIEW (object);

  g_clear_pointer (&self->marking, carom_marking_free);
  g_array_unref (self->changes);

  G_OBJECT_CLASS (carom_marks_view_parent_class)->finalize (object);
}

static void
carom_marks_view_class_init (CaromMarksViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_marks_view_finalize;
  widget_class->grab_focus = carom_marks_view_grab_focus;

  failed_signal = g_signal_new ("failed", CAROM_TYPE_MARKS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);

  g_type_ensure (CAROM_TYPE_MARKS_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("homework/marks-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromMarksView, grid);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksView, bar);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksView, verdict);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksView, comparison);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksView, share);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksView, toggle);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksView, pupil);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksView, wrong_answers);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksView, tallies);
  gtk_widget_class_bind_template_child (widget_class, CaromMarksView, notices);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_wrong_answer_activated);
}

static void
carom_marks_view_init (CaromMarksView *self)
{
  self->changes = g_array_new (FALSE, FALSE, sizeof (CaromMarkPlace));
  gtk_widget_init_template (GTK_WIDGET (self));
}
