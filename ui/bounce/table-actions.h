/* Whole-table edits and the clipboard. */

#pragma once

#include "ui/common/panel.h"

/* Adds the actions preset (printed, empty, completed or filled), copy (csv, basic or c) and paste,
 * which work on the panel's scene. */
void carom_add_table_actions (GActionMap *actions, CaromPanel *panel);
