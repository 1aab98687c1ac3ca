#include "ui/paint/flight-overlays.h"
#include "ui/paint/floor-painter.h"

#include <glib/gi18n-lib.h>

#define TEXT_SIZE 13
#define GRID_PITCH 32
#define GRID_ALPHA 0.18
/* Half the width of a line that a note names. */
#define LINE_RADIUS 2.5

static CaromPinnedNote
make_note (const CaromFlightPainting *painting, CaromFlightSubject subject)
{
  const CaromPair along = { subject.to.x - subject.from.x, subject.to.y - subject.from.y };
  const CaromPair away = { subject.from.x - subject.shun.x, subject.from.y - subject.shun.y };
  const double side = along.x * away.y > along.y * away.x ? G_PI_2 : -G_PI_2;

  return (CaromPinnedNote){
    .from = carom_viewport_locate_pair (painting->viewport, subject.from),
    .to = carom_viewport_locate_pair (painting->viewport, subject.to),
    .radius = fmax (subject.radius * painting->viewport->scale, LINE_RADIUS * painting->emphasis),
    .angle =
        along.x == 0 && along.y == 0 ? atan2 (away.y, away.x) : atan2 (along.y, along.x) + side,
    .is_optional = subject.is_optional,
  };
}

void
carom_flight_note (const CaromFlightPainting *painting, CaromFlightSubject subject,
                   CaromColor color, const char *format, ...)
{
  CaromPinnedNote note = make_note (painting, subject);
  va_list args;

  note.color = color;
  va_start (args, format);
  note.markup = g_markup_vprintf_escaped (format, args);
  va_end (args);
  g_array_append_val (painting->notes, note);
}

void
carom_flight_spare_line (const CaromFlightPainting *painting, CaromPair from, CaromPair to)
{
  const CaromPinnedNote note = make_note (painting, (CaromFlightSubject){ from, to });

  g_array_append_val (painting->notes, note);
}

void
carom_flight_trace_line (const CaromFlightPainting *painting, CaromPair from, CaromPair to)
{
  const CaromPoint a = carom_viewport_locate_pair (painting->viewport, from);
  const CaromPoint b = carom_viewport_locate_pair (painting->viewport, to);

  cairo_move_to (painting->pen->cr, a.x, a.y);
  cairo_line_to (painting->pen->cr, b.x, b.y);
}

static CaromRect
get_screen (const CaromViewport *viewport)
{
  const CaromPoint corner = carom_viewport_to_surface (viewport, (CaromPoint){ 0, 0 });

  return (CaromRect){ corner.x, corner.y, round (CAROM_SCREEN_WIDTH * viewport->scale),
                      round (CAROM_SCREEN_HEIGHT * viewport->scale) };
}

/* Returns the part of the surface that is below it. Once the screen is zoomed past the top of the
 * surface, the scoreboard stays there. */
static CaromRect
paint_scoreboard (const CaromPen *pen, const CaromViewport *viewport, const CaromFlightView *view,
                  double size)
{
  const CaromReadouts *counts = &view->readouts;
  const CaromRect screen = get_screen (viewport);
  g_autofree char *text =
      view->is_game
          /* Translators: the scoreboard. A contact is a frame in which the ship touches a rock. */
          ? g_strdup_printf (_ ("Hits %u    Shots %u    Accuracy %u%%    Contacts %u"),
                             counts->score, counts->shots, counts->accuracy, counts->collisions)
          : g_strdup_printf (_ ("Heading %d°    Speed %u"), view->ship.heading, view->ship.speed);
  g_autofree char *markup =
      g_markup_printf_escaped ("<span weight='bold' font_features='tnum'>%s</span>", text);
  CaromRect box = carom_pen_measure (pen, markup, size);
  const double foot = ceil (CLAMP (screen.y, box.height + 2, viewport->height));

  box.width = fmin (box.width, viewport->width - size);
  box.x = CLAMP (screen.x, size / 2, viewport->width - size / 2 - box.width);
  box.y = foot - box.height - 2;
  carom_pen_trace_rect (pen, (CaromRect){ 0, 0, viewport->width, foot }, 0);
  carom_pen_fill (pen, pen->palette->backdrop, 1);
  carom_pen_write (pen, box, size, pen->palette->ink, markup);
  return (CaromRect){ 0, foot, viewport->width, viewport->height - foot };
}

/* No note covers the ship, and one covers a rock only for want of other room. */
static void
spare_sprites (const CaromFlightPainting *painting)
{
  const double side = 1.6 * CAROM_SPRITE_RADIUS * painting->viewport->scale;

  for (guint actor = 0; actor < painting->view->n_sprites; actor++)
    {
      const CaromSpriteView *sprite = &painting->view->sprites[actor];
      const CaromRect place = carom_rect_around (
          carom_viewport_locate_pair (painting->viewport, sprite->position), side, side);

      if (sprite->kind == CAROM_SPRITE_SHIP)
        carom_label_layout_reserve (painting->layout, place);
      else if (sprite->kind == CAROM_SPRITE_ROCK && sprite->is_in_play)
        carom_label_layout_avoid (painting->layout, place);
    }
}

static void
paint_overlays (const CaromFlightPainting *painting, CaromFlightOverlays chosen,
                gboolean is_beneath)
{
  static const struct
  {
    CaromFlightOverlays overlay;
    void (*paint) (const CaromFlightPainting *painting);
    gboolean is_beneath;
  } overlays[] = {
    { CAROM_FLIGHT_TRAIL, carom_overlay_trail, TRUE },
    { CAROM_FLIGHT_GLIDES, carom_overlay_glides, TRUE },
    { CAROM_FLIGHT_BEARING, carom_overlay_bearing, TRUE },
    { CAROM_FLIGHT_VECTORS, carom_overlay_vectors },
    { CAROM_FLIGHT_HEADING, carom_overlay_heading },
    { CAROM_FLIGHT_WRAP, carom_overlay_wrap },
    { CAROM_FLIGHT_BOXES, carom_overlay_boxes },
  };

  for (guint i = 0; i < G_N_ELEMENTS (overlays); i++)
    if (chosen & overlays[i].overlay && overlays[i].is_beneath == is_beneath)
      overlays[i].paint (painting);
}

GArray *
carom_paint_flight_with_notes (const CaromPen *pen, const CaromViewport *viewport,
                               const CaromFlightPicture *picture)
{
  const double emphasis = carom_viewport_get_emphasis (viewport);
  const double size = round (TEXT_SIZE * emphasis);
  g_auto (CaromLabelLayout) layout;
  const CaromFlightPainting painting = {
    pen, viewport, &picture->view, picture->selected, emphasis, carom_pinned_notes_new (), &layout
  };

  carom_paint_floor (pen, get_screen (viewport), GRID_PITCH * viewport->scale, GRID_ALPHA);

  const CaromRect room = paint_scoreboard (pen, viewport, &picture->view, round (1.1 * size));

  carom_label_layout_init (&layout, room);
  spare_sprites (&painting);

  cairo_save (pen->cr);
  carom_pen_trace_rect (pen, room, 0);
  cairo_clip (pen->cr);

  cairo_save (pen->cr);
  carom_pen_trace_rect (pen, get_screen (viewport), 0);
  cairo_clip (pen->cr);
  paint_overlays (&painting, picture->overlays, TRUE);
  carom_paint_sprites (pen, viewport, &picture->view, picture->selected);
  cairo_restore (pen->cr);

  paint_overlays (&painting, picture->overlays, FALSE);
  cairo_restore (pen->cr);

  carom_pinned_notes_place (painting.notes, pen, &layout, size);
  carom_pinned_notes_paint (painting.notes, pen, size);
  return painting.notes;
}

void
carom_paint_flight (const CaromPen *pen, const CaromViewport *viewport,
                    const CaromFlightPicture *picture)
{
  g_array_unref (carom_paint_flight_with_notes (pen, viewport, picture));
}

guint
carom_flight_pick (const CaromFlightView *view, const CaromViewport *viewport, CaromPoint point)
{
  double best_distance = 2 * CAROM_SPRITE_RADIUS * viewport->scale;
  guint best = CAROM_NO_ACTOR;

  for (guint actor = 0; actor < view->n_sprites; actor++)
    {
      const double distance = carom_point_get_distance (
          carom_viewport_locate_pair (viewport, view->sprites[actor].position), point);

      if (view->sprites[actor].is_in_play && distance < best_distance)
        {
          best = actor;
          best_distance = distance;
        }
    }
  return best;
}
