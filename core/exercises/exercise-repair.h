/* Mending a table so that every ball keeps going. */

#pragma once

#include "core/bounce/state.h"
#include "core/exercises/exercise.h"

/* An eight-way table as an answer: a word of eight digits for each mask. */
char *carom_repair_format (const CaromTable *table);
gboolean carom_repair_parse (const char *text, CaromTable *table);

/* What becomes of the balls under @table, a line each. */
char *carom_repair_report (const CaromExercise *exercise, const CaromTable *table);

/* How often the balls look up each cell of @table. */
CaromCellUses carom_repair_count_uses (const CaromExercise *exercise, const CaromTable *table);
