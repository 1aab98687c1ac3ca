#include "core/flight/sprite.h"

#include "core/sim/vocabulary.h"

/* A share of a frame or of a glide. The whole is positive. */
typedef struct
{
  gint64 part, whole;
} Share;

/* When, in a frame, two boxes touch. */
typedef struct
{
  Share first, last;
} Spell;

/* On one axis, how far the other sprite is ahead as the frame begins and ends. Their boxes touch
 * while that is from @least to @most. */
typedef struct
{
  CaromFixed before, after;
  CaromFixed least, most;
} Lead;

guint
carom_sprite_get_mask (guint actor)
{
  static const guint masks[] = {
    [CAROM_SPRITE_SHIP] = 0x10,
    [CAROM_SPRITE_BULLET] = 0x01,
    [CAROM_SPRITE_ROCK] = 0x11,
  };

  return masks[carom_sprite_get_kind (actor)];
}

void
carom_sprite_place (CaromSprite *sprite, CaromFixedPoint spot)
{
  sprite->position = sprite->previous = sprite->from = sprite->to = spot;
  sprite->elapsed = sprite->duration = 0;
}

void
carom_sprite_begin_glide (CaromSprite *sprite, CaromFixedPoint to, int duration)
{
  sprite->from = sprite->position;
  sprite->to = to;
  sprite->elapsed = 0;
  sprite->duration = duration;
}

static CaromFixedPoint
interpolate (CaromFixedPoint from, CaromFixedPoint to, Share share)
{
  return (CaromFixedPoint){ from.x + (CaromFixed) ((to.x - from.x) * share.part / share.whole),
                            from.y + (CaromFixed) ((to.y - from.y) * share.part / share.whole) };
}

void
carom_sprite_advance (CaromSprite *sprite)
{
  sprite->previous = sprite->position;
  if (!carom_sprite_is_gliding (sprite))
    return;

  sprite->elapsed++;
  sprite->position =
      interpolate (sprite->from, sprite->to, (Share){ sprite->elapsed, sprite->duration });
}

static gboolean
is_less (Share a, Share b)
{
  return a.part * b.whole < b.part * a.whole;
}

/* Cuts @spell down to when the boxes also touch on this axis. FALSE if nothing is left. */
static inline gboolean
narrow (Spell *spell, Lead lead)
{
  if (MIN (lead.before, lead.after) > lead.most || MAX (lead.before, lead.after) < lead.least)
    return FALSE;
  if (lead.before == lead.after)
    return TRUE;

  const gboolean is_rising = lead.after > lead.before;
  const gint64 travel = ABS (lead.after - lead.before);
  const Share entry = { is_rising ? lead.least - lead.before : lead.before - lead.most, travel };
  const Share exit = { is_rising ? lead.most - lead.before : lead.before - lead.least, travel };

  if (is_less (spell->first, entry))
    spell->first = entry;
  if (is_less (exit, spell->last))
    spell->last = exit;
  return !is_less (spell->last, spell->first);
}

static inline gboolean
sweep (const CaromSprite *sprites, guint actor, guint other, Spell *spell)
{
  const CaromSprite *a = &sprites[actor];
  const CaromSprite *b = &sprites[other];
  const CaromFixed least = -carom_sprite_get_box_size (other) * CAROM_FIXED_ONE;
  const CaromFixed most = carom_sprite_get_box_size (actor) * CAROM_FIXED_ONE;

  *spell = (Spell){ { 0, 1 }, { 1, 1 } };
  return narrow (spell, (Lead){ b->previous.x - a->previous.x, b->position.x - a->position.x, least,
                                most }) &&
         narrow (spell, (Lead){ b->previous.y - a->previous.y, b->position.y - a->position.y, least,
                                most });
}

guint
carom_sprites_find_hit (const CaromSprite *sprites, guint actor)
{
  const guint mask = carom_sprite_get_mask (actor);
  Spell spell;

  for (guint other = 0; other < CAROM_N_SPRITES; other++)
    if (sweep (sprites, actor, other, &spell) && other != actor &&
        (mask & carom_sprite_get_mask (other)) != 0)
      return other;
  return CAROM_NO_ACTOR;
}

CaromClash
carom_sprites_get_clash (const CaromSprite *sprites, guint actor, guint other, guint frame)
{
  CaromClash clash = { frame, { actor, other } };
  Spell spell;

  sweep (sprites, actor, other, &spell);
  clash.is_swept = spell.last.part < spell.last.whole;
  for (guint i = 0; i < G_N_ELEMENTS (clash.actors); i++)
    {
      const CaromSprite *sprite = &sprites[clash.actors[i]];

      clash.spots[i] = interpolate (sprite->previous, sprite->position,
                                    clash.is_swept ? spell.first : spell.last);
    }
  return clash;
}

/* Between a bullet's box and a rock's on one axis, or 0 if they meet there. */
static inline CaromFixed
find_gap (CaromFixed bullet, CaromFixed rock)
{
  const CaromFixed ahead =
      rock - bullet - carom_sprite_get_box_size (CAROM_FIRST_BULLET) * CAROM_FIXED_ONE;
  const CaromFixed behind =
      bullet - rock - carom_sprite_get_box_size (CAROM_FIRST_ROCK) * CAROM_FIXED_ONE;
  const CaromFixed gap = MAX (ahead, behind);

  return MAX (gap, 0);
}

static inline gint64
square_distance (CaromFixedPoint bullet, CaromFixedPoint rock)
{
  const gint64 x = find_gap (bullet.x, rock.x);
  const gint64 y = find_gap (bullet.y, rock.y);

  return x * x + y * y;
}

/* A rock whose corner is further than this from the bullet's, on either axis, is no nearer. */
static CaromFixed
find_reach (const CaromApproach *approach)
{
  const CaromFixedPoint *spots = approach->spots;

  return find_gap (spots[0].x, spots[1].x) + find_gap (spots[0].y, spots[1].y) +
         carom_sprite_get_box_size (CAROM_FIRST_ROCK) * CAROM_FIXED_ONE;
}

void
carom_sprites_measure_approach (const CaromSprite *sprites, guint bullet, guint n_rocks,
                                guint frame, CaromApproach *approach)
{
  const CaromFixedPoint spot = sprites[bullet].position;

  if (approach->frame == 0)
    *approach =
        (CaromApproach){ frame, CAROM_FIRST_ROCK, { spot, sprites[CAROM_FIRST_ROCK].position } };

  const CaromFixed reach = find_reach (approach);

  for (guint rock = CAROM_FIRST_ROCK; rock < CAROM_FIRST_ROCK + n_rocks; rock++)
    {
      const CaromFixedPoint place = sprites[rock].position;

      if (MAX (ABS (place.x - spot.x), ABS (place.y - spot.y)) <= reach &&
          square_distance (spot, place) < square_distance (approach->spots[0], approach->spots[1]))
        *approach = (CaromApproach){ frame, rock, { spot, place } };
    }
}
