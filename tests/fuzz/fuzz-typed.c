/* A decimal is read as it is in a file, a number reads back from its own fraction, and nothing is
 * read once it is denied. */

#include "core/geometry/number.h"
#include "core/geometry/scratch.h"
#include "core/typed/typed.h"
#include "tests/fuzz/target.h"

static gboolean
check_number (const char *text, CaromDialect dialect, CaromQuantity quantity)
{
  g_auto (CaromRational) value;
  g_auto (CaromRational) copy;
  GError *error = NULL;

  mpq_inits (value, copy, NULL);

  const gboolean is_read = carom_fuzz_check_outcome (
      carom_typed_read_exact (text, dialect, quantity, value, &error), &error);

  if (quantity == CAROM_QUANTITY_NUMBER && carom_number_parse (text, CAROM_NOTATION_C, copy, NULL))
    g_assert_true (is_read && mpq_equal (value, copy));
  if (!is_read)
    return FALSE;

  g_autofree char *written = carom_number_is_typable (value)
                                 ? carom_number_to_decimal (value, CAROM_NOTATION_C)
                                 : carom_number_to_fraction (value);

  g_assert_true (carom_typed_read_exact (written, dialect, CAROM_QUANTITY_NUMBER, copy, NULL));
  g_assert_true (mpq_equal (value, copy));
  return TRUE;
}

static gboolean
check_in (CaromDialect dialect, const char *text)
{
  CaromDirection direction = CAROM_DIRECTION_NONE;
  GError *error = NULL;
  gboolean is_read = FALSE;
  double pair[2];

  for (CaromQuantity quantity = 0; quantity <= CAROM_QUANTITY_UNSTATED; quantity++)
    is_read |= check_number (text, dialect, quantity);
  is_read |= carom_fuzz_check_outcome (carom_typed_read_pair (text, dialect, pair, &error), &error);
  is_read |= carom_fuzz_check_outcome (
      carom_typed_read_direction (text, dialect, CAROM_EIGHT_WAYS, &direction, &error), &error);

  g_auto (GStrv) items = carom_typed_split (text, dialect, 4, &error);

  carom_fuzz_check_outcome (items != NULL, &error);
  return is_read;
}

static gboolean
is_read_somehow (const char *text)
{
  int sign = 0;
  gboolean is_read = carom_typed_read_sign (text, &sign);

  is_read |= carom_typed_says (text, "inside");
  is_read |= check_in (CAROM_DIALECT_C, text);
  is_read |= check_in ((CaromDialect){ CAROM_LANGUAGE_SPANISH, TRUE }, text);
  return is_read;
}

static gboolean
check (const char *text)
{
  g_autofree char *denied = g_strconcat ("not ", text, NULL);

  g_assert_false (is_read_somehow (denied));
  return is_read_somehow (text);
}

static void
sow (GPtrArray *seeds)
{
  static const char *const answers[] = {
    "y₂ = 3×(4 − 1½) = 7,5 pixels",
    "1.4 × 10⁻¹⁷",
    "8+2+1 = %1011",
    "3 sin 30° ≈ 3/2",
    "−3π/4 rad",
    "P(4|–7)",
    "y = 7; x = 2^2",
    "table[9][6] = 4 (↗)",
    "NO",
    "−1, right of the line",
    "It’s inside.",
  };

  for (guint i = 0; i < G_N_ELEMENTS (answers); i++)
    carom_fuzz_sow_text (seeds, answers[i]);
}

const CaromFuzzTarget carom_fuzz_typed = { "typed", sow, .check_text = check };
