#include "core/flight/story-private.h"

#include <glib/gi18n-lib.h>

CaromNarration
carom_tell_glides (const CaromStorySubject *subject)
{
  guint n = 0;

  for (guint actor = 0; actor < subject->view->n_sprites; actor++)
    n += subject->view->sprites[actor].glide.duration > 0 &&
         subject->view->sprites[actor].is_in_play;
  if (n == 0)
    return carom_say (NULL, _ ("No sprite is gliding yet."));
  return carom_say (_ ("Petit Computer moves gliding sprites by itself, between frames."),
                    g_dngettext (GETTEXT_PACKAGE,
                                 "%u sprite moves a frame further along its glide.",
                                 "%u sprites move a frame further along their glides.", n),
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
      return carom_say (_ ("As printed, Right cut the thrust instead of turning: a misprint."),
                        _ ("Right turns the ship 3° clockwise, to %d°."), heading);
    default:
      return carom_say (NULL, _ ("Left and Right cancel out, so the heading stays %d°."), heading);
    }
}

CaromNarration
carom_tell_thrust (const CaromStorySubject *subject)
{
  const CaromShipView *ship = &subject->view->ship;

  if (ship->speed > 0)
    return carom_say (
        NULL, _ ("Up adds a thrust of (%.3f, %.3f) to the velocity, which makes (%.3f, %.3f)."),
        ship->thrust.x, ship->thrust.y, ship->sum.x, ship->sum.y);
  return carom_say (subject->view->buttons & CAROM_BUTTON_DOWN
                        ? _ ("Down only cancels the thrust. To slow down, turn round and thrust.")
                        : NULL,
                    _ ("There is no thrust, so the velocity stays (%.3f, %.3f)."), ship->sum.x,
                    ship->sum.y);
}

CaromNarration
carom_tell_clamp (const CaromStorySubject *subject)
{
  const CaromShipView *ship = &subject->view->ship;

  if (ship->sum.x == ship->velocity.x && ship->sum.y == ship->velocity.y)
    return carom_say (NULL, _ ("Both vx and vy are within ±5, so the clamp leaves them alone."));
  return carom_say (
      _ ("Each axis is clamped by itself, so the ship is fastest on a diagonal: about 7 pixels a frame."),
      _ ("The clamp cuts the velocity from (%.3f, %.3f) to (%.3f, %.3f)."), ship->sum.x,
      ship->sum.y, ship->velocity.x, ship->velocity.y);
}

CaromNarration
carom_tell_contact (const CaromStorySubject *subject)
{
  const CaromClashView *contact = &subject->view->contact;

  if (contact->frame != subject->view->frame)
    return carom_say (NULL, _ ("No rock’s box touches the ship’s."));

  CaromNarration narration = carom_say (
      _ ("COL counts frames of contact, not crashes, and the ship comes to no harm."),
      _ ("The ship’s box touches rock %u’s, and 0x%02X AND 0x%02X is not 0, so COL rises to %u."),
      carom_sprite_get_number (contact->actors[1]), contact->masks[0], contact->masks[1],
      subject->view->readouts.collisions);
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
          ? _ ("SHOT starts at 1, so that the accuracy never divides by 0.")
          : _ ("The ship’s velocity is added to a bullet’s goal only once, so a fast ship can outrun its shots."),
      _ ("Bullet %u leaves at %d°, to glide 300 pixels in 100 frames, and SHOT rises to %u."),
      game->last_bullet, subject->view->ship.heading, game->shots);
}

static const char *
explain_hit (const CaromClashView *hit)
{
  if (hit->place.x < 0 || hit->place.x > CAROM_SCREEN_WIDTH || hit->place.y < 0 ||
      hit->place.y > CAROM_SCREEN_HEIGHT)
    return _ (
        "Bullets do not wrap, and they score off the screen too, even on a rock that is waiting its turn.");
  if (hit->is_swept)
    return _ (
        "The boxes had parted by the end of the frame, but the test sweeps the whole of their motion.");
  return _ ("A box reaches right and down from the middle of its sprite, so it sits off centre.");
}

CaromNarration
carom_tell_hit (const CaromStorySubject *subject)
{
  const CaromClashView *hit = &subject->view->hits[0];

  return carom_say (
      explain_hit (hit),
      _ ("Bullet %u hits rock %u: their boxes touch, and 0x%02X AND 0x%02X is not 0."),
      carom_sprite_get_number (hit->actors[0]), carom_sprite_get_number (hit->actors[1]),
      hit->masks[0], hit->masks[1]);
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
        _ ("The test reports only the lowest-numbered sprite, so another bullet hides any rock."),
        _ ("Bullet %u touches bullet %u, which does not count."), bullet->number,
        carom_sprite_get_number (touched));
  return carom_say (NULL, _ ("Bullet %u, at (%.1f, %.1f), touches no rock."), bullet->number,
                    bullet->position.x, bullet->position.y);
}

CaromNarration
carom_tell_score (const CaromStorySubject *subject)
{
  return carom_say (
      _ ("A rock is never destroyed: it glides above the screen for 700 frames, and then comes back."),
      _ ("Rock %u and bullet %u are sent off the screen, and HIT rises to %u."),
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

  if (!sprite->is_gliding)
    /* Translators: here and below, %s is a name such as "Rock 3". */
    return carom_say (NULL, _ ("%s waits off the screen, at (%.0f, %.0f)."), name,
                      sprite->position.x, sprite->position.y);
  if (glide->elapsed == 0)
    return carom_say (NULL, _ ("%s sets off for (%.0f, %.0f), which will take %u frames."), name,
                      glide->to.x, glide->to.y, glide->duration);
  return carom_say (NULL, _ ("%s is at (%.1f, %.1f), %u/%u of the way to (%.0f, %.0f)."), name,
                    sprite->position.x, sprite->position.y, glide->elapsed, glide->duration,
                    glide->to.x, glide->to.y);
}
