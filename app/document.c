#include "app/document.h"

#include "app/dialogs.h"
#include "core/formats/examples.h"
#include "core/formats/scene-file.h"

#include <glib/gi18n.h>

/* A scene's origin: a file, or else an example. */
typedef struct
{
  GFile *file;
  const CaromExample *example;
} Source;

struct _CaromDocument
{
  GObject parent_instance;

  GtkWindow *window;
  CaromDebugger *debugger;
  GSimpleActionGroup *actions;
  GtkNativeDialog *chooser;
  Source source;

  /* While the user is asked about unsaved changes. Leaving with no next source closes. */
  gboolean is_leaving;
  Source next;
};

G_DEFINE_FINAL_TYPE (CaromDocument, carom_document, G_TYPE_OBJECT)

static guint changed_signal;

static void
set_source (Source *source, GFile *file, const CaromExample *example)
{
  g_set_object (&source->file, file);
  source->example = example;
}

static void
stay (CaromDocument *self)
{
  self->is_leaving = FALSE;
  set_source (&self->next, NULL, NULL);
}

static void
leave (CaromDocument *self)
{
  g_autoptr (GFile) file = g_steal_pointer (&self->next.file);
  const CaromExample *example = self->next.example;
  g_autoptr (GError) error = NULL;

  stay (self);
  if (file == NULL && example == NULL)
    {
      gtk_window_destroy (self->window);
      return;
    }

  g_autoptr (CaromScene) scene =
      file != NULL ? carom_scene_load (file, &error) : carom_example_load (example);
  if (scene == NULL)
    {
      carom_show_failure (self->window, _ ("Could Not Open the Scene"), error);
      return;
    }

  set_source (&self->source, file, example);
  carom_debugger_set_scene (self->debugger, scene);
}

static void
save_to (CaromDocument *self, GFile *file)
{
  g_autoptr (GError) error = NULL;

  if (!carom_scene_save (carom_debugger_get_scene (self->debugger), file, &error))
    {
      stay (self);
      carom_show_failure (self->window, _ ("Could Not Save the Scene"), error);
      return;
    }

  set_source (&self->source, file, NULL);
  g_signal_emit (self, changed_signal, 0);
  if (self->is_leaving)
    leave (self);
}

static void
on_file_chosen (CaromDocument *self, int response)
{
  g_autoptr (GtkFileChooserNative) chooser =
      GTK_FILE_CHOOSER_NATIVE (g_steal_pointer (&self->chooser));
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;

  if (file == NULL)
    stay (self);
  else if (gtk_file_chooser_get_action (GTK_FILE_CHOOSER (chooser)) == GTK_FILE_CHOOSER_ACTION_OPEN)
    carom_document_open (self, file);
  else
    save_to (self, file);
}

static void
choose_file (CaromDocument *self, GtkFileChooserAction action)
{
  g_autofree char *title = carom_document_dup_title (self);

  if (self->chooser != NULL)
    return;

  self->chooser = carom_scene_chooser_new (self->window, action, self->source.file, title);
  g_signal_connect_swapped (self->chooser, "response", G_CALLBACK (on_file_chosen), self);
  gtk_native_dialog_show (self->chooser);
}

static void
save (CaromDocument *self)
{
  if (self->source.file != NULL)
    save_to (self, self->source.file);
  else
    choose_file (self, GTK_FILE_CHOOSER_ACTION_SAVE);
}

static void
on_answer (CaromDocument *self, const char *response)
{
  if (g_str_equal (response, "save"))
    save (self);
  else if (g_str_equal (response, "discard"))
    leave (self);
  else
    stay (self);
}

static void
ask_to_leave (CaromDocument *self, GFile *file, const CaromExample *example)
{
  if (self->is_leaving)
    return;

  self->is_leaving = TRUE;
  set_source (&self->next, file, example);
  if (!carom_scene_is_modified (carom_debugger_get_scene (self->debugger)))
    {
      leave (self);
      return;
    }

  g_autofree char *title = carom_document_dup_title (self);
  carom_debugger_pause (self->debugger);
  g_signal_connect_object (carom_ask_about_changes (self->window, title), "response",
                           G_CALLBACK (on_answer), self, G_CONNECT_SWAPPED);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose_file (self, GTK_FILE_CHOOSER_ACTION_OPEN);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save (self);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose_file (self, GTK_FILE_CHOOSER_ACTION_SAVE);
}

static void
on_example (GSimpleAction *action, GVariant *name, gpointer self)
{
  const CaromExample *example = carom_example_find (g_variant_get_string (name, NULL));

  if (example != NULL)
    ask_to_leave (self, NULL, example);
}

static void
on_debugger_changed (CaromDocument *self, CaromChange change)
{
  if (change & CAROM_CHANGE_MODIFIED)
    g_signal_emit (self, changed_signal, 0);
}

static void
carom_document_finalize (GObject *object)
{
  CaromDocument *self = CAROM_DOCUMENT (object);

  g_clear_object (&self->chooser);
  g_clear_object (&self->source.file);
  g_clear_object (&self->next.file);
  g_object_unref (self->actions);
  g_object_unref (self->debugger);

  G_OBJECT_CLASS (carom_document_parent_class)->finalize (object);
}

static void
carom_document_class_init (CaromDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_document_finalize;

  changed_signal = g_signal_new ("changed", CAROM_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
carom_document_init (CaromDocument *self)
{
  static const GActionEntry entries[] = {
    { "open", on_open },
    { "save", on_save },
    { "save-as", on_save_as },
    { "example", on_example, "s" },
  };
  g_autoptr (CaromScene) scene = carom_example_load (&carom_examples[0]);

  self->source.example = &carom_examples[0];
  self->debugger = carom_debugger_new (scene);
  g_signal_connect_object (self->debugger, "changed", G_CALLBACK (on_debugger_changed), self,
                           G_CONNECT_SWAPPED);

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
}

CaromDocument *
carom_document_new (GtkWindow *window)
{
  CaromDocument *self = g_object_new (CAROM_TYPE_DOCUMENT, NULL);

  self->window = window;
  return self;
}

CaromDebugger *
carom_document_get_debugger (CaromDocument *self)
{
  return self->debugger;
}

GActionGroup *
carom_document_get_actions (CaromDocument *self)
{
  return G_ACTION_GROUP (self->actions);
}

char *
carom_document_dup_title (CaromDocument *self)
{
  if (self->source.file == NULL)
    return g_strdup (_ (self->source.example->title));

  g_autofree char *name = g_file_get_basename (self->source.file);
  return g_filename_display_name (name);
}

void
carom_document_open (CaromDocument *self, GFile *file)
{
  ask_to_leave (self, file, NULL);
}

void
carom_document_close (CaromDocument *self)
{
  ask_to_leave (self, NULL, NULL);
}
