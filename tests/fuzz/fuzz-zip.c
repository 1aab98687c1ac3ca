/* Each file in a zip of homework gives answers or a message, as a mail or a web page does too. */

#include "core/homework/answers.h"
#include "core/homework/hand-in.h"
#include "tests/fuzz/target.h"

static gboolean
read_file (gpointer n_read, const CaromTreeFile *file, GError **failure)
{
  GError *error = NULL;
  g_auto (GStrv) texts = carom_hand_in_read (file, &error);

  g_assert_true (g_utf8_validate (file->path, -1, NULL));
  g_assert_null (strpbrk (file->path, "\t\n\r"));
  if (!carom_fuzz_check_outcome (texts != NULL, &error))
    return TRUE;

  for (char **text = texts; *text != NULL; text++)
    {
      g_autoptr (CaromAnswers) answers = carom_answers_parse (*text, &error);

      *(guint *) n_read += carom_fuzz_check_outcome (answers != NULL, &error);
    }
  return TRUE;
}

/* A zip's sums keep the fuzzer from its contents, so what is no zip is tried as a file in one. */
static gboolean
check (GBytes *input)
{
  GError *error = NULL;
  guint n_read = 0;

  if (!carom_fuzz_check_outcome (carom_file_tree_walk_zip (input, read_file, &n_read, &error),
                                 &error))
    read_file (&n_read, &(CaromTreeFile){ "file", input }, NULL);
  return n_read > 0;
}

static void
sow (GPtrArray *seeds)
{
  g_autoptr (CaromAnswers) answers = carom_answers_new ("Zo&euml;", "7", NULL);
  g_autofree char *text = carom_answers_format (answers);
  g_autofree char *mail = g_strconcat ("Hello,\n> ", text, "\n-- \nBye\n", text, NULL);
  g_autofree char *page = g_strconcat ("<html><p>Hello<br><pre>", text, "</pre></html>", NULL);

  carom_fuzz_sow_text (seeds, mail);
  carom_fuzz_sow_text (seeds, page);
  carom_fuzz_sow_files (seeds, "tests/data/inputs", ".zip");
}

const CaromFuzzTarget carom_fuzz_zip = { "zip", sow, .check_bytes = check };
