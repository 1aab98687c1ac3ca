/* Answers as people type them, and the names of their mistakes. */

#include "core/exercises/exercise-private.h"
#include "core/exercises/exercise-repair.h"
#include "tests/support/harness.h"

#define MAX_WAYS 12

typedef struct
{
  CaromMistake mistake;
  const char *typed[MAX_WAYS];
} Verdict;

/* The verdicts end with one that has nothing typed. */
static void
check (const CaromExercise *exercise, const Verdict *verdicts)
{
  for (const Verdict *verdict = verdicts; verdict->typed[0] != NULL; verdict++)
    for (guint i = 0; i < MAX_WAYS && verdict->typed[i] != NULL; i++)
      {
        const CaromMistake found = carom_exercise_judge (exercise, verdict->typed[i]);

        if (found != verdict->mistake)
          g_test_fail_printf ("“%s” is judged “%s”, not “%s”", verdict->typed[i],
                              carom_mistake_get_name (found),
                              carom_mistake_get_name (verdict->mistake));
      }
}

static void
test_mask (void)
{
  static const Verdict verdicts[] = {
    { CAROM_MISTAKE_NONE,
      { "11", " 11. ", "1011", "8+2+1=11", "mask 11", "Mask: 11", "１１", "11.0" } },
    { CAROM_MISTAKE_BITS_REVERSED, { "13", "1101" } },
    { CAROM_MISTAKE_PROBES_COUNTED, { "3" } },
    { CAROM_MISTAKE_BITS_INVERTED, { "4" } },
    { CAROM_MISTAKE_BLANK, { "", "  " } },
    { CAROM_MISTAKE_UNREADABLE, { "1 1", "11 or 13", "16", "1e300", "?", "=", "1/0", "p1" } },
    { 0 },
  };

  check (&(CaromExercise){ CAROM_TOPIC_MASK, .cell = { 11 } }, verdicts);
}

static void
test_look_up (void)
{
  static const Verdict verdicts[] = {
    { CAROM_MISTAKE_NONE,
      { "4", "right-up", "Up/Right", "up and to the right", "4 (Right–up)", "table[9][6] = 4" } },
    { CAROM_MISTAKE_DIRECTION_KEPT, { "6", "down right" } },
    { CAROM_MISTAKE_X_FLIPPED, { "2" } },
    { CAROM_MISTAKE_UNREADABLE, { "4 left", "4 or 2", "9", "0", "left right" } },
    { 0 },
  };

  check (&(CaromExercise){ CAROM_TOPIC_LOOK_UP, .table = carom_table_printed (CAROM_EIGHT_WAYS),
                           .cell = { 9, 6 } },
         verdicts);
}

static void
test_path (void)
{
  static const Verdict verdicts[] = {
    { CAROM_MISTAKE_NONE, { "(4, 7)", "4,7", "4 7", "x=4 y=7", "Y = 7; X = 4", "at [4, 7]." } },
    { CAROM_MISTAKE_X_AND_Y_SWAPPED, { "7, 4" } },
    { CAROM_MISTAKE_FRAMES_MISCOUNTED, { "5, 6" } },
    { CAROM_MISTAKE_TURNED_EARLY, { "2, 5" } },
    { CAROM_MISTAKE_Y_FLIPPED, { "4, 2" } },
    { CAROM_MISTAKE_UNREADABLE, { "5", "5 6 7" } },
    { 0 },
  };
  g_autoptr (CaromMaze) room = carom_room_new (14, 10, CAROM_ROOM_WALL);

  check (&(CaromExercise){ CAROM_TOPIC_PATH, .maze = room,
                           .table = carom_table_printed (CAROM_EIGHT_WAYS),
                           .balls = { { { 9, 6 }, CAROM_DIRECTION_RIGHT_UP } }, .n_balls = 1,
                           .n_frames = 11 },
         verdicts);
}

static void
test_repair (void)
{
  g_autoptr (GPtrArray) set = carom_exercises_new (3, 0, 1U << CAROM_TOPIC_REPAIR, 1);
  const CaromExercise *exercise = set->pdata[0];
  g_autofree char *untouched = carom_repair_format (&exercise->table);
  g_autofree char *all_left = g_strdelimit (g_strdup (untouched), "02345678", '1');
  const Verdict verdicts[] = {
    { CAROM_MISTAKE_CELL_EMPTY, { untouched } },
    { CAROM_MISTAKE_INTO_WALL, { all_left } },
    { CAROM_MISTAKE_UNREADABLE, { untouched + 1, "9" } },
    { 0 },
  };

  check (exercise, verdicts);
}

static void
test_step (void)
{
  static const Verdict verdicts[] = {
    { CAROM_MISTAKE_NONE, { "7, 2", "(7|2)" } },
    { CAROM_MISTAKE_Y_FLIPPED, { "7, 8" } },
    { CAROM_MISTAKE_FRAMES_MISCOUNTED, { "7, 3", "7, 1" } },
    { CAROM_MISTAKE_X_AND_Y_SWAPPED, { "2, 7" } },
    { CAROM_MISTAKE_WRONG_AXIS, { "4, 5", "10, 5" } },
    { CAROM_MISTAKE_START_NOT_ADDED, { "0, −3" } },
    { CAROM_MISTAKE_UNREADABLE, { "2" } },
    { 0 },
  };
  g_autoptr (CaromMaze) floor = carom_maze_new (11, 9);

  check (&(CaromExercise){ CAROM_TOPIC_STEP, .maze = floor,
                           .table = carom_table_printed (CAROM_FOUR_WAYS),
                           .balls = { { { 7, 5 }, CAROM_DIRECTION_UP } }, .n_balls = 1,
                           .n_frames = 3 },
         verdicts);
}

static void
test_mirror_wall (void)
{
  static const Verdict verdicts[] = {
    { CAROM_MISTAKE_NONE, { "4", "right-up" } },
    { CAROM_MISTAKE_THROUGH_WALL, { "6", "left-down" } },
    { CAROM_MISTAKE_SENT_BACK, { "2" } },
    { CAROM_MISTAKE_UNEQUAL_ANGLES, { "up", "right" } },
    { 0 },
  };

  check (&(CaromExercise){ CAROM_TOPIC_MIRROR, .cell = { 9, CAROM_DIRECTION_RIGHT_DOWN } },
         verdicts);
}

static void
test_mirror_corner (void)
{
  static const Verdict verdicts[] = {
    { CAROM_MISTAKE_NONE, { "left-up" } },
    { CAROM_MISTAKE_CORNER_AS_WALL, { "4", "8" } },
    { 0 },
  };

  check (&(CaromExercise){ CAROM_TOPIC_MIRROR, .cell = { 13, CAROM_DIRECTION_RIGHT_DOWN } },
         verdicts);
}

static void
test_landing (void)
{
  static const Verdict verdicts[] = {
    { CAROM_MISTAKE_NONE, { "It tunnels", "tunnelt" } },
    { CAROM_MISTAKE_EVERY_PIXEL_SEEN, { "bounce" } },
    { CAROM_MISTAKE_LANDING_MISPLACED, { "buried" } },
    { CAROM_MISTAKE_UNREADABLE, { "9", "it does not bounce" } },
    { 0 },
  };
  g_autoptr (CaromMaze) room = carom_maze_new (12, 3);

  carom_maze_set_wall (room, 7, 1, TRUE);
  check (&(CaromExercise){ CAROM_TOPIC_LANDING, .maze = room,
                           .table = carom_table_printed (CAROM_EIGHT_WAYS),
                           .balls = { { { 1, 1 }, CAROM_DIRECTION_RIGHT } }, .n_balls = 1,
                           .n_frames = 2, .speed = 4 },
         verdicts);
}

static void
test_fixed (void)
{
  static const Verdict verdicts[] = {
    { CAROM_MISTAKE_NONE, { "10", "10 steps", "10/16", "0,625" } },
    { CAROM_MISTAKE_ROUNDED_UP, { "11", "11/16" } },
    { CAROM_MISTAKE_NOT_CUT, { "10.67", "2/3" } },
    { CAROM_MISTAKE_DIVISION_REVERSED, { "24" } },
    { CAROM_MISTAKE_UNKNOWN, { "9" } },
    { 0 },
  };

  check (&(CaromExercise){ CAROM_TOPIC_FIXED, .division = { 2, 3, 16 } }, verdicts);
}

static void
test_reflection (void)
{
  static const Verdict verdicts[] = {
    { CAROM_MISTAKE_NONE, { "340", "340°", "340 degrees" } },
    { CAROM_MISTAKE_TURN_NOT_WRAPPED, { "−20°", "700" } },
    { CAROM_MISTAKE_SENT_BACK, { "260" } },
    { CAROM_MISTAKE_WALL_NOT_DOUBLED, { "310", "-50" } },
    { CAROM_MISTAKE_SUBTRACTION_REVERSED, { "20" } },
    { CAROM_MISTAKE_THROUGH_WALL, { "80", "160" } },
    { CAROM_MISTAKE_UNEQUAL_ANGLES, { "280" } },
    { CAROM_MISTAKE_UNREADABLE, { "°", "up" } },
    { 0 },
  };

  check (&(CaromExercise){ CAROM_TOPIC_REFLECTION, .reflection = { 80, 30 } }, verdicts);
}

static void
test_flight (void)
{
  static const Verdict verdicts[] = {
    { CAROM_MISTAKE_NONE, { "−2.6", "-2,61", "dy = -2.6 pixels" } },
    { CAROM_MISTAKE_Y_FLIPPED, { "2.6" } },
    { CAROM_MISTAKE_COS_AND_SIN_SWAPPED, { "1.5" } },
    { CAROM_MISTAKE_LENGTH_LEFT_OUT, { "-0.87" } },
    { CAROM_MISTAKE_SPEED_NOT_DIVIDED, { "-41.76" } },
    { CAROM_MISTAKE_UNKNOWN, { "-2.5", "-3" } },
    { 0 },
  };

  check (&(CaromExercise){ CAROM_TOPIC_FLIGHT, .speed = 48, .leg = { 300, 1 } }, verdicts);
}

static void
test_boxes_apart (void)
{
  static const Verdict verdicts[] = {
    { CAROM_MISTAKE_NONE, { "gap in y", "Y" } },
    { CAROM_MISTAKE_ONE_AXIS_CHECKED, { "they meet" } },
    { CAROM_MISTAKE_WRONG_AXIS, { "gap in x" } },
    { CAROM_MISTAKE_UNREADABLE, { "x and y", "gap" } },
    { 0 },
  };

  check (&(CaromExercise){ CAROM_TOPIC_BOXES, .boxes = { { { 8, 1 }, 4 }, { { 6, 6 }, 8 } } },
         verdicts);
}

static void
test_boxes_touching (void)
{
  static const Verdict verdicts[] = {
    { CAROM_MISTAKE_NONE, { "meet" } },
    { CAROM_MISTAKE_TOUCH_MISSED, { "gap in y" } },
    { 0 },
  };

  check (&(CaromExercise){ CAROM_TOPIC_BOXES, .boxes = { { { 8, 2 }, 4 }, { { 6, 6 }, 8 } } },
         verdicts);
}

typedef struct
{
  const char *name;
  const char *topic; /* Also the figure's name. */
  const char *values;
  Verdict verdicts[8];
} FigureCase;

static const FigureCase figure_cases[] = {
  { "map",
    "map",
    "2 5 14 10 50",
    { { CAROM_MISTAKE_NONE, { "20", "y₂ = 20", "20,0", "40/2", "0.25 × 40 + 10 = 20", "+20" } },
      { CAROM_MISTAKE_START_NOT_ADDED, { "10" } },
      { CAROM_MISTAKE_RANGE_REVERSED, { "40" } },
      { CAROM_MISTAKE_START_NOT_SUBTRACTED, { "26.7", "80/3" } },
      { CAROM_MISTAKE_UNKNOWN, { "20.01", "−20" } } } },
  { "heading",
    "heading",
    "5 5 5 2",
    { { CAROM_MISTAKE_NONE, { "270", "270°", "270 Grad" } },
      { CAROM_MISTAKE_TURN_NOT_WRAPPED, { "−90" } },
      { CAROM_MISTAKE_Y_FLIPPED, { "90" } },
      { CAROM_MISTAKE_RADIANS, { "4.71" } },
      { CAROM_MISTAKE_MEASURED_FROM_Y, { "0", "180" } } } },
  { "diagonal-heading",
    "heading",
    "5 5 8 2",
    { { CAROM_MISTAKE_NONE, { "315" } }, { CAROM_MISTAKE_ENDS_SWAPPED, { "135" } } } },
  { "right",
    "lor",
    "0 0 4 0 1 2",
    { { CAROM_MISTAKE_NONE,
        { "-1", "−1", "- 1", "-", "-8", "Right", "right of the line", "-1 (right)" } },
      { CAROM_MISTAKE_SIDES_SWAPPED, { "+1", "1", "+", "left" } },
      { CAROM_MISTAKE_UNREADABLE, { "left or right", "not right", "+1 right" } } } },
  { "on-the-line",
    "lor",
    "0 0 4 2 6 3",
    { { CAROM_MISTAKE_NONE, { "0", "zero", "on the line" } },
      { CAROM_MISTAKE_ZERO_MISSED, { "1", "-1" } } } },
  { "wide-cone",
    "cone",
    "0 0 0 4 4 0 -1 -1",
    { { CAROM_MISTAKE_NONE, { "inside", "In", "It is INSIDE." } },
      { CAROM_MISTAKE_SWEEP_REVERSED, { "outside" } },
      { CAROM_MISTAKE_UNREADABLE, { "not inside", "it isn't inside", "inside outside" } } } },
  { "behind-the-apex",
    "cone",
    "0 0 4 0 0 4 -2 0",
    { { CAROM_MISTAKE_LINE_EXTENDED, { "boundary" } } } },
  { "edge",
    "triangle",
    "0 0 4 0 0 4 2 2",
    { { CAROM_MISTAKE_NONE, { "on its boundary", "edge" } },
      { CAROM_MISTAKE_ZERO_MISSED, { "inside", "outside" } } } },
  { "touch",
    "cross",
    "0 0 4 0 2 0 2 3",
    { { CAROM_MISTAKE_NONE, { "They touch" } },
      { CAROM_MISTAKE_ZERO_MISSED, { "cross", "apart" } } } },
  { "apart",
    "cross",
    "0 0 4 0 2 1 2 3",
    { { CAROM_MISTAKE_LINE_EXTENDED, { "cross" } },
      { CAROM_MISTAKE_UNREADABLE, { "they don’t cross" } } } },
};

static void
test_figure (gconstpointer data)
{
  const FigureCase *figure_case = data;
  CaromFigureKind kind = CAROM_N_FIGURES;
  CaromTopic topic = CAROM_N_TOPICS;

  g_assert_true (carom_figure_kind_from_name (figure_case->topic, &kind));
  g_assert_true (carom_topic_from_name (figure_case->topic, &topic));

  g_autoptr (CaromFigure) figure = carom_figure_parse (kind, figure_case->values, NULL);

  check (&(CaromExercise){ topic, figure }, figure_case->verdicts);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/exercise-judges/mask", test_mask);
  g_test_add_func ("/exercise-judges/look-up", test_look_up);
  g_test_add_func ("/exercise-judges/path", test_path);
  g_test_add_func ("/exercise-judges/repair", test_repair);
  g_test_add_func ("/exercise-judges/step", test_step);
  g_test_add_func ("/exercise-judges/mirror-wall", test_mirror_wall);
  g_test_add_func ("/exercise-judges/mirror-corner", test_mirror_corner);
  g_test_add_func ("/exercise-judges/landing", test_landing);
  g_test_add_func ("/exercise-judges/fixed", test_fixed);
  g_test_add_func ("/exercise-judges/reflection", test_reflection);
  g_test_add_func ("/exercise-judges/flight", test_flight);
  g_test_add_func ("/exercise-judges/boxes-apart", test_boxes_apart);
  g_test_add_func ("/exercise-judges/boxes-touching", test_boxes_touching);
  carom_test_add_cases ("/exercise-judges", figure_cases, test_figure);
  return g_test_run ();
}
