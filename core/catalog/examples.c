#include "core/catalog/examples.h"

#include "core/arena/arena.h"
#include "core/bounce/bounce.h"
#include "core/catalog/scene-file.h"
#include "core/catalog/simulation-kind.h"
#include "core/flight/flight.h"

#include <glib/gi18n-lib.h>

const CaromExample carom_examples[] = {
  { "six-balls", N_ ("Six Balls"), carom_bounce_get_type },
  { "one-floor", N_ ("One Floor"), carom_bounce_get_type },
  { "outside-corner", N_ ("An Outside Corner"), carom_bounce_get_type },
  { "tunnel", N_ ("A Tunnel"), carom_bounce_get_type },
  { "buried", N_ ("A Buried Ball"), carom_bounce_get_type },
  { "four-way", N_ ("Four Ways"), carom_bounce_get_type },
  { "two-probes", N_ ("Two Probes"), carom_bounce_get_type, .has_program = TRUE },
  { "eight-probes", N_ ("Eight Probes"), carom_bounce_get_type, .has_program = TRUE },
  { "no-table", N_ ("No Table"), carom_bounce_get_type, .has_program = TRUE },
  { "look-first", N_ ("Look Before You Move"), carom_bounce_get_type, .has_program = TRUE },
  { "rebound", N_ ("On the Rebound"), carom_bounce_get_type, .has_program = TRUE },
  { "ship", N_ ("A Ship’s Flight"), carom_ship_get_type },
  { "asteroid", N_ ("A Game of Asteroid"), carom_asteroid_get_type },
  { "gallery", N_ ("A Guarded Gallery"), carom_arena_get_type },
  { "slip-past", N_ ("Slip Past the Guard"), carom_arena_get_type },
  { "mirrors", N_ ("A Room of Mirrors"), carom_arena_get_type },
  { NULL },
};

const CaromExample *
carom_example_find (const char *name)
{
  for (const CaromExample *example = carom_examples; example->name != NULL; example++)
    if (g_str_equal (example->name, name))
      return example;
  return NULL;
}

CaromScene *
carom_example_load (const CaromExample *example)
{
  g_autofree char *path = g_strdup_printf ("/app/carom/Carom/scenes/%s.carom", example->name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  g_assert_no_error (error);

  g_autoptr (CaromWorkspace) workspace =
      carom_workspace_parse (g_bytes_get_data (text, NULL), &error);
  g_assert_no_error (error);
  return g_object_ref (carom_workspace_get_scene (workspace));
}

CaromScene *
carom_workspace_get_scene_of (CaromWorkspace *workspace, GType type)
{
  if (carom_workspace_find_scene (workspace, type) == NULL)
    {
      g_autoptr (CaromScene) scene = carom_simulation_kind_of_type (type)->new_default_scene ();

      carom_workspace_add_default_scene (workspace, scene);
    }
  return carom_workspace_find_scene (workspace, type);
}
