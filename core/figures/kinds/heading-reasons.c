/* Why a heading's cosine and sine are its legs over its distance: the unit circle. */

#include "core/figures/kinds/heading.h"
#include "core/figures/kinds/kind.h"
#include "core/figures/kinds/reasons.h"

enum
{
  O,
  P,
};

/* Sets the distance's @square, and the distance itself if that is rational. */
static gboolean
find_distance (const CaromLor *legs, mpq_ptr square, mpq_ptr distance)
{
  mpq_mul (square, legs->dx1, legs->dx1);
  mpq_mul (distance, legs->dy1, legs->dy1);
  mpq_add (square, square, distance);
  if (!mpz_perfect_square_p (mpq_numref (square)) || !mpz_perfect_square_p (mpq_denref (square)))
    return FALSE;

  mpz_sqrt (mpq_numref (distance), mpq_numref (square));
  mpz_sqrt (mpq_denref (distance), mpq_denref (square));
  return TRUE;
}

static CaromShown
show_irrational (double value)
{
  CaromShown shown = carom_show_double (value);

  shown.is_exact = FALSE;
  return shown;
}

CaromLegMeasures
carom_legs_measure (CaromVertex o, CaromVertex p)
{
  const CaromHeading heading = carom_heading_find (o, p);
  g_auto (CaromLor) lor;
  g_auto (CaromRational) square;
  g_auto (CaromRational) distance;
  g_auto (CaromRational) share;

  carom_lor_init (&lor, o, p, p);
  mpq_inits (square, distance, share, NULL);

  const gboolean is_rational = find_distance (&lor, square, distance);
  CaromLegMeasures legs = {
    .square = carom_show_number (square),
    .distance = is_rational ? carom_show_number (distance)
                            : show_irrational (hypot (carom_number_to_double (lor.dx1),
                                                      carom_number_to_double (lor.dy1))),
  };

  for (guint axis = 0; axis < 2 && heading.is_defined; axis++)
    {
      if (is_rational)
        mpq_div (share, axis == 0 ? lor.dx1 : lor.dy1, distance);
      legs.shares[axis] = is_rational ? carom_show_number (share)
                                      : show_irrational (axis == 0 ? heading.cos : heading.sin);
    }
  return legs;
}

/* A root is exact where its decimal is not. */
static const char *
write_root (CaromWorking *w, CaromShown square)
{
  return carom_write (w, carom_shown_is_plain (square) ? "√%s" : "√(%s)",
                      carom_shown_mark (square).text);
}

static const char *
write_share (CaromWorking *w, const CaromLegMeasures *legs, guint axis, mpq_srcptr leg)
{
  const CaromInk ink = CAROM_INK_FIRST + axis;

  return carom_write (
      w, "%s =\u00a0%s\u00a0÷\u00a0%s %s", carom_write_inked (w, ink, axis == 0 ? "cos" : "sin"),
      carom_write_operand (w, ink, leg),
      carom_shown_is_plain (legs->distance) ? legs->distance.text : write_root (w, legs->square),
      carom_write_shown (w, ink, legs->shares[axis]));
}

void
carom_work_distance (CaromWorking *w, const CaromFigure *figure)
{
  const CaromLegMeasures legs = carom_legs_measure (POINT (O), POINT (P));
  g_auto (CaromLor) lor;

  carom_lor_init (&lor, POINT (O), POINT (P), POINT (P));
  carom_working_add_step (w, _ ("The distance, by Pythagoras"),
                          carom_write (w, "√(%s² + %s²) =\u00a0%s %s",
                                       carom_write_operand (w, CAROM_INK_FIRST, lor.dx1),
                                       carom_write_operand (w, CAROM_INK_SECOND, lor.dy1),
                                       write_root (w, legs.square),
                                       carom_write_shown (w, CAROM_INK_PLAIN, legs.distance)));
  carom_working_add_step (w, _ ("Divide dx and dy by it, for a step of length 1"),
                          carom_vertex_equal (POINT (O), POINT (P))
                              ? carom_write (w, "0 ÷ 0 %s", _ ("has no value"))
                              : carom_write (w, "%s\n%s", write_share (w, &legs, 0, lor.dx1),
                                             write_share (w, &legs, 1, lor.dy1)));
}

static void
shrink_to_unit_circle (CaromWorking *w, const CaromFigure *figure)
{
  const CaromHeading heading = carom_heading_find (POINT (O), POINT (P));
  const CaromLegMeasures legs = carom_legs_measure (POINT (O), POINT (P));

  carom_work_distance (w, figure);
  if (!heading.is_defined)
    {
      w->verdict = _ ("Undefined. P is at O, so there is no way to face.");
      return;
    }

  carom_working_add_step (
      w, _ ("The arc’s length is the angle in radians"),
      carom_write (
          w, "%s × π ÷ 180° %s", carom_show_degrees (heading.degrees).text,
          carom_write_shown (w, CAROM_ANGLE_INK,
                             carom_show_angle (heading.degrees, heading.is_exact, CAROM_RADIANS))));

  g_autofree char *place = carom_format_point (
      carom_write_inked (w, CAROM_INK_FIRST, carom_shown_mark (legs.shares[0]).text),
      carom_write_inked (w, CAROM_INK_SECOND, carom_shown_mark (legs.shares[1]).text));

  w->verdict = carom_write (
      w, _ ("A step of length 1 towards P is %s: the cosine and sine of the heading."), place);
}

const CaromReason carom_heading_reasons[] = {
  { CAROM_FIRST_REASON, NULL, shrink_to_unit_circle },
  { NULL },
};
