#include "tests/support/arenas.h"

#include "tests/support/scene-files.h"

#include <math.h>

#define INNER_RADIUS 3
#define LEAST_RADIUS 24
#define MOST_RADIUS 95
#define SOON 2000

static void
append_list (GString *text, const char *group, const char *list)
{
  g_auto (GStrv) items = g_strsplit (list, ";", -1);

  g_string_append_printf (text, "[Arena %s]\n", group);
  for (guint i = 0; items[i] != NULL; i++)
    g_string_append_printf (text, "%u=%s\n", i + 1, items[i]);
}

CaromSimulation *
carom_sample_arena (const char *walls, const char *balls, const char *guards, int speed)
{
  g_autoptr (GString) text = g_string_new ("[Carom]\nVersion=2\nSimulation=arena\n");
  g_autoptr (GError) error = NULL;

  g_string_append_printf (text, "[Arena]\nSpeed=%d\n", speed);
  append_list (text, "Walls", walls);
  append_list (text, "Balls", balls);
  append_list (text, "Guards", guards);

  g_autoptr (CaromScene) scene = carom_scene_parse (text->str, &error);

  g_assert_no_error (error);
  return g_object_ref (carom_scene_get_simulation (scene));
}

static CaromLatticePoint
from_middle (double angle, double radius, int grain)
{
  const double x = CAROM_ARENA_WIDTH / 2.0 + radius * cos (angle);
  const double y = CAROM_ARENA_HEIGHT / 2.0 + radius * sin (angle);

  return (CaromLatticePoint){ (int) (x * CAROM_FIXED_ONE) / grain * grain,
                              (int) (y * CAROM_FIXED_ONE) / grain * grain };
}

/* Half of the rooms are on whole pixels, where a ball often meets a corner exactly. */
void
carom_sample_add_room (CaromArenaSetup *setup, GRand *rand, guint n_corners)
{
  const int grain = g_rand_boolean (rand) ? CAROM_FIXED_ONE : 1;
  CaromArenaWall *walls = setup->walls + setup->n_walls;

  for (guint i = 0; i < n_corners; i++)
    {
      const double angle = 2 * G_PI * (i + g_rand_double_range (rand, 0, 0.25)) / n_corners;

      walls[i].a =
          from_middle (angle, g_rand_double_range (rand, LEAST_RADIUS, MOST_RADIUS), grain);
      walls[(i + n_corners - 1) % n_corners].b = walls[i].a;
    }
  setup->n_walls += n_corners;
}

CaromLatticePoint
carom_sample_inner_point (GRand *rand)
{
  const double angle = g_rand_double_range (rand, 0, 2 * G_PI);
  const double radius = g_rand_double_range (rand, 0, INNER_RADIUS);

  return from_middle (angle, radius, g_rand_boolean (rand) ? CAROM_FIXED_ONE : 1);
}

void
carom_sample_run_to_event (CaromCursor *cursor, CaromArenaEvent event)
{
  do
    {
      carom_cursor_run_step (cursor);
      g_assert_cmpuint (cursor->moment.frame, <, SOON);
    }
  while (cursor->step.event != event);
}
