#include "core/programs/nudge.h"

#include "core/programs/tokens.h"

#include <string.h>

/* So that it fits in 64 bits after any steps. */
#define MAX_DIGITS 15

typedef struct
{
  gint64 digits; /* Without the point. */
  int n_decimals;
} Decimal;

static gboolean
parse (const char *text, Decimal *number)
{
  const char *point = strchr (text, '.');

  if (strlen (text) > MAX_DIGITS || text[strspn (text, "0123456789.")] != '\0' ||
      point != strrchr (text, '.'))
    return FALSE;

  *number = (Decimal){ 0, point != NULL ? (int) strlen (point + 1) : 0 };
  for (const char *digit = text; *digit != '\0'; digit++)
    if (digit != point)
      number->digits = number->digits * 10 + (*digit - '0');
  return TRUE;
}

static void
append_size (GString *text, Decimal number)
{
  g_string_append_printf (text, "%0*" G_GINT64_FORMAT, number.n_decimals + 1, ABS (number.digits));
  if (number.n_decimals > 0)
    g_string_insert_c (text, (gssize) text->len - number.n_decimals, '.');
}

static gboolean
ends_value (const CaromToken *token)
{
  return token->kind == CAROM_TOKEN_SYMBOL
             ? carom_token_is (token, ")") || carom_token_is (token, "]")
             : token->kind != CAROM_TOKEN_KEYWORD && token->kind != CAROM_TOKEN_END;
}

static char *
rewrite (const char *line, const CaromToken *token, Decimal number, int steps, int *end)
{
  const CaromToken *sign = token - 1;
  const gboolean has_minus = carom_token_is (sign, "-");
  GString *text = g_string_new_len (line, token->offset);

  number.digits = (has_minus ? -number.digits : number.digits) + steps;
  /* A sign that starts the line may carry on the line above. */
  if ((has_minus || carom_token_is (sign, "+")) &&
      (ends_value (sign - 1) || sign[-1].kind == CAROM_TOKEN_END))
    text->str[sign->offset] = number.digits < 0 ? '-' : '+';
  else if (has_minus && number.digits >= 0)
    text->str[sign->offset] = ' ';
  else if (!has_minus && number.digits < 0)
    g_string_append_c (text, '-');

  /* The minus leaves a space only where two words would otherwise join, as in "return-1". */
  if (has_minus && text->str[sign->offset] == ' ' && !g_ascii_isalpha (line[sign->offset - 1]))
    g_string_erase (text, sign->offset, 1);
  append_size (text, number);
  if (end != NULL)
    *end = (int) text->len;
  g_string_append (text, line + token->offset + strlen (token->text));
  return g_string_free (text, FALSE);
}

char *
carom_nudge_number (const char *line, int index, int steps, int *end)
{
  g_autoptr (GArray) tokens = carom_tokens_split (line);
  Decimal number;

  for (const CaromToken *token = carom_tokens_first (tokens); token->kind != CAROM_TOKEN_END;
       token++)
    if (token->kind == CAROM_TOKEN_NUMBER && index >= token->offset &&
        index <= token->offset + (int) strlen (token->text) && parse (token->text, &number))
      return rewrite (line, token, number, steps, end);
  return NULL;
}
