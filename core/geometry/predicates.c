#include "core/geometry/predicates.h"

#include "core/geometry/lattice.h"
#include "core/geometry/scratch.h"

/* By x and then y, which along any line is the order of its points. */
static int
compare_vertices (CaromVertex a, CaromVertex b)
{
  const int by_x = mpq_cmp (a.x, b.x);
  const int order = by_x != 0 ? by_x : mpq_cmp (a.y, b.y);

  return (order > 0) - (order < 0);
}

gboolean
carom_vertex_equal (CaromVertex a, CaromVertex b)
{
  return mpq_equal (a.x, b.x) && mpq_equal (a.y, b.y);
}

void
carom_mapping_init (CaromMapping *mapping, CaromMapInput input)
{
  mpq_inits (mapping->part, mapping->whole, mapping->range, mapping->share, mapping->value, NULL);
  mpq_sub (mapping->part, input.x2, input.x1);
  mpq_sub (mapping->whole, input.x3, input.x1);
  mpq_sub (mapping->range, input.y3, input.y1);
  mapping->is_defined = mpq_sgn (mapping->whole) != 0;
  if (!mapping->is_defined)
    return;

  mpq_div (mapping->share, mapping->part, mapping->whole);
  mpq_mul (mapping->value, mapping->share, mapping->range);
  mpq_add (mapping->value, mapping->value, input.y1);
}

void
carom_mapping_clear (CaromMapping *mapping)
{
  mpq_clears (mapping->part, mapping->whole, mapping->range, mapping->share, mapping->value, NULL);
}

void
carom_lor_init (CaromLor *lor, CaromVertex a, CaromVertex b, CaromVertex p)
{
  mpq_inits (lor->dx1, lor->dy1, lor->dx2, lor->dy2, lor->minuend, lor->subtrahend,
             lor->determinant, NULL);
  mpq_sub (lor->dx1, b.x, a.x);
  mpq_sub (lor->dy1, b.y, a.y);
  mpq_sub (lor->dx2, p.x, a.x);
  mpq_sub (lor->dy2, p.y, a.y);
  mpq_mul (lor->minuend, lor->dy1, lor->dx2);
  mpq_mul (lor->subtrahend, lor->dy2, lor->dx1);
  mpq_sub (lor->determinant, lor->minuend, lor->subtrahend);
  lor->sign = mpq_sgn (lor->determinant);
}

void
carom_lor_clear (CaromLor *lor)
{
  mpq_clears (lor->dx1, lor->dy1, lor->dx2, lor->dy2, lor->minuend, lor->subtrahend,
              lor->determinant, NULL);
}

/* Whether it is whole, and small enough for the lattice. */
static gboolean
get_small (mpq_srcptr number, gint32 *value)
{
  *value = (gint32) mpz_get_si (mpq_numref (number));
  return mpz_cmp_ui (mpq_denref (number), 1) == 0 &&
         mpz_cmpabs_ui (mpq_numref (number), CAROM_LATTICE_LIMIT) < 0;
}

int
carom_lor_find_sign (CaromVertex a, CaromVertex b, CaromVertex p)
{
  CaromLatticePoint at[3];

  /* A search asks for thousands of these, and a rational costs an allocation. */
  if (get_small (a.x, &at[0].x) && get_small (a.y, &at[0].y) && get_small (b.x, &at[1].x) &&
      get_small (b.y, &at[1].y) && get_small (p.x, &at[2].x) && get_small (p.y, &at[2].y))
    return carom_lattice_find_sign (at[0], at[1], at[2]);

  g_auto (CaromLor) lor;

  carom_lor_init (&lor, a, b, p);
  return lor.sign;
}

/* --- Verdicts, which need only the signs and the order of a test's points --- */

/* The points of one test, of either sort. Below, each is named by its index. */
typedef struct
{
  const CaromVertex *rational; /* NULL if they are whole. */
  const CaromLatticePoint *whole;
} Points;

enum
{
  A,
  B,
  C,
  D,
  APEX = C,
  P = D,
};

static int
find_sign (Points points, guint a, guint b, guint p)
{
  return points.rational != NULL
             ? carom_lor_find_sign (points.rational[a], points.rational[b], points.rational[p])
             : carom_lattice_find_sign (points.whole[a], points.whole[b], points.whole[p]);
}

static int
compare (Points points, guint a, guint b)
{
  if (points.rational != NULL)
    return compare_vertices (points.rational[a], points.rational[b]);

  const int by_x = points.whole[a].x - points.whole[b].x;
  const int order = by_x != 0 ? by_x : points.whole[a].y - points.whole[b].y;

  return (order > 0) - (order < 0);
}

/* Here and below, @sign is that of @p against the other two. */
static gboolean
is_on_segment (Points points, guint a, guint b, guint p, int sign)
{
  return sign == 0 && compare (points, a, p) * compare (points, b, p) <= 0;
}

static gboolean
is_on_arm (Points points, guint through, guint p, int sign)
{
  return sign == 0 && compare (points, APEX, through) * compare (points, APEX, p) >= 0;
}

static CaromConeWidth
measure_cone (Points points)
{
  if (compare (points, APEX, A) == 0 || compare (points, APEX, B) == 0)
    return CAROM_CONE_ARMLESS;

  const int sign = find_sign (points, APEX, A, B);
  if (sign != 0)
    return sign < 0 ? CAROM_CONE_NARROW : CAROM_CONE_WIDE;
  return is_on_arm (points, A, B, sign) ? CAROM_CONE_SHUT : CAROM_CONE_HALF;
}

static CaromCone
test_cone (Points points)
{
  CaromCone cone = {
    .width = measure_cone (points),
    .signs = { find_sign (points, APEX, A, P), find_sign (points, APEX, B, P) },
  };
  const gboolean is_past_a = cone.signs[0] < 0;
  const gboolean is_short_of_b = cone.signs[1] > 0;

  if (cone.width == CAROM_CONE_ARMLESS)
    cone.region = CAROM_REGION_UNDEFINED;
  else if (is_on_arm (points, A, P, cone.signs[0]) || is_on_arm (points, B, P, cone.signs[1]))
    cone.region = CAROM_REGION_BOUNDARY;
  else if (cone.width == CAROM_CONE_WIDE ? is_past_a || is_short_of_b : is_past_a && is_short_of_b)
    cone.region = CAROM_REGION_INSIDE;
  else
    cone.region = CAROM_REGION_OUTSIDE;
  return cone;
}

CaromCone
carom_cone_test (CaromVertex o, CaromVertex a, CaromVertex b, CaromVertex p)
{
  return test_cone ((Points){ (CaromVertex[]){ [APEX] = o, [A] = a, [B] = b, [P] = p } });
}

CaromCone
carom_lattice_test_cone (CaromLatticePoint o, CaromLatticePoint a, CaromLatticePoint b,
                         CaromLatticePoint p)
{
  return test_cone (
      (Points){ NULL, (CaromLatticePoint[]){ [APEX] = o, [A] = a, [B] = b, [P] = p } });
}

CaromTriangle
carom_triangle_test (CaromVertex a, CaromVertex b, CaromVertex c, CaromVertex p)
{
  const Points points = { (CaromVertex[]){ a, b, c, p } };
  CaromTriangle triangle = {
    .winding = carom_lor_find_sign (a, b, c),
    .signs = { carom_lor_find_sign (a, b, p), carom_lor_find_sign (b, c, p),
               carom_lor_find_sign (c, a, p) },
  };
  const int *signs = triangle.signs;

  triangle.article = signs[0] == signs[1] && signs[1] == signs[2];
  if (is_on_segment (points, A, B, P, signs[0]) || is_on_segment (points, B, C, P, signs[1]) ||
      is_on_segment (points, C, A, P, signs[2]))
    triangle.region = CAROM_REGION_BOUNDARY;
  else if (triangle.article && triangle.winding != 0)
    triangle.region = CAROM_REGION_INSIDE;
  else
    triangle.region = CAROM_REGION_OUTSIDE;
  return triangle;
}

/* Segments that do not cross share only what lies between those ends that are on the other. If
 * there are such ends, @shared gets the first and the last. */
static CaromMeeting
test_crossing (Points points, int signs[4], guint shared[2])
{
  static const guint tests[][3] = { { A, B, C }, { A, B, D }, { C, D, A }, { C, D, B } };
  gboolean has_contact = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    {
      const guint end = tests[i][2];

      signs[i] = find_sign (points, tests[i][0], tests[i][1], end);
      if (!is_on_segment (points, tests[i][0], tests[i][1], end, signs[i]))
        continue;
      if (!has_contact || compare (points, end, shared[0]) < 0)
        shared[0] = end;
      if (!has_contact || compare (points, end, shared[1]) > 0)
        shared[1] = end;
      has_contact = TRUE;
    }

  if (has_contact)
    return compare (points, shared[0], shared[1]) == 0 ? CAROM_MEETING_TOUCH
                                                       : CAROM_MEETING_OVERLAP;
  return signs[0] * signs[1] < 0 && signs[2] * signs[3] < 0 ? CAROM_MEETING_CROSS
                                                            : CAROM_MEETING_APART;
}

CaromLatticeCrossing
carom_lattice_test_crossing (CaromLatticePoint a, CaromLatticePoint b, CaromLatticePoint c,
                             CaromLatticePoint d)
{
  CaromLatticeCrossing crossing;
  guint shared[2] = { 0 };

  crossing.meeting =
      test_crossing ((Points){ NULL, (CaromLatticePoint[]){ a, b, c, d } }, crossing.signs, shared);
  return crossing;
}

static void
set_shared_end (CaromCrossing *crossing, guint end, CaromVertex vertex)
{
  mpq_set (crossing->x[end], vertex.x);
  mpq_set (crossing->y[end], vertex.y);
}

/* Along CD the determinant against AB changes evenly, so MAP finds where it is 0. */
static void
find_cross_point (CaromCrossing *crossing, CaromVertex a, CaromVertex b, CaromVertex c,
                  CaromVertex d)
{
  g_auto (CaromRational) zero;
  g_auto (CaromLor) at_c;
  g_auto (CaromLor) at_d;
  g_auto (CaromMapping) x;
  g_auto (CaromMapping) y;

  mpq_init (zero);
  carom_lor_init (&at_c, a, b, c);
  carom_lor_init (&at_d, a, b, d);
  carom_mapping_init (&x, (CaromMapInput){ at_c.determinant, zero, at_d.determinant, c.x, d.x });
  carom_mapping_init (&y, (CaromMapInput){ at_c.determinant, zero, at_d.determinant, c.y, d.y });
  set_shared_end (crossing, 0, (CaromVertex){ x.value, y.value });
  set_shared_end (crossing, 1, (CaromVertex){ x.value, y.value });
}

void
carom_crossing_init (CaromCrossing *crossing, CaromVertex a, CaromVertex b, CaromVertex c,
                     CaromVertex d)
{
  const CaromVertex ends[] = { a, b, c, d };
  const int *signs = crossing->signs;
  guint shared[2] = { 0 };

  crossing->meeting = test_crossing ((Points){ ends }, crossing->signs, shared);
  crossing->article = signs[0] != signs[1] && signs[2] != signs[3];
  mpq_inits (crossing->x[0], crossing->y[0], crossing->x[1], crossing->y[1], NULL);
  if (crossing->meeting == CAROM_MEETING_CROSS)
    find_cross_point (crossing, a, b, c, d);
  else if (crossing->meeting != CAROM_MEETING_APART)
    for (guint end = 0; end < G_N_ELEMENTS (shared); end++)
      set_shared_end (crossing, end, ends[shared[end]]);
}

void
carom_crossing_clear (CaromCrossing *crossing)
{
  mpq_clears (crossing->x[0], crossing->y[0], crossing->x[1], crossing->y[1], NULL);
}

const char *
carom_region_get_name (CaromRegion region)
{
  static const char *const names[] = {
    [CAROM_REGION_UNDEFINED] = "undefined",
    [CAROM_REGION_INSIDE] = "inside",
    [CAROM_REGION_BOUNDARY] = "boundary",
    [CAROM_REGION_OUTSIDE] = "outside",
  };

  return names[region];
}

const char *
carom_meeting_get_name (CaromMeeting meeting)
{
  static const char *const names[] = {
    [CAROM_MEETING_APART] = "apart",
    [CAROM_MEETING_CROSS] = "cross",
    [CAROM_MEETING_TOUCH] = "touch",
    [CAROM_MEETING_OVERLAP] = "overlap",
  };

  return names[meeting];
}
