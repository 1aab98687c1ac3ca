#include "core/base/error.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"
#include "tests/support/scene-files.h"
#include "tests/support/subjects.h"

#define SAMPLE "formats/version-1.carom"

static const CaromBounceSetup *
get_setup (CaromScene *scene)
{
  return carom_bounce_get_setup (CAROM_BOUNCE (carom_scene_get_simulation (scene)));
}

static CaromScene *
load_text (const char *text, GError **error)
{
  g_autoptr (GFile) file = carom_test_write ("scene.carom", text);

  return carom_scene_load (file, error);
}

static void
assert_same_maze (const CaromMaze *actual, const CaromMaze *expected)
{
  g_assert_cmpint (carom_maze_get_height (actual), ==, carom_maze_get_height (expected));
  g_assert_cmpint (carom_maze_get_width (actual), ==, carom_maze_get_width (expected));
  for (int y = 0; y < carom_maze_get_height (expected); y++)
    for (int x = 0; x < carom_maze_get_width (expected); x++)
      g_assert_cmpint (carom_maze_is_wall (actual, x, y), ==, carom_maze_is_wall (expected, x, y));
}

static void
assert_same_setup (const CaromBounceSetup *actual, const CaromBounceSetup *expected)
{
  assert_same_maze (actual->maze, expected->maze);
  g_assert_cmpmem (actual->starts->data, actual->starts->len * sizeof (CaromStart),
                   expected->starts->data, expected->starts->len * sizeof (CaromStart));
  g_assert_cmpmem (&actual->eight_way_table, sizeof (CaromTable), &expected->eight_way_table,
                   sizeof (CaromTable));
  g_assert_cmpmem (&actual->four_way_table, sizeof (CaromTable), &expected->four_way_table,
                   sizeof (CaromTable));
  g_assert_cmpint (actual->ways, ==, expected->ways);
  g_assert_cmpint (actual->speed, ==, expected->speed);
  g_assert_cmpint (actual->sweep, ==, expected->sweep);
}

static void
assert_same_lists (CaromScene *actual, CaromScene *expected)
{
  g_assert_cmpuint (carom_scene_get_n_breakpoints (actual), ==,
                    carom_scene_get_n_breakpoints (expected));
  for (guint i = 0; i < carom_scene_get_n_breakpoints (expected); i++)
    {
      const CaromBreakpoint *breakpoint = carom_scene_get_breakpoint (expected, i);

      g_assert_cmpstr (carom_scene_get_breakpoint (actual, i)->condition, ==,
                       breakpoint->condition);
      g_assert_cmpint (carom_scene_get_breakpoint (actual, i)->enabled, ==, breakpoint->enabled);
    }

  g_assert_cmpuint (carom_scene_get_n_bookmarks (actual), ==,
                    carom_scene_get_n_bookmarks (expected));
  for (guint i = 0; i < carom_scene_get_n_bookmarks (expected); i++)
    {
      const CaromBookmark *bookmark = carom_scene_get_bookmark (expected, i);

      g_assert_cmpuint (carom_scene_get_bookmark (actual, i)->frame, ==, bookmark->frame);
      g_assert_cmpstr (carom_scene_get_bookmark (actual, i)->note, ==, bookmark->note);
    }
}

static void
assert_loads_as (const char *text, CaromScene *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CaromScene) scene = load_text (text, &error);
  g_assert_no_error (error);

  const CaromPlace place = carom_scene_get_place (scene);
  const CaromPlace expected_place = carom_scene_get_place (expected);
  g_assert_cmpmem (&place, sizeof place, &expected_place, sizeof expected_place);
  assert_same_setup (get_setup (scene), get_setup (expected));
  assert_same_lists (scene, expected);
  g_assert_false (carom_scene_is_modified (scene));
}

static CaromScene *
build_sample (void)
{
  static const CaromStart balls[] = { { 1, 2, CAROM_DIRECTION_RIGHT },
                                      { 4, 1, CAROM_DIRECTION_LEFT_UP } };
  g_autoptr (CaromMaze) maze = carom_sample_maze ("#.....\n......\n.....#\n###.##\n");
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (CaromStart));
  CaromBounceSetup setup = {
    .maze = maze,
    .starts = g_array_append_vals (starts, balls, G_N_ELEMENTS (balls)),
    .eight_way_table = { CAROM_EIGHT_WAYS, { [15] = { 0, 5, 6, 7, 8, 1, 2, 3, 4 } } },
    .four_way_table = { CAROM_FOUR_WAYS, { [9][CAROM_DIRECTION_DOWN] = CAROM_DIRECTION_UP } },
    .ways = CAROM_FOUR_WAYS,
    .speed = 3,
    .sweep = TRUE,
  };
  g_autoptr (CaromBounce) bounce = carom_bounce_new (&setup, NULL);
  CaromScene *scene = carom_scene_new (CAROM_SIMULATION (bounce));

  carom_scene_set_place (scene, (CaromPlace){ { 12, 3 }, .actor = 1, .rate = 25 });
  carom_scene_add_breakpoint (scene, "event=fault", TRUE, NULL);
  carom_scene_add_breakpoint (scene, "ball=2 and x>3", FALSE, NULL);
  carom_scene_set_bookmark (scene, 0, "");
  carom_scene_set_bookmark (scene, 7, "Café <b>&</b>\nC:\\mazes");
  return scene;
}

static void
test_version_1 (void)
{
  g_autofree char *text = carom_test_read_data (SAMPLE);
  g_autoptr (CaromScene) expected = build_sample ();

  assert_loads_as (text, expected);
}

static void
test_defaults (void)
{
  g_autoptr (CaromSimulation) simulation = carom_sample_bounce ("#", "", CAROM_ARTICLE_RULES);
  g_autoptr (CaromScene) expected = carom_scene_new (simulation);

  assert_loads_as ("[Carom]\nVersion=1\nSimulation=bounce\n[Maze]\nWidth=1\nHeight=1\n0000=#\n",
                   expected);
}

static void
test_place_that_is_gone (void)
{
  g_autofree char *sample = carom_test_read_data (SAMPLE);
  g_autofree char *text =
      carom_test_replace (sample, "Frame=12\nStep=3\nSelected=2", "Frame=0\nStep=3\nSelected=3");
  g_autoptr (CaromScene) expected = build_sample ();

  carom_scene_set_place (expected, (CaromPlace){ carom_moment_after_frame (0), 0, 25 });
  assert_loads_as (text, expected);
}

typedef struct
{
  const char *name;
  const char *old, *new;
  const char *message;
} Edit;

static const Edit harmless_edits[] = {
  { "crlf", "\n", "\r\n" },
  { "cr", "\n", "\r" },
  { "byte-order-mark", "# Every", "\xEF\xBB\xBF# Every" },
  { "no-last-line-end", "###.##\n", "###.##" },
  { "blank-lines", "\n", "\n\n \n" },
  { "indented", "\n", "\n \t" },
  { "trailing-spaces", "\n", " \t\n" },
  { "spaces-around-equals", "Speed=3", "Speed \t= 3" },
  { "spaces-around-commas", ",", " , " },
  { "no-break-spaces-around-commas", ",", "\u00A0,\u00A0" },
  { "no-break-spaces-in-a-condition", " and ", "\u00A0and\u202F" },
  { "comments", "[Balls]\n", "# Two of them\n[Balls]\n# x,y,direction\n" },
  { "capital-boolean", "true", "True" },
  { "capital-simulation", "bounce", "Bounce" },
  { "capital-switch", "off: ", "OFF:" },
  { "no-switch", "on: ", "" },
  { "direction-by-number", "1,2,right", "1,2,3" },
  { "keys-in-another-order", "0000=#.....\n0001=......", "0001=......\n0000=#....." },
  { "leading-zeros", "Frame=12", "Frame=012" },
};

static void
test_harmless_edit (gconstpointer data)
{
  const Edit *edit = data;
  g_autofree char *sample = carom_test_read_data (SAMPLE);
  g_autofree char *text = carom_test_replace (sample, edit->old, edit->new);
  g_autoptr (CaromScene) expected = build_sample ();

  assert_loads_as (text, expected);
}

/* clang-format off */
static const Edit harmful_edits[] = {
  { "no-header", "[Carom]", "[Carrom]", "not a Carom scene" },
  { "no-version", "Version=1\n", "", "not a Carom scene" },
  { "newer-version", "Version=1", "Version=3\nColour=red", "newer Carom: its format is version 3" },
  { "unknown-simulation", "=bounce", "=pinball", "[Carom] Simulation: This Carom has no simulation called “pinball”" },
  { "key-before-a-group", "# Every", "Speed=1\n#", "Line 1: “Speed=1”" },
  { "no-equals", "Rate=25", "Rate 25", "Line 10: “Rate 25”" },
  { "bad-last-line", "0003=###.##\n", "###.##\n..", "Line 61: “..”" },
  { "latin-1", "é", "\xE9", "Line 18 is not UTF-8" },
  { "lone-backslash", "\\\\", "\\", "[Bookmarks] 7: A backslash" },
  { "misspelt-key", "Speed", "Sped", "[Bounce] Sped: There is no such key" },
  { "misspelt-group", "[Balls]", "[Ball]", "[Ball] 1: There is no such key or group" },
  { "key-twice", "Speed=3", "Speed=3\nSpeed=4", "[Bounce] Speed: This key is given twice" },
  { "key-twice-in-a-split-group", "[Maze]", "[Bounce]\nSpeed=4\n[Maze]", "[Bounce] Speed: This key is given twice" },
  { "ball-twice", "2=4,1", "1=4,1", "[Balls] 1: This key is given twice" },
  { "row-twice", "0001=", "0001=######\n0001=", "[Maze] 0001: This key is given twice" },
  { "bookmark-twice", "\n7=", "\n00=", "Frame 0 has a bookmark already" },
  { "bookmark-without-a-frame", "\n7=", "\nseven=", "[Bookmarks] seven: “seven” is not a whole number" },
  { "bad-condition", "x>3", "z>3", "[Breakpoints] 2: Found “z”" },
  { "six-ways", "Ways=4", "Ways=6", "[Bounce] Ways: The ways must be 8 or 4" },
  { "two-ways", "Ways=4", "Ways=2", "[Bounce] Ways: The ways must be 8 or 4" },
  { "speed-limit", "Speed=3", "Speed=65", "[Bounce] Speed: “65” is not a whole number from 1 to 64" },
  { "frame-limit", "Frame=12", "Frame=10000001", "from 0 to 10000000" },
  { "rate-of-0", "Rate=25", "Rate=0", "from 1 to 1000" },
  { "width-limit", "Width=6", "Width=2049", "from 1 to 2048" },
  { "yes-for-true", "true", "yes", "[Bounce] Sweep: “yes” is neither" },
  { "ball-without-a-direction", "1,2,right", "1,2", "[Balls] 1: “1,2” is not x, y and a direction" },
  { "ball-outside", "4,1,left-up", "6,1,left-up", "Ball 2 starts at (6, 1), outside the 6x4 maze" },
  { "short-table-row", "9=0,0,0,2", "9=0,0,2", "[Four-way Table] 9: A row needs 4 numbers" },
  { "cell-past-the-ways", "9=0,0,0,2", "9=0,0,0,5", "from 0 to 4" },
  { "mask-16", "15=", "16=", "[Eight-way Table] 16: There is no such key" },
  { "no-width", "Width=6\n", "", "[Maze] Width: This key is missing" },
  { "missing-row", "0001=......\n", "", "[Maze] 0001: This key is missing" },
  { "extra-row", "Height=4", "Height=3", "[Maze] 0003: There is no such key" },
  { "long-row", "###.##", "###.###", "[Maze] 0003: The row’s length is 7, but the maze’s width is 6" },
  { "strange-pixel", "###.##", "###█##", "[Maze] 0003: column 4: “█”" },
};
/* clang-format on */

static void
test_harmful_edit (gconstpointer data)
{
  const Edit *edit = data;
  g_autofree char *sample = carom_test_read_data (SAMPLE);
  g_autofree char *text = carom_test_replace (sample, edit->old, edit->new);
  g_autoptr (GError) error = NULL;

  g_assert_null (load_text (text, &error));
  carom_assert_contains (error->message, "scene.carom: ");
  carom_assert_contains (error->message, edit->message);
}

static void
test_cut_short_anywhere (void)
{
  g_autoptr (CaromScene) scene = build_sample ();
  g_autofree char *text = g_strchomp (carom_scene_format (scene));

  for (gsize length = strlen (text); length-- > 0;)
    {
      g_autoptr (GError) error = NULL;

      text[length] = '\0';
      g_assert_null (load_text (text, &error));
      g_assert_error (error, CAROM_ERROR, CAROM_ERROR_INVALID);
    }
}

static void
test_any_typo_loads_or_is_explained (void)
{
  static const char typos[] = "019-,=[]#.\\ \nx";
  g_autofree char *sample = carom_test_read_data (SAMPLE);

  for (gsize i = 0; sample[i] != '\0'; i++)
    for (const char *typo = typos; *typo != '\0' && g_ascii_isprint (sample[i]); typo++)
      {
        g_autofree char *text = g_strdup (sample);
        g_autoptr (GError) error = NULL;

        text[i] = *typo;
        g_autoptr (CaromScene) scene = carom_scene_parse (text, &error);
        g_assert_cmpint (scene == NULL, ==, error != NULL && error->domain == CAROM_ERROR);
      }
}

static char *
make_awkward_note (GRand *rand)
{
  static const char *const pieces[] = {
    "<b>", "&amp;", "\\", "\\n", "\\s", "\n",     "\r", "\r\n",     "\t",           " ",  "é",  "→",
    "🎱",   "#",     ";",  "=",   "%s",  "[Maze]", "\"", "\xC2\xA0", "\xEF\xBB\xBF", "\f", "\v",
  };
  GString *note = g_string_new (NULL);

  for (int i = g_rand_int_range (rand, 0, 8); i > 0; i--)
    g_string_append (note, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
  return g_string_free (note, FALSE);
}

static CaromScene *
make_random_scene (GRand *rand)
{
  static const char *const conditions[] = { "event=fault", "x>1\nand\ty<2", "from=right-up" };
  g_autoptr (CaromSimulation) simulation = carom_sample_random_bounce (rand);
  CaromScene *scene = carom_scene_new (simulation);
  CaromPlace place = { 0 };

  place.moment.frame = g_rand_int_range (rand, 1, 10000001);
  place.moment.step = g_rand_boolean (rand) ? CAROM_WHOLE_FRAME : 3;
  place.actor = MAX (carom_simulation_get_n_actors (simulation), 1) - 1;
  place.rate = g_rand_int_range (rand, 1, 1001);
  carom_scene_set_place (scene, place);

  for (int i = g_rand_int_range (rand, 0, G_N_ELEMENTS (conditions) + 1); i-- > 0;)
    g_assert_true (carom_scene_add_breakpoint (scene, conditions[i], g_rand_boolean (rand), NULL));
  for (int i = g_rand_int_range (rand, 0, 12); i > 0; i--)
    {
      g_autofree char *note = make_awkward_note (rand);
      carom_scene_set_bookmark (scene, g_rand_int_range (rand, 0, 1000), note);
    }
  return scene;
}

static void
test_save_then_load_changes_nothing (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (CaromScene) scene = make_random_scene (rand);
      g_autofree char *text = carom_scene_format (scene);

      assert_loads_as (text, scene);
    }
}

static void
test_saved_scene_runs_the_same (const CaromRecording *recording)
{
  g_autoptr (CaromScene) scene = carom_scene_new (recording->simulation);
  g_autoptr (GFile) file = carom_test_file_new ("scene.carom");

  g_assert_true (carom_scene_save (scene, file, NULL));
  g_autoptr (CaromScene) loaded = carom_scene_load (file, NULL);
  g_assert_nonnull (loaded);

  g_autoptr (CaromCursor) cursor = carom_cursor_new (carom_scene_get_simulation (loaded));
  for (guint i = 0; i < recording->moments->len; i++, carom_cursor_run_step (cursor))
    carom_assert_same_cursor (cursor, carom_recording_get (recording, i));
}

static void
test_only_a_good_save_marks_saved (void)
{
  g_autoptr (CaromScene) scene = build_sample ();
  g_autoptr (GFile) nowhere = carom_test_file_new ("absent/scene.carom");
  g_autoptr (GFile) file = carom_test_file_new ("scene.carom");
  g_autoptr (GError) error = NULL;

  g_assert_false (carom_scene_save (scene, nowhere, &error));
  carom_assert_contains (error->message, "scene.carom");
  g_assert_true (carom_scene_is_modified (scene));

  g_assert_true (carom_scene_save (scene, file, NULL));
  g_assert_false (carom_scene_is_modified (scene));
}

static void
test_many_marks_open_whole (void)
{
  const guint n_marks = 20000;
  g_autoptr (CaromSimulation) simulation = carom_sample_six_balls (CAROM_ARTICLE_RULES);
  g_autofree char *text = carom_scene_format_with_marks (simulation, n_marks, n_marks);
  g_autoptr (CaromScene) scene = load_text (text, NULL);

  g_assert_cmpuint (carom_scene_get_n_breakpoints (scene), ==, n_marks);
  g_assert_cmpuint (carom_scene_get_n_bookmarks (scene), ==, n_marks);
  for (guint i = 0; i < n_marks; i++)
    {
      g_autofree char *condition = g_strdup_printf ("x=%u", i);
      const CaromBookmark *bookmark = carom_scene_get_bookmark (scene, i);

      g_assert_cmpstr (carom_scene_get_breakpoint (scene, i)->condition, ==, condition);
      g_assert_cmpstr (bookmark->note, ==, condition + strlen ("x="));
      g_assert_true (carom_scene_find_bookmark (scene, i) == bookmark);
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/scene-file/version-1", test_version_1);
  g_test_add_func ("/scene-file/defaults", test_defaults);
  g_test_add_func ("/scene-file/place-that-is-gone", test_place_that_is_gone);
  carom_test_add_cases ("/scene-file/harmless", harmless_edits, test_harmless_edit);
  g_test_add_func ("/scene-file/cut-short-anywhere", test_cut_short_anywhere);
  g_test_add_func ("/scene-file/any-typo-loads-or-is-explained",
                   test_any_typo_loads_or_is_explained);
  g_test_add_func ("/scene-file/save-then-load-changes-nothing",
                   test_save_then_load_changes_nothing);
  carom_test_add_for_subjects ("/scene-file/saved-scene-runs-the-same",
                               test_saved_scene_runs_the_same);
  g_test_add_func ("/scene-file/only-a-good-save-marks-saved", test_only_a_good_save_marks_saved);
  g_test_add_func ("/scene-file/many-marks-open-whole", test_many_marks_open_whole);
  carom_test_add_cases ("/scene-file/harmful", harmful_edits, test_harmful_edit);
  return g_test_run ();
}
