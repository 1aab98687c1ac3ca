#include "core/programs/recorder.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_SHOWN_BYTES 80
#define MAX_SHOWN_VALUES 12

/* --- Values --- */

static char *
describe_float (double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  /* The C library's own spelling of this one differs between systems. */
  if (isnan (number))
    return g_strdup ("nan");
  g_ascii_formatd (text, sizeof text, "%.14g", number);
  return g_strconcat (text, text[strspn (text, "-0123456789")] == '\0' ? ".0" : "", NULL);
}

static char *
excerpt_string (lua_State *lua, int index)
{
  size_t length = 0;
  const char *bytes = lua_tolstring (lua, index, &length);
  g_autofree char *text = g_utf8_make_valid (bytes, (gssize) MIN (length, MAX_SHOWN_BYTES));

  for (char *byte = text; *byte != '\0'; byte++)
    if (g_ascii_iscntrl (*byte))
      *byte = ' ';
  return g_strconcat (text, length > MAX_SHOWN_BYTES ? "…" : "", NULL);
}

char *
carom_lua_describe (lua_State *lua, int index)
{
  g_autofree char *text = NULL;

  switch (lua_type (lua, index))
    {
    case LUA_TNUMBER:
      return lua_isinteger (lua, index)
                 ? g_strdup_printf ("%" G_GINT64_FORMAT, (gint64) lua_tointeger (lua, index))
                 : describe_float (lua_tonumber (lua, index));
    case LUA_TBOOLEAN:
      return g_strdup (lua_toboolean (lua, index) ? "true" : "false");
    case LUA_TSTRING:
      text = excerpt_string (lua, index);
      return g_strdup_printf ("\"%s\"", text);
    case LUA_TTABLE:
    case LUA_TLIGHTUSERDATA:
      return g_strdup ("{…}");
    case LUA_TFUNCTION:
      return g_strdup ("function");
    default:
      return g_strdup ("nil");
    }
}

char *
carom_lua_join (lua_State *lua, int first, int last, const char *separator)
{
  GString *joined = g_string_new (NULL);

  for (int index = first; index <= MIN (last, first + MAX_SHOWN_VALUES - 1); index++)
    {
      g_autofree char *text = lua_type (lua, index) == LUA_TSTRING
                                  ? excerpt_string (lua, index)
                                  : carom_lua_describe (lua, index);

      g_string_append_printf (joined, "%s%s", index > first ? separator : "", text);
    }
  return g_string_free (g_string_append (joined, last - first >= MAX_SHOWN_VALUES ? " …" : ""),
                        FALSE);
}

gboolean
carom_lua_to_whole (lua_State *lua, int index, gint64 *value)
{
  int is_integer = 0;

  /* Lua would convert a string. */
  if (lua_type (lua, index) != LUA_TNUMBER)
    return FALSE;

  *value = lua_tointegerx (lua, index, &is_integer);
  if (is_integer)
    return TRUE;

  const double number = lua_tonumber (lua, index);

  *value = number < 0 ? G_MININT64 : G_MAXINT64;
  return isfinite (number) && floor (number) == number;
}

/* --- Variables --- */

/* These push the value, or else return FALSE and push nothing. */
static gboolean
push_local (lua_State *lua, const lua_Debug *frame, const char *name)
{
  int innermost = 0;

  for (int i = 1;; i++)
    {
      const char *found = lua_getlocal (lua, frame, i);

      if (found == NULL)
        break;
      lua_pop (lua, 1);
      if (g_str_equal (found, "(temporary)"))
        break;
      if (g_str_equal (found, name))
        innermost = i;
    }
  return innermost != 0 && lua_getlocal (lua, frame, innermost) != NULL;
}

static gboolean
push_upvalue (lua_State *lua, lua_Debug *frame, const char *name)
{
  const char *found = NULL;

  lua_getinfo (lua, "f", frame);
  for (int i = 1; (found = lua_getupvalue (lua, -1, i)) != NULL && !g_str_equal (found, name); i++)
    lua_pop (lua, 1);
  lua_remove (lua, found != NULL ? -2 : -1);
  return found != NULL;
}

/* By going through them all, since looking the name up might have to make a string. */
static gboolean
push_global (lua_State *lua, const char *name)
{
  lua_pushglobaltable (lua);
  for (lua_pushnil (lua); lua_next (lua, -2) != 0; lua_pop (lua, 1))
    if (lua_type (lua, -2) == LUA_TSTRING && g_str_equal (lua_tostring (lua, -2), name))
      {
        lua_replace (lua, -3);
        lua_pop (lua, 1);
        return TRUE;
      }
  lua_pop (lua, 1);
  return FALSE;
}

static void
note_variable (CaromRecord *record, lua_State *lua, lua_Debug *frame, const char *name)
{
  const gboolean is_local = push_local (lua, frame, name) || push_upvalue (lua, frame, name);
  CaromRemark remark = { is_local ? CAROM_REMARK_LOCAL : CAROM_REMARK_GLOBAL, name };

  if (!is_local && !push_global (lua, name))
    {
      /* Unless it has been seen as a global, it is a local whose block has just ended. */
      if (carom_record_find (record, record->steps->len, CAROM_REMARK_GLOBAL, name) == NULL)
        return;
      lua_pushnil (lua);
    }

  if (!lua_isfunction (lua, -1))
    {
      g_autofree char *value = carom_lua_describe (lua, -1);

      remark.text = g_strconcat (name, " = ", value, NULL);
      remark.whole = lua_toboolean (lua, -1);
      remark.is_whole = lua_isboolean (lua, -1) || carom_lua_to_whole (lua, -1, &remark.whole);
      carom_record_add_remark (record, remark);
    }
  lua_pop (lua, 1);
}

/* Notes each variable that the last step's line sets, once, now that it has run. */
static void
note_variables (CaromRecord *record, lua_State *lua, lua_Debug *frame)
{
  const GArray *assignments = record->program->assignments;
  const int line = carom_record_get_line (record, record->steps->len);
  const char *noted[MAX_SHOWN_VALUES + 1] = { NULL };
  guint n_noted = 0;

  for (guint i = 0; i < assignments->len && n_noted < MAX_SHOWN_VALUES; i++)
    {
      const CaromAssignment *assignment = &g_array_index (assignments, CaromAssignment, i);

      if (assignment->line == line && !g_strv_contains (noted, assignment->name))
        {
          noted[n_noted++] = assignment->name;
          note_variable (record, lua, frame, assignment->name);
        }
    }
}

/* --- Steps --- */

static void
note_results (CaromRecord *record, lua_State *lua, const lua_Debug *event)
{
  const int top = lua_gettop (lua);

  for (int i = 0; i < MIN (event->ntransfer, MAX_SHOWN_VALUES); i++)
    lua_getlocal (lua, event, event->ftransfer + i);

  g_autofree char *values = carom_lua_join (lua, top + 1, lua_gettop (lua), ", ");

  if (lua_gettop (lua) > top)
    /* Translators: beside a line of a program, before the values of its "return". */
    carom_record_add_remark (
        record,
        (CaromRemark){ CAROM_REMARK_RETURN, .text = g_strdup_printf (_ ("returns %s"), values) });
  lua_settop (lua, top);
}

/* Lua does not announce the rest of the line that called. */
static void
step_back_to_caller (CaromRecord *record, lua_State *lua)
{
  lua_Debug caller;

  if (lua_getstack (lua, 1, &caller) && lua_getinfo (lua, "l", &caller) && caller.currentline > 0)
    carom_record_add_step (record, caller.currentline);
}

/* Lua puts a program's own return on its last line. If that only closes a block, the line before
 * is the one that ended the run. */
static void
drop_closing_step (CaromRecord *record)
{
  g_auto (GStrv) lines = g_strsplit (record->program->source, "\n", -1);
  const guint n_steps = record->steps->len;
  const guint line = (guint) carom_record_get_line (record, n_steps);

  if (n_steps > 1 && line <= g_strv_length (lines) &&
      g_str_equal (g_strstrip (lines[line - 1]), "end") &&
      carom_record_count_remarks (record, n_steps - 1) == record->remarks->len)
    g_array_set_size (record->steps, n_steps - 1);
}

void
carom_recorder_observe (CaromRecord *record, lua_State *lua, lua_Debug *event)
{
  if (event->event == LUA_HOOKLINE)
    {
      if (!record->is_cut)
        note_variables (record, lua, event);
      carom_record_add_step (record, event->currentline);
      return;
    }

  if (record->is_cut || !lua_getinfo (lua, "Sr", event) || g_str_equal (event->what, "C"))
    return;

  if (event->event == LUA_HOOKRET)
    {
      note_variables (record, lua, event);
      note_results (record, lua, event);
      step_back_to_caller (record, lua);
      if (g_str_equal (event->what, "main"))
        drop_closing_step (record);
    }
  else if (!g_str_equal (event->what, "main"))
    carom_record_add_entry (record, event->linedefined, event->lastlinedefined);
}
