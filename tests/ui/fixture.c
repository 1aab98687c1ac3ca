#include "tests/ui/fixture.h"

#include "app/application.h"
#include "app/lessons/progress-store.h"
#include "app/opening.h"
#include "app/preferences.h"
#include "core/bounce/edit/edits.h"
#include "core/catalog/examples.h"
#include "tests/ui/excuses.h"
#include "ui/common/canvas.h"
#include "ui/common/settings.h"

#include <glib/gstdio.h>

#define WIDTH 1024
#define HEIGHT 768

static void
start (int *argc, char ***argv, GApplicationFlags flags)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  carom_preferences_locate (CAROM_PROGRAM);
  g_test_init (argc, argv, NULL);

  /* As it sizes a dialog, this GTK tries sizes below the least, and warns of them. libadwaita 1.7
   * makes it do so for the heading of every message. */
  if (gtk_check_version (4, 18, 0) == NULL)
    excuse_warning ("Trying to measure ");

  /* It lives as long as the process, as the default application. */
  GApplication *application = G_APPLICATION (carom_application_new ());
  g_application_set_flags (application, g_application_get_flags (application) | flags);
  g_assert_true (g_application_register (application, NULL, NULL));
}

void
start_application (int *argc, char ***argv)
{
  start (argc, argv, G_APPLICATION_DEFAULT_FLAGS);
}

void
start_second_application (int *argc, char ***argv)
{
  start (argc, argv, G_APPLICATION_NON_UNIQUE);
}

const char *
get_program (void)
{
  return CAROM_PROGRAM;
}

CaromWindow *
open_another_window (void)
{
  g_application_activate (g_application_get_default ());
  settle ();
  return CAROM_WINDOW (get_front_window ());
}

void
add_window_test (const char *path, const char *example, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, example, fixture_set_up, test, fixture_tear_down);
}

void
fixture_set_up (Fixture *fixture, gconstpointer example)
{
  CaromWindow *window = carom_window_new (GTK_APPLICATION (g_application_get_default ()));

  *fixture = (Fixture){ .folder = g_dir_make_tmp ("carom-XXXXXX", NULL) };
  g_set_weak_pointer (&fixture->window, window);
  g_set_weak_pointer (&fixture->debugger,
                      carom_pages_get_debugger (carom_window_get_pages (window),
                                                example != NULL
                                                    ? carom_example_find (example)->get_type ()
                                                    : CAROM_TYPE_BOUNCE));

  if (example != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "files.example", "s", example);
  gtk_window_set_default_size (GTK_WINDOW (window), WIDTH, HEIGHT);
  gtk_window_present (GTK_WINDOW (window));
  await (get_front_window () == GTK_WINDOW (window));
  settle ();
}

static gboolean
is_popover (GtkWidget *widget, gconstpointer data)
{
  return GTK_IS_POPOVER (widget);
}

static void
forget_settings (void)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (carom_get_settings (), "settings-schema", &schema, NULL);

  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (carom_get_settings (), *key);
}

static void
on_forgotten (gpointer owner, const GError *error)
{
  g_assert_no_error (error);
  g_object_set_data (owner, "is-forgotten", owner);
}

/* Through the store, so that it comes after all that the test has left to be stored. */
static void
forget_progress (void)
{
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);

  carom_progress_store_forget (NULL, on_forgotten, owner);
  await (g_object_get_data (owner, "is-forgotten") != NULL);
}

void
fixture_tear_down (Fixture *fixture, gconstpointer example)
{
  g_autoptr (GDir) folder = g_dir_open (fixture->folder, 0, NULL);

  /* GTK never lets go of a popover whose window is destroyed while it is open. */
  for (GtkWidget *popover; (popover = search (is_popover, NULL)) != NULL;)
    gtk_popover_popdown (GTK_POPOVER (popover));
  while (get_front_window () != NULL)
    gtk_window_destroy (get_front_window ());
  await (fixture->window == NULL);
  await (fixture->debugger == NULL);
  forget_settings ();
  forget_progress ();
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autoptr (GFile) file = make_file (fixture, name, NULL);
      g_assert_true (g_file_delete (file, NULL, NULL));
    }
  g_assert_no_errno (g_rmdir (fixture->folder));
  g_free (fixture->folder);
}

guint
get_frame (const Fixture *fixture)
{
  return carom_debugger_get_cursor (fixture->debugger)->moment.frame;
}

CaromWorkspace *
get_workspace (const Fixture *fixture)
{
  return carom_pages_get_workspace (carom_window_get_pages (fixture->window));
}

CaromScene *
get_scene (const Fixture *fixture)
{
  return carom_debugger_get_scene (fixture->debugger);
}

const CaromBounceSetup *
get_setup (const Fixture *fixture)
{
  return carom_bounce_get_setup (CAROM_BOUNCE (carom_scene_get_simulation (get_scene (fixture))));
}

void
set_speed (const Fixture *fixture, int speed)
{
  CaromBounceSetup setup = *get_setup (fixture);

  setup.speed = speed;
  g_assert_true (carom_edit_setup (get_scene (fixture), &setup, NULL));
  settle ();
}

gboolean
is_paused (const Fixture *fixture)
{
  return carom_debugger_get_activity (fixture->debugger) == CAROM_PAUSED;
}

GFile *
make_file (const Fixture *fixture, const char *name, const char *contents)
{
  GFile *file = g_file_new_build_filename (fixture->folder, name, NULL);

  if (contents != NULL)
    g_assert_true (g_file_set_contents (g_file_peek_path (file), contents, -1, NULL));
  return file;
}

void
go_to_frame (const Fixture *fixture, guint frame)
{
  g_autofree char *digits = g_strdup_printf ("%u", frame);

  press ("ctrl+g");
  find ("Frame number");
  enter (digits);
  await (get_frame (fixture) == frame && is_paused (fixture));
}

void
await_busy_tasks (void)
{
  await (!g_application_get_is_busy (g_application_get_default ()));
  settle ();
}

void
activate (const char *action, const char *target)
{
  GVariant *parameter = target != NULL ? g_variant_new_string (target) : NULL;

  g_assert_true (
      gtk_widget_activate_action_variant (GTK_WIDGET (get_front_window ()), action, parameter));
  await_busy_tasks ();
}

void
skip_steps (guint n_steps)
{
  for (guint i = 0; i < n_steps; i++)
    activate ("lesson.next", NULL);
}

gboolean
has_title (const char *title)
{
  return get_front_window () != NULL &&
         g_strcmp0 (gtk_window_get_title (get_front_window ()), title) == 0;
}

void
open_file (const Fixture *fixture, GFile *file)
{
  carom_open_file (GTK_WINDOW (fixture->window), file);
  await_busy_tasks ();
}

static gboolean
has_chosen (GtkFileChooser *chooser, GFile *file)
{
  g_autoptr (GFile) chosen = gtk_file_chooser_get_file (chooser);

  return chosen != NULL && g_file_equal (chosen, file);
}

/* GTK's chooser is not under test, and typing into it races with its own completion. */
void
choose_file (GFile *file)
{
  await (GTK_IS_FILE_CHOOSER (get_front_window ()));

  g_autoptr (GtkWindow) dialog = g_object_ref (get_front_window ());
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);

  settle ();
  if (gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SAVE)
    gtk_file_chooser_set_current_name (chooser, g_file_peek_path (file));
  else
    g_assert_true (gtk_file_chooser_set_file (chooser, file, NULL));
  await (has_chosen (chooser, file));
  gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_ACCEPT);
  await (get_front_window () != dialog);
  await_busy_tasks ();
}

const CaromViewport *
get_viewport (void)
{
  return carom_canvas_get_viewport (CAROM_CANVAS (find_by_type (CAROM_TYPE_CANVAS)));
}

CaromPoint
locate_pixel (int x, int y)
{
  return carom_viewport_locate_pixel (get_viewport (), (CaromPixel){ x, y });
}

void
click_pixel (int x, int y)
{
  click_at (find ("Maze"), locate_pixel (x, y));
}

GBytes *
photograph_named (const char *name)
{
  g_autoptr (GdkTexture) texture = photograph (find (name));

  return gdk_texture_save_to_png_bytes (texture);
}

void
assert_each_switch_changes (const char *name, const char *const *switches, guint n_switches)
{
  click ("View");
  for (guint i = 0; i < n_switches; i++)
    {
      g_autoptr (GBytes) before = photograph_named (name);
      g_autoptr (GBytes) again = photograph_named (name);

      click (switches[i]);

      g_autoptr (GBytes) after = photograph_named (name);

      g_assert_true (g_bytes_equal (before, again));
      g_assert_false (g_bytes_equal (before, after));
    }
}

void
assert_start (const Fixture *fixture, guint ball, CaromStart expected)
{
  g_assert_cmpuint (ball, <, get_setup (fixture)->starts->len);

  const CaromStart start = g_array_index (get_setup (fixture)->starts, CaromStart, ball);

  g_assert_cmpint (start.x, ==, expected.x);
  g_assert_cmpint (start.y, ==, expected.y);
  g_assert_cmpint (start.direction, ==, expected.direction);
}

/* GTK makes some controls of its own inside ours, which answer to the outer name. */
static gboolean
has_name (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_MENU_BUTTON (parent) || GTK_IS_EDITABLE (parent) ||
      gtk_widget_get_ancestor (parent, GTK_TYPE_DROP_DOWN) != NULL)
    return has_name (parent);
  return gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL) ||
         gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static gboolean
is_nameless_control (GtkWidget *widget, gconstpointer data)
{
  if (!gtk_widget_get_focusable (widget) || GTK_IS_SCROLLED_WINDOW (widget) || has_name (widget))
    return FALSE;

  g_test_message ("A %s in a %s has no name", G_OBJECT_TYPE_NAME (widget),
                  G_OBJECT_TYPE_NAME (gtk_widget_get_parent (widget)));
  return TRUE;
}

void
assert_fits_and_has_names (const Fixture *fixture)
{
  assert_window_fits_and_has_names (GTK_WINDOW (fixture->window));
}

void
assert_window_fits_and_has_names (GtkWindow *window)
{
  const int width = CAROM_IS_WINDOW (window) ? WIDTH : LEAST_WIDTH;
  const int height = CAROM_IS_WINDOW (window) ? HEIGHT : LEAST_HEIGHT;
  int least = 0;

  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL,
                      NULL);
  g_assert_cmpint (least, <=, width);
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL,
                      NULL);
  g_assert_cmpint (least, <=, height);
  g_assert_null (search (is_nameless_control, NULL));
}
