/* What a debugger can ask of a bounce with a custom rule: the built-in fields, a line by its
 * number, and each of the program's variables. It has no listing, since the program is its own. */

#pragma once

#include "core/bounce/state.h"
#include "core/programs/program.h"

/* The sub-step before the program's first line, which conditions call "move". */
#define CAROM_CUSTOM_LINE_BEGIN G_MAXINT

typedef struct
{
  CaromVocabulary vocabulary;
  GArray *fields;
} CaromCustomVocabulary;

/* It borrows from @program. */
CaromCustomVocabulary *carom_custom_vocabulary_new (const CaromProgram *program, CaromWays ways);
void carom_custom_vocabulary_free (CaromCustomVocabulary *vocabulary);

gboolean carom_custom_read_field (const CaromBounceState *state, const CaromBounceSetup *setup,
                                  guint ball, int key, int *value);
