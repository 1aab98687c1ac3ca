#include "core/sim/condition-private.h"

#define ALL_EVENTS ((CaromEventSet) G_MAXUINT8)

void
carom_condition_free (CaromCondition *condition)
{
  g_clear_pointer (&condition->left, carom_condition_free);
  g_clear_pointer (&condition->right, carom_condition_free);
  g_free (condition);
}

/* In this order, "and" is the lesser of its operands and "or" the greater. */
typedef enum
{
  TRUTH_NO = -1,
  TRUTH_UNKNOWN,
  TRUTH_YES,
} Truth;

static Truth
compare (const CaromCondition *condition, const CaromCursor *cursor, const CaromStep *step)
{
  CaromOrders order = CAROM_ORDER_SAME;
  int value = 0;

  if (!carom_cursor_read (cursor, step, condition->field, &value))
    return TRUTH_UNKNOWN;
  if (value != condition->value)
    order = value < condition->value ? CAROM_ORDER_LESS : CAROM_ORDER_MORE;
  return condition->orders & order ? TRUTH_YES : TRUTH_NO;
}

static Truth
evaluate (const CaromCondition *condition, const CaromCursor *cursor, const CaromStep *step)
{
  if (condition->kind == CAROM_CONDITION_COMPARE)
    return compare (condition, cursor, step);
  if (condition->kind == CAROM_CONDITION_EVENT_IN)
    return condition->events >> step->event & 1 ? TRUTH_YES : TRUTH_NO;

  const Truth left = evaluate (condition->left, cursor, step);
  if (condition->kind == CAROM_CONDITION_NOT)
    return -left;

  const gboolean is_or = condition->kind == CAROM_CONDITION_OR;
  if (left == (is_or ? TRUTH_YES : TRUTH_NO))
    return left;

  const Truth right = evaluate (condition->right, cursor, step);
  return is_or ? MAX (left, right) : MIN (left, right);
}

gboolean
carom_condition_holds (const CaromCondition *condition, const CaromCursor *cursor,
                       const CaromStep *step)
{
  return evaluate (condition, cursor, step) == TRUTH_YES;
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
