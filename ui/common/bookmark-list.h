/* The scene's bookmarks, to add, visit and remove. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_BOOKMARK_LIST (carom_bookmark_list_get_type ())
G_DECLARE_FINAL_TYPE (CaromBookmarkList, carom_bookmark_list, CAROM, BOOKMARK_LIST, CaromPanel)
