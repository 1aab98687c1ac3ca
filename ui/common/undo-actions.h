/* The "edit" actions of a page that has a debugger. */

#pragma once

#include "ui/common/canvas.h"
#include "ui/common/panel.h"

/* The actions undo and redo for the scene of the panel that holds @canvas, enabled while there is
 * an edit for them. In the middle of a gesture, undo only calls that off. */
GSimpleActionGroup *carom_undo_actions_new (CaromDebugger *debugger, CaromCanvas *canvas);
