#include "core/figures/dragging.h"

#include "core/geometry/scratch.h"

#include <math.h>

/* In the screen's pixels. */
#define SNAP_REACH 8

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
  const char *letters = figure->type->points;
  const double reach = SNAP_REACH * snap->pixel;

  carom_spacing_round (get_spacing (snap), target.x, figure->values[2 * point]);
  carom_spacing_round (get_spacing (snap), target.y, figure->values[2 * point + 1]);

  if (!snap->style.snaps_to_lines || snap_to_points (figure, point, target, reach))
    return;
  /* A point of the grid must stay in reach, even beside a line. */
  if (snap->style.snaps_to_grid &&
      get_distance (carom_handle_locate (figure, point), target) < reach / 2)
    return;

  for (const char *line = figure->type->lines; line != NULL && *line != '\0'; line += 2)
    if (line[0] != letters[point] && line[1] != letters[point] &&
        snap_to_line (
            figure, point, carom_figure_get_point (figure, strchr (letters, line[0]) - letters),
            carom_figure_get_point (figure, strchr (letters, line[1]) - letters), target, snap))
      return;
}

/* A move is refused if it makes a number too long to save. Takes @moved. */
static CaromFigure *
check (CaromFigure *moved, const CaromFigure *figure)
{
  for (guint i = 0; i < moved->type->n_values; i++)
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
  else
    figure->type->other_handles->drag (
        moved, handle, target, (CaromDrag){ get_spacing (snap), !snap->style.snaps_to_grid });
  return check (moved, figure);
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
  else
    figure->type->other_handles->nudge (moved, handle,
                                        (CaromNudge){ spacing, right - down, aligns, is_fine });

  return check (moved, figure);
}
