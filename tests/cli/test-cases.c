/* The expected traces that tests/data/cases/INDEX.tsv lists, byte for byte. */

#include "tests/cli/cli.h"

typedef enum
{
  COLUMN_EXPECTED,
  COLUMN_ARGUMENTS,
  N_COLUMNS,
} Column;

static char *
read_case_file (const char *name)
{
  g_autofree char *path = g_build_filename ("cases", name, NULL);

  return carom_test_read_data (path);
}

/* Returns the name of the maze, now in the scratch folder. */
static char *
copy_maze (const char *arguments)
{
  g_auto (GStrv) words = g_regex_split_simple ("--maze (\\S+)", arguments, 0, 0);
  g_assert_cmpuint (g_strv_length (words), ==, 3);

  g_autofree char *maze = read_case_file (words[1]);
  carom_test_put (words[1], maze);
  return g_strdup (words[1]);
}

static void
assert_prints (const char *arguments, const char *expected_name)
{
  g_autofree char *expected = read_case_file (expected_name);
  g_autofree char *output = carom_cli_get_output (arguments);

  g_assert_cmpstr (output, ==, expected);
}

static void
test_direct (gconstpointer data)
{
  const char *const *row = data;

  g_free (copy_maze (row[COLUMN_ARGUMENTS]));
  assert_prints (row[COLUMN_ARGUMENTS], row[COLUMN_EXPECTED]);
}

static void
test_through_a_saved_scene (gconstpointer data)
{
  const char *const *row = data;
  g_auto (GStrv) parts =
      g_regex_split_simple ("^trace|(--frames \\d+)", row[COLUMN_ARGUMENTS], 0, 0);
  g_assert_cmpuint (g_strv_length (parts), ==, 4);

  g_autofree char *save = g_strjoin (" ", "save -o scene.carom", parts[1], parts[3], NULL);
  g_autofree char *trace = g_strjoin (" ", "trace scene.carom", parts[2], NULL);
  g_autofree char *maze = copy_maze (row[COLUMN_ARGUMENTS]);
  g_autofree char *output = carom_cli_get_output (save);
  g_assert_cmpstr (output, ==, "");

  carom_test_put (maze, "The scene must not need this file.");
  assert_prints (trace, row[COLUMN_EXPECTED]);
}

static void
add_row (const char *prefix, const char *line, GTestDataFunc test)
{
  GStrv row = g_strsplit (line, "\t", -1);
  g_assert_cmpuint (g_strv_length (row), ==, N_COLUMNS);

  g_autofree char *path = g_strjoin ("/", prefix, row[COLUMN_EXPECTED], NULL);
  g_test_add_data_func_full (path, row, test, (GDestroyNotify) g_strfreev);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);

  g_autofree char *index = g_strchomp (read_case_file ("INDEX.tsv"));
  g_auto (GStrv) lines = g_strsplit (index, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (**line != '#')
      {
        add_row ("/cases/direct", *line, test_direct);
        if (strstr (*line, "\ttrace ") != NULL)
          add_row ("/cases/through-a-saved-scene", *line, test_through_a_saved_scene);
      }
  return g_test_run ();
}
