#include "app/files/handouts.h"

#include "app/dialogs.h"
#include "app/files/chooser.h"
#include "app/files/export.h"
#include "app/files/printing.h"
#include "app/files/run-exports.h"
#include "ui/common/actions.h"

#include <glib/gi18n.h>

struct _CaromHandouts
{
  GSimpleActionGroup parent_instance;

  CaromDocument *document;
  CaromPages *pages;
  GMenu *menu;
  const CaromPageExport *exports; /* Those in the menu. */

  /* Of the export under way. */
  guint index;
  CaromFormat format;
};

G_DEFINE_FINAL_TYPE (CaromHandouts, carom_handouts, G_TYPE_SIMPLE_ACTION_GROUP)

static GtkWindow *
get_window (const CaromHandouts *self)
{
  return carom_document_get_window (self->document);
}

static void
show_failure (const CaromHandouts *self, const GError *error)
{
  carom_show_failure (get_window (self), _ ("Could Not Export the Picture"), error);
}

static gboolean
has_export (const CaromHandouts *self, guint index)
{
  for (guint i = 0; self->exports[i].title != NULL; i++)
    if (i == index)
      return TRUE;
  return FALSE;
}

/* Pauses, so that the picture holds still behind a dialog. Says why if it returns NULL. */
static CaromArtwork *
take_artwork (const CaromHandouts *self, guint index)
{
  g_autoptr (GError) error = NULL;

  if (!has_export (self, index))
    return NULL;

  carom_widget_try_action (get_window (self), "debug.stop");
  /* A submenu keeps the focus when it closes, and the window's shortcuts would go unheard. */
  carom_pages_refocus (self->pages);

  CaromArtwork *artwork = self->exports[index].create (carom_pages_get_front (self->pages), &error);

  if (artwork == NULL)
    show_failure (self, error);
  return artwork;
}

static void
ask_to_save (CaromHandouts *self, CaromSaveRequest request, CaromChosenFunc chosen)
{
  request.neighbour = carom_document_get_file (self->document);
  carom_ask_to_save (get_window (self), request, chosen, self);
}

/* A suffix that the user typed outranks the menu's format. */
static void
save_picture (gpointer data, GFile *file)
{
  CaromHandouts *self = data;
  g_autoptr (CaromArtwork) artwork = take_artwork (self, self->index);
  g_autofree char *name = g_file_get_basename (file);

  carom_format_from_file_name (name, &self->format);
  if (artwork != NULL)
    carom_export_artwork (get_window (self), file, _ ("Could Not Export the Picture"), artwork,
                          self->format);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const char *const suffixes[] = { "png", "svg", "pdf", NULL };
  CaromHandouts *self = data;

  g_variant_get (parameter, "(ii)", &self->index, &self->format);

  g_autoptr (CaromArtwork) artwork = take_artwork (self, self->index);
  if (artwork == NULL || self->format >= CAROM_N_FORMATS)
    return;

  g_autofree char *name =
      g_strconcat (g_dpgettext2 (NULL, "file name", self->exports[self->index].file_name),
                   carom_format_get_suffix (self->format), NULL);

  ask_to_save (self, (CaromSaveRequest){ _ ("Export Picture"), name, .other_suffixes = suffixes },
               save_picture);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (CaromArtwork) artwork = take_artwork (self, g_variant_get_int32 (parameter));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png =
      artwork != NULL ? carom_artwork_encode (artwork, CAROM_FORMAT_PNG, &error) : NULL;
  g_autoptr (GdkTexture) texture = png != NULL ? gdk_texture_new_from_bytes (png, &error) : NULL;

  if (texture != NULL)
    gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (get_window (self))), texture);
  else if (error != NULL)
    show_failure (self, error);
}

static void
on_print (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (CaromArtwork) artwork = take_artwork (self, g_variant_get_int32 (parameter));

  if (artwork != NULL)
    carom_print (get_window (self), artwork);
}

/* --- The menu --- */

static void
add_picture (CaromHandouts *self, guint index)
{
  static const char *const labels[CAROM_N_FORMATS] = { N_ ("Save as P_NG…"), N_ ("Save as _SVG…"),
                                                       N_ ("Save as P_DF…") };
  g_autoptr (GMenu) submenu = g_menu_new ();
  g_autofree char *copy = g_strdup_printf ("handouts.copy(%u)", index);
  g_autofree char *print = g_strdup_printf ("handouts.print(%u)", index);

  for (CaromFormat format = 0; format < CAROM_N_FORMATS; format++)
    {
      g_autofree char *save = g_strdup_printf ("handouts.save((%u,%u))", index, format);

      g_menu_append (submenu, _ (labels[format]), save);
    }
  g_menu_append (submenu, _ ("_Copy"), copy);
  g_menu_append (submenu, _ ("_Print…"), print);
  g_menu_append_submenu (self->menu, _ (self->exports[index].title), G_MENU_MODEL (submenu));
}

static void
fill_menu (CaromHandouts *self)
{
  CaromPage *page = carom_pages_get_front (self->pages);
  const CaromPageParts parts = carom_page_get_parts (page);

  if (parts.exports == self->exports)
    return;

  self->exports = parts.exports;
  g_menu_remove_all (self->menu);
  for (guint index = 0; has_export (self, index); index++)
    add_picture (self, index);
  carom_list_run_exports (page, self->menu);
}

static void
carom_handouts_class_init (CaromHandoutsClass *klass)
{
}

static void
carom_handouts_init (CaromHandouts *self)
{
  static const GActionEntry entries[] = {
    { "save", on_save, "(ii)" },
    { "copy", on_copy, "i" },
    { "print", on_print, "i" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

void
carom_add_handouts (CaromDocument *document, CaromPages *pages, GMenu *menu)
{
  g_autoptr (CaromHandouts) self = g_object_new (CAROM_TYPE_HANDOUTS, NULL);

  self->document = document;
  self->pages = pages;
  self->menu = menu;
  gtk_widget_insert_action_group (GTK_WIDGET (get_window (self)), "handouts",
                                  G_ACTION_GROUP (self));
  carom_add_run_exports (document, pages);
  g_signal_connect_object (pages, "view-changed", G_CALLBACK (fill_menu), self, G_CONNECT_SWAPPED);
  fill_menu (self);
}
