#include "core/bounce/edit/wall-tool.h"

#include "core/bounce/edit/edits.h"

void
carom_wall_tool_press (CaromWallTool *tool, CaromScene *scene, CaromPixel pixel)
{
  if (tool->sketch != NULL)
    {
      carom_sketch_move (tool->sketch, pixel);
      return;
    }

  tool->sketch =
      carom_sketch_new (carom_scene_get_setup (scene)->maze, tool->shape, tool->brush, pixel);
  tool->last_release = pixel;
}

void
carom_wall_tool_move (CaromWallTool *tool, CaromPixel pixel)
{
  if (tool->sketch != NULL)
    carom_sketch_move (tool->sketch, pixel);
}

static gboolean
is_near (CaromPixel a, CaromPixel b, int reach)
{
  return abs (a.x - b.x) <= reach && abs (a.y - b.y) <= reach;
}

/* TRUE once the polygon is closed. */
static gboolean
extend_polygon (CaromWallTool *tool, CaromPixel pixel, int reach)
{
  const GArray *corners = carom_sketch_get_corners (tool->sketch);
  const guint n_fixed = corners->len - 1;

  if (is_near (pixel, tool->last_release, reach) ||
      is_near (pixel, g_array_index (corners, CaromPixel, 0), reach))
    {
      carom_sketch_close (tool->sketch);
      return n_fixed > 1;
    }

  carom_sketch_add_corner (tool->sketch);
  tool->last_release = pixel;
  return FALSE;
}

void
carom_wall_tool_release (CaromWallTool *tool, CaromScene *scene, CaromPixel pixel, int reach)
{
  if (tool->sketch == NULL)
    return;

  carom_sketch_move (tool->sketch, pixel);
  if (tool->shape == CAROM_SHAPE_POLYGON && !extend_polygon (tool, pixel, reach))
    return;

  g_autoptr (CaromSketch) sketch = g_steal_pointer (&tool->sketch);

  carom_edit_maze (scene, carom_sketch_get_maze (sketch));
}

void
carom_wall_tool_cancel (CaromWallTool *tool)
{
  g_clear_pointer (&tool->sketch, carom_sketch_free);
}
