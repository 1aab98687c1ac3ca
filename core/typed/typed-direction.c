/* A direction by its number, its name, an arrow or a point of the compass. If it is given in more
 * than one of these ways, they must agree. */

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/typed/tokens.h"
#include "core/typed/typed.h"
#include "core/typed/words.h"

#include <glib/gi18n-lib.h>

/* These may go with a direction, as in "it bounces up". */
#define COMPANIONS "bounces bounce off prallt ab rebota"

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

static gboolean
add_word (Mentions *mentions, const CaromToken *token)
{
  const CaromDirection direction = carom_word_to_direction (token->text);

  if (direction == CAROM_DIRECTION_NONE)
    return carom_token_is (token, carom_words_to_pass_over) || carom_token_is (token, COMPANIONS);
  if (g_ascii_isalpha (*token->text))
    return add_name (mentions, direction);
  if (mentions->arrow != CAROM_DIRECTION_NONE)
    return FALSE;

  mentions->arrow = direction;
  return TRUE;
}

static gboolean
add_number (Mentions *mentions, const CaromToken *token)
{
  const double number = g_ascii_strtod (token->text, NULL);

  if (mentions->number != 0 || number < 1 || number > CAROM_N_DIRECTIONS || number != (int) number)
    return FALSE;

  mentions->number = (int) number;
  return TRUE;
}

static gboolean
add_token (Mentions *mentions, const CaromToken *token, CaromSpan span)
{
  switch (token->kind)
    {
    case CAROM_TOKEN_WORD:
      return add_word (mentions, token);
    case CAROM_TOKEN_DECIMAL:
      return add_number (mentions, token);
    case CAROM_TOKEN_PLUS:
      return *token->start == '+';
    case CAROM_TOKEN_MINUS:
    case CAROM_TOKEN_SLASH:
      /* These join two parts, as in "up-left" or "8 - left/down", but "-8" is no direction. */
      return !g_ascii_isalpha (*token->start) && token > span.first &&
             token[1].kind == CAROM_TOKEN_WORD;
    case CAROM_TOKEN_OPEN:
    case CAROM_TOKEN_CLOSE:
    case CAROM_TOKEN_COMMA:
    case CAROM_TOKEN_COLON:
    case CAROM_TOKEN_EQUALS:
      return TRUE;
    default:
      return FALSE;
    }
}

/* Past "table[9][6] =". */
static CaromSpan
skip_look_up (CaromSpan span)
{
  CaromSpan rest = span;

  if (!carom_token_is (span.first, carom_words_for_functions) &&
      !(span.first->kind == CAROM_TOKEN_WORD && carom_word_is_name (span.first->text)))
    return span;

  rest.first++;
  for (const CaromToken *close; (close = carom_span_find_close (rest)) != NULL;)
    rest.first = close + 1;
  return rest.first->kind == CAROM_TOKEN_EQUALS ? rest : span;
}

/* A compass's letters are words too: "se", and in Spanish "no 2" and "o". So they count only as the
 * one word in the text, and those that depend on the language only with nothing else at all. */
static const CaromToken *
find_compass_point (CaromSpan span, CaromLanguage language, CaromDirection *direction)
{
  const CaromToken *word = NULL;

  for (const CaromToken *token = span.first; token < span.end; token++)
    if (token->kind == CAROM_TOKEN_WORD && g_ascii_isalpha (*token->text))
      {
        if (word != NULL)
          return NULL;
        word = token;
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
  g_autoptr (CaromTokens) tokens = carom_tokens_new (typed, dialect, NULL);

  if (tokens == NULL)
    return FALSE;

  const CaromSpan span = skip_look_up (tokens->all);
  CaromDirection point = CAROM_DIRECTION_NONE;
  const CaromToken *letters = find_compass_point (span, dialect.language, &point);
  Mentions mentions = { 0 };

  for (const CaromToken *token = span.first; token < span.end; token++)
    if (!(token == letters ? add_name (&mentions, point) : add_token (&mentions, token, span)))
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
