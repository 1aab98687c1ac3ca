#include "app/files/run-exports.h"

#include "app/dialogs.h"
#include "app/files/chooser.h"
#include "app/files/export.h"
#include "app/files/gif-dialog.h"
#include "core/formats/pygame.h"
#include "core/formats/trace.h"
#include "ui/common/actions.h"
#include "ui/common/panel.h"

#include <glib/gi18n.h>

struct _CaromRunExports
{
  GSimpleActionGroup parent_instance;

  CaromDocument *document;
  CaromPages *pages;
  /* Of the export that is being asked about. It owns its simulation. */
  CaromAnimation run;
};

G_DEFINE_FINAL_TYPE (CaromRunExports, carom_run_exports, G_TYPE_SIMPLE_ACTION_GROUP)

/* An export on its thread. */
typedef struct
{
  CaromAnimation run;
  int n_frames_done;
} Work;

static GtkWindow *
get_window (const CaromRunExports *self)
{
  return carom_document_get_window (self->document);
}

/* The thread needs a tape of its own, since the debugger's may grow. */
static CaromSimulation *
freeze (CaromSimulation *simulation)
{
  const CaromTape *tape = carom_simulation_get_tape (simulation);

  if (tape == NULL)
    return g_object_ref (simulation);
  return CAROM_SIMULATION_GET_CLASS (simulation)
      ->copy_with_tape (simulation, carom_tape_copy_until (tape, carom_tape_get_length (tape)));
}

/* Pauses, and takes the run so far as the page shows it. FALSE if the page in front has none. */
static gboolean
take_run (CaromRunExports *self)
{
  CaromPage *page = carom_pages_get_front (self->pages);

  if (carom_page_get_parts (page).run_export_label == NULL)
    return FALSE;

  carom_widget_try_action (get_window (self), "debug.stop");
  /* A submenu keeps the focus when it closes, and the window's shortcuts would go unheard. */
  carom_pages_refocus (self->pages);

  CaromDebugger *debugger = carom_panel_get_debugger (page);
  const CaromCursor *cursor = carom_debugger_get_cursor (debugger);

  g_clear_object (&self->run.simulation);
  self->run = (CaromAnimation){
    .simulation = freeze (cursor->simulation),
    .last_frame = carom_moment_get_last_whole_frame (cursor->moment),
    .rate = carom_debugger_get_rate (debugger),
    .selected = carom_debugger_get_selected (debugger),
    .overlays = carom_page_get_view (page).overlays,
  };
  return TRUE;
}

static void
ask_to_save (CaromRunExports *self, const char *title, const char *name, CaromChosenFunc chosen)
{
  const CaromSaveRequest request = { title, name, carom_document_get_file (self->document) };

  carom_ask_to_save (get_window (self), request, chosen, self);
}

static void
start_work (const CaromRunExports *self, GFile *file, const CaromExportKind *kind)
{
  const Work work = { self->run };

  g_object_ref (work.run.simulation);
  carom_export (get_window (self), file, _ ("Could Not Export the Run"), kind,
                g_memdup2 (&work, sizeof work));
}

static void
free_work (gpointer data)
{
  g_autofree Work *work = data;

  g_object_unref (work->run.simulation);
}

/* --- CSV --- */

static gboolean
write_csv (gpointer data, GFile *file, GCancellable *cancellable, GError **error)
{
  const Work *work = data;

  return carom_trace_save (work->run.simulation, work->run.last_frame, file, cancellable, error);
}

static void
save_csv (gpointer self, GFile *file)
{
  static const CaromExportKind kind = { write_csv, free_work, .can_cancel = TRUE };

  start_work (self, file, &kind);
}

static void
on_csv (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromRunExports *self = data;

  if (!take_run (self))
    return;

  g_autofree char *title =
      g_strdup_printf (_ ("Export the Run up to Frame %u"), self->run.last_frame);

  /* Translators: a file's name. */
  ask_to_save (self, title, _ ("run.csv"), save_csv);
}

/* --- GIF --- */

static gboolean
write_gif (gpointer data, GFile *file, GCancellable *cancellable, GError **error)
{
  Work *work = data;

  return carom_animation_save (&work->run, file, &work->n_frames_done, cancellable, error);
}

static double
get_gif_fraction (gconstpointer data)
{
  const Work *work = data;

  return (double) g_atomic_int_get (&work->n_frames_done) /
         (work->run.last_frame - work->run.first_frame + 1);
}

static void
save_gif (gpointer self, GFile *file)
{
  static const CaromExportKind kind = { write_gif, free_work, .can_cancel = TRUE,
                                        .get_fraction = get_gif_fraction };

  start_work (self, file, &kind);
}

static void
on_frames_chosen (CaromRunExports *self, const char *response, CaromGifDialog *dialog)
{
  carom_gif_dialog_get_frames (dialog, &self->run.first_frame, &self->run.last_frame);
  /* Translators: a file's name. */
  ask_to_save (self, _ ("Export as GIF"), _ ("run.gif"), save_gif);
}

static void
on_gif (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromRunExports *self = data;

  if (!take_run (self))
    return;

  CaromGifDialog *dialog =
      carom_gif_dialog_new (get_window (self), self->run.last_frame, self->run.rate);

  g_signal_connect_object (dialog, "response::export", G_CALLBACK (on_frames_chosen), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* --- pygame --- */

static const CaromBounceSetup *
get_setup (const CaromAnimation *run)
{
  return carom_bounce_get_setup (CAROM_BOUNCE (run->simulation));
}

static gboolean
write_game (gpointer data, GFile *file, GCancellable *cancellable, GError **error)
{
  const Work *work = data;

  return carom_pygame_save (get_setup (&work->run), work->run.rate, file, error);
}

static void
save_game (gpointer self, GFile *file)
{
  static const CaromExportKind kind = { write_game, free_work };

  start_work (self, file, &kind);
}

static void
ask_to_save_game (CaromRunExports *self)
{
  /* Translators: a file's name. */
  ask_to_save (self, _ ("Export as a pygame Program"), _ ("bounce.py"), save_game);
}

static void
warn_of_lua_rule (CaromRunExports *self)
{
  const CaromResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "export", _ ("_Export…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  AdwMessageDialog *dialog =
      carom_ask (get_window (self), _ ("Export Without the Lua Rule?"),
                 _ ("The scene’s Lua rule does not carry over to Python. The game will bounce by "
                    "the table, so its balls may move differently."),
                 responses);

  g_signal_connect_object (dialog, "response::export", G_CALLBACK (ask_to_save_game), self,
                           G_CONNECT_SWAPPED);
}

static void
on_pygame (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromRunExports *self = data;

  if (!take_run (self) || !CAROM_IS_BOUNCE (self->run.simulation))
    return;

  if (get_setup (&self->run)->rule != NULL)
    warn_of_lua_rule (self);
  else
    ask_to_save_game (self);
}

/* --- The actions --- */

static void
carom_run_exports_finalize (GObject *object)
{
  g_clear_object (&CAROM_RUN_EXPORTS (object)->run.simulation);
  G_OBJECT_CLASS (carom_run_exports_parent_class)->finalize (object);
}

static void
carom_run_exports_class_init (CaromRunExportsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_run_exports_finalize;
}

static void
carom_run_exports_init (CaromRunExports *self)
{
  static const GActionEntry entries[] = {
    { "csv", on_csv },
    { "gif", on_gif },
    { "pygame", on_pygame },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

void
carom_add_run_exports (CaromDocument *document, CaromPages *pages)
{
  g_autoptr (CaromRunExports) self = g_object_new (CAROM_TYPE_RUN_EXPORTS, NULL);

  self->document = document;
  self->pages = pages;
  gtk_widget_insert_action_group (GTK_WIDGET (get_window (self)), "run", G_ACTION_GROUP (self));
}

void
carom_list_run_exports (CaromPage *page, GMenu *menu)
{
  const char *csv_label = carom_page_get_parts (page).run_export_label;

  if (csv_label == NULL)
    return;

  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append (section, _ ("Animation as GIF…"), "run.gif");
  g_menu_append (section, _ (csv_label), "run.csv");
  if (CAROM_IS_BOUNCE (carom_debugger_get_cursor (carom_panel_get_debugger (page))->simulation))
    g_menu_append (section, _ ("Game in Python…"), "run.pygame");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
}
