/* Times the marking of a folder, from listing it to the CSV. */

#include "core/homework/marking.h"
#include "tests/support/scripts.h"

#include <glib/gstdio.h>

#define N_FILES 300
#define TARGET_MS 2000

static void
time_marking (const char *title, guint n_seeds)
{
  g_autofree char *path = g_dir_make_tmp ("carom-XXXXXX", NULL);
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < N_FILES; i++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %u", i + 1);
      g_autofree char *text =
          carom_sample_answers_text (name, i % n_seeds, i % (CAROM_N_STANDARD_QUESTIONS - 1), "3");

      g_ptr_array_add (files, g_build_filename (path, name, NULL));
      g_assert_true (g_file_set_contents (files->pdata[i], text, -1, NULL));
    }

  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (CaromMarking) marking = carom_marking_new (folder, NULL, NULL);

  g_free (carom_marking_format_marks (marking));
  g_print ("%d files, %s: %.0f ms (target %d)\n", N_FILES, title,
           1000 * g_timer_elapsed (timer, NULL), TARGET_MS);
  g_assert_cmpuint (marking->scripts->len, ==, N_FILES);

  for (guint i = 0; i < N_FILES; i++)
    g_remove (files->pdata[i]);
  g_rmdir (path);
}

int
main (void)
{
  time_marking ("one seed", 1);
  time_marking ("a seed each", N_FILES);
  return 0;
}
