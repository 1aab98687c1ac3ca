#include "core/figures/findings.h"

#include "core/figures/comparison.h"
#include "core/geometry/doubles.h"

#include <math.h>

#define UNDEFINED "undefined"
#define TOO_LARGE "overflow"

static const struct
{
  const char *key, *fact;
} machine_names[CAROM_N_MACHINES] = {
  [CAROM_MACHINE_DOUBLE] = { "double", "doubles-wrong" },
  [CAROM_MACHINE_FIXED] = { "fixed", "fixed-wrong" },
};

void
carom_report_word (CaromFindings *findings, const char *key, const char *value)
{
  g_string_append_printf (findings->report, "%s%s=%s", findings->report->len > 0 ? " " : "", key,
                          value);
}

void
carom_report_fraction (CaromFindings *findings, const char *key, mpq_srcptr value)
{
  g_autofree char *text = carom_number_to_fraction (value);

  carom_report_word (findings, key, text);
}

void
carom_report_double (CaromFindings *findings, const char *key, gboolean is_defined, double value)
{
  if (!is_defined || isinf (value))
    {
      carom_report_word (findings, key, is_defined ? TOO_LARGE : UNDEFINED);
      return;
    }

  g_autofree char *text = carom_double_to_decimal (value, CAROM_NOTATION_C);
  carom_report_word (findings, key, text);
}

void
carom_report_signs (CaromFindings *findings, const char *key, const int *signs, gsize n_signs)
{
  carom_report_word (findings, key, "");
  for (gsize i = 0; i < n_signs; i++)
    g_string_append_printf (findings->report, "%s%d", i > 0 ? "," : "", signs[i]);
}

void
carom_findings_note (CaromFindings *findings, gboolean holds, const char *fact)
{
  g_return_if_fail (findings->n_facts < CAROM_MAX_FACTS);

  findings->holds[findings->n_facts] = holds;
  findings->facts[findings->n_facts++] = fact;
}

static void
study_machine (CaromFindings *findings, const CaromFigure *figure, CaromMachine machine)
{
  const CaromMachineModel *model = figure->type->machines;
  const char *key = machine_names[machine].key;
  CaromAnswer answer = model->run (figure, machine);

  carom_findings_note (findings, carom_answer_is_wrong (answer, model, findings),
                       machine_names[machine].fact);
  if (model->keeps_only_sign)
    answer.value = carom_double_get_sign (answer.value);

  g_autofree char *text = carom_answer_to_decimal (answer, machine, CAROM_NOTATION_C);

  if (answer.kind == CAROM_ANSWER_VALUE)
    carom_report_word (findings, key, text);
  else
    carom_report_word (findings, key, answer.kind == CAROM_ANSWER_OVERFLOW ? TOO_LARGE : UNDEFINED);
}

void
carom_findings_init (CaromFindings *findings, const CaromFigure *figure)
{
  *findings = (CaromFindings){ .report = g_string_new (NULL) };
  mpq_init (findings->result);
  figure->type->study (findings, figure);
  if (carom_figure_has_machines (figure))
    for (CaromMachine machine = 0; machine < CAROM_N_MACHINES; machine++)
      study_machine (findings, figure, machine);
}

void
carom_findings_clear (CaromFindings *findings)
{
  mpq_clear (findings->result);
  g_string_free (findings->report, TRUE);
}

int
carom_figure_find_verdict (const CaromFigure *figure)
{
  g_auto (CaromFindings) findings;

  carom_findings_init (&findings, figure);
  return findings.verdict;
}
