#include "core/figures/figure-test.h"

#include "core/geometry/doubles.h"
#include "core/geometry/notation.h"
#include "core/geometry/scratch.h"
#include "core/programs/built-in.h"
#include "core/programs/recorder.h"
#include "core/programs/sandbox.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* A double cannot keep to the tolerance when it is huge, so this share of it is allowed too. */
#define RELATIVE_TOLERANCE 1e-12

/* The values' names stay on the stack from here, since a string is slow to find by its text. */
#define FIRST_NAME (CAROM_GLOBALS + 1)

struct _CaromTester
{
  const CaromFigureType *type;
  CaromSandbox *sandbox;
};

CaromProgram *
carom_figure_get_right_program (CaromFigureKind kind)
{
  static CaromProgram *programs[CAROM_N_FIGURES];

  if (g_once_init_enter (&programs[kind]))
    g_once_init_leave (&programs[kind],
                       carom_built_in_program_load (carom_figure_kind_get_name (kind), NULL));
  return programs[kind];
}

gboolean
carom_figure_test_is_exact (const CaromFigureTest *test)
{
  return test->returns == CAROM_RESULT_TRUTH || test->returns == CAROM_RESULT_SIGN;
}

/* --- What the program is given --- */

/* Not by GMP's own functions, whose long has only 32 bits on Windows. */
static gboolean
to_integer (mpq_srcptr value, lua_Integer *integer)
{
  mpz_srcptr whole = mpq_numref (value);
  const gboolean is_negative = mpz_sgn (whole) < 0;
  lua_Unsigned size = 0;

  if (mpz_cmp_ui (mpq_denref (value), 1) != 0 || mpz_sizeinbase (whole, 2) > 8 * sizeof size)
    return FALSE;

  mpz_export (&size, NULL, 1, sizeof size, 0, 0, whole);
  *integer = (lua_Integer) (is_negative ? -size : size);
  return (*integer < 0) == is_negative;
}

static gboolean
is_double (mpq_srcptr value)
{
  const double nearest = carom_number_to_double (value);
  g_auto (CaromRational) copy;

  mpq_init (copy);
  if (isfinite (nearest))
    mpq_set_d (copy, nearest);
  return mpq_equal (copy, value);
}

gboolean
carom_figure_is_rounded_for_programs (const CaromFigure *figure)
{
  lua_Integer integer = 0;

  for (guint i = 0; i < figure->type->n_values; i++)
    if (!to_integer (figure->values[i], &integer) && !is_double (figure->values[i]))
      return TRUE;
  return FALSE;
}

static void
furnish (lua_State *lua, gpointer tester)
{
  const CaromFigureType *type = ((const CaromTester *) tester)->type;

  for (guint i = 0; i < type->n_values; i++)
    {
      lua_pushinteger (lua, 0);
      lua_setglobal (lua, type->values[i]);
      lua_pushstring (lua, type->values[i]);
    }
}

static void
set_inputs (lua_State *lua, const CaromFigure *figure)
{
  for (guint i = 0; i < figure->type->n_values; i++)
    {
      lua_Integer integer = 0;

      lua_pushvalue (lua, FIRST_NAME + (int) i);
      if (to_integer (figure->values[i], &integer))
        lua_pushinteger (lua, integer);
      else
        lua_pushnumber (lua, carom_number_to_double (figure->values[i]));
      lua_rawset (lua, CAROM_GLOBALS);
    }
}

/* --- What it returns --- */

static int
count_values (CaromResultKind kind)
{
  return kind == CAROM_RESULT_PLACE ? 2 : 1;
}

static char *
describe_wrong_type (lua_State *lua, CaromResultKind kind)
{
  g_autofree char *first = carom_lua_describe (lua, -count_values (kind));
  g_autofree char *last = carom_lua_describe (lua, -1);

  if (kind == CAROM_RESULT_PLACE)
    return g_strdup_printf (
        _ ("The program must return two numbers, x and y, but it returned %s and %s."), first,
        last);
  if (lua_isnil (lua, -1))
    return g_strdup (kind == CAROM_RESULT_TRUTH
                         ? _ ("The program must return true or false, but it returned nothing.")
                         : _ ("The program must return a number, but it returned nothing."));
  return g_strdup_printf (kind == CAROM_RESULT_TRUTH
                              ? _ ("The program must return true or false, but it returned %s.")
                              : _ ("The program must return a number, but it returned %s."),
                          last);
}

static CaromResult
read_result (lua_State *lua, CaromResultKind kind, CaromRecord *record)
{
  CaromResult result = { .is_defined = TRUE };

  for (int i = 0; i < count_values (kind) && result.is_defined; i++)
    {
      const int index = i - count_values (kind);

      result.is_defined =
          lua_type (lua, index) == (kind == CAROM_RESULT_TRUTH ? LUA_TBOOLEAN : LUA_TNUMBER);
      if (result.is_defined)
        result.values[i] =
            kind == CAROM_RESULT_TRUTH ? lua_toboolean (lua, index) : lua_tonumber (lua, index);
    }
  if (!result.is_defined && record != NULL)
    carom_record_fail (record, 0, describe_wrong_type (lua, kind));
  if (kind == CAROM_RESULT_SIGN && !isnan (result.values[0]))
    result.values[0] = carom_double_get_sign (result.values[0]);
  return result;
}

static gboolean
is_near (double given, double exact)
{
  return given == exact ||
         (isfinite (exact) &&
          fabs (given - exact) <= fmax (CAROM_RESULT_TOLERANCE, RELATIVE_TOLERANCE * fabs (exact)));
}

static gboolean
agree (CaromResult given, CaromResult exact, CaromResultKind kind)
{
  if (kind == CAROM_RESULT_ANGLE)
    return is_near (remainder (fmod (given.values[0], 360) - exact.values[0], 360), 0);
  return is_near (given.values[0], exact.values[0]) && is_near (given.values[1], exact.values[1]);
}

CaromAttempt
carom_tester_try (CaromTester *tester, const CaromFigure *figure, CaromRecord *record)
{
  const CaromFigureTest *test = tester->type->test;
  CaromAttempt attempt = { CAROM_ATTEMPT_UNDEFINED, .exact = test->solve (figure) };

  if (!attempt.exact.is_defined && record == NULL)
    return attempt;

  lua_State *lua = carom_sandbox_reset (tester->sandbox);

  set_inputs (lua, figure);
  if (carom_sandbox_run (tester->sandbox, count_values (test->returns), record))
    attempt.given = read_result (lua, test->returns, attempt.exact.is_defined ? record : NULL);

  if (attempt.exact.is_defined && !attempt.given.is_defined)
    attempt.outcome = CAROM_ATTEMPT_FAILED;
  else if (attempt.exact.is_defined)
    attempt.outcome = agree (attempt.given, attempt.exact, test->returns) ? CAROM_ATTEMPT_RIGHT
                                                                          : CAROM_ATTEMPT_WRONG;
  return attempt;
}

CaromTester *
carom_tester_new (CaromFigureKind kind, CaromProgram *program)
{
  CaromTester *tester = g_new0 (CaromTester, 1);

  tester->type = carom_figure_types[kind];
  tester->sandbox = carom_sandbox_new (program, furnish, tester);
  return tester;
}

void
carom_tester_free (CaromTester *tester)
{
  carom_sandbox_free (tester->sandbox);
  g_free (tester);
}

/* --- Showing a result --- */

/* To a tenth of the tolerance, so that a wrong result never reads the same as the exact one. */
static char *
describe_number (double value)
{
  if (isnan (value))
    return g_strdup ("nan");
  if (isinf (value))
    return g_strdup (value < 0 ? "−∞" : "∞");
  if (fabs (value) > 1e11)
    return g_strdup (carom_show_double (value).text);

  g_auto (CaromRational) rounded;

  mpq_init (rounded);
  carom_number_set_scaled (rounded, round (value * 1e4), -4);
  return g_strdup (carom_show_decimal (rounded).text);
}

char *
carom_result_describe (CaromResult result, CaromResultKind kind)
{
  g_autofree char *first = describe_number (result.values[0]);
  g_autofree char *second = describe_number (result.values[1]);

  if (kind == CAROM_RESULT_TRUTH)
    return g_strdup (result.values[0] != 0 ? "true" : "false");
  if (kind == CAROM_RESULT_PLACE)
    return carom_format_point (first, second);
  /* In words, since "+1" would contradict a program that returned 18. */
  if (kind == CAROM_RESULT_SIGN && fabs (result.values[0]) > 0)
    return g_strdup (result.values[0] > 0 ? C_ ("sign", "positive") : C_ ("sign", "negative"));
  return g_strconcat (first, kind == CAROM_RESULT_ANGLE ? "°" : "", NULL);
}
