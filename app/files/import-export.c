#include "app/files/import-export.h"

#include "app/dialogs.h"
#include "app/files/chooser.h"
#include "app/files/export.h"
#include "core/bounce/edit/edits.h"
#include "core/formats/maze-scale.h"
#include "core/formats/table-file.h"
#include "ui/bounce/image-dialog.h"
#include "ui/bounce/new-maze-dialog.h"
#include "ui/bounce/table-actions.h"

#include <glib/gi18n.h>

struct _CaromImportExport
{
  GSimpleActionGroup parent_instance;

  GtkWindow *window;
  CaromDocument *document;
  CaromPages *pages;
  CaromTableFormat format; /* Of the export under way. */
};

G_DEFINE_FINAL_TYPE (CaromImportExport, carom_import_export, G_TYPE_SIMPLE_ACTION_GROUP)

static CaromDebugger *
get_debugger (const CaromImportExport *self)
{
  return carom_pages_get_debugger (self->pages, CAROM_TYPE_BOUNCE);
}

static CaromScene *
get_scene (const CaromImportExport *self)
{
  return carom_debugger_get_scene (get_debugger (self));
}

static const CaromBounceSetup *
get_setup (const CaromImportExport *self)
{
  return carom_scene_get_setup (get_scene (self));
}

static void
ask_to_export (CaromImportExport *self, CaromSaveRequest request, CaromChosenFunc chosen)
{
  request.neighbour = carom_document_get_file (self->document);
  carom_ask_to_save (self->window, request, chosen, self);
}

static void load_as (CaromImportExport *self, GFile *file, CaromLoadKind kind);

/* --- Mazes --- */

static guint
count_walled_in (const CaromBounceSetup *setup)
{
  guint n_balls = 0;

  for (guint i = 0; i < setup->starts->len; i++)
    {
      const CaromStart *start = &g_array_index (setup->starts, CaromStart, i);

      n_balls += carom_maze_is_wall (setup->maze, start->x, start->y);
    }
  return n_balls;
}

static void
install_maze (CaromImportExport *self, CaromMaze *maze)
{
  g_autoptr (GString) notice = g_string_new (NULL);

  carom_pages_turn_to (self->pages, CAROM_TYPE_BOUNCE);
  carom_debugger_restart (get_debugger (self));

  const guint n_removed = carom_edit_maze (get_scene (self), maze);
  const guint n_walled_in = count_walled_in (get_setup (self));

  if (n_removed > 0)
    g_string_append_printf (notice,
                            ngettext ("%u ball outside the new maze was removed. ",
                                      "%u balls outside the new maze were removed. ", n_removed),
                            n_removed);
  if (n_walled_in > 0)
    g_string_append_printf (
        notice,
        ngettext ("%u ball now starts in a wall.", "%u balls now start in a wall.", n_walled_in),
        n_walled_in);
  if (notice->len > 0)
    carom_debugger_notify (get_debugger (self), g_strchomp (notice->str));
}

static void
on_create_maze (CaromImportExport *self, const char *response, CaromNewMazeDialog *dialog)
{
  g_autoptr (CaromMaze) maze = carom_new_maze_dialog_create_maze (dialog);

  install_maze (self, maze);
}

static void
on_new_maze (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromImportExport *self = data;
  CaromNewMazeDialog *dialog = carom_new_maze_dialog_new (self->window, get_setup (self)->maze);

  g_signal_connect_object (dialog, "response::create", G_CALLBACK (on_create_maze), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* NULL unless it is Carom's own text, with walls thick enough, so that there is nothing to ask. */
static CaromMaze *
make_maze_if_ready (const CaromImage *image)
{
  const CaromGrid *grid = carom_image_get_grid (image);
  if (grid == NULL || !grid->is_plain)
    return NULL;

  g_autoptr (CaromMaze) maze =
      carom_image_to_maze (image, carom_image_get_default_wall (image), NULL);
  return carom_maze_has_thin_walls (maze) ? NULL : g_steal_pointer (&maze);
}

static void
take_image (CaromImportExport *self, CaromLoad *load)
{
  g_autoptr (CaromMaze) maze = make_maze_if_ready (load->image);

  if (maze != NULL)
    {
      install_maze (self, maze);
      return;
    }

  g_autofree char *name = carom_file_dup_title (load->source.file);
  CaromImageDialog *dialog =
      carom_image_dialog_new (self->window, g_steal_pointer (&load->image), name);

  g_signal_connect_object (dialog, "accepted", G_CALLBACK (install_maze), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
import_maze (gpointer self, GFile *file)
{
  load_as (self, file, CAROM_LOAD_MAZE);
}

static void
on_import_maze (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromImportExport *self = data;

  carom_ask_to_open (self->window, _ ("Import Maze"), CAROM_FILTER_MAZES, import_maze, self);
}

static gboolean
write_maze (gpointer bounce, GFile *file, GCancellable *cancellable, GError **error)
{
  return carom_maze_save_png (carom_bounce_get_setup (bounce)->maze, file, error);
}

static void
export_maze (gpointer data, GFile *file)
{
  static const CaromExportKind kind = { write_maze, g_object_unref };
  const CaromImportExport *self = data;

  carom_export (self->window, file, _ ("Could Not Export the Maze"), &kind,
                g_object_ref (carom_scene_get_bounce (get_scene (self))));
}

static void
on_export_maze (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  /* Translators: a file's name. */
  ask_to_export (self, (CaromSaveRequest){ _ ("Export Maze"), _ ("maze.png") }, export_maze);
}

/* --- Tables --- */

static void
import_table (gpointer self, GFile *file)
{
  load_as (self, file, CAROM_LOAD_TABLE);
}

static void
take_table (CaromImportExport *self, const CaromLoad *load)
{
  /* A table that does not give its ways takes the scene's, which the reading may not have known. */
  if (load->ways != get_setup (self)->ways)
    {
      import_table (self, load->source.file);
      return;
    }

  carom_pages_turn_to (self->pages, CAROM_TYPE_BOUNCE);
  carom_take_table (get_debugger (self), &load->table);
}

static void
on_import_table (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromImportExport *self = data;

  carom_ask_to_open (self->window, _ ("Import Table"), CAROM_FILTER_TABLES, import_table, self);
}

static void
export_table (gpointer data, GFile *file)
{
  const CaromImportExport *self = data;
  const CaromTable *table = carom_bounce_setup_get_table (get_setup (self));
  const char *warning = carom_table_get_format_warning (table, self->format);
  g_autofree char *text = carom_table_format (table, self->format);

  carom_export_text (self->window, file, _ ("Could Not Export the Table"), text);
  if (warning != NULL)
    carom_debugger_notify (get_debugger (self), warning);
}

static void
on_export_table (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const char *const suffixes[] = {
    [CAROM_TABLE_CSV] = ".csv", [CAROM_TABLE_BASIC] = ".bas", [CAROM_TABLE_C] = ".c"
  };
  static const char *const other_suffixes[] = { "txt", "asc", "h", NULL };
  CaromImportExport *self = data;

  if (!carom_table_format_from_name (g_variant_get_string (parameter, NULL), &self->format))
    return;

  g_autofree char *name = g_strconcat (C_ ("file name", "table"), suffixes[self->format], NULL);

  ask_to_export (self,
                 (CaromSaveRequest){ _ ("Export Table"), name, .other_suffixes = other_suffixes },
                 export_table);
}

/* --- Either --- */

void
carom_import_export_take (CaromImportExport *self, CaromLoad *load)
{
  if (load->kind == CAROM_LOAD_MAZE)
    take_image (self, load);
  else
    take_table (self, load);
}

static void
on_loaded (gpointer self, CaromLoad *load)
{
  carom_import_export_take (self, load);
}

static void
load_as (CaromImportExport *self, GFile *file, CaromLoadKind kind)
{
  g_autoptr (CaromLoad) load = carom_load_new (kind, file);

  load->ways = get_setup (self)->ways;
  carom_load_start (load, self->window, on_loaded, self);
}

static void
carom_import_export_class_init (CaromImportExportClass *klass)
{
}

static void
carom_import_export_init (CaromImportExport *self)
{
  static const GActionEntry entries[] = {
    { "new-maze", on_new_maze },
    { "import-maze", on_import_maze },
    { "export-maze", on_export_maze },
    { "import-table", on_import_table },
    { "export-table", on_export_table, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

CaromImportExport *
carom_import_export_new (CaromDocument *document, CaromPages *pages)
{
  CaromImportExport *self = g_object_new (CAROM_TYPE_IMPORT_EXPORT, NULL);

  self->window = carom_document_get_window (document);
  self->pages = pages;
  self->document = document;
  return self;
}
