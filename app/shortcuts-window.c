#include "app/shortcuts-window.h"

#include "ui/common/key-list.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define WIDTH 680
#define HEIGHT 640

/* The first accelerator of each key, with spaces between. */
static char *
list_accelerators (const CaromKeyRow *row)
{
  GString *list = g_string_new (NULL);

  for (const CaromKey *key = row->keys; key->accelerators != NULL; key++)
    g_string_append_printf (list, "%s%.*s", key > row->keys ? " " : "",
                            (int) strcspn (key->accelerators, " "), key->accelerators);
  return g_string_free (list, FALSE);
}

static GtkWidget *
create_row (const CaromKeyRow *source)
{
  g_autofree char *accelerators = list_accelerators (source);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _ (source->title), NULL);

  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                                accelerators, "valign", GTK_ALIGN_CENTER, NULL));
  return GTK_WIDGET (row);
}

/* One list that scrolls, since the columns of a GtkShortcutsWindow outgrow a small screen. */
void
carom_shortcuts_window_present (GtkWindow *parent)
{
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"), "transient-for",
                    parent, "default-width", WIDTH, "default-height", HEIGHT, NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < carom_n_key_rows; i++)
    {
      const CaromKeyRow *row = &carom_key_rows[i];

      if (row->group != NULL)
        {
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (row->group), NULL);
          adw_preferences_page_add (page, group);
        }
      if (row->title != NULL)
        adw_preferences_group_add (group, create_row (row));
    }
  adw_preferences_window_add (window, page);
  gtk_window_present (GTK_WINDOW (window));
}
