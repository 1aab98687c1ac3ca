/* Times the marking of a zip as a school platform delivers it, from opening it to the CSV. */

#include "core/homework/marking.h"
#include "tests/bench/gauges.h"
#include "tests/support/scripts.h"
#include "tests/support/zips.h"

#include <glib/gstdio.h>

#define N_PUPILS 300
#define TARGET_MS 2000

/* With a quarter of the answers wrong. */
static void
hand_in (CaromTestZip *zip, guint pupil, CaromHomework homework)
{
  g_autofree char *name = g_strdup_printf ("Pupil %u", pupil + 1);
  g_autofree char *path = g_strdup_printf ("%s_assignsubmission_file/a.carom-answers", name);
  g_autoptr (CaromAnswers) answers = carom_sample_answers (name, homework);
  g_autoptr (GRand) rand = g_rand_new_with_seed (pupil);

  for (guint question = 0; question < homework.n_questions; question++)
    if (carom_homework_get_topic (homework, question) != CAROM_TOPIC_REPAIR &&
        g_rand_int_range (rand, 0, 4) == 0)
      {
        g_autofree char *guess = g_strdup_printf ("%d", g_rand_int_range (rand, 0, 16));

        carom_answers_set (answers, question, guess);
      }

  g_autofree char *text = carom_answers_format (answers);

  carom_test_zip_add (zip, path, text);
}

static void
time_marking (const char *title, CaromHomework homework, guint n_seeds)
{
  g_autofree char *folder = g_dir_make_tmp ("carom-XXXXXX", NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "class.zip", NULL);
  CaromTestZip *zip = carom_test_zip_new (NULL);

  for (guint pupil = 0; pupil < N_PUPILS; pupil++)
    {
      homework.seed = pupil % n_seeds;
      hand_in (zip, pupil, homework);
    }
  carom_test_zip_save (zip, folder, "class.zip");

  const double start = carom_get_processor_time ();
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (CaromMarking) marking = carom_marking_new (file, NULL, NULL);

  g_free (carom_marking_format_marks (marking));

  const double time = 1000 * g_timer_elapsed (timer, NULL);

  g_print ("A zip of %d pupils, %s: %.0f ms (%.0f ms of processor): %s\n", N_PUPILS, title, time,
           carom_get_processor_time () - start, carom_judge (time < TARGET_MS));
  g_assert_cmpuint (marking->scripts->len, ==, N_PUPILS);

  g_file_delete (file, NULL, NULL);
  g_rmdir (folder);
}

int
main (void)
{
  const CaromHomework longest = { 0, (1U << CAROM_N_TOPICS) - 1, CAROM_MAX_QUESTIONS };

  time_marking ("17 questions", carom_homework_standard (0), 1);
  time_marking ("30 questions", longest, 1);
  time_marking ("30 questions and a code each", longest, N_PUPILS);
  return 0;
}
