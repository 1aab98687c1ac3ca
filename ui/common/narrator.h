/* The sentence that says what just happened, under its line of pseudo-code. It keeps one height,
 * which is also that of the quiz that takes its place. */

#pragma once

#include "core/sim/narration.h"
#include "ui/common/panel.h"

#define CAROM_TYPE_NARRATOR (carom_narrator_get_type ())
G_DECLARE_FINAL_TYPE (CaromNarrator, carom_narrator, CAROM, NARRATOR, CaromPanel)

void carom_narrator_tell (CaromNarrator *self, CaromDebugger *debugger,
                          const CaromNarration *narration);

/* Its status is beside the sentence at first. In a narrow place, it can go under it. */
void carom_narrator_set_orientation (CaromNarrator *self, GtkOrientation orientation);

/* Puts a control that follows from the sentence beside it. */
void carom_narrator_add_offer (CaromNarrator *self, GtkWidget *offer);
