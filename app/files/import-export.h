/* Brings mazes and tables into a window's scene, each as an edit to undo, and exports them.
 * It emits "editing" just before such an edit, and "lesson-loaded" with a lesson and its file. */

#pragma once

#include "app/files/document.h"

#define CAROM_TYPE_IMPORT_EXPORT (carom_import_export_get_type ())
G_DECLARE_FINAL_TYPE (CaromImportExport, carom_import_export, CAROM, IMPORT_EXPORT,
                      GSimpleActionGroup)

/* The actions open, open-uri, new-maze, import-maze, export-maze, import-table, and export-table
 * with a format's name. @window owns it and @document. */
CaromImportExport *carom_import_export_new (GtkWindow *window, CaromDocument *document);

/* Opens a scene, or imports a maze or a table, as the file requires. */
void carom_import_export_open (CaromImportExport *self, GFile *file);
