#include "ui/plot/exercise-painter.h"

#include "ui/paint/table-painter.h"
#include "ui/plot/exercise-pictures.h"
#include "ui/plot/plot.h"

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
paint_figure (const CaromPen *pen, CaromViewport viewport, const CaromExercise *exercise,
              gboolean shows_key)
{
  const CaromFigure *figure = exercise->figure;
  const guint question_stage = carom_figure_get_painter (figure)->question_stage;
  const CaromFigurePicture picture = { figure,
                                       .stage = shows_key ? CAROM_ALL_STAGES : question_stage,
                                       .selected = CAROM_NO_HANDLE };

  viewport.is_endless = TRUE;
  carom_viewport_fit (&viewport, carom_figure_picture_get_world (&picture));
  carom_paint_figure (pen, &viewport, &picture);
}

static void
paint_rows (const CaromPen *pen, CaromViewport viewport, const CaromTablePicture *picture)
{
  const CaromTable *table = &picture->report.table;
  CaromTableLayout layout =
      carom_table_layout_new (table->ways, carom_table_get_rows_in_use (table) | picture->light.row,
                              carom_viewport_get_bounds (&viewport));

  /* A last row stands for the empty ones, and only a widget can unfold it. */
  if (layout.masks[layout.n_rows - 1] == CAROM_OTHER_MASKS)
    {
      layout.n_rows--;
      cairo_translate (pen->cr, 0, layout.scale * layout.row_height / 2);
    }
  carom_paint_table (pen, &layout, picture);
}

static void
paint_table (const CaromPen *pen, CaromViewport viewport, const CaromExercise *exercise,
             gboolean shows_key)
{
  CaromTablePicture picture = { { exercise->table } };

  if (shows_key)
    picture.light = (CaromTableLight){ exercise->cell.from, 1U << exercise->cell.mask, TRUE };
  paint_rows (pen, viewport, &picture);
}

void
carom_paint_exercise (const CaromPen *pen, CaromRect box, const CaromExercise *exercise,
                      gboolean shows_key)
{
  static CaromExercisePicture *const pictures[CAROM_N_TOPICS] = {
    [CAROM_TOPIC_MASK] = carom_paint_mask_exercise,
    [CAROM_TOPIC_LOOK_UP] = paint_table,
    [CAROM_TOPIC_PATH] = carom_paint_path_exercise,
    [CAROM_TOPIC_REPAIR] = carom_paint_repair_exercise,
    [CAROM_TOPIC_STEP] = carom_paint_step_exercise,
    [CAROM_TOPIC_MIRROR] = carom_paint_mirror_exercise,
    [CAROM_TOPIC_LANDING] = carom_paint_landing_exercise,
    [CAROM_TOPIC_FIXED] = carom_paint_fixed_exercise,
    [CAROM_TOPIC_REFLECTION] = carom_paint_reflection_exercise,
    [CAROM_TOPIC_FLIGHT] = carom_paint_flight_exercise,
    [CAROM_TOPIC_BOXES] = carom_paint_boxes_exercise,
  };
  CaromExercisePicture *paint = exercise->figure != NULL ? paint_figure : pictures[exercise->topic];

  paint (pen, enter_box (pen, box, 0), exercise, shows_key);
  cairo_restore (pen->cr);
}

void
carom_paint_exercise_run (const CaromPen *pen, CaromRect box, const CaromExercise *exercise,
                          const CaromTable *table)
{
  /* In a small box the room shrinks, but the balls' numbers do not. */
  carom_paint_exercise_room (pen, enter_box (pen, box, 1), exercise, table);
  cairo_restore (pen->cr);
}

void
carom_paint_exercise_attempt (const CaromPen *pen, CaromRect box, const CaromExercise *exercise,
                              const CaromTable *table)
{
  carom_paint_exercise_room (pen, enter_box (pen, box, 0), exercise, table);
  cairo_restore (pen->cr);
}

static CaromTableLight
light_first_stop (const CaromExercise *exercise, const CaromTable *table)
{
  for (guint ball = 0; ball < exercise->n_balls; ball++)
    {
      g_autoptr (GArray) moves = carom_exercise_run (exercise, ball, table);
      const CaromMove *last = &g_array_index (moves, CaromMove, moves->len - 1);

      if (last->event == CAROM_BOUNCE_EVENT_NO_RULE)
        return (CaromTableLight){ last->from, 1U << last->mask, TRUE };
    }
  return (CaromTableLight){ 0 };
}

void
carom_paint_exercise_table (const CaromPen *pen, CaromRect box, const CaromExercise *exercise,
                            const CaromTable *table)
{
  const CaromTablePicture picture = { { *table }, light_first_stop (exercise, table) };

  paint_rows (pen, enter_box (pen, box, 0), &picture);
  cairo_restore (pen->cr);
}
