#include "app/cli/scene-options.h"

#include "app/cli/command.h"
#include "app/cli/inputs.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/bounce/custom/custom-rule.h"
#include "core/catalog/examples.h"
#include "core/catalog/scene-file.h"
#include "core/catalog/simulation-kind.h"
#include "core/flight/flight.h"
#include "core/formats/arena-keys.h"
#include "core/formats/bounce-keys.h"
#include "core/formats/tape-text.h"

#include <glib/gi18n.h>

/* Numbers are taken as text, because GOption would read 010 as eight. */
void
carom_scene_options_init (CaromSceneOptions *options, GOptionContext *context)
{
  char *simulations = carom_simulation_kinds_join ("|", "|");
  const GOptionEntry entries[] = {
    { "sim", 0, 0, G_OPTION_ARG_STRING, &options->simulation, N_ ("Which simulation"),
      simulations },
    { "example", 0, 0, G_OPTION_ARG_STRING, &options->example, N_ ("Start from a built-in scene"),
      N_ ("NAME") },
    { "maze", 0, 0, G_OPTION_ARG_FILENAME, &options->maze, N_ ("Use this picture or text maze"),
      N_ ("FILE") },
    { "table", 0, 0, G_OPTION_ARG_FILENAME, &options->table, N_ ("Use this CSV or BASIC table"),
      N_ ("FILE") },
    { "program", 0, 0, G_OPTION_ARG_FILENAME, &options->program, N_ ("Bounce by this Lua program"),
      N_ ("FILE") },
    { "ways", 0, 0, G_OPTION_ARG_STRING, &options->ways,
      N_ ("Bounce in eight or in four directions"), "8|4" },
    { "segment", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->segments,
      N_ ("Replace an arena’s walls; repeat it for each"), "X1,Y1,X2,Y2" },
    { "ball", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->balls,
      N_ ("Replace the balls; repeat it for each"), N_ ("X,Y,DIRECTION") },
    { "speed", 0, 0, G_OPTION_ARG_STRING, &options->speed, N_ ("Pixels a frame, 1 to 64"), "N" },
    { "sweep", 0, 0, G_OPTION_ARG_NONE, &options->sweep, N_ ("Move a pixel at a time"), NULL },
    { "no-sweep", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &options->sweep,
      N_ ("Move in one jump"), NULL },
    { "hold", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->holds,
      N_ ("Hold a flight’s buttons (U, D, L, R, A) over these frames"), "U:1-30,R:10-40" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &options->seed, N_ ("Asteroid’s random seed"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  *options = (CaromSceneOptions){ .simulation_names = simulations, .sweep = -1 };
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  carom_maze_options_init (&options->maze_options, context);
}

void
carom_scene_options_clear (CaromSceneOptions *options)
{
  g_free (options->simulation_names);
  g_free (options->simulation);
  g_free (options->example);
  g_free (options->maze);
  carom_maze_options_clear (&options->maze_options);
  g_free (options->table);
  g_free (options->program);
  g_free (options->ways);
  g_strfreev (options->segments);
  g_strfreev (options->balls);
  g_free (options->speed);
  g_strfreev (options->holds);
  g_free (options->seed);
}

static CaromWorkspace *
load_example (const char *name, GError **error)
{
  const CaromExample *example = carom_example_find (name);
  if (example != NULL)
    {
      g_autoptr (CaromScene) scene = carom_example_load (example);

      return carom_workspace_new (scene);
    }

  g_autoptr (GString) names = g_string_new (NULL);
  for (example = carom_examples; example->name != NULL; example++)
    g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", example->name);
  carom_misused (error, _ ("There is no example “%s”; use one of: %s"), name, names->str);
  return NULL;
}

static CaromWorkspace *
load_base (const CaromSceneOptions *options, const char *path, const CaromSimulationKind *kind,
           GError **error)
{
  if (path != NULL && options->example != NULL)
    {
      carom_misused (error, _ ("Give a scene file or --example, not both"));
      return NULL;
    }
  if (options->example != NULL)
    return load_example (options->example, error);
  if (path == NULL)
    {
      g_autoptr (CaromScene) scene = kind->new_default_scene ();

      return carom_workspace_new (scene);
    }

  g_autoptr (GFile) file = carom_file_new_for_argument (path);
  return carom_workspace_load (file, error);
}

static gboolean
override_settings (const CaromSceneOptions *options, CaromBounceSetup *setup, GError **error)
{
  if (options->ways != NULL && !carom_ways_parse (options->ways, &setup->ways, error))
    return carom_blame_option (error, "--ways");
  if (options->speed != NULL &&
      !carom_text_to_int (options->speed, 1, CAROM_MAX_SPEED, &setup->speed, error))
    return carom_blame_option (error, "--speed");
  if (options->sweep >= 0)
    setup->sweep = options->sweep;
  return TRUE;
}

static gboolean
parse_balls (GStrv balls, CaromWays ways, GArray *starts, GError **error)
{
  for (char **ball = balls; *ball != NULL; ball++)
    {
      CaromStart start;

      if (!carom_start_parse (*ball, ways, &start, error))
        return carom_blame_option (error, "--ball");
      if (carom_direction_fit (start.direction, ways) != start.direction)
        return carom_misused (error, "--ball: %s", _ ("Four ways have no diagonals"));
      g_array_append_val (starts, start);
    }
  return TRUE;
}

/* A table that was not in use would change nothing, so its ways become the scene's. */
static gboolean
override_table (const CaromSceneOptions *options, CaromBounceSetup *setup, GError **error)
{
  CaromTable table;

  if (options->table == NULL)
    return TRUE;
  if (!carom_input_table (options->table, setup->ways, options->ways != NULL, &table, error))
    return FALSE;

  carom_bounce_setup_set_table (setup, &table);
  setup->ways = table.ways;
  return TRUE;
}

static gboolean
install (const CaromBounceSetup *setup, const char *maze_path, CaromScene *scene, GError **error)
{
  g_autoptr (CaromBounce) bounce = carom_bounce_new (setup, error);

  if (bounce == NULL)
    return carom_name_input (error, maze_path);

  carom_scene_set_simulation (scene, CAROM_SIMULATION (bounce));
  return TRUE;
}

static gboolean
override_bounce (const CaromSceneOptions *options, CaromScene *scene, GError **error)
{
  const CaromBounceSetup *original =
      carom_bounce_get_setup (CAROM_BOUNCE (carom_scene_get_simulation (scene)));
  CaromBounceSetup setup = *original;
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (CaromStart));
  g_autoptr (CaromMaze) maze = NULL;
  g_autoptr (CaromCustomRule) rule = NULL;
  const char *maze_option = carom_maze_options_name_given (&options->maze_options);

  if (maze_option != NULL && options->maze == NULL)
    return carom_misused (error, _ ("%s needs a picture or text maze, given with --maze"),
                          maze_option);
  if (!override_settings (options, &setup, error) || !override_table (options, &setup, error))
    return FALSE;

  if (options->balls != NULL && !parse_balls (options->balls, setup.ways, starts, error))
    return FALSE;
  if (options->balls != NULL || options->drop_balls)
    setup.starts = starts;

  if (options->maze != NULL)
    {
      setup.maze = maze = carom_input_maze (options->maze, &options->maze_options, error);
      if (maze == NULL)
        return FALSE;
    }

  if (options->program != NULL)
    {
      g_autoptr (CaromProgram) program = carom_input_program (options->program, error);

      if (program == NULL)
        return FALSE;
      rule = carom_custom_rule_new (program, NULL);
      setup.rule = rule;
    }

  return carom_bounce_setup_equal (&setup, original) ||
         install (&setup, options->maze, scene, error);
}

static gboolean
override_flight (const CaromSceneOptions *options, CaromScene *scene, GError **error)
{
  CaromSimulation *original = carom_scene_get_simulation (scene);
  int seed = (int) carom_flight_get_seed (CAROM_FLIGHT (original));

  if (options->seed != NULL && !carom_text_to_int (options->seed, 0, CAROM_MAX_SEED, &seed, error))
    return carom_blame_option (error, "--seed");

  g_autofree char *holds = options->holds != NULL ? g_strjoinv (",", options->holds) : NULL;
  CaromTape *tape =
      holds != NULL ? carom_tape_parse (holds, error)
                    : carom_tape_copy_until (carom_simulation_get_tape (original), CAROM_MAX_FRAME);
  if (tape == NULL)
    return carom_blame_option (error, "--hold");

  g_autoptr (CaromSimulation) flight = carom_flight_new (G_OBJECT_TYPE (original), seed, tape);
  carom_scene_set_simulation (scene, flight);
  return TRUE;
}

static gboolean
override_arena (const CaromSceneOptions *options, CaromScene *scene, GError **error)
{
  CaromArenaSetup setup = *carom_arena_get_setup (carom_scene_get_simulation (scene));

  if (options->speed != NULL &&
      !carom_text_to_int (options->speed, 1, CAROM_MAX_SPEED, &setup.speed, error))
    return carom_blame_option (error, "--speed");

  if (options->segments != NULL)
    setup.n_walls = 0;
  for (GStrv wall = options->segments; wall != NULL && *wall != NULL; wall++)
    if (!carom_arena_setup_parse_wall (&setup, *wall, error))
      return carom_blame_option (error, "--segment");

  if (options->balls != NULL)
    setup.n_balls = 0;
  for (GStrv ball = options->balls; ball != NULL && *ball != NULL; ball++)
    if (!carom_arena_setup_parse_ball (&setup, *ball, error))
      return carom_blame_option (error, "--ball");

  g_autoptr (CaromSimulation) arena = carom_arena_new (&setup, error);

  if (arena != NULL)
    carom_scene_set_simulation (scene, arena);
  return arena != NULL;
}

static gboolean
check_options_suit (const CaromSceneOptions *options, CaromSimulation *simulation, GError **error)
{
  const gboolean is_bounce = CAROM_IS_BOUNCE (simulation);
  const gboolean is_arena = CAROM_IS_ARENA (simulation);
  const char *maze_option = carom_maze_options_name_given (&options->maze_options);
  const struct
  {
    const char *name;
    gboolean is_given, suits;
    const char *simulations;
  } rules[] = {
    { "--maze", options->maze != NULL, is_bounce, "bounce" },
    { maze_option, maze_option != NULL, is_bounce, "bounce" },
    { "--table", options->table != NULL, is_bounce, "bounce" },
    { "--program", options->program != NULL, is_bounce, "bounce" },
    { "--ways", options->ways != NULL, is_bounce, "bounce" },
    { "--segment", options->segments != NULL, is_arena, "arena" },
    { "--ball", options->balls != NULL, is_bounce || is_arena, "bounce|arena" },
    { "--speed", options->speed != NULL, is_bounce || is_arena, "bounce|arena" },
    { "--sweep", options->sweep > 0, is_bounce, "bounce" },
    { "--no-sweep", options->sweep == 0, is_bounce, "bounce" },
    { "--hold", options->holds != NULL, CAROM_IS_FLIGHT (simulation), "ship|asteroid" },
    { "--seed", options->seed != NULL, CAROM_IS_ASTEROID (simulation), "asteroid" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    if (rules[i].is_given && !rules[i].suits)
      return carom_misused (error, _ ("%s is for --sim %s, but the simulation is %s"),
                            rules[i].name, rules[i].simulations,
                            carom_simulation_kind_of_type (G_OBJECT_TYPE (simulation))->name);
  return TRUE;
}

static gboolean
override (const CaromSceneOptions *options, CaromScene *scene, GError **error)
{
  CaromSimulation *simulation = carom_scene_get_simulation (scene);

  if (!check_options_suit (options, simulation, error))
    return FALSE;
  if (CAROM_IS_BOUNCE (simulation))
    return override_bounce (options, scene, error);
  if (CAROM_IS_ARENA (simulation))
    return override_arena (options, scene, error);
  return !CAROM_IS_FLIGHT (simulation) || override_flight (options, scene, error);
}

CaromWorkspace *
carom_scene_options_load (const CaromSceneOptions *options, const char *path, GError **error)
{
  const CaromSimulationKind *kind =
      options->simulation != NULL ? carom_simulation_kind_from_name (options->simulation, error)
                                  : carom_simulation_kinds[0];
  if (kind == NULL)
    {
      carom_blame_option (error, "--sim");
      return NULL;
    }

  g_autoptr (CaromWorkspace) workspace = load_base (options, path, kind, error);
  if (workspace == NULL)
    return NULL;

  if (options->simulation != NULL)
    carom_workspace_bring_to_front (workspace,
                                    carom_workspace_get_scene_of (workspace, kind->get_type ()));
  return override (options, carom_workspace_get_scene (workspace), error)
             ? g_steal_pointer (&workspace)
             : NULL;
}

gboolean
carom_scene_options_mean_figure (const CaromSceneOptions *options, CaromWorkspace *workspace)
{
  return carom_workspace_get_shows_figures (workspace) && options->simulation == NULL;
}
