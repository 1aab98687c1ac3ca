/* Takes the manual's pictures: screenshot FOLDER. */

#include "core/arena/arena.h"
#include "core/flight/flight.h"
#include "tests/ui/fixture.h"

static void
save (const Fixture *fixture, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  gtk_window_set_focus_visible (GTK_WINDOW (fixture->window), FALSE);
  g_autoptr (GdkTexture) texture = photograph (GTK_WIDGET (fixture->window));
  g_assert_true (gdk_texture_save_to_png (texture, path));
}

int
main (int argc, char **argv)
{
  Fixture fixture;

  start_application (&argc, &argv);
  g_assert_cmpint (argc, ==, 2);

  fixture_set_up (&fixture, NULL);
  gtk_window_set_default_size (GTK_WINDOW (fixture.window), 1280, 800);
  carom_debugger_go_to (fixture.debugger, carom_moment_after_frame (150));
  press ("c");
  save (&fixture, argv[1], "screenshot.png");

  gtk_widget_activate_action (GTK_WIDGET (fixture.window), "files.example", "s", "outside-corner");
  press ("c m");
  await (shows ("starts freeze"));
  save (&fixture, argv[1], "editing.png");

  press ("m");
  click ("Code");
  click ("Edit");
  press ("Escape");
  await (shows ("of the table"));
  save (&fixture, argv[1], "program.png");
  carom_scene_mark_saved (get_scene (&fixture));

  click ("Geometry");
  click ("Left or Right");
  save (&fixture, argv[1], "geometry.png");

  gtk_widget_activate_action (GTK_WIDGET (fixture.window), "files.example", "s", "asteroid");
  carom_debugger_find (
      carom_pages_get_debugger (carom_window_get_pages (fixture.window), CAROM_TYPE_ASTEROID),
      "event=hit and score>1", CAROM_FORWARD, "");
  await (shows ("The masks share a bit"));
  save (&fixture, argv[1], "flight.png");

  gtk_widget_activate_action (GTK_WIDGET (fixture.window), "files.example", "s", "gallery");
  carom_debugger_go_to (
      carom_pages_get_debugger (carom_window_get_pages (fixture.window), CAROM_TYPE_ARENA),
      carom_moment_after_frame (8));
  await (shows ("hides it"));
  save (&fixture, argv[1], "arena.png");

  activate ("lessons.start", "04-outside-corner");
  skip_steps (4);
  await (shows ("starts freeze"));
  save (&fixture, argv[1], "lesson.png");

  activate ("lessons.start", "07-left-or-right");
  gtk_window_set_default_size (GTK_WINDOW (fixture.window), 1024, 768);
  skip_steps (3);
  press ("F5");
  save (&fixture, argv[1], "presenting.png");

  fixture_tear_down (&fixture, NULL);
  return 0;
}
