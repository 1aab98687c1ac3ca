#include "core/figures/handles.h"

#include "core/geometry/angles.h"

#include <glib/gi18n-lib.h>

#define FURTHEST 1e100

static const char *const map_names[] = { "x₁", "x₂", "x₃", "y₁", "y₃", "y₂" };

double
carom_number_to_place (mpq_srcptr value)
{
  const double place = carom_number_to_double (value);

  return CLAMP (place, -FURTHEST, FURTHEST);
}

CaromSpot
carom_vertex_to_spot (CaromVertex vertex)
{
  return (CaromSpot){ carom_number_to_place (vertex.x), carom_number_to_place (vertex.y) };
}

guint
carom_figure_get_n_handles (const CaromFigure *figure)
{
  if (figure->kind == CAROM_FIGURE_MAP)
    return mpq_equal (figure->values[CAROM_MAP_X1], figure->values[CAROM_MAP_X3])
               ? CAROM_MAP_Y2
               : CAROM_MAP_Y2 + 1;

  if (figure->kind == CAROM_FIGURE_OFFSET &&
      !carom_vertex_equal (carom_figure_get_point (figure, 0), carom_figure_get_point (figure, 1)))
    return CAROM_OFFSET_ANGLE_HANDLE + 1;

  return carom_figure_get_n_points (figure);
}

static CaromSpot
locate_on_map (const CaromFigure *figure, guint handle)
{
  g_auto (CaromMapping) mapping;

  carom_mapping_init (&mapping, carom_figure_get_map_input (figure));
  return (CaromSpot){ carom_number_to_place (handle == CAROM_MAP_Y2 ? mapping.value
                                                                    : figure->values[handle]),
                      handle >= CAROM_MAP_Y1 };
}

static CaromSpot
locate_on_circle (const CaromFigure *figure, guint handle)
{
  const CaromVertex o = carom_figure_get_point (figure, 0);
  const CaromVertex p = carom_figure_get_point (figure, 1);
  const CaromSpot centre = carom_vertex_to_spot (o);
  const double radius = carom_number_to_place (figure->values[CAROM_OFFSET_RADIUS]);
  const CaromHeading heading = handle == CAROM_OFFSET_RADIUS_HANDLE
                                   ? carom_heading_find (o, p)
                                   : carom_offset_find (o, p, figure->values[CAROM_OFFSET_RADIUS],
                                                        figure->values[CAROM_OFFSET_DEGREES])
                                         .heading;

  return (CaromSpot){ centre.x + radius * heading.cos, centre.y + radius * heading.sin };
}

CaromSpot
carom_handle_locate (const CaromFigure *figure, guint handle)
{
  if (handle < carom_figure_get_n_points (figure))
    return carom_vertex_to_spot (carom_figure_get_point (figure, handle));
  return figure->kind == CAROM_FIGURE_MAP ? locate_on_map (figure, handle)
                                          : locate_on_circle (figure, handle);
}

static char *
describe_value (const char *name, mpq_srcptr value, const char *unit)
{
  g_autofree char *number = carom_number_to_brief (value);

  return g_strconcat (name, g_str_has_prefix (number, "≈") ? " " : " = ", number, unit, NULL);
}

static char *
describe_point (const CaromFigure *figure, guint point)
{
  g_autofree char *x = carom_number_to_brief (carom_figure_get_point (figure, point).x);
  g_autofree char *y = carom_number_to_brief (carom_figure_get_point (figure, point).y);

  /* Translators: a point's letter and coordinates. Use a semicolon if decimals have a comma. */
  return g_strdup_printf (_ ("%c (%s, %s)"), carom_figure_types[figure->kind].points[point], x, y);
}

char *
carom_handle_describe (const CaromFigure *figure, guint handle)
{
  if (handle < carom_figure_get_n_points (figure))
    return describe_point (figure, handle);
  if (figure->kind == CAROM_FIGURE_OFFSET)
    return handle == CAROM_OFFSET_RADIUS_HANDLE
               ? describe_value ("r", figure->values[CAROM_OFFSET_RADIUS], "")
               : describe_value (_ ("Q: offset"), figure->values[CAROM_OFFSET_DEGREES], "°");

  g_auto (CaromMapping) mapping;

  carom_mapping_init (&mapping, carom_figure_get_map_input (figure));
  return describe_value (map_names[handle],
                         handle == CAROM_MAP_Y2 ? mapping.value : figure->values[handle], "");
}

const char *
carom_figure_get_value_label (const CaromFigure *figure, guint value)
{
  if (figure->kind == CAROM_FIGURE_MAP)
    return map_names[value];
  return value == CAROM_OFFSET_RADIUS ? _ ("Radius") : _ ("Offset");
}
