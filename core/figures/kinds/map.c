/* MAP carries a value from one range to another. */

#include "core/figures/kinds/map.h"
#include "core/figures/kinds/kind.h"

/* For a prediction, as a share of the output range. */
#define TOLERANCE 0.002

/* For each value, in a search for a case that a program gets wrong. */
#define TRIED "1 4 10 0 -2 2.5"

static const CaromPreset presets[] = {
  { N_ ("Celsius to Fahrenheit"), "0 25 100 32 212" },
  { N_ ("Beyond the End"), "0 15 10 2 8" },
  { N_ ("Before the Start"), "4 1 10 6 9" },
  { N_ ("A Reversed Range"), "0 3 10 12 2" },
  { N_ ("An Empty Input Range"), "4 7 4 0 10" },
  { N_ ("An Empty Output Range"), "0 3 10 6 6" },
  { N_ ("A Third, Which a Computer Rounds"), "0 1 3 0 3", TRUE },
  { NULL },
};

static const char *
name_case (const CaromMapping *mapping)
{
  if (mpq_sgn (mapping->range) == 0)
    return _ ("The output range is empty, so every x₂ gives that.");
  if (mpq_sgn (mapping->share) < 0)
    return _ ("It lies before the start of its range, and so does the result.");
  if (mpq_cmp_ui (mapping->share, 1, 1) > 0)
    return _ ("It lies beyond the end of its range, and so does the result.");
  if (mpq_sgn (mapping->whole) != mpq_sgn (mapping->range))
    return _ ("One range is reversed, so y₂ falls as x₂ rises.");
  return _ ("Each is the same share of the way along its range.");
}

static void
work (CaromWorking *w, const CaromFigure *figure)
{
  const CaromMapInput in = carom_figure_get_map_input (figure);
  g_auto (CaromMapping) mapping;

  carom_mapping_init (&mapping, in);
  carom_working_add_step (
      w, _ ("How far along is x₂?"),
      carom_write_difference (w, CAROM_INK_THIRD, _ ("part"), "x₂ − x₁", in.x2, in.x1));
  carom_working_add_step (
      w, _ ("How long is the input range?"),
      carom_write_difference (w, CAROM_INK_FIRST, _ ("whole"), "x₃ − x₁", in.x3, in.x1));
  carom_working_add_step (w, _ ("What share of the way is that?"),
                          carom_write (w, _ ("share = part ÷ whole = %s ÷ %s %s"),
                                       carom_write_number (w, CAROM_INK_THIRD, mapping.part),
                                       carom_write_operand (w, CAROM_INK_FIRST, mapping.whole),
                                       mapping.is_defined
                                           ? carom_write_result (w, CAROM_INK_PLAIN, mapping.share)
                                           : _ ("has no value")));
  if (!mapping.is_defined)
    {
      w->verdict =
          _ ("Undefined. The input range is empty, since x₁ = x₃, so MAP would divide by zero.");
      return;
    }

  carom_working_add_step (
      w, _ ("How long is the output range?"),
      carom_write_difference (w, CAROM_INK_SECOND, _ ("range"), "y₃ − y₁", in.y3, in.y1));
  carom_working_add_step (w, _ ("Go the same share along it"),
                          carom_write (w, _ ("y₂ = share × range + y₁\n= %s × %s + %s %s"),
                                       carom_write_operand (w, CAROM_INK_PLAIN, mapping.share),
                                       carom_write_operand (w, CAROM_INK_SECOND, mapping.range),
                                       carom_write_operand (w, CAROM_INK_PLAIN, in.y1),
                                       carom_write_result (w, CAROM_INK_THIRD, mapping.value)));
  w->verdict =
      carom_write (w, _ ("%s maps to %s. %s"), carom_write_number (w, CAROM_INK_THIRD, in.x2),
                   carom_write_number (w, CAROM_INK_THIRD, mapping.value), name_case (&mapping));
}

static void
study (CaromFindings *findings, const CaromFigure *figure)
{
  g_auto (CaromMapping) mapping;

  carom_mapping_init (&mapping, carom_figure_get_map_input (figure));
  carom_findings_note (findings, !mapping.is_defined, "undefined");
  findings->has_result = mapping.is_defined;
  mpq_set (findings->result, mapping.value);

  if (mapping.is_defined)
    carom_report_fraction (findings, "value", mapping.value);
  else
    carom_report_word (findings, "value", "undefined");
}

static CaromMistake
judge (const CaromFigure *figure, CaromGuess guess)
{
  g_auto (CaromMapping) mapping;

  carom_mapping_init (&mapping, carom_figure_get_map_input (figure));

  const double error = guess.numbers[0] - carom_number_to_double (mapping.value);
  const double tolerance = TOLERANCE * fabs (carom_number_to_double (mapping.range));

  if (fabs (error) <= tolerance)
    return CAROM_MISTAKE_NONE;
  return fabs (error + carom_number_to_double (figure->values[CAROM_MAP_Y1])) <= tolerance
             ? CAROM_MISTAKE_START_NOT_ADDED
             : CAROM_MISTAKE_UNKNOWN;
}

static const CaromFigureQuestion question = {
  .text = N_ ("What is y₂? Type “none” if it has no value."),
  .judge = judge,
  .n_numbers = 1,
};

static CaromAnswer
run (const CaromFigure *figure, CaromMachine machine)
{
  return carom_machine_map (machine, carom_figure_get_map_input (figure));
}

static const CaromMachineModel machines = { .run = run };

static guint
count_handles (const CaromFigure *figure)
{
  return mpq_equal (figure->values[CAROM_MAP_X1], figure->values[CAROM_MAP_X3]) ? CAROM_MAP_Y2
                                                                                : CAROM_MAP_Y2 + 1;
}

static CaromSpot
locate_handle (const CaromFigure *figure, guint handle)
{
  g_auto (CaromMapping) mapping;

  carom_mapping_init (&mapping, carom_figure_get_map_input (figure));
  return (CaromSpot){ carom_number_to_place (handle == CAROM_MAP_Y2 ? mapping.value
                                                                    : figure->values[handle]),
                      handle >= CAROM_MAP_Y1 };
}

static char *
describe_handle (const CaromFigure *figure, guint handle, CaromAngleUnit unit)
{
  g_auto (CaromMapping) mapping;

  carom_mapping_init (&mapping, carom_figure_get_map_input (figure));
  return handle == CAROM_MAP_Y2
             ? carom_describe_value ("y₂", mapping.value, "")
             : carom_describe_value (figure->type->labels[handle], figure->values[handle], "");
}

/* How far x₂ moves for each 1 that y₂ does. */
static double
get_ratio (const CaromFigure *figure)
{
  double place[CAROM_MAP_Y2];

  for (guint i = 0; i < CAROM_MAP_Y2; i++)
    place[i] = carom_number_to_place (figure->values[i]);
  return (place[CAROM_MAP_X3] - place[CAROM_MAP_X1]) / (place[CAROM_MAP_Y3] - place[CAROM_MAP_Y1]);
}

/* The result is dragged by way of the x₂ that gives it. */
static void
drag_handle (CaromFigure *figure, guint handle, CaromSpot target, CaromDrag drag)
{
  if (handle != CAROM_MAP_Y2)
    {
      carom_spacing_round (drag.spacing, target.x, figure->values[handle]);
      return;
    }

  const double ratio = get_ratio (figure);
  const double x2 = locate_handle (figure, CAROM_MAP_X1).x +
                    (target.x - locate_handle (figure, CAROM_MAP_Y1).x) * ratio;
  const double step = carom_spacing_to_double (drag.spacing) * fabs (ratio);

  if (isnormal (step) && isfinite (x2 / step))
    carom_spacing_round (carom_spacing_at_least (step / 2), x2, figure->values[CAROM_MAP_X2]);
}

static void
nudge_handle (CaromFigure *figure, guint handle, CaromNudge nudge)
{
  const double ratio = get_ratio (figure);
  const double step = carom_spacing_to_double (nudge.spacing) * fabs (ratio);

  if (handle != CAROM_MAP_Y2)
    carom_spacing_step (nudge.spacing, nudge.sign, nudge.aligns, figure->values[handle]);
  else if (isnormal (step))
    carom_spacing_step (carom_spacing_at_least (step / 2), ratio > 0 ? nudge.sign : -nudge.sign,
                        nudge.aligns, figure->values[CAROM_MAP_X2]);
}

static const CaromOtherHandles other_handles = {
  count_handles, locate_handle, describe_handle, drag_handle, nudge_handle,
};

static CaromResult
solve (const CaromFigure *figure)
{
  g_auto (CaromMapping) mapping;

  carom_mapping_init (&mapping, carom_figure_get_map_input (figure));
  return (CaromResult){ mapping.is_defined, { carom_number_to_double (mapping.value) } };
}

static const CaromFigureTest test = {
  .returns = CAROM_RESULT_NUMBER,
  .task = N_ ("Return y₂, to within 0.001."),
  .solve = solve,
  .tried = { TRIED, TRIED, TRIED, TRIED, TRIED },
  .moving_value = CAROM_MAP_X2,
};

const CaromFigureType carom_figure_type_map = {
  .name = "map",
  .title = N_ ("Two Scales"),
  .purpose = N_ ("MAP carries a number from one scale to another. Drag x₂."),
  .points = "",
  .n_values = 5,
  .values = { "x1", "x2", "x3", "y1", "y3" },
  .presets = presets,
  .question = &question,
  .test = &test,
  .work = work,
  .study = study,
  .labels = { "x₁", "x₂", "x₃", "y₁", "y₃" },
  .other_handles = &other_handles,
  .machines = &machines,
};
