/* A test for each of Asteroid's rules, quirks and corrected misprints. */

#include "core/flight/state.h"
#include "tests/support/flights.h"
#include "tests/support/harness.h"

#define BULLET CAROM_FIRST_BULLET
#define ROCK CAROM_FIRST_ROCK

typedef struct
{
  CaromCursor *cursor;
  CaromFlightState *state; /* To set a scene up. */
  CaromFlightView view;
} Game;

static void
fly (Game *game, CaromButtons buttons, guint n_frames)
{
  for (guint i = 0; i < n_frames; i++)
    carom_sample_fly (game->cursor, buttons);
  carom_flight_view_read (&game->view, game->cursor);
}

/* It glides on the spot, so that it stays. */
static void
pin (Game *game, guint actor, int x, int y)
{
  carom_sprite_place (&game->state->sprites[actor], carom_fixed_point_from_pixels (x, y));
  carom_sprite_begin_glide (&game->state->sprites[actor], carom_fixed_point_from_pixels (x, y),
                            60000);
}

static void
shoot (Game *game, guint rock)
{
  pin (game, BULLET, 30, 30);
  pin (game, rock, 30, 30);
  fly (game, 0, 1);
}

static gboolean
had (const Game *game, CaromFlightEvent event)
{
  return game->cursor->frame_events >> event & 1;
}

#define assert_pair(pair, expected_x, expected_y) \
  G_STMT_START \
  { \
    g_assert_cmpfloat ((pair).x, ==, expected_x); \
    g_assert_cmpfloat ((pair).y, ==, expected_y); \
  } \
  G_STMT_END

static void
test_start (Game *game)
{
  const CaromReadouts readouts = { .shots = 1, .rocks = 1, .hits_to_go = 1 };

  g_assert_cmpmem (&game->view.readouts, sizeof readouts, &readouts, sizeof readouts);
  assert_pair (game->view.sprites[CAROM_SHIP_ACTOR].position, 128, 96);
  for (guint rock = ROCK; rock < CAROM_N_SPRITES; rock++)
    {
      assert_pair (game->view.sprites[rock].position, 299, 265);
      g_assert_cmpint (game->view.sprites[rock].is_in_play, ==, rock == ROCK);
    }
}

static void
test_thrust_and_inertia (Game *game)
{
  fly (game, CAROM_BUTTON_UP, 8);
  assert_pair (game->view.ship.velocity, 0.5, 0);
  fly (game, CAROM_BUTTON_LEFT, 30);
  assert_pair (game->view.ship.velocity, 0.5, 0);
  fly (game, CAROM_BUTTON_UP, 4);
  assert_pair (game->view.ship.velocity, 0.5, -0.25);
}

static void
test_down_only_cancels_thrust (Game *game)
{
  fly (game, CAROM_BUTTON_UP, 16);
  fly (game, CAROM_BUTTON_UP | CAROM_BUTTON_DOWN, 5);
  fly (game, CAROM_BUTTON_DOWN, 5);
  assert_pair (game->view.ship.velocity, 1, 0);
}

static void
test_buttons_combine (Game *game)
{
  fly (game, CAROM_BUTTON_LEFT | CAROM_BUTTON_RIGHT | CAROM_BUTTON_UP | CAROM_BUTTON_FIRE, 8);
  g_assert_cmpint (game->view.ship.heading, ==, 0);
  assert_pair (game->view.ship.velocity, 0.5, 0);
  g_assert_cmpuint (game->view.readouts.shots, ==, 2);
}

static void
test_each_axis_is_clamped (Game *game)
{
  fly (game, CAROM_BUTTON_UP, 81);
  assert_pair (game->view.ship.sum, 5.0625, 0);
  assert_pair (game->view.ship.velocity, 5, 0);
  fly (game, CAROM_BUTTON_LEFT, 30);
  fly (game, CAROM_BUTTON_UP, 100);
  assert_pair (game->view.ship.velocity, 5, -5);
  fly (game, CAROM_BUTTON_LEFT, 45);
  fly (game, CAROM_BUTTON_UP, 300);
  assert_pair (game->view.ship.velocity, -5, 5);
}

static void
test_ship_wraps (Game *game)
{
  /* After n frames it has gone n (n + 1) / 32 pixels, which passes 128 at 64. */
  fly (game, CAROM_BUTTON_UP, 63);
  g_assert_cmpuint (game->view.ship.wrap.frame, ==, 0);
  fly (game, CAROM_BUTTON_UP, 1);
  g_assert_true (had (game, CAROM_FLIGHT_EVENT_WRAP));
  assert_pair (game->view.sprites[CAROM_SHIP_ACTOR].position, 2, 96);
}

static void
test_rate_of_fire (Game *game)
{
  for (guint frame = 1; frame <= 40; frame++)
    {
      fly (game, CAROM_BUTTON_FIRE, 1);
      g_assert_cmpint (had (game, CAROM_FLIGHT_EVENT_FIRE), ==, frame > 1 && frame % 6 == 1);
    }
  fly (game, 0, 2000);
  fly (game, CAROM_BUTTON_FIRE, 1);
  g_assert_true (had (game, CAROM_FLIGHT_EVENT_FIRE));
  g_assert_cmpuint (game->view.readouts.shots, ==, 1 + 7);
}

static void
test_bullet_gets_the_velocity_once (Game *game)
{
  fly (game, CAROM_BUTTON_UP, 32);
  fly (game, CAROM_BUTTON_RIGHT, 29);
  fly (game, CAROM_BUTTON_RIGHT | CAROM_BUTTON_FIRE, 1);

  const CaromPair ship = game->view.sprites[CAROM_SHIP_ACTOR].position;
  const CaromSpriteView *bullet = &game->view.sprites[BULLET];
  assert_pair (bullet->position, ship.x, ship.y);
  assert_pair (bullet->glide.to, ship.x + 2, ship.y + 300);
  g_assert_cmpuint (bullet->glide.duration, ==, 100);
  g_assert_cmpint (bullet->heading, ==, 90);
}

/* The rule leaves idle bullets untested, which is sound only while they hide each other. */
static void
test_bullets_are_reused_in_turn (Game *game)
{
  pin (game, ROCK, 0, 0);
  fly (game, CAROM_BUTTON_FIRE, 1);
  for (guint shot = 0; shot < 45; shot++)
    {
      guint n_idle = 0;

      fly (game, CAROM_BUTTON_FIRE, 6);
      assert_pair (game->view.sprites[BULLET + shot % 20].position, 128, 96);
      for (guint bullet = BULLET; bullet < ROCK; bullet++)
        n_idle += !game->view.sprites[bullet].is_in_play;
      g_assert_cmpuint (n_idle, >=, 3);
    }
}

static void
test_rocks_glide_from_goal_to_goal (Game *game)
{
  const CaromGlideView *glide = &game->view.sprites[ROCK].glide;
  CaromPair from = { 299, 265 };

  fly (game, 0, 1);
  for (int round = 0; round < 50; round++)
    {
      g_assert_cmpuint (glide->elapsed, ==, 0);
      assert_pair (glide->from, from.x, from.y);
      g_assert_true (glide->to.x >= 0 && glide->to.x < 256 && glide->to.y >= 0 &&
                     glide->to.y < 192);
      g_assert_true (glide->duration >= 100 && glide->duration < 400);
      from = glide->to;
      fly (game, 0, glide->duration);
    }
  assert_pair (game->view.sprites[ROCK + 1].position, 299, 265);
}

static void
test_hit_sends_both_away (Game *game)
{
  const CaromSpriteView *rock = &game->view.sprites[ROCK];
  guint shapes = 0;

  for (guint hit = 1; hit <= 40; hit++)
    {
      shoot (game, ROCK);
      g_assert_cmpuint (game->view.readouts.score, ==, hit);
      g_assert_false (game->view.sprites[BULLET].is_in_play);
      assert_pair (rock->position, -50, -50);
      g_assert_true (rock->glide.to.x >= -128 && rock->glide.to.x < 384);
      g_assert_cmpfloat (rock->glide.to.y, ==, -80);
      g_assert_cmpuint (rock->glide.duration, ==, 700);
      shapes |= 1U << rock->shape;
    }
  g_assert_cmphex (shapes, ==, 0xF);
}

static void
test_rocks_grow_in_number (Game *game)
{
  for (guint level = 1; level <= 52; level++)
    for (guint hit = 0; hit < level; hit++)
      {
        g_assert_cmpuint (game->view.readouts.rocks, ==, MIN (level, 50));
        g_assert_cmpuint (game->view.readouts.hits_to_go, ==, level < 50 ? level - hit : 0);
        shoot (game, ROCK);
      }
}

static void
test_accuracy_counts_a_shot_too_many (Game *game)
{
  pin (game, ROCK, 160, 96);
  fly (game, CAROM_BUTTON_FIRE, 13);
  fly (game, 0, 20);
  g_assert_cmpuint (game->view.readouts.score, ==, 1);
  g_assert_cmpuint (game->view.readouts.accuracy, ==, 33);
}

static void
test_contact_counts_frames (Game *game)
{
  pin (game, ROCK, 130, 100);
  pin (game, ROCK + 1, 125, 90);
  fly (game, 0, 25);
  g_assert_true (had (game, CAROM_FLIGHT_EVENT_CONTACT));
  g_assert_cmpuint (game->view.readouts.collisions, ==, 25);
  g_assert_cmpuint (game->view.contact.actors[1], ==, ROCK);
}

static void
test_a_bullet_hides_a_rock (Game *game)
{
  pin (game, BULLET + 1, 31, 31);
  shoot (game, ROCK);
  g_assert_cmpuint (game->view.readouts.score, ==, 0);
}

static void
test_waiting_rock_can_be_hit (Game *game)
{
  pin (game, ROCK, 0, 0);
  fly (game, CAROM_BUTTON_RIGHT, 15);
  fly (game, CAROM_BUTTON_FIRE, 1);
  fly (game, 0, 100);
  g_assert_cmpuint (game->view.readouts.score, ==, 1);
  g_assert_cmpuint (game->view.hits[0].actors[1], ==, ROCK + 1);
}

static void
test_counters_do_not_overflow (Game *game)
{
  game->state->game.score = 50000000;
  game->state->game.shots = 100000000;
  shoot (game, ROCK);
  g_assert_cmpuint (game->view.readouts.accuracy, ==, 50);
}

static void
test_right_turns (Game *game)
{
  fly (game, CAROM_BUTTON_RIGHT | CAROM_BUTTON_UP, 2);
  g_assert_cmpint (game->view.ship.heading, ==, 6);
  g_assert_cmpfloat (game->view.ship.thrust.x, >, 0);
}

static void
test_spent_bullet_parks_at_ny (Game *game)
{
  pin (game, ROCK, 0, 0);
  assert_pair (game->view.sprites[BULLET].position, -50, -50);
  fly (game, CAROM_BUTTON_FIRE, 7);
  fly (game, 0, 99);
  assert_pair (game->view.sprites[BULLET].position, 128 + 297, 96);
  fly (game, 0, 1);
  assert_pair (game->view.sprites[BULLET].position, -50, -50);
}

static void
test_ships_box_follows_it (Game *game)
{
  pin (game, ROCK, 170, 96);
  fly (game, CAROM_BUTTON_UP, 32);
  g_assert_cmpuint (game->view.readouts.collisions, ==, 0);
  fly (game, 0, 1);
  g_assert_cmpuint (game->view.readouts.collisions, ==, 1);
}

typedef struct
{
  const char *name;
  void (*test) (Game *game);
} Rule;

static const Rule rules[] = {
  { "start", test_start },
  { "thrust-and-inertia", test_thrust_and_inertia },
  { "down-only-cancels-thrust", test_down_only_cancels_thrust },
  { "buttons-combine", test_buttons_combine },
  { "each-axis-is-clamped", test_each_axis_is_clamped },
  { "ship-wraps", test_ship_wraps },
  { "rate-of-fire", test_rate_of_fire },
  { "bullet-gets-the-velocity-once", test_bullet_gets_the_velocity_once },
  { "bullets-are-reused-in-turn", test_bullets_are_reused_in_turn },
  { "rocks-glide-from-goal-to-goal", test_rocks_glide_from_goal_to_goal },
  { "hit-sends-both-away", test_hit_sends_both_away },
  { "rocks-grow-in-number", test_rocks_grow_in_number },
  { "accuracy-counts-a-shot-too-many", test_accuracy_counts_a_shot_too_many },
  { "contact-counts-frames", test_contact_counts_frames },
  { "a-bullet-hides-a-rock", test_a_bullet_hides_a_rock },
  { "waiting-rock-can-be-hit", test_waiting_rock_can_be_hit },
  { "counters-do-not-overflow", test_counters_do_not_overflow },
  { "misprint/right-turns", test_right_turns },
  { "misprint/spent-bullet-parks-at-ny", test_spent_bullet_parks_at_ny },
  { "misprint/ships-box-follows-it", test_ships_box_follows_it },
};

static void
test_rule (gconstpointer data)
{
  g_autoptr (CaromSimulation) asteroid = carom_sample_flight (CAROM_TYPE_ASTEROID, 1, "");
  g_autoptr (CaromCursor) cursor = carom_cursor_new (asteroid);
  Game game = { cursor, cursor->state };

  carom_flight_view_read (&game.view, cursor);
  ((const Rule *) data)->test (&game);
}

static void
test_random_numbers_are_even (void)
{
  CaromRandom random = 0;
  guint counts[7] = { 0 };

  for (int i = 0; i < 70000; i++)
    counts[carom_random_below (&random, G_N_ELEMENTS (counts))]++;
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    g_assert_cmpfloat_with_epsilon (counts[i], 10000.0, 400);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/asteroid", rules, test_rule);
  g_test_add_func ("/asteroid/random-numbers-are-even", test_random_numbers_are_even);
  return g_test_run ();
}
