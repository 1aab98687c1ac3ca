#include "core/predict/predict-figure.h"

#include "core/figures/handles.h"
#include "core/geometry/angles.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define POINT(index) carom_figure_get_point (figure, index)

#define DEGREES_TOLERANCE 5
/* As shares of MAP's output range, and of an offset's radius. */
#define MAP_TOLERANCE 0.002
#define OFFSET_TOLERANCE 0.1

/* One point against the line through two others, and the stage that shows its sign. */
typedef struct
{
  CaromFigureKind kind;
  guint stage;
  guint from, to, point;
} SignStep;

static const SignStep sign_steps[] = {
  { CAROM_FIGURE_LOR, G_MAXUINT, 0, 1, 2 }, { CAROM_FIGURE_CONE, 2, 0, 1, 3 },
  { CAROM_FIGURE_CONE, 3, 0, 2, 3 },        { CAROM_FIGURE_TRIANGLE, 1, 0, 1, 3 },
  { CAROM_FIGURE_TRIANGLE, 2, 1, 2, 3 },    { CAROM_FIGURE_TRIANGLE, 3, 2, 0, 3 },
  { CAROM_FIGURE_CROSS, 1, 0, 1, 2 },       { CAROM_FIGURE_CROSS, 2, 0, 1, 3 },
  { CAROM_FIGURE_CROSS, 3, 2, 3, 0 },       { CAROM_FIGURE_CROSS, 4, 2, 3, 1 },
};

static const SignStep *
find_next_sign (const CaromFigure *figure, guint stage)
{
  for (guint i = 0; i < G_N_ELEMENTS (sign_steps); i++)
    if (sign_steps[i].kind == figure->kind && sign_steps[i].stage > stage)
      return &sign_steps[i];
  return NULL;
}

CaromPrompt
carom_figure_ask (const CaromFigure *figure, guint stage)
{
  const SignStep *sign = find_next_sign (figure, stage);
  const char *letters = carom_figure_types[figure->kind].points;

  if (sign != NULL)
    return carom_prompt_for_sign (g_strdup_printf (_ ("What is the sign of %c against %c→%c?"),
                                                   letters[sign->point], letters[sign->from],
                                                   letters[sign->to]));

  switch (figure->kind)
    {
    case CAROM_FIGURE_MAP:
      return (CaromPrompt){ CAROM_PROMPT_TYPED,
                            g_strdup (_ ("What is y₂? Type “none” if it has no value.")) };
    case CAROM_FIGURE_HEADING:
      return (CaromPrompt){
        CAROM_PROMPT_TYPED,
        g_strdup (_ ("What is the heading, to within 5°? Type “none” if there is none."))
      };
    case CAROM_FIGURE_OFFSET:
      return (CaromPrompt){ CAROM_PROMPT_TYPED,
                            g_strdup (_ ("Roughly where is Q? Give x, then y, or type “none”.")) };
    case CAROM_FIGURE_CROSS:
      /* In the order of CaromMeeting, and below of CaromRegion. */
      return (CaromPrompt){ CAROM_PROMPT_ONE_OF,
                            g_strdup (_ ("How do the segments meet?")),
                            { _ ("Apart"), _ ("Cross"), _ ("Touch"), _ ("Overlap") } };
    default:
      return (
          CaromPrompt){ CAROM_PROMPT_ONE_OF,
                        g_strdup (_ ("Where is P?")),
                        { _ ("Undefined"), _ ("Inside"), _ ("On the Boundary"), _ ("Outside") } };
    }
}

static guint
find_verdict (const CaromFigure *figure)
{
  if (figure->kind == CAROM_FIGURE_CONE)
    return carom_cone_test (POINT (0), POINT (1), POINT (2), POINT (3)).region;
  if (figure->kind == CAROM_FIGURE_TRIANGLE)
    return carom_triangle_test (POINT (0), POINT (1), POINT (2), POINT (3)).region;

  g_auto (CaromCrossing) crossing;

  carom_crossing_init (&crossing, POINT (0), POINT (1), POINT (2), POINT (3));
  return crossing.meeting;
}

static CaromMistake
judge_map (const CaromFigure *figure, double given)
{
  g_auto (CaromMapping) mapping;

  carom_mapping_init (&mapping, carom_figure_get_map_input (figure));

  const double error = given - carom_number_to_double (mapping.value);
  const double tolerance = MAP_TOLERANCE * fabs (carom_number_to_double (mapping.range));

  if (fabs (error) <= tolerance)
    return CAROM_MISTAKE_NONE;
  return fabs (error + carom_number_to_double (figure->values[CAROM_MAP_Y1])) <= tolerance
             ? CAROM_MISTAKE_START_NOT_ADDED
             : CAROM_MISTAKE_UNKNOWN;
}

static CaromMistake
judge_offset (const CaromFigure *figure, CaromSpot given)
{
  const CaromSpot o = carom_handle_locate (figure, 0);
  const CaromSpot q = carom_handle_locate (figure, CAROM_OFFSET_ANGLE_HANDLE);
  const CaromSpot step = { q.x - o.x, q.y - o.y };
  const struct
  {
    CaromSpot spot;
    CaromMistake mistake;
  } guesses[] = {
    { q, CAROM_MISTAKE_NONE },
    { { q.x, o.y - step.y }, CAROM_MISTAKE_Y_FLIPPED },
    { { o.x + step.y, o.y + step.x }, CAROM_MISTAKE_COS_AND_SIN_SWAPPED },
    { { o.x - step.x, o.y - step.y }, CAROM_MISTAKE_SIDES_SWAPPED },
    { step, CAROM_MISTAKE_START_NOT_ADDED },
  };

  for (guint i = 0; i < G_N_ELEMENTS (guesses); i++)
    if (hypot (given.x - guesses[i].spot.x, given.y - guesses[i].spot.y) <=
        OFFSET_TOLERANCE * hypot (step.x, step.y))
      return guesses[i].mistake;
  return CAROM_MISTAKE_UNKNOWN;
}

static CaromMistake
judge_typed (const CaromFigure *figure, CaromReply reply, GError **error)
{
  const gboolean is_map = figure->kind == CAROM_FIGURE_MAP;
  const gboolean is_defined = is_map ? carom_figure_get_n_handles (figure) > CAROM_MAP_Y2
                                     : !carom_vertex_equal (POINT (0), POINT (1));
  g_autofree char *word = g_strstrip (g_utf8_casefold (reply.text, -1));
  double numbers[2] = { 0 };

  /* Translators: what a pupil types for a result that has no value, in lower case. */
  if (g_str_equal (word, _ ("none")) || g_str_equal (word, _ ("undefined")))
    return is_defined ? CAROM_MISTAKE_UNKNOWN : CAROM_MISTAKE_NONE;
  if (!carom_reply_read_numbers (reply, numbers, figure->kind == CAROM_FIGURE_OFFSET ? 2 : 1,
                                 error) ||
      !is_defined)
    return CAROM_MISTAKE_UNKNOWN;

  if (is_map)
    return judge_map (figure, numbers[0]);
  if (figure->kind == CAROM_FIGURE_OFFSET)
    return judge_offset (figure, (CaromSpot){ numbers[0], numbers[1] });
  return carom_mistake_in_heading (carom_heading_find (POINT (0), POINT (1)).degrees, numbers[0],
                                   DEGREES_TOLERANCE);
}

CaromFigureJudgement
carom_figure_judge (const CaromFigure *figure, guint stage, CaromReply reply, GError **error)
{
  const SignStep *sign = find_next_sign (figure, stage);

  if (sign != NULL)
    return (CaromFigureJudgement){ carom_mistake_in_sign (carom_lor_find_sign (POINT (sign->from),
                                                                               POINT (sign->to),
                                                                               POINT (sign->point)),
                                                          carom_reply_get_sign (reply)),
                                   sign->stage };
  if (figure->kind >= CAROM_FIGURE_CONE)
    return (CaromFigureJudgement){ reply.choice == find_verdict (figure) ? CAROM_MISTAKE_NONE
                                                                         : CAROM_MISTAKE_UNKNOWN,
                                   G_MAXUINT };
  return (CaromFigureJudgement){ judge_typed (figure, reply, error), G_MAXUINT };
}
