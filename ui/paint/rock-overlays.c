#include "core/figures/working.h"
#include "core/flight/bearing.h"
#include "ui/paint/flight-overlays.h"

#include <glib/gi18n-lib.h>

#define FAR_OFF 400

static const CaromSpriteView *
get_target (const CaromFlightPainting *painting)
{
  const CaromSpriteView *sprite = &painting->view->sprites[painting->selected];

  return painting->selected != CAROM_SHIP_ACTOR && sprite->is_in_play ? sprite : NULL;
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
  carom_flight_note (painting,
                     carom_pair_along (sprite->position, (CaromPair){ 0, -1 }, CAROM_SPRITE_RADIUS),
                     sprite->position, color, _ ("MAP: %u of %u frames, so %.0f%% of the way"),
                     glide->elapsed, glide->duration, 100.0 * glide->elapsed / glide->duration);
}

void
carom_overlay_glides (const CaromFlightPainting *painting)
{
  const CaromPen *pen = painting->pen;
  const CaromSpriteView *target = get_target (painting);

  for (guint actor = CAROM_FIRST_BULLET; actor < painting->view->n_sprites; actor++)
    {
      const CaromSpriteView *sprite = &painting->view->sprites[actor];

      if (!sprite->is_in_play || !sprite->is_gliding)
        continue;

      carom_flight_trace_line (painting, sprite->glide.from, sprite->glide.to);
      carom_pen_stroke (pen,
                        carom_color_mix (pen->palette->floor, pen->palette->grid,
                                         sprite->kind == CAROM_SPRITE_ROCK ? 0.55 : 0.25),
                        painting->emphasis);
      carom_pen_trace_circle (pen,
                              carom_viewport_locate_pair (painting->viewport, sprite->glide.to),
                              2.5 * painting->emphasis);
      carom_pen_fill (pen, pen->palette->grid, 1);
    }

  if (target != NULL && target->is_gliding)
    paint_selected_glide (painting, target);
}

static void
trace_box (const CaromFlightPainting *painting, CaromHitBox box)
{
  const CaromPoint corner =
      carom_viewport_locate_pair (painting->viewport, (CaromPair){ box.x, box.y });

  carom_pen_trace_rect (painting->pen,
                        (CaromRect){ corner.x, corner.y, box.size * painting->viewport->scale,
                                     box.size * painting->viewport->scale },
                        0);
}

static void
paint_clash (const CaromFlightPainting *painting, const CaromClashView *clash)
{
  const CaromColor color = painting->pen->palette->fault;

  if (clash->frame == 0 || painting->view->frame - clash->frame >= CAROM_NOTE_FRAMES)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (clash->boxes); i++)
    {
      trace_box (painting, clash->boxes[i]);
      carom_pen_set_color (painting->pen, color, 0.2);
      cairo_fill_preserve (painting->pen->cr);
      carom_pen_stroke (painting->pen, color, 1.8 * painting->emphasis);
    }
  carom_flight_note (painting,
                     carom_pair_along (clash->place, (CaromPair){ 0, 1 }, CAROM_SPRITE_RADIUS),
                     clash->place, color, "<b>0x%02X AND 0x%02X = 0x%02X</b>", clash->masks[0],
                     clash->masks[1], clash->masks[0] & clash->masks[1]);
}

static gboolean
is_on_screen (const CaromSpriteView *sprite)
{
  return sprite->is_in_play &&
         carom_rect_overlaps (
             (CaromRect){ 0, 0, CAROM_SCREEN_WIDTH, CAROM_SCREEN_HEIGHT },
             (CaromRect){ sprite->box.x, sprite->box.y, sprite->box.size, sprite->box.size });
}

/* A box's mask is written at its corner, except among bullets, which come in streams. */
void
carom_overlay_boxes (const CaromFlightPainting *painting)
{
  const CaromFlightView *view = painting->view;
  const CaromPen *pen = painting->pen;
  const double size = round (9 * painting->emphasis);

  for (guint actor = 0; actor < view->n_sprites && view->is_game; actor++)
    {
      const CaromSpriteView *sprite = &view->sprites[actor];
      const CaromPoint corner = carom_viewport_locate_pair (
          painting->viewport,
          (CaromPair){ sprite->box.x + sprite->box.size, sprite->box.y + sprite->box.size });

      if (!is_on_screen (sprite))
        continue;

      trace_box (painting, sprite->box);
      carom_pen_stroke (pen, pen->palette->probes[3], painting->emphasis);
      if (sprite->kind != CAROM_SPRITE_BULLET || actor == painting->selected)
        carom_pen_printf (pen, (CaromRect){ corner.x - 2 * size, corner.y, 4 * size, 1.3 * size },
                          size, pen->palette->probes[3], "0x%02X", sprite->mask);
    }

  paint_clash (painting, &view->contact);
  if (view->n_hits > 0)
    paint_clash (painting, &view->hits[0]);
}

void
carom_overlay_bearing (const CaromFlightPainting *painting)
{
  const CaromPalette *palette = painting->pen->palette;

  if (get_target (painting) == NULL)
    return;

  const CaromBearing bearing = carom_bearing_find (painting->view, painting->selected);
  const CaromColor color = bearing.sign == 0  ? palette->ink
                           : bearing.sign > 0 ? palette->accent
                                              : palette->fault;
  const CaromPair nose = painting->view->ship.nose;
  const CaromPair middle = { (bearing.ship.x + bearing.target.x) / 2,
                             (bearing.ship.y + bearing.target.y) / 2 };
  const CaromShown degrees = carom_show_degrees (bearing.heading.degrees);

  carom_flight_trace_line (painting, carom_pair_along (bearing.ship, nose, -FAR_OFF),
                           carom_pair_along (bearing.ship, nose, FAR_OFF));
  carom_pen_stroke (painting->pen, carom_color_mix (palette->floor, palette->accent, 0.5),
                    painting->emphasis);
  carom_flight_trace_line (painting, bearing.ship, bearing.target);
  carom_pen_stroke_dashed (painting->pen, color, 2 * painting->emphasis);
  if (bearing.heading.is_defined)
    carom_flight_note (painting, middle, carom_pair_along (middle, nose, 1), color,
                       _ ("at %s, LOR %s\n<b>%s</b>"), degrees.text,
                       carom_sign_get_number (bearing.sign), bearing.advice);
}
