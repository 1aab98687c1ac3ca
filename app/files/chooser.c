#include "app/files/chooser.h"

#include "core/exercises/answers.h"

#include <glib/gi18n.h>

void
carom_chooser_clear (CaromChooser *chooser)
{
  g_clear_object (&chooser->dialog);
  g_clear_pointer (&chooser->suffix, g_free);
}

static GFile *
complete_name (GFile *file, const char *suffix)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *full_name = g_strconcat (name, suffix, NULL);
  g_autoptr (GFile) folder = g_file_get_parent (file);

  if (suffix == NULL || folder == NULL || strchr (name, '.') != NULL ||
      g_file_query_exists (file, NULL))
    return g_object_ref (file);

  g_autoptr (GFile) completed = g_file_get_child (folder, full_name);

  return g_object_ref (g_file_query_exists (completed, NULL) ? file : completed);
}

static void
on_response (CaromChooser *chooser, int response)
{
  g_autoptr (GFile) typed = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser->dialog))
                                : NULL;
  g_autoptr (GFile) file = typed != NULL ? complete_name (typed, chooser->suffix) : NULL;

  carom_chooser_clear (chooser);
  if (file != NULL)
    chooser->chosen (chooser->data, file);
}

static GtkFileChooser *
prepare (CaromChooser *chooser, GtkWindow *parent, const char *title, GtkFileChooserAction action,
         CaromChosenFunc chosen, gpointer data)
{
  carom_chooser_clear (chooser);
  *chooser = (CaromChooser){ GTK_NATIVE_DIALOG (
                                 gtk_file_chooser_native_new (title, parent, action, NULL, NULL)),
                             chosen, data };
  gtk_native_dialog_set_modal (chooser->dialog, TRUE);
  g_signal_connect_swapped (chooser->dialog, "response", G_CALLBACK (on_response), chooser);
  return GTK_FILE_CHOOSER (chooser->dialog);
}

static void
add_filters (GtkFileChooser *dialog, CaromFilters filters)
{
  static const struct
  {
    CaromFilters kind;
    const char *suffixes[10];
  } kinds[] = {
    { CAROM_FILTER_SCENES, { "carom" } },
    { CAROM_FILTER_LESSONS, { "lesson" } },
    { CAROM_FILTER_MAZES, { "txt", "pi1", "pi2", "pi3", "pc1", "pc2", "pc3", "neo" } },
    { CAROM_FILTER_TABLES, { "txt", "csv", "tsv", "bas", "asc" } },
    { CAROM_FILTER_ANSWERS, { CAROM_ANSWERS_EXTENSION } },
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
carom_chooser_ask_to_open (CaromChooser *chooser, GtkWindow *parent, const char *title,
                           CaromFilters filters, CaromChosenFunc chosen, gpointer data)
{
  add_filters (prepare (chooser, parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, chosen, data),
               filters);
  gtk_native_dialog_show (chooser->dialog);
}

void
carom_chooser_ask_for_folder (CaromChooser *chooser, GtkWindow *parent, const char *title,
                              CaromChosenFunc chosen, gpointer data)
{
  prepare (chooser, parent, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, chosen, data);
  gtk_native_dialog_show (chooser->dialog);
}

void
carom_chooser_ask_to_save (CaromChooser *chooser, GtkWindow *parent, const char *title,
                           GFile *neighbour, const char *name, CaromChosenFunc chosen,
                           gpointer data)
{
  GtkFileChooser *dialog =
      prepare (chooser, parent, title, GTK_FILE_CHOOSER_ACTION_SAVE, chosen, data);
  g_autoptr (GFile) folder = neighbour != NULL ? g_file_get_parent (neighbour) : NULL;

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (dialog, folder, NULL);
  gtk_file_chooser_set_current_name (dialog, name);
  chooser->suffix = g_strdup (strrchr (name, '.'));
  gtk_native_dialog_show (chooser->dialog);
}
