#include "core/figures/working-private.h"

#include <glib/gi18n-lib.h>

static const char *
write_product (CaromWorking *w, mpq_srcptr a, CaromInk a_ink, mpq_srcptr b, CaromInk b_ink)
{
  return carom_write (w, "%s\u00a0×\u00a0%s", carom_write_operand (w, a_ink, a),
                      carom_write_operand (w, b_ink, b));
}

static gboolean
is_left (const CaromWorking *w, int sign)
{
  return (sign > 0) != w->has_y_up;
}

static const char *
name_side (const CaromWorking *w, int sign, gboolean has_length)
{
  if (sign == 0)
    return has_length ? _ ("on the line") : _ ("the line has no length");
  return is_left (w, sign) ? C_ ("side of a line", "left") : C_ ("side of a line", "right");
}

void
carom_work_sign (CaromWorking *w, const CaromFigure *figure, guint a, guint b, guint p,
                 CaromInk ink)
{
  const char *letters = carom_figure_types[figure->kind].points;
  const CaromVertex from = carom_figure_get_point (figure, a);
  const CaromVertex to = carom_figure_get_point (figure, b);
  const char *line = carom_write_inked (w, ink, carom_write (w, "%c→%c", letters[a], letters[b]));
  g_auto (CaromLor) lor;

  carom_lor_init (&lor, from, to, carom_figure_get_point (figure, p));
  carom_working_add_step (
      w,
      /* Translators: as in "P against A→B: +1, left". */
      carom_write (w, _ ("%c against %s: %s, %s"), letters[p], line, carom_write_sign (w, lor.sign),
                   name_side (w, lor.sign, !carom_vertex_equal (from, to))),
      carom_write (w, "dy₁ × dx₂ − dy₂ × dx₁\n=\u00a0%s − %s %s",
                   write_product (w, lor.dy1, ink, lor.dx2, CAROM_INK_PLAIN),
                   write_product (w, lor.dy2, CAROM_INK_PLAIN, lor.dx1, ink),
                   carom_write_result (w, carom_sign_get_ink (lor.sign), lor.determinant)));
}

static const char *
judge (CaromWorking *w, const CaromLor *lor)
{
  if (mpq_sgn (lor->dx1) == 0 && mpq_sgn (lor->dy1) == 0)
    return _ (
        "The sign is 0 wherever P is. A and B are one point, so there is no line to have sides.");
  if (lor->sign == 0)
    return _ (
        "The sign is 0: P is exactly on the line through A and B, and the parallelogram is flat.");
  return carom_write (w,
                      is_left (w, lor->sign)
                          ? _ ("The sign is %s: travelling from A to B, you have P on your left.")
                          : _ ("The sign is %s: travelling from A to B, you have P on your right."),
                      carom_write_sign (w, lor->sign));
}

void
carom_work_lor (CaromWorking *w, const CaromFigure *figure)
{
  const CaromInk first = CAROM_INK_FIRST;
  const CaromInk second = CAROM_INK_SECOND;
  g_auto (CaromLor) lor;

  carom_lor_init (&lor, carom_figure_get_point (figure, 0), carom_figure_get_point (figure, 1),
                  carom_figure_get_point (figure, 2));
  carom_working_add_step (w, _ ("From A to B"),
                          carom_write_legs (w, figure, 0, 1, "₁", (CaromInk[]){ first, first }));
  carom_working_add_step (w, _ ("From A to P"),
                          carom_write_legs (w, figure, 0, 2, "₂", (CaromInk[]){ second, second }));
  carom_working_add_step (
      w, _ ("Multiply across"),
      carom_write (w, "%s × %s =\u00a0%s %s\n%s × %s =\u00a0%s %s",
                   carom_write_inked (w, first, "dy₁"), carom_write_inked (w, second, "dx₂"),
                   write_product (w, lor.dy1, first, lor.dx2, second),
                   carom_write_result (w, CAROM_INK_PLAIN, lor.minuend),
                   carom_write_inked (w, second, "dy₂"), carom_write_inked (w, first, "dx₁"),
                   write_product (w, lor.dy2, second, lor.dx1, first),
                   carom_write_result (w, CAROM_INK_PLAIN, lor.subtrahend)));
  carom_working_add_step (
      w, _ ("Subtract, for the parallelogram’s signed area"),
      carom_write (w, "%s − %s %s", carom_write_number (w, CAROM_INK_PLAIN, lor.minuend),
                   carom_write_operand (w, CAROM_INK_PLAIN, lor.subtrahend),
                   carom_write_result (w, carom_sign_get_ink (lor.sign), lor.determinant)));
  carom_working_add_step (
      w, _ ("Keep only the sign"),
      carom_write (w, "LOR = sgn(%s) = %s",
                   carom_write_number (w, carom_sign_get_ink (lor.sign), lor.determinant),
                   carom_write_sign (w, lor.sign)));
  w->verdict = judge (w, &lor);
}
