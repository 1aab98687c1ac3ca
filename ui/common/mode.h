/* How a window is being used. Templates bind to these boolean properties, which are set:
 *
 *   presenting      full screen, for a class
 *   predicting      answers are hidden until they are guessed or revealed
 *   controls        a presentation keeps the scene's settings in view
 *   in-lesson       a lesson's strip is above the page
 *   asking          that strip asks the question that is being predicted
 *   tall, wide      the window is at least that size which suits large text
 *
 * and to these, which follow from them:
 *
 *   shows-tools     the bars and buttons that a class need not see
 *   shows-settings  the speed, the tabs and a figure's numbers
 *   shows-extras    what gives way when a lesson's strip cramps a low window
 *   shows-quiz      a page's own question
 *   roomy           the window is probably seen from afar
 */

#pragma once

#include <glib-object.h>

#define CAROM_TYPE_MODE (carom_mode_get_type ())
G_DECLARE_FINAL_TYPE (CaromMode, carom_mode, CAROM, MODE, GObject)

gboolean carom_mode_is_presenting (CaromMode *self);
gboolean carom_mode_is_predicting (CaromMode *self);
gboolean carom_mode_is_in_lesson (CaromMode *self);
gboolean carom_mode_is_roomy (CaromMode *self);
