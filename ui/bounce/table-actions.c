#include "ui/bounce/table-actions.h"

#include "core/bounce/edit/edits.h"
#include "core/bounce/mirror.h"
#include "core/formats/table-file.h"

#include <glib/gi18n-lib.h>

static const CaromTable *
get_table (gpointer panel)
{
  return carom_bounce_setup_get_table (carom_scene_get_setup (carom_panel_get_scene (panel)));
}

static void
on_preset (GSimpleAction *action, GVariant *parameter, gpointer panel)
{
  const char *preset = g_variant_get_string (parameter, NULL);
  CaromTable table = *get_table (panel);

  if (g_str_equal (preset, "empty"))
    table = (CaromTable){ table.ways };
  else if (g_str_equal (preset, "filled"))
    carom_table_complete (&table);
  else
    table = carom_table_printed (table.ways);
  carom_edit_table (carom_panel_get_scene (panel), &table);
}

static void
on_ways (GSimpleAction *action, GVariant *ways, gpointer panel)
{
  CaromScene *scene = carom_panel_get_scene (panel);
  CaromBounceSetup setup = *carom_scene_get_setup (scene);

  setup.ways =
      g_str_equal (g_variant_get_string (ways, NULL), "4") ? CAROM_FOUR_WAYS : CAROM_EIGHT_WAYS;
  carom_edit_setup (scene, &setup, NULL);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer panel)
{
  CaromTableFormat format;

  if (!carom_table_format_from_name (g_variant_get_string (parameter, NULL), &format))
    return;

  const char *warning = carom_table_get_format_warning (get_table (panel), format);
  g_autofree char *text = carom_table_format (get_table (panel), format);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (panel), text);
  carom_debugger_notify (carom_panel_get_debugger (panel),
                         warning != NULL ? warning : _ ("The table was copied"));
}

void
carom_take_table (CaromDebugger *debugger, const CaromTable *table)
{
  CaromScene *scene = carom_debugger_get_scene (debugger);
  g_autofree char *notice =
      table->ways == carom_scene_get_setup (scene)->ways
          ? g_strdup (_ ("The table was replaced"))
          : g_strdup_printf (_ ("The table was replaced, and the scene now has its %d directions"),
                             table->ways);

  carom_edit_table (scene, table);
  carom_debugger_notify (debugger, notice);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (CaromDebugger) debugger = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;
  CaromScene *scene = carom_debugger_get_scene (debugger);
  CaromTable table;

  if (text == NULL)
    carom_debugger_notify (debugger, _ ("The clipboard holds no text"));
  else if (carom_table_parse (text, carom_scene_get_setup (scene)->ways, &table, &error))
    carom_take_table (debugger, &table);
  else
    {
      g_autofree char *notice =
          g_strdup_printf (_ ("Could not paste the table. %s"), error->message);

      carom_debugger_notify (debugger, notice);
    }
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer panel)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (panel), NULL, on_pasted,
                                 g_object_ref (carom_panel_get_debugger (panel)));
}

void
carom_add_table_actions (GActionMap *actions, CaromPanel *panel)
{
  static const GActionEntry entries[] = {
    { "preset", on_preset, "s" },
    { "ways", on_ways, "s", "'8'" },
    { "copy", on_copy, "s" },
    { "paste", on_paste },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), panel);
}
