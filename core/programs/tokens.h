/* The words and symbols of a program, without its comments. Lua does the parsing: these only serve
 * to name a program's variables, and to guess what a beginner meant. Any text can be split. */

#pragma once

#include <glib.h>

typedef enum
{
  CAROM_TOKEN_END, /* One stands before the first token, and one after the last. */
  CAROM_TOKEN_KEYWORD,
  CAROM_TOKEN_GET,   /* A variable that is read. */
  CAROM_TOKEN_SET,   /* A variable that is declared or given a value. */
  CAROM_TOKEN_LABEL, /* Any other name, such as a table's key. */
  CAROM_TOKEN_NUMBER,
  CAROM_TOKEN_STRING,
  CAROM_TOKEN_SYMBOL,
} CaromTokenKind;

typedef struct
{
  CaromTokenKind kind;
  char *text;
  int line;
  int offset; /* In bytes. */
} CaromToken;

/* Of CaromToken. @source is UTF-8. */
GArray *carom_tokens_split (const char *source);

static inline CaromToken *
carom_tokens_first (const GArray *tokens)
{
  return &g_array_index (tokens, CaromToken, 1);
}

static inline gboolean
carom_token_is (const CaromToken *token, const char *text)
{
  return g_str_equal (token->text, text);
}
