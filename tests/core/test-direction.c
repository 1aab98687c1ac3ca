#include "core/bounce/direction-private.h"
#include "tests/support/harness.h"

typedef struct
{
  const char *name;
  int eight_way_number, four_way_number;
  int dx, dy;
} Compass;

static const Compass compass[] = {
  { "left", 1, 1, -1, 0 },     { "left-up", 2, 0, -1, -1 },  { "up", 3, 2, 0, -1 },
  { "right-up", 4, 0, 1, -1 }, { "right", 5, 3, 1, 0 },      { "right-down", 6, 0, 1, 1 },
  { "down", 7, 4, 0, 1 },      { "left-down", 8, 0, -1, 1 },
};

static void
test_compass (gconstpointer data)
{
  const Compass *point = data;
  const CaromDirection direction =
      carom_direction_from_number (point->eight_way_number, CAROM_EIGHT_WAYS);

  g_assert_cmpstr (carom_direction_get_name (direction), ==, point->name);
  g_assert_cmpint (carom_direction_get_dx (direction), ==, point->dx);
  g_assert_cmpint (carom_direction_get_dy (direction), ==, point->dy);
  g_assert_cmpint (carom_direction_to_number (direction, CAROM_EIGHT_WAYS), ==,
                   point->eight_way_number);
  g_assert_cmpint (carom_direction_to_number (direction, CAROM_FOUR_WAYS), ==,
                   point->four_way_number);
  g_assert_cmpint (carom_direction_fit (direction, CAROM_EIGHT_WAYS), ==, direction);
  g_assert_cmpint (carom_direction_fit (direction, CAROM_FOUR_WAYS), ==,
                   point->four_way_number != 0 ? direction : direction - 1);
}

static void
test_numbers_out_of_range (void)
{
  g_assert_cmpint (carom_direction_from_number (0, CAROM_EIGHT_WAYS), ==, CAROM_DIRECTION_NONE);
  g_assert_cmpint (carom_direction_from_number (9, CAROM_EIGHT_WAYS), ==, CAROM_DIRECTION_NONE);
  g_assert_cmpint (carom_direction_from_number (5, CAROM_FOUR_WAYS), ==, CAROM_DIRECTION_NONE);
  g_assert_cmpint (carom_direction_to_number (CAROM_DIRECTION_NONE, CAROM_FOUR_WAYS), ==, 0);
}

typedef struct
{
  const char *name;
  const char *text;
  CaromWays ways;
  CaromDirection direction; /* None if the text is refused. */
} Spelling;

static const Spelling spellings[] = {
  { "eight-way-number", "4", CAROM_EIGHT_WAYS, CAROM_DIRECTION_RIGHT_UP },
  { "four-way-number", "4", CAROM_FOUR_WAYS, CAROM_DIRECTION_DOWN },
  { "name", "right-up", CAROM_EIGHT_WAYS, CAROM_DIRECTION_RIGHT_UP },
  { "as-in-the-article", "Right/Up", CAROM_EIGHT_WAYS, CAROM_DIRECTION_RIGHT_UP },
  { "reversed", " DOWN left ", CAROM_EIGHT_WAYS, CAROM_DIRECTION_LEFT_DOWN },
  { "zero", "0", CAROM_EIGHT_WAYS },
  { "none", "none", CAROM_EIGHT_WAYS },
  { "past-four-ways", "5", CAROM_FOUR_WAYS },
  { "unknown", "north", CAROM_EIGHT_WAYS },
  { "empty", "", CAROM_EIGHT_WAYS },
};

static void
test_parse (gconstpointer data)
{
  const Spelling *spelling = data;
  g_autoptr (GError) error = NULL;
  CaromDirection direction = CAROM_DIRECTION_NONE;

  if (carom_direction_parse (spelling->text, spelling->ways, &direction, &error))
    g_assert_cmpint (direction, !=, CAROM_DIRECTION_NONE);
  else
    carom_assert_contains (error->message, "is not a direction");
  g_assert_cmpint (direction, ==, spelling->direction);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/direction/compass", compass, test_compass);
  g_test_add_func ("/direction/numbers-out-of-range", test_numbers_out_of_range);
  carom_test_add_cases ("/direction/parse", spellings, test_parse);
  return g_test_run ();
}
