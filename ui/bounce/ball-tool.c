#include "ui/bounce/ball-tool.h"

#include "core/bounce/edit/edits.h"
#include "core/bounce/edit/raster.h"

gboolean
carom_place_ball (CaromDebugger *debugger, guint ball, CaromStart start)
{
  g_autoptr (GError) error = NULL;

  if (!carom_edit_ball (carom_debugger_get_scene (debugger), ball, start, &error))
    {
      carom_debugger_notify (debugger, error->message);
      return FALSE;
    }

  carom_debugger_select (debugger, ball);
  return TRUE;
}

void
carom_remove_selected_ball (CaromDebugger *debugger)
{
  CaromScene *scene = carom_debugger_get_scene (debugger);
  const guint ball = carom_debugger_get_selected (debugger);

  if (ball == CAROM_NO_ACTOR)
    return;

  carom_edit_remove_balls (scene, ball, 1);
  if (ball > 0 && ball == carom_scene_get_setup (scene)->starts->len)
    carom_debugger_select (debugger, ball - 1);
}

void
carom_ball_tool_cancel (CaromBallTool *tool)
{
  tool->grip.ball = CAROM_NO_ACTOR;
}

gboolean
carom_ball_tool_press (CaromBallTool *tool, CaromDebugger *debugger, const CaromViewport *viewport,
                       CaromPoint point)
{
  const CaromBounceSetup *setup = carom_scene_get_setup (carom_debugger_get_scene (debugger));
  const CaromPixel pixel = carom_point_to_pixel (point);
  const CaromStart fresh = { pixel.x, pixel.y,
                             carom_direction_fit (CAROM_DIRECTION_RIGHT_DOWN, setup->ways) };

  tool->grip = carom_starts_pick (setup, viewport, carom_debugger_get_selected (debugger),
                                  carom_viewport_to_surface (viewport, point));
  tool->offset = (CaromPixel){ tool->grip.start.x - pixel.x, tool->grip.start.y - pixel.y };

  if (tool->grip.ball != CAROM_NO_ACTOR)
    carom_debugger_select (debugger, tool->grip.ball);
  else if (carom_maze_contains (setup->maze, pixel.x, pixel.y))
    tool->grip = (CaromGrip){ setup->starts->len, fresh, .aims = TRUE };

  return tool->grip.ball != CAROM_NO_ACTOR;
}

void
carom_ball_tool_move (CaromBallTool *tool, const CaromBounceSetup *setup, CaromPoint point,
                      double slack)
{
  CaromStart *start = &tool->grip.start;
  const CaromPoint centre = carom_pixel_get_middle ((CaromPixel){ start->x, start->y });
  const CaromPixel pixel = carom_point_to_pixel (point);

  if (tool->grip.ball == CAROM_NO_ACTOR)
    return;

  if (!tool->grip.aims)
    {
      start->x = CLAMP (pixel.x + tool->offset.x, 0, carom_maze_get_width (setup->maze) - 1);
      start->y = CLAMP (pixel.y + tool->offset.y, 0, carom_maze_get_height (setup->maze) - 1);
    }
  else if (carom_point_get_distance (centre, point) > slack)
    start->direction =
        carom_direction_nearest (point.x - centre.x, point.y - centre.y, setup->ways);
}

void
carom_ball_tool_release (CaromBallTool *tool, CaromDebugger *debugger)
{
  const CaromGrip grip = tool->grip;

  carom_ball_tool_cancel (tool);
  if (grip.ball != CAROM_NO_ACTOR)
    carom_place_ball (debugger, grip.ball, grip.start);
}
