/* Works out a typed sum, such as "3 × (4 − 2)", exactly. */

#pragma once

#include "core/typed/lexemes.h"

#include <gmp.h>

typedef enum
{
  CAROM_UNIT_OTHER = 1 << 0, /* Such as pixels. */
  CAROM_UNIT_DEGREES = 1 << 1,
  CAROM_UNIT_RADIANS = 1 << 2,
} CaromUnits;

typedef struct
{
  mpq_t factor;
  int pi_power; /* The value is the factor times π to this power. */
} CaromSumValue;

typedef enum
{
  CAROM_SUM_READ,
  CAROM_SUM_FORMULA, /* It is well formed, but has a name or a function, and so no value. */
  CAROM_SUM_MALFORMED,
  CAROM_SUM_BY_ZERO,
  CAROM_SUM_TOO_LONG, /* A number in it, or one on the way, has too many digits. */
  CAROM_SUM_TOO_HIGH, /* An exponent is past the limit. */
} CaromSumOutcome;

void carom_sum_value_init (CaromSumValue *term);
void carom_sum_value_clear (CaromSumValue *term);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromSumValue, carom_sum_value_clear)

/* @units gets all that follow its numbers. */
CaromSumOutcome carom_sum_work_out (CaromLexemeSpan span, CaromSumValue *value, CaromUnits *units);

gboolean carom_lexeme_is_unit (const CaromLexeme *lexeme);
