/* Mending a table so that every ball keeps going. */

#pragma once

#include "core/bounce/state.h"
#include "core/exercises/exercise.h"

/* An eight-way table as an answer: a word of eight digits for each mask. */
char *carom_repair_format (const CaromTable *table);
gboolean carom_repair_parse (const char *text, CaromTable *table);

/* Where the cell's digit is in that text. */
guint carom_repair_locate (CaromCell cell);

/* A close-up of each place where a ball stops on the way to a mended table, as an exercise on
 * mirror bounces. */
GPtrArray *carom_repair_list_stops (const CaromExercise *exercise);

/* What becomes of the balls under @table, a line each. */
char *carom_repair_report (const CaromExercise *exercise, const CaromTable *table);

/* How often the balls look up each cell of @table. */
CaromCellUses carom_repair_count_uses (const CaromExercise *exercise, const CaromTable *table);
