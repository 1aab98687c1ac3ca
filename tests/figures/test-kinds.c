/* Each figure's description is whole, and its parts agree with each other. */

#include "core/figures/comparison.h"
#include "core/figures/findings.h"
#include "core/figures/handles.h"
#include "core/figures/presets.h"
#include "core/figures/working.h"
#include "core/predict/predict-figure.h"
#include "tests/support/harness.h"

static void
check_members (CaromFigureKind kind)
{
  const CaromFigureType *type = carom_figure_types[kind];
  const CaromOtherHandles *others = type->other_handles;

  g_assert_nonnull (type->title);
  g_assert_nonnull (type->purpose);
  g_assert_nonnull (type->points);
  g_assert_nonnull (type->presets);
  g_assert_nonnull (type->presets[0].title);
  g_assert_nonnull (type->question);
  g_assert_nonnull (type->question->text);
  g_assert_true (type->question->judge != NULL);
  g_assert_true (type->work != NULL);
  g_assert_true (type->study != NULL);
  g_assert_true (type->machines == NULL || type->machines->run != NULL);
  g_assert_true (others == NULL || (others->count && others->locate && others->describe &&
                                    others->drag && others->nudge));
  g_assert_cmpint (type->signs != NULL, ==, type->n_signs > 0);
}

static void
check_values (CaromFigureKind kind)
{
  const CaromFigureType *type = carom_figure_types[kind];
  const gsize n_coordinates = 2 * strlen (type->points);

  g_assert_cmpuint (n_coordinates, <=, type->n_values);
  g_assert_cmpuint (type->n_values, <=, CAROM_MAX_VALUES);
  for (guint i = 0; i < CAROM_MAX_VALUES; i++)
    {
      g_assert_cmpint (type->values[i] != NULL, ==, i < type->n_values);
      g_assert_cmpint (type->labels[i] != NULL, ==, i >= n_coordinates && i < type->n_values);
    }

  if (type->lines != NULL)
    {
      g_assert_cmpuint (strspn (type->lines, type->points), ==, strlen (type->lines));
      g_assert_cmpuint (strlen (type->lines) % 2, ==, 0);
    }
}

static void
check_working (const CaromFigure *figure)
{
  const CaromFigureType *type = figure->type;
  g_autoptr (CaromWorking) working = carom_working_new (figure, FALSE);

  g_assert_cmpuint (working->n_steps, >, 0);
  g_assert_nonnull (working->verdict);

  /* A sign that is rightly predicted reveals its own step. */
  for (guint i = 0; i < type->n_signs; i++)
    {
      const CaromSignStep *sign = &type->signs[i];

      g_assert_cmpuint (sign->stage - 1, <, working->n_steps);

      g_autofree char *title = carom_inked_to_plain (working->steps[sign->stage - 1].title);
      g_autofree char *expected = g_strdup_printf (
          "%c against %c→%c: %s", type->points[sign->point], type->points[sign->from],
          type->points[sign->to], carom_sign_get_number (carom_sign_step_find (sign, figure)));

      carom_assert_contains (title, expected);
    }
}

static void
check_prediction (const CaromFigure *figure, guint stage)
{
  g_auto (CaromPrompt) prompt = carom_figure_ask (figure, stage, CAROM_DEGREES);
  guint n_right = 0;

  for (guint i = 0; prompt.options[i] != NULL; i++)
    {
      const CaromFigureJudgement judgement =
          carom_figure_judge (figure, stage, (CaromReply){ "", i }, CAROM_DEGREES, NULL);

      n_right += judgement.mistake == CAROM_MISTAKE_NONE;
      g_assert_cmpuint (judgement.stage, >, stage);
    }
  g_assert_cmpuint (n_right, ==, prompt.kind == CAROM_PROMPT_ONE_OF);
}

/* Returns a bit for each fact that holds. */
static guint
check_case (const CaromFigure *figure, const CaromFindings *first)
{
  g_auto (CaromFindings) findings;
  guint held = 0;

  carom_findings_init (&findings, figure);
  g_assert_true (first->has_result || !findings.has_result);
  g_assert_cmpuint (findings.n_facts, ==, first->n_facts);
  for (guint i = 0; i < findings.n_facts; i++)
    {
      g_assert_cmpstr (findings.facts[i], ==, first->facts[i]);
      held |= findings.holds[i] ? 1U << i : 0;
    }

  g_assert_true (g_regex_match_simple ("^\\w+=\\S+( \\w+=\\S+)*$", findings.report->str, 0, 0));
  g_assert_cmpuint (carom_figure_get_n_handles (figure), >, 0);
  g_assert_cmpuint (carom_figure_get_n_handles (figure), <=, CAROM_MAX_HANDLES);
  check_working (figure);
  for (guint stage = 0; stage <= CAROM_MAX_STEPS; stage++)
    check_prediction (figure, stage);
  return held;
}

static void
check_cases (CaromFigureKind kind)
{
  const CaromFigureType *type = carom_figure_types[kind];
  g_autoptr (CaromFigure) typical = carom_preset_load (kind, 0);
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_auto (CaromFindings) first;
  guint held = 0;

  carom_findings_init (&first, typical);
  g_assert_true (first.has_result || type->question->n_numbers == 0);
  for (guint i = 0; type->presets[i].title != NULL; i++)
    {
      g_autoptr (CaromFigure) figure = carom_preset_load (kind, i);

      g_assert_nonnull (figure);
      g_assert_true (!type->presets[i].is_about_machines || carom_figure_has_machines (figure));
      held |= check_case (figure, &first);
    }

  /* Whatever a goal may ask of the exact figure, some preset shows. The machines' facts are last.
   */
  for (guint i = 0; i < first.n_facts - (type->machines != NULL ? CAROM_N_MACHINES : 0); i++)
    g_assert_true (held & 1U << i);

  for (int round = 0; round < 50; round++)
    {
      g_autoptr (CaromFigure) figure = carom_figure_new_random (kind, rand);

      check_case (figure, &first);
    }
}

static void
test_kind (gconstpointer data)
{
  const CaromFigureKind kind = GPOINTER_TO_UINT (data);

  check_members (kind);
  check_values (kind);
  check_cases (kind);
}

#define ADD_TEST(KIND, name) \
  g_test_add_data_func ("/kinds/" #name, GUINT_TO_POINTER (KIND), test_kind);

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  CAROM_FOR_EACH_FIGURE (ADD_TEST);
  return g_test_run ();
}
