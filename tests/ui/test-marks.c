/* A teacher's window. */

#include "app/homework/marks-window.h"
#include "app/opening.h"
#include "core/base/text.h"
#include "core/homework/overrides.h"
#include "tests/support/scripts.h"
#include "tests/support/zips.h"
#include "tests/ui/fixture.h"

#include <glib/gstdio.h>

static void
hand_in (const Fixture *fixture, const char *file, const char *name, const char *first_answer)
{
  g_autoptr (CaromAnswers) answers = carom_answers_new (name, "7", NULL);

  carom_answers_set (answers, 0, first_answer);

  g_autofree char *text = carom_answers_format (answers);

  g_object_unref (make_file (fixture, file, text));
}

static void
open_folder (const Fixture *fixture)
{
  g_autoptr (GFile) folder = g_file_new_for_path (fixture->folder);

  click ("Main Menu");
  click ("Homework");
  click ("Mark Homework…");
  click ("Open Folder…");
  choose_file (folder);
}

static void
test_marks_and_export (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = make_file (fixture, "marks.csv", NULL);

  hand_in (fixture, "a.txt", "=1+1", "14");
  hand_in (fixture, "b.txt", "Pupil <b>2", "<i> & ?");
  hand_in (fixture, "b & copy.txt", "Pupil <b>2", "<i> & ?");
  g_object_unref (make_file (fixture, "<torn>.txt", "[Carom Homework]\n"));
  open_folder (fixture);
  await (shows ("2 files marked"));
  assert_window_fits_and_has_names (get_front_window ());
  g_assert_true (shows ("<torn>.txt") && shows ("duplicate of “b.txt”") &&
                 shows ("not understood"));

  click ("=1+1: 1 of 17");
  press ("Down");
  await (shows ("Gave “<i> & ?”; the key has 14"));

  click ("Export Marks…");
  choose_file (file);

  g_autoptr (GBytes) bytes = carom_bytes_load (file, NULL);
  g_autofree char *csv =
      g_convert (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), "UTF-8",
                 "UTF-16", NULL, NULL, NULL);

  g_assert_nonnull (strstr (csv, "\n\"'=1+1\"\t7\t1\t1\t\t"));
}

static void
test_mark_again (Fixture *fixture, gconstpointer data)
{
  open_folder (fixture);
  await (shows ("no answers files"));
  hand_in (fixture, "late.txt", "Pupil 1", "");
  click ("Mark Again");
  find ("Pupil 1: 0 of 17");
  hand_in (fixture, "late.txt", "Pupil 1", "14");
  click ("Mark Again");
  find ("Pupil 1: 1 of 17");
}

static gboolean
is_in_view (GtkWidget *row)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (row, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (row, scroller, &bounds) && bounds.size.height > 0 &&
         bounds.origin.y >= 0 && bounds.origin.y < (float) gtk_widget_get_height (scroller);
}

static void
test_place_is_kept (Fixture *fixture, gconstpointer data)
{
  for (guint i = 1; i <= 40; i++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %u", i);

      hand_in (fixture, name, name, "");
    }
  open_folder (fixture);
  await (shows ("40 files marked"));
  press ("End");
  hand_in (fixture, "late", "Pupil 0", "");
  click ("Mark Again");
  await (shows ("41 files marked"));
  settle ();

  GtkWidget *row = gtk_window_get_focus (get_front_window ());

  g_assert_cmpint (gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)), ==, 40);
  await (is_in_view (row));
}

/* Of two pupils, whose first answers are wrong. Each test has its own @seed, and so its own
 * overrides. */
static GFile *
download_zip (const Fixture *fixture, guint32 seed)
{
  g_autofree char *first = carom_sample_answers_text ("Pupil 1", seed, 0, "98");
  g_autofree char *second = carom_sample_answers_text ("Pupil 2", seed, 0, "99");
  CaromTestZip *zip = carom_test_zip_new (NULL);

  carom_test_zip_add (zip, "1/a", first);
  carom_test_zip_add (zip, "2/a", second);
  carom_test_zip_save (zip, fixture->folder, "class.zip");
  return make_file (fixture, "class.zip", NULL);
}

static void
open_zip (const Fixture *fixture, guint32 seed)
{
  g_autoptr (GFile) zip = download_zip (fixture, seed);

  carom_open_file (GTK_WINDOW (fixture->window), zip);
  await (shows ("2 files marked"));
}

static void
test_override_by_keyboard (Fixture *fixture, gconstpointer data)
{
  open_zip (fixture, 1);
  press ("Down space");
  find ("Pupil 2: 17 of 17");
  g_assert_true (shows ("you gave the mark") && shows ("Class: 1 of 2"));
  press ("Right Right Left Up Return");
  find ("Pupil 1: 15 of 17");
  g_assert_true (shows ("2. Masks: you withheld the mark"));

  press ("ctrl+z");
  find ("Pupil 1: 16 of 17");
  press ("Tab");
  await (GTK_IS_BUTTON (gtk_window_get_focus (get_front_window ())));

  gtk_window_destroy (get_front_window ());
  open_zip (fixture, 1);
  find ("Pupil 1: 16 of 17");
  find ("Pupil 2: 17 of 17");
}

static void
test_override_by_mouse (Fixture *fixture, gconstpointer data)
{
  open_zip (fixture, 2);
  settle ();

  GtkWidget *row = find ("Pupil 2: 16 of 17");

  click_at (row, (CaromPoint){ gtk_widget_get_width (row) - 20, get_middle (row).y });
  await (shows ("17. "));
  click ("Withhold the Mark");
  find ("Pupil 2: 15 of 17");
  click ("Mark Again");
  await_busy_tasks ();
  click ("Undo My Change");
  find ("Pupil 2: 16 of 17");
}

static void
test_override_not_kept (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) store = carom_overrides_get_file ("3");

  open_zip (fixture, 3);
  g_assert_no_errno (g_mkdir_with_parents (g_file_peek_path (store), 0700));
  click ("Give the Mark");
  await (shows ("Could Not Change the Mark") && shows ("3.ini"));
  press ("Escape");
  find ("Pupil 1: 16 of 17");
}

static void
test_zip_to_slips (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) zip = download_zip (fixture, 4);
  g_autoptr (GFile) file = make_file (fixture, "slips.pdf", NULL);

  activate ("app.marks", NULL);
  click ("Open Zip…");
  choose_file (zip);
  click ("Slips");
  click ("Save Slips as PDF…");
  choose_file (file);
  await_busy_tasks ();

  g_autoptr (GBytes) pdf = carom_bytes_load (file, NULL);

  g_assert_cmpmem (g_bytes_get_data (pdf, NULL), 4, "%PDF", 4);
}

/* From a source, since the dialog runs a main loop of its own. */
static gboolean
cancel_print_dialog (gpointer was_shown)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (g_str_equal (G_OBJECT_TYPE_NAME (link->data), "GtkPrintUnixDialog") &&
        gtk_widget_get_mapped (link->data))
      {
        *(gboolean *) was_shown = TRUE;
        gtk_window_close (link->data);
        return G_SOURCE_REMOVE;
      }
  return G_SOURCE_CONTINUE;
}

static void
test_print_slips (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) zip = download_zip (fixture, 4);
  gboolean was_shown = FALSE;

  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file", NULL);
  activate ("app.marks", NULL);
  click ("Open Zip…");
  choose_file (zip);
  click ("Slips");
  g_timeout_add (20, cancel_print_dialog, &was_shown);
  click ("Print Slips…");
  await (was_shown);
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/marks/marks-and-export", NULL, test_marks_and_export);
  add_window_test ("/marks/mark-again", NULL, test_mark_again);
  add_window_test ("/marks/place-is-kept", NULL, test_place_is_kept);
  add_window_test ("/marks/override-by-keyboard", NULL, test_override_by_keyboard);
  add_window_test ("/marks/override-by-mouse", NULL, test_override_by_mouse);
  add_window_test ("/marks/override-not-kept", NULL, test_override_not_kept);
  add_window_test ("/marks/zip-to-slips", NULL, test_zip_to_slips);
  add_window_test ("/marks/print-slips", NULL, test_print_slips);
  return g_test_run ();
}
