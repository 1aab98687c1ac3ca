#include "core/scene/book.h"

struct _CaromBook
{
  GObject parent_instance;

  CaromScene *scene;
  CaromAlbum *album;
  gboolean shows_figures;
};

G_DEFINE_FINAL_TYPE (CaromBook, carom_book, G_TYPE_OBJECT)

static void
carom_book_finalize (GObject *object)
{
  CaromBook *self = CAROM_BOOK (object);

  g_object_unref (self->scene);
  g_object_unref (self->album);

  G_OBJECT_CLASS (carom_book_parent_class)->finalize (object);
}

static void
carom_book_class_init (CaromBookClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_book_finalize;
}

static void
carom_book_init (CaromBook *self)
{
  self->album = carom_album_new ();
}

CaromBook *
carom_book_new (CaromScene *scene)
{
  CaromBook *self = g_object_new (CAROM_TYPE_BOOK, NULL);

  self->scene = g_object_ref (scene);
  return self;
}

CaromScene *
carom_book_get_scene (CaromBook *self)
{
  return self->scene;
}

CaromAlbum *
carom_book_get_album (CaromBook *self)
{
  return self->album;
}

gboolean
carom_book_get_shows_figures (CaromBook *self)
{
  return self->shows_figures;
}

void
carom_book_set_shows_figures (CaromBook *self, gboolean shows_figures)
{
  self->shows_figures = shows_figures;
}

gboolean
carom_book_is_modified (CaromBook *self)
{
  return carom_scene_is_modified (self->scene) || carom_album_is_modified (self->album);
}

void
carom_book_mark_saved (CaromBook *self)
{
  carom_album_mark_saved (self->album);
  carom_scene_mark_saved (self->scene);
}
