#include "core/bounce/edit/wall-tool.h"
#include "tests/edit/setups.h"
#include "tests/support/harness.h"

#define BLANK ".......\n.......\n.......\n.......\n"
#define WEDGE "#......\n##.....\n###....\n####...\n"

typedef struct
{
  const char *name;
  CaromPixel clicks[4];
  int reach;
  const char *after; /* NULL if the polygon is still open. */
} Polygon;

static const Polygon polygons[] = {
  { "closed-at-its-first-corner", { { 0, 0 }, { 3, 3 }, { 0, 3 }, { 0, 0 } }, 0, WEDGE },
  { "closed-near-its-first-corner", { { 0, 0 }, { 3, 3 }, { 0, 3 }, { 1, 0 } }, 1, WEDGE },
  { "closed-by-a-double-click", { { 0, 0 }, { 3, 3 }, { 0, 3 }, { 0, 3 } }, 0, WEDGE },
  /* The corner is snapped away from the pointer, which is not on the line. */
  { "double-click-off-the-line", { { 0, 3 }, { 0, 0 }, { 4, 2 }, { 4, 2 } }, 0, WEDGE },
  { "open", { { 0, 0 }, { 3, 3 }, { 0, 3 }, { 1, 0 } }, 0, NULL },
  { "one-corner-is-no-polygon", { { 2, 2 }, { 2, 2 }, { 2, 2 }, { 2, 2 } }, 0, NULL },
};

static void
test_polygon (gconstpointer data)
{
  const Polygon *polygon = data;
  g_autoptr (CaromScene) scene =
      carom_scene_of (CAROM_BOUNCE (carom_sample_bounce (BLANK, "6,0,left", CAROM_ARTICLE_RULES)));
  CaromWallTool tool = { CAROM_SHAPE_POLYGON, { 1, .snaps = TRUE } };

  for (guint i = 0; i < G_N_ELEMENTS (polygon->clicks); i++)
    {
      g_assert_false (carom_scene_can_undo (scene));
      carom_wall_tool_move (&tool, (CaromPixel){ 6, 0 });
      carom_wall_tool_press (&tool, scene, polygon->clicks[i]);
      carom_wall_tool_release (&tool, scene, polygon->clicks[i], polygon->reach);
    }

  g_assert_true ((tool.sketch != NULL) == (polygon->after == NULL));
  carom_wall_tool_cancel (&tool);
  carom_assert_image (carom_scene_get_setup (scene)->maze,
                      polygon->after != NULL ? polygon->after : BLANK);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/wall-tool/polygon", polygons, test_polygon);
  return g_test_run ();
}
