/* The pictures of the exercises on headings: a reflection, and the ship's step. */

#include "ui/plot/exercise-pictures.h"
#include "ui/plot/inks.h"

#define TEXT_SIZE 15
#define RAY_LENGTH 100
#define WALL_LENGTH 135
#define STEP_LENGTH 112

static const CaromPoint middle = { CAROM_EXERCISE_WIDTH / 2, CAROM_EXERCISE_HEIGHT / 2 };

static double
to_radians (double degrees)
{
  return degrees * G_PI / 180;
}

static CaromPoint
go (CaromPoint from, double degrees, double distance)
{
  return carom_point_along (
      from, (CaromPoint){ cos (to_radians (degrees)), sin (to_radians (degrees)) }, distance);
}

static void
begin (const CaromPen *pen, CaromViewport surface)
{
  carom_pen_trace_rect (pen, carom_viewport_get_bounds (&surface), 0);
  carom_pen_fill (pen, pen->palette->floor, 1);
  carom_exercise_centre_picture (pen, surface);
}

static void
trace_line (const CaromPen *pen, CaromPoint a, CaromPoint b)
{
  cairo_move_to (pen->cr, a.x, a.y);
  cairo_line_to (pen->cr, b.x, b.y);
}

/* Clockwise, from one heading to another. */
static void
trace_wedge (const CaromPen *pen, CaromPoint centre, double radius, double from, double to)
{
  cairo_move_to (pen->cr, centre.x, centre.y);
  cairo_arc (pen->cr, centre.x, centre.y, radius, to_radians (from), to_radians (to));
  cairo_close_path (pen->cr);
}

static void
paint_arrow (const CaromPen *pen, CaromPoint tail, CaromPoint tip, CaromColor color)
{
  carom_pen_trace_arrow (pen, tail, tip, 3.5);
  carom_pen_fill_and_outline (pen, color, pen->palette->floor, 0.8, FALSE);
}

/* Just clear of @anchor, on the side that @degrees points to. */
static void
write_beside (const CaromPen *pen, CaromPoint anchor, double degrees, CaromColor color,
              const char *text)
{
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>", text);
  const CaromRect size = carom_pen_measure (pen, markup, TEXT_SIZE);
  const CaromPoint way = go ((CaromPoint){ 0, 0 }, degrees, 1);
  const CaromPoint centre = { anchor.x + way.x * (size.width / 2 + 6),
                              anchor.y + way.y * (size.height / 2 + 3) };

  carom_pen_write (pen, carom_rect_around (centre, size.width + 4, size.height), TEXT_SIZE, color,
                   markup);
}

/* The sweep from the x axis to @degrees. */
static void
paint_angle (const CaromPen *pen, CaromPoint centre, double radius, int degrees, CaromColor color)
{
  trace_wedge (pen, centre, radius, 0, degrees);
  carom_pen_fill (pen, color, 0.18);
  cairo_arc (pen->cr, centre.x, centre.y, radius, 0, to_radians (degrees));
  carom_pen_stroke (pen, color, 1.8);
  trace_line (pen, centre, go (centre, 0, radius + 10));
  carom_pen_stroke (pen, color, 1);
}

/* The two angles with the wall, which are equal. */
static void
paint_slants (const CaromPen *pen, CaromReflection reflection)
{
  const int rays[] = { reflection.heading + 180, carom_reflection_find_heading (reflection) };

  for (guint i = 0; i < G_N_ELEMENTS (rays); i++)
    {
      const double to_wall = remainder (reflection.wall - rays[i], 180);

      trace_wedge (pen, middle, 48, rays[i] + fmin (to_wall, 0), rays[i] + fmax (to_wall, 0));
      carom_pen_fill (pen, pen->palette->accent, 0.25);
    }
}

void
carom_paint_reflection_exercise (const CaromPen *pen, CaromViewport surface,
                                 const CaromExercise *exercise, gboolean shows_key)
{
  const CaromPalette *palette = pen->palette;
  const CaromReflection reflection = exercise->reflection;
  const int behind = reflection.heading + 180;
  const int out = carom_reflection_find_heading (reflection);
  const CaromPoint ball = go (middle, behind, RAY_LENGTH);
  const CaromPoint tip = go (middle, out, RAY_LENGTH);

  /* The wall's angle is written on the side that the ball is not on. */
  const int far_side =
      reflection.wall + (sin (to_radians (reflection.heading - reflection.wall)) > 0 ? 90 : -90);

  begin (pen, surface);
  trace_line (pen, go (middle, 180, 170), go (middle, 0, 170));
  carom_pen_stroke_dashed (pen, palette->faint_ink, 1);
  write_beside (pen, go (middle, 0, 168), 0, palette->faint_ink, "x");
  if (shows_key)
    paint_slants (pen, reflection);
  else
    paint_angle (pen, middle, 34, reflection.wall, palette->warning);

  trace_line (pen, go (middle, reflection.wall, -WALL_LENGTH),
              go (middle, reflection.wall, WALL_LENGTH));
  carom_pen_stroke (pen, palette->wall, 6);
  write_beside (pen, go (go (middle, reflection.wall, 95), far_side, 6), far_side, palette->warning,
                carom_show_degrees (reflection.wall).text);

  paint_angle (pen, ball, 16, reflection.heading, palette->ink);
  paint_arrow (pen, ball, go (middle, behind, 5), palette->ink);
  carom_pen_trace_circle (pen, ball, 6);
  carom_pen_fill (pen, palette->accent, 1);
  write_beside (pen, go (ball, behind, 16), behind, palette->ink,
                carom_show_degrees (reflection.heading).text);

  if (shows_key)
    {
      paint_arrow (pen, go (middle, out, 5), tip, palette->accent);
      write_beside (pen, tip, out, palette->accent, carom_show_degrees (out).text);
    }
}

static void
paint_axes (const CaromPen *pen)
{
  for (int degrees = 0; degrees <= 90; degrees += 90)
    {
      const double reach = degrees == 0 ? 170 : 132;
      const CaromPoint tip = go (middle, degrees, reach);

      carom_pen_trace_arrow (pen, go (middle, degrees, -reach), tip, 1.2);
      carom_pen_fill (pen, pen->palette->faint_ink, 1);
      write_beside (pen, go (tip, degrees, -4), 0, pen->palette->faint_ink,
                    degrees == 0 ? "x" : "y");
    }
}

static void
paint_ship (const CaromPen *pen, int heading)
{
  trace_line (pen, go (middle, heading - 140, 13), go (middle, heading, 17));

  const CaromPoint wing = go (middle, heading + 140, 13);

  cairo_line_to (pen->cr, wing.x, wing.y);
  cairo_close_path (pen->cr);
  carom_pen_fill_and_outline (pen, pen->palette->accent, pen->palette->floor, 1.5, FALSE);
}

/* The leg that is asked for lies along its axis, and its value is in the quarter beside it that
 * the step leaves free. */
static void
paint_leg (const CaromPen *pen, const CaromExercise *exercise, CaromPoint tip)
{
  const gboolean is_across = exercise->leg.axis == 0;
  const CaromColor color = carom_ink_get_color (pen->palette, CAROM_INK_FIRST + exercise->leg.axis);
  const CaromPoint foot = { is_across ? tip.x : middle.x, is_across ? middle.y : tip.y };
  const CaromPoint anchor =
      go (middle, is_across ? 0 : 90, copysign (80, foot.x - middle.x + foot.y - middle.y));
  const int side = is_across ? (tip.y < middle.y - 1 ? 90 : 270) : (tip.x > middle.x + 1 ? 180 : 0);
  g_autofree char *value = carom_exercise_solve (exercise);
  g_autofree char *text = g_strdup_printf ("%s: %s", is_across ? "dx" : "dy", value);

  trace_line (pen, tip, foot);
  carom_pen_stroke_dashed (pen, color, 1.5);
  trace_line (pen, middle, foot);
  carom_pen_stroke (pen, color, 7);
  write_beside (pen, go (anchor, side, 4), side, color, text);
}

void
carom_paint_flight_exercise (const CaromPen *pen, CaromViewport surface,
                             const CaromExercise *exercise, gboolean shows_key)
{
  const int heading = exercise->leg.heading;
  const CaromPoint tip = go (middle, heading, STEP_LENGTH);

  /* An angle that is halved onto an axis is written just short of it. */
  const double label_heading = heading % 180 == 0 ? heading / 2.0 - 30 : heading / 2.0;

  begin (pen, surface);
  paint_axes (pen);
  paint_angle (pen, middle, 34, heading, pen->palette->warning);
  write_beside (pen, go (middle, label_heading, heading <= 30 ? 50 : 36), label_heading,
                pen->palette->warning, carom_show_degrees (heading).text);
  if (shows_key)
    paint_leg (pen, exercise, tip);
  paint_arrow (pen, middle, tip, pen->palette->ink);
  paint_ship (pen, heading);
}
