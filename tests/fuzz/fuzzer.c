/* Joins the targets to libFuzzer, which leaves alone the options that start with two dashes:
 *
 *   --target=NAME   the parser to fuzz
 *   --sow=FOLDER    first writes the target's seeds there
 */

#include "tests/fuzz/target.h"

#include <locale.h>

int LLVMFuzzerInitialize (const int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static const CaromFuzzTarget *chosen;

static const char *
find_option (char **arguments, const char *prefix)
{
  for (; *arguments != NULL; arguments++)
    if (g_str_has_prefix (*arguments, prefix))
      return *arguments + strlen (prefix);
  return NULL;
}

static void
write_seeds (const char *folder)
{
  g_autoptr (GPtrArray) seeds = carom_fuzz_list_seeds (chosen);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0777));
  for (guint i = 0; i < seeds->len; i++)
    {
      GBytes *seed = g_ptr_array_index (seeds, i);
      g_autofree char *name = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, seed);
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_assert_true (g_file_set_contents (path, g_bytes_get_data (seed, NULL),
                                          (gssize) g_bytes_get_size (seed), NULL));
    }
}

/* GLib's fatal warnings raise SIGTRAP, on which libFuzzer does not save the input. */
static void
abort_on_warning (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  g_log_default_handler (domain, level, message, data);
  if (level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING))
    g_abort ();
}

int
LLVMFuzzerInitialize (const int *argc, char ***argv)
{
  const char *name = find_option (*argv, "--target=");
  const char *folder = find_option (*argv, "--sow=");

  setlocale (LC_ALL, "");
  g_log_set_default_handler (abort_on_warning, NULL);
  for (const CaromFuzzTarget *const *target = carom_fuzz_targets; *target != NULL; target++)
    if (g_strcmp0 (name, (*target)->name) == 0)
      chosen = *target;
  if (chosen == NULL)
    g_error ("Name one of the targets in tests/fuzz, as in --target=scene");

  if (folder != NULL)
    write_seeds (folder);
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  carom_fuzz_run (chosen, input);
  return 0;
}
