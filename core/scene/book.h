/* All that a scene file holds: a scene for each kind of simulation, one of them in front, and the
 * figures. carom_book_get_scene_of(), in core/formats/examples.h, makes a missing scene. */

#pragma once

#include "core/figures/album.h"
#include "core/scene/scene.h"

#define CAROM_TYPE_BOOK (carom_book_get_type ())
G_DECLARE_FINAL_TYPE (CaromBook, carom_book, CAROM, BOOK, GObject)

/* With @scene in front, and the figures as they start. */
CaromBook *carom_book_new (CaromScene *scene);

/* The one in front. */
CaromScene *carom_book_get_scene (CaromBook *self);
/* @scene is one of the book's. Which is in front is saved, but changing it is not an edit. */
void carom_book_bring_to_front (CaromBook *self, CaromScene *scene);

/* The scene whose simulation is of @type, or NULL. */
CaromScene *carom_book_find_scene (CaromBook *self, GType type);
/* The book must have none of its kind. A default scene is left out of the file until it is edited
 * or in front. */
void carom_book_add_scene (CaromBook *self, CaromScene *scene);
void carom_book_add_default_scene (CaromBook *self, CaromScene *scene);
/* Whether the file needs @scene, which is one of the book's. */
gboolean carom_book_keeps_scene (CaromBook *self, CaromScene *scene);

CaromAlbum *carom_book_get_album (CaromBook *self);

/* Whether the user was looking at the figures. It is saved, but changing it is not an edit. */
gboolean carom_book_get_shows_figures (CaromBook *self);
void carom_book_set_shows_figures (CaromBook *self, gboolean shows_figures);

/* These cover every scene, and the figures. */
gboolean carom_book_is_modified (CaromBook *self);
void carom_book_mark_saved (CaromBook *self);
