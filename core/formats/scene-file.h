/* The .carom file. docs/scene-format.md describes it. */

#pragma once

#include "core/scene/book.h"

#include <gio/gio.h>

#define CAROM_SCENE_FORMAT_VERSION 1

CaromBook *carom_book_parse (const char *text, GError **error);
char *carom_book_format (CaromBook *book);

/* Errors name the file. */
CaromBook *carom_book_load (GFile *file, GError **error);

/* Replaces the file whole or not at all, and marks the book saved. */
gboolean carom_book_save (CaromBook *book, GFile *file, GError **error);

/* The simulation's name in files and on the command line. */
const char *carom_simulation_get_name (CaromSimulation *simulation);
/* In any letter case. G_TYPE_INVALID on failure. */
GType carom_simulation_type_from_name (const char *name, GError **error);
