/* Flying by real keys and buttons, then rewinding and taking over. */

#include "core/flight/bearing.h"
#include "core/geometry/number.h"
#include "tests/ui/fixture.h"
#include "ui/flight/sounds.h"
#include "ui/paint/flight-painter.h"

static CaromDebugger *
open_page (Fixture *fixture, const char *title, GType type)
{
  click (title);
  g_set_weak_pointer (&fixture->debugger,
                      carom_pages_get_debugger (carom_window_get_pages (fixture->window), type));
  return fixture->debugger;
}

static CaromFlightView
get_view (const Fixture *fixture)
{
  CaromFlightView view;

  carom_flight_view_read (&view, carom_debugger_get_cursor (fixture->debugger));
  return view;
}

static CaromButtons
get_recorded (const Fixture *fixture, guint frame)
{
  return carom_tape_get (
      carom_simulation_get_tape (carom_scene_get_simulation (get_scene (fixture))), frame);
}

static void
test_play_rewind_and_take_over (Fixture *fixture, gconstpointer data)
{
  open_page (fixture, "Asteroid", CAROM_TYPE_ASTEROID);
  g_assert_true (shows ("Start Flying"));
  hold ("Right");
  hold ("a");
  press ("space");
  await (get_frame (fixture) >= 30);
  press ("space");
  let_go ("Right");
  let_go ("a");

  const guint last = get_frame (fixture);
  const CaromFlightView flown = get_view (fixture);

  g_assert_cmpint (flown.ship.heading, ==, 3 * last % 360);
  g_assert_cmpuint (flown.readouts.shots, ==, 1 + (last - 1) / 6);

  go_to_frame (fixture, 10);
  g_assert_true (shows ("This is a replay"));
  click ("Take Over");
  hold ("Left");
  await (get_view (fixture).ship.heading > 180);
  let_go ("Left");
  press ("space");
  g_assert_false (shows ("This is a replay"));
  g_assert_cmpuint (get_view (fixture).readouts.shots, ==, 2);
  g_assert_cmpint (get_recorded (fixture, 10), ==, CAROM_BUTTON_RIGHT | CAROM_BUTTON_FIRE);

  press ("ctrl+z");
  go_to_frame (fixture, last);
  g_assert_cmpint (get_view (fixture).ship.heading, ==, flown.ship.heading);
  g_assert_cmpuint (get_view (fixture).readouts.shots, ==, flown.readouts.shots);
}

static void
test_buttons_on_the_screen (Fixture *fixture, gconstpointer data)
{
  open_page (fixture, "Ship", CAROM_TYPE_SHIP);
  click ("Faster");
  press ("period period");
  g_assert_cmpuint (get_view (fixture).ship.speed, ==, 1);

  gtk_widget_grab_focus (find ("Turn Right"));
  press ("Return period period");
  g_assert_cmpint (get_view (fixture).ship.heading, ==, 3);
  g_assert_true (shows ("dx = 1/16 × cos\u00a0"
                        "3°"));
  g_assert_true (carom_workspace_is_modified (get_workspace (fixture)));
}

static void
test_losing_the_focus_lets_go (Fixture *fixture, gconstpointer data)
{
  CaromDebugger *debugger = open_page (fixture, "Ship", CAROM_TYPE_SHIP);

  hold ("Up");
  g_assert_cmpint (carom_debugger_get_held_buttons (debugger), ==, CAROM_BUTTON_UP);
  unfocus ();
  await (carom_debugger_get_held_buttons (debugger) == 0);
  let_go ("Up");
}

static void
test_a_popover_lets_go (Fixture *fixture, gconstpointer data)
{
  CaromDebugger *debugger = open_page (fixture, "Ship", CAROM_TYPE_SHIP);

  hold ("Up");
  click ("View");
  let_go ("Up");
  await (carom_debugger_get_held_buttons (debugger) == 0);
}

static void
go_to_the_first_hit (const Fixture *fixture)
{
  carom_scene_add_breakpoint (get_scene (fixture), "event=hit", TRUE, NULL);
  press ("b");
  await (is_paused (fixture) && get_view (fixture).n_hits == 1);
}

static void
test_a_hit_shows_its_maths (Fixture *fixture, gconstpointer data)
{
  go_to_the_first_hit (fixture);
  g_assert_true (shows ("00001 AND 10001 =\u00a0"
                        "00001"));
  g_assert_true (shows ("MAP(0, "));

  click ("Values");
  g_assert_true (shows ("score"));
}

static void
test_open_as_a_figure (Fixture *fixture, gconstpointer data)
{
  go_to_frame (fixture, 200);
  carom_debugger_select (fixture->debugger, CAROM_FIRST_ROCK);

  const CaromFlightView view = get_view (fixture);
  const CaromBearing bearing = carom_bearing_find (&view, CAROM_FIRST_ROCK);

  g_assert_true (shows (bearing.advice));
  click ("Open as a Figure");
  click ("Is Rock 1 Left or Right?");
  await (shows (bearing.sign > 0 ? "P on your left" : "P on your right"));

  click ("Back to Asteroid");
  click ("Open as a Figure");
  click ("The Heading to Rock 1");
  await (shows (carom_show_degrees (bearing.heading.degrees).text));
}

/* In frame 100 it is at (222.75, 70.11), and heads up and right at 315°. */
static void
test_the_ships_figures (Fixture *fixture, gconstpointer data)
{
  go_to_frame (fixture, 100);
  click ("Open as a Figure");
  click ("Is the Start Left or Right?");
  await (shows ("P on your left"));

  g_autofree char *points = carom_figure_format (carom_figure_store_get (
      carom_workspace_get_figures (get_workspace (fixture)), CAROM_FIGURE_LOR));

  g_assert_cmpstr (points, ==, "223 70 240 53 128 96");
  click ("Ship");
  click ("Open as a Figure");
  click ("The Ship’s Heading");
  await (shows ("315°") && shows ("atan2"));
}

static void
test_one_click_starts_a_flight (Fixture *fixture, gconstpointer data)
{
  open_page (fixture, "Asteroid", CAROM_TYPE_ASTEROID);
  g_assert_cmphex (
      carom_page_get_view (carom_pages_get_front (carom_window_get_pages (fixture->window)))
          .overlays,
      ==, CAROM_FLIGHT_VECTORS | CAROM_FLIGHT_TRAIL);
  click ("Start Flying");
  hold ("Up");
  await (get_view (fixture).ship.velocity.x > 0);
  g_assert_false (shows ("Start Flying"));

  /* Down has no button here, but its key still cancels the thrust. */
  hold ("Down");
  await (get_view (fixture).ship.speed == 0);
  let_go ("Down");
  let_go ("Up");
}

static void
test_a_step_has_only_what_it_needs (Fixture *fixture, gconstpointer data)
{
  activate ("lessons.start", "13-asteroid");
  skip_steps (1);
  await (shows ("Velocity plus thrust"));
  g_assert_false (shows ("Turn Left") || shows ("New Flight") || shows ("share a bit:"));

  activate ("lesson.next", NULL);
  await (shows ("10001 for a rock"));
  g_assert_false (shows ("Velocity plus thrust"));

  skip_steps (4);
  await (shows ("Turn Left"));
  g_assert_nonnull (find ("Mute"));

  activate ("lesson.next", NULL);
  await (!shows ("Turn Left"));
  click ("All Tools");
  await (shows ("Turn Left") && shows ("New Flight"));
}

/* The ship's lesson tells the pupil to do this. */
static void
test_a_held_key_flies_a_stepped_frame (Fixture *fixture, gconstpointer data)
{
  open_page (fixture, "Ship", CAROM_TYPE_SHIP);
  hold ("Left");
  click ("Next Frame");
  click ("Next Frame");
  let_go ("Left");
  g_assert_cmpint (get_view (fixture).ship.heading, ==, 354);
}

static double
get_share_of_the_window (const Fixture *fixture)
{
  const double scale = get_viewport ()->scale;
  GtkWidget *window = GTK_WIDGET (fixture->window);

  return CAROM_SCREEN_WIDTH * scale * CAROM_SCREEN_HEIGHT * scale /
         (gtk_widget_get_width (window) * gtk_widget_get_height (window));
}

static void
test_a_presented_game_has_the_room (Fixture *fixture, gconstpointer data)
{
  activate ("win.present", NULL);
  g_test_message ("alone: %.3f", get_share_of_the_window (fixture));
  g_assert_cmpfloat (get_share_of_the_window (fixture), >, 0.5);

  activate ("lessons.start", "13-asteroid");
  skip_steps (1);
  await (shows ("Velocity plus thrust"));
  settle ();
  g_test_message ("in a lesson: %.3f", get_share_of_the_window (fixture));
  g_assert_cmpfloat (get_share_of_the_window (fixture), >, 0.4);
}

static void
count (guint *n_sounds)
{
  (*n_sounds)++;
}

static void
test_sounds_can_be_muted (Fixture *fixture, gconstpointer data)
{
  guint n_sounds = 0;

  open_page (fixture, "Asteroid", CAROM_TYPE_ASTEROID);
  g_signal_connect_swapped (find_by_type (CAROM_TYPE_SOUNDS), "sounded", G_CALLBACK (count),
                            &n_sounds);
  hold ("a");
  press ("space");
  await (n_sounds >= 2);
  let_go ("a");
  click ("Mute");

  const guint n_heard = n_sounds;
  const guint n_shots = get_view (fixture).readouts.shots;

  hold ("a");
  await (get_view (fixture).readouts.shots > n_shots + 2);
  let_go ("a");
  g_assert_cmpuint (n_sounds, ==, n_heard);
}

static void
test_each_overlay_has_a_switch (Fixture *fixture, gconstpointer data)
{
  static const char *const overlays[] = {
    "Heading",
    "Thrust and velocity",
    "Trail",
    "Wrapping round the edges",
    "Collision boxes and masks",
    "Paths of the rocks",
    "Which way to turn",
  };

  carom_scene_add_breakpoint (get_scene (fixture), "event=wrap", TRUE, NULL);
  press ("b period");
  carom_debugger_select (fixture->debugger, CAROM_FIRST_ROCK);
  assert_each_switch_changes ("Game screen", overlays, G_N_ELEMENTS (overlays));
}

static void
test_fits_and_has_names (Fixture *fixture, gconstpointer data)
{
  static const char *const stops[] = { "Values", "Code", "Events", "Breakpoints",
                                       "Maths",  "Ship", "Code",   "View" };

  go_to_the_first_hit (fixture);
  for (guint i = 0; i < G_N_ELEMENTS (stops); i++)
    {
      click (stops[i]);
      assert_fits_and_has_names (fixture);
    }
}

static void
test_every_page_is_saved (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "all.carom", NULL);

  click ("Check every pixel");
  open_page (fixture, "Ship", CAROM_TYPE_SHIP);
  press ("Up period period ctrl+s");
  choose_file (file);
  await (!carom_workspace_is_modified (get_workspace (fixture)));

  click ("Examples");
  click ("One Floor");
  await (shows ("Ball 1 starts"));
  open_file (fixture, file);
  await (shows ("Frame 2") && shows ("dx = 1/16"));
  click ("Bounce");
  g_assert_true (gtk_switch_get_active (GTK_SWITCH (find ("Check every pixel"))));
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/flight/play-rewind-and-take-over", NULL, test_play_rewind_and_take_over);
  add_window_test ("/flight/buttons-on-the-screen", NULL, test_buttons_on_the_screen);
  add_window_test ("/flight/losing-the-focus-lets-go", NULL, test_losing_the_focus_lets_go);
  add_window_test ("/flight/a-popover-lets-go", NULL, test_a_popover_lets_go);
  add_window_test ("/flight/a-hit-shows-its-maths", "asteroid", test_a_hit_shows_its_maths);
  add_window_test ("/flight/open-as-a-figure", "asteroid", test_open_as_a_figure);
  add_window_test ("/flight/the-ships-figures", "ship", test_the_ships_figures);
  add_window_test ("/flight/one-click-starts-a-flight", NULL, test_one_click_starts_a_flight);
  add_window_test ("/flight/a-step-has-only-what-it-needs", NULL,
                   test_a_step_has_only_what_it_needs);
  add_window_test ("/flight/a-held-key-flies-a-stepped-frame", NULL,
                   test_a_held_key_flies_a_stepped_frame);
  add_window_test ("/flight/a-presented-game-has-the-room", "asteroid",
                   test_a_presented_game_has_the_room);
  add_window_test ("/flight/sounds-can-be-muted", NULL, test_sounds_can_be_muted);
  add_window_test ("/flight/each-overlay-has-a-switch", "asteroid", test_each_overlay_has_a_switch);
  add_window_test ("/flight/fits-and-has-names", "asteroid", test_fits_and_has_names);
  add_window_test ("/flight/every-page-is-saved", NULL, test_every_page_is_saved);
  return g_test_run ();
}
