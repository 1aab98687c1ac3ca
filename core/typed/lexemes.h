/* Typed text as numbers, words and signs, with each one's many spellings made into one. */

#pragma once

#include "core/typed/dialect.h"

typedef enum
{
  CAROM_LEXEME_UNKNOWN,
  CAROM_LEXEME_DECIMAL,  /* Its text is for carom_number_parse(). "Eight" is one too. */
  CAROM_LEXEME_BINARY,   /* Its text is the digits after "0b" or "%". */
  CAROM_LEXEME_FRACTION, /* Such as "½", whose text is "1/2". */
  CAROM_LEXEME_WORD, /* Its text is in lower case, without accents. "°" and "↗" are words too. */
  CAROM_LEXEME_PLUS,
  CAROM_LEXEME_MINUS, /* Any dash. */
  CAROM_LEXEME_TIMES,
  CAROM_LEXEME_SLASH,
  CAROM_LEXEME_DIVIDE,
  CAROM_LEXEME_COLON,
  CAROM_LEXEME_POWER,
  CAROM_LEXEME_OPEN,
  CAROM_LEXEME_CLOSE,
  CAROM_LEXEME_EQUALS,
  CAROM_LEXEME_ROUGHLY,
  CAROM_LEXEME_COMMA,
  CAROM_LEXEME_SEMICOLON, /* Or a bar. */
  CAROM_LEXEME_END,
} CaromLexemeKind;

typedef struct
{
  CaromLexemeKind kind;
  char *text;              /* As its kind says. */
  const char *start, *end; /* In the lexemes' source. */
  gboolean is_spaced;      /* Whether a space comes before it. */
} CaromLexeme;

/* From @first up to, but not including, @end. There is always a lexeme at @end to look at. */
typedef struct
{
  const CaromLexeme *first, *end;
} CaromLexemeSpan;

typedef struct
{
  char *source; /* As it was typed, but with plain digits, dashes and spaces. */
  GArray *array;
  CaromLexemeSpan all; /* Without the punctuation that closes a sentence. */
} CaromLexemes;

/* Fails only if there are more than the limit. */
CaromLexemes *carom_lexemes_new (const char *typed, CaromDialect dialect, GError **error);
void carom_lexemes_free (CaromLexemes *lexemes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromLexemes, carom_lexemes_free)

gboolean carom_lexeme_is_number (const CaromLexeme *lexeme);
gboolean carom_lexeme_is_sign (const CaromLexeme *lexeme);

/* Whether it is one of @words, which have spaces between them. */
gboolean carom_lexeme_is (const CaromLexeme *lexeme, const char *words);

/* The bracket that closes the one at the start of @span, or NULL. */
const CaromLexeme *carom_lexeme_span_find_close (CaromLexemeSpan span);

/* Its part of the source. */
char *carom_lexeme_span_to_text (CaromLexemeSpan span);
