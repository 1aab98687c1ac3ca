/* Holds the chosen editing tool, and applies it to the maze at a cursor that the pointer or the
 * keyboard moves. */

#pragma once

#include "core/bounce/edit/fate-map.h"
#include "core/bounce/edit/sketch.h"
#include "core/debug/debugger.h"
#include "ui/common/canvas.h"

typedef enum
{
  CAROM_TOOL_SELECT,
  CAROM_TOOL_BALL,
  CAROM_TOOL_PENCIL,
  CAROM_TOOL_ERASER,
  CAROM_TOOL_LINE,
  CAROM_TOOL_RECTANGLE,
  CAROM_TOOL_POLYGON,
  CAROM_TOOL_FILL,
} CaromTool;

/* From its name in an action's target, such as "pencil". Select if there is none. */
CaromTool carom_tool_from_name (const char *name);

typedef struct _CaromToolbox CaromToolbox;

/* Becomes the canvas's tool. */
CaromToolbox *carom_toolbox_new (CaromCanvas *canvas);
void carom_toolbox_free (CaromToolbox *toolbox);

/* Call it on each change, and before any input. An edit from elsewhere calls off the gesture. */
void carom_toolbox_follow (CaromToolbox *toolbox, CaromDebugger *debugger, CaromChange change);

/* @map must stay valid until the next call. */
void carom_toolbox_equip (CaromToolbox *toolbox, CaromTool tool, CaromBrush brush,
                          CaromFateMap map);

/* Runs a ball from the fate map, in place of the last such. FALSE without a map or a free pixel. */
gboolean carom_toolbox_run_trial (CaromToolbox *toolbox, CaromPoint point);

/* The maze with the unfinished shape in it, or NULL. */
CaromMaze *carom_toolbox_get_draft (const CaromToolbox *toolbox);
void carom_toolbox_paint (const CaromToolbox *toolbox, const CaromPen *pen);
