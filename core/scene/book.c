#include "core/scene/book.h"

struct _CaromBook
{
  GObject parent_instance;

  GPtrArray *scenes;
  GPtrArray *defaults; /* Those that have had no edit saved. */
  CaromScene *front;
  CaromAlbum *album;
  gboolean shows_figures;
};

G_DEFINE_FINAL_TYPE (CaromBook, carom_book, G_TYPE_OBJECT)

static void
carom_book_finalize (GObject *object)
{
  CaromBook *self = CAROM_BOOK (object);

  g_ptr_array_unref (self->scenes);
  g_ptr_array_unref (self->defaults);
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
  self->scenes = g_ptr_array_new_with_free_func (g_object_unref);
  self->defaults = g_ptr_array_new ();
  self->album = carom_album_new ();
}

CaromBook *
carom_book_new (CaromScene *scene)
{
  CaromBook *self = g_object_new (CAROM_TYPE_BOOK, NULL);

  carom_book_add_scene (self, scene);
  self->front = scene;
  return self;
}

CaromScene *
carom_book_get_scene (CaromBook *self)
{
  return self->front;
}

void
carom_book_bring_to_front (CaromBook *self, CaromScene *scene)
{
  g_return_if_fail (g_ptr_array_find (self->scenes, scene, NULL));

  self->front = scene;
}

static GType
get_kind (CaromScene *scene)
{
  return G_OBJECT_TYPE (carom_scene_get_simulation (scene));
}

CaromScene *
carom_book_find_scene (CaromBook *self, GType type)
{
  for (guint i = 0; i < self->scenes->len; i++)
    if (get_kind (g_ptr_array_index (self->scenes, i)) == type)
      return g_ptr_array_index (self->scenes, i);
  return NULL;
}

void
carom_book_add_scene (CaromBook *self, CaromScene *scene)
{
  g_return_if_fail (carom_book_find_scene (self, get_kind (scene)) == NULL);

  g_ptr_array_add (self->scenes, g_object_ref (scene));
}

void
carom_book_add_default_scene (CaromBook *self, CaromScene *scene)
{
  carom_book_add_scene (self, scene);
  g_ptr_array_add (self->defaults, scene);
}

gboolean
carom_book_keeps_scene (CaromBook *self, CaromScene *scene)
{
  return scene == self->front || carom_scene_is_modified (scene) ||
         !g_ptr_array_find (self->defaults, scene, NULL);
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
  for (guint i = 0; i < self->scenes->len; i++)
    if (carom_scene_is_modified (g_ptr_array_index (self->scenes, i)))
      return TRUE;
  return carom_album_is_modified (self->album);
}

void
carom_book_mark_saved (CaromBook *self)
{
  carom_album_mark_saved (self->album);
  for (guint i = 0; i < self->scenes->len; i++)
    {
      CaromScene *scene = g_ptr_array_index (self->scenes, i);

      if (carom_scene_is_modified (scene))
        g_ptr_array_remove (self->defaults, scene);
      carom_scene_mark_saved (scene);
    }
}
