/* A flight's points, masks and wraps as they are shown, the same in its sentences, sums and
 * pictures. Each is returned by value, as a CaromShown is. */

#pragma once

#include "core/flight/view.h"
#include "core/geometry/number.h"

typedef struct
{
  char text[256];
} CaromPhrase;

/* For a number among rounded ones, where the four places of an exact 0.8125 would stand out. */
CaromShown carom_show_roughly (double value);

/* Such as "(12.5, −3)". */
CaromPhrase carom_show_pair (CaromPair pair);

/* Its bits, such as "10001". */
CaromPhrase carom_show_mask (guint mask);

/* Such as "256.75 mod 256 = 0.75". */
CaromPhrase carom_show_wrap (const CaromAxisWrap *wrap);
