#include "app/files/handouts.h"

#include "app/dialogs.h"
#include "app/files/chooser.h"
#include "app/files/event-export.h"
#include "app/files/printing.h"
#include "app/homework/worksheet-dialog.h"
#include "ui/common/exportable.h"

#include <glib/gi18n.h>

static const struct
{
  const char *title;
  const char *file_name;
} exports[CAROM_N_EXPORTS] = {
  [CAROM_EXPORT_MAZE] = { N_ ("Maze and Balls"), NC_ ("file name", "balls") },
  [CAROM_EXPORT_CHAIN] = { N_ ("Selected Ball"), NC_ ("file name", "ball") },
  [CAROM_EXPORT_STRIP] = { N_ ("Collision Strip"), NC_ ("file name", "collision") },
  [CAROM_EXPORT_TABLE] = { N_ ("Bounce Table"), NC_ ("file name", "table") },
  [CAROM_EXPORT_FIGURE] = { N_ ("Figure and Working"), NC_ ("file name", "figure") },
  [CAROM_EXPORT_SCREEN] = { N_ ("Game Screen"), NC_ ("file name", "screen") },
};

struct _CaromHandouts
{
  GSimpleActionGroup parent_instance;

  GtkStack *stack;
  CaromPages *pages;
  CaromDocument *document;
  GMenu *menu;
  CaromChooser chooser;
  CaromExport kind; /* Of the export under way. */
  CaromFormat format;
};

G_DEFINE_FINAL_TYPE (CaromHandouts, carom_handouts, G_TYPE_SIMPLE_ACTION_GROUP)

static GtkWindow *
get_window (const CaromHandouts *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->stack)));
}

static CaromDebugger *
get_debugger (const CaromHandouts *self)
{
  CaromScene *scene = carom_workspace_get_scene (carom_document_get_workspace (self->document));

  return carom_document_get_debugger_of (self->document,
                                         G_OBJECT_TYPE (carom_scene_get_simulation (scene)));
}

static GtkWidget *
find_view (const CaromHandouts *self, CaromExport kind)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->stack);

  return page != NULL && kind < CAROM_N_EXPORTS ? carom_widget_find_export (page, kind) : NULL;
}

static void
show_failure (const CaromHandouts *self, const GError *error)
{
  carom_show_failure (get_window (self), _ ("Could Not Export the Picture"), error);
}

/* Pauses, so that the picture holds still behind a dialog. Says why if it returns NULL. */
static CaromArtwork *
take_artwork (const CaromHandouts *self, CaromExport kind)
{
  GtkWidget *view = find_view (self, kind);
  g_autoptr (GError) error = NULL;

  carom_debugger_pause (get_debugger (self));
  /* A submenu keeps the focus when it closes, and the window's shortcuts would go unheard. */
  carom_pages_refocus (self->pages);

  CaromArtwork *artwork = view != NULL ? carom_widget_export (view, kind, &error) : NULL;

  if (error != NULL)
    show_failure (self, error);
  return artwork;
}

static void
ask_to_save (CaromHandouts *self, const char *title, const char *name, CaromChosenFunc chosen)
{
  carom_chooser_ask_to_save (&self->chooser, get_window (self), title,
                             carom_document_get_file (self->document), name, chosen, self);
}

/* A suffix that the user typed outranks the menu's format. */
static void
save_picture (gpointer data, GFile *file)
{
  CaromHandouts *self = data;
  g_autoptr (CaromArtwork) artwork = take_artwork (self, self->kind);
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GError) error = NULL;

  carom_format_from_file_name (name, &self->format);
  if (artwork != NULL && !carom_artwork_save (artwork, self->format, file, &error))
    show_failure (self, error);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromHandouts *self = data;

  g_variant_get (parameter, "(ii)", &self->kind, &self->format);

  g_autoptr (CaromArtwork) artwork = take_artwork (self, self->kind);
  if (artwork == NULL || self->format >= CAROM_N_FORMATS)
    return;

  g_autofree char *name =
      g_strconcat (g_dpgettext2 (NULL, "file name", exports[self->kind].file_name),
                   carom_format_get_suffix (self->format), NULL);

  ask_to_save (self, _ ("Export Picture"), name, save_picture);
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

static void
save_events (gpointer self, GFile *file)
{
  carom_export_events (get_window (self), get_debugger (self), file);
}

static void
on_events (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_debugger_pause (get_debugger (self));

  g_autofree char *title = g_strdup_printf (
      _ ("Export the Run up to Frame %u"),
      carom_moment_get_last_whole_frame (carom_debugger_get_cursor (get_debugger (self))->moment));

  /* Translators: a file's name. */
  ask_to_save (self, title, _ ("run.csv"), save_events);
}

static void
on_worksheets (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (
      g_object_new (CAROM_TYPE_WORKSHEET_DIALOG, "transient-for", get_window (self), NULL));
}

static void
add_view (GMenu *menu, CaromExport kind)
{
  static const char *const labels[CAROM_N_FORMATS] = { N_ ("Save as P_NG…"), N_ ("Save as _SVG…"),
                                                       N_ ("Save as P_DF…") };
  g_autoptr (GMenu) submenu = g_menu_new ();
  g_autofree char *copy = g_strdup_printf ("handouts.copy(%u)", kind);
  g_autofree char *print = g_strdup_printf ("handouts.print(%u)", kind);

  for (CaromFormat format = 0; format < CAROM_N_FORMATS; format++)
    {
      g_autofree char *save = g_strdup_printf ("handouts.save((%u,%u))", kind, format);

      g_menu_append (submenu, _ (labels[format]), save);
    }
  g_menu_append (submenu, _ ("_Copy"), copy);
  g_menu_append (submenu, _ ("_Print…"), print);
  g_menu_append_submenu (menu, _ (exports[kind].title), G_MENU_MODEL (submenu));
}

static void
fill_menu (CaromHandouts *self)
{
  if (gtk_widget_in_destruction (GTK_WIDGET (self->stack)))
    return;

  g_menu_remove_all (self->menu);
  for (CaromExport kind = 0; kind < CAROM_N_EXPORTS; kind++)
    if (find_view (self, kind) != NULL)
      add_view (self->menu, kind);

  if (find_view (self, CAROM_EXPORT_MAZE) != NULL)
    g_menu_append (self->menu, _ ("Events as CSV…"), "handouts.events");
  if (find_view (self, CAROM_EXPORT_SCREEN) != NULL)
    g_menu_append (self->menu, _ ("Frames as CSV…"), "handouts.events");
  g_menu_append (self->menu, _ ("_Worksheets…"), "handouts.worksheets");
}

static void
carom_handouts_finalize (GObject *object)
{
  carom_chooser_clear (&CAROM_HANDOUTS (object)->chooser);

  G_OBJECT_CLASS (carom_handouts_parent_class)->finalize (object);
}

static void
carom_handouts_class_init (CaromHandoutsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_handouts_finalize;
}

static void
carom_handouts_init (CaromHandouts *self)
{
  static const GActionEntry entries[] = {
    { "save", on_save, "(ii)" }, { "copy", on_copy, "i" },        { "print", on_print, "i" },
    { "events", on_events },     { "worksheets", on_worksheets },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

void
carom_add_handouts (GtkStack *stack, CaromPages *pages, CaromDocument *document, GMenu *menu)
{
  g_autoptr (CaromHandouts) self = g_object_new (CAROM_TYPE_HANDOUTS, NULL);

  self->stack = stack;
  self->pages = pages;
  self->document = document;
  self->menu = menu;
  gtk_widget_insert_action_group (GTK_WIDGET (get_window (self)), "handouts",
                                  G_ACTION_GROUP (self));
  fill_menu (self);
  /* After the page has been made. */
  g_signal_connect_object (stack, "notify::visible-child", G_CALLBACK (fill_menu), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
