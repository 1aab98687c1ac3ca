/* A figure's test as a program: judging a run, searching the cases, and finding wrong places. */

#include "core/catalog/examples.h"
#include "core/catalog/scene-file.h"
#include "core/figures/case-search.h"
#include "core/figures/presets.h"
#include "core/figures/wrong-places.h"
#include "core/programs/built-in.h"
#include "tests/support/harness.h"

#include <math.h>

#define CROSS CAROM_FIGURE_CROSS

/* @text is a built-in program's name, or else its source. */
static CaromProgram *
load (const char *text)
{
  CaromProgram *program = carom_built_in_program_load (text, NULL);

  program = program != NULL ? program : carom_program_parse (text, NULL);
  g_assert_nonnull (program);
  return program;
}

/* --- One run --- */

typedef struct
{
  const char *name;
  CaromFigureKind kind;
  CaromAttemptOutcome outcome;
  const char *values;
  const char *source;
  const char *shown; /* The result, or a part of the failure. */
} Run;

static const Run runs[] = {
  { "integers-and-doubles", CAROM_FIGURE_LOR, CAROM_ATTEMPT_RIGHT, "0 0.5 1e30 0.5 2.0 0",
    "if math.type(px) == 'integer' and math.type(ay) == 'float' and bx == 1e30 then return 7 end",
    "positive" },
  { "integers-of-64-bits", CAROM_FIGURE_LOR, CAROM_ATTEMPT_RIGHT,
    "-9223372036854775808 0 9223372036854775807 0 9223372036854775808 -4294967297",
    "if ax - 1 == bx and math.type(px) == 'float' and py == -4294967297 then return 7 end",
    "positive" },
  { "tiny-sign", CAROM_FIGURE_LOR, CAROM_ATTEMPT_WRONG, "0 0 0.1 0.3 0.3 0.9", "lor", "negative" },
  { "nan-has-no-sign", CAROM_FIGURE_LOR, CAROM_ATTEMPT_WRONG, "0 0 1 1 2 2", "return 0/0", "nan" },
  { "truth-for-a-sign", CAROM_FIGURE_LOR, CAROM_ATTEMPT_FAILED, "0 0 1 1 2 2", "return true",
    "a number, but it returned true" },
  { "string-for-a-sign", CAROM_FIGURE_LOR, CAROM_ATTEMPT_FAILED, "0 0 1 1 2 2", "return '0'",
    "returned \"0\"" },
  { "number-for-truth", CROSS, CAROM_ATTEMPT_FAILED, "0 0 1 1 0 1 1 0", "return 1",
    "true or false" },
  { "no-return", CROSS, CAROM_ATTEMPT_FAILED, "0 0 1 1 0 1 1 0", "a = 1", "returned nothing" },
  { "endless", CROSS, CAROM_ATTEMPT_FAILED, "0 0 1 1 0 1 1 0", "while true do end",
    "instructions" },
  { "near-enough", CAROM_FIGURE_MAP, CAROM_ATTEMPT_RIGHT, "0 1 3 0 1", "return 0.333", "0.333" },
  { "too-far", CAROM_FIGURE_MAP, CAROM_ATTEMPT_WRONG, "0 1 3 0 1", "return 0.332", "0.332" },
  { "infinite", CAROM_FIGURE_MAP, CAROM_ATTEMPT_WRONG, "0 1 3 0 1", "return -1/0", "−∞" },
  { "undefined", CAROM_FIGURE_MAP, CAROM_ATTEMPT_UNDEFINED, "1 2 1 0 1", "return 1 // (x3 - x1)",
    NULL },
  { "another-turn", CAROM_FIGURE_HEADING, CAROM_ATTEMPT_RIGHT, "0 0 0 -1", "return -90", "−90°" },
  { "across-zero", CAROM_FIGURE_HEADING, CAROM_ATTEMPT_RIGHT, "0 0 1 0", "return 359.9999",
    "359.9999°" },
  { "huge-angle", CAROM_FIGURE_HEADING, CAROM_ATTEMPT_WRONG, "0 0 1 0", "return 1/0", "∞°" },
  { "wrong-y", CAROM_FIGURE_OFFSET, CAROM_ATTEMPT_WRONG, "0 0 1 0 2 90", "return 0, -2",
    "(0, −2)" },
  { "only-x", CAROM_FIGURE_OFFSET, CAROM_ATTEMPT_FAILED, "0 0 1 0 2 90", "return 0", "0 and nil" },
};

static void
test_run (gconstpointer data)
{
  const Run *run = data;
  g_autoptr (CaromProgram) program = load (run->source);
  g_autoptr (CaromFigure) figure = carom_figure_parse (run->kind, run->values, NULL);
  g_autoptr (CaromTester) tester = carom_tester_new (run->kind, program);
  g_autoptr (CaromRecord) record = carom_record_new (program);
  const CaromAttempt attempt = carom_tester_try (tester, figure, record);
  g_autofree char *result = attempt.given.is_defined
                                ? carom_result_describe (attempt.given, figure->type->test->returns)
                                : NULL;

  g_assert_cmpint (attempt.outcome, ==, run->outcome);
  g_assert_cmpint (carom_tester_try (tester, figure, NULL).outcome, ==, run->outcome);
  if (run->outcome == CAROM_ATTEMPT_FAILED)
    carom_assert_contains (record->failure, run->shown);
  else
    g_assert_cmpstr (result, ==, run->shown != NULL ? carom_test_localize (run->shown) : NULL);
}

/* --- Every case --- */

static void
test_the_right_programs_are_right (void)
{
  static const guint n_cases[CAROM_N_FIGURES] = {
    [CAROM_FIGURE_MAP] = 6 * 6 * 5 * 6 * 6,
    [CAROM_FIGURE_LOR] = 16 * 16 * 16,
    [CAROM_FIGURE_HEADING] = 16 * 15,
    [CAROM_FIGURE_OFFSET] = 16 * 15 * 4 * 6,
    [CAROM_FIGURE_CONE] = 16 * 15 * 15 * 16,
    [CAROM_FIGURE_TRIANGLE] = 65536,
    [CROSS] = 65536,
  };

  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    {
      CaromProgram *program = carom_figure_get_right_program (kind);
      g_auto (CaromCaseSearch) search = carom_search_cases (kind, program, NULL);
      g_autoptr (CaromTester) tester = carom_tester_new (kind, program);

      g_assert_null (search.example);
      g_assert_cmpuint (search.n_cases, ==, n_cases[kind]);
      for (guint i = 0; carom_presets_get (kind)[i].title != NULL; i++)
        {
          g_autoptr (CaromFigure) figure = carom_preset_load (kind, i);

          g_assert_true (!carom_attempt_is_faulty (carom_tester_try (tester, figure, NULL)) ||
                         carom_figure_is_rounded_for_programs (figure));
        }
    }
}

static void
test_the_programs_to_repair_are_wrong (void)
{
  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    if (carom_figure_types[kind]->test->repair.name != NULL)
      {
        g_autoptr (CaromProgram) program = load (carom_figure_types[kind]->test->repair.name);
        g_auto (CaromCaseSearch) search = carom_search_cases (kind, program, NULL);
        g_autoptr (CaromTester) tester = carom_tester_new (kind, program);

        g_assert_null (search.failure);
        g_assert (search.example != NULL);
        g_assert_cmpint (carom_tester_try (tester, search.example, NULL).outcome, ==,
                         CAROM_ATTEMPT_WRONG);
        for (guint i = 0; i < carom_figure_get_n_points (search.example); i++)
          for (guint j = 0; j < i; j++)
            g_assert_false (carom_vertex_equal (carom_figure_get_point (search.example, i),
                                                carom_figure_get_point (search.example, j)));
      }
}

static void
test_a_search_can_be_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);

  g_auto (CaromCaseSearch) search =
      carom_search_cases (CROSS, carom_figure_get_right_program (CROSS), cancellable);

  g_assert_cmpuint (search.n_cases, ==, 1);
}

/* Whole numbers take a quicker way to their sign, up to a size. */
static void
test_signs_agree_at_every_size (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (CaromFigure) figure = carom_figure_new (CAROM_FIGURE_LOR);
  const CaromVertex a = carom_figure_get_point (figure, 0);
  const CaromVertex b = carom_figure_get_point (figure, 1);
  const CaromVertex p = carom_figure_get_point (figure, 2);

  for (int i = 0; i < 20000; i++)
    {
      const int bits = g_rand_int_range (rand, 28, 34);
      g_auto (CaromLor) lor;

      for (guint value = 0; value < figure->type->n_values; value++)
        mpq_set_d (figure->values[value],
                   ldexp (g_rand_int_range (rand, -1, 2), bits) + g_rand_int_range (rand, -1, 2));
      carom_lor_init (&lor, a, b, p);
      g_assert_cmpint (carom_lor_find_sign (a, b, p), ==, lor.sign);
    }
}

/* --- Wrong places --- */

typedef struct
{
  const char *name;
  CaromFigureKind kind;
  guint n_dots;
  const char *values;
  const char *source;
  double area, length; /* Within the sight, which is from 0 to 8 each way. */
} Places;

static const Places places[] = {
  { "none", CROSS, 0, "2 6 8 3 4 5 6 7", "cross", 0, 0 },
  /* The corners count twice, as the grid's points and as the figure's. */
  { "edges", CAROM_FIGURE_TRIANGLE, 8 + 3, "1 1 5 1 1 4 2 2", "triangle-article", 0, 3 + 4 + 5 },
  { "along-a-line", CROSS, 5 + 2, "4 2 6 2 1 2 0 0", "cross-article", 0, 4 },
  { "one-point", CAROM_FIGURE_LOR, 1, "0 0 1 0 0 0",
    "if px == 3 and py == 5 then return 0 end return -py", 0, 0 },
  { "behind-the-tip", CAROM_FIGURE_CONE, G_MAXUINT, "4 4 8 2 8 6 0 0", "cone-signs-differ", 8,
    NAN },
  { "failures", CAROM_FIGURE_HEADING, 8, "3 3 0 0",
    "x = 1 // (px == ox and 0 or 1) return math.deg(math.atan(py-oy, px-ox))", 0, 8 },
  { "number-line", CAROM_FIGURE_MAP, 3, "0 1 5 0 5", "return math.min(x2, 5)", 0, 3 },
};

static void
test_places (gconstpointer data)
{
  const Places *wanted = data;
  const CaromSight sight = { { 0, 0 }, { 8, 8 }, 1.0 / 60, { 1, 0 } };
  g_autoptr (CaromProgram) program = load (wanted->source);
  g_autoptr (CaromFigure) figure = carom_figure_parse (wanted->kind, wanted->values, NULL);
  g_autoptr (CaromWrongPlaces) found = carom_wrong_places_find (figure, program, sight, NULL);
  double area = 0;
  double length = 0;

  for (guint i = 0; i < found->boxes->len; i++)
    {
      const CaromSpotPair box = g_array_index (found->boxes, CaromSpotPair, i);

      area += (box.to.x - box.from.x) * (box.to.y - box.from.y);
    }
  for (guint i = 0; i < found->stretches->len; i++)
    {
      const CaromSpotPair stretch = g_array_index (found->stretches, CaromSpotPair, i);

      length += hypot (stretch.to.x - stretch.from.x, stretch.to.y - stretch.from.y);
    }
  g_assert_cmpfloat (fabs (area - wanted->area), <=, wanted->area / 50);
  if (!isnan (wanted->length))
    {
      g_assert_cmpfloat (fabs (length - wanted->length), <=, wanted->length / 20);
      g_assert_cmpuint (found->dots->len, ==, wanted->n_dots);
    }
}

static void
test_places_at_any_scale (void)
{
  static const char *const values[] = { "1e300 -1e300 -1e300 1e300 0 0", "1e-300 0 0 1e-300 0 0",
                                        "1 1 1 1 1 1" };
  static const CaromSight sights[] = {
    { { -1, -1 }, { 1, 1 }, 0.02, { 1, 0 } },
    { { -1e100, -1e100 }, { 1e100, 1e100 }, 2e98, { 1, 100 } },
    { { -1e-90, -1e-90 }, { 1e-90, 1e-90 }, 2e-92, { 1, -90 } },
    { { 1e50, 0 }, { 1e50, 1 }, 0.01, { 1, 0 } },
  };
  g_autoptr (CaromProgram) program = load ("return nil");

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    for (guint j = 0; j < G_N_ELEMENTS (sights); j++)
      {
        g_autoptr (CaromFigure) figure = carom_figure_parse (CAROM_FIGURE_LOR, values[i], NULL);
        g_autoptr (CaromWrongPlaces) found =
            carom_wrong_places_find (figure, program, sights[j], NULL);

        /* In the last, doubles cannot tell one pixel from the next. */
        g_assert_cmpint (carom_wrong_places_are_none (found), ==, j + 1 == G_N_ELEMENTS (sights));
      }
}

/* --- Keeping a program --- */

static void
test_code_is_undone_with_the_figures (void)
{
  g_autoptr (CaromFigureStore) store = carom_figure_store_new ();
  g_autoptr (CaromProgram) first = load ("return true");
  g_autoptr (CaromProgram) second = load ("return false");
  g_autoptr (CaromFigure) moved = carom_preset_load (CROSS, 1);

  carom_figure_store_turn_to (store, CROSS);
  carom_figure_store_edit_code (store, CROSS, first, NULL, TRUE);
  carom_figure_store_edit_code (store, CROSS, first, "return", FALSE);
  carom_figure_store_edit_code (store, CROSS, second, NULL, TRUE);
  g_assert_true (carom_figure_store_is_modified (store));
  carom_figure_store_edit (store, moved);
  carom_figure_store_turn_to (store, CAROM_FIGURE_MAP);

  carom_figure_store_undo (store);
  g_assert_true (carom_figure_store_get_program (store, CROSS) == second);
  carom_figure_store_undo (store);
  g_assert_true (carom_figure_store_get_program (store, CROSS) == first);
  g_assert_null (carom_figure_store_get_unfinished (store, CROSS));
  carom_figure_store_undo (store);
  g_assert_false (carom_figure_store_is_modified (store));
  g_assert_false (carom_figure_store_can_undo (store));
  carom_figure_store_redo (store);
  g_assert_true (carom_figure_store_get_program (store, CROSS) == first);
}

static void
test_only_changed_code_is_saved (void)
{
  g_autoptr (CaromScene) scene = carom_example_load (&carom_examples[0]);
  g_autoptr (CaromWorkspace) workspace = carom_workspace_new (scene);
  CaromFigureStore *store = carom_workspace_get_figures (workspace);
  g_autoptr (CaromProgram) own = load ("  return ax > 0 -- ; \\\n\n");
  g_autoptr (CaromProgram) right = load ("triangle");

  carom_figure_store_edit_code (store, CAROM_FIGURE_TRIANGLE, own, NULL, FALSE);
  carom_figure_store_edit_code (store, CAROM_FIGURE_TRIANGLE, right, NULL, FALSE);

  g_autofree char *plain = carom_workspace_format (workspace);

  g_assert_null (strstr (plain, "Program"));
  carom_assert_contains (plain, "Version=1");

  carom_figure_store_edit_code (store, CROSS, own, NULL, FALSE);
  carom_figure_store_edit_code (store, CAROM_FIGURE_TRIANGLE, right, " if a != \n", FALSE);

  g_autofree char *text = carom_workspace_format (workspace);
  g_autoptr (CaromWorkspace) opened = carom_workspace_parse (text, NULL);
  CaromFigureStore *read = carom_workspace_get_figures (opened);

  carom_assert_contains (text, "Version=2");
  g_assert_true (carom_program_equal (carom_figure_store_get_program (read, CROSS), own));
  g_assert_cmpstr (carom_figure_store_get_unfinished (read, CAROM_FIGURE_TRIANGLE), ==,
                   " if a != \n");
  g_assert_false (carom_figure_store_has_own_code (read, CAROM_FIGURE_CONE));
  g_assert_false (carom_figure_store_can_undo (read));
  g_assert_false (carom_workspace_is_modified (opened));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/figure-programs/run", runs, test_run);
  g_test_add_func ("/figure-programs/the-right-programs-are-right",
                   test_the_right_programs_are_right);
  g_test_add_func ("/figure-programs/the-programs-to-repair-are-wrong",
                   test_the_programs_to_repair_are_wrong);
  g_test_add_func ("/figure-programs/a-search-can-be-cancelled", test_a_search_can_be_cancelled);
  g_test_add_func ("/figure-programs/signs-agree-at-every-size", test_signs_agree_at_every_size);
  carom_test_add_cases ("/figure-programs/places", places, test_places);
  g_test_add_func ("/figure-programs/places-at-any-scale", test_places_at_any_scale);
  g_test_add_func ("/figure-programs/code-is-undone-with-the-figures",
                   test_code_is_undone_with_the_figures);
  g_test_add_func ("/figure-programs/only-changed-code-is-saved", test_only_changed_code_is_saved);
  return g_test_run ();
}
