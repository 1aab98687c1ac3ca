#include "core/homework/marking.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/homework/homework-code.h"

#include <glib/gi18n-lib.h>

#define ATTRIBUTES \
  G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE \
                                 "," G_FILE_ATTRIBUTE_STANDARD_SIZE

/* An answers file is under a kilobyte. */
#define MAX_SIZE ((goffset) 64 * 1024)

static void
free_script (gpointer data)
{
  CaromScript *script = data;

  carom_answers_free (script->answers);
  g_free (script->file);
  g_free (script);
}

static void
free_notice (gpointer data)
{
  CaromFileNotice *notice = data;

  g_free (notice->file);
  g_free (notice->reason);
  g_free (notice);
}

static void
add_notice (CaromMarking *marking, const char *file, const char *reason)
{
  const CaromFileNotice notice = { g_strdup (file), g_strdup (reason) };

  g_ptr_array_add (marking->notices, g_memdup2 (&notice, sizeof notice));
}

/* --- Reading --- */

static const GPtrArray *
get_set (CaromMarking *marking, CaromHomework homework)
{
  g_autofree char *code = carom_homework_format_code (homework);

  if (!g_hash_table_contains (marking->sets, code))
    g_hash_table_insert (marking->sets, g_strdup (code), carom_homework_make_set (homework));
  return g_hash_table_lookup (marking->sets, code);
}

static gboolean
add_script (CaromMarking *marking, GFile *file, const char *path, GError **error)
{
  CaromAnswers *answers = carom_answers_load (file, error);

  if (answers == NULL)
    return FALSE;

  CaromScript script = { g_strdup (path), answers, get_set (marking, answers->homework),
                         carom_homework_list_parts (answers->homework) };

  for (guint i = 0; i < script.parts.len; i++)
    {
      script.mistakes[i] = carom_answers_judge (answers, script.parts.items[i], script.set);
      script.has_mark[i] = script.mistakes[i] == CAROM_MISTAKE_NONE;
      script.total += script.has_mark[i];
    }
  g_ptr_array_add (marking->scripts, g_memdup2 (&script, sizeof script));
  return TRUE;
}

static gboolean read_folder (CaromMarking *marking, GFile *folder, const char *path,
                             GError **error);

/* Mail may change a file's extension, so any is tried but that of the marks themselves. */
static void
read_entry (CaromMarking *marking, GFile *file, GFileInfo *info, const char *folder_path)
{
  g_autofree char *name = g_filename_display_name (g_file_info_get_name (info));
  g_autofree char *path = g_build_path ("/", folder_path, name, NULL);
  const GFileType type = g_file_info_get_file_type (info);
  g_autoptr (GError) error = NULL;

  if (*name == '.' || carom_file_has_extension (file, (const char *const[]){ "csv", NULL }))
    return;

  if (type == G_FILE_TYPE_DIRECTORY && *folder_path == '\0')
    read_folder (marking, file, path, &error);
  else if (type == G_FILE_TYPE_DIRECTORY)
    carom_reject (&error, _ ("This folder is too deep to be searched"));
  else if (type != G_FILE_TYPE_REGULAR || g_file_info_get_size (info) > MAX_SIZE)
    carom_reject (&error, _ ("This is not an answers file"));
  else
    add_script (marking, file, path, &error);

  if (error != NULL)
    add_notice (marking, path, error->message);
}

static gboolean
read_folder (CaromMarking *marking, GFile *folder, const char *path, GError **error)
{
  g_autoptr (GFileEnumerator) entries =
      g_file_enumerate_children (folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, error);
  GFileInfo *info = NULL;
  GFile *file = NULL;

  while (entries != NULL && g_file_enumerator_iterate (entries, &info, &file, NULL, error))
    {
      if (info == NULL)
        return TRUE;
      read_entry (marking, file, info, path);
    }
  return FALSE;
}

/* --- Putting in order --- */

/* Without regard to case or locale, and with "Pupil 2" before "Pupil 10". */
static char *
get_sort_key (const char *name)
{
  g_autofree char *normal = g_utf8_normalize (name, -1, G_NORMALIZE_ALL);
  g_autofree char *folded = g_utf8_casefold (normal, -1);
  GString *key = g_string_new (NULL);

  for (const char *rest = folded; *rest != '\0';)
    {
      const gsize n_digits = strspn (rest, G_CSET_DIGITS);

      if (n_digits > 0)
        g_string_append_printf (key, "%03" G_GSIZE_FORMAT, n_digits);
      g_string_append_len (key, rest, (gssize) MAX (n_digits, 1));
      rest += MAX (n_digits, 1);
    }
  return g_string_free (key, FALSE);
}

static int
compare_pupils (const CaromScript *a, const CaromScript *b)
{
  g_autofree char *a_key = get_sort_key (a->answers->name);
  g_autofree char *b_key = get_sort_key (b->answers->name);
  const int order = strcmp (a_key, b_key);

  return order != 0 ? order : (int) a->answers->homework.seed - (int) b->answers->homework.seed;
}

/* A copy's name is the longer, so the original comes first. */
static int
compare_scripts (gconstpointer first, gconstpointer second)
{
  const CaromScript *a = *(CaromScript *const *) first;
  const CaromScript *b = *(CaromScript *const *) second;
  int order = compare_pupils (a, b);

  if (order == 0)
    order = (int) strlen (a->file) - (int) strlen (b->file);
  return order != 0 ? order : strcmp (a->file, b->file);
}

static int
compare_notices (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(CaromFileNotice *const *) a)->file, (*(CaromFileNotice *const *) b)->file);
}

/* --- Duplicates --- */

static gboolean
have_same_answers (const CaromScript *a, const CaromScript *b)
{
  g_autofree char *a_text = carom_answers_format (a->answers);
  g_autofree char *b_text = carom_answers_format (b->answers);

  return carom_homework_equal (a->answers->homework, b->answers->homework) &&
         g_str_equal (strstr (a_text, "\n\n"), strstr (b_text, "\n\n"));
}

/* Gives notice if the script repeats an earlier one's name and seed. Other answers may be a second
 * try or a namesake's, which only the teacher can tell, so only an exact copy is to be dropped. */
static gboolean
is_copy (CaromMarking *marking, guint index)
{
  CaromScript *const *scripts = (CaromScript *const *) marking->scripts->pdata;
  const CaromScript *twin = NULL;
  gboolean is_exact = FALSE;

  for (guint i = index; !is_exact && i-- > 0 && compare_pupils (scripts[i], scripts[index]) == 0;)
    {
      twin = scripts[i];
      is_exact = have_same_answers (twin, scripts[index]);
    }
  if (twin == NULL)
    return FALSE;

  g_autofree char *reason = g_strdup_printf (
      is_exact ? _ ("This is a duplicate of “%s”, and is not marked again")
               : _ ("This has the name and seed of “%s” but other answers; both are marked"),
      twin->file);

  add_notice (marking, scripts[index]->file, reason);
  return is_exact;
}

static void
drop_copies (CaromMarking *marking)
{
  for (guint i = 0; i < marking->scripts->len;)
    if (is_copy (marking, i))
      g_ptr_array_remove_index (marking->scripts, i);
    else
      i++;
}

/* --- Counting --- */

static int
compare_tallies (gconstpointer a, gconstpointer b)
{
  return (int) ((const CaromMistakeTally *) b)->count -
         (int) ((const CaromMistakeTally *) a)->count;
}

static void
tally_mistakes (CaromMarking *marking)
{
  guint counts[CAROM_N_TOPICS][CAROM_N_MISTAKES] = { 0 };

  for (guint i = 0; i < marking->scripts->len; i++)
    {
      const CaromScript *script = marking->scripts->pdata[i];

      for (guint part = 0; part < script->parts.len; part++)
        counts[carom_homework_get_topic (script->answers->homework,
                                         script->parts.items[part].question)]
              [script->mistakes[part]]++;
    }

  for (CaromTopic topic = 0; topic < CAROM_N_TOPICS; topic++)
    for (CaromMistake mistake = CAROM_MISTAKE_NONE + 1; mistake < CAROM_N_MISTAKES; mistake++)
      {
        const CaromMistakeTally tally = { topic, mistake, counts[topic][mistake] };

        if (tally.count > 0 && mistake != CAROM_MISTAKE_BLANK)
          g_array_append_val (marking->tallies, tally);
      }
  g_array_sort (marking->tallies, compare_tallies);
}

guint
carom_marking_count_right (const CaromMarking *marking, guint part)
{
  guint count = 0;

  for (guint i = 0; i < marking->scripts->len; i++)
    count +=
        ((const CaromScript *) marking->scripts->pdata[i])->mistakes[part] == CAROM_MISTAKE_NONE;
  return count;
}

CaromMarking *
carom_marking_new (GFile *folder, GError **error)
{
  g_autoptr (CaromMarking) marking = g_new0 (CaromMarking, 1);

  marking->scripts = g_ptr_array_new_with_free_func (free_script);
  marking->notices = g_ptr_array_new_with_free_func (free_notice);
  marking->tallies = g_array_new (FALSE, FALSE, sizeof (CaromMistakeTally));
  marking->sets =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  if (!read_folder (marking, folder, "", error))
    {
      carom_error_name_file (error, folder);
      return NULL;
    }

  g_ptr_array_sort (marking->scripts, compare_scripts);
  drop_copies (marking);
  g_ptr_array_sort (marking->notices, compare_notices);
  tally_mistakes (marking);
  return g_steal_pointer (&marking);
}

void
carom_marking_free (CaromMarking *marking)
{
  g_ptr_array_unref (marking->scripts);
  g_ptr_array_unref (marking->notices);
  g_array_unref (marking->tallies);
  g_hash_table_unref (marking->sets);
  g_free (marking);
}
