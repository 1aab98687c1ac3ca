/* Why LOR works: two slopes are compared without dividing, and the products are areas. */

#include "core/figures/kinds/kind.h"
#include "core/figures/kinds/reasons.h"

#define FIRST CAROM_INK_FIRST
#define SECOND CAROM_INK_SECOND

enum
{
  A,
  B,
  P,
};

static const char *
write_slope (CaromWorking *w, CaromInk ink, const char *symbols, mpq_srcptr dy, mpq_srcptr dx)
{
  g_auto (CaromRational) slope;

  mpq_init (slope);
  if (mpq_sgn (dx) != 0)
    mpq_div (slope, dy, dx);
  return carom_write (w, "%s =\u00a0%s\u00a0÷\u00a0%s %s", carom_write_inked (w, ink, symbols),
                      carom_write_operand (w, ink, dy), carom_write_operand (w, ink, dx),
                      mpq_sgn (dx) != 0 ? carom_write_result (w, ink, slope) : _ ("has no value"));
}

/* "dy₁ × dx₂ = (−3) × 2 = −6", or the other product if @is_second. */
static const char *
write_product (CaromWorking *w, const CaromLor *lor, gboolean is_second, CaromInk result_ink)
{
  const CaromInk y_ink = is_second ? SECOND : FIRST;
  const CaromInk x_ink = is_second ? FIRST : SECOND;

  return carom_write (
      w, "%s × %s =\u00a0%s %s", carom_write_inked (w, y_ink, is_second ? "dy₂" : "dy₁"),
      carom_write_inked (w, x_ink, is_second ? "dx₁" : "dx₂"),
      carom_write_product (w, is_second ? lor->dy2 : lor->dy1, y_ink,
                           is_second ? lor->dx1 : lor->dx2, x_ink),
      carom_write_result (w, result_ink, is_second ? lor->subtrahend : lor->minuend));
}

const char *
carom_write_lor_products (CaromWorking *w, const CaromLor *lor)
{
  return carom_write (w, "%s\n%s", write_product (w, lor, FALSE, CAROM_INK_PLAIN),
                      write_product (w, lor, TRUE, CAROM_INK_PLAIN));
}

const char *
carom_write_lor_difference (CaromWorking *w, const CaromLor *lor, CaromInk first, CaromInk second)
{
  return carom_write (w, "%s − %s %s", carom_write_number (w, first, lor->minuend),
                      carom_write_operand (w, second, lor->subtrahend),
                      carom_write_result (w, carom_sign_get_ink (lor->sign), lor->determinant));
}

static const char *
judge_slopes (CaromWorking *w, const CaromLor *lor)
{
  const char *sign = carom_write_sign (w, lor->sign);
  const int multiplier = mpq_sgn (lor->dx1) * mpq_sgn (lor->dx2);

  if (multiplier == 0)
    return carom_write (
        w, _ ("A dx of 0 gives no slope, but the products need no dividing. LOR is %s."), sign);
  if (lor->sign == 0)
    return _ ("The slopes are equal, and so are the products. P is on the line, and LOR is 0.");
  if (multiplier < 0)
    return carom_write (w,
                        _ ("LOR is %s. One dx is negative, so the products compare the opposite "
                           "way to the slopes. That keeps the sides right behind A."),
                        sign);
  return carom_write (w,
                      lor->sign > 0
                          ? _ ("The first slope is the greater, and so is its product. LOR is %s.")
                          : _ ("The first slope is the smaller, and so is its product. LOR is %s."),
                      sign);
}

static void
compare_slopes (CaromWorking *w, const CaromFigure *figure)
{
  static const char *const relations[] = { "<", "=", ">" };
  g_auto (CaromLor) lor;

  carom_lor_init (&lor, POINT (A), POINT (B), POINT (P));
  carom_working_add_step (w, _ ("The slope from A to B"),
                          write_slope (w, FIRST, "dy₁ ÷ dx₁", lor.dy1, lor.dx1));
  carom_working_add_step (w, _ ("The slope from A to P"),
                          write_slope (w, SECOND, "dy₂ ÷ dx₂", lor.dy2, lor.dx2));
  carom_working_add_step (
      w,
      carom_write (w,
                   _ ("A vertical line would divide by 0, so multiply both slopes by dx₁ × dx₂")),
      carom_write_lor_products (w, &lor));
  carom_working_add_step (
      w, _ ("Compare the products"),
      carom_write (w, "%s %s %s", carom_write_number (w, CAROM_INK_PLAIN, lor.minuend),
                   carom_write_inked (w, carom_sign_get_ink (lor.sign), relations[lor.sign + 1]),
                   carom_write_number (w, CAROM_INK_PLAIN, lor.subtrahend)));
  w->verdict = judge_slopes (w, &lor);
}

static void
compare_rectangles (CaromWorking *w, const CaromFigure *figure)
{
  g_auto (CaromLor) lor;

  carom_lor_init (&lor, POINT (A), POINT (B), POINT (P));
  carom_working_add_step (w, _ ("A rectangle as high as A→B and as wide as A→P"),
                          write_product (w, &lor, FALSE, FIRST));
  carom_working_add_step (w, _ ("A rectangle as high as A→P and as wide as A→B"),
                          write_product (w, &lor, TRUE, SECOND));
  carom_working_add_step (w, _ ("Take the second from the first"),
                          carom_write_lor_difference (w, &lor, FIRST, SECOND));
  w->verdict = carom_write (
      w, "%s %s",
      lor.sign == 0
          ? _ ("The rectangles are equal, so P is on the line.")
          : carom_write (w, _ ("The rectangles differ by %s, so P is off the line."),
                         carom_write_number (w, carom_sign_get_ink (lor.sign), lor.determinant)),
      _ ("An area counts as negative if just one of its sides is."));
}

static void
sweep_parallelogram (CaromWorking *w, const CaromFigure *figure)
{
  g_auto (CaromLor) lor;
  g_auto (CaromRational) opposite;

  carom_lor_init (&lor, POINT (A), POINT (B), POINT (P));
  mpq_init (opposite);
  mpq_neg (opposite, lor.determinant);
  carom_working_add_step (w, _ ("Slide A→B along y. Base times height gives one product"),
                          write_product (w, &lor, TRUE, SECOND));
  carom_working_add_step (w, _ ("Slide it on along x to P. That gives the other"),
                          write_product (w, &lor, FALSE, FIRST));
  carom_working_add_step (
      w, _ ("Sliding straight to P gives their difference, as the two triangles cancel"),
      carom_write_lor_difference (w, &lor, FIRST, SECOND));
  carom_working_add_step (w, _ ("LOR uses minus the textbook’s cross product"),
                          carom_write (w, "dx₁ × dy₂ − dy₁ × dx₂ %s",
                                       carom_write_result (w, CAROM_INK_PLAIN, opposite)));
  w->verdict =
      lor.sign == 0
          ? _ ("The parallelogram is flat, so its area is 0. On the line, the sign changes.")
          : carom_write (
                w,
                _ ("The products differ by %s, the parallelogram’s signed area. It shrinks "
                   "to 0 as P nears the line, and has the other sign beyond it."),
                carom_write_number (w, carom_sign_get_ink (lor.sign), lor.determinant));
}

const CaromReason carom_lor_reasons[] = {
  { CAROM_FIRST_REASON, N_ ("Slopes"), compare_slopes },
  { "why-products", N_ ("Products"), compare_rectangles },
  { "why-area", N_ ("Area"), sweep_parallelogram },
  { NULL },
};
