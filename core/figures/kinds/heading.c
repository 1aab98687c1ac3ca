/* The angle at which P lies from O. */

#include "core/figures/kinds/heading.h"
#include "core/figures/kinds/kind.h"

/* For a prediction, in degrees. */
#define TOLERANCE 5

enum
{
  O,
  P,
};

static const CaromPreset presets[] = {
  { N_ ("Three, Four, Five"), "4 3 8 6" },
  { N_ ("Along the x Axis"), "4 4 9 4" },
  { N_ ("A Diagonal"), "6 3 2 7" },
  { N_ ("Three Quarters of a Turn"), "4 7 4 2" },
  { N_ ("Almost a Full Turn"), "1 4 11 3" },
  { N_ ("No Distance"), "4 4 4 4" },
  { NULL },
};

const char *
carom_write_degrees (CaromWorking *w, CaromHeading heading)
{
  const CaromShown text = carom_show_degrees (heading.degrees);

  return carom_write_inked (w, CAROM_ANGLE_INK, text.text);
}

const char *
carom_write_degrees_result (CaromWorking *w, CaromHeading heading)
{
  return carom_write (w, "%s\u00a0%s", heading.is_exact ? "=" : "≈",
                      carom_write_degrees (w, heading));
}

gboolean
carom_heading_is_on_an_axis (CaromHeading heading)
{
  return heading.is_exact && (heading.cos == 0 || heading.sin == 0);
}

gboolean
carom_heading_needs_a_turn (CaromHeading heading)
{
  return signbit (heading.atan2_radians) != 0;
}

static const char *
write_atan2_degrees (CaromWorking *w, CaromHeading heading)
{
  return carom_write_inked (
      w, carom_heading_needs_a_turn (heading) ? CAROM_NEGATIVE_ANGLE_INK : CAROM_ANGLE_INK,
      carom_show_degrees (heading.atan2_degrees).text);
}

const char *
carom_write_atan2 (CaromWorking *w, const CaromFigure *figure, CaromHeading heading,
                   gboolean has_radians)
{
  const char *degrees = write_atan2_degrees (w, heading);
  const char *value = carom_write (w, "%s\u00a0%s", heading.is_exact ? "=" : "≈", degrees);
  const CaromShown radians = carom_show_double (heading.atan2_radians);
  g_auto (CaromLor) legs;

  carom_lor_init (&legs, POINT (O), POINT (P), POINT (P));
  if (has_radians)
    value = carom_write (w, _ ("%s, or %s radians"), value,
                         heading.is_exact ? carom_shown_mark (radians).text : radians.text);

  /* Translators: use a semicolon between the numbers if decimals have a comma. */
  const char *call = carom_write (w, _ ("atan2(dy, dx) = atan2(%s, %s)"),
                                  carom_write_number (w, CAROM_INK_SECOND, legs.dy1),
                                  carom_write_number (w, CAROM_INK_FIRST, legs.dx1));

  return carom_write (w, "%s%c%s", call, has_radians ? '\n' : ' ',
                      heading.is_defined ? value : _ ("has no value"));
}

const char *
carom_write_heading (CaromWorking *w, CaromHeading heading)
{
  const char *result = carom_write_degrees_result (w, heading);

  if (!carom_heading_needs_a_turn (heading))
    return carom_write (w, _ ("heading %s"), result);
  return carom_write (w, _ ("heading = %s + 360° %s"), write_atan2_degrees (w, heading), result);
}

const char *
carom_name_turn (const CaromWorking *w, gboolean is_positive)
{
  return is_positive != w->has_y_up ? _ ("clockwise") : _ ("anticlockwise");
}

static const char *
name_way (const CaromWorking *w, CaromHeading heading)
{
  if (heading.sin == 0)
    return heading.cos > 0 ? _ ("That is straight to the right.")
                           : _ ("That is straight to the left.");
  return (heading.sin < 0) != w->has_y_up ? _ ("That is straight up.")
                                          : _ ("That is straight down.");
}

char *
carom_format_leg_share (CaromVertex o, CaromVertex p, guint axis)
{
  const CaromHeading heading = carom_heading_find (o, p);
  g_auto (CaromLor) legs;
  g_auto (CaromRational) length;
  g_auto (CaromRational) term;

  carom_lor_init (&legs, o, p, p);
  mpq_inits (length, term, NULL);
  mpq_mul (length, legs.dx1, legs.dx1);
  mpq_mul (term, legs.dy1, legs.dy1);
  mpq_add (length, length, term);

  if (!mpz_perfect_square_p (mpq_numref (length)) || !mpz_perfect_square_p (mpq_denref (length)))
    {
      const CaromShown real = carom_show_double (axis == 0 ? heading.cos : heading.sin);

      return g_strconcat ("≈\u00a0", real.text, NULL);
    }

  mpz_sqrt (mpq_numref (length), mpq_numref (length));
  mpz_sqrt (mpq_denref (length), mpq_denref (length));
  mpq_div (term, axis == 0 ? legs.dx1 : legs.dy1, length);

  const CaromShown share = carom_show_number (term);

  return g_strconcat (carom_shown_get_relation (share), "\u00a0", share.text, NULL);
}

static const char *
write_leg_share (CaromWorking *w, const CaromFigure *figure, guint axis)
{
  g_autofree char *share = carom_format_leg_share (POINT (O), POINT (P), axis);

  return carom_write (w, _ ("%s = d%c ÷ distance %s"),
                      carom_write_inked (w, CAROM_INK_FIRST + axis, axis == 0 ? "cos" : "sin"),
                      "xy"[axis], share);
}

static void
work (CaromWorking *w, const CaromFigure *figure)
{
  const CaromHeading heading = carom_heading_find (POINT (O), POINT (P));
  const char *degrees = carom_write_degrees (w, heading);

  carom_working_add_step (
      w, _ ("From O to P"),
      carom_write_legs (w, figure, O, P, "", (CaromInk[]){ CAROM_INK_FIRST, CAROM_INK_SECOND }));
  carom_working_add_step (w, _ ("atan2 gives an angle from −180° to 180°"),
                          carom_write_atan2 (w, figure, heading, TRUE));
  if (!heading.is_defined)
    {
      w->verdict = _ ("Undefined. P is at O, so there is no way to face.");
      return;
    }

  carom_working_add_step (w, _ ("If it is negative, add 360°"), carom_write_heading (w, heading));
  carom_working_add_step (
      w, _ ("The legs of a step of length 1"),
      carom_write (w, "%s\n%s", write_leg_share (w, figure, 0), write_leg_share (w, figure, 1)));
  w->verdict = carom_write (w,
                            heading.is_exact
                                ? _ ("The heading is %s, measured %s from the x axis. %s")
                                : _ ("The heading is about %s, measured %s from the x axis. %s"),
                            degrees, carom_name_turn (w, TRUE),
                            carom_heading_is_on_an_axis (heading) ? name_way (w, heading) : "");
}

void
carom_findings_note_heading (CaromFindings *findings, CaromHeading heading)
{
  carom_findings_note (findings, !heading.is_defined, "undefined");
  findings->has_result = heading.is_defined;
  if (heading.is_defined)
    mpq_set_si (findings->result, lround (heading.degrees) % 360, 1);
}

static void
study (CaromFindings *findings, const CaromFigure *figure)
{
  const CaromHeading heading = carom_heading_find (POINT (O), POINT (P));

  carom_findings_note_heading (findings, heading);
  carom_report_double (findings, "degrees", heading.is_defined, heading.degrees);
  carom_report_double (findings, "radians", heading.is_defined, heading.radians);
}

static CaromMistake
judge (const CaromFigure *figure, CaromGuess guess)
{
  return carom_mistake_in_heading (carom_heading_find (POINT (O), POINT (P)).degrees,
                                   guess.numbers[0], TOLERANCE);
}

static const CaromFigureQuestion question = {
  .text = N_ ("What is the heading, to within 5°? Type “none” if there is none."),
  .judge = judge,
  .n_numbers = 1,
};

static CaromResult
solve (const CaromFigure *figure)
{
  const CaromHeading heading = carom_heading_find (POINT (O), POINT (P));

  return (CaromResult){ heading.is_defined, { heading.degrees } };
}

static const CaromFigureTest test = {
  .returns = CAROM_RESULT_ANGLE,
  .task = N_ ("Return the heading in degrees, to within 0.001."),
  .solve = solve,
};

const CaromFigureType carom_figure_type_heading = {
  .name = "heading",
  .title = N_ ("Heading"),
  .purpose = N_ ("The heading is the angle at which O must aim to hit P. Drag P."),
  .points = "OP",
  .n_values = 4,
  .values = { "ox", "oy", "px", "py" },
  .presets = presets,
  .question = &question,
  .test = &test,
  .work = work,
  .study = study,
};
