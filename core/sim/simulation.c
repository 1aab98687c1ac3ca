#include "core/sim/simulation.h"

#include <glib/gi18n-lib.h>

G_DEFINE_ABSTRACT_TYPE (CaromSimulation, carom_simulation, G_TYPE_OBJECT)

/* A simulation that has a quicker way overrides this. */
static guint64
run_frames_by_steps (CaromSimulation *self, gpointer state, guint n_frames,
                     CaromEventSet *frame_events)
{
  const CaromSimulationClass *methods = CAROM_SIMULATION_GET_CLASS (self);
  guint64 n_events = 0;

  for (guint frame = 0; frame < n_frames;)
    {
      const CaromStep step = methods->run_step (self, state);

      if (step.line == CAROM_LINE_END_OF_FRAME)
        frame++;
      else if (step.event != CAROM_NO_EVENT)
        {
          frame_events[frame] |= 1U << step.event;
          n_events++;
        }
    }
  return n_events;
}

static void
carom_simulation_class_init (CaromSimulationClass *klass)
{
  klass->run_frames = run_frames_by_steps;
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

guint
carom_simulation_get_frame_cost (CaromSimulation *self)
{
  const CaromSimulationClass *methods = CAROM_SIMULATION_GET_CLASS (self);

  return methods->get_frame_cost != NULL ? methods->get_frame_cost (self)
                                         : methods->get_n_actors (self);
}

char *
carom_simulation_name_actor (CaromSimulation *self, guint actor)
{
  const CaromSimulationClass *methods = CAROM_SIMULATION_GET_CLASS (self);
  if (methods->name_actor != NULL)
    return methods->name_actor (self, actor);

  const CaromField *field =
      carom_vocabulary_get_field (methods->get_vocabulary (self), CAROM_FIELD_ACTOR);
  /* Translators: a kind of thing and its number, as in "Ball 3". */
  return g_strdup_printf (_ ("%s %u"), _ (field->label), actor + 1);
}

const char *
carom_simulation_get_source (CaromSimulation *self)
{
  const CaromSimulationClass *methods = CAROM_SIMULATION_GET_CLASS (self);

  return methods->get_source != NULL ? methods->get_source (self) : NULL;
}

CaromTape *
carom_simulation_get_tape (CaromSimulation *self)
{
  const CaromSimulationClass *methods = CAROM_SIMULATION_GET_CLASS (self);

  return methods->get_tape != NULL ? methods->get_tape (self) : NULL;
}

guint
carom_simulation_count_shared_frames (CaromSimulation *self, CaromSimulation *other)
{
  const CaromSimulationClass *methods = CAROM_SIMULATION_GET_CLASS (self);

  if (methods->count_shared_frames == NULL || G_OBJECT_TYPE (self) != G_OBJECT_TYPE (other))
    return 0;
  return methods->count_shared_frames (self, other);
}
