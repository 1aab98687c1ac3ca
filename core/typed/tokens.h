/* Typed text as numbers, words and signs, with each one's many spellings made into one. */

#pragma once

#include "core/typed/dialect.h"

typedef enum
{
  CAROM_TOKEN_UNKNOWN,
  CAROM_TOKEN_DECIMAL,  /* Its text is for carom_number_parse(). "Eight" is one too. */
  CAROM_TOKEN_BINARY,   /* Its text is the digits after "0b" or "%". */
  CAROM_TOKEN_FRACTION, /* Such as "½", whose text is "1/2". */
  CAROM_TOKEN_WORD, /* Its text is in lower case, without accents. "°" and "↗" are words too. */
  CAROM_TOKEN_PLUS,
  CAROM_TOKEN_MINUS, /* Any dash. */
  CAROM_TOKEN_TIMES,
  CAROM_TOKEN_SLASH,
  CAROM_TOKEN_DIVIDE,
  CAROM_TOKEN_COLON,
  CAROM_TOKEN_POWER,
  CAROM_TOKEN_OPEN,
  CAROM_TOKEN_CLOSE,
  CAROM_TOKEN_EQUALS,
  CAROM_TOKEN_ROUGHLY,
  CAROM_TOKEN_COMMA,
  CAROM_TOKEN_SEMICOLON, /* Or a bar. */
  CAROM_TOKEN_END,
} CaromTokenKind;

typedef struct
{
  CaromTokenKind kind;
  char *text;              /* As its kind says. */
  const char *start, *end; /* In the tokens' source. */
  gboolean is_spaced;      /* Whether a space comes before it. */
} CaromToken;

/* From @first up to, but not including, @end. There is always a token at @end to look at. */
typedef struct
{
  const CaromToken *first, *end;
} CaromSpan;

typedef struct
{
  char *source; /* As it was typed, but with plain digits, dashes and spaces. */
  GArray *array;
  CaromSpan all; /* Without the punctuation that closes a sentence. */
} CaromTokens;

/* Fails only if there are more than the limit. */
CaromTokens *carom_tokens_new (const char *typed, CaromDialect dialect, GError **error);
void carom_tokens_free (CaromTokens *tokens);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromTokens, carom_tokens_free)

gboolean carom_token_is_number (const CaromToken *token);
gboolean carom_token_is_sign (const CaromToken *token);

/* Whether it is one of @words, which have spaces between them. */
gboolean carom_token_is (const CaromToken *token, const char *words);

/* The bracket that closes the one at the start of @span, or NULL. */
const CaromToken *carom_span_find_close (CaromSpan span);

/* Its part of the source. */
char *carom_span_to_text (CaromSpan span);
