#include "core/lessons/goal-parts.h"

#include "core/figures/findings.h"
#include "core/figures/presets.h"
#include "core/lessons/lesson.h"

#define RESULT "result="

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
  const char *known[CAROM_MAX_FACTS + 2] = { NULL };
  g_auto (CaromFindings) findings;
  guint n_known = 0;

  carom_findings_init (&findings, typical);
  if (findings.has_result)
    known[n_known++] = RESULT;
  for (guint i = 0; i < findings.n_facts; i++)
    known[n_known++] = findings.facts[i];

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
carom_figure_has_facts (const CaromFigure *figure, const char *const *facts)
{
  g_auto (CaromFindings) findings;

  carom_findings_init (&findings, figure);
  for (; *facts != NULL; facts++)
    if (!has_fact (&findings, *facts))
      return FALSE;
  return TRUE;
}
