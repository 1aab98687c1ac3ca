#include "ui/paint/ball-painter.h"

#include "ui/paint/callouts.h"
#include "ui/paint/symbols.h"

#include <math.h>

#define TRAIL_PIXELS 90
#define MIN_NUMBERED_RADIUS 6.5
/* The surface area that a ball needs before its marks start to shrink. */
#define ELBOW_ROOM (70.0 * 70.0)

/* Sizes on the surface. Zoomed out, the marks are larger than life so that they can be seen;
 * zoomed in, each sits on its own pixel. */
typedef struct
{
  double ball_radius;
  double probe_radius;
  double probe_offset;
} Sizes;

typedef struct
{
  const CaromPen *pen;
  const CaromViewport *viewport;
  const CaromBalls *balls;
  Sizes full, crowded;
} Painting;

static Sizes
get_sizes (const CaromViewport *viewport, double emphasis)
{
  return (Sizes){
    .ball_radius = fmax (9 * emphasis, 0.46 * viewport->scale),
    .probe_radius = fmax (4.6 * emphasis, 0.38 * viewport->scale),
    .probe_offset = fmax (11.5 * emphasis, viewport->scale),
  };
}

static double
get_reach (const Sizes *sizes)
{
  return sizes->probe_offset + sizes->probe_radius;
}

static const Sizes *
get_ball_sizes (const Painting *painting, guint ball)
{
  return ball == painting->balls->selected ? &painting->full : &painting->crowded;
}

/* A ball that jumped far out of the maze is drawn where it left, to keep it in the picture. */
static CaromPixel
pull_in (const CaromMaze *maze, CaromPixel pixel, CaromDirection heading)
{
  const CaromPixel step = carom_direction_steps[heading];

  while (!carom_maze_contains (maze, pixel.x, pixel.y) &&
         !carom_maze_contains (maze, pixel.x - step.x, pixel.y - step.y))
    pixel = (CaromPixel){ pixel.x - step.x, pixel.y - step.y };
  return pixel;
}

static CaromPixel
get_ball_pixel (const CaromBalls *balls, guint index)
{
  const CaromBall *ball = &balls->state->balls[index];

  return pull_in (balls->setup->maze, (CaromPixel){ ball->x, ball->y }, ball->incident.from);
}

CaromPoint
carom_balls_locate (const CaromBalls *balls, guint ball)
{
  return carom_pixel_get_middle (get_ball_pixel (balls, ball));
}

static CaromPoint
to_surface (const Painting *painting, CaromPixel pixel)
{
  return carom_viewport_locate_pixel (painting->viewport, pixel);
}

static CaromPoint
locate_reading (const Painting *painting, const CaromReading *reading)
{
  const CaromPixel pixel = { reading->move.x, reading->move.y };

  return to_surface (painting, pull_in (painting->balls->setup->maze, pixel, reading->move.from));
}

static gboolean
is_in_sight (const Painting *painting, CaromPoint point, double reach)
{
  return carom_rect_overlaps (carom_rect_around (point, 2 * reach, 2 * reach),
                              carom_viewport_get_bounds (painting->viewport));
}

static CaromColor
get_ball_color (const Painting *painting, guint ball)
{
  const CaromPalette *palette = painting->pen->palette;

  if (painting->balls->state->balls[ball].direction == CAROM_DIRECTION_NONE)
    return palette->fault;
  return ball == painting->balls->selected ? palette->accent : palette->ball;
}

/* One straight piece of trail, @age pixels behind the ball at @head, fading as it ages. */
static void
paint_trail_leg (const Painting *painting, guint ball, CaromPixel head, CaromPixel step, int length,
                 int age)
{
  const CaromPen *pen = painting->pen;
  const CaromColor color = get_ball_color (painting, ball);
  const double width = get_ball_sizes (painting, ball)->ball_radius / 3;
  const int jump = carom_bounce_setup_get_move_distance (painting->balls->setup);
  const CaromPoint from = to_surface (painting, head);
  const CaromPoint vector = { step.x * painting->viewport->scale,
                              step.y * painting->viewport->scale };
  const CaromPoint to = carom_point_along (from, vector, length);
  const CaromPoint vanishing = carom_point_along (from, vector, TRAIL_PIXELS - age);

  cairo_move_to (pen->cr, from.x, from.y);
  cairo_line_to (pen->cr, to.x, to.y);
  carom_pen_set_fade (pen, color, 0.6 * (TRAIL_PIXELS - age) / TRAIL_PIXELS, from, vanishing);
  cairo_set_line_width (pen->cr, width);
  cairo_stroke (pen->cr);

  /* Beads show where the ball landed, and so what it jumped over. */
  if (jump * painting->viewport->scale < 4 * width)
    return;
  for (int i = jump; i <= length; i += jump)
    carom_pen_trace_circle (pen, carom_point_along (from, vector, i), 1.1 * width);
  cairo_fill (pen->cr);
}

static void
paint_trail (const Painting *painting, guint index)
{
  const CaromBall *ball = &painting->balls->state->balls[index];
  CaromPixel head = get_ball_pixel (painting->balls, index);
  int age = 0;

  for (guint i = 0; i < ball->n_corners && age < TRAIL_PIXELS; i++)
    {
      const CaromPixel corner = { ball->corners[i].x, ball->corners[i].y };
      const CaromPixel step = { CLAMP (corner.x - head.x, -1, 1),
                                CLAMP (corner.y - head.y, -1, 1) };
      const int length = MAX (abs (corner.x - head.x), abs (corner.y - head.y));

      if (length > 0)
        paint_trail_leg (painting, index, head, step, MIN (length, TRAIL_PIXELS - age), age);
      age += length;
      head = corner;
    }
}

static void
paint_probes (const Painting *painting, const CaromReading *reading)
{
  const Sizes *sizes = get_ball_sizes (painting, reading->ball);
  const CaromPoint centre = locate_reading (painting, reading);

  if (reading->event == CAROM_BOUNCE_EVENT_ESCAPED ||
      (reading->is_preview && reading->n_probes == 0) ||
      !is_in_sight (painting, centre, get_reach (sizes)))
    return;

  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    {
      const CaromPoint offset = { carom_probe_offsets[probe].x, carom_probe_offsets[probe].y };

      carom_paint_probe (painting->pen, carom_point_along (centre, offset, sizes->probe_offset),
                         sizes->probe_radius, probe, carom_reading_get_probe (reading, probe),
                         reading->is_preview);
    }
}

/* A reading that the ball has left behind stays where it was taken, and the ball has a preview once
 * it is clear of it. */
static void
paint_all_probes (const Painting *painting, guint index)
{
  const CaromBalls *balls = painting->balls;
  const CaromBall *ball = &balls->state->balls[index];
  const CaromReading *reading = carom_readings_get (balls->readings, index);
  const int distance = MAX (abs (reading->move.x - ball->x), abs (reading->move.y - ball->y));

  if (!balls->hides_previews &&
      distance * painting->viewport->scale > 2 * get_reach (get_ball_sizes (painting, index)) &&
      carom_maze_contains (balls->setup->maze, ball->x, ball->y))
    {
      const CaromReading preview = carom_reading_new_preview (balls->state, balls->setup, index);
      paint_probes (painting, &preview);
    }
  paint_probes (painting, reading);
}

static CaromPoint
get_arrow_tip (const Sizes *sizes, CaromPoint centre, CaromDirection direction)
{
  const double past_probes = G_SQRT2 * sizes->probe_offset + sizes->probe_radius;

  return carom_point_along (centre, carom_direction_get_unit (direction),
                            past_probes + 1.4 * sizes->ball_radius);
}

static void
paint_ball (const Painting *painting, guint index)
{
  const CaromPen *pen = painting->pen;
  const CaromOverlays overlays = painting->balls->overlays;
  const CaromDirection direction = painting->balls->state->balls[index].direction;
  const CaromPoint centre = to_surface (painting, get_ball_pixel (painting->balls, index));
  const CaromColor color = get_ball_color (painting, index);
  const Sizes *sizes = get_ball_sizes (painting, index);
  const double radius = sizes->ball_radius;
  const gboolean is_shown = is_in_sight (painting, centre, 3 * get_reach (sizes));

  if (is_shown && overlays & CAROM_OVERLAY_ARROW && direction != CAROM_DIRECTION_NONE)
    {
      carom_pen_trace_arrow (pen, centre, get_arrow_tip (sizes, centre, direction), radius / 2.6);
      carom_pen_fill_and_outline (pen, color, pen->palette->paper, radius / 12, FALSE);
    }
  if (overlays & CAROM_OVERLAY_PROBES)
    paint_all_probes (painting, index);
  if (!is_shown)
    return;

  /* A stopped ball is square, and the selected one has a second ring. */
  const CaromRect body = carom_rect_around (centre, 2 * radius, 2 * radius);
  const double rounding = direction == CAROM_DIRECTION_NONE ? radius / 3 : radius;
  if (index == painting->balls->selected)
    {
      carom_pen_trace_rect (pen, carom_rect_grow (body, radius / 4), rounding + radius / 4);
      carom_pen_fill (pen, color, 1);
    }
  carom_pen_trace_rect (pen, body, rounding);
  carom_pen_fill_and_outline (pen, color, pen->palette->paper, radius / 7, FALSE);

  if (overlays & CAROM_OVERLAY_NUMBER && radius >= MIN_NUMBERED_RADIUS)
    carom_pen_printf (pen, carom_rect_grow (body, -radius / 5), round (1.35 * radius),
                      pen->palette->paper, "<b>%u</b>", index + 1);
}

static void
paint_callouts (const Painting *painting)
{
  const CaromBalls *balls = painting->balls;
  g_autoptr (CaromCallouts) callouts = carom_callouts_new (painting->viewport, balls);

  for (guint index = 0; index < balls->setup->starts->len; index++)
    {
      const CaromReading *reading = carom_readings_get (balls->readings, index);
      const CaromPoint anchor = locate_reading (painting, reading);
      const CaromPoint centre = to_surface (painting, get_ball_pixel (balls, index));
      const Sizes *sizes = get_ball_sizes (painting, index);

      if (is_in_sight (painting, anchor, sizes->ball_radius))
        carom_callouts_add (callouts, reading, anchor, get_reach (sizes),
                            anchor.x != centre.x || anchor.y != centre.y);
      if (is_in_sight (painting, centre, sizes->ball_radius))
        {
          const CaromPoint tip =
              get_arrow_tip (sizes, centre, balls->state->balls[index].direction);

          carom_callouts_avoid (
              callouts, carom_rect_around (centre, 2 * get_reach (sizes), 2 * get_reach (sizes)));
          carom_callouts_avoid (callouts,
                                carom_rect_around (tip, sizes->ball_radius, sizes->ball_radius));
        }
    }
  carom_callouts_paint (callouts, painting->pen);
}

void
carom_paint_balls (const CaromPen *pen, const CaromViewport *viewport, const CaromBalls *balls)
{
  const guint n_balls = balls->setup->starts->len;
  const double area =
      balls->setup->maze->width * viewport->scale * balls->setup->maze->height * viewport->scale;
  const double emphasis = carom_viewport_get_emphasis (viewport);
  const double room = sqrt (area / (MAX (n_balls, 1) * ELBOW_ROOM));
  const Painting painting = {
    pen,
    viewport,
    balls,
    get_sizes (viewport, emphasis),
    get_sizes (viewport, CLAMP (room, 0.25, emphasis)),
  };

  if (balls->overlays & CAROM_OVERLAY_TRAIL)
    for (guint ball = 0; ball < n_balls; ball++)
      paint_trail (&painting, ball);

  for (guint ball = 0; ball < n_balls; ball++)
    if (ball != balls->selected)
      paint_ball (&painting, ball);
  if (balls->selected < n_balls)
    paint_ball (&painting, balls->selected);

  paint_callouts (&painting);
}

guint
carom_balls_pick (const CaromBalls *balls, const CaromViewport *viewport, CaromPoint point,
                  gboolean is_exact)
{
  const Sizes sizes = get_sizes (viewport, carom_viewport_get_emphasis (viewport));
  double best_distance = is_exact ? sizes.ball_radius : 2 * get_reach (&sizes);
  guint best = CAROM_NO_ACTOR;

  for (guint ball = 0; ball < balls->setup->starts->len; ball++)
    {
      const CaromPoint centre =
          carom_viewport_to_surface (viewport, carom_balls_locate (balls, ball));
      const double distance = carom_point_get_distance (centre, point);

      if (distance < best_distance)
        {
          best_distance = distance;
          best = ball;
        }
    }
  return best;
}
