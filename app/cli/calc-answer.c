#include "app/cli/calc-answer.h"

#include "core/geometry/angles.h"
#include "core/geometry/doubles.h"
#include "core/geometry/machine.h"

#include <math.h>

#define UNDEFINED "undefined"
#define TOO_LARGE "overflow"

static const char *const machine_keys[CAROM_N_MACHINES] = {
  [CAROM_MACHINE_DOUBLE] = "double",
  [CAROM_MACHINE_FIXED] = "fixed",
};

static void
put (GString *line, const char *key, const char *value)
{
  g_string_append_printf (line, "%s%s=%s", line->len > 0 ? " " : "", key, value);
}

static void
put_fraction (GString *line, const char *key, mpq_srcptr value)
{
  g_autofree char *text = carom_number_to_fraction (value);

  put (line, key, text);
}

static void
put_double (GString *line, const char *key, gboolean is_defined, double value)
{
  if (!is_defined || isinf (value))
    {
      put (line, key, is_defined ? TOO_LARGE : UNDEFINED);
      return;
    }

  g_autofree char *text = carom_double_to_decimal (value, CAROM_NOTATION_C);
  put (line, key, text);
}

static void
put_signs (GString *line, const char *key, const int *signs, gsize n_signs)
{
  put (line, key, "");
  for (gsize i = 0; i < n_signs; i++)
    g_string_append_printf (line, "%s%d", i > 0 ? "," : "", signs[i]);
}

static void
put_article (GString *line, gboolean verdict)
{
  put (line, "article", verdict ? "true" : "false");
}

static void
put_machine (GString *line, CaromMachine machine, CaromAnswer answer)
{
  g_autofree char *text = carom_answer_to_decimal (answer, machine, CAROM_NOTATION_C);

  if (answer.kind == CAROM_ANSWER_VALUE)
    put (line, machine_keys[machine], text);
  else
    put (line, machine_keys[machine], answer.kind == CAROM_ANSWER_OVERFLOW ? TOO_LARGE : UNDEFINED);
}

static void
answer_map (GString *line, CaromMapInput input)
{
  g_auto (CaromMapping) mapping;

  carom_mapping_init (&mapping, input);
  if (mapping.is_defined)
    put_fraction (line, "value", mapping.value);
  else
    put (line, "value", UNDEFINED);
  for (CaromMachine machine = 0; machine < CAROM_N_MACHINES; machine++)
    put_machine (line, machine, carom_machine_map (machine, input));
}

static void
answer_lor (GString *line, const CaromVertex points[3])
{
  g_auto (CaromLor) lor;

  carom_lor_init (&lor, points[0], points[1], points[2]);
  put_signs (line, "sign", &lor.sign, 1);
  put_fraction (line, "determinant", lor.determinant);
  for (CaromMachine machine = 0; machine < CAROM_N_MACHINES; machine++)
    {
      CaromAnswer answer = carom_machine_lor (machine, points[0], points[1], points[2]);

      answer.value = carom_double_get_sign (answer.value);
      put_machine (line, machine, answer);
    }
}

static void
answer_heading (GString *line, CaromHeading heading)
{
  put_double (line, "degrees", heading.is_defined, heading.degrees);
  put_double (line, "radians", heading.is_defined, heading.radians);
}

static void
answer_offset (GString *line, CaromOffset offset)
{
  put_double (line, "x", offset.heading.is_defined, offset.x);
  put_double (line, "y", offset.heading.is_defined, offset.y);
}

static void
answer_cone (GString *line, CaromCone cone)
{
  put (line, "result", carom_region_get_name (cone.region));
  put_signs (line, "signs", cone.signs, G_N_ELEMENTS (cone.signs));
}

static void
answer_triangle (GString *line, CaromTriangle triangle)
{
  put (line, "result", carom_region_get_name (triangle.region));
  put_signs (line, "signs", triangle.signs, G_N_ELEMENTS (triangle.signs));
  put_article (line, triangle.article);
}

static void
answer_cross (GString *line, const CaromVertex points[4])
{
  g_auto (CaromCrossing) crossing;

  carom_crossing_init (&crossing, points[0], points[1], points[2], points[3]);
  put (line, "result", carom_meeting_get_name (crossing.meeting));
  put_signs (line, "signs", crossing.signs, G_N_ELEMENTS (crossing.signs));
  put_article (line, crossing.article);
  if (crossing.meeting == CAROM_MEETING_OVERLAP)
    {
      put_fraction (line, "x1", crossing.x[0]);
      put_fraction (line, "y1", crossing.y[0]);
      put_fraction (line, "x2", crossing.x[1]);
      put_fraction (line, "y2", crossing.y[1]);
    }
  else if (crossing.meeting != CAROM_MEETING_APART)
    {
      put_fraction (line, "x", crossing.x[0]);
      put_fraction (line, "y", crossing.y[0]);
    }
}

char *
carom_calc_answer (const CaromFigure *figure)
{
  GString *line = g_string_new (NULL);
  CaromVertex points[CAROM_MAX_VALUES / 2];

  for (gsize i = 0; i < G_N_ELEMENTS (points); i++)
    points[i] = carom_figure_get_point (figure, i);

  switch (figure->kind)
    {
    case CAROM_FIGURE_MAP:
      answer_map (line, carom_figure_get_map_input (figure));
      break;
    case CAROM_FIGURE_LOR:
      answer_lor (line, points);
      break;
    case CAROM_FIGURE_HEADING:
      answer_heading (line, carom_heading_find (points[0], points[1]));
      break;
    case CAROM_FIGURE_OFFSET:
      answer_offset (
          line, carom_offset_find (points[0], points[1], figure->values[4], figure->values[5]));
      break;
    case CAROM_FIGURE_CONE:
      answer_cone (line, carom_cone_test (points[0], points[1], points[2], points[3]));
      break;
    case CAROM_FIGURE_TRIANGLE:
      answer_triangle (line, carom_triangle_test (points[0], points[1], points[2], points[3]));
      break;
    case CAROM_FIGURE_CROSS:
      answer_cross (line, points);
      break;
    case CAROM_N_FIGURES:
      g_assert_not_reached ();
    }
  return g_string_free (line, FALSE);
}
