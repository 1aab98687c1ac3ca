#include "core/arena/arena.h"
#include "tests/support/arenas.h"
#include "tests/ui/fixture.h"

static CaromDebugger *
get_debugger (const Fixture *fixture)
{
  return carom_pages_get_debugger (carom_window_get_pages (fixture->window), CAROM_TYPE_ARENA);
}

static const CaromArenaSetup *
get_arena (const Fixture *fixture)
{
  return carom_arena_get_setup (carom_debugger_get_cursor (get_debugger (fixture))->simulation);
}

static guint
get_arena_frame (const Fixture *fixture)
{
  return carom_debugger_get_cursor (get_debugger (fixture))->moment.frame;
}

static CaromCanvas *
get_canvas (void)
{
  return CAROM_CANVAS (find_by_type (CAROM_TYPE_CANVAS));
}

static void
drag_in_arena (CaromPoint from, CaromPoint to)
{
  const CaromViewport *viewport = carom_canvas_get_viewport (get_canvas ());

  drag (GTK_WIDGET (get_canvas ()), carom_viewport_to_surface (viewport, from),
        carom_viewport_to_surface (viewport, to));
}

static gboolean
is_at (CaromLatticePoint point, int x, int y)
{
  return carom_lattice_point_equal (point, CAROM_PIXEL (x, y));
}

static void
test_a_sighting_opens_as_a_figure_and_returns (Fixture *fixture, gconstpointer data)
{
  press ("space");
  await (shows ("Guard 1 sees ball 1") && shows ("In plain sight"));

  const guint frame = get_arena_frame (fixture);

  click ("Open the Cone as a Figure");
  await (shows ("numbers from the Arena page"));
  g_assert_cmpint (
      carom_figure_store_get_open (carom_workspace_get_figures (get_workspace (fixture)))->kind, ==,
      CAROM_FIGURE_CONE);

  click ("Back to Arena");
  await (shows ("Guard 1 sees ball 1"));
  g_assert_false (shows ("numbers from the Arena page"));
  g_assert_cmpuint (get_arena_frame (fixture), ==, frame);
  assert_fits_and_has_names (fixture);
}

static void
test_drawing (Fixture *fixture, gconstpointer data)
{
  press ("l");
  drag_in_arena ((CaromPoint){ 25, 119 }, (CaromPoint){ 120, 120 });
  await (get_arena (fixture)->n_walls == 7 && is_at (get_arena (fixture)->walls[6].b, 120, 120));
  g_assert_true (is_at (get_arena (fixture)->walls[6].a, 24, 120));

  click ("Guard");
  drag_in_arena ((CaromPoint){ 180, 120 }, (CaromPoint){ 180, 70 });
  await (get_arena (fixture)->n_guards == 1 && get_arena (fixture)->guards[0].range == 50);
  g_assert_cmpint (ABS (get_arena (fixture)->guards[0].heading - 270), <=, 1);

  press ("a");
  drag_in_arena ((CaromPoint){ 120, 60 }, (CaromPoint){ 60, 60 });
  await (get_arena (fixture)->n_balls == 2 &&
         ABS (get_arena (fixture)->balls[1].heading - 180) <= 1);
  click ("Remove");
  await (get_arena (fixture)->n_balls == 1);

  /* Each drag is one step to undo. */
  press ("ctrl+z ctrl+z ctrl+z ctrl+z");
  await (get_arena (fixture)->n_walls == 6);
  g_assert_false (carom_scene_is_modified (carom_debugger_get_scene (get_debugger (fixture))));
}

static void
test_dragging_during_play (Fixture *fixture, gconstpointer data)
{
  press ("space");
  await (get_arena_frame (fixture) > 0);
  drag_in_arena ((CaromPoint){ 24, 24 }, (CaromPoint){ 40, 12 });
  await (is_at (get_arena (fixture)->walls[0].a, 40, 12));
  g_assert_true (is_at (get_arena (fixture)->walls[5].b, 40, 12));

  const guint frame = get_arena_frame (fixture);

  await (get_arena_frame (fixture) > frame);
}

static void
test_a_ball_in_flight_is_dragged_to_a_new_start (Fixture *fixture, gconstpointer data)
{
  carom_debugger_go_to (get_debugger (fixture), carom_moment_after_frame (16));
  drag_in_arena ((CaromPoint){ 60, 96 }, (CaromPoint){ 50, 140 });
  await (is_at (get_arena (fixture)->balls[0].position, 50, 140));
  g_assert_cmpuint (get_arena_frame (fixture), ==, 0);
}

static void
test_editing_by_keyboard (Fixture *fixture, gconstpointer data)
{
  press ("v End Return Down Down shift+Right Return");
  await (is_at (get_arena (fixture)->balls[0].position, 29, 104));
  press ("Return Up");
  await (is_at (get_arena (fixture)->balls[0].position, 29, 100));
  press ("Escape");
  await (is_at (get_arena (fixture)->balls[0].position, 29, 104));

  press ("l Left Return Down Down Return");
  await (get_arena (fixture)->n_walls == 7 && is_at (get_arena (fixture)->walls[6].b, 25, 108));
  press ("Delete");
  await (get_arena (fixture)->n_walls == 6);
}

static void
test_the_bar_sets_what_is_chosen (Fixture *fixture, gconstpointer data)
{
  press ("v End");
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (find_by_type (GTK_TYPE_SPIN_BUTTON)), 321);
  g_assert_cmpint (get_arena (fixture)->balls[0].heading, ==, 321);

  press ("End End");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (find ("What the guard does")), 3);
  g_assert_cmpint (get_arena (fixture)->guards[0].patrol, >, 0);
  press ("ctrl+z");
  await (shows ("Stands still"));
}

static void
test_predicting (Fixture *fixture, gconstpointer data)
{
  press ("F4 c");
  await (shows ("heads 40° into a wall that lies at 0°"));
  g_assert_false (shows ("320"));

  gtk_widget_grab_focus (find_by_type (GTK_TYPE_ENTRY));
  enter ("40");
  await (shows ("y flipped"));
  press ("ctrl+a");
  enter ("320");
  await (shows ("from 40° to 320°"));
  press ("Prior");
  await (shows ("What is its new heading?"));
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/arena/a-sighting-opens-as-a-figure-and-returns", "slip-past",
                   test_a_sighting_opens_as_a_figure_and_returns);
  add_window_test ("/arena/drawing", "mirrors", test_drawing);
  add_window_test ("/arena/dragging-during-play", "mirrors", test_dragging_during_play);
  add_window_test ("/arena/a-ball-in-flight-is-dragged-to-a-new-start", "slip-past",
                   test_a_ball_in_flight_is_dragged_to_a_new_start);
  add_window_test ("/arena/editing-by-keyboard", "slip-past", test_editing_by_keyboard);
  add_window_test ("/arena/the-bar-sets-what-is-chosen", "slip-past",
                   test_the_bar_sets_what_is_chosen);
  add_window_test ("/arena/predicting", "mirrors", test_predicting);
  return g_test_run ();
}
