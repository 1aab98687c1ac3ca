#include "core/base/error.h"
#include "core/formats/image.h"
#include "core/formats/maze-text.h"
#include "tests/support/harness.h"

typedef struct
{
  const char *name;
  const char *text;
  const char *expected; /* The rows, or part of the message. */
} Case;

static CaromMaze *
load_text (const char *text, GError **error)
{
  g_autoptr (GFile) file = carom_test_write ("maze.txt", text);
  g_autoptr (CaromImage) picture = carom_image_load (file, error);

  if (picture == NULL)
    return NULL;
  g_assert_true (carom_image_get_grid (picture)->is_plain);
  return carom_image_to_maze (picture, carom_image_get_default_wall (picture), error);
}

static const Case good_cases[] = {
  { "clean", "#..\n.##\n", "#..|.##|" },
  { "crlf", "#..\r\n.##\r\n", "#..|.##|" },
  { "cr", "#..\r.##\r", "#..|.##|" },
  { "mixed-line-ends", "#\r\n.\r#\n.", "#|.|#|.|" },
  { "byte-order-mark", "\xEF\xBB\xBF#..\n.##\n", "#..|.##|" },
  { "no-last-line-end", "#..\n.##", "#..|.##|" },
  { "empty-lines-around", "\r\n\n#..\n.##\n\n\r\n", "#..|.##|" },
  { "empty-line-inside", "##\n\n##\n", "##|..|##|" },
  { "short-lines", "#\n..#\n##\n", "#..|..#|##.|" },
  { "spaces", "# #\n ##\n", "#.#|.##|" },
  { "spaces-at-the-edges-are-pixels", "   \n # \n   \n", "...|.#.|...|" },
  { "one-pixel", ".", ".|" },
};

static void
test_good (gconstpointer data)
{
  const Case *good = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (CaromMaze) maze = load_text (good->text, &error);
  g_autoptr (GString) rows = g_string_new (NULL);

  g_assert_no_error (error);
  for (int y = 0; y < carom_maze_get_height (maze); y++)
    {
      g_autofree char *row = carom_maze_format_row (maze, y);
      g_string_append_printf (rows, "%s|", row);
    }
  g_assert_cmpstr (rows->str, ==, good->expected);
}

static const Case bad_cases[] = {
  { "empty", "", "There is no maze" },
  { "only-line-ends", "\r\n\n", "There is no maze" },
  { "utf-16", "\xFF\xFE#", "This is UTF-16 text" },
  { "latin-1", "#\n\xE9", "Line 2 is not UTF-8" },
};

static void
test_bad (gconstpointer data)
{
  const Case *bad = data;
  g_autoptr (GError) error = NULL;

  g_assert_null (load_text (bad->text, &error));
  g_assert_error (error, CAROM_ERROR, CAROM_ERROR_INVALID);
  carom_assert_contains (error->message, "maze.txt: ");
  carom_assert_contains (error->message, bad->expected);
}

/* As it is in a scene file. */
static const Case strict_cases[] = {
  { "letter", "\n##\n#X\n", "Line 3, column 2: “X”" },
  { "block", "#█\n", "Line 1, column 2: “█”" },
  { "tab", "#\t#\n", "column 2: “U+0009”" },
  { "no-break-space", "#\xC2\xA0#\n", "column 2: “U+00A0”" },
};

static void
test_strict (gconstpointer data)
{
  const Case *bad = data;
  g_autoptr (GError) error = NULL;

  g_assert_null (carom_maze_parse (bad->text, &error));
  carom_assert_contains (error->message, bad->expected);
}

static void
test_limit (gconstpointer piece)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 2048; i++)
    g_string_append (text, piece);
  g_autoptr (CaromMaze) maze = carom_maze_parse (text->str, &error);
  g_assert_no_error (error);
  g_assert_cmpint (MAX (carom_maze_get_width (maze), carom_maze_get_height (maze)), ==, 2048);

  g_string_append (text, piece);
  g_assert_null (carom_maze_parse (text->str, &error));
  g_assert_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT);
  carom_assert_contains (error->message, "2048x2048");
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/maze-text/good", good_cases, test_good);
  carom_test_add_cases ("/maze-text/bad", bad_cases, test_bad);
  carom_test_add_cases ("/maze-text/strict", strict_cases, test_strict);
  g_test_add_data_func ("/maze-text/limit/width", "#", test_limit);
  g_test_add_data_func ("/maze-text/limit/height", "#\n", test_limit);
  return g_test_run ();
}
