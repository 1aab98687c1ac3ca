/* A condition that is read holds only under the events that it names, on which a search relies. */

#include "core/catalog/examples.h"
#include "core/sim/condition.h"
#include "tests/fuzz/target.h"

#define N_STEPS 100

static const char *const examples[] = { "outside-corner", "ship", "asteroid", "gallery" };

static CaromSimulation *
get_simulation (guint index)
{
  static CaromScene *scenes[G_N_ELEMENTS (examples)];

  if (scenes[index] == NULL)
    scenes[index] = carom_example_load (carom_example_find (examples[index]));
  return carom_scene_get_simulation (scenes[index]);
}

static gboolean
check_on (CaromSimulation *simulation, const char *text)
{
  GError *error = NULL;
  g_autoptr (CaromCondition) condition =
      carom_condition_parse (text, carom_simulation_get_vocabulary (simulation), &error);

  if (!carom_fuzz_check_outcome (condition != NULL, &error))
    return FALSE;

  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);
  const CaromEventSet events = carom_condition_get_events (condition);
  for (guint i = 0; i < N_STEPS; i++)
    {
      carom_cursor_run_step (cursor);
      if (carom_condition_holds (condition, cursor, &cursor->step))
        g_assert_true (events >> cursor->step.event & 1);
    }
  return TRUE;
}

static gboolean
check (const char *text)
{
  gboolean is_read = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    is_read |= check_on (get_simulation (i), text);
  return is_read;
}

static void
sow_field (GPtrArray *seeds, const CaromField *field, const char *example)
{
  const char *number = field->is_fixed ? "-1.5" : "1";
  g_autofree char *text = g_strdup_printf (
      "not (%s != %s) or %s", field->name,
      field->n_terms > 0 ? field->terms[field->n_terms - 1].name : number, example);

  carom_fuzz_sow_text (seeds, text);
}

static void
sow (GPtrArray *seeds)
{
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      const CaromVocabulary *vocabulary = carom_simulation_get_vocabulary (get_simulation (i));

      for (guint field = 0; field < vocabulary->n_fields; field++)
        sow_field (seeds, &vocabulary->fields[field], vocabulary->example_condition);
    }
}

const CaromFuzzTarget carom_fuzz_condition = { "condition", sow, .check_text = check };
