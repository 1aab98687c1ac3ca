/* A number with its working: sums with "=" between them, which must all have the one value. */

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/geometry/digits.h"
#include "core/geometry/scratch.h"
#include "core/typed/sum.h"
#include "core/typed/typed.h"
#include "core/typed/words.h"

#include <glib/gi18n-lib.h>

#define HALF_TURN 180
#define MASK_DIGITS 4

static gboolean
is_angle (CaromQuantity quantity)
{
  return quantity == CAROM_QUANTITY_DEGREES || quantity == CAROM_QUANTITY_RADIANS;
}

/* --- One side --- */

/* Whether a name only labels what follows, as in "dy is 3" or "x −3", and is no part of a sum. */
static gboolean
is_label (const CaromLexeme *name)
{
  const CaromLexeme *next = name + 1;

  if (carom_lexeme_is_sign (next))
    return next->is_spaced && !next[1].is_spaced;
  return next->kind == CAROM_LEXEME_COLON || next->kind == CAROM_LEXEME_WORD ||
         carom_lexeme_is_number (next);
}

/* Past "the mask is" or "Answer:". */
static CaromLexemeSpan
skip_words (CaromLexemeSpan side)
{
  while (side.first < side.end && side.first->kind == CAROM_LEXEME_WORD &&
         (carom_word_is_name (side.first->text)
              ? is_label (side.first)
              : carom_lexeme_is (side.first, carom_words_to_pass_over)))
    {
      side.first++;
      side.first +=
          side.first->kind == CAROM_LEXEME_COLON || side.first->kind == CAROM_LEXEME_COMMA;
    }
  return side;
}

/* "011" may be three or eleven. */
static CaromSumOutcome
read_bits (CaromLexemeSpan side, mpq_ptr value)
{
  const char *digits = side.first->text;
  const gsize n_digits = strlen (digits);

  if (side.first + 1 != side.end || side.first->kind != CAROM_LEXEME_DECIMAL ||
      strspn (digits, "01") != n_digits)
    return CAROM_SUM_READ;

  if (n_digits == MASK_DIGITS)
    mpq_set_str (value, digits, 2);
  else if (*digits == '0' && mpq_cmp_ui (value, 1, 1) > 0)
    return CAROM_SUM_MALFORMED;
  return CAROM_SUM_READ;
}

static CaromSumOutcome
convert_to_degrees (const CaromSumValue *term, CaromUnits units, mpq_ptr degrees)
{
  const gboolean has_pi = term->pi_power == 1;

  if (units == CAROM_UNIT_DEGREES ? term->pi_power != 0
                                  : units != CAROM_UNIT_RADIANS || (!has_pi && term->pi_power != 0))
    return CAROM_SUM_MALFORMED;

  mpq_set_d (degrees, units == CAROM_UNIT_DEGREES ? 1 : has_pi ? HALF_TURN : HALF_TURN / G_PI);
  mpq_mul (degrees, degrees, term->factor);
  if (units == CAROM_UNIT_DEGREES || (has_pi && carom_number_is_typable (degrees)))
    return CAROM_SUM_READ;

  if (mpq_sgn (degrees) != 0)
    carom_number_round_to_digits (degrees, degrees, CAROM_KEPT_DIGITS);
  return carom_number_is_typable (degrees) ? CAROM_SUM_READ : CAROM_SUM_TOO_LONG;
}

static CaromSumOutcome
read_side (CaromLexemeSpan side, CaromQuantity quantity, mpq_ptr value)
{
  g_auto (CaromSumValue) term;
  CaromUnits units = 0;

  carom_sum_value_init (&term);
  side = skip_words (side);
  if (side.first == side.end)
    return CAROM_SUM_FORMULA;

  const CaromSumOutcome outcome = carom_sum_work_out (side, &term, &units);

  if (outcome != CAROM_SUM_READ)
    return outcome;
  if (is_angle (quantity))
    {
      const gboolean is_in_radians = quantity == CAROM_QUANTITY_RADIANS || term.pi_power != 0;
      const CaromUnits unstated = is_in_radians ? CAROM_UNIT_RADIANS : CAROM_UNIT_DEGREES;

      return convert_to_degrees (&term, units != 0 ? units : unstated, value);
    }
  if (term.pi_power != 0 || (units & CAROM_UNIT_RADIANS) != 0 ||
      ((units & CAROM_UNIT_DEGREES) != 0 && quantity != CAROM_QUANTITY_UNSTATED))
    return CAROM_SUM_MALFORMED;

  mpq_set (value, term.factor);
  return quantity == CAROM_QUANTITY_MASK ? read_bits (side, value) : CAROM_SUM_READ;
}

/* --- All the sides --- */

/* Whether @stated is @exact, rounded or cut at its own last decimal place. */
static gboolean
is_rounding (mpq_srcptr stated, mpq_srcptr exact)
{
  int exponent = 0;
  g_autofree char *digits =
      mpq_sgn (stated) != 0 ? carom_number_find_digits (stated, &exponent) : g_strdup ("0");
  g_auto (CaromRational) gap;

  mpq_init (gap);
  mpq_sub (gap, stated, exact);

  const gboolean is_cut = mpq_sgn (gap) != mpq_sgn (exact);

  mpq_abs (gap, gap);
  carom_number_scale (gap, 10, MAX (-exponent, 0));
  return digits != NULL && (is_cut ? mpq_cmp_ui (gap, 1, 1) < 0 : mpq_cmp_ui (gap, 1, 2) <= 0);
}

static const CaromLexeme *
find_relation (CaromLexemeSpan span)
{
  while (span.first < span.end && span.first->kind != CAROM_LEXEME_EQUALS &&
         span.first->kind != CAROM_LEXEME_ROUGHLY)
    span.first++;
  return span.first;
}

static gboolean
reject (const char *typed, CaromDialect dialect, CaromQuantity quantity, CaromSumOutcome outcome,
        GError **error)
{
  g_autofree char *excerpt = carom_text_excerpt (typed);

  if (outcome == CAROM_SUM_TOO_LONG || outcome == CAROM_SUM_TOO_HIGH)
    return carom_number_reject_size (typed, outcome == CAROM_SUM_TOO_LONG, error);
  if (outcome == CAROM_SUM_BY_ZERO)
    return carom_reject (error, _ ("“%s” divides by zero"), excerpt);
  if (is_angle (quantity))
    return carom_reject (error, _ ("“%s” is not an angle, such as 90°, 2 rad or pi/2"), excerpt);
  return carom_number_reject (typed, dialect.has_decimal_comma, error);
}

static gboolean
reject_unequal (const char *typed, GError **error)
{
  g_autofree char *excerpt = carom_text_excerpt (typed);

  return carom_reject (error, _ ("The two sides of “%s” are not equal"), excerpt);
}

/* People also lead to a result with an arrow, or repeat it in brackets: "12+2 → 14", "11 (1011)".
 */
static char *
spell_out_equals (const char *typed)
{
  g_autofree char *valid = g_utf8_make_valid (typed, -1);

  if (strpbrk (valid, ">(") == NULL && strstr (valid, "→") == NULL)
    return g_steal_pointer (&valid);

  g_autoptr (GRegex) equals = g_regex_new ("[-=]>|→|(?<=[0-9]) \\(([^()]+)\\)[ .]*$", 0, 0, NULL);

  return g_regex_replace (equals, valid, -1, 0, " = \\1", 0, NULL);
}

static CaromLexemes *
scan (const char *typed, CaromDialect dialect, CaromQuantity quantity, GError **error)
{
  g_autofree char *spelt = spell_out_equals (typed);
  g_autoptr (GString) text = g_string_new (spelt);

  /* A phone's keyboard offers a raised zero, which looks like the degree sign. */
  if (is_angle (quantity))
    g_string_replace (text, "⁰", "°", 0);
  return carom_lexemes_new (text->str, dialect, error);
}

/* As in "17 = y". */
static gboolean
is_lone_name (CaromLexemeSpan side)
{
  return side.first + 1 == side.end && side.first->kind == CAROM_LEXEME_WORD &&
         carom_word_is_name (side.first->text);
}

gboolean
carom_typed_read_exact (const char *typed, CaromDialect dialect, CaromQuantity quantity,
                        mpq_ptr value, GError **error)
{
  g_autoptr (CaromLexemes) lexemes = scan (typed, dialect, quantity, error);
  g_auto (CaromRational) latest;
  g_auto (CaromRational) next;
  gboolean has_value = FALSE;
  gboolean may_round = FALSE;

  mpq_inits (latest, next, NULL);
  if (lexemes == NULL)
    return FALSE;

  for (CaromLexemeSpan rest = lexemes->all; rest.first <= rest.end;)
    {
      const CaromLexeme *end = find_relation (rest);
      const CaromSumOutcome outcome =
          read_side ((CaromLexemeSpan){ rest.first, end }, quantity, next);

      if (outcome == CAROM_SUM_READ)
        {
          if (has_value && !mpq_equal (latest, next) && !(may_round && is_rounding (next, latest)))
            return reject_unequal (typed, error);
          mpq_set (latest, next);
          has_value = TRUE;
        }
      else if (outcome != CAROM_SUM_FORMULA ||
               (end == rest.end && !(has_value && is_lone_name (rest))))
        return reject (typed, dialect, quantity, outcome, error);

      may_round = quantity == CAROM_QUANTITY_ESTIMATE || end->kind == CAROM_LEXEME_ROUGHLY;
      rest.first = end + 1;
    }
  mpq_set (value, latest);
  return TRUE;
}

gboolean
carom_typed_read_double (const char *typed, CaromDialect dialect, CaromQuantity quantity,
                         double *value, GError **error)
{
  g_auto (CaromRational) exact;

  mpq_init (exact);
  if (!carom_typed_read_exact (typed, dialect, quantity, exact, error))
    return FALSE;

  *value = carom_number_to_double (exact);
  return TRUE;
}

gboolean
carom_typed_read_number (const char *typed, double *number)
{
  return carom_typed_read_double (typed, CAROM_DIALECT_ANY, CAROM_QUANTITY_NUMBER, number, NULL);
}
