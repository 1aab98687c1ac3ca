/* Predicting a collision. Its sub-steps reveal it, but for the mask, which follows the probes. */

#pragma once

#include "core/bounce/readings.h"
#include "core/debug/debugger.h"
#include "core/predict/prompt.h"

/* What is hidden next. All that follows it is hidden too. */
typedef enum
{
  CAROM_SECRET_PROBES,
  CAROM_SECRET_MASK,
  CAROM_SECRET_CELL,
  CAROM_SECRET_TURN,
  CAROM_SECRET_NONE,
} CaromSecret;

/* Start with it zeroed. */
typedef struct
{
  CaromMoment mask_moment; /* At which the mask was last revealed. */
} CaromCollisionGuess;

CaromSecret carom_collision_get_secret (const CaromCollisionGuess *guess, CaromDebugger *debugger);

/* Wipes what is hidden from the readings, so that nothing made from them can give it away. */
void carom_collision_veil (const CaromCollisionGuess *guess, CaromDebugger *debugger,
                           CaromReadings *readings);

/* These move the debugger, if only to where it is. */
void carom_collision_reveal (CaromCollisionGuess *guess, CaromDebugger *debugger);
gboolean carom_collision_can_conceal (const CaromCollisionGuess *guess, CaromDebugger *debugger);
void carom_collision_conceal (CaromCollisionGuess *guess, CaromDebugger *debugger);

CaromPrompt carom_collision_ask (const CaromCollisionGuess *guess, CaromDebugger *debugger);

/* Sets @error if the reply cannot be read. */
CaromMistake carom_collision_judge (const CaromCollisionGuess *guess, CaromDebugger *debugger,
                                    CaromReply reply, GError **error);
