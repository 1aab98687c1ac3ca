#include "core/exercises/exercise-private.h"

#include "core/bounce/rule-private.h"
#include "core/figures/working.h"
#include "core/geometry/notation.h"

#include <glib/gi18n-lib.h>

static const CaromTopicType *const types[CAROM_N_TOPICS] = {
  &carom_topic_mask,    &carom_topic_look_up, &carom_topic_path,       &carom_topic_map,
  &carom_topic_lor,     &carom_topic_cone,    &carom_topic_triangle,   &carom_topic_cross,
  &carom_topic_repair,  &carom_topic_step,    &carom_topic_mirror,     &carom_topic_landing,
  &carom_topic_heading, &carom_topic_fixed,   &carom_topic_reflection, &carom_topic_flight,
  &carom_topic_boxes,
};

const char *
carom_topic_get_name (CaromTopic topic)
{
  return types[topic]->name;
}

gboolean
carom_topic_from_name (const char *name, CaromTopic *topic)
{
  for (CaromTopic candidate = 0; candidate < CAROM_N_TOPICS; candidate++)
    if (g_ascii_strcasecmp (name, types[candidate]->name) == 0)
      {
        *topic = candidate;
        return TRUE;
      }
  return FALSE;
}

const char *
carom_topic_get_title (CaromTopic topic)
{
  return _ (types[topic]->title);
}

const char *
carom_topic_get_rule (CaromTopic topic)
{
  return _ (types[topic]->rule);
}

const char *
carom_topic_get_form (CaromTopic topic)
{
  return _ (types[topic]->form);
}

static void
free_exercise (gpointer data)
{
  CaromExercise *exercise = data;

  g_clear_pointer (&exercise->figure, carom_figure_unref);
  g_clear_pointer (&exercise->maze, carom_maze_unref);
  g_free (exercise);
}

GPtrArray *
carom_exercises_new_empty (void)
{
  return g_ptr_array_new_with_free_func (free_exercise);
}

#define AGREE(a, b, member) (memcmp (&(a)->member, &(b)->member, sizeof (a)->member) == 0)

static gboolean
are_alike (gconstpointer first, gconstpointer second)
{
  const CaromExercise *a = first;
  const CaromExercise *b = second;

  if (a->topic != b->topic)
    return FALSE;
  if (a->figure != NULL)
    return carom_figure_equal (a->figure, b->figure);
  return carom_cell_equal (a->cell, b->cell) && AGREE (a, b, balls) && AGREE (a, b, speed) &&
         AGREE (a, b, wall) && AGREE (a, b, division) && AGREE (a, b, reflection) &&
         AGREE (a, b, leg) && AGREE (a, b, boxes);
}

static void
add_exercise (GPtrArray *exercises, CaromTopic topic, CaromRandom *random)
{
  for (;;)
    {
      CaromExercise *exercise = g_new0 (CaromExercise, 1);

      exercise->topic = topic;
      if (types[topic]->make (exercise, random) &&
          !g_ptr_array_find_with_equal_func (exercises, exercise, are_alike, NULL))
        {
          g_ptr_array_add (exercises, exercise);
          return;
        }
      free_exercise (exercise);
    }
}

/* Another sequence for each @branch. */
static CaromRandom
branch_off (CaromRandom random, guint branch)
{
  return (CaromRandom) carom_random_below (&random, G_MAXINT) + branch;
}

GPtrArray *
carom_exercises_new (guint32 seed, guint variant, CaromTopicSet topics, guint n_each)
{
  g_return_val_if_fail (n_each <= CAROM_MAX_PER_TOPIC, NULL);

  GPtrArray *exercises = carom_exercises_new_empty ();

  for (CaromTopic topic = 0; topic < CAROM_N_TOPICS; topic++)
    {
      CaromRandom random = branch_off (branch_off (seed, variant), topic);

      for (guint i = 0; i < n_each && carom_topic_set_has (topics, topic); i++)
        add_exercise (exercises, topic, &random);
    }
  return exercises;
}

char *
carom_exercise_ask (const CaromExercise *exercise)
{
  return types[exercise->topic]->ask (exercise);
}

static const char *
translate_choice (const CaromChoice *choice)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "answer", choice->answer);
}

GStrv
carom_exercise_list_choices (const CaromExercise *exercise)
{
  const CaromChoice *choices = types[exercise->topic]->choices;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (guint i = 0; choices != NULL && choices[i].answer != NULL; i++)
    g_strv_builder_add (builder, translate_choice (&choices[i]));
  return g_strv_builder_end (builder);
}

char *
carom_exercise_name_choice (const CaromExercise *exercise, int value)
{
  const CaromChoice *choice = types[exercise->topic]->choices;

  while (choice->value != value)
    choice++;
  return g_strdup (translate_choice (choice));
}

char *
carom_exercise_name_last_pixel (const CaromExercise *exercise)
{
  const CaromMove last = carom_exercise_find_last_move (exercise);
  g_autofree char *x = g_strdup_printf ("%d", last.x);
  g_autofree char *y = g_strdup_printf ("%d", last.y);

  return carom_format_point (x, y);
}

char *
carom_exercise_solve (const CaromExercise *exercise)
{
  return types[exercise->topic]->solve (exercise);
}

char *
carom_exercise_explain (const CaromExercise *exercise)
{
  return types[exercise->topic]->explain (exercise);
}

CaromMistake
carom_exercise_judge (const CaromExercise *exercise, const char *typed)
{
  g_autofree char *stripped = g_strstrip (g_strdup (typed));

  return *stripped == '\0' ? CAROM_MISTAKE_BLANK
                           : types[exercise->topic]->judge (exercise, stripped);
}

GArray *
carom_exercise_run (const CaromExercise *exercise, guint ball, const CaromTable *table)
{
  const CaromExerciseBall start = exercise->balls[ball];
  GArray *moves = g_array_sized_new (FALSE, FALSE, sizeof (CaromMove), exercise->n_frames);
  CaromMove move = { start.at.x, start.at.y, .to = start.direction };

  while (moves->len < exercise->n_frames && move.to != CAROM_DIRECTION_NONE)
    {
      move = carom_rule_move (exercise->maze, table, move.x, move.y, move.to,
                              MAX (exercise->speed, 1));
      g_array_append_val (moves, move);
    }
  return moves;
}

CaromMove
carom_exercise_find_last_move (const CaromExercise *exercise)
{
  g_autoptr (GArray) moves = carom_exercise_run (exercise, 0, &exercise->table);

  return g_array_index (moves, CaromMove, moves->len - 1);
}

static gboolean
has_rules (const CaromTable *table, guint mask)
{
  for (CaromDirection from = 1; from <= CAROM_N_DIRECTIONS; from++)
    if (carom_table_get (table, mask, from) != CAROM_DIRECTION_NONE)
      return TRUE;
  return FALSE;
}

static char *
describe_table (const CaromTable *table)
{
  GString *text = g_string_new (_ ("The table has a row for each mask, and columns 1 to 8."));

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    if (has_rules (table, mask))
      {
        g_string_append_c (text, ' ');
        g_string_append_printf (text, _ ("Row %u holds"), mask);
        for (CaromDirection from = 1; from <= CAROM_N_DIRECTIONS; from++)
          g_string_append_printf (text, " %u%s", carom_table_get (table, mask, from),
                                  from < CAROM_N_DIRECTIONS ? "," : ".");
      }
  return g_string_free (text, FALSE);
}

char *
carom_exercise_describe_picture (const CaromExercise *exercise)
{
  const CaromMaze *maze = exercise->maze;

  if (exercise->topic == CAROM_TOPIC_PATH || exercise->topic == CAROM_TOPIC_REPAIR)
    return g_strdup_printf (_ ("A room whose free pixels run from (%d, %d) to (%d, %d)."),
                            CAROM_ROOM_WALL, CAROM_ROOM_WALL, maze->width - CAROM_ROOM_WALL - 1,
                            maze->height - CAROM_ROOM_WALL - 1);
  if (exercise->topic == CAROM_TOPIC_LOOK_UP)
    return describe_table (&exercise->table);
  if (exercise->topic != CAROM_TOPIC_MASK)
    return NULL;

  const char *grounds[CAROM_N_PROBES];

  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    grounds[probe] = carom_mask_has_probe (exercise->cell.mask, probe) ? _ ("a wall") : _ ("free");
  return g_strdup_printf (
      _ ("Of the pixels at the ball’s corners, the bottom left is %s, the top left %s, the top "
         "right %s and the bottom right %s."),
      grounds[0], grounds[1], grounds[2], grounds[3]);
}

CaromMaze *
carom_room_new (int width, int height, int thickness)
{
  CaromMaze *room = carom_maze_new (width, height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      carom_maze_set_wall (
          room, x, y, MIN (x, width - 1 - x) < thickness || MIN (y, height - 1 - y) < thickness);
  return room;
}

CaromExerciseBall
carom_room_place_ball (const CaromMaze *room, CaromRandom *random)
{
  CaromExerciseBall ball;

  ball.at.x = carom_random_between (random, CAROM_ROOM_WALL, room->width - CAROM_ROOM_WALL - 1);
  ball.at.y = carom_random_between (random, CAROM_ROOM_WALL, room->height - CAROM_ROOM_WALL - 1);
  ball.direction = 2 * carom_random_between (random, 1, CAROM_N_DIRECTIONS / 2);
  return ball;
}

char *
carom_exercise_explain_figure (const CaromExercise *exercise)
{
  g_autoptr (CaromWorking) working = carom_working_new (exercise->figure, FALSE);
  g_autoptr (GString) inked = g_string_new (NULL);

  for (guint i = 0; i < working->n_steps; i++)
    {
      const CaromWorkingStep *step = &working->steps[i];
      g_autoptr (GString) formula = g_string_new (step->formula);

      g_string_replace (formula, "\n=", " =", 0);
      g_string_replace (formula, "\n", "; ", 0);
      g_string_append_printf (inked, "%s%s %s\n", step->title,
                              g_str_has_suffix (step->title, "?") ? "" : ":", formula->str);
    }
  g_string_append (inked, working->verdict);
  return carom_inked_to_plain (inked->str);
}
