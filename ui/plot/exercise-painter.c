#include "ui/plot/exercise-painter.h"

#include "core/exercises/exercise-repair.h"
#include "ui/paint/maze-painter.h"
#include "ui/paint/symbols.h"
#include "ui/paint/table-painter.h"
#include "ui/plot/plot.h"

#define RULER 20
/* Of the mark where a ball ends, so that its number can be read. */
#define LEAST_END 11
#define LEAST_END_TEXT 9

/* Saves the pen's state, and returns the surface that now fills @box. */
static CaromViewport
enter_box (const CaromPen *pen, CaromRect box, double least_scale)
{
  const double scale = fmax (
      least_scale, fmin (box.width / CAROM_EXERCISE_WIDTH, box.height / CAROM_EXERCISE_HEIGHT));

  cairo_save (pen->cr);
  carom_pen_trace_rect (pen, box, 0);
  cairo_clip (pen->cr);
  cairo_translate (pen->cr, box.x, box.y);
  cairo_scale (pen->cr, scale, scale);
  return (CaromViewport){ box.width / scale, box.height / scale };
}

static void
paint_figure (const CaromPen *pen, CaromViewport viewport, const CaromFigure *figure,
              gboolean shows_key)
{
  const guint question_stage = carom_figure_get_painter (figure)->question_stage;
  const CaromFigurePicture picture = { figure,
                                       .stage = shows_key ? CAROM_ALL_STAGES : question_stage,
                                       .selected = CAROM_NO_HANDLE };

  viewport.is_endless = TRUE;
  carom_viewport_fit (&viewport, carom_figure_picture_get_world (&picture));
  carom_paint_figure (pen, &viewport, &picture);
}

static void
paint_table (const CaromPen *pen, CaromViewport viewport, const CaromExercise *exercise,
             gboolean shows_key)
{
  CaromTablePicture picture = { { exercise->table } };
  CaromTableLayout layout =
      carom_table_layout_new (exercise->table.ways, carom_table_get_rows_in_use (&exercise->table),
                              carom_viewport_get_bounds (&viewport));

  /* The last row stands for the empty ones, and only a widget can unfold it. */
  layout.n_rows--;
  if (shows_key)
    picture.light = (CaromTableLight){ exercise->cell.from, 1U << exercise->cell.mask, TRUE };
  cairo_translate (pen->cr, 0, layout.scale * layout.row_height / 2);
  carom_paint_table (pen, &layout, &picture);
}

/* Returns the @viewport fitted to the maze, with @ruler to spare above it and on its left. */
static CaromViewport
paint_maze (const CaromPen *pen, CaromViewport viewport, CaromMaze *maze, double ruler)
{
  g_auto (CaromMazePainter) painter = { 0 };

  viewport.scale = floor (fmin ((viewport.width - ruler - 2) / maze->width,
                                (viewport.height - ruler - 2) / maze->height));
  viewport.centre = (CaromPoint){ (maze->width - ruler / viewport.scale) / 2,
                                  (maze->height - ruler / viewport.scale) / 2 };
  carom_maze_painter_paint (&painter, pen, &viewport, maze, (CaromFateMap){ 0 });
  carom_paint_grid (pen, &viewport, maze);
  return viewport;
}

static void
paint_rulers (const CaromPen *pen, const CaromViewport *viewport, const CaromMaze *maze)
{
  for (int i = 0; i < maze->width + maze->height; i++)
    {
      const CaromPixel pixel =
          i < maze->width ? (CaromPixel){ i, -1 } : (CaromPixel){ -1, i - maze->width };

      carom_pen_printf (
          pen, carom_rect_around (carom_viewport_locate_pixel (viewport, pixel), RULER, RULER), 13,
          pen->palette->ink, "%d", MAX (pixel.x, pixel.y));
    }
}

static void
paint_ball (const CaromPen *pen, CaromPoint centre, double radius)
{
  carom_pen_trace_circle (pen, centre, radius);
  carom_pen_fill_and_outline (pen, pen->palette->accent, pen->palette->paper, 1.5, FALSE);
}

static void
paint_mask (const CaromPen *pen, CaromViewport surface, const CaromExercise *exercise,
            gboolean shows_key)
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
  cairo_set_line_join (pen->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (pen->cr, 2 * width);
  carom_pen_set_color (pen, pen->palette->paper, 1);
  cairo_stroke_preserve (pen->cr);
  carom_pen_stroke (pen, pen->palette->accent, width);
}

/* A square for a ball that has stopped, and a ring for one that has not. */
static void
paint_end (const CaromPen *pen, const CaromViewport *viewport, const GArray *moves, guint number)
{
  const CaromMove *last = &g_array_index (moves, CaromMove, moves->len - 1);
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

/* The balls are run if there is a @table. */
static void
paint_room (const CaromPen *pen, CaromViewport surface, const CaromExercise *exercise,
            const CaromTable *table)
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
    paint_end (pen, &viewport, runs->pdata[ball], is_traced ? exercise->n_frames : ball + 1);
}

static void
paint_repair (const CaromPen *pen, CaromViewport surface, const CaromExercise *exercise,
              gboolean shows_key)
{
  g_autofree char *answer = shows_key ? carom_exercise_solve (exercise) : NULL;
  CaromTable table = exercise->table;

  if (answer != NULL)
    carom_repair_parse (answer, &table);
  paint_room (pen, surface, exercise, &table);
}

void
carom_paint_exercise (const CaromPen *pen, CaromRect box, const CaromExercise *exercise,
                      gboolean shows_key)
{
  const CaromViewport surface = enter_box (pen, box, 0);

  if (exercise->figure != NULL)
    paint_figure (pen, surface, exercise->figure, shows_key);
  else if (exercise->topic == CAROM_TOPIC_MASK)
    paint_mask (pen, surface, exercise, shows_key);
  else if (exercise->topic == CAROM_TOPIC_LOOK_UP)
    paint_table (pen, surface, exercise, shows_key);
  else if (exercise->topic == CAROM_TOPIC_PATH)
    paint_room (pen, surface, exercise, shows_key ? &exercise->table : NULL);
  else
    paint_repair (pen, surface, exercise, shows_key);
  cairo_restore (pen->cr);
}

void
carom_paint_exercise_run (const CaromPen *pen, CaromRect box, const CaromExercise *exercise,
                          const CaromTable *table)
{
  /* In a small box the room shrinks, but the balls' numbers do not. */
  paint_room (pen, enter_box (pen, box, 1), exercise, table);
  cairo_restore (pen->cr);
}
