/* The answers file. */

#include "tests/support/harness.h"
#include "tests/support/scripts.h"

#define SAMPLE "formats/version-1.carom-answers"

static void
test_version_1 (void)
{
  g_autofree char *text = carom_test_read_data (SAMPLE);
  g_autoptr (CaromAnswers) answers = carom_answers_parse (text, NULL);
  g_autoptr (GPtrArray) set =
      carom_homework_make_set (carom_homework_standard (answers->homework.seed));
  char marks[CAROM_N_STANDARD_QUESTIONS + 1] = "";

  for (guint i = 0; i < CAROM_N_STANDARD_QUESTIONS; i++)
    marks[i] =
        carom_exercise_judge (set->pdata[i], answers->typed[i]) == CAROM_MISTAKE_NONE ? '1' : '0';
  g_assert_cmpstr (answers->name, ==, "Élève 1");
  g_assert_cmpstr (marks, ==, "10111011111111111");
}

static void
test_version_2 (void)
{
  g_autofree char *text = carom_test_read_data ("formats/version-2.carom-answers");
  g_autoptr (CaromAnswers) answers = carom_answers_parse (text, NULL);
  g_autoptr (GPtrArray) set = carom_homework_make_set (answers->homework);
  const CaromParts parts = carom_homework_list_parts (answers->homework);
  g_autofree char *written = carom_answers_format (answers);
  g_autofree char *cut = carom_test_replace (text, "3b=", "#3b=");
  g_autoptr (GError) error = NULL;
  char marks[CAROM_MAX_PARTS + 1] = "";

  for (guint i = 0; i < parts.len; i++)
    marks[i] = carom_answers_judge (answers, parts.items[i], set) == CAROM_MISTAKE_NONE ? '1' : '0';
  g_assert_cmpuint (answers->homework.seed, ==, 2026);
  g_assert_cmpstr (marks, ==, "10111");
  g_assert_cmpstr (written, ==, text);
  g_assert_null (carom_answers_parse (cut, &error));
  carom_assert_contains (error->message, "Answer 3b is missing");
}

static void
test_round_trip (void)
{
  g_autoptr (CaromAnswers) answers = carom_answers_new (" [Pupil]\t\\ 1;\n#2 ", " 42 ", NULL);

  g_assert_true (carom_answers_set (answers, 3, " a\\n\nb = c; "));
  g_assert_false (carom_answers_set (answers, 3, "a\\n\nb = c;"));

  g_autofree char *text = carom_answers_format (answers);
  g_autoptr (CaromAnswers) read = carom_answers_parse (text, NULL);

  g_assert_cmpstr (read->name, ==, "[Pupil] \\ 1; #2");
  g_assert_cmpuint (read->homework.seed, ==, 42);
  g_assert_cmpstr (read->typed[3], ==, "a\\n\nb = c;");
  g_assert_cmpuint (carom_answers_count_finished (read), ==, 1);
}

static void
test_odd_answers_are_saved (void)
{
  g_autoptr (CaromAnswers) answers = carom_answers_new ("> [Carom Homework]", "42", NULL);

  carom_answers_set (answers, 0, "a\u2028b [Carom Homework]");

  g_autofree char *text = carom_answers_format (answers);
  g_autoptr (CaromAnswers) read = carom_answers_parse (text, NULL);

  g_assert_cmpstr (read->name, ==, answers->name);
  g_assert_cmpstr (read->typed[0], ==, "a b [Carom Homework]");
}

static void
test_holds_no_key (void)
{
  g_autoptr (CaromAnswers) answers = carom_answers_new ("Pupil 1", "7", NULL);
  g_autofree char *text = carom_answers_format (answers);

  g_assert_cmpstr (text, ==,
                   "[Carom Homework]\nVersion=1\nName=Pupil 1\nSeed=7\n\n[Answers]\n"
                   "1=\n2=\n3=\n4=\n5=\n6=\n7=\n8=\n9=\n10=\n11=\n12=\n13=\n14=\n15=\n16=\n17=\n");
}

static void
test_cut_short (void)
{
  g_autofree char *text = carom_test_read_data (SAMPLE);
  const gsize blank_table = strstr (text, "17=") + strlen ("17=") - text;

  for (gsize length = 0; length < strlen (text) - 1; length++)
    {
      g_autofree char *start = g_strndup (text, length);
      g_autoptr (CaromAnswers) answers = carom_answers_parse (start, NULL);

      g_assert_cmpint (answers != NULL, ==, length == blank_table);
    }
}

typedef struct
{
  const char *name, *old, *new, *message;
} Damage;

static const Damage damages[] = {
  { "scene", "[Carom Homework]", "[Carom]", "not an answers file" },
  { "newer", "Version=1", "Version=3", "from a newer Carom" },
  { "no-version", "Version=1\n", "", "no Version" },
  { "no-name", "Élève 1", " ", "The name is missing" },
  { "seed", "Seed=2026", "Seed=-1", "The seed must be a whole number" },
  { "line", "Seed=", "Seed ", "Line 4" },
  { "missing-answer", "\n9=", "\n#9=", "Answer 9 is missing" },
  { "answer-twice", "\n9=", "\n9=0\n9=", "given twice" },
  { "no-line-breaks", "\n", " ", "lost their line breaks" },
  { "two-sets", "[Answers]", "[Carom Homework]", "more than one set" },
  { "line-after-greeting", "[Carom Homework]\n", "Hello\n\n[Carom Homework]\n?\n", "Line 4" },
  { "table", "17=0", "17=9", "[Answers] 17: A table is" },
};

static void
test_damage (gconstpointer data)
{
  const Damage *damage = data;
  g_autofree char *sample = carom_test_read_data (SAMPLE);
  g_autofree char *text = carom_test_replace (sample, damage->old, damage->new);
  g_autoptr (GError) error = NULL;

  g_assert_null (carom_answers_parse (text, &error));
  carom_assert_contains (error->message, damage->message);
}

/* What mail and text boxes do to a pasted text. */
static const Damage pastings[] = {
  { "greeting", "[Carom", "Dear teacher,\n\n2+2=4 [see below]\nHere: [Carom" },
  { "no-break-spaces", " ", "\u00A0" },
  { "indented", "\n", "\u00A0\n\u00A0 " },
  { "doubled-line-ends", "\n", "\n\n" },
  { "quoted", "\n", "\n> > " },
  { "line-separators", "\n", "\u2028" },
  { "zero-width-spaces", "=", "\u200B=" },
  { "wrapped-table", "17=00000000 00000000 ", "17=00000000\n\n00000000\n" },
};

static void
test_pasted (gconstpointer data)
{
  const Damage *pasting = data;
  g_autofree char *sample = carom_test_read_data (SAMPLE);
  g_autofree char *changed = carom_test_replace (sample, pasting->old, pasting->new);
  g_autofree char *text = g_strconcat (changed, "\n12345678\n-- \nSent from my phone\nx=1", NULL);
  g_autoptr (CaromAnswers) clean = carom_answers_parse (sample, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (CaromAnswers) answers = carom_answers_parse (text, &error);

  g_assert_no_error (error);

  g_autofree char *expected = carom_answers_format (clean);
  g_autofree char *read = carom_answers_format (answers);

  g_assert_cmpstr (read, ==, expected);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/answers/version-1", test_version_1);
  g_test_add_func ("/answers/version-2", test_version_2);
  g_test_add_func ("/answers/round-trip", test_round_trip);
  g_test_add_func ("/answers/odd-answers-are-saved", test_odd_answers_are_saved);
  g_test_add_func ("/answers/holds-no-key", test_holds_no_key);
  g_test_add_func ("/answers/cut-short", test_cut_short);
  carom_test_add_cases ("/answers/damage", damages, test_damage);
  carom_test_add_cases ("/answers/pasted", pastings, test_pasted);
  return g_test_run ();
}
