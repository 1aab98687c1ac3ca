#include "core/geometry/predicates.h"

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

/* Whether it is whole, and so small that a product of two differences fits 64 bits. */
static gboolean
get_small (mpq_srcptr number, gint64 *value)
{
  *value = mpz_get_si (mpq_numref (number));
  return mpz_cmp_ui (mpq_denref (number), 1) == 0 &&
         mpz_cmpabs_ui (mpq_numref (number), 1U << 30) < 0;
}

int
carom_lor_find_sign (CaromVertex a, CaromVertex b, CaromVertex p)
{
  struct
  {
    gint64 ax, ay, bx, by, px, py;
  } at;

  /* A search asks for thousands of these, and a rational costs an allocation. */
  if (get_small (a.x, &at.ax) && get_small (a.y, &at.ay) && get_small (b.x, &at.bx) &&
      get_small (b.y, &at.by) && get_small (p.x, &at.px) && get_small (p.y, &at.py))
    {
      const gint64 minuend = (at.by - at.ay) * (at.px - at.ax);
      const gint64 subtrahend = (at.py - at.ay) * (at.bx - at.ax);

      return (minuend > subtrahend) - (minuend < subtrahend);
    }

  g_auto (CaromLor) lor;

  carom_lor_init (&lor, a, b, p);
  return lor.sign;
}

/* Here and below, @sign is that of P against the other two. */
static gboolean
is_on_segment (CaromVertex a, CaromVertex b, CaromVertex p, int sign)
{
  return sign == 0 && compare_vertices (a, p) * compare_vertices (b, p) <= 0;
}

static gboolean
is_on_ray (CaromVertex o, CaromVertex through, CaromVertex p, int sign)
{
  return sign == 0 && compare_vertices (o, through) * compare_vertices (o, p) >= 0;
}

static CaromConeWidth
measure_cone (CaromVertex o, CaromVertex a, CaromVertex b)
{
  if (carom_vertex_equal (o, a) || carom_vertex_equal (o, b))
    return CAROM_CONE_ARMLESS;

  const int sign = carom_lor_find_sign (o, a, b);
  if (sign != 0)
    return sign < 0 ? CAROM_CONE_NARROW : CAROM_CONE_WIDE;
  return is_on_ray (o, a, b, sign) ? CAROM_CONE_SHUT : CAROM_CONE_HALF;
}

CaromCone
carom_cone_test (CaromVertex o, CaromVertex a, CaromVertex b, CaromVertex p)
{
  CaromCone cone = {
    .width = measure_cone (o, a, b),
    .signs = { carom_lor_find_sign (o, a, p), carom_lor_find_sign (o, b, p) },
  };
  const gboolean is_past_a = cone.signs[0] < 0;
  const gboolean is_short_of_b = cone.signs[1] > 0;

  if (cone.width == CAROM_CONE_ARMLESS)
    cone.region = CAROM_REGION_UNDEFINED;
  else if (is_on_ray (o, a, p, cone.signs[0]) || is_on_ray (o, b, p, cone.signs[1]))
    cone.region = CAROM_REGION_BOUNDARY;
  else if (cone.width == CAROM_CONE_WIDE ? is_past_a || is_short_of_b : is_past_a && is_short_of_b)
    cone.region = CAROM_REGION_INSIDE;
  else
    cone.region = CAROM_REGION_OUTSIDE;
  return cone;
}

CaromTriangle
carom_triangle_test (CaromVertex a, CaromVertex b, CaromVertex c, CaromVertex p)
{
  CaromTriangle triangle = {
    .winding = carom_lor_find_sign (a, b, c),
    .signs = { carom_lor_find_sign (a, b, p), carom_lor_find_sign (b, c, p),
               carom_lor_find_sign (c, a, p) },
  };
  const int *signs = triangle.signs;

  triangle.article = signs[0] == signs[1] && signs[1] == signs[2];
  if (is_on_segment (a, b, p, signs[0]) || is_on_segment (b, c, p, signs[1]) ||
      is_on_segment (c, a, p, signs[2]))
    triangle.region = CAROM_REGION_BOUNDARY;
  else if (triangle.article && triangle.winding != 0)
    triangle.region = CAROM_REGION_INSIDE;
  else
    triangle.region = CAROM_REGION_OUTSIDE;
  return triangle;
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
  crossing->meeting = CAROM_MEETING_CROSS;
}

/* Segments that do not cross share only what lies between those ends that are on the other. */
static void
find_contact (CaromCrossing *crossing, CaromVertex a, CaromVertex b, CaromVertex c, CaromVertex d)
{
  const CaromVertex tests[][3] = { { a, b, c }, { a, b, d }, { c, d, a }, { c, d, b } };
  const CaromVertex *first = NULL;
  const CaromVertex *last = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    {
      const CaromVertex *end = &tests[i][2];

      if (!is_on_segment (tests[i][0], tests[i][1], *end, crossing->signs[i]))
        continue;
      if (first == NULL || compare_vertices (*end, *first) < 0)
        first = end;
      if (last == NULL || compare_vertices (*end, *last) > 0)
        last = end;
    }
  if (first == NULL)
    return;

  set_shared_end (crossing, 0, *first);
  set_shared_end (crossing, 1, *last);
  crossing->meeting =
      carom_vertex_equal (*first, *last) ? CAROM_MEETING_TOUCH : CAROM_MEETING_OVERLAP;
}

void
carom_crossing_init (CaromCrossing *crossing, CaromVertex a, CaromVertex b, CaromVertex c,
                     CaromVertex d)
{
  const int *signs = crossing->signs;

  *crossing = (CaromCrossing){
    .meeting = CAROM_MEETING_APART,
    .signs = { carom_lor_find_sign (a, b, c), carom_lor_find_sign (a, b, d),
               carom_lor_find_sign (c, d, a), carom_lor_find_sign (c, d, b) },
  };
  mpq_inits (crossing->x[0], crossing->y[0], crossing->x[1], crossing->y[1], NULL);
  crossing->article = signs[0] != signs[1] && signs[2] != signs[3];
  if (signs[0] * signs[1] < 0 && signs[2] * signs[3] < 0)
    find_cross_point (crossing, a, b, c, d);
  else
    find_contact (crossing, a, b, c, d);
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
