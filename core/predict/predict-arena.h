/* Asks for the heading with which a ball will leave the wall that its step has just met. */

#pragma once

#include "core/arena/account.h"
#include "core/predict/prompt.h"

/* There is no prompt unless the ball is about to turn. */
CaromPrompt carom_arena_ask (const CaromArenaAccount *account);
CaromMistake carom_arena_judge (const CaromArenaAccount *account, CaromReply reply, GError **error);
