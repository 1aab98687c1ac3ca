/* Left or right: which side of the line from A to B is P on? */

#include "core/figures/kinds/kind.h"
#include "core/figures/kinds/reasons.h"

enum
{
  A,
  B,
  P,
};

static const CaromPreset presets[] = {
  { N_ ("A Positive Sign"), "2 6 8 3 4 2" },
  { N_ ("A Negative Sign"), "2 6 8 3 6 7" },
  { N_ ("On the Line"), "2 6 8 3 6 4" },
  { N_ ("On the Line, Beyond B"), "2 6 8 3 10 2" },
  { N_ ("A Line of No Length"), "3 4 3 4 7 2" },
  { N_ ("Decimals That a Computer Rounds"), "0 0 0.1 0.3 0.3 0.9", TRUE },
  { N_ ("A Straight Line Turns Ragged"), "23 27.5 13 15.5 3 3.5", TRUE },
  { N_ ("Too Large for a Small Computer"), "0 0 900 800 700 100", TRUE },
  { N_ ("A Vertical Line"), "3 7 3 2 7 4" },
  { NULL },
};

static const char *
write_verdict (CaromWorking *w, const CaromLor *lor)
{
  if (mpq_sgn (lor->dx1) == 0 && mpq_sgn (lor->dy1) == 0)
    return _ (
        "The sign is 0 wherever P is. A and B are one point, so there is no line to have sides.");
  if (lor->sign == 0)
    return _ (
        "The sign is 0: P is exactly on the line through A and B, and the parallelogram is flat.");
  return carom_write (w,
                      carom_working_is_left (w, lor->sign)
                          ? _ ("The sign is %s: travelling from A to B, you have P on your left.")
                          : _ ("The sign is %s: travelling from A to B, you have P on your right."),
                      carom_write_sign (w, lor->sign));
}

static void
work (CaromWorking *w, const CaromFigure *figure)
{
  const CaromInk first = CAROM_INK_FIRST;
  const CaromInk second = CAROM_INK_SECOND;
  g_auto (CaromLor) lor;

  carom_lor_init (&lor, POINT (A), POINT (B), POINT (P));
  carom_working_add_step (w, _ ("From A to B"),
                          carom_write_legs (w, figure, A, B, "₁", (CaromInk[]){ first, first }));
  carom_working_add_step (w, _ ("From A to P"),
                          carom_write_legs (w, figure, A, P, "₂", (CaromInk[]){ second, second }));
  carom_working_add_step (w, _ ("Multiply across"), carom_write_lor_products (w, &lor));
  carom_working_add_step (w, _ ("Subtract, for the shaded area"),
                          carom_write_lor_difference (w, &lor, CAROM_INK_PLAIN, CAROM_INK_PLAIN));
  carom_working_add_step (
      w, _ ("Keep only the sign"),
      carom_write (w, _ ("LOR = sign(%s) = %s"),
                   carom_write_number (w, carom_sign_get_ink (lor.sign), lor.determinant),
                   carom_write_sign (w, lor.sign)));
  w->verdict = write_verdict (w, &lor);
}

static void
study (CaromFindings *findings, const CaromFigure *figure)
{
  g_auto (CaromLor) lor;

  carom_lor_init (&lor, POINT (A), POINT (B), POINT (P));
  carom_findings_note (findings, lor.sign < 0, "negative");
  carom_findings_note (findings, lor.sign == 0, "zero");
  carom_findings_note (findings, lor.sign > 0, "positive");
  findings->verdict = lor.sign;
  findings->has_result = TRUE;
  mpq_set (findings->result, lor.determinant);

  carom_report_signs (findings, "sign", &lor.sign, 1);
  carom_report_fraction (findings, "determinant", lor.determinant);
}

static CaromMistake
judge (const CaromFigure *figure, CaromGuess guess)
{
  return carom_mistake_in_sign (carom_figure_find_verdict (figure), guess.verdict);
}

static const CaromFigureQuestion question = {
  .text = N_ ("What is the sign of P against A→B?"),
  .judge = judge,
  .options = { { "+1", 1 }, { "0", 0 }, { "−1", -1 } },
};

static CaromAnswer
run (const CaromFigure *figure, CaromMachine machine)
{
  return carom_machine_lor (machine, POINT (A), POINT (B), POINT (P));
}

static gboolean
find_rounding_grid (CaromRoundingGrid *grid, const CaromFigure *figure)
{
  return carom_rounding_grid_find (grid, POINT (A), POINT (B), POINT (P));
}

static const CaromMachineModel machines = {
  .run = run,
  .keeps_only_sign = TRUE,
  .find_rounding_grid = find_rounding_grid,
};

static CaromResult
solve (const CaromFigure *figure)
{
  return (CaromResult){ TRUE, { carom_lor_find_sign (POINT (A), POINT (B), POINT (P)) } };
}

static const CaromFigureTest test = {
  .returns = CAROM_RESULT_SIGN,
  .task = N_ ("Return a number with the sign of P against A→B."),
  .solve = solve,
};

const CaromFigureType carom_figure_type_lor = {
  .name = "lor",
  .title = N_ ("Left or Right"),
  .purpose = N_ ("LOR, short for “left or right”, finds which side of a line P is on. Drag P."),
  .points = "ABP",
  .n_values = 6,
  .values = { "ax", "ay", "bx", "by", "px", "py" },
  .presets = presets,
  .question = &question,
  .test = &test,
  .work = work,
  .study = study,
  .reasons = carom_lor_reasons,
  .lines = "AB",
  .machines = &machines,
};
