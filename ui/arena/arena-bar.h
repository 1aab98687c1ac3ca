/* An arena's tools, the settings of whatever is chosen in it, and its speed. The tools use the
 * actions page.arena-tool and page.remove. */

#pragma once

#include "core/arena/handles.h"
#include "ui/common/panel.h"

#define CAROM_TYPE_ARENA_BAR (carom_arena_bar_get_type ())
G_DECLARE_FINAL_TYPE (CaromArenaBar, carom_arena_bar, CAROM, ARENA_BAR, CaromPanel)

/* @hint says how to use the tool, and shows while the chosen thing has no settings. */
void carom_arena_bar_show (CaromArenaBar *self, CaromArenaHandle chosen, const char *hint);
