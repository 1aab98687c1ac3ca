/* The actions that change, copy or paste the whole bounce table. */

#pragma once

#include "core/bounce/table.h"
#include "ui/common/panel.h"

/* Adds the actions preset (printed, empty, completed or filled), copy (csv, basic or c) and paste,
 * which work on the panel's scene. */
void carom_add_table_actions (GActionMap *actions, CaromPanel *panel);

/* Edits in a table from outside, and tells the user, since it may change the ways. */
void carom_take_table (CaromDebugger *debugger, const CaromTable *table);
