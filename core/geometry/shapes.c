#include "core/geometry/shapes.h"

#include "core/geometry/number.h"
#include "core/geometry/predicates.h"

#include <math.h>

#define MOST_POINTS 4

/* Owns the numbers that vertices borrow. */
typedef struct
{
  mpq_t x[MOST_POINTS], y[MOST_POINTS];
  guint n_points;
} Store;

static void
store_clear (Store *store)
{
  for (guint i = 0; i < store->n_points; i++)
    mpq_clears (store->x[i], store->y[i], NULL);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Store, store_clear)

static CaromVertex
store_add (Store *store, CaromPosition position)
{
  const guint i = store->n_points++;

  mpq_inits (store->x[i], store->y[i], NULL);
  mpq_set_d (store->x[i], position.x);
  mpq_set_d (store->y[i], position.y);
  return (CaromVertex){ store->x[i], store->y[i] };
}

static gboolean
is_finite (CaromPosition position)
{
  return isfinite (position.x) && isfinite (position.y);
}

int
carom_left_or_right (CaromPosition a, CaromPosition b, CaromPosition p)
{
  g_auto (Store) store = { 0 };

  g_return_val_if_fail (is_finite (a) && is_finite (b) && is_finite (p), 0);

  return carom_lor_find_sign (store_add (&store, a), store_add (&store, b), store_add (&store, p));
}

CaromRegion
carom_locate_in_cone (CaromPosition apex, CaromPosition a, CaromPosition b, CaromPosition p)
{
  g_auto (Store) store = { 0 };

  g_return_val_if_fail (is_finite (apex) && is_finite (a) && is_finite (b) && is_finite (p),
                        CAROM_REGION_UNDEFINED);

  const CaromCone cone = carom_cone_test (store_add (&store, apex), store_add (&store, a),
                                          store_add (&store, b), store_add (&store, p));
  return cone.region;
}

CaromRegion
carom_locate_in_triangle (CaromPosition a, CaromPosition b, CaromPosition c, CaromPosition p)
{
  g_auto (Store) store = { 0 };

  g_return_val_if_fail (is_finite (a) && is_finite (b) && is_finite (c) && is_finite (p),
                        CAROM_REGION_UNDEFINED);

  const CaromTriangle triangle = carom_triangle_test (store_add (&store, a), store_add (&store, b),
                                                      store_add (&store, c), store_add (&store, p));
  return triangle.region;
}

static void
give_shared_end (const CaromCrossing *crossing, guint end, CaromPosition *position)
{
  if (position != NULL && crossing->meeting != CAROM_MEETING_APART)
    *position = (CaromPosition){ carom_number_to_double (crossing->x[end]),
                                 carom_number_to_double (crossing->y[end]) };
}

CaromMeeting
carom_meet_segments (CaromPosition a, CaromPosition b, CaromPosition c, CaromPosition d,
                     CaromPosition *from, CaromPosition *to)
{
  g_auto (Store) store = { 0 };

  g_return_val_if_fail (is_finite (a) && is_finite (b) && is_finite (c) && is_finite (d),
                        CAROM_MEETING_APART);

  g_auto (CaromCrossing) crossing;
  carom_crossing_init (&crossing, store_add (&store, a), store_add (&store, b),
                       store_add (&store, c), store_add (&store, d));
  give_shared_end (&crossing, 0, from);
  give_shared_end (&crossing, 1, to);
  return crossing.meeting;
}
