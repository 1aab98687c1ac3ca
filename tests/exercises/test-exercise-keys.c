/* Each key against a working that shares no code with it, and the sets that seeds must give. */

#include "core/exercises/exercise-repair.h"
#include "core/homework/answers.h"
#include "tests/support/harness.h"

#include <math.h>

#define N_SEEDS 300

static int
get_value (const CaromExercise *exercise, guint value)
{
  g_assert_cmpint (mpz_cmp_ui (mpq_denref (exercise->figure->values[value]), 1), ==, 0);
  return (int) mpz_get_si (mpq_numref (exercise->figure->values[value]));
}

static CaromPixel
get_vector (const CaromExercise *exercise, guint from, guint to)
{
  return (CaromPixel){ get_value (exercise, 2 * to) - get_value (exercise, 2 * from),
                       get_value (exercise, 2 * to + 1) - get_value (exercise, 2 * from + 1) };
}

static int
cross (CaromPixel a, CaromPixel b)
{
  return a.x * b.y - a.y * b.x;
}

static int
dot (CaromPixel a, CaromPixel b)
{
  return a.x * b.x + a.y * b.y;
}

static char *
work_mask (const CaromExercise *exercise)
{
  const CaromPixel at = exercise->balls[0].at;

  g_assert_true (carom_maze_is_wall (exercise->maze, at.x, at.y));
  return g_strdup_printf ("%u", carom_probe_mask (exercise->maze, at.x, at.y));
}

/* The printed cells are all mirror bounces. */
static char *
work_look_up (const CaromExercise *exercise)
{
  const CaromDirection to = carom_cell_get_mirror (exercise->cell);

  return g_strdup_printf ("%u, %s", to, carom_direction_get_name (to));
}

/* By the rule as the pupil reads it, with no probes and no table. */
static char *
work_path (const CaromExercise *exercise)
{
  CaromPixel at = exercise->balls[0].at;
  CaromPixel step = carom_direction_steps[exercise->balls[0].direction];

  for (guint frame = 0; frame < exercise->n_frames; frame++)
    {
      at = (CaromPixel){ at.x + step.x, at.y + step.y };
      if (at.x == 1 || at.x == carom_maze_get_width (exercise->maze) - 2)
        step.x = -step.x;
      if (at.y == 1 || at.y == carom_maze_get_height (exercise->maze) - 2)
        step.y = -step.y;
    }
  return g_strdup_printf ("(%d, %d)", at.x, at.y);
}

static char *
work_map (const CaromExercise *exercise)
{
  const int product = (get_value (exercise, 1) - get_value (exercise, 0)) *
                      (get_value (exercise, 4) - get_value (exercise, 3));
  const int whole = get_value (exercise, 2) - get_value (exercise, 0);

  g_assert_cmpint (product % whole, ==, 0);
  return g_strdup_printf ("%d", product / whole + get_value (exercise, 3));
}

static char *
work_lor (const CaromExercise *exercise)
{
  const int area = cross (get_vector (exercise, 0, 1), get_vector (exercise, 0, 2));

  if (area == 0)
    return g_strdup ("0");
  return g_strdup (area < 0 ? "+1" : "−1");
}

static char *
name_region (gboolean is_on_boundary, gboolean is_inside)
{
  if (is_on_boundary)
    return g_strdup ("boundary");
  return g_strdup (is_inside ? "inside" : "outside");
}

static double
get_sweep (CaromPixel from, CaromPixel to)
{
  return fmod (atan2 (cross (from, to), dot (from, to)) + 2 * G_PI, 2 * G_PI);
}

static char *
work_cone (const CaromExercise *exercise)
{
  const CaromPixel a = get_vector (exercise, 0, 1);
  const CaromPixel b = get_vector (exercise, 0, 2);
  const CaromPixel p = get_vector (exercise, 0, 3);

  return name_region (get_sweep (a, p) == 0 || get_sweep (b, p) == 0,
                      get_sweep (a, p) < get_sweep (a, b));
}

/* Unless P is outside, its three triangles add up to the whole. */
static char *
work_triangle (const CaromExercise *exercise)
{
  int rest = ABS (cross (get_vector (exercise, 0, 1), get_vector (exercise, 0, 2)));
  gboolean has_flat_part = FALSE;

  for (guint i = 0; i < 3; i++)
    {
      const int part = cross (get_vector (exercise, 3, i), get_vector (exercise, 3, (i + 1) % 3));

      rest -= ABS (part);
      has_flat_part |= part == 0;
    }
  return name_region (rest == 0 && has_flat_part, rest == 0);
}

/* By how far along each segment the lines meet. */
static char *
work_cross (const CaromExercise *exercise)
{
  const CaromPixel ab = get_vector (exercise, 0, 1);
  const CaromPixel ac = get_vector (exercise, 0, 2);
  const CaromPixel cd = get_vector (exercise, 2, 3);
  const double whole = cross (ab, cd);

  if (whole == 0)
    {
      const int ends[] = { dot (ab, ac), dot (ab, get_vector (exercise, 0, 3)) };
      const int shared =
          MIN (MAX (ends[0], ends[1]), dot (ab, ab)) - MAX (MIN (ends[0], ends[1]), 0);

      return g_strdup (cross (ab, ac) == 0 && shared > 0 ? "overlap" : "apart");
    }

  const double furthest =
      fmax (fabs (cross (ac, cd) / whole - 0.5), fabs (cross (ac, ab) / whole - 0.5));

  if (furthest == 0.5)
    return g_strdup ("touch");
  return g_strdup (furthest < 0.5 ? "cross" : "apart");
}

typedef struct
{
  const char *name;
  char *(*work) (const CaromExercise *exercise);
  guint least_answers; /* That differ, over all the seeds. */
} KeyCase;

static const KeyCase key_cases[] = {
  { "mask", work_mask, 14 },        { "look-up", work_look_up, 8 }, { "path", work_path, 20 },
  { "map", work_map, 20 },          { "lor", work_lor, 3 },         { "cone", work_cone, 3 },
  { "triangle", work_triangle, 3 }, { "cross", work_cross, 4 },
};

static void
test_keys (gconstpointer data)
{
  const KeyCase *key_case = data;
  g_autoptr (GHashTable) answers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  CaromTopic topic = CAROM_N_TOPICS;

  g_assert_true (carom_topic_from_name (key_case->name, &topic));
  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GPtrArray) set =
          carom_exercises_new (seed, seed % 7, 1U << topic, CAROM_MAX_PER_TOPIC);

      for (guint i = 0; i < CAROM_MAX_PER_TOPIC; i++)
        {
          g_autofree char *key = carom_exercise_solve (set->pdata[i]);
          char *worked = key_case->work (set->pdata[i]);

          g_assert_cmpstr (key, ==, worked);
          g_assert_cmpint (carom_exercise_judge (set->pdata[i], worked), ==, CAROM_MISTAKE_NONE);
          g_hash_table_add (answers, worked);
        }
    }
  g_assert_cmpuint (g_hash_table_size (answers), >=, key_case->least_answers);
}

static gboolean
all_survive (const CaromExercise *exercise, const CaromTable *table)
{
  for (guint ball = 0; ball < exercise->n_balls; ball++)
    {
      const CaromExerciseBall start = exercise->balls[ball];
      CaromMove move = { start.at.x, start.at.y, .to = start.direction };

      for (guint frame = 0; frame < 1000; frame++)
        {
          move = carom_move_ball (exercise->maze, table, move.x, move.y, move.to, 1);
          if (move.to == CAROM_DIRECTION_NONE)
            return FALSE;
        }
    }
  return TRUE;
}

static void
test_repairs (void)
{
  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GPtrArray) set = carom_exercises_new (seed, 0, 1U << CAROM_TOPIC_REPAIR, 1);
      const CaromExercise *exercise = set->pdata[0];
      g_autofree char *key = carom_exercise_solve (exercise);
      CaromTable table;

      g_assert_false (all_survive (exercise, &exercise->table));
      g_assert_true (carom_repair_parse (key, &table));
      g_assert_true (all_survive (exercise, &table));
    }
}

static void
test_any_working_table (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (GPtrArray) set = carom_exercises_new (1, 0, 1U << CAROM_TOPIC_REPAIR, 1);
  guint counts[2] = { 0 };

  for (guint i = 0; i < 500; i++)
    {
      CaromTable table = carom_table_printed (CAROM_EIGHT_WAYS);

      carom_table_complete (&table);
      for (guint change = 0; change < 8; change++)
        {
          const int draw = g_rand_int_range (rand, 0, CAROM_N_MASKS * 8 * 9);

          carom_table_set (&table, draw / 72, draw % 8 + 1, draw / 8 % 9);
        }

      g_autofree char *answer = carom_repair_format (&table);
      const gboolean works = all_survive (set->pdata[0], &table);

      g_assert_cmpint (carom_exercise_judge (set->pdata[0], answer) == CAROM_MISTAKE_NONE, ==,
                       works);
      counts[works]++;
    }
  g_assert_cmpuint (MIN (counts[0], counts[1]), >, 50);
}

/* All that sets an exercise apart, and none of its wording. */
static void
describe (GString *text, const CaromExercise *exercise)
{
  g_autofree char *numbers = exercise->figure != NULL ? carom_figure_format (exercise->figure)
                                                      : carom_repair_format (&exercise->table);
  const CaromMaze *maze = exercise->maze;

  g_string_append_printf (text, "%s %u %u %u", numbers, exercise->cell.mask, exercise->cell.from,
                          exercise->n_frames);
  for (guint i = 0; i < exercise->n_balls; i++)
    g_string_append_printf (text, " %d,%d,%u", exercise->balls[i].at.x, exercise->balls[i].at.y,
                            exercise->balls[i].direction);
  for (int y = 0; maze != NULL && y < carom_maze_get_height (maze); y++)
    for (int x = 0; x < carom_maze_get_width (maze); x++)
      g_string_append_c (text, carom_maze_is_wall (maze, x, y) ? '#' : '.');
  if (exercise->topic > CAROM_TOPIC_REPAIR)
    g_string_append_printf (text, " %d %d,%d %d/%d,%d %d,%d %d,%d %d,%d %d,%d", exercise->speed,
                            exercise->wall.first, exercise->wall.last, exercise->division.dividend,
                            exercise->division.divisor, exercise->division.n_steps,
                            exercise->reflection.heading, exercise->reflection.wall,
                            exercise->leg.heading, exercise->leg.axis,
                            exercise->boxes.bullet.corner.x, exercise->boxes.bullet.corner.y,
                            exercise->boxes.rock.corner.x, exercise->boxes.rock.corner.y);
}

/* Takes the set. */
static char *
hash_set (GPtrArray *set)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < set->len; i++)
    describe (text, set->pdata[i]);
  g_ptr_array_unref (set);
  return g_compute_checksum_for_string (G_CHECKSUM_MD5, text->str, -1);
}

/* If this fails, papers and answers files that people hold no longer match their seeds. */
static void
test_golden (void)
{
  const CaromTopicSet all = CAROM_PAPER_TOPICS | 1U << CAROM_TOPIC_REPAIR;
  GPtrArray *sheets = carom_exercises_new (G_MAXUINT32, G_MAXUINT, all, CAROM_MAX_PER_TOPIC);
  GPtrArray *homework = carom_homework_make_set (carom_homework_standard (CAROM_MAX_HOMEWORK_SEED));

  for (guint seed = 0; seed < 100; seed++)
    {
      g_ptr_array_extend_and_steal (sheets, carom_exercises_new (seed, seed % 5, all, 3));
      g_ptr_array_extend_and_steal (homework,
                                    carom_homework_make_set (carom_homework_standard (seed)));
    }

  g_autofree char *sheets_hash = hash_set (sheets);
  g_autofree char *homework_hash = hash_set (homework);

  g_assert_cmpstr (sheets_hash, ==, "d981ba854fbe5a178e23a4187823d380");
  g_assert_cmpstr (homework_hash, ==, "954e82d179858f95a18833860f9a4896");
}

static void
test_golden_codes (void)
{
  GPtrArray *homework = carom_exercises_new_empty ();

  for (guint seed = 0; seed < 50; seed++)
    g_ptr_array_extend_and_steal (homework, carom_homework_make_set ((CaromHomework){
                                                seed, CAROM_ALL_TOPICS, CAROM_MAX_QUESTIONS }));
  for (CaromTopic topic = CAROM_TOPIC_STEP; topic < CAROM_N_TOPICS; topic++)
    g_ptr_array_extend_and_steal (homework, carom_homework_make_set ((CaromHomework){
                                                topic, 1U << topic, CAROM_MAX_PER_TOPIC }));

  g_autofree char *hash = hash_set (homework);

  g_assert_cmpstr (hash, ==, "0e46dbf4c6fce24057b0fa166388db66");
}

static void
test_topics_are_independent (void)
{
  GPtrArray *many = carom_exercises_new (5, 2, CAROM_PAPER_TOPICS, 3);

  g_ptr_array_remove_range (many, 0, 3 * CAROM_TOPIC_CONE);
  g_ptr_array_set_size (many, 2);

  g_autofree char *among_others = hash_set (many);
  g_autofree char *alone = hash_set (carom_exercises_new (5, 2, 1U << CAROM_TOPIC_CONE, 2));
  g_autofree char *next_variant = hash_set (carom_exercises_new (5, 3, 1U << CAROM_TOPIC_CONE, 2));

  g_assert_cmpstr (alone, ==, among_others);
  g_assert_cmpstr (alone, !=, next_variant);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/exercise-keys", key_cases, test_keys);
  g_test_add_func ("/exercise-keys/repair", test_repairs);
  g_test_add_func ("/exercise-keys/any-working-table", test_any_working_table);
  g_test_add_func ("/exercise-keys/golden", test_golden);
  g_test_add_func ("/exercise-keys/golden-codes", test_golden_codes);
  g_test_add_func ("/exercise-keys/topics-are-independent", test_topics_are_independent);
  return g_test_run ();
}
