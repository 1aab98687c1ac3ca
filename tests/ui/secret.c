#include "tests/ui/secret.h"

#include "core/bounce/edit/edits.h"

/* A hyphen joins words, so that "right" is not found in "right-up", nor 1 in −1 or 1.5. */
#define WORD_START "(?<![\\w.-])"
#define WORD_END "(?![\\w-]|\\.[0-9])"

/* What stands before a number that is a result, and not a coordinate or an operand. */
#define RESULT_START "(?:[=≈→:]|\\b(?:is|are|gives|makes|holds|reads|gets)) *\\+?"
#define RESULT_END WORD_END "(?! *[-+×÷/*] *\\(?-?[0-9])"

#define NUMBER "[-+]?[0-9.]+"
/* The words that the window shows in series: the probes' names and the directions. */
#define SERIES_WORD "(?:p[1-4]|(?:left|right|up|down|-)+)"

struct _Secret
{
  char *answer;
  GRegex *pattern;   /* Its last group that matches is where the answer stands. */
  GPtrArray *rivals; /* Of GRegex, for the wrong choices. */
};

/* In lower case, with one kind of space, of minus sign and of decimal mark. */
static char *
normalize (const char *text)
{
  g_autofree char *folded = g_utf8_strdown (text, -1);
  GString *plain = g_string_new (folded);

  g_string_replace (plain, "\u00a0", " ", 0);
  g_string_replace (plain, "\u2060", "", 0);
  g_string_replace (plain, "\n", " ", 0);
  g_string_replace (plain, "page ", "page-", 0); /* Page Up is a key, and no direction. */
  g_string_replace (plain, "−", "-", 0);
  for (gsize i = 1; i < plain->len; i++)
    if (plain->str[i] == ',' && g_ascii_isdigit (plain->str[i - 1]) &&
        g_ascii_isdigit (plain->str[i + 1]))
      plain->str[i] = '.';
  return g_strstrip (g_string_free (plain, FALSE));
}

static char *
fetch_group (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, text, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

/* As a result, by itself, or beside what the question asks for: "mask 6" or "2 probes". */
static char *
describe_number (const char *number, const char *question)
{
  g_autofree char *digits = g_regex_escape_string (number, -1);
  g_autofree char *named = fetch_group ("\\b(?:what|which) (?:is (?:the|its) )?(\\w+)", question);
  g_autofree char *counted = fetch_group ("\\bhow many (\\w+?)s?\\b", question);
  GString *pattern = g_string_new (NULL);

  g_string_printf (pattern, RESULT_START "(%s)" RESULT_END "|^\\+?(%s)[°%%]?$", digits, digits);
  if (named != NULL)
    g_string_append_printf (pattern, "|\\b%s \\+?(%s)" WORD_END, named, digits);
  if (counted != NULL)
    g_string_append_printf (pattern, "|" WORD_START "(%s) %s", digits, counted);
  return g_string_free (pattern, FALSE);
}

static guint
count_uses (const char *word, GStrv choices)
{
  g_autofree char *pattern = g_strconcat (WORD_START, word, WORD_END, NULL);
  guint n_uses = 0;

  for (char **choice = choices; *choice != NULL; choice++)
    n_uses += g_regex_match_simple (pattern, *choice, 0, 0);
  return n_uses;
}

/* The words of @choice that at most @most_uses of the @choices have, in any order and with any
 * ending. If that leaves only numbers, as of "speed 5" beside "speed 4", it takes more. */
static char *
describe_words (const char *choice, GStrv choices, guint most_uses)
{
  static const char *const fillers[] = { "",     "a",    "an", "the", "it", "its",  "is",  "are",
                                         "they", "will", "of", "to",  "on", "that", "and", NULL };
  g_auto (GStrv) words = g_strsplit_set (choice, " ,.:", -1);
  g_autoptr (GString) pattern = g_string_new (NULL);
  gboolean has_word = FALSE;

  for (char **word = words; *word != NULL; word++)
    {
      g_autofree char *stem = g_regex_escape_string (*word, -1);

      if (g_strv_contains (fillers, *word) || count_uses (stem, choices) > most_uses)
        continue;
      has_word |= !g_ascii_isdigit (**word);
      if (strlen (stem) > 3 && g_str_has_suffix (stem, "s"))
        stem[strlen (stem) - 1] = '\0';
      g_string_append_printf (pattern, "(?=.*" WORD_START "(%s)(?:e?s|e?d|ing)?" WORD_END ")",
                              stem);
    }

  if (has_word)
    return g_strconcat ("^", pattern->str, NULL);
  return most_uses < g_strv_length (choices) ? describe_words (choice, choices, most_uses + 1)
                                             : g_strdup_printf ("^(%s)$", choice);
}

static GRegex *
compile (const char *choice, GStrv choices, const char *question)
{
  g_autofree char *number = fetch_group ("^\\+?(-?[0-9./]+)[°%]?$", choice);
  g_autofree char *pattern = NULL;
  g_autoptr (GError) error = NULL;

  if (number != NULL)
    pattern = describe_number (number, question);
  else if (g_str_equal (choice, "yes") || g_str_equal (choice, "no"))
    pattern = g_strdup_printf ("(?:^|[.?:] )(%s)(?:[.,:]|$)", choice);
  else
    pattern = describe_words (choice, choices, 1);

  GRegex *regex = g_regex_new (pattern, 0, 0, &error);

  g_assert_no_error (error);
  return regex;
}

/* @choices has the answer at @right, and any others are its rivals. */
static Secret *
new_among (GStrv choices, guint right, const char *question)
{
  g_autofree char *asked = normalize (question);
  Secret *secret = g_new0 (Secret, 1);

  secret->answer = g_strdup (choices[right]);
  secret->rivals = g_ptr_array_new_with_free_func ((GDestroyNotify) g_regex_unref);
  for (char **choice = choices; *choice != NULL; choice++)
    {
      g_autofree char *original = *choice;

      *choice = normalize (original);
    }
  for (guint i = 0; choices[i] != NULL; i++)
    if (i == right)
      secret->pattern = compile (choices[i], choices, asked);
    else
      g_ptr_array_add (secret->rivals, compile (choices[i], choices, asked));
  return secret;
}

static Secret *
new_for_question (const CaromLessonStep *step)
{
  const char *question = step->values[CAROM_LESSON_QUESTION];
  g_auto (GStrv) choices = carom_lesson_step_split (step, CAROM_LESSON_CHOICES);
  g_auto (GStrv) answers = carom_lesson_step_split (step, CAROM_LESSON_ANSWER);

  if (choices[0] != NULL)
    return new_among (choices, g_ascii_strtoull (answers[0], NULL, 10) - 1, question);

  /* Any other answers are other ways to write the first. */
  g_auto (GStrv) alone = g_strdupv ((char *[]){ answers[0], NULL });

  return new_among (alone, 0, question);
}

static gboolean
read_table (const CaromFrozenScene *frozen, CaromTable *table)
{
  g_autoptr (CaromWorkspace) workspace = carom_frozen_scene_thaw (frozen);
  CaromScene *scene = carom_workspace_get_scene (workspace);

  if (!CAROM_IS_BOUNCE (carom_scene_get_simulation (scene)))
    return FALSE;

  *table = *carom_bounce_setup_get_table (carom_scene_get_setup (scene));
  return TRUE;
}

static Secret *
new_for_goal (const CaromLessonStep *step)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  CaromTable before;
  CaromTable after;

  if (!read_table (step->scene, &before) || !read_table (step->solution, &after))
    return NULL;

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    for (CaromDirection from = 1; from <= CAROM_N_DIRECTIONS; from++)
      if (before.cells[mask][from] != after.cells[mask][from])
        g_strv_builder_add (builder, carom_direction_get_name (after.cells[mask][from]));

  g_auto (GStrv) changes = g_strv_builder_end (builder);

  return g_strv_length (changes) == 1 ? new_among (changes, 0, "") : NULL;
}

Secret *
secret_new (const CaromLessonStep *step)
{
  if (carom_lesson_step_has (step, CAROM_LESSON_QUESTION))
    return new_for_question (step);
  return carom_lesson_step_has_solution (step) ? new_for_goal (step) : NULL;
}

void
secret_free (Secret *secret)
{
  g_free (secret->answer);
  g_regex_unref (secret->pattern);
  g_ptr_array_unref (secret->rivals);
  g_free (secret);
}

const char *
secret_get_answer (const Secret *secret)
{
  return secret->answer;
}

/* Matches a text that leads up to another number or word of a series just as @text does to the one
 * from @start to @end, but for its numbers, and that goes on in the same way. */
static GRegex *
compile_sibling (const char *text, int start, int end)
{
  g_autofree char *before = g_regex_escape_string (text, start);
  g_auto (GStrv) parts = g_regex_split_simple ("[0-9]+", before, 0, 0);
  g_autofree char *lead = g_strjoinv ("[0-9]+", parts);
  g_autofree char *word = g_regex_escape_string (text + start, end - start);
  g_autofree char *next = fetch_group ("^(\\W*\\w*)", text + end);
  g_autofree char *sequel = g_regex_escape_string (next, -1);
  const gboolean is_number = text[start] == '-' || g_ascii_isdigit (text[start]);
  g_autofree char *pattern =
      g_strdup_printf ("^%s(?!%s" WORD_END ")%s%s%s", lead, word, is_number ? NUMBER : SERIES_WORD,
                       sequel, text[end] == '\0' ? "$" : "");

  return g_regex_new (pattern, 0, 0, NULL);
}

/* Whether the clue is one of a series, such as an axis's ticks, a table's cells or the rows of a
 * list. */
static gboolean
has_sibling (const Clue *clue, const GRegex *sibling, const GArray *clues)
{
  for (guint i = 0; i < clues->len; i++)
    {
      const Clue *other = &g_array_index (clues, Clue, i);
      g_autofree char *text = normalize (other->text);

      if (other->kind == clue->kind &&
          (clue->kind != CLUE_PAINTED || other->widget == clue->widget) &&
          g_regex_match (sibling, text, 0, NULL))
        return TRUE;
    }
  return FALSE;
}

gboolean
secret_is_told_by (const Secret *secret, const Clue *clue, const GArray *clues)
{
  g_autofree char *text = normalize (clue->text);
  g_autoptr (GMatchInfo) match = NULL;
  int start = 0;
  int end = 0;

  if (!g_regex_match (secret->pattern, text, 0, &match))
    return FALSE;

  for (guint i = 0; i < secret->rivals->len; i++)
    if (g_regex_match (secret->rivals->pdata[i], text, 0, NULL))
      return FALSE;

  g_match_info_fetch_pos (match, g_match_info_get_match_count (match) - 1, &start, &end);

  g_autoptr (GRegex) sibling = compile_sibling (text, start, end);

  return !has_sibling (clue, sibling, clues);
}
