/* Predicting and revealing, and that nothing gives a hidden answer away. */

#include "core/bounce/edit/edits.h"

#include "tests/ui/fixture.h"
#include "ui/bounce/table-editor.h"
#include "ui/common/drawing.h"

static void
answer (const char *text)
{
  gtk_widget_grab_focus (find ("Your answer"));
  enter (text);
}

static void
test_answer_a_collision (Fixture *fixture, gconstpointer data)
{
  press ("F4 space");
  await (shows ("Which probes are on it?") && is_paused (fixture));
  click ("p2 ↖");
  click ("p3 ↗");
  click ("Check");
  g_assert_true (shows ("y flipped"));

  click ("Reveal");
  answer ("2");
  g_assert_true (shows ("You counted the probes."));
  answer ("lots");
  g_assert_true (shows ("“lots”"));
  answer ("9");

  answer ("6, 9");
  g_assert_true (shows ("Row and column are swapped"));
  answer ("9 6");

  click ("6↘");
  g_assert_true (shows ("the way it came in"));
  click ("4↗");
  g_assert_true (shows ("so it turns right-up"));
}

static void
test_a_clicker_reveals (Fixture *fixture, gconstpointer data)
{
  static const char *const questions[] = { "Which probes", "What is the mask?", "Which cell",
                                           "Which way", "so it turns" };

  press ("F4");
  gtk_widget_grab_focus (find ("Speed"));
  for (guint i = 0; i < G_N_ELEMENTS (questions); i++)
    {
      press ("Next");
      await (shows (questions[i]));
    }
  for (guint i = G_N_ELEMENTS (questions) - 1; i-- > 0;)
    {
      press ("Prior");
      g_assert_true (shows (questions[i]));
    }
}

/* GTK shows a property only as the text of a failed check. */
static void
append_property (GString *seen, GtkWidget *widget, GtkAccessibleProperty property)
{
  g_autofree char *value =
      gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), property)
          ? gtk_test_accessible_check_property (GTK_ACCESSIBLE (widget), property, "")
          : NULL;

  g_string_append_printf (seen, "%s\n", value != NULL ? value : "");
}

/* Every word, tooltip, accessible name and picture on show, but the table, which is given. */
static void
observe (GtkWidget *widget, GString *seen)
{
  if (!gtk_widget_get_mapped (widget) || CAROM_IS_TABLE_EDITOR (widget) ||
      ADW_IS_HEADER_BAR (widget))
    return;

  g_string_append_printf (
      seen, "%s %s\n", GTK_IS_LABEL (widget) ? gtk_label_get_label (GTK_LABEL (widget)) : "",
      gtk_widget_get_has_tooltip (widget) ? gtk_widget_get_tooltip_text (widget) : "");
  append_property (seen, widget, GTK_ACCESSIBLE_PROPERTY_LABEL);
  append_property (seen, widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  if (CAROM_IS_DRAWING (widget))
    {
      g_autoptr (GdkTexture) texture = photograph (widget);
      g_autoptr (GBytes) png = gdk_texture_save_to_png_bytes (texture);

      g_string_append_printf (seen, "%x\n", g_bytes_hash (png));
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    observe (child, seen);
}

static char *
observe_window (const Fixture *fixture)
{
  GString *seen = g_string_new (NULL);

  gtk_window_set_focus (GTK_WINDOW (fixture->window), NULL);
  settle ();
  observe (GTK_WIDGET (fixture->window), seen);
  return g_string_free (seen, FALSE);
}

/* What the window shows at each stage of the first collision, with the floor's cell set to @to. */
static GStrv
observe_collision (const Fixture *fixture, CaromDirection to)
{
  CaromTable table = get_setup (fixture)->eight_way_table;
  g_autoptr (GStrvBuilder) stages = g_strv_builder_new ();

  carom_table_set (&table, 9, CAROM_DIRECTION_RIGHT_DOWN, to);
  carom_debugger_restart (fixture->debugger);
  carom_edit_table (get_scene (fixture), &table);
  carom_workspace_mark_saved (get_workspace (fixture));
  for (int stage = 0; stage < 5; stage++)
    {
      press ("Next");

      g_autofree char *seen = observe_window (fixture);

      g_strv_builder_add (stages, seen);
    }
  return g_strv_builder_end (stages);
}

static void
test_a_collision_does_not_leak (Fixture *fixture, gconstpointer data)
{
  press ("m F4");
  click ("Events");

  g_auto (GStrv) bounces = observe_collision (fixture, CAROM_DIRECTION_RIGHT_UP);
  g_auto (GStrv) stops = observe_collision (fixture, CAROM_DIRECTION_NONE);

  for (int stage = 0; stage < 4; stage++)
    g_assert_cmpstr (bounces[stage], ==, stops[stage]);
  g_assert_cmpstr (bounces[4], !=, stops[4]);

  g_assert_null (strstr (bounces[0], "p1 is on a wall"));
  g_assert_nonnull (strstr (bounces[1], "p1 is on a wall"));
  g_assert_null (strstr (bounces[1], "mask is 9"));
  g_assert_nonnull (strstr (bounces[2], "mask is 9"));
  g_assert_null (strstr (bounces[2], "table[9]"));
  g_assert_nonnull (strstr (bounces[3], "table[9][6] = ?"));
}

/* P is moved by too little to see, but across the line, so that only an answer could differ. */
static char *
observe_figure (const Fixture *fixture, CaromFigureKind kind, const char *values)
{
  g_autoptr (CaromFigure) figure = carom_figure_parse (kind, values, NULL);

  carom_figure_store_edit (carom_workspace_get_figures (get_workspace (fixture)), figure);
  gtk_widget_activate_action (GTK_WIDGET (fixture->window), "view.fit", NULL);
  return observe_window (fixture);
}

static void
test_a_figure_does_not_leak (Fixture *fixture, gconstpointer data)
{
  static const struct
  {
    CaromFigureKind kind;
    const char *one, *other;
  } pairs[] = {
    { CAROM_FIGURE_LOR, "2 6 8 3 6 4.00000000000000000001", "2 6 8 3 6 3.99999999999999999999" },
    { CAROM_FIGURE_CONE, "4 5 10 2 10 8 8 3.00000000000000000001",
      "4 5 10 2 10 8 8 2.99999999999999999999" },
    { CAROM_FIGURE_TRIANGLE, "6 1 0 7 11 6 3 4.00000000000000000001",
      "6 1 0 7 11 6 3 3.99999999999999999999" },
    { CAROM_FIGURE_CROSS, "2 6 8 3 4 2 6 4.00000000000000000001",
      "2 6 8 3 4 2 6 3.99999999999999999999" },
  };

  click ("Geometry");
  for (guint i = 0; i < 2 * G_N_ELEMENTS (pairs); i++)
    {
      const gboolean hides = i % 2 == 0;

      press ("F4");

      g_autofree char *one = observe_figure (fixture, pairs[i / 2].kind, pairs[i / 2].one);
      g_autofree char *other = observe_figure (fixture, pairs[i / 2].kind, pairs[i / 2].other);

      g_assert_cmpint (g_str_equal (one, other), ==, hides);
    }
}

static void
test_a_reason_does_not_leak (Fixture *fixture, gconstpointer data)
{
  static const char *const ideas[] = { "Slopes", "Products", "Area" };

  click ("Geometry");
  click ("Left or Right");
  click ("Why");
  click ("Predict");
  for (guint i = 0; i < G_N_ELEMENTS (ideas); i++)
    {
      click (ideas[i]);

      g_autofree char *one =
          observe_figure (fixture, CAROM_FIGURE_LOR, "2 6 8 3 6 4.00000000000000000001");
      g_autofree char *other =
          observe_figure (fixture, CAROM_FIGURE_LOR, "2 6 8 3 6 3.99999999999999999999");

      g_assert_cmpstr (one, ==, other);
    }

  click ("Crossing");
  g_assert_true (shows ("How do the segments meet?") && !shows ("share ="));
  click ("Cross");
  g_assert_true (shows ("Right. The segments meet at"));
}

static void
test_answer_a_figure (Fixture *fixture, gconstpointer data)
{
  click ("Geometry");
  click ("Predict");
  answer ("45");
  g_assert_true (shows ("Add where it starts."));
  answer ("77");
  g_assert_true (shows ("Right. 25 maps to 77."));

  click ("Triangle");
  click ("−1");
  g_assert_true (shows ("That is the other side."));
  for (int sign = 0; sign < 3; sign++)
    click ("+1");
  click ("Inside");
  g_assert_true (shows ("Right. Inside"));

  press ("Next");
  g_assert_true (shows ("What is the sign of P against A→B?"));
}

static void
test_answer_a_flight (Fixture *fixture, gconstpointer data)
{
  go_to_frame (fixture, 100);
  press ("F4");
  g_assert_true (shows ("Roughly what is dy?"));
  g_assert_false (shows ("dx = ") || shows ("moved by"));
  answer ("99");
  g_assert_true (shows ("Not quite."));
  press ("Next");
  g_assert_true (shows ("dx = "));
}

static void
test_nothing_to_ask_yet (Fixture *fixture, gconstpointer data)
{
  press ("F4");
  await (shows ("until a rock is on the screen") && !shows ("to its left"));
  go_to_frame (fixture, 160);
  await (shows ("to its left"));
  activate ("files.example", "ship");
  await (shows ("Get the ship moving") && !shows ("what is dy?"));
  activate ("files.example", "one-floor");
  await (shows ("Go on to the next collision"));
}

/* An edit starts a new run, whose history does not yet hold the frame that is under way. */
static void
test_an_event_in_mid_frame_is_listed (Fixture *fixture, gconstpointer data)
{
  CaromEventLog *log = carom_debugger_get_event_log (fixture->debugger);
  CaromTable table = get_setup (fixture)->eight_way_table;

  press ("F4");
  click ("Events");

  const CaromEvent *event = carom_event_log_get (log, 0);
  const CaromMoment moment = event->moment;
  g_autofree char *summary = g_strdup (event->summary);

  g_assert_false (carom_moment_is_whole (moment));
  carom_table_set (&table, 15, CAROM_DIRECTION_RIGHT_DOWN, CAROM_DIRECTION_RIGHT_UP);
  carom_edit_table (get_scene (fixture), &table);
  carom_debugger_go_to (fixture->debugger, moment);
  await (shows (summary));
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/predict/answer-a-collision", "one-floor", test_answer_a_collision);
  add_window_test ("/predict/a-clicker-reveals", "four-way", test_a_clicker_reveals);
  add_window_test ("/predict/a-collision-does-not-leak", "one-floor",
                   test_a_collision_does_not_leak);
  add_window_test ("/predict/a-figure-does-not-leak", NULL, test_a_figure_does_not_leak);
  add_window_test ("/predict/a-reason-does-not-leak", NULL, test_a_reason_does_not_leak);
  add_window_test ("/predict/answer-a-figure", NULL, test_answer_a_figure);
  add_window_test ("/predict/answer-a-flight", "ship", test_answer_a_flight);
  add_window_test ("/predict/nothing-to-ask-yet", "asteroid", test_nothing_to_ask_yet);
  add_window_test ("/predict/an-event-in-mid-frame-is-listed", "six-balls",
                   test_an_event_in_mid_frame_is_listed);
  return g_test_run ();
}
