/* How a window is being used. Templates bind to these boolean properties, which are set:
 *
 *   presenting       full screen, for a class
 *   predicting       answers are hidden until they are guessed or revealed
 *   in-lesson        a lesson's strip is above the page
 *   guided           that strip gives a pupil a step to do, which needs few of the tools
 *   asking           that step asks the question that is being predicted
 *   practising       that step's exercises take the page's place
 *   all-tools        the user has asked for what a step or a presentation leaves out
 *   clicking         the action under way comes from a clicker
 *   narrow           the window has little width
 *   low              the window has little height, as on a laptop with large text
 *   tall, wide       the window is at least that size which suits large text
 *
 * and to these, which follow from them:
 *
 *   windowed         it is not presenting
 *   shows-tools      every bar and button
 *   offers-tools     a step leaves tools out, and a switch brings them back
 *   shows-drawing    the tools that draw walls and place balls
 *   shows-pad        the buttons that fly the ship
 *   shows-settings   the speed, the tabs and a figure's numbers
 *   shows-lines      the buttons that step by a line of code
 *   shows-events     the buttons that step from event to event
 *   shows-hits       the buttons that step from one breakpoint's hit to the next
 *   shows-title      the document's title, beside the pages' names
 *   shows-extras     what gives way when the page has little height
 *   shows-quiz       a page's own question
 *   compact          the window is low, and its bars are drawn tightly
 *   roomy            the window is probably seen from afar
 */

#pragma once

#include "core/catalog/page-view.h"

#include <glib-object.h>

#define CAROM_TYPE_MODE (carom_mode_get_type ())
G_DECLARE_FINAL_TYPE (CaromMode, carom_mode, CAROM, MODE, GObject)

/* The tools to show in a step, which hides the rest. */
void carom_mode_set_needs (CaromMode *self, CaromTools tools);

gboolean carom_mode_is_presenting (CaromMode *self);
gboolean carom_mode_is_predicting (CaromMode *self);
gboolean carom_mode_is_in_lesson (CaromMode *self);
gboolean carom_mode_is_guided (CaromMode *self);
gboolean carom_mode_is_clicking (CaromMode *self);
gboolean carom_mode_is_compact (CaromMode *self);
gboolean carom_mode_is_roomy (CaromMode *self);
