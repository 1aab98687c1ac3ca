#include "core/base/error.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"
#include "tests/support/subjects.h"

typedef struct
{
  CaromScene *scene;
  CaromChange changes;
} Fixture;

static void
on_changed (Fixture *fixture, CaromChange change)
{
  fixture->changes |= change;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (CaromSimulation) simulation = carom_sample_six_balls (CAROM_ARTICLE_RULES);

  fixture->scene = carom_scene_new (simulation);
  g_signal_connect_swapped (fixture->scene, "changed", G_CALLBACK (on_changed), fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->scene);
}

/* Checks what has been edited since the last call. */
static void
assert_edited (Fixture *fixture, CaromChange change)
{
  g_assert_cmphex (fixture->changes, ==, change != 0 ? change | CAROM_CHANGE_MODIFIED : 0);
  g_assert_cmpint (carom_scene_is_modified (fixture->scene), ==, change != 0);
  carom_scene_mark_saved (fixture->scene);
  fixture->changes = 0;
}

static void
test_breakpoints (Fixture *fixture, gconstpointer data)
{
  CaromScene *scene = fixture->scene;

  g_assert_true (carom_scene_add_breakpoint (scene, "x>1", TRUE, NULL));
  g_assert_true (carom_scene_add_breakpoint (scene, "y>1", TRUE, NULL));
  assert_edited (fixture, CAROM_CHANGE_BREAKPOINTS);

  carom_scene_enable_breakpoint (scene, 1, TRUE);
  assert_edited (fixture, 0);

  g_assert_true (carom_scene_add_breakpoint (scene, " y>1 ", FALSE, NULL));
  assert_edited (fixture, CAROM_CHANGE_BREAKPOINTS);

  carom_scene_remove_breakpoint (scene, 0);
  assert_edited (fixture, CAROM_CHANGE_BREAKPOINTS);
  g_assert_cmpuint (carom_scene_get_n_breakpoints (scene), ==, 1);
  g_assert_cmpstr (carom_scene_get_breakpoint (scene, 0)->condition, ==, "y>1");
  g_assert_false (carom_scene_get_breakpoint (scene, 0)->enabled);
}

static void
test_breakpoints_are_found_after_a_removal (Fixture *fixture, gconstpointer data)
{
  static const char *const conditions[] = { "x>0", "x>1", "x>2", "x>3" };
  static const guint indices[] = { 0, 3, 1, 2 };
  guint index = 0;

  for (guint i = 0; i < G_N_ELEMENTS (conditions); i++)
    carom_scene_add_breakpoint (fixture->scene, conditions[i], TRUE, NULL);
  carom_scene_remove_breakpoint (fixture->scene, 1);
  g_assert_false (carom_scene_find_breakpoint (fixture->scene, "x>1", &index));

  carom_scene_add_breakpoint (fixture->scene, "x>1", TRUE, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (conditions); i++)
    {
      g_assert_true (carom_scene_find_breakpoint (fixture->scene, conditions[i], &index));
      g_assert_cmpuint (index, ==, indices[i]);
    }
}

static void
test_bad_breakpoint_changes_nothing (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (carom_scene_add_breakpoint (fixture->scene, "x>", TRUE, &error));
  g_assert_error (error, CAROM_ERROR, CAROM_ERROR_INVALID);
  g_assert_cmpuint (carom_scene_get_n_breakpoints (fixture->scene), ==, 0);
  assert_edited (fixture, 0);
}

static void
test_bookmarks (Fixture *fixture, gconstpointer data)
{
  CaromScene *scene = fixture->scene;

  carom_scene_set_bookmark (scene, 20, "first");
  carom_scene_set_bookmark (scene, 30, "");
  carom_scene_set_bookmark (scene, 10, "");
  carom_scene_set_bookmark (scene, 20, " second ");
  assert_edited (fixture, CAROM_CHANGE_BOOKMARKS);
  g_assert_cmpuint (carom_scene_get_n_bookmarks (scene), ==, 3);
  for (guint i = 0, frame = 10; i < 3; i++, frame += 10)
    g_assert_cmpuint (carom_scene_get_bookmark (scene, i)->frame, ==, frame);
  g_assert_cmpstr (carom_scene_find_bookmark (scene, 20)->note, ==, "second");

  carom_scene_remove_bookmark (scene, 25);
  assert_edited (fixture, 0);
  carom_scene_remove_bookmark (scene, 20);
  assert_edited (fixture, CAROM_CHANGE_BOOKMARKS);
  g_assert_null (carom_scene_find_bookmark (scene, 20));
  g_assert_nonnull (carom_scene_find_bookmark (scene, 30));
}

static void
test_new_simulation_keeps_what_it_can_of_the_place (Fixture *fixture, gconstpointer data)
{
  g_autoptr (CaromSimulation) lonely = carom_sample_bounce (".", "0,0,up", CAROM_ARTICLE_RULES);

  carom_scene_set_place (fixture->scene, (CaromPlace){ { 9, 3 }, .actor = 5, .rate = 2 });
  assert_edited (fixture, 0);
  carom_scene_set_simulation (fixture->scene, lonely);
  assert_edited (fixture, CAROM_CHANGE_SIMULATION);

  const CaromPlace place = carom_scene_get_place (fixture->scene);
  carom_assert_moment (place.moment, carom_moment_after_frame (9));
  g_assert_cmpuint (place.actor, ==, 0);
  g_assert_cmpuint (place.rate, ==, 2);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add ("/scene/breakpoints", Fixture, NULL, set_up, test_breakpoints, tear_down);
  g_test_add ("/scene/breakpoints-are-found-after-a-removal", Fixture, NULL, set_up,
              test_breakpoints_are_found_after_a_removal, tear_down);
  g_test_add ("/scene/bad-breakpoint-changes-nothing", Fixture, NULL, set_up,
              test_bad_breakpoint_changes_nothing, tear_down);
  g_test_add ("/scene/bookmarks", Fixture, NULL, set_up, test_bookmarks, tear_down);
  g_test_add ("/scene/new-simulation-keeps-what-it-can-of-the-place", Fixture, NULL, set_up,
              test_new_simulation_keeps_what_it_can_of_the_place, tear_down);
  return g_test_run ();
}
