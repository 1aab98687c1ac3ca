/* What is said of a bullet that missed agrees with what the frames showed. */

#include "core/flight/miss.h"
#include "core/flight/story.h"
#include "core/flight/sums.h"
#include "tests/support/flights.h"
#include "tests/support/harness.h"

#include <math.h>

static double
find_gap (double a, double a_size, double b, double b_size)
{
  return fmax (0, fmax (b - a - a_size, a - b - b_size));
}

/* Keeps the nearest that the bullet whose test has just run has been to a rock in play. */
static void
measure (const CaromFlightView *view, CaromMissView *nearest)
{
  const CaromHitBox a = view->sprites[view->actor].box;

  for (guint rock = CAROM_FIRST_ROCK; rock < CAROM_N_SPRITES; rock++)
    {
      const CaromHitBox b = view->sprites[rock].box;
      const CaromPair gap = { find_gap (a.x, a.size, b.x, b.size),
                              find_gap (a.y, a.size, b.y, b.size) };

      if (view->sprites[rock].is_in_play &&
          (nearest->frame == 0 || hypot (gap.x, gap.y) < hypot (nearest->gap.x, nearest->gap.y)))
        *nearest = (CaromMissView){ view->frame, { view->actor, rock }, .gap = gap };
    }
}

static void
test_the_nearest_frame_is_kept (void)
{
  g_autoptr (CaromSimulation) game =
      carom_sample_flight (CAROM_TYPE_ASTEROID, 3, "A:1-500,R:1-500");
  g_autoptr (CaromCursor) cursor = carom_cursor_new (game);
  CaromMissView nearest[CAROM_N_BULLETS] = { 0 };
  CaromFlightView view = { 0 };
  guint n_misses = 0;

  while (view.frame < 500)
    {
      carom_cursor_run_step (cursor);
      carom_flight_view_read (&view, cursor);
      if (view.line != CAROM_FLIGHT_LINE_BULLET)
        continue;

      const CaromSpriteView *bullet = &view.sprites[view.actor];
      const CaromMissView *miss = &view.misses[bullet->number - 1];
      CaromMissView *expected = &nearest[bullet->number - 1];

      if (bullet->is_gliding && bullet->glide.elapsed == 0)
        *expected = (CaromMissView){ 0 };
      if (view.hits[0].frame == view.frame && view.hits[0].actors[0] == view.actor)
        *expected = (CaromMissView){ 0 };
      else if (bullet->is_gliding)
        measure (&view, expected);
      else
        n_misses++;

      g_assert_cmpuint (miss->frame, ==, expected->frame);
      g_assert_cmpuint (miss->actors[1], ==, expected->actors[1]);
      g_assert_cmpfloat (miss->gap.x, ==, expected->gap.x);
      g_assert_cmpfloat (miss->gap.y, ==, expected->gap.y);
    }
  g_assert_cmpuint (n_misses, >, 40);
}

static void
test_words (void)
{
  const guint bullet = CAROM_FIRST_BULLET + 1;
  CaromFlightView view = { .frame = 57, .n_sprites = CAROM_N_SPRITES, .is_game = TRUE };

  view.misses[1] = (CaromMissView){
    57, { bullet, CAROM_FIRST_ROCK }, { { 10, 10, 4 }, { 12, 17, 8 } }, { 0, 3 }
  };
  g_assert_null (carom_flight_find_miss (&view, bullet));

  view.frame++;

  g_autoptr (CaromWorking) working = carom_flight_work (&view, CAROM_SHIP_ACTOR, CAROM_SUMS_MISS);
  g_autoptr (GString) inked = g_string_new (working->steps[0].formula);

  g_string_replace (inked, "\u00a0", " ", 0);

  g_autofree char *formula = carom_inked_to_plain (inked->str);

  carom_assert_contains (working->steps[0].title, "Bullet 2 missed rock 1 by 3");
  carom_assert_contains (working->steps[0].title, "in frame 57");
  g_assert_cmpstr (formula, ==, "x: 10 to 14 meets 12 to 20\ny: a gap of 3, from 14 to 17");
  carom_assert_contains (carom_miss_explain (&view.misses[1]), "a gap on y");

  /* A later and wider miss is told only until the nearer one's bullet is in sight. */
  view.frame = 70;
  view.misses[2] = (CaromMissView){ 60, { bullet + 1, CAROM_FIRST_ROCK }, .gap = { 9, 9 } };
  g_assert_true (carom_flight_find_miss (&view, CAROM_SHIP_ACTOR) == &view.misses[2]);
  view.sprites[bullet].is_in_play = view.sprites[bullet + 1].is_in_play = TRUE;
  g_assert_true (carom_flight_find_miss (&view, CAROM_SHIP_ACTOR) == &view.misses[1]);

  /* A later hit is the ship's news, but the bullet keeps its own. */
  view.hits[0].frame = 61;
  g_assert_null (carom_flight_find_miss (&view, CAROM_SHIP_ACTOR));
  g_assert_nonnull (carom_flight_find_miss (&view, bullet));
}

static void
test_a_spent_bullet_tells_its_miss (void)
{
  g_autoptr (CaromSimulation) game = carom_sample_flight (CAROM_TYPE_ASTEROID, 1, "A:7-7");
  g_autoptr (CaromCursor) cursor = carom_cursor_new (game);

  for (int frame = 0; frame < 150; frame++)
    carom_cursor_run_frame (cursor);

  g_auto (CaromNarration) narration = carom_flight_narrate (cursor, CAROM_FIRST_BULLET);

  carom_assert_contains (narration.sentence, "Bullet 1 missed rock 1 by");
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/miss/the-nearest-frame-is-kept", test_the_nearest_frame_is_kept);
  g_test_add_func ("/miss/words", test_words);
  g_test_add_func ("/miss/a-spent-bullet-tells-its-miss", test_a_spent_bullet_tells_its_miss);
  return g_test_run ();
}
