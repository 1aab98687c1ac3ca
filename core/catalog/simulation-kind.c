#include "core/catalog/simulation-kind.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <glib/gi18n-lib.h>

extern const CaromSimulationKind carom_bounce_kind, carom_ship_kind, carom_asteroid_kind,
    carom_arena_kind;

const CaromSimulationKind *const carom_simulation_kinds[] = {
  &carom_bounce_kind, &carom_ship_kind, &carom_asteroid_kind, &carom_arena_kind, NULL,
};

const CaromSimulationKind *
carom_simulation_kind_of_type (GType type)
{
  for (const CaromSimulationKind *const *kind = carom_simulation_kinds; *kind != NULL; kind++)
    if ((*kind)->get_type () == type)
      return *kind;
  g_error ("%s is missing from carom_simulation_kinds", g_type_name (type));
}

const CaromSimulationKind *
carom_scene_get_kind (CaromScene *scene)
{
  return carom_simulation_kind_of_type (G_OBJECT_TYPE (carom_scene_get_simulation (scene)));
}

const CaromSimulationKind *
carom_simulation_kind_from_name (const char *name, GError **error)
{
  for (const CaromSimulationKind *const *kind = carom_simulation_kinds; *kind != NULL; kind++)
    if (g_ascii_strcasecmp (name, (*kind)->name) == 0)
      return *kind;

  g_autofree char *excerpt = carom_text_excerpt (name);
  /* Translators: before the last of some names, as in "bounce, ship or asteroid". */
  g_autofree char *names = carom_simulation_kinds_join (", ", _ (" or "));

  carom_reject (error, _ ("This Carom has no simulation called “%s”; use %s"), excerpt, names);
  return NULL;
}

char *
carom_simulation_kinds_join (const char *separator, const char *last_separator)
{
  GString *names = g_string_new (carom_simulation_kinds[0]->name);

  for (const CaromSimulationKind *const *kind = carom_simulation_kinds + 1; *kind != NULL; kind++)
    g_string_append_printf (names, "%s%s", kind[1] != NULL ? separator : last_separator,
                            (*kind)->name);
  return g_string_free (names, FALSE);
}
