#include "tests/bench/bare-loop.h"

enum
{
  UNKNOWN,
  LOOPS,
  NO_RULE,
  BURIED,
  ESCAPED,
};

struct _BareLoop
{
  int width, height, speed;
  guint8 table[16][9];
  guint8 walls[]; /* Inside a free border. */
};

static const int step_x[9] = { 0, -1, -1, 0, 1, 1, 1, 0, -1 };
static const int step_y[9] = { 0, 0, -1, -1, -1, 0, 1, 1, 1 };

BareLoop *
bare_loop_new (const CaromBounceSetup *setup)
{
  const int width = carom_maze_get_width (setup->maze);
  const int height = carom_maze_get_height (setup->maze);
  BareLoop *loop = g_malloc0 (sizeof *loop + (gsize) (width + 2) * (height + 2));

  *loop = (BareLoop){ width, height, carom_bounce_setup_get_move_distance (setup) };
  memcpy (loop->table, setup->eight_way_table.cells, sizeof loop->table);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      loop->walls[(y + 1) * (width + 2) + x + 1] = carom_maze_is_wall (setup->maze, x, y);
  return loop;
}

void
bare_loop_free (BareLoop *loop)
{
  g_free (loop);
}

void
bare_loop_move (const BareLoop *loop, CaromStart *restrict balls, guint n_balls, guint n_frames)
{
  const int row = loop->width + 2;
  const int speed = loop->speed;

  for (guint frame = 0; frame < n_frames; frame++)
    for (CaromStart *ball = balls; ball < balls + n_balls; ball++)
      {
        ball->x += step_x[ball->direction] * speed;
        ball->y += step_y[ball->direction] * speed;

        const guint8 *pixel = &loop->walls[(ball->y + 1) * row + ball->x + 1];
        if (*pixel)
          ball->direction = loop->table[pixel[row - 1] + 2 * pixel[-row - 1] + 4 * pixel[-row + 1] +
                                        8 * pixel[row + 1]][ball->direction];
      }
}

/* Lists the new states in @path, and marks them as looping in case the ball meets its own track. */
static inline guint8
follow (const BareLoop *loop, guint8 *restrict fates, int x, int y, int direction,
        int *restrict path, int *length)
{
  const int row = loop->width + 2;

  for (;;)
    {
      const int state = ((direction - 1) * loop->height + y) * loop->width + x;
      if (fates[state] != UNKNOWN)
        return fates[state];
      fates[state] = LOOPS;
      path[(*length)++] = state;

      x += step_x[direction] * loop->speed;
      y += step_y[direction] * loop->speed;
      if (x < 0 || y < 0 || x >= loop->width || y >= loop->height)
        return ESCAPED;

      const guint8 *wall = &loop->walls[(y + 1) * row + x + 1];
      if (*wall)
        {
          const int mask =
              wall[row - 1] + 2 * wall[-row - 1] + 4 * wall[1 - row] + 8 * wall[row + 1];

          direction = loop->table[mask][direction];
          if (direction == 0)
            return mask == 15 ? BURIED : NO_RULE;
        }
    }
}

guint
bare_loop_run (const BareLoop *loop)
{
  const gsize n_states = (gsize) 8 * loop->width * loop->height;
  g_autofree guint8 *fates = g_malloc0 (n_states);
  g_autofree int *path = g_new (int, n_states);
  guint n_looping = 0;

  for (int direction = 1; direction <= 8; direction++)
    for (int y = 0; y < loop->height; y++)
      for (int x = 0; x < loop->width; x++)
        if (!loop->walls[(y + 1) * (loop->width + 2) + x + 1])
          {
            int length = 0;
            const guint8 fate = follow (loop, fates, x, y, direction, path, &length);

            while (fate != LOOPS && length > 0)
              fates[path[--length]] = fate;
            n_looping += fate == LOOPS;
          }
  return n_looping;
}
