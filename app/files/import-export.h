/* Brings mazes and tables into a window's scene, each as an edit to undo, and exports them. */

#pragma once

#include "app/files/document.h"
#include "app/pages.h"

#define CAROM_TYPE_IMPORT_EXPORT (carom_import_export_get_type ())
G_DECLARE_FINAL_TYPE (CaromImportExport, carom_import_export, CAROM, IMPORT_EXPORT,
                      GSimpleActionGroup)

/* The actions new-maze, import-maze, export-maze, import-table, and export-table with a format's
 * name. The window owns it, @document and @pages. */
CaromImportExport *carom_import_export_new (CaromDocument *document, CaromPages *pages);

/* @load holds a maze or a table. */
void carom_import_export_take (CaromImportExport *self, CaromLoad *load);
