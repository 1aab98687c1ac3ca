/* The pictures of the exercises that are set in a maze. */

#include "core/exercises/exercise-repair.h"
#include "ui/paint/maze-painter.h"
#include "ui/paint/symbols.h"
#include "ui/plot/exercise-pictures.h"

#define WALL_TINT 0.2
#define RULER 20
#define COMPASS_WIDTH 120
/* Of the mark where a ball ends, so that its number can be read. */
#define LEAST_END 11
#define LEAST_END_TEXT 9

static void
trace_edge (const CaromPen *pen, CaromPoint corner, double across, double down)
{
  cairo_move_to (pen->cr, corner.x, corner.y);
  cairo_rel_line_to (pen->cr, across, down);
}

/* A line runs wherever a wall meets what is not one. */
static void
outline_walls (const CaromPen *pen, const CaromViewport *viewport, const CaromMaze *maze)
{
  for (int y = 0; y <= maze->height; y++)
    for (int x = 0; x <= maze->width; x++)
      {
        const CaromPoint corner = carom_viewport_to_surface (viewport, (CaromPoint){ x, y });
        const gboolean is_wall = carom_maze_is_wall (maze, x, y);

        if (is_wall != carom_maze_is_wall (maze, x, y - 1))
          trace_edge (pen, corner, viewport->scale, 0);
        if (is_wall != carom_maze_is_wall (maze, x - 1, y))
          trace_edge (pen, corner, 0, viewport->scale);
      }
  cairo_set_line_cap (pen->cr, CAIRO_LINE_CAP_SQUARE);
  carom_pen_stroke (pen, pen->palette->ink, 1.6);
  cairo_set_line_cap (pen->cr, CAIRO_LINE_CAP_BUTT);
}

/* Returns the @viewport fitted to the maze, with @ruler to spare above it and on its left. */
static CaromViewport
paint_maze (const CaromPen *pen, CaromViewport viewport, CaromMaze *maze, double ruler)
{
  CaromPalette palette = *pen->palette;
  CaromPen tinting = *pen;
  g_auto (CaromMazePainter) painter = { 0 };

  viewport.scale = floor (fmin ((viewport.width - ruler - 2) / maze->width,
                                (viewport.height - ruler - 2) / maze->height));
  viewport.centre = (CaromPoint){ (maze->width - ruler / viewport.scale) / 2,
                                  (maze->height - ruler / viewport.scale) / 2 };
  if (palette.outlines_walls)
    {
      palette.wall = carom_color_mix (palette.floor, palette.wall, WALL_TINT);
      palette.grid = palette.faint_ink; /* Or the pixels could not be counted on a photocopy. */
    }
  tinting.palette = &palette;
  carom_maze_painter_paint (&painter, &tinting, &viewport, maze, (CaromFateMap){ 0 });
  carom_paint_grid (&tinting, &viewport, maze);
  if (palette.outlines_walls)
    outline_walls (pen, &viewport, maze);
  return viewport;
}

static void
paint_ruler_number (const CaromPen *pen, const CaromViewport *viewport, CaromPixel pixel,
                    int number)
{
  carom_pen_printf (pen,
                    carom_rect_around (carom_viewport_locate_pixel (viewport, pixel), RULER, RULER),
                    13, pen->palette->ink, "%d", number);
}

static void
paint_rulers (const CaromPen *pen, const CaromViewport *viewport, const CaromMaze *maze)
{
  for (int x = 0; x < maze->width; x++)
    paint_ruler_number (pen, viewport, (CaromPixel){ x, -1 }, x);
  for (int y = 0; y < maze->height; y++)
    paint_ruler_number (pen, viewport, (CaromPixel){ -1, y }, y);
}

static void
paint_ball (const CaromPen *pen, CaromPoint centre, double radius)
{
  carom_pen_trace_circle (pen, centre, radius);
  carom_pen_fill_and_outline (pen, pen->palette->accent, pen->palette->paper, 1.5, FALSE);
}

void
carom_paint_mask_exercise (const CaromPen *pen, CaromViewport surface,
                           const CaromExercise *exercise, gboolean shows_key)
{
  const CaromViewport viewport = paint_maze (pen, surface, exercise->maze, 0);
  const CaromPoint centre = carom_viewport_locate_pixel (&viewport, exercise->balls[0].at);
  const CaromReading reading = { .mask = exercise->cell.mask,
                                 .n_probes = shows_key ? CAROM_N_PROBES : 0 };

  paint_ball (pen, centre, 0.3 * viewport.scale);
  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    {
      const CaromPoint offset = { carom_probe_offsets[probe].x, carom_probe_offsets[probe].y };

      carom_paint_probe (pen, carom_point_along (centre, offset, viewport.scale),
                         0.28 * viewport.scale, probe, carom_reading_get_probe (&reading, probe),
                         FALSE);
    }
}

static void
paint_start (const CaromPen *pen, const CaromViewport *viewport, const CaromExercise *exercise,
             guint ball)
{
  const CaromPoint centre = carom_viewport_locate_pixel (viewport, exercise->balls[ball].at);
  const CaromPoint unit = carom_direction_get_unit (exercise->balls[ball].direction);

  carom_pen_trace_arrow (pen, centre, carom_point_along (centre, unit, 26), 3.5);
  carom_pen_fill_and_outline (pen, pen->palette->ink, pen->palette->paper, 0.8, FALSE);
  paint_ball (pen, centre, 8.5);
  if (exercise->n_balls > 1)
    carom_pen_printf (pen, carom_rect_around (centre, 14, 14), 11, pen->palette->paper, "<b>%u</b>",
                      ball + 1);
}

/* A rim of paper keeps it legible on a wall. */
static void
stroke_way (const CaromPen *pen, double width)
{
  cairo_set_line_join (pen->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (pen->cr, 2 * width);
  carom_pen_set_color (pen, pen->palette->paper, 1);
  cairo_stroke_preserve (pen->cr);
  carom_pen_stroke (pen, pen->palette->accent, width);
}

static void
paint_way (const CaromPen *pen, const CaromViewport *viewport, CaromPixel start,
           const GArray *moves, double width)
{
  const CaromPoint first = carom_viewport_locate_pixel (viewport, start);

  cairo_move_to (pen->cr, first.x, first.y);
  for (guint i = 0; i < moves->len; i++)
    {
      const CaromMove *move = &g_array_index (moves, CaromMove, i);
      const CaromPoint point =
          carom_viewport_locate_pixel (viewport, (CaromPixel){ move->x, move->y });

      if (move->from != move->to || i + 1 == moves->len)
        cairo_line_to (pen->cr, point.x, point.y);
    }
  stroke_way (pen, width);
}

/* A square for a ball that has stopped, and a ring for one that has not. */
static void
paint_end (const CaromPen *pen, const CaromViewport *viewport, const CaromMove *last, guint number)
{
  const gboolean has_stopped = last->to == CAROM_DIRECTION_NONE;
  const double side = fmax (0.9 * viewport->scale, LEAST_END);
  const CaromRect box = carom_rect_around (
      carom_viewport_locate_pixel (viewport, (CaromPixel){ last->x, last->y }), side, side);
  const CaromColor ink = has_stopped ? pen->palette->paper : pen->palette->ink;

  carom_pen_trace_rect (pen, box, has_stopped ? 1 : box.width / 2);
  carom_pen_fill_and_outline (pen, has_stopped ? pen->palette->fault : pen->palette->paper, ink,
                              1.5, FALSE);
  carom_pen_printf (pen, box, fmax (round (0.6 * side), LEAST_END_TEXT), ink, "<b>%u</b>", number);
}

void
carom_paint_exercise_room (const CaromPen *pen, CaromViewport surface,
                           const CaromExercise *exercise, const CaromTable *table)
{
  const gboolean is_traced = exercise->topic == CAROM_TOPIC_PATH;
  const CaromViewport viewport = paint_maze (pen, surface, exercise->maze, is_traced ? RULER : 0);
  g_autoptr (GPtrArray) runs = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  if (is_traced)
    paint_rulers (pen, &viewport, exercise->maze);
  for (guint ball = 0; ball < exercise->n_balls && table != NULL; ball++)
    {
      g_ptr_array_add (runs, carom_exercise_run (exercise, ball, table));
      paint_way (pen, &viewport, exercise->balls[ball].at, runs->pdata[ball], is_traced ? 2.5 : 1);
    }
  for (guint ball = 0; ball < exercise->n_balls; ball++)
    paint_start (pen, &viewport, exercise, ball);
  for (guint ball = 0; ball < runs->len; ball++)
    {
      const GArray *moves = runs->pdata[ball];

      paint_end (pen, &viewport, &g_array_index (moves, CaromMove, moves->len - 1),
                 is_traced ? exercise->n_frames : ball + 1);
    }
}

void
carom_paint_repair_exercise (const CaromPen *pen, CaromViewport surface,
                             const CaromExercise *exercise, gboolean shows_key)
{
  g_autofree char *answer = shows_key ? carom_exercise_solve (exercise) : NULL;
  CaromTable table = exercise->table;

  if (answer != NULL)
    carom_repair_parse (answer, &table);
  carom_paint_exercise_room (pen, surface, exercise, &table);
}

void
carom_paint_path_exercise (const CaromPen *pen, CaromViewport surface,
                           const CaromExercise *exercise, gboolean shows_key)
{
  carom_paint_exercise_room (pen, surface, exercise, shows_key ? &exercise->table : NULL);
}

/* The directions' numbers. */
static void
paint_compass (const CaromPen *pen, CaromPoint centre, CaromWays ways)
{
  for (int number = 1; number <= (int) ways; number++)
    {
      const CaromDirection direction = carom_direction_from_number (number, ways);
      const CaromPoint unit = carom_direction_get_unit (direction);

      carom_paint_direction (pen, carom_point_along (centre, unit, 22), 24, direction,
                             pen->palette->faint_ink);
      carom_pen_printf (pen, carom_rect_around (carom_point_along (centre, unit, 45), 20, 20), 16,
                        pen->palette->ink, "<b>%d</b>", number);
    }
}

/* As paint_maze(), with a compass beside it. */
static CaromViewport
paint_maze_and_compass (const CaromPen *pen, CaromViewport surface, CaromMaze *maze, CaromWays ways,
                        double ruler)
{
  const CaromViewport room = { CAROM_EXERCISE_WIDTH - COMPASS_WIDTH, CAROM_EXERCISE_HEIGHT };

  carom_exercise_centre_picture (pen, surface);

  const CaromViewport viewport = paint_maze (pen, room, maze, ruler);

  paint_compass (pen, (CaromPoint){ room.width + COMPASS_WIDTH / 2.0, room.height / 2 }, ways);
  return viewport;
}

/* The ball has no arrow, as the pupil is to work that out from its number. */
void
carom_paint_step_exercise (const CaromPen *pen, CaromViewport surface,
                           const CaromExercise *exercise, gboolean shows_key)
{
  const CaromViewport viewport =
      paint_maze_and_compass (pen, surface, exercise->maze, CAROM_FOUR_WAYS, RULER);
  const CaromPixel start = exercise->balls[0].at;
  g_autoptr (GArray) moves = carom_exercise_run (exercise, 0, &exercise->table);

  paint_rulers (pen, &viewport, exercise->maze);
  if (shows_key)
    paint_way (pen, &viewport, start, moves, 2.5);
  paint_ball (pen, carom_viewport_locate_pixel (&viewport, start), 8.5);
  for (guint i = 0; i < moves->len && shows_key; i++)
    paint_end (pen, &viewport, &g_array_index (moves, CaromMove, i), i + 1);
}

void
carom_paint_mirror_exercise (const CaromPen *pen, CaromViewport surface,
                             const CaromExercise *exercise, gboolean shows_key)
{
  const CaromViewport viewport =
      paint_maze_and_compass (pen, surface, exercise->maze, CAROM_EIGHT_WAYS, 0);
  const CaromPoint centre = carom_viewport_locate_pixel (&viewport, exercise->balls[0].at);

  carom_paint_turn (pen, centre, viewport.scale, (CaromSpan){ 0.5, 2.8 }, exercise->cell.from,
                    shows_key ? carom_cell_get_mirror (exercise->cell) : CAROM_DIRECTION_NONE);
  paint_ball (pen, centre, 0.3 * viewport.scale);
}

static void
paint_jump (const CaromPen *pen, CaromPoint from, CaromPoint to, double height)
{
  cairo_move_to (pen->cr, from.x, from.y);
  cairo_curve_to (pen->cr, from.x, from.y - height, to.x, to.y - height, to.x, to.y);
  stroke_way (pen, 2.5);
}

/* The question shows only the first jump. */
void
carom_paint_landing_exercise (const CaromPen *pen, CaromViewport surface,
                              const CaromExercise *exercise, gboolean shows_key)
{
  const CaromViewport viewport = paint_maze (pen, surface, exercise->maze, 0);
  const CaromPoint start = carom_viewport_locate_pixel (&viewport, exercise->balls[0].at);
  const CaromPoint jump = { exercise->speed * viewport.scale, 0 };
  const double height = 2.5 * viewport.scale;
  g_autoptr (GArray) moves = carom_exercise_run (exercise, 0, &exercise->table);
  const guint n_shown = shows_key ? moves->len : 1;

  for (int x = 0; x < exercise->maze->width; x += 2)
    paint_ruler_number (pen, &viewport, (CaromPixel){ x, exercise->maze->height }, x);
  for (guint i = 0; i < n_shown; i++)
    paint_jump (pen, carom_point_along (start, jump, i), carom_point_along (start, jump, i + 1),
                height);
  carom_pen_printf (
      pen, carom_rect_around ((CaromPoint){ start.x + jump.x / 2, start.y - height }, 40, 20), 15,
      pen->palette->ink, "<b>+%d</b>", exercise->speed);
  paint_ball (pen, start, 8.5);
  for (guint i = 0; i < n_shown; i++)
    {
      const CaromMove *move = &g_array_index (moves, CaromMove, i);

      paint_end (pen, &viewport, move, move->x);
    }
}
