#include "core/homework/marking-checks.h"

#include "core/homework/likeness.h"

#include <glib/gi18n-lib.h>

/* A code is odd if so few have it, or a smaller share. More are a second class. */
#define MAX_ODD_PUPILS 2
#define MAX_ODD_SHARE 0.2

void
carom_marking_add_notice (CaromMarking *marking, const char *file, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  const CaromFileNotice notice = { g_strdup (file), g_strdup_vprintf (format, arguments) };

  va_end (arguments);
  g_ptr_array_add (marking->notices, g_memdup2 (&notice, sizeof notice));
}

/* --- Duplicates --- */

static gboolean
are_twins (const CaromScript *a, const CaromScript *b)
{
  return g_str_equal (a->pupil, b->pupil) && g_str_equal (a->code, b->code);
}

/* Both are for one homework. */
static gboolean
have_same_answers (const CaromAnswers *a, const CaromAnswers *b)
{
  for (guint question = 0; question < a->homework.n_questions; question++)
    if (!g_str_equal (a->typed[question], b->typed[question]) ||
        !g_strv_equal ((const char *const *) a->working[question],
                       (const char *const *) b->working[question]))
      return FALSE;
  return TRUE;
}

/* Gives notice if the script repeats an earlier one's name and code. Other answers may be a second
 * try or a namesake's, which only the teacher can tell, so only an exact copy is to be dropped. */
static gboolean
is_copy (CaromMarking *marking, guint index)
{
  CaromScript *const *scripts = (CaromScript *const *) marking->scripts->pdata;
  const CaromScript *twin = NULL;
  gboolean is_exact = FALSE;

  for (guint i = index; !is_exact && i-- > 0 && are_twins (scripts[i], scripts[index]);)
    {
      twin = scripts[i];
      is_exact = have_same_answers (twin->answers, scripts[index]->answers);
    }
  if (twin != NULL)
    carom_marking_add_notice (
        marking, scripts[index]->file,
        is_exact ? _ ("This is a duplicate of “%s”, and is not marked again")
                 : _ ("This has the name and code of “%s” but other answers; both are marked"),
        twin->file);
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

/* --- Comparing pupils --- */

/* From each code to its scripts. */
static GHashTable *
group_by_code (const GPtrArray *scripts)
{
  GHashTable *groups =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < scripts->len; i++)
    {
      CaromScript *script = scripts->pdata[i];

      if (!g_hash_table_contains (groups, script->code))
        g_hash_table_insert (groups, script->code, g_ptr_array_new ());
      g_ptr_array_add (g_hash_table_lookup (groups, script->code), script);
    }
  return groups;
}

static gboolean
is_majority (gpointer code, gpointer group, gpointer scripts)
{
  return 2 * ((const GPtrArray *) group)->len > ((const GPtrArray *) scripts)->len;
}

static void
check_code (CaromMarking *marking, const CaromScript *script, const GPtrArray *group,
            const GPtrArray *majority)
{
  if (majority != NULL && group != majority &&
      group->len <= MAX (MAX_ODD_PUPILS, MAX_ODD_SHARE * marking->scripts->len))
    carom_marking_add_notice (
        marking, script->file,
        _ ("%s did homework %s, and is marked on that; most of the class did %s"),
        script->answers->name, script->code, ((const CaromScript *) majority->pdata[0])->code);
}

static void
report_likeness (CaromMarking *marking, const CaromLikeness *likeness)
{
  CaromScript *const *scripts = (CaromScript *const *) likeness->scripts->pdata;
  g_autoptr (GString) names = g_string_new (scripts[0]->answers->name);
  g_autoptr (GString) questions = g_string_new (NULL);

  for (guint i = 1; i + 1 < likeness->scripts->len; i++)
    g_string_append_printf (names, ", %s", scripts[i]->answers->name);
  for (guint question = 0; question < CAROM_MAX_QUESTIONS; question++)
    if (likeness->questions >> question & 1)
      g_string_append_printf (questions, "%s%u", questions->len > 0 ? ", " : "", question + 1);

  carom_marking_add_notice (
      marking, scripts[0]->file,
      _ ("%s and %s have the same unusual wrong answers (questions %s); they may have worked "
         "together or share a misunderstanding"),
      names->str, scripts[likeness->scripts->len - 1]->answers->name, questions->str);
}

static void
check_likeness (CaromMarking *marking, const GPtrArray *group)
{
  g_autoptr (GArray) likenesses = carom_likenesses_find (group);

  for (guint i = 0; i < likenesses->len; i++)
    report_likeness (marking, &g_array_index (likenesses, CaromLikeness, i));
}

static void
compare_pupils (CaromMarking *marking)
{
  g_autoptr (GHashTable) groups = group_by_code (marking->scripts);
  const GPtrArray *majority = g_hash_table_find (groups, is_majority, marking->scripts);

  for (guint i = 0; i < marking->scripts->len; i++)
    {
      const CaromScript *script = marking->scripts->pdata[i];
      const GPtrArray *group = g_hash_table_lookup (groups, script->code);

      check_code (marking, script, group, majority);
      if (script == group->pdata[0])
        check_likeness (marking, group);
    }
}

static int
compare_notices (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(CaromFileNotice *const *) a)->file, (*(CaromFileNotice *const *) b)->file);
}

void
carom_marking_check (CaromMarking *marking)
{
  drop_copies (marking);
  g_ptr_array_sort (marking->notices, compare_notices);

  const guint n_about_files = marking->notices->len;

  /* Stray files can be many, and must not bury what this finds. */
  compare_pupils (marking);
  for (guint i = n_about_files; i < marking->notices->len; i++)
    g_ptr_array_insert (marking->notices, (int) (i - n_about_files),
                        g_ptr_array_steal_index (marking->notices, i));
}
