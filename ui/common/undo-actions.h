#pragma once

#include "core/debug/debugger.h"

#include <gio/gio.h>

/* The actions undo and redo for a debugger's scene, enabled while there is an edit for them. */
GSimpleActionGroup *carom_undo_actions_new (CaromDebugger *debugger);
