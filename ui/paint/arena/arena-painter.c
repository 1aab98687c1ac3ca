#include "ui/paint/arena/arena-layers.h"
#include "ui/paint/floor-painter.h"

#include <glib/gi18n-lib.h>

#define TEXT_SIZE 13
#define GRID_PITCH 16
#define GRID_ALPHA 0.11
/* More balls than this are a crowd, in which only the selected one has a number and a start. */
#define FEW_BALLS 12
/* Among more walls than this, labels cannot hope to keep clear of them. */
#define FEW_WALLS 40

void
carom_arena_trace_line (const CaromArenaPainting *painting, CaromPoint from, CaromPoint to)
{
  cairo_move_to (painting->pen->cr, from.x, from.y);
  cairo_line_to (painting->pen->cr, to.x, to.y);
}

void
carom_arena_note (const CaromArenaPainting *painting, CaromPinnedNote note, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  note.markup = g_markup_vprintf_escaped (format, args);
  va_end (args);
  g_array_append_val (painting->notes, note);
}

static CaromRect
get_screen (const CaromViewport *viewport)
{
  const CaromPoint corner = carom_viewport_to_surface (viewport, (CaromPoint){ 0, 0 });

  return (CaromRect){ round (corner.x), round (corner.y),
                      round (CAROM_ARENA_WIDTH * viewport->scale),
                      round (CAROM_ARENA_HEIGHT * viewport->scale) };
}

/* Whether the editor's pointer is on this thing, or has chosen it. */
static gboolean
is_marked (const CaromArenaPainting *painting, CaromArenaHandle handle)
{
  const CaromArenaMarks *marks = &painting->picture->marks;
  const CaromArenaHandle body = carom_arena_handle_get_body (handle);

  return marks->has_handles &&
         (carom_arena_handle_equal (body, carom_arena_handle_get_body (marks->chosen)) ||
          carom_arena_handle_equal (body, carom_arena_handle_get_body (marks->hovered)));
}

static void
paint_walls (const CaromArenaPainting *painting, gboolean marked)
{
  const CaromPen *pen = painting->pen;

  for (guint i = 0; i < painting->setup->n_walls; i++)
    if (is_marked (painting, (CaromArenaHandle){ CAROM_ARENA_GRIP_WALL, i }) == marked)
      carom_arena_trace_line (painting, carom_arena_locate (painting, painting->setup->walls[i].a),
                              carom_arena_locate (painting, painting->setup->walls[i].b));
  carom_pen_stroke (pen, marked ? pen->palette->accent : pen->palette->wall,
                    0.62 * painting->radius);
}

static void
paint_route (const CaromArenaPainting *painting, guint index)
{
  const CaromArenaHandle end = { CAROM_ARENA_GRIP_GUARD_ROUTE, index };

  if (!carom_arena_handle_exists (painting->setup, end))
    return;

  carom_arena_trace_line (
      painting, carom_arena_locate (painting, painting->setup->guards[index].position),
      carom_arena_locate (painting, carom_arena_handle_locate (painting->setup, 0, end)));
  carom_pen_stroke (
      painting->pen,
      carom_color_mix (painting->pen->palette->floor, painting->pen->palette->wall, 0.18),
      painting->radius);
}

/* A guard is an eye, which looks along its heading. */
static void
paint_guard (const CaromArenaPainting *painting, guint index)
{
  const CaromPen *pen = painting->pen;
  const CaromPose *pose = &painting->state->poses[index];
  const CaromPoint centre = carom_arena_locate (painting, pose->position);
  const CaromPoint way = carom_heading_to_unit (pose->heading);
  const double radius = 1.6 * painting->radius;
  const gboolean marked = is_marked (painting, (CaromArenaHandle){ CAROM_ARENA_GRIP_GUARD, index });

  carom_pen_trace_circle (pen, centre, radius);
  carom_pen_fill_and_outline (pen, pen->palette->light,
                              marked ? pen->palette->accent : pen->palette->warning,
                              (marked ? 3 : 1.6) * painting->emphasis, FALSE);
  carom_pen_trace_circle (pen, carom_point_along (centre, way, 0.24 * radius), 0.58 * radius);
  carom_pen_fill (pen, pen->palette->paper, 1);
  carom_pen_trace_circle (pen, carom_point_along (centre, way, 0.44 * radius), 0.32 * radius);
  carom_pen_fill (pen, pen->palette->ink, 1);
  if (painting->picture->overlays & CAROM_ARENA_NUMBERS)
    carom_arena_note (painting,
                      (CaromPinnedNote){ centre, centre, radius, atan2 (-way.y, -way.x),
                                         pen->palette->warning, .is_optional = TRUE },
                      _ ("%s %u"), _ ("Guard"), index + 1);
}

static gboolean
stands_out (const CaromArenaPainting *painting, guint ball)
{
  return ball == painting->picture->account.actor || painting->setup->n_balls <= FEW_BALLS;
}

/* Where a ball starts and which way. Once it has left, that shows only to one who may drag it. */
static void
paint_launch (const CaromArenaPainting *painting, guint index)
{
  const CaromPen *pen = painting->pen;
  const CaromArenaHandle aim = { CAROM_ARENA_GRIP_BALL_AIM, index };
  const gboolean has_left = painting->state->frame > 0;
  const CaromPoint start = carom_arena_locate (painting, painting->setup->balls[index].position);
  const CaromPoint tip =
      carom_arena_locate (painting, carom_arena_handle_locate (painting->setup, 0, aim));
  const CaromColor own =
      index == painting->picture->account.actor ? pen->palette->accent : pen->palette->ball;
  const CaromColor color =
      carom_color_mix (pen->palette->floor, own, has_left && !is_marked (painting, aim) ? 0.35 : 1);

  if (has_left && !(painting->picture->marks.has_handles && stands_out (painting, index)))
    return;

  carom_pen_trace_arrow (pen, start, carom_point_between (start, tip, 0.88),
                         0.3 * painting->radius);
  carom_pen_fill (pen, color, 1);
  carom_pen_trace_circle (pen, start, 0.8 * painting->radius);
  carom_pen_fill_and_outline (pen, pen->palette->floor, color, 1.6 * painting->emphasis, FALSE);
}

/* One that is seen has a ring, and one that has escaped is hollow and waits at the edge. */
static void
paint_ball (const CaromArenaPainting *painting, guint index)
{
  const CaromPen *pen = painting->pen;
  const CaromArenaBall *ball = &painting->state->balls[index];
  const gboolean is_selected = index == painting->picture->account.actor;
  const CaromColor color = is_selected ? pen->palette->accent : pen->palette->ball;
  const CaromPoint centre = carom_rect_clamp (get_screen (painting->viewport),
                                              carom_arena_locate (painting, ball->position));
  const double reach = (ball->watchers != 0 ? 1.6 : 1) * painting->radius;
  const char *news = ball->has_escaped ? _ ("Escaped") : _ ("Seen");
  CaromPinnedNote note = { centre, centre, reach, -G_PI_2, color, .is_optional = TRUE };

  if (ball->watchers != 0)
    {
      carom_pen_trace_circle (pen, centre, reach);
      carom_pen_stroke (pen, pen->palette->fault, 2.2 * painting->emphasis);
      note.color = pen->palette->fault;
    }
  carom_pen_trace_circle (pen, centre, painting->radius);
  carom_pen_fill_and_outline (pen, ball->has_escaped ? pen->palette->floor : color,
                              ball->has_escaped ? color : pen->palette->floor,
                              1.4 * painting->emphasis, ball->has_escaped);

  if (!(painting->picture->overlays & CAROM_ARENA_NUMBERS) || !stands_out (painting, index))
    return;
  if (ball->has_escaped || ball->watchers != 0)
    carom_arena_note (painting, note, "<b>%u: %s</b>", index + 1, news);
  else if (painting->setup->n_balls > 1)
    carom_arena_note (painting, note, "<b>%u</b>", index + 1);
}

static void
paint_knob (const CaromArenaPainting *painting, CaromArenaHandle handle)
{
  const CaromPen *pen = painting->pen;
  const gboolean is_hovered = carom_arena_handle_equal (handle, painting->picture->marks.hovered);

  if (!carom_arena_handle_exists (painting->setup, handle))
    return;

  carom_pen_trace_circle (
      pen,
      carom_arena_locate (
          painting, carom_arena_handle_locate (painting->setup, painting->state->frame, handle)),
      (is_hovered ? 6.5 : 4.5) * painting->emphasis);
  carom_pen_fill_and_outline (pen, pen->palette->paper,
                              is_marked (painting, handle) ||
                                      handle.grip == CAROM_ARENA_GRIP_BALL_AIM
                                  ? pen->palette->accent
                                  : pen->palette->warning,
                              1.8 * painting->emphasis, FALSE);
}

static void
paint_handles (const CaromArenaPainting *painting)
{
  const CaromArenaMarks *marks = &painting->picture->marks;
  const CaromArenaHandle marked[] = { marks->chosen, marks->hovered };

  for (guint i = 0; i < painting->setup->n_guards; i++)
    for (CaromArenaGrip grip = CAROM_ARENA_GRIP_GUARD_AIM; grip <= CAROM_ARENA_GRIP_GUARD_ROUTE;
         grip++)
      paint_knob (painting, (CaromArenaHandle){ grip, i });

  if (painting->state->frame == 0)
    paint_knob (painting,
                (CaromArenaHandle){ CAROM_ARENA_GRIP_BALL_AIM, painting->picture->account.actor });

  for (guint i = 0; i < G_N_ELEMENTS (marked); i++)
    if (carom_arena_handle_get_body (marked[i]).grip == CAROM_ARENA_GRIP_WALL)
      {
        paint_knob (painting, (CaromArenaHandle){ CAROM_ARENA_GRIP_WALL_START, marked[i].index });
        paint_knob (painting, (CaromArenaHandle){ CAROM_ARENA_GRIP_WALL_END, marked[i].index });
      }
    else if (marked[i].grip == CAROM_ARENA_GRIP_BALL_AIM)
      paint_knob (painting, marked[i]);
}

static void
paint_cursor (const CaromArenaPainting *painting)
{
  const CaromPoint centre = carom_arena_locate (painting, painting->picture->marks.cursor);

  for (int heading = 0; heading < 360; heading += 90)
    carom_arena_trace_line (
        painting,
        carom_point_along (centre, carom_heading_to_unit (heading), 5 * painting->emphasis),
        carom_point_along (centre, carom_heading_to_unit (heading), 16 * painting->emphasis));
  carom_pen_stroke (painting->pen, painting->pen->palette->ink, 2 * painting->emphasis);
}

static void
paint_notes (const CaromArenaPainting *painting)
{
  const double size = round (TEXT_SIZE * painting->emphasis);
  const double side = 1.4 * painting->radius;
  g_auto (CaromLabelLayout) layout;

  carom_label_layout_init (&layout, carom_viewport_get_bounds (painting->viewport));
  for (guint i = 0; i < painting->setup->n_balls; i++)
    carom_label_layout_avoid (
        &layout,
        carom_rect_around (carom_arena_locate (painting, painting->state->balls[i].position), side,
                           side));
  for (guint i = 0; i < painting->setup->n_guards; i++)
    carom_label_layout_avoid (
        &layout,
        carom_rect_around (carom_arena_locate (painting, painting->state->poses[i].position),
                           1.6 * side, 1.6 * side));
  for (guint i = 0; i < painting->setup->n_walls && painting->setup->n_walls <= FEW_WALLS; i++)
    {
      const CaromArenaWall wall = painting->setup->walls[i];
      const CaromPinnedNote line = { carom_arena_locate (painting, wall.a),
                                     carom_arena_locate (painting, wall.b) };

      g_array_append_val (painting->notes, line);
    }
  carom_pinned_notes_place (painting->notes, painting->pen, &layout, size);
  carom_pinned_notes_paint (painting->notes, painting->pen, size);
}

static void
paint_ground (const CaromArenaPainting *painting)
{
  const CaromArenaOverlays overlays = painting->picture->overlays;
  cairo_t *cr = painting->pen->cr;

  carom_paint_floor (painting->pen, get_screen (painting->viewport),
                     GRID_PITCH * painting->viewport->scale, GRID_ALPHA);
  cairo_save (cr);
  carom_pen_trace_rect (painting->pen, get_screen (painting->viewport), 0);
  cairo_clip (cr);
  for (guint i = 0; i < painting->setup->n_guards; i++)
    paint_route (painting, i);
  for (guint i = 0; i < painting->setup->n_guards; i++)
    carom_arena_paint_light (painting, i);
  if (overlays & CAROM_ARENA_PATH)
    carom_arena_paint_path (painting);
  if (overlays & CAROM_ARENA_TRAILS)
    carom_arena_paint_trails (painting);
  cairo_restore (cr);
}

void
carom_paint_arena (const CaromPen *pen, const CaromViewport *viewport,
                   const CaromArenaPicture *picture)
{
  const CaromArenaSetup *setup = picture->account.setup;
  const double emphasis = carom_viewport_get_emphasis (viewport);
  g_autoptr (GArray) notes = carom_pinned_notes_new ();
  /* A ball is a point, so its mark stops growing as the user zooms in on a step. */
  const CaromArenaPainting painting = { pen,
                                        viewport,
                                        picture,
                                        setup,
                                        picture->account.state,
                                        emphasis,
                                        CLAMP (2.8 * viewport->scale, 5, 8 * emphasis),
                                        notes };

  cairo_save (pen->cr);
  cairo_set_line_cap (pen->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (pen->cr, CAIRO_LINE_JOIN_ROUND);
  paint_ground (&painting);
  for (guint i = 0; i < setup->n_balls; i++)
    paint_launch (&painting, i);
  paint_walls (&painting, FALSE);
  paint_walls (&painting, TRUE);
  if (picture->overlays & CAROM_ARENA_BOUNCE)
    carom_arena_paint_bounce (&painting);
  if (picture->overlays & CAROM_ARENA_SIGHT)
    carom_arena_paint_sight (&painting);
  for (guint i = 0; i < setup->n_guards; i++)
    paint_guard (&painting, i);
  for (guint i = 0; i < setup->n_balls; i++)
    paint_ball (&painting, i);
  paint_notes (&painting);
  if (picture->marks.has_handles)
    paint_handles (&painting);
  if (picture->marks.has_cursor)
    paint_cursor (&painting);
  cairo_restore (pen->cr);
}
