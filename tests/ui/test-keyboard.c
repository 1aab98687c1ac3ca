/* On every page, Tab goes round all the controls and comes back, and so does Shift+Tab. */

#include "tests/ui/hands.h"
#include "tests/ui/places.h"

#define MAX_STOPS 200

/* Tab stops once in a list or a group of choices, and the arrows go on from there. */
static GtkWidget *
get_stop (GtkWidget *widget)
{
  GtkWidget *list = gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_VIEW);
  GtkWidget *switcher = gtk_widget_get_ancestor (widget, GTK_TYPE_STACK_SWITCHER);

  if (GTK_IS_CHECK_BUTTON (widget) &&
      g_str_equal (gtk_widget_get_css_name (gtk_widget_get_first_child (widget)), "radio"))
    return gtk_widget_get_parent (widget);
  if (list != NULL || switcher != NULL)
    return list != NULL ? list : switcher;
  return widget;
}

static gboolean
is_missed (GtkWidget *widget, gconstpointer visited)
{
  const gboolean is_control = GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) ||
                              GTK_IS_SWITCH (widget) || GTK_IS_SCALE (widget) ||
                              GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget) ||
                              GTK_IS_DRAWING_AREA (widget);

  if (!is_control || !gtk_widget_get_focusable (widget) || !gtk_widget_is_sensitive (widget) ||
      !gtk_widget_get_can_focus (widget) ||
      g_hash_table_contains ((GHashTable *) visited, get_stop (widget)))
    return FALSE;

  g_test_message ("Tab misses a %s (%s) in a %s", G_OBJECT_TYPE_NAME (widget),
                  gtk_widget_get_tooltip_text (widget),
                  G_OBJECT_TYPE_NAME (gtk_widget_get_parent (widget)));
  return TRUE;
}

static GtkWidget *
step (const char *key)
{
  hands_focus (get_front_window ());
  hands_press (key);
  settle ();
  return gtk_window_get_focus (get_front_window ());
}

static void
go_round (const char *key)
{
  g_autoptr (GHashTable) visited = g_hash_table_new (NULL, NULL);
  GtkWidget *first = step (key);
  GtkWidget *focus = first;
  gboolean has_left = FALSE;

  /* A figure keeps the focus while Tab goes through its points. */
  for (int n_stops = 0; !has_left || focus != first; n_stops++)
    {
      g_assert_cmpint (n_stops, <, MAX_STOPS);
      g_assert_nonnull (focus);
      g_assert_true (gtk_widget_get_mapped (focus));
      g_hash_table_add (visited, get_stop (focus));
      focus = step (key);
      has_left = has_left || focus != first;
    }
  g_assert_null (search (is_missed, visited));
}

static void
test_place (gconstpointer data)
{
  const Place *place = data;
  Fixture fixture;

  enter_place (&fixture, place);
  assert_window_fits_and_has_names (get_front_window ());
  go_round ("Tab");
  go_round ("<Shift>Tab");
  fixture_tear_down (&fixture, place->example);
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_place_tests ("/keyboard", test_place);
  return g_test_run ();
}
