#include "core/typed/lexemes.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/typed/words.h"

#include <glib/gi18n-lib.h>

#define DIGITS "0123456789"
#define SUPERSCRIPTS "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"
#define SUBSCRIPTS "₀₁₂₃₄₅₆₇₈₉"
#define FRACTIONS "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
#define SYMBOLS "&°←↖↑↗→↘↓↙⬅⬉⬆⬈➡⬊⬇⬋"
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

/* --- One lexeme --- */

static gboolean
scan_binary (CaromLexeme *lexeme)
{
  const gsize n_prefix = *lexeme->start == '%'                               ? 1
                         : g_ascii_strncasecmp (lexeme->start, "0b", 2) == 0 ? 2
                                                                             : 0;
  const char *digits = lexeme->start + n_prefix;
  const gsize n_digits = n_prefix > 0 ? strspn (digits, "01") : 0;

  if (n_digits == 0)
    return FALSE;

  lexeme->kind = CAROM_LEXEME_BINARY;
  lexeme->text = g_strndup (digits, n_digits);
  lexeme->end = digits + n_digits;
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
scan_decimal (CaromLexeme *lexeme, const CaromLexeme *previous, CaromDialect dialect)
{
  const char *at = lexeme->start + strspn (lexeme->start, DIGITS);
  const gboolean has_whole = at > lexeme->start;
  const gboolean may_have_comma = dialect.has_decimal_comma && (has_whole || previous == NULL ||
                                                                carom_lexeme_is_sign (previous));

  if ((*at == '.' && (has_whole || g_ascii_isdigit (at[1]))) ||
      (*at == ',' && may_have_comma && g_ascii_isdigit (at[1])))
    at += 1 + strspn (at + 1, DIGITS);
  if (at == lexeme->start)
    return FALSE;

  lexeme->kind = CAROM_LEXEME_DECIMAL;
  lexeme->end = skip_exponent (at);
  lexeme->text = g_strdelimit (g_strndup (lexeme->start, lexeme->end - lexeme->start), ",", '.');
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
find_word_end (const char *start, const CaromLexeme *previous)
{
  const char *at = start;

  while (g_unichar_isalpha (g_utf8_get_char (at)) || g_unichar_ismark (g_utf8_get_char (at)) ||
         (*at == '\'' && g_ascii_isalpha (at[1])))
    at = g_utf8_next_char (at);

  const gboolean is_times =
      at == start + 1 && g_ascii_tolower (*start) == 'x' && previous != NULL &&
      (carom_lexeme_is_number (previous) || previous->kind == CAROM_LEXEME_CLOSE);

  while (!is_times && (g_ascii_isdigit (*at) || is_among (g_utf8_get_char (at), SUBSCRIPTS)))
    at = g_utf8_next_char (at);
  return at + (!is_times && *at == '.');
}

static gboolean
scan_word (CaromLexeme *lexeme, const CaromLexeme *previous, CaromDialect dialect)
{
  if (!g_unichar_isalpha (g_utf8_get_char (lexeme->start)))
    return FALSE;

  lexeme->end = find_word_end (lexeme->start, previous);

  /* The point of "ca.5" may belong to either. */
  const gboolean shares_point = lexeme->end[-1] == '.' && g_ascii_isdigit (*lexeme->end);

  if (lexeme->end - lexeme->start > LONGEST_WORD || shares_point)
    {
      lexeme->text = g_strdup ("");
      return TRUE;
    }

  g_autofree char *word = fold_word (lexeme->start, lexeme->end);
  const int number = carom_word_to_number (word, dialect.language);

  lexeme->kind = number >= 0                                         ? CAROM_LEXEME_DECIMAL
                 : carom_words_contain (carom_words_for_minus, word) ? CAROM_LEXEME_MINUS
                 : carom_words_contain (carom_words_for_plus, word)  ? CAROM_LEXEME_PLUS
                                                                     : CAROM_LEXEME_WORD;
  lexeme->text = number >= 0 ? g_strdup_printf ("%d", number) : g_steal_pointer (&word);
  return TRUE;
}

static void
scan_sign (CaromLexeme *lexeme)
{
  static const char *const signs[CAROM_LEXEME_END] = {
    [CAROM_LEXEME_FRACTION] = FRACTIONS, [CAROM_LEXEME_WORD] = SYMBOLS,
    [CAROM_LEXEME_PLUS] = "+",           [CAROM_LEXEME_MINUS] = "-",
    [CAROM_LEXEME_TIMES] = "*",          [CAROM_LEXEME_SLASH] = "/",
    [CAROM_LEXEME_DIVIDE] = "÷",         [CAROM_LEXEME_COLON] = ":",
    [CAROM_LEXEME_POWER] = "^",          [CAROM_LEXEME_OPEN] = "([",
    [CAROM_LEXEME_CLOSE] = ")]",         [CAROM_LEXEME_EQUALS] = "=",
    [CAROM_LEXEME_ROUGHLY] = "≈",        [CAROM_LEXEME_COMMA] = ",",
    [CAROM_LEXEME_SEMICOLON] = ";|",
  };

  lexeme->end = g_utf8_next_char (lexeme->start);
  for (CaromLexemeKind kind = 0; kind < CAROM_LEXEME_END; kind++)
    if (signs[kind] != NULL && is_among (g_utf8_get_char (lexeme->start), signs[kind]))
      lexeme->kind = kind;

  GString *text = g_string_new_len (lexeme->start, lexeme->end - lexeme->start);

  if (lexeme->kind == CAROM_LEXEME_FRACTION)
    {
      g_autofree char *digits = g_utf8_normalize (text->str, -1, G_NORMALIZE_ALL);

      g_string_replace (g_string_assign (text, digits), "⁄", "/", 0);
    }
  lexeme->text = g_string_free (text, FALSE);
}

/* --- All of them --- */

static void
clear_lexeme (gpointer lexeme)
{
  g_free (((CaromLexeme *) lexeme)->text);
}

static gboolean
scan (const char *source, CaromDialect dialect, GArray *array)
{
  for (const char *at = source; array->len <= CAROM_MAX_TYPED_LEXEMES;)
    {
      const CaromLexeme *previous =
          array->len > 0 ? &g_array_index (array, CaromLexeme, array->len - 1) : NULL;
      const char *start = at + strspn (at, SPACES);
      CaromLexeme lexeme = { CAROM_LEXEME_UNKNOWN, NULL, start, start,
                             memchr (at, ' ', start - at) != NULL };

      if (start[strspn (start, SPACES ".!,;")] == '\0')
        {
          lexeme.kind = CAROM_LEXEME_END;
          lexeme.text = g_strdup ("");
          g_array_append_val (array, lexeme);
          return TRUE;
        }
      if (!scan_binary (&lexeme) && !scan_decimal (&lexeme, previous, dialect) &&
          !scan_word (&lexeme, previous, dialect))
        scan_sign (&lexeme);
      g_array_append_val (array, lexeme);
      at = lexeme.end;
    }
  return FALSE;
}

CaromLexemes *
carom_lexemes_new (const char *typed, CaromDialect dialect, GError **error)
{
  g_autoptr (CaromLexemes) lexemes = g_new0 (CaromLexemes, 1);

  lexemes->source = make_source (typed);
  lexemes->array = g_array_new (FALSE, FALSE, sizeof (CaromLexeme));
  g_array_set_clear_func (lexemes->array, clear_lexeme);
  if (!scan (lexemes->source, dialect, lexemes->array))
    {
      g_autofree char *excerpt = carom_text_excerpt (typed);

      g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT,
                   _ ("“%s” is over the limit of %d numbers, words and signs"), excerpt,
                   CAROM_MAX_TYPED_LEXEMES);
      return NULL;
    }

  lexemes->all.first = &g_array_index (lexemes->array, CaromLexeme, 0);
  lexemes->all.end = lexemes->all.first + lexemes->array->len - 1;
  return g_steal_pointer (&lexemes);
}

void
carom_lexemes_free (CaromLexemes *lexemes)
{
  g_array_unref (lexemes->array);
  g_free (lexemes->source);
  g_free (lexemes);
}

gboolean
carom_lexeme_is_number (const CaromLexeme *lexeme)
{
  return lexeme->kind == CAROM_LEXEME_DECIMAL || lexeme->kind == CAROM_LEXEME_BINARY ||
         lexeme->kind == CAROM_LEXEME_FRACTION;
}

gboolean
carom_lexeme_is_sign (const CaromLexeme *lexeme)
{
  return lexeme->kind == CAROM_LEXEME_PLUS || lexeme->kind == CAROM_LEXEME_MINUS;
}

gboolean
carom_lexeme_is (const CaromLexeme *lexeme, const char *words)
{
  return lexeme->kind == CAROM_LEXEME_WORD && carom_words_contain (words, lexeme->text);
}

const CaromLexeme *
carom_lexeme_span_find_close (CaromLexemeSpan span)
{
  int depth = 0;

  if (span.first->kind != CAROM_LEXEME_OPEN)
    return NULL;

  for (const CaromLexeme *lexeme = span.first; lexeme < span.end; lexeme++)
    {
      depth += (lexeme->kind == CAROM_LEXEME_OPEN) - (lexeme->kind == CAROM_LEXEME_CLOSE);
      if (depth == 0)
        return lexeme;
    }
  return NULL;
}

char *
carom_lexeme_span_to_text (CaromLexemeSpan span)
{
  return g_strndup (span.first->start,
                    span.first < span.end ? span.end[-1].end - span.first->start : 0);
}
