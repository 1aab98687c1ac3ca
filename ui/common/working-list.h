/* The steps of a figure's working, with only the titles of those that are not yet revealed.
 * Property:
 *
 *   spreads   the steps share out the height that is spare
 */

#pragma once

#include "core/figures/working.h"

#include <adwaita.h>

#define CAROM_TYPE_WORKING_LIST (carom_working_list_get_type ())
G_DECLARE_FINAL_TYPE (CaromWorkingList, carom_working_list, CAROM, WORKING_LIST, AdwBin)

void carom_working_list_show (CaromWorkingList *self, const CaromWorking *working, guint stage);

/* Sets a label to inked text, in the desktop's colours. */
void carom_label_set_inked (GtkLabel *label, const char *inked);
