/* The angle at which P lies from O. */

#include "core/figures/kinds/heading.h"
#include "core/figures/kinds/kind.h"
#include "core/figures/kinds/reasons.h"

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

static CaromShown
show_heading (const CaromWorking *w, CaromHeading heading)
{
  return carom_show_angle (heading.degrees, heading.is_exact, w->angle_unit);
}

const char *
carom_write_angle (CaromWorking *w, CaromHeading heading)
{
  return carom_write_inked (w, CAROM_ANGLE_INK, show_heading (w, heading).text);
}

const char *
carom_write_angle_result (CaromWorking *w, CaromHeading heading)
{
  return carom_write_shown (w, CAROM_ANGLE_INK, show_heading (w, heading));
}

const char *
carom_write_turn (CaromWorking *w, double share)
{
  return carom_write (w, "%s", carom_show_angle (360 * share, TRUE, w->angle_unit).text);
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

static CaromShown
show_atan2 (const CaromWorking *w, CaromHeading heading)
{
  return carom_show_angle (heading.atan2_degrees, heading.is_exact, w->angle_unit);
}

const char *
carom_write_atan2 (CaromWorking *w, const CaromFigure *figure, CaromHeading heading)
{
  const CaromInk ink =
      carom_heading_needs_a_turn (heading) ? CAROM_NEGATIVE_ANGLE_INK : CAROM_ANGLE_INK;
  g_auto (CaromLor) legs;

  carom_lor_init (&legs, POINT (O), POINT (P), POINT (P));

  /* Translators: use a semicolon between the numbers if decimals have a comma. */
  const char *call = carom_write (w, _ ("atan2(dy, dx) = atan2(%s, %s)"),
                                  carom_write_number (w, CAROM_INK_SECOND, legs.dy1),
                                  carom_write_number (w, CAROM_INK_FIRST, legs.dx1));

  return carom_write (w, "%s %s", call,
                      heading.is_defined ? carom_write_shown (w, ink, show_atan2 (w, heading))
                                         : _ ("has no value"));
}

const char *
carom_write_heading (CaromWorking *w, CaromHeading heading)
{
  const char *result = carom_write_angle_result (w, heading);

  if (!carom_heading_needs_a_turn (heading))
    return carom_write (w, _ ("heading %s"), result);
  return carom_write (w, _ ("heading = %s + %s %s"),
                      carom_write_inked (w, CAROM_NEGATIVE_ANGLE_INK, show_atan2 (w, heading).text),
                      carom_write_turn (w, 1), result);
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

static void
work (CaromWorking *w, const CaromFigure *figure)
{
  const CaromHeading heading = carom_heading_find (POINT (O), POINT (P));

  carom_working_add_step (
      w, _ ("From O to P"),
      carom_write_legs (w, figure, O, P, "", (CaromInk[]){ CAROM_INK_FIRST, CAROM_INK_SECOND }));
  carom_working_add_step (w,
                          carom_write (w, _ ("atan2 gives an angle from %s to %s"),
                                       carom_write_turn (w, -0.5), carom_write_turn (w, 0.5)),
                          carom_write_atan2 (w, figure, heading));
  if (!heading.is_defined)
    {
      w->verdict = _ ("Undefined. P is at O, so there is no way to face.");
      return;
    }

  carom_working_add_step (w,
                          carom_write (w, _ ("If it is negative, add %s"), carom_write_turn (w, 1)),
                          carom_write_heading (w, heading));
  carom_work_distance (w, figure);
  w->verdict = carom_write (w,
                            heading.is_exact
                                ? _ ("The heading is %s, measured %s from the x axis. %s")
                                : _ ("The heading is about %s, measured %s from the x axis. %s"),
                            carom_write_angle (w, heading), carom_name_turn (w, TRUE),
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
  .text_in_radians =
      N_ ("What is the heading in radians, to within π/36? Type “none” if there is none."),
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
  .reasons = carom_heading_reasons,
};
