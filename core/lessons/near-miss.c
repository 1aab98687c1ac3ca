#include "core/lessons/near-miss.h"

#include "core/base/fixed.h"
#include "core/geometry/number.h"
#include "core/sim/condition-private.h"

#include <glib/gi18n-lib.h>

static gboolean
compares_a_quantity (const CaromCondition *condition)
{
  return condition->kind == CAROM_CONDITION_COMPARE && condition->field->n_terms == 0 &&
         condition->field->role >= CAROM_FIELD_OF_ACTOR &&
         condition->orders != (CAROM_ORDER_LESS | CAROM_ORDER_MORE);
}

/* FALSE if something other than a quantity is wrong, so that there is no number to tell of. */
static gboolean
count_failures (CaromNearMiss *miss, const CaromCondition *condition, const CaromCursor *cursor)
{
  int value = 0;

  if (condition->kind == CAROM_CONDITION_AND)
    return count_failures (miss, condition->left, cursor) &&
           count_failures (miss, condition->right, cursor);
  if (carom_condition_holds (condition, cursor, &cursor->step))
    return TRUE;
  if (!compares_a_quantity (condition) ||
      !carom_cursor_read (cursor, &cursor->step, condition->field, &value))
    return FALSE;

  if (miss->n_failed++ == 0)
    *miss = (CaromNearMiss){ condition, value, cursor->moment.frame, 1, cursor->moment.frame };
  return TRUE;
}

static gint64
get_distance (const CaromNearMiss *miss)
{
  return ABS ((gint64) miss->value - miss->comparison->value);
}

void
carom_near_miss_note (CaromNearMiss *miss, const CaromCondition *condition,
                      const CaromCursor *cursor)
{
  CaromNearMiss now = { NULL };

  if (!count_failures (&now, condition, cursor) || now.comparison == NULL)
    return;

  if (miss->comparison == NULL || now.n_failed < miss->n_failed)
    *miss = now;
  else if (now.n_failed == miss->n_failed && now.comparison == miss->comparison)
    {
      const gboolean has_varied = miss->has_varied || now.value != miss->value;

      if (get_distance (&now) < get_distance (miss))
        *miss = now;
      miss->last_frame = now.frame;
      miss->has_varied = has_varied;
    }
}

static char *
describe_bound (CaromOrders orders, const char *bound)
{
  switch ((guint) orders)
    {
    case CAROM_ORDER_LESS:
      return g_strdup_printf (_ ("under %s"), bound);
    case CAROM_ORDER_LESS | CAROM_ORDER_SAME:
      return g_strdup_printf (_ ("at most %s"), bound);
    case CAROM_ORDER_MORE:
      return g_strdup_printf (_ ("over %s"), bound);
    case CAROM_ORDER_MORE | CAROM_ORDER_SAME:
      return g_strdup_printf (_ ("at least %s"), bound);
    default:
      return g_strdup (bound);
    }
}

static CaromShown
show (const CaromField *field, int value)
{
  return carom_show_double (field->is_fixed ? carom_fixed_to_double (value) : value);
}

char *
carom_near_miss_describe (const CaromNearMiss *miss)
{
  const CaromCondition *comparison = miss->comparison;

  if (comparison == NULL)
    return NULL;

  const CaromField *field = comparison->field;
  const char *name = field->is_variable ? field->name : _ (field->label);
  g_autofree char *bound =
      describe_bound (comparison->orders, show (field, comparison->value).text);

  if (!miss->has_varied && miss->last_frame > miss->frame)
    /* Translators: such as: “Accuracy” stays at 0, but it must be at least 20. */
    return g_strdup_printf (_ ("“%s” stays at %s, but it must be %s."), name,
                            show (field, miss->value).text, bound);
  /* Translators: such as: In frame 90, “Heading” was 273, but it must be at most 270. */
  return g_strdup_printf (_ ("In frame %u, “%s” was %s, but it must be %s."), miss->frame, name,
                          show (field, miss->value).text, bound);
}
