#include "core/flight/story-private.h"

#include "core/flight/miss.h"

#include <glib/gi18n-lib.h>

CaromNarration
carom_tell_glides (const CaromStorySubject *subject)
{
  guint n = 0;

  for (guint actor = 0; actor < subject->view->n_sprites; actor++)
    n += subject->view->sprites[actor].glide.duration > 0 &&
         subject->view->sprites[actor].is_in_play;
  if (n == 0)
    return carom_say (NULL, _ ("No rock or bullet is moving yet."));
  return carom_say (
      NULL,
      g_dngettext (GETTEXT_PACKAGE, "%u rock or bullet glides a frame further along its path.",
                   "%u rocks and bullets glide a frame further along their paths.", n),
      n);
}

CaromNarration
carom_tell_game_steering (const CaromStorySubject *subject)
{
  const int heading = subject->view->ship.heading;

  switch (subject->view->buttons & (CAROM_BUTTON_LEFT | CAROM_BUTTON_RIGHT))
    {
    case 0:
      return carom_say (NULL, _ ("Neither Left nor Right is held, so the heading stays %d°."),
                        heading);
    case CAROM_BUTTON_LEFT:
      return carom_say (NULL, _ ("Left turns the ship 3° anticlockwise, to %d°."), heading);
    case CAROM_BUTTON_RIGHT:
      return carom_say (NULL, _ ("Right turns the ship 3° clockwise, to %d°."), heading);
    default:
      return carom_say (NULL, _ ("Left and Right cancel out, so the heading stays %d°."), heading);
    }
}

CaromNarration
carom_tell_thrust (const CaromStorySubject *subject)
{
  const CaromShipView *ship = &subject->view->ship;

  if (ship->speed > 0)
    return carom_say (NULL, _ ("Up adds a thrust of %s to the velocity, which makes %s."),
                      carom_show_pair (ship->thrust).text, carom_show_pair (ship->sum).text);
  return carom_say (subject->view->buttons & CAROM_BUTTON_DOWN
                        ? _ ("Down only cancels the thrust. To slow down, turn round and thrust.")
                        : NULL,
                    _ ("There is no thrust, so the velocity stays %s."),
                    carom_show_pair (ship->sum).text);
}

CaromNarration
carom_tell_clamp (const CaromStorySubject *subject)
{
  const CaromShipView *ship = &subject->view->ship;

  if (ship->sum.x == ship->velocity.x && ship->sum.y == ship->velocity.y)
    return carom_say (NULL,
                      _ ("Both vx and vy are within the limit of ±5, so they stay as they are."));
  return carom_say (_ ("Each axis has its own limit, so the ship is fastest on a diagonal."),
                    _ ("The limit of ±5 cuts the velocity from %s to %s."),
                    carom_show_pair (ship->sum).text, carom_show_pair (ship->velocity).text);
}

CaromNarration
carom_tell_contact (const CaromStorySubject *subject)
{
  const CaromClashView *contact = &subject->view->contact;

  if (contact->frame != subject->view->frame)
    return carom_say (NULL, _ ("No rock’s box touches the ship’s."));

  CaromNarration narration =
      carom_say (_ ("Each frame of contact counts, and the ship comes to no harm."),
                 _ ("The ship touches rock %u, so the count of contacts rises to %u."),
                 carom_sprite_get_number (contact->actors[1]), subject->view->readouts.collisions);
  narration.severity = CAROM_SEVERITY_WARNING;
  return narration;
}

CaromNarration
carom_tell_fire (const CaromStorySubject *subject)
{
  const CaromGame *game = &subject->state->game;
  const guint wait = CAROM_RELOAD_FRAMES - game->reload;

  if (subject->view->line == CAROM_FLIGHT_LINE_FIRE && subject->state->step.event == CAROM_NO_EVENT)
    return carom_say (
        game->shots == 1 ? _ ("The gun starts unloaded, so no shot leaves before frame 7.") : NULL,
        g_dngettext (GETTEXT_PACKAGE, "A is held, but the gun needs %u more frame to reload.",
                     "A is held, but the gun needs %u more frames to reload.", wait),
        wait);
  return carom_say (
      game->shots == 2
          ? _ ("The count of shots starts at 1, so that the accuracy never divides by 0.")
          : NULL,
      _ ("Bullet %u leaves at %d°, to glide 300 pixels in 100 frames."), game->last_bullet,
      subject->view->ship.heading);
}

static const char *
explain_hit (const CaromClashView *hit)
{
  if (hit->place.x < 0 || hit->place.x > CAROM_SCREEN_WIDTH || hit->place.y < 0 ||
      hit->place.y > CAROM_SCREEN_HEIGHT)
    return _ ("Bullets fly on past the edge, and can hit a rock out there.");
  return hit->is_swept ? _ ("They touched between two frames, and that counts too.") : NULL;
}

CaromNarration
carom_tell_hit (const CaromStorySubject *subject)
{
  const CaromClashView *hit = &subject->view->hits[0];

  return carom_say (explain_hit (hit),
                    _ ("Bullet %u hits rock %u: their boxes touch, and their masks share a bit."),
                    carom_sprite_get_number (hit->actors[0]),
                    carom_sprite_get_number (hit->actors[1]));
}

static CaromNarration
tell_miss (const CaromMissView *miss)
{
  g_autofree char *sentence = carom_miss_describe (miss);

  return carom_say (carom_miss_explain (miss), "%s", sentence);
}

CaromNarration
carom_tell_bullet_test (const CaromStorySubject *subject)
{
  const CaromSpriteView *bullet = &subject->view->sprites[subject->actor];
  const guint touched = subject->state->game.touched;

  if (subject->state->step.event == CAROM_FLIGHT_EVENT_HIT)
    return carom_tell_hit (subject);
  if (!bullet->is_in_play)
    return carom_say (NULL, _ ("Bullet %u has finished its glide, so it is put away."),
                      bullet->number);
  if (touched != CAROM_NO_ACTOR)
    return carom_say (
        _ ("The test reports only the first thing that it finds, so it misses any rock there."),
        _ ("Bullet %u touches bullet %u, which does not count."), bullet->number,
        carom_sprite_get_number (touched));
  return carom_say (NULL, _ ("Bullet %u, at %s, touches no rock."), bullet->number,
                    carom_show_pair (bullet->position).text);
}

CaromNarration
carom_tell_score (const CaromStorySubject *subject)
{
  return carom_say (
      _ ("A rock is never destroyed: it comes back after 700 frames."),
      _ ("Rock %u and bullet %u are sent off the screen, and the count of hits rises to %u."),
      carom_sprite_get_number (subject->actor),
      carom_sprite_get_number (subject->view->hits[0].actors[0]), subject->view->readouts.score);
}

CaromNarration
carom_tell_growth (const CaromStorySubject *subject)
{
  const CaromGame *game = &subject->state->game;
  const guint n = subject->view->readouts.hits_to_go;

  if (game->level_hits == 0 && game->level <= CAROM_N_ROCKS)
    return carom_say (NULL, _ ("There have been as many new hits as rocks, so rock %u joins them."),
                      game->level);
  if (n == 0)
    return carom_say (NULL, _ ("All 50 rocks are in play, so no more can join them."));
  return carom_say (NULL,
                    g_dngettext (GETTEXT_PACKAGE, "%u more hit will bring another rock.",
                                 "%u more hits will bring another rock.", n),
                    n);
}

CaromNarration
carom_tell_sprite (const CaromStorySubject *subject)
{
  const CaromSpriteView *sprite = &subject->view->sprites[subject->actor];
  const CaromGlideView *glide = &sprite->glide;
  g_autofree char *name = carom_sprite_name (subject->actor);
  const CaromMissView *miss = carom_flight_find_miss (subject->view, subject->actor);

  if (sprite->kind == CAROM_SPRITE_BULLET && miss != NULL && !carom_sprite_is_in_sight (sprite))
    return tell_miss (miss);
  if (!sprite->is_gliding)
    /* Translators: here and below, %s is a name such as "Rock 3". */
    return carom_say (NULL, _ ("%s waits off the screen, at %s."), name,
                      carom_show_pair (sprite->position).text);
  if (glide->elapsed == 0)
    return carom_say (NULL, _ ("%s sets off for %s, which will take %u frames."), name,
                      carom_show_pair (glide->to).text, glide->duration);
  return carom_say (NULL, _ ("%s is at %s, %u/%u of the way to %s."), name,
                    carom_show_pair (sprite->position).text, glide->elapsed, glide->duration,
                    carom_show_pair (glide->to).text);
}
