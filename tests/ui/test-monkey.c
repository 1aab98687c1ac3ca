/* Thousands of random moves, from every page. None may cause a warning, leave a scene that its
 * own file cannot hold, or keep a closed window alive. */

#include "core/base/limits.h"
#include "core/formats/scene-file.h"
#include "tests/ui/monkey.h"

#define N_MOVES 300

typedef struct
{
  const char *name;
  const char *example;
  const char *clicks[3]; /* The way to the page. */
} Start;

static const Start starts[] = {
  { "six-balls", "six-balls" },
  { "editing", "outside-corner", { "Place Balls" } },
  { "fate-map", "one-floor", { "Fate Map" } },
  { "geometry", "one-floor", { "Geometry" } },
  { "ship", "ship" },
  { "asteroid", "asteroid" },
  { "lesson", "one-floor", { "Lessons", "4. Repair the Outside Corner" } },
  { "lesson-editor", "one-floor", { "Lessons", "New Lesson From This View" } },
  { "presenting", "tunnel", { "Present" } },
  { "homework", "one-floor", { "Main Menu", "Do Homework…" } },
};

static void
assert_book_can_be_saved (CaromBook *book)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = carom_book_format (book);
  g_autoptr (CaromBook) copy = carom_book_parse (text, &error);

  g_assert_no_error (error);

  g_autofree char *again = carom_book_format (copy);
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
visit (const Start *start, guint n_moves, guint *n_made)
{
  Fixture fixture;

  fixture_set_up (&fixture, start->example);
  monkey_set_up (&fixture);
  for (const char *const *name = start->clicks; *name != NULL; name++)
    click (*name);

  for (guint i = 0; i < n_moves && is_open (&fixture); i++, ++*n_made)
    monkey_move (&fixture);
  monkey_rest ();

  if (is_open (&fixture))
    {
      assert_book_can_be_saved (get_book (&fixture));
      start_background_work (&fixture);
    }
  fixture_tear_down (&fixture, start->example);
}

/* In several visits, since the monkey soon strays to another page. */
static void
test_monkey (gconstpointer start)
{
  /* GLib gives every test the same dice. */
  for (const Start *earlier = starts; earlier != start; earlier++)
    g_test_rand_int ();

  for (guint n_made = 0; n_made < N_MOVES;)
    visit (start, MIN (N_MOVES / 3, N_MOVES - n_made), &n_made);
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  monkey_init ();
  for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      g_autofree char *path = g_strconcat ("/monkey/", starts[i].name, NULL);

      g_test_add_data_func (path, &starts[i], test_monkey);
    }
  return g_test_run ();
}
