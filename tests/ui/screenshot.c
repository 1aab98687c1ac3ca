/* Takes the manual's pictures and the README's animation: screenshot FOLDER. */

#include "core/arena/arena.h"
#include "core/flight/flight.h"
#include "core/homework/homework-code.h"
#include "tests/support/scripts.h"
#include "tests/support/zips.h"
#include "tests/ui/fixture.h"
#include "ui/bounce/bounce-page.h"
#include "ui/print/gif-writer.h"

#include <glib/gstdio.h>

/* In Six Balls, ball 1 then meets a slope. */
#define COLLISION_FRAME 156
#define N_SUB_STEPS 8
#define SECONDS_TO_READ 3.0
/* Before the collision and after it. */
#define N_MOVING_FRAMES 12
#define SECONDS_TO_MOVE 0.1

#define N_PUPILS 7

static const CaromHomework homework = {
  .seed = 7,
  .topics = 1U << CAROM_TOPIC_MASK | 1U << CAROM_TOPIC_LOOK_UP | 1U << CAROM_TOPIC_LOR,
  .n_questions = 9,
};

static const char *the_folder;

static GdkTexture *
photograph_front_window (void)
{
  point_away ();
  gtk_window_set_focus_visible (get_front_window (), FALSE);
  return photograph (GTK_WIDGET (get_front_window ()));
}

static void
save (const char *name)
{
  g_autofree char *path = g_build_filename (the_folder, name, NULL);
  g_autoptr (GdkTexture) texture = photograph_front_window ();

  g_assert_true (gdk_texture_save_to_png (texture, path));
}

static void
save_and_close (const char *name)
{
  save (name);
  gtk_window_close (get_front_window ());
  settle ();
}

static void
resize (int width, int height)
{
  gtk_window_set_default_size (get_front_window (), width, height);
  await (gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (get_front_window ()))) ==
         width);
  settle ();
}

/* The window without its header, whose greys are not among a GIF's colours. */
static cairo_surface_t *
photograph_page (void)
{
  g_autoptr (GdkTexture) texture = photograph_front_window ();
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();
  GtkWidget *window = GTK_WIDGET (get_front_window ());
  graphene_rect_t whole;
  graphene_rect_t page;

  g_assert_true (gtk_widget_compute_bounds (window, window, &whole));
  g_assert_true (gtk_widget_compute_bounds (find_by_type (CAROM_TYPE_BOUNCE_PAGE), window, &page));
  graphene_rect_offset (&whole, -page.origin.x, -page.origin.y);
  gtk_snapshot_append_texture (snapshot, texture, &whole);

  g_autoptr (GskRenderNode) node = gtk_snapshot_to_node (snapshot);
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) page.size.width,
                                                         (int) page.size.height);
  cairo_t *cr = cairo_create (picture);

  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  return picture;
}

static void
film (CaromGifWriter *writer, double seconds)
{
  cairo_surface_t *picture = photograph_page ();

  carom_gif_writer_add (writer, picture, seconds);
  cairo_surface_destroy (picture);
}

static void
film_frames (CaromGifWriter *writer, CaromDebugger *debugger, guint first)
{
  for (guint frame = first; frame < first + N_MOVING_FRAMES; frame++)
    {
      carom_debugger_go_to (debugger, carom_moment_after_frame (frame));
      film (writer, SECONDS_TO_MOVE);
    }
}

static void
film_collision (const Fixture *fixture)
{
  g_autofree char *path = g_build_filename (the_folder, "collision.gif", NULL);
  GtkWidget *page = find_by_type (CAROM_TYPE_BOUNCE_PAGE);
  FILE *output = g_fopen (path, "wb");

  g_assert_nonnull (output);

  CaromGifWriter *writer =
      carom_gif_writer_new (output, gtk_widget_get_width (page), gtk_widget_get_height (page),
                            carom_palette_get (FALSE, FALSE));

  film_frames (writer, fixture->debugger, COLLISION_FRAME - N_MOVING_FRAMES);
  for (guint step = 1; step <= N_SUB_STEPS; step++)
    {
      press ("s");
      film (writer, SECONDS_TO_READ);
    }
  g_assert_true (shows ("so it turns right"));
  film_frames (writer, fixture->debugger, COLLISION_FRAME + 1);
  carom_gif_writer_close (writer);
  g_assert_false (ferror (output));
  g_assert_cmpint (fclose (output), ==, 0);
}

static void
take_bouncing (const Fixture *fixture)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", "inputs", "pencil.png", NULL);
  g_autoptr (GFile) drawing = g_file_new_for_path (path);

  carom_debugger_go_to (fixture->debugger, carom_moment_after_frame (COLLISION_FRAME - 1));
  press ("c");
  save ("screenshot.png");

  open_file (fixture, drawing);
  find ("Use as Maze");
  save_and_close ("import.png");

  activate ("files.example", "outside-corner");
  press ("c m");
  await (shows ("starts freeze"));
  save ("editing.png");

  press ("m");
  click ("Code");
  click ("Edit");
  press ("Escape");
  await (shows ("of the table"));
  save ("program.png");
  carom_scene_mark_saved (get_scene (fixture));
}

static void
take_other_pages (const Fixture *fixture)
{
  CaromPages *pages = carom_window_get_pages (fixture->window);

  click ("Geometry");
  click ("Left or Right");
  save ("geometry.png");

  activate ("files.example", "asteroid");
  carom_debugger_find (carom_pages_get_debugger (pages, CAROM_TYPE_ASTEROID),
                       "event=hit and score>1", CAROM_FORWARD, "");
  await (shows ("The masks share a bit"));
  save ("flight.png");

  activate ("files.example", "gallery");
  carom_debugger_go_to (carom_pages_get_debugger (pages, CAROM_TYPE_ARENA),
                        carom_moment_after_frame (8));
  await (shows ("hides it"));
  save ("arena.png");
}

/* With a few mistakes, which differ from pupil to pupil. */
static void
hand_in (CaromTestZip *zip, guint pupil)
{
  g_autofree char *name = g_strdup_printf ("Pupil %u", pupil);
  g_autoptr (CaromAnswers) answers = carom_sample_answers (name, homework);

  carom_answers_set (answers, pupil % 6, "2");
  if (pupil % 2 == 1)
    carom_answers_set (answers, 1, "13"); /* The bits of 11, reversed. */
  if (pupil % 3 == 0)
    carom_answers_set (answers, homework.n_questions - 1, "");
  if (pupil % 4 == 1)
    carom_answers_set_working (answers, homework.n_questions - 2, 0, "12");

  g_autofree char *text = carom_answers_format (answers);

  carom_test_zip_add (zip, name, text);
}

static void
take_homework (const Fixture *fixture)
{
  g_autofree char *code = carom_homework_format_code (homework);
  g_autoptr (GFile) download = make_file (fixture, "class.zip", NULL);
  CaromTestZip *zip = carom_test_zip_new (NULL);

  activate ("files.worksheets", NULL);
  gtk_editable_set_text (GTK_EDITABLE (find ("Seed")), "7");
  press ("Tab");
  save_and_close ("worksheets.png");

  activate ("files.set-homework", NULL);
  gtk_editable_set_text (GTK_EDITABLE (find ("Homework code")), code);
  save_and_close ("set-homework.png");

  for (guint pupil = 1; pupil <= N_PUPILS; pupil++)
    hand_in (zip, pupil);
  carom_test_zip_save (zip, fixture->folder, "class.zip");
  open_file (fixture, download);
  await (shows ("files marked"));
  save_and_close ("marks.png");
}

static void
take_lessons (void)
{
  activate ("lessons.start", "04-outside-corner");
  skip_steps (4);
  await (shows ("starts freeze"));
  save ("lesson.png");

  activate ("lessons.start", "07-left-or-right");
  resize (1024, 768);
  skip_steps (3);
  press ("F5");
  save ("presenting.png");
}

int
main (int argc, char **argv)
{
  Fixture fixture;

  start_application (&argc, &argv);
  g_assert_cmpint (argc, ==, 2);
  the_folder = argv[1];

  fixture_set_up (&fixture, NULL);
  film_collision (&fixture);
  resize (1280, 800);
  take_bouncing (&fixture);
  take_other_pages (&fixture);
  take_homework (&fixture);
  take_lessons ();
  fixture_tear_down (&fixture, NULL);
  return 0;
}
