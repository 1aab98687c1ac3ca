#include "core/flight/sums.h"

#include "core/figures/working-private.h"
#include "core/flight/bearing.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MASK_BITS 5

char *
carom_format_pixels (double pixels)
{
  return g_strdup (carom_show_double (pixels).text);
}

static const char *
get_relation (double pixels)
{
  return carom_shown_get_relation (carom_show_double (pixels));
}

static const char *
write_pixels (CaromWorking *w, CaromInk ink, double pixels)
{
  g_autofree char *text = carom_format_pixels (pixels);

  return carom_write_inked (w, ink, text);
}

/* The relation and the number, which is rounded unless it is in sixteenths. */
static const char *
write_outcome (CaromWorking *w, CaromInk ink, double pixels)
{
  return carom_write (w, "%s\u00a0%s", get_relation (pixels), write_pixels (w, ink, pixels));
}

/* With its sign as the operator: "+ 2" or "− 2". */
static char *
format_addend (double pixels)
{
  g_autofree char *size = carom_format_pixels (fabs (pixels));

  return g_strconcat (pixels < 0 ? "−\u00a0" : "+\u00a0", size, NULL);
}

char *
carom_format_wrap (const CaromAxisWrap *wrap, const char *axis)
{
  g_autofree char *before = carom_format_pixels (wrap->before);
  g_autofree char *step = format_addend (wrap->step);
  g_autofree char *after = carom_format_pixels (wrap->after);

  return g_strdup_printf ("%s = (%s %s) mod %d %s\u00a0%s", axis, before, step, wrap->size,
                          get_relation (wrap->after), after);
}

static void
work_legs (CaromWorking *w, const CaromFlightView *view)
{
  const CaromShipView *ship = &view->ship;
  const CaromPair legs = view->is_game ? ship->thrust : ship->step;
  const char *heading =
      carom_write_inked (w, CAROM_INK_THIRD, carom_write (w, "%d°", ship->heading));
  const char *title = view->is_game ? _ ("The thrust") : _ ("The step");

  /* Between these two sub-steps the legs are still those of the old heading. */
  if (view->line == CAROM_FLIGHT_LINE_STEER)
    carom_working_add_step (w, title,
                            carom_write (w, "dx = %u/16 × cos %s = ?\ndy = %u/16 × sin %s = ?",
                                         ship->speed, heading, ship->speed, heading));
  else
    carom_working_add_step (
        w, title,
        carom_write (w, "dx = %u/16 × cos %s %s\ndy = %u/16 × sin %s %s", ship->speed, heading,
                     write_outcome (w, view->is_game ? CAROM_INK_SECOND : CAROM_INK_FIRST, legs.x),
                     ship->speed, heading, write_outcome (w, CAROM_INK_SECOND, legs.y)));
}

static const char *
write_velocity (CaromWorking *w, const char *name, double old, double thrust, double sum)
{
  g_autofree char *addend = format_addend (thrust);
  const char *clamp =
      fabs (sum) > CAROM_MAX_VELOCITY
          ? carom_write (w, _ (", clamped to %s"),
                         write_pixels (w, CAROM_INK_PLAIN, copysign (CAROM_MAX_VELOCITY, sum)))
          : "";

  return carom_write (w, "%s = %s %s %s%s", name, write_pixels (w, CAROM_INK_FIRST, old),
                      carom_write_inked (w, CAROM_INK_SECOND, addend),
                      write_outcome (w, CAROM_INK_PLAIN, sum), clamp);
}

static void
work_ship (CaromWorking *w, const CaromFlightView *view)
{
  const CaromShipView *ship = &view->ship;
  g_autofree char *across = carom_format_wrap (&ship->wrap.x, "x");
  g_autofree char *down = carom_format_wrap (&ship->wrap.y, "y");

  work_legs (w, view);
  if (view->is_game)
    carom_working_add_step (
        w, _ ("Velocity plus thrust"),
        carom_write (w, "%s\n%s",
                     write_velocity (w, "vx", ship->old_velocity.x, ship->thrust.x, ship->sum.x),
                     write_velocity (w, "vy", ship->old_velocity.y, ship->thrust.y, ship->sum.y)));
  if (ship->wrap.frame != 0)
    carom_working_add_step (
        w, carom_write (w, _ ("The last wrap, in frame %u"), ship->wrap.frame),
        carom_write (w, "%s%s%s", ship->wrap.x.has_wrapped ? across : "",
                     ship->wrap.x.has_wrapped && ship->wrap.y.has_wrapped ? "\n" : "",
                     ship->wrap.y.has_wrapped ? down : ""));
}

static const char *
write_glide (CaromWorking *w, const char *axis, const CaromGlideView *glide, double from, double to,
             double now)
{
  /* Translators: use semicolons between the numbers if decimals have a comma. */
  return carom_write (w, _ ("%s = MAP(0, %u, %u, %s, %s) %s"), axis, glide->elapsed,
                      glide->duration, write_pixels (w, CAROM_INK_PLAIN, from),
                      write_pixels (w, CAROM_INK_PLAIN, to),
                      write_outcome (w, CAROM_INK_SECOND, now));
}

static void
work_target (CaromWorking *w, const CaromFlightView *view, guint actor)
{
  const CaromSpriteView *sprite = &view->sprites[actor];
  const CaromGlideView *glide = &sprite->glide;
  const CaromBearing bearing = carom_bearing_find (view, actor);
  const CaromShown degrees = carom_show_degrees (bearing.heading.degrees);

  if (!sprite->is_in_play)
    {
      carom_working_add_step (w, _ ("Not in play"), _ ("It waits off the screen."));
      return;
    }

  if (glide->duration > 0)
    carom_working_add_step (
        w, _ ("Its glide"),
        carom_write (w, "%s\n%s",
                     write_glide (w, "x", glide, glide->from.x, glide->to.x, sprite->position.x),
                     write_glide (w, "y", glide, glide->from.y, glide->to.y, sprite->position.y)));
  if (bearing.heading.is_defined)
    carom_working_add_step (w, _ ("Seen from the ship"),
                            carom_write (w, _ ("heading %s\nLOR against the nose = %s: %s"),
                                         carom_write_inked (w, CAROM_INK_THIRD, degrees.text),
                                         carom_write_sign (w, bearing.sign), bearing.advice));
}

static const char *
write_bits (CaromWorking *w, guint mask)
{
  char bits[MASK_BITS + 1] = "";

  for (guint i = 0; i < MASK_BITS; i++)
    bits[i] = mask >> (MASK_BITS - 1 - i) & 1 ? '1' : '0';
  return carom_write (w, "%s", bits);
}

static const char *
write_overlap (CaromWorking *w, const char *axis, const double starts[2],
               const CaromHitBox boxes[2])
{
  /* Translators: two ranges that overlap, as in "x: 10 to 14 meets 12 to 20". */
  return carom_write (w, _ ("%s: %s to %s meets %s to %s"), axis,
                      write_pixels (w, CAROM_INK_PLAIN, starts[0]),
                      write_pixels (w, CAROM_INK_PLAIN, starts[0] + boxes[0].size),
                      write_pixels (w, CAROM_INK_PLAIN, starts[1]),
                      write_pixels (w, CAROM_INK_PLAIN, starts[1] + boxes[1].size));
}

static void
work_clash (CaromWorking *w, const CaromClashView *clash)
{
  const CaromHitBox *boxes = clash->boxes;
  const guint rock = carom_sprite_get_number (clash->actors[1]);
  const char *title =
      clash->actors[0] == CAROM_SHIP_ACTOR
          ? carom_write (w, _ ("The ship met rock %u in frame %u"), rock, clash->frame)
          : carom_write (w, _ ("Bullet %u hit rock %u in frame %u"),
                         carom_sprite_get_number (clash->actors[0]), rock, clash->frame);

  carom_working_add_step (
      w, title,
      carom_write (
          w, _ ("masks: %s AND %s =\u00a0%s, not 0\n%s\n%s%s"), write_bits (w, clash->masks[0]),
          write_bits (w, clash->masks[1]),
          carom_write_inked (w, CAROM_INK_MINUS, write_bits (w, clash->masks[0] & clash->masks[1])),
          write_overlap (w, "x", (double[]){ boxes[0].x, boxes[1].x }, boxes),
          write_overlap (w, "y", (double[]){ boxes[0].y, boxes[1].y }, boxes),
          clash->is_swept ? _ ("\nOnly the sweep caught it, between two frames.") : ""));
}

static const CaromClashView *
find_latest_clash (const CaromFlightView *view, guint actor)
{
  const CaromClashView *contact =
      view->contact.frame != 0 && (actor == CAROM_SHIP_ACTOR || actor == view->contact.actors[1])
          ? &view->contact
          : NULL;

  for (const CaromClashView *hit = view->hits; hit < view->hits + view->n_hits; hit++)
    if (actor == CAROM_SHIP_ACTOR || actor == hit->actors[0] || actor == hit->actors[1])
      return contact != NULL && contact->frame > hit->frame ? contact : hit;
  return contact;
}

CaromWorking *
carom_flight_work (const CaromFlightView *view, guint selected)
{
  CaromWorking *working = carom_working_new_blank ();
  const CaromClashView *clash = find_latest_clash (view, selected);
  const gboolean is_news = clash != NULL && clash->frame == view->frame;

  if (is_news)
    work_clash (working, clash);
  if (selected == CAROM_SHIP_ACTOR)
    work_ship (working, view);
  else
    work_target (working, view, selected);
  if (clash != NULL && !is_news)
    work_clash (working, clash);
  return working;
}

CaromWorking *
carom_flight_work_givens (const CaromFlightView *view)
{
  CaromWorking *w = carom_working_new_blank ();

  carom_working_add_step (
      w, carom_write (w, _ ("Frame %u"), view->frame),
      view->is_game
          ? _ ("A sign is +1 to the ship’s left and −1 to its right, as the pilot sees it.")
          : carom_write (w, "dy = %u/16 × sin %d° = ?", view->ship.speed, view->ship.heading));
  return w;
}
