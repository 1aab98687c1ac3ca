#include "core/scene/undo.h"

static void
clear_version (gpointer data)
{
  g_object_unref (((CaromVersion *) data)->simulation);
}

static GArray *
new_stack (void)
{
  GArray *stack = g_array_new (FALSE, FALSE, sizeof (CaromVersion));

  g_array_set_clear_func (stack, clear_version);
  return stack;
}

static void
push (GArray *stack, CaromVersion version)
{
  g_object_ref (version.simulation);
  g_array_append_val (stack, version);
}

static CaromVersion
pop (GArray *stack)
{
  const CaromVersion version = g_array_index (stack, CaromVersion, stack->len - 1);

  g_object_ref (version.simulation);
  g_array_set_size (stack, stack->len - 1);
  return version;
}

void
carom_undo_init (CaromUndo *undo)
{
  *undo = (CaromUndo){ new_stack (), new_stack () };
}

void
carom_undo_clear (CaromUndo *undo)
{
  g_clear_pointer (&undo->past, g_array_unref);
  g_clear_pointer (&undo->future, g_array_unref);
}

void
carom_undo_record (CaromUndo *undo, CaromVersion old, CaromSimulation *next, gsize budget)
{
  gsize size = 0;

  g_array_set_size (undo->future, 0);
  push (undo->past, old);

  for (guint i = undo->past->len; i-- > 0;)
    {
      CaromSimulation *simulation = g_array_index (undo->past, CaromVersion, i).simulation;

      size += CAROM_SIMULATION_GET_CLASS (simulation)->get_size_beside (simulation, next);
      if (size > budget)
        {
          g_array_remove_range (undo->past, 0, i + 1);
          return;
        }
      next = simulation;
    }
}

CaromVersion
carom_undo_go_back (CaromUndo *undo, CaromVersion present)
{
  push (undo->future, present);
  return pop (undo->past);
}

CaromVersion
carom_undo_go_forward (CaromUndo *undo, CaromVersion present)
{
  push (undo->past, present);
  return pop (undo->future);
}
