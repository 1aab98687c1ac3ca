#include "core/homework/overrides.h"

#include "core/base/error.h"
#include "core/base/saving.h"
#include "core/base/text.h"
#include "core/formats/key-reader.h"

#include <glib/gi18n-lib.h>

#define HEADER "Carom Overrides"
#define VERSION 1

typedef struct
{
  char *name;
  char *pupil; /* The name's key. */
  CaromPart part;
  char *answer;
  gboolean has_mark;
} Override;

struct _CaromOverrides
{
  GFile *file;
  GArray *items;
};

static void
clear_override (gpointer data)
{
  Override *override = data;

  g_free (override->name);
  g_free (override->pupil);
  g_free (override->answer);
}

void
carom_overrides_free (CaromOverrides *overrides)
{
  g_object_unref (overrides->file);
  g_array_unref (overrides->items);
  g_free (overrides);
}

/* --- Deciding --- */

/* The part of the script that the override is for, or -1. */
static int
match (const Override *override, const CaromScript *script)
{
  if (!g_str_equal (override->pupil, script->pupil))
    return -1;

  const int part = carom_script_find_part (script, override->part);
  g_autofree char *answer =
      part >= 0 ? carom_answers_quote (script->answers, override->part) : NULL;

  return g_strcmp0 (answer, override->answer) == 0 ? part : -1;
}

void
carom_overrides_decide (CaromOverrides *overrides, const CaromScript *script, guint part,
                        gboolean has_mark)
{
  for (guint i = overrides->items->len; i-- > 0;)
    if (match (&g_array_index (overrides->items, Override, i), script) == (int) part)
      g_array_remove_index (overrides->items, i);

  if (has_mark == (script->mistakes[part] == CAROM_MISTAKE_NONE))
    return;

  const Override override = { g_strdup (script->answers->name), g_strdup (script->pupil),
                              script->parts.items[part],
                              carom_answers_quote (script->answers, script->parts.items[part]),
                              has_mark };

  g_array_append_val (overrides->items, override);
}

void
carom_overrides_apply (const CaromOverrides *overrides, CaromScript *script)
{
  for (guint part = 0; part < script->parts.len; part++)
    carom_script_set_mark (script, part, script->mistakes[part] == CAROM_MISTAKE_NONE);

  for (guint i = 0; i < overrides->items->len; i++)
    {
      const Override *override = &g_array_index (overrides->items, Override, i);
      const int part = match (override, script);

      if (part >= 0)
        carom_script_set_mark (script, part, override->has_mark);
    }
}

/* --- The file --- */

GFile *
carom_overrides_get_file (const char *code)
{
  g_autofree char *name = g_strconcat (code, ".ini", NULL);

  return g_file_new_build_filename (g_get_user_state_dir (), "carom", "overrides", name, NULL);
}

static gboolean
read_version (CaromKeyReader *reader, GError **error)
{
  int version = 0;

  if (!carom_key_reader_get_int (reader, HEADER, "Version", 1, G_MAXINT, &version, error))
    return FALSE;
  if (version > VERSION)
    g_set_error (error, CAROM_ERROR, CAROM_ERROR_NEWER_VERSION,
                 _ ("The file is from a newer Carom"));
  else if (version == 0)
    carom_reject (error, _ ("The [Carom Overrides] group has no Version"));
  return version == VERSION;
}

static gboolean
read_override (CaromKeyReader *reader, const char *group, Override *override, GError **error)
{
  static const char *const needed_keys[] = { "Name", "Question", "Answer", "Mark", NULL };
  int question = 0;

  for (const char *const *key = needed_keys; *key != NULL; key++)
    {
      g_autofree char *value = carom_key_reader_get_string (reader, group, *key, error);

      if (value == NULL)
        return FALSE;
    }
  if (!carom_key_reader_get_int (reader, group, "Question", 1, CAROM_MAX_QUESTIONS, &question,
                                 error) ||
      !carom_key_reader_get_boolean (reader, group, "Method", &override->part.is_method, error) ||
      !carom_key_reader_get_boolean (reader, group, "Mark", &override->has_mark, error))
    return FALSE;

  override->part.question = question - 1;
  override->name = carom_key_reader_get_string (reader, group, "Name", NULL);
  override->pupil = carom_name_to_key (override->name);
  override->answer = carom_key_reader_get_string (reader, group, "Answer", NULL);
  return TRUE;
}

static gboolean
parse (const char *text, GArray *items, GError **error)
{
  g_autoptr (CaromKeyReader) reader = carom_key_reader_new (text, error);

  if (reader == NULL || !read_version (reader, error))
    return FALSE;

  g_auto (GStrv) groups = carom_key_reader_get_groups (reader);

  for (char **group = groups; *group != NULL; group++)
    {
      Override override = { 0 };

      if (g_str_equal (*group, HEADER))
        continue;
      if (!read_override (reader, *group, &override, error))
        return FALSE;
      g_array_append_val (items, override);
    }
  return carom_key_reader_finish (reader, error);
}

CaromOverrides *
carom_overrides_load (const char *code, GError **error)
{
  g_autoptr (CaromOverrides) overrides = g_new (CaromOverrides, 1);
  g_autoptr (GError) failure = NULL;

  overrides->file = carom_overrides_get_file (code);
  overrides->items = g_array_new (FALSE, FALSE, sizeof (Override));
  g_array_set_clear_func (overrides->items, clear_override);

  g_autofree char *text = carom_text_load (overrides->file, &failure);

  if (text != NULL ? parse (text, overrides->items, &failure)
                   : g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
                         g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY))
    return g_steal_pointer (&overrides);

  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

static char *
format (const GArray *items)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, HEADER, "Version", VERSION);
  for (guint i = 0; i < items->len; i++)
    {
      const Override *override = &g_array_index (items, Override, i);
      g_autofree char *group = g_strdup_printf ("Override %u", i + 1);

      g_key_file_set_string (file, group, "Name", override->name);
      g_key_file_set_integer (file, group, "Question", (int) override->part.question + 1);
      g_key_file_set_boolean (file, group, "Method", override->part.is_method);
      g_key_file_set_string (file, group, "Answer", override->answer);
      g_key_file_set_boolean (file, group, "Mark", override->has_mark);
    }
  return g_key_file_to_data (file, NULL, NULL);
}

gboolean
carom_overrides_save (const CaromOverrides *overrides, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (overrides->file);
  g_autofree char *text = format (overrides->items);

  /* Private, as it names pupils. If this fails then so does the save, which says why. */
  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  return carom_text_save (overrides->file, text, error);
}
