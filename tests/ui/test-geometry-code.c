/* The geometry page's Code tab, by real drags and keys. */

#include "core/catalog/scene-file.h"
#include "core/figures/figure-test.h"
#include "tests/support/harness.h"
#include "tests/ui/fixture.h"
#include "ui/common/code-text.h"
#include "ui/geometry/figure-view.h"

#define FIND "Find a Case That Fails"

static CaromFigureStore *
get_figures (const Fixture *fixture)
{
  return carom_workspace_get_figures (get_workspace (fixture));
}

static void
assert_values (const Fixture *fixture, const char *expected)
{
  g_autofree char *values =
      carom_figure_format (carom_figure_store_get_open (get_figures (fixture)));

  g_assert_cmpstr (values, ==, expected);
}

static void
open_code (const char *figure)
{
  click ("Geometry");
  click (figure);
  click ("Code");
}

static void
choose_program (const char *title)
{
  click ("Programs");
  click (title);
}

static CaromCodeText *
get_text (void)
{
  return CAROM_CODE_TEXT (find_by_type (CAROM_TYPE_CODE_TEXT));
}

static const char *
get_note (int line)
{
  return carom_code_text_get_note (get_text (), line, NULL);
}

static void
rewrite (const char *source)
{
  gtk_widget_grab_focus (GTK_WIDGET (get_text ()));
  press ("ctrl+a");
  type (source);
}

static CaromFigureView *
get_view (void)
{
  return CAROM_FIGURE_VIEW (find_by_type (CAROM_TYPE_FIGURE_VIEW));
}

static void
drag_spot (CaromSpot from, CaromSpot to)
{
  drag (find ("Figure"), carom_figure_view_locate (get_view (), from),
        carom_figure_view_locate (get_view (), to));
}

static void
test_repair_the_crossing_test (Fixture *fixture, gconstpointer data)
{
  open_code ("Crossing");
  choose_program ("Repair “Each Pair of Signs Differs”");
  await (shows ("✓ The code says true"));

  click (FIND);
  await (shows ("2,848 of 65,536 cases are wrong."));
  assert_values (fixture, "0 0 2 0 1 0 3 0");
  g_assert_true (shows ("✖ The code says false, but the exact answer is true."));
  await (shows ("where D breaks the code"));

  gtk_widget_grab_focus (GTK_WIDGET (get_text ()));
  press ("ctrl+End BackSpace");
  type (" or a == 0 and b == 0 and c == 0 and d == 0");
  await (shows ("✓ The code says true"));
  g_assert_false (shows ("cases are wrong"));

  /* Now segments in line meet even with a gap between them. */
  click (FIND);
  await (shows ("✖ The code says true, but the exact answer is false."));

  gtk_widget_grab_focus (GTK_WIDGET (get_text ()));
  press ("ctrl+End");
  type (" and math.max(ax,bx) >= math.min(cx,dx) and math.max(cx,dx) >= math.min(ax,bx)"
        " and math.max(ay,by) >= math.min(cy,dy) and math.max(cy,dy) >= math.min(ay,by)");
  click (FIND);
  await (shows ("All 65,536 cases are right."));
  await (shows ("No place in sight was found"));
}

static void
test_a_found_case_is_one_step_to_undo (Fixture *fixture, gconstpointer data)
{
  open_code ("Cone");
  choose_program ("Repair “The Signs Differ”");
  click (FIND);
  await (shows ("of 57,600 cases are wrong."));

  press ("ctrl+z");
  assert_values (fixture, "4 5 10 2 10 8 9 5");
  g_assert_true (carom_figure_store_has_own_code (get_figures (fixture), CAROM_FIGURE_CONE));
  press ("ctrl+z");
  g_assert_false (carom_workspace_is_modified (get_workspace (fixture)));
  g_assert_false (shows ("cases are wrong"));

  press ("ctrl+shift+z");
  choose_program ("Restore the Right Program");
  g_assert_false (carom_workspace_is_modified (get_workspace (fixture)));
}

static void
test_values_follow_a_drag_and_the_steps (Fixture *fixture, gconstpointer data)
{
  click ("Geometry");
  click ("Left or Right");

  const int width = gtk_widget_get_width (find ("Figure"));
  const int height = gtk_widget_get_height (find ("Figure"));

  click ("Code");
  g_assert_cmpstr (get_note (4), ==, "dx2 = 2");
  drag_spot ((CaromSpot){ 4, 2 }, (CaromSpot){ 7, 6 });
  g_assert_cmpstr (get_note (4), ==, "dx2 = 5");

  click ("First Line");
  g_assert_null (get_note (4));
  g_assert_true (shows ("step 1 of 6"));
  press ("s s s shift+s");
  g_assert_cmpint (carom_code_text_get_lit_line (get_text ()), ==, 4);
  g_assert_null (get_note (5));
  g_assert_false (shows ("The code says"));
  press ("s s s");
  g_assert_true (shows ("✓ The code says negative"));

  g_assert_cmpint (gtk_widget_get_width (find ("Figure")), ==, width);
  g_assert_cmpint (gtk_widget_get_height (find ("Figure")), ==, height);
}

static void
test_a_failing_case_shows_its_line (Fixture *fixture, gconstpointer data)
{
  open_code ("Left or Right");
  rewrite ("a = bx - ax");
  press ("Return");
  type ("return 12 // a");
  click (FIND);
  await (shows ("✖ The code fails at line 2.") && shows ("Line 2: "));
  assert_values (fixture, "0 0 0 0 0 0");
}

static void
test_a_slow_search_is_called_off (Fixture *fixture, gconstpointer data)
{
  open_code ("Triangle");
  rewrite ("for i = 1, 90000 do end return true");
  click (FIND);
  g_assert_true (shows ("Trying every case"));
  press ("Escape");
  g_assert_false (shows ("Trying every case"));

  click (FIND);
  g_assert_true (shows ("Trying every case"));
  choose_program ("Restore the Right Program");
  g_assert_false (shows ("Trying every case"));
}

static void
test_predicting_hides_the_run (Fixture *fixture, gconstpointer data)
{
  open_code ("Triangle");
  choose_program ("Repair “All Three Signs Are Equal”");
  await (shows ("breaks the code"));

  g_autoptr (GBytes) shaded = photograph_named ("Figure");

  click ("Predict");
  for (int line = 1; line <= 14; line++)
    g_assert_null (get_note (line));
  g_assert_cmpint (carom_code_text_get_lit_line (get_text ()), ==, 0);
  g_assert_false (shows ("exact answer") || shows ("breaks the code") ||
                  gtk_widget_is_sensitive (find (FIND)));

  g_autoptr (GBytes) hidden = photograph_named ("Figure");

  click ("Working");

  g_autoptr (GBytes) plain = photograph_named ("Figure");

  g_assert_true (g_bytes_equal (hidden, plain) && !g_bytes_equal (hidden, shaded));
  click ("Code");
  g_assert_false (shows ("exact answer"));
  activate ("page.reveal", NULL);
  g_assert_true (shows ("exact answer"));
}

/* Straight into the buffer, so that no pause in the typing can come before the next call. */
static void
half_type (const char *text)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (get_text ())), text, -1);
}

static void
test_half_typed_text_is_kept (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "mine.carom", NULL);

  open_code ("Heading");
  half_type ("if px >");
  carom_figure_store_turn_to (get_figures (fixture), CAROM_FIGURE_MAP);
  g_assert_cmpint (carom_figure_store_get_open (get_figures (fixture))->kind, ==, CAROM_FIGURE_MAP);
  g_assert_false (carom_figure_store_has_own_code (get_figures (fixture), CAROM_FIGURE_MAP));

  press ("ctrl+s");
  choose_file (file);
  await (!carom_workspace_is_modified (get_workspace (fixture)));
  half_type ("return x2 +");
  activate ("document.save", NULL);

  g_autoptr (CaromWorkspace) saved = carom_workspace_load (file, NULL);
  CaromFigureStore *figures = carom_workspace_get_figures (saved);

  g_assert_cmpstr (carom_figure_store_get_unfinished (figures, CAROM_FIGURE_HEADING), ==,
                   "if px >");
  g_assert_cmpstr (carom_figure_store_get_unfinished (figures, CAROM_FIGURE_MAP), ==,
                   "return x2 +");
}

static void
test_a_lesson_asks_for_a_repair (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file =
      make_file (fixture, "repair.lesson",
                 "[Carom Lesson]\nVersion=1\nTitle=Repair\n"
                 "[Step 1]\nText=Repair it.\nFigure=lor 2 6 8 3 4 2\nTab=code\n"
                 "Goal=figure no-wrong-case\nMayChange=program\nExplanation=That is LOR.\n"
                 "[Step 1: Figures]\nProgramLor=return ay - py\n"
                 "[Step 2]\nText=The end.\n");

  open_file (fixture, file);
  activate ("lesson.check", NULL);
  await (shows ("cases are wrong. Try A"));
  click (FIND);
  await (shows ("✖ The code says"));

  half_type ("return (by-ay) * (px-ax) -");
  activate ("lesson.next", NULL);
  activate ("lesson.previous", NULL);
  g_assert_cmpstr (carom_figure_store_get_unfinished (get_figures (fixture), CAROM_FIGURE_LOR), ==,
                   "return (by-ay) * (px-ax) -");

  half_type ("return (by-ay) * (px-ax) - (py-ay) * (bx-ax)");
  activate ("lesson.check", NULL);
  await (shows ("That is LOR."));
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/code/repair-the-crossing-test", "one-floor", test_repair_the_crossing_test);
  add_window_test ("/code/a-found-case-is-one-step-to-undo", "one-floor",
                   test_a_found_case_is_one_step_to_undo);
  add_window_test ("/code/values-follow-a-drag-and-the-steps", "one-floor",
                   test_values_follow_a_drag_and_the_steps);
  add_window_test ("/code/a-failing-case-shows-its-line", "one-floor",
                   test_a_failing_case_shows_its_line);
  add_window_test ("/code/a-slow-search-is-called-off", "one-floor",
                   test_a_slow_search_is_called_off);
  add_window_test ("/code/predicting-hides-the-run", "one-floor", test_predicting_hides_the_run);
  add_window_test ("/code/half-typed-text-is-kept", "one-floor", test_half_typed_text_is_kept);
  add_window_test ("/code/a-lesson-asks-for-a-repair", "one-floor",
                   test_a_lesson_asks_for_a_repair);
  return g_test_run ();
}
