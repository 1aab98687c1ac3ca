#include "core/arena/arena.h"

#include "core/arena/fields.h"
#include "core/arena/story.h"

/* Ruling out this many walls costs about as much as a simple move. */
#define WALLS_A_MOVE 4

struct _CaromArena
{
  CaromSimulation parent_instance;

  CaromArenaSetup setup;
};

G_DEFINE_FINAL_TYPE (CaromArena, carom_arena, CAROM_TYPE_SIMULATION)

/* An unchecked cast, because this runs for every sub-step. */
const CaromArenaSetup *
carom_arena_get_setup (CaromSimulation *simulation)
{
  return &((CaromArena *) simulation)->setup;
}

static const CaromVocabulary *
get_vocabulary (CaromSimulation *simulation)
{
  return &carom_arena_vocabulary;
}

static guint
get_n_actors (CaromSimulation *simulation)
{
  return carom_arena_get_setup (simulation)->n_balls;
}

static gsize
get_state_size (CaromSimulation *simulation)
{
  return sizeof (CaromArenaState) + get_n_actors (simulation) * sizeof (CaromArenaBall);
}

static gsize
get_size_beside (CaromSimulation *simulation, CaromSimulation *other)
{
  return sizeof (CaromArena);
}

static guint
get_frame_cost (CaromSimulation *simulation)
{
  const CaromArenaSetup *setup = carom_arena_get_setup (simulation);

  return (setup->n_balls + 1) * (setup->n_guards + 1) * (setup->n_walls / WALLS_A_MOVE + 1);
}

static void
start (CaromSimulation *simulation, gpointer state)
{
  carom_arena_state_start (state, carom_arena_get_setup (simulation));
}

static CaromStep
run_step (CaromSimulation *simulation, gpointer state)
{
  return carom_arena_state_run_step (state, carom_arena_get_setup (simulation));
}

static gboolean
read_field (CaromSimulation *simulation, gconstpointer state, guint actor, int key, int *value)
{
  return carom_arena_read_field (carom_arena_get_setup (simulation), state, actor, key, value);
}

static char *
summarize (CaromSimulation *simulation, gconstpointer state)
{
  return carom_arena_summarize (state);
}

static void
carom_arena_class_init (CaromArenaClass *klass)
{
  CaromSimulationClass *simulation_class = CAROM_SIMULATION_CLASS (klass);

  simulation_class->get_vocabulary = get_vocabulary;
  simulation_class->get_state_size = get_state_size;
  simulation_class->get_n_actors = get_n_actors;
  simulation_class->get_size_beside = get_size_beside;
  simulation_class->get_frame_cost = get_frame_cost;
  simulation_class->start = start;
  simulation_class->run_step = run_step;
  simulation_class->read_field = read_field;
  simulation_class->summarize = summarize;
}

static void
carom_arena_init (CaromArena *self)
{
}

CaromSimulation *
carom_arena_new (const CaromArenaSetup *setup, GError **error)
{
  if (!carom_arena_setup_check (setup, error))
    return NULL;

  CaromArena *self = g_object_new (CAROM_TYPE_ARENA, NULL);

  self->setup = *setup;
  return CAROM_SIMULATION (self);
}
