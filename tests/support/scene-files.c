#include "tests/support/scene-files.h"

static CaromScene *
take_scene (CaromBook *taken)
{
  g_autoptr (CaromBook) book = taken;

  return book != NULL ? g_object_ref (carom_book_get_scene (book)) : NULL;
}

CaromScene *
carom_scene_parse (const char *text, GError **error)
{
  return take_scene (carom_book_parse (text, error));
}

char *
carom_scene_format (CaromScene *scene)
{
  g_autoptr (CaromBook) book = carom_book_new (scene);

  return carom_book_format (book);
}

CaromScene *
carom_scene_load (GFile *file, GError **error)
{
  return take_scene (carom_book_load (file, error));
}

gboolean
carom_scene_save (CaromScene *scene, GFile *file, GError **error)
{
  g_autoptr (CaromBook) book = carom_book_new (scene);

  return carom_book_save (book, file, error);
}
