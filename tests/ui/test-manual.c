/* The built-in manual. */

#include "app/manual-window.h"
#include "tests/ui/fixture.h"
#include "ui/common/markdown.h"
#include "ui/common/panel.h"

#define FOLDER CAROM_RESOURCE ("manual/")

static GtkWindow *
open_manual (void)
{
  press ("F1");
  await (CAROM_IS_MANUAL_WINDOW (get_front_window ()));
  return get_front_window ();
}

static gboolean
is_in_view (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (get_front_window ());
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, window, &bounds) && bounds.size.height > 0 &&
         bounds.origin.y > 0 && bounds.origin.y < (float) gtk_widget_get_height (window);
}

static gboolean
has_class (GtkWidget *widget, gconstpointer css_class)
{
  return gtk_widget_has_css_class (widget, css_class);
}

static char *
read_page (const char *name)
{
  g_autofree char *path = g_strconcat (FOLDER, name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

  g_assert_no_error (error);
  return g_strdup (g_bytes_get_data (bytes, NULL));
}

static void
test_reading (Fixture *fixture, gconstpointer data)
{
  GtkWindow *manual = open_manual ();

  g_assert_true (shows ("Step through a collision"));
  g_assert_true (shows ("For Teachers and Pupils") && shows ("Reference"));
  assert_window_fits_and_has_names (manual);
  click ("Exploring geometry");
  find_by_type (GTK_TYPE_PICTURE);

  g_signal_emit_by_name (search (has_class, "title-1"), "activate-link", "command-line.md#limits",
                         &(gboolean){ FALSE });
  await (is_in_view (find ("Limits")) && !is_in_view (search (has_class, "title-1")));

  g_assert_true (open_manual () == manual);
  gtk_window_destroy (manual);
}

static void
test_searching (Fixture *fixture, gconstpointer data)
{
  GtkWindow *manual = open_manual ();

  type ("neochrome");
  await (!shows ("First steps") && search (has_class, "match") != NULL);
  await (is_in_view (search (has_class, "match")));
  g_assert_true (shows ("Reference") && !shows ("For Teachers and Pupils"));
  type ("zzz");
  await (shows ("No page has those words"));
  gtk_window_destroy (manual);
}

/* Help has no browser, so a link must lead to one of its own pages. */
static void
check_link (const char *page, const char *link)
{
  g_auto (GStrv) parts = g_strsplit (link, "#", 2);
  g_autofree char *text = read_page (*parts[0] != '\0' ? parts[0] : page);

  if (parts[1] == NULL)
    return;

  g_autoptr (GtkWidget) column = g_object_ref_sink (carom_markdown_new (text, FOLDER, "none"));

  if (carom_markdown_find_heading (column, parts[1]) == NULL)
    g_error ("%s links to %s, which is no heading", page, link);
}

static void
check_page (GtkWindow *manual, const char *name)
{
  g_autoptr (GRegex) pattern = g_regex_new ("\\]\\(([^)]+)\\)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *text = read_page (name);
  g_autofree char *title = g_strndup (text + 2, strcspn (text + 2, "\n"));

  gtk_widget_activate_action (GTK_WIDGET (manual), "manual.follow", "s", name);
  settle ();
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (search (has_class, "title-1"))), ==, title);
  for (g_regex_match (pattern, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *link = g_match_info_fetch (match, 1);

      check_link (name, link);
    }
}

static void
test_every_page_and_link (Fixture *fixture, gconstpointer data)
{
  g_auto (GStrv) names =
      g_resources_enumerate_children (FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  GtkWindow *manual = open_manual ();

  for (char **name = names; *name != NULL; name++)
    if (g_str_has_suffix (*name, ".md"))
      check_page (manual, *name);
  gtk_window_destroy (manual);
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/manual/reading", NULL, test_reading);
  add_window_test ("/manual/searching", NULL, test_searching);
  add_window_test ("/manual/every-page-and-link", NULL, test_every_page_and_link);
  return g_test_run ();
}
