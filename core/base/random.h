/* Seeded random numbers whose whole state is one word, which a flat state can hold and GRand's
 * cannot. Saved flights replay through it, so its sequence must never change. */

#pragma once

#include <glib.h>

/* Its seed, to begin with. */
typedef guint32 CaromRandom;

/* A whole number below @n: a counter in steps of the golden ratio, with its bits mixed. */
static inline int
carom_random_below (CaromRandom *random, int n)
{
  guint32 bits = *random += 0x9E3779B9U;

  bits = (bits ^ bits >> 16) * 0x85EBCA6BU;
  bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
  bits ^= bits >> 16;
  return (int) ((guint64) bits * (guint) n >> 32);
}
