#include "app/files/recent.h"

#include "core/base/job.h"

#include <glib/gi18n.h>

/* The file chooser also lists exports under Carom's name, but not in this group. */
#define GROUP "Carom"
#define MAX_ITEMS 10

void
carom_recent_add (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *content_type = g_content_type_guess (name, NULL, 0, NULL);
  g_autofree char *mime_type = g_content_type_get_mime_type (content_type);
  /* GTK 4.8 drops the groups if the first byte of this array is 0, so the name's address is odd. */
  _Alignas(2) char spaced_group[] = " " GROUP;
  char *groups[] = { spaced_group + 1, NULL };
  const GtkRecentData data = {
    .mime_type = mime_type,
    .app_name = (char *) GROUP,
    .app_exec = (char *) "carom %u",
    .groups = groups,
  };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified (*(GtkRecentInfo *const *) b),
                              gtk_recent_info_get_modified (*(GtkRecentInfo *const *) a));
}

static GPtrArray *
list_own (void)
{
  GPtrArray *own = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_recent_info_unref);
  g_autoptr (GList) all = gtk_recent_manager_get_items (gtk_recent_manager_get_default ());

  for (const GList *link = all; link != NULL; link = link->next)
    if (gtk_recent_info_has_group (link->data, GROUP))
      g_ptr_array_add (own, link->data);
    else
      gtk_recent_info_unref (link->data);
  g_ptr_array_sort (own, compare_newest_first);
  return own;
}

void
carom_recent_clear (void)
{
  g_autoptr (GPtrArray) own = list_own ();

  for (guint i = 0; i < own->len; i++)
    gtk_recent_manager_remove_item (gtk_recent_manager_get_default (),
                                    gtk_recent_info_get_uri (own->pdata[i]), NULL);
}

static char *
dup_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name);
}

/* With its folder, since each class may have a file of the same name. */
static char *
label_file (const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (GFile) parent = g_file_get_parent (file);
  g_autofree char *name = dup_name (file);
  g_autofree char *folder = dup_name (parent != NULL ? parent : file);
  GString *label = g_string_new (NULL);

  /* Translators: a recent file's name, and that of its folder. */
  g_string_printf (label, _ ("%s, in %s"), name, folder);
  /* A single one would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

static GStrv
list_uris (void)
{
  g_autoptr (GPtrArray) own = list_own ();
  g_autoptr (GStrvBuilder) uris = g_strv_builder_new ();

  for (guint i = 0; i < own->len; i++)
    g_strv_builder_add (uris, gtk_recent_info_get_uri (own->pdata[i]));
  return g_strv_builder_end (uris);
}

static void
fill_menu (GMenu *menu, const char *const *gone)
{
  g_auto (GStrv) uris = list_uris ();
  g_autoptr (GMenu) files = g_menu_new ();
  g_autoptr (GMenu) end = g_menu_new ();
  guint n_items = 0;

  for (GStrv uri = uris; *uri != NULL && n_items < MAX_ITEMS; uri++)
    if (gone == NULL || !g_strv_contains (gone, *uri))
      {
        g_autofree char *label = label_file (*uri);
        g_autofree char *action = g_strconcat ("files.open-uri::", *uri, NULL);

        g_menu_append (files, label, action);
        n_items++;
      }

  /* An item is greyed out if its action does not exist. */
  if (n_items == 0)
    g_menu_append (end, _ ("No Recent Files"), "none.none");
  else
    g_menu_append (end, _ ("_Clear the List"), "app.clear-recent");

  g_menu_remove_all (menu);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (files));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (end));
}

typedef struct
{
  GMenu *menu;
  GStrv uris;
  GStrv gone;
} Search;

/* On a thread, since even a plain path may lead to a server that does not answer. A share's address
 * is not tried: the share may only be waiting to be connected. */
static void
find_gone (gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  g_autoptr (GStrvBuilder) gone = g_strv_builder_new ();

  for (GStrv uri = search->uris; *uri != NULL; uri++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (*uri);

      if (g_file_is_native (file) && !g_file_query_exists (file, NULL))
        g_strv_builder_add (gone, *uri);
    }
  search->gone = g_strv_builder_end (gone);
}

static void
drop_gone (gpointer owner, gpointer data)
{
  const Search *search = data;

  if (search->gone[0] != NULL)
    fill_menu (search->menu, (const char *const *) search->gone);
}

static void
free_search (gpointer data)
{
  g_autofree Search *search = data;

  g_object_unref (search->menu);
  g_strfreev (search->uris);
  g_strfreev (search->gone);
}

void
carom_recent_fill_menu (GMenu *menu)
{
  static const CaromJobKind kind = { find_gone, drop_gone, free_search };
  static CaromJob job; /* Only one menu is open at a time. */
  const Search search = { g_object_ref (menu), list_uris () };

  fill_menu (menu, NULL);
  carom_job_start (&job, &kind, NULL, g_memdup2 (&search, sizeof search));
}
