/* Sprites that are placed, glide and collide as in Petit Computer, the original games' BASIC. */

#pragma once

#include "core/base/fixed.h"
#include "core/flight/flight.h"

typedef struct
{
  CaromFixed x, y;
} CaromFixedPoint;

typedef struct
{
  CaromFixedPoint position;
  CaromFixedPoint previous; /* Before this frame's glide. */
  CaromFixedPoint from, to;
  guint16 elapsed, duration;
  gint16 heading;
  guint8 shape, tint;
} CaromSprite;

/* Two sprites whose boxes met, and where each was then. */
typedef struct
{
  guint frame;
  guint actors[2];
  CaromFixedPoint spots[2];
  gboolean is_swept; /* They had parted again by the end of the frame. */
} CaromClash;

/* The nearest that a bullet's box has been to a rock's at the end of a frame's glide. */
typedef struct
{
  guint frame; /* 0 if it has not been measured. */
  guint rock;
  CaromFixedPoint spots[2]; /* The bullet's and the rock's. */
} CaromApproach;

static inline CaromFixedPoint
carom_fixed_point_from_pixels (int x, int y)
{
  return (CaromFixedPoint){ x * CAROM_FIXED_ONE, y * CAROM_FIXED_ONE };
}

static inline gboolean
carom_sprite_is_gliding (const CaromSprite *sprite)
{
  return sprite->elapsed < sprite->duration;
}

/* In pixels. */
static inline int
carom_sprite_get_box_size (guint actor)
{
  return carom_sprite_get_kind (actor) == CAROM_SPRITE_BULLET ? 4 : 8;
}

guint carom_sprite_get_mask (guint actor);

/* Ends any glide. */
void carom_sprite_place (CaromSprite *sprite, CaromFixedPoint spot);
void carom_sprite_begin_glide (CaromSprite *sprite, CaromFixedPoint to, int duration);
/* Lets one frame pass. */
void carom_sprite_advance (CaromSprite *sprite);

/* The lowest-numbered of all CAROM_N_SPRITES that @actor can hit and has touched in this frame, or
 * CAROM_NO_ACTOR. */
guint carom_sprites_find_hit (const CaromSprite *sprites, guint actor);
/* @actor has touched @other in this frame. */
CaromClash carom_sprites_get_clash (const CaromSprite *sprites, guint actor, guint other,
                                    guint frame);

/* Moves @approach to this frame if @bullet is now nearer to one of the first @n_rocks. */
void carom_sprites_measure_approach (const CaromSprite *sprites, guint bullet, guint n_rocks,
                                     guint frame, CaromApproach *approach);
