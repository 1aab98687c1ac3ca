#include "core/bounce/custom/mover.h"

#include "core/bounce/rule-private.h"
#include "core/programs/recorder.h"
#include "core/programs/sandbox.h"

#include <glib/gi18n-lib.h>

const char *const carom_custom_rule_names[] = { "x",  "y",     "direction", "speed", "dx",
                                                "dy", "table", "wall",      NULL };

/* The first four names stay on the stack, since a string is slow to find by its text. */
typedef enum
{
  INPUT_X = CAROM_GLOBALS + 1,
  INPUT_Y,
  INPUT_DIRECTION,
  INPUT_SPEED,
} Input;

/* What a program may index but not change. To Lua each is the address of a byte of `lists`, so they
 * take no memory, and no program can get at their metatable. The table's rows come first. */
typedef enum
{
  LIST_TABLE = CAROM_N_MASKS,
  LIST_DX,
  LIST_DY,
  N_LISTS,
} List;

static const char lists[N_LISTS];

struct _CaromMover
{
  CaromProgram *program;
  CaromSandbox *sandbox;

  /* Of the move under way. */
  const CaromMaze *maze;
  const CaromTable *table;
  GArray *probes;
  gboolean has_row, has_cell;
  CaromCell cell; /* The last that was read. It has no column if only its row was. */
};

/* --- What the program can call --- */

static int
clamp_to_int (gint64 value)
{
  return (int) CLAMP (value, G_MININT, G_MAXINT);
}

static void
note_call (lua_State *lua, const char *name, gint64 whole, char *text)
{
  carom_record_add_remark (carom_sandbox_get_record (lua),
                           (CaromRemark){ CAROM_REMARK_CALL, name, text, TRUE, whole });
}

static char *
describe_bad_probe (lua_State *lua)
{
  g_autofree char *x = carom_lua_describe (lua, 1);
  g_autofree char *y = carom_lua_describe (lua, 2);

  return g_strdup_printf (_ ("“wall” needs two whole numbers, but was given %s and %s."), x, y);
}

static int
call_wall (lua_State *lua)
{
  const CaromMover *mover = carom_sandbox_get_host (lua);
  gint64 x = 0;
  gint64 y = 0;

  if (!carom_lua_to_whole (lua, 1, &x) || !carom_lua_to_whole (lua, 2, &y))
    return carom_sandbox_fail (lua, describe_bad_probe (lua));

  CaromProbe probe = { clamp_to_int (x), clamp_to_int (y) };

  probe.is_wall = carom_maze_has_pixel (mover->maze, probe.x, probe.y) &&
                  carom_maze_peek (mover->maze, probe.x, probe.y);
  /* A run that lists the probes is for nothing else, so it ends when the list is full. */
  if (mover->probes != NULL &&
      g_array_append_val (mover->probes, probe)->len == CAROM_MAX_LISTED_PROBES)
    return carom_sandbox_fail (lua, NULL);
  if (carom_sandbox_get_record (lua) != NULL)
    note_call (
        lua, CAROM_CALL_WALL, probe.is_wall,
        g_strdup_printf ("wall(%d, %d) = %s", probe.x, probe.y, probe.is_wall ? "true" : "false"));
  lua_pushboolean (lua, probe.is_wall);
  return 1;
}

static void
push_list (lua_State *lua, guint list)
{
  lua_pushlightuserdata (lua, (gpointer) &lists[list]);
}

static guint
get_list (lua_State *lua)
{
  return (guint) ((const char *) lua_touserdata (lua, 1) - lists);
}

static char *
describe_bad_index (lua_State *lua, guint list, CaromWays ways)
{
  g_autofree char *index = carom_lua_describe (lua, 2);

  if (list == LIST_TABLE)
    return g_strdup_printf (_ ("The table has no row %s. Its rows are 0 to %d."), index,
                            CAROM_N_MASKS - 1);
  return g_strdup_printf (_ ("The table has no column %s. Its columns are 1 to %d."), index, ways);
}

CaromCell
carom_remark_get_cell (const CaromRemark *remark)
{
  return (CaromCell){ remark->whole % CAROM_N_MASKS, remark->whole / CAROM_N_MASKS };
}

static void
push_row (lua_State *lua, CaromMover *mover, guint mask)
{
  mover->has_row = TRUE;
  mover->cell = (CaromCell){ mask };
  push_list (lua, mask);
}

static void
push_cell (lua_State *lua, CaromMover *mover, CaromCell cell)
{
  const CaromWays ways = mover->table->ways;
  const int number = carom_direction_to_number (mover->table->cells[cell.mask][cell.from], ways);

  mover->has_cell = TRUE;
  mover->cell = cell;
  if (carom_sandbox_get_record (lua) != NULL)
    note_call (lua, CAROM_CALL_TABLE, cell.from * CAROM_N_MASKS + cell.mask,
               g_strdup_printf ("table[%u][%d] = %d", cell.mask,
                                carom_direction_to_number (cell.from, ways), number));
  lua_pushinteger (lua, number);
}

static int
index_list (lua_State *lua)
{
  CaromMover *mover = carom_sandbox_get_host (lua);
  const guint list = get_list (lua);
  gint64 index = 0;
  const gboolean is_whole = carom_lua_to_whole (lua, 2, &index);
  const CaromDirection direction =
      is_whole ? carom_direction_from_number (clamp_to_int (index), mover->table->ways)
               : CAROM_DIRECTION_NONE;

  if (list > LIST_TABLE && direction == CAROM_DIRECTION_NONE)
    lua_pushnil (lua);
  else if (list > LIST_TABLE)
    lua_pushinteger (lua, list == LIST_DX ? carom_direction_steps[direction].x
                                          : carom_direction_steps[direction].y);
  else if (list == LIST_TABLE && is_whole && index >= 0 && index < CAROM_N_MASKS)
    push_row (lua, mover, (guint) index);
  else if (list < LIST_TABLE && direction != CAROM_DIRECTION_NONE)
    push_cell (lua, mover, (CaromCell){ list, direction });
  else
    return carom_sandbox_fail (lua, describe_bad_index (lua, list, mover->table->ways));
  return 1;
}

static int
measure_list (lua_State *lua)
{
  const CaromMover *mover = carom_sandbox_get_host (lua);

  lua_pushinteger (lua, get_list (lua) == LIST_TABLE ? CAROM_N_MASKS - 1 : mover->table->ways);
  return 1;
}

static int
refuse_change (lua_State *lua)
{
  return carom_sandbox_fail (
      lua, g_strdup (_ ("A program can read table, dx and dy, but not change them.")));
}

static void
furnish (lua_State *lua, gpointer mover)
{
  for (Input input = INPUT_X; input <= INPUT_SPEED; input++)
    {
      lua_pushinteger (lua, 0);
      lua_setglobal (lua, carom_custom_rule_names[input - INPUT_X]);
      lua_pushstring (lua, carom_custom_rule_names[input - INPUT_X]);
    }

  lua_register (lua, "wall", call_wall);
  push_list (lua, LIST_DX);
  lua_setglobal (lua, "dx");
  push_list (lua, LIST_DY);
  lua_setglobal (lua, "dy");
  push_list (lua, LIST_TABLE);

  lua_createtable (lua, 0, 3);
  lua_pushcfunction (lua, index_list);
  lua_setfield (lua, -2, "__index");
  lua_pushcfunction (lua, refuse_change);
  lua_setfield (lua, -2, "__newindex");
  lua_pushcfunction (lua, measure_list);
  lua_setfield (lua, -2, "__len");
  lua_setmetatable (lua, -2);
  lua_setglobal (lua, "table");
}

/* --- A move --- */

static void
set_input (lua_State *lua, Input input, int value)
{
  lua_pushvalue (lua, (int) input);
  lua_pushinteger (lua, value);
  lua_rawset (lua, CAROM_GLOBALS);
}

static gboolean
get_output (lua_State *lua, Input input, int *value, CaromRecord *record)
{
  gint64 whole = 0;

  lua_pushvalue (lua, (int) input);
  lua_rawget (lua, CAROM_GLOBALS);
  if (carom_lua_to_whole (lua, -1, &whole))
    {
      *value = clamp_to_int (whole);
      return TRUE;
    }

  if (record != NULL)
    {
      g_autofree char *shown = carom_lua_describe (lua, -1);

      carom_record_fail_at_variable (
          record, lua_tostring (lua, (int) input),
          g_strdup_printf (_ ("%s must end as a whole number, but it is %s."),
                           lua_tostring (lua, (int) input), shown));
    }
  return FALSE;
}

static gboolean
read_outputs (lua_State *lua, CaromWays ways, CaromMove *move, CaromRecord *record)
{
  int number = 0;

  if (!get_output (lua, INPUT_X, &move->x, record) ||
      !get_output (lua, INPUT_Y, &move->y, record) ||
      !get_output (lua, INPUT_DIRECTION, &number, record))
    return FALSE;

  move->to = carom_direction_from_number (number, ways);
  if (number != 0 && move->to == CAROM_DIRECTION_NONE && record != NULL)
    carom_record_fail_at_variable (
        record, "direction",
        g_strdup_printf (_ ("direction must end as 0 to %d, but it is %d."), ways, number));
  return number == 0 || move->to != CAROM_DIRECTION_NONE;
}

static CaromBounceEvent
judge (const CaromMover *mover, CaromStart start, int distance, const CaromMove *move)
{
  const CaromPixel step = carom_direction_steps[start.direction];

  if (move->to == CAROM_DIRECTION_NONE)
    return move->mask == CAROM_MASK_BURIED ? CAROM_BOUNCE_EVENT_BURIED : CAROM_BOUNCE_EVENT_NO_RULE;
  if (mover->has_cell || move->to != move->from)
    return CAROM_BOUNCE_EVENT_BOUNCE;
  if (move->x == start.x + step.x * distance && move->y == start.y + step.y * distance &&
      carom_rule_tunnels (mover->maze, start.x, start.y, step, distance))
    return CAROM_BOUNCE_EVENT_TUNNEL;
  return CAROM_BOUNCE_EVENT_NONE;
}

CaromCustomMove
carom_mover_move (CaromMover *mover, const CaromBounceSetup *setup, CaromStart start,
                  CaromRecord *record, GArray *probes)
{
  const int distance = carom_bounce_setup_get_move_distance (setup);
  lua_State *lua = carom_sandbox_reset (mover->sandbox);
  CaromMove move = { .from = start.direction };

  *mover = (CaromMover){ mover->program, mover->sandbox, setup->maze,
                         carom_bounce_setup_get_table (setup), probes };
  set_input (lua, INPUT_X, start.x);
  set_input (lua, INPUT_Y, start.y);
  set_input (lua, INPUT_DIRECTION, carom_direction_to_number (start.direction, setup->ways));
  set_input (lua, INPUT_SPEED, distance);

  if (!carom_sandbox_run (mover->sandbox, 0, record) ||
      !read_outputs (lua, setup->ways, &move, record))
    move =
        (CaromMove){ start.x, start.y, .from = start.direction, .event = CAROM_BOUNCE_EVENT_ERROR };
  else if (!carom_maze_has_pixel (setup->maze, move.x, move.y))
    move =
        (CaromMove){ move.x, move.y, .from = start.direction, .event = CAROM_BOUNCE_EVENT_ESCAPED };
  else
    {
      move.looked_up = mover->has_row;
      move.mask = mover->cell.mask;
      move.event = judge (mover, start, distance, &move);
    }
  return (CaromCustomMove){ move, move.looked_up ? mover->cell.from : CAROM_DIRECTION_NONE,
                            carom_sandbox_get_cost (mover->sandbox) };
}

CaromMover *
carom_mover_new (CaromProgram *program)
{
  CaromMover *mover = g_new0 (CaromMover, 1);

  mover->program = carom_program_ref (program);
  mover->sandbox = carom_sandbox_new (program, furnish, mover);
  return mover;
}

void
carom_mover_free (CaromMover *mover)
{
  carom_sandbox_free (mover->sandbox);
  carom_program_unref (mover->program);
  g_free (mover);
}

const CaromProgram *
carom_mover_get_program (const CaromMover *mover)
{
  return mover->program;
}
