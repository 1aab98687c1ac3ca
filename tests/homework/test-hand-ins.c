/* Finding the answers in what school platforms deliver. */

#include "core/base/limits.h"
#include "core/homework/marking.h"
#include "tests/support/harness.h"
#include "tests/support/scripts.h"
#include "tests/support/system.h"
#include "tests/support/zips.h"

#include <glib/gstdio.h>

static char *
answer (const char *name)
{
  return carom_sample_answers_text (name, 1, 0, NULL);
}

static CaromTestZip *
zip_of (const char *file, const char *name, const char *password)
{
  CaromTestZip *zip = carom_test_zip_new (password);
  g_autofree char *text = answer (name);

  carom_test_zip_add (zip, file, text);
  return zip;
}

static void
add_zip (CaromTestZip *outer, const char *name, CaromTestZip *inner)
{
  g_autoptr (GBytes) bytes = carom_test_zip_end (inner);

  carom_test_zip_add_bytes (outer, name, bytes);
}

static void
save (CaromTestZip *zip, const char *name)
{
  carom_test_zip_save (zip, carom_test_get_folder (), name);
}

/* A line for each script and each notice, or else the error. */
static char *
mark (const char *name)
{
  g_autoptr (GFile) source = carom_test_file_new (name);
  g_autoptr (GError) error = NULL;
  g_autoptr (CaromMarking) marking = carom_marking_new (source, NULL, &error);

  if (marking == NULL)
    return g_strconcat ("error: ", error->message, NULL);

  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < marking->scripts->len; i++)
    {
      const CaromScript *script = marking->scripts->pdata[i];

      g_string_append_printf (lines, "%s, %u, %s\n", script->answers->name, script->total,
                              script->file);
    }
  for (guint i = 0; i < marking->notices->len; i++)
    {
      const CaromFileNotice *notice = marking->notices->pdata[i];

      g_string_append_printf (lines, "%s: %s\n", notice->file, notice->reason);
    }
  return g_string_free (lines, FALSE);
}

/* In @pattern, "*" stands for any text. */
static void
assert_marked (const char *name, const char *pattern)
{
  g_autofree char *lines = mark (name);

  if (!g_pattern_match_simple (pattern, lines))
    g_assert_cmpstr (lines, ==, pattern);
}

/* --- Zips and folders --- */

static void
test_platform_zip (void)
{
  CaromTestZip *zip = zip_of ("Pupil 1_17_assignsubmission_file/answers.txt", "Pupil 1", NULL);

  add_zip (zip, "Class/Pupil 2/Version 1/work.ZIP", zip_of ("./a", "Pupil 2", NULL));
  add_zip (zip, "renamed.txt", zip_of ("M\x81ller\\a", "Pupil 3", NULL));
  carom_test_zip_add (zip, "__MACOSX/Class/._answers", "");
  carom_test_zip_add (zip, "Class/.DS_Store", "");
  carom_test_zip_add (zip, "Class/desktop.ini", "");
  carom_test_zip_add (zip, "Class/grades.csv", "");
  save (zip, "class.zip");

  assert_marked ("class.zip", "Pupil 1, 17, Pupil 1_17_assignsubmission_file/answers.txt\n"
                              "Pupil 2, 17, Class/Pupil 2/Version 1/work.ZIP/./a\n"
                              "Pupil 3, 17, renamed.txt/Müller/a\n");
  assert_marked (".", "Pupil 1, 17, class.zip/Pupil 1_*");
}

static void
test_answers_in_a_spreadsheet (void)
{
  save (zip_of ("form.csv", "Pupil 1", NULL), "class.zip");
  assert_marked ("class.zip", "form.csv: Answers in a spreadsheet are not marked*");
}

static void
put_at_depth (guint depth, const char *name)
{
  g_autoptr (GString) path = g_string_new (NULL);
  g_autofree char *text = answer (name);

  for (guint i = 0; i < depth; i++)
    g_string_append (path, "f/");

  g_autoptr (GFile) folder = carom_test_file_new (path->str);

  g_assert_no_errno (g_mkdir_with_parents (g_file_peek_path (folder), 0700));
  carom_test_put (g_string_append (path, "a")->str, text);
}

static void
test_deep_folders (void)
{
  put_at_depth (CAROM_MAX_FOLDER_DEPTH - 1, "Pupil 1");
  put_at_depth (CAROM_MAX_FOLDER_DEPTH, "Pupil 2");
  assert_marked (".", "Pupil 1, 17, f/f/*/a\nf/f/*/f: The folders are over the limit of 100,*");
}

static void
test_link_loop (void)
{
  if (carom_test_skip_on_windows ("GIO makes no links on Windows"))
    return;

  g_autoptr (GFile) up = carom_test_file_new ("f/up");
  g_autoptr (GFile) itself = carom_test_file_new ("itself");

  put_at_depth (1, "Pupil 1");
  g_assert_true (g_file_make_symbolic_link (up, "..", NULL, NULL));
  g_assert_true (g_file_make_symbolic_link (itself, "itself", NULL, NULL));
  assert_marked (".", "Pupil 1, 17, f/a\nitself: This is not an answers file\n");
}

static void
test_password (void)
{
  save (zip_of ("a", "Pupil 1", "secret"), "locked.zip");
  save (zip_of ("a", "Pupil 2", NULL), "open.zip");
  assert_marked ("locked.zip", "error: *locked.zip: The zip is protected by a password*");
  assert_marked (".", "Pupil 2, 17, open.zip/a\nlocked.zip: The zip is protected by a password*");
}

static void
test_damaged_zip (void)
{
  g_autoptr (GBytes) bytes = carom_test_zip_end (zip_of ("a", "Pupil 1", NULL));
  const gsize size = g_bytes_get_size (bytes);
  g_autofree char *data = g_memdup2 (g_bytes_get_data (bytes, NULL), size);

  carom_test_put_bytes ("cut.zip", data, size - 30);
  assert_marked ("cut.zip", "error: *cut.zip: The zip is damaged or cut short*");
  data[size / 2] ^= 1;
  carom_test_put_bytes ("flipped.zip", data, size);
  assert_marked ("flipped.zip", "a: The zip is damaged or cut short*");
}

static void
test_cancel (void)
{
  g_autoptr (GFile) source = carom_test_file_new ("class.zip");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  save (zip_of ("a", "Pupil 1", NULL), "class.zip");
  g_cancellable_cancel (cancellable);
  g_assert_null (carom_marking_new (source, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* --- Limits --- */

static void
test_zips_too_deep (void)
{
  CaromTestZip *zip = zip_of ("a", "Pupil 2", NULL);

  for (guint depth = 0; depth < CAROM_MAX_ZIP_DEPTH; depth++)
    {
      CaromTestZip *outer = depth == 0 ? zip_of ("a", "Pupil 1", NULL) : carom_test_zip_new (NULL);

      add_zip (outer, "z", zip);
      zip = outer;
    }
  save (zip, "class.zip");
  assert_marked ("class.zip", "Pupil 1, 17, z/z/z/a\nz/z/z/z: The zips are over the limit of 4,*");
}

static void
test_too_many_files (void)
{
  CaromTestZip *zip = carom_test_zip_new (NULL);

  for (guint i = 0; i <= CAROM_MAX_TREE_FILES; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u", i);

      carom_test_zip_add (zip, name, "");
    }
  save (zip, "many.zip");
  save (zip_of ("a", "Pupil 1", NULL), "one.zip");
  assert_marked ("many.zip", "error: *over the limit of 20000 in all");
  assert_marked (".", "Pupil 1, 17, one.zip/a\nmany.zip: *over the limit of 20000 in all\n");
}

/* A zip that claims that each of its files has @size bytes. */
static void
save_claim (guint n_files, guint32 size)
{
  static const gsize size_offset = 24;
  const guint32 claim = GUINT32_TO_LE (size);
  CaromTestZip *zip = carom_test_zip_new (NULL);

  for (guint i = 0; i < n_files; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u.zip", i);

      carom_test_zip_add (zip, name, "........................................");
    }

  g_autoptr (GByteArray) bytes = g_bytes_unref_to_array (carom_test_zip_end (zip));

  for (guint i = 0; i + size_offset + sizeof claim <= bytes->len; i++)
    if (memcmp (bytes->data + i, "PK\1\2", 4) == 0)
      memcpy (bytes->data + i + size_offset, &claim, sizeof claim);
  carom_test_put_bytes ("class.zip", bytes->data, bytes->len);
}

static void
test_too_large_unpacked (void)
{
  save_claim (CAROM_MAX_TREE_MIB / CAROM_MAX_FILE_MIB + 1, CAROM_MAX_FILE_MIB << 20);
  assert_marked ("class.zip", "error: *over the limit of 512 MiB in all");
  save_claim (1, (CAROM_MAX_FILE_MIB << 20) + 1);
  assert_marked ("class.zip", "0.zip: The zip is over the limit of 64 MiB*");
  save_claim (1, 3);
  assert_marked ("class.zip", "0.zip: The zip is damaged*");
}

static void
test_too_many_pupils (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i <= CAROM_MAX_PUPILS; i++)
    g_string_append (text, "[Carom Homework]\n");
  carom_test_put ("all.txt", text->str);
  assert_marked (".", "error: *over the limit of 2000, at “all.txt”");
}

/* --- What a file may be --- */

static void
test_online_text (void)
{
  g_autofree char *text = answer ("Zo&euml; &lt;b&gt; &amp; <span>Ü</span>");
  g_autofree char *spaced = carom_test_replace (text, " ", "&nbsp;");
  g_autofree char *lines = carom_test_replace (spaced, "\n", "</p><p dir=\"ltr\">");
  g_autofree char *page = g_strconcat ("<!DOCTYPE html><html><body><p>Hello<br>", lines,
                                       "Bye</p><script>\n1=2\n</script></body></html>", NULL);

  carom_test_put ("onlinetext.html", page);
  assert_marked (".", "Zoë <b> & Ü, 17, onlinetext.html\n");
}

static void
test_several_in_one_file (void)
{
  g_autofree char *first = answer ("Pupil 1");
  g_autofree char *second = answer ("Pupil 2");
  g_autofree char *text =
      g_strconcat ("Hello\n", first, "Bye\nHi\n", second, "[Carom Homework]\n", NULL);

  carom_test_put ("mails.txt", text);
  assert_marked (".", "Pupil 1, 17, mails.txt #1\nPupil 2, 17, mails.txt #2\nmails.txt #3: *");
}

typedef struct
{
  const char *name, *file, *contents, *notice;
} Stranger;

static const Stranger strangers[] = {
  { "pdf", "a.pdf", "%PDF-1.4\n%\xE2\xE3\n", "*PDF*" },
  { "page", "a.html", "<html><script>\n[Carom Homework]\n</script></html>", "*HTML*" },
  { "rich-text", "a.rtf", "{\\rtf1 [Carom Homework]\\\nVersion=1\\\n}", "*RTF*" },
  { "mail", "a.eml", "Subject: Homework\n\n[Carom Homework]\nVersion=3D1\n", "*a saved mail*" },
  { "empty-zip", "a.zip", "", "*The zip is damaged*" },
  { "empty", "a.carom-answers", "", "*no [Carom Homework] group*" },
};

static void
test_stranger (gconstpointer data)
{
  const Stranger *stranger = data;

  carom_test_put (stranger->file, stranger->contents);
  assert_marked (".", stranger->notice);
}

static void
test_word_file (void)
{
  CaromTestZip *zip = carom_test_zip_new (NULL);

  carom_test_zip_add (zip, "[Content_Types].xml", "<Types/>");
  carom_test_zip_add (zip, "word/document.xml", "<document/>");
  save (zip, "a.docx");
  assert_marked (".", CAROM_TEST_ON_WINDOWS
                          ? "a.docx: This is not an answers file, but of the kind “DOCX”*"
                          : "a.docx: This is not an answers file, but of the kind “*Word*");
  assert_marked ("a.docx", "error: *neither a folder nor a zip");
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/hand-ins/platform-zip", test_platform_zip);
  g_test_add_func ("/hand-ins/answers-in-a-spreadsheet", test_answers_in_a_spreadsheet);
  g_test_add_func ("/hand-ins/deep-folders", test_deep_folders);
  g_test_add_func ("/hand-ins/link-loop", test_link_loop);
  g_test_add_func ("/hand-ins/password", test_password);
  g_test_add_func ("/hand-ins/damaged-zip", test_damaged_zip);
  g_test_add_func ("/hand-ins/cancel", test_cancel);
  g_test_add_func ("/hand-ins/zips-too-deep", test_zips_too_deep);
  g_test_add_func ("/hand-ins/too-many-files", test_too_many_files);
  g_test_add_func ("/hand-ins/too-large-unpacked", test_too_large_unpacked);
  g_test_add_func ("/hand-ins/too-many-pupils", test_too_many_pupils);
  g_test_add_func ("/hand-ins/online-text", test_online_text);
  g_test_add_func ("/hand-ins/several-in-one-file", test_several_in_one_file);
  carom_test_add_cases ("/hand-ins/stranger", strangers, test_stranger);
  g_test_add_func ("/hand-ins/word-file", test_word_file);
  return g_test_run ();
}
