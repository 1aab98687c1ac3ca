#include "core/catalog/examples.h"
#include "core/catalog/simulation-kind.h"
#include "core/formats/bounce-keys.h"

#include <glib/gi18n-lib.h>

static const CaromSimulationPart parts[] = {
  { "table", N_ ("the table"), CAROM_TOOLS_NONE },
  { "maze", N_ ("the maze"), CAROM_TOOLS_DRAWING },
  { "balls", N_ ("the balls"), CAROM_TOOLS_DRAWING },
  { "speed", N_ ("the speed"), CAROM_TOOLS_SETTINGS },
  { "sweep", N_ ("“Check every pixel”"), CAROM_TOOLS_SETTINGS },
  { "ways", N_ ("the number of directions"), CAROM_TOOLS_SETTINGS },
  { "program", N_ ("the code"), CAROM_TOOLS_SETTINGS | CAROM_TOOLS_LINES, .must_be_named = TRUE },
};

static gboolean
part_differs (CaromSimulation *a, CaromSimulation *b, guint part)
{
  const CaromBounceSetup *start = carom_bounce_get_setup (CAROM_BOUNCE (a));
  const CaromBounceSetup *other = carom_bounce_get_setup (CAROM_BOUNCE (b));
  /* The first with one part of the second, for each part but the last. */
  CaromBounceSetup mixed[] = { *start, *start, *start, *start, *start, *start };
  G_STATIC_ASSERT (G_N_ELEMENTS (mixed) == G_N_ELEMENTS (parts) - 1);

  /* A draft of the program does not run, and so changes nothing. */
  if (part == G_N_ELEMENTS (mixed))
    return !carom_setups_share_rule (start, other);

  mixed[0].eight_way_table = other->eight_way_table;
  mixed[0].four_way_table = other->four_way_table;
  mixed[1].maze = other->maze;
  mixed[2].starts = other->starts;
  mixed[3].speed = other->speed;
  mixed[4].sweep = other->sweep;
  mixed[5].ways = other->ways;
  return !carom_bounce_setup_equal (start, &mixed[part]);
}

static CaromScene *
new_six_balls (void)
{
  return carom_example_load (&carom_examples[0]);
}

const CaromSimulationKind carom_bounce_kind = {
  .name = "bounce",
  .title = N_ ("_Bounce"),
  .get_type = carom_bounce_get_type,
  .new_default_scene = new_six_balls,
  .main_group = CAROM_MAZE_GROUP,
  .marks = CAROM_MARK_GROUPS (""),
  .read = carom_bounce_read_keys,
  .write = carom_bounce_write_keys,
  .choices.overlays = {
    { "numbers", N_ ("Numbers") },
    { "arrows", N_ ("Direction arrows") },
    { "trails", N_ ("Trails") },
    { "probes", N_ ("Probes") },
    { "masks", N_ ("Masks") },
    { "look-ups", N_ ("Table look-ups") },
    { "grid", N_ ("Pixel grid, when zoomed in") },
  },
  .choices.tabs = { "table", "steps", "events", "breaks", "fates" },
  .parts = parts,
  .n_parts = G_N_ELEMENTS (parts),
  .part_differs = part_differs,
};
