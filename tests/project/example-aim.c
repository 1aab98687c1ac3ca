#include <carom.h>

int
main (void)
{
  const CaromPosition gun = { 8, 5 };
  const CaromPosition target = { 12, 0 };
  const CaromPosition posts[] = { { 10, 0 }, { 10, 8 } };
  CaromPosition hit;

  if (carom_meet_segments (gun, target, posts[0], posts[1], &hit, NULL) != CAROM_MEETING_APART)
    g_print ("%g,%g hit\n", hit.x, hit.y);
  return 0;
}
