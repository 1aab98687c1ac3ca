#include "core/figures/handles.h"

#include "core/geometry/notation.h"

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
  const CaromShown shown = carom_show_number (value);

  return g_strdup_printf ("%s %s %s%s", name, carom_shown_get_relation (shown), shown.text, unit);
}

static char *
format_pair (CaromShown x, CaromShown y)
{
  g_autofree char *pair = carom_format_point (x.text, y.text);
  GString *text = g_string_new (x.is_exact && y.is_exact ? "" : "≈ ");

  g_string_append (text, pair);
  g_string_replace (text, " ", "\u00a0", 0);
  return g_string_free (text, FALSE);
}

char *
carom_describe_place_in_decimals (CaromVertex place)
{
  return format_pair (carom_show_decimal (place.x), carom_show_decimal (place.y));
}

char *
carom_describe_place (CaromVertex place)
{
  const CaromShown x = carom_show_number (place.x);
  const CaromShown y = carom_show_number (place.y);
  g_autofree char *decimals = carom_describe_place_in_decimals (place);

  if (!x.is_exact || !y.is_exact || (!carom_shown_is_fraction (x) && !carom_shown_is_fraction (y)))
    return g_steal_pointer (&decimals);

  g_autofree char *fractions = format_pair (x, y);
  return g_strconcat (fractions, " ", decimals, NULL);
}

static char *
describe_point (const CaromFigure *figure, guint point)
{
  const CaromShown x =
      carom_shown_mark (carom_show_number (carom_figure_get_point (figure, point).x));
  const CaromShown y =
      carom_shown_mark (carom_show_number (carom_figure_get_point (figure, point).y));
  g_autofree char *pair = carom_format_point (x.text, y.text);

  return g_strdup_printf ("%c %s", figure->type->points[point], pair);
}

char *
carom_handle_describe_in (const CaromFigure *figure, guint handle, CaromAngleUnit unit)
{
  if (handle < carom_figure_get_n_points (figure))
    return describe_point (figure, handle);
  return figure->type->other_handles->describe (figure, handle, unit);
}

char *
carom_handle_describe (const CaromFigure *figure, guint handle)
{
  return carom_handle_describe_in (figure, handle, CAROM_DEGREES);
}
