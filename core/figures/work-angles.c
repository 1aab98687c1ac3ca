#include "core/figures/handles.h"
#include "core/figures/working-private.h"
#include "core/geometry/angles.h"

#include "core/geometry/scratch.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define ANGLE_INK CAROM_INK_THIRD

static const char *
write_degrees (CaromWorking *w, CaromHeading heading)
{
  g_autofree char *text = carom_format_degrees (heading.degrees);

  return carom_write_inked (w, ANGLE_INK, text);
}

static const char *
write_degrees_result (CaromWorking *w, CaromHeading heading)
{
  return carom_write (w, "%s\u00a0%s", heading.is_exact ? "=" : "≈", write_degrees (w, heading));
}

static gboolean
is_on_an_axis (CaromHeading heading)
{
  return heading.is_exact && (heading.cos == 0 || heading.sin == 0);
}

static const char *
write_atan2 (CaromWorking *w, const CaromFigure *figure, CaromHeading heading, CaromInk dx_ink,
             CaromInk dy_ink)
{
  const CaromVertex o = carom_figure_get_point (figure, 0);
  const CaromVertex p = carom_figure_get_point (figure, 1);
  g_auto (CaromLor) legs;

  carom_lor_init (&legs, o, p, p);
  /* Translators: use a semicolon between the numbers if decimals have a comma. */
  return carom_write (w, _ ("atan2(dy, dx) = atan2(%s, %s) %s"),
                      carom_write_number (w, dy_ink, legs.dy1),
                      carom_write_number (w, dx_ink, legs.dx1),
                      heading.is_defined ? write_degrees_result (w, heading) : _ ("has no value"));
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

static const char *
name_turn (const CaromWorking *w, gboolean is_positive)
{
  return is_positive != w->has_y_up ? _ ("clockwise") : _ ("anticlockwise");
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
      g_autofree char *real = carom_format_real (axis == 0 ? heading.cos : heading.sin);

      return g_strconcat ("≈\u00a0", real, NULL);
    }

  mpz_sqrt (mpq_numref (length), mpq_numref (length));
  mpz_sqrt (mpq_denref (length), mpq_denref (length));
  mpq_div (term, axis == 0 ? legs.dx1 : legs.dy1, length);

  g_autofree char *share = carom_number_to_brief (term);

  return g_strconcat (g_str_has_prefix (share, "≈") ? "" : "=\u00a0", share, NULL);
}

static const char *
write_leg_share (CaromWorking *w, const CaromFigure *figure, guint axis)
{
  g_autofree char *share = carom_format_leg_share (carom_figure_get_point (figure, 0),
                                                   carom_figure_get_point (figure, 1), axis);

  return carom_write (w, _ ("%s = d%c ÷ distance %s"),
                      carom_write_inked (w, CAROM_INK_FIRST + axis, axis == 0 ? "cos" : "sin"),
                      "xy"[axis], share);
}

void
carom_work_heading (CaromWorking *w, const CaromFigure *figure)
{
  const CaromHeading heading =
      carom_heading_find (carom_figure_get_point (figure, 0), carom_figure_get_point (figure, 1));
  const char *degrees = write_degrees (w, heading);

  carom_working_add_step (
      w, _ ("From O to P"),
      carom_write_legs (w, figure, 0, 1, "", (CaromInk[]){ CAROM_INK_FIRST, CAROM_INK_SECOND }));
  carom_working_add_step (w, _ ("The angle from the x axis"),
                          write_atan2 (w, figure, heading, CAROM_INK_FIRST, CAROM_INK_SECOND));
  if (!heading.is_defined)
    {
      w->verdict = _ ("Undefined. P is at O, so there is no way to face.");
      return;
    }

  carom_working_add_step (
      w, _ ("In radians, as a program has it"),
      carom_write (w, "%s × π ÷ 180° %s", degrees,
                   carom_write_real_result (w, ANGLE_INK, heading.radians,
                                            heading.is_exact && heading.radians == 0)));
  carom_working_add_step (
      w, _ ("The legs of a step of length 1"),
      carom_write (w, "%s\n%s", write_leg_share (w, figure, 0), write_leg_share (w, figure, 1)));
  w->verdict = carom_write (
      w,
      heading.is_exact ? _ ("The heading is %s, measured %s from the x axis. %s")
                       : _ ("The heading is about %s, measured %s from the x axis. %s"),
      degrees, name_turn (w, TRUE), is_on_an_axis (heading) ? name_way (w, heading) : "");
}

/* With the digits that show a move of @radius. */
static const char *
write_near (CaromWorking *w, double value, mpq_srcptr radius)
{
  const double more = log10 (fabs (value / carom_number_to_place (radius)));
  g_autofree char *text = carom_format_real_to (value, 5 + (int) fmin (fmax (more, 0), 10));

  return carom_write (w, "≈\u00a0%s", text);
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
      is_on_an_axis (offset.heading) || mpq_sgn (figure->values[CAROM_OFFSET_RADIUS]) == 0
          ? carom_write_result (w, CAROM_INK_PLAIN, exact)
          : write_near (w, axis == 0 ? offset.x : offset.y, figure->values[CAROM_OFFSET_RADIUS]);

  return carom_write (w, "Q%c = O%c + r × %s(%s)\n=\u00a0%s + %s × %s\u00a0%s %s", name, name,
                      function, _ ("angle"),
                      carom_write_number (w, CAROM_INK_PLAIN, figure->values[axis]),
                      carom_write_operand (w, CAROM_INK_FIRST, figure->values[CAROM_OFFSET_RADIUS]),
                      function, write_degrees (w, offset.heading), result);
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

void
carom_work_offset (CaromWorking *w, const CaromFigure *figure)
{
  const CaromVertex o = carom_figure_get_point (figure, 0);
  const CaromVertex p = carom_figure_get_point (figure, 1);
  mpq_srcptr radius = figure->values[CAROM_OFFSET_RADIUS];
  mpq_srcptr degrees = figure->values[CAROM_OFFSET_DEGREES];
  const CaromHeading heading = carom_heading_find (o, p);
  const CaromOffset offset = carom_offset_find (o, p, radius, degrees);
  const double sum = heading.degrees + carom_number_to_double (degrees);

  carom_working_add_step (w, _ ("The heading from O to P"),
                          write_atan2 (w, figure, heading, CAROM_INK_PLAIN, CAROM_INK_PLAIN));
  if (!heading.is_defined)
    {
      w->verdict = _ ("Undefined. P is at O, so there is no heading to turn from.");
      return;
    }

  CaromHeading turned = offset.heading;

  /* Two decimal places are shown. */
  turned.is_exact |= heading.is_exact && has_two_places (degrees);
  carom_working_add_step (w, _ ("Add the offset"),
                          carom_write (w,
                                       sum >= 0 && sum < 360 ? _ ("angle = %s + %s° %s")
                                                             : _ ("angle = (%s + %s°) mod 360° %s"),
                                       write_degrees (w, heading),
                                       carom_write_operand (w, CAROM_INK_SECOND, degrees),
                                       write_degrees_result (w, turned)));
  carom_working_add_step (w, _ ("Go across by the cosine"),
                          write_coordinate (w, figure, offset, 0));
  carom_working_add_step (w, _ ("And along y by the sine"),
                          write_coordinate (w, figure, offset, 1));

  g_auto (CaromRational) size;

  mpq_init (size);
  mpq_abs (size, degrees);
  /* Translators: as in "Face P, turn 90° clockwise and go 3 to reach Q." */
  w->verdict = carom_write (
      w, _ ("Face P, turn %s° %s and go %s to reach Q. %s"),
      carom_write_number (w, CAROM_INK_SECOND, size), name_turn (w, mpq_sgn (degrees) >= 0),
      carom_write_number (w, CAROM_INK_FIRST, radius), name_offset (radius, degrees));
}
