#include "core/arena/sums.h"
#include "ui/paint/arena/arena-layers.h"
#include "ui/plot/inks.h"

#include <glib/gi18n-lib.h>

/* In the arena's pixels. */
#define TRAIL_LENGTH 36.0
#define PATH_LENGTH 420
#define PATH_BOUNCES 3

/* On the surface, before emphasis. */
#define RAY_LENGTH 58

void
carom_arena_paint_trails (const CaromArenaPainting *painting)
{
  const CaromPen *pen = painting->pen;
  const double length = TRAIL_LENGTH * painting->viewport->scale;

  cairo_save (pen->cr);
  cairo_set_line_cap (pen->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_width (pen->cr, 0.8 * painting->radius);
  for (guint i = 0; i < painting->setup->n_balls; i++)
    {
      const CaromArenaBall *ball = &painting->state->balls[i];
      CaromPoint from = carom_arena_locate (painting, ball->position);
      double left = length;

      for (guint corner = 0; corner < CAROM_ARENA_TRAIL_CORNERS && left > 0; corner++)
        {
          const CaromPoint to = carom_arena_locate (painting, ball->corners[corner]);
          const CaromPoint way = carom_point_get_unit (from, to);
          const double stretch = fmin (left, carom_point_get_distance (from, to));

          if (stretch == 0)
            continue;
          carom_arena_trace_line (painting, from, carom_point_along (from, way, stretch));
          carom_pen_set_fade (pen,
                              i == painting->picture->account.actor ? pen->palette->accent
                                                                    : pen->palette->ball,
                              0.5 * left / length, from, carom_point_along (from, way, left));
          cairo_stroke (pen->cr);
          left -= stretch;
          from = to;
        }
    }
  cairo_restore (pen->cr);
}

/* The rule itself, run on a copy of the ball. */
void
carom_arena_paint_path (const CaromArenaPainting *painting)
{
  const CaromPen *pen = painting->pen;
  const CaromArenaBall *start = painting->picture->account.ball;

  if (start == NULL || start->has_escaped || painting->picture->is_playing)
    return;

  CaromArenaBall ball = *start;
  CaromPoint point = carom_arena_locate (painting, ball.position);

  cairo_move_to (pen->cr, point.x, point.y);
  for (int run = 0;
       run < PATH_LENGTH && ball.n_bounces < start->n_bounces + PATH_BOUNCES && !ball.has_escaped;)
    {
      const CaromArenaStep step = carom_walls_try_step (painting->setup, ball.position,
                                                        ball.heading, painting->setup->speed);

      carom_arena_ball_take_step (&ball, painting->setup, &step, 0);
      run += step.run;
      point = carom_arena_locate (painting, ball.position);
      cairo_line_to (pen->cr, point.x, point.y);
    }
  carom_pen_stroke_dashed (pen, carom_color_mix (pen->palette->floor, pen->palette->accent, 0.55),
                           1.3 * painting->emphasis);
}

static void
note_sign (const CaromArenaPainting *painting, CaromPoint point, CaromPoint shun, double radius,
           int sign)
{
  carom_arena_note (
      painting,
      (CaromPinnedNote){ point, point, radius, atan2 (point.y - shun.y, point.x - shun.x),
                         carom_ink_get_color (painting->pen->palette, carom_sign_get_ink (sign)) },
      "<b>%s</b>", carom_sign_get_number (sign));
}

/* Picks out a wall, and gives the sign at each end of it and of the segment that meets it. */
static void
paint_crossing (const CaromArenaPainting *painting, guint index, CaromLatticePoint from,
                CaromLatticePoint to, const CaromLatticeCrossing *crossing)
{
  const CaromPen *pen = painting->pen;
  const CaromColor color = carom_ink_get_color (pen->palette, CAROM_INK_SECOND);
  const CaromArenaWall wall = painting->setup->walls[index];
  const CaromPoint ends[] = { carom_arena_locate (painting, from),
                              carom_arena_locate (painting, to),
                              carom_arena_locate (painting, wall.a),
                              carom_arena_locate (painting, wall.b) };

  carom_arena_trace_line (painting, ends[2], ends[3]);
  carom_pen_stroke (pen, color, 0.7 * painting->radius);
  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    note_sign (painting, ends[i], ends[i ^ 1], painting->radius * (i < 2 ? 1.4 : 0.5),
               crossing->signs[i]);
  carom_arena_note (
      painting,
      (CaromPinnedNote){ ends[2], ends[3], painting->radius / 2,
                         atan2 (ends[1].y - ends[0].y, ends[1].x - ends[0].x), color },
      _ ("Wall %u, at %s"), index + 1, carom_show_degrees (carom_wall_get_angle (wall)).text);
}

/* An arrow with its heading, which is written on the side away from @shun. */
static void
paint_ray (const CaromArenaPainting *painting, CaromPoint tail, CaromPoint tip, int heading,
           CaromPoint shun, CaromColor color)
{
  const CaromPoint middle = carom_point_between (tail, tip, 0.5);

  carom_pen_trace_arrow (painting->pen, tail, tip, 2.4 * painting->emphasis);
  carom_pen_fill (painting->pen, color, 1);
  carom_arena_note (painting,
                    (CaromPinnedNote){ tail, tip, 2 * painting->emphasis,
                                       atan2 (middle.y - shun.y, middle.x - shun.x), color },
                    "<b>%d°</b>", heading);
}

static void
paint_turn (const CaromArenaPainting *painting, CaromColor color)
{
  const CaromArenaAccount *account = &painting->picture->account;
  const CaromArenaStep *step = &account->bounce.step;
  const CaromPoint pivot =
      carom_arena_locate (painting, carom_point_go (step->from, step->heading, step->run));
  const CaromPoint in = carom_heading_to_unit (step->heading);
  const CaromPoint out = carom_heading_to_unit (account->bounce.heading);
  const double near = 1.3 * painting->radius;
  const double far = near + RAY_LENGTH * painting->emphasis;
  const CaromPoint tail = carom_point_along (pivot, in, -far);
  const CaromPoint tip = carom_point_along (pivot, out, far);

  paint_ray (painting, tail, carom_point_along (pivot, in, -near), step->heading,
             account->has_turned ? tip : pivot, color);
  if (account->has_turned)
    paint_ray (painting, carom_point_along (pivot, out, near), tip, account->bounce.heading, tail,
               painting->pen->palette->accent);
}

void
carom_arena_paint_bounce (const CaromArenaPainting *painting)
{
  const CaromArenaAccount *account = &painting->picture->account;
  const CaromArenaStep *step = &account->bounce.step;
  const CaromPen *pen = painting->pen;
  const CaromColor color = carom_ink_get_color (pen->palette, CAROM_INK_FIRST);
  const gboolean is_planning =
      account->line == CAROM_ARENA_LINE_STEP || account->line == CAROM_ARENA_LINE_CROSS;
  const gboolean is_bouncing = carom_arena_account_is_bouncing (account);

  if (painting->picture->is_playing || !(is_planning || is_bouncing))
    return;
  if (is_planning)
    step = &painting->state->trial;

  const CaromPoint from = carom_arena_locate (painting, step->from);
  const CaromPoint to = carom_arena_locate (painting, step->to);

  if (is_bouncing)
    paint_crossing (painting, step->wall, step->from, step->to, &account->crossing);
  g_array_append_vals (painting->notes, &(CaromPinnedNote){ from, to }, 1);
  carom_arena_trace_line (painting, from, to);
  carom_pen_stroke (pen, color, 2.4 * painting->emphasis);
  carom_pen_trace_circle (pen, from, 3 * painting->emphasis);
  carom_pen_trace_circle (pen, to, 3 * painting->emphasis);
  carom_pen_fill (pen, color, 1);
  if (is_bouncing)
    paint_turn (painting, color);
}

/* The sign of the ball against each edge of the cone, at that edge. */
static void
note_edges (const CaromArenaPainting *painting)
{
  const CaromArenaAccount *account = &painting->picture->account;
  const CaromPoint apex = carom_arena_locate (painting, account->pose->position);

  for (guint i = 0; i < G_N_ELEMENTS (account->pose->arms); i++)
    {
      const CaromPoint tip = carom_arena_locate (painting, account->pose->arms[i]);
      const int sign = account->cone.signs[i];
      const CaromColor color =
          carom_ink_get_color (painting->pen->palette, carom_sign_get_ink (sign));

      carom_arena_trace_line (painting, apex, tip);
      /* As in the Cone figure. */
      carom_pen_stroke (painting->pen,
                        carom_ink_get_color (painting->pen->palette, CAROM_INK_FIRST + i),
                        1.6 * painting->emphasis);
      /* The label goes on the side of the edge that has this sign. */
      carom_arena_note (
          painting,
          (CaromPinnedNote){ apex, tip, painting->emphasis,
                             atan2 (tip.y - apex.y, tip.x - apex.x) - copysign (G_PI_2, sign),
                             color },
          "<b>%s</b>", carom_sign_get_number (sign));
    }
}

void
carom_arena_paint_sight (const CaromArenaPainting *painting)
{
  const CaromArenaAccount *account = &painting->picture->account;
  const CaromPen *pen = painting->pen;
  const gboolean is_under_way = carom_arena_line_is_look (account->line);

  if (!account->has_look || (!is_under_way && account->look < CAROM_LOOK_BLOCKED))
    return;

  const CaromPoint guard = carom_arena_locate (painting, account->pose->position);
  const CaromPoint ball = carom_arena_locate (painting, account->ball->position);

  carom_arena_trace_line (painting, guard, ball);
  if (account->look == CAROM_LOOK_SEEN && account->last_test == CAROM_ARENA_LINE_SIGHT)
    carom_pen_stroke (pen, pen->palette->fault, 1.8 * painting->emphasis);
  else
    carom_pen_stroke_dashed (pen, pen->palette->faint_ink, 1.5 * painting->emphasis);
  if (painting->picture->is_playing || painting->state->frame == 0 ||
      carom_arena_account_is_bouncing (account))
    return;

  if (account->last_test == CAROM_ARENA_LINE_RANGE)
    carom_arena_note (
        painting, (CaromPinnedNote){ guard, ball, painting->emphasis, -G_PI_2, pen->palette->ink },
        "%s", carom_show_double (account->distance).text);
  else if (account->blocker != CAROM_NO_WALL)
    paint_crossing (painting, account->blocker, account->pose->position, account->ball->position,
                    &account->blocking);
  else
    note_edges (painting);
}
