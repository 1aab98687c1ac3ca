/* Where a crossing's point comes from: MAP, from two of the areas whose signs decide it. */

#include "core/figures/kinds/kind.h"
#include "core/figures/kinds/reasons.h"

enum
{
  A,
  B,
  C,
  D,
};

void
carom_crossing_point_init (CaromCrossingPoint *point, const CaromFigure *figure)
{
  g_auto (CaromRational) zero;

  mpq_init (zero);
  carom_lor_init (&point->areas[0], POINT (A), POINT (B), POINT (C));
  carom_lor_init (&point->areas[1], POINT (A), POINT (B), POINT (D));
  for (guint axis = 0; axis < 2; axis++)
    carom_mapping_init (&point->along[axis],
                        (CaromMapInput){ point->areas[0].determinant, zero,
                                         point->areas[1].determinant, figure->values[2 * C + axis],
                                         figure->values[2 * D + axis] });
}

void
carom_crossing_point_clear (CaromCrossingPoint *point)
{
  for (guint i = 0; i < 2; i++)
    {
      carom_lor_clear (&point->areas[i]);
      carom_mapping_clear (&point->along[i]);
    }
}

static const char *
write_area (CaromWorking *w, char letter, const CaromLor *lor)
{
  return carom_write (w, "%c: %s − %s %s", letter,
                      carom_write_product (w, lor->dy1, CAROM_INK_FIRST, lor->dx2, CAROM_INK_PLAIN),
                      carom_write_product (w, lor->dy2, CAROM_INK_PLAIN, lor->dx1, CAROM_INK_FIRST),
                      carom_write_result (w, carom_sign_get_ink (lor->sign), lor->determinant));
}

static const char *
write_share (CaromWorking *w, const CaromCrossingPoint *point)
{
  const CaromLor *c = &point->areas[0];
  const CaromLor *d = &point->areas[1];
  const char *start = carom_write_operand (w, carom_sign_get_ink (c->sign), c->determinant);

  return carom_write (
      w, "%s = (0\u00a0−\u00a0%s) ÷\u00a0(%s\u00a0−\u00a0%s) %s", _ ("share"), start,
      carom_write_number (w, carom_sign_get_ink (d->sign), d->determinant), start,
      point->along->is_defined ? carom_write_result (w, CAROM_INK_THIRD, point->along->share)
                               : _ ("has no value"));
}

static const char *
write_coordinate (CaromWorking *w, const CaromFigure *figure, const CaromMapping *along, guint axis)
{
  const char name = "xy"[axis];

  if (!along->is_defined)
    return carom_write (w, "%c %s", name, _ ("has no value"));
  return carom_write (
      w, "%c = %s × (D%c − C%c) + C%c\n=\u00a0%s + %s %s", name, _ ("share"), name, name, name,
      carom_write_product (w, along->share, CAROM_INK_THIRD, along->range, CAROM_INK_SECOND),
      carom_write_operand (w, CAROM_INK_PLAIN, figure->values[2 * C + axis]),
      carom_write_result (w, CAROM_INK_THIRD, along->value));
}

static const char *
write_verdict (CaromWorking *w, const CaromFigure *figure, const CaromCrossingPoint *point)
{
  if (!point->along->is_defined)
    return point->areas->sign == 0
               ? _ ("Both areas are 0: all four points are in line, so MAP finds no single point.")
               : _ ("The areas are equal: going from C to D, you come no nearer to the line AB.");

  g_autofree char *text =
      carom_describe_place ((CaromVertex){ point->along[0].value, point->along[1].value });
  const char *place = carom_write_inked (w, CAROM_INK_THIRD, text);

  if (point->areas[0].sign == point->areas[1].sign)
    return carom_write (w, _ ("The lines meet at %s, but that is beyond an end of CD."), place);
  if (carom_figure_find_verdict (figure) == CAROM_MEETING_APART)
    return carom_write (w, _ ("The lines meet at %s, but that is beyond an end of AB."), place);
  return carom_write (w, _ ("The segments meet at %s, where the area has shrunk to 0."), place);
}

static void
find_point (CaromWorking *w, const CaromFigure *figure)
{
  g_auto (CaromCrossingPoint) point;

  carom_crossing_point_init (&point, figure);
  carom_working_add_step (w, _ ("The signed areas that C and D make with A→B"),
                          carom_write (w, "%s\n%s", write_area (w, 'C', &point.areas[0]),
                                       write_area (w, 'D', &point.areas[1])));
  carom_working_add_step (w, _ ("The area changes evenly from C to D. Where is it 0?"),
                          write_share (w, &point));
  carom_working_add_step (w, _ ("MAP goes that share of the way from C to D"),
                          carom_write (w, "%s\n%s",
                                       write_coordinate (w, figure, &point.along[0], 0),
                                       write_coordinate (w, figure, &point.along[1], 1)));
  w->verdict = write_verdict (w, figure, &point);
}

const CaromReason carom_cross_reasons[] = {
  { CAROM_FIRST_REASON, NULL, find_point },
  { NULL },
};
