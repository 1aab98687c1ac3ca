#include "core/sim/condition-private.h"

#define ALL_EVENTS ((CaromEventSet) G_MAXUINT8)

void
carom_condition_free (CaromCondition *condition)
{
  g_clear_pointer (&condition->left, carom_condition_free);
  g_clear_pointer (&condition->right, carom_condition_free);
  g_free (condition);
}

static gboolean
compare (const CaromCondition *condition, const CaromCursor *cursor, const CaromStep *step)
{
  int value = 0;

  if (!carom_cursor_read (cursor, step, condition->field, &value))
    return FALSE;
  if (value == condition->value)
    return (condition->orders & CAROM_ORDER_SAME) != 0;
  return (condition->orders & (value < condition->value ? CAROM_ORDER_LESS : CAROM_ORDER_MORE)) !=
         0;
}

gboolean
carom_condition_holds (const CaromCondition *condition, const CaromCursor *cursor,
                       const CaromStep *step)
{
  switch (condition->kind)
    {
    case CAROM_CONDITION_OR:
      return carom_condition_holds (condition->left, cursor, step) ||
             carom_condition_holds (condition->right, cursor, step);
    case CAROM_CONDITION_AND:
      return carom_condition_holds (condition->left, cursor, step) &&
             carom_condition_holds (condition->right, cursor, step);
    case CAROM_CONDITION_NOT:
      return !carom_condition_holds (condition->left, cursor, step);
    case CAROM_CONDITION_EVENT_IN:
      return (condition->events >> step->event & 1) != 0;
    default:
      return compare (condition, cursor, step);
    }
}

CaromEventSet
carom_condition_get_events (const CaromCondition *condition)
{
  switch (condition->kind)
    {
    case CAROM_CONDITION_OR:
      return carom_condition_get_events (condition->left) |
             carom_condition_get_events (condition->right);
    case CAROM_CONDITION_AND:
      return carom_condition_get_events (condition->left) &
             carom_condition_get_events (condition->right);
    case CAROM_CONDITION_EVENT_IN:
      return condition->events;
    default:
      return ALL_EVENTS;
    }
}

gboolean
carom_condition_is_about_actors (const CaromCondition *condition)
{
  if (condition == NULL)
    return FALSE;
  if (condition->kind == CAROM_CONDITION_COMPARE)
    return condition->field->role == CAROM_FIELD_ACTOR ||
           condition->field->role == CAROM_FIELD_OF_ACTOR;
  return carom_condition_is_about_actors (condition->left) ||
         carom_condition_is_about_actors (condition->right);
}
