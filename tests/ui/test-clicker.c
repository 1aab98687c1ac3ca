/* The keys that real clickers send, while presenting. */

#include "core/lessons/lesson-course.h"
#include "tests/support/harness.h"
#include "tests/ui/fixture.h"
#include "ui/common/panel.h"

/* From one of a lesson's texts to the next. */
#define MAX_CLICKS 10

static gboolean
is_presenting (const Fixture *fixture)
{
  return carom_mode_is_presenting (carom_window_get_mode (fixture->window));
}

static void
present (const Fixture *fixture, const char *lesson)
{
  activate ("lessons.start", lesson);
  press ("shift+F5");
  await (is_presenting (fixture));
}

typedef struct
{
  const char *name;
  const char *forward, *back;
} Clicker;

static const Clicker clickers[] = {
  { "page-keys", "Next", "Prior" },
  { "left-and-right", "Right", "Left" },
  { "up-and-down", "Down", "Up" },
};

/* From a figure, whose points the arrows would move, to a flight that they would steer. */
static void
test_keys (gconstpointer data)
{
  const Clicker *clicker = data;
  Fixture fixture;

  fixture_set_up (&fixture, NULL);
  present (&fixture, "12-ship");
  press (clicker->back);
  await (shows ("When Computers Round · 8 of 8"));
  press (clicker->forward);
  await (shows ("The Ship · 1 of"));

  CaromDebugger *ship =
      carom_panel_get_debugger (carom_pages_get_front (carom_window_get_pages (fixture.window)));

  press (clicker->forward);
  await (carom_debugger_get_activity (ship) == CAROM_PLAYING);
  press (clicker->forward);
  await (shows ("The Ship · 2 of"));
  press (clicker->back);
  await (shows ("The Ship · 1 of"));
  g_assert_false (carom_workspace_is_modified (get_workspace (&fixture)));
  fixture_tear_down (&fixture, NULL);
}

static void
test_arrows_fly_after_space (Fixture *fixture, gconstpointer data)
{
  present (fixture, "12-ship");
  press ("space");
  await (!is_paused (fixture));
  hold ("Up");
  await (carom_workspace_is_modified (get_workspace (fixture)));
  let_go ("Up");
  g_assert_true (shows ("The Ship · 1 of"));
}

static gboolean
is_black (const Fixture *fixture)
{
  g_autoptr (GdkTexture) picture = photograph (GTK_WIDGET (fixture->window));
  const gsize width = gdk_texture_get_width (picture);
  const gsize height = gdk_texture_get_height (picture);
  const gsize frame = 8; /* A window that does not fill the screen has one. */
  g_autofree guint32 *pixels = g_new (guint32, width * height);

  gdk_texture_download (picture, (guchar *) pixels, width * sizeof *pixels);
  for (gsize y = frame; y < height - frame; y++)
    for (gsize x = frame; x < width - frame; x++)
      if (pixels[y * width + x] != 0xff000000)
        return FALSE;
  return TRUE;
}

static void
test_blank (Fixture *fixture, gconstpointer data)
{
  static const char *const keys[][2] = {
    { "period", "period" }, { "b", "b" }, { "b", "Next" }, { "period", "Escape" }
  };

  present (fixture, "05-speed");
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      press (keys[i][0]);
      await (is_black (fixture));
      press (keys[i][1]);
      await (!is_black (fixture));
      g_assert_true (get_frame (fixture) == 0 && is_presenting (fixture));
    }

  press ("space b");
  await (is_black (fixture) && is_paused (fixture));
  click_at (GTK_WIDGET (fixture->window), (CaromPoint){ 300, 300 });
  await (!is_black (fixture));
}

static void
test_keys_keep_their_other_uses (Fixture *fixture, gconstpointer data)
{
  press ("period Right");
  await (get_frame (fixture) == 1);

  present (fixture, "06-map");
  skip_steps (2);
  click ("Your answer");
  type ("7.5b");
  press ("Left BackSpace");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find ("Your answer"))), ==, "7.b");
}

static void
test_a_hint_takes_turns (Fixture *fixture, gconstpointer data)
{
  present (fixture, "06-map");
  skip_steps (2);
  click ("Hint");
  await (shows ("What share of the way from") && !shows ("A health bar"));
  press ("Escape");
  await (shows ("What share of the way from") && shows ("A health bar") && shows ("Solution"));
}

static void
test_skipping_keeps_the_answer_back (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "06-map");
  press ("Next Next");
  await (shows ("A health bar"));
  press ("Next");
  await (!shows ("A health bar"));
}

static void
click_until (const char *text)
{
  for (int n_clicks = 0; !shows (text); n_clicks++)
    {
      g_assert_cmpint (n_clicks, <, MAX_CLICKS);
      press ("Next");
      await_busy_tasks ();
    }
}

/* The manual's second plan: every step comes up in turn, and each task is answered on the way. */
static void
test_the_geometry_plan (Fixture *fixture, gconstpointer data)
{
  static const char *const names[] = { "07-left-or-right", "08-headings", "09-cones-and-triangles",
                                       "10-crossing" };

  present (fixture, names[0]);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (CaromLesson) lesson = carom_course_load (names[i]);

      for (guint j = 0; j < lesson->steps->len; j++)
        {
          const CaromLessonStep *step = carom_lesson_get_step (lesson, j);

          click_until (step->values[CAROM_LESSON_TEXT]);
          if (carom_lesson_step_has_solution (step))
            click_until (step->values[CAROM_LESSON_EXPLANATION]);
        }
    }
}

static void
test_choosing_a_lesson (Fixture *fixture, gconstpointer data)
{
  present (fixture, "07-left-or-right");
  click ("Lessons");
  click ("12. Cones and Triangles");
  await (shows ("Cones and Triangles · 1 of"));
  g_assert_true (is_presenting (fixture));
}

/* From the first part of the course to the second, and round from its start to its end. */
static void
test_clicking_to_a_lesson (Fixture *fixture, gconstpointer data)
{
  present (fixture, "05b-own-rule");
  press ("ctrl+l");
  find ("6. Why Speed 4 Fails");
  press ("Next Right Down Prior F5");
  await (shows ("Left or Right · 1 of"));

  activate ("lessons.start", "01-four-directions");
  press ("ctrl+l");
  find ("6. Why Speed 4 Fails");
  press ("Left shift+F5");
  await (shows ("The Arena · 1 of"));
}

/* No step takes this many presses. */
#define MAX_PRESSES 12

static void
click_on_to (const char *text)
{
  for (guint n_presses = 0; !shows (text); n_presses++)
    {
      g_assert_cmpuint (n_presses, <, MAX_PRESSES);
      press ("Next");
      await_busy_tasks ();
      settle ();
    }
}

/* The first plan in docs/teaching.md. */
static void
test_bouncing_plan (Fixture *fixture, gconstpointer data)
{
  static const char *const names[] = { "01-four-directions", "02-probes", "03-look-up",
                                       "03a-build-the-table" };

  present (fixture, names[0]);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (CaromLesson) lesson = carom_course_load (names[i]);

      for (guint j = 0; j < lesson->steps->len; j++)
        {
          const CaromLessonStep *step = carom_lesson_get_step (lesson, j);

          click_on_to (step->values[CAROM_LESSON_TEXT]);
          if (carom_lesson_step_has_solution (step))
            click_on_to (step->values[CAROM_LESSON_EXPLANATION]);
        }
    }
}

static void
test_an_example_has_the_users_own_view (Fixture *fixture, gconstpointer data)
{
  CaromPage *page = carom_pages_get_front (carom_window_get_pages (fixture->window));

  click ("Events");

  const guint overlays = carom_page_get_view (page).overlays;

  activate ("lessons.start", "04-outside-corner");
  skip_steps (4);
  await (carom_page_get_view (page).shows_fates);
  activate ("lessons.close", NULL);
  activate ("files.example", "six-balls");
  g_assert_false (carom_page_get_view (page).shows_fates);
  g_assert_cmpuint (carom_page_get_view (page).overlays, ==, overlays);
  g_assert_cmpstr (carom_page_get_view (page).tab, ==, "events");
}

static void
test_an_example_ends_the_lesson (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "04-outside-corner");
  skip_steps (4);
  activate ("files.example", "six-balls");
  press ("F4 F5 Next");
  await (get_frame (fixture) > 0);
  g_assert_cmpuint (get_setup (fixture)->starts->len, ==, 6);
}

static void
test_the_editor_is_not_presented (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "04-outside-corner");
  activate ("lessons.edit", NULL);
  find ("Step’s text");
  press ("F5");
  await (!shows ("Try It") && shows ("This room has a block"));
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  carom_test_add_cases ("/clicker/keys", clickers, test_keys);
  add_window_test ("/clicker/arrows-fly-after-space", "ship", test_arrows_fly_after_space);
  add_window_test ("/clicker/blank", NULL, test_blank);
  add_window_test ("/clicker/keys-keep-their-other-uses", NULL, test_keys_keep_their_other_uses);
  add_window_test ("/clicker/a-hint-takes-turns", NULL, test_a_hint_takes_turns);
  add_window_test ("/clicker/skipping-keeps-the-answer-back", NULL,
                   test_skipping_keeps_the_answer_back);
  add_window_test ("/clicker/the-geometry-plan", NULL, test_the_geometry_plan);
  add_window_test ("/clicker/choosing-a-lesson", NULL, test_choosing_a_lesson);
  add_window_test ("/clicker/clicking-to-a-lesson", NULL, test_clicking_to_a_lesson);
  add_window_test ("/clicker/an-example-has-the-users-own-view", NULL,
                   test_an_example_has_the_users_own_view);
  add_window_test ("/clicker/an-example-ends-the-lesson", NULL, test_an_example_ends_the_lesson);
  add_window_test ("/clicker/the-editor-is-not-presented", NULL, test_the_editor_is_not_presented);
  add_window_test ("/clicker/bouncing-plan", NULL, test_bouncing_plan);
  return g_test_run ();
}
