#include "ui/paint/flight-overlays.h"

#include "ui/paint/notes.h"

#include <glib/gi18n-lib.h>

#define TEXT_SIZE 13
#define GRID_PITCH 32

typedef struct
{
  CaromLabelRequest request;
  CaromColor color;
  char *markup;
} Note;

static void
clear_note (gpointer data)
{
  g_free (((Note *) data)->markup);
}

void
carom_flight_note (const CaromFlightPainting *painting, CaromPair anchor, CaromPair shun,
                   CaromColor color, const char *format, ...)
{
  Note note = { { carom_viewport_locate_pair (painting->viewport, anchor), 2,
                  atan2 (anchor.y - shun.y, anchor.x - shun.x) },
                color };
  va_list args;

  va_start (args, format);
  note.markup = g_markup_vprintf_escaped (format, args);
  va_end (args);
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

static void
paint_screen (const CaromPen *pen, const CaromViewport *viewport)
{
  const CaromRect screen = get_screen (viewport);

  carom_pen_set_color (pen, pen->palette->backdrop, 1);
  cairo_paint (pen->cr);
  carom_pen_trace_rect (pen, screen, 0);
  carom_pen_fill (pen, pen->palette->floor, 1);

  for (int x = 0; x <= CAROM_SCREEN_WIDTH; x += GRID_PITCH)
    carom_pen_trace_rect (
        pen, (CaromRect){ screen.x + round (x * viewport->scale), screen.y, 1, screen.height }, 0);
  for (int y = 0; y <= CAROM_SCREEN_HEIGHT; y += GRID_PITCH)
    carom_pen_trace_rect (
        pen, (CaromRect){ screen.x, screen.y + round (y * viewport->scale), screen.width, 1 }, 0);
  carom_pen_fill (pen, pen->palette->grid, 0.18);
}

static void
paint_readouts (const CaromFlightPainting *painting, CaromLabelLayout *layout)
{
  const CaromFlightView *view = painting->view;
  const CaromReadouts *counts = &view->readouts;
  const CaromRect screen = get_screen (painting->viewport);
  const double size = round (1.1 * TEXT_SIZE * painting->emphasis);
  /* Translators: the article's names for hits, shots, frames of contact and accuracy. */
  g_autofree char *text =
      view->is_game
          ? g_strdup_printf (_ ("HIT %u  SHOT %u  COL %u  ACC %u%%  ROCKS %u"), counts->score,
                             counts->shots, counts->collisions, counts->accuracy, counts->rocks)
          : g_strdup_printf (_ ("HEADING %d°    SPEED %u"), view->ship.heading, view->ship.speed);
  g_autofree char *markup =
      g_markup_printf_escaped ("<span weight='bold' font_features='tnum'>%s</span>", text);
  CaromRect box = carom_pen_measure (painting->pen, markup, size);

  box.x = fmax (screen.x, 0) + size / 2;
  box.y = fmax (screen.y, 0) + size / 3;
  box.width = fmin (box.width, painting->viewport->width - box.x - size / 2);
  carom_label_layout_take (layout, box);
  carom_pen_write (painting->pen, box, size, painting->pen->palette->ink, markup);
}

static void
paint_words (const CaromFlightPainting *painting)
{
  const CaromRect bounds = carom_viewport_get_bounds (painting->viewport);
  const double side = 2 * CAROM_SPRITE_RADIUS * painting->viewport->scale;
  g_auto (CaromLabelLayout) layout;

  carom_label_layout_init (&layout, bounds);
  paint_readouts (painting, &layout);
  carom_label_layout_reserve (
      &layout, carom_rect_around (
                   carom_viewport_locate_pair (painting->viewport,
                                               painting->view->sprites[CAROM_SHIP_ACTOR].position),
                   0.8 * side, 0.8 * side));
  for (guint actor = CAROM_FIRST_ROCK; actor < painting->view->n_sprites; actor++)
    if (painting->view->sprites[actor].is_in_play)
      carom_label_layout_avoid (
          &layout,
          carom_rect_around (carom_viewport_locate_pair (painting->viewport,
                                                         painting->view->sprites[actor].position),
                             side, side));

  for (guint i = 0; i < painting->notes->len; i++)
    {
      const Note *note = &g_array_index (painting->notes, Note, i);

      if (carom_rect_overlaps (carom_rect_grow (bounds, side),
                               carom_rect_around (note->request.anchor, 0, 0)))
        carom_paint_note (painting->pen, &layout, note->request,
                          round (TEXT_SIZE * painting->emphasis), note->color, note->markup);
    }
}

void
carom_paint_flight (const CaromPen *pen, const CaromViewport *viewport,
                    const CaromFlightPicture *picture)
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
    { CAROM_FLIGHT_WRAP, carom_overlay_wrap },
    { CAROM_FLIGHT_BOXES, carom_overlay_boxes },
    { CAROM_FLIGHT_VECTORS, carom_overlay_vectors },
    { CAROM_FLIGHT_HEADING, carom_overlay_heading },
  };
  g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (Note));
  const CaromFlightPainting painting = {
    pen, viewport, &picture->view, picture->selected, carom_viewport_get_emphasis (viewport), notes
  };

  g_array_set_clear_func (notes, clear_note);
  paint_screen (pen, viewport);

  cairo_save (pen->cr);
  carom_pen_trace_rect (pen, get_screen (viewport), 0);
  cairo_clip (pen->cr);
  for (guint i = 0; i < G_N_ELEMENTS (overlays); i++)
    if (picture->overlays & overlays[i].overlay && overlays[i].is_beneath)
      overlays[i].paint (&painting);
  carom_paint_sprites (pen, viewport, &picture->view, picture->selected);
  cairo_restore (pen->cr);

  for (guint i = 0; i < G_N_ELEMENTS (overlays); i++)
    if (picture->overlays & overlays[i].overlay && !overlays[i].is_beneath)
      overlays[i].paint (&painting);
  paint_words (&painting);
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
