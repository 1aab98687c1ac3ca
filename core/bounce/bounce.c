#include "core/bounce/bounce.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/bounce/custom/custom-state.h"
#include "core/bounce/custom/custom-vocabulary.h"
#include "core/bounce/fields.h"
#include "core/bounce/maze-private.h"
#include "core/bounce/story.h"

#include <glib/gi18n-lib.h>

/* A program may take this many times as long as the built-in rule over a move. */
#define CUSTOM_MOVE_COST 10000

struct _CaromBounce
{
  CaromSimulation parent_instance;
  CaromBounceSetup setup;
};

G_DEFINE_FINAL_TYPE (CaromBounce, carom_bounce, CAROM_TYPE_SIMULATION)

/* An unchecked cast, because this runs for every sub-step. */
static const CaromBounceSetup *
setup_of (CaromSimulation *simulation)
{
  return &((CaromBounce *) simulation)->setup;
}

static const CaromVocabulary *
get_vocabulary (CaromSimulation *simulation)
{
  const CaromBounceSetup *setup = setup_of (simulation);

  return setup->rule != NULL ? carom_custom_rule_get_vocabulary (setup->rule, setup->ways)
                             : carom_bounce_get_vocabulary (setup);
}

static guint
get_n_actors (CaromSimulation *simulation)
{
  return setup_of (simulation)->starts->len;
}

static gsize
get_state_size (CaromSimulation *simulation)
{
  return sizeof (CaromBounceState) + get_n_actors (simulation) * sizeof (CaromBall);
}

static gsize
get_size_beside (CaromSimulation *simulation, CaromSimulation *other)
{
  const CaromBounceSetup *setup = setup_of (simulation);
  const CaromProgram *program = carom_custom_rule_get_program (setup->rule);
  const gsize program_size = program != NULL && setup->rule != setup_of (other)->rule
                                 ? strlen (program->source) + g_bytes_get_size (program->compiled)
                                 : 0;

  return sizeof (CaromBounce) + program_size + setup->starts->len * sizeof (CaromStart) +
         (setup->maze != setup_of (other)->maze ? carom_maze_get_size (setup->maze) : 0);
}

static void
start (CaromSimulation *simulation, gpointer state)
{
  carom_bounce_state_start (state, setup_of (simulation));
}

static guint64
run_frames (CaromSimulation *simulation, gpointer state, guint n_frames,
            CaromEventSet *frame_events)
{
  const CaromBounceSetup *setup = setup_of (simulation);

  return setup->rule != NULL ? carom_custom_state_run_frames (state, setup, n_frames, frame_events)
                             : carom_bounce_state_run_frames (state, setup, n_frames, frame_events);
}

static CaromStep
run_step (CaromSimulation *simulation, gpointer state)
{
  const CaromBounceSetup *setup = setup_of (simulation);

  return setup->rule != NULL ? carom_custom_state_run_step (state, setup)
                             : carom_bounce_state_run_step (state, setup);
}

static gboolean
read_field (CaromSimulation *simulation, gconstpointer state, guint actor, int key, int *value)
{
  const CaromBounceSetup *setup = setup_of (simulation);

  return setup->rule != NULL ? carom_custom_read_field (state, setup, actor, key, value)
                             : carom_bounce_read_field (state, setup, actor, key, value);
}

static guint
get_frame_cost (CaromSimulation *simulation)
{
  const CaromBounceSetup *setup = setup_of (simulation);
  const guint n_moves = setup->starts->len * carom_bounce_setup_get_moves_per_frame (setup);

  return setup->rule != NULL ? n_moves * CUSTOM_MOVE_COST : setup->starts->len;
}

static const char *
get_source (CaromSimulation *simulation)
{
  const CaromCustomRule *rule = setup_of (simulation)->rule;

  return rule != NULL ? carom_custom_rule_get_program (rule)->source : NULL;
}

static char *
summarize (CaromSimulation *simulation, gconstpointer state)
{
  const CaromBounceState *bounce_state = state;

  return carom_move_summarize (&bounce_state->progress.move);
}

static void
carom_bounce_finalize (GObject *object)
{
  CaromBounce *self = CAROM_BOUNCE (object);

  carom_maze_unref (self->setup.maze);
  g_array_unref (self->setup.starts);
  g_clear_pointer (&self->setup.rule, carom_custom_rule_unref);

  G_OBJECT_CLASS (carom_bounce_parent_class)->finalize (object);
}

static void
carom_bounce_class_init (CaromBounceClass *klass)
{
  CaromSimulationClass *simulation_class = CAROM_SIMULATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_bounce_finalize;

  simulation_class->get_vocabulary = get_vocabulary;
  simulation_class->get_state_size = get_state_size;
  simulation_class->get_n_actors = get_n_actors;
  simulation_class->get_size_beside = get_size_beside;
  simulation_class->start = start;
  simulation_class->run_frames = run_frames;
  simulation_class->run_step = run_step;
  simulation_class->read_field = read_field;
  simulation_class->summarize = summarize;
  simulation_class->get_frame_cost = get_frame_cost;
  simulation_class->get_source = get_source;
}

static void
carom_bounce_init (CaromBounce *self)
{
}

CaromBounceSetup
carom_bounce_setup_default (CaromMaze *maze, GArray *starts)
{
  return (CaromBounceSetup){
    .maze = maze,
    .starts = starts,
    .eight_way_table = carom_table_printed (CAROM_EIGHT_WAYS),
    .four_way_table = carom_table_printed (CAROM_FOUR_WAYS),
    .ways = CAROM_EIGHT_WAYS,
    .speed = 1,
  };
}

const CaromTable *
carom_bounce_setup_get_table (const CaromBounceSetup *setup)
{
  return setup->ways == CAROM_EIGHT_WAYS ? &setup->eight_way_table : &setup->four_way_table;
}

void
carom_bounce_setup_set_table (CaromBounceSetup *setup, const CaromTable *table)
{
  *(table->ways == CAROM_EIGHT_WAYS ? &setup->eight_way_table : &setup->four_way_table) = *table;
}

static gboolean
starts_equal (const GArray *a, const GArray *b)
{
  return a->len == b->len &&
         (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (CaromStart)) == 0);
}

gboolean
carom_setups_share_rule (const CaromBounceSetup *a, const CaromBounceSetup *b)
{
  return carom_program_equal (carom_custom_rule_get_program (a->rule),
                              carom_custom_rule_get_program (b->rule));
}

gboolean
carom_bounce_setup_equal (const CaromBounceSetup *a, const CaromBounceSetup *b)
{
  return a->ways == b->ways && a->speed == b->speed && a->sweep == b->sweep &&
         carom_setups_share_rule (a, b) &&
         g_strcmp0 (carom_custom_rule_get_draft (a->rule), carom_custom_rule_get_draft (b->rule)) ==
             0 &&
         carom_table_equal (&a->eight_way_table, &b->eight_way_table) &&
         carom_table_equal (&a->four_way_table, &b->four_way_table) &&
         starts_equal (a->starts, b->starts) && carom_maze_equal (a->maze, b->maze);
}

static gboolean
check_starts (const CaromBounceSetup *setup, GError **error)
{
  if (setup->starts->len > CAROM_MAX_BALLS)
    {
      g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT, _ ("%u balls are over the limit of %d"),
                   setup->starts->len, CAROM_MAX_BALLS);
      return FALSE;
    }

  for (guint i = 0; i < setup->starts->len; i++)
    {
      const CaromStart *ball = &g_array_index (setup->starts, CaromStart, i);

      if (!carom_maze_contains (setup->maze, ball->x, ball->y))
        return carom_reject (error, _ ("Ball %u starts at (%d, %d), outside the %dx%d maze"), i + 1,
                             ball->x, ball->y, carom_maze_get_width (setup->maze),
                             carom_maze_get_height (setup->maze));
    }
  return TRUE;
}

static gboolean
check_moves (const CaromBounceSetup *setup, GError **error)
{
  const guint n_moves = setup->starts->len * carom_bounce_setup_get_moves_per_frame (setup);

  if (setup->rule == NULL || n_moves <= CAROM_MAX_CUSTOM_MOVES)
    return TRUE;

  g_autofree char *count = carom_text_from_count (n_moves);
  g_autofree char *limit = carom_text_from_count (CAROM_MAX_CUSTOM_MOVES);

  g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT,
               _ ("The program would run %s times in a frame, which is over the limit of %s"),
               count, limit);
  return FALSE;
}

CaromBounce *
carom_bounce_new (const CaromBounceSetup *setup, GError **error)
{
  g_return_val_if_fail (setup->speed >= 1 && setup->speed <= CAROM_MAX_SPEED, NULL);

  if (!check_starts (setup, error) || !check_moves (setup, error))
    return NULL;

  CaromBounce *self = g_object_new (CAROM_TYPE_BOUNCE, NULL);
  self->setup = *setup;
  carom_maze_ref (setup->maze);
  g_array_ref (setup->starts);
  if (setup->rule != NULL)
    carom_custom_rule_ref (setup->rule);
  return self;
}

const CaromBounceSetup *
carom_bounce_get_setup (CaromBounce *self)
{
  return &self->setup;
}
