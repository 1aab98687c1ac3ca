/* A user who does anything at all. It works in lockstep, so the same dice give the same run. */

#pragma once

#include "tests/ui/fixture.h"

/* Call this once, after start_application(). */
void monkey_init (void);

/* Clears away what earlier visits left, and throws @dice from here on, for Carom's random numbers
 * too. Call this before the window opens. */
void monkey_prepare (GRand *dice);

/* Leaves files of every kind in the fixture's folder, for the monkey to open. Begins the lockstep.
 */
void monkey_arrive (Fixture *fixture);

/* Makes one random move, and logs it as a test message. */
void monkey_move (const Fixture *fixture);

/* Lets go of all keys and buttons, and of the file chooser. */
void monkey_rest (void);

/* Ends the lockstep. */
void monkey_leave (void);
