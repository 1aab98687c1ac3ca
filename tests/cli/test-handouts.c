/* render and worksheet. Their errors are in test-errors.c. */

#include "tests/cli/cli.h"
#include "tests/support/pdf.h"

#define PAGES "P6" /* As Poppler draws them. */

typedef struct
{
  const char *name;
  const char *arguments, *other_arguments;
  const char *file;
  const char *signature;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "frame", "render --frame 40", "render --frame 41", "a.PNG", "\x89PNG" },
  { "figure-alone", "render --figure-alone", "render", "a.png", "\x89PNG" },
  { "ball", "render --frame 0 --ball 9,9,1", "render --frame 0 --ball 9,9,2", "a.pdf", PAGES },
  { "ship", "render --frame 30 --sim ship --hold U:1-30", "render --frame 30 --sim ship", "a.svg", "<?xml" },
  { "asteroid", "render --frame 50 --sim asteroid --seed 1", "render --frame 50 --sim asteroid --seed 2", "a.png", "\x89PNG" },
  { "seed", "worksheet --seed 1", "worksheet --seed 2", "a.pdf", PAGES },
  { "paper", "worksheet --seed 1 --topics lor --paper Letter", "worksheet --seed 1 --topics lor", "a.pdf", PAGES },
  { "topics", "worksheet --seed 1 --topics map,cone", "worksheet --seed 1 --topics map", "a.pdf", PAGES },
  { "variants", "worksheet --seed 1 --topics mask --variants 2", "worksheet --seed 1 --topics mask --questions 2", "a.pdf", PAGES },
};
/* clang-format on */

/* The file, or for a PDF its pages. */
static GBytes *
make (const char *arguments, const char *name)
{
  g_autofree char *command = g_strjoin (" ", arguments, name, NULL);
  g_autofree char *output = carom_cli_get_output (command);
  g_autoptr (GFile) file = carom_test_file_new (name);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_cmpstr (output, ==, "");
  return g_str_has_suffix (name, ".pdf") ? carom_test_draw_pdf (bytes) : g_steal_pointer (&bytes);
}

static void
test_only_the_arguments_matter (gconstpointer data)
{
  const Case *test = data;
  g_autofree char *arguments = g_strconcat (test->arguments, " -o", NULL);
  g_autofree char *other_arguments = g_strconcat (test->other_arguments, " -o", NULL);
  g_autoptr (GBytes) first = make (arguments, test->file);
  g_autoptr (GBytes) again = make (arguments, test->file);
  g_autoptr (GBytes) other = make (other_arguments, test->file);

  g_assert_true (g_str_has_prefix (g_bytes_get_data (first, NULL), test->signature));
  g_assert_true (g_bytes_equal (first, again));
  g_assert_false (g_bytes_equal (first, other));
}

static void
test_key_is_apart (void)
{
  g_autoptr (GBytes) alone = make ("worksheet --seed 7 -o", "a.pdf");
  g_autoptr (GBytes) sheet = make ("worksheet --seed 7 --key key.pdf -o", "a.pdf");
  g_autoptr (GBytes) key = make ("worksheet --seed 7 -o a.pdf --key", "key.pdf");
  g_autoptr (GBytes) worked = make ("worksheet --seed 7 -o a.pdf --worked-key", "worked.pdf");

  g_assert_cmpuint (g_bytes_get_size (worked), ==, 2 * g_bytes_get_size (key));
  g_assert_false (g_bytes_equal (sheet, worked));
  g_assert_true (g_bytes_equal (alone, sheet));
  g_assert_false (g_bytes_equal (sheet, key));
}

static void
test_figure (void)
{
  g_autoptr (GBytes) saved = make ("save -o", "a.carom");
  g_autofree char *scene =
      carom_test_replace (g_bytes_get_data (saved, NULL), "Shown=false", "Shown=true");

  carom_test_put ("figure.carom", scene);

  g_autoptr (GBytes) balls = make ("render a.carom -o", "a.pdf");
  g_autoptr (GBytes) figure = make ("render figure.carom -o", "a.pdf");
  g_autoptr (GBytes) chosen = make ("render figure.carom --sim bounce -o", "a.pdf");
  g_autoptr (GBytes) alone = make ("render figure.carom --figure-alone -o", "a.pdf");

  g_assert_false (g_bytes_equal (figure, alone));
  g_assert_false (g_bytes_equal (figure, balls));
  g_assert_true (g_bytes_equal (chosen, balls));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/handouts", cases, test_only_the_arguments_matter);
  g_test_add_func ("/handouts/key-is-apart", test_key_is_apart);
  g_test_add_func ("/handouts/figure", test_figure);
  return g_test_run ();
}
