#include "core/figures/working.h"
#include "core/flight/bearing.h"
#include "core/flight/miss.h"
#include "core/flight/shown.h"
#include "ui/paint/flight-overlays.h"

#include <glib/gi18n-lib.h>

#define FAR_OFF 400

static const CaromSpriteView *
get_target (const CaromFlightPainting *painting)
{
  const CaromSpriteView *sprite = &painting->view->sprites[painting->selected];

  return painting->selected != CAROM_SHIP_ACTOR && sprite->is_in_play ? sprite : NULL;
}

static CaromFlightSubject
get_sprite_subject (const CaromSpriteView *sprite, CaromPair side)
{
  return (CaromFlightSubject){ sprite->position, sprite->position,
                               carom_pair_along (sprite->position, side, -1), CAROM_SPRITE_RADIUS };
}

static void
paint_selected_glide (const CaromFlightPainting *painting, const CaromSpriteView *sprite)
{
  const CaromGlideView *glide = &sprite->glide;
  const CaromPen *pen = painting->pen;
  const CaromColor color = pen->palette->probes[2];

  carom_flight_trace_line (painting, glide->from, sprite->position);
  carom_pen_stroke (pen, color, 2.4 * painting->emphasis);
  carom_flight_trace_line (painting, sprite->position, glide->to);
  carom_pen_stroke_dashed (pen, color, 1.6 * painting->emphasis);
  carom_pen_trace_circle (pen, carom_viewport_locate_pair (painting->viewport, glide->from),
                          4 * painting->emphasis);
  carom_pen_trace_circle (pen, carom_viewport_locate_pair (painting->viewport, glide->to),
                          4 * painting->emphasis);
  carom_pen_fill (pen, color, 1);
  if (carom_sprite_is_in_sight (sprite))
    carom_flight_note (painting, get_sprite_subject (sprite, (CaromPair){ 0, -1 }), color,
                       _ ("%u/%u of the way"), glide->elapsed, glide->duration);
}

/* Bullets come in streams, so only the selected one has its path. */
void
carom_overlay_glides (const CaromFlightPainting *painting)
{
  const CaromPen *pen = painting->pen;
  const CaromSpriteView *target = get_target (painting);

  for (guint actor = CAROM_FIRST_ROCK; actor < painting->view->n_sprites; actor++)
    {
      const CaromSpriteView *sprite = &painting->view->sprites[actor];

      if (!sprite->is_in_play || !sprite->is_gliding)
        continue;

      carom_flight_trace_line (painting, sprite->position, sprite->glide.to);
      carom_pen_stroke (pen, carom_color_mix (pen->palette->floor, pen->palette->grid, 0.7),
                        painting->emphasis);
      carom_pen_trace_circle (pen,
                              carom_viewport_locate_pair (painting->viewport, sprite->glide.to),
                              2.5 * painting->emphasis);
      carom_pen_fill (pen, pen->palette->grid, 1);
    }

  if (target != NULL && target->is_gliding)
    paint_selected_glide (painting, target);
}

static CaromRect
locate_box (const CaromFlightPainting *painting, CaromHitBox box)
{
  const CaromPoint corner =
      carom_viewport_locate_pair (painting->viewport, (CaromPair){ box.x, box.y });
  const double side = box.size * painting->viewport->scale;

  return (CaromRect){ corner.x, corner.y, side, side };
}

static gboolean
is_on_screen (CaromHitBox box)
{
  return carom_rect_overlaps ((CaromRect){ 0, 0, CAROM_SCREEN_WIDTH, CAROM_SCREEN_HEIGHT },
                              (CaromRect){ box.x, box.y, box.size, box.size });
}

/* A note goes by the part of a box that is on the screen, or by the nearest edge. */
static CaromFlightSubject
get_box_subject (CaromHitBox box)
{
  const CaromPair middle = { CLAMP (box.x + box.size / 2, 0, CAROM_SCREEN_WIDTH),
                             CLAMP (box.y + box.size / 2, 0, CAROM_SCREEN_HEIGHT) };

  return (CaromFlightSubject){ middle, middle, { middle.x, middle.y - 1 }, box.size / 2 };
}

static void
paint_clash (const CaromFlightPainting *painting, const CaromClashView *clash)
{
  const CaromColor color = painting->pen->palette->fault;
  const gboolean is_in_sight = is_on_screen (clash->boxes[0]) || is_on_screen (clash->boxes[1]);

  for (guint i = 0; i < G_N_ELEMENTS (clash->boxes) && is_in_sight; i++)
    {
      const CaromRect place = locate_box (painting, clash->boxes[i]);

      carom_pen_trace_rect (painting->pen, place, 0);
      carom_pen_set_color (painting->pen, color, 0.2);
      cairo_fill_preserve (painting->pen->cr);
      carom_pen_stroke (painting->pen, color, 1.8 * painting->emphasis);
      carom_label_layout_reserve (painting->layout, place);
    }
  carom_flight_note (painting, get_box_subject (clash->boxes[1]), color,
                     "<b>%s AND %s = %s</b>%s%s", carom_show_mask (clash->masks[0]).text,
                     carom_show_mask (clash->masks[1]).text,
                     carom_show_mask (clash->masks[0] & clash->masks[1]).text,
                     is_in_sight ? "" : "\n", is_in_sight ? "" : _ ("a hit beyond this edge"));
}

/* Where the two boxes were, dashed. */
static void
paint_miss (const CaromFlightPainting *painting, const CaromMissView *miss)
{
  const CaromColor color = painting->pen->palette->warning;
  CaromFlightSubject subject = get_box_subject (miss->boxes[0]);

  if (!is_on_screen (miss->boxes[0]) || !is_on_screen (miss->boxes[1]))
    return;

  for (guint i = 0; i < G_N_ELEMENTS (miss->boxes); i++)
    carom_pen_trace_rect (painting->pen, locate_box (painting, miss->boxes[i]), 0);
  carom_pen_stroke_dashed (painting->pen, color, 1.4 * painting->emphasis);
  subject.is_optional = TRUE;
  carom_flight_note (painting, subject, color, _ ("a miss in frame %u"), miss->frame);
}

static gboolean
is_of_this_frame (const CaromFlightView *view, const CaromClashView *clash)
{
  return clash->frame != 0 && clash->frame == view->frame;
}

/* The note of a clash has the masks of both. */
static gboolean
is_clashing (const CaromFlightView *view, guint actor)
{
  for (guint i = 0; i <= view->n_hits; i++)
    {
      const CaromClashView *clash = i < view->n_hits ? &view->hits[i] : &view->contact;

      if (is_of_this_frame (view, clash) &&
          (clash->actors[0] == actor || clash->actors[1] == actor))
        return TRUE;
    }
  return FALSE;
}

static void
paint_box (const CaromFlightPainting *painting, guint actor)
{
  const CaromSpriteView *sprite = &painting->view->sprites[actor];
  const CaromColor color = painting->pen->palette->probes[3];
  CaromFlightSubject subject = get_box_subject (sprite->box);

  carom_pen_trace_rect (painting->pen, locate_box (painting, sprite->box), 0);
  carom_pen_stroke (painting->pen, color, 1.4 * painting->emphasis);

  /* Bullets come in streams, so only the selected one has its mask. */
  subject.is_optional = sprite->kind == CAROM_SPRITE_ROCK && actor != painting->selected;
  if (sprite->kind != CAROM_SPRITE_BULLET || actor == painting->selected)
    carom_flight_note (painting, subject, color, "%s", carom_show_mask (sprite->mask).text);
}

void
carom_overlay_boxes (const CaromFlightPainting *painting)
{
  const CaromFlightView *view = painting->view;
  const CaromMissView *miss = carom_flight_find_miss (view, painting->selected);

  for (guint i = 0; i < view->n_hits; i++)
    if (is_of_this_frame (view, &view->hits[i]))
      paint_clash (painting, &view->hits[i]);
  if (is_of_this_frame (view, &view->contact))
    paint_clash (painting, &view->contact);

  for (guint actor = 0; actor < view->n_sprites && view->is_game; actor++)
    if (view->sprites[actor].is_in_play && is_on_screen (view->sprites[actor].box) &&
        !is_clashing (view, actor))
      paint_box (painting, actor);
  if (miss != NULL)
    paint_miss (painting, miss);
}

/* The end of the part that is drawn of a line from the ship, which is always on the screen. */
static CaromPair
cut_at_the_edge (CaromPair ship, CaromPair target)
{
  const CaromPair way = { target.x - ship.x, target.y - ship.y };
  const double across = way.x != 0 ? (CLAMP (target.x, 0, CAROM_SCREEN_WIDTH) - ship.x) / way.x : 1;
  const double down = way.y != 0 ? (CLAMP (target.y, 0, CAROM_SCREEN_HEIGHT) - ship.y) / way.y : 1;

  return carom_pair_along (ship, way, fmin (across, down));
}

void
carom_overlay_bearing (const CaromFlightPainting *painting)
{
  const CaromPalette *palette = painting->pen->palette;
  const CaromFlightView *view = painting->view;
  const guint actor = carom_bearing_choose_target (view, painting->selected);

  if (actor == CAROM_NO_ACTOR)
    return;

  const CaromBearing bearing = carom_bearing_find (view, actor);
  const CaromColor color = bearing.sign == 0  ? palette->ink
                           : bearing.sign > 0 ? palette->accent
                                              : palette->fault;
  const CaromPair ship = view->sprites[CAROM_SHIP_ACTOR].position;
  const CaromPair target = cut_at_the_edge (ship, view->sprites[actor].position);
  const CaromPair ahead = carom_pair_along (ship, view->ship.nose, FAR_OFF);

  carom_flight_trace_line (painting, carom_pair_along (ship, view->ship.nose, -FAR_OFF), ahead);
  carom_pen_stroke (painting->pen, carom_color_mix (palette->floor, palette->accent, 0.5),
                    painting->emphasis);
  carom_flight_trace_line (painting, ship, target);
  carom_pen_stroke_dashed (painting->pen, color, 2 * painting->emphasis);
  if (bearing.heading.is_defined)
    carom_flight_note (painting, (CaromFlightSubject){ ship, target, ahead }, color,
                       "<b>%s</b> (%s)", bearing.advice, carom_sign_get_number (bearing.sign));
}
