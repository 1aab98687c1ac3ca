/* A table to repair, beside the balls that it steers. Signal:
 *
 *   edited (const char *answer)    empty if the table is as it was set
 */

#pragma once

#include "core/exercises/exercise.h"

#include <adwaita.h>

#define CAROM_TYPE_HOMEWORK_REPAIR (carom_homework_repair_get_type ())
G_DECLARE_FINAL_TYPE (CaromHomeworkRepair, carom_homework_repair, CAROM, HOMEWORK_REPAIR, AdwBin)

/* The exercise must outlive the widget's use. */
void carom_homework_repair_show (CaromHomeworkRepair *self, const CaromExercise *exercise,
                                 const char *answer);
