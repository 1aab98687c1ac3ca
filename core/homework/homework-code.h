/* The code by which a teacher names a homework, such as "KQM-XDR-TWB". That of a standard homework
 * is its seed. docs/answers.md describes the letters. */

#pragma once

#include "core/homework/homework.h"

/* Seeds below this give a code of nine letters. */
#define CAROM_N_SHORT_SEEDS 4000

char *carom_homework_format_code (CaromHomework homework);

/* Case, spaces and dashes do not count. Any one wrong letter is refused, as are two that have
 * changed places, and one too many or too few. */
gboolean carom_homework_parse_code (const char *code, CaromHomework *homework, GError **error);
