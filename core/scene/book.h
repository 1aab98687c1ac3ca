/* All that a scene file holds: a simulation's scene, and the figures. */

#pragma once

#include "core/figures/album.h"
#include "core/scene/scene.h"

#define CAROM_TYPE_BOOK (carom_book_get_type ())
G_DECLARE_FINAL_TYPE (CaromBook, carom_book, CAROM, BOOK, GObject)

/* With the figures as they start. */
CaromBook *carom_book_new (CaromScene *scene);

CaromScene *carom_book_get_scene (CaromBook *self);
CaromAlbum *carom_book_get_album (CaromBook *self);

/* Whether the user was looking at the figures. It is saved, but changing it is not an edit. */
gboolean carom_book_get_shows_figures (CaromBook *self);
void carom_book_set_shows_figures (CaromBook *self, gboolean shows_figures);

gboolean carom_book_is_modified (CaromBook *self);
void carom_book_mark_saved (CaromBook *self);
