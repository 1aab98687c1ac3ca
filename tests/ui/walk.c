#include "tests/ui/walk.h"

#include "core/base/language.h"
#include "ui/common/actions.h"
#include "ui/common/panel.h"

#include <locale.h>

/* A state that plays is looked at after this many of the display's frames. */
#define PLAYED_FRAMES 120
/* A search that gets this far has nothing to find, and would go on for millions more. */
#define SEARCHED_FRAMES 20000

static void
speak (const Language *language)
{
  if (g_strcmp0 (g_getenv ("LANGUAGE"), language->name) == 0 &&
      g_strcmp0 (g_getenv ("LC_ALL"), language->locale) == 0)
    return;

  g_setenv ("LOCPATH", CAROM_BUILD_DIR "/tests/ui", TRUE);
  g_setenv ("CAROM_BUILD_DIR", CAROM_BUILD_DIR, TRUE);
  g_setenv ("LC_ALL", language->locale, TRUE);
  g_setenv ("LANGUAGE", language->name, TRUE);
  carom_language_init ();
  g_assert_cmpstr (setlocale (LC_MESSAGES, NULL), ==, language->locale);
}

/* A window that has had to grow stays large, which would hide the faults of the next state. */
static void
fit_to_screen (const Walk *walk)
{
  const Screen *screen = &walk->setting->screen;
  GtkWindow *window = get_front_window ();
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (window, &width, &height);
  if (width <= screen->width && height <= screen->height)
    return;

  gtk_window_set_default_size (window, MIN (width, screen->width), MIN (height, screen->height));
  settle ();
}

void
walk_begin (Walk *walk, const Language *language, const Setting *setting)
{
  *walk = (Walk){ .setting = setting,
                  .reported = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  speak (language);
  fixture_set_up (&walk->fixture, NULL);
  point_away ();
  gtk_window_set_default_size (get_front_window (), setting->screen.width, setting->screen.height);
  settle ();
  if (setting->presents)
    activate ("win.present", NULL);
  fit_to_screen (walk);
}

void
walk_end (Walk *walk)
{
  fixture_tear_down (&walk->fixture, NULL);
  g_hash_table_unref (walk->reported);
  g_free (walk->stage);
}

void
walk_enter (Walk *walk, const char *format, ...)
{
  va_list args;

  g_free (walk->stage);
  va_start (args, format);
  walk->stage = g_strdup_vprintf (format, args);
  va_end (args);
  walk->n_states = 0;
  walk->picture_size = (GtkRequisition){ 0, 0 };
  g_hash_table_remove_all (walk->reported);
}

gboolean
walk_try (const char *action)
{
  return carom_widget_try_action (get_front_window (), action);
}

static CaromPage *
get_page (const Walk *walk)
{
  return carom_pages_get_front (carom_window_get_pages (walk->fixture.window));
}

/* By a clock of its own, so that it stops at the same frame on any machine. */
static void
finish_moving (CaromDebugger *debugger)
{
  for (int i = 1; i <= PLAYED_FRAMES && carom_debugger_get_activity (debugger) == CAROM_PLAYING;
       i++)
    carom_debugger_tick (debugger, i * G_TIME_SPAN_SECOND / 60);
  if (carom_debugger_get_activity (debugger) == CAROM_PLAYING)
    carom_debugger_pause (debugger);
  await (carom_debugger_get_activity (debugger) == CAROM_PAUSED ||
         carom_debugger_get_busy_frame (debugger) > SEARCHED_FRAMES);
  if (carom_debugger_get_activity (debugger) != CAROM_PAUSED)
    carom_debugger_pause (debugger);
}

static void
come_to_rest (const Walk *walk)
{
  if (CAROM_IS_PANEL (get_page (walk)))
    finish_moving (carom_panel_get_debugger (get_page (walk)));
  await_busy_tasks ();
  fit_to_screen (walk);
}

static gboolean
is_popover (GtkWidget *widget, gconstpointer data)
{
  return GTK_IS_POPOVER (widget);
}

static void
save_picture (GtkWidget *widget, const char *folder, const char *place)
{
  g_autofree char *name = g_strdelimit (g_strconcat (place + 1, ".png", NULL), "/ ", '_');
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GdkTexture) picture = photograph (widget);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0777));
  g_assert_true (gdk_texture_save_to_png (picture, path));
}

void
walk_look (Walk *walk, const char *format, ...)
{
  g_autoptr (GPtrArray) faults = g_ptr_array_new_with_free_func (g_free);
  const char *folder = g_getenv ("CAROM_WALK_PICTURES");
  va_list args;

  va_start (args, format);
  g_autofree char *state = g_strdup_vprintf (format, args);
  va_end (args);

  g_autofree char *place =
      g_strdup_printf ("%s %s %02u-%s", g_test_get_path (), walk->stage, walk->n_states++, state);

  come_to_rest (walk);

  GtkWidget *popover = search (is_popover, NULL);
  GtkWidget *front = popover != NULL ? popover : GTK_WIDGET (get_front_window ());

  check_legibility (front, &walk->setting->screen, faults);
  if (faults->len > 0)
    {
      /* A result from another thread may have arrived since the last frame was laid out. */
      settle ();
      g_ptr_array_set_size (faults, 0);
      check_legibility (front, &walk->setting->screen, faults);
    }
  if (walk->has_primary_action)
    check_primary_action (front, faults);
  if (front == GTK_WIDGET (walk->fixture.window))
    check_steadiness (GTK_WIDGET (carom_page_get_parts (get_page (walk)).canvas),
                      &walk->picture_size, faults);

  for (guint i = 0; i < faults->len; i++)
    if (g_hash_table_add (walk->reported, g_strdup (faults->pdata[i])))
      {
        g_test_message ("%s: %s", place, (const char *) faults->pdata[i]);
        g_test_fail ();
      }
  if (folder != NULL)
    save_picture (front, folder, place);
}

static gboolean
is_field_in (GtkWidget *widget, gconstpointer type)
{
  return GTK_IS_TEXT (widget) && gtk_widget_get_ancestor (widget, *(const GType *) type) != NULL;
}

gboolean
walk_type (GType type, const char *text)
{
  GtkWidget *field = search (is_field_in, &type);

  if (field == NULL)
    return FALSE;

  gtk_editable_set_text (GTK_EDITABLE (field), text);
  g_signal_emit_by_name (field, "activate");
  return TRUE;
}
