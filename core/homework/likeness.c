/* Each pair of pupils gets odds: how much likelier their answers are if they worked together than
 * if each worked alone. A shared wrong answer raises the odds by how rare it is, and a difference
 * lowers them. A larger class has more pairs to agree by chance, so it needs higher odds. */

#include "core/homework/likeness.h"

#define LEAST_SHARED 3
#define ODDS_PER_PAIR 50.0
#define ODDS_IF_ONE_IS_RIGHT 0.5
#define ODDS_IF_WRONG_DIFFERENTLY 0.25

/* A pupil's answers as numbers that are equal where the texts are. */
typedef struct
{
  const CaromScript *script;
  guint wrong[CAROM_MAX_PARTS]; /* 0 for an answer that is right or blank. */
  guint64 telling;              /* The parts whose wrong answer has no ordinary explanation. */

  guint first;       /* The index of the first sheet in its group. */
  guint32 questions; /* Those that the group shares, if this is its first sheet. */
} Sheet;

G_STATIC_ASSERT (CAROM_MAX_PARTS <= 64 && CAROM_MAX_QUESTIONS <= 32);

static gboolean
has_part (guint64 parts, guint part)
{
  return (parts >> part & 1) != 0;
}

/* --- Reading the scripts --- */

static guint
number_text (GHashTable *numbers, const char *typed)
{
  g_autofree char *folded = g_utf8_casefold (typed, -1);
  g_autoptr (GString) text = g_string_new (folded);

  g_string_replace (text, " ", "", 0);
  if (!g_hash_table_contains (numbers, text->str))
    g_hash_table_insert (numbers, g_strdup (text->str),
                         GUINT_TO_POINTER (g_hash_table_size (numbers) + 1));
  return GPOINTER_TO_UINT (g_hash_table_lookup (numbers, text->str));
}

/* A named mistake, one of a few choices and "no idea" are all what honest pupils share. */
static gboolean
is_unusual (const CaromScript *script, guint part, const char *typed)
{
  const CaromMistake mistake = script->mistakes[part];
  const CaromPart item = script->parts.items[part];
  g_auto (GStrv) choices = carom_exercise_list_choices (script->set->pdata[item.question]);

  if (choices[0] != NULL && !item.is_method)
    return FALSE;
  return mistake == CAROM_MISTAKE_UNKNOWN || mistake == CAROM_MISTAKE_VALUE_WRONG ||
         (mistake == CAROM_MISTAKE_UNREADABLE && strpbrk (typed, G_CSET_DIGITS) != NULL);
}

/* One who puts 0 everywhere has had one idea, not many. */
static gboolean
is_repeated (const Sheet *sheet, guint part)
{
  for (guint earlier = 0; earlier < part; earlier++)
    if (sheet->wrong[earlier] == sheet->wrong[part] && has_part (sheet->telling, earlier))
      return TRUE;
  return FALSE;
}

static void
read_script (Sheet *sheet, GHashTable *numbers)
{
  const CaromScript *script = sheet->script;

  for (guint part = 0; part < script->parts.len; part++)
    if (script->mistakes[part] != CAROM_MISTAKE_NONE &&
        script->mistakes[part] != CAROM_MISTAKE_BLANK)
      {
        g_autofree char *typed = carom_answers_quote (script->answers, script->parts.items[part]);

        sheet->wrong[part] = number_text (numbers, typed);
        if (is_unusual (script, part, typed) && !is_repeated (sheet, part))
          sheet->telling |= (guint64) 1 << part;
      }
}

/* --- Weighing a pair --- */

/* That two who are wrong agree, going only by how many answers there are to give. */
static double
get_least_chance (CaromTopic topic)
{
  switch (topic)
    {
    case CAROM_TOPIC_LOOK_UP:
    case CAROM_TOPIC_MIRROR:
      return 1.0 / 6;
    case CAROM_TOPIC_MASK:
      return 1.0 / 12;
    default:
      return 1.0 / 40;
    }
}

static guint64
find_shared (const Sheet *a, const Sheet *b, guint *n_shared)
{
  const guint64 telling = a->telling & b->telling;
  guint64 shared = 0;

  *n_shared = 0;
  for (guint part = 0; telling >> part != 0; part++)
    if (has_part (telling, part) && a->wrong[part] == b->wrong[part])
      {
        shared |= (guint64) 1 << part;
        ++*n_shared;
      }
  return shared;
}

/* An answer that others gave too is not rare. Those who gave all the shared ones do not count as
 * others, or a group would hide itself. */
static void
find_chances (const GArray *sheets, const Sheet *a, guint64 shared, double *chances)
{
  const guint n_parts = a->script->parts.len;
  guint n_wrong[CAROM_MAX_PARTS] = { 0 };
  guint n_same[CAROM_MAX_PARTS] = { 0 };

  for (guint i = 0; i < sheets->len; i++)
    {
      const Sheet *other = &g_array_index (sheets, Sheet, i);
      guint n_shared = 0;

      if ((find_shared (a, other, &n_shared) & shared) == shared)
        continue;
      for (guint part = 0; part < n_parts; part++)
        {
          n_wrong[part] += other->wrong[part] != 0;
          n_same[part] += other->wrong[part] == a->wrong[part];
        }
    }
  for (guint part = 0; part < n_parts; part++)
    chances[part] = n_same[part] / (n_wrong[part] + 1.0);
}

static double
weigh (const Sheet *a, const Sheet *b, guint64 shared, const double *chances)
{
  double odds = 1;

  for (guint part = 0; part < a->script->parts.len; part++)
    if (has_part (shared, part))
      odds /= MAX (chances[part], get_least_chance (carom_script_get_topic (a->script, part)));
    else if (a->wrong[part] != b->wrong[part])
      odds *= a->wrong[part] != 0 && b->wrong[part] != 0 ? ODDS_IF_WRONG_DIFFERENTLY
                                                         : ODDS_IF_ONE_IS_RIGHT;
  return odds;
}

/* The parts that make the two alike, or 0 if they are not. */
static guint64
compare (const GArray *sheets, const Sheet *a, const Sheet *b)
{
  const double needed_odds = ODDS_PER_PAIR * sheets->len * (sheets->len - 1) / 2;
  double chances[CAROM_MAX_PARTS] = { 0 };
  guint n_shared = 0;
  const guint64 shared = find_shared (a, b, &n_shared);

  /* Few pairs get past the best case, which is quick to weigh. */
  if (n_shared < LEAST_SHARED || g_str_equal (a->script->pupil, b->script->pupil) ||
      weigh (a, b, shared, chances) < needed_odds)
    return 0;

  find_chances (sheets, a, shared, chances);
  return weigh (a, b, shared, chances) >= needed_odds ? shared : 0;
}

/* --- Grouping --- */

/* With the first earlier sheet that it is like. */
static void
join_group (GArray *sheets, guint index)
{
  Sheet *sheet = &g_array_index (sheets, Sheet, index);

  for (guint i = 0; i < index && sheet->first == index; i++)
    {
      const Sheet *earlier = &g_array_index (sheets, Sheet, i);
      const guint64 shared = compare (sheets, earlier, sheet);

      for (guint part = 0; shared >> part != 0; part++)
        if (has_part (shared, part))
          {
            sheet->first = earlier->first;
            g_array_index (sheets, Sheet, sheet->first).questions |=
                1U << sheet->script->parts.items[part].question;
          }
    }
}

static void
clear_likeness (gpointer likeness)
{
  g_ptr_array_unref (((CaromLikeness *) likeness)->scripts);
}

GArray *
carom_likenesses_find (const GPtrArray *scripts)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) sheets = g_array_new (FALSE, FALSE, sizeof (Sheet));
  GArray *likenesses = g_array_new (FALSE, FALSE, sizeof (CaromLikeness));

  g_array_set_clear_func (likenesses, clear_likeness);
  for (guint i = 0; i < scripts->len; i++)
    {
      Sheet sheet = { scripts->pdata[i], .first = i };

      read_script (&sheet, numbers);
      g_array_append_val (sheets, sheet);
    }
  for (guint i = 0; i < sheets->len; i++)
    join_group (sheets, i);

  for (guint first = 0; first < sheets->len; first++)
    if (g_array_index (sheets, Sheet, first).questions != 0)
      {
        const CaromLikeness likeness = { g_ptr_array_new (),
                                         g_array_index (sheets, Sheet, first).questions };

        for (guint i = first; i < sheets->len; i++)
          if (g_array_index (sheets, Sheet, i).first == first)
            g_ptr_array_add (likeness.scripts, scripts->pdata[i]);
        g_array_append_val (likenesses, likeness);
      }
  return likenesses;
}
