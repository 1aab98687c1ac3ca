/* The verdicts on points and lines: left or right, cones, triangles and crossings. */

#include "core/exercises/exercise-private.h"
#include "core/figures/findings.h"
#include "core/figures/handles.h"
#include "core/figures/working.h"

#include <glib/gi18n-lib.h>

#define WIDTH 12
#define HEIGHT 8
#define MAX_POINTS 4
#define N_CASES 6

/* These keep the labels apart and the shapes from being slivers. */
#define MIN_SQUARED_GAP 5
#define MIN_DOUBLED_AREA 20

typedef struct
{
  int verdict;
  guint n_on_line; /* How many of the last points are put on the line through the first two. */
} Case;

typedef struct
{
  CaromFigureKind kind;
  const char *question; /* Untranslated. */
  const CaromChoice *choices;
  Case cases[N_CASES];
} Shape;

static const CaromChoice sides[] = {
  { "+1", 1 },
  { "−1", -1 },
  { "0", 0 },
  { NULL },
};

static const CaromChoice regions[] = {
  { NC_ ("answer", "inside"), CAROM_REGION_INSIDE },
  { NC_ ("answer", "boundary"), CAROM_REGION_BOUNDARY },
  { NC_ ("answer", "outside"), CAROM_REGION_OUTSIDE },
  { NULL },
};

static const CaromChoice meetings[] = {
  { NC_ ("answer", "cross"), CAROM_MEETING_CROSS },
  { NC_ ("answer", "touch"), CAROM_MEETING_TOUCH },
  { NC_ ("answer", "overlap"), CAROM_MEETING_OVERLAP },
  { NC_ ("answer", "apart"), CAROM_MEETING_APART },
  { NULL },
};

static const Shape shapes[CAROM_N_TOPICS] = {
  [CAROM_TOPIC_LOR] = { CAROM_FIGURE_LOR,
                        N_ ("What is the sign of P against A→B?"),
                        sides,
                        { { 1 }, { 1 }, { -1 }, { -1 }, { 0, 1 }, { 0, 1 } } },
  [CAROM_TOPIC_CONE] = { CAROM_FIGURE_CONE,
                         N_ ("Is P inside the cone, on its boundary or outside?"),
                         regions,
                         { { CAROM_REGION_INSIDE },
                           { CAROM_REGION_INSIDE },
                           { CAROM_REGION_INSIDE },
                           { CAROM_REGION_OUTSIDE },
                           { CAROM_REGION_OUTSIDE, 1 },
                           { CAROM_REGION_BOUNDARY, 1 } } },
  [CAROM_TOPIC_TRIANGLE] = { CAROM_FIGURE_TRIANGLE,
                             N_ ("Is P inside the triangle, on its boundary or outside?"),
                             regions,
                             { { CAROM_REGION_INSIDE },
                               { CAROM_REGION_INSIDE },
                               { CAROM_REGION_OUTSIDE },
                               { CAROM_REGION_OUTSIDE, 1 },
                               { CAROM_REGION_BOUNDARY, 1 },
                               { CAROM_REGION_BOUNDARY, 1 } } },
  [CAROM_TOPIC_CROSS] = { CAROM_FIGURE_CROSS,
                          N_ ("Do the segments AB and CD cross, touch or overlap, or are they apart?"),
                          meetings,
                          { { CAROM_MEETING_CROSS },
                            { CAROM_MEETING_CROSS },
                            { CAROM_MEETING_APART },
                            { CAROM_MEETING_APART, 1 },
                            { CAROM_MEETING_TOUCH, 1 },
                            { CAROM_MEETING_OVERLAP, 2 } } },
};

/* The first two points are a few whole steps apart, so that others can lie exactly on their line.
 */
static void
scatter (CaromPixel points[MAX_POINTS], guint n_free, CaromRandom *random)
{
  CaromPixel step;

  for (guint i = 0; i < MAX_POINTS; i++)
    {
      points[i].x = carom_random_between (random, 0, WIDTH);
      points[i].y = carom_random_between (random, 0, HEIGHT);
    }
  step.x = carom_random_between (random, -3, 3);
  step.y = carom_random_between (random, -2, 2);

  for (guint i = 1; i < MAX_POINTS; i++)
    if (i == 1 || i >= n_free)
      {
        const int n_steps =
            i == 1 ? carom_random_between (random, 2, 5) : carom_random_between (random, -2, 6);

        points[i] = (CaromPixel){ points[0].x + n_steps * step.x, points[0].y + n_steps * step.y };
      }
}

static gboolean
is_legible (const CaromPixel *points, guint n_points, guint n_free)
{
  const int doubled_area = (points[1].x - points[0].x) * (points[2].y - points[0].y) -
                           (points[1].y - points[0].y) * (points[2].x - points[0].x);

  for (guint i = 0; i < n_points; i++)
    {
      if (points[i].x < 0 || points[i].x > WIDTH || points[i].y < 0 || points[i].y > HEIGHT)
        return FALSE;

      for (guint j = 0; j < i; j++)
        {
          const CaromPixel gap = { points[i].x - points[j].x, points[i].y - points[j].y };

          if (gap.x * gap.x + gap.y * gap.y < MIN_SQUARED_GAP)
            return FALSE;
        }
    }

  /* A P that is far from LOR's line would need no working. */
  return n_free < 3 || (ABS (doubled_area) >= MIN_DOUBLED_AREA) == (n_points == MAX_POINTS);
}

/* The case is chosen first, or the rare verdicts would hardly ever be set. */
static gboolean
make (CaromExercise *exercise, CaromRandom *random)
{
  const Shape *shape = &shapes[exercise->topic];
  const Case wanted = shape->cases[carom_random_below (random, N_CASES)];
  CaromFigure *figure = carom_figure_new (shape->kind);
  const guint n_points = carom_figure_get_n_points (figure);
  CaromPixel points[MAX_POINTS];

  exercise->figure = figure;
  do
    {
      do
        scatter (points, n_points - wanted.n_on_line, random);
      while (!is_legible (points, n_points, n_points - wanted.n_on_line));

      for (gsize i = 0; i < n_points; i++)
        {
          mpq_set_si (figure->values[2 * i], points[i].x, 1);
          mpq_set_si (figure->values[2 * i + 1], points[i].y, 1);
        }
    }
  while (carom_figure_find_verdict (figure) != wanted.verdict);
  return TRUE;
}

static char *
ask (const CaromExercise *exercise)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < carom_figure_get_n_points (exercise->figure); i++)
    {
      g_autofree char *point = carom_handle_describe (exercise->figure, i);

      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", point);
    }
  g_string_append_printf (text, ". %s", _ (shapes[exercise->topic].question));
  return g_string_free (text, FALSE);
}

static char *
solve (const CaromExercise *exercise)
{
  return carom_exercise_name_choice (exercise, carom_figure_find_verdict (exercise->figure));
}

static gboolean
has_zero (const CaromFigure *figure)
{
  for (guint i = 0; i < figure->type->n_signs; i++)
    if (carom_sign_step_find (&figure->type->signs[i], figure) == 0)
      return TRUE;
  return FALSE;
}

static CaromMistake
find_slip_in_region (const CaromExercise *exercise, CaromRegion right, CaromRegion given)
{
  if (right == CAROM_REGION_BOUNDARY)
    return CAROM_MISTAKE_ZERO_MISSED;
  if (given == CAROM_REGION_BOUNDARY)
    return has_zero (exercise->figure) ? CAROM_MISTAKE_LINE_EXTENDED : CAROM_MISTAKE_UNKNOWN;
  return exercise->topic == CAROM_TOPIC_CONE ? CAROM_MISTAKE_SWEEP_REVERSED : CAROM_MISTAKE_UNKNOWN;
}

static CaromMistake
find_slip_in_meeting (const CaromExercise *exercise, CaromMeeting right, CaromMeeting given)
{
  if (right == CAROM_MEETING_APART)
    return given == CAROM_MEETING_CROSS || has_zero (exercise->figure) ? CAROM_MISTAKE_LINE_EXTENDED
                                                                       : CAROM_MISTAKE_UNKNOWN;
  return has_zero (exercise->figure) &&
                 (given == CAROM_MEETING_CROSS || given == CAROM_MEETING_APART)
             ? CAROM_MISTAKE_ZERO_MISSED
             : CAROM_MISTAKE_UNKNOWN;
}

static gboolean
read_verdict (CaromTopic topic, const char *typed, int *verdict)
{
  return topic == CAROM_TOPIC_LOR ? carom_typed_read_sign (typed, verdict)
                                  : carom_typed_read_choice (typed, shapes[topic].choices, verdict);
}

static CaromMistake
judge (const CaromExercise *exercise, const char *typed)
{
  const int right = carom_figure_find_verdict (exercise->figure);
  int given = 0;

  if (!read_verdict (exercise->topic, typed, &given))
    return CAROM_MISTAKE_UNREADABLE;
  if (given == right)
    return CAROM_MISTAKE_NONE;
  if (exercise->topic == CAROM_TOPIC_LOR)
    return right == 0 ? CAROM_MISTAKE_ZERO_MISSED : carom_mistake_in_sign (right, given);
  return exercise->topic == CAROM_TOPIC_CROSS ? find_slip_in_meeting (exercise, right, given)
                                              : find_slip_in_region (exercise, right, given);
}

const CaromTopicType carom_topic_lor = {
  "lor",
  N_ ("Left or right"),
  N_ ("With (dx₁, dy₁) = B − A and (dx₂, dy₂) = P − A, take the sign of dy₁ × dx₂ − dy₂ × dx₁. With y "
      "downwards, +1 is to the left of one who goes from A to B, −1 is to the right and 0 is on the line."),
  N_ ("+1, 0 or −1"),
  make,
  ask,
  solve,
  carom_exercise_explain_figure,
  judge,
  sides,
};

const CaromTopicType carom_topic_cone = {
  "cone",
  N_ ("Cones"),
  N_ ("The cone sweeps clockwise about O, from the ray through A to the ray through B; the two rays are "
      "its boundary. P’s side of O→A is the sign of (Ay − Oy)(Px − Ox) − (Py − Oy)(Ax − Ox), where −1 is clockwise and 0 is on the line."),
  N_ ("Inside, boundary or outside"),
  make,
  ask,
  solve,
  carom_exercise_explain_figure,
  judge,
  regions,
};

const CaromTopicType carom_topic_triangle = {
  "triangle",
  N_ ("Triangles"),
  N_ ("P is inside if it is on the same side of A→B, B→C and C→A, and on the boundary if it is on an "
      "edge. Its side of A→B is the sign of (By − Ay)(Px − Ax) − (Py − Ay)(Bx − Ax), where 0 is on the line."),
  N_ ("Inside, boundary or outside"),
  make,
  ask,
  solve,
  carom_exercise_explain_figure,
  judge,
  regions,
};

const CaromTopicType carom_topic_cross = {
  "cross",
  N_ ("Crossings"),
  N_ ("Segments cross if the ends of each are on opposite sides of the other; they touch if they share "
      "only an end of one, and overlap if they share a stretch. C’s side of A→B is the sign of "
      "(By − Ay)(Cx − Ax) − (Cy − Ay)(Bx − Ax), where 0 is on the line."),
  N_ ("Cross, touch, overlap or apart"),
  make,
  ask,
  solve,
  carom_exercise_explain_figure,
  judge,
  meetings,
};
