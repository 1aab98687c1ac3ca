#include "core/formats/examples.h"

#include "core/formats/scene-file.h"

#include <glib/gi18n-lib.h>

const CaromExample carom_examples[] = {
  { "six-balls", N_ ("Six Balls") },
  { "one-floor", N_ ("One Floor") },
  { "outside-corner", N_ ("An Outside Corner") },
  { "tunnel", N_ ("A Tunnel") },
  { "buried", N_ ("A Buried Ball") },
  { "four-way", N_ ("Four Ways") },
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

  g_autoptr (CaromBook) book = carom_book_parse (g_bytes_get_data (text, NULL), &error);
  g_assert_no_error (error);
  return g_object_ref (carom_book_get_scene (book));
}
