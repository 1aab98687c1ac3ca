#include "tests/fuzz/target.h"

#include "core/base/text.h"

const CaromFuzzTarget *const carom_fuzz_targets[] = {
  &carom_fuzz_answers, &carom_fuzz_atari,  &carom_fuzz_condition, &carom_fuzz_lesson,
  &carom_fuzz_maze,    &carom_fuzz_number, &carom_fuzz_program,   &carom_fuzz_scene,
  &carom_fuzz_table,   &carom_fuzz_zip,    &carom_fuzz_typed,     NULL,
};

GPtrArray *
carom_fuzz_list_seeds (const CaromFuzzTarget *target)
{
  GPtrArray *seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  target->sow (seeds);
  return seeds;
}

void
carom_fuzz_sow_text (GPtrArray *seeds, const char *text)
{
  g_ptr_array_add (seeds, g_bytes_new (text, strlen (text)));
}

void
carom_fuzz_sow_files (GPtrArray *seeds, const char *folder, const char *suffix)
{
  g_autofree char *path = g_build_filename (CAROM_SOURCE_ROOT, folder, NULL);
  g_autoptr (GDir) listing = g_dir_open (path, 0, NULL);
  const guint n_before = seeds->len;

  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    if (g_str_has_suffix (name, suffix))
      {
        g_autoptr (GFile) file = g_file_new_build_filename (path, name, NULL);

        g_ptr_array_add (seeds, carom_bytes_load (file, NULL));
      }
  g_assert_cmpuint (seeds->len, >, n_before);
}

void
carom_fuzz_check_refusal (GError **error)
{
  g_assert_nonnull (*error);
  const char *message = (*error)->message;
  if (*message == '\0' || strpbrk (message, "\r\n") != NULL || !g_utf8_validate (message, -1, NULL))
    g_error ("This message is not fit to show: “%s”", message);
  g_clear_error (error);
}

gboolean
carom_fuzz_run (const CaromFuzzTarget *target, GBytes *input)
{
  if (target->check_bytes != NULL)
    return target->check_bytes (input);

  GError *error = NULL;
  g_autofree char *text = carom_text_decode (input, &error);

  return carom_fuzz_check_outcome (text != NULL, &error) && target->check_text (text);
}
