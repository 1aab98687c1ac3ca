#include "core/figures/comparison.h"

#include "core/figures/findings.h"
#include "core/geometry/doubles.h"
#include "core/geometry/scratch.h"

#include <glib/gi18n-lib.h>

gboolean
carom_figure_has_machines (const CaromFigure *figure)
{
  return figure->type->machines != NULL;
}

char *
carom_figure_format_exact (const CaromFigure *figure)
{
  g_auto (CaromFindings) exact;

  carom_findings_init (&exact, figure);
  return g_strdup (exact.has_result ? carom_shown_mark (carom_show_number (exact.result)).text
                                    : _ ("undefined"));
}

gboolean
carom_answer_is_wrong (CaromAnswer answer, const CaromMachineModel *model,
                       const CaromFindings *exact)
{
  if (answer.kind == CAROM_ANSWER_VALUE)
    return model->keeps_only_sign &&
           carom_double_get_sign (answer.value) != mpq_sgn (exact->result);
  return answer.kind == CAROM_ANSWER_OVERFLOW || exact->has_result;
}

static char *
describe_rounding (const CaromMachineModel *model, double value, mpq_srcptr exact)
{
  g_auto (CaromRational) gap;

  mpq_init (gap);
  mpq_set_d (gap, value);
  mpq_sub (gap, gap, exact);
  mpq_abs (gap, gap);
  if (mpq_sgn (gap) == 0)
    return g_strdup (_ ("✓ exact"));

  const CaromShown error = carom_shown_mark (carom_show_rounded (gap));

  return g_strdup_printf (model->keeps_only_sign ? _ ("✓ the right sign, though off by %s")
                                                 : _ ("▲ off by %s"),
                          error.text);
}

CaromComparison
carom_figure_compare (const CaromFigure *figure, CaromMachine machine)
{
  const CaromMachineModel *model = figure->type->machines;
  const CaromAnswer answer = model->run (figure, machine);
  g_auto (CaromFindings) exact;

  carom_findings_init (&exact, figure);

  const gboolean is_wrong = carom_answer_is_wrong (answer, model, &exact);

  if (answer.kind == CAROM_ANSWER_UNDEFINED)
    return (CaromComparison){
      g_strdup (_ ("undefined")),
      g_strdup (is_wrong ? _ ("✖ it divides by zero") : _ ("✓ it divides by zero too")), is_wrong
    };
  if (answer.kind == CAROM_ANSWER_OVERFLOW)
    return (CaromComparison){ g_strdup (_ ("overflow")),
                              g_strdup (machine == CAROM_MACHINE_FIXED
                                            ? _ ("✖ a number reaches 524,288")
                                            : _ ("✖ a number is too large")),
                              is_wrong };

  return (CaromComparison){ g_strdup (carom_show_apart (answer.value, exact.result).text),
                            is_wrong ? g_strdup (_ ("✖ the wrong sign"))
                                     : describe_rounding (model, answer.value, exact.result),
                            is_wrong };
}
