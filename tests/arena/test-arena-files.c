/* An arena in a scene file. */

#include "core/base/error.h"
#include "core/catalog/examples.h"
#include "tests/support/arenas.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"
#include "tests/support/scene-files.h"

#define HEAD "[Carom]\nVersion=2\nSimulation=arena\n"

static void
test_round_trip (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  CaromArenaSetup setup = { 7, .n_balls = 1, .n_guards = 2 };

  carom_sample_add_room (&setup, rand, 20);
  setup.walls[0].a = (CaromLatticePoint){ 1, 0 };
  setup.balls[0] = (CaromLaunch){ carom_sample_inner_point (rand), 359 };
  setup.guards[0] = (CaromGuard){ CAROM_PIXEL (256, 192), 1, 359, 320, .turn = -30 };
  setup.guards[1] = (CaromGuard){ carom_sample_inner_point (rand), 0, 1, 1, .patrol = 9 };

  g_autoptr (CaromSimulation) arena = carom_arena_new (&setup, NULL);
  g_autoptr (CaromScene) scene = carom_scene_new (arena);

  g_assert_true (carom_scene_add_breakpoint (scene, "event=seen", TRUE, NULL));

  g_autofree char *text = carom_scene_format (scene);
  g_autoptr (CaromScene) copy = carom_scene_parse (text, NULL);

  g_assert_true (
      carom_arena_setup_equal (carom_arena_get_setup (carom_scene_get_simulation (copy)), &setup));
  g_assert_cmpstr (carom_scene_get_breakpoint (copy, 0)->condition, ==, "event=seen");
}

static void
test_only_an_arena_in_use_needs_version_2 (void)
{
  g_autoptr (CaromScene) bounce = carom_sample_example ("one-floor");
  g_autoptr (CaromWorkspace) workspace = carom_workspace_new (bounce);
  CaromScene *arena = carom_workspace_get_scene_of (workspace, CAROM_TYPE_ARENA);
  g_autofree char *unused = carom_workspace_format (workspace);

  carom_scene_set_bookmark (arena, 3, "");

  g_autofree char *used = carom_workspace_format (workspace);

  carom_assert_contains (unused, "Version=1\n");
  carom_assert_contains (used, "Version=2\n");
}

typedef struct
{
  const char *name, *text, *message;
} Refusal;

static const Refusal refusals[] = {
  { "short-wall", "[Arena Walls]\n1=1,2,3",
    "[Arena Walls] 1: “1,2,3” does not have the form X1,Y1,X2,Y2" },
  { "long-ball", "[Arena Balls]\n1=1,2,3,4", "X,Y,HEADING" },
  { "off-screen", "[Arena Walls]\n1=0,0,10,192.001", "“192.001” is off the screen" },
  { "huge", "[Arena Balls]\n1=1e300,0,0", "off the screen" },
  { "not-a-number", "[Arena Balls]\n1=nan,0,0", "nan" },
  { "part-of-a-degree", "[Arena Balls]\n1=1,1,22.5", "22.5" },
  { "no-length", "[Arena Walls]\n1=5,5,5.00001,5", "Wall 1 has no length" },
  { "on-a-wall", "[Arena Walls]\n1=0,0,9,3\n[Arena Balls]\n1=3,1,0",
    "Ball 1 cannot start on wall 1" },
  { "no-width", "[Arena Guards]\n1=9,9,0,0,50,turn 1", "[Arena Guards] 1:" },
  { "no-such-motion", "[Arena Guards]\n1=9,9,0,60,50,dance", "“dance” is not a motion" },
  { "speed", "[Arena]\nSpeed=65", "[Arena] Speed:" },
};

static void
test_refusal (gconstpointer data)
{
  const Refusal *refusal = data;
  g_autofree char *text = g_strconcat (HEAD, refusal->text, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (carom_scene_parse (text, &error));
  carom_assert_contains (error->message, refusal->message);
}

static void
test_limit (void)
{
  g_autoptr (GString) text = g_string_new (HEAD "[Arena Walls]\n");
  g_autoptr (GError) error = NULL;

  for (guint i = 1; i <= CAROM_ARENA_MAX_WALLS; i++)
    g_string_append_printf (text, "%u=0,0,1,1\n", i);
  g_object_unref (carom_scene_parse (text->str, NULL));

  g_string_append (text, "more=0,0,1,1\n");
  g_assert_null (carom_scene_parse (text->str, &error));
  g_assert_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT);
  carom_assert_contains (error->message, "500 walls");
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/arena-files/round-trip", test_round_trip);
  g_test_add_func ("/arena-files/only-an-arena-in-use-needs-version-2",
                   test_only_an_arena_in_use_needs_version_2);
  carom_test_add_cases ("/arena-files/refusal", refusals, test_refusal);
  g_test_add_func ("/arena-files/limit", test_limit);
  return g_test_run ();
}
