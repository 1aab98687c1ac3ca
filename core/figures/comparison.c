#include "core/figures/comparison.h"

#include "core/base/fixed.h"
#include "core/figures/findings.h"
#include "core/figures/working-private.h"
#include "core/geometry/doubles.h"
#include "core/geometry/scratch.h"

#include <glib/gi18n-lib.h>
#include <math.h>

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

/* Such as "dy₁ × dx₂ = 800 × 700 = 560000", with the numbers that the machine held. */
static const char *
write_term (CaromWorking *w, CaromOverflow term)
{
  static const struct
  {
    char operation;
    const char *sign;
    void (*apply) (mpq_ptr result, mpq_srcptr a, mpq_srcptr b);
  } operations[] = {
    { '+', "+", mpq_add }, { '-', "−", mpq_sub }, { '*', "×", mpq_mul }, { '/', "÷", mpq_div }
  };
  g_auto (CaromRational) a;
  g_auto (CaromRational) b;
  g_auto (CaromRational) result;

  mpq_inits (a, b, result, NULL);
  if (!isfinite (term.a))
    return term.name;

  mpq_set_d (a, term.a);
  mpq_set_d (b, term.b);
  for (guint i = 0; i < G_N_ELEMENTS (operations); i++)
    if (operations[i].operation == term.operation)
      {
        operations[i].apply (result, a, b);
        return carom_write (w, "%s =\u00a0%s %s\u00a0%s %s", _ (term.name),
                            carom_write_operand (w, CAROM_INK_PLAIN, a), operations[i].sign,
                            carom_write_operand (w, CAROM_INK_PLAIN, b),
                            carom_write_result (w, CAROM_INK_PLAIN, result));
      }
  return carom_write (w, "%s %s", term.name, carom_write_result (w, CAROM_INK_PLAIN, a));
}

static char *
describe_overflow (CaromOverflow term, CaromMachine machine)
{
  g_autoptr (CaromWorking) w = carom_working_new_blank ();
  const double limit =
      machine == CAROM_MACHINE_FIXED ? -carom_fixed_to_double (CAROM_FIXED_OVERFLOW) : G_MAXDOUBLE;

  /* Translators: as in "dy₁ × dx₂ = 800 × 700 = 560000, but sizes must stay below 524288". */
  return carom_inked_to_plain (carom_write (w, _ ("✖ %s, but sizes must stay below %s"),
                                            write_term (w, term), carom_show_double (limit).text));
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
    return (CaromComparison){ g_strdup (_ ("undefined")),
                              g_strdup (is_wrong ? _ ("✖ it divides by zero")
                                                 : _ ("✓ it divides by zero too")),
                              is_wrong, !is_wrong };
  if (answer.kind == CAROM_ANSWER_OVERFLOW)
    return (CaromComparison){ g_strdup (_ ("overflow")),
                              describe_overflow (answer.overflow, machine), is_wrong };

  g_auto (CaromRational) value;

  mpq_init (value);
  mpq_set_d (value, answer.value);
  return (CaromComparison){ g_strdup (carom_show_apart (answer.value, exact.result).text),
                            is_wrong ? g_strdup (_ ("✖ the wrong sign"))
                                     : describe_rounding (model, answer.value, exact.result),
                            is_wrong, mpq_equal (value, exact.result) };
}

char *
carom_figure_describe_disagreement (const CaromFigure *figure)
{
  static const char *const names[CAROM_N_MACHINES] = { N_ ("Doubles"), N_ ("Fixed point") };
  g_autofree char *exact = carom_figure_format_exact (figure);
  g_autoptr (GString) others = g_string_new (NULL);

  for (CaromMachine machine = 0; machine < CAROM_N_MACHINES; machine++)
    {
      g_auto (CaromComparison) comparison = carom_figure_compare (figure, machine);

      if (!comparison.is_exact)
        g_string_append_printf (others, " %s:\u00a0%s.", _ (names[machine]), comparison.value);
    }
  if (others->len == 0)
    return NULL;
  /* Translators: the second %s is such as " Fixed point: 0.99976." */
  return g_strdup_printf (_ ("The figure shows the exact result, %s.%s"), exact, others->str);
}
