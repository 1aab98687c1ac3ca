/* Brings mazes and tables into a window's scene, each as an edit to undo, and exports them.
 * It emits "editing" just before such an edit, and "lesson-loaded" with a lesson and its file. */

#pragma once

#include "app/document.h"

#define CAROM_TYPE_EXCHANGE (carom_exchange_get_type ())
G_DECLARE_FINAL_TYPE (CaromExchange, carom_exchange, CAROM, EXCHANGE, GSimpleActionGroup)

/* The actions open, open-uri, new-maze, import-maze, export-maze, import-table, and export-table
 * with a format's name. @window owns it and @document. */
CaromExchange *carom_exchange_new (GtkWindow *window, CaromDocument *document);

/* Opens a scene, or imports a maze or a table, as the file requires. */
void carom_exchange_open (CaromExchange *self, GFile *file);
