#include "core/bounce/custom/custom-vocabulary.h"

#include "core/bounce/custom/custom-state.h"
#include "core/bounce/fields.h"

#include <glib/gi18n-lib.h>

/* More would only lengthen the message that lists the fields. */
#define MAX_VARIABLES 64

static const CaromTerm lines[] = {
  { "end", N_ ("End of frame"), CAROM_LINE_END_OF_FRAME },
  { "move", N_ ("Move"), CAROM_CUSTOM_LINE_BEGIN },
};

static const CaromTerm truths[] = { { "false", "false", 0 }, { "true", "true", 1 } };

static void
list_fields (CaromCustomVocabulary *self)
{
  self->vocabulary.fields = (const CaromField *) self->fields->data;
  self->vocabulary.n_fields = self->fields->len;
}

/* A variable's key is its place among the fields, after the built-in keys. */
static void
add_variables (CaromCustomVocabulary *self, const CaromProgram *program)
{
  const guint limit = self->fields->len + MAX_VARIABLES;

  for (guint i = 0; i < program->assignments->len && self->fields->len < limit; i++)
    {
      const char *name = g_array_index (program->assignments, CaromAssignment, i).name;
      const CaromField field = { name,
                                 name,
                                 CAROM_FIELD_OF_ACTOR,
                                 CAROM_N_BOUNCE_KEYS + (int) self->fields->len,
                                 .terms = truths,
                                 .n_terms = G_N_ELEMENTS (truths) };

      if (carom_vocabulary_find_field (&self->vocabulary, name) == NULL)
        g_array_append_val (self->fields, field);
      list_fields (self);
    }
  for (guint i = 0; i < self->fields->len; i++)
    {
      CaromField *field = &g_array_index (self->fields, CaromField, i);

      field->is_variable = g_hash_table_contains (program->names, field->name);
    }
}

CaromCustomVocabulary *
carom_custom_vocabulary_new (const CaromProgram *program, CaromWays ways)
{
  CaromCustomVocabulary *self = g_new0 (CaromCustomVocabulary, 1);

  self->vocabulary = *carom_bounce_get_vocabulary (&(CaromBounceSetup){ .ways = ways });
  self->vocabulary.n_listing_rows = 0;
  self->vocabulary.prediction_condition = NULL;
  self->fields = g_array_new (FALSE, FALSE, sizeof (CaromField));
  for (guint i = 0; i < self->vocabulary.n_fields; i++)
    {
      CaromField field = self->vocabulary.fields[i];

      if (field.role == CAROM_FIELD_LINE)
        field = (CaromField){
          field.name, field.label,          field.role,         0, 1, program->n_lines,
          lines,      G_N_ELEMENTS (lines), .is_numbered = TRUE
        };
      g_array_append_val (self->fields, field);
    }
  list_fields (self);
  add_variables (self, program);
  return self;
}

void
carom_custom_vocabulary_free (CaromCustomVocabulary *vocabulary)
{
  g_array_unref (vocabulary->fields);
  g_free (vocabulary);
}

/* --- Reading --- */

static gboolean
read_variable (const CaromBounceState *state, const CaromBounceSetup *setup, int key, int *value)
{
  const char *name = carom_custom_rule_get_vocabulary (setup->rule, setup->ways)
                         ->fields[key - CAROM_N_BOUNCE_KEYS]
                         .name;
  g_autoptr (CaromRecord) record = carom_custom_state_dup_record (state, setup);
  const CaromRemark *remark = carom_record_find (record, state->progress.n_steps_run,
                                                 CAROM_REMARK_GLOBAL | CAROM_REMARK_LOCAL, name);

  if (remark == NULL || !remark->is_whole)
    return FALSE;
  *value = (int) CLAMP (remark->whole, G_MININT, G_MAXINT);
  return TRUE;
}

static gboolean
read_mask (const CaromBounceState *state, const CaromBounceSetup *setup, int *value)
{
  CaromCell cell = { 0 };
  const gboolean has_cell = carom_custom_state_find_cell (state, setup, &cell);

  *value = (int) cell.mask;
  return has_cell;
}

/* As with the built-in rule, what belongs to the move under way appears as its steps reveal it. */
gboolean
carom_custom_read_field (const CaromBounceState *state, const CaromBounceSetup *setup, guint ball,
                         int key, int *value)
{
  const CaromMove *move = &state->progress.move;
  const gboolean is_moving = carom_bounce_state_is_moving (state, ball);
  const gboolean is_over = is_moving && carom_custom_state_ends_move (state);

  if (key >= CAROM_N_BOUNCE_KEYS)
    return is_moving && read_variable (state, setup, key, value);

  switch ((CaromBounceKey) key)
    {
    case CAROM_BOUNCE_KEY_X:
      *value = is_over ? move->x : state->balls[ball].x;
      return TRUE;
    case CAROM_BOUNCE_KEY_Y:
      *value = is_over ? move->y : state->balls[ball].y;
      return TRUE;
    case CAROM_BOUNCE_KEY_MASK:
      return is_moving && read_mask (state, setup, value);
    case CAROM_BOUNCE_KEY_WALL:
      *value = move->looked_up || move->event == CAROM_BOUNCE_EVENT_BOUNCE;
      return is_moving;
    case CAROM_BOUNCE_KEY_TO:
      *value = carom_direction_to_number (move->to, setup->ways);
      return is_over;
    default:
      return carom_bounce_read_field (state, setup, ball, key, value);
    }
}
