#include "core/formats/file-kind.h"
#include "tests/support/harness.h"

typedef struct
{
  const char *name;
  const char *text; /* NULL for a file that is absent. */
  CaromFileKind kind;
} Case;

static const Case cases[] = {
  { "spoilt.CAROM", "###", CAROM_FILE_SCENE },
  { "scene.txt", "[Carom]\n[Maze]\n0000=##########################\n", CAROM_FILE_SCENE },
  { "letter.txt", "Dear pupil, no homework today.", CAROM_FILE_SCENE },
  { "absent", NULL, CAROM_FILE_SCENE },
  { "empty", "", CAROM_FILE_SCENE },
  { "maze.txt", "\xEF\xBB\xBF# #\r\n", CAROM_FILE_MAZE },
  { "maze-with-a-slip.txt", "###\n#x#\n", CAROM_FILE_MAZE },
  { "percent.lay", "%%%%\n%P.%\n%%%%\n", CAROM_FILE_MAZE },
  { "ones.txt", "1 1 1\n1 0 1\n1 1 1\n", CAROM_FILE_MAZE },
  { "tiled.csv", "7,7,7,7,7\n7,-1,-1,3,7\n7,-1,12,-1,7\n7,7,7,7,7\n", CAROM_FILE_MAZE },
  { "ones-with-a-slip.csv", "1,1,1,1\n1,0,1\n1,1,1,1\n", CAROM_FILE_MAZE },
  { "room.bas", "10 DATA 1,1,1,1\n20 DATA 1,0,0,1\n30 DATA 1,1,1,1\n", CAROM_FILE_MAZE },
  { "worksheet.pdf", "%PDF-1.4\n", CAROM_FILE_MAZE },
  { "rule.lua", "t = {\n{1,1,1},\n{1,0,1},\n{1,1,1}}\n", CAROM_FILE_SCENE },
  { "begun.csv", "1,0,0,0,0,0,0,0,0\n2,0,0,0,0,0,0,0,0\n", CAROM_FILE_TABLE },
  { "mask-twice.csv", "3,5,4,0,0,0,0,0,6\n3,5,4,0,0,0,0,0,6\n", CAROM_FILE_TABLE },
  { "too-short.bas", "10 DATA 5,4,0,0,0,0,0,6\n20 DATA 0,0,0,0,0,4,3,2\n", CAROM_FILE_TABLE },
  { "spoilt.PC1", "", CAROM_FILE_MAZE },
  { "spoilt.png", "Not found", CAROM_FILE_MAZE },
  { "picture", "P1\n2 1\n0 1\n", CAROM_FILE_MAZE },
  { "spoilt.csv", "", CAROM_FILE_TABLE },
  { "sheet.xlsx", "PK", CAROM_FILE_TABLE },
  { "names.txt", "mask\tleft\tup\tright\tdown\n1\tup\n", CAROM_FILE_TABLE },
  { "table-with-a-slip.txt", "3,5,9,0,0,0,0,0,6\n", CAROM_FILE_TABLE },
  { "article.txt", "Type this in and see what happens.\n10 DATA 0,0,0,0,0,4,3,2\n",
    CAROM_FILE_TABLE },
};

static void
test_kind (gconstpointer data)
{
  const Case *expected = data;
  g_autoptr (GFile) file = carom_test_file_new (expected->name);

  if (expected->text != NULL)
    carom_test_put (expected->name, expected->text);
  g_assert_cmpint (carom_file_guess_kind (file), ==, expected->kind);
}

/* A table with a slip, or an unusual header, is a grid of numbers too. */
static void
test_real_inputs (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", "inputs", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint n_checked = 0;

  for (const char *name = NULL; (name = g_dir_read_name (folder)) != NULL;)
    if (g_str_has_prefix (name, "table-") || g_str_has_prefix (name, "grid-"))
      {
        g_autoptr (GFile) file = g_file_new_build_filename (path, name, NULL);

        g_test_message ("%s", name);
        g_assert_cmpint (carom_file_guess_kind (file), ==,
                         g_str_has_prefix (name, "table-") ? CAROM_FILE_TABLE : CAROM_FILE_MAZE);
        n_checked++;
      }
  g_assert_cmpuint (n_checked, >=, 9);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/file-kind", cases, test_kind);
  g_test_add_func ("/file-kind/real-inputs", test_real_inputs);
  return g_test_run ();
}
