/* The Code tab: the built-in rule's listing, or the editor of the program that has replaced it. */

#pragma once

#include "core/bounce/reading.h"
#include "ui/common/panel.h"

#define CAROM_TYPE_CODE_PANEL (carom_code_panel_get_type ())
G_DECLARE_FINAL_TYPE (CaromCodePanel, carom_code_panel, CAROM, CODE_PANEL, CaromPanel)

/* @reading is NULL if there is no ball. @line is that of its narration. */
void carom_code_panel_show (CaromCodePanel *self, const CaromReading *reading, int line);
