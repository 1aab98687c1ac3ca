/* The arena's fields, events and pseudo-code, by which the debugger knows it. */

#pragma once

#include "core/arena/rule.h"

extern const CaromVocabulary carom_arena_vocabulary;

gboolean carom_arena_read_field (const CaromArenaSetup *setup, const CaromArenaState *state,
                                 guint actor, int key, int *value);
