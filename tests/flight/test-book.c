/* Flights in the book and its file. */

#include "core/bounce/bounce.h"
#include "core/formats/examples.h"
#include "core/formats/holds.h"
#include "core/formats/scene-file.h"
#include "tests/support/flights.h"
#include "tests/support/harness.h"

#define SAMPLE "formats/version-1-flights.carom"

static CaromBook *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  CaromBook *book = carom_book_parse (text, &error);

  g_assert_no_error (error);
  return book;
}

static CaromBook *
save_and_load (CaromBook *book)
{
  g_autofree char *text = carom_book_format (book);

  carom_book_mark_saved (book);
  return parse (text);
}

static void
assert_recording (CaromScene *scene, const char *expected, guint length)
{
  const CaromTape *tape = carom_simulation_get_tape (carom_scene_get_simulation (scene));
  g_autofree char *holds = carom_holds_format (tape);

  g_assert_cmpstr (holds, ==, expected);
  g_assert_cmpuint (carom_tape_get_length (tape), ==, length);
}

static void
assert_is_sample (CaromBook *book)
{
  CaromScene *game = carom_book_get_scene (book);
  CaromScene *ship = carom_book_find_scene (book, CAROM_TYPE_SHIP);

  g_assert_true (game == carom_book_find_scene (book, CAROM_TYPE_ASTEROID));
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
      carom_scene_get_place (carom_book_find_scene (book, CAROM_TYPE_BOUNCE)).moment.frame, ==, 3);
  g_assert_false (carom_book_is_modified (book));
}

static void
test_version_1 (void)
{
  g_autofree char *text = carom_test_read_data (SAMPLE);
  g_autoptr (CaromBook) book = parse (text);
  g_autoptr (CaromBook) again = save_and_load (book);

  assert_is_sample (book);
  assert_is_sample (again);
}

static void
test_file_keeps_what_was_changed (void)
{
  g_autoptr (CaromBook) book = parse ("[Carom]\nVersion=1\nSimulation=ship\n");
  CaromScene *balls = carom_book_get_scene_of (book, CAROM_TYPE_BOUNCE);
  CaromScene *game = carom_book_get_scene_of (book, CAROM_TYPE_ASTEROID);

  g_assert_cmpuint (carom_simulation_get_n_actors (carom_scene_get_simulation (balls)), ==, 6);
  g_assert_false (carom_book_is_modified (book));
  carom_scene_record (game, 4, CAROM_BUTTON_FIRE);
  g_assert_true (carom_book_is_modified (book));

  for (int n_saves = 1; n_saves <= 2; n_saves++)
    {
      g_autoptr (CaromBook) loaded = save_and_load (book);

      g_assert_null (carom_book_find_scene (loaded, CAROM_TYPE_BOUNCE));
      assert_recording (carom_book_get_scene_of (loaded, CAROM_TYPE_ASTEROID), "A:4", 4);
    }

  carom_book_bring_to_front (book, balls);
  g_assert_false (carom_book_is_modified (book));

  g_autoptr (CaromBook) loaded = save_and_load (book);
  g_assert_true (CAROM_IS_BOUNCE (carom_scene_get_simulation (carom_book_get_scene (loaded))));
}

static void
test_any_buttons_survive (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (CaromSimulation) flight =
      carom_sample_random_flight (CAROM_TYPE_ASTEROID, rand, 20000);
  g_autoptr (CaromScene) scene = carom_scene_new (flight);
  g_autoptr (CaromBook) book = carom_book_new (scene);
  g_autoptr (CaromBook) loaded = save_and_load (book);

  g_assert_cmpuint (carom_simulation_count_shared_frames (
                        flight, carom_scene_get_simulation (carom_book_get_scene (loaded))),
                    ==, G_MAXUINT);
}

static void
test_holds_as_people_type_them (void)
{
  g_autoptr (CaromBook) book = parse ("[Carom]\nVersion=1\nSimulation=Ship\n[Ship]\nLength=5\n"
                                      "Hold= r : 8 - 9 , U:3-20,u:1-4,U:5-6,,\n");

  assert_recording (carom_book_get_scene (book), "U:1-20,R:8-9", 20);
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

  g_assert_null (carom_book_parse (text, &error));
  carom_assert_contains (error->message, slip->message);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/book/version-1", test_version_1);
  g_test_add_func ("/book/file-keeps-what-was-changed", test_file_keeps_what_was_changed);
  g_test_add_func ("/book/any-buttons-survive", test_any_buttons_survive);
  g_test_add_func ("/book/holds-as-people-type-them", test_holds_as_people_type_them);
  carom_test_add_cases ("/book/slips", slips, test_slip);
  return g_test_run ();
}
