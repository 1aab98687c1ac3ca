#include "ui/geometry/figure-code.h"

#include "core/base/job.h"
#include "core/figures/case-search.h"
#include "core/programs/built-in.h"
#include "ui/common/code-view.h"
#include "ui/common/fit-bin.h"

#include <glib/gi18n-lib.h>

#define ALL_STEPS G_MAXUINT

struct _CaromFigureCode
{
  CaromModeBin parent_instance;

  GtkLabel *task;
  GMenu *programs;
  CaromCodeView *code;
  GtkWidget *buttons;

  CaromFigureStore
      *figures; /* With the kind, whose code is in the editor. NULL until it is shown. */
  CaromFigureKind kind;

  CaromRecord *record; /* NULL while it does not run. */
  CaromAttempt attempt;
  guint n_steps; /* Of the record, that are shown. */

  CaromJob job;
  char *finding; /* What the search for a wrong case has to say of this program, or NULL. */
};

G_DEFINE_FINAL_TYPE (CaromFigureCode, carom_figure_code, CAROM_TYPE_MODE_BIN)

static guint changed_signal;
static guint case_found_signal;

static CaromProgram *
get_program (const CaromFigureCode *self)
{
  return carom_figure_store_get_program (self->figures, self->kind);
}

static const CaromFigureTest *
get_test (const CaromFigureCode *self)
{
  return carom_figure_types[self->kind]->test;
}

/* --- Searching for a wrong case --- */

typedef struct
{
  CaromFigureKind kind;
  CaromProgram *program;
  CaromCaseSearch result;
} Search;

/* Takes @finding. */
static void
set_finding (CaromFigureCode *self, char *finding)
{
  g_free (self->finding);
  self->finding = finding;
}

static void
forget_search (CaromFigureCode *self)
{
  carom_job_cancel (&self->job);
  set_finding (self, NULL);
}

static void
run_search (gpointer work, GCancellable *cancellable)
{
  Search *search = work;

  search->result = carom_search_cases (search->kind, search->program, cancellable);
}

static void
finish_search (gpointer owner, gpointer work)
{
  CaromFigureCode *self = owner;
  const CaromCaseSearch *result = &((const Search *) work)->result;

  /* A run that fails speaks for itself. */
  set_finding (self, result->failure == NULL ? carom_case_search_summarize (result) : NULL);
  self->n_steps = ALL_STEPS;
  if (result->example != NULL)
    g_signal_emit (self, case_found_signal, 0, result->example);
  g_signal_emit (self, changed_signal, 0);
}

static void
free_search (gpointer work)
{
  g_autofree Search *search = work;

  carom_program_unref (search->program);
  carom_case_search_clear (&search->result);
}

static void
on_find (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const CaromJobKind kind = { run_search, finish_search, free_search };
  CaromFigureCode *self = CAROM_FIGURE_CODE (widget);

  carom_figure_code_flush (self);
  if (carom_figure_store_get_unfinished (self->figures, self->kind) != NULL)
    set_finding (self, g_strdup (_ ("The code has a mistake, so it cannot run yet.")));
  else
    {
      const Search search = { self->kind, carom_program_ref (get_program (self)) };

      carom_job_start (&self->job, &kind, self, g_memdup2 (&search, sizeof search));
      set_finding (self, g_strdup (_ ("Trying every case…")));
    }
  g_signal_emit (self, changed_signal, 0);
}

void
carom_figure_code_stop (CaromFigureCode *self)
{
  if (!carom_job_is_running (&self->job))
    return;

  forget_search (self);
  g_signal_emit (self, changed_signal, 0);
}

/* --- Editing --- */

static void
on_edited (CaromFigureCode *self)
{
  forget_search (self);
  self->n_steps = ALL_STEPS;
  carom_figure_store_edit_code (self->figures, self->kind, carom_code_view_get_program (self->code),
                                carom_code_view_get_draft (self->code),
                                carom_code_view_is_amending (self->code));
}

static void
on_load (GtkWidget *widget, const char *action, GVariant *name)
{
  CaromFigureCode *self = CAROM_FIGURE_CODE (widget);
  g_autoptr (CaromProgram) program =
      carom_built_in_program_load (g_variant_get_string (name, NULL), NULL);

  carom_figure_code_flush (self);
  if (program != NULL && self->figures != NULL)
    carom_figure_store_edit_code (self->figures, self->kind, program, NULL, FALSE);
}

void
carom_figure_code_flush (CaromFigureCode *self)
{
  carom_code_view_flush (self->code);
}

/* --- Showing --- */

static void
offer_program (CaromFigureCode *self, const char *title, const char *name)
{
  g_autofree char *action = g_strconcat ("code.load::", name, NULL);

  g_menu_append (self->programs, title, action);
}

static void
introduce (CaromFigureCode *self, CaromFigureStore *figures, const CaromFigure *figure)
{
  const CaromFigureType *type = figure->type;
  const char *names[CAROM_MAX_VALUES + 1] = { NULL };

  /* What was typed belongs to the figure that is being left. */
  carom_figure_code_flush (self);
  carom_figure_code_rest (self);
  g_set_object (&self->figures, figures);
  self->kind = figure->kind;

  for (guint i = 0; i < type->n_values; i++)
    names[i] = type->values[i];
  carom_code_view_set_names (self->code, names);
  gtk_label_set_text (self->task, _ (type->test->task));
  g_menu_remove_all (self->programs);
  if (type->test->repair.name != NULL)
    offer_program (self, _ (type->test->repair.title), type->test->repair.name);
  offer_program (self, _ ("Restore the Right Program"), type->name);
}

static guint
count_shown_steps (const CaromFigureCode *self)
{
  return self->record != NULL ? MIN (self->n_steps, self->record->steps->len) : 0;
}

static void
run (CaromFigureCode *self, const CaromFigure *figure)
{
  g_autoptr (CaromTester) tester = carom_tester_new (self->kind, get_program (self));

  self->record = carom_record_new (get_program (self));
  self->attempt = carom_tester_try (tester, figure, self->record);
}

void
carom_figure_code_show (CaromFigureCode *self, CaromFigureStore *figures, gboolean runs)
{
  const CaromFigure *figure = carom_figure_store_get_open (figures);

  if (figures != self->figures || figure->kind != self->kind)
    introduce (self, figures, figure);
  if (!runs || !carom_program_equal (get_program (self), carom_code_view_get_program (self->code)))
    carom_figure_code_rest (self);

  g_clear_pointer (&self->record, carom_record_unref);
  if (runs)
    run (self, figure);
  carom_code_view_set_program (self->code, get_program (self),
                               carom_figure_store_get_unfinished (figures, self->kind));
  carom_code_view_show_record (self->code, self->record, count_shown_steps (self));
  gtk_widget_set_sensitive (self->buttons, runs);
}

void
carom_figure_code_rest (CaromFigureCode *self)
{
  forget_search (self);
  self->n_steps = ALL_STEPS;
}

void
carom_figure_code_step (CaromFigureCode *self, int n_lines)
{
  const gint64 wanted = (gint64) count_shown_steps (self) + n_lines;

  self->n_steps = wanted >= self->record->steps->len ? ALL_STEPS : (guint) MAX (wanted, 1);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
carom_figure_code_is_at_start (CaromFigureCode *self)
{
  return count_shown_steps (self) == 1;
}

gboolean
carom_figure_code_is_at_end (CaromFigureCode *self)
{
  return count_shown_steps (self) == self->record->steps->len;
}

static char *
describe_attempt (CaromFigureCode *self)
{
  const CaromAttempt *attempt = &self->attempt;

  if (attempt->outcome == CAROM_ATTEMPT_UNDEFINED)
    return g_markup_escape_text (
        _ ("There is no exact answer here, so the code may return anything."), -1);

  g_autofree char *exact = carom_result_describe (attempt->exact, get_test (self)->returns);

  if (!carom_figure_code_is_at_end (self))
    return g_markup_printf_escaped (
        _ ("The code is at step %u of %u. The exact answer is <b>%s</b>."),
        count_shown_steps (self), self->record->steps->len, exact);
  if (attempt->outcome == CAROM_ATTEMPT_FAILED)
    return g_markup_printf_escaped (
        _ ("✖ The code fails at line %d. The exact answer is <b>%s</b>."),
        self->record->failed_line, exact);

  g_autofree char *given = carom_result_describe (attempt->given, get_test (self)->returns);

  return g_markup_printf_escaped (
      attempt->outcome == CAROM_ATTEMPT_RIGHT
          ? _ ("✓ The code says <b>%s</b>, and the exact answer is <b>%s</b>.")
          : _ ("✖ The code says <b>%s</b>, but the exact answer is <b>%s</b>."),
      given, exact);
}

char *
carom_figure_code_describe (CaromFigureCode *self)
{
  const gboolean blames_rounding =
      self->attempt.outcome == CAROM_ATTEMPT_WRONG && carom_figure_code_is_at_end (self) &&
      carom_figure_is_rounded_for_programs (carom_figure_store_get_open (self->figures));
  const char *remark =
      blames_rounding ? _ ("Lua rounds these decimals, which may be why.") : self->finding;
  g_autofree char *attempt = describe_attempt (self);
  g_autofree char *escaped = remark != NULL ? g_markup_escape_text (remark, -1) : NULL;

  return g_strjoin (" ", attempt, escaped, NULL);
}

static void
carom_figure_code_dispose (GObject *object)
{
  forget_search (CAROM_FIGURE_CODE (object));

  G_OBJECT_CLASS (carom_figure_code_parent_class)->dispose (object);
}

static void
carom_figure_code_finalize (GObject *object)
{
  CaromFigureCode *self = CAROM_FIGURE_CODE (object);

  g_clear_object (&self->figures);
  g_clear_pointer (&self->record, carom_record_unref);

  G_OBJECT_CLASS (carom_figure_code_parent_class)->finalize (object);
}

static void
carom_figure_code_class_init (CaromFigureCodeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = carom_figure_code_dispose;
  G_OBJECT_CLASS (klass)->finalize = carom_figure_code_finalize;

  changed_signal = g_signal_new ("changed", CAROM_TYPE_FIGURE_CODE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  case_found_signal = g_signal_new ("case-found", CAROM_TYPE_FIGURE_CODE, G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (CAROM_TYPE_CODE_VIEW);
  g_type_ensure (CAROM_TYPE_FIT_BIN);
  gtk_widget_class_set_css_name (widget_class, "figurecode");
  gtk_widget_class_install_action (widget_class, "code.find", NULL, on_find);
  gtk_widget_class_install_action (widget_class, "code.load", "s", on_load);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("geometry/figure-code.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromFigureCode, task);
  gtk_widget_class_bind_template_child (widget_class, CaromFigureCode, programs);
  gtk_widget_class_bind_template_child (widget_class, CaromFigureCode, code);
  gtk_widget_class_bind_template_child (widget_class, CaromFigureCode, buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
}

static void
carom_figure_code_init (CaromFigureCode *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
