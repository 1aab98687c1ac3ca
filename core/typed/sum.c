/* By recursive descent, whose depth the limit on lexemes bounds:
 *
 *   sum     = product { ("+" | "−") product }
 *   product = factor { ("×" | "÷" | "/" | ":" | nothing) factor }
 *   factor  = [ "+" | "−" ] operand [ "^" factor ] [ unit ]
 *   operand = number | "π" | name | function | "(" sum ")"
 */

#include "core/typed/sum.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/geometry/number.h"
#include "core/geometry/scratch.h"
#include "core/typed/words.h"

typedef struct
{
  CaromLexemeSpan rest;
  CaromUnits units;
  CaromSumOutcome outcome;
} Parser;

static gboolean read_sum (Parser *parser, CaromSumValue *value);
static gboolean read_factor (Parser *parser, CaromSumValue *value);

void
carom_sum_value_init (CaromSumValue *term)
{
  mpq_init (term->factor);
  term->pi_power = 0;
}

void
carom_sum_value_clear (CaromSumValue *term)
{
  mpq_clear (term->factor);
}

static gboolean
fail (Parser *parser, CaromSumOutcome outcome)
{
  parser->outcome = outcome;
  return FALSE;
}

static const CaromLexeme *
peek (const Parser *parser, guint ahead)
{
  static const CaromLexeme end = { CAROM_LEXEME_END };

  return parser->rest.end - parser->rest.first > (gssize) ahead ? parser->rest.first + ahead : &end;
}

static gboolean
take (Parser *parser, CaromLexemeKind kind)
{
  const gboolean is_next = peek (parser, 0)->kind == kind;

  parser->rest.first += is_next;
  return is_next;
}

static gboolean
take_word (Parser *parser, const char *words)
{
  return carom_lexeme_is (peek (parser, 0), words) && take (parser, CAROM_LEXEME_WORD);
}

/* --- Arithmetic --- */

static gboolean
has_few_digits (mpz_srcptr whole)
{
  g_auto (CaromInteger) limit;

  mpz_init (limit);
  mpz_ui_pow_ui (limit, 10, CAROM_MAX_DIGITS);
  return mpz_cmpabs (whole, limit) < 0;
}

/* Each result on the way is one that could have been typed, as a fraction or a decimal. */
static gboolean
check_size (Parser *parser, const CaromSumValue *value)
{
  return (has_few_digits (mpq_numref (value->factor)) &&
          has_few_digits (mpq_denref (value->factor))) ||
         carom_number_is_typable (value->factor) || fail (parser, CAROM_SUM_TOO_LONG);
}

static gboolean
raise_to (Parser *parser, CaromSumValue *value, const CaromSumValue *exponent)
{
  mpz_srcptr power = mpq_numref (exponent->factor);

  if (value->pi_power != 0 || exponent->pi_power != 0 ||
      mpz_cmp_ui (mpq_denref (exponent->factor), 1) != 0)
    return fail (parser, CAROM_SUM_MALFORMED);
  if (mpz_cmpabs_ui (power, CAROM_MAX_EXPONENT) > 0)
    return fail (parser, CAROM_SUM_TOO_HIGH);
  if (mpq_sgn (value->factor) == 0 && mpz_sgn (power) <= 0)
    return fail (parser, CAROM_SUM_BY_ZERO);

  mpz_pow_ui (mpq_numref (value->factor), mpq_numref (value->factor), mpz_get_ui (power));
  mpz_pow_ui (mpq_denref (value->factor), mpq_denref (value->factor), mpz_get_ui (power));
  if (mpz_sgn (power) < 0)
    mpq_inv (value->factor, value->factor);
  return TRUE;
}

static gboolean
apply (Parser *parser, CaromLexemeKind operation, CaromSumValue *value, const CaromSumValue *other)
{
  if (parser->outcome == CAROM_SUM_FORMULA)
    return TRUE;

  switch (operation)
    {
    case CAROM_LEXEME_PLUS:
    case CAROM_LEXEME_MINUS:
      if (value->pi_power != other->pi_power)
        return fail (parser, CAROM_SUM_MALFORMED);
      (operation == CAROM_LEXEME_PLUS ? mpq_add : mpq_sub) (value->factor, value->factor,
                                                            other->factor);
      break;
    case CAROM_LEXEME_TIMES:
      mpq_mul (value->factor, value->factor, other->factor);
      value->pi_power += other->pi_power;
      break;
    case CAROM_LEXEME_POWER:
      if (!raise_to (parser, value, other))
        return FALSE;
      break;
    default:
      if (mpq_sgn (other->factor) == 0)
        return fail (parser, CAROM_SUM_BY_ZERO);
      mpq_div (value->factor, value->factor, other->factor);
      value->pi_power -= other->pi_power;
    }
  return check_size (parser, value);
}

/* Reads what follows an operator, and applies that. */
static gboolean
read_and_apply (Parser *parser, gboolean (*read) (Parser *, CaromSumValue *),
                CaromLexemeKind operation, CaromSumValue *value)
{
  g_auto (CaromSumValue) other;

  carom_sum_value_init (&other);
  return read (parser, &other) && apply (parser, operation, value, &other);
}

/* --- Operands --- */

static gboolean
read_number (Parser *parser, CaromSumValue *value)
{
  const CaromLexeme *lexeme = parser->rest.first++;
  const gsize n_digits = strcspn (lexeme->text, "eE");

  if (lexeme->kind == CAROM_LEXEME_DECIMAL)
    {
      g_autofree char *digits = g_strndup (lexeme->text, n_digits);

      return carom_number_parse (lexeme->text, CAROM_NOTATION_C, value->factor, NULL) ||
             fail (parser, carom_number_parse (digits, CAROM_NOTATION_C, value->factor, NULL)
                               ? CAROM_SUM_TOO_HIGH
                               : CAROM_SUM_TOO_LONG);
    }
  if (n_digits > CAROM_MAX_DIGITS)
    return fail (parser, CAROM_SUM_TOO_LONG);

  mpq_set_str (value->factor, lexeme->text, lexeme->kind == CAROM_LEXEME_BINARY ? 2 : 10);
  return TRUE;
}

static gboolean
is_whole (const CaromLexeme *lexeme)
{
  return lexeme->kind == CAROM_LEXEME_DECIMAL &&
         lexeme->text[strspn (lexeme->text, "0123456789")] == 0;
}

/* The rest of "1½" or "1 1/2". */
static gboolean
read_proper_fraction (Parser *parser, CaromSumValue *value)
{
  if (!read_number (parser, value) ||
      (parser->rest.first[-1].kind == CAROM_LEXEME_DECIMAL && take (parser, CAROM_LEXEME_SLASH) &&
       !read_and_apply (parser, read_number, CAROM_LEXEME_SLASH, value)))
    return FALSE;
  return (mpq_sgn (value->factor) > 0 && mpq_cmp_ui (value->factor, 1, 1) < 0) ||
         fail (parser, CAROM_SUM_MALFORMED);
}

static gboolean
read_mixed_number (Parser *parser, CaromSumValue *value)
{
  const CaromLexeme *next = peek (parser, 1);
  const gboolean is_mixed =
      is_whole (peek (parser, 0)) &&
      (next->kind == CAROM_LEXEME_FRACTION ||
       (is_whole (next) && next->is_spaced && peek (parser, 2)->kind == CAROM_LEXEME_SLASH &&
        is_whole (peek (parser, 3))));

  /* Or hexadecimal 0x10 would be a product. */
  if (g_ascii_strncasecmp (parser->rest.first->start, "0x", 2) == 0)
    return fail (parser, CAROM_SUM_MALFORMED);
  return read_number (parser, value) &&
         (!is_mixed || read_and_apply (parser, read_proper_fraction, CAROM_LEXEME_PLUS, value));
}

/* Such as "sin 30°", "atan2(4, 3)" or "table[9][6]". */
static gboolean
read_arguments (Parser *parser, CaromSumValue *value)
{
  if (peek (parser, 0)->kind != CAROM_LEXEME_OPEN)
    return read_factor (parser, value);

  for (const CaromLexeme *close; (close = carom_lexeme_span_find_close (parser->rest)) != NULL;)
    parser->rest.first = close + 1;
  return TRUE;
}

static gboolean
read_operand (Parser *parser, CaromSumValue *value)
{
  const CaromLexeme *lexeme = peek (parser, 0);

  if (carom_lexeme_is_number (lexeme))
    return read_mixed_number (parser, value);
  if (take (parser, CAROM_LEXEME_OPEN))
    return read_sum (parser, value) &&
           (take (parser, CAROM_LEXEME_CLOSE) || fail (parser, CAROM_SUM_MALFORMED));
  if (take_word (parser, carom_words_for_pi))
    {
      mpq_set_ui (value->factor, 1, 1);
      value->pi_power = 1;
      return TRUE;
    }

  parser->outcome = CAROM_SUM_FORMULA;
  if (take_word (parser, carom_words_for_functions))
    return read_arguments (parser, value);
  return (take (parser, CAROM_LEXEME_WORD) && carom_word_is_name (lexeme->text)) ||
         fail (parser, CAROM_SUM_MALFORMED);
}

static CaromUnits
get_unit (const CaromLexeme *lexeme)
{
  return carom_lexeme_is (lexeme, carom_words_for_degrees)   ? CAROM_UNIT_DEGREES
         : carom_lexeme_is (lexeme, carom_words_for_radians) ? CAROM_UNIT_RADIANS
         : carom_lexeme_is (lexeme, carom_words_for_units)   ? CAROM_UNIT_OTHER
                                                             : 0;
}

gboolean
carom_lexeme_is_unit (const CaromLexeme *lexeme)
{
  return get_unit (lexeme) != 0;
}

/* Such as "°" or "pixels a frame". */
static void
read_unit (Parser *parser)
{
  if (!carom_lexeme_is_unit (peek (parser, 0)))
    return;

  parser->units |= get_unit (parser->rest.first++);
  if ((carom_lexeme_is (peek (parser, 0), "per a each pro je por") ||
       peek (parser, 0)->kind == CAROM_LEXEME_SLASH) &&
      get_unit (peek (parser, 1)) == CAROM_UNIT_OTHER)
    parser->rest.first += 2;
}

/* --- Operators --- */

static gboolean
read_factor (Parser *parser, CaromSumValue *value)
{
  const gboolean is_negative =
      !take (parser, CAROM_LEXEME_PLUS) && take (parser, CAROM_LEXEME_MINUS);

  if (!read_operand (parser, value) ||
      (take (parser, CAROM_LEXEME_POWER) &&
       !read_and_apply (parser, read_factor, CAROM_LEXEME_POWER, value)))
    return FALSE;

  if (is_negative)
    mpq_neg (value->factor, value->factor);
  read_unit (parser);
  return TRUE;
}

/* As in "3π", "3 sin 30°" and "(1 − 4)(5 − 2)". People disagree on what "1/2π" is. */
static gboolean
is_product_implied (const Parser *parser, CaromLexemeKind last_operation)
{
  const CaromLexeme *next = peek (parser, 0);

  if (last_operation != CAROM_LEXEME_TIMES && !next->is_spaced)
    return FALSE;
  if (next->kind == CAROM_LEXEME_OPEN)
    return !next->is_spaced || parser->rest.first[-1].kind == CAROM_LEXEME_CLOSE;
  return carom_lexeme_is (next, carom_words_for_pi) ||
         carom_lexeme_is (next, carom_words_for_functions);
}

/* They disagree on "6 ÷ 1/2" too, so that is left unread. */
static CaromLexemeKind
take_product_operator (Parser *parser, CaromLexemeKind last_operation)
{
  if (take (parser, CAROM_LEXEME_TIMES) || take_word (parser, carom_words_for_times) ||
      is_product_implied (parser, last_operation))
    return CAROM_LEXEME_TIMES;
  if (take (parser, CAROM_LEXEME_DIVIDE) || take (parser, CAROM_LEXEME_COLON))
    return CAROM_LEXEME_DIVIDE;
  return last_operation != CAROM_LEXEME_DIVIDE && take (parser, CAROM_LEXEME_SLASH)
             ? CAROM_LEXEME_SLASH
             : CAROM_LEXEME_END;
}

static gboolean
read_product (Parser *parser, CaromSumValue *value)
{
  CaromLexemeKind operation = CAROM_LEXEME_TIMES;
  gboolean is_read = read_factor (parser, value);

  while (is_read && (operation = take_product_operator (parser, operation)) != CAROM_LEXEME_END)
    is_read = read_and_apply (parser, read_factor, operation, value);
  return is_read;
}

static gboolean
read_sum (Parser *parser, CaromSumValue *value)
{
  gboolean is_read = read_product (parser, value);

  while (is_read && carom_lexeme_is_sign (peek (parser, 0)))
    {
      const CaromLexemeKind operation = (parser->rest.first++)->kind;

      is_read = read_and_apply (parser, read_product, operation, value);
    }
  return is_read;
}

CaromSumOutcome
carom_sum_work_out (CaromLexemeSpan span, CaromSumValue *value, CaromUnits *units)
{
  Parser parser = { span, 0, CAROM_SUM_READ };

  if (read_sum (&parser, value) && parser.rest.first < span.end)
    return CAROM_SUM_MALFORMED;

  *units = parser.units;
  return parser.outcome;
}
