#include "core/programs/sandbox.h"

#include "core/base/text.h"
#include "core/programs/explain.h"
#include "core/programs/pool.h"
#include "core/programs/recorder.h"

#include <glib/gi18n-lib.h>
#include <lauxlib.h>
#include <lualib.h>

#define INSTRUCTIONS_PER_TICK 100

/* One instruction can compare two long strings, or search a large table, so counting them does not
 * bound a run that holds either. Only such a run is timed, and every other is exactly repeatable.
 */
#define SHORT_STRING 128
#define LONG_STRING 4096
#define MUCH_MEMORY 65536
#define MAX_MILLISECONDS 250
#define INSTRUCTIONS_PER_MICROSECOND 40

struct _CaromSandbox
{
  CaromPool pool;
  lua_State *lua;
  int chunk; /* Where the compiled program stays on the stack. */
  gpointer host;

  /* Of the run under way. */
  CaromRecord *record;
  guint n_instructions;
  gint64 timed_since; /* 0 while it is not being timed. */
  char *failure;      /* Kept here, since Lua jumps past whatever would free it. */
};

static CaromSandbox *
get_sandbox (lua_State *lua)
{
  return *(CaromSandbox **) lua_getextraspace (lua);
}

gpointer
carom_sandbox_get_host (lua_State *lua)
{
  return get_sandbox (lua)->host;
}

CaromRecord *
carom_sandbox_get_record (lua_State *lua)
{
  CaromRecord *record = get_sandbox (lua)->record;

  return record != NULL && !record->is_cut ? record : NULL;
}

int
carom_sandbox_fail (lua_State *lua, char *message)
{
  g_free (get_sandbox (lua)->failure);
  get_sandbox (lua)->failure = message;
  lua_pushboolean (lua, FALSE);
  return lua_error (lua);
}

/* --- The limits on instructions and time --- */

static char *
describe_limit (void)
{
  g_autofree char *limit = carom_text_from_count (CAROM_MAX_INSTRUCTIONS);

  return g_strdup_printf (
      _ ("The program is over the limit of %s instructions. Does a loop never end?"), limit);
}

static GTimeSpan
measure_time (const CaromSandbox *sandbox)
{
  return sandbox->timed_since != 0 ? g_get_monotonic_time () - sandbox->timed_since : 0;
}

static void
watch_time (lua_State *lua, CaromSandbox *sandbox)
{
  if (measure_time (sandbox) > MAX_MILLISECONDS * G_TIME_SPAN_MILLISECOND)
    carom_sandbox_fail (
        lua, g_strdup_printf (
                 _ ("The program is over the limit of %d ms. Does it compare very long texts?"),
                 MAX_MILLISECONDS));
  else if (sandbox->timed_since == 0 &&
           (sandbox->pool.longest_string > SHORT_STRING || sandbox->pool.allocated > MUCH_MEMORY))
    sandbox->timed_since = g_get_monotonic_time ();
}

static void
on_hook (lua_State *lua, lua_Debug *event)
{
  CaromSandbox *sandbox = get_sandbox (lua);

  if (event->event != LUA_HOOKCOUNT)
    {
      carom_recorder_observe (sandbox->record, lua, event);
      return;
    }

  watch_time (lua, sandbox);
  sandbox->n_instructions += lua_gethookcount (lua);
  if (sandbox->n_instructions > CAROM_MAX_INSTRUCTIONS)
    carom_sandbox_fail (lua, describe_limit ());
  else if (sandbox->n_instructions == CAROM_MAX_INSTRUCTIONS)
    lua_sethook (lua, on_hook, lua_gethookmask (lua), 1);
}

guint
carom_sandbox_get_cost (const CaromSandbox *sandbox)
{
  const CaromPool *pool = &sandbox->pool;
  const gboolean is_large = pool->longest_string > LONG_STRING || pool->allocated > MUCH_MEMORY;
  const gsize weight = 1 + MIN (pool->longest_string, LONG_STRING) / SHORT_STRING;

  return (guint) (sandbox->n_instructions * weight +
                  (is_large ? MIN (measure_time (sandbox), G_TIME_SPAN_SECOND) *
                                  INSTRUCTIONS_PER_MICROSECOND
                            : 0));
}

/* --- The library --- */

static int
call_print (lua_State *lua)
{
  CaromRecord *record = carom_sandbox_get_record (lua);

  if (record != NULL)
    carom_record_add_remark (
        record, (CaromRemark){ CAROM_REMARK_PRINT,
                               .text = carom_lua_join (lua, 1, lua_gettop (lua), " ") });
  return 0;
}

/* Lua exports it only along with the rest of its base library, which must stay out of reach. */
static lua_CFunction
borrow_ipairs (void)
{
  lua_State *lua = luaL_newstate ();

  luaopen_base (lua);
  lua_getfield (lua, -1, "ipairs");

  const lua_CFunction ipairs = lua_tocfunction (lua, -1);

  lua_close (lua);
  return ipairs;
}

/* Lua's math.min and math.max would compare any number of strings in one instruction. */
static int
call_with_numbers (lua_State *lua)
{
  for (int i = 1; i <= lua_gettop (lua); i++)
    luaL_checktype (lua, i, LUA_TNUMBER);
  return lua_tocfunction (lua, lua_upvalueindex (1)) (lua);
}

/* The maths is borrowed too, since opening it would bring a random generator's state into the
 * pool. */
static void
push_math (lua_State *lua)
{
  lua_State *lender = luaL_newstate ();

  luaopen_math (lender);
  lua_createtable (lua, 0, 32);
  for (lua_pushnil (lender); lua_next (lender, -2) != 0; lua_pop (lender, 1))
    {
      const char *name = lua_tostring (lender, -2);

      if (g_str_has_prefix (name, "random"))
        continue;
      if (lua_isinteger (lender, -1))
        lua_pushinteger (lua, lua_tointeger (lender, -1));
      else if (lua_isnumber (lender, -1))
        lua_pushnumber (lua, lua_tonumber (lender, -1));
      else
        lua_pushcfunction (lua, lua_tocfunction (lender, -1));
      if (g_str_equal (name, "min") || g_str_equal (name, "max"))
        lua_pushcclosure (lua, call_with_numbers, 1);
      lua_setfield (lua, -2, name);
    }
  lua_close (lender);
}

static void
add_library (lua_State *lua, const CaromProgram *program)
{
  /* All of the pool is copied for every run, and this is a quarter of it. */
  if (strstr (program->source, "math") != NULL || strstr (program->source, "_ENV") != NULL)
    {
      push_math (lua);
      lua_setfield (lua, CAROM_GLOBALS, "math");
    }
  lua_register (lua, "ipairs", borrow_ipairs ());
  lua_register (lua, "print", call_print);
}

/* --- Running --- */

/* With room for the program's own, so that a run seldom has to grow it. */
static void
push_globals (lua_State *lua)
{
  lua_createtable (lua, 0, 16);
  lua_pushvalue (lua, -1);
  lua_rawseti (lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
}

CaromSandbox *
carom_sandbox_new (CaromProgram *program, CaromFurnishFunc furnish, gpointer host)
{
  CaromSandbox *sandbox = g_new0 (CaromSandbox, 1);

  sandbox->pool = carom_pool_new ();
  sandbox->host = host;

  lua_State *lua = lua_newstate (carom_pool_allocate, &sandbox->pool);

  sandbox->lua = lua;
  *(CaromSandbox **) lua_getextraspace (lua) = sandbox;
  lua_gc (lua, LUA_GCSTOP);
  push_globals (lua);
  add_library (lua, program);
  furnish (lua, host);

  /* This bytecode is Carom's own. Loading it leaves less in the pool than compiling would. */
  if (luaL_loadbufferx (lua, g_bytes_get_data (program->compiled, NULL),
                        g_bytes_get_size (program->compiled), "=" CAROM_CHUNK_NAME, "b") != LUA_OK)
    g_error ("Lua refused its own bytecode: %s", lua_tostring (lua, -1));
  sandbox->chunk = lua_gettop (lua);

  if (!program->is_straight)
    lua_sethook (lua, on_hook, LUA_MASKCOUNT, INSTRUCTIONS_PER_TICK);
  carom_pool_save (&sandbox->pool);
  return sandbox;
}

/* The state has nothing outside the pool, so it needs no closing. */
void
carom_sandbox_free (CaromSandbox *sandbox)
{
  carom_pool_clear (&sandbox->pool);
  g_free (sandbox->failure);
  g_free (sandbox);
}

lua_State *
carom_sandbox_reset (CaromSandbox *sandbox)
{
  carom_pool_restore (&sandbox->pool);
  return sandbox->lua;
}

static void
record_failure (CaromSandbox *sandbox, int status)
{
  g_autofree char *failure = g_steal_pointer (&sandbox->failure);
  int line = 0;

  if (failure == NULL && status == LUA_ERRMEM)
    failure =
        g_strdup_printf (_ ("The program is over the limit of %d MB of memory."), CAROM_MAX_RUN_MB);
  else if (failure == NULL)
    failure = carom_explain_failure (lua_tostring (sandbox->lua, -1), &line);
  carom_record_fail (sandbox->record, line, g_steal_pointer (&failure));
}

gboolean
carom_sandbox_run (CaromSandbox *sandbox, int n_results, CaromRecord *record)
{
  lua_State *lua = sandbox->lua;

  sandbox->record = record;
  sandbox->n_instructions = 0;
  sandbox->timed_since = 0;
  if (record != NULL)
    {
      g_clear_pointer (&sandbox->failure, g_free);
      lua_sethook (lua, on_hook, LUA_MASKCOUNT | CAROM_RECORDER_HOOKS, INSTRUCTIONS_PER_TICK);
    }
  lua_pushvalue (lua, sandbox->chunk);

  const int status = lua_pcall (lua, 0, n_results, 0);

  if (status != LUA_OK && record != NULL)
    record_failure (sandbox, status);
  return status == LUA_OK;
}
