/* A user who does anything at all. Its dice are GLib's test generator, which --seed sets. */

#pragma once

#include "tests/ui/fixture.h"

/* Call this once, after start_application(). */
void monkey_init (void);

/* Leaves files of every kind in the fixture's folder, for the monkey to open. */
void monkey_set_up (const Fixture *fixture);

/* Makes one random move, and logs it as a test message. */
void monkey_move (const Fixture *fixture);

/* Lets go of all keys and buttons, and of GTK's file chooser. */
void monkey_rest (void);
