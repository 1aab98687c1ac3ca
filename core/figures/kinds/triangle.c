/* Whether P is in the triangle ABC. */

#include "core/figures/kinds/kind.h"

enum
{
  A,
  B,
  C,
  P,
};

static const CaromPreset presets[] = {
  { N_ ("Inside"), "128 30 18 135 228 100 128 96" },
  { N_ ("Inside, With the Corners Reversed"), "128 30 228 100 18 135 128 96" },
  { N_ ("Outside"), "6 1 1 7 11 6 2 2" },
  { N_ ("On an Edge"), "6 1 0 7 11 6 3 4" },
  { N_ ("On a Corner"), "6 1 1 7 11 6 11 6" },
  { N_ ("Flat, With P on It"), "1 6 5 4 9 2 3 5" },
  { N_ ("Flat, With P Beyond It"), "1 6 3 5 7 3 11 1" },
  { NULL },
};

static const CaromSignStep signs[] = {
  { 1, A, B, P, CAROM_INK_FIRST },
  { 2, B, C, P, CAROM_INK_SECOND },
  { 3, C, A, P, CAROM_INK_THIRD },
};

static gboolean
is_article_wrong (CaromTriangle triangle)
{
  return triangle.article == (triangle.region == CAROM_REGION_OUTSIDE);
}

static const char *
write_flat_verdict (CaromTriangle triangle)
{
  if (triangle.region == CAROM_REGION_BOUNDARY)
    return _ ("On the boundary. The triangle is flat, so it has no inside, and P lies on it.");
  return _ ("Outside. The triangle is flat, so it has no inside, and P is not on it.");
}

static const char *
write_verdict (CaromWorking *w, CaromTriangle triangle)
{
  const int n_zeros =
      (triangle.signs[0] == 0) + (triangle.signs[1] == 0) + (triangle.signs[2] == 0);
  const char *sign = carom_write_sign (w, triangle.winding);

  if (triangle.winding == 0)
    return write_flat_verdict (triangle);
  if (triangle.region == CAROM_REGION_OUTSIDE)
    return _ ("Outside: one sign is +1 and another is −1.");
  if (triangle.region == CAROM_REGION_BOUNDARY)
    return n_zeros == 1 ? _ ("On the boundary: P lies on an edge.")
                        : _ ("On the boundary: P is a corner.");
  return carom_write (w,
                      (triangle.winding < 0) != w->has_y_up
                          ? _ ("Inside: all three signs are %s, as A, B, C run clockwise.")
                          : _ ("Inside: all three signs are %s, as A, B, C run anticlockwise."),
                      sign);
}

/* The article asks whether P is in the triangle, edges and all, by whether the signs are equal. */
static const char *
explain_article (const CaromFigure *figure, CaromTriangle triangle)
{
  if (carom_vertex_equal (POINT (A), POINT (B)) && carom_vertex_equal (POINT (A), POINT (C)))
    return _ ("It counts a hit wherever P is, since the corners are one point.");
  if (triangle.article)
    return _ ("It counts a hit, since all are 0 along the whole line.");
  return _ ("It counts a miss, since an edge gives the sign 0.");
}

static void
work (CaromWorking *w, const CaromFigure *figure)
{
  const CaromTriangle triangle = carom_triangle_test (POINT (A), POINT (B), POINT (C), POINT (P));

  carom_work_signs (w, figure);

  w->verdict = write_verdict (w, triangle);
  if (is_article_wrong (triangle))
    carom_working_fault_short_cut (w, _ ("all three signs are equal"),
                                   explain_article (figure, triangle));
}

static void
study (CaromFindings *findings, const CaromFigure *figure)
{
  const CaromTriangle triangle = carom_triangle_test (POINT (A), POINT (B), POINT (C), POINT (P));

  findings->verdict = (int) triangle.region;
  carom_findings_note (findings, triangle.region == CAROM_REGION_INSIDE, "inside");
  carom_findings_note (findings, triangle.region == CAROM_REGION_BOUNDARY, "boundary");
  carom_findings_note (findings, triangle.region == CAROM_REGION_OUTSIDE, "outside");
  carom_findings_note (findings, triangle.winding == 0, "flat");
  carom_findings_note (findings, is_article_wrong (triangle), "article-wrong");

  carom_report_word (findings, "result", carom_region_get_name (triangle.region));
  carom_report_signs (findings, "signs", triangle.signs, G_N_ELEMENTS (triangle.signs));
  carom_report_word (findings, "article", triangle.article ? "true" : "false");
}

static CaromResult
solve (const CaromFigure *figure)
{
  const CaromRegion region =
      carom_triangle_test (POINT (A), POINT (B), POINT (C), POINT (P)).region;

  return (CaromResult){ TRUE, { region != CAROM_REGION_OUTSIDE } };
}

static const CaromFigureTest test = {
  .returns = CAROM_RESULT_TRUTH,
  .task = N_ ("Return true if P is in the triangle or on its edge."),
  .solve = solve,
  .repair = { "triangle-article", N_ ("Repair “All Three Signs Are Equal”") },
};

const CaromFigureType carom_figure_type_triangle = {
  .name = "triangle",
  .title = N_ ("Triangle"),
  .purpose = N_ ("Is P in the triangle? Three left-or-right tests decide. Drag P."),
  .points = "ABCP",
  .n_values = 8,
  .values = { "ax", "ay", "bx", "by", "cx", "cy", "px", "py" },
  .presets = presets,
  .question = &carom_region_question,
  .test = &test,
  .work = work,
  .study = study,
  .lines = "ABBCCA",
  .signs = signs,
  .n_signs = G_N_ELEMENTS (signs),
  .offers_random_points = TRUE,
};
