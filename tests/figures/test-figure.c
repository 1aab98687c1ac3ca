#include "tests/geometry/figures.h"

static void
test_names (void)
{
  CaromFigureKind found = CAROM_N_FIGURES;

  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    {
      g_autofree char *name = g_ascii_strup (carom_figure_types[kind]->name, -1);

      g_assert_true (carom_figure_kind_from_name (name, &found));
      g_assert_cmpint (found, ==, kind);
    }
  g_assert_false (carom_figure_kind_from_name ("no-such-figure", &found));
}

static void
test_any_white_space_separates (void)
{
  g_autoptr (CaromFigure) figure =
      carom_sample_figure (CAROM_FIGURE_MAP, " +1\t−2.50\u00a0\u00a0.5\r\n1E20 5. ");
  g_autofree char *text = carom_figure_format (figure);

  g_assert_cmpstr (text, ==, "1 -2.5 0.5 1e20 5");
}

static void
assert_refused (const char *text, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (carom_figure_parse (CAROM_FIGURE_HEADING, text, &error));
  carom_assert_contains (error->message, message);
}

static void
test_errors_name_the_value (void)
{
  assert_refused ("1 2 three 4", "px: “three” is not a number");
  assert_refused ("1 \xff 3 4", "oy: ");
  assert_refused ("", "4 numbers (ox oy px py), not 0");
  assert_refused ("1 2 3 4 5 6 7 8 9 10", "not 10");
}

static void
test_a_copy_is_equal_and_separate (void)
{
  g_autoptr (CaromFigure) figure = carom_sample_figure (CAROM_FIGURE_LOR, "1 2 3 4 5 6");
  g_autoptr (CaromFigure) other = carom_sample_figure (CAROM_FIGURE_OFFSET, "1 2 3 4 5 6");
  g_autoptr (CaromFigure) shared = carom_figure_ref (figure);
  g_autoptr (CaromFigure) copy = carom_figure_copy (figure);

  g_assert_true (carom_figure_equal (shared, copy));
  g_assert_false (carom_figure_equal (shared, other));
  mpq_set_ui (copy->values[5], 7, 1);
  g_assert_false (carom_figure_equal (shared, copy));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/figure/names", test_names);
  g_test_add_func ("/figure/any-white-space-separates", test_any_white_space_separates);
  g_test_add_func ("/figure/errors-name-the-value", test_errors_name_the_value);
  g_test_add_func ("/figure/a-copy-is-equal-and-separate", test_a_copy_is_equal_and_separate);
  return g_test_run ();
}
