/* A world that the user can zoom and pan, by mouse, touch and keyboard. Signal:
 *
 *   clicked (double x, double y)   at a surface point, without a drag */

#pragma once

#include "ui/common/drawing.h"
#include "ui/paint/viewport.h"

#include <adwaita.h>

#define CAROM_TYPE_CANVAS (carom_canvas_get_type ())
G_DECLARE_FINAL_TYPE (CaromCanvas, carom_canvas, CAROM, CANVAS, AdwBin)

CaromDrawing *carom_canvas_get_drawing (CaromCanvas *self);
const CaromViewport *carom_canvas_get_viewport (CaromCanvas *self);

/* The actions zoom-in, zoom-out, fit and follow. */
GActionGroup *carom_canvas_get_actions (CaromCanvas *self);

/* Shows a new world whole. */
void carom_canvas_set_world (CaromCanvas *self, CaromRect world);

/* The world point to follow, and to zoom in on when there is no pointer to go by. */
void carom_canvas_set_subject (CaromCanvas *self, CaromPoint subject);
