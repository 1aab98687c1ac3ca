#include "core/figures/case-search.h"

#include "core/base/text.h"

#include <glib/gi18n-lib.h>

#define USUALLY_TRIED "0 1 2 3"
#define MAX_TRIED 8

/* More than that of all the points being in line. */
#define ODDNESS_OF_A_COINCIDENCE 100

/* One wheel of an odometer, which sets one of the figure's values. */
typedef struct
{
  mpq_ptr value;
  mpq_t numbers[MAX_TRIED];
  guint n_numbers;
  guint position;
} Wheel;

typedef struct
{
  Wheel wheels[CAROM_MAX_VALUES]; /* The last turns fastest. */
  guint n_wheels;
} Odometer;

static void
wheel_init (Wheel *wheel, mpq_ptr value, const char *tried)
{
  g_auto (GStrv) words = g_strsplit (tried != NULL ? tried : USUALLY_TRIED, " ", MAX_TRIED);

  *wheel = (Wheel){ .value = value, .n_numbers = g_strv_length (words) };
  for (guint i = 0; i < wheel->n_numbers; i++)
    {
      mpq_init (wheel->numbers[i]);
      carom_number_parse (words[i], CAROM_NOTATION_C, wheel->numbers[i], NULL);
    }
  mpq_set (value, wheel->numbers[0]);
}

/* A point goes along a row before it goes down, so the first examples lie level. */
static void
odometer_init (Odometer *odometer, CaromFigure *figure)
{
  odometer->n_wheels = figure->type->n_values;
  for (guint i = 0; i < odometer->n_wheels; i++)
    {
      const guint value = i < 2 * carom_figure_get_n_points (figure) ? i ^ 1 : i;

      wheel_init (&odometer->wheels[i], figure->values[value], figure->type->test->tried[value]);
    }
}

static void
odometer_clear (Odometer *odometer)
{
  for (guint i = 0; i < odometer->n_wheels; i++)
    for (guint j = 0; j < odometer->wheels[i].n_numbers; j++)
      mpq_clear (odometer->wheels[i].numbers[j]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Odometer, odometer_clear)

/* FALSE once it is back at its start. */
static gboolean
odometer_turn (Odometer *odometer)
{
  for (guint i = odometer->n_wheels; i > 0; i--)
    {
      Wheel *wheel = &odometer->wheels[i - 1];

      wheel->position = (wheel->position + 1) % wheel->n_numbers;
      mpq_set (wheel->value, wheel->numbers[wheel->position]);
      if (wheel->position != 0)
        return TRUE;
    }
  return FALSE;
}

/* How many pairs of its points are the same, or of its numbers if it has no points. */
static guint
count_coincidences (const CaromFigure *figure)
{
  const guint n_points = carom_figure_get_n_points (figure);
  guint count = 0;

  for (guint i = 0; i < (n_points > 0 ? n_points : figure->type->n_values); i++)
    for (guint j = 0; j < i; j++)
      count += n_points > 0 ? carom_vertex_equal (carom_figure_get_point (figure, i),
                                                  carom_figure_get_point (figure, j))
                            : mpq_equal (figure->values[i], figure->values[j]) != 0;
  return count;
}

static guint
count_triples_in_line (const CaromFigure *figure)
{
  guint count = 0;

  for (guint i = 0; i < carom_figure_get_n_points (figure); i++)
    for (guint j = 0; j < i; j++)
      for (guint k = 0; k < j; k++)
        count += carom_lor_find_sign (carom_figure_get_point (figure, i),
                                      carom_figure_get_point (figure, j),
                                      carom_figure_get_point (figure, k)) == 0;
  return count;
}

/* An ordinary case shows a mistake better than one in which everything lies on top of each other.
 */
static guint
rate_oddness (const CaromFigure *figure)
{
  return ODDNESS_OF_A_COINCIDENCE * count_coincidences (figure) + count_triples_in_line (figure);
}

static void
set_example (CaromCaseSearch *search, const CaromFigure *figure)
{
  g_clear_pointer (&search->example, carom_figure_unref);
  search->example = carom_figure_copy (figure);
}

CaromCaseSearch
carom_search_cases (CaromFigureKind kind, CaromProgram *program, GCancellable *cancellable)
{
  g_autoptr (CaromTester) tester = carom_tester_new (kind, program);
  g_autoptr (CaromFigure) figure = carom_figure_new (kind);
  g_auto (Odometer) odometer;
  CaromCaseSearch search = { 0 };
  guint least_oddness = G_MAXUINT;

  odometer_init (&odometer, figure);
  do
    {
      const CaromAttemptOutcome outcome = carom_tester_try (tester, figure, NULL).outcome;

      search.n_cases += outcome != CAROM_ATTEMPT_UNDEFINED;
      search.n_wrong += outcome == CAROM_ATTEMPT_WRONG;
      if (outcome == CAROM_ATTEMPT_FAILED)
        {
          set_example (&search, figure);
          search.failure = carom_record_new (program);
          carom_tester_try (tester, figure, search.failure);
        }
      else if (outcome == CAROM_ATTEMPT_WRONG && least_oddness > 0 &&
               rate_oddness (figure) < least_oddness)
        {
          set_example (&search, figure);
          least_oddness = rate_oddness (figure);
        }
    }
  while (search.failure == NULL && odometer_turn (&odometer) &&
         !g_cancellable_is_cancelled (cancellable));
  return search;
}

void
carom_case_search_clear (CaromCaseSearch *search)
{
  g_clear_pointer (&search->example, carom_figure_unref);
  g_clear_pointer (&search->failure, carom_record_unref);
}

char *
carom_case_search_summarize (const CaromCaseSearch *search)
{
  g_autofree char *n_cases = carom_text_from_count (search->n_cases);
  g_autofree char *n_wrong = carom_text_from_count (search->n_wrong);

  if (search->failure != NULL)
    return g_strdup_printf (_ ("The program fails at line %d."), search->failure->failed_line);
  if (search->n_wrong == 0)
    return g_strdup_printf (_ ("All %s cases are right."), n_cases);
  return g_strdup_printf (
      ngettext ("%s of %s cases is wrong.", "%s of %s cases are wrong.", search->n_wrong), n_wrong,
      n_cases);
}
