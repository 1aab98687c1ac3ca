/* How often each cell has been used, and going to those uses, held against the run's trace. */

#include "core/base/text.h"
#include "core/formats/trace.h"
#include "tests/edit/plain-run.h"
#include "tests/edit/setups.h"
#include "tests/support/driver.h"
#include "tests/support/harness.h"
#include "tests/support/subjects.h"

#include <glib/gstdio.h>

#define N_SCENES 100
#define N_FRAMES 300

enum
{
  COLUMN_FRAME = 0,
  COLUMN_MASK = 4,
  COLUMN_FROM = 5,
};

typedef struct
{
  guint frame;
  CaromCell cell;
} Use;

static char **
trace_rows (CaromBounce *bounce, guint n_frames)
{
  g_autofree char *path = g_build_filename (carom_test_get_folder (), "trace.csv", NULL);
  FILE *file = g_fopen (path, "w");

  g_assert_nonnull (file);
  carom_trace_write (CAROM_SIMULATION (bounce), n_frames, CAROM_TRACE_EVENTS, file);
  g_assert_no_errno (fclose (file));

  g_autofree char *text = carom_test_read ("trace.csv");
  return g_strsplit (g_strchomp (text), "\n", -1);
}

static int
read_number (const char *text)
{
  int number = 0;

  g_assert_true (carom_text_to_int (text, 0, G_MAXINT, &number, NULL));
  return number;
}

static GArray *
trace_uses (CaromBounce *bounce, guint n_frames)
{
  const CaromWays ways = carom_bounce_get_setup (bounce)->ways;
  g_auto (GStrv) rows = trace_rows (bounce, n_frames);
  GArray *uses = g_array_new (FALSE, FALSE, sizeof (Use));

  for (char **row = rows + 1; *row != NULL; row++)
    {
      g_auto (GStrv) columns = g_strsplit (*row, ",", -1);

      if (*columns[COLUMN_MASK] == '\0')
        continue;

      const CaromDirection from =
          carom_direction_from_number (read_number (columns[COLUMN_FROM]), ways);
      const Use use = { read_number (columns[COLUMN_FRAME]),
                        { read_number (columns[COLUMN_MASK]), from } };
      g_array_append_val (uses, use);
    }
  return uses;
}

static void
assert_counts (const CaromCursor *cursor, const GArray *uses)
{
  CaromCellUses expected = { 0 };

  for (guint i = 0; i < uses->len; i++)
    {
      const Use *use = &g_array_index (uses, Use, i);

      expected.counts[use->cell.mask][use->cell.from - 1] += use->frame <= cursor->moment.frame;
    }
  g_assert_cmpmem (&carom_state_of (cursor)->uses, sizeof expected, &expected, sizeof expected);
}

static void
test_counts_follow_the_trace_both_ways (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  guint n_uses = 0;

  for (guint i = 0; i < N_SCENES; i++)
    {
      CaromBounce *bounce = carom_random_bounce (rand);
      g_autoptr (CaromDriver) driver = carom_driver_new (CAROM_SIMULATION (bounce));
      g_autoptr (GArray) uses = trace_uses (bounce, N_FRAMES);

      for (guint frame = N_FRAMES; frame > 0; frame /= 2)
        {
          carom_driver_go_to (driver, carom_moment_after_frame (frame));
          assert_counts (carom_debugger_get_cursor (driver->debugger), uses);
        }
      n_uses += uses->len;
    }
  g_assert_cmpuint (n_uses, >, N_SCENES);
}

static const char *const miss = "It is never used";

static guint
find_floor_bounce (CaromDriver *driver, CaromSense sense)
{
  carom_debugger_find (driver->debugger, "mask=9 and from=right-down and line=turn", sense, miss);
  carom_driver_arrive (driver);
  return carom_driver_get_moment (driver).frame;
}

static void
test_find_visits_each_use_in_turn (void)
{
  CaromBounce *bounce = carom_six_balls ();
  g_autoptr (CaromDriver) driver = carom_driver_new (CAROM_SIMULATION (bounce));
  g_autoptr (GArray) uses = trace_uses (bounce, 10 * N_FRAMES);
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < uses->len; i++)
    if (carom_cell_equal (g_array_index (uses, Use, i).cell, CAROM_FLOOR_CELL))
      g_array_append_val (frames, g_array_index (uses, Use, i).frame);
  g_assert_cmpuint (frames->len, >, 2);

  for (guint i = 0; i < frames->len; i++)
    {
      g_assert_cmpuint (find_floor_bounce (driver, CAROM_FORWARD), ==,
                        g_array_index (frames, guint, i));

      const CaromCellUses *so_far =
          &carom_state_of (carom_debugger_get_cursor (driver->debugger))->uses;
      g_assert_cmpuint (so_far->counts[CAROM_FLOOR_CELL.mask][CAROM_FLOOR_CELL.from - 1], ==,
                        i + 1);
    }
  for (guint i = frames->len - 1; i-- > 0;)
    g_assert_cmpuint (find_floor_bounce (driver, CAROM_BACKWARD), ==,
                      g_array_index (frames, guint, i));
  g_assert_null (driver->notice);
}

static void
test_find_selects_the_ball_and_stays_on_a_miss (void)
{
  g_autoptr (CaromDriver) driver =
      carom_driver_new (CAROM_SIMULATION (carom_floor_bounce ("1,1,up 1,1,right-down")));

  g_assert_cmpuint (find_floor_bounce (driver, CAROM_FORWARD), ==, 3);
  g_assert_cmpuint (carom_debugger_get_selected (driver->debugger), ==, 1);
  g_assert_null (carom_debugger_get_hit (driver->debugger));

  const CaromMoment only_use = carom_driver_get_moment (driver);
  find_floor_bounce (driver, CAROM_BACKWARD);
  g_assert_cmpstr (driver->notice, ==, miss);
  carom_assert_moment (carom_driver_get_moment (driver), only_use);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/cell-uses/counts-follow-the-trace-both-ways",
                   test_counts_follow_the_trace_both_ways);
  g_test_add_func ("/cell-uses/find-visits-each-use-in-turn", test_find_visits_each_use_in_turn);
  g_test_add_func ("/cell-uses/find-selects-the-ball-and-stays-on-a-miss",
                   test_find_selects_the_ball_and_stays_on_a_miss);
  return g_test_run ();
}
