#include "core/lessons/goal-parts.h"

#include "core/figures/case-search.h"
#include "core/figures/findings.h"
#include "core/figures/handles.h"
#include "core/figures/presets.h"
#include "core/figures/working.h"
#include "core/lessons/lesson.h"

#include <glib/gi18n-lib.h>

#define RESULT "result="
#define NO_WRONG_CASE "no-wrong-case"

/* @result may be NULL, to check only that @fact has a number. */
static gboolean
match_result (const char *fact, mpq_srcptr result, GError **error)
{
  mpq_t wanted;

  mpq_init (wanted);

  const gboolean matches =
      carom_number_parse (fact + strlen (RESULT), CAROM_NOTATION_C, wanted, error) &&
      (result == NULL || mpq_equal (wanted, result));

  mpq_clear (wanted);
  return matches;
}

gboolean
carom_figure_check_facts (CaromFigureKind kind, const char *const *facts, GError **error)
{
  g_autoptr (CaromFigure) typical = carom_preset_load (kind, 0);
  const char *known[CAROM_MAX_FACTS + 3] = { NULL };
  g_auto (CaromFindings) findings;
  guint n_known = 0;

  carom_findings_init (&findings, typical);
  if (findings.has_result)
    known[n_known++] = RESULT;
  for (guint i = 0; i < findings.n_facts; i++)
    known[n_known++] = findings.facts[i];
  known[n_known] = NO_WRONG_CASE;

  for (; *facts != NULL; facts++)
    {
      const gboolean is_result = g_str_has_prefix (*facts, RESULT);

      if (carom_lesson_find_word (is_result ? RESULT : *facts, known, error) < 0 ||
          (is_result && !match_result (*facts, NULL, error)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_fact (const CaromFindings *findings, const char *fact)
{
  for (guint i = 0; i < findings->n_facts; i++)
    if (g_str_equal (findings->facts[i], fact))
      return findings->holds[i];
  return g_str_has_prefix (fact, RESULT) && findings->has_result &&
         match_result (fact, findings->result, NULL);
}

gboolean
carom_facts_are_of_program (const char *const *facts)
{
  while (*facts != NULL && g_str_equal (*facts, NO_WRONG_CASE))
    facts++;
  return *facts == NULL;
}

static char *
describe_case (const CaromFigure *figure)
{
  const guint n_points = carom_figure_get_n_points (figure);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < figure->type->n_values; i += i < 2 * n_points ? 2 : 1)
    {
      g_autofree char *part = i < 2 * n_points ? carom_handle_describe (figure, i / 2)
                                               : carom_describe_value (_ (figure->type->labels[i]),
                                                                       figure->values[i], "");

      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", part);
    }
  return g_string_free (text, FALSE);
}

static char *
check_cases (CaromFigureStore *figures, CaromFigureKind kind, GCancellable *cancellable)
{
  if (carom_figure_store_get_unfinished (figures, kind) != NULL)
    return g_strdup (_ ("The code has a mistake, so it cannot run yet."));

  g_auto (CaromCaseSearch) search =
      carom_search_cases (kind, carom_figure_store_get_program (figures, kind), cancellable);

  if (search.example == NULL)
    return NULL;

  g_autofree char *summary = carom_case_search_summarize (&search);
  g_autofree char *example = describe_case (search.example);

  /* Translators: the first %s is such as "3 of 256 cases are wrong.", and the second a list of
   * points. */
  return g_strdup_printf (_ ("%s Try %s."), summary, example);
}

/* What the pupil's figure shows in place of what was asked. */
static char *
tell_verdict (CaromFigureStore *figures, CaromFigureKind kind, const char *missed_fact)
{
  g_autoptr (CaromWorking) working = carom_working_new (
      carom_figure_store_get (figures, kind), carom_figure_store_get_style (figures).has_y_up);
  g_autofree char *verdict = carom_inked_to_plain (working->verdict);

  if (!g_str_has_suffix (missed_fact, "-wrong"))
    return g_steal_pointer (&verdict);
  /* Translators: the pupil was to find a case that a test or a machine gets wrong. The %s is a
   * sentence on what their figure shows. */
  return g_strdup_printf (_ ("%s The test still gets this case right."), verdict);
}

char *
carom_figure_find_shortfall (CaromFigureStore *figures, CaromFigureKind kind,
                             const char *const *facts, GCancellable *cancellable)
{
  g_auto (CaromFindings) findings;

  carom_findings_init (&findings, carom_figure_store_get (figures, kind));
  for (const char *const *fact = facts; *fact != NULL; fact++)
    if (!g_str_equal (*fact, NO_WRONG_CASE) && !has_fact (&findings, *fact))
      return tell_verdict (figures, kind, *fact);
  return g_strv_contains (facts, NO_WRONG_CASE) ? check_cases (figures, kind, cancellable) : NULL;
}
