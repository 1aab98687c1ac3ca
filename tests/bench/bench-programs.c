/* How quickly the fates follow a program, beside a bare loop that only calls it, and how quickly a
 * figure's program is checked. */

#include "core/bounce/custom/custom-rule.h"
#include "core/bounce/fates.h"
#include "core/bounce/maze-private.h"
#include "core/figures/case-search.h"
#include "tests/bench/gauges.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

#include <lauxlib.h>

#define N_RUNS 10
#define RATIO_TARGET 3
#define CHECK_TARGET_MS 500

static int
call_wall (lua_State *lua)
{
  const CaromMaze *maze = lua_touserdata (lua, lua_upvalueindex (1));
  const int x = (int) lua_tointeger (lua, 1);
  const int y = (int) lua_tointeger (lua, 2);

  lua_pushboolean (lua, carom_maze_has_pixel (maze, x, y) && carom_maze_peek (maze, x, y));
  return 1;
}

/* A plain state, with plain tables and no limits. The chunk is left on its stack. */
static lua_State *
open_bare_state (const CaromBounceSetup *setup)
{
  lua_State *lua = luaL_newstate ();
  g_autoptr (GString) tables =
      g_string_new ("speed = 1 dx = {-1,-1,0,1,1,1,0,-1} dy = {0,-1,-1,-1,0,1,1,1} table = {}");

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    {
      g_string_append_printf (tables, " table[%u] = {", mask);
      for (CaromDirection from = 1; from <= CAROM_N_DIRECTIONS; from++)
        g_string_append_printf (tables, "%d,", setup->eight_way_table.cells[mask][from]);
      g_string_append_c (tables, '}');
    }
  g_assert_false (luaL_dostring (lua, tables->str));
  lua_pushlightuserdata (lua, setup->maze);
  lua_pushcclosure (lua, call_wall, 1);
  lua_setglobal (lua, "wall");
  g_assert_cmpint (luaL_loadstring (lua, carom_custom_rule_get_program (setup->rule)->source), ==,
                   LUA_OK);
  return lua;
}

static void
call_bare (lua_State *lua, CaromStart start)
{
  static const char *const names[] = { "x", "y", "direction" };
  const int values[] = { start.x, start.y, (int) start.direction };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      lua_pushinteger (lua, values[i]);
      lua_setglobal (lua, names[i]);
    }
  lua_pushvalue (lua, 1);
  g_assert_cmpint (lua_pcall (lua, 0, 0, 0), ==, LUA_OK);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    lua_getglobal (lua, names[i]);
  lua_settop (lua, 1);
}

static void
run_bare_loop (const CaromBounceSetup *setup)
{
  lua_State *lua = open_bare_state (setup);

  for (int y = 0; y < setup->maze->height; y++)
    for (int x = 0; x < setup->maze->width; x++)
      for (CaromDirection direction = 1;
           direction <= CAROM_N_DIRECTIONS && !carom_maze_peek (setup->maze, x, y); direction++)
        call_bare (lua, (CaromStart){ x, y, direction });
  lua_close (lua);
}

static void
measure_check (void)
{
  double times[N_RUNS];

  for (int i = 0; i < N_RUNS; i++)
    {
      const double start = carom_get_processor_time ();
      g_auto (CaromCaseSearch) search = carom_search_cases (
          CAROM_FIGURE_CROSS, carom_figure_get_right_program (CAROM_FIGURE_CROSS), NULL);

      times[i] = carom_get_processor_time () - start;
      g_assert_null (search.example);
    }

  const double median = carom_get_percentile (times, N_RUNS, 50);

  g_print ("check cross: %.0f ms: %s\n", median, carom_judge (median < CHECK_TARGET_MS));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);

  g_autofree char *maze = carom_test_read_data ("cases/chambers.txt");
  g_autoptr (CaromSimulation) bounce =
      carom_sample_with_program (carom_sample_bounce (maze, "", CAROM_ARTICLE_RULES), "eight-way");
  const CaromBounceSetup *setup = carom_bounce_get_setup (CAROM_BOUNCE (bounce));
  double carom = G_MAXDOUBLE;
  double bare = G_MAXDOUBLE;

  for (int i = 0; i < N_RUNS; i++)
    {
      const double start = carom_get_processor_time ();

      carom_fates_unref (carom_fates_new (setup, NULL, NULL));

      const double middle = carom_get_processor_time ();

      run_bare_loop (setup);

      const double end = carom_get_processor_time ();

      carom = MIN (carom, middle - start);
      bare = MIN (bare, end - middle);
    }
  g_print ("Fates of chambers.txt under eight-way: %.0f ms, bare loop %.0f ms, ratio %.2f: %s\n",
           carom, bare, carom / bare, carom_judge (carom < RATIO_TARGET * bare));
  measure_check ();
  return 0;
}
