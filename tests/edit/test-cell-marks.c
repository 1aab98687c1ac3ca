#include "core/bounce/edit/cell-marks.h"
#include "tests/edit/setups.h"
#include "tests/support/harness.h"

/* A cell of the printed table is set to @to, over CAROM_SAMPLE_FLOOR. */
typedef struct
{
  const char *name;
  CaromCell cell;
  CaromDirection to;
  guint n_uses;
  CaromMarks marks;
  const char *description;
} Example;

static const Example examples[] = {
  { "as-printed",
    { 9, CAROM_DIRECTION_DOWN },
    CAROM_DIRECTION_UP,
    1,
    0,
    "Mask 9: down → up\nUsed 1 time" },
  { "not-a-mirror",
    { 9, CAROM_DIRECTION_DOWN },
    CAROM_DIRECTION_LEFT,
    2,
    CAROM_MARK_NOT_MIRROR | CAROM_MARK_CHANGED,
    "Mask 9: down → left\nA mirror bounce would go up.\nThe original table has up.\nUsed 2 times" },
  { "into-the-wall",
    { 9, CAROM_DIRECTION_DOWN },
    CAROM_DIRECTION_LEFT_DOWN,
    0,
    CAROM_MARK_INTO_WALL | CAROM_MARK_NOT_MIRROR | CAROM_MARK_CHANGED,
    "Mask 9: down → left-down\nIt points into the wall.\nA mirror bounce would go up.\n"
    "The original table has up.\nNot used so far" },
  /* Four rows of ten, since a probe at either end of the floor is outside the maze. */
  { "emptied",
    { 9, CAROM_DIRECTION_DOWN },
    CAROM_DIRECTION_NONE,
    0,
    CAROM_MARK_NEEDED | CAROM_MARK_CHANGED,
    "Mask 9: down → no rule\nIt is empty, so 40 possible starts stop here.\nThe original table has up.\nNot used so far" },
  { "missing-from-the-printed-table",
    { 8, CAROM_DIRECTION_DOWN },
    CAROM_DIRECTION_NONE,
    0,
    CAROM_MARK_NEEDED,
    "Mask 8: down → no rule\nIt is empty, so 4 possible starts stop here.\nNot used so far" },
  { "added",
    { 8, CAROM_DIRECTION_DOWN },
    CAROM_DIRECTION_LEFT,
    0,
    CAROM_MARK_CHANGED,
    "Mask 8: down → left\nThe original table has no rule here.\nNot used so far" },
  { "unreachable",
    { 6, CAROM_DIRECTION_UP },
    CAROM_DIRECTION_DOWN,
    0,
    CAROM_MARK_UNREACHABLE,
    "Mask 6: up → down\nNo ball in this maze can reach it.\nNot used so far" },
  { "used-only-from-inside-a-wall",
    { 6, CAROM_DIRECTION_LEFT },
    CAROM_DIRECTION_NONE,
    1,
    CAROM_MARK_NEEDED,
    "Mask 6: left → no rule\nIt is empty, and a ball has stopped here.\nUsed 1 time" },
};

static void
test_example (gconstpointer data)
{
  const Example *example = data;
  g_autoptr (CaromBounce) floor = carom_floor_bounce ("");
  g_autoptr (CaromBounce) bounce = carom_bounce_with_cell (floor, example->cell, example->to);
  g_autoptr (CaromFates) fates = carom_fates_new (carom_bounce_get_setup (bounce), NULL, NULL);
  CaromTableReport report = { carom_bounce_get_setup (bounce)->eight_way_table, .fates = fates };

  report.uses.counts[example->cell.mask][example->cell.from - 1] = example->n_uses;

  g_autofree char *description = carom_report_describe (&report, example->cell, example->marks);
  g_assert_cmphex (carom_report_get_marks (&report, example->cell), ==, example->marks);
  g_assert_cmpstr (description, ==, example->description);
}

static void
test_printed_tables_have_no_marks_without_fates (void)
{
  const CaromTableReport eight_ways = { carom_table_printed (CAROM_EIGHT_WAYS) };
  const CaromTableReport four_ways = { carom_table_printed (CAROM_FOUR_WAYS) };

  for (CaromCell cell = { 0 }; carom_cell_next (&cell);)
    {
      g_assert_cmphex (carom_report_get_marks (&eight_ways, cell), ==, 0);
      g_assert_cmphex (carom_report_get_marks (&four_ways, cell), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/cell-marks", examples, test_example);
  g_test_add_func ("/cell-marks/printed-tables-have-no-marks-without-fates",
                   test_printed_tables_have_no_marks_without_fates);
  return g_test_run ();
}
