/* Writes a record from what Lua's debug hook sees. It allocates nothing in the Lua state. */

#pragma once

#include "core/programs/record.h"

#include <lua.h>

#define CAROM_RECORDER_HOOKS (LUA_MASKLINE | LUA_MASKCALL | LUA_MASKRET)

/* For each event of those hooks. */
void carom_recorder_observe (CaromRecord *record, lua_State *lua, lua_Debug *event);

/* A value as a program would write it, but short, and never an address. */
char *carom_lua_describe (lua_State *lua, int index);
/* The values from @first to @last, with @separator between. Strings have no quotes. */
char *carom_lua_join (lua_State *lua, int first, int last, const char *separator);
/* Whether it is a number such as 2 or 2.0. One too large for @value gives the nearest. */
gboolean carom_lua_to_whole (lua_State *lua, int index, gint64 *value);
