#include "core/lessons/goal-parts.h"

#include "core/figures/comparison.h"
#include "core/geometry/angles.h"
#include "core/lessons/lesson.h"

#include <math.h>

#define RESULT "result="
#define REGIONS "inside", "boundary", "outside"
#define MACHINES "doubles-wrong", "fixed-wrong"

static const char *const known_facts[CAROM_N_FIGURES][8] = {
  [CAROM_FIGURE_MAP] = { RESULT, "undefined", MACHINES },
  [CAROM_FIGURE_LOR] = { RESULT, "negative", "zero", "positive", MACHINES },
  [CAROM_FIGURE_HEADING] = { RESULT, "undefined" },
  [CAROM_FIGURE_OFFSET] = { RESULT, "undefined" },
  [CAROM_FIGURE_CONE] = { REGIONS, "undefined", "wide", "signs-differ" },
  [CAROM_FIGURE_TRIANGLE] = { REGIONS, "flat", "article-wrong" },
  [CAROM_FIGURE_CROSS] = { "apart", "cross", "touch", "overlap", "article-wrong" },
};

/* What is true of a figure. */
typedef struct
{
  const char *words[8];
  guint n_words;
  gboolean has_result;
  mpq_t result;
} Truth;

static void
note (Truth *truth, gboolean holds, const char *word)
{
  if (holds)
    truth->words[truth->n_words++] = word;
}

static void
study_map (Truth *truth, CaromMapInput input)
{
  g_auto (CaromMapping) mapping;

  carom_mapping_init (&mapping, input);
  note (truth, !mapping.is_defined, "undefined");
  truth->has_result = mapping.is_defined;
  mpq_set (truth->result, mapping.value);
}

static void
study_lor (Truth *truth, const CaromVertex *points)
{
  g_auto (CaromLor) lor;

  carom_lor_init (&lor, points[0], points[1], points[2]);
  note (truth, lor.sign < 0, "negative");
  note (truth, lor.sign == 0, "zero");
  note (truth, lor.sign > 0, "positive");
  truth->has_result = TRUE;
  mpq_set (truth->result, lor.determinant);
}

/* Few headings are rational, so the nearest whole degree counts. */
static void
study_heading (Truth *truth, CaromHeading heading)
{
  note (truth, !heading.is_defined, "undefined");
  truth->has_result = heading.is_defined;
  if (heading.is_defined)
    mpq_set_si (truth->result, lround (heading.degrees) % 360, 1);
}

static void
study_cone (Truth *truth, const CaromVertex *points)
{
  const CaromCone cone = carom_cone_test (points[0], points[1], points[2], points[3]);

  note (truth, TRUE, carom_region_get_name (cone.region));
  note (truth, cone.width == CAROM_CONE_WIDE, "wide");
  note (truth, cone.signs[0] != cone.signs[1], "signs-differ");
}

static void
study_triangle (Truth *truth, const CaromVertex *points)
{
  const CaromTriangle triangle = carom_triangle_test (points[0], points[1], points[2], points[3]);

  note (truth, TRUE, carom_region_get_name (triangle.region));
  note (truth, triangle.winding == 0, "flat");
  note (truth, triangle.article != (triangle.region != CAROM_REGION_OUTSIDE), "article-wrong");
}

static void
study_crossing (Truth *truth, const CaromVertex *points)
{
  g_auto (CaromCrossing) crossing;

  carom_crossing_init (&crossing, points[0], points[1], points[2], points[3]);
  note (truth, TRUE, carom_meeting_get_name (crossing.meeting));
  note (truth, crossing.article != (crossing.meeting != CAROM_MEETING_APART), "article-wrong");
}

static void
study_machines (Truth *truth, const CaromFigure *figure)
{
  static const char *const words[CAROM_N_MACHINES] = { MACHINES };

  for (CaromMachine machine = 0; machine < CAROM_N_MACHINES; machine++)
    {
      g_auto (CaromComparison) comparison = carom_figure_compare (figure, machine);

      note (truth, comparison.is_wrong, words[machine]);
    }
}

static void
study (Truth *truth, const CaromFigure *figure)
{
  CaromVertex points[CAROM_MAX_VALUES / 2];

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    points[i] = carom_figure_get_point (figure, i);
  if (carom_figure_has_machines (figure))
    study_machines (truth, figure);

  switch (figure->kind)
    {
    case CAROM_FIGURE_MAP:
      study_map (truth, carom_figure_get_map_input (figure));
      break;
    case CAROM_FIGURE_LOR:
      study_lor (truth, points);
      break;
    case CAROM_FIGURE_HEADING:
      study_heading (truth, carom_heading_find (points[0], points[1]));
      break;
    case CAROM_FIGURE_OFFSET:
      study_heading (
          truth,
          carom_offset_find (points[0], points[1], figure->values[4], figure->values[5]).heading);
      break;
    case CAROM_FIGURE_CONE:
      study_cone (truth, points);
      break;
    case CAROM_FIGURE_TRIANGLE:
      study_triangle (truth, points);
      break;
    default:
      study_crossing (truth, points);
    }
}

/* @result may be NULL, to check only that @fact has a number. */
static gboolean
match_result (const char *fact, mpq_srcptr result, GError **error)
{
  mpq_t wanted;

  mpq_init (wanted);

  const gboolean matches =
      carom_number_parse (fact + strlen (RESULT), CAROM_NOTATION_C, wanted, error) &&
      (result == NULL || mpq_equal (wanted, result));

  mpq_clear (wanted);
  return matches;
}

gboolean
carom_figure_check_facts (CaromFigureKind kind, const char *const *facts, GError **error)
{
  for (; *facts != NULL; facts++)
    {
      const gboolean is_result = g_str_has_prefix (*facts, RESULT);

      if (carom_lesson_find_word (is_result ? RESULT : *facts, known_facts[kind], error) < 0 ||
          (is_result && !match_result (*facts, NULL, error)))
        return FALSE;
    }
  return TRUE;
}

gboolean
carom_figure_has_facts (const CaromFigure *figure, const char *const *facts)
{
  Truth truth = { .n_words = 0 };
  gboolean holds = TRUE;

  mpq_init (truth.result);
  study (&truth, figure);
  for (; holds && *facts != NULL; facts++)
    holds = g_str_has_prefix (*facts, RESULT)
                ? truth.has_result && match_result (*facts, truth.result, NULL)
                : g_strv_contains (truth.words, *facts);
  mpq_clear (truth.result);
  return holds;
}
