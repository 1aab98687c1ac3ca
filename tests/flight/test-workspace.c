/* Flights in the workspace and its file. */

#include "core/bounce/bounce.h"
#include "core/catalog/examples.h"
#include "core/catalog/scene-file.h"
#include "core/formats/tape-text.h"
#include "tests/support/flights.h"
#include "tests/support/harness.h"

#define SAMPLE "formats/version-1-flights.carom"

static CaromWorkspace *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  CaromWorkspace *workspace = carom_workspace_parse (text, &error);

  g_assert_no_error (error);
  return workspace;
}

static CaromWorkspace *
save_and_load (CaromWorkspace *workspace)
{
  g_autofree char *text = carom_workspace_format (workspace);

  carom_workspace_mark_saved (workspace);
  return parse (text);
}

static void
assert_recording (CaromScene *scene, const char *expected, guint length)
{
  const CaromTape *tape = carom_simulation_get_tape (carom_scene_get_simulation (scene));
  g_autofree char *holds = carom_tape_format (tape);

  g_assert_cmpstr (holds, ==, expected);
  g_assert_cmpuint (carom_tape_get_length (tape), ==, length);
}

static void
assert_is_sample (CaromWorkspace *workspace)
{
  CaromScene *game = carom_workspace_get_scene (workspace);
  CaromScene *ship = carom_workspace_find_scene (workspace, CAROM_TYPE_SHIP);

  g_assert_true (game == carom_workspace_find_scene (workspace, CAROM_TYPE_ASTEROID));
  g_assert_cmpuint (carom_flight_get_seed (CAROM_FLIGHT (carom_scene_get_simulation (game))), ==,
                    42);
  assert_recording (game, "A:1-90,L:5,D:6-7", 100);
  g_assert_cmpuint (carom_scene_get_place (game).actor, ==, CAROM_FIRST_ROCK);
  g_assert_false (carom_scene_get_breakpoint (game, 0)->enabled);
  g_assert_cmpstr (carom_scene_find_bookmark (game, 7)->note, ==, "The first shot");

  assert_recording (ship, "U:1-30,R:10-40", 60);
  g_assert_true (carom_moment_equal (carom_scene_get_place (ship).moment, (CaromMoment){ 20, 2 }));
  g_assert_cmpuint (carom_scene_get_place (ship).rate, ==, 30);
  g_assert_cmpstr (carom_scene_get_breakpoint (ship, 0)->condition, ==, "x>130.5");
  g_assert_cmpstr (carom_scene_find_bookmark (ship, 10)->note, ==, "Turning");

  g_assert_cmpuint (
      carom_scene_get_place (carom_workspace_find_scene (workspace, CAROM_TYPE_BOUNCE))
          .moment.frame,
      ==, 3);
  g_assert_false (carom_workspace_is_modified (workspace));
}

static void
test_version_1 (void)
{
  g_autofree char *text = carom_test_read_data (SAMPLE);
  g_autoptr (CaromWorkspace) workspace = parse (text);
  g_autoptr (CaromWorkspace) again = save_and_load (workspace);

  assert_is_sample (workspace);
  assert_is_sample (again);
}

static void
test_file_keeps_what_was_changed (void)
{
  g_autoptr (CaromWorkspace) workspace = parse ("[Carom]\nVersion=1\nSimulation=ship\n");
  CaromScene *balls = carom_workspace_get_scene_of (workspace, CAROM_TYPE_BOUNCE);
  CaromScene *game = carom_workspace_get_scene_of (workspace, CAROM_TYPE_ASTEROID);

  g_assert_cmpuint (carom_simulation_get_n_actors (carom_scene_get_simulation (balls)), ==, 6);
  g_assert_false (carom_workspace_is_modified (workspace));
  carom_scene_record (game, 4, CAROM_BUTTON_FIRE);
  g_assert_true (carom_workspace_is_modified (workspace));

  for (int n_saves = 1; n_saves <= 2; n_saves++)
    {
      g_autoptr (CaromWorkspace) loaded = save_and_load (workspace);

      g_assert_null (carom_workspace_find_scene (loaded, CAROM_TYPE_BOUNCE));
      assert_recording (carom_workspace_get_scene_of (loaded, CAROM_TYPE_ASTEROID), "A:4", 4);
    }

  carom_workspace_bring_to_front (workspace, balls);
  g_assert_false (carom_workspace_is_modified (workspace));

  g_autoptr (CaromWorkspace) loaded = save_and_load (workspace);
  g_assert_true (CAROM_IS_BOUNCE (carom_scene_get_simulation (carom_workspace_get_scene (loaded))));
}

static void
test_any_buttons_survive (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (CaromSimulation) flight =
      carom_sample_random_flight (CAROM_TYPE_ASTEROID, rand, 20000);
  g_autoptr (CaromScene) scene = carom_scene_new (flight);
  g_autoptr (CaromWorkspace) workspace = carom_workspace_new (scene);
  g_autoptr (CaromWorkspace) loaded = save_and_load (workspace);

  g_assert_cmpuint (carom_simulation_count_shared_frames (
                        flight, carom_scene_get_simulation (carom_workspace_get_scene (loaded))),
                    ==, G_MAXUINT);
}

static void
test_holds_as_people_type_them (void)
{
  g_autoptr (CaromWorkspace) workspace =
      parse ("[Carom]\nVersion=1\nSimulation=Ship\n[Ship]\nLength=5\n"
             "Hold= r : 8 - 9 , U:3-20,u:1-4,U:5-6,,\n");

  assert_recording (carom_workspace_get_scene (workspace), "U:1-20,R:8-9", 20);
}

typedef struct
{
  const char *name;
  const char *old, *new;
  const char *message;
} Slip;

static const Slip slips[] = {
  { "unknown-button", "L:5", "B:5", "[Asteroid] Hold: In “B:5”: Expected a button" },
  { "no-frames", "L:5", "L:", "Expected a button" },
  { "open-range", "D:6-7", "D:6-", "is not a whole number" },
  { "frame-0", "U:1-30", "U:0-30", "[Ship] Hold: In “U:0-30”" },
  { "bad-seed", "Seed=42", "Seed=-1", "[Asteroid] Seed: " },
  { "seed-for-the-ship", "Length=60", "Seed=60", "[Ship] Seed: There is no such key" },
  { "event-of-another", "x>130.5", "event=hit", "[Ship Breakpoints] 1: Found “hit”" },
};

static void
test_slip (gconstpointer data)
{
  const Slip *slip = data;
  g_autofree char *sample = carom_test_read_data (SAMPLE);
  g_autofree char *text = carom_test_replace (sample, slip->old, slip->new);
  g_autoptr (GError) error = NULL;

  g_assert_null (carom_workspace_parse (text, &error));
  carom_assert_contains (error->message, slip->message);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/workspace/version-1", test_version_1);
  g_test_add_func ("/workspace/file-keeps-what-was-changed", test_file_keeps_what_was_changed);
  g_test_add_func ("/workspace/any-buttons-survive", test_any_buttons_survive);
  g_test_add_func ("/workspace/holds-as-people-type-them", test_holds_as_people_type_them);
  carom_test_add_cases ("/workspace/slips", slips, test_slip);
  return g_test_run ();
}
