/* Adds, drags and aims the balls' starts. Nothing is edited until the release. */

#pragma once

#include "core/debug/debugger.h"
#include "ui/paint/start-painter.h"

typedef struct
{
  CaromGrip grip;
  CaromPixel offset; /* From the pointer to the start, so that it does not jump when grabbed. */
} CaromBallTool;

void carom_ball_tool_cancel (CaromBallTool *tool);

/* Grabs the handle at a world point, or else begins a new ball there. FALSE outside the maze. */
gboolean carom_ball_tool_press (CaromBallTool *tool, CaromDebugger *debugger,
                                const CaromViewport *viewport, CaromPoint point);

/* Within @slack world pixels of the start, the aim stays as it is. */
void carom_ball_tool_move (CaromBallTool *tool, const CaromBounceSetup *setup, CaromPoint point,
                           double slack);
void carom_ball_tool_release (CaromBallTool *tool, CaromDebugger *debugger);

/* Edits and selects a ball, or tells the user why not. The ball after the last is a new one. */
gboolean carom_place_ball (CaromDebugger *debugger, guint ball, CaromStart start);

/* Removes the selected ball, if any, and selects its neighbour. */
void carom_remove_selected_ball (CaromDebugger *debugger);
