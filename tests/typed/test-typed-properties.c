/* What holds for any typed answer, tried on seeded random ones. */

#include "core/exercises/exercise.h"
#include "core/geometry/number.h"
#include "core/geometry/scratch.h"
#include "core/typed/typed.h"
#include "tests/support/harness.h"

#define N_TRIES 1000
#define DEPTH 3

#define PICK(rand, texts) ((texts)[g_rand_int_range (rand, 0, G_N_ELEMENTS (texts))])

static const char *const dashes[] = { "-", "−", "–", "—" };

static void append_sum (GRand *rand, int depth, GString *text, mpq_ptr value);

/* Never 0, so that it may divide. */
static void
append_factor (GRand *rand, int depth, GString *text, mpq_ptr value)
{
  const gsize start = text->len;
  const int tenths = g_rand_int_range (rand, 1, 200);

  if (depth > 0 && g_rand_boolean (rand))
    {
      g_string_append_c (text, '(');
      append_sum (rand, depth - 1, text, value);
      g_string_append_c (text, ')');
      if (mpq_sgn (value) != 0)
        return;
      g_string_truncate (text, start);
    }
  g_string_append_printf (text, "%d%c%d", tenths / 10, ".,"[tenths % 2], tenths % 10);
  carom_number_set_scaled (value, tenths, -1);
}

static void
append_product (GRand *rand, int depth, GString *text, mpq_ptr value)
{
  static const char *const times[] = { "*", "×", " · ", " x " };
  static const char *const over[] = { "/", "÷", " : " };
  const gboolean divides = g_rand_boolean (rand);
  g_auto (CaromRational) other;

  mpq_init (other);
  append_factor (rand, depth, text, value);
  if (g_rand_boolean (rand))
    return;

  g_string_append (text, divides ? PICK (rand, over) : PICK (rand, times));
  append_factor (rand, 0, text, other);
  (divides ? mpq_div : mpq_mul) (value, value, other);
}

static void
append_sum (GRand *rand, int depth, GString *text, mpq_ptr value)
{
  g_auto (CaromRational) other;

  mpq_init (other);
  append_product (rand, depth, text, value);
  for (int n = g_rand_int_range (rand, 0, 2); n > 0; n--)
    {
      const gboolean subtracts = g_rand_boolean (rand);

      g_string_append (text, subtracts ? PICK (rand, dashes) : " + ");
      append_product (rand, depth, text, other);
      (subtracts ? mpq_sub : mpq_add) (value, value, other);
    }
}

static gboolean
reads_as (const char *typed, mpq_srcptr expected)
{
  g_auto (CaromRational) value;

  mpq_init (value);
  return carom_typed_read_exact (typed, CAROM_DIALECT_ANY, CAROM_QUANTITY_NUMBER, value, NULL) &&
         mpq_equal (value, expected);
}

static char *
state_result (const char *sum, mpq_srcptr result)
{
  g_autofree char *fraction = carom_number_to_fraction (result);

  return g_strdup_printf ("%s = %s", sum, fraction);
}

static void
test_a_sum_has_its_value_and_no_other (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_auto (CaromRational) value;
  g_auto (CaromRational) other;

  mpq_inits (value, other, NULL);
  for (int i = 0; i < N_TRIES; i++)
    {
      g_autoptr (GString) sum = g_string_new (NULL);

      append_sum (rand, DEPTH, sum, value);
      carom_number_set_scaled (other, 1, -g_rand_int_range (rand, 0, 20));
      mpq_add (other, other, value);

      g_autofree char *right = state_result (sum->str, value);
      g_autofree char *wrong = state_result (sum->str, other);

      if (!reads_as (sum->str, value) || !reads_as (right, value))
        g_test_fail_printf ("“%s” is not read", right);
      if (reads_as (wrong, value) || reads_as (wrong, other))
        g_test_fail_printf ("“%s” is read", wrong);
    }
}

static void
test_any_decimal_reads_as_in_a_file (void)
{
  static const char letters[] = "0011259..-+eE ";
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_auto (CaromRational) value;
  guint n_decimals = 0;

  mpq_init (value);
  for (int i = 0; i < 10 * N_TRIES; i++)
    {
      char text[8] = { 0 };

      for (int n = g_rand_int_range (rand, 0, sizeof text - 1); n >= 0; n--)
        text[n] = letters[g_rand_int_range (rand, 0, sizeof letters - 1)];
      if (!carom_number_parse (text, CAROM_NOTATION_C, value, NULL))
        continue;

      n_decimals++;
      if (!reads_as (text, value))
        g_test_fail_printf ("“%s” is not read as it is in a file", text);
    }
  g_assert_cmpuint (n_decimals, >, N_TRIES);
}

static void
test_any_point_reads_back (void)
{
  static const char *const forms[] = { "X Y", "X,Y", "(X, Y)", "(X|Y)", "[X;Y]", "y=Y x=X" };
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int i = 0; i < N_TRIES; i++)
    {
      const int x = g_rand_int_range (rand, -99, 100);
      const int y = g_rand_int_range (rand, -99, 100);
      g_autofree char *x_text = g_strdup_printf ("%s%d", x < 0 ? PICK (rand, dashes) : "", ABS (x));
      g_autofree char *y_text = g_strdup_printf ("%s%d", y < 0 ? PICK (rand, dashes) : "", ABS (y));
      g_autoptr (GString) typed = g_string_new (PICK (rand, forms));
      CaromPixel pixel = { 0 };

      g_string_replace (typed, "X", x_text, 0);
      g_string_replace (typed, "Y", y_text, 0);
      if (!carom_typed_read_pixel (typed->str, &pixel) || pixel.x != x || pixel.y != y)
        g_test_fail_printf ("“%s” is not read", typed->str);
    }
}

static void
check_hedges (const CaromExercise *exercise, const char *right, const char *other)
{
  static const char *const hedges[] = {
    "not R",         "nicht R",  "no R",       "no es R",        "never R",
    "it isn't R",    "R or W",   "W or R",     "R oder W",       "R o W",
    "W u R",         "R, not W", "R?",         "anything but R", "≠ R",
    "opposite of R", "x != R",   "R is wrong", "more than R",    "maybe R",
  };

  for (guint i = 0; i < G_N_ELEMENTS (hedges); i++)
    {
      g_autoptr (GString) typed = g_string_new (hedges[i]);

      g_string_replace (typed, "W", other, 0);
      g_string_replace (typed, "R", right, 0);
      if (carom_exercise_judge (exercise, typed->str) != CAROM_MISTAKE_UNREADABLE)
        g_test_fail_printf ("“%s” is read", typed->str);
    }
}

static void
test_no_hedge_is_read_in_any_topic (void)
{
  const CaromTopicSet topics = ((1U << CAROM_N_TOPICS) - 1) & ~(1U << CAROM_TOPIC_REPAIR);
  g_autoptr (GPtrArray) set = carom_exercises_new (1, 0, topics, 6);

  for (guint i = 0; i < set->len; i++)
    {
      g_autofree char *right = carom_exercise_solve (set->pdata[i]);
      g_autofree char *other = carom_exercise_solve (set->pdata[i ^ 1]);

      g_assert_cmpint (carom_exercise_judge (set->pdata[i], right), ==, CAROM_MISTAKE_NONE);
      check_hedges (set->pdata[i], right, other);
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/typed-properties/a-sum-has-its-value-and-no-other",
                   test_a_sum_has_its_value_and_no_other);
  g_test_add_func ("/typed-properties/any-decimal-reads-as-in-a-file",
                   test_any_decimal_reads_as_in_a_file);
  g_test_add_func ("/typed-properties/any-point-reads-back", test_any_point_reads_back);
  g_test_add_func ("/typed-properties/no-hedge-is-read-in-any-topic",
                   test_no_hedge_is_read_in_any_topic);
  return g_test_run ();
}
