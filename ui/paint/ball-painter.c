#include "ui/paint/ball-painter.h"

#include "core/base/limits.h"
#include "ui/paint/ball-marks.h"
#include "ui/paint/call-painter.h"
#include "ui/paint/callouts.h"
#include "ui/paint/symbols.h"
#include "ui/paint/trail-painter.h"

#include <math.h>

#define MIN_NUMBERED_RADIUS 6.5
/* Finding a program's probes runs it again, so only the first balls and the selected one show them.
 */
#define MAX_BALLS_WITH_CALLS 12
/* The surface area that a ball needs before its marks start to shrink. */
#define ELBOW_ROOM (70.0 * 70.0)

/* Sizes on the surface. Zoomed in, each probe sits on its own pixel. Zoomed out, the marks are
 * larger than life so that they can be seen, over a lens that enlarges the pixels to match. */
typedef struct
{
  double ball_radius;
  double probe_radius;
  double probe_offset;
  gboolean has_lens;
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
  const double least_offset = 10 * emphasis;
  /* A lens that hardly enlarges would only blur the wall's edge. */
  const gboolean has_lens = viewport->scale < 0.8 * least_offset;
  const double offset = has_lens ? least_offset : viewport->scale;

  return (Sizes){
    .ball_radius = fmax (0.84 * fmin (offset, least_offset), 0.46 * offset),
    .probe_radius = 0.38 * offset,
    .probe_offset = offset,
    .has_lens = has_lens,
  };
}

static double
get_reach (const Sizes *sizes)
{
  return 1.5 * sizes->probe_offset;
}

static const Sizes *
get_ball_sizes (const Painting *painting, guint ball)
{
  return ball == painting->balls->selected ? &painting->full : &painting->crowded;
}

/* A ball that jumped far out of the maze is drawn where it left, to keep it in the picture. One
 * that a program put somewhere off its heading is drawn at the nearest edge. */
static CaromPixel
pull_in (const CaromMaze *maze, CaromPixel pixel, CaromDirection heading)
{
  const CaromPixel step = carom_direction_steps[heading];
  const CaromPixel edge = { CLAMP (pixel.x, -1, maze->width), CLAMP (pixel.y, -1, maze->height) };
  const gint64 excess = MAX (ABS ((gint64) pixel.x - edge.x), ABS ((gint64) pixel.y - edge.y));

  if (excess == 0 || excess > CAROM_MAX_SPEED)
    return edge;

  const CaromPixel left_at = { pixel.x - (int) excess * step.x, pixel.y - (int) excess * step.y };

  return carom_maze_has_pixel (maze, left_at.x - step.x, left_at.y - step.y) ? left_at : edge;
}

static CaromPixel
get_trail_head (const CaromBalls *balls, guint index)
{
  const CaromBall *ball = &balls->state->balls[index];

  return pull_in (balls->setup->maze, (CaromPixel){ ball->x, ball->y }, ball->incident.from);
}

/* A program moves the ball line by line, while the state waits for the end of the move. */
static CaromPixel
get_ball_pixel (const CaromBalls *balls, guint index)
{
  if (balls->setup->rule == NULL || !carom_bounce_state_is_moving (balls->state, index))
    return get_trail_head (balls, index);

  const CaromMove *move = &carom_readings_get (balls->readings, index)->move;

  return pull_in (balls->setup->maze, (CaromPixel){ move->x, move->y }, move->from);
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

static void
paint_trail (const Painting *painting, guint index)
{
  const CaromBalls *balls = painting->balls;
  const CaromTrail trail = {
    .ball = &balls->state->balls[index],
    .head = get_trail_head (balls, index),
    .length = carom_trail_get_length (balls->setup->maze,
                                      index == balls->selected ? 1 : balls->setup->starts->len),
    .jump = carom_bounce_setup_get_move_distance (balls->setup),
    .width = get_ball_sizes (painting, index)->ball_radius / 3,
    .color = get_ball_color (painting, index),
  };

  carom_paint_trail (painting->pen, painting->viewport, &trail);
}

static gboolean
shows_probes (const Painting *painting, const CaromReading *reading)
{
  return painting->balls->overlays & CAROM_OVERLAY_PROBES && reading->custom_setup == NULL &&
         reading->event != CAROM_BOUNCE_EVENT_ESCAPED &&
         !(reading->is_preview && reading->n_probes == 0) &&
         is_in_sight (painting, locate_reading (painting, reading),
                      get_reach (get_ball_sizes (painting, reading->ball)));
}

/* The caller frees its probes, which are NULL if they are not shown. */
static CaromCalls
find_calls (const Painting *painting, const CaromReading *reading)
{
  const Sizes *sizes = get_ball_sizes (painting, reading->ball);
  const gboolean is_shown =
      painting->balls->overlays & CAROM_OVERLAY_PROBES &&
      (reading->ball < MAX_BALLS_WITH_CALLS || reading->ball == painting->balls->selected);
  const CaromPixel middle =
      pull_in (painting->balls->setup->maze, (CaromPixel){ reading->move.x, reading->move.y },
               reading->move.from);

  return (CaromCalls){
    .maze = painting->balls->setup->maze,
    .probes = is_shown ? carom_reading_list_probes (reading) : NULL,
    .middle = middle,
    .centre = to_surface (painting, middle),
    .ball_radius = sizes->ball_radius,
    .pitch = painting->viewport->scale,
    .lens_pitch = sizes->probe_offset,
  };
}

static void
paint_lens_of_calls (const Painting *painting, const CaromReading *reading)
{
  const CaromCalls calls = find_calls (painting, reading);
  g_autoptr (GArray) probes = calls.probes;

  if (probes != NULL && is_in_sight (painting, calls.centre, carom_calls_get_reach (&calls)))
    carom_paint_calls_lens (painting->pen, &calls);
}

static void
paint_calls (const Painting *painting, const CaromReading *reading)
{
  const CaromCalls calls = find_calls (painting, reading);
  g_autoptr (GArray) probes = calls.probes;

  if (probes != NULL)
    carom_paint_calls (painting->pen, painting->viewport, &calls);
}

static void
paint_lens (const Painting *painting, const CaromReading *reading)
{
  const Sizes *sizes = get_ball_sizes (painting, reading->ball);

  if (reading->custom_setup != NULL)
    paint_lens_of_calls (painting, reading);
  if (!sizes->has_lens || !shows_probes (painting, reading))
    return;

  const CaromMark lens =
      carom_mark_lens (painting->balls->setup->maze,
                       (CaromPixel){ reading->move.x, reading->move.y }, sizes->probe_offset);

  carom_pen_stamp (painting->pen, &lens, locate_reading (painting, reading));
}

static void
paint_probes (const Painting *painting, const CaromReading *reading)
{
  if (reading->custom_setup != NULL)
    paint_calls (painting, reading);
  if (!shows_probes (painting, reading))
    return;

  const Sizes *sizes = get_ball_sizes (painting, reading->ball);
  const CaromMark probes = carom_mark_probes (reading, sizes->probe_radius, sizes->probe_offset);

  carom_pen_stamp (painting->pen, &probes, locate_reading (painting, reading));
}

/* A reading that the ball has left behind stays where it was taken, and the ball has a preview once
 * it is clear of it. */
static gboolean
find_preview (const Painting *painting, guint index, CaromReading *preview)
{
  const CaromBalls *balls = painting->balls;
  const CaromBall *ball = &balls->state->balls[index];
  const CaromReading *reading = carom_readings_get (balls->readings, index);
  const int distance = MAX (abs (reading->move.x - ball->x), abs (reading->move.y - ball->y));

  if (balls->hides_previews ||
      distance * painting->viewport->scale <= 2 * get_reach (get_ball_sizes (painting, index)) ||
      !carom_maze_contains (balls->setup->maze, ball->x, ball->y))
    return FALSE;

  *preview = carom_reading_new_preview (balls->state, balls->setup, index);
  return TRUE;
}

static double
get_arrow_length (const Sizes *sizes)
{
  return G_SQRT2 * sizes->probe_offset + sizes->probe_radius + 1.4 * sizes->ball_radius;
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
  const CaromReading *reading = carom_readings_get (painting->balls->readings, index);
  CaromReading preview;
  const gboolean has_preview =
      overlays & CAROM_OVERLAY_PROBES && find_preview (painting, index, &preview);

  paint_lens (painting, reading);
  if (has_preview)
    paint_lens (painting, &preview);
  if (is_shown && overlays & CAROM_OVERLAY_ARROW && direction != CAROM_DIRECTION_NONE)
    {
      const CaromMark arrow =
          carom_mark_heading (direction, radius, get_arrow_length (sizes), color);

      carom_pen_stamp (pen, &arrow, centre);
    }
  paint_probes (painting, reading);
  if (has_preview)
    paint_probes (painting, &preview);
  if (!is_shown)
    return;

  const gboolean is_numbered = overlays & CAROM_OVERLAY_NUMBER && radius >= MIN_NUMBERED_RADIUS;
  const CaromMark body =
      carom_mark_ball (is_numbered ? index + 1 : 0, direction == CAROM_DIRECTION_NONE,
                       index == painting->balls->selected, radius, color);

  carom_pen_stamp (pen, &body, centre);
}

static double
get_clearance (const Painting *painting, const CaromReading *reading)
{
  const CaromCalls calls =
      reading->custom_setup != NULL ? find_calls (painting, reading) : (CaromCalls){ NULL };
  g_autoptr (GArray) probes = calls.probes;

  return probes != NULL ? carom_calls_get_reach (&calls)
                        : get_reach (get_ball_sizes (painting, reading->ball));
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
      CaromReading preview;

      if (is_in_sight (painting, anchor, sizes->ball_radius))
        carom_callouts_add (callouts, reading, anchor, get_clearance (painting, reading));
      if (!carom_balls_are_crowd (balls) && is_in_sight (painting, centre, sizes->ball_radius) &&
          balls->forecast == NULL && balls->setup->rule == NULL &&
          find_preview (painting, index, &preview))
        carom_callouts_add (callouts, &preview, centre, get_reach (sizes));
      if (is_in_sight (painting, centre, sizes->ball_radius))
        {
          const CaromPoint tip = carom_point_along (
              centre, carom_direction_get_unit (balls->state->balls[index].direction),
              get_arrow_length (sizes));

          carom_callouts_avoid (
              callouts, carom_rect_around (centre, 2 * get_reach (sizes), 2 * get_reach (sizes)));
          carom_callouts_avoid (callouts,
                                carom_rect_around (tip, sizes->ball_radius, sizes->ball_radius));
        }
    }
  carom_callouts_paint (callouts, painting->pen);
}

/* The balls to draw, from the top one down. */
static GArray *
stack_balls (const CaromBalls *balls)
{
  const CaromMaze *maze = balls->setup->maze;
  const guint n_balls = balls->setup->starts->len;
  GArray *stack = g_array_sized_new (FALSE, FALSE, sizeof (guint), n_balls);
  g_autofree guint8 *taken =
      carom_balls_are_crowd (balls) ? g_malloc0 (carom_maze_get_size (maze) / 8 + 1) : NULL;

  if (balls->selected < n_balls)
    g_array_append_val (stack, balls->selected);
  for (guint ball = n_balls; ball-- > 0;)
    {
      const CaromPixel pixel = get_ball_pixel (balls, ball);
      const int place = carom_maze_index (maze, pixel.x, pixel.y);

      if (ball == balls->selected || (taken != NULL && taken[place / 8] >> place % 8 & 1))
        continue;
      if (taken != NULL)
        taken[place / 8] |= 1 << place % 8;
      g_array_append_val (stack, ball);
    }
  return stack;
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
  g_autoptr (GArray) stack = stack_balls (balls);

  if (balls->overlays & CAROM_OVERLAY_TRAIL)
    for (guint i = stack->len; i-- > 0;)
      paint_trail (&painting, g_array_index (stack, guint, i));
  for (guint i = stack->len; i-- > 0;)
    paint_ball (&painting, g_array_index (stack, guint, i));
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
