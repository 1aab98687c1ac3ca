#include "app/files/import-export.h"

#include "app/dialogs.h"
#include "app/files/chooser.h"
#include "app/files/loading.h"
#include "core/base/saving.h"
#include "core/bounce/edit/edits.h"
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
  CaromChooser chooser;
  CaromTableFormat format; /* Of the export under way. */
};

G_DEFINE_FINAL_TYPE (CaromImportExport, carom_import_export, G_TYPE_SIMPLE_ACTION_GROUP)

static guint editing_signal;
static guint lesson_signal;

static CaromDebugger *
get_debugger (const CaromImportExport *self)
{
  return carom_document_get_debugger_of (self->document, CAROM_TYPE_BOUNCE);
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
ask_to_export (CaromImportExport *self, const char *title, const char *name, CaromChosenFunc chosen)
{
  carom_chooser_ask_to_save (&self->chooser, self->window, title,
                             carom_document_get_file (self->document), name, chosen, self);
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

  g_signal_emit (self, editing_signal, 0);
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

static void
take_picture (CaromImportExport *self, CaromLoad *load)
{
  if (carom_image_is_text (load->image))
    {
      g_autoptr (CaromMaze) maze =
          carom_image_to_maze (load->image, carom_image_get_default_wall (load->image), NULL);

      install_maze (self, maze);
      return;
    }

  g_autofree char *name = carom_file_dup_title (load->file);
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

  carom_chooser_ask_to_open (&self->chooser, self->window, _ ("Import Maze"), CAROM_FILTER_MAZES,
                             import_maze, self);
}

static void
export_maze (gpointer data, GFile *file)
{
  const CaromImportExport *self = data;
  g_autoptr (GError) error = NULL;

  if (!carom_maze_save_png (get_setup (self)->maze, file, &error))
    carom_show_failure (self->window, _ ("Could Not Export the Maze"), error);
}

static void
on_export_maze (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  /* Translators: a file's name. */
  ask_to_export (self, _ ("Export Maze"), _ ("maze.png"), export_maze);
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
  /* The user may have changed the ways while it was being read. */
  if (load->ways != get_setup (self)->ways)
    {
      import_table (self, load->file);
      return;
    }

  g_signal_emit (self, editing_signal, 0);
  carom_take_table (get_debugger (self), &load->table);
}

static void
on_import_table (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromImportExport *self = data;

  carom_chooser_ask_to_open (&self->chooser, self->window, _ ("Import Table"), CAROM_FILTER_TABLES,
                             import_table, self);
}

static void
export_table (gpointer data, GFile *file)
{
  const CaromImportExport *self = data;
  const CaromTable *table = carom_bounce_setup_get_table (get_setup (self));
  const char *warning = carom_table_get_format_warning (table, self->format);
  g_autofree char *text = carom_table_format (table, self->format);
  g_autoptr (GError) error = NULL;

  if (!carom_text_save (file, text, &error))
    carom_show_failure (self->window, _ ("Could Not Export the Table"), error);
  else if (warning != NULL)
    carom_debugger_notify (get_debugger (self), warning);
}

static void
on_export_table (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const char *const suffixes[] = {
    [CAROM_TABLE_CSV] = ".csv", [CAROM_TABLE_BASIC] = ".bas", [CAROM_TABLE_C] = ".c"
  };
  CaromImportExport *self = data;

  if (!carom_table_format_from_name (g_variant_get_string (parameter, NULL), &self->format))
    return;

  g_autofree char *name = g_strconcat (C_ ("file name", "table"), suffixes[self->format], NULL);

  ask_to_export (self, _ ("Export Table"), name, export_table);
}

/* --- Any file --- */

static void
on_loaded (gpointer data, CaromLoad *load)
{
  CaromImportExport *self = data;

  if (load->kind == CAROM_LOAD_SCENE)
    carom_document_open (self->document, load->workspace, load->file);
  else if (load->kind == CAROM_LOAD_LESSON)
    g_signal_emit (self, lesson_signal, 0, load->lesson, load->file);
  else if (load->kind == CAROM_LOAD_MAZE)
    take_picture (self, load);
  else if (load->kind == CAROM_LOAD_TABLE)
    take_table (self, load);
  else
    g_application_open (G_APPLICATION (gtk_window_get_application (self->window)), &load->file, 1,
                        "");
}

static void
load_as (CaromImportExport *self, GFile *file, CaromLoadKind kind)
{
  carom_load (self->window, (CaromLoad){ file, kind, get_setup (self)->ways }, on_loaded, self);
}

void
carom_import_export_open (CaromImportExport *self, GFile *file)
{
  load_as (self, file, CAROM_LOAD_ANY);
}

static void
on_open_uri (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  carom_import_export_open (self, file);
}

static void
open_any (gpointer self, GFile *file)
{
  carom_import_export_open (self, file);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromImportExport *self = data;

  carom_chooser_ask_to_open (&self->chooser, self->window, _ ("Open"),
                             CAROM_FILTER_SCENES | CAROM_FILTER_MAZES | CAROM_FILTER_TABLES |
                                 CAROM_FILTER_LESSONS | CAROM_FILTER_ANSWERS,
                             open_any, self);
}

static void
carom_import_export_finalize (GObject *object)
{
  carom_chooser_clear (&CAROM_IMPORT_EXPORT (object)->chooser);

  G_OBJECT_CLASS (carom_import_export_parent_class)->finalize (object);
}

static void
carom_import_export_class_init (CaromImportExportClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_import_export_finalize;
  editing_signal = g_signal_new ("editing", CAROM_TYPE_IMPORT_EXPORT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  lesson_signal = g_signal_new ("lesson-loaded", CAROM_TYPE_IMPORT_EXPORT, G_SIGNAL_RUN_LAST, 0,
                                NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_FILE);
}

static void
carom_import_export_init (CaromImportExport *self)
{
  static const GActionEntry entries[] = {
    { "open", on_open },
    { "open-uri", on_open_uri, "s" },
    { "new-maze", on_new_maze },
    { "import-maze", on_import_maze },
    { "export-maze", on_export_maze },
    { "import-table", on_import_table },
    { "export-table", on_export_table, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

CaromImportExport *
carom_import_export_new (GtkWindow *window, CaromDocument *document)
{
  CaromImportExport *self = g_object_new (CAROM_TYPE_IMPORT_EXPORT, NULL);

  self->window = window;
  self->document = document;
  return self;
}
