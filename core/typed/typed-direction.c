/* A direction by its number, its name, an arrow or a point of the compass. If it is given in more
 * than one of these ways, they must agree. */

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/typed/lexemes.h"
#include "core/typed/typed.h"
#include "core/typed/words.h"

#include <glib/gi18n-lib.h>

/* These may go with a direction, as in "it bounces up". */
#define COMPANIONS "bounces bounce off prallt ab rebota"

/* These say where a ball comes from, as in "off the top", or what it did before it turned. */
#define ORIGINS "off von vom de del"
#define ARTICLES "the der dem la el"
#define CHANGES "turns becomes wird"

typedef struct
{
  int number; /* Or 0. */
  CaromPixel named;
  CaromDirection arrow;
} Mentions;

/* Each axis is named at most once, so "left right up" is not up. */
static gboolean
add_name (Mentions *mentions, CaromDirection direction)
{
  const CaromPixel step = carom_direction_steps[direction];

  if ((step.x != 0 && mentions->named.x != 0) || (step.y != 0 && mentions->named.y != 0))
    return FALSE;

  mentions->named.x += step.x;
  mentions->named.y += step.y;
  return TRUE;
}

/* "Left to up" tells of a turn and is no diagonal, though "up to the left" is one. */
static gboolean
tells_of_earlier_direction (const Mentions *mentions, const CaromLexeme *word)
{
  const CaromLexeme *next = word + 1 + carom_lexeme_is (word + 1, ARTICLES);
  const gboolean leads_to_name = carom_word_to_direction (next->text) != CAROM_DIRECTION_NONE;
  const gboolean follows_name = mentions->named.x != 0 || mentions->named.y != 0;

  if (carom_lexeme_is (word, "to"))
    return follows_name && leads_to_name && next == word + 1 && !carom_lexeme_is (word - 1, "and");
  return carom_lexeme_is (word, ORIGINS) ? leads_to_name
                                         : follows_name && carom_lexeme_is (word, CHANGES);
}

static gboolean
add_word (Mentions *mentions, const CaromLexeme *lexeme)
{
  const CaromDirection direction = carom_word_to_direction (lexeme->text);

  if (direction == CAROM_DIRECTION_NONE)
    return !tells_of_earlier_direction (mentions, lexeme) &&
           (carom_lexeme_is (lexeme, carom_words_to_pass_over) ||
            carom_lexeme_is (lexeme, COMPANIONS));
  if (g_ascii_isalpha (*lexeme->text))
    return add_name (mentions, direction);
  if (mentions->arrow != CAROM_DIRECTION_NONE)
    return FALSE;

  mentions->arrow = direction;
  return TRUE;
}

static gboolean
add_number (Mentions *mentions, const CaromLexeme *lexeme)
{
  const double number = g_ascii_strtod (lexeme->text, NULL);

  if (mentions->number != 0 || number < 1 || number > CAROM_N_DIRECTIONS || number != (int) number)
    return FALSE;

  mentions->number = (int) number;
  return TRUE;
}

static gboolean
add_lexeme (Mentions *mentions, const CaromLexeme *lexeme, CaromLexemeSpan span)
{
  switch (lexeme->kind)
    {
    case CAROM_LEXEME_WORD:
      return add_word (mentions, lexeme);
    case CAROM_LEXEME_DECIMAL:
      return add_number (mentions, lexeme);
    case CAROM_LEXEME_PLUS:
      return *lexeme->start == '+';
    case CAROM_LEXEME_MINUS:
    case CAROM_LEXEME_SLASH:
      /* These join two parts, as in "up-left" or "8 - left/down", but "-8" is no direction. */
      return !g_ascii_isalpha (*lexeme->start) && lexeme > span.first &&
             lexeme[1].kind == CAROM_LEXEME_WORD;
    case CAROM_LEXEME_OPEN:
    case CAROM_LEXEME_CLOSE:
    case CAROM_LEXEME_COMMA:
    case CAROM_LEXEME_COLON:
    case CAROM_LEXEME_EQUALS:
      return TRUE;
    default:
      return FALSE;
    }
}

/* Past "table[9][6] =". */
static CaromLexemeSpan
skip_look_up (CaromLexemeSpan span)
{
  CaromLexemeSpan rest = span;

  if (!carom_lexeme_is (span.first, carom_words_for_functions) &&
      !(span.first->kind == CAROM_LEXEME_WORD && carom_word_is_name (span.first->text)))
    return span;

  rest.first++;
  for (const CaromLexeme *close; (close = carom_lexeme_span_find_close (rest)) != NULL;)
    rest.first = close + 1;
  return rest.first->kind == CAROM_LEXEME_EQUALS ? rest : span;
}

/* A compass's letters are words too: "se", and in Spanish "no 2" and "o". So they count only as the
 * one word in the text, and those that depend on the language only with nothing else at all. */
static const CaromLexeme *
find_compass_point (CaromLexemeSpan span, CaromLanguage language, CaromDirection *direction)
{
  const CaromLexeme *word = NULL;

  for (const CaromLexeme *lexeme = span.first; lexeme < span.end; lexeme++)
    if (lexeme->kind == CAROM_LEXEME_WORD && g_ascii_isalpha (*lexeme->text))
      {
        if (word != NULL)
          return NULL;
        word = lexeme;
      }
  if (word == NULL)
    return NULL;

  *direction = carom_word_to_compass_point (
      word->text, span.first + 1 == span.end ? language : CAROM_LANGUAGE_UNKNOWN);
  return *direction != CAROM_DIRECTION_NONE ? word : NULL;
}

/* @name is none if there is only a number, and @number is 0 if there is only a name. */
static gboolean
read_mentions (const char *typed, CaromDialect dialect, CaromDirection *name, int *number)
{
  g_autoptr (CaromLexemes) lexemes = carom_lexemes_new (typed, dialect, NULL);

  if (lexemes == NULL)
    return FALSE;

  const CaromLexemeSpan span = skip_look_up (lexemes->all);
  CaromDirection point = CAROM_DIRECTION_NONE;
  const CaromLexeme *letters = find_compass_point (span, dialect.language, &point);
  Mentions mentions = { 0 };

  for (const CaromLexeme *lexeme = span.first; lexeme < span.end; lexeme++)
    if (!(lexeme == letters ? add_name (&mentions, point) : add_lexeme (&mentions, lexeme, span)))
      return FALSE;

  const CaromDirection named = carom_direction_from_step (mentions.named);

  *name = named != CAROM_DIRECTION_NONE ? named : mentions.arrow;
  *number = mentions.number;
  return mentions.arrow == CAROM_DIRECTION_NONE || mentions.arrow == *name;
}

static gboolean
reject (const char *typed, CaromWays ways, GError **error)
{
  CaromDirection in_german = CAROM_DIRECTION_NONE;

  if (error == NULL)
    return FALSE;
  if (!carom_typed_read_direction_name (typed, (CaromDialect){ CAROM_LANGUAGE_GERMAN },
                                        &in_german) ||
      carom_typed_read_direction_name (typed, CAROM_DIALECT_C, &in_german))
    return carom_direction_reject (typed, ways, error);

  g_autofree char *excerpt = carom_text_excerpt (typed);

  return carom_reject (
      error, _ ("“%s” is to the east in German and to the west in Spanish; write it out in full"),
      excerpt);
}

gboolean
carom_typed_read_direction (const char *typed, CaromDialect dialect, CaromWays ways,
                            CaromDirection *direction, GError **error)
{
  CaromDirection name = CAROM_DIRECTION_NONE;
  int number = 0;

  if (!read_mentions (typed, dialect, &name, &number))
    return reject (typed, ways, error);

  const CaromDirection given = number != 0 ? carom_direction_from_number (number, ways) : name;

  if (given == CAROM_DIRECTION_NONE || (name != CAROM_DIRECTION_NONE && name != given))
    return reject (typed, ways, error);

  *direction = given;
  return TRUE;
}

gboolean
carom_typed_read_direction_name (const char *typed, CaromDialect dialect, CaromDirection *direction)
{
  CaromDirection name = CAROM_DIRECTION_NONE;
  int number = 0;

  if (!read_mentions (typed, dialect, &name, &number) || name == CAROM_DIRECTION_NONE ||
      (number != 0 && number != carom_direction_to_number (name, CAROM_EIGHT_WAYS) &&
       number != carom_direction_to_number (name, CAROM_FOUR_WAYS)))
    return FALSE;

  *direction = name;
  return TRUE;
}

CaromLanguage
carom_typed_find_compass_language (const char *typed)
{
  g_autofree char *letters = g_ascii_strdown (typed, -1);
  const CaromDirection point = carom_word_to_compass_point (letters, CAROM_LANGUAGE_UNKNOWN);
  const int dx = carom_direction_steps[point].x;

  return dx < 0 ? CAROM_LANGUAGE_GERMAN : dx > 0 ? CAROM_LANGUAGE_SPANISH : CAROM_LANGUAGE_UNKNOWN;
}
