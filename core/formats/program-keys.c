#include "core/formats/program-keys.h"

#include "core/base/text.h"
#include "core/programs/built-in.h"

#define DRAFT "Draft"

/* A bare name is no Lua statement, so it cannot be mistaken for a program. */
static gboolean
is_name (const char *text)
{
  return g_regex_match_simple ("^[a-z]+(-[a-z]+)*$", text, 0, 0) && !g_str_equal (text, "return") &&
         !g_str_has_prefix (text, "return-");
}

gboolean
carom_program_read_keys (CaromKeyReader *reader, const char *group, const char *key,
                         CaromProgram **program, char **draft, GError **error)
{
  if (!carom_key_reader_has_key (reader, group, key))
    return TRUE;

  g_autofree char *draft_key = g_strconcat (key, DRAFT, NULL);
  g_autofree char *text = carom_key_reader_get_verbatim (reader, group, key, error);

  if (text == NULL)
    return FALSE;

  g_autofree char *name = carom_text_plain_spaces (text);

  if (g_str_equal (name, "none"))
    return TRUE;

  *program = is_name (name) ? carom_built_in_program_load (name, error)
                            : carom_program_parse (text, error);
  if (*program == NULL)
    return carom_key_blame (error, group, key);
  if (!carom_key_reader_has_key (reader, group, draft_key))
    return TRUE;

  *draft = carom_key_reader_get_verbatim (reader, group, draft_key, error);
  return *draft != NULL;
}

void
carom_program_write_keys (GKeyFile *file, const char *group, const char *key,
                          const CaromProgram *program, const char *draft)
{
  g_autofree char *draft_key = g_strconcat (key, DRAFT, NULL);

  if (program != NULL)
    g_key_file_set_string (file, group, key, program->source);
  if (program != NULL && draft != NULL)
    g_key_file_set_string (file, group, draft_key, draft);
}

gboolean
carom_key_file_has_program (GKeyFile *file)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);

  for (GStrv group = groups; *group != NULL; group++)
    {
      g_auto (GStrv) keys = g_key_file_get_keys (file, *group, NULL, NULL);

      for (GStrv key = keys; *key != NULL; key++)
        if (g_str_has_prefix (*key, CAROM_PROGRAM_KEY))
          return TRUE;
    }
  return FALSE;
}
