/* Reading a pupil's reply, and naming what went wrong. */

#include "core/figures/presets.h"
#include "core/predict/predict-figure.h"
#include "tests/support/harness.h"

static void
test_masks_and_cells (void)
{
  const CaromTable table = carom_table_printed (CAROM_EIGHT_WAYS);
  const CaromCell wall = { 3, CAROM_DIRECTION_LEFT_UP };

  g_assert_cmpint (carom_mistake_in_mask (11, 11), ==, CAROM_MISTAKE_NONE);
  g_assert_cmpint (carom_mistake_in_mask (11, 13), ==, CAROM_MISTAKE_BITS_REVERSED);
  g_assert_cmpint (carom_mistake_in_mask (11, 7), ==, CAROM_MISTAKE_Y_FLIPPED);
  g_assert_cmpint (carom_mistake_in_mask (11, 4), ==, CAROM_MISTAKE_BITS_INVERTED);
  g_assert_cmpint (carom_mistake_in_mask (11, 3), ==, CAROM_MISTAKE_PROBES_COUNTED);
  g_assert_cmpint (carom_mistake_in_mask (11, -1), ==, CAROM_MISTAKE_UNKNOWN);
  g_assert_cmpint (carom_mistake_in_cell (wall, CAROM_EIGHT_WAYS, 2, 3), ==,
                   CAROM_MISTAKE_ROW_AND_COLUMN_SWAPPED);
  g_assert_cmpint (carom_mistake_in_turn (&table, wall, CAROM_DIRECTION_RIGHT_UP), ==,
                   CAROM_MISTAKE_NONE);
  g_assert_cmpint (carom_mistake_in_turn (&table, wall, CAROM_DIRECTION_RIGHT_DOWN), ==,
                   CAROM_MISTAKE_Y_FLIPPED);
  /* Row 2 is empty, but so are most: a stop says nothing of a swap. */
  g_assert_cmpint (carom_mistake_in_turn (&table, wall, CAROM_DIRECTION_NONE), ==,
                   CAROM_MISTAKE_UNKNOWN);
}

typedef struct
{
  const char *name;
  CaromFigureKind kind;
  guint preset;
  const char *text;
  CaromMistake mistake;
  gboolean is_unreadable;
} Typed;

static const Typed replies[] = {
  { "spaces", CAROM_FIGURE_MAP, 0, " 77.0 ", CAROM_MISTAKE_NONE },
  { "fraction", CAROM_FIGURE_MAP, 2, "9/2", CAROM_MISTAKE_NONE },
  { "near-miss", CAROM_FIGURE_MAP, 0, "78", CAROM_MISTAKE_UNKNOWN },
  { "by-zero", CAROM_FIGURE_MAP, 0, "0/0", CAROM_MISTAKE_UNKNOWN, TRUE },
  { "undefined", CAROM_FIGURE_MAP, 4, "None", CAROM_MISTAKE_NONE },
  { "wrongly-undefined", CAROM_FIGURE_MAP, 0, "none", CAROM_MISTAKE_UNKNOWN },
  { "empty", CAROM_FIGURE_MAP, 0, "", CAROM_MISTAKE_UNKNOWN, TRUE },
  { "degrees", CAROM_FIGURE_HEADING, 0, "40°", CAROM_MISTAKE_NONE },
  { "negative-degrees", CAROM_FIGURE_HEADING, 3, "−90", CAROM_MISTAKE_NONE },
  { "y-flipped", CAROM_FIGURE_HEADING, 3, "90", CAROM_MISTAKE_Y_FLIPPED },
  { "radians", CAROM_FIGURE_HEADING, 0, "0.64", CAROM_MISTAKE_RADIANS },
  { "radians-of-atan2", CAROM_FIGURE_HEADING, 3, "−1.57", CAROM_MISTAKE_RADIANS },
  { "legs-swapped", CAROM_FIGURE_HEADING, 0, "53", CAROM_MISTAKE_COS_AND_SIN_SWAPPED },
  { "pair", CAROM_FIGURE_OFFSET, 0, "(3.2, 7.6)", CAROM_MISTAKE_NONE },
  { "tight-pair", CAROM_FIGURE_OFFSET, 0, "3.2,7.6", CAROM_MISTAKE_NONE },
  { "start-left-out", CAROM_FIGURE_OFFSET, 0, "-1.8; 3.6", CAROM_MISTAKE_START_NOT_ADDED },
  { "half-a-pair", CAROM_FIGURE_OFFSET, 0, "3.2", CAROM_MISTAKE_UNKNOWN, TRUE },
};

static void
test_typed (gconstpointer data)
{
  const Typed *reply = data;
  g_autoptr (CaromFigure) figure = carom_preset_load (reply->kind, reply->preset);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (
      carom_figure_judge (figure, 0, (CaromReply){ reply->text }, CAROM_DEGREES, &error).mistake,
      ==, reply->mistake);
  g_assert_cmpint (error != NULL, ==, reply->is_unreadable);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/mistakes/masks-and-cells", test_masks_and_cells);
  carom_test_add_cases ("/mistakes/typed", replies, test_typed);
  return g_test_run ();
}
