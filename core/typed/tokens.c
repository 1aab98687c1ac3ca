#include "core/typed/tokens.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/typed/words.h"

#include <glib/gi18n-lib.h>

#define DIGITS "0123456789"
#define SUPERSCRIPTS "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"
#define SUBSCRIPTS "₀₁₂₃₄₅₆₇₈₉"
#define FRACTIONS "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
#define SYMBOLS "°←↖↑↗→↘↓↙⬅⬉⬆⬈➡⬊⬇⬋"
#define SPACES " _\"'"

/* No word that is known has more bytes. */
#define LONGEST_WORD 32

static gboolean
is_among (gunichar letter, const char *letters)
{
  return letter != 0 && g_utf8_strchr (letters, -1, letter) != NULL;
}

/* --- Plain characters --- */

/* Not by normalizing all of the text, which would make 32 of 3² and 11/2 of 1½. */
static gunichar
make_plain (gunichar letter)
{
  static const struct
  {
    gunichar plain;
    const char *others;
  } kinds[] = {
    { '-', "−⁻➖" }, { '+', "⁺" },      { '*', "×·⋅∙•∗✕✖" }, { '/', "⁄∕" },
    { 0xB0, "º˚" }, { '\'', "‘’‚´`" }, { '"', "“”„«»" },
  };
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  if (g_unichar_isspace (letter))
    return ' ';
  if (letter < 0x80)
    return letter;
  if (g_unichar_type (letter) == G_UNICODE_DASH_PUNCTUATION)
    return '-';
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (is_among (letter, kinds[i].others))
      return kinds[i].plain;

  const gboolean is_wide = g_unichar_iswide (letter);

  return (is_wide || is_among (letter, SUPERSCRIPTS)) &&
                 g_unichar_fully_decompose (letter, TRUE, parts, G_N_ELEMENTS (parts)) == 1
             ? parts[0]
             : letter;
}

/* Pasted text brings marks of its direction, and a phone puts a selector after an arrow. */
static gboolean
is_invisible (gunichar letter)
{
  return g_unichar_type (letter) == G_UNICODE_FORMAT || letter == 0xFE0E || letter == 0xFE0F;
}

static char *
make_source (const char *typed)
{
  g_autofree char *valid = g_utf8_make_valid (typed, -1);
  GString *source = g_string_new (NULL);
  gboolean was_raised = FALSE;

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar letter = g_utf8_get_char (at);
      const gboolean is_raised = letter >= 0x80 && is_among (letter, SUPERSCRIPTS);

      if (is_raised != was_raised)
        g_string_append (source, is_raised ? "^(" : ")");
      if (!is_invisible (letter))
        g_string_append_unichar (source, make_plain (letter));
      was_raised = is_raised;
    }
  return g_string_free (g_string_append (source, was_raised ? ")" : ""), FALSE);
}

/* --- One token --- */

static gboolean
scan_binary (CaromToken *token)
{
  const gsize n_prefix = *token->start == '%'                               ? 1
                         : g_ascii_strncasecmp (token->start, "0b", 2) == 0 ? 2
                                                                            : 0;
  const char *digits = token->start + n_prefix;
  const gsize n_digits = n_prefix > 0 ? strspn (digits, "01") : 0;

  if (n_digits == 0)
    return FALSE;

  token->kind = CAROM_TOKEN_BINARY;
  token->text = g_strndup (digits, n_digits);
  token->end = digits + n_digits;
  return TRUE;
}

static const char *
skip_exponent (const char *at)
{
  if (g_ascii_tolower (*at) != 'e')
    return at;

  const char *digits = at + (at[1] == '+' || at[1] == '-' ? 2 : 1);

  return g_ascii_isdigit (*digits) ? digits + strspn (digits, DIGITS) : at;
}

/* After anything but a sign, a comma with no digit before it parts two things: "4 ,7". */
static gboolean
scan_decimal (CaromToken *token, const CaromToken *previous, CaromDialect dialect)
{
  const char *at = token->start + strspn (token->start, DIGITS);
  const gboolean has_whole = at > token->start;
  const gboolean may_have_comma = dialect.has_decimal_comma &&
                                  (has_whole || previous == NULL || carom_token_is_sign (previous));

  if ((*at == '.' && (has_whole || g_ascii_isdigit (at[1]))) ||
      (*at == ',' && may_have_comma && g_ascii_isdigit (at[1])))
    at += 1 + strspn (at + 1, DIGITS);
  if (at == token->start)
    return FALSE;

  token->kind = CAROM_TOKEN_DECIMAL;
  token->end = skip_exponent (at);
  token->text = g_strdelimit (g_strndup (token->start, token->end - token->start), ",", '.');
  return TRUE;
}

static char *
fold_word (const char *start, const char *end)
{
  g_autofree char *folded = g_utf8_casefold (start, end - start);
  g_autofree char *parted = g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
  GString *word = g_string_new (NULL);

  for (const char *at = parted; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_ismark (g_utf8_get_char (at)) && *at != '\'' && *at != '.')
      g_string_append_unichar (word, g_utf8_get_char (at));
  return g_string_free (word, FALSE);
}

/* With the digits of a name such as "y2", and the point of an abbreviation. */
static const char *
find_word_end (const char *start, const CaromToken *previous)
{
  const char *at = start;

  while (g_unichar_isalpha (g_utf8_get_char (at)) || g_unichar_ismark (g_utf8_get_char (at)) ||
         (*at == '\'' && g_ascii_isalpha (at[1])))
    at = g_utf8_next_char (at);

  const gboolean is_times =
      at == start + 1 && g_ascii_tolower (*start) == 'x' && previous != NULL &&
      (carom_token_is_number (previous) || previous->kind == CAROM_TOKEN_CLOSE);

  while (!is_times && (g_ascii_isdigit (*at) || is_among (g_utf8_get_char (at), SUBSCRIPTS)))
    at = g_utf8_next_char (at);
  return at + (!is_times && *at == '.');
}

static gboolean
scan_word (CaromToken *token, const CaromToken *previous, CaromDialect dialect)
{
  if (!g_unichar_isalpha (g_utf8_get_char (token->start)))
    return FALSE;

  token->end = find_word_end (token->start, previous);

  /* The point of "ca.5" may belong to either. */
  const gboolean shares_point = token->end[-1] == '.' && g_ascii_isdigit (*token->end);

  if (token->end - token->start > LONGEST_WORD || shares_point)
    {
      token->text = g_strdup ("");
      return TRUE;
    }

  g_autofree char *word = fold_word (token->start, token->end);
  const int number = carom_word_to_number (word, dialect.language);

  token->kind = number >= 0                                         ? CAROM_TOKEN_DECIMAL
                : carom_words_contain (carom_words_for_minus, word) ? CAROM_TOKEN_MINUS
                : carom_words_contain (carom_words_for_plus, word)  ? CAROM_TOKEN_PLUS
                                                                    : CAROM_TOKEN_WORD;
  token->text = number >= 0 ? g_strdup_printf ("%d", number) : g_steal_pointer (&word);
  return TRUE;
}

static void
scan_sign (CaromToken *token)
{
  static const char *const signs[CAROM_TOKEN_END] = {
    [CAROM_TOKEN_FRACTION] = FRACTIONS, [CAROM_TOKEN_WORD] = SYMBOLS,
    [CAROM_TOKEN_PLUS] = "+",           [CAROM_TOKEN_MINUS] = "-",
    [CAROM_TOKEN_TIMES] = "*",          [CAROM_TOKEN_SLASH] = "/",
    [CAROM_TOKEN_DIVIDE] = "÷",         [CAROM_TOKEN_COLON] = ":",
    [CAROM_TOKEN_POWER] = "^",          [CAROM_TOKEN_OPEN] = "([",
    [CAROM_TOKEN_CLOSE] = ")]",         [CAROM_TOKEN_EQUALS] = "=",
    [CAROM_TOKEN_ROUGHLY] = "≈",        [CAROM_TOKEN_COMMA] = ",",
    [CAROM_TOKEN_SEMICOLON] = ";|",
  };

  token->end = g_utf8_next_char (token->start);
  for (CaromTokenKind kind = 0; kind < CAROM_TOKEN_END; kind++)
    if (signs[kind] != NULL && is_among (g_utf8_get_char (token->start), signs[kind]))
      token->kind = kind;

  GString *text = g_string_new_len (token->start, token->end - token->start);

  if (token->kind == CAROM_TOKEN_FRACTION)
    {
      g_autofree char *digits = g_utf8_normalize (text->str, -1, G_NORMALIZE_ALL);

      g_string_replace (g_string_assign (text, digits), "⁄", "/", 0);
    }
  token->text = g_string_free (text, FALSE);
}

/* --- All of them --- */

static void
clear_token (gpointer token)
{
  g_free (((CaromToken *) token)->text);
}

static gboolean
scan (const char *source, CaromDialect dialect, GArray *array)
{
  for (const char *at = source; array->len <= CAROM_MAX_TYPED_TOKENS;)
    {
      const CaromToken *previous =
          array->len > 0 ? &g_array_index (array, CaromToken, array->len - 1) : NULL;
      const char *start = at + strspn (at, SPACES);
      CaromToken token = { CAROM_TOKEN_UNKNOWN, NULL, start, start,
                           memchr (at, ' ', start - at) != NULL };

      if (start[strspn (start, SPACES ".!,;")] == '\0')
        {
          token.kind = CAROM_TOKEN_END;
          token.text = g_strdup ("");
          g_array_append_val (array, token);
          return TRUE;
        }
      if (!scan_binary (&token) && !scan_decimal (&token, previous, dialect) &&
          !scan_word (&token, previous, dialect))
        scan_sign (&token);
      g_array_append_val (array, token);
      at = token.end;
    }
  return FALSE;
}

CaromTokens *
carom_tokens_new (const char *typed, CaromDialect dialect, GError **error)
{
  g_autoptr (CaromTokens) tokens = g_new0 (CaromTokens, 1);

  tokens->source = make_source (typed);
  tokens->array = g_array_new (FALSE, FALSE, sizeof (CaromToken));
  g_array_set_clear_func (tokens->array, clear_token);
  if (!scan (tokens->source, dialect, tokens->array))
    {
      g_autofree char *excerpt = carom_text_excerpt (typed);

      g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT,
                   _ ("“%s” is over the limit of %d numbers, words and signs"), excerpt,
                   CAROM_MAX_TYPED_TOKENS);
      return NULL;
    }

  tokens->all.first = &g_array_index (tokens->array, CaromToken, 0);
  tokens->all.end = tokens->all.first + tokens->array->len - 1;
  return g_steal_pointer (&tokens);
}

void
carom_tokens_free (CaromTokens *tokens)
{
  g_array_unref (tokens->array);
  g_free (tokens->source);
  g_free (tokens);
}

gboolean
carom_token_is_number (const CaromToken *token)
{
  return token->kind == CAROM_TOKEN_DECIMAL || token->kind == CAROM_TOKEN_BINARY ||
         token->kind == CAROM_TOKEN_FRACTION;
}

gboolean
carom_token_is_sign (const CaromToken *token)
{
  return token->kind == CAROM_TOKEN_PLUS || token->kind == CAROM_TOKEN_MINUS;
}

gboolean
carom_token_is (const CaromToken *token, const char *words)
{
  return token->kind == CAROM_TOKEN_WORD && carom_words_contain (words, token->text);
}

const CaromToken *
carom_span_find_close (CaromSpan span)
{
  int depth = 0;

  if (span.first->kind != CAROM_TOKEN_OPEN)
    return NULL;

  for (const CaromToken *token = span.first; token < span.end; token++)
    {
      depth += (token->kind == CAROM_TOKEN_OPEN) - (token->kind == CAROM_TOKEN_CLOSE);
      if (depth == 0)
        return token;
    }
  return NULL;
}

char *
carom_span_to_text (CaromSpan span)
{
  return g_strndup (span.first->start,
                    span.first < span.end ? span.end[-1].end - span.first->start : 0);
}
