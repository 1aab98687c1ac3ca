/* The key that a teacher marks worksheets from: the answers alone, for as many variants as fit a
 * page. Use carom_worksheet_new() to make one. */

#pragma once

#include "ui/print/worksheet.h"

CaromArtwork *carom_worksheet_key_new (const CaromWorksheetPlan *plan);
