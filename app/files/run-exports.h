/* Exports the run on the page in front: as a GIF, as CSV, or as a pygame program. */

#pragma once

#include "app/files/document.h"
#include "app/pages.h"

#define CAROM_TYPE_RUN_EXPORTS (carom_run_exports_get_type ())
G_DECLARE_FINAL_TYPE (CaromRunExports, carom_run_exports, CAROM, RUN_EXPORTS, GSimpleActionGroup)

/* Gives the document's window the "run" actions. */
void carom_add_run_exports (CaromDocument *document, CaromPages *pages);

/* Adds a section to @menu with those that suit @page, if it has a run. */
void carom_list_run_exports (CaromPage *page, GMenu *menu);
