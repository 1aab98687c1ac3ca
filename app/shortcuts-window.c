#include "app/shortcuts-window.h"

#include "ui/common/key-list.h"

#include <glib/gi18n.h>

#define END "</object></child>"

static void
begin_object (GString *xml, const char *type, const char *title)
{
  g_autofree char *escaped = g_markup_escape_text (_ (title), -1);

  g_string_append_printf (xml, "<child><object class='%s'><property name='title'>%s</property>",
                          type, escaped);
}

static void
append_row (GString *xml, const CaromKeyRow *row)
{
  begin_object (xml, "GtkShortcutsShortcut", row->title);
  g_string_append (xml, "<property name='accelerator'>");
  for (const CaromKey *key = row->keys; key->accelerators != NULL; key++)
    {
      g_autofree char *first =
          g_markup_escape_text (key->accelerators, (gssize) strcspn (key->accelerators, " "));

      g_string_append_printf (xml, "%s%s", key > row->keys ? " " : "", first);
    }
  g_string_append (xml, "</property>" END);
}

/* In GTK 4.8, only GtkBuilder can fill such a window. */
static char *
describe_window (void)
{
  GString *xml = g_string_new ("<interface><object class='GtkShortcutsWindow' id='window'>");

  for (guint i = 0; i < carom_n_key_rows; i++)
    {
      const CaromKeyRow *row = &carom_key_rows[i];

      if (i > 0 && row->group != NULL)
        g_string_append (xml, row->section != NULL ? END END : END);
      if (row->section != NULL)
        {
          begin_object (xml, "GtkShortcutsSection", row->section);
          g_string_append_printf (xml,
                                  "<property name='section-name'>%u</property>"
                                  "<property name='max-height'>12</property>",
                                  i);
        }
      if (row->group != NULL)
        begin_object (xml, "GtkShortcutsGroup", row->group);
      if (row->title != NULL)
        append_row (xml, row);
    }
  return g_string_free (g_string_append (xml, END END "</object></interface>"), FALSE);
}

void
carom_shortcuts_window_present (GtkWindow *parent)
{
  g_autofree char *xml = describe_window ();
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (xml, -1);
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  g_object_set (window, "transient-for", parent, "modal", TRUE, NULL);
  gtk_window_present (window);
}
