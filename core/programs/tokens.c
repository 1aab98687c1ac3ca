#include "core/programs/tokens.h"

#include "core/base/text.h"

/* Each alternative is possessive or runs to the end, so that no text makes it backtrack far. */
#define LONG_BRACKET(name) "\\[(?<" name ">=*+)\\[.*?(?:\\]\\k<" name ">\\]|\\z)"
#define LONG_COMMENT LONG_BRACKET ("a")
#define LONG_STRING LONG_BRACKET ("b")
#define PATTERN \
  "--(?:" LONG_COMMENT "|[^\\n]*+)" \
  "|" LONG_STRING "|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]++|\\\\.)*+'?" \
  "|[A-Za-z_][A-Za-z0-9_]*+" \
  "|\\.?[0-9](?:[eE][-+]|[0-9A-Za-z_.])*+" \
  "|[-+*/%=~!<>]=|\\.\\.\\.?|::|&&|\\|\\||\\*\\*|//|[^ \\t\\r\\n]"

static const char *const keywords[] = {
  "and",      "break",  "do",   "else", "elseif", "end",   "false", "for",
  "function", "goto",   "if",   "in",   "local",  "nil",   "not",   "or",
  "repeat",   "return", "then", "true", "until",  "while", NULL,
};

static GRegex *
get_regex (void)
{
  static GRegex *regex;

  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex, g_regex_new (PATTERN, G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL));
  return regex;
}

static CaromTokenKind
classify (const char *text)
{
  if (g_ascii_isalpha (text[0]) || text[0] == '_')
    return g_strv_contains (keywords, text) ? CAROM_TOKEN_KEYWORD : CAROM_TOKEN_GET;
  if (g_ascii_isdigit (text[text[0] == '.']))
    return CAROM_TOKEN_NUMBER;
  if (text[0] == '"' || text[0] == '\'' || (text[0] == '[' && text[1] != '\0'))
    return CAROM_TOKEN_STRING;
  return CAROM_TOKEN_SYMBOL;
}

/* Marks a list of names with commas between, going @way from @token. */
static void
mark_list (CaromToken *token, int way)
{
  for (; token->kind == CAROM_TOKEN_GET; token += (gssize) 2 * way)
    {
      token->kind = CAROM_TOKEN_SET;
      if (!carom_token_is (token + way, ","))
        break;
    }
}

static void
mark_function (CaromToken *token)
{
  if (token->kind == CAROM_TOKEN_GET && carom_token_is (token + 1, "("))
    token->kind = CAROM_TOKEN_SET;
  while (token->kind != CAROM_TOKEN_END && token->kind != CAROM_TOKEN_KEYWORD &&
         !carom_token_is (token, "("))
    token++;
  if (carom_token_is (token, "("))
    mark_list (token + 1, 1);
}

static void
mark_names (const GArray *tokens)
{
  static const char *const before_label[] = { ".", ":", "::", "goto", NULL };
  int n_braces = 0;

  for (CaromToken *token = carom_tokens_first (tokens); token->kind != CAROM_TOKEN_END; token++)
    {
      const gboolean is_key = n_braces > 0 && carom_token_is (token + 1, "=") &&
                              (carom_token_is (token - 1, "{") || carom_token_is (token - 1, ","));
      const gboolean is_attribute =
          carom_token_is (token - 1, "<") && carom_token_is (token, "const");

      n_braces += carom_token_is (token, "{") - carom_token_is (token, "}");
      if (token->kind == CAROM_TOKEN_GET &&
          (is_key || is_attribute || g_strv_contains (before_label, token[-1].text)))
        token->kind = CAROM_TOKEN_LABEL;
      else if (carom_token_is (token, "="))
        mark_list (token - 1, -1);
      else if (carom_token_is (token, "local") || carom_token_is (token, "for"))
        mark_list (token + 1, 1);
      else if (carom_token_is (token, "function"))
        mark_function (token + 1);
    }
}

static void
clear_token (gpointer token)
{
  g_free (((CaromToken *) token)->text);
}

static void
append (GArray *tokens, CaromToken token)
{
  g_array_append_val (tokens, token);
}

GArray *
carom_tokens_split (const char *source)
{
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (CaromToken));
  g_autoptr (GMatchInfo) match = NULL;
  int line = 1;
  int counted = 0;

  g_array_set_clear_func (tokens, clear_token);
  append (tokens, (CaromToken){ CAROM_TOKEN_END, g_strdup ("") });
  for (g_regex_match (get_regex (), source, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *text = g_match_info_fetch (match, 0);
      const CaromTokenKind kind = classify (text);
      int start = 0;

      g_match_info_fetch_pos (match, 0, &start, NULL);
      line += (int) carom_text_count_lines (source + counted, source + start) - 1;
      counted = start;
      if (!g_str_has_prefix (text, "--"))
        append (tokens, (CaromToken){ kind, g_steal_pointer (&text), line, start });
    }
  append (tokens, (CaromToken){ CAROM_TOKEN_END, g_strdup (""), line, (int) strlen (source) });
  mark_names (tokens);
  return tokens;
}
