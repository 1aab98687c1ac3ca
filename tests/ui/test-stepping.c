/* Moving through time with the keys, the transport bar, the timeline and the event list. */

#include "tests/ui/fixture.h"

static void
test_opens_paused (Fixture *fixture, gconstpointer data)
{
  g_assert_nonnull (strstr (gtk_window_get_title (GTK_WINDOW (fixture->window)), "Carom"));
  g_assert_true (is_paused (fixture));
  g_assert_true (shows ("Frame 0"));
  g_assert_true (shows ("Ball 1 starts at (50, 32), heading right."));
  g_assert_cmpuint (get_setup (fixture)->starts->len, ==, 6);
}

static void
test_one_collision (Fixture *fixture, gconstpointer data)
{
  static const char *const story[] = {
    "The pixel under ball 1 is a wall",
    "Probe p1 is on a wall, so the mask gains 1 and is now 1.",
    "Probe p2 is clear",
    "Probe p3 is clear",
    "Probe p4 is on a wall, so the mask gains 8 and is now 9.",
    "picks row 9 and the direction picks column 6, which holds 4: right-up.",
    "Ball 1 met a floor while heading right-down, so it turns right-up.",
  };

  click ("Next Collision");
  click ("Rewind to Its Last Collision");
  g_assert_true (shows ("Ball 1 moved right-down"));

  for (guint i = 0; i < G_N_ELEMENTS (story); i++)
    {
      press ("s");
      g_assert_true (shows (story[i]));
    }
  for (guint i = G_N_ELEMENTS (story) - 1; i-- > 0;)
    {
      click ("Previous Line");
      g_assert_true (shows (story[i]));
    }
}

static void
test_frame_keys_work_anywhere (Fixture *fixture, gconstpointer data)
{
  static const char *const controls[] = { "Maze", "Timeline", "Speed", "Check every pixel",
                                          "Restart" };
  guint frame = 0;

  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    {
      g_assert_true (gtk_widget_grab_focus (find (controls[i])));
      press ("period period comma");
      g_assert_cmpuint (get_frame (fixture), ==, ++frame);
    }

  click ("View");
  find ("Trails");
  press ("period");
  g_assert_cmpuint (get_frame (fixture), ==, ++frame);
}

static void
test_text_fields_keep_their_keys (Fixture *fixture, gconstpointer data)
{
  click ("Breakpoints");
  click ("Kind of breakpoint");
  click ("Typed condition");
  type ("s. c,");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find ("Breakpoint condition"))), ==,
                   "s. c,");
  g_assert_cmpuint (get_frame (fixture), ==, 0);
  g_assert_true (is_paused (fixture));
}

static void
test_play_pause_restart (Fixture *fixture, gconstpointer data)
{
  press ("space");
  await (get_frame (fixture) > 10);
  click ("Pause");
  g_assert_true (is_paused (fixture));
  click ("Restart");
  g_assert_true (shows ("Frame 0"));
}

static void
test_paused_window_sleeps (Fixture *fixture, gconstpointer data)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (fixture->window));
  gint64 counter = -1;

  press ("space space");
  /* The focus ring and the scrollbars may still have a frame to ask for. */
  for (int tries = 0; counter != gdk_frame_clock_get_frame_counter (clock); tries++)
    {
      g_assert_cmpint (tries, <, 20);
      counter = gdk_frame_clock_get_frame_counter (clock);
      idle_for (400);
    }
}

static void
test_typed_rate (Fixture *fixture, gconstpointer data)
{
  click ("Frames a Second");
  gtk_widget_grab_focus (find ("Frames a second"));
  press ("ctrl+a");
  enter ("1000");
  g_assert_cmpuint (carom_debugger_get_rate (fixture->debugger), ==, 1000);
  g_assert_true (shows ("1000 fps"));
}

static void
test_typed_frame (Fixture *fixture, gconstpointer data)
{
  go_to_frame (fixture, 12345);
  g_assert_true (shows ("Frame 12345"));
  press ("period comma");

  press ("ctrl+g");
  enter ("<b>");
  g_assert_true (shows ("“<b>” is not a whole number from 0 to 10000000"));
  g_assert_cmpuint (get_frame (fixture), ==, 12345);
}

static void
test_scrub (Fixture *fixture, gconstpointer data)
{
  GtkWidget *timeline = find ("Timeline");
  const CaromPoint middle = get_middle (timeline);

  drag (timeline, (CaromPoint){ 2, middle.y }, middle);
  g_assert_cmpfloat_with_epsilon (get_frame (fixture), 100, 3);
}

static void
test_bookmark (Fixture *fixture, gconstpointer data)
{
  go_to_frame (fixture, 30);
  click ("Bookmarks");
  click ("Bookmark note");
  enter ("<i>A & B");
  g_assert_cmpstr (carom_scene_find_bookmark (get_scene (fixture), 30)->note, ==, "<i>A & B");

  carom_debugger_restart (fixture->debugger);
  click ("<i>A & B");
  g_assert_cmpuint (get_frame (fixture), ==, 30);
  click ("Remove Bookmark");
  g_assert_cmpuint (carom_scene_get_n_bookmarks (get_scene (fixture)), ==, 0);
}

static gboolean
is_current_event (GtkWidget *widget, gconstpointer data)
{
  GtkWidget *list = gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_VIEW);
  graphene_rect_t bounds;

  return list != NULL && gtk_widget_has_css_class (widget, "current") &&
         gtk_widget_compute_bounds (widget, list, &bounds) && bounds.origin.y >= 0 &&
         bounds.origin.y < (float) gtk_widget_get_height (list);
}

static void
test_a_million_events (Fixture *fixture, gconstpointer data)
{
  const CaromCursor *cursor = carom_debugger_get_cursor (fixture->debugger);

  go_to_frame (fixture, 10000000);
  const guint64 n_events = cursor->n_events;
  g_assert_cmpuint (n_events, >, 1000000);

  click ("Events");
  await (search (is_current_event, NULL) != NULL);
  settle ();

  GtkWidget *row = search (is_current_event, NULL);
  click_at (row,
            (CaromPoint){ 50, get_middle (row).y - 2 * gtk_widget_get_allocated_height (row) });
  g_assert_cmpuint (cursor->n_events, ==, n_events - 2);
  g_assert_cmpuint (cursor->step.event, !=, CAROM_NO_EVENT);
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/stepping/opens-paused", NULL, test_opens_paused);
  add_window_test ("/stepping/one-collision", "one-floor", test_one_collision);
  add_window_test ("/stepping/frame-keys-work-anywhere", NULL, test_frame_keys_work_anywhere);
  add_window_test ("/stepping/text-fields-keep-their-keys", NULL, test_text_fields_keep_their_keys);
  add_window_test ("/stepping/play-pause-restart", NULL, test_play_pause_restart);
  add_window_test ("/stepping/paused-window-sleeps", NULL, test_paused_window_sleeps);
  add_window_test ("/stepping/typed-rate", NULL, test_typed_rate);
  add_window_test ("/stepping/typed-frame", NULL, test_typed_frame);
  add_window_test ("/stepping/scrub", NULL, test_scrub);
  add_window_test ("/stepping/bookmark", NULL, test_bookmark);
  add_window_test ("/stepping/a-million-events", "tunnel", test_a_million_events);
  return g_test_run ();
}
