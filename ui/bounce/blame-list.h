/* Lists the bounce table's empty cells by how many starting positions freeze for want of each. A
 * row activates page.edit-cell. */

#pragma once

#include "core/bounce/edit/fate-map.h"
#include "ui/common/panel.h"

#define CAROM_TYPE_BLAME_LIST (carom_blame_list_get_type ())
G_DECLARE_FINAL_TYPE (CaromBlameList, carom_blame_list, CAROM, BLAME_LIST, AdwBin)

void carom_blame_list_show (CaromBlameList *self, CaromFateMap map);
