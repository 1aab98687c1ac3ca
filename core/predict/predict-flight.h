/* Predicting a flight: the sin leg of the ship's step, or in Asteroid the side that a rock is on.
 */

#pragma once

#include "core/flight/view.h"
#include "core/predict/prompt.h"

/* The sprite that the question is about. */
guint carom_flight_get_subject (const CaromFlightView *view, guint selected);

/* What a question must wait for, as a sentence, or NULL if one can be asked now. */
const char *carom_flight_explain_wait (const CaromFlightView *view);

/* There is no prompt while it must wait. */
CaromPrompt carom_flight_ask (const CaromFlightView *view, guint selected);

/* Sets @error if the reply cannot be read. */
CaromMistake carom_flight_judge (const CaromFlightView *view, guint selected, CaromReply reply,
                                 GError **error);
