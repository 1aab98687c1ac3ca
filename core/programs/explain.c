#include "core/programs/explain.h"

#include "core/programs/program.h"
#include "core/programs/tokens.h"

#include <glib/gi18n-lib.h>

#define MAX_MESSAGE_CHARACTERS 200

/* --- Habits from other languages --- */

static const struct
{
  const char *token, *advice;
} foreign_tokens[] = {
  { "!=", N_ ("Lua writes “not equal” as ~= instead of !=.") },
  { "elif", N_ ("Lua writes “elseif” instead of “elif”.") },
  { "def", N_ ("Lua writes “function” instead of “def”, and closes it with “end”.") },
  { "import", N_ ("Lua needs no “import”. You can use math without it.") },
  { "&&", N_ ("Lua writes “and” instead of &&.") },
  { "||", N_ ("Lua writes “or” instead of ||.") },
  { "!", N_ ("Lua writes “not” instead of “!”.") },
  { "**", N_ ("Lua writes a power with ^ instead of **.") },
};

static gboolean
starts_line (const CaromToken *token)
{
  return token[-1].line != token->line;
}

/* Where a value may begin, # is Lua's length instead. */
static gboolean
starts_python_comment (const CaromToken *token)
{
  const CaromToken *before = token - 1;

  return carom_token_is (token, "#") && token[1].offset > token->offset + 1 &&
         (before->kind != CAROM_TOKEN_SYMBOL || carom_token_is (before, ")") ||
          carom_token_is (before, "]"));
}

/* The word with which the block that @colon ends should have opened, or NULL if it ends none. */
static const char *
find_opener (const CaromToken *colon)
{
  static const char *const openers[][2] = {
    { "if", "then" }, { "elseif", "then" }, { "while", "do" },
    { "for", "do" },  { "else", "" },       { "function", "" },
  };
  const CaromToken *token = colon;

  while (!starts_line (token))
    if (carom_token_is (--token, "then") || carom_token_is (token, "do"))
      return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (openers); i++)
    if (carom_token_is (token, openers[i][0]) &&
        (*openers[i][1] != '\0' || starts_line (colon + 1) || colon[1].kind == CAROM_TOKEN_END))
      return openers[i][1];
  return NULL;
}

static char *
explain_colon (const CaromToken *colon)
{
  const char *opener = find_opener (colon);

  if (opener == NULL)
    return NULL;
  if (*opener == '\0')
    return g_strdup (_ ("Lua needs no colon here."));
  /* Translators: %s is the keyword "then" or "do". */
  return g_strdup_printf (
      _ ("Lua writes “%s” instead of the colon, and closes the block with “end”."), opener);
}

static char *
explain_token (const CaromToken *token)
{
  for (guint i = 0; i < G_N_ELEMENTS (foreign_tokens); i++)
    if (carom_token_is (token, foreign_tokens[i].token) && token->kind != CAROM_TOKEN_SET)
      return g_strdup (_ (foreign_tokens[i].advice));

  if (token->kind != CAROM_TOKEN_SYMBOL)
    return NULL;
  if (strchr ("+-*/%", token->text[0]) != NULL && token->text[1] == '=')
    {
      const char *name = token[-1].kind == CAROM_TOKEN_GET ? token[-1].text : "a";

      return g_strdup_printf (_ ("Lua has no %s. Write %s = %s %c … instead."), token->text, name,
                              name, token->text[0]);
    }
  if ((starts_line (token) && (carom_token_is (token, "#") || carom_token_is (token, "//"))) ||
      starts_python_comment (token))
    return g_strdup (_ ("In Lua, a comment starts with two hyphens: --"));
  if (carom_token_is (token, "[") && carom_token_is (token - 1, "="))
    return g_strdup (_ ("Lua writes a list in curly brackets, as in {1, 2, 3}."));
  if ((guchar) token->text[0] > 0x7f)
    return g_strdup (_ (
        "Lua does not know a character on this line. Use letters without accents, and retype any quote or minus that you pasted."));
  return carom_token_is (token, ":") ? explain_colon (token) : NULL;
}

/* Lua often reads on past the real mistake, so this looks at the lines before @line too. */
static char *
find_habit (const char *source, int *line)
{
  g_autoptr (GArray) tokens = carom_tokens_split (source);

  for (const CaromToken *token = carom_tokens_first (tokens);
       token->kind != CAROM_TOKEN_END && token->line <= *line; token++)
    {
      char *advice = explain_token (token);

      if (advice != NULL)
        {
          *line = token->line;
          return advice;
        }
    }
  return NULL;
}

/* --- Lua's own messages --- */

/* In the words, \1 and \2 stand for what the pattern's groups matched. */
typedef struct
{
  const char *pattern, *words;
} Wording;

#define NAMED "\\((?:global|local|upvalue|field) '(\\w+)'\\)"

static const Wording syntax_wordings[] = {
  { "^'end' expected \\(to close '(\\w+)'",
    N_ ("The “\\1” on this line has no “end” to close it.") },
  { "^'end' expected", N_ ("An “end” is missing.") },
  { "^'(.)' expected \\(to close '(.)'", N_ ("The “\\2” on this line has no “\\1” to close it.") },
  { "^'(?:then|do)' expected near '='", N_ ("To compare two values, write == instead of =.") },
  { "^'(\\w+|.)' expected",
    N_ ("Lua expected “\\1” on this line, or at the end of the one before.") },
  { "^<eof> expected near 'end'", N_ ("This “end” has nothing to close.") },
  { "^<eof> expected near '(else|elseif)'", N_ ("This “\\1” belongs to no “if”.") },
  { "^<eof> expected", N_ ("Nothing may follow a “return”, except the end of its block.") },
  { "^unfinished string", N_ ("A quotation mark is missing at the end of this text.") },
  { "^malformed number near '(.*)'",
    N_ ("“\\1” is not a number. To multiply, write * between the two parts.") },
  { "^syntax error near '=='", N_ ("To give a name a value, write = instead of ==.") },
  { "near <eof>$", N_ ("The program stops in the middle of a statement.") },
  { "^(?:unexpected symbol|syntax error|<name> expected) near '(.*)'",
    N_ ("Lua did not expect “\\1” here. Look at what comes just before it.") },
  { "^attempt to load a binary", N_ ("This is compiled Lua. Carom runs only source text.") },
  { "^(?:error in error handling|C stack overflow|.*\\(limit is)",
    N_ ("The program has too many names, or is nested too deeply.") },
  { NULL },
};

static const Wording failure_wordings[] = {
  { "^attempt to call a nil value " NAMED, N_ ("There is no function called “\\1”.") },
  { "^attempt to call a (?:table|(?:light )?userdata) value " NAMED,
    N_ ("“\\1” is a table, so its index goes in square brackets.") },
  { "^attempt to call a \\w+ value " NAMED,
    N_ ("“\\1” is not a function. To multiply, write * before the bracket.") },
  { "^attempt to .* nil value " NAMED,
    N_ ("“\\1” has no value here. Check its spelling, and give it a value first.") },
  { "^attempt to .* nil value",
    N_ ("Part of this line has no value. Check each index in square brackets.") },
  { "^attempt to perform arithmetic on a boolean",
    N_ ("Lua cannot do sums with “true” and “false”. Use an “if” instead.") },
  { "^attempt to perform arithmetic on a string",
    N_ ("Lua cannot do sums with a text. To join two, write .. instead of +.") },
  { "^attempt to compare .*nil", N_ ("One side of this comparison has no value.") },
  { "^attempt to compare .*boolean",
    N_ ("Lua cannot chain comparisons. Write “a < b and b < c” instead.") },
  { "^attempt to index a \\w+ value " NAMED, N_ ("“\\1” is not a table, so it takes no index.") },
  { "^attempt to (?:divide by zero|perform 'n)", N_ ("This line divides by zero.") },
  { "^bad argument #(\\d+) to '(\\w+)' \\(number expected",
    N_ ("Value \\1 that is given to “\\2” must be a number.") },
  { "number.* has no integer representation",
    N_ ("This line needs a whole number. math.floor makes one.") },
  { NULL },
};

/* Without its place, and fit to show: it may quote any bytes that the program made. */
static char *
split_message (const char *message, int *line)
{
  char *rest = (char *) message;

  *line = 0;
  if (g_str_has_prefix (message, CAROM_CHUNK_NAME ":"))
    {
      *line = (int) g_ascii_strtoll (message + strlen (CAROM_CHUNK_NAME ":"), &rest, 10);
      rest += strspn (rest, ": ");
    }

  g_autofree char *valid = g_utf8_make_valid (rest, -1);

  return g_strdelimit (
      g_utf8_substring (valid, 0, MIN (g_utf8_strlen (valid, -1), MAX_MESSAGE_CHARACTERS)), "\r\n",
      ' ');
}

/* What no wording matches stays as it is. Carom's own messages come this way too. */
static char *
reword (const char *message, const Wording *wordings)
{
  for (const Wording *wording = wordings; wording->pattern != NULL; wording++)
    {
      g_autoptr (GRegex) regex = g_regex_new (wording->pattern, 0, 0, NULL);
      g_autoptr (GMatchInfo) match = NULL;

      if (g_regex_match (regex, message, 0, &match))
        return g_match_info_expand_references (match, _ (wording->words), NULL);
    }
  return g_strdup (message);
}

char *
carom_explain_syntax (const char *source, const char *message, int *line)
{
  g_autofree char *cause = split_message (message, line);
  const char *opening = strstr (cause, "' at line ");
  char *habit = find_habit (source, line);

  if (habit != NULL)
    return habit;
  if (strstr (cause, "(to close '") != NULL && opening != NULL)
    *line = (int) g_ascii_strtoll (opening + strlen ("' at line "), NULL, 10);
  return reword (cause, syntax_wordings);
}

char *
carom_explain_failure (const char *message, int *line)
{
  g_autofree char *cause = split_message (message, line);

  return reword (cause, failure_wordings);
}
