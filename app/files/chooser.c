#include "app/files/chooser.h"

#include "app/dialogs.h"
#include "core/base/text.h"
#include "core/homework/answers.h"
#include "core/system/system.h"

#include <glib/gi18n.h>

/* It frees itself when it is answered, or its parent closes. */
typedef struct
{
  GtkWindow *parent;
  GtkFileChooser *dialog;
  CaromChosenFunc chosen;
  gpointer data;

  GStrv suffixes; /* The first is the offered one. NULL unless it is for saving. */
  GFile *file;
} Question;

static void
free_question (Question *question)
{
  g_signal_handlers_disconnect_by_data (question->parent, question);
  g_object_unref (question->dialog);
  g_strfreev (question->suffixes);
  g_clear_object (&question->file);
  g_free (question);
}

static void
conclude (Question *question, gboolean is_accepted)
{
  const CaromChosenFunc chosen = question->chosen;
  gpointer data = question->data;
  g_autoptr (GFile) file = g_steal_pointer (&question->file);

  free_question (question);
  if (is_accepted)
    chosen (data, file);
}

static void
on_replace_response (Question *question, const char *response)
{
  conclude (question, g_str_equal (response, "replace"));
}

static void
ask_to_replace (Question *question)
{
  const CaromResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  g_autofree char *name = carom_file_dup_title (question->file);
  g_autofree char *body = g_strdup_printf (_ ("This folder already has a file called “%s”."), name);
  AdwMessageDialog *dialog = carom_ask (question->parent, _ ("Replace the File?"), body, responses);

  /* The closure ends with the chooser, should the parent close first. */
  GClosure *closure = g_cclosure_new_swap (G_CALLBACK (on_replace_response), question, NULL);

  g_object_watch_closure (G_OBJECT (question->dialog), closure);
  g_signal_connect_closure (dialog, "response", closure, FALSE);
}

/* Returns whether the name needed one. */
static gboolean
add_suffix (Question *question)
{
  if (question->suffixes == NULL ||
      carom_file_has_extension (question->file, (const char *const *) question->suffixes))
    return FALSE;

  g_autoptr (GFile) typed = question->file;
  g_autofree char *uri = g_file_get_uri (typed);
  g_autofree char *full_uri =
      g_strconcat (uri, g_str_has_suffix (uri, ".") ? "" : ".", question->suffixes[0], NULL);

  question->file = g_file_new_for_uri (full_uri);
  return TRUE;
}

static void
on_response (Question *question, int response)
{
  if (response == GTK_RESPONSE_ACCEPT)
    question->file = gtk_file_chooser_get_file (question->dialog);

  /* The chooser has asked only about the name as it was typed. */
  if (question->file != NULL && add_suffix (question) && g_file_query_exists (question->file, NULL))
    ask_to_replace (question);
  else
    conclude (question, question->file != NULL);
}

static Question *
prepare (GtkWindow *parent, const char *title, GtkFileChooserAction action, CaromChosenFunc chosen,
         gpointer data)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (title, parent, action, NULL, NULL);
  Question *question = g_new (Question, 1);

  *question = (Question){ parent, GTK_FILE_CHOOSER (dialog), chosen, data };
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_response), question);
  g_signal_connect_swapped (parent, "unrealize", G_CALLBACK (free_question), question);
  return question;
}

static void
add_filters (GtkFileChooser *dialog, CaromFilters filters)
{
  static const struct
  {
    CaromFilters kind;
    const char *suffixes[18];
  } kinds[] = {
    { CAROM_FILTER_SCENES, { "carom" } },
    { CAROM_FILTER_LESSONS, { "lesson" } },
    { CAROM_FILTER_MAZES,
      { "txt", "csv", "tsv", "map", "lay", "maze", "tmx", "asc", "bas", "pi1", "pi2", "pi3", "pc1",
        "pc2", "pc3", "neo" } },
    { CAROM_FILTER_TABLES, { "txt", "csv", "tsv", "bas", "asc" } },
    { CAROM_FILTER_ANSWERS, { CAROM_ANSWERS_EXTENSION } },
    { CAROM_FILTER_ZIPS, { "zip" } },
  };
  g_autoptr (GtkFileFilter) known = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) any = gtk_file_filter_new ();

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    for (const char *const *suffix = kinds[i].suffixes; filters & kinds[i].kind && *suffix != NULL;
         suffix++)
      gtk_file_filter_add_suffix (known, *suffix);
  if (filters & CAROM_FILTER_MAZES)
    gtk_file_filter_add_pixbuf_formats (known);

  gtk_file_filter_set_name (known, _ ("Supported Files"));
  gtk_file_chooser_add_filter (dialog, known);
  gtk_file_filter_set_name (any, _ ("All Files"));
  gtk_file_filter_add_pattern (any, "*");
  gtk_file_chooser_add_filter (dialog, any);
}

void
carom_ask_to_open (GtkWindow *parent, const char *title, CaromFilters filters,
                   CaromChosenFunc chosen, gpointer data)
{
  const Question *question = prepare (parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, chosen, data);

  add_filters (question->dialog, filters);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (question->dialog));
}

void
carom_ask_for_folder (GtkWindow *parent, const char *title, CaromChosenFunc chosen, gpointer data)
{
  const Question *question =
      prepare (parent, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, chosen, data);

  gtk_native_dialog_show (GTK_NATIVE_DIALOG (question->dialog));
}

static char *
make_file_name (const char *title)
{
  char *name = g_strconcat (carom_system_reserves_name (title) ? "_" : "", title, NULL);

  return g_strdelimit (name, "/\\:*?\"<>|", '_');
}

void
carom_ask_to_save (GtkWindow *parent, CaromSaveRequest request, CaromChosenFunc chosen,
                   gpointer data)
{
  Question *question = prepare (parent, request.title, GTK_FILE_CHOOSER_ACTION_SAVE, chosen, data);
  g_autoptr (GFile) folder =
      request.neighbour != NULL ? g_file_get_parent (request.neighbour) : NULL;
  g_autoptr (GStrvBuilder) suffixes = g_strv_builder_new ();
  g_autofree char *name = make_file_name (request.name);
  g_autofree char *suffix = g_ascii_strdown (strrchr (name, '.') + 1, -1);

  g_strv_builder_add (suffixes, suffix);
  if (request.other_suffixes != NULL)
    g_strv_builder_addv (suffixes, (const char **) request.other_suffixes);
  question->suffixes = g_strv_builder_end (suffixes);

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (question->dialog, folder, NULL);
  gtk_file_chooser_set_current_name (question->dialog, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (question->dialog));
}
