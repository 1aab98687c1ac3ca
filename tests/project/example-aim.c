#include <carom.h>

int
main (void)
{
  const CaromPosition gun = { 8, 5 };
  const CaromPosition target = { 12, 0 };
  const CaromPosition a = { 10, 0 }; /* The fence's ends. */
  const CaromPosition b = { 10, 8 };
  CaromPosition hit;
  CaromMeeting meeting;

  meeting = carom_meet_segments (gun, target, a, b, &hit, NULL);
  if (meeting != CAROM_MEETING_APART)
    g_print ("%g,%g hit\n", hit.x, hit.y);
  return 0;
}
