/* What pupils' slips say, and how they are laid out on sheets. */

#include "core/exercises/exercise-repair.h"
#include "tests/support/harness.h"
#include "tests/support/pdf.h"
#include "tests/support/scripts.h"
#include "ui/print/paragraph.h"
#include "ui/print/slip.h"
#include "ui/print/slips.h"

#define N_PUPILS 12
#define WIDTH 520

static void
hand_in (const CaromAnswers *answers, guint number)
{
  g_autofree char *name = g_strdup_printf ("%u.carom-answers", number);
  g_autofree char *text = carom_answers_format (answers);

  carom_test_put (name, text);
}

static CaromMarking *
mark (void)
{
  g_autoptr (GFile) folder = g_file_new_for_path (carom_test_get_folder ());

  return carom_marking_new (folder, NULL, NULL);
}

static CaromMarking *
mark_one (const CaromAnswers *answers)
{
  hand_in (answers, 1);
  return mark ();
}

static CaromSlip *
set_slip (const CaromMarking *marking)
{
  g_autoptr (CaromTypesetter) typesetter = carom_paper_typesetter_new ();

  return carom_slip_new (typesetter, marking->scripts->pdata[0], WIDTH);
}

static const CaromExerciseRow *
get_row (const CaromSlip *slip, guint row)
{
  g_assert_cmpuint (row, <, slip->rows->len);
  return &g_array_index (slip->rows, CaromExerciseRow, row);
}

static const char *
get_words (const CaromSlip *slip, guint row)
{
  return pango_layout_get_text (get_row (slip, row)->words);
}

static void
test_mistake_and_blank (void)
{
  g_autoptr (CaromAnswers) answers = carom_sample_answers ("Pupil 1", carom_homework_standard (7));
  g_autoptr (GPtrArray) set = carom_homework_make_set (answers->homework);
  const CaromExercise *look_up = set->pdata[2];
  const char *way_in = carom_direction_get_label (look_up->cell.from);
  g_autofree char *prompt = carom_exercise_ask (look_up);
  g_autofree char *working = carom_exercise_explain (look_up);
  g_autofree char *given = g_strdup_printf ("Your answer: \u2068%s\u2069", way_in);

  carom_answers_set (answers, 2, way_in);
  carom_answers_set (answers, 4, "");

  g_autoptr (CaromMarking) marking = mark_one (answers);
  g_autoptr (CaromSlip) slip = set_slip (marking);
  const char *heading = pango_layout_get_text (slip->heading);

  carom_assert_contains (heading, "Pupil 1");
  carom_assert_contains (heading, "Homework 7: 15 of 17 marks");
  carom_assert_contains (heading, "full marks: 1, 2, 4, 6, 7,");
  g_assert_cmpuint (slip->rows->len, ==, 2);
  carom_assert_contains (get_words (slip, 0), prompt);
  carom_assert_contains (get_words (slip, 0), given);
  carom_assert_contains (get_words (slip, 0), carom_mistake_explain (CAROM_MISTAKE_DIRECTION_KEPT));
  carom_assert_contains (get_words (slip, 0), working);
  carom_assert_contains (get_words (slip, 1), "Your answer: none");
  carom_assert_contains (get_words (slip, 1), carom_topic_get_rule (CAROM_TOPIC_PATH));
}

static void
test_method (void)
{
  const CaromHomework homework = { 7, 1U << CAROM_TOPIC_TRIANGLE, 2 };
  g_autoptr (CaromAnswers) answers = carom_sample_answers ("Pupil 1", homework);

  carom_answers_set_working (answers, 1, 0, "");

  g_autoptr (CaromMarking) marking = mark_one (answers);
  g_autoptr (CaromSlip) slip = set_slip (marking);

  carom_assert_contains (pango_layout_get_text (slip->heading), "3 of 4 marks");
  g_assert_cmpuint (slip->rows->len, ==, 1);
  carom_assert_contains (get_words (slip, 0), "2. Triangles");
  carom_assert_contains (get_words (slip, 0), "That earns its mark.");
  carom_assert_contains (get_words (slip, 0), carom_mistake_explain (CAROM_MISTAKE_TEST_LEFT_OUT));
}

static void
test_repair_shows_the_pupils_table (void)
{
  const CaromHomework homework = { 7, 1U << CAROM_TOPIC_REPAIR, 1 };
  g_autoptr (CaromAnswers) answers = carom_sample_answers ("Pupil 1", homework);
  CaromTable table = { CAROM_EIGHT_WAYS };

  /* Every row is in use, so none can be folded away. */
  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    carom_table_set (&table, mask, 1, 5);

  g_autofree char *typed = carom_repair_format (&table);

  carom_answers_set (answers, 0, typed);

  g_autoptr (CaromMarking) marking = mark_one (answers);
  g_autoptr (CaromSlip) slip = set_slip (marking);
  g_autoptr (CaromArtwork) slips = carom_slips_new (marking, CAROM_PAPER_A4);
  g_autoptr (GBytes) pdf = carom_artwork_encode (slips, CAROM_FORMAT_PDF, NULL);
  g_auto (GStrv) pages = carom_test_read_pdf (pdf);

  carom_assert_contains (get_words (slip, 0), "Ball 1 stops in frame");
  g_assert_true (carom_table_equal (&get_row (slip, 0)->table, &table));
  g_assert_true (carom_table_equal (&get_row (slip, 1)->table, &table));
  carom_assert_contains (pages[0], "1111");
}

static void
test_overrides (void)
{
  g_autoptr (CaromAnswers) answers = carom_sample_answers ("Pupil 1", carom_homework_standard (7));

  carom_answers_set (answers, 0, "see my book");

  g_autoptr (CaromMarking) marking = mark_one (answers);
  CaromScript *script = marking->scripts->pdata[0];

  for (guint part = 0; part < 2; part++)
    {
      script->is_overridden[part] = TRUE;
      script->has_mark[part] = !script->has_mark[part];
    }

  g_autoptr (CaromSlip) slip = set_slip (marking);

  carom_assert_contains (pango_layout_get_text (slip->heading), "full marks: 1, 3, 4,");
  g_assert_cmpuint (slip->rows->len, ==, 1);
  carom_assert_contains (get_words (slip, 0), "Your teacher did not give this the mark.");
}

static void
test_text_stays_text (void)
{
  static const char name[] = "<i>Ученик & 学生 تلميذ";
  g_autoptr (CaromAnswers) answers = carom_sample_answers (name, carom_homework_standard (7));
  g_autoptr (GString) essay = g_string_new (NULL);

  for (guint i = 0; i < 2000; i++)
    g_string_append (essay, "é\n");
  carom_answers_set (answers, 0, "</b>%s&amp;");
  carom_answers_set (answers, 1, essay->str);

  g_autoptr (CaromMarking) marking = mark_one (answers);
  g_autoptr (CaromSlip) slip = set_slip (marking);

  carom_assert_contains (pango_layout_get_text (slip->heading), name);
  carom_assert_contains (get_words (slip, 0), "</b>%s&amp;");
  carom_assert_contains (get_words (slip, 1), "é é …");
  g_assert_cmpfloat (get_row (slip, 1)->box.height, <, 200);
}

/* Bit n is set if the page names pupil n, who is called "Pupil" and a letter. */
static guint
find_pupils (const char *page)
{
  guint pupils = 0;

  for (const char *at = page; (at = strstr (at, "Pupil ")) != NULL; at++)
    pupils |= 1U << (at[strlen ("Pupil ")] - 'A');
  return pupils;
}

static guint
count_in (const char *text, const char *part)
{
  guint n = 0;

  for (; (text = strstr (text, part)) != NULL; text++)
    n++;
  return n;
}

/* Returns how many answers are blank. The first pupil has none right, and the others most. */
static guint
hand_in_class (CaromHomework homework, GRand *random)
{
  guint n_blank = 0;

  for (guint pupil = 0; pupil < N_PUPILS; pupil++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %c", 'A' + pupil);
      g_autoptr (CaromAnswers) answers = carom_sample_answers (name, homework);
      const double share = pupil == 0 ? 1 : g_rand_double_range (random, 0, 0.4);

      for (guint question = 0; question < homework.n_questions; question++)
        if (g_rand_double (random) < share)
          n_blank += carom_answers_set (answers, question, "");
      hand_in (answers, pupil);
    }
  return n_blank;
}

static void
test_sheets_can_be_cut (void)
{
  g_autoptr (GRand) random = carom_test_rand_new ();

  for (CaromPaper paper = CAROM_PAPER_A4; paper <= CAROM_PAPER_LETTER; paper++)
    {
      const CaromHomework homework = { paper, (1U << CAROM_N_TOPICS) - 1, CAROM_N_TOPICS };
      const guint n_blank = hand_in_class (homework, random);
      g_autoptr (CaromMarking) marking = mark ();
      g_autoptr (CaromArtwork) slips = carom_slips_new (marking, paper);
      g_autoptr (GBytes) pdf = carom_artwork_encode (slips, CAROM_FORMAT_PDF, NULL);
      g_auto (GStrv) pages = carom_test_read_pdf (pdf);
      g_autofree char *all = g_strjoinv ("", pages);

      g_assert_cmpuint (find_pupils (all), ==, (1U << N_PUPILS) - 1);
      g_assert_cmpuint (count_in (all, "Your answer:"), ==, n_blank);
      g_assert_cmpuint (slips->n_pages / 2, <, N_PUPILS);
      for (guint back = 1; back < slips->n_pages; back += 2)
        if (*pages[back] != '\0')
          {
            g_assert_cmpuint (count_in (pages[back], "Pupil "), ==, 1);
            g_assert_cmpuint (find_pupils (pages[back]), ==, find_pupils (pages[back - 1]));
          }
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/slips/mistake-and-blank", test_mistake_and_blank);
  g_test_add_func ("/slips/method", test_method);
  g_test_add_func ("/slips/repair", test_repair_shows_the_pupils_table);
  g_test_add_func ("/slips/overrides", test_overrides);
  g_test_add_func ("/slips/text-stays-text", test_text_stays_text);
  g_test_add_func ("/slips/sheets-can-be-cut", test_sheets_can_be_cut);
  return g_test_run ();
}
