/* Shared by the two files that describe a flight in words: story.c chooses what to tell, and tells
 * of the ship, and story-game.c tells of what only Asteroid has. */

#pragma once

#include "core/flight/shown.h"
#include "core/flight/state.h"
#include "core/flight/story.h"
#include "core/flight/view.h"

typedef struct
{
  const CaromFlightState *state;
  const CaromFlightView *view;
  guint actor; /* Whom it is about. */
} CaromStorySubject;

/* Each gives a sentence and perhaps an aside. */
typedef CaromNarration CaromTeller (const CaromStorySubject *subject);

CaromTeller carom_tell_glides;
CaromTeller carom_tell_game_steering;
CaromTeller carom_tell_thrust;
CaromTeller carom_tell_clamp;
CaromTeller carom_tell_contact;
CaromTeller carom_tell_fire;
CaromTeller carom_tell_hit;
CaromTeller carom_tell_bullet_test;
CaromTeller carom_tell_score;
CaromTeller carom_tell_growth;
/* Where a bullet or a rock is, and where it is going. */
CaromTeller carom_tell_sprite;

CaromNarration carom_say (const char *aside, const char *format, ...) G_GNUC_PRINTF (2, 3);
