/* Left or right, cones, triangles and segments. Each double is taken at its exact value and nothing
 * is rounded on the way, so the answers never contradict each other. Coordinates must be finite.
 * Sides and turns are named as on a screen, where y grows downwards. */

#pragma once

#include "core/base/public.h"

G_BEGIN_DECLS

typedef enum
{
  CAROM_REGION_UNDEFINED,
  CAROM_REGION_INSIDE,
  CAROM_REGION_BOUNDARY,
  CAROM_REGION_OUTSIDE,
} CaromRegion;

/* What two closed segments share. */
typedef enum
{
  CAROM_MEETING_APART,
  CAROM_MEETING_CROSS,   /* One point, interior to both. */
  CAROM_MEETING_TOUCH,   /* One point, an end of at least one. */
  CAROM_MEETING_OVERLAP, /* A stretch. */
} CaromMeeting;

typedef struct
{
  double x, y;
} CaromPosition;

/* +1 if @p is to the left of one who travels from @a to @b, -1 if to the right, and 0 if it is on
 * their line or @a equals @b. */
CAROM_PUBLIC int carom_left_or_right (CaromPosition a, CaromPosition b, CaromPosition p);

/* The cone sweeps clockwise, by less than a whole turn, from the ray through @a to the ray through
 * @b. It is undefined if either point is the apex. */
CAROM_PUBLIC CaromRegion carom_locate_in_cone (CaromPosition apex, CaromPosition a, CaromPosition b,
                                               CaromPosition p);

/* The corners may go either way round. A flat triangle has no inside. */
CAROM_PUBLIC CaromRegion carom_locate_in_triangle (CaromPosition a, CaromPosition b,
                                                   CaromPosition c, CaromPosition p);

/* Compares the segments AB and CD. Unless they are apart, @from and @to get the nearest doubles to
 * the ends of what they share, which for one point are equal. Either may be NULL. */
CAROM_PUBLIC CaromMeeting carom_meet_segments (CaromPosition a, CaromPosition b, CaromPosition c,
                                               CaromPosition d, CaromPosition *from,
                                               CaromPosition *to);

G_END_DECLS
