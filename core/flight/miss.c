#include "core/flight/miss.h"

#include "core/flight/shown.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Until a frame's end, a bullet that is still closing in may not have been measured again. */
static gboolean
has_passed (const CaromFlightView *view, const CaromMissView *miss)
{
  const guint last_whole_frame = view->frame - (view->line != CAROM_FLIGHT_LINE_END);

  return miss->frame != 0 && miss->frame < last_whole_frame;
}

static double
get_distance (const CaromMissView *miss)
{
  return hypot (miss->gap.x, miss->gap.y);
}

static gboolean
concerns (const CaromFlightView *view, const CaromMissView *miss, guint actor)
{
  return actor == miss->actors[0] || ((actor == CAROM_SHIP_ACTOR || actor == miss->actors[1]) &&
                                      miss->frame > view->hits[0].frame);
}

static gboolean
is_more_telling (const CaromFlightView *view, const CaromMissView *a, const CaromMissView *b)
{
  const gboolean is_in_sight = carom_sprite_is_in_sight (&view->sprites[a->actors[0]]);

  if (is_in_sight != carom_sprite_is_in_sight (&view->sprites[b->actors[0]]))
    return is_in_sight;
  return is_in_sight ? get_distance (a) < get_distance (b) : a->frame > b->frame;
}

const CaromMissView *
carom_flight_find_miss (const CaromFlightView *view, guint actor)
{
  const CaromMissView *best = NULL;

  for (const CaromMissView *miss = view->misses; miss < view->misses + CAROM_N_BULLETS; miss++)
    if (has_passed (view, miss) && concerns (view, miss, actor) &&
        (best == NULL || is_more_telling (view, miss, best)))
      best = miss;
  return best;
}

char *
carom_miss_describe (const CaromMissView *miss)
{
  const guint bullet = carom_sprite_get_number (miss->actors[0]);
  const guint rock = carom_sprite_get_number (miss->actors[1]);
  const double distance = get_distance (miss);

  if (distance == 0)
    return g_strdup_printf (
        _ ("Bullet %u touched rock %u in frame %u, but the test found another bullet first."),
        bullet, rock, miss->frame);
  return g_strdup_printf (_ ("Bullet %u missed rock %u by %s px, in frame %u."), bullet, rock,
                          carom_show_roughly (distance).text, miss->frame);
}

const char *
carom_miss_explain (const CaromMissView *miss)
{
  if (miss->gap.x > 0 && miss->gap.y > 0)
    return _ ("The boxes had a gap on both x and y.");
  if (miss->gap.x > 0)
    return _ ("The boxes met on y, but had a gap on x.");
  return miss->gap.y > 0 ? _ ("The boxes met on x, but had a gap on y.") : NULL;
}
