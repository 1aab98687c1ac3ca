#include "core/figures/working-private.h"

#include <glib/gi18n-lib.h>

int
carom_sign_step_find (const CaromSignStep *step, const CaromFigure *figure)
{
  return carom_lor_find_sign (carom_figure_get_point (figure, step->from),
                              carom_figure_get_point (figure, step->to),
                              carom_figure_get_point (figure, step->point));
}

static const char *
name_side (const CaromWorking *w, int sign, gboolean has_length)
{
  if (sign == 0)
    return has_length ? _ ("on the line") : _ ("the line has no length");
  return carom_working_is_left (w, sign) ? C_ ("side of a line", "left")
                                         : C_ ("side of a line", "right");
}

static void
work_sign (CaromWorking *w, const CaromFigure *figure, CaromSignStep step, gboolean has_symbols)
{
  const char *letters = figure->type->points;
  const CaromVertex from = carom_figure_get_point (figure, step.from);
  const CaromVertex to = carom_figure_get_point (figure, step.to);
  const char *line = carom_write_inked (
      w, step.ink, carom_write (w, "%c→%c", letters[step.from], letters[step.to]));
  g_auto (CaromLor) lor;

  carom_lor_init (&lor, from, to, carom_figure_get_point (figure, step.point));
  carom_working_add_step (
      w,
      /* Translators: as in "P against A→B: +1, left". */
      carom_write (w, _ ("%c against %s: %s, %s"), letters[step.point], line,
                   carom_write_sign (w, lor.sign),
                   name_side (w, lor.sign, !carom_vertex_equal (from, to))),
      carom_write (w, "%s%s − %s %s", has_symbols ? "dy₁ × dx₂ − dy₂ × dx₁\n=\u00a0" : "",
                   carom_write_product (w, lor.dy1, step.ink, lor.dx2, CAROM_INK_PLAIN),
                   carom_write_product (w, lor.dy2, CAROM_INK_PLAIN, lor.dx1, step.ink),
                   carom_write_result (w, carom_sign_get_ink (lor.sign), lor.determinant)));
  w->steps[w->n_steps - 1].preview =
      carom_write (w, _ ("%c against %s"), letters[step.point], line);
}

void
carom_work_signs (CaromWorking *working, const CaromFigure *figure)
{
  for (guint i = 0; i < figure->type->n_signs; i++)
    work_sign (working, figure, figure->type->signs[i], i == 0);
}
