/* A fresh window for each test, at 1024x768, where it still shows most of its controls. Warnings
 * are fatal. */

#pragma once

#include "app/window.h"
#include "core/bounce/state.h"
#include "tests/ui/driver.h"
#include "ui/paint/viewport.h"

/* The smallest screen that Carom supports, which is a 1080p laptop's at 200%. */
#define LEAST_WIDTH 960
#define LEAST_HEIGHT 540

typedef struct
{
  CaromWindow *window; /* NULL once it is finalized. */
  CaromDebugger *debugger;
  char *folder; /* Empty at first, and removed afterwards. */
} Fixture;

/* Starts GLib's test framework and the application. */
void start_application (int *argc, char ***argv);

/* The same in a process that a test started, which must not defer to the test's application. */
void start_second_application (int *argc, char ***argv);

/* The path of the real program. */
const char *get_program (void);

/* As starting Carom again does. */
CaromWindow *open_another_window (void);

/* Adds a test that starts with an example open. */
void add_window_test (const char *path, const char *example,
                      void (*test) (Fixture *, gconstpointer));

void fixture_set_up (Fixture *fixture, gconstpointer example);

/* Fails if the window or its debugger outlives it. */
void fixture_tear_down (Fixture *fixture, gconstpointer example);

guint get_frame (const Fixture *fixture);
CaromWorkspace *get_workspace (const Fixture *fixture);
CaromScene *get_scene (const Fixture *fixture);
const CaromBounceSetup *get_setup (const Fixture *fixture);
void set_speed (const Fixture *fixture, int speed);
gboolean is_paused (const Fixture *fixture);

/* A file in the fixture's folder, written unless @contents is NULL. */
GFile *make_file (const Fixture *fixture, const char *name, const char *contents);

/* Types a frame into Go to Frame, and waits to arrive. */
void go_to_frame (const Fixture *fixture, guint frame);

/* Waits until no window is reading or writing a file. */
void await_busy_tasks (void);

/* Activates an action of the front window, with a string unless @target is NULL, and waits. */
void activate (const char *action, const char *target);
/* Goes on by some steps of the open lesson, whatever has the focus. */
void skip_steps (guint n_steps);
gboolean has_title (const char *title);
/* Opens any kind of file in the fixture's window, and waits for it. */
void open_file (const Fixture *fixture, GFile *file);

/* Answers the file chooser that is opening. */
void choose_file (GFile *file);

const CaromViewport *get_viewport (void);

/* The middle of one of the maze's pixels, on its canvas. */
CaromPoint locate_pixel (int x, int y);
void click_pixel (int x, int y);

/* As PNG. */
GBytes *photograph_named (const char *name);

/* Throws each switch under Overlays, and checks that the picture called @name changes. */
void assert_each_switch_changes (const char *name, const char *const *switches, guint n_switches);

void assert_start (const Fixture *fixture, guint ball, CaromStart expected);

/* That a screen reader can name all that takes the focus, and that the window fits the smallest
 * screen. The main window need only fit its own size, as it changes to suit a smaller one. */
void assert_fits_and_has_names (const Fixture *fixture);
void assert_window_fits_and_has_names (GtkWindow *window);
