/* Each example of another rule shows what it is there to show. */

#include "core/bounce/custom/custom-state.h"
#include "core/bounce/edit/edits.h"
#include "core/catalog/scene-file.h"
#include "core/sim/cursor.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

#define N_FRAMES 200

#define BOUNCE (1U << CAROM_BOUNCE_EVENT_BOUNCE)
#define TUNNEL (1U << CAROM_BOUNCE_EVENT_TUNNEL)
#define NO_RULE (1U << CAROM_BOUNCE_EVENT_NO_RULE)

typedef struct
{
  const char *name;
  guint events;
  gboolean enters_walls;
  guint built_in_events; /* In the same scene. */
} Example;

static const Example examples[] = {
  { "two-probes", BOUNCE | TUNNEL, TRUE, BOUNCE | NO_RULE },
  { "eight-probes", BOUNCE, TRUE, NO_RULE },
  { "no-table", BOUNCE, TRUE, NO_RULE },
  { "look-first", BOUNCE, FALSE, BOUNCE },
  { "rebound", BOUNCE, TRUE, BOUNCE },
};

static guint
run (CaromScene *scene, gboolean *enters_walls)
{
  g_autoptr (CaromCursor) cursor = carom_cursor_new (carom_scene_get_simulation (scene));
  const CaromBall *ball = ((const CaromBounceState *) cursor->state)->balls;
  guint events = 0;

  *enters_walls = FALSE;
  while (cursor->moment.frame < N_FRAMES && ball->direction != CAROM_DIRECTION_NONE)
    {
      carom_cursor_run_frame (cursor);
      events |= cursor->frame_events;
      *enters_walls |= carom_maze_is_wall (carom_scene_get_setup (scene)->maze, ball->x, ball->y);
    }
  return events;
}

static void
test_example (gconstpointer data)
{
  const Example *example = data;
  g_autoptr (CaromScene) scene = carom_sample_example (example->name);
  gboolean enters_walls = FALSE;

  g_assert_cmphex (run (scene, &enters_walls), ==, example->events);
  g_assert_cmpint (enters_walls, ==, example->enters_walls);
  carom_edit_program (scene, NULL, NULL, NULL);
  g_assert_cmphex (run (scene, &enters_walls), ==, example->built_in_events);
}

static void
test_rebound_passes_a_post (void)
{
  g_autoptr (CaromScene) scene = carom_sample_example ("rebound");
  gboolean enters_walls = FALSE;

  carom_edit_ball (scene, 0, (CaromStart){ 12, 5, CAROM_DIRECTION_LEFT }, NULL);
  g_assert_cmphex (run (scene, &enters_walls), ==, 1U << CAROM_BOUNCE_EVENT_ESCAPED);
}

static void
test_version_2 (void)
{
  g_autofree char *text = carom_test_read_data ("formats/version-2.carom");
  g_autoptr (CaromWorkspace) workspace = carom_workspace_parse (text, NULL);
  CaromScene *scene = carom_workspace_get_scene (workspace);
  const CaromCustomRule *rule = carom_scene_get_setup (scene)->rule;

  g_assert_cmpstr (carom_custom_rule_get_program (rule)->source, ==,
                   "-- Slide\nnear = wall(x + 1, y)\nif not near then\n  x = x + 1\nend\n");
  g_assert_cmpstr (carom_custom_rule_get_draft (rule), ==, "  if near:");
  g_assert_cmpstr (carom_scene_get_breakpoint (scene, 1)->condition, ==, "near=true");
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/examples", examples, test_example);
  g_test_add_func ("/examples/rebound-passes-a-post", test_rebound_passes_a_post);
  g_test_add_func ("/examples/version-2", test_version_2);
  return g_test_run ();
}
