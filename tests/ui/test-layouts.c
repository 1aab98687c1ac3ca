/* Keys under layouts that have no Latin letters, and languages that are written from the right. */

#include "core/flight/flight.h"
#include "tests/support/harness.h"
#include "tests/ui/fixture.h"
#include "ui/common/key-list.h"

/* X11's codes for the keys in these places on a US keyboard. */
#define KEY_A "38"
#define KEY_S "39"
#define KEY_Z "52"
#define KEY_C "54"
#define KEY_COMMA "59"
#define KEY_PERIOD "60"
#define KEY_D "40"
#define SHIFT "50+"
#define CONTROL "37+"

static void
set_layouts (const char *layouts)
{
  g_autofree char *command = g_strconcat ("setxkbmap ", layouts, NULL);
  int status = 0;

  /* X gives the layout to the keyboard that was used last, which must be xdotool's. */
  press ("Shift_L");
  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL));
  settle ();
}

static CaromMoment
get_moment (const Fixture *fixture)
{
  return carom_debugger_get_cursor (fixture->debugger)->moment;
}

static void
check_stepping (const Fixture *fixture)
{
  press (KEY_PERIOD " " KEY_PERIOD " " KEY_COMMA);
  g_assert_cmpuint (get_frame (fixture), ==, 1);

  press (KEY_C);

  const CaromMoment collision = get_moment (fixture);

  g_assert_cmpuint (collision.frame, >, 1);
  press (KEY_S);
  g_assert_true (carom_moment_is_before (collision, get_moment (fixture)));
  press (SHIFT KEY_S);
  g_assert_true (carom_moment_equal (collision, get_moment (fixture)));
}

static void
check_editing (const Fixture *fixture)
{
  click ("Check every pixel");
  press (CONTROL KEY_Z);
  g_assert_false (get_setup (fixture)->sweep);
  press (CONTROL SHIFT KEY_Z);
  g_assert_true (get_setup (fixture)->sweep);
  press (CONTROL KEY_D);
  g_assert_cmpuint (carom_scene_get_n_bookmarks (get_scene (fixture)), ==, 1);
}

static void
check_firing (const Fixture *fixture)
{
  click ("Asteroid");

  CaromDebugger *debugger =
      carom_pages_get_debugger (carom_window_get_pages (fixture->window), CAROM_TYPE_ASTEROID);

  hold (KEY_A);
  g_assert_cmpuint (carom_debugger_get_held_buttons (debugger), ==, CAROM_BUTTON_FIRE);
  let_go (KEY_A);
  g_assert_cmpuint (carom_debugger_get_held_buttons (debugger), ==, 0);
}

/* In a text field the same key still types its own letter, which also shows that the layout took.
 */
static void
check_typing (const char *letter)
{
  activate ("lessons.new", NULL);
  click ("Lesson’s title");
  press (CONTROL KEY_A " " KEY_C);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (find ("Lesson’s title"))), ==, letter);
}

typedef struct
{
  const char *name;
  const char *letter; /* That the key of C types. */
} Layout;

static const Layout layouts[] = { { "ru,us", "с" }, { "gr,us", "ψ" }, { "us", "c" } };

static void
test_layout (gconstpointer data)
{
  const Layout *layout = data;
  Fixture fixture;

  fixture_set_up (&fixture, NULL);
  set_layouts (layout->name);
  check_stepping (&fixture);
  check_editing (&fixture);
  check_firing (&fixture);
  check_typing (layout->letter);
  fixture_tear_down (&fixture, NULL);
}

static void
test_every_key_is_shown (Fixture *fixture, gconstpointer data)
{
  press ("ctrl+question");
  await (has_title ("Keyboard Shortcuts"));
  for (guint i = 0; i < carom_n_key_rows; i++)
    if (carom_key_rows[i].title != NULL)
      find (carom_key_rows[i].title);
}

static void
test_directions_are_not_mirrored (Fixture *fixture, gconstpointer data)
{
  graphene_rect_t back;
  graphene_rect_t on;

  if (gtk_get_locale_direction () != GTK_TEXT_DIR_RTL)
    {
      g_test_skip ("GTK’s Arabic translation is not installed");
      return;
    }

  g_assert_true (
      gtk_widget_compute_bounds (find ("Previous Frame"), GTK_WIDGET (fixture->window), &back));
  g_assert_true (
      gtk_widget_compute_bounds (find ("Next Frame"), GTK_WIDGET (fixture->window), &on));
  g_assert_cmpfloat (back.origin.x, <, on.origin.x);
  g_assert_cmpint (gtk_widget_get_direction (gtk_widget_get_first_child (
                       gtk_button_get_child (GTK_BUTTON (find ("Turn Left"))))),
                   ==, GTK_TEXT_DIR_LTR);
}

int
main (int argc, char **argv)
{
  g_setenv ("LANGUAGE", "ar", TRUE);
  start_application (&argc, &argv);
  add_window_test ("/layouts/every-key-is-shown", NULL, test_every_key_is_shown);
  add_window_test ("/layouts/directions-are-not-mirrored", "ship",
                   test_directions_are_not_mirrored);
  carom_test_add_cases ("/layouts/keys", layouts, test_layout);
  return g_test_run ();
}
