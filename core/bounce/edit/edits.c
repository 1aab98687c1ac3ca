#include "core/bounce/edit/edits.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/bounce/custom/custom-rule.h"
#include "core/bounce/maze-private.h"

#include <glib/gi18n-lib.h>

CaromBounce *
carom_scene_get_bounce (CaromScene *scene)
{
  return CAROM_BOUNCE (carom_scene_get_simulation (scene));
}

const CaromBounceSetup *
carom_scene_get_setup (CaromScene *scene)
{
  return carom_bounce_get_setup (carom_scene_get_bounce (scene));
}

gboolean
carom_edit_setup (CaromScene *scene, const CaromBounceSetup *setup, GError **error)
{
  if (carom_bounce_setup_equal (setup, carom_scene_get_setup (scene)))
    return TRUE;

  g_autoptr (CaromBounce) bounce = carom_bounce_new (setup, error);
  if (bounce != NULL)
    carom_scene_set_simulation (scene, CAROM_SIMULATION (bounce));
  return bounce != NULL;
}

gboolean
carom_edit_program (CaromScene *scene, CaromProgram *program, const char *draft, GError **error)
{
  g_autoptr (CaromCustomRule) rule =
      program != NULL ? carom_custom_rule_new (program, draft) : NULL;
  CaromBounceSetup setup = *carom_scene_get_setup (scene);

  setup.rule = rule;
  return carom_edit_setup (scene, &setup, error);
}

void
carom_edit_table (CaromScene *scene, const CaromTable *table)
{
  CaromBounceSetup setup = *carom_scene_get_setup (scene);

  carom_bounce_setup_set_table (&setup, table);
  setup.ways = table->ways;
  carom_edit_setup (scene, &setup, NULL);
}

guint
carom_edit_maze (CaromScene *scene, CaromMaze *maze)
{
  CaromBounceSetup setup = *carom_scene_get_setup (scene);
  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (CaromStart));
  const guint n_before = setup.starts->len;

  for (guint i = 0; i < n_before; i++)
    {
      const CaromStart start = g_array_index (setup.starts, CaromStart, i);

      if (carom_maze_contains (maze, start.x, start.y))
        g_array_append_val (kept, start);
    }

  setup.maze = maze;
  setup.starts = kept;
  carom_edit_setup (scene, &setup, NULL);
  return n_before - kept->len;
}

static GArray *
copy_starts (CaromScene *scene)
{
  return g_array_copy (carom_scene_get_setup (scene)->starts);
}

static gboolean
edit_starts (CaromScene *scene, GArray *starts, GError **error)
{
  CaromBounceSetup setup = *carom_scene_get_setup (scene);

  setup.starts = starts;
  return carom_edit_setup (scene, &setup, error);
}

gboolean
carom_edit_ball (CaromScene *scene, guint ball, CaromStart start, GError **error)
{
  g_autoptr (GArray) starts = copy_starts (scene);

  g_return_val_if_fail (ball <= starts->len && start.direction != CAROM_DIRECTION_NONE, FALSE);

  g_array_set_size (starts, MAX (starts->len, ball + 1));
  g_array_index (starts, CaromStart, ball) = start;
  return edit_starts (scene, starts, error);
}

void
carom_edit_remove_balls (CaromScene *scene, guint first, guint n_balls)
{
  g_autoptr (GArray) starts = copy_starts (scene);

  g_array_remove_range (starts, first, n_balls);
  edit_starts (scene, starts, NULL);
}

static GArray *
list_free_pixels (const CaromMaze *maze)
{
  GArray *pixels = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < maze->width * maze->height; i++)
    if (!carom_maze_peek (maze, i % maze->width, i / maze->width))
      g_array_append_val (pixels, i);
  return pixels;
}

gboolean
carom_edit_scatter (CaromScene *scene, guint n_balls, GRand *rand, GError **error)
{
  const CaromBounceSetup *setup = carom_scene_get_setup (scene);
  g_autoptr (GArray) pixels = list_free_pixels (setup->maze);
  g_autoptr (GArray) starts = copy_starts (scene);

  if (n_balls > CAROM_MAX_BALLS - starts->len)
    {
      g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT,
                   _ ("%u more would be over the limit of %d balls"), n_balls, CAROM_MAX_BALLS);
      return FALSE;
    }
  if (pixels->len == 0)
    return carom_reject (error, _ ("The maze has no free pixel for a ball"));

  for (guint i = 0; i < n_balls; i++)
    {
      const int pixel = g_array_index (pixels, int, g_rand_int_range (rand, 0, (int) pixels->len));
      const int number = g_rand_int_range (rand, 1, (int) setup->ways + 1);
      const CaromStart start = { pixel % setup->maze->width, pixel / setup->maze->width,
                                 carom_direction_from_number (number, setup->ways) };

      g_array_append_val (starts, start);
    }
  return edit_starts (scene, starts, error);
}
