#include "core/homework/marking.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/homework/hand-in.h"
#include "core/homework/homework-code.h"
#include "core/homework/marking-checks.h"
#include "core/homework/overrides.h"

#include <glib/gi18n-lib.h>

static void
free_notice (gpointer data)
{
  CaromFileNotice *notice = data;

  g_free (notice->file);
  g_free (notice->reason);
  g_free (notice);
}

/* --- Reading --- */

typedef struct
{
  CaromMarking *marking;
  guint n_sets; /* Of answers, whether or not they could be read. */
} Reading;

static const GPtrArray *
get_set (CaromMarking *marking, CaromHomework homework)
{
  g_autofree char *code = carom_homework_format_code (homework);

  if (!g_hash_table_contains (marking->sets, code))
    g_hash_table_insert (marking->sets, g_strdup (code), carom_homework_make_set (homework));
  return g_hash_table_lookup (marking->sets, code);
}

static void
add_script (CaromMarking *marking, const char *file, const char *text)
{
  g_autoptr (GError) error = NULL;
  CaromAnswers *answers = carom_answers_parse (text, &error);

  if (answers != NULL)
    g_ptr_array_add (marking->scripts,
                     carom_script_new (file, answers, get_set (marking, answers->homework)));
  else
    carom_marking_add_notice (marking, file, "%s", error->message);
}

/* An online form delivers a whole class's pasted answers as one spreadsheet. */
static void
check_spreadsheet (CaromMarking *marking, const CaromTreeFile *file)
{
  gsize size = 0;
  const char *text = file->contents != NULL ? g_bytes_get_data (file->contents, &size) : NULL;

  if (size > 0 && g_strstr_len (text, (gssize) size, "[Carom Homework]") != NULL)
    carom_marking_add_notice (
        marking, file->path,
        _ ("Answers in a spreadsheet are not marked; paste them into a text file, without quotation marks"));
}

/* Mail may change a file's extension, so any is tried but that of the marks themselves. */
static gboolean
read_file (gpointer data, const CaromTreeFile *file, GError **error)
{
  Reading *reading = data;
  const char *dot = strrchr (file->path, '.');

  if (dot != NULL && g_ascii_strcasecmp (dot, ".csv") == 0)
    {
      check_spreadsheet (reading->marking, file);
      return TRUE;
    }

  g_autoptr (GError) problem = NULL;
  g_auto (GStrv) texts = carom_hand_in_read (file, &problem);

  if (texts == NULL)
    {
      carom_marking_add_notice (reading->marking, file->path, "%s", problem->message);
      return TRUE;
    }

  reading->n_sets += g_strv_length (texts);
  if (reading->n_sets > CAROM_MAX_PUPILS)
    {
      g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT,
                   _ ("The sets of answers are over the limit of %d, at “%s”"), CAROM_MAX_PUPILS,
                   file->path);
      return FALSE;
    }

  for (guint i = 0; texts[i] != NULL; i++)
    {
      g_autofree char *place = g_strdup_printf ("%s #%u", file->path, i + 1);

      add_script (reading->marking, texts[1] != NULL ? place : file->path, texts[i]);
    }
  return TRUE;
}

/* A copy's name is the longer, so the original comes first. Seeds go by their value. */
static int
compare_scripts (gconstpointer first, gconstpointer second)
{
  const CaromScript *a = *(CaromScript *const *) first;
  const CaromScript *b = *(CaromScript *const *) second;
  int order = strcmp (a->pupil, b->pupil);

  if (order == 0)
    order = (int) strlen (a->code) - (int) strlen (b->code);
  if (order == 0)
    order = strcmp (a->code, b->code);
  if (order == 0)
    order = (int) strlen (a->file) - (int) strlen (b->file);
  return order != 0 ? order : strcmp (a->file, b->file);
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
        counts[carom_script_get_topic (script, part)][script->mistakes[part]] +=
            !script->has_mark[part];
    }

  g_array_set_size (marking->tallies, 0);
  for (CaromTopic topic = 0; topic < CAROM_N_TOPICS; topic++)
    for (CaromMistake mistake = CAROM_MISTAKE_NONE + 1; mistake < CAROM_N_MISTAKES; mistake++)
      {
        const CaromMistakeTally tally = { topic, mistake, counts[topic][mistake] };

        if (tally.count > 0 && mistake != CAROM_MISTAKE_BLANK)
          g_array_append_val (marking->tallies, tally);
      }
  g_array_sort (marking->tallies, compare_tallies);
}

CaromShare
carom_marking_count_right (const CaromMarking *marking, const CaromScript *script, guint part)
{
  CaromShare share = { 0 };

  for (guint i = 0; i < marking->scripts->len; i++)
    {
      const CaromScript *other = marking->scripts->pdata[i];
      const int theirs = carom_script_find_part (other, script->parts.items[part]);

      if (theirs >= 0 &&
          carom_script_get_topic (other, theirs) == carom_script_get_topic (script, part))
        {
          share.n_right += other->has_mark[theirs];
          share.n_asked++;
        }
    }
  return share;
}

/* --- Overrides --- */

static void
apply_overrides (CaromMarking *marking, const char *code, const CaromOverrides *overrides)
{
  for (guint i = 0; i < marking->scripts->len; i++)
    {
      CaromScript *script = marking->scripts->pdata[i];

      if (g_str_equal (script->code, code))
        carom_overrides_apply (overrides, script);
    }
}

static void
recall_overrides (gpointer code, gpointer set, gpointer marking)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CaromOverrides) overrides = carom_overrides_load (code, &error);

  if (overrides != NULL)
    {
      apply_overrides (marking, code, overrides);
      return;
    }

  g_autoptr (GFile) file = carom_overrides_get_file (code);
  g_autofree char *name = g_file_get_parse_name (file);

  carom_marking_add_notice (marking, name, _ ("The marks that you changed are left out. %s"),
                            error->message);
}

/* From the file as it is now, which another window may have added to. */
gboolean
carom_marking_override (CaromMarking *marking, const CaromScript *script, guint part,
                        gboolean has_mark, GError **error)
{
  g_autoptr (CaromOverrides) overrides = carom_overrides_load (script->code, error);

  if (overrides == NULL)
    {
      g_autoptr (GFile) file = carom_overrides_get_file (script->code);

      carom_error_name_file (error, file);
      return FALSE;
    }

  carom_overrides_decide (overrides, script, part, has_mark);
  if (!carom_overrides_save (overrides, error))
    return FALSE;

  apply_overrides (marking, script->code, overrides);
  tally_mistakes (marking);
  return TRUE;
}

/* --- The marking --- */

static CaromMarking *
empty_marking_new (void)
{
  CaromMarking *marking = g_new (CaromMarking, 1);

  marking->scripts = g_ptr_array_new_with_free_func ((GDestroyNotify) carom_script_free);
  marking->notices = g_ptr_array_new_with_free_func (free_notice);
  marking->tallies = g_array_new (FALSE, FALSE, sizeof (CaromMistakeTally));
  marking->sets =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  return marking;
}

CaromMarking *
carom_marking_new (GFile *source, GCancellable *cancellable, GError **error)
{
  g_autoptr (CaromMarking) marking = empty_marking_new ();
  Reading reading = { marking };

  if (!carom_file_tree_walk (source, read_file, &reading, cancellable, error))
    {
      carom_error_name_file (error, source);
      return NULL;
    }

  g_ptr_array_sort (marking->scripts, compare_scripts);
  g_hash_table_foreach (marking->sets, recall_overrides, marking);
  carom_marking_check (marking);
  tally_mistakes (marking);
  return g_steal_pointer (&marking);
}

CaromMarking *
carom_marking_copy_scripts (const CaromMarking *marking)
{
  CaromMarking *copy = empty_marking_new ();

  for (guint i = 0; i < marking->scripts->len; i++)
    {
      const CaromScript *script = marking->scripts->pdata[i];

      g_ptr_array_add (copy->scripts,
                       carom_script_copy (script, get_set (copy, script->answers->homework)));
    }
  return copy;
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
