/* A test on a simulation's fields, such as "ball=3 and x>100". docs/breakpoints.md has the grammar.
 */

#pragma once

#include "core/sim/cursor.h"

typedef struct _CaromCondition CaromCondition;

CaromCondition *carom_condition_parse (const char *text, const CaromVocabulary *vocabulary,
                                       GError **error);
void carom_condition_free (CaromCondition *condition);

/* A comparison with a field that has no value at @step does not hold, and nor does its negation:
 * "not x=4" means "x!=4". */
gboolean carom_condition_holds (const CaromCondition *condition, const CaromCursor *cursor,
                                const CaromStep *step);

/* The events under which the condition might hold, counting CAROM_NO_EVENT as one. */
CaromEventSet carom_condition_get_events (const CaromCondition *condition);

/* Whether the answer can differ from one actor to another. */
gboolean carom_condition_is_about_actors (const CaromCondition *condition);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromCondition, carom_condition_free)
