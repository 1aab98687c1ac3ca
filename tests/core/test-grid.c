#include "core/base/error.h"
#include "core/bounce/maze-private.h"
#include "core/formats/image.h"
#include "core/formats/maze-text.h"
#include "core/formats/table-file.h"
#include "tests/support/harness.h"

#define ROOM "#####|#...#|#.#.#|#####|"

typedef struct
{
  const char *name;
  const char *text;
  const char *expected; /* The rows, or part of the message. */
  const char *walls;    /* As after --wall, or NULL. */
} Case;

static CaromMaze *
load_text (const char *text, const char *walls, GError **error)
{
  g_autoptr (GFile) file = carom_test_write ("maze.txt", text);
  g_autoptr (CaromImage) image = carom_image_load (file, error);
  if (image == NULL)
    return NULL;

  CaromWall wall = carom_image_get_default_wall (image);
  if (walls != NULL && !carom_image_parse_wall (image, walls, &wall, error))
    return NULL;
  return carom_image_to_maze (image, wall, error);
}

/* clang-format off */
static const Case good_cases[] = {
  { "start-and-end", "#S###\n#   #\n# #E#\n#####\n", "#.###|#...#|#.#.#|#####|" },
  { "markers-in-the-open", "S....\n..#..\n....E\n", ".....|..#..|.....|" },
  { "words-in-rows", "#START#\n#     #\n# key #\n#######\n", "#.....#|#.....#|#.....#|#######|" },
  { "size-first", "4 5\nWWWWW\nW..EW\nWSW.W\nWWWWW\n", ROOM },
  { "size-on-two-lines", "4\n5\n*****\n*   *\n* * *\n*****\n1,1\n", ROOM },
  { "title", "My maze\n=======\n\nxxxxx\nx  sx\nx x x\nxxxxx\n", ROOM },
  { "remarks", "# A maze for the second week, by Pupil 1.\n# S is where it starts, and E is the end.\n"
               "# Every other symbol is either a wall or a corridor, as before.\n"
               "#####\n#S  #\n# #E#\n#####\n", ROOM },
  { "indented-and-padded", "\t #####  \n\t #S  #\t\n\t # # # \n\t #####\n   \n", ROOM },
  { "no-break-spaces", "#####\n#\u00A0\u00A0\u00A0#\n#\u00A0#\u00A0#\n#####\n", ROOM },
  { "fenced", "```\n#####\n#S  #\n# # #\n#####\n```\n", ROOM },
  { "pacman", "%%%%%\n%P.o%\n%.%G%\n%%%%%\n", ROOM },
  { "sokoban", "; 1\n\n#####\n#@$.#\n#*#+#\n#####\n\n; 2\n\n###\n#@#\n###\n", ROOM },
  { "moving-ai", "type octile\nheight 4\nwidth 5\nmap\n@@TTT\n@.GS@\nO.W.@\n@@@@@\n", ROOM },
  { "unusual-wall", "BBBBB\nB   B\nB BXB\nBBBBB\n", ROOM },
  { "dashes-for-floor", "-----\n--X--\nXX-XX\n", ".....|..#..|##.##|" },
  { "commas-for-floor", "#####\n#,,,#\n#,#,#\n#####\n", ROOM },
  { "blocks", "█████\n█░░░█\n█░▓░█\n█████\n", ROOM },
  { "emoji", "⬛\uFE0F⬛⬛⬛⬛\n⬛⬜⬜🐭⬛\n⬛⬜⬛⬜⬛\n⬛⬛⬛⬛⬛\n", ROOM },
  { "plus-and-dash", "+---+\n| S |\n+ + +\n+---+\n", ROOM },
  { "micromouse", "o---o\n| G |\no o o\no---o\n", ROOM },
  { "box-drawing", "┌───┐\n│   │\n│ ╷ │\n└─┴─┘\n", ROOM },
  { "box-drawing-packed", "┌───┐\n├─╴ │\n└───┘\n", "#####|#...#|###.#|#...#|#####|" },
  { "underscores", " _ _ \n|_  |\n|_ _|\n", "#####|#...#|##..#|#...#|#####|" },
  { "digits", "11111\n10001\n10101\n11111\n", ROOM },
  { "digits-with-a-header", "5 4\n1 1\n3 2\n11111\n10001\n10101\n11111\n", ROOM },
  { "digits-with-markers", "11111\n12001\n10131\n11111\n", ROOM },
  { "digits-with-letters", "1 1 1 1 1\n1 S 0 0 1\n1 0 1 E 1\n1 1 1 1 1\n", ROOM },
  { "ones-and-spaces", "11111\n1   1\n1 1 1\n11111\n", ROOM },
  { "kinds-of-wall", "1,1,2,2,1\n1,0,0,0,3\n1,0,4,0,3\n1,1,4,1,1\n", ROOM },
  { "tile-for-the-floor", "1,2,2,2,3\n4,5,5,5,6\n4,5,9,5,6\n4,5,5,5,6\n7,8,8,8,9\n",
    "#####|#...#|#.#.#|#...#|#####|" },
  { "spaced-with-a-header", "5 4\n1 1\n3 2\n1 1 1 1 1 \n1 0 0 0 1 \n1 0 1 0 1 \n1 1 1 1 1 \n", ROOM },
  { "spaced-symbols", "# # # # #\n# S . . #\n# . # E #\n# # # # #\n", ROOM },
  { "python", "maze = [[1, 1, 1, 1, 1],  # top (north)\n        [1, 0, 0, 0, 1],\n"
              "        [1, 0, 1, 0, 1],\n        [1, 1, 1, 1, 1]]\n", ROOM },
  { "python-strings", "level = [\n  \"WWWWW\",\n  \"W   W\",\n  'W W W',\n  \"WWWWW\"\n]\n", ROOM },
  { "python-letters", "[['#','#','#','#','#'],\n['#',' ',' ',' ','#'],\n['#',' ','#',' ','#'],\n"
                      "['#','#','#','#','#']]", ROOM },
  { "c", "int maze[4][5] = {\n\t{1,1,1,1,1}, // top\n\t{1,0,0,0,1},\n\t{1,0,1,0,1},\n\t{1,1,1,1,1}\n};\n", ROOM },
  { "json-on-one-line", "{\"maze\":[[1,1,1,1,1],[1,0,0,0,1],[1,0,1,0,1],[1,1,1,1,1]]}", ROOM },
  { "numpy", "[[1. 1. 1. 1. 1.]\n [1. 0. 0. 0. 1.]\n [1. 0. 1.0e+00 0. 1.]\n [1. 1. 1. 1. 1.]]\n", ROOM },
  { "matlab", "m = [1 1 1 1 1;\n1 0 0 0 1;\n1 0 1 0 1;\n1 1 1 1 1];\n", ROOM },
  { "spreadsheet", "sep=;\nMy maze;;;;\n;;;;\nx;x;x;x;x\nx;;;;x\nx;;x;;\nx;x;x;x;x\n;;;;\n",
    "#####|#...#|#.#..|#####|" },
  { "spreadsheet-with-tabs", "1\t1\t1\n\t\t\n1\t\t\n1\t1\t1\n", "###|...|#..|###|" },
  { "tiled-csv", "0,0,0,0,0\n0,-1,-1,-1,0\n0,-1,12,-1,0\n-1,-1,-1,-1,-1\n-1,-1,-1,-1,-1\n",
    "#####|#...#|#.#.#|.....|.....|" },
  { "minus-signs", "7,7,7,7,7\n7,−1,−1,−1,7\n7,-1,7,−1,7\n7,7,7,7,7\n", ROOM },
  { "tiled-xml", "<?xml version=\"1.0\"?>\n<data encoding=\"csv\">\n3,3,3,3,3,\n3,0,0,0,3,\n3,0,2147483651,0,3,\n3,3,3,3,3\n</data>\n", ROOM },
  { "tiles-everywhere", "21,21,21,21,21\n21,5,5,5,21\n21,5,21,5,21\n21,21,21,21,21\n", ROOM },
  { "data", "10 REM A ROOM\n20 DATA 5,4\n30 DATA 1,1,1,1,1:DATA 1,0,0,0,1\n40 REM MORE\n"
            "50 DATA1,0,1,0,1: REM PILLAR\n60 DATA 1,1,1,1,1\n70 READ W,H\n", ROOM },
  { "data-strings", "90 DATA \"XXXXX\"\n100 DATA \"X   X\"\n110 DATA \"X X X\"\n120 DATA \"XXXXX\"\n", ROOM },
  { "chosen-characters", "%%%%%\n%P.o%\n%%%%%\n", ".....|.#.#.|.....|", "Po" },
  { "chosen-with-commas", "%%%%%\n%P.o%\n%%%%%\n", ".....|.#.#.|.....|", "P,o" },
  { "chosen-space", "%%%%\n%P %\n%%%%\n", "....|..#.|....|", " " },
  { "chosen-and-absent", "@@@\n@.@\n@@@\n", "###|#.#|###|", "@OT" },
  { "chosen-numbers", "1,1,1,1\n2,12,-1,1\n1,1,1,1\n", "....|.##.|....|", "12, -1" },
  { "chosen-empty-cells", "12,12,12\n12,,12\n12,12,12\n", "...|.#.|...|", " " },
  { "chosen-in-plain-text", "# .\n", ".##|", "." },
  { "plain-text-ignores-a-shade", "#.\n", "#.|", "light" },
  { "plain-text-ignores-a-colour", "#.\n", "#.|", "#FFFFFF" },
  { "plain-text-is-never-a-list", "# # #\n# . #\n", "#.#.#|#...#|" },
};

static const Case bad_cases[] = {
  { "prose", "\nDear pupils,\n\nThere is no homework today.\n", "not a grid of symbols; line 2 reads “Dear pupils,”" },
  { "prose-with-rules", "Notes\n-----\n-----\nBring a pencil and some squared paper to the next lesson.\nThanks\n", "not a grid" },
  { "program", "x=1\ny=2\n", "not a grid" },
  { "scene", "[Carom]\n[Maze]\n0000=######\n0001=#....#\n0002=######\n", "one of Carom’s own files" },
  { "aligned-program", "dx1 = bx - ax\ndy1 = by - ay\ndx2 = px - ax\n", "not a grid" },
  { "figures", "1,2,3\n4,5,6\n7,8,9\n", "not a grid" },
  { "one-line", "#S..E#\n", "not a grid" },
  { "short-row", "1,1,1,1\n1,0,1\n1,1,1,1\n", "Line 2 has 3 cells, but other rows have 4" },
  { "short-last-row", "1 1 1 1\n1 0 0 1\n1 1 1\n", "Line 3 has 3 cells" },
  { "mistyped-cell", "1,1,1,1\n1,0,0,1\n1,0.0.0,1\n1,0,0,1\n1,1,1,1\n", "Line 3 has a cell that" },
  { "mistyped-first-row", "n/a,1,1,1\n1,0,0,1\n1,1,1,1\n", "Line 1 has a cell that" },
  { "tab", "#####\n#S\t#\n#####\n", "Line 2, column 3: replace the tab" },
  { "control-character", "###\n#\a#\n###\n", "Line 2, column 2: U+0007" },
  { "absent-symbol", "%%%\n%P%\n", "No cell holds “#”; the symbols in use are “%”, “P”", "#" },
};
/* clang-format on */

static void
test_good (gconstpointer data)
{
  const Case *good = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (CaromMaze) maze = load_text (good->text, good->walls, &error);

  g_assert_no_error (error);

  g_autofree char *rows = g_strdelimit (carom_maze_format (maze), "\n", '|');
  g_assert_cmpstr (rows, ==, good->expected);
}

static void
test_bad (gconstpointer data)
{
  const Case *bad = data;
  g_autoptr (GError) error = NULL;

  g_assert_null (load_text (bad->text, bad->walls, &error));
  g_assert_error (error, CAROM_ERROR, CAROM_ERROR_INVALID);
  carom_assert_contains (error->message, bad->expected);
}

static void
test_tables_are_refused (void)
{
  CaromTable table;

  g_assert_true (
      carom_table_parse ("3,5,4,0,0,0,0,0,6\n9,0,0,0,0,0,4,3,2\n", CAROM_EIGHT_WAYS, &table, NULL));
  for (CaromTableFormat format = CAROM_TABLE_CSV; format <= CAROM_TABLE_BASIC; format++)
    {
      g_autofree char *text = carom_table_format (&table, format);
      g_autoptr (GError) error = NULL;

      g_assert_null (load_text (text, NULL, &error));
      carom_assert_contains (error->message, "bounce table");
    }
}

static void
test_notice (void)
{
  g_autoptr (CaromGrid) whole = carom_grid_parse ("\n%%%\n%P%\n%%%\n\n", NULL);
  g_autoptr (CaromGrid) part = carom_grid_parse ("Maze\n%%%\n%P%\n%%%\n", NULL);

  g_assert_null (whole->notice);
  carom_assert_contains (part->notice, "lines 2 to 4");
}

typedef struct
{
  const char *name;
  const char *cell;
  int width, height;
  const char *message;
} Limit;

static const Limit limits[] = {
  { "wide", "%", 2049, 2, "2049x2, over the limit of 2048x2048" },
  { "tall", "%", 2, 2049, "2x2049, over the limit of 2048x2048" },
  { "wide-list", "1,", 2049, 2, "2049x2, over the limit of 2048x2048" },
  { "long-row", "1,", 60000, 2, "Line 1 takes the text far past" },
  { "many-rows", "1,", 2, 60000, "limit of 2048x2048" },
};

static void
test_limit (gconstpointer data)
{
  const Limit *limit = data;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (int i = 1; i <= limit->width * limit->height; i++)
    g_string_append (g_string_append (text, limit->cell), i % limit->width ? "" : "\n");
  g_assert_null (carom_grid_parse (text->str, &error));
  g_assert_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT);
  carom_assert_contains (error->message, limit->message);
}

/* --- Properties --- */

typedef struct
{
  const char *name;
  const char *header, *row_start, *wall, *floor, *separator, *row_end, *footer;
} Style;

static const Style styles[] = {
  { "percent", "", "", "%", " ", "", "\r\n", "" },
  { "letters", "A maze\n12 34\n", "", "W", ".", "", "\n", "\nBy Pupil 1\n" },
  { "blocks", "", "  ", "█", " ", "", " \n", "" },
  { "moving-ai", "type octile\nheight 1\nwidth 1\nmap\n", "", "@", ".", "", "\n", "" },
  { "digits", "", "", "1", "0", "", "\n", "" },
  { "spaced", "12 34\n", "", "1", "0", " ", "\n", "" },
  { "tiled", "", "", "17", "-1", ",", "\n", "" },
  { "spreadsheet", "\xEF\xBB\xBF", "", "x", "", ";", "\r\n", "" },
  { "lists", "maze = [\n", "    [", "1", "0", ", ", "],\n", "]\n" },
  { "one-line", "[", "[", "1", "0", ",", "],", "]" },
  { "strings", "", "'", "X", " ", "", "',\n", "" },
  { "data", "10 REM MAZE\n", "20 DATA ", "1", "0", ",", "\r", "" },
};

static CaromMaze *
new_walled_maze (GRand *rand)
{
  CaromMaze *maze = carom_maze_new (g_rand_int_range (rand, 4, 24), g_rand_int_range (rand, 4, 24));
  const double density = g_rand_double_range (rand, 0, 0.7);

  for (int y = 0; y < maze->height; y++)
    for (int x = 0; x < maze->width; x++)
      carom_maze_set_wall (maze, x, y,
                           x == 0 || y == 0 || x == maze->width - 1 || y == maze->height - 1 ||
                               g_rand_double (rand) < density);
  return maze;
}

static char *
write_in_style (const CaromMaze *maze, const Style *style)
{
  GString *text = g_string_new (style->header);

  for (int y = 0; y < maze->height; y++)
    {
      for (int x = 0; x < maze->width; x++)
        {
          g_string_append (text, x > 0 ? style->separator : style->row_start);
          g_string_append (text, carom_maze_is_wall (maze, x, y) ? style->wall : style->floor);
        }
      g_string_append (text, style->row_end);
    }
  return g_string_free (g_string_append (text, style->footer), FALSE);
}

static void
test_any_maze_reads_back (gconstpointer style)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int i = 0; i < 60; i++)
    {
      g_autoptr (CaromMaze) maze = new_walled_maze (rand);
      g_autofree char *text = write_in_style (maze, style);
      g_autoptr (CaromMaze) copy = load_text (text, NULL, NULL);

      if (copy == NULL || !carom_maze_equal (copy, maze))
        g_error ("This was misread:\n%s", text);
    }
}

static void
test_plain_text_is_read_strictly (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int i = 0; i < 200; i++)
    {
      char text[40] = "#";

      for (guint at = 1; at + 1 < sizeof text; at++)
        text[at] = "##.  \n"[g_rand_int_range (rand, 0, 6)];

      g_autoptr (CaromMaze) strict = carom_maze_parse (text, NULL);
      g_autoptr (CaromMaze) maze = load_text (text, NULL, NULL);
      g_assert_true (carom_maze_equal (maze, strict));
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/grid/good", good_cases, test_good);
  carom_test_add_cases ("/grid/bad", bad_cases, test_bad);
  carom_test_add_cases ("/grid/limit", limits, test_limit);
  carom_test_add_cases ("/grid/any-maze-reads-back", styles, test_any_maze_reads_back);
  g_test_add_func ("/grid/plain-text-is-read-strictly", test_plain_text_is_read_strictly);
  g_test_add_func ("/grid/tables-are-refused", test_tables_are_refused);
  g_test_add_func ("/grid/notice", test_notice);
  return g_test_run ();
}
