/* Draws and drags an arena's walls, balls and guards on a canvas, by pointer or by keyboard. The
 * scene follows each move, and a whole drag is one step to undo. Signal:
 *
 *   changed   its marks have changed
 */

#pragma once

#include "core/debug/debugger.h"
#include "ui/common/canvas.h"
#include "ui/paint/arena/arena-painter.h"

typedef enum
{
  CAROM_ARENA_TOOL_NONE, /* Balls can be selected, but nothing can be changed. */
  CAROM_ARENA_TOOL_MOVE,
  CAROM_ARENA_TOOL_WALL,
  CAROM_ARENA_TOOL_BALL,
  CAROM_ARENA_TOOL_GUARD,
} CaromArenaTool;

#define CAROM_TYPE_ARENA_EDITOR (carom_arena_editor_get_type ())
G_DECLARE_FINAL_TYPE (CaromArenaEditor, carom_arena_editor, CAROM, ARENA_EDITOR, GObject)

/* @canvas is in a panel, and must not be used once the editor is gone. */
CaromArenaEditor *carom_arena_editor_new (CaromCanvas *canvas);

void carom_arena_editor_set_tool (CaromArenaEditor *self, CaromArenaTool tool);

/* For the page to call with each change of its debugger. */
void carom_arena_editor_update (CaromArenaEditor *self, CaromChange change);

CaromArenaMarks carom_arena_editor_get_marks (CaromArenaEditor *self);

/* Takes away the chosen wall, ball or guard. FALSE if there is none. */
gboolean carom_arena_editor_remove_chosen (CaromArenaEditor *self);

/* Gives the scene an arena with @setup, unless it has one. Fails if that is not valid. */
gboolean carom_scene_set_arena (CaromScene *scene, const CaromArenaSetup *setup, GError **error);
