#include "tests/edit/plain-run.h"
#include "tests/edit/setups.h"
#include "tests/support/harness.h"

#define N_SCENES 600

/* Far longer than any ball in a small random maze takes to close its loop. */
#define N_FRAMES 1000

static void
check_future (const CaromBounceSetup *setup, CaromStart start, guint *fates_seen)
{
  const CaromFuture expected = carom_plain_run_alone (setup, start).future;
  CaromFuture future = { 0 };

  g_assert_true (carom_future_find (setup, start, NULL, &future));
  g_assert_cmpint (future.fate, ==, expected.fate);
  g_assert_cmpuint (future.frames, ==, expected.frames);
  *fates_seen |= 1U << future.fate;
}

static void
test_future_is_that_of_running (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  guint fates_seen = 0;

  for (guint i = 0; i < N_SCENES; i++)
    {
      g_autoptr (CaromBounce) bounce = i == 0 ? carom_six_balls () : carom_random_bounce (rand);
      const CaromBounceSetup *setup = carom_bounce_get_setup (bounce);

      for (guint ball = 0; ball < setup->starts->len; ball++)
        check_future (setup, g_array_index (setup->starts, CaromStart, ball), &fates_seen);
    }
  g_assert_cmphex (fates_seen, ==, (1U << CAROM_FATE_ERROR) - 1);
}

static const struct
{
  const char *text;
  CaromFuture future;
} descriptions[] = {
  { "loops every 1 frame", { CAROM_FATE_LOOPS, 1 } },
  { "loops every 396 frames", { CAROM_FATE_LOOPS, 396 } },
  { "freezes at frame 212", { CAROM_FATE_NO_RULE, 212 } },
  { "is buried at frame 3", { CAROM_FATE_BURIED, 3 } },
  { "escapes at frame 8", { CAROM_FATE_ESCAPED, 8 } },
};

static void
test_descriptions (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (descriptions); i++)
    {
      g_autofree char *text = carom_future_describe (descriptions[i].future);

      g_assert_cmpstr (text, ==, descriptions[i].text);
    }
}

static CaromParting
run_side_by_side (CaromBounce *a, CaromBounce *b)
{
  g_autoptr (CaromCursor) in_a = carom_cursor_new (CAROM_SIMULATION (a));
  g_autoptr (CaromCursor) in_b = carom_cursor_new (CAROM_SIMULATION (b));

  for (guint frame = 0; frame < N_FRAMES; frame++)
    {
      for (guint ball = 0; ball < carom_bounce_get_setup (a)->starts->len; ball++)
        if (carom_ball_differs (in_a, in_b, ball))
          return (CaromParting){ frame, ball };
      carom_cursor_run_frame (in_a);
      carom_cursor_run_frame (in_b);
    }
  return (CaromParting){ CAROM_NEVER };
}

static CaromParting
find_parting (CaromBounce *a, CaromBounce *b)
{
  CaromParting parting = { 0 };

  g_assert_true (
      carom_parting_find (carom_bounce_get_setup (a), carom_bounce_get_setup (b), NULL, &parting));
  return parting;
}

static CaromBounce *
vary (CaromBounce *bounce, GRand *rand)
{
  CaromBounceSetup setup = *carom_bounce_get_setup (bounce);
  const CaromCell cell = carom_random_cell (rand, setup.ways);
  const int choice = g_rand_int_range (rand, 0, 8);

  if (choice == 0)
    setup.sweep = !setup.sweep;
  else if (choice == 1)
    setup.ways = setup.ways == CAROM_FOUR_WAYS ? CAROM_EIGHT_WAYS : CAROM_FOUR_WAYS;
  else
    return carom_bounce_with_cell (bounce, cell, carom_random_direction (rand, setup.ways));
  return carom_bounce_new (&setup, NULL);
}

static void
test_parting_is_that_of_running (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  guint n_parted = 0;

  for (guint i = 0; i < N_SCENES; i++)
    {
      g_autoptr (CaromBounce) a = carom_random_bounce (rand);
      g_autoptr (CaromBounce) b = vary (a, rand);
      const CaromParting expected = run_side_by_side (a, b);
      const CaromParting parting = find_parting (a, b);

      g_assert_cmpuint (parting.frame, ==, expected.frame);
      g_assert_cmpuint (parting.ball, ==, expected.ball);
      n_parted += parting.frame != CAROM_NEVER;
    }
  g_assert_cmpuint (n_parted, >, N_SCENES / 10);
  g_assert_cmpuint (n_parted, <, N_SCENES - N_SCENES / 10);
}

static void
test_parting_passes_over_moved_and_missing_balls (void)
{
  g_autoptr (CaromBounce) before =
      carom_floor_bounce ("1,3,right-down 1,1,right-down 2,3,right-down");
  g_autoptr (CaromBounce) moved = carom_floor_bounce ("3,3,right-down 1,1,right-down");
  g_autoptr (CaromBounce) after =
      carom_bounce_with_cell (moved, CAROM_FLOOR_CELL, CAROM_DIRECTION_UP);
  const CaromParting parting = find_parting (before, after);

  g_assert_cmpuint (parting.frame, ==, 3);
  g_assert_cmpuint (parting.ball, ==, 1);
  g_assert_cmpuint (find_parting (moved, before).frame, ==, CAROM_NEVER);
}

static void
test_cancellation (void)
{
  g_autoptr (CaromBounce) bounce = carom_six_balls ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const CaromBounceSetup *setup = carom_bounce_get_setup (bounce);
  CaromFuture future = { 0 };
  CaromParting parting = { 0 };

  g_cancellable_cancel (cancellable);
  g_assert_false (carom_future_find (setup, g_array_index (setup->starts, CaromStart, 0),
                                     cancellable, &future));
  g_assert_false (carom_parting_find (setup, setup, cancellable, &parting));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/future/is-that-of-running", test_future_is_that_of_running);
  g_test_add_func ("/future/descriptions", test_descriptions);
  g_test_add_func ("/future/parting-is-that-of-running", test_parting_is_that_of_running);
  g_test_add_func ("/future/parting-passes-over-moved-and-missing-balls",
                   test_parting_passes_over_moved_and_missing_balls);
  g_test_add_func ("/future/cancellation", test_cancellation);
  return g_test_run ();
}
