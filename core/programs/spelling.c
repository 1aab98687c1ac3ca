#include "core/programs/spelling.h"

#include "core/base/text.h"
#include "core/programs/tokens.h"

#include <glib/gi18n-lib.h>

/* Longer names are not compared, which bounds the work. */
#define MAX_NAME 32

static const char *const library[] = { "math", "ipairs", "print", NULL };

/* What Python calls things, and what Lua does. */
static const char *const pythonisms[][2] = {
  { "True", "true" },      { "False", "false" },    { "None", "nil" },
  { "abs", "math.abs" },   { "min", "math.min" },   { "max", "math.max" },
  { "int", "math.floor" }, { "sqrt", "math.sqrt" }, { "range", "for i = 1, 8 do" },
  { "len", "#" },
};

/* How many letters must be added, dropped, changed or swapped, whatever their case. */
static guint
count_slips (const char *a, const char *b)
{
  const gsize m = strlen (a);
  const gsize n = strlen (b);
  guint8 slips[MAX_NAME + 1][MAX_NAME + 1];

  if (m > MAX_NAME || n > MAX_NAME)
    return G_MAXUINT;

  for (gsize i = 0; i <= m; i++)
    for (gsize j = 0; j <= n; j++)
      {
        guint least = (guint) MAX (i, j);

        if (i > 0 && j > 0)
          least = MIN (MIN (slips[i - 1][j], slips[i][j - 1]) + 1,
                       slips[i - 1][j - 1] +
                           (g_ascii_tolower (a[i - 1]) != g_ascii_tolower (b[j - 1])));
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          least = MIN (least, slips[i - 2][j - 2] + 1U);
        slips[i][j] = (guint8) least;
      }
  return slips[m][n];
}

/* A short name is one slip away from too many others. */
static const char *
find_alike (const char *name, const char *const *names)
{
  const char *best = NULL;
  guint allowed = (guint) MIN (strlen (name) / 3, 2);

  for (; *names != NULL; names++)
    if (count_slips (name, *names) <= allowed &&
        (best == NULL || count_slips (name, *names) < allowed))
      {
        best = *names;
        allowed = count_slips (name, best);
      }
  return best;
}

static const char *
guess (const CaromProgram *program, const char *const *given, const char *name)
{
  g_autofree const char **own =
      (const char **) g_hash_table_get_keys_as_array (program->names, NULL);
  const char *const *const lists[] = { given, own, library };
  const char *alike = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (pythonisms); i++)
    if (g_str_equal (name, pythonisms[i][0]))
      return pythonisms[i][1];
  for (guint i = 0; i < G_N_ELEMENTS (lists) && alike == NULL; i++)
    alike = find_alike (name, lists[i]);
  return alike;
}

static char *
check_read (const CaromProgram *program, const char *const *given, const char *name)
{
  if (g_hash_table_contains (program->names, name) || g_strv_contains (given, name) ||
      g_strv_contains (library, name) || g_str_equal (name, "self"))
    return NULL;

  g_autofree char *shown = carom_text_excerpt (name);
  const char *meant = guess (program, given, name);

  return meant != NULL
             ? g_strdup_printf (_ ("Nothing is called “%s”. Did you mean “%s”?"), shown, meant)
             : g_strdup_printf (_ ("Nothing is called “%s”. Give it a value before you use it."),
                                shown);
}

/* A value that is put in "directoin" is lost without a word. A name with a digit, such as "speed2",
 * is more likely a new one that the user has yet to use. */
static char *
check_unread (const char *const *given, const char *name)
{
  const char *meant = strlen (name) > strlen ("speed") && strpbrk (name, "0123456789") == NULL &&
                              !g_strv_contains (given, name)
                          ? find_alike (name, given)
                          : NULL;

  return meant != NULL ? g_strdup_printf (_ ("Nothing uses “%s”. Did you mean “%s”?"), name, meant)
                       : NULL;
}

char *
carom_program_find_misspelling (const CaromProgram *program, const char *const *given, int *line)
{
  g_autoptr (GArray) tokens = carom_tokens_split (program->source);
  g_autoptr (GHashTable) read = g_hash_table_new (g_str_hash, g_str_equal);
  char *sentence = NULL;

  for (const CaromToken *token = carom_tokens_first (tokens); token->kind != CAROM_TOKEN_END;
       token++)
    if (token->kind == CAROM_TOKEN_GET)
      g_hash_table_add (read, token->text);

  for (const CaromToken *token = carom_tokens_first (tokens);
       token->kind != CAROM_TOKEN_END && sentence == NULL; token++)
    {
      if (token->kind == CAROM_TOKEN_GET)
        sentence = check_read (program, given, token->text);
      else if (token->kind == CAROM_TOKEN_SET && !g_hash_table_contains (read, token->text))
        sentence = check_unread (given, token->text);
      *line = token->line;
    }
  return sentence;
}
