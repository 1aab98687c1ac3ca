#include "tests/support/flights.h"

#include "core/formats/tape-text.h"

#include <math.h>

#define BULLET_SPEED 3
#define AIMED_DEGREES 2
#define FIRING_DEGREES 10

CaromSimulation *
carom_sample_flight (GType type, guint32 seed, const char *holds)
{
  g_autoptr (GError) error = NULL;
  CaromTape *tape = carom_tape_parse (holds, &error);

  g_assert_no_error (error);
  return carom_flight_new (type, seed, tape);
}

CaromSimulation *
carom_sample_random_flight (GType type, GRand *rand, guint n_frames)
{
  const guint32 seed = g_rand_int_range (rand, 0, CAROM_MAX_SEED);
  CaromTape *tape = carom_tape_new ();
  CaromButtons buttons = 0;

  for (guint frame = 1; frame <= n_frames; frame++)
    {
      if (g_rand_int_range (rand, 0, 15) == 0)
        {
          buttons = g_rand_int_range (rand, 0, 2 * CAROM_BUTTON_FIRE);
          if (g_rand_boolean (rand))
            buttons &= CAROM_BUTTON_UP | CAROM_BUTTON_FIRE;
        }
      carom_tape_record (tape, frame, buttons);
    }
  return carom_flight_new (type, type == CAROM_TYPE_SHIP ? CAROM_DEFAULT_SEED : seed, tape);
}

static gboolean
is_on_screen (CaromPair place)
{
  return place.x >= 0 && place.x < CAROM_SCREEN_WIDTH && place.y >= 0 &&
         place.y < CAROM_SCREEN_HEIGHT;
}

/* Aims at where the rock will be when a bullet gets there. */
static double
find_turn (const CaromFlightView *view, const CaromSpriteView *rock, double distance)
{
  const CaromPair ship = view->sprites[CAROM_SHIP_ACTOR].position;
  const double frames = distance / BULLET_SPEED;
  const double dx = rock->position.x + frames * (rock->position.x - rock->previous.x) - ship.x;
  const double dy = rock->position.y + frames * (rock->position.y - rock->previous.y) - ship.y;

  return remainder (atan2 (dy, dx) * 180 / G_PI - view->ship.heading, 360);
}

CaromButtons
carom_sample_aim (const CaromFlightView *view)
{
  const CaromPair ship = view->sprites[CAROM_SHIP_ACTOR].position;
  double nearest = INFINITY;
  double turn = 0;

  for (guint actor = CAROM_FIRST_ROCK; actor < view->n_sprites; actor++)
    {
      const CaromSpriteView *rock = &view->sprites[actor];
      const double distance = hypot (rock->position.x - ship.x, rock->position.y - ship.y);

      if (is_on_screen (rock->position) && distance < nearest)
        {
          nearest = distance;
          turn = find_turn (view, rock, distance);
        }
    }

  return (turn > AIMED_DEGREES ? CAROM_BUTTON_RIGHT : 0) |
         (turn < -AIMED_DEGREES ? CAROM_BUTTON_LEFT : 0) |
         (isfinite (nearest) && fabs (turn) < FIRING_DEGREES ? CAROM_BUTTON_FIRE : 0);
}

void
carom_sample_fly (CaromCursor *cursor, CaromButtons buttons)
{
  carom_tape_record (carom_simulation_get_tape (cursor->simulation), cursor->moment.frame + 1,
                     buttons);
  carom_cursor_run_frame (cursor);
}
