/* One of a few answers in words, such as "inside", or a sign. */

#include "core/typed/lexemes.h"
#include "core/typed/typed.h"
#include "core/typed/words.h"

#include <math.h>

/* --- Choices --- */

/* With a "_" before and after each. NULL if there is anything but words and punctuation. */
static GString *
join_words (CaromLexemeSpan span)
{
  g_autoptr (GString) words = g_string_new ("_");

  for (const CaromLexeme *lexeme = span.first; lexeme < span.end; lexeme++)
    {
      const gboolean is_hyphen = *lexeme->start == '-' && lexeme > span.first && !lexeme->is_spaced;

      if (lexeme->kind == CAROM_LEXEME_WORD)
        g_string_append_printf (words, "%s_", lexeme->text);
      else if (!is_hyphen && strchr ("()[],:", *lexeme->start) == NULL)
        return NULL;
    }
  return g_steal_pointer (&words);
}

/* Returns whether any was there. */
static gboolean
strike_out (GString *words, const char *list)
{
  const gsize length = words->len;

  for (const char *phrase = list; *phrase != '\0'; phrase += *phrase == ' ')
    {
      const gsize size = strcspn (phrase, " ");

      for (char *gap = words->str; gap[1] != '\0';)
        if (strncmp (gap + 1, phrase, size) == 0 && gap[size + 1] == '_')
          g_string_erase (words, gap - words->str, (gssize) size + 1);
        else
          gap = strchr (gap + 1, '_');
      phrase += size;
    }
  return words->len < length;
}

static gboolean
read_choice (CaromLexemeSpan span, const CaromChoice *choices, int *value)
{
  g_autoptr (GString) words = join_words (span);
  const CaromChoice *chosen = NULL;

  for (const CaromChoice *choice = choices; words != NULL && choice->answer != NULL; choice++)
    if (strike_out (words, carom_synonyms_find (choice->answer)->words))
      {
        if (chosen != NULL)
          return FALSE;
        chosen = choice;
      }
  if (chosen == NULL)
    return FALSE;

  g_auto (GStrv) others = g_strsplit (words->str, "_", -1);

  for (char **word = others; *word != NULL; word++)
    if (**word != '\0' && !carom_words_contain (carom_words_to_pass_over, *word) &&
        !carom_words_contain (carom_synonyms_find (chosen->answer)->companions, *word))
      return FALSE;

  *value = chosen->value;
  return TRUE;
}

gboolean
carom_typed_read_choice (const char *typed, const CaromChoice *choices, int *value)
{
  g_autoptr (CaromLexemes) lexemes = carom_lexemes_new (typed, CAROM_DIALECT_ANY, NULL);

  return lexemes != NULL && read_choice (lexemes->all, choices, value);
}

gboolean
carom_typed_says (const char *typed, const char *answer)
{
  int value = 0;

  return carom_typed_read_choice (typed, (const CaromChoice[]){ { answer }, { NULL } }, &value);
}

/* --- Signs --- */

/* "Line" counts only alone, as "left of the line" has it too. */
static gboolean
read_side (CaromLexemeSpan span, int *sign)
{
  static const CaromChoice sides[] = { { "+1", 1 }, { "−1", -1 }, { "0", 0 }, { NULL } };
  static const CaromChoice line[] = { { "line", 0 }, { NULL } };

  return read_choice (span, sides, sign) || read_choice (span, line, sign);
}

/* "+1/−1" and "+1 −1" have a value, but are more likely two answers. */
static gboolean
is_list_of_signs (CaromLexemeSpan span)
{
  guint n_signs = 0;

  for (const CaromLexeme *lexeme = span.first; lexeme < span.end; lexeme++)
    if (carom_lexeme_is_number (lexeme) && carom_words_contain ("0 1", lexeme->text))
      n_signs++;
    else if (!carom_lexeme_is_sign (lexeme) && lexeme->kind != CAROM_LEXEME_SLASH)
      return FALSE;
  return n_signs > 1;
}

static CaromLexemeSpan
trim (CaromLexemeSpan span)
{
  if (span.first < span.end && strchr (",:=", *span.first->start) != NULL)
    span.first++;
  if (span.first < span.end && strchr (",:=", *span.end[-1].start) != NULL)
    span.end--;
  return span;
}

static gboolean
read_sign_of_number (CaromLexemeSpan span, int *sign)
{
  g_autofree char *text = carom_lexeme_span_to_text (span);
  const CaromLexeme *first = span.first;
  double number = 0;

  while (first < span.end && carom_lexeme_is (first, carom_words_to_pass_over))
    first++;

  if (first + 1 == span.end && carom_lexeme_is_sign (first))
    number = first->kind == CAROM_LEXEME_PLUS ? 1 : -1;
  else if (is_list_of_signs ((CaromLexemeSpan){ first, span.end }) ||
           !carom_typed_read_number (text, &number) || number != floor (number))
    return FALSE;

  *sign = (number > 0) - (number < 0);
  return TRUE;
}

/* Such as "−1 (right)" or "right, −1". */
static gboolean
read_both (CaromLexemeSpan number, CaromLexemeSpan side, int *sign)
{
  int of_side = 0;
  int of_number = 0;

  if (!read_side (trim (side), &of_side) || !read_sign_of_number (trim (number), &of_number) ||
      of_number != of_side)
    return FALSE;

  *sign = of_side;
  return TRUE;
}

gboolean
carom_typed_read_sign (const char *typed, int *sign)
{
  g_autoptr (CaromLexemes) lexemes = carom_lexemes_new (typed, CAROM_DIALECT_ANY, NULL);

  if (lexemes == NULL)
    return FALSE;
  if (read_sign_of_number (lexemes->all, sign) || read_side (lexemes->all, sign))
    return TRUE;

  for (const CaromLexeme *cut = lexemes->all.first + 1; cut < lexemes->all.end; cut++)
    {
      const CaromLexemeSpan before = { lexemes->all.first, cut };
      const CaromLexemeSpan after = { cut, lexemes->all.end };

      if (read_both (before, after, sign) || read_both (after, before, sign))
        return TRUE;
    }
  return FALSE;
}

/* --- Any words --- */

gboolean
carom_typed_is_blank (const char *typed)
{
  g_autoptr (CaromLexemes) lexemes = carom_lexemes_new (typed, CAROM_DIALECT_C, NULL);

  return lexemes != NULL && lexemes->source[strspn (lexemes->source, " -")] == '\0';
}

static char *
fold (const char *text)
{
  g_autoptr (GRegex) padding = g_regex_new ("\\s+|\\.\\s*$", 0, 0, NULL);
  g_autoptr (GRegex) dash = g_regex_new ("[\\p{Pd}−]", 0, 0, NULL);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *normal = g_utf8_normalize (valid, -1, G_NORMALIZE_ALL);
  g_autofree char *bare = g_regex_replace_literal (padding, normal, -1, 0, "", 0, NULL);
  g_autofree char *plain = g_regex_replace_literal (dash, bare, -1, 0, "-", 0, NULL);

  return g_utf8_casefold (plain, -1);
}

gboolean
carom_typed_equal (const char *a, const char *b)
{
  g_autofree char *folded_a = fold (a);
  g_autofree char *folded_b = fold (b);

  return g_str_equal (folded_a, folded_b);
}
