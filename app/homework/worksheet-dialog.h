/* Chooses a worksheet beside a preview, and saves or prints it or its key. */

#pragma once

#include <adwaita.h>

#define CAROM_TYPE_WORKSHEET_DIALOG (carom_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CaromWorksheetDialog, carom_worksheet_dialog, CAROM, WORKSHEET_DIALOG,
                      AdwWindow)
