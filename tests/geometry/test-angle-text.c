/* Angles as they are typed and shown. */

#include "core/geometry/angle-text.h"
#include "core/geometry/scratch.h"
#include "core/typed/typed.h"
#include "tests/support/harness.h"

typedef struct
{
  const char *name;
  CaromAngleUnit unit;
  const char *typed;
  const char *degrees; /* NULL if it is refused. */
  const char *radians; /* In a field. */
} Typed;

static const Typed typed[] = {
  { "pi", CAROM_RADIANS, "pi/2", "90", "π/2" },
  { "symbol", CAROM_RADIANS, " π / 2 ", "90", "π/2" },
  { "pi-among-degrees", CAROM_DEGREES, "PI", "180", "π" },
  { "multiple", CAROM_RADIANS, "−3π/4", "-135", "−3π/4" },
  { "product", CAROM_RADIANS, "-2*pi/3", "-120", "−2π/3" },
  { "decimal-multiple", CAROM_RADIANS, "0.5pi", "90", "π/2" },
  { "degrees", CAROM_DEGREES, "25", "25", "5π/36" },
  { "degrees-among-radians", CAROM_RADIANS, "45°", "45", "π/4" },
  { "radians", CAROM_RADIANS, "1.5", "85.9436692696", "1.5" },
  { "radians-among-degrees", CAROM_DEGREES, "1 rad", "57.2957795131", "1" },
  { "a-seventh", CAROM_RADIANS, "pi/7", "25.7142857143", "0.448798951" },
  { "zero", CAROM_RADIANS, "0pi", "0", "0" },
  { "empty", CAROM_RADIANS, "" },
  { "by-zero", CAROM_RADIANS, "pi/0" },
  { "two-units", CAROM_RADIANS, "pi°" },
  { "words", CAROM_DEGREES, "pie" },
  { "not-utf-8", CAROM_RADIANS, "\xff" },
  { "too-large", CAROM_RADIANS, "1e999" },
};

static gboolean
read_angle (const char *text, CaromAngleUnit unit, mpq_ptr degrees, GError **error)
{
  return carom_typed_read_exact (
      text, carom_dialect_get_local (),
      unit == CAROM_RADIANS ? CAROM_QUANTITY_RADIANS : CAROM_QUANTITY_DEGREES, degrees, error);
}

static void
test_typed (gconstpointer data)
{
  const Typed *example = data;
  g_autoptr (GError) error = NULL;
  g_auto (CaromRational) degrees;

  mpq_init (degrees);
  mpq_set_ui (degrees, 7, 1);

  const gboolean is_read = read_angle (example->typed, example->unit, degrees, &error);
  g_autofree char *value = carom_number_to_decimal (degrees, CAROM_NOTATION_C);
  g_autofree char *field = carom_angle_format (degrees, CAROM_RADIANS);

  g_assert_cmpint (is_read, ==, example->degrees != NULL);
  g_assert_cmpint (is_read, ==, error == NULL);
  g_assert_cmpstr (value, ==, is_read ? example->degrees : "7");
  if (is_read)
    g_assert_cmpstr (field, ==, carom_test_localize (example->radians));
}

static void
test_whole_degrees_read_back (void)
{
  g_auto (CaromRational) degrees;
  g_auto (CaromRational) again;

  mpq_inits (degrees, again, NULL);
  for (int whole = -400; whole <= 400; whole++)
    {
      mpq_set_si (degrees, whole, 1);

      g_autofree char *field = carom_angle_format (degrees, CAROM_RADIANS);

      g_assert_true (read_angle (field, CAROM_RADIANS, again, NULL));
      g_assert_true (mpq_equal (degrees, again));
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/angle-text/typed", typed, test_typed);
  g_test_add_func ("/angle-text/whole-degrees-read-back", test_whole_degrees_read_back);
  return g_test_run ();
}
