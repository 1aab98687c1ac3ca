#include "core/arena/setup.h"

#include "core/base/error.h"

#include <glib/gi18n-lib.h>

static gboolean
check_room (guint count, guint limit, GError **error)
{
  if (count < limit)
    return TRUE;

  g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT,
               _ ("An arena has a limit of %d walls, %d balls and %d guards"),
               CAROM_ARENA_MAX_WALLS, CAROM_ARENA_MAX_BALLS, CAROM_ARENA_MAX_GUARDS);
  return FALSE;
}

gboolean
carom_arena_setup_add_wall (CaromArenaSetup *setup, CaromArenaWall wall, GError **error)
{
  if (!check_room (setup->n_walls, CAROM_ARENA_MAX_WALLS, error))
    return FALSE;
  setup->walls[setup->n_walls++] = wall;
  return TRUE;
}

gboolean
carom_arena_setup_add_ball (CaromArenaSetup *setup, CaromLaunch ball, GError **error)
{
  if (!check_room (setup->n_balls, CAROM_ARENA_MAX_BALLS, error))
    return FALSE;
  setup->balls[setup->n_balls++] = ball;
  return TRUE;
}

gboolean
carom_arena_setup_add_guard (CaromArenaSetup *setup, CaromGuard guard, GError **error)
{
  if (!check_room (setup->n_guards, CAROM_ARENA_MAX_GUARDS, error))
    return FALSE;
  setup->guards[setup->n_guards++] = guard;
  return TRUE;
}

gboolean
carom_arena_setup_check (const CaromArenaSetup *setup, GError **error)
{
  for (guint i = 0; i < setup->n_walls; i++)
    {
      const CaromArenaWall wall = setup->walls[i];

      if (carom_lattice_point_equal (wall.a, wall.b))
        return carom_reject (error, _ ("Wall %u has no length"), i + 1);

      for (guint ball = 0; ball < setup->n_balls; ball++)
        {
          const CaromLatticePoint start = setup->balls[ball].position;

          if (carom_lattice_test_crossing (wall.a, wall.b, start, start).meeting !=
              CAROM_MEETING_APART)
            return carom_reject (error, _ ("Ball %u cannot start on wall %u"), ball + 1, i + 1);
        }
    }
  return TRUE;
}

gboolean
carom_arena_setups_share_walls (const CaromArenaSetup *a, const CaromArenaSetup *b)
{
  return a->n_walls == b->n_walls &&
         memcmp (a->walls, b->walls, a->n_walls * sizeof *a->walls) == 0;
}

gboolean
carom_arena_setups_share_guards (const CaromArenaSetup *a, const CaromArenaSetup *b)
{
  return a->n_guards == b->n_guards &&
         memcmp (a->guards, b->guards, a->n_guards * sizeof *a->guards) == 0;
}

gboolean
carom_arena_setup_equal (const CaromArenaSetup *a, const CaromArenaSetup *b)
{
  return a->speed == b->speed && carom_arena_setups_share_walls (a, b) &&
         carom_arena_setups_share_guards (a, b) && a->n_balls == b->n_balls &&
         memcmp (a->balls, b->balls, a->n_balls * sizeof *a->balls) == 0;
}
