#include "core/figures/dragging.h"

#include "core/geometry/angles.h"
#include "core/geometry/scratch.h"

#include <math.h>

/* In the screen's pixels. */
#define SNAP_REACH 8

static const CaromSpacing coarse_degrees = { 5, 0 };
static const CaromSpacing fine_degrees = { 1, 0 };

/* The lines that are drawn through two points, as pairs of their letters. */
static const char *const lines[CAROM_N_FIGURES] = {
  [CAROM_FIGURE_MAP] = "",       [CAROM_FIGURE_LOR] = "AB",    [CAROM_FIGURE_HEADING] = "",
  [CAROM_FIGURE_OFFSET] = "",    [CAROM_FIGURE_CONE] = "OAOB", [CAROM_FIGURE_TRIANGLE] = "ABBCCA",
  [CAROM_FIGURE_CROSS] = "ABCD",
};

static CaromSpacing
get_spacing (const CaromSnap *snap)
{
  return snap->style.snaps_to_grid ? snap->grid : carom_spacing_at_least (snap->pixel);
}

static double
get_distance (CaromSpot a, CaromSpot b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

static void
copy_point (CaromFigure *figure, gsize point, CaromVertex from)
{
  mpq_set (figure->values[2 * point], from.x);
  mpq_set (figure->values[2 * point + 1], from.y);
}

static gboolean
snap_to_points (CaromFigure *figure, guint point, CaromSpot target, double reach)
{
  for (guint other = 0; other < carom_figure_get_n_points (figure); other++)
    if (other != point && get_distance (carom_handle_locate (figure, other), target) <= reach)
      {
        copy_point (figure, point, carom_figure_get_point (figure, other));
        return TRUE;
      }
  return FALSE;
}

/* @value = @from + @share × (@to − @from), which is a decimal if the three are. */
static void
interpolate (mpq_ptr value, mpq_srcptr from, mpq_srcptr to, mpq_srcptr share)
{
  mpq_sub (value, to, from);
  mpq_mul (value, value, share);
  mpq_add (value, value, from);
}

static gboolean
snap_to_line (CaromFigure *figure, gsize point, CaromVertex a, CaromVertex b, CaromSpot target,
              const CaromSnap *snap)
{
  const CaromSpot from = carom_vertex_to_spot (a);
  const CaromSpot to = carom_vertex_to_spot (b);
  const double length = get_distance (from, to);

  if (length < snap->pixel)
    return FALSE;

  const CaromSpot unit = { (to.x - from.x) / length, (to.y - from.y) / length };
  const double along = (target.x - from.x) * unit.x + (target.y - from.y) * unit.y;
  const double across = (target.x - from.x) * unit.y - (target.y - from.y) * unit.x;

  if (fabs (across) > SNAP_REACH * snap->pixel)
    return FALSE;
  /* The grid's point is neater, if it is on the line too. */
  if (carom_lor_find_sign (a, b, carom_figure_get_point (figure, point)) == 0)
    return TRUE;

  g_auto (CaromRational) share;

  mpq_init (share);
  carom_spacing_round (carom_spacing_at_least (2 * snap->pixel / length), along / length, share);
  interpolate (figure->values[2 * point], a.x, b.x, share);
  interpolate (figure->values[2 * point + 1], a.y, b.y, share);
  return TRUE;
}

static void
drag_point (CaromFigure *figure, gsize point, CaromSpot target, const CaromSnap *snap)
{
  const char *letters = carom_figure_types[figure->kind].points;
  const double reach = SNAP_REACH * snap->pixel;

  carom_spacing_round (get_spacing (snap), target.x, figure->values[2 * point]);
  carom_spacing_round (get_spacing (snap), target.y, figure->values[2 * point + 1]);

  if (!snap->style.snaps_to_lines || snap_to_points (figure, point, target, reach))
    return;
  /* A point of the grid must stay in reach, even beside a line. */
  if (snap->style.snaps_to_grid &&
      get_distance (carom_handle_locate (figure, point), target) < reach / 2)
    return;

  for (const char *line = lines[figure->kind]; *line != '\0'; line += 2)
    if (line[0] != letters[point] && line[1] != letters[point] &&
        snap_to_line (
            figure, point, carom_figure_get_point (figure, strchr (letters, line[0]) - letters),
            carom_figure_get_point (figure, strchr (letters, line[1]) - letters), target, snap))
      return;
}

/* The result is dragged by way of the x₂ that gives it. */
static void
drag_on_map (CaromFigure *figure, guint handle, double target, const CaromSnap *snap)
{
  double place[CAROM_MAP_Y2];

  if (handle != CAROM_MAP_Y2)
    {
      carom_spacing_round (get_spacing (snap), target, figure->values[handle]);
      return;
    }

  for (guint i = 0; i < CAROM_MAP_Y2; i++)
    place[i] = carom_number_to_place (figure->values[i]);

  const double ratio =
      (place[CAROM_MAP_X3] - place[CAROM_MAP_X1]) / (place[CAROM_MAP_Y3] - place[CAROM_MAP_Y1]);
  const double x2 = place[CAROM_MAP_X1] + (target - place[CAROM_MAP_Y1]) * ratio;
  const double step = carom_spacing_to_double (get_spacing (snap)) * fabs (ratio);

  if (isnormal (step) && isfinite (x2 / step))
    carom_spacing_round (carom_spacing_at_least (step / 2), x2, figure->values[CAROM_MAP_X2]);
}

static void
drag_on_circle (CaromFigure *figure, guint handle, CaromSpot target, const CaromSnap *snap)
{
  const CaromSpot centre = carom_handle_locate (figure, 0);
  const CaromHeading heading =
      carom_heading_find (carom_figure_get_point (figure, 0), carom_figure_get_point (figure, 1));
  const double along = (target.x - centre.x) * heading.cos + (target.y - centre.y) * heading.sin;
  const double across = (target.y - centre.y) * heading.cos - (target.x - centre.x) * heading.sin;
  const double sign = mpq_sgn (figure->values[CAROM_OFFSET_RADIUS]) < 0 ? -1 : 1;

  if (handle == CAROM_OFFSET_RADIUS_HANDLE)
    carom_spacing_round (get_spacing (snap), sign < 0 ? along : fmax (along, 0),
                         figure->values[CAROM_OFFSET_RADIUS]);
  else
    carom_spacing_round (snap->style.snaps_to_grid ? coarse_degrees : fine_degrees,
                         atan2 (sign * across, sign * along) * 180 / G_PI,
                         figure->values[CAROM_OFFSET_DEGREES]);
}

/* A move is refused if it makes a number too long to save. Takes @moved. */
static CaromFigure *
check (CaromFigure *moved, const CaromFigure *figure)
{
  for (guint i = 0; i < carom_figure_types[moved->kind].n_values; i++)
    if (!carom_number_is_typable (moved->values[i]))
      {
        carom_figure_unref (moved);
        return carom_figure_copy (figure);
      }
  return moved;
}

CaromFigure *
carom_handle_drag (const CaromFigure *figure, guint handle, CaromSpot target, const CaromSnap *snap)
{
  CaromFigure *moved = carom_figure_copy (figure);

  if (handle < carom_figure_get_n_points (figure))
    drag_point (moved, handle, target, snap);
  else if (figure->kind == CAROM_FIGURE_MAP)
    drag_on_map (moved, handle, target.x, snap);
  else
    drag_on_circle (moved, handle, target, snap);
  return check (moved, figure);
}

/* Whether y₂ grows with x₂, as 1, 0 or −1. */
static int
get_map_sense (const CaromFigure *figure)
{
  g_auto (CaromMapping) mapping;

  carom_mapping_init (&mapping, carom_figure_get_map_input (figure));
  return mpq_sgn (mapping.whole) * mpq_sgn (mapping.range);
}

CaromFigure *
carom_handle_nudge (const CaromFigure *figure, guint handle, int right, int down, gboolean is_fine,
                    const CaromSnap *snap)
{
  const CaromSpacing spacing = { snap->grid.digit, snap->grid.exponent - is_fine };
  const gboolean aligns = snap->style.snaps_to_grid && !is_fine;
  const gsize x = 2 * (gsize) handle;
  CaromFigure *moved = carom_figure_copy (figure);

  if (handle < carom_figure_get_n_points (figure))
    {
      carom_spacing_step (spacing, right, aligns, moved->values[x]);
      carom_spacing_step (spacing, snap->style.has_y_up ? -down : down, aligns,
                          moved->values[x + 1]);
    }
  else if (figure->kind == CAROM_FIGURE_MAP && handle == CAROM_MAP_Y2)
    carom_spacing_step (spacing, (right - down) * get_map_sense (figure), aligns,
                        moved->values[CAROM_MAP_X2]);
  else if (figure->kind == CAROM_FIGURE_MAP)
    carom_spacing_step (spacing, right - down, aligns, moved->values[handle]);
  else if (handle == CAROM_OFFSET_RADIUS_HANDLE)
    carom_spacing_step (spacing, right - down, aligns, moved->values[CAROM_OFFSET_RADIUS]);
  else
    carom_spacing_step (is_fine ? fine_degrees : coarse_degrees, right - down, aligns,
                        moved->values[CAROM_OFFSET_DEGREES]);

  return check (moved, figure);
}
