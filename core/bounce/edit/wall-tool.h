/* Turns presses and moves into a sketch, and a finished sketch into an edit. */

#pragma once

#include "core/bounce/edit/sketch.h"
#include "core/scene/scene.h"

/* Start with it zeroed. */
typedef struct
{
  CaromShape shape;
  CaromBrush brush;
  CaromSketch *sketch; /* NULL between shapes. */
  CaromPixel last_release;
} CaromWallTool;

void carom_wall_tool_press (CaromWallTool *tool, CaromScene *scene, CaromPixel pixel);
void carom_wall_tool_move (CaromWallTool *tool, CaromPixel pixel);

/* Finishes the shape. A polygon instead gains a corner, until a release is within @reach pixels of
 * its first corner or of the last release. */
void carom_wall_tool_release (CaromWallTool *tool, CaromScene *scene, CaromPixel pixel, int reach);
void carom_wall_tool_cancel (CaromWallTool *tool);
