#include "core/programs/built-in.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <glib/gi18n-lib.h>

#define FOLDER "/app/carom/Carom/programs/"

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
carom_built_in_programs_list (void)
{
  GStrv names = g_resources_enumerate_children (FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  return names;
}

CaromProgram *
carom_built_in_program_load (const char *name, GError **error)
{
  g_auto (GStrv) names = carom_built_in_programs_list ();

  if (!g_strv_contains ((const char *const *) names, name))
    {
      g_autofree char *shown = carom_text_excerpt (name);
      g_autofree char *known = g_strjoinv (", ", names);

      carom_reject (error, _ ("There is no program called “%s”; there are %s"), shown, known);
      return NULL;
    }

  g_autofree char *path = g_strconcat (FOLDER, name, NULL);
  g_autoptr (GBytes) source = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return carom_program_parse (g_bytes_get_data (source, NULL), error);
}
