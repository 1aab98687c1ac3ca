/* Times a class's slips, from its marks to the PDF's bytes. */

#include "tests/bench/gauges.h"
#include "tests/support/scripts.h"
#include "ui/print/slips.h"

#include <glib/gstdio.h>

#define N_PUPILS 30
#define TARGET_MS 2000

/* The pupils' shares of missing answers rise evenly from @least to @most. */
static CaromMarking *
mark_class (CaromHomework homework, double least, double most)
{
  g_autofree char *path = g_dir_make_tmp ("carom-XXXXXX", NULL);
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < N_PUPILS; i++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %u", i + 1);
      g_autoptr (CaromAnswers) answers = carom_sample_answers (name, homework);
      const double share = least + (most - least) * i / (N_PUPILS - 1);

      for (guint n = 0; n < round (share * homework.n_questions); n++)
        carom_answers_set (answers, (i + n) % homework.n_questions, "");

      g_autofree char *text = carom_answers_format (answers);

      g_ptr_array_add (files, g_build_filename (path, name, NULL));
      g_assert_true (g_file_set_contents (files->pdata[i], text, -1, NULL));
    }

  CaromMarking *marking = carom_marking_new (folder, NULL, NULL);

  g_assert_cmpuint (marking->scripts->len, ==, N_PUPILS);
  for (guint i = 0; i < N_PUPILS; i++)
    g_remove (files->pdata[i]);
  g_rmdir (path);
  return marking;
}

static void
time_slips (const char *title, CaromHomework homework, double least, double most)
{
  g_autoptr (CaromMarking) marking = mark_class (homework, least, most);
  const double start = carom_get_processor_time ();
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (CaromArtwork) slips = carom_slips_new (marking, CAROM_PAPER_A4);
  g_autoptr (GBytes) pdf = carom_artwork_encode (slips, CAROM_FORMAT_PDF, NULL);
  const double time = 1000 * g_timer_elapsed (timer, NULL);

  g_print ("%d slips, %s: %u pages, %.1f MB, %.0f ms (%.0f ms of processor): %s\n", N_PUPILS, title,
           slips->n_pages, (double) g_bytes_get_size (pdf) / 1e6, time,
           carom_get_processor_time () - start, carom_judge (time < TARGET_MS));
}

int
main (void)
{
  const CaromHomework longest = { 1990, (1U << CAROM_N_TOPICS) - 1, CAROM_MAX_QUESTIONS };

  time_slips ("17 questions, up to 60% missed", carom_homework_standard (1990), 0, 0.6);
  time_slips ("17 questions, all missed", carom_homework_standard (1990), 1, 1);
  time_slips ("30 questions, all missed", longest, 1, 1);
  return 0;
}
