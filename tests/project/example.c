#include <carom.h>

int
main (void)
{
  const CaromWays ways = CAROM_EIGHT_WAYS;
  g_autoptr (CaromTable) table = carom_table_new_printed (ways);
  g_autoptr (CaromMaze) maze = carom_maze_new (20, 10);
  CaromMove ball = {
    .x = 2,
    .y = 5,
    .to = CAROM_DIRECTION_RIGHT_DOWN,
  };

  /* The probes need a floor that is two pixels thick. */
  for (int y = 8; y < 10; y++)
    for (int x = 0; x < 20; x++)
      carom_maze_set_wall (maze, x, y, TRUE);

  for (int frame = 1; frame <= 6; frame++)
    {
      const int x = ball.x;
      const int y = ball.y;

      ball = carom_move_ball (maze, table, x, y, ball.to, 1);
      g_print ("%d,%d", ball.x, ball.y);
      g_print ("%s\n", ball.to != ball.from ? " bounce" : "");
      if (ball.to == CAROM_DIRECTION_NONE)
        break;
    }
  return 0;
}
