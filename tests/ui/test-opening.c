/* The ways that a file comes in, and what the window does while one is slow or refused. */

#include "app/files/recent.h"
#include "app/homework/homework-window.h"
#include "app/homework/marks-window.h"
#include "app/opening.h"
#include "core/catalog/scene-file.h"
#include "core/homework/answers.h"
#include "tests/ui/fixture.h"
#include "ui/bounce/image-dialog.h"

#include <glib/gstdio.h>

#define MAZE "#####\n#####\n.....\n"
#define TABLE "mask,1,2,3,4,5,6,7,8\n1,2,2,2,2,2,2,2,2\n"

static GFile *
make_scene (const Fixture *fixture, const char *name)
{
  g_autofree char *text = carom_workspace_format (get_workspace (fixture));

  return make_file (fixture, name, text);
}

static gboolean
is_titled (GtkWindow *window, const char *title)
{
  return g_str_has_prefix (gtk_window_get_title (window), title);
}

/* --- Recent files --- */

static void
show_recent (void)
{
  click ("Main Menu");
  click ("Open Recent");
}

static void
test_recent (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) saved = make_file (fixture, "year_9 <é>.carom", NULL);
  g_autoptr (GFile) maze = make_file (fixture, "room.txt", MAZE);
  g_autoptr (GFile) gone = make_scene (fixture, "gone.carom");
  g_autoptr (GFile) bad = make_file (fixture, "bad.carom", "nonsense");
  g_autofree char *folder = g_path_get_basename (fixture->folder);
  g_autofree char *label = g_strconcat ("year_9 <é>.carom, in ", folder, NULL);

  carom_recent_clear ();
  press ("ctrl+s");
  choose_file (saved);
  open_file (fixture, gone);
  g_assert_true (g_file_delete (gone, NULL, NULL));
  open_file (fixture, bad);
  click ("Close");
  open_file (fixture, maze);
  press ("ctrl+z");

  show_recent ();
  await (shows ("room.txt") && !shows ("gone.carom, in"));
  g_assert_false (shows ("bad.carom"));
  click (label);
  await (is_titled (GTK_WINDOW (fixture->window), "year_9 <é>.carom"));
}

/* The share is not connected, and the tests have no module that could connect it. */
static void
test_recent_on_a_share (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) shared = g_file_new_for_uri ("dav://localhost/Year%209/first%20maze.carom");
  g_autoptr (GFile) gone = make_file (fixture, "gone.carom", NULL);

  carom_recent_add (shared);
  carom_recent_add (gone);
  show_recent ();
  await (shows ("Clear the List") && !shows ("gone.carom, in"));
  g_assert_true (shows ("first maze.carom, in Year 9"));
}

static void
test_clear_recent (Fixture *fixture, gconstpointer data)
{
  GtkRecentManager *desktop = gtk_recent_manager_get_default ();
  const GtkRecentData other = { .mime_type = (char *) "text/plain",
                                .app_name = (char *) "Other",
                                .app_exec = (char *) "other %u" };
  g_autoptr (GFile) file = make_scene (fixture, "mine.carom");

  gtk_recent_manager_add_full (desktop, "file:///theirs.txt", &other);
  open_file (fixture, file);
  show_recent ();
  click ("Clear the List");
  show_recent ();
  find ("No Recent Files");
  g_assert_true (gtk_recent_manager_has_item (desktop, "file:///theirs.txt"));
}

/* --- Drops --- */

/* With the pointer, from a window that offers what a file manager does. */
static void
drop (GtkWindow *target, GFile *file, GFile *second)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *second_uri = second != NULL ? g_file_get_uri (second) : NULL;
  char *list = g_strconcat (uri, "\r\n", second_uri, "\r\n", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (list, strlen (list));
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_for_bytes ("text/uri-list", bytes);
  GtkWidget *manager = g_object_new (GTK_TYPE_WINDOW, "default-width", 60, "default-height", 60,
                                     "decorated", FALSE, NULL);

  gtk_widget_add_controller (manager,
                             g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  gtk_window_present (GTK_WINDOW (manager));
  await (get_front_window () == GTK_WINDOW (manager));
  drag_and_drop (manager, GTK_WIDGET (target));
  gtk_window_destroy (GTK_WINDOW (manager));
}

static void
test_drop_scene_and_lesson (Fixture *fixture, gconstpointer data)
{
  GtkWindow *window = GTK_WINDOW (fixture->window);
  g_autoptr (GFile) scene = make_scene (fixture, "a scene.carom");
  g_autoptr (GFile) lesson = make_file (
      fixture, "a.lesson",
      "[Carom Lesson]\nVersion=1\nTitle=Dropped\n[Step 1]\nText=Hello\nExample=tunnel\n");

  drop (window, scene, lesson);
  await (is_titled (window, "a scene.carom"));
  await (get_front_window () != window && is_titled (get_front_window (), "Dropped"));
}

static void
test_drop_maze_and_table (Fixture *fixture, gconstpointer data)
{
  GtkWindow *window = GTK_WINDOW (fixture->window);
  g_autoptr (GFile) maze = make_file (fixture, "room.txt", MAZE);
  g_autoptr (GFile) table = make_file (fixture, "table.csv", TABLE);
  g_autoptr (GFile) picture = make_file (fixture, "maze.png", NULL);

  g_assert_true (carom_maze_save_png (get_setup (fixture)->maze, picture, NULL));
  drop (window, table, NULL);
  await (carom_scene_is_modified (get_scene (fixture)));
  drop (window, maze, NULL);
  await (carom_maze_get_width (get_setup (fixture)->maze) == 5);
  drop (window, picture, NULL);
  await (CAROM_IS_IMAGE_DIALOG (get_front_window ()));
}

static void
test_drop_homework (Fixture *fixture, gconstpointer data)
{
  g_autoptr (CaromAnswers) answers = carom_answers_new ("Ada", "7", NULL);
  g_autofree char *text = carom_answers_format (answers);
  g_autoptr (GFile) file = make_file (fixture, "ada.carom-answers", text);
  g_autoptr (GFile) folder = g_file_new_for_path (fixture->folder);

  drop (GTK_WINDOW (fixture->window), file, NULL);
  await (CAROM_IS_HOMEWORK_WINDOW (get_front_window ()) && shows ("Homework 7"));
  drop (get_front_window (), folder, NULL);
  await (CAROM_IS_MARKS_WINDOW (get_front_window ()) && shows ("1 file marked"));
}

/* --- Slow files: a pipe gives nothing until the test feeds it --- */

static GFile *
start_slow_scene (const Fixture *fixture)
{
  GFile *pipe = make_file (fixture, "slow.carom", NULL);

  g_assert_no_errno (mkfifo (g_file_peek_path (pipe), 0600));
  carom_open_file (GTK_WINDOW (fixture->window), pipe);
  await (shows ("Opening “slow.carom”…"));
  return pipe;
}

static void
feed (GFile *pipe)
{
  g_autoptr (GFileOutputStream) stream = g_file_append_to (pipe, G_FILE_CREATE_NONE, NULL, NULL);

  g_assert_true (g_output_stream_printf (G_OUTPUT_STREAM (stream), NULL, NULL, NULL,
                                         "[Carom]\nVersion=1\nSimulation=ship\n[Ship]\n"));
  g_assert_true (g_output_stream_close (G_OUTPUT_STREAM (stream), NULL, NULL));
}

static void
test_works_while_reading (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) pipe = start_slow_scene (fixture);

  find_by_type (GTK_TYPE_PROGRESS_BAR);
  press ("period");
  await (get_frame (fixture) == 1);
  feed (pipe);
  await (is_titled (GTK_WINDOW (fixture->window), "slow.carom"));
  g_assert_false (shows ("Opening"));
}

static void
feed_unwanted (GFile *pipe)
{
  feed (pipe);
  /* The reader lets go of the file when it has finished. */
  await (G_OBJECT (pipe)->ref_count == 1);
}

static void
test_cancel (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) pipe = start_slow_scene (fixture);

  click ("Cancel");
  g_assert_false (shows ("Opening"));
  feed_unwanted (pipe);
  g_assert_true (is_titled (GTK_WINDOW (fixture->window), "Six Balls"));
}

static void
test_newer_file_wins (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) quick = make_scene (fixture, "quick.carom");
  g_autoptr (GFile) pipe = start_slow_scene (fixture);

  open_file (fixture, quick);
  feed_unwanted (pipe);
  g_assert_true (is_titled (GTK_WINDOW (fixture->window), "quick.carom"));
}

static void
test_close_while_reading (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) pipe = start_slow_scene (fixture);

  press ("ctrl+w");
  await (fixture->window == NULL);
  feed_unwanted (pipe);
  g_assert_null (get_front_window ());
}

/* --- Limits --- */

static void
assert_refused (const Fixture *fixture, GFile *file, const char *limit)
{
  g_autoptr (GFile) taken = file;

  open_file (fixture, taken);
  await (shows (limit));
  click ("Close");
  await (get_front_window () == GTK_WINDOW (fixture->window));
  g_assert_true (is_titled (GTK_WINDOW (fixture->window), "Six Balls"));
}

static void
test_limits (Fixture *fixture, gconstpointer data)
{
  g_autofree char *row = g_strnfill (2049, '#');
  g_autofree char *huge = g_strnfill ((64 << 20) + 1, '#');

  assert_refused (fixture, make_file (fixture, "wide.txt", row), "2048");
  assert_refused (fixture, make_file (fixture, "huge.carom", huge), "64 MiB");
  assert_refused (fixture, make_file (fixture, "vast.ppm", "P6\n20000 20000\n255\nabcdefghi"),
                  "100 megapixels");

  press ("ctrl+g");
  find ("Frame number");
  enter ("10000001");
  await (shows ("10000000") || shows ("10,000,000"));
  g_assert_cmpuint (get_frame (fixture), ==, 0);
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/opening/recent", NULL, test_recent);
  add_window_test ("/opening/recent-on-a-share", NULL, test_recent_on_a_share);
  add_window_test ("/opening/clear-recent", NULL, test_clear_recent);
  add_window_test ("/opening/works-while-reading", NULL, test_works_while_reading);
  add_window_test ("/opening/cancel", NULL, test_cancel);
  add_window_test ("/opening/newer-file-wins", NULL, test_newer_file_wins);
  add_window_test ("/opening/close-while-reading", NULL, test_close_while_reading);
  add_window_test ("/opening/limits", NULL, test_limits);
  add_window_test ("/opening/drop-scene-and-lesson", NULL, test_drop_scene_and_lesson);
  add_window_test ("/opening/drop-maze-and-table", NULL, test_drop_maze_and_table);
  add_window_test ("/opening/drop-homework", NULL, test_drop_homework);
  return g_test_run ();
}
