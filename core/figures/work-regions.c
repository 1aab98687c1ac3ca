#include "core/figures/working-private.h"

#include <glib/gi18n-lib.h>

#define POINT(index) carom_figure_get_point (figure, index)

/* --- Cone --- */

static const char *
name_width (CaromConeWidth width)
{
  static const char *const names[] = {
    [CAROM_CONE_ARMLESS] = N_ ("An arm has no length."),
    [CAROM_CONE_SHUT] = N_ ("The rays are the same, so the cone has no width."),
    [CAROM_CONE_NARROW] = N_ ("Under 180°: inside needs −1 against O→A and also +1 against O→B."),
    [CAROM_CONE_HALF] = N_ ("Exactly 180°: the cone is the half-plane that is −1 against O→A."),
    [CAROM_CONE_WIDE] = N_ ("Over 180°: inside needs −1 against O→A or else +1 against O→B."),
  };

  return _ (names[width]);
}

static const char *
judge_cone (const CaromFigure *figure, CaromCone cone)
{
  if (cone.region == CAROM_REGION_UNDEFINED)
    return _ ("Undefined. An arm has no length, so it points nowhere.");
  if (cone.region == CAROM_REGION_BOUNDARY)
    return carom_vertex_equal (POINT (0), POINT (3)) ? _ ("On the boundary: P is the apex.")
                                                     : _ ("On the boundary: P lies on a ray.");
  if (cone.region == CAROM_REGION_INSIDE)
    return cone.signs[0] == cone.signs[1]
               ? _ ("Inside, though the signs are equal: a cone this wide needs only one of its two tests to pass.")
               : _ ("Inside: the sweep from A to B passes over P.");
  if (cone.width == CAROM_CONE_SHUT)
    return _ ("Outside: a cone of no width holds only its ray.");
  if (cone.signs[0] == 0 || cone.signs[1] == 0)
    return _ ("Outside. A sign is 0, but P is on that line behind the apex, not on the ray.");
  if (cone.signs[0] != cone.signs[1])
    return _ (
        "Outside. The signs differ, but the wrong way round: “the signs differ” would wrongly accept P.");
  return _ ("Outside: P is on the same side of both arms.");
}

void
carom_work_cone (CaromWorking *w, const CaromFigure *figure)
{
  const CaromCone cone = carom_cone_test (POINT (0), POINT (1), POINT (2), POINT (3));

  carom_working_add_step (
      w, w->has_y_up ? _ ("Sweep anticlockwise from A to B") : _ ("Sweep clockwise from A to B"),
      name_width (cone.width));
  carom_work_sign (w, figure, 0, 1, 3, CAROM_INK_FIRST);
  carom_work_sign (w, figure, 0, 2, 3, CAROM_INK_SECOND);
  w->verdict = judge_cone (figure, cone);
}

/* --- Triangle --- */

static const char *
judge_flat_triangle (CaromTriangle triangle)
{
  if (triangle.region == CAROM_REGION_BOUNDARY)
    return _ ("On the boundary. The triangle is flat, so it has no inside, and P lies on it.");
  return _ ("Outside. The triangle is flat, so it has no inside, and P is not on it.");
}

static const char *
judge_triangle (CaromWorking *w, CaromTriangle triangle)
{
  const int n_zeros =
      (triangle.signs[0] == 0) + (triangle.signs[1] == 0) + (triangle.signs[2] == 0);
  const char *sign = carom_write_sign (w, triangle.winding);

  if (triangle.winding == 0)
    return judge_flat_triangle (triangle);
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
judge_article_triangle (const CaromFigure *figure, CaromTriangle triangle, gboolean is_wrong)
{
  if (!is_wrong && triangle.article)
    return triangle.winding != 0 ? _ ("In: the three signs are equal.")
                                 : _ ("In: the three signs are equal, if only because all are 0.");
  if (!is_wrong)
    return _ ("Out: the three signs are not equal.");
  if (carom_vertex_equal (POINT (0), POINT (1)) && carom_vertex_equal (POINT (0), POINT (2)))
    return _ (
        "In, which is wrong. The corners are one point, so all three signs are 0 wherever P is.");
  if (triangle.article)
    return _ (
        "In, which is wrong. All three signs are 0 anywhere along a flat triangle’s line, even beyond its ends.");
  return _ (
      "Out, though P is on the triangle. An edge gives the sign 0, which does not equal the others.");
}

void
carom_work_triangle (CaromWorking *w, const CaromFigure *figure)
{
  const CaromTriangle triangle = carom_triangle_test (POINT (0), POINT (1), POINT (2), POINT (3));

  for (guint edge = 0; edge < 3; edge++)
    carom_work_sign (w, figure, edge, (edge + 1) % 3, 3, CAROM_INK_FIRST + edge);

  w->verdict = judge_triangle (w, triangle);
  w->article_is_wrong = triangle.article == (triangle.region == CAROM_REGION_OUTSIDE);
  w->article = judge_article_triangle (figure, triangle, w->article_is_wrong);
}

/* --- Crossing --- */

static const char *
write_end (CaromWorking *w, const CaromCrossing *crossing, guint end)
{
  /* Translators: coordinates. Use a semicolon if decimals have a comma. */
  return carom_write (w, _ ("(%s, %s)"), carom_write_number (w, CAROM_INK_THIRD, crossing->x[end]),
                      carom_write_number (w, CAROM_INK_THIRD, crossing->y[end]));
}

static gboolean
is_all_zero (const CaromCrossing *crossing)
{
  return (crossing->signs[0] | crossing->signs[1] | crossing->signs[2] | crossing->signs[3]) == 0;
}

static const char *
judge_crossing (CaromWorking *w, const CaromCrossing *crossing)
{
  switch (crossing->meeting)
    {
    case CAROM_MEETING_CROSS:
      return carom_write (w,
                          _ ("They cross at %s: each has its ends on opposite sides of the other."),
                          write_end (w, crossing, 0));
    case CAROM_MEETING_TOUCH:
      return carom_write (w, _ ("They touch at %s, which is the end of a segment."),
                          write_end (w, crossing, 0));
    case CAROM_MEETING_OVERLAP:
      return carom_write (w, _ ("They overlap, and share the stretch from %s to %s."),
                          write_end (w, crossing, 0), write_end (w, crossing, 1));
    default:
      return is_all_zero (crossing)
                 ? _ ("They are apart: on one line, but with a gap between them.")
                 : _ ("They are apart: one lies wholly to one side of the other’s line.");
    }
}

static const char *
judge_article_crossing (const CaromCrossing *crossing, gboolean is_wrong)
{
  if (crossing->article)
    return _ ("They meet: both pairs of signs differ.");
  if (!is_wrong)
    return _ ("They do not meet: a pair of signs is equal.");
  return _ (
      "They do not meet, which is wrong. On one line all four signs are 0, so no pair differs.");
}

void
carom_work_cross (CaromWorking *w, const CaromFigure *figure)
{
  g_auto (CaromCrossing) crossing;

  carom_crossing_init (&crossing, POINT (0), POINT (1), POINT (2), POINT (3));
  carom_work_sign (w, figure, 0, 1, 2, CAROM_INK_FIRST);
  carom_work_sign (w, figure, 0, 1, 3, CAROM_INK_FIRST);
  carom_work_sign (w, figure, 2, 3, 0, CAROM_INK_SECOND);
  carom_work_sign (w, figure, 2, 3, 1, CAROM_INK_SECOND);

  w->verdict = judge_crossing (w, &crossing);
  w->article_is_wrong = crossing.article == (crossing.meeting == CAROM_MEETING_APART);
  w->article = judge_article_crossing (&crossing, w->article_is_wrong);
}
