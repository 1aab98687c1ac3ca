#include "app/files/document.h"

#include "app/dialogs.h"
#include "app/files/autosave.h"
#include "app/files/chooser.h"
#include "app/files/recent.h"
#include "core/formats/examples.h"
#include "core/formats/scene-file.h"
#include "ui/common/settings.h"

#include <glib/gi18n.h>

/* A scene's origin: a file, an example, or else something with a title, such as a lesson. */
typedef struct
{
  GFile *file;
  const CaromExample *example;
  char *title;
} Source;

struct _CaromDocument
{
  GObject parent_instance;

  GtkWindow *window;
  CaromWorkspace *workspace;
  GHashTable *debuggers; /* By the GType of their simulation. */
  GSimpleActionGroup *actions;
  CaromChooser chooser;
  GtkWidget *question;
  Source source;
  CaromAutosave *autosave;

  /* What follows once the changes are saved or discarded. Leaving with no next workspace closes. */
  gboolean is_leaving;
  CaromWorkspace *next_workspace;
  Source next;
};

G_DEFINE_FINAL_TYPE (CaromDocument, carom_document, G_TYPE_OBJECT)

static guint changed_signal;
static guint opened_signal;

static void
announce_change (CaromDocument *self)
{
  if (carom_workspace_is_modified (self->workspace))
    carom_autosave_touch (self->autosave);
  else
    carom_autosave_forget (self->autosave);
  g_signal_emit (self, changed_signal, 0);
}

static void
describe (gpointer data, CaromWork *work)
{
  CaromDocument *self = data;

  if (!carom_workspace_is_modified (self->workspace))
    return;

  *work = (CaromWork){ CAROM_WORK_SCENE, carom_document_dup_title (self),
                       .text = carom_workspace_format (self->workspace) };
  g_set_object (&work->file, self->source.file);
}

static void
set_workspace (CaromDocument *self, CaromWorkspace *workspace)
{
  g_set_object (&self->workspace, workspace);
  g_signal_connect_object (carom_workspace_get_figures (workspace), "changed",
                           G_CALLBACK (announce_change), self, G_CONNECT_SWAPPED);
}

static CaromWorkspace *
load_example (const CaromExample *example)
{
  g_autoptr (CaromScene) scene = carom_example_load (example);
  CaromWorkspace *workspace = carom_workspace_new (scene);

  carom_settings_restyle (carom_workspace_get_figures (workspace));
  return workspace;
}

static void
set_source (Source *source, Source other)
{
  char *title = g_strdup (other.title);

  g_set_object (&source->file, other.file);
  source->example = other.example;
  g_free (source->title);
  source->title = title;
}

/* A field takes in what was typed as it loses the focus. */
static void
finish_typing (CaromDocument *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);

  if (!GTK_IS_TEXT (focus))
    return;

  gtk_window_set_focus (self->window, NULL);
  gtk_text_grab_focus_without_selecting (GTK_TEXT (focus));
}

static void
stay (CaromDocument *self)
{
  self->is_leaving = FALSE;
  g_clear_object (&self->next_workspace);
  set_source (&self->next, (Source){ NULL });
}

static void
open_scene (gpointer type, gpointer debugger, gpointer self)
{
  carom_debugger_set_scene (
      debugger,
      carom_workspace_get_scene_of (CAROM_DOCUMENT (self)->workspace, GPOINTER_TO_SIZE (type)));
}

static void
pause_debugger (gpointer type, gpointer debugger, gpointer data)
{
  carom_debugger_pause (debugger);
}

static void
leave (CaromDocument *self)
{
  g_autoptr (CaromWorkspace) workspace = g_steal_pointer (&self->next_workspace);

  if (workspace == NULL)
    {
      gtk_window_destroy (self->window);
      return;
    }

  set_source (&self->source, self->next);
  stay (self);
  carom_autosave_forget (self->autosave);
  set_workspace (self, workspace);
  g_hash_table_foreach (self->debuggers, open_scene, self);
  g_signal_emit (self, opened_signal, 0);
  announce_change (self);
}

static void
save_to (gpointer data, GFile *file)
{
  CaromDocument *self = data;
  g_autoptr (GError) error = NULL;

  if (!carom_workspace_save (self->workspace, file, &error))
    {
      carom_show_failure (self->window, _ ("Could Not Save the Scene"), error);
      return;
    }

  carom_recent_add (file);
  set_source (&self->source, (Source){ .file = file });
  announce_change (self);

  /* What was read from this very file is now out of date. */
  if (self->is_leaving && (self->next.file == NULL || !g_file_equal (self->next.file, file)))
    leave (self);
}

static void
save_as (CaromDocument *self)
{
  g_autofree char *title = carom_document_dup_title (self);
  g_autofree char *name = g_strconcat (
      title, self->source.file == NULL && !g_str_has_suffix (title, ".carom") ? ".carom" : "",
      NULL);

  carom_chooser_ask_to_save (&self->chooser, self->window, _ ("Save Scene"), self->source.file,
                             name, save_to, self);
}

static void
save (CaromDocument *self)
{
  if (self->source.file != NULL)
    save_to (self, self->source.file);
  else
    save_as (self);
}

static void
on_answer (CaromDocument *self, const char *response)
{
  g_clear_weak_pointer (&self->question);
  if (g_str_equal (response, "save"))
    save (self);
  else if (g_str_equal (response, "discard"))
    leave (self);
}

static void
ask_to_leave (CaromDocument *self, CaromWorkspace *workspace, Source source)
{
  if (self->question != NULL || self->chooser.dialog != NULL)
    return;

  finish_typing (self);
  self->is_leaving = TRUE;
  g_set_object (&self->next_workspace, workspace);
  set_source (&self->next, source);

  if (!carom_workspace_is_modified (self->workspace))
    {
      leave (self);
      return;
    }

  g_autofree char *title = carom_document_dup_title (self);

  g_hash_table_foreach (self->debuggers, pause_debugger, NULL);
  g_set_weak_pointer (&self->question, GTK_WIDGET (carom_ask_about_changes (self->window, title)));
  g_signal_connect_object (self->question, "response", G_CALLBACK (on_answer), self,
                           G_CONNECT_SWAPPED);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  finish_typing (self);
  stay (self);
  save (self);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  finish_typing (self);
  stay (self);
  save_as (self);
}

static void
on_example (GSimpleAction *action, GVariant *name, gpointer self)
{
  const CaromExample *example = carom_example_find (g_variant_get_string (name, NULL));
  g_autoptr (CaromWorkspace) workspace = example != NULL ? load_example (example) : NULL;

  if (workspace != NULL)
    ask_to_leave (self, workspace, (Source){ .example = example });
}

static void
on_debugger_changed (CaromDocument *self, CaromChange change, CaromDebugger *debugger)
{
  CaromScene *scene = carom_debugger_get_scene (debugger);

  if (change & CAROM_CHANGE_MODIFIED)
    announce_change (self);
  /* A flight's tape grows without a word. */
  else if (change & CAROM_CHANGE_MOMENT && carom_scene_is_modified (scene) &&
           carom_simulation_get_tape (carom_scene_get_simulation (scene)) != NULL)
    carom_autosave_touch (self->autosave);
}

static void
carom_document_finalize (GObject *object)
{
  CaromDocument *self = CAROM_DOCUMENT (object);

  stay (self);
  carom_chooser_clear (&self->chooser);
  g_clear_weak_pointer (&self->question);
  set_source (&self->source, (Source){ NULL });

  g_object_unref (self->autosave);
  g_object_unref (self->actions);
  g_hash_table_unref (self->debuggers);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (carom_document_parent_class)->finalize (object);
}

static void
carom_document_class_init (CaromDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_document_finalize;

  opened_signal = g_signal_new ("opened", CAROM_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", CAROM_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
carom_document_init (CaromDocument *self)
{
  static const GActionEntry entries[] = {
    { "save", on_save },
    { "save-as", on_save_as },
    { "example", on_example, "s" },
  };
  g_autoptr (CaromWorkspace) workspace = load_example (&carom_examples[0]);

  self->source.example = &carom_examples[0];
  set_workspace (self, workspace);
  self->debuggers = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
}

CaromDocument *
carom_document_new (GtkWindow *window)
{
  CaromDocument *self = g_object_new (CAROM_TYPE_DOCUMENT, NULL);

  self->window = window;
  self->autosave = carom_autosave_new (window, describe, self);
  return self;
}

CaromWorkspace *
carom_document_get_workspace (CaromDocument *self)
{
  return self->workspace;
}

CaromDebugger *
carom_document_get_debugger_of (CaromDocument *self, GType type)
{
  CaromDebugger *debugger = g_hash_table_lookup (self->debuggers, GSIZE_TO_POINTER (type));

  if (debugger != NULL)
    return debugger;

  debugger = carom_debugger_new (carom_workspace_get_scene_of (self->workspace, type));
  g_signal_connect_object (debugger, "changed", G_CALLBACK (on_debugger_changed), self,
                           G_CONNECT_SWAPPED);
  g_hash_table_insert (self->debuggers, GSIZE_TO_POINTER (type), debugger);
  return debugger;
}

GActionGroup *
carom_document_get_actions (CaromDocument *self)
{
  return G_ACTION_GROUP (self->actions);
}

GFile *
carom_document_get_file (CaromDocument *self)
{
  return self->source.file;
}

char *
carom_document_dup_title (CaromDocument *self)
{
  if (self->source.title != NULL)
    return g_strdup (self->source.title);
  if (self->source.file == NULL)
    return g_strdup (_ (self->source.example->title));
  return carom_file_dup_title (self->source.file);
}

void
carom_document_open (CaromDocument *self, CaromWorkspace *workspace, GFile *file)
{
  ask_to_leave (self, workspace, (Source){ .file = file });
}

void
carom_document_show (CaromDocument *self, CaromWorkspace *workspace, const char *title,
                     gboolean may_discard)
{
  const Source source = { .title = (char *) title };

  if (!may_discard)
    {
      ask_to_leave (self, workspace, source);
      return;
    }

  finish_typing (self);
  g_set_object (&self->next_workspace, workspace);
  set_source (&self->next, source);
  leave (self);
}

gboolean
carom_document_is_unused (CaromDocument *self)
{
  return self->source.example != NULL && !carom_workspace_is_modified (self->workspace);
}

void
carom_document_recover (CaromDocument *self, CaromWorkspace *workspace, GFile *file,
                        CaromRecoveryFile *draft)
{
  carom_scene_mark_unsaved (carom_workspace_get_scene (workspace));
  g_set_object (&self->next_workspace, workspace);
  set_source (&self->next,
              (Source){ file, .title = file == NULL ? (char *) carom_recovery_file_get_title (draft)
                                                    : NULL });
  leave (self);
  carom_autosave_adopt (self->autosave, draft);
}

void
carom_document_close (CaromDocument *self)
{
  ask_to_leave (self, NULL, (Source){ NULL });
}
