#include <carom.h>

int
main (void)
{
  g_autoptr (CaromMaze) maze = carom_maze_new (20, 10);
  g_autoptr (CaromTable) table = carom_table_new_printed (CAROM_EIGHT_WAYS);
  CaromMove ball = { .x = 2, .y = 5, .to = CAROM_DIRECTION_RIGHT_DOWN };

  /* A floor two pixels thick, because the probes look one pixel past the ball. */
  for (int y = 8; y < 10; y++)
    for (int x = 0; x < 20; x++)
      carom_maze_set_wall (maze, x, y, TRUE);

  for (int frame = 1; frame <= 6 && ball.to != CAROM_DIRECTION_NONE; frame++)
    {
      ball = carom_move_ball (maze, table, ball.x, ball.y, ball.to, 1);
      g_print ("%d,%d%s\n", ball.x, ball.y, ball.to != ball.from ? " bounce" : "");
    }
  return 0;
}
