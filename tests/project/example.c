/* Bounces a ball off a floor, and aims at a fence.  cc example.c $(pkg-config --cflags --libs
 * carom) */

#include <carom.h>

int
main (void)
{
  g_autoptr (CaromMaze) maze = carom_maze_new (20, 10);
  g_autoptr (CaromTable) table = carom_table_new_printed (CAROM_EIGHT_WAYS);
  CaromMove ball = { .x = 2, .y = 5, .to = CAROM_DIRECTION_RIGHT_DOWN };

  /* Two pixels thick, because the probes look one pixel past the ball. */
  for (int y = 8; y < 10; y++)
    for (int x = 0; x < 20; x++)
      carom_maze_set_wall (maze, x, y, TRUE);

  /* A fault leaves the ball without a direction. */
  for (int frame = 1; frame <= 6 && ball.to != CAROM_DIRECTION_NONE; frame++)
    {
      ball = carom_move_ball (maze, table, ball.x, ball.y, ball.to, 1);
      g_print ("%d,%d%s\n", ball.x, ball.y,
               ball.event == CAROM_BOUNCE_EVENT_BOUNCE ? " bounce" : "");
    }

  const CaromPosition gun = { ball.x, ball.y };
  const CaromPosition target = { 12, 0 };
  const CaromPosition posts[] = { { 10, 0 }, { 10, 8 } };
  CaromPosition hit;
  if (carom_meet_segments (gun, target, posts[0], posts[1], &hit, NULL) != CAROM_MEETING_APART)
    g_print ("%g,%g hit\n", hit.x, hit.y);

  return 0;
}
