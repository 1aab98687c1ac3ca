#include "core/flight/sums.h"

#include "core/figures/working-private.h"
#include "core/flight/bearing.h"
#include "core/flight/miss.h"
#include "core/flight/shown.h"
#include "core/flight/sprite.h"
#include "core/flight/story.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const char *
write_roughly (CaromWorking *w, double pixels)
{
  return carom_write (w, "%s", carom_show_roughly (pixels).text);
}

/* The relation and the number. */
static const char *
write_outcome (CaromWorking *w, CaromInk ink, double pixels)
{
  const CaromShown shown = carom_show_double (pixels);

  return carom_write (w, "%s\u00a0%s", carom_shown_get_relation (shown),
                      carom_write_inked (w, ink, shown.text));
}

/* Between steering and pushing, the legs are still those of the old heading. */
static const char *
write_leg (CaromWorking *w, const CaromFlightView *view, const char *function, CaromInk ink,
           double length)
{
  return carom_write (
      w, "%u/16 × %s\u00a0%s %s", view->ship.speed, function,
      carom_write_inked (w, CAROM_INK_THIRD, carom_write (w, "%d°", view->ship.heading)),
      view->line == CAROM_FLIGHT_LINE_STEER ? "=\u00a0?" : write_outcome (w, ink, length));
}

static void
work_step (CaromWorking *w, const CaromFlightView *view)
{
  carom_working_add_step (
      w, _ ("The step, across and down"),
      carom_write (w, "dx = %s\ndy = %s",
                   write_leg (w, view, "cos", CAROM_INK_FIRST, view->ship.step.x),
                   write_leg (w, view, "sin", CAROM_INK_SECOND, view->ship.step.y)));
}

static const char *
write_velocity (CaromWorking *w, const char *name, double old, double thrust, double sum)
{
  const gboolean is_exact = carom_show_double (old).is_exact && carom_show_double (thrust).is_exact;
  CaromShown (*const show) (double) = is_exact ? carom_show_double : carom_show_roughly;
  const char *addend =
      carom_write (w, "%s\u00a0%s", thrust < 0 ? "−" : "+", show (fabs (thrust)).text);
  const char *limit =
      fabs (sum) > CAROM_MAX_VELOCITY
          ? carom_write (w, _ (", limited to %s"), show (copysign (CAROM_MAX_VELOCITY, sum)).text)
          : "";

  return carom_write (w, "%s = %s %s %s\u00a0%s%s", name,
                      carom_write_inked (w, CAROM_INK_FIRST, show (old).text),
                      carom_write_inked (w, CAROM_INK_SECOND, addend), is_exact ? "=" : "≈",
                      show (sum).text, limit);
}

static void
work_thrust (CaromWorking *w, const CaromFlightView *view)
{
  const CaromShipView *ship = &view->ship;

  carom_working_add_step (
      w, _ ("The thrust, across and down"),
      carom_write (w, "%s\n%s", write_leg (w, view, "cos", CAROM_INK_SECOND, ship->thrust.x),
                   write_leg (w, view, "sin", CAROM_INK_SECOND, ship->thrust.y)));
  carom_working_add_step (
      w, _ ("Velocity plus thrust"),
      carom_write (w, "%s\n%s",
                   write_velocity (w, "vx", ship->old_velocity.x, ship->thrust.x, ship->sum.x),
                   write_velocity (w, "vy", ship->old_velocity.y, ship->thrust.y, ship->sum.y)));
}

static const char *
write_wrap (CaromWorking *w, const char *axis, const CaromAxisWrap *wrap)
{
  return wrap->has_wrapped ? carom_write (w, "%s = %s\n", axis, carom_show_wrap (wrap).text) : "";
}

static void
work_wrap (CaromWorking *w, const CaromWrapView *wrap)
{
  carom_working_add_step (w, carom_write (w, _ ("The last wrap, in frame %u"), wrap->frame),
                          carom_write (w, "%s%s%s", write_wrap (w, "x", &wrap->x),
                                       write_wrap (w, "y", &wrap->y),
                                       _ ("“mod” gives the remainder.")));
}

static void
work_accuracy (CaromWorking *w, const CaromReadouts *counts)
{
  const gboolean is_whole = (guint64) counts->accuracy * counts->shots == 100ULL * counts->score;

  carom_working_add_step (w, _ ("Accuracy, in percent"),
                          carom_write (w, "%s\n= 100 × %u ÷ %u %s\u00a0%u",
                                       _ ("100 × Hits ÷ Shots"), counts->score, counts->shots,
                                       is_whole ? "=" : "≈", counts->accuracy));
}

static const char *
write_glide (CaromWorking *w, const char *axis, const CaromGlideView *glide, double from, double to,
             double now)
{
  /* Translators: use semicolons between the numbers if decimals have a comma. */
  return carom_write (w, _ ("%s = MAP(0, %u, %u, %s, %s) %s"), axis, glide->elapsed,
                      glide->duration, write_roughly (w, from), write_roughly (w, to),
                      write_outcome (w, CAROM_INK_SECOND, now));
}

static void
work_glide (CaromWorking *w, const CaromSpriteView *sprite, const char *name)
{
  const CaromGlideView *glide = &sprite->glide;

  carom_working_add_step (
      /* Translators: here and below, %s is a name such as "Rock 3". */
      w, carom_write (w, _ ("%s is %u/%u of the way"), name, glide->elapsed, glide->duration),
      carom_write (w, "%s\n%s",
                   write_glide (w, "x", glide, glide->from.x, glide->to.x, sprite->position.x),
                   write_glide (w, "y", glide, glide->from.y, glide->to.y, sprite->position.y)));
}

static void
work_bearing (CaromWorking *w, const CaromBearing *bearing, const char *name)
{
  carom_working_add_step (
      w, carom_write (w, _ ("%s, seen from the ship"), name),
      bearing->heading.is_defined
          ? carom_write (w, _ ("It lies at %s.\nIts side is %s: %s."),
                         carom_write_inked (w, CAROM_INK_THIRD,
                                            carom_show_degrees (bearing->heading.degrees).text),
                         carom_write_sign (w, bearing->sign), bearing->advice)
          : bearing->advice);
}

static void
work_target (CaromWorking *w, const CaromFlightView *view, guint actor, CaromSumTopics topics)
{
  const CaromSpriteView *sprite = &view->sprites[actor];
  const CaromBearing bearing = carom_bearing_find (view, actor);
  g_autofree char *name = carom_sprite_name (actor);

  if (sprite->is_in_play && topics & CAROM_SUMS_GLIDE && sprite->glide.duration > 0)
    work_glide (w, sprite, name);
  if (sprite->is_in_play && topics & CAROM_SUMS_BEARING)
    work_bearing (w, &bearing, name);
}

static void
work_masks (CaromWorking *w)
{
  carom_working_add_step (
      w, _ ("Masks say what can hit what"),
      carom_write (w, _ ("%s for the ship\n%s for a bullet\n%s for a rock"),
                   carom_show_mask (carom_sprite_get_mask (CAROM_SHIP_ACTOR)).text,
                   carom_show_mask (carom_sprite_get_mask (CAROM_FIRST_BULLET)).text,
                   carom_show_mask (carom_sprite_get_mask (CAROM_FIRST_ROCK)).text));
  carom_working_add_step (w, _ ("Boxes say where"),
                          _ ("Each box reaches right and down from the middle of its picture."));
}

static const char *
write_overlap (CaromWorking *w, const char *axis, const double starts[2],
               const CaromHitBox boxes[2])
{
  /* Translators: two ranges that overlap, as in "x: 10 to 14 meets 12 to 20".
   * Each is held together by no-break spaces. */
  return carom_write (w, _ ("%s: %s to %s meets %s to %s"), axis, write_roughly (w, starts[0]),
                      write_roughly (w, starts[0] + boxes[0].size), write_roughly (w, starts[1]),
                      write_roughly (w, starts[1] + boxes[1].size));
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
      carom_write (w, _ ("The masks share a bit:\n%s AND %s = %s\nThe boxes touch:\n%s\n%s%s"),
                   carom_show_mask (clash->masks[0]).text, carom_show_mask (clash->masks[1]).text,
                   carom_write_inked (w, CAROM_INK_MINUS,
                                      carom_show_mask (clash->masks[0] & clash->masks[1]).text),
                   write_overlap (w, "x", (double[]){ boxes[0].x, boxes[1].x }, boxes),
                   write_overlap (w, "y", (double[]){ boxes[0].y, boxes[1].y }, boxes),
                   clash->is_swept ? _ ("\nThat was between two frames.") : ""));
}

static const char *
write_gap (CaromWorking *w, const char *axis, const double starts[2], const CaromHitBox boxes[2],
           double gap)
{
  const guint first = starts[0] < starts[1] ? 0 : 1;

  if (gap == 0)
    return write_overlap (w, axis, starts, boxes);

  /* Translators: as in "y: a gap of 2.5, from 14 to 16.5". */
  return carom_write (w, _ ("%s: a gap of %s, from %s to %s"), axis,
                      carom_write_inked (w, CAROM_INK_MINUS, write_roughly (w, gap)),
                      write_roughly (w, starts[first] + boxes[first].size),
                      write_roughly (w, starts[1 - first]));
}

static void
work_miss (CaromWorking *w, const CaromMissView *miss)
{
  const CaromHitBox *boxes = miss->boxes;
  g_autofree char *title = carom_miss_describe (miss);

  carom_working_add_step (
      w, carom_write (w, "%s", title),
      carom_write (w, "%s\n%s",
                   write_gap (w, "x", (double[]){ boxes[0].x, boxes[1].x }, boxes, miss->gap.x),
                   write_gap (w, "y", (double[]){ boxes[0].y, boxes[1].y }, boxes, miss->gap.y)));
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

static void
work_ship (CaromWorking *w, const CaromFlightView *view, CaromSumTopics topics)
{
  if (topics & CAROM_SUMS_MOTION)
    (view->is_game ? work_thrust : work_step) (w, view);
  if (view->ship.wrap.frame != 0 &&
      (topics & CAROM_SUMS_WRAP ||
       (topics & CAROM_SUMS_NEWS && view->ship.wrap.frame == view->frame)))
    work_wrap (w, &view->ship.wrap);
}

/* For when none of the topics has anything to show. */
static void
work_anything (CaromWorking *w, const CaromFlightView *view, guint selected)
{
  g_autofree char *name = carom_sprite_name (selected);

  if (!view->is_game)
    work_step (w, view);
  else if (selected == CAROM_SHIP_ACTOR)
    work_accuracy (w, &view->readouts);
  else if (view->sprites[selected].is_in_play)
    work_target (w, view, selected, CAROM_SUMS_ALL);
  else
    carom_working_add_step (w, carom_write (w, "%s", name), _ ("It waits off the screen."));
}

CaromWorking *
carom_flight_work (const CaromFlightView *view, guint selected, CaromSumTopics topics)
{
  CaromWorking *w = carom_working_new_blank ();
  const gboolean tells_clashes = view->is_game && topics & CAROM_SUMS_CLASH;
  const CaromClashView *clash = find_latest_clash (view, selected);
  const CaromMissView *miss = carom_flight_find_miss (view, selected);
  const gboolean is_news = clash != NULL && clash->frame == view->frame;

  if (is_news && (tells_clashes || topics & CAROM_SUMS_NEWS))
    work_clash (w, clash);
  if (selected == CAROM_SHIP_ACTOR)
    work_ship (w, view, topics);
  else
    work_target (w, view, selected, topics);
  if (clash != NULL && !is_news && tells_clashes)
    work_clash (w, clash);

  if (w->n_steps == 0 && tells_clashes && selected == CAROM_SHIP_ACTOR)
    work_masks (w);
  if (miss != NULL && topics & CAROM_SUMS_MISS)
    work_miss (w, miss);
  if (w->n_steps == 0 && topics & CAROM_SUMS_FALLBACK)
    work_anything (w, view, selected);
  return w;
}

CaromWorking *
carom_flight_work_givens (const CaromFlightView *view)
{
  CaromWorking *w = carom_working_new_blank ();

  carom_working_add_step (w, carom_write (w, _ ("Frame %u"), view->frame),
                          view->is_game ? _ ("Left and right are as the pilot sees them.")
                                        : carom_write (w, "dy = %u/16 × sin %d° = ?",
                                                       view->ship.speed, view->ship.heading));
  return w;
}
