#include "core/figures/handles.h"

#include <glib/gi18n-lib.h>

#define FURTHEST 1e100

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
  const CaromOtherHandles *others = figure->type->other_handles;

  return others != NULL ? others->count (figure) : carom_figure_get_n_points (figure);
}

CaromSpot
carom_handle_locate (const CaromFigure *figure, guint handle)
{
  if (handle < carom_figure_get_n_points (figure))
    return carom_vertex_to_spot (carom_figure_get_point (figure, handle));
  return figure->type->other_handles->locate (figure, handle);
}

char *
carom_describe_value (const char *name, mpq_srcptr value, const char *unit)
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
  return g_strdup_printf (_ ("%c (%s, %s)"), figure->type->points[point], x, y);
}

char *
carom_handle_describe (const CaromFigure *figure, guint handle)
{
  if (handle < carom_figure_get_n_points (figure))
    return describe_point (figure, handle);
  return figure->type->other_handles->describe (figure, handle);
}
