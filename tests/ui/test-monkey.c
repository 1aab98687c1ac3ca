/* Thousands of random moves, from every page. None may cause a warning, leave a scene that its
 * own file cannot hold, or keep a closed window alive. */

#include "core/base/limits.h"
#include "core/catalog/scene-file.h"
#include "tests/ui/monkey.h"
#include "tests/ui/places.h"

#define N_MOVES 200

static void
assert_workspace_can_be_saved (CaromWorkspace *workspace)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = carom_workspace_format (workspace);
  g_autoptr (CaromWorkspace) copy = carom_workspace_parse (text, &error);

  g_assert_no_error (error);

  g_autofree char *again = carom_workspace_format (copy);
  g_assert_cmpstr (again, ==, text);
}

/* The fixture then closes the window, with the fates still being counted and the run being sought.
 */
static void
start_background_work (const Fixture *fixture)
{
  gtk_widget_activate_action (GTK_WIDGET (fixture->window), "page.fate-map", NULL);
  carom_debugger_go_to (fixture->debugger, (CaromMoment){ CAROM_MAX_FRAME, CAROM_WHOLE_FRAME });
}

static gboolean
is_open (const Fixture *fixture)
{
  return fixture->window != NULL && gtk_widget_get_mapped (GTK_WIDGET (fixture->window));
}

static void
visit (const Place *place, guint n_moves, guint *n_made)
{
  Fixture fixture;

  enter_place (&fixture, place);
  monkey_set_up (&fixture);
  for (guint i = 0; i < n_moves && is_open (&fixture); i++, ++*n_made)
    monkey_move (&fixture);
  monkey_rest ();

  if (is_open (&fixture))
    {
      assert_workspace_can_be_saved (get_workspace (&fixture));
      start_background_work (&fixture);
    }
  fixture_tear_down (&fixture, place->example);
}

/* In several visits, since the monkey soon strays to another page. */
static void
test_monkey (gconstpointer data)
{
  const Place *place = data;

  /* GLib gives every test the same dice. */
  for (guint i = g_str_hash (place->name) % 1000; i > 0; i--)
    g_test_rand_int ();

  for (guint n_made = 0; n_made < N_MOVES;)
    visit (place, MIN (N_MOVES / 2, N_MOVES - n_made), &n_made);
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  monkey_init ();
  add_place_tests ("/monkey", test_monkey);
  return g_test_run ();
}
