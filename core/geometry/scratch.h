/* GMP's numbers as locals that clear themselves. For example:
 *
 *   g_auto (CaromRational) sum;
 *   mpq_init (sum);
 */

#pragma once

#include <glib.h>
#include <gmp.h>

typedef mpz_t CaromInteger;
typedef mpq_t CaromRational;

static inline void
carom_integer_clear (CaromInteger *integer)
{
  mpz_clear (*integer);
}

static inline void
carom_rational_clear (CaromRational *rational)
{
  mpq_clear (*rational);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromInteger, carom_integer_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromRational, carom_rational_clear)
