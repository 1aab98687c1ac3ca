/* Several numbers in one text: a point, or all of a figure's values. */

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/typed/sum.h"
#include "core/typed/typed.h"
#include "core/typed/words.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_COORDINATE 9999

typedef struct
{
  GArray *items; /* Of CaromLexemeSpan. */
  guint n_wanted;
  gboolean has_labels; /* Then an x is not a times sign. */
} Splitter;

/* --- Where one number ends and the next starts --- */

static gboolean
is_separator (const CaromLexeme *lexeme)
{
  return lexeme->kind == CAROM_LEXEME_COMMA || lexeme->kind == CAROM_LEXEME_SEMICOLON;
}

/* As in "1,5". It is not the first lexeme. */
static gboolean
may_be_decimal_comma (const CaromLexeme *lexeme)
{
  return lexeme->kind == CAROM_LEXEME_COMMA && g_ascii_isdigit (lexeme->start[-1]) &&
         g_ascii_isdigit (*lexeme->end);
}

static gboolean
is_times (const Splitter *splitter, const CaromLexeme *lexeme)
{
  return carom_lexeme_is (lexeme, carom_words_for_times) &&
         !(splitter->has_labels && carom_lexeme_is (lexeme, "x"));
}

static gboolean
may_end_number (const CaromLexeme *lexeme)
{
  if (lexeme->kind == CAROM_LEXEME_WORD && !carom_lexeme_is_unit (lexeme))
    return !carom_lexeme_is (lexeme, carom_words_to_pass_over) &&
           !carom_lexeme_is (lexeme, carom_words_for_times);
  return carom_lexeme_is_number (lexeme) || lexeme->kind == CAROM_LEXEME_WORD ||
         lexeme->kind == CAROM_LEXEME_CLOSE || lexeme->kind == CAROM_LEXEME_UNKNOWN;
}

/* "3 -1" is two numbers, and "3 - 1" is one. */
static gboolean
may_start_number (const Splitter *splitter, const CaromLexeme *lexeme)
{
  if (carom_lexeme_is_sign (lexeme))
    return !lexeme[1].is_spaced || g_ascii_isalpha (*lexeme->start);
  if (lexeme->kind == CAROM_LEXEME_WORD)
    return !carom_lexeme_is_unit (lexeme) && !is_times (splitter, lexeme);
  return carom_lexeme_is_number (lexeme) || lexeme->kind == CAROM_LEXEME_OPEN ||
         lexeme->kind == CAROM_LEXEME_UNKNOWN;
}

static gboolean
starts_next (const Splitter *splitter, const CaromLexeme *lexeme)
{
  if (lexeme->kind == CAROM_LEXEME_OPEN && lexeme[-1].kind == CAROM_LEXEME_CLOSE)
    return TRUE;
  return lexeme->is_spaced && may_end_number (lexeme - 1) && may_start_number (splitter, lexeme);
}

static const CaromLexeme *
find_item_end (const Splitter *splitter, CaromLexemeSpan span)
{
  const CaromLexeme *lexeme = span.first;

  while (lexeme < span.end && !is_separator (lexeme) &&
         (lexeme == span.first || !starts_next (splitter, lexeme)))
    {
      const CaromLexeme *close =
          carom_lexeme_span_find_close ((CaromLexemeSpan){ lexeme, span.end });

      lexeme = (close != NULL ? close : lexeme) + 1;
    }
  return lexeme;
}

/* --- Splitting --- */

static gboolean split (Splitter *splitter, CaromLexemeSpan span);

/* Past "at" or "P =", if that leads to the one point that is wanted. */
static CaromLexemeSpan
skip_point_name (CaromLexemeSpan span)
{
  const CaromLexeme *lexeme = span.first;

  while (carom_lexeme_is (lexeme, carom_words_to_pass_over) ||
         (lexeme->kind == CAROM_LEXEME_WORD && carom_word_is_name (lexeme->text)) ||
         lexeme->kind == CAROM_LEXEME_EQUALS || lexeme->kind == CAROM_LEXEME_COLON)
    lexeme++;

  const CaromLexemeSpan rest = { lexeme, span.end };

  return lexeme < span.end && carom_lexeme_span_find_close (rest) == span.end - 1 ? rest : span;
}

/* Brackets hold a point or the whole list, or else are part of a sum. */
static gboolean
add_item (Splitter *splitter, CaromLexemeSpan item)
{
  const guint n_before = splitter->items->len;

  if (item.first == item.end)
    return FALSE;
  if (carom_lexeme_span_find_close (item) != item.end - 1)
    {
      g_array_append_val (splitter->items, item);
      return TRUE;
    }

  const CaromLexemeSpan inside = { item.first + 1, item.end - 1 };

  /* Some schools write a point as (4/7). */
  if (splitter->n_wanted == 2 && n_before == 0 && item.end->kind == CAROM_LEXEME_END &&
      inside.end - inside.first == 3 && inside.first[1].kind == CAROM_LEXEME_SLASH)
    return add_item (splitter, (CaromLexemeSpan){ inside.first, inside.first + 1 }) &&
           add_item (splitter, (CaromLexemeSpan){ inside.end - 1, inside.end });
  if (!split (splitter, inside))
    return FALSE;

  const guint n_inside = splitter->items->len - n_before;

  return n_inside == 1 || (n_inside == 2 && n_before % 2 == 0) ||
         (n_before == 0 && item.end->kind == CAROM_LEXEME_END);
}

/* A comma between digits parts two numbers only where commas part them all, since in "0 0 1,5" it
 * is more likely a decimal mark. */
static gboolean
split (Splitter *splitter, CaromLexemeSpan span)
{
  gboolean has_tight_comma = FALSE;
  gboolean has_other_parting = FALSE;

  for (;;)
    {
      const CaromLexeme *end = find_item_end (splitter, span);

      if (!add_item (splitter, (CaromLexemeSpan){ span.first, end }))
        return FALSE;
      if (end == span.end)
        return !has_tight_comma || !has_other_parting;

      has_tight_comma |= may_be_decimal_comma (end);
      has_other_parting |= end->kind != CAROM_LEXEME_COMMA || end[1].is_spaced;
      span.first = end + is_separator (end);
    }
}

/* --- Labels --- */

/* "" if it has none. */
static const char *
find_label (CaromLexemeSpan item)
{
  const char *label = "";

  for (const CaromLexeme *word = item.first; word + 1 < item.end && word->kind == CAROM_LEXEME_WORD;
       word++)
    if (carom_word_is_name (word->text) && !g_str_equal (word->text, "a"))
      label = word->text;
  return label;
}

/* The y of a lone point may come first. Any other label that is out of place is refused. */
static gboolean
obey_labels (GArray *items)
{
  CaromLexemeSpan *spans = (CaromLexemeSpan *) (gpointer) items->data;

  if (items->len == 2 && g_str_equal (find_label (spans[0]), "y"))
    {
      const CaromLexemeSpan y = spans[0];

      spans[0] = spans[1];
      spans[1] = y;
    }

  for (guint i = 0; i < items->len; i++)
    if (*find_label (spans[i]) != '\0' && !g_str_equal (find_label (spans[i]), i % 2 ? "y" : "x"))
      return FALSE;
  return TRUE;
}

/* --- Reading --- */

static GStrv
split_lexemes (const CaromLexemes *lexemes, CaromDialect dialect, guint n_wanted)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (CaromLexemeSpan));
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();
  Splitter splitter = { items, n_wanted };
  const CaromLexemeSpan all = n_wanted == 2 ? skip_point_name (lexemes->all) : lexemes->all;

  for (const CaromLexeme *lexeme = all.first; lexeme < all.end; lexeme++)
    {
      splitter.has_labels |= carom_lexeme_is (lexeme, "y");

      /* "3,2,7,6" is not two decimals. */
      if (dialect.has_decimal_comma && lexeme > all.first && may_be_decimal_comma (lexeme))
        return NULL;
    }
  if (all.first < all.end && (!split (&splitter, all) || !obey_labels (items)))
    return NULL;

  for (guint i = 0; i < items->len; i++)
    {
      g_autofree char *text = carom_lexeme_span_to_text (g_array_index (items, CaromLexemeSpan, i));

      g_strv_builder_add (texts, text);
    }
  return g_strv_builder_end (texts);
}

GStrv
carom_typed_split (const char *typed, CaromDialect dialect, guint n_wanted, GError **error)
{
  g_autoptr (CaromLexemes) lexemes = carom_lexemes_new (typed, dialect, error);

  if (lexemes == NULL)
    return NULL;

  g_auto (GStrv) items = split_lexemes (lexemes, dialect, n_wanted);

  if (dialect.has_decimal_comma && (items == NULL || g_strv_length (items) < n_wanted))
    return carom_typed_split (typed, (CaromDialect){ dialect.language, FALSE }, n_wanted, error);
  if (items != NULL)
    return g_steal_pointer (&items);

  g_autofree char *excerpt = carom_text_excerpt (typed);

  carom_reject (
      error,
      _ ("“%s” is not a clear list of numbers; write them in order, as in “(1.5, 2) (3, 4)”"),
      excerpt);
  return NULL;
}

/* "(x, y) = (4, 7)" has its labels apart from its numbers, and "x4 y7" would pass for two names. */
static char *
plain_labels (const char *typed)
{
  g_autofree char *valid = g_utf8_make_valid (typed, -1);
  g_autoptr (GRegex) labels =
      g_regex_new ("^ *\\( *x *[,;|] *y *\\) *=|\\b([xy])(?=[0-9]+(?:[ ,;]+[xy][0-9]+)? *$)",
                   G_REGEX_CASELESS, 0, NULL);

  return g_regex_replace (labels, valid, -1, 0, "\\1 ", 0, NULL);
}

gboolean
carom_typed_read_pair (const char *typed, CaromDialect dialect, double pair[2], GError **error)
{
  g_autofree char *plain = plain_labels (typed);
  g_auto (GStrv) items = carom_typed_split (plain, dialect, 2, NULL);
  double x = 0;

  if (items == NULL || g_strv_length (items) != 2)
    return carom_reject (error, _ ("Give two numbers, with a space between them."));
  if (!carom_typed_read_double (items[0], dialect, CAROM_QUANTITY_NUMBER, &x, error) ||
      !carom_typed_read_double (items[1], dialect, CAROM_QUANTITY_NUMBER, &pair[1], error))
    return FALSE;

  pair[0] = x;
  return TRUE;
}

gboolean
carom_typed_read_pixel (const char *typed, CaromPixel *pixel)
{
  double pair[2] = { 0 };

  if (!carom_typed_read_pair (typed, CAROM_DIALECT_ANY, pair, NULL))
    return FALSE;
  for (guint i = 0; i < 2; i++)
    if (pair[i] != floor (pair[i]) || fabs (pair[i]) > MAX_COORDINATE)
      return FALSE;

  *pixel = (CaromPixel){ (int) pair[0], (int) pair[1] };
  return TRUE;
}
