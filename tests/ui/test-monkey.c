/* Thousands of random moves, from every page. None may cause a warning, leave a scene that its
 * own file cannot hold, or keep a closed window alive. --seed=NUMBER repeats a run, and
 * --moves=NUMBER says how many moves to make from each place. */

#include "core/base/limits.h"
#include "core/catalog/scene-file.h"
#include "tests/ui/monkey.h"
#include "tests/ui/places.h"

#define MOVES_PER_VISIT 100

static int seed;
static int n_moves = 200;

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
sum_up_widgets (GtkWidget *tree, GString *text)
{
  if (!gtk_widget_get_mapped (tree))
    return;

  g_string_append_printf (text, "%s %dx%d %s\n", G_OBJECT_TYPE_NAME (tree),
                          gtk_widget_get_width (tree), gtk_widget_get_height (tree),
                          GTK_IS_LABEL (tree) ? gtk_label_get_text (GTK_LABEL (tree)) : "");
  for (GtkWidget *child = gtk_widget_get_first_child (tree); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    sum_up_widgets (child, text);
}

/* So that two runs can be compared by their logs. */
static void
log_state (const Fixture *fixture)
{
  g_autofree char *document = carom_workspace_format (get_workspace (fixture));
  g_autoptr (GString) widgets = g_string_new (NULL);

  sum_up_widgets (GTK_WIDGET (get_front_window ()), widgets);
  g_test_message ("State: document %08x, window %08x", g_str_hash (document),
                  g_string_hash (widgets));
}

static void
visit (const Place *place, GRand *dice, int *n_made)
{
  const int last = MIN (*n_made + MOVES_PER_VISIT, n_moves);
  Fixture fixture;

  monkey_prepare (dice);
  enter_place (&fixture, place);
  monkey_arrive (&fixture);
  for (; *n_made < last && is_open (&fixture); ++*n_made)
    monkey_move (&fixture);
  monkey_rest ();

  if (is_open (&fixture))
    {
      log_state (&fixture);
      assert_workspace_can_be_saved (get_workspace (&fixture));
    }
  monkey_leave ();

  if (is_open (&fixture))
    start_background_work (&fixture);
  fixture_tear_down (&fixture, place->example);
}

/* Beforehand, since nothing can be said after a crash or a time-out. Meson shows the standard error
 * only of a test that fails. */
static void
say_how_to_replay (void)
{
  g_autofree char *build = g_path_get_dirname (g_test_get_dir (G_TEST_BUILT));

  g_printerr ("To replay what follows: meson test -C %s -v window-monkey "
              "--test-args='--seed=%d --moves=%d -p %s'\n",
              build, seed, n_moves, g_test_get_path ());
}

/* In several visits, since the monkey soon strays to another page. */
static void
test_monkey (gconstpointer data)
{
  const Place *place = data;
  const guint32 seeds[] = { seed, g_str_hash (place->name) };
  g_autoptr (GRand) dice = g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));

  say_how_to_replay ();
  for (int n_made = 0; n_made < n_moves;)
    visit (place, dice, &n_made);
}

static void
take_options (int *argc, char ***argv)
{
  const GOptionEntry entries[] = {
    { "seed", .arg = G_OPTION_ARG_INT, .arg_data = &seed },
    { "moves", .arg = G_OPTION_ARG_INT, .arg_data = &n_moves },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  seed = g_random_int_range (0, G_MAXINT);
  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_set_ignore_unknown_options (context, TRUE);
  g_option_context_parse (context, argc, argv, &error);
  g_assert_no_error (error);
}

int
main (int argc, char **argv)
{
  take_options (&argc, &argv);
  start_application (&argc, &argv);
  monkey_init ();
  add_place_tests ("/monkey", test_monkey);
  return g_test_run ();
}
