/* On random mazes, the eight-way and four-way programs are the built-in rules. */

#include "core/bounce/future.h"
#include "core/bounce/maze-private.h"
#include "core/bounce/state.h"
#include "core/sim/cursor.h"
#include "tests/edit/setups.h"
#include "tests/support/harness.h"

#define N_MAZES 60
#define N_FRAMES 60

static void
assert_same_fates (const CaromBounceSetup *a, const CaromBounceSetup *b)
{
  g_autoptr (CaromFates) wanted = carom_fates_new (a, NULL, NULL);
  g_autoptr (CaromFates) fates = carom_fates_new (b, NULL, NULL);

  for (CaromDirection direction = 1; direction <= CAROM_N_DIRECTIONS; direction++)
    for (int i = 0; i < a->maze->width * a->maze->height; i++)
      g_assert_cmpint (carom_fates_get (fates, i % a->maze->width, i / a->maze->width, direction),
                       ==,
                       carom_fates_get (wanted, i % a->maze->width, i / a->maze->width, direction));

  for (CaromCell cell = { 0 }; carom_cell_next (&cell);)
    {
      g_assert_cmpuint (carom_fates_count_blame (fates, CAROM_ALL_DIRECTIONS, cell), ==,
                        carom_fates_count_blame (wanted, CAROM_ALL_DIRECTIONS, cell));
      g_assert_cmpint (carom_fates_reach (fates, cell), ==, carom_fates_reach (wanted, cell));
    }
  for (CaromFate fate = 0; fate < CAROM_N_FATES; fate++)
    g_assert_cmpuint (carom_fates_count (fates, CAROM_ALL_DIRECTIONS, fate), ==,
                      carom_fates_count (wanted, CAROM_ALL_DIRECTIONS, fate));
}

static void
run_to_a_row (CaromCursor *cursor)
{
  do
    carom_cursor_run_step (cursor);
  while (!cursor->step.ends_move && !carom_moment_is_whole (cursor->moment));
}

/* Every column of every row that a trace of all moves would have. Returns the events. */
static guint
assert_same_trace (CaromSimulation *built_in, CaromSimulation *custom)
{
  const CaromVocabulary *words = carom_simulation_get_vocabulary (built_in);
  g_autoptr (CaromCursor) wanted = carom_cursor_new (built_in);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (custom);
  guint events = 0;

  while (carom_moment_is_before (wanted->moment, carom_moment_after_frame (N_FRAMES)))
    {
      run_to_a_row (wanted);
      run_to_a_row (cursor);
      events |= 1U << cursor->step.event;
      for (const char *const *name = words->trace_columns; *name != NULL; name++)
        {
          const CaromField *field = carom_vocabulary_find_field (words, *name);
          g_autofree char *wanted_value =
              carom_cursor_describe_field (wanted, wanted->step.actor, field);
          g_autofree char *value = carom_cursor_describe_field (cursor, cursor->step.actor, field);

          g_assert_cmpstr (value, ==, wanted_value);
        }
    }
  g_assert_cmpmem (&((CaromBounceState *) cursor->state)->uses, sizeof (CaromCellUses),
                   &((CaromBounceState *) wanted->state)->uses, sizeof (CaromCellUses));
  return events;
}

static void
test_ways (gconstpointer data)
{
  const CaromWays ways = GPOINTER_TO_INT (data);
  g_autoptr (GRand) rand = carom_test_rand_new ();
  guint events = 0;

  for (guint i = 0; i < N_MAZES; i++)
    {
      g_autoptr (CaromBounce) sample = carom_random_bounce (rand);
      CaromBounceSetup setup = *carom_bounce_get_setup (sample);
      CaromParting parting;

      setup.ways = ways;

      g_autoptr (CaromSimulation) built_in = CAROM_SIMULATION (carom_bounce_new (&setup, NULL));
      g_autoptr (CaromSimulation) custom = carom_sample_with_program (
          g_object_ref (built_in), ways == CAROM_EIGHT_WAYS ? "eight-way" : "four-way");

      events |= assert_same_trace (built_in, custom);
      assert_same_fates (&setup, carom_bounce_get_setup (CAROM_BOUNCE (custom)));
      carom_parting_find (&setup, carom_bounce_get_setup (CAROM_BOUNCE (custom)), NULL, &parting);
      g_assert_cmpuint (parting.frame, ==, CAROM_NEVER);
    }
  g_assert_cmphex (events, ==, (1U << CAROM_BOUNCE_EVENT_ERROR) - 1);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_data_func ("/equivalence/eight-way", GINT_TO_POINTER (CAROM_EIGHT_WAYS), test_ways);
  g_test_add_data_func ("/equivalence/four-way", GINT_TO_POINTER (CAROM_FOUR_WAYS), test_ways);
  return g_test_run ();
}
