#include "core/sim/simulation.h"

G_DEFINE_ABSTRACT_TYPE (CaromSimulation, carom_simulation, G_TYPE_OBJECT)

static void
carom_simulation_class_init (CaromSimulationClass *klass)
{
}

static void
carom_simulation_init (CaromSimulation *self)
{
}

const CaromVocabulary *
carom_simulation_get_vocabulary (CaromSimulation *self)
{
  return CAROM_SIMULATION_GET_CLASS (self)->get_vocabulary (self);
}

gsize
carom_simulation_get_state_size (CaromSimulation *self)
{
  return CAROM_SIMULATION_GET_CLASS (self)->get_state_size (self);
}

guint
carom_simulation_get_n_actors (CaromSimulation *self)
{
  return CAROM_SIMULATION_GET_CLASS (self)->get_n_actors (self);
}
