/* Describes in words what happens in an arena. */

#pragma once

#include "core/arena/account.h"
#include "core/sim/narration.h"

/* The last sub-step if it was the account's ball's, or else how things stand for that ball. */
CaromNarration carom_arena_narrate (const CaromArenaAccount *account);

/* A few words on the event of the last sub-step, for a row of the event list. */
char *carom_arena_summarize (const CaromArenaState *state);
