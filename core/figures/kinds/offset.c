/* The point Q at a radius from O, along the heading of P plus an angle. */

#include "core/figures/kinds/offset.h"
#include "core/figures/kinds/heading.h"
#include "core/figures/kinds/kind.h"

/* For a prediction, as a share of the radius. */
#define TOLERANCE 0.1

enum
{
  O,
  P,
};

static const CaromPreset presets[] = {
  { N_ ("The Perpendicular"), "5 4 11 7 4 90" },
  { N_ ("The Other Perpendicular"), "5 4 11 7 4 -90" },
  { N_ ("A Small Offset"), "5 4 11 7 4 30" },
  { N_ ("Straight Behind"), "5 4 11 7 4 180" },
  { N_ ("No Radius"), "5 4 11 7 0 90" },
  { N_ ("No Heading"), "5 4 5 4 4 90" },
  { NULL },
};

static CaromOffset
find_offset (const CaromFigure *figure)
{
  return carom_offset_find (POINT (O), POINT (P), figure->values[CAROM_OFFSET_RADIUS],
                            figure->values[CAROM_OFFSET_DEGREES]);
}

/* One coordinate of Q. Along an axis it is exact. */
static const char *
write_coordinate (CaromWorking *w, const CaromFigure *figure, CaromOffset offset, guint axis)
{
  const char *function = axis == 0 ? "cos" : "sin";
  const char name = "xy"[axis];
  g_auto (CaromRational) exact;

  mpq_init (exact);
  mpq_set_d (exact, axis == 0 ? offset.heading.cos : offset.heading.sin);
  mpq_mul (exact, exact, figure->values[CAROM_OFFSET_RADIUS]);
  mpq_add (exact, exact, figure->values[axis]);

  const char *result =
      carom_heading_is_on_an_axis (offset.heading) ||
              mpq_sgn (figure->values[CAROM_OFFSET_RADIUS]) == 0
          ? carom_write_result (w, CAROM_INK_PLAIN, exact)
          : carom_write (
                w, "≈\u00a0%s",
                carom_show_apart (axis == 0 ? offset.x : offset.y, figure->values[axis]).text);

  return carom_write (w, "Q%c = O%c + r × %s(%s)\n=\u00a0%s + %s × %s\u00a0%s %s", name, name,
                      function, _ ("angle"),
                      carom_write_number (w, CAROM_INK_PLAIN, figure->values[axis]),
                      carom_write_operand (w, CAROM_INK_FIRST, figure->values[CAROM_OFFSET_RADIUS]),
                      function, carom_write_angle (w, offset.heading), result);
}

static const char *
name_offset (mpq_srcptr radius, mpq_srcptr degrees)
{
  if (mpq_sgn (radius) == 0)
    return _ ("With no radius, Q stays at O.");
  if (mpq_sgn (radius) < 0)
    return _ ("The radius is negative, so Q goes the opposite way.");
  if (mpz_cmp_ui (mpq_denref (degrees), 1) != 0)
    return "";

  switch (mpz_fdiv_ui (mpq_numref (degrees), 360))
    {
    case 0:
      return _ ("Q is straight ahead.");
    case 180:
      return _ ("Q is straight behind.");
    case 90:
    case 270:
      return _ ("OQ is perpendicular to OP.");
    default:
      return "";
    }
}

static gboolean
has_two_places (mpq_srcptr value)
{
  g_auto (CaromInteger) hundred;

  mpz_init_set_ui (hundred, 100);
  return mpz_divisible_p (hundred, mpq_denref (value)) != 0;
}

static void
work (CaromWorking *w, const CaromFigure *figure)
{
  mpq_srcptr radius = figure->values[CAROM_OFFSET_RADIUS];
  mpq_srcptr degrees = figure->values[CAROM_OFFSET_DEGREES];
  const CaromHeading heading = carom_heading_find (POINT (O), POINT (P));
  const CaromOffset offset = find_offset (figure);
  const double sum = heading.degrees + carom_number_to_double (degrees);
  const char *angle = carom_write_atan2 (w, figure, heading);

  carom_working_add_step (w, _ ("atan2 finds the angle from O to P"),
                          carom_heading_needs_a_turn (heading)
                              ? carom_write (w, "%s\n%s", angle, carom_write_heading (w, heading))
                              : angle);
  if (!heading.is_defined)
    {
      w->verdict = _ ("Undefined. P is at O, so there is no heading to turn from.");
      return;
    }

  CaromHeading turned = offset.heading;

  /* Two decimal places are shown. */
  turned.is_exact |= heading.is_exact && has_two_places (degrees);

  const char *turn = carom_write_inked (
      w, CAROM_INK_SECOND, carom_shown_mark (carom_show_exact_angle (degrees, w->angle_unit)).text);
  const char *addition = carom_write (w, mpq_sgn (degrees) < 0 ? "%s + (%s)" : "%s + %s",
                                      carom_write_angle (w, heading), turn);

  if (sum < 0 || sum >= 360)
    addition = carom_write (w, "(%s) mod\u00a0%s", addition, carom_write_turn (w, 1));
  carom_working_add_step (
      w, _ ("Add the offset"),
      carom_write (w, "%s = %s %s", _ ("angle"), addition, carom_write_angle_result (w, turned)));
  carom_working_add_step (w, _ ("Go across by the cosine"),
                          write_coordinate (w, figure, offset, 0));
  carom_working_add_step (w, _ ("And along y by the sine"),
                          write_coordinate (w, figure, offset, 1));

  g_auto (CaromRational) size;

  mpq_init (size);
  mpq_abs (size, degrees);
  /* Translators: as in "Face P, turn 90° clockwise and go 3 to reach Q." */
  w->verdict = carom_write (
      w, _ ("Face P, turn %s %s and go %s to reach Q. %s"),
      carom_write_inked (w, CAROM_INK_SECOND,
                         carom_shown_mark (carom_show_exact_angle (size, w->angle_unit)).text),
      carom_name_turn (w, mpq_sgn (degrees) >= 0), carom_write_number (w, CAROM_INK_FIRST, radius),
      name_offset (radius, degrees));
}

static void
study (CaromFindings *findings, const CaromFigure *figure)
{
  const CaromOffset offset = find_offset (figure);

  carom_findings_note_heading (findings, offset.heading);
  carom_report_double (findings, "x", offset.heading.is_defined, offset.x);
  carom_report_double (findings, "y", offset.heading.is_defined, offset.y);
}

static CaromMistake
judge (const CaromFigure *figure, CaromGuess guess)
{
  const CaromSpot given = { guess.numbers[0], guess.numbers[1] };
  const CaromSpot o = carom_handle_locate (figure, O);
  const CaromSpot q = carom_handle_locate (figure, CAROM_OFFSET_ANGLE_HANDLE);
  const CaromSpot step = { q.x - o.x, q.y - o.y };
  const struct
  {
    CaromSpot spot;
    CaromMistake mistake;
  } likely[] = {
    { q, CAROM_MISTAKE_NONE },
    { { q.x, o.y - step.y }, CAROM_MISTAKE_Y_FLIPPED },
    { { o.x + step.y, o.y + step.x }, CAROM_MISTAKE_COS_AND_SIN_SWAPPED },
    { { o.x - step.x, o.y - step.y }, CAROM_MISTAKE_SIDES_SWAPPED },
    { step, CAROM_MISTAKE_START_NOT_ADDED },
  };

  for (guint i = 0; i < G_N_ELEMENTS (likely); i++)
    if (hypot (given.x - likely[i].spot.x, given.y - likely[i].spot.y) <=
        TOLERANCE * hypot (step.x, step.y))
      return likely[i].mistake;
  return CAROM_MISTAKE_UNKNOWN;
}

static const CaromFigureQuestion question = {
  .text = N_ ("Roughly where is Q? Give x, then y, or type “none”."),
  .judge = judge,
  .n_numbers = 2,
};

static guint
count_handles (const CaromFigure *figure)
{
  return carom_vertex_equal (POINT (O), POINT (P)) ? CAROM_OFFSET_RADIUS_HANDLE
                                                   : CAROM_OFFSET_ANGLE_HANDLE + 1;
}

static CaromSpot
locate_handle (const CaromFigure *figure, guint handle)
{
  const CaromSpot centre = carom_vertex_to_spot (POINT (O));
  const double radius = carom_number_to_place (figure->values[CAROM_OFFSET_RADIUS]);
  const CaromHeading heading = handle == CAROM_OFFSET_RADIUS_HANDLE
                                   ? carom_heading_find (POINT (O), POINT (P))
                                   : find_offset (figure).heading;

  return (CaromSpot){ centre.x + radius * heading.cos, centre.y + radius * heading.sin };
}

static char *
describe_handle (const CaromFigure *figure, guint handle, CaromAngleUnit unit)
{
  const CaromShown angle = carom_show_exact_angle (figure->values[CAROM_OFFSET_DEGREES], unit);

  return handle == CAROM_OFFSET_RADIUS_HANDLE
             ? carom_describe_value ("r", figure->values[CAROM_OFFSET_RADIUS], "")
             : g_strdup_printf ("%s %s %s", _ ("Q: offset"), carom_shown_get_relation (angle),
                                angle.text);
}

static CaromSpacing
get_degrees_spacing (gboolean is_fine)
{
  return (CaromSpacing){ is_fine ? 1 : 5, 0 };
}

static void
drag_handle (CaromFigure *figure, guint handle, CaromSpot target, CaromDrag drag)
{
  const CaromSpot centre = carom_handle_locate (figure, O);
  const CaromHeading heading = carom_heading_find (POINT (O), POINT (P));
  const double along = (target.x - centre.x) * heading.cos + (target.y - centre.y) * heading.sin;
  const double across = (target.y - centre.y) * heading.cos - (target.x - centre.x) * heading.sin;
  const double sign = mpq_sgn (figure->values[CAROM_OFFSET_RADIUS]) < 0 ? -1 : 1;

  if (handle == CAROM_OFFSET_RADIUS_HANDLE)
    carom_spacing_round (drag.spacing, sign < 0 ? along : fmax (along, 0),
                         figure->values[CAROM_OFFSET_RADIUS]);
  else
    carom_spacing_round (get_degrees_spacing (drag.is_fine),
                         atan2 (sign * across, sign * along) * 180 / G_PI,
                         figure->values[CAROM_OFFSET_DEGREES]);
}

static void
nudge_handle (CaromFigure *figure, guint handle, CaromNudge nudge)
{
  if (handle == CAROM_OFFSET_RADIUS_HANDLE)
    carom_spacing_step (nudge.spacing, nudge.sign, nudge.aligns,
                        figure->values[CAROM_OFFSET_RADIUS]);
  else
    carom_spacing_step (get_degrees_spacing (nudge.is_fine), nudge.sign, nudge.aligns,
                        figure->values[CAROM_OFFSET_DEGREES]);
}

static const CaromOtherHandles other_handles = {
  count_handles, locate_handle, describe_handle, drag_handle, nudge_handle,
};

static CaromResult
solve (const CaromFigure *figure)
{
  const CaromOffset offset = find_offset (figure);

  return (CaromResult){ offset.heading.is_defined, { offset.x, offset.y } };
}

static const CaromFigureTest test = {
  .returns = CAROM_RESULT_PLACE,
  .task = N_ ("Return the x and y of Q, to within 0.001."),
  .solve = solve,
  .tried = { [CAROM_OFFSET_RADIUS] = "2 0.5 0 -1", [CAROM_OFFSET_DEGREES] = "30 90 0 -45 180 400" },
};

const CaromFigureType carom_figure_type_offset = {
  .name = "offset",
  .title = N_ ("Offset"),
  .purpose = N_ ("An offset turns from the way ahead, to place a wing or a gun. Drag Q."),
  .points = "OP",
  .n_values = 6,
  .values = { "ox", "oy", "px", "py", "radius", "degrees" },
  .presets = presets,
  .question = &question,
  .test = &test,
  .work = work,
  .study = study,
  .labels = { [CAROM_OFFSET_RADIUS] = N_ ("Radius"), [CAROM_OFFSET_DEGREES] = N_ ("Offset") },
  .is_angle = { [CAROM_OFFSET_DEGREES] = TRUE },
  .other_handles = &other_handles,
};
