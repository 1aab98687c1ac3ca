#include "core/bounce/maze-private.h"
#include "tests/edit/plain-run.h"
#include "tests/edit/setups.h"
#include "tests/support/harness.h"

#define N_MAZES 150

/* By direction, with all of them together at CAROM_ALL_DIRECTIONS. */
typedef struct
{
  guint n_starts[CAROM_N_DIRECTIONS + 1];
  guint n_of_fate[CAROM_N_DIRECTIONS + 1][CAROM_N_FATES];
  guint blame[CAROM_N_DIRECTIONS + 1][CAROM_N_MASKS][CAROM_N_DIRECTIONS + 1];
  gboolean is_reached[CAROM_N_MASKS][CAROM_N_DIRECTIONS + 1];
} Census;

static void
count_outcome (Census *census, CaromDirection direction, const CaromOutcome *outcome)
{
  const CaromFate fate = outcome->future.fate;

  census->n_starts[direction]++;
  census->n_of_fate[direction][fate]++;
  if (fate == CAROM_FATE_NO_RULE || fate == CAROM_FATE_BURIED)
    census->blame[direction][outcome->last_cell.mask][outcome->last_cell.from]++;
}

static CaromFate
run_start (const CaromBounceSetup *setup, CaromStart start, Census *census)
{
  if (carom_maze_is_wall (setup->maze, start.x, start.y) ||
      carom_direction_to_number (start.direction, setup->ways) == 0)
    return CAROM_FATE_LOOPS;

  const CaromOutcome outcome = carom_plain_run_alone (setup, start);
  count_outcome (census, start.direction, &outcome);
  count_outcome (census, CAROM_ALL_DIRECTIONS, &outcome);
  for (CaromCell cell = { 0 }; carom_cell_next (&cell);)
    census->is_reached[cell.mask][cell.from] |= outcome.uses.counts[cell.mask][cell.from - 1] > 0;
  return outcome.future.fate;
}

/* Each pixel is checked at some place in a strip that depends on its row. */
static void
check_strips (const CaromFates *fates, int x, int y)
{
  const int place = MIN (x, y * 37 % CAROM_FATE_STRIP_LENGTH);
  const CaromFateStrip all = carom_fates_get_strip (fates, x - place, y, CAROM_ALL_DIRECTIONS);
  const CaromDirection direction = 1 + (x + y) % CAROM_N_DIRECTIONS;
  const CaromFateStrip one = carom_fates_get_strip (fates, x - place, y, direction);
  guint n_failing = 0;

  g_assert_cmpint (all.worst[place], ==, carom_fates_get_worst (fates, x, y, &n_failing));
  g_assert_cmpuint (all.n_failing[place], ==, n_failing);
  g_assert_cmpint (one.worst[place], ==, carom_fates_get (fates, x, y, direction));
  g_assert_cmpuint (one.n_failing[place], ==, one.worst[place] != CAROM_FATE_LOOPS);
}

static void
check_pixel (const CaromBounceSetup *setup, const CaromFates *fates, int x, int y, Census *census)
{
  guint counts[CAROM_N_FATES] = { 0 };
  guint n_failing = 0;
  const CaromFate worst = carom_fates_get_worst (fates, x, y, &n_failing);

  for (CaromDirection direction = 1; direction <= CAROM_N_DIRECTIONS; direction++)
    {
      const CaromFate fate = run_start (setup, (CaromStart){ x, y, direction }, census);

      g_assert_cmpint (carom_fates_get (fates, x, y, direction), ==, fate);
      counts[fate]++;
    }

  g_assert_cmpuint (n_failing, ==, CAROM_N_DIRECTIONS - counts[CAROM_FATE_LOOPS]);
  g_assert_cmpint (worst == CAROM_FATE_LOOPS, ==, n_failing == 0);
  for (CaromFate fate = CAROM_FATE_NO_RULE; fate < CAROM_N_FATES; fate++)
    g_assert_cmpuint (counts[worst], >=, counts[fate]);
  check_strips (fates, x, y);
}

static void
check_blame (const CaromFates *fates, CaromDirection direction, const Census *census)
{
  g_autoptr (GArray) ranking = carom_fates_rank_blame (fates, direction);
  const CaromBlame *ranks = (const CaromBlame *) ranking->data;
  guint n_blamed = 0;

  for (CaromCell cell = { 0 }; carom_cell_next (&cell);)
    {
      const guint blame = census->blame[direction][cell.mask][cell.from];

      g_assert_cmpuint (carom_fates_count_blame (fates, direction, cell), ==, blame);
      n_blamed += blame > 0;
    }

  g_assert_cmpuint (ranking->len, ==, n_blamed);
  for (guint i = 0; i < ranking->len; i++)
    {
      g_assert_cmpuint (ranks[i].n_starts, ==,
                        census->blame[direction][ranks[i].cell.mask][ranks[i].cell.from]);
      g_assert_true (i == 0 || ranks[i].n_starts <= ranks[i - 1].n_starts);
    }
}

static void
check_totals (const CaromFates *fates, const Census *census)
{
  for (CaromDirection direction = 0; direction <= CAROM_N_DIRECTIONS; direction++)
    {
      g_assert_cmpuint (carom_fates_count_starts (fates, direction), ==,
                        census->n_starts[direction]);
      for (CaromFate fate = 0; fate < CAROM_N_FATES; fate++)
        g_assert_cmpuint (carom_fates_count (fates, direction, fate), ==,
                          census->n_of_fate[direction][fate]);
      check_blame (fates, direction, census);
    }
  for (CaromCell cell = { 0 }; carom_cell_next (&cell);)
    g_assert_cmpint (carom_fates_reach (fates, cell), ==, census->is_reached[cell.mask][cell.from]);
}

typedef struct
{
  const char *name;
  CaromWays ways;
  gboolean sweep;
} Rules;

static const Rules rules_cases[] = {
  { "eight-ways", CAROM_EIGHT_WAYS },
  { "eight-ways-swept", CAROM_EIGHT_WAYS, TRUE },
  { "four-ways", CAROM_FOUR_WAYS },
  { "four-ways-swept", CAROM_FOUR_WAYS, TRUE },
};

/* Returns a bit for each fate that the maze has. */
static guint
check_maze (const CaromBounceSetup *setup)
{
  g_autoptr (CaromFates) fates = carom_fates_new (setup, NULL, NULL);
  Census census = { 0 };
  guint fates_seen = 0;

  for (int y = 0; y < setup->maze->height; y++)
    for (int x = 0; x < setup->maze->width; x++)
      check_pixel (setup, fates, x, y, &census);
  check_totals (fates, &census);
  g_assert_cmpint (carom_fates_get_ways (fates), ==, setup->ways);

  for (CaromFate fate = 0; fate < CAROM_N_FATES; fate++)
    fates_seen |= (census.n_of_fate[CAROM_ALL_DIRECTIONS][fate] > 0) << fate;
  return fates_seen;
}

static void
test_fates_are_those_of_running_each_start (gconstpointer data)
{
  const Rules *rules = data;
  g_autoptr (GRand) rand = carom_test_rand_new ();
  guint fates_seen = 0;

  for (guint i = 0; i < N_MAZES; i++)
    {
      g_autoptr (CaromBounce) bounce = carom_random_bounce (rand);
      CaromBounceSetup setup = *carom_bounce_get_setup (bounce);

      setup.ways = rules->ways;
      setup.sweep = rules->sweep;
      fates_seen |= check_maze (&setup);
    }
  g_assert_cmphex (fates_seen, ==, (1U << CAROM_FATE_ERROR) - 1);
}

static void
test_jump_longer_than_the_maze (void)
{
  g_autoptr (CaromBounce) bounce = carom_floor_bounce ("");
  CaromBounceSetup setup = *carom_bounce_get_setup (bounce);

  setup.speed = 64;
  g_assert_cmphex (check_maze (&setup), ==, 1U << CAROM_FATE_ESCAPED);
}

static void
test_completing_the_table_repairs_the_chambers (void)
{
  g_autofree char *maze = carom_test_read_data ("cases/chambers.txt");
  g_autoptr (CaromBounce) bounce =
      CAROM_BOUNCE (carom_sample_bounce (maze, "", CAROM_ARTICLE_RULES));
  CaromBounceSetup setup = *carom_bounce_get_setup (bounce);
  g_autoptr (CaromFates) printed = carom_fates_new (&setup, NULL, NULL);

  carom_table_complete (&setup.eight_way_table);

  g_autoptr (CaromFates) completed = carom_fates_new (&setup, NULL, NULL);
  g_assert_cmpuint (carom_fates_count_starts (printed, CAROM_ALL_DIRECTIONS), ==, 327120);
  g_assert_cmpuint (carom_fates_count (printed, CAROM_ALL_DIRECTIONS, CAROM_FATE_NO_RULE), ==,
                    3528);
  g_assert_cmpuint (carom_fates_count (completed, CAROM_ALL_DIRECTIONS, CAROM_FATE_NO_RULE), ==, 0);
}

static void
test_progress_and_cancellation (void)
{
  g_autoptr (CaromBounce) bounce = carom_six_balls ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  int percent_done = 0;
  g_autoptr (CaromFates) fates =
      carom_fates_new (carom_bounce_get_setup (bounce), cancellable, &percent_done);

  g_assert_nonnull (fates);
  g_assert_cmpint (percent_done, ==, 99);

  percent_done = 0;
  g_cancellable_cancel (cancellable);
  g_assert_null (carom_fates_new (carom_bounce_get_setup (bounce), cancellable, &percent_done));
  g_assert_cmpint (percent_done, ==, 0);
}

static void
test_which_setups_share_fates (void)
{
  g_autoptr (CaromBounce) bounce = carom_floor_bounce ("1,1,up");
  g_autoptr (CaromBounce) other = carom_six_balls ();
  const CaromBounceSetup *setup = carom_bounce_get_setup (bounce);
  CaromBounceSetup alike = *setup;

  alike.starts = carom_bounce_get_setup (other)->starts;
  alike.speed = 3;
  alike.sweep = TRUE;
  carom_table_complete (&alike.four_way_table);
  g_assert_true (carom_setups_share_fates (setup, &alike));

  CaromBounceSetup unlike[] = { alike, alike, alike, alike };
  unlike[0].sweep = FALSE;
  unlike[1].ways = CAROM_FOUR_WAYS;
  unlike[2].maze = carom_bounce_get_setup (other)->maze;
  carom_table_complete (&unlike[3].eight_way_table);
  for (guint i = 0; i < G_N_ELEMENTS (unlike); i++)
    g_assert_false (carom_setups_share_fates (setup, &unlike[i]));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/fates/are-those-of-running-each-start", rules_cases,
                        test_fates_are_those_of_running_each_start);
  g_test_add_func ("/fates/jump-longer-than-the-maze", test_jump_longer_than_the_maze);
  g_test_add_func ("/fates/completing-the-table-repairs-the-chambers",
                   test_completing_the_table_repairs_the_chambers);
  g_test_add_func ("/fates/progress-and-cancellation", test_progress_and_cancellation);
  g_test_add_func ("/fates/which-setups-share-fates", test_which_setups_share_fates);
  return g_test_run ();
}
