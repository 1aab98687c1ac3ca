#include "core/flight/flight.h"

#include "core/flight/fields.h"
#include "core/flight/story.h"

typedef struct
{
  guint32 seed;
  CaromTape *tape;
} CaromFlightPrivate;

struct _CaromShip
{
  CaromFlight parent_instance;
};

struct _CaromAsteroid
{
  CaromFlight parent_instance;
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (CaromFlight, carom_flight, CAROM_TYPE_SIMULATION)
G_DEFINE_FINAL_TYPE (CaromShip, carom_ship, CAROM_TYPE_FLIGHT)
G_DEFINE_FINAL_TYPE (CaromAsteroid, carom_asteroid, CAROM_TYPE_FLIGHT)

/* An unchecked cast, because this runs for every frame. */
static CaromFlightPrivate *
setup_of (CaromSimulation *simulation)
{
  return carom_flight_get_instance_private ((CaromFlight *) simulation);
}

static const CaromVocabulary *
get_vocabulary (CaromSimulation *simulation)
{
  return CAROM_FLIGHT_GET_CLASS (simulation)->vocabulary;
}

static guint
get_n_actors (CaromSimulation *simulation)
{
  return CAROM_FLIGHT_GET_CLASS (simulation)->n_sprites;
}

static gsize
get_state_size (CaromSimulation *simulation)
{
  return sizeof (CaromFlightState) + get_n_actors (simulation) * sizeof (CaromSprite);
}

static CaromTape *
get_tape (CaromSimulation *simulation)
{
  return setup_of (simulation)->tape;
}

static gsize
get_size_beside (CaromSimulation *simulation, CaromSimulation *other)
{
  return sizeof (CaromFlight) + carom_tape_get_last_press (get_tape (simulation));
}

static CaromStep
run_step (CaromSimulation *simulation, gpointer data)
{
  CaromFlightState *state = data;

  if (state->step.line == CAROM_FLIGHT_LINE_END)
    state->buttons = carom_tape_get (get_tape (simulation), ++state->frame);
  state->step = CAROM_FLIGHT_GET_CLASS (simulation)->run_rule (state);
  return state->step;
}

static gboolean
read_field (CaromSimulation *simulation, gconstpointer state, guint actor, int key, int *value)
{
  return carom_flight_read_field (state, actor, key, value);
}

static char *
summarize (CaromSimulation *simulation, gconstpointer state)
{
  return carom_flight_summarize (state);
}

static char *
name_actor (CaromSimulation *simulation, guint actor)
{
  return carom_sprite_name (actor);
}

static guint
count_shared_frames (CaromSimulation *simulation, CaromSimulation *other)
{
  if (setup_of (simulation)->seed != setup_of (other)->seed)
    return 0;
  return carom_tape_count_shared_frames (get_tape (simulation), get_tape (other));
}

static CaromSimulation *
copy_with_tape (CaromSimulation *simulation, CaromTape *tape)
{
  return carom_flight_new (G_OBJECT_TYPE (simulation), setup_of (simulation)->seed, tape);
}

static void
carom_flight_finalize (GObject *object)
{
  carom_tape_free (get_tape (CAROM_SIMULATION (object)));

  G_OBJECT_CLASS (carom_flight_parent_class)->finalize (object);
}

static void
carom_flight_class_init (CaromFlightClass *klass)
{
  CaromSimulationClass *simulation_class = CAROM_SIMULATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_flight_finalize;

  simulation_class->get_vocabulary = get_vocabulary;
  simulation_class->get_state_size = get_state_size;
  simulation_class->get_n_actors = get_n_actors;
  simulation_class->get_size_beside = get_size_beside;
  simulation_class->run_step = run_step;
  simulation_class->read_field = read_field;
  simulation_class->summarize = summarize;
  simulation_class->name_actor = name_actor;
  simulation_class->count_shared_frames = count_shared_frames;
  simulation_class->get_tape = get_tape;
  simulation_class->copy_with_tape = copy_with_tape;
}

static void
carom_flight_init (CaromFlight *self)
{
}

static void
start_ship (CaromSimulation *simulation, gpointer state)
{
  carom_flight_state_start (state);
}

static void
carom_ship_class_init (CaromShipClass *klass)
{
  CaromFlightClass *flight_class = CAROM_FLIGHT_CLASS (klass);

  CAROM_SIMULATION_CLASS (klass)->start = start_ship;
  flight_class->vocabulary = &carom_ship_vocabulary;
  flight_class->n_sprites = 1;
  flight_class->run_rule = carom_ship_run_step;
}

static void
carom_ship_init (CaromShip *self)
{
}

static void
start_asteroid (CaromSimulation *simulation, gpointer state)
{
  carom_asteroid_start (state, setup_of (simulation)->seed);
}

static void
carom_asteroid_class_init (CaromAsteroidClass *klass)
{
  CaromFlightClass *flight_class = CAROM_FLIGHT_CLASS (klass);

  CAROM_SIMULATION_CLASS (klass)->start = start_asteroid;
  flight_class->vocabulary = &carom_asteroid_vocabulary;
  flight_class->n_sprites = CAROM_N_SPRITES;
  flight_class->run_rule = carom_asteroid_run_step;
}

static void
carom_asteroid_init (CaromAsteroid *self)
{
}

CaromSimulation *
carom_flight_new (GType type, guint32 seed, CaromTape *tape)
{
  g_return_val_if_fail (g_type_is_a (type, CAROM_TYPE_FLIGHT), NULL);
  g_return_val_if_fail (seed <= CAROM_MAX_SEED, NULL);

  CaromSimulation *self = g_object_new (type, NULL);

  *setup_of (self) = (CaromFlightPrivate){ seed, tape != NULL ? tape : carom_tape_new () };
  return self;
}

guint32
carom_flight_get_seed (CaromFlight *self)
{
  return setup_of (CAROM_SIMULATION (self))->seed;
}
