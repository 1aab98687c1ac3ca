#include "core/homework/file-tree.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <glib/gi18n-lib.h>
#include <zip.h>

#define ATTRIBUTES "standard::name,standard::type,standard::size,id::file"
#define MIB ((guint64) 1 << 20)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (zip_t, zip_discard)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (zip_file_t, zip_fclose)

typedef struct
{
  CaromVisitFunc visit;
  gpointer data;
  GCancellable *cancellable;

  GHashTable *folder_ids; /* Those entered, so that a link leads nowhere twice. */
  guint64 n_files, n_bytes;
  guint folder_depth, zip_depth;
  GError *failure; /* It ends the walk. */
} Walk;

static gboolean
goes_on (Walk *walk)
{
  return walk->failure == NULL &&
         !g_cancellable_set_error_if_cancelled (walk->cancellable, &walk->failure);
}

static void
report (Walk *walk, const char *path, GBytes *contents, const GError *problem)
{
  const CaromTreeFile file = { path, contents, problem != NULL ? problem->message : NULL };

  if (goes_on (walk))
    walk->visit (walk->data, &file, &walk->failure);
}

/* --- Limits --- */

G_GNUC_PRINTF (2, 3)
static gboolean
refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (CAROM_ERROR, CAROM_ERROR_LIMIT, format, arguments));
  va_end (arguments);
  return FALSE;
}

/* Before the work is done, so that too much of it is refused at once. */
static gboolean
reserve (Walk *walk, guint64 n_files, guint64 n_bytes, GError **error)
{
  if (walk->n_files + n_files > CAROM_MAX_TREE_FILES)
    return refuse (error, _ ("The files and folders are over the limit of %d in all"),
                   CAROM_MAX_TREE_FILES);
  if (walk->n_bytes + n_bytes > CAROM_MAX_TREE_MIB * MIB)
    return refuse (error, _ ("The files to read are over the limit of %d MiB in all"),
                   CAROM_MAX_TREE_MIB);

  walk->n_files += n_files;
  walk->n_bytes += n_bytes;
  return TRUE;
}

static gboolean
refuse_large_zip (GError **error)
{
  return refuse (error, _ ("The zip is over the limit of %d MiB; unpack it and open the folder"),
                 CAROM_MAX_FILE_MIB);
}

/* --- Names --- */

static gboolean
is_named_zip (const char *path)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && g_ascii_strcasecmp (dot, ".zip") == 0;
}

gboolean
carom_file_is_zip (GFile *file)
{
  return carom_file_has_extension (file, (const char *const[]){ "zip", NULL });
}

static gboolean
is_clutter (const char *path)
{
  g_auto (GStrv) names = g_strsplit_set (path, "/\\", -1);

  for (char **name = names; *name != NULL; name++)
    if ((**name == '.' && (*name)[strspn (*name, ".")] != '\0') ||
        g_strv_contains ((const char *const[]){ "__MACOSX", "Thumbs.db", "desktop.ini", NULL },
                         *name))
      return TRUE;
  return FALSE;
}

/* A terminal would obey a control character, and a spreadsheet might start a new cell at one. */
static char *
join_path (const char *folder, const char *name)
{
  GString *path = g_string_new (folder);

  if (path->len > 0)
    g_string_append_c (path, '/');
  for (const char *c = name; *c != '\0'; c = g_utf8_next_char (c))
    g_string_append_unichar (path, g_unichar_iscntrl (g_utf8_get_char (c)) ? 0xFFFD
                                                                           : g_utf8_get_char (c));
  return g_string_free (path, FALSE);
}

static gboolean
is_worth_reading (const char *path, guint64 size)
{
  return size <= (is_named_zip (path) ? CAROM_MAX_FILE_MIB : CAROM_MAX_HAND_IN_MIB) * MIB;
}

static void
report_unread (Walk *walk, const char *path)
{
  g_autoptr (GError) problem = NULL;

  if (is_named_zip (path))
    refuse_large_zip (&problem);
  report (walk, path, NULL, problem);
}

/* --- Zips --- */

static gboolean
starts_as_zip (GBytes *contents)
{
  return g_bytes_get_size (contents) >= 4 &&
         memcmp (g_bytes_get_data (contents, NULL), "PK\3\4", 4) == 0;
}

static zip_t *
open_zip (GBytes *contents, GError **error)
{
  gsize size = 0;
  gconstpointer data = g_bytes_get_data (contents, &size);
  zip_source_t *source = size > 0 ? zip_source_buffer_create (data, size, FALSE, NULL) : NULL;
  zip_t *zip = source != NULL ? zip_open_from_source (source, ZIP_RDONLY, NULL) : NULL;

  if (zip != NULL)
    return zip;

  zip_source_free (source);
  if (size == 0 || starts_as_zip (contents))
    carom_reject (error, _ ("The zip is damaged or cut short; download it again"));
  else
    carom_reject (error, _ ("This is neither a folder nor a zip"));
  return NULL;
}

/* Word's and LibreOffice's files are zips too. */
static gboolean
is_document (zip_t *zip)
{
  return zip_name_locate (zip, "[Content_Types].xml", 0) >= 0 ||
         zip_name_locate (zip, "mimetype", 0) >= 0;
}

/* libzip gives a name in UTF-8, even if the zip has it in the code page of DOS and Windows. */
static gboolean
stat_file (zip_t *zip, zip_int64_t index, zip_stat_t *entry)
{
  return zip_stat_index (zip, index, 0, entry) == 0 && !g_str_has_suffix (entry->name, "/") &&
         !g_str_has_suffix (entry->name, "\\") && !is_clutter (entry->name);
}

static gboolean
admit_zip (Walk *walk, zip_t *zip, GError **error)
{
  const zip_int64_t n_entries = zip_get_num_entries (zip, 0);
  guint64 n_bytes = 0;
  zip_stat_t entry;

  if (walk->zip_depth == CAROM_MAX_ZIP_DEPTH)
    return refuse (error, _ ("The zips are over the limit of %d, one inside another"),
                   CAROM_MAX_ZIP_DEPTH);

  for (zip_int64_t i = 0; i < MIN (n_entries, CAROM_MAX_TREE_FILES); i++)
    if (stat_file (zip, i, &entry) && is_worth_reading (entry.name, entry.size))
      {
        if (entry.encryption_method != ZIP_EM_NONE)
          return carom_reject (
              error, _ ("The zip is protected by a password; unpack it and open the folder"));
        n_bytes += entry.size;
      }
  return reserve (walk, n_entries, n_bytes, error);
}

/* Asking for a byte more makes libzip check the sum, and shows up a size that is a lie. */
static GBytes *
unpack (zip_t *zip, const zip_stat_t *entry, GError **error)
{
  g_autoptr (zip_file_t) file = zip_fopen_index (zip, entry->index, 0);
  g_autofree char *data = g_malloc (entry->size + 1);

  if (file != NULL && zip_fread (file, data, entry->size) == (zip_int64_t) entry->size &&
      zip_fread (file, data + entry->size, 1) == 0)
    return g_bytes_new_take (g_steal_pointer (&data), entry->size);

  if (zip_compression_method_supported (entry->comp_method, FALSE))
    carom_reject (error, _ ("The zip is damaged or cut short; download it again"));
  else
    carom_reject (
        error,
        _ ("Carom cannot undo this zip’s kind of compression; unpack it and open the folder"));
  return NULL;
}

static void visit_contents (Walk *walk, const char *path, GBytes *contents);

static void
visit_zip_entry (Walk *walk, zip_t *zip, const zip_stat_t *entry, const char *zip_path)
{
  g_autofree char *name = g_strdelimit (g_utf8_make_valid (entry->name, -1), "\\", '/');
  g_autofree char *path = join_path (zip_path, name);

  if (!is_worth_reading (name, entry->size))
    {
      report_unread (walk, path);
      return;
    }

  g_autoptr (GError) problem = NULL;
  g_autoptr (GBytes) contents = unpack (zip, entry, &problem);

  if (contents != NULL)
    visit_contents (walk, path, contents);
  else
    report (walk, path, NULL, problem);
}

static void
walk_zip (Walk *walk, zip_t *zip, const char *path, GError **error)
{
  zip_stat_t entry;

  if (!admit_zip (walk, zip, error))
    return;

  walk->zip_depth++;
  for (zip_int64_t i = 0; i < zip_get_num_entries (zip, 0) && goes_on (walk); i++)
    if (stat_file (zip, i, &entry))
      visit_zip_entry (walk, zip, &entry, path);
  walk->zip_depth--;
}

static void
visit_contents (Walk *walk, const char *path, GBytes *contents)
{
  g_autoptr (GError) problem = NULL;
  g_autoptr (zip_t) zip =
      starts_as_zip (contents) || is_named_zip (path) ? open_zip (contents, &problem) : NULL;
  const gboolean is_archive = zip != NULL && !is_document (zip);
  const gboolean is_small = g_bytes_get_size (contents) <= CAROM_MAX_HAND_IN_MIB * MIB;

  if (is_archive)
    walk_zip (walk, zip, path, &problem);
  if (!is_archive || problem != NULL)
    report (walk, path, is_small && problem == NULL ? contents : NULL, problem);
}

static void
walk_root_zip (Walk *walk, GBytes *contents, GError **error)
{
  g_autoptr (zip_t) zip = open_zip (contents, error);

  if (zip != NULL && is_document (zip))
    carom_reject (error, _ ("This is neither a folder nor a zip"));
  else if (zip != NULL)
    walk_zip (walk, zip, "", error);
}

/* --- Folders --- */

static void
visit_file (Walk *walk, GFile *file, guint64 size, const char *path, GError **problem)
{
  if (!is_worth_reading (path, size))
    report_unread (walk, path);
  else if (reserve (walk, 0, size, &walk->failure))
    {
      g_autoptr (GBytes) contents = carom_bytes_load (file, problem);

      if (contents != NULL)
        visit_contents (walk, path, contents);
    }
}

static void walk_folder (Walk *walk, GFile *folder, GFileInfo *info, const char *path,
                         GError **error);

static void
visit_child (Walk *walk, GFile *folder, GFileInfo *info, const char *folder_path)
{
  g_autoptr (GFile) file = g_file_get_child (folder, g_file_info_get_name (info));
  g_autofree char *name = g_filename_display_name (g_file_info_get_name (info));
  g_autofree char *path = join_path (folder_path, name);
  g_autoptr (GError) problem = NULL;

  if (is_clutter (name))
    return;

  if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
    walk_folder (walk, file, info, path, &problem);
  else if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR)
    visit_file (walk, file, g_file_info_get_size (info), path, &problem);
  else
    carom_reject (&problem, _ ("This is not an answers file"));

  if (problem != NULL)
    report (walk, path, NULL, problem);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (g_file_info_get_name (*(GFileInfo *const *) a),
                 g_file_info_get_name (*(GFileInfo *const *) b));
}

/* In order of name, so that the result does not depend on the disk. */
static GPtrArray *
list_children (Walk *walk, GFile *folder, GError **error)
{
  g_autoptr (GPtrArray) children = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GFileEnumerator) entries = g_file_enumerate_children (
      folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, walk->cancellable, error);
  GFileInfo *info = NULL;

  while (entries != NULL &&
         g_file_enumerator_iterate (entries, &info, NULL, walk->cancellable, error))
    {
      if (info == NULL || !reserve (walk, 1, 0, &walk->failure))
        {
          g_ptr_array_sort (children, compare_names);
          return g_steal_pointer (&children);
        }
      g_ptr_array_add (children, g_object_ref (info));
    }
  return NULL;
}

static void
walk_folder (Walk *walk, GFile *folder, GFileInfo *info, const char *path, GError **error)
{
  const char *id = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE);

  if (id != NULL && !g_hash_table_add (walk->folder_ids, g_strdup (id)))
    return;
  if (walk->folder_depth == CAROM_MAX_FOLDER_DEPTH)
    {
      refuse (error, _ ("The folders are over the limit of %d, one inside another"),
              CAROM_MAX_FOLDER_DEPTH);
      return;
    }

  g_autoptr (GPtrArray) children = list_children (walk, folder, error);

  walk->folder_depth++;
  for (guint i = 0; children != NULL && i < children->len && goes_on (walk); i++)
    visit_child (walk, folder, children->pdata[i], path);
  walk->folder_depth--;
}

/* --- The root --- */

static void
walk_root (Walk *walk, GFile *root, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (root, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, walk->cancellable, error);

  if (info == NULL)
    return;

  if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
    walk_folder (walk, root, info, "", error);
  else if ((guint64) g_file_info_get_size (info) > CAROM_MAX_FILE_MIB * MIB)
    refuse_large_zip (error);
  else
    {
      g_autoptr (GBytes) contents = carom_bytes_load (root, error);

      if (contents != NULL)
        walk_root_zip (walk, contents, error);
    }
}

/* Takes @problem, which is the root's. */
static gboolean
conclude (Walk *walk, GError *problem, GError **error)
{
  GError *first = problem != NULL ? problem : g_steal_pointer (&walk->failure);

  g_clear_error (&walk->failure);
  if (first != NULL)
    g_propagate_error (error, first);
  return first == NULL;
}

gboolean
carom_file_tree_walk (GFile *root, CaromVisitFunc visit, gpointer data, GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Walk walk = { visit, data, cancellable, ids };
  GError *problem = NULL;

  walk_root (&walk, root, &problem);
  return conclude (&walk, problem, error);
}

gboolean
carom_file_tree_walk_zip (GBytes *zip, CaromVisitFunc visit, gpointer data, GError **error)
{
  Walk walk = { visit, data };
  GError *problem = NULL;

  walk_root_zip (&walk, zip, &problem);
  return conclude (&walk, problem, error);
}
