/* The "debug" actions of a page that has a debugger. */

#pragma once

#include "core/debug/debugger.h"

#include <gio/gio.h>

/* The actions that buttons and keys move a debugger with, kept enabled as its state allows:
 *
 *   play, stop, restart, bookmark, solo, next-actor, previous-actor,
 *   and next- and previous- sub-step, frame, event and hit. */
GSimpleActionGroup *carom_debugger_actions_new (CaromDebugger *debugger);
