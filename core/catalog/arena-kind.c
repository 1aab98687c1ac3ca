#include "core/catalog/examples.h"
#include "core/catalog/simulation-kind.h"
#include "core/formats/arena-keys.h"

#include <glib/gi18n-lib.h>

enum
{
  WALLS,
  BALLS,
  HEADINGS,
  GUARDS,
  SPEED,
};

/* A ball's heading is a part of its own, so that a goal can let a pupil aim a ball but not move it.
 */
static const CaromSimulationPart parts[] = {
  [WALLS] = { "walls", N_ ("the walls"), CAROM_TOOLS_DRAWING },
  [BALLS] = { "balls", N_ ("the balls’ places"), CAROM_TOOLS_DRAWING },
  [HEADINGS] = { "headings", N_ ("the balls’ headings"), CAROM_TOOLS_DRAWING },
  [GUARDS] = { "guards", N_ ("the guards"), CAROM_TOOLS_DRAWING },
  [SPEED] = { "speed", N_ ("the speed"), CAROM_TOOLS_SETTINGS },
};

static gboolean
part_differs (CaromSimulation *start, CaromSimulation *other, guint part)
{
  const CaromArenaSetup *a = carom_arena_get_setup (start);
  const CaromArenaSetup *b = carom_arena_get_setup (other);

  if (part == WALLS)
    return !carom_arena_setups_share_walls (a, b);
  if (part == GUARDS)
    return !carom_arena_setups_share_guards (a, b);
  if (part == SPEED)
    return a->speed != b->speed;

  for (guint i = 0; i < MIN (a->n_balls, b->n_balls); i++)
    if (part == BALLS ? !carom_lattice_point_equal (a->balls[i].position, b->balls[i].position)
                      : a->balls[i].heading != b->balls[i].heading)
      return TRUE;
  return part == BALLS && a->n_balls != b->n_balls;
}

static CaromScene *
new_gallery (void)
{
  return carom_example_load (carom_example_find ("gallery"));
}

const CaromSimulationKind carom_arena_kind = {
  .name = "arena",
  .title = N_ ("A_rena"),
  .get_type = carom_arena_get_type,
  .new_default_scene = new_gallery,
  .main_group = CAROM_ARENA_GROUP,
  .first_version = 2,
  .marks = CAROM_MARK_GROUPS (CAROM_ARENA_GROUP " "),
  .read = carom_arena_read_keys,
  .write = carom_arena_write_keys,
  .choices.overlays = {
    { "numbers", N_ ("Numbers") },
    { "trails", N_ ("Trails") },
    { "path", N_ ("The path ahead") },
    { "bounce", N_ ("The signs of a bounce") },
    { "sight", N_ ("The line of sight") },
    { "light", N_ ("The guards’ light") },
  },
  .choices.tabs = { "sums", "values", "steps", "events", "breaks" },
  .parts = parts,
  .n_parts = G_N_ELEMENTS (parts),
  .part_differs = part_differs,
};
