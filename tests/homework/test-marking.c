/* Marking a folder. */

#include "core/homework/homework-code.h"
#include "core/homework/marking.h"
#include "tests/support/harness.h"
#include "tests/support/scripts.h"
#include "tests/support/system.h"

/* The answer to the first question is @typed, or right if that is NULL. */
static void
hand_in (const char *file, const char *name, guint32 seed, const char *typed)
{
  g_autofree char *text = carom_sample_answers_text (name, seed, 0, typed);

  carom_test_put (file, text);
}

static CaromMarking *
mark (void)
{
  g_autoptr (GFile) folder = g_file_new_for_path (carom_test_get_folder ());

  return carom_marking_new (folder, NULL, NULL);
}

static char *
read_spreadsheet (const CaromMarking *marking)
{
  g_autoptr (GBytes) bytes = carom_marking_format_spreadsheet (marking);

  return g_convert (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), "UTF-8",
                    "UTF-16LE", NULL, NULL, NULL);
}

static void
assert_script (const CaromMarking *marking, guint index, const char *file, guint total)
{
  const CaromScript *script = marking->scripts->pdata[index];

  g_assert_cmpstr (script->file, ==, file);
  g_assert_cmpuint (script->total, ==, total);
}

static void
assert_notice (const CaromMarking *marking, guint index, const char *file, const char *reason)
{
  const CaromFileNotice *notice = marking->notices->pdata[index];

  g_assert_cmpstr (notice->file, ==, file);
  carom_assert_contains (notice->reason, reason);
}

static void
test_marks_and_order (void)
{
  g_autoptr (GFile) inner = carom_test_file_new ("upload");

  g_assert_true (g_file_make_directory (inner, NULL, NULL));
  hand_in ("a.carom-answers", "Pupil 10", 1, NULL);
  hand_in ("b.txt", "pupil 2", 2, "");
  hand_in ("upload/c", "Pupil 3", 3, NULL);

  g_autoptr (CaromMarking) marking = mark ();

  assert_script (marking, 0, "b.txt", 16);
  assert_script (marking, 1, "upload/c", 17);
  assert_script (marking, 2, "a.carom-answers", 17);
  g_assert_cmpuint (carom_marking_count_right (marking, marking->scripts->pdata[0], 0).n_right, ==,
                    2);
  g_assert_cmpuint (marking->notices->len + marking->tallies->len, ==, 0);
}

static void
test_damaged_files (void)
{
  g_autofree char *large = g_strnfill (100000, 'x');

  hand_in ("m", "Pupil 1", 1, NULL);
  carom_test_put ("a", "[Carom Homework]\nVersion=1\nName=Pupil 2\n");
  carom_test_put_bytes ("b", "\xff\0", 2);
  carom_test_put ("z", large);
  carom_test_put (".hidden", "");
  carom_test_put ("marks.csv", "");

  g_autoptr (CaromMarking) marking = mark ();

  assert_script (marking, 0, "m", 17);
  g_assert_cmpuint (marking->notices->len, ==, 3);
  assert_notice (marking, 0, "a", "Seed");
  assert_notice (marking, 1, "b", "UTF-8");
  assert_notice (marking, 2, "z", "not an answers file");
}

static void
test_duplicates (void)
{
  hand_in ("p.txt", "Pupil 1", 1, NULL);
  hand_in ("p (2).txt", "Pupil 1", 1, "0");
  hand_in ("p (3).txt", "PUPIL  1", 1, NULL);
  hand_in ("q.txt", "Pupil 1", 2, NULL);

  g_autoptr (CaromMarking) marking = mark ();

  g_assert_cmpuint (marking->scripts->len, ==, 3);
  assert_script (marking, 0, "p.txt", 17);
  assert_script (marking, 1, "p (2).txt", 16);
  g_assert_cmpuint (marking->notices->len, ==, 3);
  assert_notice (marking, 0, "q.txt", "did homework 2");
  assert_notice (marking, 1, "p (2).txt", "both are marked");
  assert_notice (marking, 2, "p (3).txt", "duplicate of “p.txt”");
}

static void
test_commonest_mistakes (void)
{
  hand_in ("a", "Pupil 1", 1, "0");
  hand_in ("b", "Pupil 2", 1, "?");
  hand_in ("c", "Pupil 3", 2, "??");

  g_autoptr (CaromMarking) marking = mark ();
  g_autofree char *csv = carom_marking_format_tallies (marking);

  g_assert_cmpstr (csv, ==, "topic,mistake,count\nmask,\"not understood\",2\nmask,\"wrong\",1\n");
}

static void
test_names_stay_text (void)
{
  hand_in ("@a", "=1+1", 1, NULL);
  hand_in ("b", " -1", 1, NULL);
  hand_in ("c", "Pupil, \"3\";=1", 1, NULL);

  g_autoptr (CaromMarking) marking = mark ();
  g_autofree char *csv = carom_marking_format_marks (marking);

  carom_assert_contains (csv, "\n\"'=1+1\",1,17,");
  carom_assert_contains (csv, ",\"'@a\"\n");
  carom_assert_contains (csv, "\n\"'-1\",");
  carom_assert_contains (csv, "\n\"Pupil, \"\"3\"\";'=1\",");
}

/* However a spreadsheet splits the line, and whether or not it heeds the quotes. */
static void
test_no_cell_is_a_formula (void)
{
  hand_in ("a;=1+1;", "a,=1+1,", 1, NULL);
  /* Windows allows neither a tab nor a line break in a name. */
  hand_in (CAROM_TEST_ON_WINDOWS ? "b;=2" : "b\t=1+1\n=2", "b; \"=1+1", 1, NULL);
  hand_in ("c;@1;-1;+1", "c;\t=1", 1, NULL);

  g_autoptr (CaromMarking) marking = mark ();
  g_autofree char *for_programs = carom_marking_format_marks (marking);
  g_autofree char *for_spreadsheets = read_spreadsheet (marking);
  g_autofree char *both = g_strconcat (for_programs, for_spreadsheets, NULL);

  carom_assert_contains (for_programs, "\"a;'=1+1;\"");
  g_assert_false (g_regex_match_simple ("[,;\t\n][ \"]*[-=+@]", both, 0, 0));
}

static void
test_spreadsheet (void)
{
  hand_in ("a", "Zoë Núñez", 1, "");
  hand_in ("b", "Zoë Óscar", 1, "0");

  g_autoptr (CaromMarking) marking = mark ();
  g_autofree char *text = read_spreadsheet (marking);

  g_assert_true (g_str_has_prefix (text, "\uFEFFname\tseed\ttotal\tq1-mask\tq2-mask\t"));
  carom_assert_contains (text, "\r\n\"Zoë Núñez\"\t1\t16\t\t1\t");
  carom_assert_contains (text, "\r\n\"Zoë Óscar\"\t1\t16\t0\t1\t");
}

/* The code that it has. The working of its last question starts with @working, unless NULL. */
static char *
hand_in_own (const char *file, const char *name, CaromTopicSet topics, const char *working)
{
  const CaromHomework homework = { 5, topics, 2 };
  g_autoptr (CaromAnswers) answers = carom_sample_answers (name, homework);

  if (working != NULL)
    carom_answers_set_working (answers, 1, 0, working);

  g_autofree char *text = carom_answers_format (answers);

  carom_test_put (file, text);
  return carom_homework_format_code (homework);
}

static void
test_own_columns (void)
{
  g_autofree char *code =
      hand_in_own ("a", "Pupil 1", 1U << CAROM_TOPIC_MASK | 1U << CAROM_TOPIC_CONE, "999");
  g_autoptr (CaromMarking) marking = mark ();
  g_autofree char *csv = carom_marking_format_marks (marking);
  g_autofree char *expected = g_strdup_printf (
      "name,code,total,out-of,q1-mask,q2-cone,q2-method,file\n\"Pupil 1\",%s,2,3,1,1,0,\"a\"\n",
      code);

  g_assert_cmpstr (csv, ==, expected);
}

static void
test_mixed_columns (void)
{
  g_free (hand_in_own ("a", "Pupil 1", 1U << CAROM_TOPIC_MASK | 1U << CAROM_TOPIC_CONE, NULL));
  g_free (hand_in_own ("b", "Pupil 2", 1U << CAROM_TOPIC_MASK, NULL));

  g_autoptr (CaromMarking) marking = mark ();
  g_autofree char *csv = carom_marking_format_marks (marking);
  g_autofree char *sheet = read_spreadsheet (marking);

  carom_assert_contains (csv, ",out-of,q1-mask,q2-mask,q2-cone,q2-method,file\n");
  carom_assert_contains (csv, ",3,3,1,,1,1,\"a\"\n");
  carom_assert_contains (csv, ",2,2,1,1,,,\"b\"\n");
  carom_assert_contains (sheet, "\t1\t1\tn/a\tn/a\t");
  g_assert_cmpuint (carom_marking_count_right (marking, marking->scripts->pdata[0], 0).n_asked, ==,
                    2);
  g_assert_cmpuint (carom_marking_count_right (marking, marking->scripts->pdata[0], 1).n_asked, ==,
                    1);
}

static void
test_other_working_is_no_copy (void)
{
  g_free (hand_in_own ("a", "Pupil 1", 1U << CAROM_TOPIC_CONE, NULL));
  g_free (hand_in_own ("b", "Pupil 1", 1U << CAROM_TOPIC_CONE, "999"));

  g_autoptr (CaromMarking) marking = mark ();

  g_assert_cmpuint (marking->scripts->len, ==, 2);
}

typedef struct
{
  const char *name;
  const char *seeds; /* A digit for each pupil. */
  guint n_odd;
} Class;

static const Class classes[] = {
  { "one-odd", "11211", 1 },         { "two-odd", "1121131", 2 }, { "own-codes", "12345", 0 },
  { "two-classes", "111112222", 0 }, { "two-pupils", "12", 0 },
};

static void
test_odd_code (gconstpointer data)
{
  const Class *class = data;

  for (guint i = 0; class->seeds[i] != '\0'; i++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %u", i + 1);

      hand_in (name, name, class->seeds[i] - '0', NULL);
    }

  g_autoptr (CaromMarking) marking = mark ();

  g_assert_cmpuint (marking->notices->len, ==, class->n_odd);
  if (class->n_odd > 0)
    assert_notice (marking, 0, "Pupil 3",
                   "Pupil 3 did homework 2, and is marked on that; most of the class did 1");
}

static void
test_alike_answers (void)
{
  for (guint i = 1; i <= 4; i++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %u", i);
      g_autoptr (CaromAnswers) answers = carom_sample_answers (name, carom_homework_standard (1));

      if (i != 2)
        {
          carom_answers_set (answers, 4, "(91, 92)");
          carom_answers_set (answers, 6, "977");
          carom_answers_set (answers, 7, "978");
        }

      g_autofree char *text = carom_answers_format (answers);

      carom_test_put (name, text);
    }
  carom_test_put ("A stray file", "");

  g_autoptr (CaromMarking) marking = mark ();

  assert_notice (
      marking, 0, "Pupil 1",
      "Pupil 1, Pupil 3 and Pupil 4 have the same unusual wrong answers (questions 5, 7, 8)");
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/marking/marks-and-order", test_marks_and_order);
  g_test_add_func ("/marking/damaged-files", test_damaged_files);
  g_test_add_func ("/marking/duplicates", test_duplicates);
  g_test_add_func ("/marking/commonest-mistakes", test_commonest_mistakes);
  g_test_add_func ("/marking/names-stay-text", test_names_stay_text);
  g_test_add_func ("/marking/no-cell-is-a-formula", test_no_cell_is_a_formula);
  g_test_add_func ("/marking/spreadsheet", test_spreadsheet);
  g_test_add_func ("/marking/own-columns", test_own_columns);
  g_test_add_func ("/marking/mixed-columns", test_mixed_columns);
  g_test_add_func ("/marking/other-working-is-no-copy", test_other_working_is_no_copy);
  carom_test_add_cases ("/marking/odd-code", classes, test_odd_code);
  g_test_add_func ("/marking/alike-answers", test_alike_answers);
  return g_test_run ();
}
