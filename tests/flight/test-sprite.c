#include "core/flight/sprite.h"
#include "tests/support/harness.h"

#define BULLET CAROM_FIRST_BULLET
#define ROCK CAROM_FIRST_ROCK
#define PIXEL CAROM_FIXED_ONE

/* Far apart, and far from the origin. */
static void
scatter (CaromSprite *sprites)
{
  for (int i = 0; i < CAROM_N_SPRITES; i++)
    carom_sprite_place (&sprites[i], carom_fixed_point_from_pixels (20 * i, 500));
}

static void
test_glide_is_linear_until_placed (void)
{
  CaromSprite sprite = { 0 };

  carom_sprite_place (&sprite, carom_fixed_point_from_pixels (10, 0));
  carom_sprite_begin_glide (&sprite, carom_fixed_point_from_pixels (20, -4), 4);
  for (int frame = 1; frame <= 6; frame++)
    {
      carom_sprite_advance (&sprite);
      g_assert_cmpfloat (carom_fixed_to_double (sprite.position.x), ==, 10 + 2.5 * MIN (frame, 4));
      g_assert_cmpfloat (carom_fixed_to_double (sprite.position.y), ==, -MIN (frame, 4));
      g_assert_cmpint (carom_sprite_is_gliding (&sprite), ==, frame < 4);
    }

  carom_sprite_begin_glide (&sprite, carom_fixed_point_from_pixels (0, 0), 100);
  carom_sprite_place (&sprite, (CaromFixedPoint){ 7, 7 });
  carom_sprite_advance (&sprite);
  g_assert_cmpint (sprite.position.x, ==, 7);
}

typedef struct
{
  const char *name;
  guint actor, other;
  CaromFixedPoint offset;
  gboolean hits;
} Pair;

static const Pair pairs[] = {
  { "bullet-reaches-4-right", BULLET, ROCK, { 4 * PIXEL, 4 * PIXEL }, TRUE },
  { "bullet-reaches-no-further", BULLET, ROCK, { 4 * PIXEL + 1, 0 }, FALSE },
  { "rock-reaches-8-right", BULLET, ROCK, { -8 * PIXEL, -8 * PIXEL }, TRUE },
  { "rock-reaches-no-further", BULLET, ROCK, { 0, -8 * PIXEL - 1 }, FALSE },
  { "ship-reaches-8-right", CAROM_SHIP_ACTOR, ROCK, { 8 * PIXEL, 8 * PIXEL }, TRUE },
  { "ship-reaches-no-further", CAROM_SHIP_ACTOR, ROCK, { 0, 8 * PIXEL + 1 }, FALSE },
  { "ship-and-bullet-share-no-bit", CAROM_SHIP_ACTOR, BULLET, { 0, 0 }, FALSE },
  { "bullet-and-ship-share-no-bit", BULLET, CAROM_SHIP_ACTOR, { 0, 0 }, FALSE },
  { "bullets-share-a-bit", BULLET, BULLET + 1, { 0, 0 }, TRUE },
};

static void
test_pair (gconstpointer data)
{
  const Pair *pair = data;
  CaromSprite sprites[CAROM_N_SPRITES];

  scatter (sprites);
  carom_sprite_place (&sprites[pair->actor], (CaromFixedPoint){ 0, 0 });
  carom_sprite_place (&sprites[pair->other], pair->offset);
  g_assert_cmpuint (carom_sprites_find_hit (sprites, pair->actor), ==,
                    pair->hits ? pair->other : CAROM_NO_ACTOR);
}

static void
test_lowest_number_is_reported (void)
{
  CaromSprite sprites[CAROM_N_SPRITES];

  scatter (sprites);
  carom_sprite_place (&sprites[BULLET], (CaromFixedPoint){ 0, 0 });
  carom_sprite_place (&sprites[ROCK + 9], (CaromFixedPoint){ 0, 0 });
  carom_sprite_place (&sprites[ROCK + 4], carom_fixed_point_from_pixels (3, 3));
  g_assert_cmpuint (carom_sprites_find_hit (sprites, BULLET), ==, ROCK + 4);
}

static CaromFixedPoint
pick_spot (GRand *rand)
{
  const int x = g_rand_int_range (rand, -20 * PIXEL, 20 * PIXEL);

  return (CaromFixedPoint){ x, g_rand_int_range (rand, -20 * PIXEL, 20 * PIXEL) };
}

/* How many pixels a rock at (@dx, @dy) from a bullet is short of touching it. */
static double
get_gap (double dx, double dy)
{
  const double across = MAX (dx / PIXEL - 4, -8 - dx / PIXEL);
  const double down = MAX (dy / PIXEL - 4, -8 - dy / PIXEL);

  return MAX (across, down);
}

static double
sample_least_gap (const CaromSprite *bullet, const CaromSprite *rock)
{
  double least = G_MAXDOUBLE;

  for (int i = 0; i <= 1000; i++)
    {
      const double t = i / 1000.0;
      const double gap = get_gap ((1 - t) * (rock->previous.x - bullet->previous.x) +
                                      t * (rock->position.x - bullet->position.x),
                                  (1 - t) * (rock->previous.y - bullet->previous.y) +
                                      t * (rock->position.y - bullet->position.y));

      least = MIN (least, gap);
    }
  return least;
}

static void
test_sweep_agrees_with_sampling (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  CaromSprite sprites[CAROM_N_SPRITES];
  guint n_swept = 0;

  scatter (sprites);
  for (int round = 0; round < 3000; round++)
    {
      for (guint actor = BULLET; actor <= ROCK; actor += ROCK - BULLET)
        {
          carom_sprite_place (&sprites[actor], pick_spot (rand));
          carom_sprite_begin_glide (&sprites[actor], pick_spot (rand), 1);
          carom_sprite_advance (&sprites[actor]);
        }

      const double least = sample_least_gap (&sprites[BULLET], &sprites[ROCK]);
      if (carom_sprites_find_hit (sprites, BULLET) != ROCK)
        {
          g_assert_cmpfloat (least, >, 0);
          continue;
        }

      const CaromClash clash = carom_sprites_get_clash (sprites, BULLET, ROCK, 1);
      g_assert_cmpfloat (least, <, 0.05);
      g_assert_cmpfloat (
          get_gap (clash.spots[1].x - clash.spots[0].x, clash.spots[1].y - clash.spots[0].y), <,
          0.001);
      n_swept += clash.is_swept;
    }
  g_assert_cmpuint (n_swept, >, 100);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/sprite/glide-is-linear-until-placed", test_glide_is_linear_until_placed);
  carom_test_add_cases ("/sprite/boxes", pairs, test_pair);
  g_test_add_func ("/sprite/lowest-number-is-reported", test_lowest_number_is_reported);
  g_test_add_func ("/sprite/sweep-agrees-with-sampling", test_sweep_agrees_with_sampling);
  return g_test_run ();
}
