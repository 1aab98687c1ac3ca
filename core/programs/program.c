#include "core/programs/program.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/programs/explain.h"
#include "core/programs/tokens.h"

#include <glib/gi18n-lib.h>
#include <lauxlib.h>

/* No source this short has as many instructions as a run may take. */
#define MAX_STRAIGHT_BYTES 4096

static int
append_code (lua_State *lua, const void *bytes, size_t size, void *code)
{
  g_byte_array_append (code, bytes, (guint) size);
  return 0;
}

static GBytes *
compile (const char *source, int *line, GError **error)
{
  lua_State *lua = luaL_newstate ();
  g_autoptr (GByteArray) code = NULL;

  /* Mode "t" refuses bytecode, with which a file could take Lua over. */
  if (luaL_loadbufferx (lua, source, strlen (source), "=" CAROM_CHUNK_NAME, "t") == LUA_OK)
    {
      code = g_byte_array_new ();
      lua_dump (lua, append_code, code, FALSE);
    }
  else
    {
      g_autofree char *cause = carom_explain_syntax (source, lua_tostring (lua, -1), line);

      carom_reject (error, "%s", cause);
    }
  lua_close (lua);
  return code != NULL ? g_byte_array_free_to_bytes (g_steal_pointer (&code)) : NULL;
}

static void
survey (CaromProgram *program)
{
  static const char *const costly[] = { "for", "while", "repeat", "goto", "function", "..", NULL };
  g_autoptr (GArray) tokens = carom_tokens_split (program->source);

  program->is_straight = strlen (program->source) <= MAX_STRAIGHT_BYTES;
  for (const CaromToken *token = carom_tokens_first (tokens); token->kind != CAROM_TOKEN_END;
       token++)
    if (token->kind == CAROM_TOKEN_STRING || g_strv_contains (costly, token->text))
      program->is_straight = FALSE;
    else if (token->kind == CAROM_TOKEN_SET)
      {
        if (!g_hash_table_contains (program->names, token->text))
          g_hash_table_add (program->names, g_strdup (token->text));

        const CaromAssignment assignment = { token->line,
                                             g_hash_table_lookup (program->names, token->text) };

        g_array_append_val (program->assignments, assignment);
      }
}

CaromProgram *
carom_program_new (const char *source, int *line, GError **error)
{
  const gsize length = strlen (source);
  int unused_line = 0;

  line = line != NULL ? line : &unused_line;
  *line = 0;
  if (length > (gsize) CAROM_MAX_PROGRAM_KB * 1024)
    {
      g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT,
                   _ ("The program is over the limit of %d KB."), CAROM_MAX_PROGRAM_KB);
      return NULL;
    }

  GBytes *compiled = compile (source, line, error);

  if (compiled == NULL)
    return NULL;

  CaromProgram *program = g_atomic_rc_box_new0 (CaromProgram);

  program->source = g_strdup (source);
  program->n_lines = (int) carom_text_count_lines (source, source + length);
  program->compiled = compiled;
  program->assignments = g_array_new (FALSE, FALSE, sizeof (CaromAssignment));
  program->names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  survey (program);
  return program;
}

CaromProgram *
carom_program_parse (const char *source, GError **error)
{
  int line = 0;
  CaromProgram *program = carom_program_new (source, &line, error);

  if (line > 0)
    g_prefix_error (error, _ ("line %d: "), line);
  return program;
}

CaromProgram *
carom_program_load (GFile *file, GError **error)
{
  g_autofree char *source = carom_text_load (file, error);

  return source != NULL ? carom_program_parse (source, error) : NULL;
}

CaromProgram *
carom_program_ref (CaromProgram *program)
{
  return g_atomic_rc_box_acquire (program);
}

static void
clear_program (gpointer data)
{
  CaromProgram *program = data;

  g_free (program->source);
  g_bytes_unref (program->compiled);
  g_array_unref (program->assignments);
  g_hash_table_unref (program->names);
}

void
carom_program_unref (CaromProgram *program)
{
  g_atomic_rc_box_release_full (program, clear_program);
}

gboolean
carom_program_equal (const CaromProgram *a, const CaromProgram *b)
{
  return a == b || (a != NULL && b != NULL && g_str_equal (a->source, b->source));
}
